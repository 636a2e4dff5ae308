//! Keeps the second half of a double tap from acting on what the first half has opened.

use crate::calculator::KeyMeaning;
use crate::host::Point;
use crate::host::keymap::Action;
use crate::{Calculator, Key, Millis};

/// Two taps within this time are a double tap. `web/page/taps.js` uses the same time.
const DOUBLE_TAP: Millis = Millis(450);
/// How far apart the two taps may be, in the skin's units or in CSS pixels.
const REACH: f32 = 20.0;

/// What a click on a place in the window stands for.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::host) enum Target {
    Key(Key),
    Action(Action),
    Lcd([i32; 2]),
}

impl Target {
    pub fn does_something(self, calculator: &Calculator) -> bool {
        let Self::Lcd([x, y]) = self else { return true };
        calculator.click_target(x, y).is_some_and(|hit| !hit.is_miss)
    }
}

pub(in crate::host) struct Tap {
    place: Point,
    target: Option<Target>,
    /// The tap's last key and what it meant before the tap, or `None` if the tap never counts twice.
    key: Option<(Key, KeyMeaning)>,
    time: Millis,
}

impl Tap {
    /// Describes a tap. Call this before the tap acts, since it notes what the key means now.
    pub fn new(
        place: Point,
        target: Option<Target>,
        time: Millis,
        calculator: &Calculator,
    ) -> Self {
        let key = match target {
            Some(Target::Key(key)) => Some(key),
            Some(Target::Lcd([x, y])) => calculator.keys_for_click(x, y).pop(),
            _ => None,
        };
        let key = key.and_then(|key| Some((key, calculator.meaning_of(key)?)));
        Self { place, target, key, time }
    }

    pub fn ended_at(self, time: Millis) -> Self {
        Self { time, ..self }
    }

    /// Whether to drop this tap, because it repeats `first` and `first` has changed what it would do.
    pub fn is_surplus_after(&self, first: &Self, calculator: &Calculator) -> bool {
        let is_same_place = match (first.target, self.target) {
            (Some(Target::Key(one)), Some(Target::Key(other))) => one == other,
            _ => (self.place[0] - first.place[0]).hypot(self.place[1] - first.place[1]) <= REACH,
        };
        let means_the_same = |(key, before): &(Key, KeyMeaning)| {
            calculator.meaning_of(*key).as_ref() == Some(before)
        };
        is_same_place
            && self.time - first.time < DOUBLE_TAP
            && !first.key.as_ref().is_some_and(means_the_same)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RamStore;

    fn after(keys: &str) -> Calculator {
        let mut calculator = Calculator::new(1, RamStore::default());
        calculator.set_date(2026, 12, 25);
        for word in keys.split_whitespace() {
            match word.parse() {
                Ok(key) => press(key, &mut calculator),
                Err(_) => calculator.advance(Millis(word[1..].parse().unwrap())),
            }
        }
        calculator
    }

    fn press(key: Key, calculator: &mut Calculator) {
        calculator.press(key);
        calculator.release(key);
        calculator.advance(Millis(100));
    }

    fn counts_twice(keys: &str, target: Target, gap: u64) -> bool {
        let mut calculator = after(keys);
        let first = Tap::new([0.0; 2], Some(target), Millis::ZERO, &calculator);
        let pressed = match target {
            Target::Key(key) => vec![key],
            Target::Lcd([x, y]) => calculator.keys_for_click(x, y),
            Target::Action(_) => Vec::new(),
        };
        pressed.into_iter().for_each(|key| press(key, &mut calculator));
        calculator.advance(Millis(gap - 100));
        !Tap::new([5.0; 2], Some(target), Millis(gap), &calculator)
            .is_surplus_after(&first, &calculator)
    }

    fn key(name: &str) -> Target {
        Target::Key(name.parse().unwrap())
    }

    #[test]
    fn a_second_tap_does_not_reach_what_the_first_has_opened() {
        for (keys, target) in [
            ("", key("1")),
            ("TAN 2 +5000", key("EXE")),
            ("TAN F3", key("F6")),
            ("TAN F2", key("EXIT")),
            ("FRAC EXE", key("F6")),
            ("FRAC F3", key("F6")),
            ("FRAC F3", Target::Lcd([115, 60])),
            ("FRAC F3 F3 EXE F6", key("F3")),
            ("1 OPTN", key("F1")),
            ("5 XTT", key("EXE")),
            ("1 7 STORE ALPHA XTT EXE MENU COS DOWN", Target::Lcd([10, 60])),
            ("", Target::Action(crate::host::keymap::Action::Menu)),
        ] {
            assert!(!counts_twice(keys, target, 400), "{keys}");
            assert!(counts_twice(keys, target, 450), "{keys}");
        }
    }

    #[test]
    fn typing_moving_and_playing_are_not_slowed() {
        for (keys, target) in [
            ("", key("RIGHT")),
            ("1", key("1")),
            ("1 1 2 3", key("LEFT")),
            ("1 1 2 3 LEFT LEFT", key("DEL")),
            ("1 1 EXE ADD 1", key("EXE")),
            ("3", key("1")),
            ("LOG F3 XTT EXE", key("EXE")),
            ("LOG EXE +10000", key("EXE")),
            ("TAN EXE", key("3")),
            ("FRAC EXE", key("F3")),
            ("FRAC F3 F3 EXE", key("F2")),
            ("FRAC F3", Target::Lcd([30, 28])),
        ] {
            assert!(counts_twice(keys, target, 120), "{keys}");
        }
    }
}
