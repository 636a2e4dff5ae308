//! What `Getkey` sees of the keypad.

use std::collections::VecDeque;

use crate::hardware::{Key, Millis, TICK};

/// A terminal reports no release, so every tap counts as held for this long.
const SHORTEST_TAP: Millis = Millis(50);
/// People type faster on a PC than a program at the real pace asks. The last tap waits for ever,
/// and those before it this long.
const PATIENCE: Millis = Millis(1500);
const MOST_UNREAD: usize = 4;

/// The keys that were pressed while the program ran.
#[derive(Debug, Clone, Default)]
pub(crate) struct KeyLatch {
    now: Millis,
    /// Each with the time of its press.
    unread: VecDeque<(Key, Millis)>,
    held: Option<(Key, Millis)>,
    /// Whether the program has asked for a key, and so is likely to be waiting for one.
    pub is_polled: bool,
}

impl KeyLatch {
    /// A held cursor key that repeats is no new tap.
    pub fn press(&mut self, key: Key, is_repeat: bool) {
        if !is_repeat {
            self.held = Some((key, self.now));
            self.unread.extend(self.held);
            self.unread.drain(..self.unread.len().saturating_sub(MOST_UNREAD));
        }
    }

    pub fn tick(&mut self, is_down: impl Fn(Key) -> bool) {
        self.now += TICK;
        self.held.take_if(|&mut (key, since)| !is_down(key) && self.now - since >= SHORTEST_TAP);
        while self.unread.len() > 1 && self.now - self.unread[0].1 > PATIENCE {
            self.unread.pop_front();
        }
    }

    /// Whether the program has been told of a key that is still down, and would be told again.
    pub(super) fn is_repeating(&self) -> bool {
        self.held.is_some() && self.unread.is_empty()
    }

    pub(super) fn read(&mut self) -> u8 {
        self.is_polled = true;
        let tap = self.unread.pop_front().or(self.held);
        tap.and_then(|(key, _)| key.getkey_code()).unwrap_or(0)
    }
}
