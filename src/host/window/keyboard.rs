//! Makes exactly one press and one release out of each stroke on the PC keyboard.
//!
//! The system reports a stroke as a key, as a character, or as both, and repeats it while it is held.
//! What types is taken from the character, so that every layout works; the rest from the key.

use crate::Millis;
use crate::host::held_keys::Source;
use crate::host::keymap::{NamedKey, PcKey};

/// No system starts to repeat a key sooner than this.
const SHORTEST_REPEAT_DELAY: Millis = Millis(150);

/// Tells the physical keys apart, and nothing more.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Physical(pub u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Named(NamedKey),
    /// It means this character whatever the layout and Num Lock say.
    Numpad(char),
    /// Its character follows.
    Typing,
    Modifier,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum RawEvent {
    Down(Physical, Role),
    Up(Physical),
    Character(char),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Event {
    Press(Source, PcKey),
    Release(Source),
}

#[derive(Default)]
pub(super) struct Keyboard {
    down: Vec<Physical>,
    /// Characters without a key that seem to be held, and since when.
    held_characters: Vec<(char, Millis)>,
}

impl Keyboard {
    /// `is_held` says whether the key that types a character is down right now.
    pub fn read(
        &mut self,
        raw: &[RawEvent],
        now: Millis,
        is_held: impl Fn(char) -> bool,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        let mut raw = raw.iter().copied().peekable();
        while let Some(event) = raw.next() {
            match event {
                RawEvent::Down(_, Role::Modifier) => {}
                RawEvent::Down(physical, role) => {
                    let own = raw
                        .next_if(|next| matches!(*next, RawEvent::Character(c) if role.types(c)));
                    let pressed = match (role, own) {
                        (Role::Named(named), _) => Some(PcKey::Named(named)),
                        (Role::Numpad(character), _)
                        | (_, Some(RawEvent::Character(character))) => {
                            Some(PcKey::Character(character))
                        }
                        _ => None,
                    };
                    if !self.down.contains(&physical) {
                        self.down.push(physical);
                        events
                            .extend(pressed.map(|key| Event::Press(Source::Key(physical.0), key)));
                    }
                }
                RawEvent::Up(physical) => {
                    self.down.retain(|&down| down != physical);
                    events.push(Event::Release(Source::Key(physical.0)));
                }
                RawEvent::Character(character) => events.extend(self.keyless(character, now)),
            }
        }
        let lifted = self.held_characters.extract_if(.., |(character, _)| !is_held(*character));
        events.extend(lifted.map(|(character, _)| Event::Release(Source::Character(character))));
        events
    }

    fn keyless(&mut self, character: char, now: Millis) -> Option<Event> {
        let is_repeat =
            |&(held, since): &_| held == character && now - since >= SHORTEST_REPEAT_DELAY;
        if character.is_control() || self.held_characters.iter().any(is_repeat) {
            return None;
        }
        self.held_characters.retain(|&(held, _)| held != character);
        self.held_characters.push((character, now));
        // A comma without a key is the German numpad's decimal point.
        let meant = if character == ',' { '.' } else { character };
        Some(Event::Press(Source::Character(character), PcKey::Character(meant)))
    }
}

impl Role {
    /// Whether a character that comes straight after this key can be the key's own.
    fn types(self, character: char) -> bool {
        match self {
            Self::Named(_) => character.is_control(),
            Self::Numpad(own) => character == own || (own, character) == ('.', ','),
            Self::Typing | Self::Modifier => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RawEvent::{Character, Down, Up};
    use super::*;

    const A: Physical = Physical(1);
    const B: Physical = Physical(2);

    fn typed(events: &[Event]) -> String {
        let spell = |event: &Event| match event {
            Event::Press(_, PcKey::Character(character)) => *character,
            Event::Press(_, PcKey::Named(_)) => 'N',
            Event::Release(_) => '\'',
        };
        events.iter().map(spell).collect()
    }

    #[test]
    fn each_stroke_counts_once_and_in_order() {
        let (a, b) = (Down(A, Role::Typing), Down(B, Role::Typing));
        let enter = Down(A, Role::Named(NamedKey::Enter));
        for (raw, expected) in [
            (&[a, Character('1'), b, Character('2'), Up(A), Up(B)][..], "12''"),
            (&[a, Character('1'), a, Character('1'), Up(A), a, Character('1')], "1'1"),
            (&[enter, Character('\r'), enter, Character('\r')], "N"),
            (&[Down(A, Role::Named(NamedKey::Up)), Character('+')], "N+'"),
            (&[Down(A, Role::Modifier), Character('1'), Character('1')], "11'"),
            (&[Down(A, Role::Numpad('4')), Character('4'), Down(B, Role::Numpad('5'))], "45"),
            (&[a, Character(','), Character(',')], ",.'"),
        ] {
            let events = Keyboard::default().read(raw, Millis::ZERO, |_| false);
            assert_eq!(typed(&events), expected, "{raw:?}");
        }
    }

    #[test]
    fn a_held_character_without_a_key_does_not_repeat() {
        let mut keyboard = Keyboard::default();
        let mut at = |time, raw: &[_], held| typed(&keyboard.read(raw, Millis(time), |_| held));
        assert_eq!(at(0, &[Character('1')], true), "1");
        assert_eq!(at(20, &[Character('1')], true), "1");
        assert_eq!(at(600, &[Character('1')], true), "");
        assert_eq!(at(630, &[Character('1')], false), "'");
        assert_eq!(at(700, &[Character('1')], true), "1");
    }
}
