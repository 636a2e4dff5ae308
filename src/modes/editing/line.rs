//! Tokens with a cursor, laid out on the text grid.

use super::typed_words::correction;
use crate::app::System;
use crate::basic::text_screen::COLUMNS;
use crate::basic::tokens::{self, DISPLAY, NEWLINE, Token};
use crate::hardware::{Key, Layer, Press};
use crate::ui::{Canvas, Rect, cursor};

/// With fewer bytes left than this, the cursor turns into a block.
const NEARLY_FULL: usize = 6;

#[derive(Debug, Clone)]
pub(crate) struct Line {
    tokens: Vec<Token>,
    cursor: usize,
    is_inserting: bool,
    /// In bytes.
    limit: usize,
}

impl Line {
    pub fn new(limit: usize) -> Self {
        Self { tokens: Vec::new(), cursor: 0, is_inserting: false, limit }
    }

    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn move_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.tokens.len());
    }

    pub fn set(&mut self, tokens: &[Token], cursor: usize) {
        self.tokens = tokens.to_vec();
        self.move_to(cursor);
    }

    pub fn take(&mut self) -> Vec<Token> {
        std::mem::replace(self, Self::new(self.limit)).tokens
    }

    /// Typing overwrites, but it never joins two lines, and a line end never eats a token.
    pub fn put(&mut self, token: Token) {
        let under = self.tokens.get(self.cursor).copied();
        let replaced =
            under.filter(|&under| !self.is_inserting && under != NEWLINE && token != NEWLINE);
        let freed = replaced.map_or(0, Token::size);
        if token.size() <= freed || tokens::size(&self.tokens) - freed + token.size() <= self.limit
        {
            self.tokens.splice(self.cursor..self.cursor + usize::from(replaced.is_some()), [token]);
            self.cursor += 1;
        }
    }

    /// The same for a key, which may complete a word that is being spelled out.
    pub fn type_token(&mut self, token: Token) {
        let Some((spelled, mut meant)) = correction(&self.tokens[..self.cursor], token) else {
            return self.put(token);
        };
        // The last of them takes the key's place, and so may overwrite.
        let last = meant.pop().unwrap_or(token);
        self.cursor = spelled.start + meant.len();
        self.tokens.splice(spelled, meant);
        self.put(last);
    }

    /// Completes a word at the end, for EXE.
    pub fn complete(&mut self) {
        if let Some((spelled, meant)) = correction(&self.tokens, NEWLINE) {
            self.tokens.splice(spelled, [meant[0]]);
            self.move_to(self.cursor);
        }
    }

    /// Follows the cursor keys, DEL and INS. Returns false for any other key.
    pub fn press(&mut self, press: Press) -> bool {
        match press.key {
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right => self.move_to(self.cursor + 1),
            Key::Up | Key::Down => self.change_row(press.key == Key::Down),
            Key::Del if press.layer == Layer::Shift => self.is_inserting ^= true,
            Key::Del if self.cursor < self.tokens.len() => drop(self.tokens.remove(self.cursor)),
            Key::Del => {}
            _ => return false,
        }
        true
    }

    /// The cell at which each token starts, and one for the end, counted through all rows.
    fn places(&self) -> Vec<usize> {
        let mut place = 0;
        let ends = self.tokens.iter().map(|&token| {
            place += token.text().chars().count();
            if matches!(token, NEWLINE | DISPLAY) {
                place = place.next_multiple_of(COLUMNS);
            }
            place
        });
        [0].into_iter().chain(ends).collect()
    }

    fn change_row(&mut self, is_down: bool) {
        let places = self.places();
        let here = places[self.cursor];
        let wanted = if is_down { here + COLUMNS } else { here.saturating_sub(COLUMNS) };
        self.cursor = places.partition_point(|&place| place <= wanted) - 1;
    }

    pub fn cursor_row(&self) -> usize {
        self.places()[self.cursor] / COLUMNS
    }

    /// With the row for a cursor at the end.
    pub fn row_count(&self) -> usize {
        self.places()[self.tokens.len()] / COLUMNS + 1
    }

    /// Draws `count` rows from its row `first` on, with that one on the LCD's row `top`.
    /// Returns the cursor's cell.
    pub fn draw_rows(&self, canvas: &mut Canvas, top: usize, [first, count]: [usize; 2]) -> Rect {
        let (places, shown) = (self.places(), first * COLUMNS..(first + count) * COLUMNS);
        let mut cells = vec![' '; shown.len()];
        let near = |&(_, &place): &(_, &usize)| place + COLUMNS > shown.start && place < shown.end;
        for (token, &start) in self.tokens.iter().zip(&places).filter(near) {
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
    pub fn draw_in_row(&self, canvas: &mut Canvas, column: usize, row: usize, system: &System) {
        let before = tokens::text(&self.tokens[..self.cursor]).chars().count();
        let hidden = (column + before + 1).saturating_sub(COLUMNS);
        let shown = String::from_iter(
            tokens::text(&self.tokens).chars().skip(hidden).take(COLUMNS - column),
        );
        canvas.locate(column as i32, row as i32, &shown);
        self.draw_cursor(
            canvas,
            Canvas::cell((column + before - hidden) as i32, row as i32),
            system,
        );
    }

    pub fn draw_cursor(&self, canvas: &mut Canvas, cell: Rect, system: &System) {
        if self.limit > COLUMNS && tokens::size(&self.tokens) + NEARLY_FULL > self.limit {
            return cursor::draw_block(canvas, cell, system.idle);
        }
        cursor::draw(canvas, cell, system.modifiers.layer(), self.is_inserting, system.idle);
    }
}
