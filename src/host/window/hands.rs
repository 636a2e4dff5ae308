//! Which calculator keys the keyboard and the mouse are holding.

use super::keyboard::Finger;
use crate::host::typing::Stroke;
use crate::{Calculator, Key, Millis};

/// Even the quickest tap shows the key down for this long.
const SHORTEST_DIP: Millis = Millis(90);

#[derive(Default)]
pub(super) struct Hands {
    held: Vec<(Finger, Key)>,
    dipped_until: Vec<(Key, Millis)>,
}

impl Hands {
    pub fn press(&mut self, finger: Finger, stroke: Stroke, calculator: &mut Calculator) {
        self.release(finger, calculator);
        let Some(presses) = stroke.presses(calculator) else { return };
        for key in presses.before {
            self.tap(key, calculator);
        }
        self.strike(presses.main, calculator);
        self.held.push((finger, presses.main));
        for key in presses.after {
            self.tap(key, calculator);
        }
    }

    pub fn release(&mut self, finger: Finger, calculator: &mut Calculator) {
        for (_, key) in self.held.extract_if(.., |(holder, _)| *holder == finger) {
            calculator.release(key);
        }
    }

    pub fn release_all(&mut self, calculator: &mut Calculator) {
        for (_, key) in self.held.drain(..) {
            calculator.release(key);
        }
    }

    pub fn looks_down(&self, key: Key, calculator: &Calculator) -> bool {
        let dipped = |&(dipped, until): &_| dipped == key && calculator.now() < until;
        calculator.is_down(key) || self.dipped_until.iter().any(dipped)
    }

    fn tap(&mut self, key: Key, calculator: &mut Calculator) {
        self.strike(key, calculator);
        calculator.release(key);
    }

    /// Two PC keys can share a key, as `m` and `7` do, so one that is still held is lifted first.
    fn strike(&mut self, key: Key, calculator: &mut Calculator) {
        self.held.retain(|&(_, held)| held != key);
        calculator.release(key);
        calculator.press(key);
        let now = calculator.now();
        self.dipped_until.retain(|&(_, until)| now < until);
        self.dipped_until.push((key, now + SHORTEST_DIP));
    }
}
