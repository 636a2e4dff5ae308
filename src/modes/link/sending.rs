//! Choosing what to send, and writing it as a file.

use itertools::Itertools;

use super::failure;
use crate::basic::files::{Archive, Format, Item};

use crate::memory::file_stem;
use crate::modes::Go;
use crate::parts::{Confirm, Notice, Picker};
use crate::support::text::printable;
use crate::system::System;
use crate::ui::SoftKey;

const EVERYTHING: &str = "All these";

pub(super) fn open(system: &System) -> Go {
    let (programs, own) = (system.workspace.programs.all(), Item::all_in(&system.workspace));
    let everything = (!own.is_empty()).then_some(None);
    let numbers = own.into_iter().filter(|item| !matches!(item, Item::Program(_)));
    let items = programs.cloned().map(Item::Program).chain(numbers);
    // `None` stands for all of the user's own.
    let choices = Vec::from_iter(items.map(Some).chain(everything));
    let labels = Vec::from_iter(choices.iter().map(|choice| label(choice.as_ref())));
    let soft_keys =
        vec![SoftKey::action("CAT", Format::Cat), SoftKey::action("TEXT", Format::Text)];
    Go::open(Picker::<_, _>::new("Transmit", labels, soft_keys, move |index, format, system| {
        send(choices[index].as_ref(), format, system)
    }))
}

fn label(choice: Option<&Item>) -> String {
    match choice {
        Some(variable @ Item::Variable(..)) => format!("Variable {variable}"),
        _ => choice.map_or(EVERYTHING.to_owned(), Item::to_string),
    }
}

fn send(choice: Option<&Item>, format: Format, system: &System) -> Go {
    let archive = Archive::of(match choice {
        Some(Item::Program(main)) => system
            .workspace
            .programs
            .with_subprograms(main)
            .into_iter()
            .map(Item::Program)
            .collect(),
        Some(item) => vec![item.clone()],
        None => Item::all_in(&system.workspace),
    });
    let name = format!("{}.{}", file_stem(&label(choice)), format.extension());
    // Some file systems ignore letter case.
    let names = system.services.memory.link_folder().names().unwrap_or_default();
    let Some(name) = names.into_iter().find(|there| there.eq_ignore_ascii_case(&name)) else {
        return write(&name, &archive, format, system);
    };
    let question = Confirm::from(format!("{name} is in the folder. Overwrite it?"));
    Go::ask(question, move |(), system| write(&name, &archive, format, system))
}

fn write(name: &str, archive: &Archive, format: Format, system: &System) -> Go {
    let mut folder = system.services.memory.link_folder();
    match folder.lock().and_then(|_lock| folder.write(name, &archive.write(format))) {
        Ok(()) => {
            let items = archive.items.iter().join(", ");
            Go::open(Notice::new(
                "Sent",
                &format!("{}\n{items}", printable(&folder.describe(name))),
            ))
        }
        Err(error) => failure(&format!("Cannot write {}: {error}.", folder.describe(name))),
    }
}
