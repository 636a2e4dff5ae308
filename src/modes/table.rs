//! A list or a matrix as a result: a table that can be scrolled.

use super::Go;
use crate::basic::Value;
use crate::hardware::{Key, Pen, Press};
use crate::number::Scalar;
use crate::parts::Screen;
use crate::system::System;
use crate::ui::{Canvas, LEFT_RIGHT, Rect, Style, UP_DOWN, steps};

/// Rows and columns.
const VISIBLE: [usize; 2] = [5, 4];
const CELL: Rect = Rect::new(16, 16, 27, 8);

pub(super) struct Table {
    cells: Vec<Scalar>,
    /// The number of rows, and of columns.
    size: [usize; 2],
    /// The row and the column of the cursor, from 0.
    selected: [usize; 2],
    /// The row and the column of the top left cell on the LCD.
    first: [usize; 2],
    /// A program is waiting below, for the EXE that closes this.
    is_at_a_pause: bool,
}

impl Table {
    /// `None` for a plain number.
    pub fn of(value: &Value, is_at_a_pause: bool) -> Option<Self> {
        let size = match value {
            Value::Scalar(_) => return None,
            Value::List(list) => [list.len(), 1],
            Value::Matrix(matrix) => matrix.size(),
        };
        Some(Self {
            cells: value.cells().to_vec(),
            size,
            selected: [0; 2],
            first: [0; 2],
            is_at_a_pause,
        })
    }

    fn step(&mut self, axis: usize, by: isize) {
        let index = self.selected[axis].saturating_add_signed(by).min(self.size[axis] - 1);
        self.selected[axis] = index;
        self.first[axis] = self.first[axis].clamp((index + 1).saturating_sub(VISIBLE[axis]), index);
    }

    fn shown(&self, axis: usize) -> std::ops::Range<usize> {
        self.first[axis]..self.size[axis].min(self.first[axis] + VISIBLE[axis])
    }

    fn at(&self, [row, column]: [usize; 2]) -> Scalar {
        self.cells[row * self.size[1] + column]
    }

    /// A bracket is open where more follows.
    fn draw_brackets(&self, canvas: &mut Canvas) {
        let [rows, columns] = [0, 1].map(|axis| self.shown(axis));
        let (top, height) = (CELL.y - 1, CELL.height * rows.len() as i32);
        let right = CELL.x + CELL.width * columns.len() as i32 + 1;
        for (x, inwards, is_edge) in
            [(CELL.x - 2, 1, columns.start == 0), (right, -1, columns.end == self.size[1])]
        {
            if is_edge {
                canvas.fill(Rect::new(x, top, 1, height), Pen::Blue);
                let ends = [(top, rows.start == 0), (top + height - 1, rows.end == self.size[0])];
                for (y, _) in ends.into_iter().filter(|&(_, is_end)| is_end) {
                    canvas.plot(x + inwards, y, Pen::Blue);
                }
            }
        }
    }
}

impl Screen<System> for Table {
    fn press(&mut self, press: Press, _: &mut System) -> Go {
        match press.key {
            Key::Up => self.step(0, -1),
            Key::Down => self.step(0, 1),
            Key::Left => self.step(1, -1),
            Key::Right => self.step(1, 1),
            Key::Exit | Key::Exe if !self.is_at_a_pause => return Go::Close,
            _ => return Go::PassDown,
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let (format, heading) =
            (system.workspace.data.settings.format, Style::SMALL.pen(Pen::Green));
        canvas.locate(0, 0, "Ans");
        for (column, x) in self.shown(1).zip((CELL.x..).step_by(CELL.width as usize)) {
            canvas.number(x + CELL.width / 2 + 2, CELL.y - 8, column + 1, heading);
            for (row, y) in self.shown(0).zip((CELL.y..).step_by(CELL.height as usize)) {
                let value = self.at([row, column]);
                let text = Some(format.show(value)).filter(|text| text.chars().count() <= 6);
                let text = text
                    .unwrap_or_else(|| value.real().map_or("··𝐢".to_owned(), |x| x.within(6)));
                canvas.text(x + CELL.width - 1, y + 1, &text, Style::SMALL.right());
                let area = Rect::new(x, y, CELL.width, CELL.height - 1);
                let down = steps(self.selected[0], row, UP_DOWN);
                canvas.clickable(area, down.chain(steps(self.selected[1], column, LEFT_RIGHT)));
                if [row, column] == self.selected {
                    canvas.invert(area, Pen::Blue);
                }
            }
        }
        for (row, y) in self.shown(0).zip((CELL.y + 1..).step_by(CELL.height as usize)) {
            canvas.number(CELL.x - 4, y, row + 1, heading);
        }
        self.draw_brackets(canvas);
        let value = format.show(self.at(self.selected));
        let style = if value.chars().count() > 21 { Style::SMALL } else { Style::LARGE };
        canvas.text(126, 57, &value, style.right());
    }
}
