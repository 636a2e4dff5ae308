//! Which calculator keys the keyboard and the mouse are holding.

use super::driver::Driver;
use super::typing::Stroke;
use crate::{Calculator, Key, Millis};

/// Even the quickest tap shows the key down for this long.
const SHORTEST_DIP: Millis = Millis(90);

/// What holds a calculator key down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// A physical key, by a number that only tells it from the others.
    Key(u8),
    /// A key that is known only by its character, as most French digits are on X11.
    Character(char),
    /// The mouse or a finger, by the browser's number for it.
    Pointer(i32),
    /// It lets go at once: pasted text, or a key in a terminal.
    Tap,
}

impl Source {
    /// The one pointer that a window has.
    pub const MOUSE: Self = Self::Pointer(0);
}

#[derive(Default)]
pub(super) struct HeldKeys {
    held: Vec<(Source, Key)>,
    dipped_until: Vec<(Key, Millis)>,
}

impl HeldKeys {
    pub fn press(&mut self, source: Source, stroke: Stroke, driver: &mut Driver) {
        self.release(source, driver);
        let Some(presses) = stroke.presses(&driver.calculator) else { return };
        for key in presses.before {
            self.tap(key, driver);
        }
        self.press_afresh(presses.main, driver);
        self.held.push((source, presses.main));
        for key in presses.after {
            self.tap(key, driver);
        }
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
        calculator.is_down(key) || self.dipped_until.iter().any(dipped)
    }

    fn tap(&mut self, key: Key, driver: &mut Driver) {
        self.press_afresh(key, driver);
        driver.release(key);
    }

    /// Two PC keys can share a key, as `m` and `7` do, so one that is still held is lifted first.
    fn press_afresh(&mut self, key: Key, driver: &mut Driver) {
        self.held.retain(|&(_, held)| held != key);
        driver.release(key);
        driver.press(key);
        let now = driver.calculator.now();
        self.dipped_until.retain(|&(_, until)| now < until);
        self.dipped_until.push((key, now + SHORTEST_DIP));
    }
}
