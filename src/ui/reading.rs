//! Reads the text back from a finished frame.

use super::font::{Glyph, LETTER_GAP};
use super::rect::Rect;
use crate::hardware::{Lcd, Pen};

/// How far the middles of two glyphs on one line may be apart, in half pixels.
const LINE_TOLERANCE: i32 = 4;

pub(super) struct PlacedGlyph {
    pub x: i32,
    pub y: i32,
    pub glyph: &'static Glyph,
    pub starts_item: bool,
}

impl PlacedGlyph {
    pub fn area(&self) -> Rect {
        Rect::new(self.x, self.y, self.glyph.width(), self.glyph.height())
    }

    fn middle_in_half_pixels(&self) -> i32 {
        2 * self.y + self.glyph.height()
    }

    /// Whether the panel still shows exactly this glyph, plain or inverse.
    fn is_intact(&self, lcd: &Lcd) -> bool {
        [false, true].into_iter().any(|inverse| {
            self.glyph.pixels().all(|(x, y, ink)| {
                let pixel = lcd.pixel(self.x + x, self.y + y);
                pixel.is_some_and(|pen| (pen != Pen::Clear) == (ink != inverse))
            })
        })
    }
}

/// Returns the undamaged glyphs as text, in reading order, with one space for each gap.
pub(super) fn read(lcd: &Lcd, glyphs: &[PlacedGlyph]) -> String {
    let visible = |placed: &&PlacedGlyph| placed.glyph.reads_as != " " && placed.is_intact(lcd);
    let mut glyphs: Vec<&PlacedGlyph> = glyphs.iter().filter(visible).collect();
    glyphs.sort_by_key(|placed| placed.middle_in_half_pixels());

    let mut text = String::new();
    while let Some(first) = glyphs.first() {
        let limit = first.middle_in_half_pixels() + LINE_TOLERANCE;
        let count = glyphs.partition_point(|placed| placed.middle_in_half_pixels() <= limit);
        let mut line: Vec<_> = glyphs.drain(..count).collect();
        line.sort_by_key(|placed| placed.x);
        line.dedup_by_key(|placed| placed.area());

        let mut next_x = None;
        for placed in line {
            if next_x.is_some_and(|x| placed.starts_item || placed.x != x) {
                text.push(' ');
            }
            text.push_str(placed.glyph.reads_as);
            next_x = Some(placed.area().right() + LETTER_GAP);
        }
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use crate::hardware::Pen;
    use crate::ui::{Canvas, Style};

    #[test]
    fn items_come_in_reading_order_whatever_their_font() {
        let mut canvas = Canvas::new();
        canvas.locate(0, 1, "below");
        canvas.text(90, 2, "SMALL", Style::SMALL);
        canvas.locate(2, 0, "B   C");
        canvas.locate(1, 0, "A");
        canvas.bar(1);
        assert_eq!(canvas.read_text(), "A B C SMALL\nbelow\n");
    }

    #[test]
    fn clipped_and_overdrawn_glyphs_are_missing() {
        let mut canvas = Canvas::new();
        canvas.locate(0, 0, "ABC");
        canvas.plot(9, 1, Pen::Blue);
        canvas.locate(19, 1, "EDGE");
        assert_eq!(canvas.read_text(), "A C\nED\n");
    }
}
