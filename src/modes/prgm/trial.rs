//! A friend's program, from a link or a code. It runs on a copy of memory, until the user keeps it.

use std::sync::Arc;

use itertools::Itertools;

use super::opening::{add_notes, advise};
use super::running::Running;
use super::{Opened, Wanted, choose_program, list};
use crate::basic::Workspace;
use crate::basic::files::Archive;
use crate::hardware::{Key, Pen, Press};
use crate::modes::{Go, opening};
use crate::parts::{Notice, Question, Screen};
use crate::system::System;
use crate::ui::{Canvas, Font, Rect, SoftKey, SoftKeys, Style};

/// More names would not fit on the screen.
const MOST_NAMES: usize = 4;

#[derive(Clone, Copy)]
enum Command {
    Play,
    Keep,
    Leave,
}

/// Asks whether to play. The program runs over this screen, which then asks whether to keep it.
pub(crate) struct Offer {
    archive: Archive,
    opened: Opened,
    has_played: bool,
}

impl Offer {
    /// The error says why the archive's first program cannot run beside what `workspace` has.
    pub fn new(archive: Archive, workspace: &Workspace) -> Result<Self, String> {
        let first = archive.programs().next().map(|program| program.title()).unwrap_or_default();
        let filled = opening::with_archive(&archive, workspace)?;
        let opened = choose_program(&archive, Wanted::Named(&first), &filled)?;
        Ok(Self { archive, opened, has_played: false })
    }

    /// Opens the offer over the Program List.
    pub fn open(mut self, system: &System) -> Go {
        add_notes(&mut self.opened, &self.archive, system);
        let program = Arc::clone(&self.opened.program);
        Go::ask(self, move |archive, system| {
            opening::store(archive, system, move |_, _| list::offer(&program, false))
                .unwrap_or_else(no_room)
        })
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        SoftKeys([
            SoftKey::action("PLAY", Command::Play),
            None,
            SoftKey::action("KEEP", Command::Keep),
            None,
            None,
            SoftKey::action("NO", Command::Leave),
        ])
    }

    fn play(&mut self, system: &mut System) -> Go {
        system.end_step();
        system.refresh_workspace();
        let copy = match opening::with_archive(&self.archive, &system.workspace) {
            Ok(copy) => copy,
            Err(cause) => return no_room(cause),
        };
        system.saver.begin_trial(&mut system.workspace, copy);
        if !std::mem::replace(&mut self.has_played, true) {
            advise(&self.opened, system);
        }
        Go::open(Running::new(Arc::clone(&self.opened.program), system))
    }

    fn contents(&self) -> String {
        let others = self.archive.items.get(1..).unwrap_or_default();
        let names = others.iter().take(MOST_NAMES).join(", ");
        match others.len().saturating_sub(MOST_NAMES) {
            _ if others.is_empty() => "SOMEONE HAS SENT YOU THIS PROGRAM.".to_owned(),
            0 => format!("THIS PROGRAM COMES WITH\n{names}"),
            more => format!("THIS PROGRAM COMES WITH\n{names} AND {more} MORE"),
        }
    }
}

fn no_room(cause: String) -> Go {
    Go::open(Notice::new("Memory is full", &format!("Nothing has changed, as {cause}.")))
}

impl Question for Offer {
    /// What is to be kept.
    type Answer = Archive;
}

impl Screen<System> for Offer {
    /// AC does nothing here, since it is pressed often to get out of a game.
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        match (self.soft_keys().command(press.key), press.key) {
            (Some(Command::Play), _) | (_, Key::Exe) => self.play(system),
            (Some(Command::Keep), _) => Self::answer(std::mem::take(&mut self.archive)),
            (Some(Command::Leave), _) | (_, Key::Exit) => Go::Close,
            _ => Go::Stay,
        }
    }

    fn show(&mut self, system: &mut System) -> Go {
        system.saver.end_trial(&mut system.workspace);
        Go::Stay
    }

    fn close(&mut self, system: &mut System) {
        system.saver.end_trial(&mut system.workspace);
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let (verb, promise) = match self.has_played {
            false => ("Play", "NOTHING OF YOURS CHANGES, UNLESS YOU KEEP IT."),
            true if self
                .archive
                .items
                .iter()
                .any(|item| item.would_overwrite(&system.workspace)) =>
            {
                ("Keep", "YOU HAVE ONE OF THIS NAME. KEEP ASKS BEFORE IT REPLACES YOURS.")
            }
            true => ("Keep", "YOUR MEMORY IS AS IT WAS. KEEP ADDS THIS TO IT."),
        };
        let title = Font::Large.abbreviate(&self.opened.program.title(), 90);
        canvas.locate(0, 0, &format!("{verb} {title}?"));
        canvas.fill(Rect::new(0, 8, 128, 1), Pen::Green);
        let contents = Font::Small.wrap(&self.contents(), 126).iter().take(3).join("\n");
        canvas.paragraph(Rect::new(1, 12, 126, 22), &contents, Style::SMALL);
        canvas.paragraph(Rect::new(1, 38, 126, 15), promise, Style::SMALL.pen(Pen::Green));
        self.soft_keys().draw(canvas);
    }
}
