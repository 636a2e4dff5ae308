//! Putting text into an editor: all of it, or none.

use super::Editor;
use super::keys::letter_for;
use crate::basic::Error;
use crate::basic::tokens::{self, Token};
use crate::hardware::Press;
use crate::parts::{Go, Pasted};

/// Why text cannot go into a line.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{0}")]
    Unreadable(String),
    #[error("it does not fit: the line would have {size} bytes, and there is room for {limit}")]
    TooLong { size: usize, limit: usize },
}

impl Refusal {
    /// What the LCD says.
    pub(super) fn error(&self) -> Error {
        if matches!(self, Self::TooLong { .. }) { Error::Mem } else { Error::Syn }
    }
}

impl Editor {
    /// Takes a text whose lines are entered one after another, if it has no more than `most_lines`.
    pub fn paste<C>(&mut self, text: &str, most_lines: usize) -> Result<Pasted<C>, String> {
        let lines =
            Vec::from_iter(text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()));
        if lines.len() > most_lines {
            return Err(format!(
                "it has {} lines, and there is room for {most_lines}",
                lines.len()
            ));
        }
        if lines.iter().any(|(line, _)| line.trim().contains('\t')) {
            return Err("it has several columns; paste it on a cell in LIST or MAT".to_owned());
        }
        let is_one_line = lines.len() == 1;
        let in_line = |number: usize| {
            move |cause: String| if is_one_line { cause } else { format!("line {number}: {cause}") }
        };
        let Some((&(first, number), later)) = lines.split_first() else {
            return Err("it is empty".to_owned());
        };
        for &(line, number) in later {
            let mut emptied = self.for_trying();
            emptied.line.take();
            emptied.insert_text(line).map_err(in_line(number))?;
        }
        self.insert_text(first).map_err(in_line(number))?;
        let rest = String::from_iter(text.split_inclusive('\n').skip(number));
        Ok(if text.lines().count() > number || text.ends_with('\n') {
            Pasted::FirstLine { rest }
        } else {
            Pasted::All(Go::Stay)
        })
    }

    /// Puts a line of text in at the cursor. It overwrites nothing.
    pub fn insert_text(&mut self, text: &str) -> Result<(), String> {
        self.end_draft();
        let (before, after) = self.line.tokens().split_at(self.line.cursor());
        let letter = |(at, character)| {
            letter_for(Press::typing(character))
                .ok_or_else(|| tokens::no_such_character(&text[at..]))
        };
        let tokens = match self.is_literal {
            true => text.char_indices().map(letter).collect::<Result<_, _>>()?,
            false => self.reader().read(before, text, after)?,
        };
        let mut reader = self.reader;
        reader.learn(before, text);
        self.insert(&tokens)?;
        self.reader = reader;
        Ok(())
    }

    pub fn insert(&mut self, tokens: &[Token]) -> Result<(), String> {
        if self.has_error() {
            return Err("an error shows; EXIT clears it".to_owned());
        }
        self.end_draft();
        let at = self.line.cursor();
        self.line.splice(at..at, tokens).map_err(|refusal| refusal.to_string())?;
        self.line.move_to(at + tokens.len());
        Ok(())
    }

    /// Whether all of `text` could be typed. Nothing changes.
    pub fn check_typing(&self, text: &str) -> Result<(), String> {
        let mut editor = self.for_trying();
        let typed = text.chars().try_for_each(|character| editor.type_character(character));
        typed.map_err(|refusal| refusal.to_string())
    }

    /// A copy without the menus.
    fn for_trying(&self) -> Self {
        let Self { is_literal, base, reader, .. } = *self;
        Self {
            line: self.line.clone(),
            draft: self.draft.clone(),
            is_literal,
            base,
            reader,
            ..Self::default()
        }
    }
}
