//! Finding out whether an edit has helped, by playing two versions of a snake in the same pen.

use super::rules::Card;
use super::series::{CHALLENGER, Series};
use super::tournament::Score;

pub(super) const TEST_ROUNDS: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Change {
    /// Every round ended with the same lengths.
    None,
    /// The mean changed by less than `limit`, which chance alone would often cause.
    Noise {
        limit: f64,
    },
    Better(f64),
    Worse(f64),
}

pub(super) fn score(series: &Series) -> Score {
    let lengths = Vec::from_iter(series.lengths().iter().map(|round| f64::from(round[CHALLENGER])));
    Score::of(&lengths, 1)
}

/// Rounds a mean as the LCD does, so that a difference agrees with the two numbers beside it.
pub(super) fn as_shown(mean: f64) -> f64 {
    format!("{mean:.2}").parse().unwrap_or(mean)
}

impl Change {
    /// Compares two series. Chance exceeds the noise limit, two standard errors, one time in 20.
    pub fn between(before: &Series, now: &Series) -> Self {
        let [old, new] = [before, now].map(score);
        let limit = 2.0 * old.standard_error.hypot(new.standard_error);
        let shown = as_shown(new.mean) - as_shown(old.mean);
        match new.mean - old.mean {
            _ if before.lengths() == now.lengths() => Self::None,
            gain if gain > limit => Self::Better(shown),
            gain if gain < -limit => Self::Worse(-shown),
            _ => Self::Noise { limit },
        }
    }
}

/// The tested versions of the cards, which decide what a test compares the current cards with.
pub(super) struct Versions {
    /// The cards of the latest test, or else those that the editor was opened with.
    latest: Vec<Card>,
    /// The version before `latest`.
    last: Option<Vec<Card>>,
}

impl Versions {
    pub fn new(cards: &[Card]) -> Self {
        Self { latest: cards.to_vec(), last: None }
    }

    /// Records a test of `cards`. Testing the same cards again keeps the same earlier version.
    pub fn note_test(&mut self, cards: &[Card]) {
        if self.latest != cards {
            self.last = Some(std::mem::replace(&mut self.latest, cards.to_vec()));
        }
    }

    pub fn last(&self) -> Option<&[Card]> {
        self.last.as_deref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snake::library::residents;

    #[test]
    fn a_gain_is_the_difference_of_the_two_means_as_shown() {
        let cents = |value: f64| format!("{value:.2}").replace('.', "").parse::<i32>().unwrap();
        let [mut weak, mut strong] = [1, 8].map(|pen| Series::new(&residents(pen)[0], 3, 40));
        weak.play(20);
        strong.play(20);
        while !weak.is_over() {
            weak.play(1);
            strong.play(1);
            let Change::Better(gain) = Change::between(&weak, &strong) else { panic!("no gain") };
            assert_eq!(cents(gain), cents(score(&strong).mean) - cents(score(&weak).mean));
        }
    }
}
