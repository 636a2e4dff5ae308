//! A battle's standings, and its rounds.

use std::cmp::Reverse;

use itertools::Itertools;

use super::watch::SharedContest;
use super::{Go, arena_view, draw_headline, short};
use crate::hardware::{Key, Pen, Press};

use crate::parts::{Question, Screen, Services};
use crate::snake::battle::Battle;
use crate::snake::contest::RatingChanges;

use crate::snake::{End, Outcome};
use crate::ui::{Canvas, SoftKey, SoftKeys, Style};

#[derive(Clone, Copy)]
enum Command {
    ShowRound(usize),
    Watch,
    Leave,
}

pub(super) struct Results {
    contest: SharedContest,
    ratings: RatingChanges,
    round: usize,
    /// Whether a round's lengths are shown in place of the ratings, as after turning to a round.
    shows_round: bool,
}

pub(super) fn reason(end: End) -> &'static str {
    match end {
        End::Last => "ONLY ONE SNAKE WAS LEFT",
        End::Stuck => "STUCK: NOBODY MOVED",
        End::Time => "THE TIME RAN OUT",
        End::Stopped => "THE PLAYER STOPPED IT",
    }
}

impl Results {
    /// Makes the results screen, ending the battle if it is not over yet. It explains the end
    /// of `round`, or else of the last round.
    pub fn new(contest: SharedContest, round: Option<usize>, services: &mut Services) -> Self {
        let ratings = contest.borrow_mut().settle(&mut services.memory);
        let round = round.unwrap_or(contest.borrow().battle.outcomes().len() - 1);
        Self { contest, ratings, round, shows_round: false }
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        let count = self.contest.borrow().battle.outcomes().len();
        let turn = |label, by| {
            SoftKey::action(label, Command::ShowRound((self.round + by) % count))
                .filter(|_| count > 1)
        };
        SoftKeys([
            turn("◁", count - 1),
            turn("▷", 1),
            SoftKey::action("VIEW", Command::Watch),
            None,
            None,
            SoftKey::action("OK", Command::Leave),
        ])
    }
}

impl Question for Results {
    /// The round to watch again, or `None` to leave the battle.
    type Answer = Option<usize>;
}

impl Screen<Services> for Results {
    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        let key = match press.key {
            Key::Left | Key::Up => Key::F1,
            Key::Right | Key::Down => Key::F2,
            Key::Exe | Key::Exit => Key::F6,
            key => key,
        };
        match self.soft_keys().command(key) {
            Some(Command::ShowRound(round)) => (self.round, self.shows_round) = (round, true),
            Some(Command::Watch) => return Self::answer(Some(self.round)),
            Some(Command::Leave) => return Self::answer(None),
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let battle = &self.contest.borrow().battle;
        draw_headline(canvas, &headline(battle));
        let (small, green) = (Style::SMALL, Style::SMALL.pen(Pen::Green));
        let (outcome, totals) = (battle.outcomes()[self.round], Outcome::totals(battle.outcomes()));
        let (number, count) = (self.round + 1, battle.outcomes().len());
        let sum = format!("SUM OF {count} LENGTHS");
        canvas.text(84, 11, if count == 1 { "LENGTH" } else { &sum }, green.right());
        if self.shows_round {
            canvas.text(127, 11, &format!("ROUND {number}"), green.right());
        } else if self.ratings.iter().any(Option::is_some) {
            canvas.text(127, 11, "RATING", green.right());
        }
        let standings = battle.present().members().sorted_by_key(|&slot| Reverse(totals[slot]));
        for (slot, y) in standings.zip((18..).step_by(6)) {
            let place = 1 + totals.iter().filter(|&&other| other > totals[slot]).count();
            canvas.text(1, y, &format!("{place}."), small);
            canvas.text(9, y, &super::fit(battle.name(slot), 42), small);
            arena_view::draw_sample(canvas, slot, 52, y);
            canvas.number(84, y, totals[slot], small);
            if self.shows_round {
                canvas.number(127, y, outcome.lengths[slot], small);
            } else if let Some([before, after]) = self.ratings[slot] {
                canvas.number(112, y, after, small);
                canvas.text(127, y, &format!("{:+}", after - before), small.right());
            }
        }
        canvas.text(
            1,
            43,
            &format!("ROUND {number}/{count} ENDED AT STEP {}:", outcome.steps),
            green,
        );
        canvas.text(1, 49, reason(outcome.end), small.pen(Pen::Orange));
        self.soft_keys().draw(canvas);
    }
}

fn headline(battle: &Battle) -> String {
    match battle.winner() {
        _ if battle.present().len() == 1 => "Practice is over".to_owned(),
        Some(slot) => format!("{} wins", short(battle.name(slot))),
        None => "A tie: no winner".to_owned(),
    }
}
