//! The mouse wheel, which presses ▲ and ▼.

use crate::{Key, Millis};

/// After a pause of this length, even the smallest turn of the wheel is a step.
const WHEEL_REST: Millis = Millis(200);
/// This limit keeps a flick on a trackpad from running through a whole list.
const MOST_STEPS_A_FRAME: f32 = 3.0;

/// Adds up the fractions of a notch that trackpads send.
#[derive(Default)]
pub(in crate::host) struct Wheel {
    notches: f32,
    turned_at: Option<Millis>,
}

impl Wheel {
    /// Adds a turn of the wheel, and returns the keys to press. Positive `notches` are upwards.
    pub fn turn(&mut self, notches: f32, now: Millis) -> impl Iterator<Item = Key> + use<> {
        if notches != 0.0 {
            let has_rested =
                self.turned_at.replace(now).is_none_or(|then| now - then >= WHEEL_REST);
            self.notches = match has_rested {
                true => notches.abs().max(1.0).copysign(notches),
                false => self.notches + notches,
            };
        }
        let steps = self.notches.trunc();
        self.notches -= steps;
        let key = if steps > 0.0 { Key::Up } else { Key::Down };
        std::iter::repeat_n(key, steps.abs().min(MOST_STEPS_A_FRAME) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_small_turn_is_a_step_and_then_fractions_add_up() {
        let mut wheel = Wheel::default();
        let turns = [(0, 0.1), (10, 0.5), (20, 0.0), (30, 0.5), (40, 50.0), (500, -0.1)];
        let steps = turns.map(|(now, notches)| Vec::from_iter(wheel.turn(notches, Millis(now))));
        assert_eq!(steps.each_ref().map(Vec::len), [1, 0, 0, 1, 3, 1]);
        assert_eq!((steps[0][0], steps[5][0]), (Key::Up, Key::Down));
    }
}
