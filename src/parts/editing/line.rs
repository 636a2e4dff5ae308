//! Tokens with a cursor, laid out on the text grid.

use std::ops::Range;

use super::pasting::Refusal;
use crate::basic::text_screen::COLUMNS;
use crate::basic::tokens::{self, DISPLAY, NEWLINE, Token};
use crate::hardware::{Key, Layer, Press};
use crate::parts::Services;
use crate::ui::{Canvas, LEFT_RIGHT, Rect, cursor, steps};

/// With fewer bytes left than this, the cursor turns into a block.
const NEARLY_FULL: usize = 6;

#[derive(Debug, Clone)]
pub(crate) struct Line {
    tokens: Vec<Token>,
    cursor: usize,
    is_inserting: bool,
    /// In bytes.
    limit: usize,
    /// The bytes of `tokens`.
    size: usize,
    /// The cell at which each token starts, and one for the end, counted through all rows.
    /// This is kept because every frame needs it, and a program can have 250,000 tokens.
    places: Vec<usize>,
}

impl Line {
    pub fn new(limit: usize) -> Self {
        Self { tokens: Vec::new(), cursor: 0, is_inserting: false, limit, size: 0, places: vec![0] }
    }

    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub(super) fn is_inserting(&self) -> bool {
        self.is_inserting
    }

    pub fn move_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.tokens.len());
    }

    pub fn set(&mut self, tokens: &[Token], cursor: usize) {
        self.replace(0..self.tokens.len(), tokens);
        self.move_to(cursor);
    }

    pub fn take(&mut self) -> Vec<Token> {
        std::mem::replace(self, Self::new(self.limit)).tokens
    }

    /// Every change of the tokens goes through here.
    fn replace(&mut self, old: Range<usize>, new: &[Token]) {
        self.size = self.size - tokens::size(&self.tokens[old.clone()]) + tokens::size(new);
        self.tokens.splice(old.clone(), new.iter().copied());
        self.places.splice(old.start + 1..old.end + 1, new.iter().map(|_| 0));
        for index in old.start..self.tokens.len() {
            let (token, was_at) = (self.tokens[index], self.places[index + 1]);
            let mut end = self.places[index] + token.text().chars().count();
            let ends_row = matches!(token, NEWLINE | DISPLAY);
            if ends_row {
                end = end.next_multiple_of(COLUMNS);
            }
            if ends_row && index >= old.start + new.len() {
                // The rows after this one only move.
                for place in &mut self.places[index + 1..] {
                    *place = *place + end - was_at;
                }
                return;
            }
            self.places[index + 1] = end;
        }
    }

    /// Replaces some tokens, if there is room. The cursor stays.
    pub(super) fn splice(&mut self, old: Range<usize>, new: &[Token]) -> Result<(), Refusal> {
        let size = self.size - tokens::size(&self.tokens[old.clone()]) + tokens::size(new);
        if size > self.limit.max(self.size) {
            return Err(Refusal::TooLong { size, limit: self.limit });
        }
        self.replace(old, new);
        Ok(())
    }

    /// A key overwrites, but it never joins two lines, and a line end never eats a token.
    pub fn put(&mut self, token: Token) {
        // The cursor has turned into a block to show that the line is full.
        let _ = self.try_put(token);
    }

    pub(super) fn try_put(&mut self, token: Token) -> Result<(), Refusal> {
        let under = self.tokens.get(self.cursor).copied();
        let replaced =
            under.filter(|&under| !self.is_inserting && under != NEWLINE && token != NEWLINE);
        self.splice(self.cursor..self.cursor + usize::from(replaced.is_some()), &[token])?;
        self.cursor += 1;
        Ok(())
    }

    pub(super) fn remove_before_cursor(&mut self) {
        if let Some(before) = self.cursor.checked_sub(1) {
            self.replace(before..self.cursor, &[]);
            self.cursor = before;
        }
    }

    /// Follows the cursor keys, DEL and INS. Returns false for any other key.
    pub fn press(&mut self, press: Press) -> bool {
        match press.key {
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right => self.move_to(self.cursor + 1),
            Key::Up | Key::Down => self.change_row(press.key == Key::Down),
            Key::Del if press.layer == Layer::Shift => self.is_inserting ^= true,
            Key::Del if self.cursor < self.tokens.len() => {
                self.replace(self.cursor..self.cursor + 1, &[])
            }
            Key::Del => {}
            _ => return false,
        }
        true
    }

    fn change_row(&mut self, is_down: bool) {
        let here = self.places[self.cursor];
        let wanted = if is_down { here + COLUMNS } else { here.saturating_sub(COLUMNS) };
        self.cursor = self.places.partition_point(|&place| place <= wanted) - 1;
    }

    pub fn cursor_row(&self) -> usize {
        self.places[self.cursor] / COLUMNS
    }

    /// With the row for a cursor at the end.
    pub fn row_count(&self) -> usize {
        self.places[self.tokens.len()] / COLUMNS + 1
    }

    /// Draws `count` rows from its row `first` on, with that one on the LCD's row `top`.
    /// Returns the cursor's cell.
    pub fn draw_rows(&self, canvas: &mut Canvas, top: usize, [first, count]: [usize; 2]) -> Rect {
        let (places, shown) = (&self.places, first * COLUMNS..(first + count) * COLUMNS);
        let mut cells = vec![' '; shown.len()];
        // No token is longer than a row.
        let [from, to] = [shown.start.saturating_sub(COLUMNS), shown.end]
            .map(|cell| places.partition_point(|&place| place < cell).min(self.tokens.len()));
        for index in from..(to + 1).min(places.len()) {
            // A click on a token, or after the last, moves the cursor there.
            if let Some(cell) =
                places[index].checked_sub(shown.start).filter(|&cell| cell < shown.len())
            {
                let (row, x) =
                    (Canvas::row((top + cell / COLUMNS) as i32), 6 * (cell % COLUMNS) as i32);
                let next_x = places
                    .get(index + 1)
                    .map_or(row.width, |next| x + 6 * (next - places[index]) as i32);
                canvas.clickable(
                    Rect { x, width: next_x.min(row.width) - x, ..row },
                    steps(self.cursor, index, LEFT_RIGHT),
                );
            }
        }
        for (token, &start) in self.tokens[from..to].iter().zip(&places[from..]) {
            for (character, place) in
                token.text().chars().zip(start..).filter(|cell| shown.contains(&cell.1))
            {
                cells[place - shown.start] = character;
            }
        }
        for (cells, row) in cells.chunks(COLUMNS).zip(top as i32..) {
            canvas.locate(0, row, &String::from_iter(cells));
        }
        let place = places[self.cursor];
        Canvas::cell((place % COLUMNS) as i32, (top + place / COLUMNS).saturating_sub(first) as i32)
    }

    /// Draws it on one row from `column` on, scrolled so that the cursor shows.
    pub fn draw_in_row(&self, canvas: &mut Canvas, column: usize, row: usize, services: &Services) {
        let before = tokens::text(&self.tokens[..self.cursor]).chars().count();
        let hidden = (column + before + 1).saturating_sub(COLUMNS);
        let shown = String::from_iter(
            tokens::text(&self.tokens).chars().skip(hidden).take(COLUMNS - column),
        );
        canvas.locate(column as i32, row as i32, &shown);
        self.draw_cursor(
            canvas,
            Canvas::cell((column + before - hidden) as i32, row as i32),
            services,
        );
    }

    pub fn draw_cursor(&self, canvas: &mut Canvas, cell: Rect, services: &Services) {
        if self.limit > COLUMNS && self.size + NEARLY_FULL > self.limit {
            return cursor::draw_block(canvas, cell, services.idle);
        }
        cursor::draw(canvas, cell, services.modifiers.layer(), self.is_inserting, services.idle);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::basic::tokens::{DIGIT_0, SIN};

    proptest! {
        #![proptest_config(crate::support::seeded::seeded(11, 200))]

        #[test]
        fn after_any_edits_the_layout_is_that_of_a_fresh_line(
            edits in prop::collection::vec((0..40_usize, 0..6_usize), 0..120),
        ) {
            let mut line = Line::new(100);
            for (cursor, edit) in edits {
                line.move_to(cursor);
                let layer = if edit == 4 { Layer::Shift } else { Layer::Plain };
                match [DIGIT_0, SIN, NEWLINE, DISPLAY].get(edit) {
                    Some(&token) => line.put(token),
                    None => _ = line.press(Press::new(Key::Del, layer)),
                }
            }
            let mut fresh = Line::new(100);
            fresh.set(line.tokens(), 0);
            prop_assert_eq!((line.size, line.places), (fresh.size, fresh.places));
        }
    }
}
