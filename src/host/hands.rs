//! Which calculator keys the keyboard and the mouse are holding.

use super::rig::Rig;
use super::typing::Stroke;
use crate::{Calculator, Key, Millis};

/// Even the quickest tap shows the key down for this long.
const SHORTEST_DIP: Millis = Millis(90);

/// What holds a calculator key down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Finger {
    /// A physical key, by a number that only tells it from the others.
    Key(u8),
    /// A key that is known only by its character, as most French digits are on X11.
    Character(char),
    Mouse,
    /// It lets go at once: pasted text, or a key in a terminal.
    Tap,
}

#[derive(Default)]
pub(super) struct Hands {
    held: Vec<(Finger, Key)>,
    dipped_until: Vec<(Key, Millis)>,
}

impl Hands {
    pub fn press(&mut self, finger: Finger, stroke: Stroke, rig: &mut Rig) {
        self.release(finger, rig);
        let Some(presses) = stroke.presses(&rig.calculator) else { return };
        for key in presses.before {
            self.tap(key, rig);
        }
        self.strike(presses.main, rig);
        self.held.push((finger, presses.main));
        for key in presses.after {
            self.tap(key, rig);
        }
    }

    pub fn release(&mut self, finger: Finger, rig: &mut Rig) {
        for (_, key) in self.held.extract_if(.., |(holder, _)| *holder == finger) {
            rig.release(key);
        }
    }

    pub fn release_all(&mut self, rig: &mut Rig) {
        for (_, key) in self.held.drain(..) {
            rig.release(key);
        }
    }

    pub fn looks_down(&self, key: Key, calculator: &Calculator) -> bool {
        let dipped = |&(dipped, until): &_| dipped == key && calculator.now() < until;
        calculator.is_down(key) || self.dipped_until.iter().any(dipped)
    }

    fn tap(&mut self, key: Key, rig: &mut Rig) {
        self.strike(key, rig);
        rig.release(key);
    }

    /// Two PC keys can share a key, as `m` and `7` do, so one that is still held is lifted first.
    fn strike(&mut self, key: Key, rig: &mut Rig) {
        self.held.retain(|&(_, held)| held != key);
        rig.release(key);
        rig.press(key);
        let now = rig.calculator.now();
        self.dipped_until.retain(|&(_, until)| now < until);
        self.dipped_until.push((key, now + SHORTEST_DIP));
    }
}
