//! A cursor in a grid of numbers, with the geometry of the guide's pictures.

use std::ops::Range;

use super::{Canvas, Font, Rect, Style, UP_DOWN, steps};
use crate::hardware::{Key, Pen};
use crate::number::{Format, Scalar};

const CELL_WIDTH: i32 = 24;
const CELL_HEIGHT: i32 = 8;
const COLUMN_PITCH: i32 = 28;
const CELL_CHARACTERS: usize = 6;
/// The text row that shows the selected cell's value in full.
pub(crate) const VALUE_ROW: i32 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cell {
    Empty,
    Error,
    Number(Scalar),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Layout {
    /// The x of the first column. `top` is the y of the headings.
    pub left: i32,
    pub top: i32,
    /// How many rows and columns are visible at once.
    pub visible: [usize; 2],
    /// Whether the columns are lists, which have lines for brackets and selectable headings.
    pub is_of_lists: bool,
}

impl Layout {
    pub const MATRIX: Self = Self { left: 16, top: 0, visible: [5, 4], is_of_lists: false };
    pub const LISTS: Self = Self { is_of_lists: true, ..Self::MATRIX };
    pub const UNDER_A_TITLE: Self = Self { top: 8, visible: [4, 4], ..Self::MATRIX };
    pub const RIGHT_HALF: Self = Self { left: 72, visible: [4, 2], ..Self::UNDER_A_TITLE };
}

/// What a grid shows. Its screen makes this afresh from the data.
pub(crate) struct Cells<'a> {
    pub layout: Layout,
    pub title: String,
    /// Each column's heading, and how many of its rows the cursor can reach. That is at least 1.
    pub columns: Vec<(String, usize)>,
    pub row_name: fn(usize) -> String,
    /// Gives the cell at a row and a column, both counted from 0.
    pub at: Box<dyn Fn(usize, usize) -> Cell + 'a>,
}

impl<'a> Cells<'a> {
    /// Makes a grid whose columns have one length and whose rows are numbered.
    pub fn new(
        layout: Layout,
        rows: usize,
        headings: impl IntoIterator<Item = String>,
        at: impl Fn(usize, usize) -> Cell + 'a,
    ) -> Self {
        let columns = headings.into_iter().map(|heading| (heading, rows)).collect();
        Self {
            layout,
            title: String::new(),
            columns,
            row_name: |row| (row + 1).to_string(),
            at: Box::new(at),
        }
    }

    fn size(&self) -> [usize; 2] {
        [self.columns.iter().map(|column| column.1).max().unwrap_or(0), self.columns.len()]
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct GridCursor {
    pub row: usize,
    pub column: usize,
    pub is_on_heading: bool,
    /// The row and the column of the top left cell on the LCD.
    first: [usize; 2],
}

impl GridCursor {
    /// Returns the cursor moved into the grid, which may have shrunk, and scrolled into view.
    pub fn within(mut self, cells: &Cells) -> Self {
        self.column = self.column.min(cells.columns.len() - 1);
        self.row = self.row.min(cells.columns[self.column].1 - 1);
        for (axis, index) in [self.row, self.column].into_iter().enumerate() {
            let (visible, size) = (cells.layout.visible[axis], cells.size()[axis]);
            let first = self.first[axis].min(size.saturating_sub(visible));
            self.first[axis] = first.clamp((index + 1).saturating_sub(visible), index);
        }
        self
    }

    pub fn in_cell(self, row: usize, column: usize) -> Self {
        Self { row, column, ..self }
    }

    pub fn moved(mut self, key: Key, cells: &Cells) -> Self {
        match key {
            Key::Up if self.row == 0 => self.is_on_heading = cells.layout.is_of_lists,
            Key::Up => self.row -= 1,
            Key::Down if self.is_on_heading => self.is_on_heading = false,
            Key::Down => self.row += 1,
            Key::Left => self.column = self.column.saturating_sub(1),
            Key::Right => self.column += 1,
            _ => {}
        }
        self.within(cells)
    }

    /// Returns the cursor after an entry: down in a list, otherwise along the row and on to the next.
    pub fn advanced(self, cells: &Cells) -> Self {
        let [rows, columns] = cells.size();
        match self.column + 1 < columns {
            _ if cells.layout.is_of_lists => self.moved(Key::Down, cells),
            true => self.moved(Key::Right, cells),
            false if self.row + 1 < rows => Self { column: 0, ..self }.moved(Key::Down, cells),
            false => self,
        }
    }

    /// Returns the cursor keys that lead to a cell, or to the column's heading if `row` is `None`.
    fn keys_to(mut self, row: Option<usize>, column: usize, cells: &Cells) -> Vec<Key> {
        let mut keys = Vec::from_iter(steps(self.column, column, super::LEFT_RIGHT));
        for &key in &keys {
            self = self.moved(key, cells);
        }
        let from = if self.is_on_heading { 0 } else { self.row + 1 };
        keys.extend(steps(
            from,
            row.map_or(0, |row| (row + 1).min(cells.columns[column].1)),
            UP_DOWN,
        ));
        keys
    }

    fn shown(self, axis: usize, cells: &Cells) -> Range<usize> {
        let end = self.first[axis] + cells.layout.visible[axis];
        self.first[axis]..if cells.layout.is_of_lists && axis == 0 {
            end
        } else {
            end.min(cells.size()[axis])
        }
    }

    fn area(self, row: usize, column: usize, layout: Layout) -> Rect {
        let [down, right] = [row - self.first[0], column - self.first[1]].map(|steps| steps as i32);
        Rect::new(
            layout.left + COLUMN_PITCH * right,
            layout.top + CELL_HEIGHT * (down + 1),
            CELL_WIDTH,
            CELL_HEIGHT,
        )
    }

    /// Draws the grid without the cursor.
    pub fn draw_cells(self, canvas: &mut Canvas, cells: &Cells, format: Format) {
        let (layout, digits) = (cells.layout, Style::of(Font::Cell).right());
        for column in self.shown(1, cells) {
            self.draw_heading(canvas, column, cells);
            for row in self.shown(0, cells) {
                let (area, cell) = (self.area(row, column, layout), (cells.at)(row, column));
                let text = match cell {
                    Cell::Empty => Some(String::new()),
                    Cell::Error => Some("ERROR".to_owned()),
                    Cell::Number(number) => format.cut(number, CELL_CHARACTERS),
                };
                canvas.text(area.right(), area.y + 2, text.as_deref().unwrap_or("a+b𝐢"), digits);
                // Beside a single column there is room for a complex number that fits no cell.
                if let (None, Cell::Number(number), 1) = (text, cell, cells.columns.len()) {
                    let parts = [number.parts().re, number.parts().im];
                    let [re, im] = parts.map(|part| format.cut(part.into(), 9).unwrap_or_default());
                    let sign = if im.starts_with('-') { "" } else { "+" };
                    canvas.text(
                        area.right() + 7,
                        area.y + 2,
                        &format!("{re}{sign}{im}𝐢"),
                        Style::of(Font::Cell),
                    );
                }
            }
        }
        for row in self.shown(0, cells) {
            canvas.text(
                layout.left - 4,
                self.area(row, self.first[1], layout).y + 2,
                &(cells.row_name)(row),
                digits,
            );
        }
        self.draw_frame(canvas, cells);
        let title = Font::Large.abbreviate(&cells.title, 126);
        if !title.is_empty() {
            canvas.fill(Rect::new(0, 0, Font::Large.width(&title) + 3, 8), Pen::Clear);
            canvas.locate(0, 0, &title);
        }
    }

    fn heading_area(self, column: usize, layout: Layout) -> Rect {
        Rect { y: layout.top, height: 6, ..self.area(self.first[0], column, layout) }
    }

    fn draw_heading(self, canvas: &mut Canvas, column: usize, cells: &Cells) {
        let (area, heading) = (self.heading_area(column, cells.layout), &cells.columns[column].0);
        // In the guide, a short heading stands right of the middle.
        let middle = area.middle_x() + if Font::Cell.width(heading) < 16 { 2 } else { 0 };
        let font = if heading.starts_with(|c: char| c.is_ascii_digit()) {
            Font::Cell
        } else {
            Font::Small
        };
        canvas.text(middle, area.y, heading, Style::of(font).centred());
        canvas.fill(Rect::new(area.x, area.bottom(), area.width, 1), Pen::Blue);
    }

    /// Draws the frame. A bracket lacks its hook where more rows follow, and is gone where columns do.
    fn draw_frame(self, canvas: &mut Canvas, cells: &Cells) {
        let ([rows, columns], size) = ([0, 1].map(|axis| self.shown(axis, cells)), cells.size());
        let [first, last] = [(rows.start, columns.start), (rows.end - 1, columns.end - 1)]
            .map(|(row, column)| self.area(row, column, cells.layout));
        if cells.layout.is_of_lists {
            for x in (first.x - 3..=last.right() + 1).step_by(COLUMN_PITCH as usize) {
                canvas.fill(
                    Rect::new(x, cells.layout.top, 1, last.bottom() - cells.layout.top),
                    Pen::Green,
                );
            }
            return;
        }
        let is_closed = rows.end == size[0];
        let (top, bottom) = (first.y + 2, last.bottom() - if is_closed { 2 } else { 1 });
        let sides = [
            (first.x - 3, first.x - 3, columns.start == 0),
            (last.right() + 3, last.right() + 1, columns.end == size[1]),
        ];
        for (x, hook_x, _) in sides.into_iter().filter(|side| side.2) {
            canvas.fill(Rect::new(x, top, 1, bottom + 1 - top), Pen::Blue);
            for (y, _) in
                [(top, rows.start == 0), (bottom, is_closed)].into_iter().filter(|hook| hook.1)
            {
                canvas.fill(Rect::new(hook_x, y, 3, 1), Pen::Blue);
            }
        }
    }

    /// Marks the cursor's cell, and lets a click move it. A click beside the grid scrolls by a cell.
    pub fn draw(self, canvas: &mut Canvas, cells: &Cells) {
        let (layout, [rows, columns]) = (cells.layout, [0, 1].map(|axis| self.shown(axis, cells)));
        let corner = self.area(rows.end - 1, columns.end - 1, layout);
        let beyond = [
            (
                Rect::new(layout.left - 8, layout.top, 8, corner.bottom()),
                self.row,
                columns.start.saturating_sub(1),
            ),
            (
                Rect::new(corner.right(), layout.top, 4, corner.bottom()),
                self.row,
                columns.end.min(cells.size()[1] - 1),
            ),
            (Rect::new(layout.left, layout.top, 128, 8), rows.start.saturating_sub(1), self.column),
            (Rect::new(layout.left, corner.bottom(), 128, 8), rows.end, self.column),
        ];
        for (area, row, column) in beyond {
            canvas.clickable(area, self.keys_to(Some(row), column, cells));
        }
        for column in columns {
            if layout.is_of_lists && rows.start == 0 {
                canvas.clickable(
                    self.heading_area(column, layout),
                    self.keys_to(None, column, cells),
                );
            }
            for row in rows.clone() {
                canvas.clickable(
                    self.area(row, column, layout),
                    self.keys_to(Some(row), column, cells),
                );
            }
        }
        let own = if self.is_on_heading {
            self.heading_area(self.column, layout)
        } else {
            // A pixel wider than in the guide, where the last digit merges with the background.
            Rect { width: CELL_WIDTH + 1, ..self.area(self.row, self.column, layout) }
        };
        canvas.invert(own, Pen::Blue);
    }

    pub fn draw_value(self, canvas: &mut Canvas, cells: &Cells, format: Format) {
        if let (Cell::Number(number), false) =
            ((cells.at)(self.row, self.column), self.is_on_heading)
        {
            let (value, row) = (format.show(number), Canvas::row(VALUE_ROW));
            let (style, lowered) =
                if value.chars().count() > 21 { (Style::SMALL, 2) } else { (Style::LARGE, 0) };
            let width = Font::Large.width(&value);
            canvas
                .fill(Rect::new(row.right() - width - 1, row.y, width + 1, row.height), Pen::Clear);
            canvas.text(row.right(), row.y + lowered, &value, style.right());
        }
    }
}
