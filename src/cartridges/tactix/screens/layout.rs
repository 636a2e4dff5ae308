//! Where the field, its rulers and the side panel go, for every size.
//!
//! The hardest case sets the limits: 10×10 with two digits needs cells of 10×6 pixels, which leaves
//! 4 pixels above the field and 21 beside it.

use crate::tactix::{Cell, Line, Position, Side};
use crate::ui::{Canvas, Font, Rect};

/// The left ruler's width: a key's digit, a gap, the rule and another gap.
const LEFT_RULER: i32 = 6;
const TOP_RULER: i32 = 8;
/// The top ruler's height when space is short: only tiny digits, and no rule below them.
const TIGHT_TOP_RULER: i32 = 4;
/// The panel's width, including the line that separates it from the field.
const WIDE_PANEL: i32 = 42;
const NARROW_PANEL: i32 = 22;
/// The field's area in puzzles and reviews: the left half of the LCD, above the soft keys.
const STUDY_AREA: Rect = Rect::new(0, 0, 64, 55);
/// The least gap between two numbers in a row. The digits within a number are 1 pixel apart.
const NUMBER_GAP: i32 = 3;

#[derive(Debug, Clone, Copy)]
pub(super) struct Layout {
    pub font: Font,
    /// The width of the longest number.
    number_width: i32,
    /// The area of the top left cell that the dark bar covers.
    first_cell: Rect,
    step_x: i32,
    step_y: i32,
    pub field: Rect,
    pub panel: Rect,
}

impl Layout {
    /// The layout for a whole game from `opening`.
    pub fn for_game(opening: &Position) -> Self {
        let beside = |panel| Rect { width: Canvas::AREA.width - panel, ..Canvas::AREA };
        let choices = [
            (Font::Large, WIDE_PANEL),
            (Font::Large, WIDE_PANEL - 4),
            (Font::Small, WIDE_PANEL),
            (Font::Small, NARROW_PANEL),
        ];
        choices
            .into_iter()
            .find_map(|(font, panel)| Self::within(beside(panel), opening, font))
            .expect("the small font beside the narrow panel holds every field")
    }

    /// A layout with half of the LCD for the panel and a row of soft keys, if the field allows that.
    pub fn for_study(opening: &Position) -> Self {
        let beside = |panel| Rect { width: Canvas::AREA.width - panel, ..Canvas::AREA };
        let choices = [
            (STUDY_AREA, Font::Large),
            (STUDY_AREA, Font::Small),
            (beside(STUDY_AREA.width), Font::Small),
            (beside(WIDE_PANEL), Font::Small),
        ];
        let layout = choices.into_iter().find_map(|(area, font)| Self::within(area, opening, font));
        layout.unwrap_or_else(|| Self::for_game(opening))
    }

    pub fn has_room_for_soft_keys(&self) -> bool {
        self.panel.height < Canvas::AREA.height
    }

    /// Fits the field and its rulers into `area`. The panel gets what lies to the right of it.
    pub fn within(area: Rect, opening: &Position, font: Font) -> Option<Self> {
        let size = opening.size();
        let (rows, columns) = (i32::from(size.height()), i32::from(size.width()));
        let has_two_digits = size.cells().any(|cell| opening.number(cell) > Some(9));
        let number_width = font.width(if has_two_digits { "00" } else { "0" });

        let roomy = rows * (font.height() + 2) + TOP_RULER <= area.height;
        let top_ruler = if roomy { TOP_RULER } else { TIGHT_TOP_RULER };
        let step_x = ((area.width - LEFT_RULER) / columns).min(number_width + 9);
        let step_y = ((area.height - top_ruler) / rows).min(font.height() + 6);
        if step_x < number_width + NUMBER_GAP || step_y <= font.height() {
            return None;
        }

        // Whole margins on both sides keep a number in the middle of its bar.
        let width = number_width + (step_x - number_width) / 2 * 2;
        let height = font.height() + ((step_y - font.height()) / 2).max(1) * 2;
        let field_width = (columns - 1) * step_x + width;
        let field_height = (rows - 1) * step_y + height;
        let x = area.x + LEFT_RULER + (area.width - LEFT_RULER - field_width) / 2;
        let y = area.y + top_ruler + (area.height - top_ruler - field_height).max(0) / 2;
        Some(Self {
            font,
            number_width,
            first_cell: Rect::new(x, y, width, height),
            step_x,
            step_y,
            field: Rect::new(x, y, field_width, field_height),
            panel: Rect::new(area.right(), 0, Canvas::AREA.width - area.right(), area.height),
        })
    }

    pub fn has_room_for_top_rule(&self) -> bool {
        self.field.y >= TOP_RULER
    }

    /// The number of pixels left free on each side of the longest number in a cell.
    pub fn margin(&self) -> i32 {
        (self.first_cell.width - self.number_width) / 2
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        Rect {
            x: self.first_cell.x + self.step_x * cell.column.index() as i32,
            y: self.first_cell.y + self.step_y * cell.row.index() as i32,
            ..self.first_cell
        }
    }

    pub fn line(&self, side: Side, line: Line) -> Rect {
        let first = self.cell(Cell::on(side, line, Line::FIRST));
        match side {
            Side::Columns => Rect { height: self.field.height, ..first },
            Side::Rows => Rect { width: self.field.width, ..first },
        }
    }
}
