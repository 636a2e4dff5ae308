//! The calculator's own screens.

mod menu;

pub(crate) use menu::MainMenu;
