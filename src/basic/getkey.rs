//! What `Getkey` sees of the keypad.

use crate::hardware::{Key, Millis, TICK};

/// A terminal reports no release, so every tap counts as held for this long.
const SHORTEST_TAP: Millis = Millis(50);

/// The last key that was pressed while the program ran. A tap is kept until it has been read.
#[derive(Debug, Clone, Default)]
pub(crate) struct KeyLatch {
    key: Option<Key>,
    age: Millis,
    is_unread: bool,
    is_held: bool,
    /// Whether the program has asked for a key, and so is likely to be waiting for one.
    pub is_polled: bool,
}

impl KeyLatch {
    pub fn press(&mut self, key: Key) {
        // A held cursor key repeats, which is no new tap.
        if self.key != Some(key) || !self.is_held {
            *self =
                Self { key: Some(key), age: Millis::ZERO, is_unread: true, is_held: true, ..*self };
        }
    }

    pub fn tick(&mut self, is_down: impl Fn(Key) -> bool) {
        self.age += TICK;
        self.is_held = self.key.is_some_and(is_down);
    }

    pub(super) fn read(&mut self) -> u8 {
        self.is_polled = true;
        let counts = std::mem::take(&mut self.is_unread) || self.is_held || self.age < SHORTEST_TAP;
        self.key.filter(|_| counts).and_then(Key::getkey_code).unwrap_or(0)
    }
}
