//! Choosing what to send, and writing it as a file.

use super::failure;
use crate::basic::cable::Parcels;
use crate::basic::files::{Archive, Format, Item};

use crate::basic::review;
use crate::cartridges::snake::Snake;
use crate::cartridges::snake::library::Library;
use crate::memory::file_stem;
use crate::modes::Go;
use crate::parts::{Confirm, LabelPicker, Notice};
use crate::support::text::printable;
use crate::system::System;
use crate::ui::SoftKey;

const EVERYTHING: &str = "All these";

pub(super) fn open(system: &mut System) -> Go {
    let (programs, own) = (system.workspace.programs.all(), Item::all_in(&system.workspace));
    let everything = (!own.is_empty()).then_some(None);
    let has_cable = system.socket.port.is_some();
    let can_go =
        |item: &Item| !has_cable || Parcels::of(std::slice::from_ref(item), usize::MAX).is_ok();
    let data = own.into_iter().filter(|item| !matches!(item, Item::Program(_)) && can_go(item));
    // Pictures and strings come last, so that the rows before them keep their places.
    let (numbers, last): (Vec<_>, Vec<_>) = data
        .partition(|item| matches!(item, Item::Matrix(..) | Item::List(..) | Item::Variable(..)));
    let items = programs.cloned().map(Item::Program).chain(numbers);
    // `None` stands for all of the user's own.
    let choices = Vec::from_iter(items.map(Some).chain(everything));
    let mut snakes = Library::load(&mut system.services.memory).saved();
    snakes.retain(|_| !has_cable);
    let snake_labels = snakes.iter().map(|entry| format!("Snake {}", entry.snake.name()));
    let labels = Vec::from_iter(
        choices
            .iter()
            .map(|choice| label(choice.as_ref()))
            .chain(snake_labels)
            .chain(last.iter().map(Item::to_string)),
    );
    // Without a format, it goes over the cable.
    let soft_keys = match has_cable {
        true => vec![SoftKey::action("TRAN", None)],
        false => vec![
            SoftKey::action("CAT", Some(Format::Cat)),
            SoftKey::action("TEXT", Some(Format::Text)),
        ],
    };
    Go::open(LabelPicker::<_, _>::of_labels(
        "Transmit",
        labels,
        soft_keys,
        move |index, format, system| match index.checked_sub(choices.len()) {
            None => send_items(choices[index].as_ref(), format, system),
            Some(index) if let Some(entry) = snakes.get(index) => send_snake(&entry.snake, system),
            Some(index) => send_items(Some(&last[index - snakes.len()]), format, system),
        },
    ))
}

fn label(choice: Option<&Item>) -> String {
    match choice {
        Some(variable @ Item::Variable(..)) => format!("Variable {variable}"),
        _ => choice.map_or(EVERYTHING.to_owned(), Item::to_string),
    }
}

fn send_items(choice: Option<&Item>, format: Option<Format>, system: &mut System) -> Go {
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
    let Some(format) = format else { return super::transferring::send(&archive, system) };
    let name = format!("{}.{}", file_stem(&label(choice)), format.extension());
    let notes =
        if format == Format::Cat { review::notes_on_writing_cat(&archive) } else { Vec::new() };
    send(name, archive.write(format), super::with_notes(&notes, &archive), system)
}

/// A snake has one format, whichever key was pressed.
fn send_snake(snake: &Snake, system: &System) -> Go {
    let name = format!("{}.snake", file_stem(snake.name()));
    send(name, snake.to_string().into_bytes(), format!("Snake {}", snake.name()), system)
}

/// `contents` says what the file holds.
fn send(name: String, bytes: Vec<u8>, contents: String, system: &System) -> Go {
    // Some file systems ignore letter case.
    let names = system.services.memory.link_folder().names().unwrap_or_default();
    let Some(name) = names.into_iter().find(|there| there.eq_ignore_ascii_case(&name)) else {
        return write(&name, &bytes, &contents, system);
    };
    let question = Confirm::from(format!("{name} is in the folder. Overwrite it?"));
    Go::ask(question, move |(), system| write(&name, &bytes, &contents, system))
}

fn write(name: &str, bytes: &[u8], contents: &str, system: &System) -> Go {
    let mut folder = system.services.memory.link_folder();
    match folder.lock().and_then(|_lock| folder.write(name, bytes)) {
        Ok(()) => Go::open(Notice::new(
            "Sent",
            &format!("{}\n{contents}", printable(&folder.describe(name))),
        )),
        Err(error) => failure(&format!("Cannot write {}: {error}.", folder.describe(name))),
    }
}
