//! Many rounds of a snake against others, on fixed seeds, so that the same cards always fare the same.
//!
//! Each seed is played in all seatings. So no seat is an advantage, and a copy of an opponent
//! ties with that opponent exactly.

use super::battle::Battle;
use super::library::residents;
use super::names::short;
use super::progress::Progress;
use super::rules::MAX_CARDS;
use super::seating::{all_seatings, seat};
use super::{Brain, Chance, Lineup, SLOTS, Snake};
use crate::memory::Memory;

/// The challenger is the first entrant, and its opponents follow.
pub(crate) const CHALLENGER: usize = 0;

pub(crate) struct Series {
    pub entrants: Vec<Snake>,
    /// The number of the pen, counted from 1, if the opponents are its residents.
    pub pen: Option<u8>,
    brains: Vec<Brain>,
    seatings: Vec<Vec<usize>>,
    pub round_count: usize,
    /// Each played round's final lengths, by entrant. Those beyond the last entrant are 0.
    lengths: Vec<[u8; SLOTS]>,
    /// How many of the challenger's turns each card decided. The last entry counts those with no card.
    turns: [u32; MAX_CARDS + 1],
}

impl Series {
    pub fn new(challenger: &Snake, pen: u8, round_count: usize) -> Self {
        Self { pen: Some(pen), ..Self::against(challenger, residents(pen), round_count) }
    }

    /// A series against one to three opponents. A multiple of 24 rounds is fair to any number.
    pub fn against(challenger: &Snake, opponents: &[Snake], round_count: usize) -> Self {
        let entrants = Vec::from_iter([challenger].into_iter().chain(opponents).cloned());
        let brains = entrants.iter().map(Brain::new).collect();
        let seatings = all_seatings(entrants.len());
        Self {
            entrants,
            pen: None,
            brains,
            seatings,
            round_count,
            lengths: Vec::new(),
            turns: [0; _],
        }
    }

    /// Each entrant's slot in a round, and the round's generator.
    pub(super) fn setting(&self, round: usize) -> (&[usize], Chance) {
        let (seed, seating) = (round / self.seatings.len(), round % self.seatings.len());
        // The seed is scrambled, because consecutive seeds would begin with the same draws.
        (&self.seatings[seating], Chance::new((seed as u32 + 1).wrapping_mul(0x9E37_79B9)))
    }

    /// Says where the rounds are played: `IN PEN 3`, or `WITH HOUND`.
    pub fn venue(&self) -> String {
        match (self.pen, &self.entrants[1..]) {
            (Some(pen), _) => format!("IN PEN {pen}"),
            (None, [opponent]) => format!("WITH {}", short(&opponent.name)),
            (None, opponents) => format!("WITH {} OTHERS", opponents.len()),
        }
    }

    pub fn is_over(&self) -> bool {
        self.lengths.len() == self.round_count
    }

    /// Plays up to `rounds` more rounds.
    pub fn play(&mut self, rounds: usize) {
        for round in (self.lengths.len()..self.round_count).take(rounds) {
            let ((slots, mut chance), mut turns) = (self.setting(round), self.turns);
            let lineup = Lineup::new(seat(&self.brains, slots));
            let outcome = lineup.play_round_counting(slots[CHALLENGER], &mut turns, &mut chance);
            let lengths = std::array::from_fn(|entrant| {
                slots.get(entrant).map_or(0, |&slot| outcome.lengths[slot])
            });
            self.lengths.push(lengths);
            self.turns = turns;
        }
    }

    pub fn challenger(&self) -> &Snake {
        &self.entrants[CHALLENGER]
    }

    pub fn lengths(&self) -> &[[u8; SLOTS]] {
        &self.lengths
    }

    /// How often each of the challenger's cards has decided.
    pub fn fired(&self) -> &[u32] {
        &self.turns[..self.challenger().cards.len()]
    }

    /// Saves how often the challenger's cards decided, for the editor to show.
    pub(super) fn note_fired(&self, memory: &mut Memory) {
        memory
            .update(|progress: &mut Progress| progress.note_fired(self.challenger(), self.fired()));
    }

    pub fn turn_count(&self) -> u32 {
        self.turns.iter().sum()
    }

    /// Whether the challenger has slot 0 in a round, so that it is drawn as in other battles.
    pub(super) fn has_usual_seat(&self, round: usize) -> bool {
        self.setting(round).0[CHALLENGER] == 0
    }

    /// Sets up one of the rounds as a battle that can be watched.
    pub(super) fn replay(&self, round: usize) -> Battle {
        let (slots, chance) = self.setting(round);
        Battle::new(seat(self.entrants.iter().cloned(), slots), 1, chance)
    }
}
