//! The calculator's own screens.

pub(crate) mod conics;
pub(crate) mod cont;
mod debugger;
pub(crate) mod dyna;
pub(crate) mod equa;
mod exchanging;
pub(crate) mod graph;
pub(crate) mod link;
pub(crate) mod list;
pub(crate) mod mat;
pub(crate) mod mem;
mod menu;
pub(crate) mod opening;
pub(crate) mod prgm;
mod program_menu;
pub(crate) mod recur;
pub(crate) mod run;
mod runner;
mod shared;
pub(crate) mod stat;
pub(crate) mod table;

pub(crate) use menu::MainMenu;

type Go = crate::parts::Go<crate::system::System>;
type Pasted = crate::parts::Pasted<crate::system::System>;
