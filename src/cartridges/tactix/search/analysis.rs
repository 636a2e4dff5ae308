//! Level 4 and the coach. Their budgets are in work, not in time, so every computer plays alike.

use super::alphabeta::Searcher;
use super::board::Field;
use super::evaluation::WEIGHTS;
use super::root::Ranking;
use super::table::Table;
use super::{Halted, INFINITE, Supervisor, points};
use crate::tactix::{Level, Line, Position};

/// With this many numbers left, or fewer, the search goes to the end.
const ENDGAME: usize = 32;
/// No deeper search is begun after this many nodes. The next one would take about five times as many.
const BUDGET: u64 = 600_000;

/// What a move was worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub best: Line,
    /// The points that the move played gave away against `best`.
    pub loss: u32,
    /// It comes from a search to the end, not from an estimate.
    pub is_exact: bool,
}

/// The position must have a move.
pub(crate) fn best_move(position: &Position, supervisor: Supervisor) -> Result<Line, Halted> {
    Ok(analyse(position, None, supervisor)?.best)
}

pub(crate) fn judge(
    position: &Position,
    played: Line,
    supervisor: Supervisor,
) -> Result<Verdict, Halted> {
    analyse(position, Some(played), supervisor)
}

fn analyse(
    position: &Position,
    played: Option<Line>,
    supervisor: Supervisor,
) -> Result<Verdict, Halted> {
    let (mut ranking, left) = (Ranking::new(position), position.numbers_left());
    if let [only] = ranking.picks[..] {
        return Ok(Verdict { best: Line(only as u8), loss: 0, is_exact: true });
    }
    let table = Table::new(if left <= 24 { 12 } else { 17 });
    let field = Field::new(position, &WEIGHTS, table.key_bits());
    let mut searcher = Searcher::new(&field, &table, supervisor);

    let is_exact = left <= ENDGAME;
    let deepest = if is_exact { left / 3 } else { left - 2 } as u32;
    while ranking.depth < deepest && searcher.nodes < BUDGET {
        ranking.deepen(&mut searcher)?;
    }
    let (depth, (value, best)) = match is_exact {
        true => (u32::MAX, ranking.prove(|target| ranking.test(&mut searcher, target))?),
        false => (ranking.depth, (ranking.value, ranking.picks[0])),
    };
    let (best, worth) = match played.map(|played| played.index()) {
        None if is_exact => {
            (trickiest(position, &ranking, value, &mut searcher)?.unwrap_or(best), value)
        }
        Some(played) if played != best => {
            (best, searcher.value_of(played, depth, -INFINITE, value)?)
        }
        _ => (best, value),
    };
    Ok(Verdict { best: Line(best as u8), loss: points(value - worth).max(0) as u32, is_exact })
}

/// Of the picks that have the exact `value`, the one after which the plausible reply loses most, if it
/// loses anything. Level 3 stands in for what is plausible.
fn trickiest(
    position: &Position,
    ranking: &Ranking,
    value: i32,
    searcher: &mut Searcher,
) -> Result<Option<usize>, Halted> {
    let mut equals = Vec::new();
    for &pick in &ranking.picks {
        if searcher.value_of(pick, u32::MAX, value - 1, value)? >= value {
            equals.push(pick);
        }
    }
    let (mut trickiest, mut hope) = (None, value);
    for &pick in equals.iter().filter(|_| equals.len() > 1) {
        let Some(reply) = Level::THREE.choose(&position.after(Line(pick as u8))) else { continue };
        // Tests that only ask for one point more are far cheaper than one that asks for the value.
        loop {
            let bound = searcher.value_with_reply(pick, reply.index(), hope + 1)?;
            if bound <= hope {
                break;
            }
            (trickiest, hope) = (Some(pick), bound);
        }
    }
    Ok(trickiest)
}
