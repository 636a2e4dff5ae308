//! The result of a test: the mean length of the current cards beside that of the previous version.

use super::debugger::NewCard;
use super::verdict::{describe_margin, draw_mean, typical_round};
use super::{Go, draw_headline, report};
use crate::hardware::{Key, Pen, Press};
use crate::parts::{Question, Screen, Services};
use crate::snake::comparison::{Change, score};
use crate::snake::ladder::Verdict;
use crate::snake::rules::Card;
use crate::snake::series::Series;
use crate::ui::{Canvas, Rect, SoftKey, SoftKeys, Style};

#[derive(Clone, Copy)]
enum Command {
    Restore,
    Report,
    Watch,
    Leave,
}

pub(super) struct TestResult {
    now: Series,
    before: Option<(Series, Change)>,
}

impl TestResult {
    pub fn new(now: Series, before: Option<Series>) -> Self {
        let change = before.as_ref().map(|before| Change::between(before, &now));
        Self { now, before: before.zip(change) }
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        let restore = SoftKey::action("UNDO", Command::Restore).filter(|_| self.before.is_some());
        let (watch, leave) =
            (SoftKey::action("VIEW", Command::Watch), SoftKey::action("OK", Command::Leave));
        SoftKeys([restore, SoftKey::menu("WHY", Command::Report), watch, None, None, leave])
    }

    /// The headline, and a line that explains it.
    fn finding(&self) -> (String, String) {
        let Some((_, change)) = self.before else {
            return ("Tested".to_owned(), "EDIT, THEN TEST TO COMPARE.".to_owned());
        };
        let sure = "THAT IS MORE THAN NOISE.".to_owned();
        match change {
            Change::None => ("No change".to_owned(), "EVERY ROUND ENDED THE SAME.".to_owned()),
            Change::Noise { limit } => {
                ("No clear change".to_owned(), format!("UP TO {limit:.2} IS ONLY NOISE."))
            }
            Change::Better(gain) => (format!("Better by {gain:.2}"), sure),
            Change::Worse(loss) => (format!("Worse by {loss:.2}"), sure),
        }
    }
}

/// What the editor is to do.
pub(super) enum Edit {
    /// Go back to the previous version's cards.
    Restore(Vec<Card>),
    Insert(NewCard),
}

impl Question for TestResult {
    type Answer = Edit;
}

impl Screen<Services> for TestResult {
    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        let key = if matches!(press.key, Key::Exe | Key::Exit) { Key::F6 } else { press.key };
        match (self.soft_keys().command(key), &self.before) {
            (Some(Command::Restore), Some((before, _))) => {
                Self::answer(Edit::Restore(before.challenger().cards.clone()))
            }
            (Some(Command::Report), _) => {
                report::open(&self.now, |card| Self::answer(Edit::Insert(card)))
            }
            (Some(Command::Watch), _) => Go::ask(typical_round(&self.now, services), |card, _| {
                Self::answer(Edit::Insert(card))
            }),
            (Some(Command::Leave), _) => Go::Close,
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let ((headline, explanation), now) = (self.finding(), &self.now);
        let green = Style::SMALL.pen(Pen::Green);
        draw_headline(canvas, &headline);
        canvas.text(
            126,
            11,
            &format!("MEAN OF {} ROUNDS {}", now.round_count, now.venue()),
            green.right(),
        );
        let (mean, before) =
            (score(now).mean, self.before.as_ref().map(|(before, _)| score(before).mean));
        let longest = mean.max(before.unwrap_or(0.0));
        draw_mean(canvas, 18, "LENGTH NOW", mean, longest);
        if let Some(before) = before {
            draw_mean(canvas, 25, "BEFORE", before, longest);
        }
        canvas.text(2, 32, &explanation, Style::SMALL.pen(Pen::Orange));
        canvas.fill(Rect::new(0, 39, 128, 1), Pen::Green);
        let is_a_copy = crate::snake::par::original_of(now.challenger()).is_some();
        let outlook = match Verdict::of(now).is_won() {
            true if is_a_copy => "A COPY EARNS NOTHING IN",
            true => "THIS WOULD WIN",
            false => "THIS WOULD NOT WIN",
        };
        canvas.text(2, 42, &format!("{outlook} PEN {}:", now.pen.unwrap_or(1)), green);
        canvas.text(2, 49, &describe_margin(now), green);
        self.soft_keys().draw(canvas);
    }
}
