//! The keyboard, the mouse and fingers.

use std::f32::consts::TAU;

use wasm_bindgen::prelude::wasm_bindgen;

use super::Page;
use crate::host::front::{Surface, Target, Wheel};
use crate::host::held_keys::Source;
use crate::host::keymap::{ACTIONS, Action, PcKey};
use crate::host::skin::Point;
use crate::host::typing::DeadKey;
use crate::{Calculator, Millis};

/// A finger that misses by up to this much, in the skin's units, still hits what is nearest.
const FINGER_REACH: u8 = 14;
const DIRECTIONS: u8 = 8;

#[derive(Default)]
pub(super) struct Input {
    /// Whether there has been any input since the last frame.
    pub has_come: bool,
    pub mouse: Option<Point>,
    wheel: Wheel,
    dead_key: DeadKey,
    /// The browser's names for the PC keys that are down. A key's index here is its `Source` number.
    down: Vec<Option<String>>,
}

#[wasm_bindgen]
impl Page {
    /// `code` and `key` come from the browser's event. Returns false to leave the key to the browser.
    pub fn key_down(
        &mut self,
        code: &str,
        key: &str,
        with_control: bool,
        with_shift: bool,
    ) -> bool {
        let is_dead = key == "Dead" && !with_control;
        let pressed =
            if is_dead { Some(PcKey::Character('^')) } else { pc_key(code, key, with_control) };
        let Some(pressed) = pressed else { return false };
        // Leave Ctrl+V to the browser: only its own paste gets the clipboard without a prompt.
        if pressed == PcKey::control('v') || self.console.binding(pressed).is_none() {
            return false;
        }
        let down = &mut self.input.down;
        if down.iter().flatten().any(|held| held == code) {
            return true;
        }
        let free = down.iter().position(Option::is_none).unwrap_or(down.len());
        down.resize(down.len().max(free + 1), None);
        down[free] = Some(code.to_owned());
        let meant = match is_dead {
            true => Vec::from_iter(self.input.dead_key.press(is_dead_circumflex(code, with_shift))),
            false => self.input.dead_key.before(pressed),
        };
        for pressed in meant {
            let Some(screen) = &mut self.screen else { break };
            let acted = screen.press(Source::Key(free as u8), pressed, &mut self.console);
            self.follow(acted);
        }
        true
    }

    pub fn key_up(&mut self, code: &str) {
        for (held, number) in self.input.down.iter_mut().zip(0..=u8::MAX) {
            if held.take_if(|held| held == code).is_some() {
                self.console.release(Source::Key(number));
            }
        }
    }

    /// Handles a click or a touch. `x` and `y` are in the canvas's pixels.
    pub fn pointer_down(&mut self, pointer: i32, x: f32, y: f32, is_finger: bool) {
        let Some(screen) = &mut self.screen else { return };
        let (shows_help, calculator) = (self.console.shows_help, &self.console.driver.calculator);
        let near = is_finger.then(|| target_near([x, y], screen, shows_help, calculator));
        let target = near.flatten().or(screen.target_at([x, y], shows_help));
        let acted = screen.tap(Source::Pointer(pointer), ([x, y], target), &mut self.console);
        self.follow(acted);
    }

    pub fn pointer_up(&mut self, pointer: i32) {
        self.console.release(Source::Pointer(pointer));
    }

    /// Notes where the mouse is. `None` means that it has left the canvas.
    pub fn mouse_at(&mut self, x: Option<f32>, y: Option<f32>) {
        self.input.mouse = x.zip(y).map(Point::from);
    }

    /// Whether a click would do something.
    pub fn is_pointing(&self) -> bool {
        self.screen.as_ref().is_some_and(Surface::is_pointing_at_something)
    }

    /// Handles the mouse wheel. Positive `notches` are upwards, and `time` is in milliseconds.
    pub fn turn_wheel(&mut self, notches: f32, time: u32) {
        for key in self.input.wheel.turn(notches, Millis(time.into())) {
            let tapped = self.console.tap(key);
            self.refuse_on_error(tapped);
        }
    }

    /// Taps a key, or carries out an action, by its name.
    pub fn choose(&mut self, name: &str) {
        let action = ACTIONS.into_iter().find(|action| action.1 == name);
        let target =
            action.map(|action| Target::Action(action.0)).or(name.parse().ok().map(Target::Key));
        if let Some(screen) = &mut self.screen {
            let acted = screen.click(Source::Pointer(-1), target, &mut self.console);
            self.follow(acted);
        }
        self.pointer_up(-1);
    }

    pub fn paste(&mut self, text: &str) {
        let outcome = self.console.paste(text);
        self.console.tell(outcome);
        self.input.has_come = true;
    }

    /// Releases all keys when focus is lost, or a key released in another window would stay down here.
    pub fn release_everything(&mut self) {
        self.input.down.clear();
        self.console.held_keys.release_all(self.console.driver);
    }
}

impl Page {
    fn follow(&mut self, acted: anyhow::Result<Option<Action>>) {
        let carried_out = acted.map(|action| self.carry_out(action));
        self.refuse_on_error(carried_out);
    }
}

/// Whether this key is the dead `^` of the German, the French or the international US layout.
fn is_dead_circumflex(code: &str, with_shift: bool) -> bool {
    matches!(
        (code, with_shift),
        ("Backquote" | "IntlBackslash" | "BracketLeft", false) | ("Digit6", true)
    )
}

fn pc_key(code: &str, key: &str, with_control: bool) -> Option<PcKey> {
    if with_control {
        // Use the layout's own letter if it is ASCII, and else the US letter in that place.
        let letter = if key.is_ascii() { key } else { code.strip_prefix("Key")? };
        return format!("Ctrl+{letter}").parse().ok();
    }
    match (code, key) {
        ("NumpadDecimal", ",") => Some(PcKey::Character('.')),
        _ if let Ok(character) = key.parse() => Some(PcKey::Character(character)),
        _ => key.trim_start_matches("Arrow").parse().ok(),
    }
}

/// Returns the nearest target within a finger's reach on which a tap would do something.
fn target_near(
    [x, y]: Point,
    screen: &Surface,
    shows_help: bool,
    calculator: &Calculator,
) -> Option<Target> {
    let ring = |reach: u8| {
        let radius = f32::from(reach) * screen.case().zoom();
        (0..DIRECTIONS).map(move |step| {
            let (down, right) = (TAU * f32::from(step) / f32::from(DIRECTIONS)).sin_cos();
            [x + radius * right, y + radius * down]
        })
    };
    let places = [[x, y]].into_iter().chain((2..=FINGER_REACH).step_by(2).flat_map(ring));
    places.filter_map(|place| screen.target_at(place, shows_help)).find(|target| match *target {
        Target::Lcd([x, y]) => calculator.click_target(x, y).is_some_and(|hit| !hit.is_miss),
        _ => true,
    })
}
