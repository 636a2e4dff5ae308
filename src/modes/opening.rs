//! The one way in for files, whether they come from the command line, a drop, the chooser or LINK.
//! All of them are read and checked before anything changes.

use super::Go;
use crate::basic::Workspace;
use crate::basic::files::{self, Archive, Collector, MOST_FILES};
use crate::cartridges::snake::Snake;
use crate::cartridges::snake::files::{Format, Recording};
use crate::parts::Confirm;
use crate::support::text::shortened;
use crate::system::System;

pub(crate) struct GivenFile {
    pub name: String,
    /// The error is why it could not be read.
    pub bytes: Result<Vec<u8>, String>,
    /// Whether the file came with a folder. If such a file cannot be read, that is only noted.
    pub is_from_a_folder: bool,
}

/// What some files hold.
#[derive(Default)]
pub(crate) struct Contents {
    pub snakes: Vec<Snake>,
    pub recording: Option<Recording>,
    pub archive: Option<Archive>,
}

pub(crate) struct Refusal {
    /// The index of the file, unless the fault is with all of them.
    pub file: Option<usize>,
    pub cause: String,
}

impl Contents {
    /// Each file is asked for only once those before it have been taken.
    pub fn read(given: impl ExactSizeIterator<Item = GivenFile>) -> Result<Self, Refusal> {
        let count = given.len();
        let of_all = |cause| Refusal { file: (count == 1).then_some(0), cause };
        if count > MOST_FILES {
            return Err(of_all(format!("they are {count} files, and the limit is {MOST_FILES}")));
        }
        let (mut contents, mut programs) = (Self::default(), None::<Collector>);
        for (index, GivenFile { name, bytes, is_from_a_folder }) in given.enumerate() {
            let added = match Format::of(&name) {
                Some(format) => {
                    bytes.and_then(|bytes| contents.add_for_snake_battle(format, &name, &bytes))
                }
                None if name.to_ascii_lowercase().ends_with(".csv") => {
                    Err("it is no program, but a table; copy its cells, and paste them into LIST"
                        .to_owned())
                }
                None if is_from_a_folder => {
                    programs.get_or_insert_default().add_or_note(&name, bytes)
                }
                None => bytes.and_then(|bytes| programs.get_or_insert_default().add(&name, &bytes)),
            };
            added.map_err(|cause| Refusal { file: Some(index), cause })?;
        }
        // With no file at all, this says that there is none to read.
        let programs = programs.or_else(|| (count == 0).then(Collector::default));
        contents.archive = programs.map(Collector::finish).transpose().map_err(of_all)?;
        Ok(contents)
    }

    /// Reads those of a folder's files that may hold programs.
    pub fn of_folder(
        names: Vec<String>,
        read: impl Fn(&str) -> Result<Vec<u8>, String>,
    ) -> Result<Self, Refusal> {
        let file = |name: String| GivenFile { bytes: read(&name), name, is_from_a_folder: true };
        Self::read(files::worth_reading(names).into_iter().map(file))
    }

    fn add_for_snake_battle(
        &mut self,
        format: Format,
        name: &str,
        bytes: &[u8],
    ) -> Result<(), String> {
        match format {
            Format::Recording => {
                self.recording = Some(Recording::read(bytes).map_err(|cause| cause.to_string())?)
            }
            _ => {
                self.snakes.push(Snake::from_file(name, bytes).map_err(|cause| cause.to_string())?)
            }
        }
        Ok(())
    }
}

/// Reads the programs of a code, which may stand in a link or a message.
pub(crate) fn read_code(text: &str) -> Result<Archive, String> {
    files::read("", text.as_bytes())
}

/// The workspace as it would be with all of `archive` in it. The error says what has no room.
pub(crate) fn with_archive(archive: &Archive, workspace: &Workspace) -> Result<Workspace, String> {
    let mut filled = workspace.clone();
    archive.items.iter().try_for_each(|item| item.store(&mut filled)).map(|()| filled)
}

/// Stores all of `archive`, after a question if it would replace something, and goes on with `then`.
/// If there is no room for it, nothing changes.
pub(super) fn store(
    archive: Archive,
    system: &mut System,
    then: impl FnOnce(&Archive, &mut System) -> Go + 'static,
) -> Result<Go, String> {
    system.refresh_workspace();
    let filled = with_archive(&archive, &system.workspace)?;
    let in_the_way = archive.items.iter().filter(|item| item.would_overwrite(&system.workspace));
    let names = Vec::from_iter(in_the_way.map(|item| shortened(&item.to_string(), 12)));
    let take_in = move |system: &mut System| {
        system.begin_named_step(format!("Load {}", archive.items[0]));
        system.workspace = filled;
        system.save_workspace();
        then(&archive, system)
    };
    let question = match &names[..] {
        [] => return Ok(take_in(system)),
        [only] => format!("{only} is in memory. Overwrite it?"),
        [first, others @ ..] => {
            format!("{first} and {} more are in memory. Overwrite them?", others.len())
        }
    };
    // Half of a game would not run, so after a no nothing is taken.
    Ok(Go::ask(Confirm::from(question), move |(), system| take_in(system)))
}
