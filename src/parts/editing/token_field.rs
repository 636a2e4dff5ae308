//! The field for a program's name or password.

use super::{Editor, Reply, letter_for, menus, token_for};
use crate::basic::LONGEST_NAME;
use crate::basic::tokens::{Code, NEWLINE, QUOTE, Token};
use crate::hardware::{BACKSPACE, Key, Layer, Press};
use crate::parts::name_prompt::{check_name, draw_brackets};
use crate::parts::{Services, TextField};
use crate::ui::Canvas;

pub(crate) struct TokenField(Editor);

impl TokenField {
    pub fn new(text: &[Token]) -> Self {
        let mut editor = Editor { is_literal: true, ..Editor::new(LONGEST_NAME, menus::prompt()) };
        editor.line.set(text, text.len());
        Self(editor)
    }

    /// Whether a menu has all the soft keys.
    pub fn is_in_a_menu(&self) -> bool {
        self.0.is_in_a_menu()
    }
}

/// `Prog` could not call a name with such a token in it.
fn is_unfit(token: Token) -> bool {
    matches!(token, QUOTE | NEWLINE) || token.text().chars().count() > 1
}

impl TextField for TokenField {
    type Text = Code;

    fn text(&self) -> Code {
        Code(self.0.line.tokens().to_vec())
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn press(&mut self, press: Press) -> bool {
        if press.typed.is_some_and(|typed| typed != BACKSPACE) {
            letter_for(press)
                .into_iter()
                .filter(|&token| !is_unfit(token))
                .for_each(|token| self.0.line.put(token));
            return true;
        }
        // A function key such as sin means nothing in a name, so it gives its letter. So does X,θ,T.
        let is_a_word =
            token_for(press, QUOTE).is_some_and(|token| token != NEWLINE && is_unfit(token));
        let press = Press { layer: if is_a_word { Layer::Alpha } else { press.layer }, ..press };
        let before = self.0.line.clone();
        match (press.key, self.0.press(press)) {
            (Key::Exe | Key::Exit, Reply::Ignored) => return false,
            (Key::Ac, _) => drop(self.0.line.take()),
            _ => {}
        }
        let is_new = |token: &Token| !before.tokens().contains(token);
        if self.0.line.tokens().iter().any(|token| is_unfit(*token) && is_new(token)) {
            self.0.line = before;
        }
        true
    }

    fn draw(&self, canvas: &mut Canvas, row: i32, services: &Services) -> i32 {
        self.0.line.draw_in_row(canvas, 1, row as usize, services);
        self.0.draw_bottom_row(canvas, services);
        draw_brackets(canvas, row)
    }

    fn to_type(&self, pasted: &str) -> Result<String, String> {
        let is_refused = |character| letter_for(Press::typing(character)).is_none_or(is_unfit);
        check_name(pasted, is_refused)?;
        let too_long = |_| format!("a name has room for {LONGEST_NAME} characters");
        self.0.check_typing(pasted).map(|()| pasted.to_owned()).map_err(too_long)
    }
}
