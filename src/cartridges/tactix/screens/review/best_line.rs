//! Steps through the best continuation from a move of the game, or through moves that the player picks.

use super::values_view::{ValuesView, marked};
use super::{BEST_LINE_KEY, try_key};
use crate::hardware::{Key, Press};
use crate::job::Job;
use crate::parts::{Screen, Services};
use crate::tactix::analysis::{self, Values};
use crate::tactix::matches::Match;
use crate::tactix::screens::layout::Layout;
use crate::tactix::screens::play::play_aside;
use crate::tactix::screens::{Go, Texts};
use crate::tactix::{Game, Line};
use crate::ui::{Canvas, SoftKey, SoftKeys};

#[derive(Clone, Copy)]
enum Command {
    Back,
    TakeBest,
    TryFromHere,
    Leave,
}

pub(super) struct BestLine {
    reviewed: Match,
    /// The reviewed game up to where this line branches off, followed by the line's moves.
    game: Game,
    /// The values after each move of the line, as far as they have been worked out.
    values: Vec<Option<Values>>,
    /// The job that works out the last entry of `values`.
    job: Option<Job<Values>>,
    /// How many steps forward were asked for before the best move was known.
    steps_wanted: usize,
    texts: Texts,
}

impl BestLine {
    /// The last move of `game` is the first of the line.
    pub fn new(reviewed: Match, game: Game, texts: Texts) -> Self {
        Self { reviewed, game, values: vec![None], job: None, steps_wanted: 0, texts }
    }

    fn current_values(&self) -> Option<&Values> {
        self.values.last()?.as_ref()
    }

    fn take(&mut self, line: Line) {
        if self.game.play(line).is_ok() {
            self.values.push(None);
            self.job = None;
        }
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        let goes_on = !self.game.position().is_over();
        SoftKeys([
            SoftKey::action("◁", Command::Back),
            SoftKey::action("▷", Command::TakeBest).filter(|_| goes_on),
            None,
            None,
            SoftKey::action(try_key(self.texts), Command::TryFromHere).filter(|_| goes_on),
            SoftKey::action("OK", Command::Leave),
        ])
    }
}

impl Screen<Services> for BestLine {
    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        let command = match (press.key, press.digit()) {
            (_, Some(digit)) => {
                self.take(Line::for_digit(digit));
                None
            }
            (Key::Left | Key::Up | Key::Sub, _) => Some(Command::Back),
            (Key::Right | Key::Down | Key::Exe | BEST_LINE_KEY, _) => Some(Command::TakeBest),
            (Key::Exit | Key::Ac, _) => Some(Command::Leave),
            (key, _) => self.soft_keys().command(key),
        };
        match command {
            Some(Command::Back) if self.values.len() > 1 => {
                self.game.take_back_to(self.game.moves().len() - 1);
                self.values.pop();
                (self.job, self.steps_wanted) = (None, 0);
            }
            Some(Command::Back | Command::Leave) => return Go::Close,
            Some(Command::TakeBest) => {
                self.steps_wanted = (self.steps_wanted + 1).min(self.game.position().numbers_left())
            }
            Some(Command::TryFromHere) => {
                return play_aside(self.reviewed.second_try(self.game.clone()), self.texts);
            }
            None => {}
        }
        Go::Stay
    }

    fn tick(&mut self, _: &mut Services) -> Go {
        let position = *self.game.position();
        match self.values.last_mut() {
            _ if position.is_over() => self.steps_wanted = 0,
            Some(values @ None) => {
                let start = || Job::start(move |work| analysis::values(&position, work).ok());
                *values = self.job.get_or_insert_with(start).tick();
                self.job.take_if(|_| values.is_some());
            }
            Some(Some(values)) if self.steps_wanted > 0 => {
                let (best, _) = values.best();
                self.steps_wanted -= 1;
                self.take(best);
            }
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services) {
        let (texts, layout) = (self.texts, Layout::for_study(self.game.opening()));
        let name = |side| texts.player(side, &self.reviewed).short;
        let (own, mover) = (self.reviewed.own_side(), self.game.position().mover());
        let ending = |to_come: i32, is_exact| {
            let margin = self.game.lead(own) + if mover == own { to_come } else { -to_come };
            format!("{}: {} {}", texts.say("END", "ENDE"), name(own), marked(margin, is_exact))
        };
        let heading = match self.game.position().is_over() {
            true => ending(0, true),
            false => format!("{}: {}", texts.say("THEN", "DANN"), name(mover)),
        };
        ValuesView {
            layout,
            game: &self.game,
            heading,
            values: self.current_values(),
            played: None,
            footer: self.current_values().map(|values| ending(values.best().1, values.is_exact)),
            texts,
        }
        .draw(canvas, services.idle);
        if layout.has_room_for_soft_keys() {
            self.soft_keys().draw(canvas);
        }
        if self.job.is_some() {
            canvas.busy_square();
        }
    }
}
