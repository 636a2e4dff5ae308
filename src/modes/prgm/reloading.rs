//! Starts a file's program again, after the file has been saved.

use std::sync::Arc;

use itertools::Itertools;

use super::opening::{Wanted, choose_program, start};
use crate::basic::files::{Archive, Item};
use crate::basic::review;
use crate::modes::{Go, opening};
use crate::parts::Confirm;
use crate::support::text::shortened;
use crate::system::System;

/// Puts the `new` contents of the files in the place of the `old`. An item that has been edited on the
/// calculator stays if the files have not changed it, and is asked about if they have.
pub(crate) fn reload(
    old: &Archive,
    new: &Archive,
    wanted: Wanted,
    system: &mut System,
) -> Result<Go, String> {
    let (saver, mut workspace) = (&system.saver, system.workspace.clone());
    let is_edited = |item: &Item| {
        item.would_overwrite(&system.workspace)
            && match item {
                Item::Program(program) => system
                    .workspace
                    .programs
                    .titled(program.title_ref())
                    .is_some_and(|own| saver.is_unsaved(own)),
                // Running the program changes these all the time.
                Item::Variable(..) => false,
                _ => saver.has_typed_data(),
            }
    };
    let is_kept = |item: &Item| is_edited(item) && old.items.contains(item);
    let taken = Archive::of(new.items.iter().filter(|item| !is_kept(item)).cloned());
    let in_the_way = taken.items.iter().filter(|item| is_edited(item)).join(", ");

    for dropped in
        old.programs().filter(|old| new.programs().all(|new| new.title_ref() != old.title_ref()))
    {
        saver.forget_file_program(dropped, &mut workspace);
    }
    let filled = opening::with_archive(&taken, &workspace)?;
    let mut opened = choose_program(new, wanted, &filled)?;
    opened.notes.splice(..0, review::notes(new));
    let take_in = move |system: &mut System| {
        system.workspace = filled;
        system
            .saver
            .take_as_saved(&Vec::from_iter(taken.programs().map(Arc::clone)), &system.workspace);
        start(&opened, system)
    };
    if in_the_way.is_empty() {
        return Ok(take_in(system));
    }
    let text = format!(
        "You have edited {} here, and in the file. Which stays?",
        shortened(&in_the_way, 20)
    );
    Ok(Go::ask(Confirm { text, yes: "FILE", no: "MINE" }, |(), system| {
        system.begin_named_step("Load the file".to_owned());
        take_in(system)
    }))
}
