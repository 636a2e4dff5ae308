//! 127×63 pixels in three colours. Each colour is a plane of its own, as on the real unit: erasing
//! in one leaves the others.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::hardware::Pen;
use crate::memory::stored_as_text;
use crate::ui::{Canvas, Font};

pub(crate) const COLUMNS: i32 = 127;
pub(crate) const ROWS: i32 = 63;
/// The height of a line of text in pixels, with the blank row under it.
const LINE_HEIGHT: i32 = 6;
/// The order in which the colours are drawn. Later ones cover earlier ones.
const LAYERS: [Color; 3] = [Color::Green, Color::Blue, Color::Orange];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Color {
    #[default]
    Blue,
    Orange,
    Green,
}

impl Color {
    pub const ALL: [Self; 3] = [Self::Blue, Self::Orange, Self::Green];

    pub fn name(self) -> &'static str {
        ["Blue", "Orange", "Green"][self as usize]
    }

    pub fn pen(self) -> Pen {
        match self {
            Self::Blue => Pen::Blue,
            Self::Orange => Pen::Orange,
            Self::Green => Pen::Green,
        }
    }
}

/// A pixel's place, counted from 1 at the top left. This is also its place on the LCD.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pixel {
    pub row: i32,
    pub column: i32,
}

impl Pixel {
    pub const CENTRE: Self = Self { row: 32, column: 64 };

    pub fn is_on_screen(self) -> bool {
        (1..=ROWS).contains(&self.row) && (1..=COLUMNS).contains(&self.column)
    }

    pub fn moved(self, right: i32, down: i32) -> Self {
        Self { row: self.row + down, column: self.column + right }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ink {
    On,
    Off,
    Change,
}

impl Ink {
    /// All inks, in the order of their tokens.
    pub const ALL: [Self; 3] = [Self::On, Self::Off, Self::Change];
}

/// The pixels of one colour. Each row is a number, with a bit for each column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Plane([u128; ROWS as usize + 1]);

impl Default for Plane {
    fn default() -> Self {
        Self([0; ROWS as usize + 1])
    }
}

impl Plane {
    pub fn is_set(&self, pixel: Pixel) -> bool {
        pixel.is_on_screen() && self.0[pixel.row as usize] >> pixel.column & 1 == 1
    }

    pub fn mark(&mut self, pixel: Pixel, ink: Ink) {
        if pixel.is_on_screen() {
            let (row, bit) = (&mut self.0[pixel.row as usize], 1 << pixel.column);
            match ink {
                Ink::On => *row |= bit,
                Ink::Off => *row &= !bit,
                Ink::Change => *row ^= bit,
            }
        }
    }
}

/// A picture prints as 63 lines. A pixel is `.`, or the sum of 1 for blue, 2 for orange and 4 for green.
#[derive(Debug, Clone, Default)]
pub(crate) struct Picture {
    planes: [Plane; 3],
    /// Where characters were written, so that the screen's text can be read back.
    characters: BTreeMap<Pixel, char>,
}

stored_as_text!(Picture);

impl Picture {
    pub fn is_set(&self, pixel: Pixel) -> bool {
        self.planes.iter().any(|plane| plane.is_set(pixel))
    }

    pub fn has(&self, pixel: Pixel, color: Color) -> bool {
        self.planes[color as usize].is_set(pixel)
    }

    pub fn mark(&mut self, pixel: Pixel, color: Color, ink: Ink) {
        self.planes[color as usize].mark(pixel, ink);
    }

    /// Writes text, erasing its background. Returns the pixels that it covers.
    pub fn write(&mut self, corner: Pixel, text: &str, color: Color) -> Vec<Pixel> {
        let (mut corner, mut covered) = (corner, Vec::new());
        for character in text.chars().take(COLUMNS as usize) {
            let advance = Font::Graph.advance(character);
            if !corner.moved(advance - 2, 0).is_on_screen() {
                break;
            }
            for down in 0..LINE_HEIGHT {
                for pixel in (0..advance).map(|right| corner.moved(right, down)) {
                    self.mark(pixel, color, Ink::Off);
                    covered.push(pixel);
                }
            }
            for (right, down) in Font::Graph.ink(character) {
                self.mark(corner.moved(right, down), color, Ink::On);
            }
            if character != ' ' {
                self.characters.insert(corner, character);
            }
            corner.column += advance;
        }
        covered
    }

    pub fn overlay(&mut self, other: &Self) {
        for (plane, other) in self.planes.iter_mut().zip(&other.planes) {
            plane.0.iter_mut().zip(other.0).for_each(|(row, other)| *row |= other);
        }
        self.characters.extend(&other.characters);
    }

    /// Returns this picture up to the column `seam`, with the start of `other` on the right of that.
    pub fn beside(mut self, other: &Self, seam: i32) -> Self {
        for (plane, other) in self.planes.iter_mut().zip(&other.planes) {
            for (row, other) in plane.0.iter_mut().zip(other.0) {
                *row = *row & ((1 << seam) - 1) | other << seam;
            }
        }
        self
    }

    pub(super) fn erase(&mut self, erased: &Plane) {
        for plane in &mut self.planes {
            plane.0.iter_mut().zip(erased.0).for_each(|(row, erased)| *row &= !erased);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for color in LAYERS {
            for (bits, row) in self.planes[color as usize].0.into_iter().zip(0..) {
                let columns = (1..=COLUMNS).take_while(|column| bits >> column != 0);
                for column in columns.filter(|column| bits >> column & 1 == 1) {
                    canvas.plot(column, row, color.pen());
                }
            }
        }
        for (&corner, &character) in &self.characters {
            if self.planes.iter().any(|plane| is_written(plane, corner, character)) {
                canvas.recognise(corner.column, corner.row, character, Font::Graph);
            }
        }
    }
}

/// Whether a character's whole cell is still as it was written.
fn is_written(plane: &Plane, corner: Pixel, character: char) -> bool {
    let width = Font::Graph.advance(character) - 1;
    let cell = (0..LINE_HEIGHT - 1).flat_map(|down| (0..width).map(move |right| (right, down)));
    cell.filter(|&(right, down)| plane.is_set(corner.moved(right, down)))
        .eq(Font::Graph.ink(character))
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.planes == other.planes
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 1..=ROWS {
            for pixel in (1..=COLUMNS).map(|column| Pixel { row, column }) {
                let colors = self
                    .planes
                    .iter()
                    .rev()
                    .fold(0, |sum, plane| 2 * sum + u8::from(plane.is_set(pixel)));
                f.write_char(if colors == 0 { '.' } else { char::from(b'0' + colors) })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl FromStr for Picture {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut picture, rows) = (Self::default(), Vec::from_iter(text.split_whitespace()));
        let is_row = |row: &&str| {
            row.len() == COLUMNS as usize
                && row.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'7'))
        };
        if rows.len() != ROWS as usize || !rows.iter().all(is_row) {
            return Err(format!(
                "a picture needs {ROWS} rows of {COLUMNS} points or digits up to 7"
            ));
        }
        for (cells, row) in rows.into_iter().zip(1..) {
            for (cell, column) in cells.bytes().zip(1..) {
                for color in LAYERS
                    .into_iter()
                    .filter(|&color| cell.saturating_sub(b'0') >> color as u8 & 1 == 1)
                {
                    picture.mark(Pixel { row, column }, color, Ink::On);
                }
            }
        }
        Ok(picture)
    }
}
