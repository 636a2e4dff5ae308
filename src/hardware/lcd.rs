use std::fmt::{self, Write};

use super::Drive;

/// What a pixel shows. The panel has no sub-pixels: the drive level sets the hue.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Pen {
    /// The background.
    #[default]
    Clear,
    /// The colour of text.
    Blue,
    /// The colour of axes and frames.
    Green,
    /// The colour of warnings.
    Orange,
}

/// The 128×64 panel, with the origin at the top left.
///
/// An `Lcd` prints as 64 lines of 128 `#` and `.`.
#[derive(Clone, PartialEq, Eq)]
pub struct Lcd {
    rows: Box<[[Pen; Lcd::WIDTH]; Lcd::HEIGHT]>,
    pub(crate) drive: Drive,
}

impl Lcd {
    /// Pixels in a row.
    pub const WIDTH: usize = 128;
    /// Pixels in a column.
    pub const HEIGHT: usize = 64;

    pub(crate) fn blank() -> Self {
        let rows = Box::new([[Pen::Clear; Self::WIDTH]; Self::HEIGHT]);
        Self { rows, drive: Drive::default() }
    }

    /// The pixel at `x`, `y`, or `None` off the panel.
    pub fn pixel(&self, x: i32, y: i32) -> Option<Pen> {
        let row = self.rows.get(usize::try_from(y).ok()?)?;
        row.get(usize::try_from(x).ok()?).copied()
    }

    /// All pixels, row by row from the top.
    pub fn pixels(&self) -> &[Pen] {
        self.rows.as_flattened()
    }

    /// Sets a pixel. A pixel off the panel is ignored, so that callers need not clip.
    pub(crate) fn set(&mut self, x: i32, y: i32, pen: Pen) {
        if self.pixel(x, y).is_some() {
            self.rows[y as usize][x as usize] = pen;
        }
    }
}

impl fmt::Display for Lcd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows.iter() {
            for &pen in row {
                f.write_char(if pen == Pen::Clear { '.' } else { '#' })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Lcd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
