//! What the fx-9860G and the fx-9750GII add. They have our screen and our keys, and most published
//! games are written for them. No menu offers these commands; they come from files.

mod commands;
mod functions;
mod pace;
mod strings;

pub(crate) use commands::Choice;
pub(super) use commands::command;
pub(super) use functions::role;
pub(super) use pace::micros_of;
pub(super) use strings::{LONGEST_STRING, asks_for_a_string, starts_a_string};
