//! What a backup of memory may hold.

use super::Calculator;
use crate::basic::workspace;
use crate::cartridges::snake::files::{Format, Recording};
use crate::cartridges::snake::{self, Snake};
use crate::cartridges::tactix;
use crate::hardware::Drive;
use crate::memory::{Backup, CheckedBackup, EarlierStates, Item, Part};
use crate::support::text;

const ITEMS: [&[Part]; 4] =
    [workspace::PARTS, tactix::PARTS, snake::PARTS, &[Part::item::<Drive>()]];

/// The window's settings suit only their own screen, and steps of undo only their own memory.
const LEFT_OUT: &[&str] =
    &["window.toml", snake::UndoSteps::NAME, Backup::NAME, EarlierStates::NAME];

impl Calculator {
    /// Whether a file of this name in the store can change what the calculator does.
    pub(crate) fn reads_file(name: &str) -> bool {
        name.ends_with(".toml") || Format::of(name).is_some()
    }

    pub(crate) fn is_in_backups(name: &str) -> bool {
        Self::reads_file(name) && !LEFT_OUT.contains(&name)
    }

    /// Whether the bytes are meant as a backup of memory, even one that is cut or damaged.
    #[cfg_attr(not(any(browser, test)), allow(dead_code))]
    pub(crate) fn is_memory_file(bytes: &[u8]) -> bool {
        Backup::is_meant(bytes)
    }

    /// The error is a cause, for the user.
    pub(crate) fn read_backup(bytes: &[u8]) -> Result<CheckedBackup, String> {
        CheckedBackup::read(bytes, |name| {
            let item = ITEMS.into_iter().flatten().find(|part| part.is_item_called(name));
            Self::is_in_backups(name).then(|| item.copied().unwrap_or(Part::file(check_file)))
        })
    }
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
