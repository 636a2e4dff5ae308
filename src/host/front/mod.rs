//! What the window and the page have in common: their menu, their settings, their pace, double taps and the wheel.

mod double_taps;
pub(super) mod menu_items;
mod pace;
mod settings;
mod wheel;

pub(super) use double_taps::{Tap, Target};
pub(super) use pace::Pace;
pub(crate) use settings::Settings;
pub(super) use wheel::Wheel;
