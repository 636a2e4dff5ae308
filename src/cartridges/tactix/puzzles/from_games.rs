//! Puzzles from the player's own lost games.

use crate::tactix::analysis::EXACT_UP_TO;
use crate::tactix::search::{Halted, Study, Supervisor};
use crate::tactix::{Game, Side};

/// Finds the turning point of a game that `side` has lost: their last move before which they were not
/// lost. Returns the game up to there, and the lead to aim for: 1 for a win, or 0 for a draw.
pub(in crate::cartridges::tactix) fn turning_point(
    lost: &Game,
    side: Side,
    supervisor: Supervisor,
) -> Result<Option<(Game, i32)>, Halted> {
    let first = lost.opening().numbers_left().saturating_sub(EXACT_UP_TO);
    let mut game = lost.clone();
    game.take_back_to(first);
    let study = Study::new(game.position());
    for index in (first..lost.moves().len()).rev().filter(|&index| lost.moves()[index].side == side)
    {
        game.clone_from(lost);
        game.take_back_to(index);
        let outlook = game.lead(side) + study.best(game.position(), None, supervisor)?.1;
        if outlook >= 0 {
            return Ok(Some((game, outlook.min(1))));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tactix::saved_game::replayed;

    #[test]
    fn the_turning_point_is_where_the_game_was_thrown_away() {
        let found = |field: &str, side| {
            let game = replayed(field.parse().unwrap(), &[2, 2, 1, 1]).unwrap();
            assert!(game.lead(side) < 0);
            turning_point(&game, side, &mut || true)
                .unwrap()
                .map(|(game, goal)| (game.moves().len(), goal))
        };
        assert_eq!(found("1,2/3,9 c1", Side::Columns), Some((0, 1)));
        assert_eq!(found("1,9/9,1 c1", Side::Rows), None);
    }
}
