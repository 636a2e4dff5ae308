//! A snake's cards, ready to decide its moves.

use super::arena::Arena;
use super::counter::counters_of;
use super::lanes::Lanes;
use super::sheet::CardBatch;
use crate::snake::Snake;
use crate::snake::rules::{Card, Set};

/// A snake, prepared for the fast engine.
pub struct Brain {
    /// The cards, grouped into sheets in their order. The first sheet decides most turns.
    sheets: Vec<CardBatch>,
    /// A bit for each stay card.
    stay_cards: u16,
}

impl Brain {
    /// Builds the snake's lookup tables, which takes about as long as playing a round.
    pub fn new(snake: &Snake) -> Self {
        Self::of_cards(&snake.cards)
    }

    pub(crate) fn of_cards(cards: &[Card]) -> Self {
        let (mut sheets, mut stay_cards) = (Vec::<CardBatch>::new(), 0);
        for (index, card) in cards.iter().enumerate() {
            let counters = counters_of(card);
            let sheet = match sheets.last_mut() {
                Some(sheet) if sheet.takes(&counters) => sheet,
                _ => sheets.push_mut(CardBatch::EMPTY),
            };
            sheet.add_card(index, card.frame, &counters);
            stay_cards |= u16::from(card.stays) << index;
        }
        Self { sheets, stay_cards }
    }

    /// Returns the candidate directions, or `None` if a stay card decides.
    #[inline(always)]
    pub(super) fn decide(
        &self,
        lanes: impl Lanes,
        arena: &Arena,
        slot: usize,
        legal: Set,
    ) -> Option<Set> {
        // With one way to go, only a stay card could make a difference.
        if legal.0.is_power_of_two() && self.stay_cards == 0 {
            return Some(legal);
        }
        match self.judge(lanes, arena, slot, legal) {
            Some((card, best)) => (self.stay_cards >> card & 1 == 0).then_some(best),
            None => Some(legal),
        }
    }

    /// Returns the index of the first card that fits, and its best directions.
    #[inline(always)]
    pub(super) fn judge(
        &self,
        lanes: impl Lanes,
        arena: &Arena,
        slot: usize,
        legal: Set,
    ) -> Option<(usize, Set)> {
        for sheet in &self.sheets {
            if let Some(verdict) = sheet.judge(lanes, arena, slot, legal) {
                return Some(verdict);
            }
        }
        None
    }
}
