//! Which of a host's files go into a backup of memory.

use super::front::Settings;
use crate::calculator::backups::part_called;
use crate::memory::{CheckedBackup, Item};

/// The window's settings are left out, because they suit only their own screen.
pub(crate) fn holds(name: &str) -> bool {
    name != Settings::NAME && part_called(name).is_some()
}

/// Reads and checks a backup. The error is a cause, for the user.
pub(crate) fn read(bytes: &[u8]) -> Result<CheckedBackup, String> {
    CheckedBackup::read(bytes, |name| part_called(name).filter(|_| holds(name)))
}
