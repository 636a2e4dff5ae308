//! The parts of the unit: its panel, its keys and its clock.

mod drive;
mod key;
mod keypad;
mod lcd;
mod time;

pub(crate) use drive::{Drive, Panel};
pub use key::{Key, UnknownKey};
pub use keypad::Layer;
pub(crate) use keypad::{BACKSPACE, Keypad, Modifiers, Press};
pub use lcd::{Lcd, Pen};
pub use time::Millis;
pub(crate) use time::TICK;
