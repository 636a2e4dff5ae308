//! Finds the program of a file that is to start, and starts it.

use std::sync::Arc;

use super::list;
use crate::basic::files::Archive;
use crate::basic::{Needs, Program, Workspace, review};
use crate::hardware::Panel;
use crate::modes::{Go, link, opening};
use crate::support::text::printable;
use crate::system::System;

/// Each note on a file shows for seconds, so a host gets only the first.
const MOST_ADVICE: usize = 3;

#[derive(Clone, Copy)]
pub(crate) enum Wanted<'a> {
    Named(&'a str),
    /// The first program of the file, unless that is a subprogram.
    First,
    /// For a folder, whose files have no order.
    NotCalledByOthers,
}

impl<'a> Wanted<'a> {
    pub fn of(name: Option<&'a str>, is_a_folder: bool) -> Self {
        name.map_or(if is_a_folder { Self::NotCalledByOthers } else { Self::First }, Self::Named)
    }
}

pub(crate) struct Opened {
    pub program: Arc<Program>,
    /// Whether it is unclear which program is meant. That one is then only selected in the list.
    pub is_a_guess: bool,
    /// What the user should know before it starts.
    pub notes: Vec<String>,
    pub has_colors: bool,
}

/// `workspace` has the file in it.
pub(crate) fn choose_program(
    archive: &Archive,
    wanted: Wanted,
    workspace: &Workspace,
) -> Result<Opened, String> {
    let first = archive.programs().next().ok_or("it holds data, but no program")?;
    let mains = review::entry_points(archive);
    // Programs that call each other are equals.
    let is_subprogram = || {
        let needs = Needs::of(first, workspace);
        archive.programs().any(|other| {
            other.calls().contains(first.title_ref()) && !needs.includes(other.title_ref())
        })
    };
    let is_ready = |main: &&&Arc<Program>| Needs::of(main, workspace).unmet(workspace).is_empty();
    let main = mains.iter().find(is_ready).or(mains.first()).copied().unwrap_or(first);
    let (title, is_a_guess) = match wanted {
        Wanted::Named(name) => (name, false),
        Wanted::First if is_subprogram() => (main.title_ref(), true),
        Wanted::First => (first.title_ref(), false),
        Wanted::NotCalledByOthers => (main.title_ref(), mains.len() != 1),
    };
    let program = workspace.programs.find_or_list(title)?;
    let needs = Needs::of(&program, workspace);
    let mut notes = Vec::new();
    if is_a_guess {
        notes.extend(mains.iter().flat_map(|main| Needs::of(main, workspace).unmet(workspace)));
        notes.push("there are several programs; pick one in the list".to_owned());
    } else {
        notes.extend(needs.unmet(workspace));
        if needs.lacks_pixel_window(workspace) {
            let window = "ViewWindow 1,127,0,63,1,0 and AxesOff";
            notes.push(format!(
                "it draws without setting its window, so it gets {window} while it runs"
            ));
        }
    }
    Ok(Opened { has_colors: needs.has_colors(), program, is_a_guess, notes })
}

/// Starts the program, or selects it in the list if it is only a guess.
pub(crate) fn start(opened: &Opened, system: &mut System) -> Go {
    advise(opened, system);
    list::offer(&opened.program, !opened.is_a_guess)
}

pub(super) fn advise(opened: &Opened, system: &mut System) {
    system.advice.extend(opened.notes.iter().take(MOST_ADVICE).map(|note| printable(note)));
}

/// Adds the notes that the command line prints by itself, and words all of them for a host to show.
pub(super) fn add_notes(opened: &mut Opened, archive: &Archive, system: &System) {
    opened.notes.extend(review::notes(archive).into_iter().chain(review::note_on_skipped(archive)));
    if opened.has_colors && system.drive.panel == Panel::Mono {
        opened.notes.push("it draws in colours, which CONT can switch on".to_owned());
    }
    for note in &mut opened.notes {
        *note = format!("Note: {note}.");
    }
}

/// Receives a file as LINK does, and then starts its program.
pub(crate) fn take_in(
    archive: Archive,
    wanted: Wanted<'static>,
    system: &mut System,
) -> Result<Go, String> {
    if archive.programs().next().is_none() {
        return link::receive_archive(archive, system);
    }
    let mut opened =
        choose_program(&archive, wanted, &opening::with_archive(&archive, &system.workspace)?)?;
    opening::store(archive, system, move |archive, system| {
        add_notes(&mut opened, archive, system);
        start(&opened, system)
    })
}
