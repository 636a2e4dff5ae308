//! The Program List.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::edit;

use super::naming::NewProgram;
use super::running::Running;

use crate::basic::review::missing_commands;
use crate::basic::workspace::Programs;
use crate::basic::{Code, Program};
use crate::hardware::{Key, Pen, Press};
use crate::modes::Go;
use crate::parts::editing::TokenField;
use crate::parts::{NamePrompt, Screen};
use crate::system::System;
use crate::ui::{Canvas, Font, ListCursor, Menu, SoftKey, SoftMenu, Style};

#[derive(Clone, Copy)]
enum Command {
    Run,
    Edit,
    New,
    Delete,
    DeleteAll,
    Rename,
}

#[derive(Default)]
pub(super) struct ProgramList {
    cursor: ListCursor,
    menu: SoftMenu,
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
    Go::replace(ProgramList {
        may_be_new: Some(program.title()),
        starting,
        ..ProgramList::default()
    })
}

/// Runs a program over the list. From an error or a break, ◀ and ▶ lead to the editor.
fn run(program: Arc<Program>, system: &mut System) -> Go {
    ProgramList::ask(Running::new(program, system), |list, (program, at), system| {
        list.edit(program, at, system)
    })
}

fn soft_keys(is_own: bool, programs: &Programs) -> Menu<Command> {
    let mut keys = vec![
        SoftKey::action("EXE", Command::Run),
        SoftKey::menu("EDIT", Command::Edit),
        SoftKey::menu("NEW", Command::New),
        SoftKey::menu("DEL", Command::Delete).filter(|_| is_own),
        SoftKey::menu("DEL·A", Command::DeleteAll).filter(|_| !programs.own().is_empty()),
    ];
    if is_own {
        keys.extend([None, SoftKey::menu("REN", Command::Rename)]);
    }
    keys
}

impl ProgramList {
    /// The built-in programs keep the list from being empty.
    fn selected<'a>(&self, programs: &'a Programs) -> (&'a Arc<Program>, bool) {
        let listed = programs.all().take(self.cursor.selected() + 1).last();
        (listed.expect("a program is built in"), self.cursor.selected() < programs.own().len())
    }

    /// Only the user's own programs have a second page of soft keys.
    fn select(&mut self, index: usize, programs: &Programs) {
        self.cursor.select(index.min(programs.all().count() - 1));
        if self.cursor.selected() >= programs.own().len() {
            self.menu = SoftMenu::default();
        }
    }

    /// Editing a built-in program makes a copy of it.
    fn edit(&mut self, program: Arc<Program>, at: usize, system: &System) -> Go {
        let title = program.title().to_owned();
        self.may_be_new = Some(title).filter(|title| !system.workspace.programs.has_own(title));
        edit(program, at, system)
    }

    fn obey(&mut self, command: Command, program: Arc<Program>, system: &mut System) -> Go {
        let title = program.title().to_owned();
        match command {
            Command::Run => run(program, system),
            Command::Edit => self.edit(program, 0, system),
            Command::New => {
                let create = |program: Program, system: &mut System| {
                    system.workspace.programs.store_as("", program)
                };
                let prompt = NamePrompt::new(&["Program Name"], NewProgram::default(), create);
                Self::ask(prompt, |list, program, system| {
                    list.may_be_new = Some(program.title().to_owned());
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
            Command::Delete => Go::confirm(format!("Delete {title}?"), move |system| {
                system.workspace.programs.remove(&title);
            }),
            Command::DeleteAll => Go::confirm("Delete all programs?", |system| {
                system.workspace.programs.remove_all();
            }),
        }
    }
}

impl Screen<System> for ProgramList {
    fn show(&mut self, system: &mut System) -> Go {
        let (programs, title) = (&system.workspace.programs, self.may_be_new.take());
        let new =
            title.and_then(|title| programs.own().iter().position(|own| own.title() == title));
        let calls = programs.own().iter().flat_map(|caller| {
            caller.calls().iter().filter(|&called| called != caller.title_ref())
        });
        self.subprograms = calls.cloned().collect();
        self.select(new.unwrap_or(self.cursor.selected()), programs);
        self.starting.take().map_or(Go::Stay, |program| run(program, system))
    }

    fn press(&mut self, press: Press, system: &mut System) -> Go {
        let programs = &system.workspace.programs;
        self.cursor.press(press.key, programs.all().count());
        self.select(self.cursor.selected(), programs);
        let (program, is_own) = self.selected(programs);
        let command = match press.key {
            Key::Exe => Some(Command::Run),
            Key::Del if is_own => Some(Command::Delete),
            key => self.menu.press(key, &soft_keys(is_own, programs)),
        };
        let program = Arc::clone(program);
        command.map_or(Go::Stay, |command| self.obey(command, program, system))
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let programs = &system.workspace.programs;
        let listed = Vec::from_iter(programs.all());
        canvas.locate(0, 0, "Program List");
        if system.saver.has_unsaved_programs(&system.workspace) {
            canvas.text(126, 1, "NOT SAVED", Style::SMALL.pen(Pen::Orange).right());
        }
        self.cursor.draw(canvas, listed.len(), Some(Key::Exe), |canvas, index, row| {
            canvas.locate(1, row, &Font::Large.fit(&listed[index].title(), 66));
            canvas.locate(18, row, if listed[index].password.is_empty() { "" } else { "*" });
            canvas.locate(19, row, if listed[index].is_base_n { "B" } else { "" });
            let lack = || Some(format!("lacks {}", missing_commands(listed[index]).keys().next()?));
            let remark = if index < programs.own().len() {
                let is_called = self.subprograms.contains(listed[index].title_ref());
                lack().or(is_called.then(|| "subprogram".to_owned())).unwrap_or_default()
            } else {
                "built in".to_owned()
            };
            canvas.text(60, 8 * row + 1, &Font::Small.abbreviate(&remark, 47), Style::SMALL);
        });
        self.menu.draw(canvas, &soft_keys(self.selected(programs).1, programs));
    }

    fn follows_memory(&self) -> bool {
        true
    }
}
