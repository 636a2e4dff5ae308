//! The calculator's front, as the window and the browser show it, and what pointing at it means.

mod double_taps;
mod help;
pub(super) mod menu;
mod overlay;
mod settings;
mod surface;
mod view;
mod wheel;

pub(super) use double_taps::Tap;
pub(crate) use settings::Settings;
pub(super) use surface::Surface;
#[cfg(browser)]
pub(super) use surface::Target;
pub(super) use wheel::Wheel;
