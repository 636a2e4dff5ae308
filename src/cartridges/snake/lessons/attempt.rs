//! Trying the player's cards in a scene. Where the cards leave a choice to chance, the worst move
//! is always taken, so cards that pass do so every time.

use super::scene::{Failure, PUPIL, Scene};
use crate::snake::Snake;
use crate::snake::battle::Battle;
use crate::snake::rules::{Card, Decision, Direction, Round, Turn, decide};

/// A direction, or `None` for waiting.
pub(crate) type Move = Option<Direction>;

pub(crate) struct Attempt {
    /// The replay of the attempt, positioned at its start.
    pub battle: Battle,
    pub failure: Option<(Failure, Mistake)>,
}

/// The turn after which no steering could have reached the goal.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Mistake {
    /// The number of the step, counted from 1.
    pub step: u16,
    pub turn: Turn,
    pub better: Move,
}

struct Judge<'a> {
    scene: &'a Scene,
    cards: &'a [Card],
    may_wait: bool,
}

impl Judge<'_> {
    fn after(&self, round: &Round, way: Move) -> Round {
        let mut round = round.clone();
        self.scene.play_step(&mut round, way, None);
        round
    }

    /// Returns the cards' decision, and the moves that it leaves chance to choose from.
    fn choices(&self, round: &Round) -> (Decision, Vec<Move>) {
        let decision = decide(self.cards, round.board(), PUPIL);
        let stays = decision.card.is_some_and(|index| self.cards[index].stays);
        (
            decision,
            if stays { vec![None] } else { decision.candidates.directions().map(Some).collect() },
        )
    }

    fn always_passes(&self, round: &Round) -> bool {
        match self.scene.ending(round) {
            Some(ending) => ending.is_ok(),
            None => self
                .choices(round)
                .1
                .into_iter()
                .all(|way| self.always_passes(&self.after(round, way))),
        }
    }

    /// Finds a move after which the goal can still be reached, ignoring the cards.
    fn good_move(&self, round: &Round) -> Option<Move> {
        let moves = round.board().legal_moves(PUPIL).directions().map(Some);
        self.may_wait
            .then_some(None)
            .into_iter()
            .chain(moves)
            .find(|&way| self.can_pass(&self.after(round, way)))
    }

    fn can_pass(&self, round: &Round) -> bool {
        self.scene
            .ending(round)
            .map_or_else(|| self.good_move(round).is_some(), |ending| ending.is_ok())
    }
}

pub(super) fn passes(scene: &Scene, cards: &[Card]) -> bool {
    Judge { scene, cards, may_wait: false }.always_passes(&Round::on(scene.start.clone()))
}

/// Plays the cards in a scene. If `may_wait` is set, a mistake may name waiting as the better move.
pub(super) fn attempt(scene: &Scene, cards: &[Card], may_wait: bool) -> Attempt {
    let judge = Judge { scene, cards, may_wait };
    let (mut round, mut turns, mut mistake) = (Round::on(scene.start.clone()), Vec::new(), None);
    loop {
        if let Some(ending) = scene.ending(&round) {
            return Attempt {
                battle: staged(scene, cards, turns),
                failure: ending.err().zip(mistake),
            };
        }
        let (decision, choices) = judge.choices(&round);
        // Prefer a move that is hopeless at once, as that failure is the easiest to understand.
        let promise = |&way: &Move| {
            let next = judge.after(&round, way);
            (judge.always_passes(&next), judge.can_pass(&next))
        };
        let way = choices.into_iter().min_by_key(promise).flatten();
        let better = judge.good_move(&round).filter(|_| promise(&way) == (false, false));
        let step_turns = scene.play_step(&mut round, way, Some(decision));
        let (step, turn) = (round.steps(), step_turns[0]);
        mistake = mistake.or(better.map(|better| Mistake { step, turn, better }));
        turns.extend(step_turns);
    }
}

fn staged(scene: &Scene, cards: &[Card], turns: Vec<Turn>) -> Battle {
    let snakes = std::array::from_fn(|slot| match slot {
        PUPIL => Some(Snake::new("YOURS", cards.to_vec())),
        _ => (!scene.start.body(slot).is_empty()).then(|| Snake::new("ENEMY", Vec::new())),
    });
    Battle::staged(snakes, scene.start.clone(), turns)
}
