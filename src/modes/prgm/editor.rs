//! The program editor. What is typed is saved as it goes.

use std::sync::Arc;

use super::search::{Search, next_match};
use crate::basic::files::{self, Item};
use crate::basic::tokens::{self, Code, DISPLAY, NEWLINE, Token};
use crate::basic::workspace::CAPACITY;
use crate::basic::{Program, review};
use crate::hardware::{Key, Layer, Modifiers, Press};
use crate::modes::{Go, Pasted};
use crate::number::Base;
use crate::parts::editing::{Editor, MenuAction, Reply, TokenField, menus};
use crate::parts::{NamePrompt, Notice, Screen, SetUpKey};
use crate::system::System;
use crate::ui::{Canvas, Style};

/// Between the title and the soft keys.
const VISIBLE_ROWS: usize = 6;

/// Opens the editor with its cursor `at` a token, after asking for the password if there is one.
pub(crate) fn edit(program: Arc<Program>, at: usize, system: &System) -> Go {
    if !system.workspace.programs.has_room_for(&program) {
        let advice = "Delete a program, to make room for your copy of this one.";
        return Go::open(Notice::new("Memory is full", advice));
    }
    if program.password.is_empty() {
        return Go::open(ProgramEditor::new(program, at, system));
    }
    let password = tokens::text(&program.password);
    let prompt = NamePrompt::new(&["Password?"], TokenField::new(&[]), move |typed: Code, _| {
        if tokens::text(&typed.trimmed()) == password { Ok(()) } else { Err("Mismatch") }
    });
    Go::ask(prompt, move |(), system| Go::open(ProgramEditor::new(program, at, system)))
}

struct ProgramEditor {
    /// As it was last stored.
    program: Arc<Program>,
    editor: Editor,
    first_row: usize,
    /// The field of the last search.
    sought: Option<Editor>,
    /// Until another key is pressed, EXE goes on to the next match.
    is_at_a_match: bool,
}

impl ProgramEditor {
    fn new(program: Arc<Program>, at: usize, system: &System) -> Self {
        let programs = &system.workspace.programs;
        let stored = if programs.has_own(&program.title()) { program.size() } else { 0 };
        let room = (CAPACITY + stored + tokens::size(program.code()))
            .saturating_sub(programs.size() + program.size());
        let mut editor = Editor::new(
            room,
            if program.is_base_n { menus::base_n_editor() } else { menus::editor() },
        );
        // Its commands may change the base as it runs.
        editor.base = program.is_base_n.then_some(Base::Dec);
        editor.reader.is_base_n = program.is_base_n;
        editor.line.set(program.code(), at);
        let first_row = editor.line.cursor_row().saturating_sub(VISIBLE_ROWS / 2);
        Self { program, editor, first_row, sought: None, is_at_a_match: false }
    }

    fn search(&mut self) -> Go {
        let line = &self.editor.line;
        let search = Search::new(line.tokens(), line.cursor(), self.sought.take());
        Self::ask(search, |editor, (sought, found), _| {
            editor.sought = Some(sought);
            editor.go_to_match(found);
            Go::Stay
        })
    }

    fn go_to_match(&mut self, found: Option<usize>) {
        self.is_at_a_match = found.is_some();
        self.editor.line.move_to(found.unwrap_or(self.editor.line.cursor()));
        self.scroll_to_cursor();
    }

    fn scroll_to_cursor(&mut self) {
        let row = self.editor.line.cursor_row();
        self.first_row = self.first_row.clamp((row + 1).saturating_sub(VISIBLE_ROWS), row);
    }

    /// Reads several lines as a file is read, and puts them in as lines of their own.
    fn paste_listing(&mut self, text: &str, system: &mut System) -> Result<(), String> {
        let heading =
            if self.program.is_base_n && !text.contains("@@") { "@@ Base-n\n" } else { "" };
        let archive = files::read(self.program.title_ref(), format!("{heading}{text}").as_bytes())?;
        let [Item::Program(pasted)] = &archive.items[..] else {
            return Err("it holds more than a program; save it as a file, and open that".to_owned());
        };
        if pasted.is_base_n && !self.program.is_base_n {
            return Err(
                "it is for base-n; choose BASE for a new program, and paste it there".to_owned()
            );
        }
        let (before, after) = self.editor.line.tokens().split_at(self.editor.line.cursor());
        let line_end_beside = |neighbours: [Option<&Token>; 2]| {
            let are_apart = neighbours[0].is_none_or(|&left| matches!(left, NEWLINE | DISPLAY))
                || neighbours[1].is_none_or(|&right| right == NEWLINE);
            Vec::from_iter((!are_apart).then_some(NEWLINE))
        };
        let code = pasted.code();
        let lines = [
            line_end_beside([before.last(), code.first()]),
            code.to_vec(),
            line_end_beside([code.last(), after.first()]),
        ];
        self.editor.insert(&lines.concat())?;
        system.advice.extend(review::notes(&archive).first().map(|note| format!("Note: {note}.")));
        Ok(())
    }

    fn press_in_text(&mut self, press: Press, system: &mut System) -> Go {
        match (self.editor.press(press), press.key, press.layer) {
            (Reply::Action(MenuAction::ToTop), ..) => self.editor.line.move_to(0),
            (Reply::Action(MenuAction::ToBottom), ..) => self.editor.line.move_to(usize::MAX),
            (Reply::Action(MenuAction::Search), ..) => return self.search(),
            (Reply::Ignored, Key::Exe, _) => self.editor.line.put(NEWLINE),
            (Reply::Ignored, Key::Menu, _) if self.program.is_base_n => {
                self.editor.open(menus::bases())
            }
            (Reply::Ignored, Key::Menu, _) => self.editor.open(menus::set_up()),
            (Reply::Ignored, Key::F2, Layer::Shift) => self.editor.open(menus::zoom()),
            (Reply::Ignored, Key::F3, Layer::Shift) => self.editor.open(menus::window()),
            (Reply::Ignored, Key::F4, Layer::Shift) => self.editor.open(menus::sketch()),
            (Reply::Ignored, Key::Exit, _) => {
                system.services.modifiers = Modifiers::default();
                return Go::Close;
            }
            _ => {}
        }
        Go::Stay
    }
}

impl Screen<System> for ProgramEditor {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        if std::mem::take(&mut self.is_at_a_match)
            && let (Key::Exe, Some(sought)) = (press.key, &self.sought)
        {
            let line = &self.editor.line;
            self.go_to_match(next_match(line.tokens(), line.cursor(), sought.line.tokens()));
            return Go::Stay;
        }
        let go = self.press_in_text(press, system);
        self.scroll_to_cursor();
        go
    }

    fn save(&mut self, system: &mut System) {
        if self.editor.line.tokens() != &self.program.code()[..] {
            self.program = Arc::new(
                self.program.edited(self.program.name.clone(), self.editor.line.tokens().to_vec()),
            );
            // The line's limit is the room that is left.
            let _ = system.workspace.programs.store(Arc::clone(&self.program));
        }
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        if system.saver.is_detached() {
            canvas.locate(0, 0, &format!("{:.8}", self.program.title()));
            canvas.text(125, 1, "NOT SAVED YET", Style::SMALL.right());
            canvas.bar(0);
        } else {
            canvas.locate(0, 0, &format!("======{:<8.8}======", self.program.title()));
        }
        let cursor = self.editor.line.draw_rows(canvas, 1, [self.first_row, VISIBLE_ROWS]);
        self.editor.line.draw_cursor(canvas, cursor, &system.services);
        self.editor.draw_bottom_row(canvas, &system.services);
    }

    fn editor(&self) -> Option<&Editor> {
        Some(&self.editor)
    }

    fn paste(&mut self, text: &str, system: &mut System) -> Result<Pasted, String> {
        if text.contains('\n') {
            self.paste_listing(text, system)?;
        } else {
            self.editor.insert_text(text)?;
        }
        self.is_at_a_match = false;
        self.scroll_to_cursor();
        Ok(Pasted::All(Go::Stay))
    }

    fn set_up_key(&self) -> SetUpKey {
        SetUpKey::IsPassedOn
    }

    /// EXE types a line end.
    fn takes_twice(&self, key: Key, _: &System) -> bool {
        key != Key::Exit
    }
}
