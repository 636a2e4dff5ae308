//! A summary of the verdicts on a game's moves.

use super::analysis::Verdict;
use super::{Game, Side};

pub(super) struct Report {
    /// For each side, the percentage of moves that lost no point. Forced moves do not count.
    pub accuracy: [usize; 2],
    /// The points that each side lost against perfect play.
    pub points_dropped: [u32; 2],
    /// The index of the last move that changed who would win, if one did.
    pub turning_point: Option<usize>,
}

/// The margin that `side` would end with, if both played perfectly from just before a move.
pub(super) fn outlook(game: &Game, index: usize, verdict: Verdict, side: Side) -> i32 {
    let for_side = |mover: Side, points: i32| if mover == side { points } else { -points };
    let so_far: i32 =
        game.moves()[..index].iter().map(|made| for_side(made.side, made.number.into())).sum();
    so_far + for_side(game.moves()[index].side, verdict.value)
}

impl Report {
    /// `verdicts` must have one verdict for each move of `game`.
    pub fn new(game: &Game, verdicts: &[Verdict]) -> Self {
        let (mut choices, mut best_choices, mut points_dropped) = ([0; 2], [0; 2], [0; 2]);
        let (mut position, mut turning_point) = (*game.opening(), None);
        for (index, (made, &verdict)) in game.moves().iter().zip(verdicts).enumerate() {
            let side = made.side as usize;
            if position.moves().count() > 1 {
                choices[side] += 1;
                best_choices[side] += usize::from(verdict.loss == 0);
            }
            points_dropped[side] += verdict.loss;
            let before = outlook(game, index, verdict, made.side);
            if before.signum() != (before - verdict.loss as i32).signum() {
                turning_point = Some(index);
            }
            position = position.after(made.line());
        }
        let percent =
            |side: usize| (100 * best_choices[side]).checked_div(choices[side]).unwrap_or(100);
        Self { accuracy: [0, 1].map(percent), points_dropped, turning_point }
    }
}
