//! The evaluation of a finished game.

use super::review::Review;
use super::scores::{self, ScoreList};
use super::{Go, Texts};
use crate::hardware::{Key, Millis, Pen, Press};
use crate::number::Number;
use crate::parts::{Question, Screen, Services};
use crate::tactix::Side;
use crate::tactix::highscores::{self, EntryId, Unranked};
use crate::tactix::matches::Match;
use crate::ui::{Canvas, Rect, SoftKey, SoftKeys, Style};

#[derive(Clone, Copy)]
enum Command {
    Sign(EntryId),
    /// Another game like this one.
    Again,
    /// The same field again.
    Rematch {
        swapped: bool,
    },
    Scores,
    Review,
    Leave,
}

pub(super) struct Evaluation {
    this_match: Match,
    /// The entry that is still to be signed.
    highscore: Option<EntryId>,
    is_listed: bool,
    texts: &'static Texts,
}

impl Evaluation {
    pub fn new(this_match: Match, highscore: Option<EntryId>, texts: &'static Texts) -> Self {
        Self { this_match, highscore, is_listed: highscore.is_some(), texts }
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        let (texts, options) = (self.texts, &self.this_match.options);
        let review = SoftKey::menu(texts.review_key, Command::Review);
        if let Some(entry) = self.highscore {
            return SoftKeys([
                SoftKey::menu("NAME", Command::Sign(entry)),
                None,
                None,
                None,
                review,
                None,
            ]);
        }
        let rematch = |label, swapped| SoftKey::action(label, Command::Rematch { swapped });
        SoftKeys([
            SoftKey::action(texts.new_key, Command::Again),
            rematch(texts.rematch_key, false).filter(|_| !options.is_demo()),
            rematch(texts.swap_key, true).filter(|_| options.is_against_computer()),
            SoftKey::menu("BEST", Command::Scores),
            review,
            SoftKey::action("OK", Command::Leave),
        ])
    }

    /// Tells a winner why there is no highscore.
    fn verdict(&self) -> &'static str {
        let texts = self.texts;
        let has_won = self.this_match.game.leader() == Some(self.this_match.options.side);
        match highscores::check_game(&self.this_match) {
            Ok(()) if self.highscore.is_some() => texts.enter_your_name,
            Ok(()) if !self.is_listed => texts.below_the_list,
            Err(Unranked::Assisted) if has_won => texts.needs_no_help,
            Err(Unranked::LevelTooLow) if has_won => texts.needs_level,
            Err(Unranked::FieldTooSmall) if has_won => texts.needs_size,
            Err(Unranked::KnownField) if has_won => texts.needs_new_field,
            _ if self.this_match.options.is_against_computer() => texts.keys_explained,
            _ => "",
        }
    }
}

impl Question for Evaluation {
    /// The game to play next.
    type Answer = Match;
}

impl Screen<Services> for Evaluation {
    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        let command = match press.key {
            Key::Exe => Some(self.highscore.map_or(Command::Leave, Command::Sign)),
            Key::Exit => Some(Command::Leave),
            key => self.soft_keys().command(key),
        };
        match command {
            Some(Command::Sign(entry)) => {
                self.highscore = None;
                scores::sign(entry, self.texts, services)
            }
            Some(Command::Again) => Self::answer(self.this_match.again(&mut services.rng)),
            Some(Command::Rematch { swapped }) => Self::answer(self.this_match.rematch(swapped)),
            Some(Command::Scores) => Go::open(ScoreList::new(None, self.texts, services)),
            Some(Command::Review) => Go::open(Review::new(&self.this_match, self.texts)),
            Some(Command::Leave) => Go::Close,
            None => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let texts = self.texts;
        let Match { game, options, clock, .. } = &self.this_match;
        let headline = game.leader().map_or(texts.draw, |side| texts.player(side, options).wins);
        canvas.text(63, 1, headline, Style::LARGE.centred());
        canvas.invert(Rect::new(0, 0, 126, 9), Pen::Blue);

        let [first, second] = Side::BOTH.map(|side| {
            (texts.player(side, options).long, Number::from(game.score(side)).to_string())
        });
        let average = Number::ratio(clock.0 as i64, 1000 * game.moves().len() as i64);
        let rows = [
            first,
            second,
            (texts.difference, Number::from(game.difference()).to_string()),
            (texts.duration, minutes_and_seconds(*clock)),
            (texts.seconds_a_move, average.unwrap_or(Number::ZERO).to_string()),
        ];
        for ((label, value), y) in rows.iter().zip((10..).step_by(8)) {
            canvas.labelled(y, label, value);
        }
        canvas.text(63, 50, self.verdict(), Style::SMALL.pen(Pen::Orange).centred());
        self.soft_keys().draw(canvas);
    }
}

fn minutes_and_seconds(time: Millis) -> String {
    let seconds = time.0 / 1000;
    format!("{}:{:0>2}", Number::from(seconds / 60), Number::from(seconds % 60))
}
