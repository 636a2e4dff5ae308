//! The line editor that RUN, the forms, the function list and the program editor share.

mod draft;
mod keys;
mod line;
pub(crate) mod menus;
mod pasting;
mod routes;
mod token_field;

use draft::Draft;
use keys::hex_digit_for;
pub(crate) use keys::{letter_for, token_for};
use line::Line;
pub(crate) use menus::{Entry, MenuAction, TokenMenu};
use pasting::Refusal;
pub(crate) use routes::{LineState, Step};
pub(crate) use token_field::TokenField;

use super::{ErrorRow, Services, draw_error};
use crate::basic::Error;
use crate::basic::files::listing::LineReader;
use crate::basic::graph::LONGEST_FORMULA;
use crate::basic::text_screen::{ROWS, TextScreen};
use crate::basic::tokens::*;
use crate::hardware::{BACKSPACE, Key, Layer, Pen, Press};
use crate::number::Base;
use crate::ui::{Canvas, ListCursor, SoftKey, SoftKeys, SoftMenu};

/// What F1 to F6 type after ALPHA. The real unit has the first three.
pub(crate) const SIGNS: [char; 6] = ['\'', '"', '~', ':', '!', '<'];

pub(crate) enum Reply {
    Taken,
    Action(MenuAction),
    /// The key is for the screen.
    Ignored,
}

pub(crate) struct Editor {
    pub line: Line,
    /// What the X,θ,T key types.
    pub variable: Token,
    /// Letters stay letters, whatever they spell.
    pub is_literal: bool,
    /// `None` outside base-n.
    pub base: Option<Base>,
    pub reader: LineReader,
    draft: Option<Draft>,
    /// On the soft keys when no other menu is open.
    resting_menu: TokenMenu,
    /// The menu of OPTN, VARS or such a key, while it covers that one.
    opened_menu: Option<(TokenMenu, SoftMenu)>,
    resting_place: SoftMenu,
    /// An error shows until it is acknowledged. The cursor is at the fault already.
    error: Option<Error>,
}

impl Default for Editor {
    fn default() -> Self {
        Self::new(LONGEST_FORMULA, TokenMenu::new())
    }
}

impl Editor {
    /// `limit` is in bytes.
    pub fn new(limit: usize, resting_menu: TokenMenu) -> Self {
        Self {
            line: Line::new(limit),
            variable: LETTER_X,
            is_literal: false,
            base: None,
            reader: LineReader::default(),
            draft: None,
            resting_menu,
            opened_menu: None,
            resting_place: SoftMenu::default(),
            error: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.line.tokens().is_empty()
    }

    pub fn has_error(&self) -> bool {
        self.error.is_some()
    }

    pub fn error(&self) -> Option<Error> {
        self.error
    }

    pub fn fail(&mut self, error: Error, at: usize) {
        self.line.move_to(at);
        self.error = Some(error);
    }

    pub fn open(&mut self, menu: TokenMenu) {
        self.close_menus();
        self.opened_menu = Some((menu, SoftMenu::default()));
    }

    pub fn set_resting_menu(&mut self, menu: TokenMenu) {
        self.close_menus();
        self.resting_menu = menu;
    }

    pub fn is_in_a_menu(&self) -> bool {
        self.opened_menu.is_some() || self.resting_place.opened_by().is_some()
    }

    fn close_menus(&mut self) {
        (self.opened_menu, self.resting_place) = Default::default();
    }

    /// Returns false if only the resting menu's first keys show.
    fn close_innermost_menu(&mut self) -> bool {
        match &mut self.opened_menu {
            Some((_, place)) => place.close_submenu() || self.opened_menu.take().is_some(),
            None => self.resting_place.close_submenu(),
        }
    }

    fn press_soft_key(&mut self, key: Key) -> Reply {
        let entry = match &mut self.opened_menu {
            Some((menu, place)) => place.press(key, menu),
            None if self.resting_menu.is_empty() => return Reply::Ignored,
            None => self.resting_place.press(key, &self.resting_menu),
        };
        match entry {
            Some(Entry::Tokens(tokens)) => tokens.iter().for_each(|&token| self.line.put(token)),
            Some(Entry::Action(action)) => return Reply::Action(action),
            None => {}
        }
        Reply::Taken
    }

    /// Whether the soft keys are the editor's, rather than its screen's.
    pub fn has_soft_keys(&self, layer: Layer) -> bool {
        self.opened_menu.is_some() || layer == Layer::Alpha || self.has_error()
    }

    /// AC is always left to the screen. So is EXE, except while an error shows.
    pub fn press(&mut self, press: Press) -> Reply {
        if self.has_error() {
            if ErrorRow::is_acknowledged_by(press.key) || press.typed == Some(BACKSPACE) {
                self.error = None;
            }
            return if press.key == Key::Ac { Reply::Ignored } else { Reply::Taken };
        }
        if let Some(character) = press.typed {
            // A character that was dropped in silence would leave another calculation behind.
            self.error = self.type_character(character).err().map(|refusal| refusal.error());
            return Reply::Taken;
        }
        self.end_draft();
        match (press.key, press.layer) {
            (Key::Vars, Layer::Shift) if self.base.is_some() => self.open(menus::base_n_prgm()),
            // Base-n has none of their functions.
            (Key::Optn | Key::Vars, _) if self.base.is_some() => {}
            _ if let Some(digit) = hex_digit_for(press).filter(|_| self.base.is_some()) => {
                self.line.put(digit)
            }
            (Key::Optn, _) => self.open(menus::optn()),
            (Key::Vars, Layer::Shift) => self.open(menus::prgm()),
            (Key::Vars, _) => self.open(menus::vars()),
            (Key::Exit, Layer::Shift) => self.close_menus(),
            (Key::Exit, _) if self.close_innermost_menu() => {}
            (key, Layer::Alpha) if let Some(sign) = Self::signs().command(key) => {
                self.line.put(sign)
            }
            (key, Layer::Plain) if key.soft_key_slot().is_some() => {
                return self.press_soft_key(key);
            }
            _ if let Some(token) = token_for(press, self.variable) => self.line.put(token),
            _ if self.line.press(press) => {}
            _ => return Reply::Ignored,
        }
        Reply::Taken
    }

    fn reader(&self) -> LineReader {
        let mut reader = self.reader;
        reader.base = self.base;
        reader
    }

    fn type_character(&mut self, character: char) -> Result<(), Refusal> {
        if self.draft.as_ref().is_some_and(|draft| !draft.is_open(&self.line)) {
            self.end_draft();
        }
        let reader = self.reader();
        if character == BACKSPACE {
            if !self.draft.as_mut().is_some_and(|draft| draft.backspace(&mut self.line, reader)) {
                self.end_draft();
                self.line.remove_before_cursor();
            }
            Ok(())
        } else if self.is_literal {
            let unreadable = || Refusal::Unreadable(no_such_character(&character.to_string()));
            self.line.try_put(letter_for(Press::typing(character)).ok_or_else(unreadable)?)
        } else {
            let draft = self.draft.get_or_insert_with(|| Draft::at_cursor(&self.line));
            draft.push(character, &mut self.line, reader)
        }
    }

    fn end_draft(&mut self) {
        if let Some(draft) = self.draft.take() {
            draft.end(&self.line, &mut self.reader);
        }
    }

    /// Puts `token` before all that has been typed, if there is room.
    pub fn begin_with(&mut self, token: Token) {
        let (reader, cursor) = (self.reader(), self.line.cursor());
        if self.line.splice(0..0, &[token]).is_ok() {
            self.line.move_to(cursor + 1);
            self.draft.take_if(|draft| draft.move_right(&mut self.line, reader).is_err());
        }
    }

    fn signs() -> SoftKeys<Token> {
        let token = |sign| if sign == '!' { FACTORIAL } else { Token::ascii(sign) };
        SoftKeys(SIGNS.map(|sign| SoftKey::token(&sign.to_string(), token(sign))))
    }

    /// Draws `text` with the line under it, scrolled as far as the line needs.
    pub fn draw_under(&self, text: &TextScreen, canvas: &mut Canvas, services: &Services) {
        let (mut text, count) = (text.clone(), self.line.row_count().min(ROWS));
        let bottom = (0..count).map(|_| text.new_line()).max().unwrap_or_default();
        text.draw(canvas);
        let first = (self.line.cursor_row() + 1).saturating_sub(count);
        let cursor = self.line.draw_rows(canvas, bottom + 1 - count, [first, count]);
        if !self.has_error() {
            self.line.draw_cursor(canvas, cursor, services);
        }
        self.draw_bottom_row(canvas, services);
    }

    /// Takes a list's bar away again, and draws the line in that row from `column` on.
    pub fn draw_over_bar(
        &self,
        canvas: &mut Canvas,
        column: usize,
        cursor: ListCursor,
        services: &Services,
    ) {
        canvas.bar(cursor.row());
        canvas.fill(Canvas::cell(20, cursor.row()), Pen::Clear);
        self.line.draw_in_row(canvas, column, cursor.row() as usize, services);
    }

    pub fn draw_bottom_row(&self, canvas: &mut Canvas, services: &Services) {
        match self.error {
            Some(error) => draw_error(canvas, error),
            None if services.modifiers.layer() == Layer::Alpha => Self::signs().draw(canvas),
            None => match &self.opened_menu {
                Some((menu, place)) => place.draw(canvas, menu),
                None => self.resting_place.draw(canvas, &self.resting_menu),
            },
        }
    }
}
