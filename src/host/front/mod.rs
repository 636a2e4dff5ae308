//! The calculator's front, as the window and the browser show it, and what pointing at it means.

mod double_taps;
mod help;
pub(super) mod menu;
mod overlay;
mod screen;
mod settings;
mod view;
mod wheel;

pub(super) use double_taps::Tap;
pub(super) use screen::Screen;
#[cfg(browser)]
pub(super) use screen::Target;
pub(crate) use settings::Settings;
pub(super) use wheel::Wheel;
