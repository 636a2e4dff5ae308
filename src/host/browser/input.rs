//! The keyboard, the mouse and fingers.

use std::f32::consts::TAU;

use wasm_bindgen::prelude::wasm_bindgen;

use super::Page;
use crate::host::Point;
use crate::host::front::menu_items::short_name;
use crate::host::front::{Tap, Target, Wheel};
use crate::host::held_keys::Source;
use crate::host::keymap::{ACTIONS, Binding, PcKey};
use crate::host::typing::{DeadKey, Stroke};
use crate::memory::Backup;
use crate::{Calculator, Key, Layer, Millis};

/// A finger that misses by up to this many LCD pixels still hits what is nearest. The reach is shorter
/// where the screen answers a miss, since there the tap may be meant for something that cannot be chosen.
const FINGER_REACH: u8 = 7;
const REACH_FROM_A_MISS: u8 = 3;
const DIRECTIONS: u8 = 8;

/// What a key is called, for a screen reader and for the help.
#[wasm_bindgen(getter_with_clone)]
pub struct KeyNames {
    pub label: String,
    /// What the key does after SHIFT and after ALPHA.
    pub description: String,
    pub pc_key: String,
}

#[derive(Default)]
pub(super) struct Input {
    /// Whether there has been any input since the last frame.
    pub has_come: bool,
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
            if let Some(binding) = self.console.binding(pressed) {
                self.console.last_tap = None;
                self.act(Source::Key(free as u8), binding);
            }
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

    /// Handles a click or a touch on a key. `place` is in CSS pixels.
    pub fn tap_key(&mut self, pointer: i32, place: &[f32], name: &str) {
        if let Ok(key) = name.parse() {
            self.tap(pointer, place, Target::Key(key));
        }
    }

    /// The same on the LCD, where `x` and `y` are in its pixels.
    pub fn tap_lcd(&mut self, pointer: i32, place: &[f32], x: f32, y: f32, is_finger: bool) {
        let near = is_finger.then(|| pixel_near([x, y], &self.console.driver.calculator));
        self.tap(
            pointer,
            place,
            Target::Lcd(near.flatten().unwrap_or([x, y].map(|at| at.floor() as i32))),
        );
    }

    pub fn pointer_up(&mut self, pointer: i32) {
        self.console.release(Source::Pointer(pointer));
    }

    /// Returns the left, top, width and height of what a click on this LCD pixel would hit, if anything.
    pub fn part_at(&self, x: i32, y: i32) -> Option<Vec<i32>> {
        let area =
            self.console.driver.calculator.click_target(x, y).filter(|hit| !hit.is_miss)?.area;
        Some(vec![area.x, area.y, area.width, area.height])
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
        let key = name.parse().ok().map(|key| Binding::Stroke(Stroke::Key(key)));
        if let Some(binding) = action.map(|action| Binding::Host(action.0)).or(key) {
            self.act(Source::Pointer(-1), binding);
        }
        self.pointer_up(-1);
    }

    /// Pastes a text. Returns a question if it is a memory that would replace something, as `open_memory` does.
    pub fn paste(&mut self, text: &str) -> Option<String> {
        if Backup::looks_like_one(text.as_bytes()) {
            return self.open_memory(&super::files::GivenFile::new(
                "what you pasted".to_owned(),
                text.into(),
            ));
        }
        let outcome = self.console.paste(text);
        self.console.tell(outcome);
        self.input.has_come = true;
        None
    }

    /// Enters a line from a phone's own keyboard, with EXE after it. Returns false if it is refused.
    pub fn enter(&mut self, line: &str) -> bool {
        let entered = self.console.driver.paste(&format!("{line}\n"));
        let is_taken = entered.is_ok();
        self.console.messages.dismiss_unless_urgent();
        self.refuse_on_error(entered.map_err(|cause| format!("Not entered: {cause}")));
        is_taken
    }

    pub fn names_of(&self, key: &str) -> Option<KeyNames> {
        let key: Key = key.parse().ok()?;
        let layers = [(Key::Shift, Layer::Shift), (Key::Alpha, Layer::Alpha)];
        let legend = |(modifier, layer)| Some(format!("{modifier}: {}", key.legend(layer)?));
        let ways = self.console.keymap.ways_to_press(key);
        let in_help = ways.in_help.map(|letter| format!("[{letter}]"));
        Some(KeyNames {
            label: key
                .legend(Layer::Plain)
                .filter(|_| !key.is_cursor())
                .unwrap_or(key.name())
                .to_owned(),
            description: Vec::from_iter(layers.into_iter().filter_map(legend)).join(", "),
            pc_key: ways
                .direct
                .first()
                .map(|name| short_name(name))
                .or(in_help)
                .unwrap_or_default(),
        })
    }

    /// Returns the names of the keys that are to look pressed.
    pub fn keys_down(&self) -> Vec<String> {
        let is_down =
            |&key: &Key| self.console.held_keys.looks_down(key, &self.console.driver.calculator);
        Key::ALL.into_iter().filter(is_down).map(|key| key.name().to_owned()).collect()
    }

    /// Releases all keys when focus is lost, or a key released in another window would stay down here.
    pub fn release_everything(&mut self) {
        self.input.down.clear();
        self.console.held_keys.release_all(self.console.driver);
    }
}

impl Page {
    fn act(&mut self, source: Source, binding: Binding) {
        self.console.messages.dismiss_unless_urgent();
        let carried_out = self.console.act(source, binding).map(|action| self.carry_out(action));
        self.refuse_on_error(carried_out);
    }

    /// Acts on a tap, unless it is the surplus half of a double tap.
    fn tap(&mut self, pointer: i32, place: &[f32], target: Target) {
        let (console, source) = (&mut self.console, Source::Pointer(pointer));
        let calculator = &console.driver.calculator;
        let tap = Tap::new(
            place.try_into().unwrap_or_default(),
            Some(target),
            console.real_time(),
            calculator,
        );
        if console.last_tap.as_ref().is_some_and(|last| tap.is_surplus_after(last, calculator)) {
            return;
        }
        let hits_something = target.does_something(calculator);
        match target {
            Target::Key(key) => self.act(source, Binding::Stroke(Stroke::Key(key))),
            Target::Action(action) => self.act(source, Binding::Host(action)),
            Target::Lcd(pixel) => {
                console.messages.dismiss_unless_urgent();
                let clicked = console.click_lcd(source, pixel);
                self.refuse_on_error(clicked);
            }
        }
        self.console.last_tap = hits_something.then(|| tap.ended_at(self.console.real_time()));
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

/// Returns the nearest pixel within a finger's reach on which a tap would do something.
fn pixel_near([x, y]: Point, calculator: &Calculator) -> Option<[i32; 2]> {
    let is_answered = calculator.click_target(x as i32, y as i32).is_some();
    let ring = |radius: u8| {
        (0..DIRECTIONS).map(move |step| {
            let (down, right) = (TAU * f32::from(step) / f32::from(DIRECTIONS)).sin_cos();
            [x + f32::from(radius) * right, y + f32::from(radius) * down]
        })
    };
    let rings = (1..=if is_answered { REACH_FROM_A_MISS } else { FINGER_REACH }).flat_map(ring);
    let mut pixels =
        [[x, y]].into_iter().chain(rings).map(|place| place.map(|at| at.floor() as i32));
    pixels.find(|&pixel| Target::Lcd(pixel).does_something(calculator))
}
