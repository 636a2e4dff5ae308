//! Which calculator keys the keyboard and the mouse are holding.

use super::driver::Driver;
use super::typing::Stroke;
use crate::hardware::BACKSPACE;
use crate::{Calculator, Key, Layer, Millis};

/// Even the quickest tap shows the key down for this long.
const SHORTEST_SHOWN_PRESS: Millis = Millis(90);

/// What holds a calculator key down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// A physical key, identified by an arbitrary number.
    Key(u8),
    /// A key that is known only by its character, as most French digits are on X11.
    Character(char),
    /// The mouse or a finger, by the browser's number for it.
    Pointer(i32),
    /// A source that releases its key at once, as a key in a terminal does.
    Tap,
}

impl Source {
    /// The one pointer that a window has.
    pub const MOUSE: Self = Self::Pointer(0);
}

#[derive(Default)]
pub(super) struct HeldKeys {
    held: Vec<(Source, Key)>,
    shown_down_until: Vec<(Key, Millis)>,
}

impl HeldKeys {
    pub fn press(&mut self, source: Source, stroke: Stroke, driver: &mut Driver) {
        self.release(source, driver);
        let key = match stroke {
            Stroke::Key(key) => Some(press_afresh(key, driver)),
            Stroke::Insert => {
                if driver.calculator.modifiers().layer() != Layer::Shift {
                    driver.tap(Key::Shift);
                }
                Some(press_afresh(Key::Del, driver))
            }
            Stroke::Backspace => driver.type_character(BACKSPACE),
            Stroke::Character(character) => driver.type_character(character),
        };
        let Some(key) = key else { return };
        // Two PC keys can press the same calculator key, as `m` and `7` do. The later one holds it.
        self.held.retain(|&(_, held)| held != key);
        self.held.push((source, key));
        let now = driver.calculator.now();
        self.shown_down_until.retain(|&(_, until)| now < until);
        self.shown_down_until.push((key, now + SHORTEST_SHOWN_PRESS));
    }

    pub fn release(&mut self, source: Source, driver: &mut Driver) {
        for (_, key) in self.held.extract_if(.., |(holder, _)| *holder == source) {
            driver.release(key);
        }
    }

    pub fn release_all(&mut self, driver: &mut Driver) {
        for (_, key) in self.held.drain(..) {
            driver.release(key);
        }
    }

    pub fn looks_down(&self, key: Key, calculator: &Calculator) -> bool {
        let dipped = |&(dipped, until): &_| dipped == key && calculator.now() < until;
        calculator.is_down(key) || self.shown_down_until.iter().any(dipped)
    }
}

fn press_afresh(key: Key, driver: &mut Driver) -> Key {
    driver.release(key);
    driver.press(key);
    key
}
