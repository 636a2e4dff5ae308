//! What the window and the terminal share: real time, and what a person's keys do.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use arboard::{Clipboard, ImageData};

use super::capture::Camera;
use super::hands::{Finger, Hands};
use super::keymap::{Action, Binding, Keymap, PcKey};
use super::messages::Messages;
use super::output::IfExists;
use super::rig::Rig;
use super::script::Script;
use super::typing::Stroke;
use crate::basic::Speed;
use crate::hardware::TICK;
use crate::{Key, Millis};

/// After a longer stall, such as a suspended computer, calculator time falls behind.
const LONGEST_STEP: Millis = Millis(250);
/// It also falls behind on a slow computer, rather than keep the keys waiting longer than this.
const LONGEST_WORK: Duration = Duration::from_millis(12);
/// In characters.
const LONGEST_PASTE: usize = 1000;

pub(crate) struct Console<'a> {
    pub(super) rig: &'a mut Rig,
    pub(super) keymap: Keymap,
    pub(super) hands: Hands,
    pub(super) messages: Messages,
    pub(super) shows_help: bool,
    pub(super) is_quitting: bool,
    script: Script,
    /// On X11 a copied picture lasts only as long as this does.
    clipboard: Option<Clipboard>,
    started: Option<Instant>,
    caught_up_to: Millis,
}

impl<'a> Console<'a> {
    pub fn new(rig: &'a mut Rig, script: Script, keymap: Keymap) -> Self {
        Self {
            rig,
            keymap,
            hands: Hands::default(),
            messages: Messages::default(),
            shows_help: false,
            is_quitting: false,
            script,
            clipboard: None,
            started: None,
            caught_up_to: Millis::ZERO,
        }
    }

    /// Lets the real time pass that has passed since the last call, and returns the real time so far.
    pub(super) fn catch_up(&mut self) -> Result<Millis> {
        let begun = Instant::now();
        let now = Millis((begun - *self.started.get_or_insert(begun)).as_millis() as u64);
        let mut owed = (now - std::mem::replace(&mut self.caught_up_to, now)).min(LONGEST_STEP);
        while owed > Millis::ZERO && begun.elapsed() < LONGEST_WORK {
            self.script.play(self.rig, owed.min(TICK))?;
            owed = owed - TICK;
        }
        for warning in self.rig.calculator.take_warnings() {
            self.messages.warn(warning);
        }
        Ok(now)
    }

    /// Returns an action that only the host itself can carry out.
    pub(super) fn press(&mut self, finger: Finger, pressed: PcKey) -> Result<Option<Action>> {
        self.keymap
            .binding(pressed, self.shows_help)
            .map_or(Ok(None), |binding| self.act(finger, binding))
    }

    pub(super) fn release(&mut self, finger: Finger) {
        self.hands.release(finger, self.rig);
    }

    pub(super) fn act(&mut self, finger: Finger, binding: Binding) -> Result<Option<Action>> {
        self.shows_help = binding == Binding::Host(Action::Help) && !self.shows_help;
        let outcome = match binding {
            Binding::Stroke(stroke) => return self.strike(finger, stroke).map(|()| None),
            Binding::Host(Action::Help) => return Ok(None),
            Binding::Host(action @ (Action::NextSkin | Action::ToggleFade)) => {
                return Ok(Some(action));
            }
            Binding::Host(Action::Quit) => {
                self.is_quitting = true;
                return Ok(None);
            }
            Binding::Host(Action::PictureOfLcd) => self.take_picture(false),
            Binding::Host(Action::PictureOfCase) => self.take_picture(true),
            Binding::Host(Action::Record) => self.toggle_recording(),
            Binding::Host(Action::ToggleSpeed) => Ok(self.toggle_speed()),
            Binding::Host(Action::Copy) => self.copy(),
            Binding::Host(Action::Paste) => {
                self.clipboard_text().and_then(|text| self.type_text(&text))
            }
        };
        self.tell(outcome);
        Ok(None)
    }

    pub(super) fn tell(&mut self, outcome: Result<String>) {
        match outcome {
            Ok(note) => self.messages.inform(note),
            Err(error) => self.messages.warn(format!("{error:#}")),
        }
    }

    fn strike(&mut self, finger: Finger, stroke: Stroke) -> Result<()> {
        // The script comes first, so a key skips to its end.
        self.script.play_to_end(self.rig)?;
        self.hands.press(finger, stroke, self.rig);
        Ok(())
    }

    pub(super) fn tap(&mut self, key: Key) -> Result<()> {
        self.strike(Finger::Tap, Stroke::Key(key))?;
        self.release(Finger::Tap);
        Ok(())
    }

    /// Presses the keys that the pixel stands for. The last stays down with the button, unless it would repeat.
    pub(super) fn click_lcd(&mut self, x: i32, y: i32) -> Result<()> {
        let keys = self.rig.calculator.keys_for_click(x, y);
        self.script.play_to_end(self.rig)?;
        // The rest of a script may have led to another screen than the one that was aimed at.
        if keys != self.rig.calculator.keys_for_click(x, y) {
            return Ok(());
        }
        for key in keys {
            self.strike(Finger::Mouse, Stroke::Key(key))?;
            if key.is_cursor() {
                self.release(Finger::Mouse);
            }
        }
        Ok(())
    }

    /// A line end is EXE.
    pub(super) fn type_text(&mut self, text: &str) -> Result<String> {
        let count = text.chars().count();
        ensure!(
            count <= LONGEST_PASTE,
            "not pasted: {count} characters, and the limit is {LONGEST_PASTE}"
        );
        let mut keyless = 0;
        for character in crate::text::decode(text.as_bytes()).chars() {
            let stroke = if character == '\n' {
                Stroke::Key(Key::Exe)
            } else {
                Stroke::Character(character)
            };
            keyless += usize::from(stroke.presses(&self.rig.calculator).is_none());
            self.strike(Finger::Tap, stroke)?;
            self.release(Finger::Tap);
        }
        Ok(if keyless == 0 {
            "Pasted".to_owned()
        } else {
            format!("Pasted, but for {keyless} without a key")
        })
    }

    fn take_picture(&self, with_case: bool) -> Result<String> {
        let camera = Camera { with_case, ..self.rig.camera.clone() };
        let path = camera.free_path("png")?;
        camera.save(&self.rig.calculator.lcd(), &path, IfExists::Fail)?;
        Ok(format!("Saved {}", path.display()))
    }

    fn toggle_speed(&mut self) -> String {
        let (speed, note) = match self.rig.calculator.speed() {
            Speed::Real => (Speed::Max, "Programs run at full speed"),
            Speed::Max => (Speed::Real, "Programs run at the real unit's speed"),
        };
        self.rig.set_speed(speed);
        note.to_owned()
    }

    fn toggle_recording(&mut self) -> Result<String> {
        if let Some(path) = self.rig.stop_recording()? {
            return Ok(format!("Saved {}", path.display()));
        }
        let path = self.rig.camera.free_path("gif")?;
        self.rig.start_recording(&path, IfExists::Fail)?;
        Ok(format!("Recording to {}", path.display()))
    }

    fn clipboard(&mut self) -> Result<&mut Clipboard> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok);
        Ok(self.clipboard.insert(clipboard.context("there is no clipboard")?))
    }

    fn clipboard_text(&mut self) -> Result<String> {
        self.clipboard()?.get_text().context("cannot paste")
    }

    fn copy(&mut self) -> Result<String> {
        let camera = Camera { with_case: false, ..self.rig.camera.clone() };
        let picture = camera.picture(&self.rig.calculator.lcd()).0;
        let [width, height] = picture.size();
        let bytes =
            picture.pixels.iter().flat_map(|&[red, green, blue]| [red, green, blue, 255]).collect();
        self.clipboard()?.set_image(ImageData { width, height, bytes }).context("cannot copy")?;
        Ok("Copied the LCD".to_owned())
    }
}
