//! Exact answers about the positions of one game, which share a table.

use std::cmp::Reverse;

use super::board::Field;
use super::estimator::Estimator;
use super::evaluation::WEIGHTS;
use super::outlook::Outlooks;
use super::prover::Prover;
use super::root::Ranking;
use super::table::Table;
use super::{Halted, Supervisor, UNIT};
use crate::tactix::{Line, Position};

/// Returns a key that breaks ties between moves: the larger number wins, then the lower line.
pub(crate) fn preference(position: &Position, line: Line) -> impl Ord + use<> {
    (position.gain(line), Reverse(line))
}

/// An exact solver for a base position of at most 36 numbers, and for later positions of the same game.
pub(crate) struct Study {
    base: Position,
    table: Table,
}

impl Study {
    pub fn new(base: &Position) -> Self {
        let index_bits = match base.numbers_left() {
            0..=24 => 10,
            25..=31 => 14,
            _ => 17,
        };
        Self { base: *base, table: Table::new(index_bits) }
    }

    /// What each move is worth, lowest line first.
    pub fn worths(
        &self,
        position: &Position,
        supervisor: Supervisor,
    ) -> Result<Vec<(Line, i32)>, Halted> {
        let field = self.field(position);
        let mut guesses = Vec::from_iter(position.moves().map(Ranking::only));
        self.guess(&field, &mut guesses, supervisor)?;
        let outlooks = Outlooks::new(position, &field);
        let mut prover = Prover::new(&field, &outlooks, &self.table, supervisor);
        guesses.iter().map(|guess| worth_of_first(guess, &mut prover)).collect()
    }

    /// Returns the best move and its value. There must be a move. `known` is a move whose value is known
    /// already, and it is returned unless another move is strictly better.
    pub fn best(
        &self,
        position: &Position,
        known: Option<(Line, i32)>,
        supervisor: Supervisor,
    ) -> Result<(Line, i32), Halted> {
        let (field, mut ranking) = (self.field(position), Ranking::new(position));
        self.guess(&field, [&mut ranking], supervisor)?;
        let outlooks = Outlooks::new(position, &field);
        let mut prover = Prover::new(&field, &outlooks, &self.table, supervisor);

        let first = known.map_or_else(|| worth_of_first(&ranking, &mut prover), Ok)?;
        let mut best = first;
        for line in
            ranking.picks.iter().map(|&pick| Line(pick as u8)).filter(|&line| line != first.0)
        {
            // Showing that a move is no better is far cheaper than finding its worth.
            let wins_tie =
                Some(best) != known && preference(position, line) > preference(position, best.0);
            let mut target = (best.1 + i32::from(!wins_tie)) * UNIT;
            while let bound = prover.bound(&[line.index()], target)?
                && bound >= target
            {
                (best, target) = ((line, bound / UNIT), bound + UNIT);
            }
        }
        Ok(best)
    }

    /// Whether a move is worth at least `target`, which is quicker to tell than its worth.
    pub fn reaches(
        &self,
        position: &Position,
        line: Line,
        target: i32,
        supervisor: Supervisor,
    ) -> Result<bool, Halted> {
        let field = self.field(position);
        let outlooks = Outlooks::new(position, &field);
        let mut prover = Prover::new(&field, &outlooks, &self.table, supervisor);
        Ok(prover.bound(&[line.index()], target * UNIT)? >= target * UNIT)
    }

    fn field(&self, position: &Position) -> Field {
        Field::after(&self.base, position, &WEIGHTS, self.table.key_bits())
    }

    /// Runs a shallow search, whose estimates save the exact search some tests.
    fn guess<'a>(
        &self,
        field: &Field,
        rankings: impl IntoIterator<Item = &'a mut Ranking>,
        supervisor: Supervisor,
    ) -> Result<(), Halted> {
        let mut estimator = Estimator::new(field, &self.table, supervisor);
        for ranking in rankings {
            while ranking.depth < field.root.left / 5 {
                ranking.deepen(&mut estimator)?;
            }
        }
        Ok(())
    }
}

fn worth_of_first(ranking: &Ranking, prover: &mut Prover) -> Result<(Line, i32), Halted> {
    let first = Ranking { picks: vec![ranking.picks[0]], ..*ranking };
    let (worth, pick) = first.prove(|target| first.test(prover, target))?;
    Ok((Line(pick as u8), worth / UNIT))
}
