//! What a key of the PC keyboard means, and the dead keys that some layouts have.

use super::keymap::PcKey;
use crate::Key;

/// What a person means by a PC key. Only `Key` depends on the state of SHIFT and ALPHA.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// A plain press of a calculator key, to which the current SHIFT and ALPHA apply.
    Key(Key),
    Character(char),
    Insert,
    Backspace,
}

/// Types `^` where it is a dead key, as on German and French keyboards. Browsers and macOS report only
/// that a dead key was pressed, and then a plain next key.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum DeadKey {
    #[default]
    None,
    /// The key's place on the keyboard showed that it is `^`, which has been typed already.
    Typed,
    /// The accent is unknown until the next key is pressed.
    Waiting,
}

impl DeadKey {
    /// Notes that a dead key was pressed, and returns what is to be typed at once.
    pub fn press(&mut self, is_circumflex: bool) -> Option<PcKey> {
        *self = if is_circumflex { Self::Typed } else { Self::Waiting };
        is_circumflex.then_some(PcKey::Character('^'))
    }

    /// Returns what to type for any other key. The system may have added the accent or sent it instead.
    pub fn before(&mut self, pressed: PcKey) -> Vec<PcKey> {
        let circumflex = PcKey::Character('^');
        match (std::mem::take(self), pressed) {
            (Self::Typed, PcKey::Character('^' | ' ')) => Vec::new(),
            (Self::Waiting, PcKey::Character(' ')) => vec![circumflex],
            (Self::Waiting, PcKey::Character(next))
                if next.is_ascii_alphanumeric() || "(+-._".contains(next) =>
            {
                vec![circumflex, pressed]
            }
            _ => vec![pressed],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dead_key_gives_one_circumflex_unless_it_proves_to_be_another_accent() {
        for (is_circumflex, next, typed) in [
            (true, '3', "^3"),
            (true, '^', "^"),
            (true, ' ', "^"),
            (false, '3', "^3"),
            (false, '^', "^"),
            (false, '"', "\""),
            (false, 'ö', "ö"),
        ] {
            let mut dead = DeadKey::default();
            let keys =
                [Vec::from_iter(dead.press(is_circumflex)), dead.before(PcKey::Character(next))];
            assert_eq!(String::from_iter(keys.concat().iter().map(PcKey::to_string)), typed);
            assert_eq!(dead, DeadKey::None);
        }
    }
}
