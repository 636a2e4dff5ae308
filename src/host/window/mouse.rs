//! Turns the state of the mouse into clicks and turns of the wheel.

use super::desktop::Desktop;
use super::native::NativeWindow;
use crate::Millis;
use crate::host::skin::Point;

/// How long after the mouse was last used a click is expected.
const ATTENTION: Millis = Millis(1000);
/// After such a rest, even the smallest turn of the wheel is a step.
const WHEEL_REST: Millis = Millis(200);
/// A flick on a trackpad must not run through a whole list.
const MOST_STEPS_A_FRAME: f32 = 3.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum MouseEvent {
    /// The left button, at this pixel of the window.
    Down(Point),
    Up,
    WheelUp,
    WheelDown,
}

#[derive(Default)]
pub(super) struct Mouse {
    /// `None` while it is outside the window.
    pub pointer: Option<Point>,
    was_down: bool,
    attentive_until: Millis,
    wheel: Wheel,
}

impl Mouse {
    pub fn read(
        &mut self,
        native: &NativeWindow,
        desktop: Option<&Desktop>,
        now: Millis,
    ) -> Vec<MouseEvent> {
        let (pointer, is_down) = (native.pointer(), native.is_button_down());
        if std::mem::replace(&mut self.pointer, pointer) != pointer || is_down {
            self.attentive_until = now + ATTENTION;
        }
        // An event comes from the desktop or from the window library, never from both.
        let mut events = desktop.map(Desktop::mouse_events).unwrap_or_default();
        if std::mem::replace(&mut self.was_down, is_down) != is_down {
            events.push(pointer.filter(|_| is_down).map_or(MouseEvent::Up, MouseEvent::Down));
        }
        events.extend(self.wheel.turn(native.wheel_notches(), now));
        events
    }

    pub fn expects_a_click(&self, now: Millis) -> bool {
        now < self.attentive_until
    }
}

/// Adds up the fractions of a notch that trackpads send.
#[derive(Default)]
struct Wheel {
    notches: f32,
    turned_at: Option<Millis>,
}

impl Wheel {
    /// `notches` count upwards.
    fn turn(&mut self, notches: f32, now: Millis) -> impl Iterator<Item = MouseEvent> {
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
        let event = if steps > 0.0 { MouseEvent::WheelUp } else { MouseEvent::WheelDown };
        std::iter::repeat_n(event, steps.abs().min(MOST_STEPS_A_FRAME) as usize)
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
        assert_eq!((steps[0][0], steps[5][0]), (MouseEvent::WheelUp, MouseEvent::WheelDown));
    }
}
