//! Asks for a program's name or its password.

use crate::app::System;
use crate::basic::LONGEST_NAME;
use crate::basic::tokens::{Code, NEWLINE, QUOTE, Token};
use crate::hardware::{Key, Layer, Modifiers, Press};
use crate::modes::editing::{Editor, Reply, menus, token_for};
use crate::modes::stack::{Go, Screen};
use crate::ui::{Canvas, Typing};

/// Takes what was typed, or says why it cannot.
type Acceptance = Box<dyn Fn(Code, &mut System) -> Result<Go, &'static str>>;

pub(super) struct Prompt {
    title: String,
    editor: Editor,
    accept: Acceptance,
    refusal: &'static str,
}

impl Prompt {
    pub fn new(
        title: &str,
        system: &mut System,
        accept: impl Fn(Code, &mut System) -> Result<Go, &'static str> + 'static,
    ) -> Self {
        system.modifiers = Modifiers::ALPHA_LOCK;
        let mut editor = Editor::new(LONGEST_NAME, menus::PROMPT);
        editor.is_literal = true;
        Self { title: title.to_owned(), editor, accept: Box::new(accept), refusal: "" }
    }

    pub fn with(mut self, name: &[Token]) -> Self {
        self.editor.line.set(name, name.len());
        self
    }
}

impl Screen for Prompt {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        self.refusal = "";
        // A function key such as sin means nothing in a name, so it gives its letter.
        let is_a_word = token_for(press, QUOTE)
            .is_some_and(|token| token == QUOTE || token.text().chars().count() > 1);
        let press = Press { layer: if is_a_word { Layer::Alpha } else { press.layer }, ..press };
        let before = self.editor.line.clone();
        let go = match (press.key, self.editor.press(press)) {
            (Key::Exit, Reply::Ignored) => Go::Close,
            (Key::Ac, _) => {
                self.editor.line.take();
                Go::Stay
            }
            (Key::Exe, Reply::Ignored) if !self.editor.is_empty() => {
                (self.accept)(Code(before.tokens().to_vec()), system).unwrap_or_else(|refusal| {
                    self.refusal = refusal;
                    Go::Stay
                })
            }
            _ => Go::Stay,
        };
        // `Prog` could not call a name with these in it.
        let is_unfit =
            |token: &Token| matches!(*token, QUOTE | NEWLINE) || token.text().chars().count() > 1;
        if self
            .editor
            .line
            .tokens()
            .iter()
            .any(|token| is_unfit(token) && !before.tokens().contains(token))
        {
            self.editor.line = before;
        }
        if !matches!(go, Go::Stay) {
            system.modifiers = Modifiers::default();
        }
        go
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        canvas.locate(0, 0, &self.title);
        canvas.locate(0, 1, "[");
        canvas.locate(1 + LONGEST_NAME as i32, 1, "]");
        self.editor.line.draw_in_row(canvas, 1, 1, system);
        canvas.locate(0, 3, self.refusal);
        self.editor.draw_bottom_row(canvas, system);
    }

    fn typing(&self) -> Option<Typing> {
        self.editor.typing()
    }
}
