//! The calculator's own screens.

pub(crate) mod cont;
pub(crate) mod graph;
pub(crate) mod link;
pub(crate) mod mem;
mod menu;
pub(crate) mod prgm;
pub(crate) mod run;
mod runner;
mod setup;
mod table;
mod waiting;

pub(crate) use menu::MainMenu;

type Go = crate::parts::Go<crate::system::System>;
