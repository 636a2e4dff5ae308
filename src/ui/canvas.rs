//! Drawing on the LCD.

use super::click::ClickTarget;
use super::font::{Font, LETTER_GAP};
use super::reading::{self, PlacedGlyph};
use super::rect::Rect;
use crate::hardware::{Key, Layer, Lcd, Pen};
use crate::number::Number;

/// Columns in the text grid.
const COLUMNS: i32 = 21;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Align {
    Left,
    Centre,
    Right,
}

/// How a text is drawn, and which part of it stands at the given `x`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Style {
    font: Font,
    pen: Pen,
    align: Align,
    /// Blank pixels between the lines of a paragraph.
    line_gap: usize,
}

impl Style {
    pub const LARGE: Self = Self::of(Font::Large);
    pub const SMALL: Self = Self::of(Font::Small);

    pub const fn of(font: Font) -> Self {
        Self { font, pen: Pen::Blue, align: Align::Left, line_gap: 2 }
    }

    pub const fn pen(self, pen: Pen) -> Self {
        Self { pen, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn tight(self) -> Self {
        Self { line_gap: 1, ..self }
    }

    /// Aligns the text to the right, so that it ends just before `x`.
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }
}

/// The pixels of a straight line, with both its ends.
pub(crate) fn line_points(
    (x, y): (i32, i32),
    (to_x, to_y): (i32, i32),
) -> impl Iterator<Item = (i32, i32)> {
    let steps = (to_x - x).abs().max((to_y - y).abs()).max(1);
    (0..=steps).map(move |step| {
        let along = |length: i32| (2 * length * step + steps).div_euclid(2 * steps);
        (x + along(to_x - x), y + along(to_y - y))
    })
}

/// A frame that is being drawn. The canvas remembers its glyphs, so that its text can be read back.
pub(crate) struct Canvas {
    lcd: Lcd,
    glyphs: Vec<PlacedGlyph>,
    /// The pixel whose click target is wanted, if any is.
    pointer: Option<Rect>,
    target: Option<ClickTarget>,
    /// What F1 to F6 stand for.
    soft_keys: [String; 6],
}

impl Canvas {
    pub const AREA: Rect = Rect::new(0, 0, Lcd::WIDTH as i32, Lcd::HEIGHT as i32);

    pub fn new() -> Self {
        Self {
            lcd: Lcd::blank(),
            glyphs: Vec::new(),
            pointer: None,
            target: None,
            soft_keys: Default::default(),
        }
    }

    /// A canvas that also finds out what a click on this pixel stands for.
    pub fn with_pointer(x: i32, y: i32) -> Self {
        let pointer = Self::new().lcd.pixel(x, y).map(|_| Rect::new(x, y, 1, 1));
        Self { pointer, ..Self::new() }
    }

    /// Declares the keys that a click in `area` stands for. A later area covers an earlier one,
    /// and one without keys cannot be clicked.
    pub fn clickable(&mut self, area: Rect, keys: impl IntoIterator<Item = Key>) {
        if self.pointer.is_some_and(|pointer| area.contains(pointer)) {
            let target = ClickTarget { area, keys: keys.into_iter().collect(), is_miss: false };
            self.target = Some(target).filter(|target| !target.keys.is_empty());
        }
    }

    /// Declares a key that answers a click in `area` by saying that it has missed.
    pub fn answers_misses(&mut self, area: Rect, key: Key) {
        if self.pointer.is_some_and(|pointer| area.contains(pointer)) {
            self.target = Some(ClickTarget { area, keys: vec![key], is_miss: true });
        }
    }

    pub fn into_click_target(self) -> Option<ClickTarget> {
        self.target
    }

    /// Declares what a soft key stands for. A double tap acts twice only while that stays the same.
    pub fn name_soft_key(&mut self, slot: usize, meaning: &str) {
        meaning.clone_into(&mut self.soft_keys[slot]);
    }

    pub fn into_soft_key(mut self, slot: usize) -> String {
        std::mem::take(&mut self.soft_keys[slot])
    }

    /// Returns the area of a row of the 21×8 text grid.
    pub const fn row(row: i32) -> Rect {
        Rect::new(0, 8 * row, 6 * COLUMNS, 8)
    }

    /// The glyph's box in a cell of the 21×8 grid. The cell's blank column is on its left.
    pub const fn cell(column: i32, row: i32) -> Rect {
        Rect::new(6 * column + 1, 8 * row, 5, 7)
    }

    pub fn into_lcd(self) -> Lcd {
        self.lcd
    }

    pub fn read_text(&self) -> String {
        reading::read(&self.lcd, &self.glyphs)
    }

    pub fn plot(&mut self, x: i32, y: i32, pen: Pen) {
        self.lcd.set(x, y, pen);
    }

    pub fn fill(&mut self, area: Rect, pen: Pen) {
        self.glyphs.retain(|glyph| !area.contains(glyph.area()));
        for (x, y) in area.points() {
            self.plot(x, y, pen);
        }
    }

    pub fn is_clear(&self, area: Rect) -> bool {
        area.points().all(|(x, y)| self.lcd.pixel(x, y) == Some(Pen::Clear))
    }

    /// Draws a frame on the area's outermost pixels.
    pub fn outline(&mut self, area: Rect, pen: Pen) {
        for x in area.x..area.right() {
            self.plot(x, area.y, pen);
            self.plot(x, area.bottom() - 1, pen);
        }
        for y in area.y..area.bottom() {
            self.plot(area.x, y, pen);
            self.plot(area.right() - 1, y, pen);
        }
    }

    /// Turns the area's background into `pen` and its ink into background.
    pub fn invert(&mut self, area: Rect, pen: Pen) {
        for (x, y) in area.points() {
            let clear = self.lcd.pixel(x, y) == Some(Pen::Clear);
            self.plot(x, y, if clear { pen } else { Pen::Clear });
        }
    }

    /// Draws text art whose rows are separated by white space: `#` blue, `g` green, `o` orange.
    pub fn art(&mut self, left: i32, top: i32, art: &str) {
        for (row, y) in art.split_whitespace().zip(top..) {
            for (pixel, x) in row.chars().zip(left..) {
                match pixel {
                    '#' => self.plot(x, y, Pen::Blue),
                    'g' => self.plot(x, y, Pen::Green),
                    'o' => self.plot(x, y, Pen::Orange),
                    _ => {}
                }
            }
        }
    }

    /// Draws `text` with its top at `y`, and returns the area that it covers.
    pub fn text(&mut self, x: i32, y: i32, text: &str, style: Style) -> Rect {
        let width = style.font.width(text);
        let left = match style.align {
            Align::Left => x,
            Align::Centre => x - width / 2,
            Align::Right => x - width,
        };
        let mut x = left;
        for character in text.chars() {
            let glyph = style.font.glyph(character);
            for (dx, dy, _) in glyph.pixels().filter(|&(_, _, ink)| ink) {
                self.plot(x + dx, y + dy, style.pen);
            }
            self.glyphs.push(PlacedGlyph { x, y, glyph, starts_item: x == left });
            x += glyph.width() + LETTER_GAP;
        }
        Rect::new(left, y, width, style.font.height())
    }

    /// Records a character that was plotted pixel by pixel, so that it can be read back.
    pub fn recognise(&mut self, x: i32, y: i32, character: char, font: Font) {
        self.glyphs.push(PlacedGlyph { x, y, glyph: font.glyph(character), starts_item: false });
    }

    /// Wraps `text` into `area`. Lines that find no room are left out.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) {
        let x = if style.align == Align::Centre { area.middle_x() } else { area.x };
        let tops = (area.y..=area.bottom() - style.font.height())
            .step_by(style.font.height() as usize + style.line_gap);
        for (line, y) in style.font.wrap(text, area.width).iter().zip(tops) {
            self.text(x, y, line, style);
        }
    }

    /// Draws a computed number as the calculator shows it, ending just before `right`.
    pub fn number(&mut self, right: i32, y: i32, number: impl Into<Number>, style: Style) -> Rect {
        self.text(right, y, &number.into().to_string(), style.right())
    }

    /// Draws `text` on the 21×8 grid, counting from 0.
    pub fn locate(&mut self, column: i32, row: i32, text: &str) -> Rect {
        let cell = Self::cell(column, row);
        self.text(cell.x, cell.y, text, Style::LARGE)
    }

    /// Draws a label at the grid's left edge and a value at its right. A long value shrinks the label.
    pub fn labelled(&mut self, y: i32, label: &str, value: &str) {
        let value = self.text(6 * COLUMNS, y, value, Style::LARGE.right());
        if Font::Large.width(label) + 6 < value.x {
            self.text(1, y, label, Style::LARGE);
        } else {
            self.text(1, y + 2, label, Style::SMALL);
        }
    }

    /// Draws a key's sign in a dark box, with a label, for a screen whose soft keys are all taken.
    pub fn key_hint(&mut self, x: i32, y: i32, key: Key, label: &str) {
        let sign = key.character(Layer::Plain).map(String::from).unwrap_or_default();
        let keycap = self.text(x + 2, y, &sign, Style::SMALL);
        let keycap = Rect::new(x, y - 1, keycap.width + 4, 7);
        self.invert(keycap, Pen::Green);
        let label = self.text(keycap.right() + 2, y, label, Style::SMALL);
        self.clickable(keycap.joined(label), [key]);
    }

    /// Turns a row of the grid into the inverse bar that marks a selection.
    pub fn bar(&mut self, row: i32) {
        self.invert(Self::row(row), Pen::Blue);
    }

    /// Draws the square in the top right corner that shows that the calculator is at work.
    pub fn busy_square(&mut self) {
        self.fill(Rect::new(Self::AREA.right() - 4, 0, 4, 4), Pen::Blue);
    }
}
