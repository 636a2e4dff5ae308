//! The list that a later model's `Menu` command shows.

use std::sync::Arc;

use crate::basic::Choice;
use crate::parts::List;
use crate::system::System;
use crate::ui::{Canvas, Font, ListCursor};

pub(super) struct ProgramMenu(pub Arc<Choice>);

impl List<System> for ProgramMenu {
    type Command = ();

    fn count(&self, _: &System) -> usize {
        self.0.entries.len()
    }

    fn draw_entry(&self, canvas: &mut Canvas, index: usize, row: i32, _: &System) {
        let entry = format!("{}:{}", index + 1, self.0.entries[index].0);
        canvas.locate(1, row, &Font::Large.abbreviate(&entry, 113));
    }

    fn draw_frame(&self, canvas: &mut Canvas, _: ListCursor, _: &System) {
        canvas.locate(0, 0, &Font::Large.abbreviate(&self.0.title, 126));
    }
}
