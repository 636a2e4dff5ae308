//! The open screens of a mode or a game. The top one gets the keys, so EXIT goes back the way one came.

use std::any::Any;
use std::collections::VecDeque;

use super::screen::OnAnswer;
use super::{Context, Go, Screen};
use crate::hardware::Press;
use crate::ui::Canvas;

/// As many keys as the longest paste has characters.
const MOST_POSTPONED: usize = 10_000;

struct Level<C> {
    screen: Box<dyn Screen<C>>,
    /// How the screen below goes on with this one's answer.
    on_answer: Option<OnAnswer<C>>,
}

pub(crate) struct Stack<C> {
    levels: Vec<Level<C>>,
    postponed: VecDeque<Press>,
}

impl<C> Default for Stack<C> {
    fn default() -> Self {
        Self { levels: Vec::new(), postponed: VecDeque::new() }
    }
}

impl<C: Context> Stack<C> {
    /// `None` while no screen is open.
    pub fn top(&self) -> Option<&dyn Screen<C>> {
        Some(self.levels.last()?.screen.as_ref())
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
                    self.levels.push(Level { screen, on_answer });
                }
                Go::Replace(screen) => {
                    self.close_top(context);
                    self.levels.push(Level { screen, on_answer: None });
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
        let go = self.show_top(context);
        self.follow(go, context);
    }

    pub fn save(&mut self, context: &mut C) {
        for level in &mut self.levels {
            level.screen.save(context);
        }
    }

    /// The user goes to the main menu. Only screens that resume stay open.
    pub fn leave(&mut self, context: &mut C) {
        self.postponed.clear();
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
