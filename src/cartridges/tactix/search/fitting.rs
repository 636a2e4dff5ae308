//! Generates `weights.txt` by fitted value iteration.
//!
//! Games are played by a shallow search with the weights so far. A least-squares fit then makes the
//! estimate of each position match what that search found, which near the end is the exact value. Each
//! pass carries the truth a few plies further back.
//!
//!     UPDATE_WEIGHTS=1 cargo test --release --lib fitting -- --ignored

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::UNIT;
use super::board::Field;
use super::estimator::Estimator;
use super::evaluation::{ONE, Residuals, WEIGHT_COUNT, WEIGHTS, Weights};
use super::root::Ranking;
use super::table::Table;
use crate::support::parallel;
use crate::tactix::field::MAX_LINES;
use crate::tactix::{Line, Position, Side, Size};

const PASSES: u64 = 14;
const GAMES_A_PASS: u64 = 600;
/// The ridge penalty, which pulls the weights of rare features towards 0.
const RIDGE: f64 = 200.0;

/// A position's features, followed by the value that they should predict, in points.
type Sample = [f64; WEIGHT_COUNT + 1];

fn search(position: &Position, weights: &Weights) -> Ranking {
    let (table, mut ranking, left) =
        (Table::new(8), Ranking::new(position), position.numbers_left());
    let field = Field::new(position, weights, table.key_bits());
    while ranking.depth < if left <= 20 { left as u32 } else { 6 } {
        ranking.deepen(&mut Estimator::new(&field, &table, &mut || true)).unwrap();
    }
    ranking
}

fn samples_of_game(seed: u64, weights: &Weights) -> Vec<Sample> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let side = *[6, 8, 8, 10, 10].choose(&mut rng).unwrap();
    let mut game = vec![Position::random(Size::new(side, side).unwrap(), 10, &mut rng)];
    let mut samples = Vec::new();
    while let Some(&position) = game.last().filter(|position| position.numbers_left() >= 6) {
        let ranking = search(&position, weights);
        let sign = if position.mover() == Side::Columns { 1 } else { -1 };
        // In a search, the residuals are those of a root some plies earlier.
        let residuals = Residuals::of(&game[game.len().saturating_sub(rng.random_range(4..16))]);
        samples.push(sample(&position, &residuals, sign * ranking.value * ONE / UNIT));
        let pick = if rng.random_ratio(1, 4) {
            *ranking.picks.choose(&mut rng).unwrap()
        } else {
            ranking.picks[0]
        };
        game.push(position.after(Line(pick as u8)));
    }
    samples
}

fn sample(position: &Position, residuals: &Residuals, value: i32) -> Sample {
    let mut sums = [0; WEIGHT_COUNT + 1];
    sums[WEIGHT_COUNT] = value;
    let lines =
        Side::BOTH.map(|side| position.size().lines(side).map(move |line| (side, line, false)));
    for (side, line, is_played) in
        lines.into_iter().flatten().chain([(position.mover(), position.line(), true)])
    {
        let (fixed, ranked) =
            residuals.term(side, line, position.occupied(side, line).into(), is_played);
        sums[WEIGHT_COUNT] -= fixed;
        ranked.for_each(|(index, rest)| sums[index] += rest);
    }
    sums.map(|sum| f64::from(sum) / f64::from(ONE))
}

/// Solves the normal equations by elimination. The matrix is positive definite, so it needs no pivoting.
fn least_squares(samples: &[Sample]) -> Weights {
    let add = |row: &mut Sample, other: &Sample, factor: f64| {
        row.iter_mut().zip(other).for_each(|(own, other)| *own += factor * other);
    };
    let mut rows = vec![[0.0; WEIGHT_COUNT + 1]; WEIGHT_COUNT];
    for (index, row) in rows.iter_mut().enumerate() {
        row[index] = RIDGE;
        samples
            .iter()
            .filter(|sample| sample[index] != 0.0)
            .for_each(|sample| add(row, sample, sample[index]));
    }
    for index in 0..WEIGHT_COUNT {
        let pivot = rows[index].map(|value| value / rows[index][index]);
        rows.iter_mut().for_each(|row| add(row, &pivot, -row[index]));
        rows[index] = pivot;
    }
    std::array::from_fn(|index| (rows[index][WEIGHT_COUNT] * f64::from(ONE)).round() as i32)
}

fn as_text(weights: &Weights) -> String {
    let (mut text, mut weights) = (
        "# Written by fitting.rs. A row for each length, largest number first.\n".to_owned(),
        weights.iter(),
    );
    for heading in ["A column", "A row", "The column to be played", "The row to be played"] {
        text += &format!("\n# {heading}\n");
        for length in 1..=MAX_LINES {
            text.extend(weights.by_ref().take(length).map(|weight| format!("{weight:5}")));
            text.push('\n');
        }
    }
    text
}

#[test]
#[ignore = "takes minutes"]
fn the_weights_are_those_that_fitting_gives() {
    let fitted = (0..PASSES).fold([0; WEIGHT_COUNT], |weights, pass| {
        let seeds = (0..GAMES_A_PASS).map(|game| pass * GAMES_A_PASS + game);
        let games = parallel::map(seeds, |seed| samples_of_game(seed, &weights));
        least_squares(&Vec::from_iter(games.into_iter().flatten()))
    });
    match std::env::var_os("UPDATE_WEIGHTS") {
        Some(_) => {
            std::fs::write("src/cartridges/tactix/search/weights.txt", as_text(&fitted)).unwrap()
        }
        None => assert_eq!(fitted, *WEIGHTS),
    }
}
