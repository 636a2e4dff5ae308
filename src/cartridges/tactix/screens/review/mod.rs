//! Going through a finished game with the coach.

mod best_line;
mod overview;
mod values_view;

use best_line::BestLine;
use overview::Overview;
use values_view::ValuesView;

use super::layout::Layout;
use super::play::play_aside;
use super::{Go, Texts};
use crate::hardware::{Key, Press};
use crate::parts::{Screen, Services};
use crate::tactix::analysis::GameAnalysis;
use crate::tactix::matches::Match;
use crate::tactix::{Game, Line};
use crate::ui::{Canvas, SoftKey, SoftKeys};

/// The key that opens the best continuation, and then steps through it.
const BEST_LINE_KEY: Key = Key::Add;

#[derive(Clone, Copy)]
enum Command {
    Show(usize),
    ToggleField,
    TryAgain,
    Leave,
}

pub(super) struct Review {
    this_match: Match,
    analysis: GameAnalysis,
    /// The index of the move on the screen.
    shown: usize,
    shows_field: bool,
    texts: Texts,
}

impl Review {
    pub fn new(finished: &Match, texts: Texts) -> Self {
        let analysis = GameAnalysis::new(&finished.game);
        Self { this_match: finished.clone(), analysis, shown: 0, shows_field: false, texts }
    }

    fn game_before_shown_move(&self) -> Game {
        let mut game = self.this_match.game.clone();
        game.take_back_to(self.shown);
        game
    }

    /// Finds the next move that lost points, wrapping round. Skips an opponent's moves.
    fn next_loss(&self) -> Option<usize> {
        let (moves, own) = (self.this_match.game.moves(), self.this_match.own_side());
        (1..=moves.len()).map(|ahead| (self.shown + ahead) % moves.len()).find(|&index| {
            let is_of_interest = !self.this_match.has_own_side() || moves[index].side == own;
            is_of_interest && self.analysis.verdict(index).is_some_and(|verdict| verdict.loss > 0)
        })
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        let (texts, count) = (self.texts, self.this_match.game.moves().len());
        let other_view = if self.shows_field { "PLOT" } else { texts.say("GRID", "FELD") };
        SoftKeys([
            SoftKey::action("◁", Command::Show((self.shown + count - 1) % count)),
            SoftKey::action("▷", Command::Show((self.shown + 1) % count)),
            self.next_loss()
                .and_then(|index| SoftKey::action(texts.say("LOSS", "FEHL"), Command::Show(index))),
            SoftKey::menu(other_view, Command::ToggleField),
            SoftKey::action(try_key(texts), Command::TryAgain),
            SoftKey::action("OK", Command::Leave),
        ])
    }

    /// Opens the continuation from the shown move. It starts with `first`, or else with the best move.
    fn open_line(&self, first: Option<Line>) -> Go {
        let best = self.analysis.verdict(self.shown).map(|verdict| verdict.best);
        let mut game = self.game_before_shown_move();
        match first.or(best).map(|line| game.play(line)) {
            Some(Ok(_)) => Go::open(BestLine::new(self.this_match.clone(), game, self.texts)),
            _ => Go::Stay,
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, services: &Services) {
        let (texts, game) = (self.texts, self.game_before_shown_move());
        let (layout, made) =
            (Layout::for_study(game.opening()), self.this_match.game.moves()[self.shown]);
        ValuesView {
            layout,
            game: &game,
            heading: format!(
                "{} {}: {}",
                texts.say("MOVE", "ZUG"),
                self.shown + 1,
                texts.player(made.side, &self.this_match).short
            ),
            values: self.analysis.values(self.shown),
            played: Some(made.line()),
            footer: None,
            texts,
        }
        .draw(canvas, services.idle);
        if layout.has_room_for_soft_keys() {
            self.soft_keys().draw(canvas);
        }
    }
}

fn try_key(texts: Texts) -> &'static str {
    texts.say("TRY", "TEST")
}

impl Screen<Services> for Review {
    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        let key = match (press.key, press.digit()) {
            (Key::Ac, _) => {
                self.analysis.halt();
                return Go::Stay;
            }
            (BEST_LINE_KEY, _) => return self.open_line(None),
            (_, Some(digit)) if self.shows_field => {
                return self.open_line(Some(Line::for_digit(digit)));
            }
            (Key::Left | Key::Up, _) => Key::F1,
            (Key::Right | Key::Down, _) => Key::F2,
            (Key::Exit, _) if !self.shows_field => Key::F6,
            (Key::Exe | Key::Exit, _) => Key::F4,
            (key, _) => key,
        };
        match self.soft_keys().command(key) {
            Some(Command::Show(index)) => self.shown = index,
            Some(Command::ToggleField) => self.shows_field = !self.shows_field,
            Some(Command::TryAgain) => {
                return play_aside(
                    self.this_match.second_try(self.game_before_shown_move()),
                    self.texts,
                );
            }
            Some(Command::Leave) => return Go::Close,
            None => {}
        }
        Go::Stay
    }

    fn tick(&mut self, _: &mut Services) -> Go {
        self.analysis.tick(self.shown);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services) {
        if self.shows_field {
            self.draw_field(canvas, services);
        } else {
            let Self { this_match, analysis, shown, texts, .. } = self;
            Overview { this_match, analysis, shown: *shown, texts: *texts }.draw(canvas);
            self.soft_keys().draw(canvas);
        }
        if self.analysis.is_working() {
            canvas.busy_square();
        }
    }
}
