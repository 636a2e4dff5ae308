//! A battle's result, round by round.

use super::watch::SharedContest;
use super::{Go, short};
use crate::hardware::{Key, Pen, Press};
use crate::number::Number;
use crate::parts::{Question, Screen, Services};
use crate::snake::battle::Battle;
use crate::snake::contest::{Consequences, Purpose};
use crate::snake::progress::PENS;
use crate::snake::{End, Outcome};
use crate::ui::{Canvas, Font, Rect, SoftKey, SoftKeys, Style};

#[derive(Clone, Copy)]
enum Command {
    ShowRound(usize),
    Watch,
    Leave,
}

pub(super) struct Results {
    contest: SharedContest,
    consequences: Consequences,
    round: usize,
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
    /// Ends the battle, if it is not over yet.
    pub fn new(contest: SharedContest, round: usize, services: &mut Services) -> Self {
        let consequences = contest.borrow_mut().settle(&mut services.memory);
        Self { contest, consequences, round }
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
            Some(Command::ShowRound(round)) => self.round = round,
            Some(Command::Watch) => return Self::answer(Some(self.round)),
            Some(Command::Leave) => return Self::answer(None),
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let (contest, consequences) = (self.contest.borrow(), &self.consequences);
        let battle = &contest.battle;
        canvas.text(
            64,
            1,
            &headline(battle, contest.purpose, consequences),
            Style::LARGE.centred(),
        );
        canvas.invert(Rect::new(0, 0, 128, 9), Pen::Blue);

        let (small, green) = (Style::SMALL, Style::SMALL.pen(Pen::Green));
        let (outcome, totals) = (battle.outcomes()[self.round], Outcome::totals(battle.outcomes()));
        let [number, count] = [self.round + 1, battle.outcomes().len()].map(Number::from);
        canvas.text(58, 11, &format!("ROUND {number}/{count}"), green.right());
        canvas.text(84, 11, "TOTAL", green.right());
        if consequences.ratings.iter().any(Option::is_some) {
            canvas.text(127, 11, "RATING", green.right());
        }
        for (slot, y) in battle.present().members().zip((18..).step_by(6)) {
            canvas.text(1, y, &Font::Small.fit(&short(battle.name(slot)), 46), small);
            canvas.number(58, y, outcome.lengths[slot], small);
            canvas.number(84, y, totals[slot], small);
            if let Some([before, after]) = consequences.ratings[slot] {
                let sign = if after < before { "" } else { "+" };
                canvas.number(112, y, after, small);
                canvas.text(
                    127,
                    y,
                    &format!("{sign}{}", Number::from(after - before)),
                    small.right(),
                );
            }
        }
        let ended =
            format!("ROUND {number} ENDED AT STEP {}:", Number::from(u32::from(outcome.steps)));
        canvas.text(1, 43, &ended, green);
        canvas.text(1, 49, reason(outcome.end), small.pen(Pen::Orange));
        self.soft_keys().draw(canvas);
    }
}

fn headline(battle: &Battle, purpose: Purpose, consequences: &Consequences) -> String {
    match (consequences.won_pen, purpose, battle.winner()) {
        (Some(PENS), ..) => "Top of the ladder!".to_owned(),
        (Some(pen), ..) => format!("Pen {} is won!", Number::from(pen)),
        (None, Purpose::Ladder { pen }, _) => format!("Pen {} is not won", Number::from(pen)),
        _ if battle.present().len() == 1 => "Practice is over".to_owned(),
        (None, _, Some(slot)) => format!("{} wins", short(battle.name(slot))),
        (None, _, None) => "A tie: no winner".to_owned(),
    }
}
