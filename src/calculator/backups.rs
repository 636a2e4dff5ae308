//! What a backup of memory may hold.

use crate::basic::workspace;
use crate::cartridges::snake::files::{Format, Recording};
use crate::cartridges::snake::{self, Snake};
use crate::cartridges::tactix;
use crate::hardware::Drive;
use crate::memory::{Backup, EarlierStates, Item, Part};
use crate::support::text;

const ITEMS: [&[Part]; 4] =
    [workspace::PARTS, tactix::PARTS, snake::PARTS, &[Part::item::<Drive>()]];

/// Steps of undo suit only the memory that they were made in.
const LEFT_OUT: &[&str] = &[snake::UndoSteps::NAME, Backup::NAME, EarlierStates::NAME];

/// Whether a file of this name in the store can change what the calculator does.
pub(crate) fn is_memory_file(name: &str) -> bool {
    name.ends_with(".toml") || Format::of(name).is_some()
}

/// Whether a file of this name holds what took long to earn: a snake, a streak, or games with friends.
#[cfg(browser)]
pub(crate) fn is_hard_to_replace(name: &str) -> bool {
    Format::of(name).is_some() || tactix::LONG_EARNED.contains(&name)
}

/// Returns how a backup's file of this name is checked and loaded, or `None` if backups leave it out.
pub(crate) fn part_called(name: &str) -> Option<Part> {
    let item = ITEMS.into_iter().flatten().find(|part| part.is_item_called(name));
    let is_held = is_memory_file(name) && !LEFT_OUT.contains(&name);
    is_held.then(|| item.copied().unwrap_or(Part::file(check_file)))
}

fn check_file(name: &str, bytes: &[u8]) -> Result<(), String> {
    match Format::of(name) {
        Some(Format::Recording) => Recording::read(bytes).map(drop).map_err(|e| e.to_string()),
        Some(_) => Snake::from_file(name, bytes).map(drop).map_err(|e| e.to_string()),
        // A key map or a skin, whose meaning only a host knows.
        None => {
            let source = text::decode(bytes);
            let table = source.parse::<toml::Table>();
            table.map(drop).map_err(|error| text::describe_toml_error(&source, &error))
        }
    }
}
