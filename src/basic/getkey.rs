//! What `Getkey` sees of the keypad.

use crate::hardware::{Key, Millis, TICK};

/// A terminal reports no release, so every tap counts as held for this long.
const SHORTEST_TAP: Millis = Millis(50);
/// How long an unread tap is kept, since people type faster on a PC than a program at the real pace
/// reads. The last tap is kept for ever.
const UNREAD_TAP_LIFETIME: Millis = Millis(1500);
const MOST_UNREAD: usize = 4;

/// A key, and the time of its press.
type Tap = (Key, Millis);

/// The keys that were pressed while the program ran.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct KeyLatch {
    now: Millis,
    /// The unread taps, oldest first. This is an array because each statement begins by copying it.
    unread: [Option<Tap>; MOST_UNREAD],
    held: Option<Tap>,
    /// Whether the program has asked for a key, and so is likely to be waiting for one.
    pub is_polled: bool,
}

impl KeyLatch {
    /// Records a press. The repeats of a held cursor key do not count as new taps.
    pub fn press(&mut self, key: Key, is_repeat: bool) {
        if !is_repeat {
            self.held = Some((key, self.now));
            let free = self.unread.iter().position(Option::is_none).unwrap_or_else(|| {
                self.take_oldest();
                MOST_UNREAD - 1
            });
            self.unread[free] = self.held;
        }
    }

    pub fn tick(&mut self, is_down: impl Fn(Key) -> bool) {
        self.now += TICK;
        self.held.take_if(|&mut (key, since)| !is_down(key) && self.now - since >= SHORTEST_TAP);
        while let [Some((_, pressed)), Some(_), ..] = self.unread
            && self.now - pressed > UNREAD_TAP_LIFETIME
        {
            self.take_oldest();
        }
    }

    /// Drops all taps, since those that came before a menu are not meant for what follows it.
    pub fn emptied(self) -> Self {
        Self { unread: Default::default(), held: None, ..self }
    }

    /// Whether the program has been told of a key that is still down, and would be told again.
    pub(super) fn is_repeating(&self) -> bool {
        self.held.is_some() && self.unread[0].is_none()
    }

    pub(super) fn read(&mut self) -> u8 {
        self.is_polled = true;
        let tap = self.take_oldest().or(self.held);
        tap.and_then(|(key, _)| key.getkey_code()).unwrap_or(0)
    }

    /// Removes the taps that a task has read from its copy, which went from `before` to `after`.
    pub(super) fn without_taps_read(mut self, before: &Self, after: &Self) -> Self {
        let was_read = |tap| before.unread.contains(&tap) && !after.unread.contains(&tap);
        while self.unread[0].is_some() && was_read(self.unread[0]) {
            self.take_oldest();
        }
        Self { is_polled: self.is_polled || after.is_polled, ..self }
    }

    fn take_oldest(&mut self) -> Option<Tap> {
        let oldest = self.unread[0].take();
        self.unread.rotate_left(1);
        oldest
    }
}
