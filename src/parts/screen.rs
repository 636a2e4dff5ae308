//! What a screen is, and how it opens others and gets their answers.

use std::any::Any;

use super::editing::Editor;
use super::{Confirm, Context};
use crate::hardware::{Key, Press};
use crate::ui::Canvas;

/// Takes the screen that asked, and the answer. [`Screen::ask`] knows the types of both.
pub(crate) type OnAnswer<C> = Box<dyn FnOnce(&mut dyn Any, Box<dyn Any>, &mut C) -> Go<C>>;

/// Where the stack goes after a key or a tick.
#[must_use]
pub(crate) enum Go<C> {
    Stay,
    Open(Box<dyn Screen<C>>, Option<OnAnswer<C>>),
    /// The new screen takes this one's place.
    Replace(Box<dyn Screen<C>>),
    /// Closes without an answer.
    Close,
    /// Made by [`Question::answer`].
    Answer(Box<dyn Any>),
    /// Closes, and the screen below gets the key.
    PassDown,
    /// Keeps the key until this screen has closed.
    Postpone,
}

impl<C: Context> Go<C> {
    pub fn open(screen: impl Screen<C>) -> Self {
        Self::Open(Box::new(screen), None)
    }

    pub fn replace(screen: impl Screen<C>) -> Self {
        Self::Replace(Box::new(screen))
    }

    /// Like [`Screen::ask`], where `then` has no need of the screen that asks.
    pub fn ask<Q: Question + Screen<C>>(
        question: Q,
        then: impl FnOnce(Q::Answer, &mut C) -> Self + 'static,
    ) -> Self {
        let on_answer: OnAnswer<C> =
            Box::new(|_, answer, context| then(unbox::<Q>(answer), context));
        Self::Open(Box::new(question), Some(on_answer))
    }

    /// Goes on with `then`: at once, or after a yes if there is a question.
    pub fn confirm_if(
        question: Option<String>,
        context: &mut C,
        then: impl FnOnce(&mut C) -> Self + 'static,
    ) -> Self {
        match question {
            Some(question) => Self::ask(Confirm::from(question), |(), context| then(context)),
            None => then(context),
        }
    }

    /// Asks yes or no, and makes the `change` after a yes.
    pub fn confirm(question: impl Into<Confirm>, change: impl FnOnce(&mut C) + 'static) -> Self {
        Self::ask(question.into(), |(), context| {
            change(context);
            Self::Stay
        })
    }
}

/// How a screen has taken a paste.
pub(crate) enum Pasted<C> {
    All(Go<C>),
    /// EXE is to follow, and then the rest is pasted, as soon as the calculator is free.
    FirstLine {
        rest: String,
    },
    /// The text has been checked, and is to be typed. A line end is EXE.
    ToType(String),
}

/// What SHIFT MENU does on a screen. The mode's tile says which rows SET UP has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SetUpKey {
    /// The key goes to the main menu, as MENU does.
    Leaves,
    Opens,
    /// The screen closes first, since other settings would outdate it.
    ClosesAndOpens,
    /// The screen gets the key like any other.
    IsPassedOn,
}

pub(crate) const TAKES_NO_TEXT: &str = "nothing on this screen takes text";

pub(crate) trait Screen<C: Context>: Any {
    /// Receives every key but OFF and MENU. See [`SetUpKey`]; a program that reads the keys gets MENU too.
    fn press(&mut self, press: Press, context: &mut C) -> Go<C>;

    fn draw(&self, canvas: &mut Canvas, context: &C);

    /// The screen has come to the top, for the first time or again. Memory may have changed.
    fn show(&mut self, _: &mut C) -> Go<C> {
        Go::Stay
    }

    /// One [`TICK`](crate::hardware::TICK) has passed with this screen on top.
    fn tick(&mut self, _: &mut C) -> Go<C> {
        Go::Stay
    }

    /// Puts what has been edited into the context. This happens whenever the screen is covered or
    /// left, and whenever the calculator saves.
    fn save(&mut self, _: &mut C) {}

    fn close(&mut self, context: &mut C) {
        self.save(context);
    }

    /// The editor that typed text goes into, if there is one.
    fn editor(&self) -> Option<&Editor> {
        None
    }

    /// Whether it has a use for characters that are on no key. A mode gets them anyway.
    fn takes_any_character(&self) -> bool {
        false
    }

    /// Takes all of `text`, or changes nothing and says why.
    fn paste(&mut self, _text: &str, _: &mut C) -> Result<Pasted<C>, String> {
        Err(TAKES_NO_TEXT.to_owned())
    }

    /// The error that it shows.
    fn error(&self) -> Option<String> {
        Some(self.editor()?.error()?.to_string())
    }

    /// What the host's copy action takes instead of a picture.
    fn text_to_copy(&self) -> Option<String> {
        None
    }

    /// Whether another window's changes may be taken in just now. [`Self::show`] is then called
    /// every second or so, and when the date changes.
    fn follows_memory(&self) -> bool {
        false
    }

    /// Whether the second half of a double tap on this key counts, if the screen is still the same.
    fn takes_twice(&self, key: Key, _: &C) -> bool {
        !leads_on(key)
    }

    /// Whether keys that were meant for the screen below go on typing here.
    fn continues_typing(&self) -> bool {
        false
    }

    /// Whether it is drawn over the screen below.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether it stays open when the user goes to the main menu.
    fn resumes(&self) -> bool {
        C::RESUMES
    }

    fn set_up_key(&self) -> SetUpKey {
        SetUpKey::Leaves
    }

    /// Whether a program or a long calculation is running.
    fn is_at_work(&self) -> bool {
        false
    }

    /// The same, or whether a program waits for a key in order to go on.
    fn has_unfinished_work(&self) -> bool {
        self.is_at_work()
    }

    /// Opens `question`. If that closes with an answer, this screen goes on with `then`.
    fn ask<Q: Question + Screen<C>>(
        question: Q,
        then: impl FnOnce(&mut Self, Q::Answer, &mut C) -> Go<C> + 'static,
    ) -> Go<C>
    where
        Self: Sized,
    {
        let on_answer: OnAnswer<C> = Box::new(|asker, answer, context| {
            let asker = asker.downcast_mut().expect("a screen returns only its own questions");
            then(asker, unbox::<Q>(answer), context)
        });
        Go::Open(Box::new(question), Some(on_answer))
    }
}

/// These keys end one step and begin the next, often within a screen.
pub(crate) fn leads_on(key: Key) -> bool {
    matches!(key, Key::Exe | Key::Exit | Key::Ac)
}

/// A screen that can close with a result for the screen that opened it.
pub(crate) trait Question {
    type Answer: 'static;

    fn answer<C>(answer: Self::Answer) -> Go<C> {
        Go::Answer(Box::new(answer))
    }
}

fn unbox<Q: Question>(answer: Box<dyn Any>) -> Q::Answer {
    *answer.downcast().expect("a question gives only its own kind of answer")
}
