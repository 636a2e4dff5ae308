//! Makes exactly one press and one release out of each stroke on the PC keyboard.
//!
//! The system reports a stroke as a key, as a character, or as both, and repeats it while it is held.
//! Keys that type text are read from the character, so that every layout works, and others from the key.

use crate::Millis;
use crate::host::held_keys::Source;
use crate::host::keymap::{NamedKey, PcKey};
use crate::host::typing::DeadKey;

/// No system starts to repeat a key sooner than this.
const SHORTEST_REPEAT_DELAY: Millis = Millis(150);

/// A number for a physical key, which serves only to tell it from other keys.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::host::desktop) struct Physical(pub u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::host::desktop) enum Role {
    Named(NamedKey),
    /// A numpad key, which means this character whatever the layout and Num Lock say.
    Numpad(char),
    /// A key whose character follows, unless the system withholds it. A letter key holds its US letter.
    Typing(Option<char>),
    /// Ctrl, or Cmd on a Mac.
    Control,
    Alt,
    /// Shift and the lock keys.
    OtherModifier,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::host::desktop) enum KeyEvent {
    Down(Physical, Role),
    Up(Physical),
    Character(char),
    /// Whether Alt is down. Only Windows sends this, because the window library misses Alt there.
    #[cfg_attr(not(any(windows, test)), expect(dead_code))]
    Alt(bool),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Event {
    Press(Source, PcKey),
    Release(Source),
    /// Alt+F4, on systems that do not close the window themselves.
    Close,
}

pub(super) struct Keyboard {
    /// Whether a key that types nothing is a dead key. Windows passes the accent on, and X11 has none.
    has_silent_dead_keys: bool,
    dead_key: DeadKey,
    down: Vec<(Physical, Role)>,
    /// Whether Alt is down, as last reported by [`KeyEvent::Alt`].
    is_alt_down: bool,
    /// The characters that came without a key and seem to be held, each with the time when it came.
    held_characters: Vec<(char, Millis)>,
}

impl Default for Keyboard {
    fn default() -> Self {
        let (dead_key, down, is_alt_down, held_characters) = Default::default();
        Self {
            has_silent_dead_keys: cfg!(target_os = "macos"),
            dead_key,
            down,
            is_alt_down,
            held_characters,
        }
    }
}

impl Keyboard {
    /// Turns raw events into presses and releases. `is_held` says whether a character's key is down now.
    pub fn read(
        &mut self,
        raw: &[KeyEvent],
        now: Millis,
        is_held: impl Fn(char) -> bool,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        // macOS sends arrows and function keys as these private characters too.
        let is_function_sign =
            |event: &KeyEvent| matches!(event, KeyEvent::Character('\u{f700}'..='\u{f8ff}'));
        let mut raw = raw.iter().copied().peekable();
        while let Some(event) = raw.next() {
            match event {
                KeyEvent::Alt(is_down) => self.is_alt_down = is_down,
                KeyEvent::Down(physical, role) => {
                    let is_function_key = raw.next_if(is_function_sign).is_some();
                    let own = raw
                        .next_if(|next| matches!(*next, KeyEvent::Character(c) if role.types(c)));
                    let character = if let Some(KeyEvent::Character(character)) = own {
                        Some(character)
                    } else {
                        None
                    };
                    if self.down.iter().all(|&(down, _)| down != physical) {
                        self.down.push((physical, role));
                        let is_silent = matches!(role, Role::Typing(_))
                            && character.is_none()
                            && !is_function_key;
                        if is_silent && self.has_silent_dead_keys && !self.makes_shortcuts() {
                            self.dead_key.press(false);
                        }
                        match self.stroke(physical, role, character) {
                            Some(Event::Press(source, pressed)) => events.extend(
                                self.dead_key
                                    .before(pressed)
                                    .into_iter()
                                    .map(|key| Event::Press(source, key)),
                            ),
                            other => events.extend(other),
                        }
                    }
                }
                KeyEvent::Up(physical) => {
                    self.down.retain(|&(down, _)| down != physical);
                    events.push(Event::Release(Source::Key(physical.0)));
                }
                KeyEvent::Character(_) if is_function_sign(&event) => {}
                KeyEvent::Character(character) => events.extend(self.keyless(character, now)),
            }
        }
        let lifted = self.held_characters.extract_if(.., |(character, _)| !is_held(*character));
        events.extend(lifted.map(|(character, _)| Event::Release(Source::Character(character))));
        events
    }

    fn holds(&self, wanted: Role) -> bool {
        wanted == Role::Alt && self.is_alt_down || self.down.iter().any(|&(_, role)| role == wanted)
    }

    /// Whether Ctrl is down without Alt. Windows reports AltGr, which types characters, as Ctrl and Alt.
    fn makes_shortcuts(&self) -> bool {
        self.holds(Role::Control) && !self.holds(Role::Alt)
    }

    fn stroke(&self, physical: Physical, role: Role, character: Option<char>) -> Option<Event> {
        let pressed = match role {
            Role::Named(NamedKey::Function(4)) if self.holds(Role::Alt) => {
                return Some(Event::Close);
            }
            Role::Named(named) => PcKey::Named(named),
            Role::Numpad(character) => PcKey::Character(character),
            // Use the layout's own letter if it is ASCII, and else the US letter in that place.
            Role::Typing(letter) if self.makes_shortcuts() => match character {
                Some(control @ ..' ') => PcKey::Character(control),
                Some(typed) if typed.is_ascii() => {
                    PcKey::control(Some(typed).filter(char::is_ascii_alphabetic)?)
                }
                _ => PcKey::control(letter?),
            },
            Role::Typing(_) => PcKey::Character(character?),
            Role::Control | Role::Alt | Role::OtherModifier => return None,
        };
        Some(Event::Press(Source::Key(physical.0), pressed))
    }

    fn keyless(&mut self, character: char, now: Millis) -> Option<Event> {
        let is_repeat =
            |&(held, since): &_| held == character && now - since >= SHORTEST_REPEAT_DELAY;
        if character.is_control()
            || self.makes_shortcuts()
            || self.held_characters.iter().any(is_repeat)
        {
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
    /// Whether a character that comes straight after this key can have been typed by it.
    fn types(self, character: char) -> bool {
        match self {
            Self::Named(_) => character.is_control(),
            Self::Numpad(own) => character == own || (own, character) == ('.', ','),
            Self::Typing(_) => true,
            Self::Control | Self::Alt | Self::OtherModifier => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::KeyEvent::{Alt, Character, Down, Up};
    use super::*;

    const A: Physical = Physical(1);
    const B: Physical = Physical(2);

    fn typed(events: &[Event]) -> String {
        let spell = |event: &Event| match event {
            Event::Press(_, PcKey::Character(character)) => *character,
            Event::Press(_, PcKey::Named(_)) => 'N',
            Event::Release(_) => '\'',
            Event::Close => '×',
        };
        events.iter().map(spell).collect()
    }

    #[test]
    fn each_stroke_counts_once_and_in_order() {
        let (a, b) = (Down(A, Role::Typing(None)), Down(B, Role::Typing(None)));
        let enter = Down(A, Role::Named(NamedKey::Enter));
        for (raw, expected) in [
            (&[a, Character('1'), b, Character('2'), Up(A), Up(B)][..], "12''"),
            (&[a, Character('1'), a, Character('1'), Up(A), a, Character('1')], "1'1"),
            (&[enter, Character('\r'), enter, Character('\r')], "N"),
            (&[Down(A, Role::Named(NamedKey::Up)), Character('+')], "N+'"),
            (&[Down(A, Role::OtherModifier), Character('1'), Character('1')], "11'"),
            (&[Down(A, Role::Numpad('4')), Character('4'), Down(B, Role::Numpad('5'))], "45"),
            (&[a, Character(','), Character(',')], ",.'"),
        ] {
            let events = Keyboard::default().read(raw, Millis::ZERO, |_| false);
            assert_eq!(typed(&events), expected, "{raw:?}");
        }
    }

    #[test]
    fn shortcuts_and_closing_are_read_from_what_each_system_sends() {
        let (control, alt, v) = (
            Down(A, Role::Control),
            Down(Physical(3), Role::Alt),
            Down(B, Role::Typing(Some('v'))),
        );
        let [f4, up] =
            [NamedKey::Function(4), NamedKey::Up].map(|named| Down(B, Role::Named(named)));
        for (what, raw, expected) in [
            ("Ctrl+V on X11 and Windows", &[control, v, Character('\x16')][..], "\x16"),
            ("Ctrl+V on macOS", &[control, v], "\x16"),
            (
                "Cmd+V and Super+V",
                &[control, v, Character('v'), Up(B), Up(A), v, Character('v')],
                "\x16''v",
            ),
            ("Cmd+C on a Dvorak layout", &[control, v, Character('C')], "\x03"),
            ("Cmd+V on a Cyrillic layout", &[control, v, Character('м')], "\x16"),
            ("Cmd+1", &[control, Down(B, Role::Typing(None)), Character('1'), Character('2')], ""),
            ("AltGr on Windows", &[Alt(false), control, Alt(true), v, Character('{')], "{"),
            ("Option on macOS", &[alt, v, Character('[')], "["),
            ("an arrow on macOS", &[up, Character('\u{f700}')], "N"),
            ("Alt+F4 on Windows", &[Alt(true), f4, Up(B), Alt(false), f4], "×'N"),
            ("Alt+F4 on X11", &[alt, f4], "×"),
        ] {
            let events = Keyboard::default().read(raw, Millis::ZERO, |_| false);
            assert_eq!(typed(&events), expected, "{what}");
        }
    }

    #[test]
    fn a_dead_circumflex_is_typed_once_on_macos_and_on_windows() {
        let (dead, three) = (Down(A, Role::Typing(None)), Down(B, Role::Typing(None)));
        for (is_macos, raw, expected) in [
            (true, &[dead, Up(A), three, Character('3')][..], "'^3"),
            (true, &[dead, Character('\u{f710}'), Up(A), three, Character('3')], "'3"),
            (false, &[dead, Up(A), three, Character('^'), Character('3')], "'^3'"),
        ] {
            let mut keyboard = Keyboard { has_silent_dead_keys: is_macos, ..Keyboard::default() };
            assert_eq!(typed(&keyboard.read(raw, Millis::ZERO, |_| false)), expected, "{raw:?}");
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
