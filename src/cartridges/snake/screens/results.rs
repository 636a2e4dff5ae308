//! A battle's result, round by round.

use super::contest::{Consequences, Contest};
use super::short;
use crate::hardware::{Key, Pen};
use crate::number::Number;
use crate::snake::battle::Battle;
use crate::snake::progress::PENS;
use crate::snake::{End, Outcome};
use crate::ui::{Canvas, Font, Rect, SoftKey, SoftKeys, Style};

#[derive(Clone, Copy)]
pub(super) enum Command {
    /// From the start of this round.
    Watch(usize),
    Leave,
}

#[derive(Default)]
pub(super) struct Results {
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
    /// `Err` turns to another round.
    fn soft_keys(&self, battle: &Battle) -> SoftKeys<Result<Command, usize>> {
        let count = battle.outcomes().len();
        let turn = |label, by| {
            SoftKey::action(label, Err((self.round + by) % count)).filter(|_| count > 1)
        };
        let watch = SoftKey::action("VIEW", Ok(Command::Watch(self.round)));
        SoftKeys([
            turn("◁", count - 1),
            turn("▷", 1),
            watch,
            None,
            None,
            SoftKey::action("OK", Ok(Command::Leave)),
        ])
    }

    pub fn press(&mut self, key: Key, battle: &Battle) -> Option<Command> {
        let key = match key {
            Key::Left | Key::Up => Key::F1,
            Key::Right | Key::Down => Key::F2,
            Key::Exe | Key::Exit => Key::F6,
            key => key,
        };
        self.soft_keys(battle).command(key)?.map_err(|round| self.round = round).ok()
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        battle: &Battle,
        contest: Contest,
        consequences: &Consequences,
    ) {
        canvas.text(64, 1, &headline(battle, contest, consequences), Style::LARGE.centred());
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
        self.soft_keys(battle).draw(canvas);
    }
}

fn headline(battle: &Battle, contest: Contest, consequences: &Consequences) -> String {
    match (consequences.won_pen, contest, battle.winner()) {
        (Some(PENS), ..) => "Top of the ladder!".to_owned(),
        (Some(pen), ..) => format!("Pen {} is won!", Number::from(pen)),
        (None, Contest::Ladder { pen }, _) => format!("Pen {} is not won", Number::from(pen)),
        _ if battle.present().len() == 1 => "Practice is over".to_owned(),
        (None, _, Some(slot)) => format!("{} wins", short(battle.name(slot))),
        (None, _, None) => "A tie: no winner".to_owned(),
    }
}
