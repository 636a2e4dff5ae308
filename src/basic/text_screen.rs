//! The text screen that calculations and programs print on.

use crate::hardware::Pen;
use crate::ui::{Canvas, Style};

pub(crate) const COLUMNS: usize = 21;
pub(crate) const ROWS: usize = 7;

type Row = [(char, Pen); COLUMNS];
const BLANK: Row = [(' ', Pen::Blue); COLUMNS];

#[derive(Debug, Clone)]
pub(crate) struct TextScreen {
    rows: [Row; ROWS],
    /// The colour that each row was last printed in.
    pens: [Pen; ROWS],
    /// Where the next line goes. Past the last row, it will scroll the screen.
    next_row: usize,
}

impl Default for TextScreen {
    fn default() -> Self {
        Self { rows: [BLANK; ROWS], pens: [Pen::Blue; ROWS], next_row: 0 }
    }
}

impl TextScreen {
    /// Makes room for a line, and returns its row.
    pub fn new_line(&mut self) -> usize {
        if self.next_row == ROWS {
            self.rows.rotate_left(1);
            self.rows[ROWS - 1] = BLANK;
            self.pens.rotate_left(1);
        }
        self.next_row = (self.next_row + 1).min(ROWS);
        self.pens[self.next_row - 1] = Pen::Blue;
        self.next_row - 1
    }

    /// Blanks the last lines, so that the next line is printed in their place.
    pub fn take_back(&mut self, lines: usize) {
        let end = self.next_row;
        self.next_row = end.saturating_sub(lines);
        self.rows[self.next_row..end].fill(BLANK);
    }

    /// Writes text at a cell, counted from 0. Nothing wraps or scrolls. The default pen is the row's.
    pub fn locate(&mut self, column: usize, row: usize, text: &str, pen: Option<Pen>) {
        let pen = pen.unwrap_or(self.pens[row]);
        for (cell, character) in self.rows[row][column..].iter_mut().zip(text.chars()) {
            *cell = (character, pen);
        }
    }

    /// Prints text on new lines, wrapping it. Returns the count of lines.
    pub fn print(&mut self, text: &str, pen: Pen) -> usize {
        let mut count = 0;
        for line in text.split('↵') {
            let characters = Vec::from_iter(line.chars());
            for piece in characters.chunks(COLUMNS).chain(line.is_empty().then_some(&[][..])) {
                let row = self.new_line();
                self.pens[row] = pen;
                self.locate(0, row, &String::from_iter(piece), None);
                count += 1;
            }
        }
        count
    }

    pub fn print_right(&mut self, text: &str) {
        let row = self.new_line();
        self.locate(COLUMNS.saturating_sub(text.chars().count()), row, text, None);
    }

    /// Prints a number's two parts, on one line if they fit. Returns the count of lines.
    pub fn print_result(&mut self, parts: &[String; 2]) -> usize {
        let whole = [parts.concat()];
        let lines = if whole[0].chars().count() <= COLUMNS { &whole[..] } else { parts };
        lines.iter().for_each(|line| self.print_right(line));
        lines.len()
    }

    /// Whether [`Self::print_right`] would neither scroll nor cover anything.
    pub fn has_room_for(&self, text: &str) -> bool {
        let is_free = |row: &Row| row.iter().rev().take(text.len() + 1).all(|cell| cell.0 == ' ');
        self.rows.get(self.next_row).is_some_and(is_free)
    }

    /// Returns the lines that are not blank, without the spaces around them.
    pub fn lines(&self) -> Vec<String> {
        let line = |row: &Row| String::from_iter(row.iter().map(|cell| cell.0)).trim().to_owned();
        self.rows.iter().map(line).filter(|line| !line.is_empty()).collect()
    }

    /// Returns the rows that have been printed. Printing them on a blank screen gives the same text.
    pub fn printed_rows(&self) -> Vec<String> {
        Vec::from_iter(
            self.rows[..self.next_row].iter().map(|row| row.iter().map(|cell| cell.0).collect()),
        )
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (cells, row) in self.rows.iter().zip(0..) {
            let mut column = 0;
            for run in cells.chunk_by(|left, right| left.1 == right.1) {
                let (text, corner) =
                    (String::from_iter(run.iter().map(|cell| cell.0)), Canvas::cell(column, row));
                canvas.text(corner.x, corner.y, &text, Style::LARGE.pen(run[0].1));
                column += run.len() as i32;
            }
        }
    }
}
