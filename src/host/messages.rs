//! What a host has to tell its user, one message at a time.

use std::collections::VecDeque;

use crate::Millis;
use crate::support::text::printable;

const NOTE_TIME: Millis = Millis(4000);
const WARNING_TIME: Millis = Millis(10_000);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Message {
    pub text: String,
    pub is_warning: bool,
    is_answer: bool,
    time: Millis,
}

#[derive(Default)]
pub(super) struct Messages {
    shown: Option<Message>,
    shown_until: Millis,
    waiting: VecDeque<Message>,
    /// The text of the message that makes way for all others.
    tip: Option<String>,
    /// The messages still to be written to standard error, which a terminal host can do only at its end.
    unreported: Vec<String>,
}

impl Messages {
    /// Shows the answer to a key at once. A warning that it covers comes back afterwards.
    pub fn inform(&mut self, text: String) {
        self.answer(text, false);
    }

    /// Like `inform`, for something that did not work.
    pub fn refuse(&mut self, text: String) {
        self.answer(text, true);
    }

    /// Only the warnings that the user has not caused stay.
    pub fn drop_all_but_urgent(&mut self) {
        let stays = |message: &Message| message.is_warning && !message.is_answer;
        self.waiting.retain(stays);
        if let Some(warning) = self.shown.take().filter(stays) {
            self.waiting.push_front(warning);
        }
    }

    fn answer(&mut self, text: String, is_warning: bool) {
        self.drop_all_but_urgent();
        let answer = Message {
            text: printable(&text),
            is_warning,
            is_answer: true,
            time: if is_warning { WARNING_TIME } else { NOTE_TIME },
        };
        self.waiting.retain(|message| message.text != answer.text);
        self.waiting.push_front(answer);
        self.unreported.push(text);
    }

    /// Queues advice that the user has not asked for. It shows for as long as a warning does.
    pub fn explain(&mut self, text: String) {
        // An error that is repeated, as in RUN, must not pile up.
        self.waiting.retain(|message| message.text != printable(&text));
        self.waiting.push_back(Message {
            text: printable(&text),
            is_warning: false,
            is_answer: false,
            time: WARNING_TIME,
        });
    }

    /// Queues a tip, which steps back behind any other message.
    pub fn suggest(&mut self, text: String) {
        self.tip = Some(printable(&text));
        self.explain(text);
    }

    /// Queues a warning. Warnings show one after the other, so that none hides another.
    pub fn warn(&mut self, text: String) {
        let warning = Message {
            text: printable(&text),
            is_warning: true,
            is_answer: false,
            time: WARNING_TIME,
        };
        if !self.shown.iter().chain(&self.waiting).any(|known| known.text == warning.text) {
            self.waiting.push_back(warning);
            self.unreported.push(text);
        }
    }

    pub fn current(&mut self, now: Millis) -> Option<&Message> {
        let is_tip = |message: &mut Message| self.tip.as_ref() == Some(&message.text);
        if !self.waiting.is_empty() {
            let tip = self.shown.take_if(is_tip).or_else(|| self.waiting.pop_front_if(is_tip));
            self.waiting.extend(tip);
        }
        if self.shown.is_none() || now >= self.shown_until {
            self.shown = self.waiting.pop_front();
            self.shown_until =
                now + self.shown.as_ref().map_or(Millis::ZERO, |message| message.time);
        }
        self.shown.as_ref()
    }

    /// Removes the message that shows, once the user has read it.
    #[cfg(browser)]
    pub fn dismiss(&mut self) {
        self.shown = None;
    }

    /// Removes the message that shows, as the user has gone on. Only a warning that they have not caused stays.
    pub fn dismiss_unless_urgent(&mut self) {
        self.shown.take_if(|message| message.is_answer || !message.is_warning);
    }

    pub fn report(&mut self) {
        for text in self.unreported.drain(..) {
            super::report(&text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tip_steps_back_behind_an_error() {
        for is_showing in [false, true] {
            let mut messages = Messages::default();
            messages.suggest("tip".to_owned());
            if is_showing {
                assert_eq!(messages.current(Millis::ZERO).unwrap().text, "tip");
            }
            messages.explain("error".to_owned());
            let texts = [10, 20, 10_010, 20_010]
                .map(|time| messages.current(Millis(time)).map(|shown| shown.text.clone()));
            assert_eq!(texts.map(Option::unwrap_or_default), ["error", "error", "tip", ""]);
        }
    }

    #[test]
    fn a_refusal_does_not_wait_for_an_older_note() {
        let mut messages = Messages::default();
        messages.inform("Saved".to_owned());
        messages.current(Millis::ZERO);
        messages.refuse("cannot paste".to_owned());
        assert_eq!(messages.current(Millis(10)).unwrap().text, "cannot paste");
        messages.inform("Pasted".to_owned());
        messages.current(Millis(20));
        assert_eq!(messages.current(Millis(20) + NOTE_TIME), None, "nor does it come back");
    }
}
