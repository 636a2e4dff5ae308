use super::{Key, Millis};

const REPEAT_DELAY: Millis = Millis(500);
const REPEAT_INTERVAL: Millis = Millis(100);

/// Which of a key's three meanings applies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    /// What is printed on the key.
    Plain,
    /// The orange legend.
    Shift,
    /// The red letter.
    Alpha,
}

/// The state of SHIFT, ALPHA and A-LOCK.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Modifiers {
    shift: bool,
    alpha: bool,
    locked: bool,
}

impl Modifiers {
    pub(crate) const NONE: Self = Self { shift: false, alpha: false, locked: false };
    pub(crate) const ALPHA_LOCK: Self = Self { shift: false, alpha: true, locked: true };

    /// The layer that the next key will be on.
    pub(crate) fn layer(self) -> Layer {
        match self {
            Self { shift: true, .. } => Layer::Shift,
            Self { alpha: true, .. } => Layer::Alpha,
            _ => Layer::Plain,
        }
    }

    /// The state once `key` has been pressed.
    pub(crate) fn after(self, key: Key) -> Self {
        let released = Self { shift: false, alpha: self.locked, locked: self.locked };
        match key {
            Key::Shift => Self { shift: !self.shift, ..released },
            Key::Alpha if self.shift => Self::ALPHA_LOCK,
            Key::Alpha => Self { alpha: !self.alpha, ..Self::default() },
            _ => released,
        }
    }
}

/// A key as a screen receives it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Press {
    pub key: Key,
    pub layer: Layer,
    /// The character, if one was typed on a PC. Text editors use it instead of the key.
    pub typed: Option<char>,
}

/// The character that the PC's Backspace types.
pub(crate) const BACKSPACE: char = '\u{8}';

impl Press {
    pub fn new(key: Key, layer: Layer) -> Self {
        Self { key, layer, typed: None }
    }

    /// Makes the press for a typed character. One on no key gets SPACE, which is never a command.
    pub fn typing(character: char) -> Self {
        let (key, layer) = Key::for_character(character).unwrap_or((Key::Dot, Layer::Alpha));
        Self { key, layer, typed: Some(character) }
    }

    /// Whether this press is a typed character that is on no key.
    pub fn is_keyless(self) -> bool {
        self.key == Key::Dot
            && self.layer == Layer::Alpha
            && self.typed.is_some_and(|typed| typed != ' ')
    }

    pub fn is_shifted(self, key: Key) -> bool {
        (self.key, self.layer) == (key, Layer::Shift)
    }

    pub fn character(self) -> Option<char> {
        self.key.character(self.layer)
    }

    pub fn digit(self) -> Option<u8> {
        Some(self.character()?.to_digit(10)? as u8)
    }
}

/// Which keys are held, and when a held cursor key repeats.
#[derive(Default)]
pub(crate) struct Keypad {
    held: u64,
    repeat: Option<(Key, Millis)>,
    repeated: Option<Key>,
}

impl Keypad {
    /// Marks the key as held. Returns false if it was down already.
    pub fn push(&mut self, key: Key, now: Millis) -> bool {
        if self.is_down(key) {
            return false;
        }
        self.held |= 1 << key as u64;
        self.repeated = None;
        self.repeat = key.is_cursor().then_some((key, now + REPEAT_DELAY));
        true
    }

    pub fn release(&mut self, key: Key) {
        self.held &= !(1 << key as u64);
        self.repeat.take_if(|(repeating, _)| *repeating == key);
    }

    pub fn is_down(&self, key: Key) -> bool {
        self.held >> key as u64 & 1 == 1
    }

    /// Whether a key has been down for so long that it repeats.
    pub fn is_repeating(&self, key: Key) -> bool {
        self.repeated == Some(key)
    }

    pub fn due_repeat(&mut self, now: Millis) -> Option<Key> {
        let (key, due) = self.repeat.as_mut().filter(|(_, due)| *due <= now)?;
        *due += REPEAT_INTERVAL;
        self.repeated = Some(*key);
        self.repeated
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shift_and_alpha_last_one_key_and_the_lock_until_alpha() {
        for (keys, layer) in [
            ("SHIFT", Layer::Shift),
            ("SHIFT 1", Layer::Plain),
            ("SHIFT SHIFT", Layer::Plain),
            ("ALPHA", Layer::Alpha),
            ("ALPHA 1", Layer::Plain),
            ("ALPHA ALPHA", Layer::Plain),
            ("ALPHA SHIFT", Layer::Shift),
            ("SHIFT ALPHA 1 2", Layer::Alpha),
            ("SHIFT ALPHA SHIFT", Layer::Shift),
            ("SHIFT ALPHA SHIFT DEL", Layer::Alpha),
            ("SHIFT ALPHA 1 ALPHA", Layer::Plain),
        ] {
            let pressed = keys.split(' ').map(|name| name.parse().unwrap());
            let state = pressed.fold(Modifiers::default(), Modifiers::after);
            assert_eq!(state.layer(), layer, "after {keys}");
        }
    }

    #[test]
    fn only_a_held_cursor_key_repeats() {
        let repeats_in_a_second = |key, release| {
            let mut keypad = Keypad::default();
            keypad.push(key, Millis::ZERO);
            keypad.release(release);
            (0..100).filter_map(|tick| keypad.due_repeat(Millis(10 * tick))).count()
        };
        assert_eq!(repeats_in_a_second(Key::Down, Key::Up), 5);
        assert_eq!(repeats_in_a_second(Key::Down, Key::Down), 0);
        assert_eq!(repeats_in_a_second(Key::Five, Key::Up), 0);
    }
}
