//! Judging a pen of the ladder, or any other series.

use super::battle::Battle;
use super::par::{PenRecords, original_of};
use super::progress::Progress;
use super::series::{CHALLENGER, Series};
use super::{SLOTS, Size};
use crate::memory::Memory;

/// The number of rounds that decide a pen: 40 seeds, each in all 24 seatings.
pub(crate) const LADDER_ROUNDS: usize = 960;

/// The result of a series. To win, the challenger needs a greater mean length than every opponent.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Verdict {
    /// The mean final lengths, by entrant.
    pub means: [f64; SLOTS],
    entrant_count: usize,
}

impl Verdict {
    /// Judges a series by its first [`LADDER_ROUNDS`] rounds, which are the ones the ladder plays.
    pub fn of(series: &Series) -> Self {
        let rounds = &series.lengths()[..LADDER_ROUNDS];
        let total =
            |entrant: usize| rounds.iter().map(|round| f64::from(round[entrant])).sum::<f64>();
        let means = std::array::from_fn(|entrant| total(entrant) / LADDER_ROUNDS as f64);
        Self { means, entrant_count: series.entrants.len() }
    }

    /// The entrants, longest first. The challenger loses a tie.
    pub fn standings(self) -> Vec<usize> {
        let mut order = Vec::from_iter((1..self.entrant_count).chain([CHALLENGER]));
        order.sort_by(|&a, &b| self.means[b].total_cmp(&self.means[a]));
        order
    }

    /// The opponent that did best.
    pub fn rival(self) -> usize {
        let order = self.standings();
        order[usize::from(order[0] == CHALLENGER)]
    }

    /// Returns the challenger's lead over the best opponent, which is negative if it is behind.
    pub fn margin(self) -> f64 {
        self.means[CHALLENGER] - self.means[self.rival()]
    }

    pub fn is_won(self) -> bool {
        self.margin() > 0.0
    }
}

/// Plays all the rounds of a pen in one call.
#[cfg(any(test, feature = "host"))]
pub(crate) fn judge(snake: &super::Snake, pen: u8) -> Series {
    let mut series = Series::new(snake, pen, LADDER_ROUNDS);
    series.play(LADDER_ROUNDS);
    series
}

/// Returns the pen that a series has earned. An unedited copy of a built-in snake earns none.
pub(super) fn earned_pen(series: &Series) -> Option<u8> {
    series
        .pen
        .filter(|_| Verdict::of(series).is_won() && original_of(series.challenger()).is_none())
}

/// Saves an earned pen and the cards' firing counts. The rounds never vary, so they are not rated.
pub(super) fn enter_result(series: &Series, memory: &mut Memory) {
    series.note_fired(memory);
    if let Some(pen) = earned_pen(series) {
        let size = Size::of(&series.challenger().cards);
        memory.update(|records: &mut PenRecords| records.note_win(pen, size));
        memory.update(|progress: &mut Progress| progress.win_pen(series.challenger(), pen));
    }
}

/// The round whose lengths are nearest to the means, if possible with the same winner.
pub(super) fn typical_round(series: &Series) -> Battle {
    let verdict = Verdict::of(series);
    let winner = verdict.standings()[0];
    let strangeness = |&round: &usize| {
        let lengths = series.lengths()[round];
        let has_other_winner =
            (0..SLOTS).any(|other| other != winner && lengths[other] >= lengths[winner]);
        let gaps =
            lengths.iter().zip(verdict.means).map(|(&length, mean)| f64::from(length) - mean);
        (has_other_winner, gaps.map(|gap| gap * gap).sum::<f64>() as u32)
    };
    let rounds = (0..LADDER_ROUNDS).filter(|&round| series.has_usual_seat(round));
    series.replay(rounds.min_by_key(strangeness).unwrap_or(0))
}
