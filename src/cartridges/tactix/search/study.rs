//! Exact answers about the positions of one game, which share a table.

use std::cmp::Reverse;

use super::alphabeta::Searcher;
use super::board::Field;
use super::evaluation::WEIGHTS;
use super::root::Ranking;
use super::table::Table;
use super::{Halted, Supervisor, UNIT};
use crate::tactix::{Line, Position};

/// Among moves of equal value the greatest of these is named: the larger number, then the lower line.
pub(crate) fn preference(position: &Position, line: Line) -> impl Ord + use<> {
    (position.gain(line), Reverse(line))
}

/// Its methods take the base, or a later position of the same game that has a move.
pub(crate) struct Study {
    base: Position,
    table: Table,
}

impl Study {
    pub fn new(base: &Position) -> Self {
        let index_bits = match base.numbers_left() {
            0..=24 => 12,
            25..=30 => 17,
            _ => 19,
        };
        Self { base: *base, table: Table::new(index_bits) }
    }

    fn field(&self, position: &Position) -> Field {
        Field::after(&self.base, position, &WEIGHTS, self.table.key_bits())
    }

    pub fn worths(
        &self,
        position: &Position,
        supervisor: Supervisor,
    ) -> Result<Vec<(Line, i32)>, Halted> {
        let field = self.field(position);
        let mut searcher = Searcher::new(&field, &self.table, supervisor);
        position
            .moves()
            .map(|line| {
                let mut ranking = Ranking::only(line);
                while ranking.depth < position.numbers_left() as u32 / 4 {
                    ranking.deepen(&mut searcher)?;
                }
                Ok((line, ranking.prove(|target| ranking.test(&mut searcher, target))?.0 / UNIT))
            })
            .collect()
    }

    /// The best move and its value. A move whose worth is `known` stands unless another is better.
    pub fn best(
        &self,
        position: &Position,
        known: Option<(Line, i32)>,
        supervisor: Supervisor,
    ) -> Result<(Line, i32), Halted> {
        let field = self.field(position);
        let mut searcher = Searcher::new(&field, &self.table, supervisor);
        let mut ranking = Ranking::new(position);
        while ranking.depth < position.numbers_left() as u32 / 4 {
            ranking.deepen(&mut searcher)?;
        }
        if let Some((_, worth)) = known {
            ranking.value = (worth + 1) * UNIT;
        }
        let (value, pick) = ranking.prove(|target| ranking.test(&mut searcher, target))?;
        if let Some(known) = known.filter(|known| known.1 * UNIT == value) {
            return Ok(known);
        }
        let mut best = Line(pick as u8);
        for line in position.moves() {
            if preference(position, line) > preference(position, best)
                && searcher.value_of(line.index(), u32::MAX, value - 1, value)? >= value
            {
                best = line;
            }
        }
        Ok((best, value / UNIT))
    }

    pub fn reaches(
        &self,
        position: &Position,
        line: Line,
        target: i32,
        supervisor: Supervisor,
    ) -> Result<bool, Halted> {
        let field = self.field(position);
        let mut searcher = Searcher::new(&field, &self.table, supervisor);
        Ok(Ranking::only(line).test(&mut searcher, target * UNIT)?.1.is_some())
    }

    /// The position's value, if it is at least `least`.
    pub fn value_from(
        &self,
        position: &Position,
        least: i32,
        supervisor: Supervisor,
    ) -> Result<Option<i32>, Halted> {
        Ok(Some(self.best(position, None, supervisor)?.1).filter(|&value| value >= least))
    }
}
