//! The program editor. What is typed is saved as it goes.

use std::sync::Arc;

use super::prompt::Prompt;
use crate::app::System;
use crate::basic::Program;
use crate::basic::graph::LONGEST_FORMULA;
use crate::basic::tokens::{self, NEWLINE};
use crate::basic::workspace::CAPACITY;
use crate::hardware::{Key, Layer, Modifiers, Press};
use crate::modes::dialogs::Report;
use crate::modes::editing::{Deed, Editor, Reply, menus};
use crate::modes::stack::{Go, Screen};
use crate::ui::{Canvas, Typing};

/// Between the title and the soft keys.
const VISIBLE_ROWS: usize = 6;

/// The editor with its cursor `at` a token, behind a question for the password if there is one.
pub(crate) fn edit(program: Arc<Program>, at: usize, system: &mut System) -> Box<dyn Screen> {
    if !system.workspace.programs.has_room_for(&program) {
        return Box::new(Report::new(
            "Memory is full",
            "Delete a program, to make room for your copy of this one.",
        ));
    }
    if program.password.is_empty() {
        return Box::new(ProgramEditor::new(program, at, system));
    }
    Box::new(Prompt::new("Password?", system, move |typed, system| {
        match tokens::text(&typed.trimmed()) == tokens::text(&program.password) {
            true => Ok(Go::replace(ProgramEditor::new(Arc::clone(&program), at, system))),
            false => Err("Mismatch"),
        }
    }))
}

struct ProgramEditor {
    /// As it was last stored.
    program: Arc<Program>,
    editor: Editor,
    first_row: usize,
    sought: Editor,
    /// While the text to search for is being typed, what is said under it.
    search_note: Option<&'static str>,
    /// Until another key is pressed, EXE goes on to the next match.
    is_at_a_match: bool,
}

impl ProgramEditor {
    fn new(program: Arc<Program>, at: usize, system: &System) -> Self {
        let programs = &system.workspace.programs;
        let stored = if programs.has_own(&program.title()) { program.size() } else { 0 };
        let room = (CAPACITY + stored + tokens::size(program.code()))
            .saturating_sub(programs.size() + program.size());
        let mut editor = Editor::new(room, menus::EDITOR);
        editor.line.set(program.code(), at);
        let first_row = editor.line.cursor_row().saturating_sub(VISIBLE_ROWS / 2);
        Self {
            program,
            editor,
            first_row,
            sought: Editor::new(LONGEST_FORMULA, menus::PROMPT),
            search_note: None,
            is_at_a_match: false,
        }
    }

    fn press_in_search(&mut self, press: Press) {
        self.search_note = Some("");
        match (self.sought.press(press), press.key) {
            (Reply::Ignored, Key::Exit) => self.search_note = None,
            (Reply::Ignored, Key::Ac) => drop(self.sought.line.take()),
            (Reply::Ignored, Key::Exe) if !self.sought.is_empty() => {
                let (code, start) = (self.editor.line.tokens(), self.editor.line.cursor() + 1);
                let mut places = (start..code.len()).chain(0..start.min(code.len()));
                let found = places.find(|&at| code[at..].starts_with(self.sought.line.tokens()));
                self.is_at_a_match = found.is_some();
                self.search_note = found.is_none().then_some("Not found");
                self.editor.line.move_to(found.unwrap_or(start - 1));
            }
            _ => {}
        }
    }

    fn press_in_text(&mut self, press: Press, system: &mut System) -> Go {
        match (self.editor.press(press), press.key, press.layer) {
            (Reply::Deed(Deed::ToTop), ..) => self.editor.line.move_to(0),
            (Reply::Deed(Deed::ToBottom), ..) => self.editor.line.move_to(usize::MAX),
            (Reply::Deed(Deed::Search), ..) => self.search_note = Some(""),
            (Reply::Ignored, Key::Exe, _) => self.editor.line.type_token(NEWLINE),
            (Reply::Ignored, Key::Menu, _) => self.editor.open(menus::SET_UP),
            (Reply::Ignored, Key::F2, Layer::Shift) => self.editor.open(menus::ZOOM),
            (Reply::Ignored, Key::F3, Layer::Shift) => self.editor.open(menus::WINDOW),
            (Reply::Ignored, Key::F4, Layer::Shift) => self.editor.open(menus::SKETCH),
            (Reply::Ignored, Key::Exit, _) => {
                system.modifiers = Modifiers::default();
                return Go::Close;
            }
            _ => {}
        }
        Go::Stay
    }
}

impl Screen for ProgramEditor {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        if std::mem::take(&mut self.is_at_a_match) && press.key == Key::Exe {
            self.search_note = Some("");
        }
        let go = match self.search_note {
            Some(_) => {
                self.press_in_search(press);
                Go::Stay
            }
            None => self.press_in_text(press, system),
        };
        let row = self.editor.line.cursor_row();
        self.first_row = self.first_row.clamp((row + 1).saturating_sub(VISIBLE_ROWS), row);
        go
    }

    fn commit(&mut self, system: &mut System) {
        if self.editor.line.tokens() != &self.program.code()[..] {
            self.program = Arc::new(
                self.program.edited(self.program.name.clone(), self.editor.line.tokens().to_vec()),
            );
            // The line's limit is the room that is left.
            let _ = system.workspace.programs.store(Arc::clone(&self.program));
        }
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let Some(note) = self.search_note else {
            canvas.locate(0, 0, &format!("======{:<8.8}======", self.program.title()));
            let cursor = self.editor.line.draw_rows(canvas, 1, [self.first_row, VISIBLE_ROWS]);
            self.editor.line.draw_cursor(canvas, cursor, system);
            return self.editor.draw_bottom_row(canvas, system);
        };
        canvas.locate(0, 0, "Search For Text");
        canvas.locate(0, 2, &"-".repeat(21));
        self.sought.line.draw_in_row(canvas, 0, 3, system);
        canvas.locate(0, 4, &"-".repeat(21));
        canvas.locate(0, 5, note);
        self.sought.draw_bottom_row(canvas, system);
    }

    fn typing(&self) -> Option<Typing> {
        if self.search_note.is_some() { self.sought.typing() } else { self.editor.typing() }
    }

    fn has_set_up(&self) -> bool {
        true
    }
}
