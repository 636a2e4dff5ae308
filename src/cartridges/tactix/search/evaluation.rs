//! An estimate of a position's value, as a sum of one term for each line.
//!
//! On an even field both players take half of every row and every column. Adding a constant to a line
//! therefore changes no game, and a number is good only as far as it exceeds the levels (averages) of
//! its row and its column. These excesses, the residuals, are ranked within each line and weighted. All
//! arithmetic is in integers, so that every computer plays alike.

use std::sync::LazyLock;

use super::UNIT;
use crate::tactix::field::MAX_LINES;
use crate::tactix::{Cell, Line, Position, Side};

/// How many different sets of numbers a line can have left.
pub(super) const MASKS: usize = 1 << MAX_LINES;
/// The number of weights in a set: one for each rank in a line of each length from 1 to 10.
const RANKS: usize = MAX_LINES * (MAX_LINES + 1) / 2;
/// There are four sets of weights: for a column, for a row, and for each as the line to be played.
pub(super) const WEIGHT_COUNT: usize = 4 * RANKS;
/// The fixed-point scale: a weight of 1, and one point of a residual, are both stored as this.
pub(super) const ONE: i32 = 256;

pub(super) type Weights = [i32; WEIGHT_COUNT];

pub(super) static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    let rows = include_str!("weights.txt").lines().filter(|row| !row.starts_with('#'));
    let weights = Vec::from_iter(rows.flat_map(str::split_whitespace).flat_map(str::parse));
    weights.try_into().expect("the file has all weights")
});

/// The numbers, split into the levels of their lines and what is left.
pub(super) struct Residuals {
    /// Each line's level, by side and line, in 256ths of a point.
    levels: [[i32; MAX_LINES]; 2],
    /// Each number's residual, by side, line and crossing line.
    rests: [[[i32; MAX_LINES]; MAX_LINES]; 2],
}

impl Residuals {
    pub fn of(position: &Position) -> Self {
        let number = |cell| Some((cell, ONE * i32::from(position.number(cell)?)));
        let cells: Vec<(Cell, i32)> = position.size().cells().filter_map(number).collect();
        let mut levels = [[0; MAX_LINES]; 2];
        let level = |levels: &[[i32; _]; 2], side: Side, cell: Cell| {
            levels[side as usize][cell.line(side).index()]
        };
        // Taking the means of rows and columns in turn converges on the least-squares fit.
        for side in [Side::Rows, Side::Columns].repeat(6) {
            for line in position.size().lines(side) {
                let own = cells.iter().filter(|(cell, _)| cell.line(side) == line);
                let sum: i32 = own
                    .clone()
                    .map(|&(cell, number)| number - level(&levels, side.other(), cell))
                    .sum();
                levels[side as usize][line.index()] = sum / own.count().max(1) as i32;
            }
        }
        let mut rests = [[[0; _]; _]; 2];
        for (cell, number) in cells {
            for side in Side::BOTH {
                rests[side as usize][cell.line(side).index()][cell.line(side.other()).index()] =
                    number - level(&levels, Side::Rows, cell) - level(&levels, Side::Columns, cell);
            }
        }
        Self { levels, rests }
    }

    /// Returns a line's level, rounded to whole points.
    pub fn level(&self, side: Side, line: Line) -> i32 {
        (self.levels[side as usize][line.index()] + ONE / 2).div_euclid(ONE)
    }

    /// Returns a line's term for the column player: a fixed part, and each residual with the index of
    /// its weight. With `is_played`, returns instead the extra term that the mover's line adds.
    pub fn term(
        &self,
        side: Side,
        line: Line,
        mask: usize,
        is_played: bool,
    ) -> (i32, impl Iterator<Item = (usize, i32)> + use<>) {
        let (mut ranked, count) = ([i32::MIN; MAX_LINES], mask.count_ones() as usize);
        for (rest, crossing) in
            ranked.iter_mut().zip((0..MAX_LINES).filter(|bit| mask >> bit & 1 == 1))
        {
            *rest = self.rests[side as usize][line.index()][crossing];
        }
        ranked[..count].sort_unstable_by(|a, b| b.cmp(a));

        // The odd number of a line goes to the row player, unless the column player is about to take it.
        let odd_level = self.levels[side as usize][line.index()] * (count % 2) as i32;
        let fixed = match (is_played, side) {
            (false, _) => -odd_level,
            (true, Side::Columns) => 2 * odd_level,
            (true, Side::Rows) => 0,
        };
        let first = RANKS * (2 * usize::from(is_played) + side as usize)
            + count * count.saturating_sub(1) / 2;
        (fixed, (first..first + count).zip(ranked))
    }
}

/// Every line's term for every set of its numbers, in the search's units.
pub(super) struct Terms {
    /// The terms by side, line and mask. `played` has the extra term of the mover's line.
    pub standing: Box<[[[i16; MASKS]; MAX_LINES]; 2]>,
    pub played: Box<[[[i16; MASKS]; MAX_LINES]; 2]>,
    /// The mean size of a residual.
    pub spread: i32,
}

impl Terms {
    pub fn new(position: &Position, weights: &Weights) -> Self {
        let residuals = Residuals::of(position);
        let [standing, played] = [false, true].map(|is_played| {
            let mut terms = Box::new([[[0; MASKS]; MAX_LINES]; 2]);
            for side in Side::BOTH {
                for line in position.size().lines(side) {
                    let occupied = usize::from(position.occupied(side, line));
                    for mask in (1..=occupied).filter(|mask| mask & !occupied == 0) {
                        let (fixed, ranked) = residuals.term(side, line, mask, is_played);
                        let weighted: i32 = ranked.map(|(index, rest)| weights[index] * rest).sum();
                        terms[side as usize][line.index()][mask] =
                            ((fixed + weighted / ONE) * UNIT / ONE) as i16;
                    }
                }
            }
            terms
        });
        let sizes = residuals.rests[0]
            .as_flattened()
            .iter()
            .map(|rest| rest.abs())
            .filter(|&size| size > 0);
        let spread = sizes.clone().sum::<i32>() / sizes.count().max(1) as i32 * UNIT / ONE;
        Self { standing, played, spread }
    }
}
