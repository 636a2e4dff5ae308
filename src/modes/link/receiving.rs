//! Choosing a file, and taking what it holds into memory.

use itertools::Itertools;

use super::failure;
use crate::basic::files::{self, Archive};
use crate::basic::review;
use crate::cartridges::snake::{self, Snake};
use crate::modes::Go;
use crate::parts::{Confirm, Notice, Picker};
use crate::support::text::{printable, shortened};
use crate::system::System;
use crate::ui::SoftKey;

pub(super) fn open(system: &mut System) -> Go {
    let folder = system.services.memory.link_folder();
    match folder.names() {
        Ok(names) if names.is_empty() => {
            let advice = format!(
                "Put a CAT, CAS, G1M, text or snake file into the folder {}",
                folder.describe("")
            );
            Go::open(Notice::new("No files", &printable(&advice)))
        }
        Ok(mut names) => {
            names.sort_by_key(|name| (name.to_lowercase(), name.clone()));
            let soft_keys = vec![SoftKey::action("RECV", ())];
            Go::open(Picker::<_, _>::new(
                "Receive",
                names.clone(),
                soft_keys,
                move |index, (), system| receive(&names[index], system),
            ))
        }
        Err(error) => failure(&format!("Cannot list the folder: {error}.")),
    }
}

fn receive(name: &str, system: &mut System) -> Go {
    let bytes = system.services.memory.link_folder().read(name).map_err(|error| error.to_string());
    let bytes = bytes.and_then(|bytes| bytes.ok_or("it is gone".to_owned()));
    let received = bytes.and_then(|bytes| match snake::files::Format::of(name) {
        Some(_) => {
            let snake = Snake::from_file(name, &bytes).map_err(|error| error.to_string())?;
            Ok(snake::receive(snake, system))
        }
        None => Ok(receive_archive(files::read(name, &bytes)?, system)),
    });
    received.unwrap_or_else(|cause| failure(&format!("{name}: {cause}.")))
}

fn receive_archive(archive: Archive, system: &mut System) -> Go {
    system.refresh_workspace();
    let in_the_way = archive.items.iter().filter(|item| item.would_overwrite(&system.workspace));
    let names = Vec::from_iter(in_the_way.map(|item| shortened(&item.to_string(), 12)));
    let question = match &names[..] {
        [] => return store(&archive, system),
        [only] => format!("{only} is in memory. Overwrite it?"),
        [first, others @ ..] => {
            format!("{first} and {} more are in memory. Overwrite them?", others.len())
        }
    };
    // Half of a game would not run, so after a no nothing is taken.
    Go::ask(Confirm::from(question), move |(), system| store(&archive, system))
}

fn store(archive: &Archive, system: &mut System) -> Go {
    if let Err(cause) = archive.store(&mut system.workspace) {
        return failure(&format!("Nothing was received: {cause}."));
    }
    system.save_workspace();
    let notes = review::notes_on_receiving(archive, &system.workspace);
    let notes = String::from_iter(notes.iter().map(|note| format!("Note: {note}.\n")));
    Go::open(Notice::new("Received", &(notes + &archive.items.iter().join(", "))))
}
