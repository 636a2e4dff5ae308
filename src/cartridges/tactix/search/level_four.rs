//! Level 4 and its estimates. Their budgets are in work, not in time, so every computer plays alike.

use super::board::Field;
use super::estimator::Estimator;
use super::evaluation::WEIGHTS;
use super::outlook::Outlooks;
use super::prover::Prover;
use super::root::Ranking;
use super::table::Table;
use super::{Halted, INFINITE, Supervisor, points};
use crate::tactix::{Level, Line, Position};

/// With this many numbers left, or fewer, the search goes to the end.
pub(crate) const ENDGAME: usize = 32;
/// No deeper search is begun after this many nodes. The next one would take about five times as many.
const BUDGET: u64 = 600_000;

/// Returns level 4's move. The position must have a move.
pub(crate) fn best_move(position: &Position, supervisor: Supervisor) -> Result<Line, Halted> {
    let (mut ranking, left) = (Ranking::new(position), position.numbers_left());
    if let [only] = ranking.picks[..] {
        return Ok(Line(only as u8));
    }
    let table = Table::new(if left <= 24 { 12 } else { 17 });
    let field = Field::new(position, &WEIGHTS, table.key_bits());
    let mut estimator = Estimator::new(&field, &table, supervisor);

    let deepest = if left <= ENDGAME { left / 3 } else { left - 2 } as u32;
    while ranking.depth < deepest && estimator.nodes < BUDGET {
        ranking.deepen(&mut estimator)?;
    }
    if left > ENDGAME {
        return Ok(Line(ranking.picks[0] as u8));
    }
    let outlooks = Outlooks::new(position, &field);
    let mut prover = Prover::new(&field, &outlooks, &table, supervisor);
    let (value, best) = ranking.prove(|target| ranking.test(&mut prover, target))?;
    Ok(Line(trickiest(position, &ranking, value, &mut prover)?.unwrap_or(best) as u8))
}

/// Returns each move's estimated value in points, lowest line first.
pub(crate) fn estimates(
    position: &Position,
    supervisor: Supervisor,
) -> Result<Vec<(Line, i32)>, Halted> {
    let table = Table::new(17);
    let field = Field::new(position, &WEIGHTS, table.key_bits());
    let mut estimator = Estimator::new(&field, &table, supervisor);
    let mut moves = Vec::from_iter(position.moves().map(|line| (line, position.gain(line))));
    for depth in (2..position.numbers_left() as u32).step_by(2) {
        if estimator.nodes >= BUDGET {
            break;
        }
        for (line, value) in &mut moves {
            *value = points(estimator.value_of(line.index(), depth, -INFINITE, INFINITE)?);
        }
    }
    Ok(moves)
}

/// Among the picks that reach the exact `value`, returns the one after which the likely reply loses
/// most, or `None` if no such reply loses anything. The likely reply is level 3's.
fn trickiest(
    position: &Position,
    ranking: &Ranking,
    value: i32,
    prover: &mut Prover,
) -> Result<Option<usize>, Halted> {
    let mut equals = Vec::new();
    for &pick in &ranking.picks {
        if prover.bound(&[pick], value)? >= value {
            equals.push(pick);
        }
    }
    let (mut trickiest, mut hope) = (None, value);
    for &pick in equals.iter().filter(|_| equals.len() > 1) {
        let Some(reply) = Level::THREE.choose(&position.after(Line(pick as u8))) else { continue };
        // Tests that only ask for one point more are far cheaper than one that asks for the value.
        loop {
            let bound = prover.bound(&[pick, reply.index()], hope + 1)?;
            if bound <= hope {
                break;
            }
            (trickiest, hope) = (Some(pick), bound);
        }
    }
    Ok(trickiest)
}
