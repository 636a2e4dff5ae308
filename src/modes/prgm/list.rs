//! The Program List.

use std::sync::Arc;

use super::edit;
use super::prompt::Prompt;
use super::running::Running;
use crate::app::System;
use crate::basic::review::missing_commands;
use crate::basic::workspace::Programs;
use crate::basic::{Code, Program};
use crate::hardware::{Key, Press};
use crate::modes::dialogs::{Confirm, Report};
use crate::modes::stack::{Go, Screen};
use crate::ui::{Canvas, Font, ListCursor, SoftKey, SoftKeys, Style};

#[derive(Clone, Copy)]
enum Command {
    Run,
    Edit,
    New,
    Delete,
    DeleteAll,
    Rename,
    TurnPage,
}

#[derive(Default)]
pub(super) struct ProgramList {
    cursor: ListCursor,
    is_on_second_page: bool,
    /// To notice a new program, which is then selected.
    own_count: Option<usize>,
}

impl ProgramList {
    fn soft_keys(&self, is_own: bool, programs: &Programs) -> SoftKeys<Command> {
        let turn = SoftKey::action("▷", Command::TurnPage);
        if self.is_on_second_page {
            return SoftKeys([None, SoftKey::menu("REN", Command::Rename), None, None, None, turn]);
        }
        SoftKeys([
            SoftKey::action("EXE", Command::Run),
            SoftKey::menu("EDIT", Command::Edit),
            SoftKey::menu("NEW", Command::New),
            SoftKey::menu("DEL", Command::Delete).filter(|_| is_own),
            SoftKey::menu("DEL·A", Command::DeleteAll).filter(|_| !programs.own().is_empty()),
            turn.filter(|_| is_own),
        ])
    }

    /// The built-in programs keep the list from being empty.
    fn selected<'a>(&self, programs: &'a Programs) -> (&'a Arc<Program>, bool) {
        let listed = programs.all().take(self.cursor.selected() + 1).last();
        (listed.expect("a program is built in"), self.cursor.selected() < programs.own().len())
    }

    /// Follows what the screens above have done to the programs.
    fn refresh(&mut self, programs: &Programs) {
        let own = programs.own().len();
        let has_grown = self.own_count.replace(own).is_some_and(|before| own > before);
        self.cursor.select(if has_grown {
            own - 1
        } else {
            self.cursor.selected().min(programs.all().count() - 1)
        });
        self.is_on_second_page &= self.cursor.selected() < own;
    }

    fn obey(&mut self, command: Command, program: Arc<Program>, system: &mut System) -> Go {
        let title = program.title();
        match command {
            Command::Run if program.is_base_n => Go::open(Report::new(
                &title,
                "It is written for the base-n modes, which are missing here.",
            )),
            Command::Run => Go::open(Running::new(program, system)),
            Command::Edit => Go::Open(edit(program, 0, system)),
            Command::New => Go::open(Prompt::new("Program Name", system, |name, system| {
                let program = store_as("", Program::new(name, Vec::new()), system)?;
                Ok(Go::Replace(edit(program, 0, system)))
            })),
            Command::Rename => {
                let name = program.name.clone();
                let rename = move |name: Code, system: &mut System| {
                    store_as(&title, program.edited(name, program.code().to_vec()), system)
                        .map(|_| Go::Close)
                };
                Go::open(Prompt::new("Rename", system, rename).with(&name))
            }
            Command::Delete => Go::open(Confirm::deed(format!("Delete {title}?"), move |system| {
                system.workspace.programs.remove(&title);
            })),
            Command::DeleteAll => {
                Go::open(Confirm::deed("Delete all programs?".to_owned(), |system| {
                    system.workspace.programs.remove_all();
                }))
            }
            Command::TurnPage => {
                self.is_on_second_page ^= true;
                Go::Stay
            }
        }
    }
}

/// Stores a program under a name that is free, in the place of the one called `old_title`.
fn store_as(
    old_title: &str,
    program: Program,
    system: &mut System,
) -> Result<Arc<Program>, &'static str> {
    let (program, programs) = (Arc::new(program), &mut system.workspace.programs);
    match program.title() {
        title if title.is_empty() => Err("It needs a name"),
        title if title != old_title && programs.titled(&title).is_some() => {
            Err("The name is taken")
        }
        _ => programs
            .replace(old_title, Arc::clone(&program))
            .map(|()| program)
            .map_err(|_| "Memory is full"),
    }
}

impl Screen for ProgramList {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        let programs = &system.workspace.programs;
        self.refresh(programs);
        let (program, is_own) = self.selected(programs);
        let command = match press.key {
            Key::Exe => Some(Command::Run),
            Key::Del if is_own => Some(Command::Delete),
            key => self.soft_keys(is_own, programs).command(key),
        };
        self.cursor.press(press.key, programs.all().count());
        let program = Arc::clone(program);
        command.map_or(Go::Stay, |command| self.obey(command, program, system))
    }

    fn tick(&mut self, system: &mut System) -> Go {
        self.refresh(&system.workspace.programs);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let programs = &system.workspace.programs;
        let listed = Vec::from_iter(programs.all());
        canvas.locate(0, 0, "Program List");
        self.cursor.draw(canvas, listed.len(), |canvas, index, row| {
            canvas.locate(1, row, &Font::Large.fit(&listed[index].title(), 66));
            canvas.locate(18, row, if listed[index].password.is_empty() { "" } else { "*" });
            let lack = || Some(format!("lacks {}", missing_commands(listed[index]).first()?));
            let remark = if index < programs.own().len() {
                lack().unwrap_or_default()
            } else {
                "built in".to_owned()
            };
            canvas.text(60, 8 * row + 1, &Font::Small.abbreviate(&remark, 47), Style::SMALL);
        });
        self.soft_keys(self.selected(programs).1, programs).draw(canvas);
    }
}
