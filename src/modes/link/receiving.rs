//! Choosing a file or a folder, and taking what it holds into memory.

use std::collections::BTreeMap;

use super::failure;
use crate::basic::files::{self, Archive, MOST_FILES, Several};
use crate::basic::review;
use crate::cartridges::snake::{self, Snake};
use crate::modes::Go;
use crate::parts::{Confirm, Notice, Picker};
use crate::support::text::{printable, shortened};
use crate::system::System;
use crate::ui::SoftKey;

enum Entry {
    File(String),
    /// Without a prefix, the link folder's own files.
    Folder {
        prefix: String,
        names: Vec<String>,
    },
}

impl Entry {
    fn label(&self) -> String {
        match self {
            Self::Folder { prefix, .. } if prefix.is_empty() => "All these files".to_owned(),
            Self::File(name) | Self::Folder { prefix: name, .. } => name.clone(),
        }
    }
}

/// The files, the folders, and then all the files at once.
fn entries(mut names: Vec<String>) -> Vec<Entry> {
    names.sort_by_key(|name| (name.to_lowercase(), name.clone()));
    let (mut own, mut folders) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for name in names {
        match name.split_once('/') {
            Some((folder, file)) => {
                folders.entry(format!("{folder}/")).or_default().push(file.to_owned())
            }
            None => own.push(name),
        }
    }
    let all = (files::among_others(own.clone()).len() > 1).then(|| (String::new(), own.clone()));
    let folder = |(prefix, names)| Entry::Folder { prefix, names: files::among_others(names) };
    own.into_iter().map(Entry::File).chain(folders.into_iter().chain(all).map(folder)).collect()
}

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
        Ok(names) => {
            let entries = entries(names);
            let labels = Vec::from_iter(entries.iter().map(Entry::label));
            let soft_keys = vec![SoftKey::action("RECV", ())];
            Go::open(Picker::<_, _>::new("Receive", labels, soft_keys, move |index, (), system| {
                match &entries[index] {
                    Entry::File(name) => receive(name, system),
                    Entry::Folder { prefix, names } => receive_together(prefix, names, system),
                }
            }))
        }
        Err(error) => failure(&format!("Cannot list the folder: {error}.")),
    }
}

fn read(name: &str, system: &System) -> Result<Vec<u8>, String> {
    let bytes =
        system.services.memory.link_folder().read(name).map_err(|error| error.to_string())?;
    bytes.ok_or("it is gone".to_owned())
}

fn receive_together(prefix: &str, names: &[String], system: &mut System) -> Go {
    if names.len() > MOST_FILES {
        return failure(&format!("These are more than {MOST_FILES} files."));
    }
    let mut several = Several::default();
    let added = names
        .iter()
        .try_for_each(|name| several.add_or_note(name, read(&format!("{prefix}{name}"), system)));
    match added.and_then(|()| several.finish()) {
        Ok(archive) => receive_archive(archive, system),
        Err(cause) => failure(&format!("Nothing was received: {cause}.")),
    }
}

fn receive(name: &str, system: &mut System) -> Go {
    let received = read(name, system).and_then(|bytes| match snake::files::Format::of(name) {
        Some(_) => {
            let snake = Snake::from_file(name, &bytes).map_err(|error| error.to_string())?;
            Ok(snake::receive(snake, system))
        }
        None => Ok(receive_archive(files::read(name, &bytes)?, system)),
    });
    received.unwrap_or_else(|cause| failure(&format!("{name}: {cause}.")))
}

pub(in crate::modes) fn receive_archive(archive: Archive, system: &mut System) -> Go {
    ask_before_overwriting(archive, system, store)
}

pub(in crate::modes) fn ask_before_overwriting(
    archive: Archive,
    system: &mut System,
    store: impl FnOnce(&Archive, &mut System) -> Go + 'static,
) -> Go {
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
    Go::open(Notice::new("Received", &super::with_notes(&notes, archive)))
}
