//! The open screens of a mode or a game. The top one gets the keys, so EXIT goes back the way one came.

use std::any::Any;
use std::collections::VecDeque;

use super::editing::{Editor, LineState};
use super::screen::OnAnswer;
use super::{Context, Go, Pasted, Screen, TAKES_NO_TEXT};
use crate::hardware::{Key, Layer, Press};
use crate::support::text::quoted;
use crate::ui::Canvas;

/// As many keys as a script types at once.
const MOST_POSTPONED: usize = 10_000;

struct Level<C> {
    screen: Box<dyn Screen<C>>,
    /// How the screen below goes on with this one's answer.
    on_answer: Option<OnAnswer<C>>,
    /// No other screen of this stack has had this number.
    number: u64,
}

/// What a paste has entered, for the history of keys.
pub(crate) enum PastedPiece {
    /// An editor's line, before and after.
    Edit([LineState; 2]),
    Press(Press),
    /// A screen has taken the text in some other way, as it does a table.
    Whole,
}

pub(crate) struct Stack<C> {
    levels: Vec<Level<C>>,
    postponed: VecDeque<Press>,
    /// The lines of a paste that wait for the one before them to be worked out.
    rest_of_paste: String,
    pasted: Vec<PastedPiece>,
    screens_opened: u64,
}

impl<C> Default for Stack<C> {
    fn default() -> Self {
        Self {
            levels: Vec::new(),
            postponed: VecDeque::new(),
            rest_of_paste: String::new(),
            pasted: Vec::new(),
            screens_opened: 0,
        }
    }
}

impl<C: Context> Stack<C> {
    /// `None` while no screen is open.
    pub fn top(&self) -> Option<&dyn Screen<C>> {
        Some(self.levels.last()?.screen.as_ref())
    }

    /// Returns the first screen, if it is an `S`.
    pub fn first_mut<S: Screen<C>>(&mut self) -> Option<&mut S> {
        (self.levels.first_mut()?.screen.as_mut() as &mut dyn Any).downcast_mut()
    }

    pub fn has_unfinished_work(&self) -> bool {
        self.levels.iter().any(|level| level.screen.has_unfinished_work())
    }

    pub fn all_follow_memory(&self) -> bool {
        self.levels.iter().all(|level| level.screen.follows_memory())
    }

    /// The number of the screen that the key is meant for, if that takes it twice.
    pub fn screen_that_takes_twice(&self, key: Key, context: &C) -> Option<u64> {
        let may_type = key.soft_key_slot().is_none();
        let level =
            self.levels.iter().rfind(|level| !may_type || !level.screen.continues_typing())?;
        level.screen.takes_twice(key, context).then_some(level.number)
    }

    /// Returns false if the first screen wants to close. It stays, for the user's next visit.
    pub fn press(&mut self, press: Press, context: &mut C) -> bool {
        let is_first = self.levels.len() == 1;
        let Some(top) = self.levels.last_mut() else { return false };
        match top.screen.press(press, context) {
            Go::Close if is_first => return false,
            Go::Postpone => {
                self.postponed.push_back(press);
                self.postponed.truncate(MOST_POSTPONED);
            }
            Go::PassDown => {
                self.postponed.clear();
                self.follow(Go::Close, context);
                return self.press(press, context);
            }
            go => self.follow(go, context),
        }
        true
    }

    pub fn tick(&mut self, context: &mut C) {
        let Some(top) = self.levels.last_mut() else { return };
        let go = top.screen.tick(context);
        if !matches!(go, Go::Stay) {
            self.follow(go, context);
            for press in std::mem::take(&mut self.postponed) {
                self.press(press, context);
            }
        }
        self.go_on_pasting(context);
    }

    /// Hands the top screen a text, which it takes whole or not at all.
    pub fn paste(&mut self, text: &str, context: &mut C) -> Result<(), String> {
        self.paste_start(text, context)?;
        self.go_on_pasting(context);
        Ok(())
    }

    fn paste_start(&mut self, text: &str, context: &mut C) -> Result<(), String> {
        if self.top().is_some_and(Screen::is_at_work) {
            return Err("the calculator is busy; AC stops it".to_owned());
        }
        let lines = self.levels.iter().rev().map(|level| level.screen.editor().map(Editor::state));
        let mut lines_before = Vec::from_iter(lines);
        // A screen that passes the text down closes only once another has taken it.
        let tried = self.levels.iter_mut().rev().map(|level| level.screen.paste(text, context));
        let taker =
            tried.enumerate().find(|(_, pasted)| !matches!(pasted, Ok(Pasted::All(Go::PassDown))));
        let (passed, pasted) = taker.ok_or(TAKES_NO_TEXT)?;
        let (pasted, exe) = (pasted?, Press::new(Key::Exe, Layer::Plain));
        for _ in 0..passed {
            self.follow(Go::Close, context);
        }
        if !matches!(pasted, Pasted::ToType(_)) {
            let after = self.top().and_then(Screen::editor).map(Editor::state);
            self.pasted.push(match (lines_before.swap_remove(passed), after) {
                (Some(before), Some(after)) if before != after => {
                    PastedPiece::Edit([before, after])
                }
                _ => PastedPiece::Whole,
            });
        }
        match pasted {
            Pasted::All(go) => self.follow(go, context),
            Pasted::FirstLine { rest } => {
                self.pasted.push(PastedPiece::Press(exe));
                self.press(exe, context);
                self.rest_of_paste = rest;
            }
            Pasted::ToType(text) => {
                for character in text.chars() {
                    let press = if character == '\n' { exe } else { Press::typing(character) };
                    self.pasted.push(PastedPiece::Press(press));
                    self.press(press, context);
                }
            }
        }
        Ok(())
    }

    /// What pastes have entered since the last call.
    pub fn take_pasted(&mut self) -> Vec<PastedPiece> {
        std::mem::take(&mut self.pasted)
    }

    fn go_on_pasting(&mut self, context: &mut C) {
        while !self.rest_of_paste.is_empty() && !self.top().is_some_and(Screen::is_at_work) {
            let rest = std::mem::take(&mut self.rest_of_paste);
            if let Some(next) = rest.lines().find(|line| !line.trim().is_empty())
                && let Err(cause) = self.paste_start(&rest, context)
            {
                context.advise(format!("The paste has stopped before {}: {cause}", quoted(next)));
            }
        }
    }

    /// Carries `go` out for the top screen, and then whatever the screens that come up ask for.
    pub fn follow(&mut self, mut go: Go<C>, context: &mut C) {
        loop {
            let mut answered = Go::Stay;
            match go {
                Go::Stay | Go::Postpone => return,
                Go::Open(screen, on_answer) => {
                    if let Some(covered) = self.levels.last_mut() {
                        covered.screen.save(context);
                    }
                    self.push(screen, on_answer);
                }
                Go::Replace(screen) => {
                    self.close_top(context);
                    self.push(screen, None);
                }
                Go::Close | Go::PassDown => drop(self.close_top(context)),
                Go::Answer(answer) => {
                    if let (Some(on_answer), Some(asker)) =
                        (self.close_top(context), self.levels.last_mut())
                    {
                        let asker: &mut dyn Any = asker.screen.as_mut();
                        answered = on_answer(asker, answer, context);
                    }
                }
            }
            go = match answered {
                Go::Stay => self.show_top(context),
                next => next,
            };
        }
    }

    fn push(&mut self, screen: Box<dyn Screen<C>>, on_answer: Option<OnAnswer<C>>) {
        self.screens_opened += 1;
        self.levels.push(Level { screen, on_answer, number: self.screens_opened });
    }

    /// Lets the top screen read memory again.
    pub fn show_again(&mut self, context: &mut C) {
        let go = self.show_top(context);
        self.follow(go, context);
    }

    fn show_top(&mut self, context: &mut C) -> Go<C> {
        self.levels.last_mut().map_or(Go::Stay, |top| top.screen.show(context))
    }

    fn close_top(&mut self, context: &mut C) -> Option<OnAnswer<C>> {
        let mut closed = self.levels.pop()?;
        closed.screen.close(context);
        closed.on_answer
    }

    /// Goes back to the first screen, as QUIT does.
    pub fn close_all_but_first(&mut self, context: &mut C) {
        self.postponed.clear();
        while self.levels.len() > 1 {
            self.close_top(context);
        }
        self.show_again(context);
    }

    pub fn save(&mut self, context: &mut C) {
        for level in &mut self.levels {
            level.screen.save(context);
        }
    }

    /// The user goes to the main menu. Only screens that resume stay open.
    pub fn leave(&mut self, context: &mut C) {
        self.postponed.clear();
        self.rest_of_paste.clear();
        while self.top().is_some_and(|top| !top.resumes()) {
            self.close_top(context);
        }
    }

    /// The user comes from the main menu, to the screen that they left or else to the first.
    pub fn enter(&mut self, start: fn(&mut C) -> Go<C>, context: &mut C) {
        let go = if self.levels.is_empty() { start(context) } else { self.show_top(context) };
        self.follow(go, context);
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &C) {
        let lowest = self.levels.iter().rposition(|level| !level.screen.is_overlay());
        for level in &self.levels[lowest.unwrap_or(0)..] {
            // Only the top screen gets keys, so nothing below it can be clicked.
            canvas.clickable(Canvas::AREA, []);
            level.screen.draw(canvas, context);
        }
    }
}
