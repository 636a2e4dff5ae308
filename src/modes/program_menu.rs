//! The list that a later model's `Menu` command shows.

use crate::basic::{Choice, Token};
use crate::hardware::{Key, Press};
use crate::ui::{Canvas, Font, ListCursor};

#[derive(Default)]
pub(super) struct ProgramMenu(ListCursor);

impl ProgramMenu {
    /// Returns the label of the entry that EXE or a digit picks.
    pub fn press(&mut self, press: Press, choice: &Choice) -> Option<Token> {
        self.0.press(press.key, choice.entries.len());
        let index = match press.key {
            Key::Exe => self.0.selected(),
            _ => usize::from(press.digit()?).checked_sub(1)?,
        };
        let &(_, label) = choice.entries.get(index)?;
        *self = Self::default();
        Some(label)
    }

    pub fn draw(&self, canvas: &mut Canvas, choice: &Choice) {
        canvas.locate(0, 0, &Font::Large.abbreviate(&choice.title, 126));
        self.0.draw(canvas, choice.entries.len(), Some(Key::Exe), |canvas, index, row| {
            let entry = format!("{}:{}", index + 1, choice.entries[index].0);
            canvas.locate(1, row, &Font::Large.abbreviate(&entry, 113));
        });
    }
}
