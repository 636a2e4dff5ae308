//! The LCD as lines of text.

use std::fmt::Write;

use crossterm::style::{Color, ResetColor, SetBackgroundColor, SetForegroundColor};

use crate::hardware::Panel;
use crate::{Lcd, Pen};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cells {
    /// Each character shows 1×2 pixels.
    HalfBlocks,
    /// Each character shows 2×4 pixels, in one colour.
    Braille,
}

impl Cells {
    /// Returns the clearest kind of cell with which the LCD and a status line fit the terminal.
    pub fn fitting(columns: usize, rows: usize) -> Option<Self> {
        let fits = |cells: &Self| cells.size().0 <= columns && cells.size().1 < rows;
        [Self::HalfBlocks, Self::Braille].into_iter().find(fits)
    }

    fn size(self) -> (usize, usize) {
        match self {
            Self::HalfBlocks => (Lcd::WIDTH, Lcd::HEIGHT / 2),
            Self::Braille => (Lcd::WIDTH / 2, Lcd::HEIGHT / 4),
        }
    }

    /// Returns the character for one cell, with its ink and its background.
    fn at(self, lcd: &Lcd, column: i32, row: i32) -> (char, Pen, Pen) {
        let pen = |x, y| lcd.pixel(x, y).unwrap_or_default();
        if self == Self::HalfBlocks {
            return match (pen(column, 2 * row), pen(column, 2 * row + 1)) {
                (Pen::Clear, Pen::Clear) => (' ', Pen::Blue, Pen::Clear),
                (Pen::Clear, lower) => ('▄', lower, Pen::Clear),
                (upper, lower) if upper == lower => ('█', upper, Pen::Clear),
                (upper, lower) => ('▀', upper, lower),
            };
        }
        const DOTS: [(i32, i32); 8] =
            [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
        let pens = DOTS.map(|(x, y)| pen(2 * column + x, 4 * row + y));
        let bits = pens.iter().rev().fold(0, |bits, &pen| bits << 1 | u32::from(pen != Pen::Clear));
        let ink = pens.into_iter().find(|&pen| pen != Pen::Clear).unwrap_or(Pen::Blue);
        (char::from_u32(0x2800 + bits).unwrap_or(' '), ink, Pen::Clear)
    }

    pub fn lines(self, lcd: &Lcd) -> Vec<String> {
        // Use only the 256-colour palette, which every current terminal has.
        let color = |pen| {
            Color::AnsiValue(match (lcd.drive.panel, pen) {
                _ if lcd.drive.darkening() != 0 => {
                    let levels =
                        lcd.drive.color(pen).map(|channel| channel.saturating_sub(35) / 40);
                    16 + levels.iter().fold(0, |index, level| 6 * index + level)
                }
                (_, Pen::Clear) => 151,
                (Panel::Mono, _) => 234,
                (_, Pen::Blue) => 19,
                (_, Pen::Green) => 28,
                (_, Pen::Orange) => 166,
            })
        };
        let (columns, rows) = self.size();
        let line = |row| {
            let (mut line, mut colors) = (String::new(), None);
            for (character, ink, ground) in
                (0..columns as i32).map(|column| self.at(lcd, column, row))
            {
                let wanted = (color(ink), color(ground));
                if colors.replace(wanted) != Some(wanted) {
                    let _ = write!(
                        line,
                        "{}{}",
                        SetForegroundColor(wanted.0),
                        SetBackgroundColor(wanted.1)
                    );
                }
                line.push(character);
            }
            format!("{line}{ResetColor}")
        };
        (0..rows as i32).map(line).collect()
    }
}
