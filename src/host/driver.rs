//! A calculator with whatever is recording it. Every host's keys and time pass through here.

use std::fmt::Display;

use anyhow::Result;
use chrono::{Datelike, NaiveDate};

use super::capture::Camera;
use super::recorder::{FRAME_INTERVAL, GifOutput, Recorder};
use super::{interrupt, script};
use crate::calculator::{Speed, Transfer};
use crate::hardware::{Panel, TICK};
use crate::support::language::Language;
use crate::{Calculator, Key, Millis};

/// Records what a run does, as the words of a key script.
pub(crate) trait Log {
    /// Is called once, when the first key is pressed or time first passes.
    fn start(&mut self);
    fn note(&mut self, now: Millis, word: &str);
    fn finish(self: Box<Self>, now: Millis) -> Result<()>;
}

/// A host's serial port.
pub(crate) trait Cable {
    /// Carries a tick's bytes in both directions.
    fn carry(&mut self, transfer: &mut Transfer);
}

pub(crate) struct Driver {
    pub calculator: Calculator,
    pub camera: Camera,
    pub cable: Option<Box<dyn Cable>>,
    log: Option<Box<dyn Log>>,
    recorder: Option<Recorder>,
    /// Whether a key has been pressed or time has passed.
    has_started: bool,
}

impl Driver {
    pub fn new(calculator: Calculator, camera: Camera, log: Option<Box<dyn Log>>) -> Self {
        Self { calculator, camera, cable: None, log, recorder: None, has_started: false }
    }

    pub(super) fn press(&mut self, key: Key) {
        self.start();
        self.log("down", key);
        self.calculator.press(key);
    }

    /// Presses and releases a key. A key that is down already is released first.
    pub(super) fn tap(&mut self, key: Key) {
        self.release(key);
        self.press(key);
        self.release(key);
    }

    /// Types a character, and returns the key that this leaves down.
    pub(super) fn type_character(&mut self, character: char) -> Option<Key> {
        self.start();
        self.log("char", script::escaped(&character.to_string()));
        self.calculator.type_character(character)
    }

    /// Pastes a text. A paste that is refused is not logged, as it has changed nothing.
    pub(super) fn paste(&mut self, text: &str) -> Result<(), String> {
        self.start();
        self.calculator.paste(text)?;
        self.log("paste", script::escaped(text));
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<String, String> {
        self.start();
        let name = self.calculator.undo()?;
        self.log("memory", "undo");
        Ok(name)
    }

    pub(super) fn release(&mut self, key: Key) {
        if self.calculator.is_down(key) {
            self.log("up", key);
            self.calculator.release(key);
        }
    }

    pub fn set_speed(&mut self, speed: Speed) {
        let name = if speed == Speed::Max { "max" } else { "real" };
        self.log("speed", name);
        self.calculator.set_speed(speed);
    }

    /// Sets the panel for this run only. The choice saved in CONT does not change.
    pub fn set_panel(&mut self, panel: Panel) {
        self.log("panel", if panel == Panel::Color { "color" } else { "mono" });
        self.calculator.set_panel(panel);
    }

    pub fn set_date(&mut self, date: NaiveDate) {
        self.log("date", date);
        self.calculator.set_date(date.year(), date.month(), date.day());
    }

    pub fn set_language(&mut self, language: Language) {
        self.log("language", language);
        self.calculator.set_language(language);
    }

    fn log(&mut self, command: &str, argument: impl Display) {
        if let Some(log) = &mut self.log {
            log.note(self.calculator.now(), &format!("{command}:{argument}"));
        }
    }

    fn start(&mut self) {
        if !std::mem::replace(&mut self.has_started, true)
            && let Some(log) = &mut self.log
        {
            log.start();
        }
    }

    /// Lets time pass until a program ends or waits, within a limit that takes a few real seconds.
    pub fn let_finish(&mut self) {
        let limit = if self.calculator.status().speed == Speed::Max {
            Millis(5000)
        } else {
            Millis(60_000)
        };
        while self.calculator.status().is_busy
            && self.calculator.now() < limit
            && !interrupt::is_requested()
        {
            self.advance(TICK);
        }
    }

    /// Lets time pass until a transfer has ended, or asks the user something.
    pub fn let_transfer_finish(&mut self) {
        while self
            .calculator
            .socket()
            .running()
            .is_some_and(|transfer| transfer.question().is_none())
            && !interrupt::is_requested()
        {
            self.advance(TICK);
        }
    }

    pub(super) fn advance(&mut self, time: Millis) {
        self.start();
        if self.cable.is_none() {
            return self.advance_recording(time);
        }
        let end = self.calculator.now() + time;
        while self.calculator.now() < end {
            let next_tick = TICK * (self.calculator.now().0 / TICK.0 + 1);
            if let (Some(cable), Some(transfer)) =
                (&mut self.cable, self.calculator.socket().running())
                && next_tick <= end
            {
                cable.carry(transfer);
            }
            self.advance_recording(next_tick.min(end) - self.calculator.now());
        }
    }

    fn advance_recording(&mut self, time: Millis) {
        let end = self.calculator.now() + time;
        // A frame is taken only when time moves past it, so it shows the keys pressed at its moment.
        while let Some(recorder) = &mut self.recorder
            && recorder.next_frame_at() < end
        {
            self.calculator.advance(recorder.next_frame_at() - self.calculator.now());
            recorder.add(self.calculator.lcd(), FRAME_INTERVAL);
        }
        self.calculator.advance(end - self.calculator.now());
    }

    pub(super) fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }

    pub fn start_recording(&mut self, output: Box<dyn GifOutput>) -> Result<()> {
        let (drive, now) = (self.calculator.lcd().drive, self.calculator.now());
        self.recorder = Some(Recorder::new(output, &self.camera, drive, now)?);
        Ok(())
    }

    /// Stops the recording and returns its name, or `None` if no recording was running.
    pub(super) fn stop_recording(&mut self) -> Result<Option<String>> {
        self.recorder.take().map(|recorder| recorder.finish(self.calculator.lcd())).transpose()
    }

    /// Saves memory, and completes the recording and the log. If the run `has_failed` before it
    /// started, those two are dropped, so that older files of their names stay.
    pub fn finish(&mut self, has_failed: bool) -> Result<()> {
        self.calculator.finish();
        if has_failed && !self.has_started {
            (self.log, self.recorder) = (None, None);
        }
        self.start();
        let logged = self.log.take().map_or(Ok(()), |log| log.finish(self.calculator.now()));
        self.stop_recording().and(logged)
    }
}
