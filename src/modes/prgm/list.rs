//! The Program List.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::edit;
use super::naming::NewProgram;
use super::running::Running;
use super::sharing::show_code;
use crate::basic::review::missing_commands;
use crate::basic::workspace::Programs;
use crate::basic::{Code, Program};
use crate::hardware::{Key, Pen, Press};
use crate::modes::Go;
use crate::parts::editing::TokenField;
use crate::parts::{List, NamePrompt, Picker, Screen, SetUpKey};
use crate::system::System;
use crate::ui::{Canvas, Font, ListCursor, Menu, SoftKey, Style};

#[derive(Clone, Copy)]
pub(super) enum Command {
    Run,
    Edit,
    New,
    Delete,
    DeleteAll,
    Rename,
    Code,
}

#[derive(Default)]
pub(super) struct ProgramList {
    /// The title of a program that is in the editor, and is selected afterwards if it is new.
    may_be_new: Option<String>,
    /// The titles of the programs that another calls.
    subprograms: BTreeSet<String>,
    /// A program to run as soon as the list shows.
    starting: Option<Arc<Program>>,
}

/// Puts the cursor on a program, and may start it.
pub(super) fn offer(program: &Arc<Program>, starts: bool) -> Go {
    let starting = starts.then(|| Arc::clone(program));
    Go::replace(Picker::new(ProgramList {
        may_be_new: Some(program.title()),
        starting,
        ..ProgramList::default()
    }))
}

/// Runs a program over the list. From an error or a break, ◀ and ▶ lead to the editor.
fn run(program: Arc<Program>, system: &mut System) -> Go {
    Picker::<ProgramList>::ask(Running::new(program, system), |picker, (program, at), system| {
        picker.list.edit(program, at, system)
    })
}

/// Returns the program in a row, and whether it is the user's own. The built-in programs come last.
fn program_at(index: usize, programs: &Programs) -> (&Arc<Program>, bool) {
    let listed = programs.all().take(index + 1).last();
    (listed.expect("a program is built in"), index < programs.own().len())
}

impl ProgramList {
    /// Editing a built-in program makes a copy of it.
    fn edit(&mut self, program: Arc<Program>, at: usize, system: &System) -> Go {
        let title = program.title().to_owned();
        self.may_be_new = Some(title).filter(|title| !system.workspace.programs.has_own(title));
        edit(program, at, system)
    }
}

impl List<System> for ProgramList {
    type Command = Command;
    const CLOSES: bool = false;

    fn count(&self, system: &System) -> usize {
        system.workspace.programs.all().count()
    }

    fn soft_keys(&self, index: usize, system: &System) -> Menu<Command> {
        let programs = &system.workspace.programs;
        let is_own = program_at(index, programs).1;
        vec![
            SoftKey::action("EXE", Command::Run),
            SoftKey::menu("EDIT", Command::Edit),
            SoftKey::menu("NEW", Command::New),
            SoftKey::menu("DEL", Command::Delete).filter(|_| is_own),
            SoftKey::menu("DEL·A", Command::DeleteAll).filter(|_| !programs.own().is_empty()),
            None,
            SoftKey::menu("REN", Command::Rename).filter(|_| is_own),
            SoftKey::menu("CODE", Command::Code),
        ]
    }

    fn command(&self, press: Press, _: usize, _: &System) -> Option<Command> {
        (press.key == Key::Exe).then_some(Command::Run)
    }

    fn obey(&mut self, command: Command, index: usize, system: &mut System) -> Go {
        let program = Arc::clone(program_at(index, &system.workspace.programs).0);
        let title = program.title().to_owned();
        match command {
            Command::Run => run(program, system),
            Command::Edit => self.edit(program, 0, system),
            Command::New => {
                let create = |program: Program, system: &mut System| {
                    system.workspace.programs.store_as("", program)
                };
                let prompt = NamePrompt::new(&["Program Name"], NewProgram::default(), create);
                Picker::<Self>::ask(prompt, |picker, program, system| {
                    picker.list.may_be_new = Some(program.title().to_owned());
                    edit(program, 0, system)
                })
            }
            Command::Rename => {
                let field = TokenField::new(&program.name);
                let rename = move |name: Code, system: &mut System| {
                    let renamed = program.edited(name, program.code().to_vec());
                    system.workspace.programs.store_as(&title, renamed)
                };
                Go::open(NamePrompt::new(&["Rename"], field, rename))
            }
            Command::Code => show_code(&program, &system.workspace),
            Command::Delete => Go::confirm(format!("Delete {title}?"), move |system| {
                system.workspace.programs.remove(&title);
            }),
            Command::DeleteAll => Go::confirm("Delete all programs?", |system| {
                system.workspace.programs.remove_all();
            }),
        }
    }

    fn show(&mut self, cursor: &mut ListCursor, system: &mut System) -> Go {
        let (programs, title) = (&system.workspace.programs, self.may_be_new.take());
        let new =
            title.and_then(|title| programs.own().iter().position(|own| own.title() == title));
        let calls = programs.own().iter().flat_map(|caller| {
            caller.calls().iter().filter(|&called| called != caller.title_ref())
        });
        self.subprograms = calls.cloned().collect();
        cursor.select(new.unwrap_or(cursor.selected()));
        self.starting.take().map_or(Go::Stay, |program| run(program, system))
    }

    fn draw_entry(&self, canvas: &mut Canvas, index: usize, row: i32, system: &System) {
        let (program, is_own) = program_at(index, &system.workspace.programs);
        canvas.locate(1, row, &Font::Large.fit(&program.title(), 66));
        canvas.locate(18, row, if program.password.is_empty() { "" } else { "*" });
        canvas.locate(19, row, if program.is_base_n { "B" } else { "" });
        let remark = match missing_commands(program).keys().next() {
            _ if !is_own => "built in".to_owned(),
            Some(command) => format!("lacks {command}"),
            None if self.subprograms.contains(program.title_ref()) => "subprogram".to_owned(),
            None => String::new(),
        };
        canvas.text(60, 8 * row + 1, &Font::Small.abbreviate(&remark, 47), Style::SMALL);
    }

    fn draw_frame(&self, canvas: &mut Canvas, _: ListCursor, system: &System) {
        canvas.locate(0, 0, "Program List");
        if system.saver.has_unsaved_programs(&system.workspace) {
            canvas.text(126, 1, "NOT SAVED", Style::SMALL.pen(Pen::Orange).right());
        }
    }

    fn set_up_key(&self) -> SetUpKey {
        SetUpKey::Opens
    }
}
