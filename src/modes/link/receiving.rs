//! Choosing a file or a folder, and taking what it holds into memory.

use std::collections::BTreeMap;

use super::failure;
use crate::basic::files::{self, Archive};
use crate::basic::review;
use crate::cartridges::snake;
use crate::modes::Go;
use crate::modes::opening::{self, Contents, GivenFile, Refusal};
use crate::parts::{LabelPicker, Notice};
use crate::support::text::printable;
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
    let all = (files::worth_reading(own.clone()).len() > 1).then(|| (String::new(), own.clone()));
    let folder = |(prefix, names)| Entry::Folder { prefix, names };
    own.into_iter().map(Entry::File).chain(folders.into_iter().chain(all).map(folder)).collect()
}

pub(super) fn open(system: &mut System) -> Go {
    if system.socket.port.is_some() {
        return super::transferring::receive(system);
    }
    let folder = system.services.memory.link_folder();
    match folder.names() {
        _ if folder.ask_for_files() => Go::Stay,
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
            Go::open(LabelPicker::<_, _>::of_labels(
                "Receive",
                labels,
                soft_keys,
                move |index, (), system| {
                    let contents = match &entries[index] {
                        Entry::File(name) => {
                            let file = GivenFile {
                                name: name.clone(),
                                bytes: read(name, system),
                                is_from_a_folder: false,
                            };
                            Contents::read([file].into_iter())
                        }
                        Entry::Folder { prefix, names } => {
                            Contents::of_folder(names.clone(), |name| {
                                read(&format!("{prefix}{name}"), system)
                            })
                        }
                    };
                    receive(contents, &entries[index].label(), system)
                },
            ))
        }
        Err(error) => failure(&format!("Cannot list the folder: {error}.")),
    }
}

fn read(name: &str, system: &System) -> Result<Vec<u8>, String> {
    let bytes =
        system.services.memory.link_folder().read(name).map_err(|error| error.to_string())?;
    bytes.ok_or("it is gone".to_owned())
}

fn receive(contents: Result<Contents, Refusal>, source: &str, system: &mut System) -> Go {
    let received = contents.map_err(|refusal| refusal.cause).and_then(|mut contents| {
        match (contents.archive, contents.snakes.pop()) {
            (Some(archive), _) => receive_archive(archive, system),
            (_, Some(snake)) => Ok(snake::receive(snake, system)),
            _ => Err(
                "it is a recording, which Snake Battle lists if it lies beside your snake files"
                    .to_owned(),
            ),
        }
    });
    received.unwrap_or_else(|cause| failure(&format!("{source}: {cause}. Nothing was received.")))
}

pub(in crate::modes) fn receive_archive(
    archive: Archive,
    system: &mut System,
) -> Result<Go, String> {
    opening::store(archive, system, |archive, system| {
        let notes = review::notes_on_receiving(archive, &system.workspace);
        Go::open(Notice::new("Received", &super::with_notes(&notes, archive)))
    })
}
