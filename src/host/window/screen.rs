//! Decides when the window needs a new frame, since presenting is what costs.

use std::collections::VecDeque;

use super::overlay::Message;
use super::view::{Overlays, View};
use crate::host::glass::Glass;
use crate::host::skin::{Case, KeyLook};
use crate::host::{Panel, report};
use crate::{Calculator, Key, Lcd, Millis};

/// How often the LCD is looked at while it changes, and while it does not.
const FRAME: Millis = Millis(20);
const QUIET_FRAME: Millis = Millis(40);
/// We are not told when the window is uncovered, so it is presented this often regardless.
const REFRESH: Millis = Millis(500);
const NOTE_TIME: Millis = Millis(4000);
const WARNING_TIME: Millis = Millis(10_000);

pub(super) struct Screen {
    pub fade: bool,
    view: View,
    glass: Glass,
    overlays: Overlays,
    waiting_messages: VecDeque<Message>,
    message_until: Millis,
    is_stale: bool,
    looked_at: Millis,
    presented_at: Millis,
}

impl Screen {
    pub fn new(size: [u32; 2], panel: Panel, lcd: Lcd, fade: bool) -> Self {
        let glass = Glass::new(panel, lcd);
        Self {
            fade,
            view: View::new(size, &glass),
            glass,
            overlays: Overlays::default(),
            waiting_messages: VecDeque::new(),
            message_until: Millis::ZERO,
            is_stale: true,
            looked_at: Millis::ZERO,
            presented_at: Millis::ZERO,
        }
    }

    pub fn case(&self) -> &Case {
        &self.view.case
    }

    pub fn resize(&mut self, size: [u32; 2]) {
        self.view = View::new(size, &self.glass);
        self.is_stale = true;
    }

    pub fn shows_help(&self) -> bool {
        self.overlays.help
    }

    pub fn set_help(&mut self, shown: bool) {
        self.overlays.help = shown;
    }

    /// The answer to a key: it shows at once, and a warning that it covers comes back afterwards.
    pub fn inform(&mut self, text: String) {
        report(&text);
        if let Some(warning) = self.overlays.message.take().filter(|message| message.is_warning) {
            self.waiting_messages.push_front(warning);
        }
        self.waiting_messages.push_front(Message { text, is_warning: false });
    }

    /// Warnings take their turns, so that none hides another.
    pub fn warn(&mut self, text: String) {
        report(&text);
        let warning = Message { text, is_warning: true };
        if !self
            .overlays
            .message
            .iter()
            .chain(&self.waiting_messages)
            .any(|known| *known == warning)
        {
            self.waiting_messages.push_back(warning);
        }
    }

    /// The pixels to present, if it is time to.
    pub fn next_frame(
        &mut self,
        now: Millis,
        after_input: bool,
        calculator: &Calculator,
        look_of: impl Fn(Key) -> KeyLook,
    ) -> Option<&[u32]> {
        let elapsed = now - self.looked_at;
        if after_input || elapsed >= if self.glass.is_settled() { QUIET_FRAME } else { FRAME } {
            self.looked_at = now;
            if self.glass.follow(calculator.lcd(), elapsed, self.fade) {
                self.view.show_changes(&self.glass);
                self.is_stale = true;
            }
        }
        self.rotate_messages(now);
        self.is_stale |= self.view.case.show_keys(look_of);
        self.is_stale |= self.view.show_overlays(&self.overlays);

        if std::mem::take(&mut self.is_stale) {
            self.view.compose();
        } else if now - self.presented_at < REFRESH {
            return None;
        }
        self.presented_at = now;
        Some(self.view.pixels())
    }

    fn rotate_messages(&mut self, now: Millis) {
        if self.overlays.message.is_none() || now >= self.message_until {
            self.overlays.message = self.waiting_messages.pop_front();
            let is_warning =
                self.overlays.message.as_ref().is_some_and(|message| message.is_warning);
            self.message_until = now + if is_warning { WARNING_TIME } else { NOTE_TIME };
        }
    }
}
