//! A round, turn by turn.

use serde::Serialize;

use super::{Board, Card, Chance, Decision, Direction, SLOTS, Set, decide};

pub(crate) const MAX_STEPS: u16 = 549;

/// Why a round ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    /// Only one snake has any cell left.
    Last,
    /// Nobody moved during a whole step.
    Stuck,
    /// 549 steps have been played.
    Time,
    /// The player stopped the round.
    Stopped,
}

/// How a round ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Outcome {
    /// The steps played, the last included.
    pub steps: u16,
    /// Why the round ended.
    pub end: End,
    /// The final lengths by slot, which are the points.
    pub lengths: [u8; SLOTS],
}

impl Outcome {
    /// Adds up each slot's points over the rounds of a battle.
    pub(crate) fn totals(rounds: &[Self]) -> [u32; SLOTS] {
        std::array::from_fn(|slot| rounds.iter().map(|round| u32::from(round.lengths[slot])).sum())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Turn {
    pub slot: usize,
    /// What the cards decided, or `None` if they are not known, as in a recording.
    pub decision: Option<Decision>,
    /// The move, or `None` if the snake waited.
    pub direction: Option<Direction>,
}

#[derive(Debug, Clone)]
pub(crate) struct Round {
    board: Board,
    is_solo: bool,
    /// The number of steps that have begun.
    steps: u16,
    /// The snakes that have not had their turn yet in this step.
    owed: Set,
    anyone_moved: bool,
    end: Option<End>,
}

impl Round {
    pub fn new(present: Set) -> Self {
        Self::on(Board::at_start(present))
    }

    /// Starts a round from any position, such as a lesson's scene.
    pub fn on(board: Board) -> Self {
        let is_solo = Set::of(|slot| !board.body(slot).is_empty()).len() == 1;
        Self { board, is_solo, steps: 0, owed: Set::default(), anyone_moved: false, end: None }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn steps(&self) -> u16 {
        self.steps
    }

    pub fn is_over(&self) -> bool {
        self.end.is_some()
    }

    pub fn is_between_steps(&self) -> bool {
        self.owed.is_empty()
    }

    /// The round's result, or what it would be if the player stopped it now.
    pub fn outcome(&self) -> Outcome {
        let end = self.end.unwrap_or(End::Stopped);
        Outcome { steps: self.steps, end, lengths: self.board.lengths() }
    }

    /// Returns the snakes that may have the next turn.
    pub fn due(&self) -> Set {
        if self.is_between_steps() { self.board.movers() } else { self.owed }
    }

    /// Draws who is next and lets its cards decide. The turn is not played yet.
    pub fn next_turn(&self, programs: [&[Card]; SLOTS], chance: &mut Chance) -> Turn {
        let slot = chance.pick(self.due());
        let decision = decide(programs[slot], &self.board, slot);
        let stays = decision.card.is_some_and(|index| programs[slot][index].stays);
        let moves = !stays && !decision.candidates.is_empty();
        let direction = moves.then(|| Direction::ALL[chance.choose(decision.candidates)]);
        Turn { slot, decision: Some(decision), direction }
    }

    /// Plays a legal turn of a snake that is due, and returns the slot that it bit, if any.
    pub fn play(&mut self, turn: Turn) -> Option<usize> {
        if self.is_between_steps() {
            (self.owed, self.anyone_moved) = (self.board.movers(), false);
            self.steps += 1;
        }
        let victim = turn.direction.and_then(|direction| self.board.advance(turn.slot, direction));
        self.anyone_moved |= turn.direction.is_some();
        self.owed = Set(self.owed.without(turn.slot).0 & self.board.movers().0);
        if self.is_between_steps() {
            self.end =
                End::after_step(self.steps, self.board.lengths(), self.is_solo, self.anyone_moved);
        }
        victim
    }
}

impl End {
    /// Checks for the round's end. Once a step is enough: a bite that leaves one snake ends its step.
    #[inline(always)]
    pub(crate) fn after_step(
        steps: u16,
        lengths: [u8; SLOTS],
        is_solo: bool,
        anyone_moved: bool,
    ) -> Option<Self> {
        let is_one_left = lengths.iter().filter(|&&length| length > 0).count() == 1;
        if !is_solo && is_one_left {
            Some(Self::Last)
        } else if !anyone_moved {
            Some(Self::Stuck)
        } else {
            (steps == MAX_STEPS).then_some(Self::Time)
        }
    }
}
