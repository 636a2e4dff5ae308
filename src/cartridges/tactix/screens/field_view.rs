//! Draws the field: its numbers, the active line, and the key for each number in it.

use super::layout::Layout;
use crate::hardware::{Key, Pen};
use crate::tactix::{Cell, Line, Position, Side};
use crate::ui::{Canvas, Font, Rect, Style};

pub(super) struct FieldView<'a> {
    pub layout: Layout,
    pub position: &'a Position,
    /// The line that the dark bar highlights. During a jump, this is the empty line.
    pub active: Option<Line>,
    pub last_taken: Option<Cell>,
    /// The pick that EXE would make.
    pub cursor: Option<Line>,
    /// A cell that is inverted, to make it blink.
    pub flashed: Option<Cell>,
    /// A cell of the active line that is marked without blinking: a hint, or the best move.
    pub marked: Option<Cell>,
}

/// Each player's colour on the colour panel.
pub(super) fn pen_of(side: Side) -> Pen {
    match side {
        Side::Columns => Pen::Blue,
        Side::Rows => Pen::Orange,
    }
}

impl<'a> FieldView<'a> {
    pub fn new(layout: Layout, position: &'a Position) -> Self {
        let active = (!position.is_over()).then(|| position.line());
        Self {
            layout,
            position,
            active,
            last_taken: None,
            cursor: None,
            flashed: None,
            marked: None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for cell in self.position.size().cells() {
            self.draw_cell(canvas, cell);
        }
        self.draw_rules(canvas);
        let mover = self.position.mover();
        if let Some(line) = self.active {
            self.mark_line(canvas, line);
        }
        let cursor = self.cursor.map(|line| self.position.cell(line));
        if let Some(cell) = cursor.filter(|_| cursor != self.marked && cursor != self.flashed) {
            self.draw_cursor(canvas, cell);
        }
        if let Some(cell) = self.marked {
            self.draw_window(canvas, cell);
        }
        if let Some(cell) = self.flashed.filter(|&cell| Some(cell) != self.marked) {
            canvas.invert(self.layout.cell(cell), pen_of(mover));
        }
        if self.active == Some(self.position.line()) {
            for line in self.position.moves() {
                self.draw_key(canvas, line);
            }
        }
    }

    /// Whether the column is framed instead of inverted, as small digits in a tight bar are unreadable.
    fn is_framed(&self) -> bool {
        let layout = &self.layout;
        self.position.mover() == Side::Columns
            && layout.font == Font::Small
            && layout.margin() < 2
            && !layout.has_room_for_top_rule()
    }

    /// Draws the cursor as two arrowheads in the bar, which point at the number from both sides.
    fn draw_cursor(&self, canvas: &mut Canvas, cell: Cell) {
        let (area, length) = (self.layout.cell(cell), (self.layout.margin() - 1).min(3));
        for inset in 0..length {
            let reach = length - inset - 1;
            for x in [area.x + inset, area.right() - 1 - inset] {
                canvas.fill(Rect::new(x, area.middle_y() - reach, 1, 2 * reach + 1), Pen::Clear);
            }
        }
    }

    fn mark_line(&self, canvas: &mut Canvas, line: Line) {
        let mover = self.position.mover();
        let bar = self.layout.line(mover, line);
        if self.is_framed() {
            for x in [bar.x - 2, bar.right()] {
                canvas.fill(Rect { x, width: 2, y: 0, height: bar.bottom() }, pen_of(mover));
            }
        } else {
            canvas.invert(bar, pen_of(mover));
        }
        // A bar full of small digits is hardly darker than its neighbours, so it gets a solid head.
        if mover == Side::Rows && !self.layout.has_room_for_top_rule() {
            canvas.art(bar.x - 6, bar.middle_y() - 2, "oooo.. ooooo. oooooo ooooo. oooo..");
        }
        if mover == Side::Columns && !self.layout.has_room_for_top_rule() {
            canvas.fill(Rect { y: 0, height: bar.y, ..bar }, pen_of(mover));
        }
    }

    /// Marks a cell as a light patch in the dark bar, with a frame if the cell has room for one.
    fn draw_window(&self, canvas: &mut Canvas, cell: Cell) {
        let (area, pen) = (self.layout.cell(cell), pen_of(self.position.mover()));
        canvas.invert(area, pen);
        if self.layout.margin() >= 2 {
            for x in [area.x, area.right() - 1] {
                canvas.fill(Rect { x, width: 1, ..area }, pen);
            }
        }
    }

    /// Makes a click on a number that can be taken, or on its digit in the ruler, press that digit key.
    pub fn declare_clicks(&self, canvas: &mut Canvas) {
        for line in self.position.moves() {
            let cell = self.layout.cell(self.position.cell(line));
            let ruler = match self.position.mover() {
                Side::Columns => Rect { x: self.layout.field.x - 7, width: 5, ..cell },
                Side::Rows => Rect { y: self.layout.field.y - 8, height: 7, ..cell },
            };
            for area in [ruler, cell] {
                canvas.clickable(area, Key::for_digit(line.digit()));
            }
        }
    }

    fn draw_cell(&self, canvas: &mut Canvas, cell: Cell) {
        let (area, font) = (self.layout.cell(cell), self.layout.font);
        let (x, y) = (area.middle_x(), area.middle_y());
        match self.position.number(cell) {
            Some(number) => {
                let right = area.right() - self.layout.margin();
                canvas.number(right, y - font.height() / 2, number, Style::of(font));
            }
            None if self.last_taken == Some(cell) => canvas.art(x - 1, y - 1, "o.o .o. o.o"),
            None => canvas.plot(x, y, Pen::Green),
        }
    }

    /// Draws the lines that separate the key digits from the field's numbers.
    fn draw_rules(&self, canvas: &mut Canvas) {
        let field = self.layout.field;
        let top = self.top_rule_y();
        if self.layout.has_room_for_top_rule() || self.position.mover() == Side::Columns {
            canvas.fill(Rect::new(field.x - 2, top, field.width + 2, 1), Pen::Green);
        }
        canvas.fill(Rect::new(field.x - 2, top, 1, field.bottom() - top), Pen::Green);
    }

    /// If there is no room below the key digits, the top rule takes their row while they are hidden.
    fn top_rule_y(&self) -> i32 {
        if self.layout.has_room_for_top_rule() { self.layout.field.y - 2 } else { 1 }
    }

    /// Draws the digit of the key that picks `line`, always in a smaller font than the field's numbers.
    fn draw_key(&self, canvas: &mut Canvas, line: Line) {
        let has_room =
            self.position.mover() == Side::Columns || self.layout.has_room_for_top_rule();
        let font =
            if self.layout.font == Font::Large && has_room { Font::Small } else { Font::Tiny };
        let style = Style::of(font).pen(Pen::Green);
        let (field, cell) = (self.layout.field, self.layout.cell(self.position.cell(line)));
        let (x, y) = (cell.middle_x(), cell.middle_y());
        let (digit, is_cursor) = (line.digit().to_string(), self.cursor == Some(line));

        if self.position.mover() == Side::Columns {
            canvas.text(field.x - 6, y - 2, &digit, style);
            if is_cursor {
                canvas.art(field.x - 2, y - 2, "g. gg gg gg g.");
            }
        } else if self.layout.has_room_for_top_rule() {
            canvas.text(x - 1, field.y - 3 - font.height(), &digit, style);
            if is_cursor {
                canvas.art(x - 2, field.y - 2, "ggggg .ggg.");
            }
        } else {
            canvas.text(x - 1, 0, &digit, style);
            if is_cursor {
                canvas.art(x - 4, 0, "g.......g gg.....gg g.......g");
            }
        }
    }
}
