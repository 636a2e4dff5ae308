//! The evaluation of a finished game.

use super::{Next, Play, Texts};
use crate::hardware::{Key, Millis, Pen};
use crate::number::Number;
use crate::tactix::Side;
use crate::tactix::highscores::{self, EntryId, Unranked};
use crate::tactix::sitting::Sitting;
use crate::ui::{Canvas, Rect, SoftKey, SoftKeys, Style};

pub(super) struct Evaluation {
    pub sitting: Sitting,
    /// The entry that is still to be signed.
    pub highscore: Option<EntryId>,
    pub is_listed: bool,
}

impl Evaluation {
    pub fn of(play: &Play) -> Self {
        Self {
            sitting: play.sitting().clone(),
            highscore: play.highscore(),
            is_listed: play.highscore().is_some(),
        }
    }

    fn soft_keys(&self, texts: &Texts) -> SoftKeys<Next> {
        let review = SoftKey::menu(texts.review_key, Next::Review);
        if let Some(entry) = self.highscore {
            return SoftKeys([
                SoftKey::menu("NAME", Next::Name(entry)),
                None,
                None,
                None,
                review,
                None,
            ]);
        }
        let options = &self.sitting.options;
        let rematch = |label, swapped| SoftKey::action(label, Next::Rematch { swapped });
        SoftKeys([
            SoftKey::action(texts.new_key, Next::Again),
            rematch(texts.rematch_key, false).filter(|_| !options.is_demo()),
            rematch(texts.swap_key, true).filter(|_| options.is_against_computer()),
            SoftKey::menu("BEST", Next::Scores(None)),
            review,
            SoftKey::action("OK", Next::Title),
        ])
    }

    pub fn press(&self, key: Key, texts: &Texts) -> Option<Next> {
        match key {
            Key::Exe => Some(self.highscore.map_or(Next::Title, Next::Name)),
            Key::Exit => Some(Next::Title),
            key => self.soft_keys(texts).command(key),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, texts: &Texts) {
        let Sitting { game, options, clock, .. } = &self.sitting;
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
        canvas.text(63, 50, self.verdict(texts), Style::SMALL.pen(Pen::Orange).centred());
        self.soft_keys(texts).draw(canvas);
    }

    /// Tells a winner why there is no highscore.
    fn verdict(&self, texts: &Texts) -> &'static str {
        let has_won = self.sitting.game.leader() == Some(self.sitting.options.side);
        match highscores::check_game(&self.sitting) {
            Ok(()) if self.highscore.is_some() => texts.enter_your_name,
            Ok(()) if !self.is_listed => texts.below_the_list,
            Err(Unranked::Assisted) if has_won => texts.needs_no_help,
            Err(Unranked::LevelTooLow) if has_won => texts.needs_level,
            Err(Unranked::FieldTooSmall) if has_won => texts.needs_size,
            Err(Unranked::KnownField) if has_won => texts.needs_new_field,
            _ if self.sitting.options.is_against_computer() => texts.keys_explained,
            _ => "",
        }
    }
}

fn minutes_and_seconds(time: Millis) -> String {
    let seconds = time.0 / 1000;
    format!("{}:{:0>2}", Number::from(seconds / 60), Number::from(seconds % 60))
}
