//! What the window and the terminal share: real time, and what a person's keys do.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use arboard::{Clipboard, ImageData};
use chrono::NaiveDate;

use super::capture::Camera;
use super::driver::Driver;
use super::held_keys::{HeldKeys, Source};
use super::keymap::{Action, Binding, Keymap, PcKey};
use super::messages::Messages;
use super::output::IfExists;
use super::script::Script;
use super::typing::{self, Stroke};
use super::{date, platform};
use crate::calculator::Speed;
use crate::hardware::{Panel, TICK};
use crate::{Key, Millis};

/// After a longer stall, such as a suspended computer, calculator time falls behind.
const LONGEST_STEP: Millis = Millis(250);
/// It also falls behind on a slow computer, rather than keep the keys waiting longer than this.
const LONGEST_WORK: Duration = Duration::from_millis(12);

const DOUBLE_CLICK: Millis = Millis(400);
const DATE_CHECK: Millis = Millis(5000);

pub(crate) struct Console<'a> {
    pub(super) driver: &'a mut Driver,
    pub(super) keymap: Keymap,
    pub(super) held_keys: HeldKeys,
    pub(super) messages: Messages,
    pub(super) shows_help: bool,
    pub(super) is_quitting: bool,
    script: Script,
    /// On X11 a copied picture lasts only as long as this does.
    clipboard: Option<Clipboard>,
    started: Option<Instant>,
    caught_up_to: Millis,
    /// Whether catching up took a noticeable time.
    is_working: bool,
    /// The keys of the last click on the LCD, and its time.
    last_click: (Vec<Key>, Millis),
    /// The day that the machine was told last, if it is to follow this computer's.
    followed_date: Option<NaiveDate>,
    data_folder: Option<PathBuf>,
}

impl<'a> Console<'a> {
    pub fn new(
        driver: &'a mut Driver,
        script: Script,
        keymap: Keymap,
        followed_date: Option<NaiveDate>,
        data_folder: Option<PathBuf>,
    ) -> Self {
        Self {
            driver,
            keymap,
            held_keys: HeldKeys::default(),
            messages: Messages::default(),
            shows_help: false,
            is_quitting: false,
            script,
            clipboard: None,
            started: None,
            caught_up_to: Millis::ZERO,
            is_working: false,
            last_click: Default::default(),
            followed_date,
            data_folder,
        }
    }

    /// Lets the real time pass that has passed since the last call, and returns the real time so far.
    pub(super) fn catch_up(&mut self) -> Result<Millis> {
        let begun = Instant::now();
        let now = Millis((begun - *self.started.get_or_insert(begun)).as_millis() as u64);
        if now.0 / DATE_CHECK.0 != self.caught_up_to.0 / DATE_CHECK.0 {
            self.follow_date();
        }
        let mut owed = (now - std::mem::replace(&mut self.caught_up_to, now)).min(LONGEST_STEP);
        while owed > Millis::ZERO && begun.elapsed() < LONGEST_WORK {
            self.script.play(self.driver, owed.min(TICK))?;
            owed = owed - TICK;
        }
        self.is_working = begun.elapsed() > LONGEST_WORK / 12;
        for warning in self.driver.calculator.take_warnings() {
            self.messages.warn(warning);
        }
        for advice in self.driver.calculator.take_advice() {
            self.messages.explain(advice);
        }
        Ok(now)
    }

    /// A window may stay open overnight.
    fn follow_date(&mut self) {
        let today = date::today();
        if self.followed_date.is_some_and(|told| told != today) {
            self.followed_date = Some(today);
            self.driver.set_date(today);
        }
    }

    /// How long a host may wait if it has nothing to do before `time`, which is real time so far.
    pub(super) fn longest_wait(&self, time: Millis) -> Duration {
        // Work that has piled up would not fit into one call.
        let time = if self.is_working { time.min(self.caught_up_to + TICK) } else { time };
        Duration::from_millis(time.0)
            .saturating_sub(self.started.map_or(Duration::ZERO, |started| started.elapsed()))
    }

    pub(super) fn binding(&self, pressed: PcKey) -> Option<Binding> {
        self.keymap.binding(pressed, self.shows_help)
    }

    pub(super) fn release(&mut self, source: Source) {
        self.held_keys.release(source, self.driver);
    }

    /// Returns an action that only the window can carry out.
    pub(super) fn act(&mut self, source: Source, binding: Binding) -> Result<Option<Action>> {
        self.shows_help = binding == Binding::Host(Action::Help) && !self.shows_help;
        let outcome = match binding {
            Binding::Stroke(stroke) => return self.press_afresh(source, stroke).map(|()| None),
            Binding::Host(Action::Help) => return Ok(None),
            Binding::Host(
                action @ (Action::NextSkin
                | Action::PreviousSkin
                | Action::ToggleFade
                | Action::Menu),
            ) => {
                return Ok(Some(action));
            }
            Binding::Host(Action::Quit) => {
                self.ask_to_quit();
                return Ok(None);
            }
            Binding::Host(Action::PictureOfLcd) => self.take_picture(false),
            Binding::Host(Action::PictureOfCase) => self.take_picture(true),
            Binding::Host(Action::Record) => self.toggle_recording(),
            Binding::Host(Action::ToggleSpeed) => Ok(self.toggle_speed()),
            Binding::Host(Action::TogglePanel) => Ok(self.toggle_panel()),
            Binding::Host(Action::OpenPictures) => {
                self.driver.camera.folder().map_err(Into::into).and_then(open_folder)
            }
            Binding::Host(Action::OpenData) => self
                .data_folder
                .clone()
                .context("this run has no data folder")
                .and_then(open_folder),
            Binding::Host(Action::Copy) => self.copy(),
            Binding::Host(Action::Paste) => {
                self.clipboard_text().and_then(|text| self.type_text(&text))
            }
        };
        self.tell(outcome);
        Ok(None)
    }

    /// If something would be lost, it takes a second call.
    pub(super) fn ask_to_quit(&mut self) {
        self.is_quitting = self.driver.calculator.may_quit();
    }

    pub(super) fn tell(&mut self, outcome: Result<String>) {
        match outcome {
            Ok(note) => self.messages.inform(note),
            Err(error) => self.messages.refuse(format!("{error:#}")),
        }
    }

    fn press_afresh(&mut self, source: Source, stroke: Stroke) -> Result<()> {
        // The script comes first, so a key skips to its end.
        self.script.play_to_end(self.driver)?;
        self.held_keys.press(source, stroke, self.driver);
        Ok(())
    }

    pub(super) fn tap(&mut self, key: Key) -> Result<()> {
        self.press_afresh(Source::Tap, Stroke::Key(key))?;
        self.release(Source::Tap);
        Ok(())
    }

    /// Presses the keys that the pixel stands for. The last stays down with the button, unless it would repeat.
    pub(super) fn click_lcd(&mut self, x: i32, y: i32) -> Result<()> {
        let keys = self.driver.calculator.keys_for_click(x, y);
        self.script.play_to_end(self.driver)?;
        // The rest of a script may have led to another screen than the one that was aimed at.
        if keys != self.driver.calculator.keys_for_click(x, y) {
            return Ok(());
        }
        let (last_keys, then) =
            std::mem::replace(&mut self.last_click, (keys.clone(), self.caught_up_to));
        let is_double = last_keys == keys && self.caught_up_to - then < DOUBLE_CLICK;
        if is_double && self.driver.calculator.wants_deliberate_click() {
            return Ok(());
        }
        for key in keys {
            self.press_afresh(Source::Mouse, Stroke::Key(key))?;
            if key.is_cursor() {
                self.release(Source::Mouse);
            }
        }
        Ok(())
    }

    pub(super) fn type_text(&mut self, text: &str) -> Result<String> {
        let (mut keyless, content) = (0, typing::content_of(&self.driver.calculator));
        for stroke in typing::strokes_of(text, content).context("not pasted")? {
            keyless += usize::from(stroke.presses(&self.driver.calculator).is_none());
            self.press_afresh(Source::Tap, stroke)?;
            self.release(Source::Tap);
        }
        Ok(if keyless == 0 {
            format!("Pasted{}", super::pasted_cells::remark(text, content))
        } else {
            format!("Pasted, but for {keyless} signs that have no key")
        })
    }

    fn take_picture(&self, with_case: bool) -> Result<String> {
        let camera = Camera { with_case, ..self.driver.camera.clone() };
        let path = camera.free_path("png")?;
        camera.save(&self.driver.calculator.lcd(), &path, IfExists::Fail)?;
        Ok(format!("Saved {}", path.display()))
    }

    fn toggle_speed(&mut self) -> String {
        let (speed, note) = match self.driver.calculator.speed() {
            Speed::Real => (Speed::Max, "Programs run at full speed"),
            Speed::Max => (Speed::Real, "Programs run at the real unit's speed"),
        };
        self.driver.set_speed(speed);
        note.to_owned()
    }

    fn toggle_panel(&mut self) -> String {
        let (panel, note) = match self.driver.calculator.lcd().drive.panel {
            Panel::Mono => (Panel::Color, "The LCD shows the real unit's three colours"),
            Panel::Color => (Panel::Mono, "The LCD is monochrome"),
        };
        self.driver.set_panel(panel);
        self.driver.calculator.remember_panel();
        note.to_owned()
    }

    fn toggle_recording(&mut self) -> Result<String> {
        if let Some(path) = self.driver.stop_recording()? {
            return Ok(format!("Saved {}", path.display()));
        }
        let path = self.driver.camera.free_path("gif")?;
        self.driver.start_recording(&path, IfExists::Fail)?;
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
        if let Some(code) = self.driver.calculator.text_to_copy() {
            self.clipboard()?.set_text(code).context("cannot copy")?;
            return Ok("Copied the code as text".to_owned());
        }
        let camera = Camera { with_case: false, ..self.driver.camera.clone() };
        let picture = camera.picture(&self.driver.calculator.lcd()).0;
        let [width, height] = picture.size();
        let bytes =
            picture.pixels.iter().flat_map(|&[red, green, blue]| [red, green, blue, 255]).collect();
        self.clipboard()?.set_image(ImageData { width, height, bytes }).context("cannot copy")?;
        Ok("Copied the LCD".to_owned())
    }
}

fn open_folder(folder: PathBuf) -> Result<String> {
    let opened = std::fs::create_dir_all(&folder).and_then(|()| platform::open_folder(&folder));
    opened.with_context(|| format!("cannot open {}", folder.display()))?;
    Ok(format!("Opening {}", folder.display()))
}
