//! Asks for a text to look for in a program.

use crate::basic::Token;
use crate::basic::graph::LONGEST_FORMULA;
use crate::hardware::{Key, Press};
use crate::modes::{Go, Pasted};
use crate::parts::editing::{Editor, Reply, menus};
use crate::parts::{Question, Screen, SetUpKey};
use crate::system::System;
use crate::ui::Canvas;

/// The first match after the token at `cursor`, going round. Letter case does not count.
pub(super) fn next_match(code: &[Token], cursor: usize, sought: &[Token]) -> Option<usize> {
    let mut places = (cursor + 1..code.len()).chain(0..code.len().min(cursor + 1));
    let capital = |token: &Token| {
        u8::try_from(token.0).map_or(token.0, |byte| byte.to_ascii_uppercase().into())
    };
    places.find(|&at| {
        code[at..].iter().take(sought.len()).map(capital).eq(sought.iter().map(capital))
    })
}

pub(super) struct Search {
    code: Vec<Token>,
    cursor: usize,
    sought: Editor,
    has_failed: bool,
}

impl Search {
    /// `last` is the field as the last search left it.
    pub fn new(code: &[Token], cursor: usize, last: Option<Editor>) -> Self {
        let sought = last.unwrap_or_else(|| Editor::new(LONGEST_FORMULA, menus::prompt()));
        Self { code: code.to_vec(), cursor, sought, has_failed: false }
    }
}

impl Question for Search {
    /// The field, and the place of the match unless the user has left with EXIT.
    type Answer = (Editor, Option<usize>);
}

impl Screen<System> for Search {
    fn press(&mut self, press: Press, _: &mut System) -> Go {
        self.has_failed = false;
        match (self.sought.press(press), press.key) {
            (Reply::Ignored, Key::Exit) => {
                return Self::answer((std::mem::take(&mut self.sought), None));
            }
            (Reply::Ignored, Key::Ac) => drop(self.sought.line.take()),
            (Reply::Ignored, Key::Exe) if !self.sought.is_empty() => {
                match next_match(&self.code, self.cursor, self.sought.line.tokens()) {
                    None => self.has_failed = true,
                    found => return Self::answer((std::mem::take(&mut self.sought), found)),
                }
            }
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        canvas.locate(0, 0, "Search For Text");
        canvas.locate(0, 2, &"-".repeat(21));
        self.sought.line.draw_in_row(canvas, 0, 3, &system.services);
        canvas.locate(0, 4, &"-".repeat(21));
        canvas.locate(0, 5, if self.has_failed { "Not found" } else { "" });
        self.sought.draw_bottom_row(canvas, &system.services);
    }

    fn editor(&self) -> Option<&Editor> {
        Some(&self.sought)
    }

    fn paste(&mut self, text: &str, _: &mut System) -> Result<Pasted, String> {
        self.sought.paste(text, 1)
    }

    fn set_up_key(&self) -> SetUpKey {
        SetUpKey::IsPassedOn
    }
}
