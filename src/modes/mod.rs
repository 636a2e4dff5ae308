//! The calculator's own screens.

pub(crate) mod cont;
mod dialogs;
mod editing;
pub(crate) mod graph;
pub(crate) mod link;
pub(crate) mod mem;
mod menu;
pub(crate) mod prgm;
pub(crate) mod run;
mod runner;
mod setup;
mod stack;
mod table;

pub(crate) use menu::MainMenu;
