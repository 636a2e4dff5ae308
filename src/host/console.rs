//! What the window, the terminal and the browser share: real time, and what a person's keys do.

use std::time::Duration;

use anyhow::{Result, anyhow};
use chrono::NaiveDate;
use itertools::Itertools;
use web_time::Instant;

use super::capture::CaptureStyle;
use super::date;
use super::driver::Driver;
use super::front::{Settings, Tap};
use super::held_keys::{HeldKeys, Source};
use super::keymap::{Action, Binding, Keymap, PcKey};
use super::messages::Messages;

use super::script::Script;
use super::typing::Stroke;

use crate::calculator::Speed;
use crate::hardware::{Drive, Panel, TICK};
use crate::{Calculator, Key, Millis};

/// The most time that one call makes up. After a longer stall, such as a suspend, the rest is skipped.
const LONGEST_STEP: Millis = Millis(250);
/// The longest that one call may work. A slow computer then skips time rather than keep keys waiting.
const LONGEST_WORK: Duration = Duration::from_millis(12);

const DATE_CHECK: Millis = Millis(5000);
const FILE_CHECK: Millis = Millis(150);

/// Follows the files of the program that runs.
pub(crate) trait Watcher {
    fn has_changed(&mut self) -> bool;

    fn reload(&mut self, calculator: &mut Calculator) -> Result<()>;
}

pub(crate) struct Console<'a> {
    pub(super) driver: &'a mut Driver,
    pub(super) keymap: Keymap,
    pub(super) held_keys: HeldKeys,
    pub(super) messages: Messages,
    pub(super) shows_help: bool,
    /// Whether the window or the page shows the key history.
    pub(super) shows_keys: bool,
    pub(super) is_quitting: bool,
    /// The last tap of the mouse or a finger that did something, until other input comes.
    pub(super) last_tap: Option<Tap>,
    pub watcher: Option<Box<dyn Watcher>>,
    script: Script,
    /// Whether the last stroke was a typed `?` that toggled the help.
    has_typed_help_key: bool,
    /// Whether the LCD shows a code, so that the user has been told how to copy it.
    shows_code: bool,
    started: Option<Instant>,
    caught_up_to: Millis,
    /// Whether catching up took a noticeable time.
    is_working: bool,
    /// The date last given to the calculator, or `None` if it is not to follow this computer's date.
    followed_date: Option<NaiveDate>,
}

impl<'a> Console<'a> {
    pub fn new(
        driver: &'a mut Driver,
        script: Script,
        keymap: Keymap,
        followed_date: Option<NaiveDate>,
    ) -> Self {
        let settings = driver.calculator.memory().load::<Settings>().unwrap_or_default();
        Self {
            shows_keys: settings.key_history,
            driver,
            keymap,
            held_keys: HeldKeys::default(),
            messages: Messages::default(),
            shows_help: false,
            is_quitting: false,
            last_tap: None,
            watcher: None,
            script,
            has_typed_help_key: false,
            shows_code: false,
            started: None,
            caught_up_to: Millis::ZERO,
            is_working: false,
            followed_date,
        }
    }

    /// Advances the calculator by the real time since the last call. Returns the real time so far.
    pub(super) fn catch_up(&mut self) -> Result<Millis> {
        let begun = Instant::now();
        let now = Millis((begun - *self.started.get_or_insert(begun)).as_millis() as u64);
        if now.0 / DATE_CHECK.0 != self.caught_up_to.0 / DATE_CHECK.0 {
            self.follow_date();
        }
        if now.0 / FILE_CHECK.0 != self.caught_up_to.0 / FILE_CHECK.0 {
            self.follow_files();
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
        for refusal in self.script.take_refusals() {
            self.messages.refuse(refusal);
        }
        for advice in self.driver.calculator.take_advice() {
            self.messages.explain(advice);
        }
        // The page has a button for a code instead.
        let shows_code = !cfg!(browser) && self.driver.calculator.text_to_copy().is_some();
        if !std::mem::replace(&mut self.shows_code, shows_code) && shows_code {
            self.messages.inform(self.keymap.how_to_copy());
        }
        Ok(now)
    }

    pub(super) fn real_time(&self) -> Millis {
        Millis(self.started.map_or(0, |started| started.elapsed().as_millis() as u64))
    }

    fn follow_files(&mut self) {
        let Some(watcher) = &mut self.watcher else { return };
        if watcher.has_changed() {
            // What was said about the last version no longer holds.
            self.messages.drop_all_but_urgent();
            if let Err(error) = watcher.reload(&mut self.driver.calculator) {
                self.messages.refuse(format!("Not restarted: {error:#}"));
            }
        }
    }

    /// Tells the calculator when the date has changed, since a window may stay open overnight.
    fn follow_date(&mut self) {
        let today = date::today();
        if self.followed_date.is_some_and(|told| told != today) {
            self.followed_date = Some(today);
            self.driver.set_date(today);
        }
    }

    /// Returns how long a host may sleep if it has nothing to do until the real time `time`.
    pub(super) fn longest_wait(&self, time: Millis) -> Duration {
        // A busy calculator is woken every tick, since piled-up work would not fit into one call.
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

    /// Acts on a binding. Returns the action if it is one that the host has to carry out.
    pub(super) fn act(&mut self, source: Source, binding: Binding) -> Result<Option<Action>> {
        // The help key `?` also occurs in programs, as in `?→A` and `"WHAT?"`. In an editor, it is typed
        // after all if one of these characters follows, since none of them is a help shortcut.
        let is_in_a_program =
            matches!(binding, Binding::Stroke(Stroke::Character('-' | '>' | '"' | ' ')));
        if std::mem::take(&mut self.has_typed_help_key)
            && self.shows_help
            && is_in_a_program
            && self.driver.calculator.status().is_editing
        {
            self.press_afresh(source, Stroke::Character('?'))?;
        }
        self.has_typed_help_key = binding == Binding::Host(Action::Help)
            && !matches!(source, Source::Pointer(_))
            && self.keymap.help_key() == "?";
        self.shows_help = binding == Binding::Host(Action::Help) && !self.shows_help;
        match binding {
            Binding::Stroke(stroke) => self.press_afresh(source, stroke)?,
            Binding::Host(Action::Help) => {}
            Binding::Host(Action::Undo) => self.undo()?,
            Binding::Host(Action::ToggleSpeed) => self.toggle_speed(),
            Binding::Host(Action::TogglePanel) => self.toggle_panel(),
            Binding::Host(Action::TogglePrintStyle) => self.toggle_print_style(),
            Binding::Host(Action::ClearKeys) => self.driver.calculator.clear_key_history(),
            Binding::Host(action) => return Ok(Some(action)),
        }
        Ok(None)
    }

    /// Quits, unless something would be lost. In that case it takes a second call.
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
        // A key press first plays the rest of the script, which must come before it.
        self.script.play_to_end(self.driver)?;
        let key = if let Stroke::Key(key) = stroke { Some(key) } else { None };
        if matches!(key, Some(Key::Exit | Key::Menu)) {
            self.messages.dismiss_unless_urgent();
        }
        // An answer to the offer to keep edits is not part of the run, so it is not logged.
        match self.driver.calculator.answer_offer_to_keep(key) {
            Some(true) => self.ask_to_quit(),
            Some(false) => {}
            None => self.held_keys.press(source, stroke, self.driver),
        }
        Ok(())
    }

    pub(super) fn tap(&mut self, key: Key) -> Result<()> {
        self.last_tap = None;
        self.press_afresh(Source::Tap, Stroke::Key(key))?;
        self.release(Source::Tap);
        Ok(())
    }

    /// Presses the keys for a pixel. The last stays down with the mouse button, unless it would repeat.
    pub(super) fn click_lcd(&mut self, source: Source, [x, y]: [i32; 2]) -> Result<()> {
        let keys = self.driver.calculator.keys_for_click(x, y);
        self.script.play_to_end(self.driver)?;
        // The rest of a script may have led to another screen than the one that was aimed at.
        if keys != self.driver.calculator.keys_for_click(x, y) {
            return Ok(());
        }
        for key in keys {
            self.press_afresh(source, Stroke::Key(key))?;
            if key.is_cursor() {
                self.release(source);
            }
        }
        Ok(())
    }

    pub(super) fn paste(&mut self, text: &str) -> Result<String> {
        self.script.play_to_end(self.driver)?;
        self.shows_help = false;
        self.driver.paste(text).map_err(|cause| anyhow!("Not pasted: {cause}"))?;
        let advice = self.driver.calculator.take_advice();
        Ok(["Pasted".to_owned()].into_iter().chain(advice).join(". "))
    }

    fn undo(&mut self) -> Result<()> {
        self.script.play_to_end(self.driver)?;
        let note = |name| {
            format!(
                "Memory is as it was before \"{name}\", without any later changes. Undo again to get those back"
            )
        };
        let outcome =
            self.driver.undo().map(note).map_err(|cause| anyhow!("Nothing is undone: {cause}"));
        self.tell(outcome);
        Ok(())
    }

    /// Switches the LCD's fade, which a window and the page have, and returns whether it is now on.
    pub(super) fn toggle_fade(&mut self) -> bool {
        let fade = self.driver.calculator.memory().update(|settings: &mut Settings| {
            settings.fade = !settings.fade;
            settings.fade
        });
        self.messages.inform(format!("The LCD's fade is {}", if fade { "on" } else { "off" }));
        fade
    }

    /// Switches the key history, which a window and the page can show.
    pub(super) fn toggle_keys(&mut self) {
        self.shows_keys = !self.shows_keys;
        let memory = self.driver.calculator.memory();
        memory.update(|settings: &mut Settings| settings.key_history = self.shows_keys);
    }

    /// The key that lights up on the case while the key history shows.
    pub(super) fn lit_key(&self) -> Option<Key> {
        self.driver.calculator.lit_key().filter(|_| self.shows_keys)?.key()
    }

    fn toggle_print_style(&mut self) {
        let (style, note) = match self.driver.camera.style {
            CaptureStyle::Lcd => (CaptureStyle::Print, "New pictures are black on white"),
            CaptureStyle::Print => (CaptureStyle::Lcd, "New pictures have the LCD's colours"),
        };
        self.driver.camera.style = style;
        self.messages.inform(note.to_owned());
    }

    fn toggle_speed(&mut self) {
        let (speed, note) = match self.driver.calculator.status().speed {
            Speed::Real => (Speed::Max, "Programs run at full speed"),
            Speed::Max => (Speed::Real, "Programs run at the real unit's speed"),
        };
        self.driver.set_speed(speed);
        self.messages.inform(note.to_owned());
    }

    fn toggle_panel(&mut self) {
        let (panel, note) = match self.driver.calculator.lcd().drive.panel {
            Panel::Mono => (Panel::Color, "The LCD shows the real unit's three colours"),
            Panel::Color => (Panel::Mono, "The LCD is monochrome"),
        };
        self.driver.set_panel(panel);
        self.driver.calculator.memory().update(|drive: &mut Drive| drive.panel = panel);
        self.messages.inform(note.to_owned());
    }
}
