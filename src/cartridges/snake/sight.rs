//! Making a card from what a snake sees.

use super::rules::{
    Board, CARD_SIZE, Card, Colour, Direction, Placement, Point, Set, Symbol, Test, decide,
};

/// Makes a card that fits the current position and moves the snake in `slot` in a legal `direction`.
///
/// The card tests for the enemies' heads and tails, and for only as much else as is needed to rule out
/// the other directions, so that it fits similar positions too.
pub(super) fn card_from_sight(board: &Board, slot: usize, direction: Direction) -> Card {
    let is_clear = |card: &Card| {
        let candidates = decide(std::slice::from_ref(card), board, slot).candidates;
        candidates == Set::of(|way| way == direction as usize)
    };
    let mut cards = (1..=CARD_SIZE / 2).map(|reach| card_within(reach, board, slot, direction));
    // Where the view is symmetric, no card can tell left from right.
    cards.find(is_clear).unwrap_or_else(|| card_within(1, board, slot, direction))
}

fn card_within(reach: i32, board: &Board, slot: usize, direction: Direction) -> Card {
    let (mut card, placement) = (Card::default(), Placement { direction, mirrored: false });
    for place in Point::square(CARD_SIZE) {
        let offset = place - card.head();
        let symbol = board.read(slot, board.body(slot)[0] + placement.apply(offset));
        let matters = match symbol {
            Symbol::Empty => false,
            Symbol::EnemyHead | Symbol::EnemyTail => true,
            _ => offset.x.abs().max(offset.y.abs()) <= reach,
        };
        card.set(place, matters.then_some(Test { symbol, negated: false, colour: Colour::Grey }));
    }
    card
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snake::Chance;
    use crate::snake::battle::Battle;
    use crate::snake::choice::showcase;

    #[test]
    fn the_card_always_fits_and_nearly_always_leaves_no_other_way() {
        let mut battle =
            Battle::new(showcase().map(|snake| Some(snake.clone())), 1, Chance::new(1));
        let (mut made, mut clear) = (0, 0);
        while let Some(turn) = battle.upcoming().filter(|_| battle.round().steps() < 60) {
            let board = battle.round().board();
            for way in board.legal_moves(turn.slot).directions() {
                let decision = decide(&[card_from_sight(board, turn.slot, way)], board, turn.slot);
                assert!(decision.card.is_some() && decision.candidates.contains(way as usize));
                (made, clear) = (made + 1, clear + u32::from(decision.candidates.len() == 1));
            }
            battle.play_turn();
        }
        assert!(made > 300 && clear * 10 > made * 8, "{clear} of {made}");
    }
}
