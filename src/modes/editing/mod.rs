//! The line editor that RUN, the forms, the function list and the program editor share.

mod keys;
mod line;
pub(super) mod menus;
mod soft_menu;
mod typed_words;

pub(super) use keys::token_for;
pub(super) use line::Line;
pub(super) use soft_menu::{Deed, Entry, Menu, OpenMenus};

use super::dialogs::draw_error;
use crate::app::System;
use crate::basic::Error;
use crate::basic::graph::LONGEST_FORMULA;
use crate::basic::text_screen::{ROWS, TextScreen};
use crate::basic::tokens::{FACTORIAL, LETTER_X, Token};
use crate::hardware::{Key, Layer, Pen, Press};
use crate::ui::{Canvas, ListCursor, SoftKey, SoftKeys, Typing};

/// What F1 to F6 type after ALPHA. The real unit has the first three.
pub(super) const SIGNS: [char; 6] = ['\'', '"', '~', ':', '!', '<'];

pub(super) enum Reply {
    Taken,
    Deed(Deed),
    /// The key is for the screen.
    Ignored,
}

pub(super) struct Editor {
    pub line: Line,
    /// What the X,θ,T key types.
    pub variable: Token,
    /// Letters stay letters, whatever they spell.
    pub is_literal: bool,
    /// On the soft keys when no other menu is open.
    resting_menu: Menu,
    menus: OpenMenus,
    /// It shows until it is acknowledged. The cursor is at the fault already.
    error: Option<Error>,
}

impl Default for Editor {
    fn default() -> Self {
        Self::new(LONGEST_FORMULA, &[])
    }
}

impl Editor {
    /// `limit` is in bytes.
    pub fn new(limit: usize, resting_menu: Menu) -> Self {
        let menus = OpenMenus::of(resting_menu);
        Self {
            line: Line::new(limit),
            variable: LETTER_X,
            is_literal: false,
            resting_menu,
            menus,
            error: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.line.tokens().is_empty()
    }

    pub fn has_error(&self) -> bool {
        self.error.is_some()
    }

    pub fn fail(&mut self, error: Error, at: usize) {
        self.line.move_to(at);
        self.error = Some(error);
    }

    pub fn open(&mut self, menu: Menu) {
        self.menus = OpenMenus::of(self.resting_menu);
        self.menus.open(menu);
    }

    /// Whether the soft keys are the editor's, rather than its screen's.
    pub fn has_soft_keys(&self, layer: Layer) -> bool {
        self.menus.depth() > 1 || layer == Layer::Alpha || self.has_error()
    }

    /// EXE and AC are always left to the screen, but for EXE at an error.
    pub fn press(&mut self, press: Press) -> Reply {
        if self.has_error() {
            if matches!(press.key, Key::Left | Key::Right | Key::Exit | Key::Ac) {
                self.error = None;
            }
            return if press.key == Key::Ac { Reply::Ignored } else { Reply::Taken };
        }
        match (press.key, press.layer) {
            (Key::Optn, _) => self.open(menus::OPTN),
            (Key::Vars, Layer::Shift) => self.open(menus::PRGM),
            (Key::Vars, _) => self.open(menus::VARS),
            (Key::Exit, Layer::Shift) => self.menus = OpenMenus::of(self.resting_menu),
            (Key::Exit, _) if self.menus.depth() > 1 => self.menus.close_last(),
            (key, Layer::Alpha) if let Some(sign) = Self::signs().command(key) => {
                self.type_token(sign)
            }
            (key, Layer::Plain) if key.soft_key_slot().is_some() => match self.menus.press(key) {
                Some(Entry::Tokens(_, tokens)) => {
                    tokens.iter().for_each(|&token| self.line.put(token))
                }
                Some(Entry::Deed(_, deed)) => return Reply::Deed(deed),
                _ if self.menus.depth() == 1 => return Reply::Ignored,
                _ => {}
            },
            _ if let Some(token) = token_for(press, self.variable) => self.type_token(token),
            (Key::Exe, _) if self.resting_menu.is_empty() => {
                self.line.complete();
                return Reply::Ignored;
            }
            _ if self.line.press(press) => {}
            _ => return Reply::Ignored,
        }
        Reply::Taken
    }

    fn type_token(&mut self, token: Token) {
        if self.is_literal { self.line.put(token) } else { self.line.type_token(token) }
    }

    fn signs() -> SoftKeys<Token> {
        let token = |sign| if sign == '!' { FACTORIAL } else { Token::ascii(sign) };
        SoftKeys(SIGNS.map(|sign| SoftKey::token(&sign.to_string(), token(sign))))
    }

    pub fn typing(&self) -> Option<Typing> {
        let typing = Typing::at_cursor(self.line.cursor(), SIGNS);
        Some(if self.has_error() { Typing { backspace: &[Key::Left], ..typing } } else { typing })
    }

    /// Draws `text` with the line under it, scrolled as far as the line needs.
    pub fn draw_under(&self, text: &TextScreen, canvas: &mut Canvas, system: &System) {
        let (mut text, count) = (text.clone(), self.line.row_count().min(ROWS));
        let bottom = (0..count).map(|_| text.new_line()).max().unwrap_or_default();
        text.draw(canvas);
        let first = (self.line.cursor_row() + 1).saturating_sub(count);
        let cursor = self.line.draw_rows(canvas, bottom + 1 - count, [first, count]);
        if !self.has_error() {
            self.line.draw_cursor(canvas, cursor, system);
        }
        self.draw_bottom_row(canvas, system);
    }

    /// Takes a list's bar away again, and draws the line in that row from `column` on.
    pub fn draw_over_bar(
        &self,
        canvas: &mut Canvas,
        column: usize,
        cursor: ListCursor,
        system: &System,
    ) {
        canvas.bar(cursor.row());
        canvas.fill(Canvas::cell(20, cursor.row()), Pen::Clear);
        self.line.draw_in_row(canvas, column, cursor.row() as usize, system);
    }

    pub fn draw_bottom_row(&self, canvas: &mut Canvas, system: &System) {
        match self.error {
            Some(error) => draw_error(canvas, error),
            None if system.modifiers.layer() == Layer::Alpha => Self::signs().draw(canvas),
            None => self.menus.draw(canvas),
        }
    }
}
