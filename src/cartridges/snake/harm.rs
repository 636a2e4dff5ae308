//! Follows one snake through a round, and finds the choices that have harmed it.

use std::collections::VecDeque;

use super::rules::{Board, Direction, Point, Round, SLOTS, Set, Symbol, Turn};

/// A bite within this many steps of the last belongs to the same attack.
const ONE_ATTACK: u16 = 10;
/// A snake that waits for fewer turns has only been crossed by another.
const TURNS_SHUT_IN: u8 = 3;
/// The choice that led into a dead end is looked for among this many.
const CHOICES_KEPT: usize = 8;
/// With this many cells to go to, a snake is in the open.
const OPEN_SPACE: usize = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Harm {
    ShutIn,
    PassedUp,
    Bitten,
}

/// A turn in which the snake had more than one way to go.
#[derive(Clone)]
pub(super) struct Choice {
    pub board: Board,
    /// How many turns of the round came before it.
    pub turns_before: usize,
    pub step: u16,
    pub card: Option<usize>,
    pub taken: Option<Direction>,
}

/// A harm, the choice before it, and the ways that might have been better.
pub(super) struct Incident {
    pub harm: Harm,
    pub choice: Choice,
    pub other_ways: Set,
}

#[derive(Default)]
pub(super) struct Observer {
    slot: usize,
    turns: usize,
    choices: VecDeque<Choice>,
    turns_waited: u8,
    last_bitten: Option<u16>,
    pub incidents: Vec<Incident>,
    /// How many bites each slot has taken from the snake.
    pub bitten_by: [u32; SLOTS],
    pub bitten_while_shut_in: u32,
}

/// Counts the cells that the snake could reach by this way, up to [`OPEN_SPACE`].
fn room(board: &Board, slot: usize, way: Direction) -> usize {
    let (mut reached, mut index) = (vec![board.body(slot)[0] + way.offset()], 0);
    while let Some(&cell) = reached.get(index).filter(|_| reached.len() < OPEN_SPACE) {
        for next in Direction::ALL.map(|way| cell + way.offset()) {
            match board.read(slot, next) {
                // A snake can follow its own tail for ever.
                Symbol::OwnTail => return OPEN_SPACE,
                Symbol::Empty | Symbol::EnemyTail if !reached.contains(&next) => reached.push(next),
                _ => {}
            }
        }
        index += 1;
    }
    reached.len().min(OPEN_SPACE)
}

impl Choice {
    fn other_ways(&self, slot: usize, is_better: impl Fn(Direction) -> bool) -> Set {
        let legal = self.board.legal_moves(slot);
        Set::of(|way| {
            let direction = Direction::ALL[way];
            legal.contains(way) && self.taken != Some(direction) && is_better(direction)
        })
    }

    fn target(&self, slot: usize, way: Direction) -> Point {
        self.board.body(slot)[0] + way.offset()
    }
}

impl Observer {
    pub fn of(slot: usize) -> Self {
        Self { slot, ..Self::default() }
    }

    /// Plays the turn, and notes what it does to the snake.
    pub fn play(&mut self, turn: Turn, round: &mut Round) {
        if turn.slot == self.slot {
            self.before_own_turn(turn, round);
        }
        self.turns += 1;
        if round.play(turn) != Some(self.slot) {
            return;
        }
        self.bitten_by[turn.slot] += 1;
        let is_new = self
            .last_bitten
            .replace(round.steps())
            .is_none_or(|last| round.steps() - last > ONE_ATTACK);
        if self.turns_waited >= TURNS_SHUT_IN {
            self.bitten_while_shut_in += 1;
        } else if let Some(choice) = self.choices.back().filter(|_| is_new) {
            self.note(Harm::Bitten, choice.clone(), choice.other_ways(self.slot, |_| true));
        }
    }

    fn before_own_turn(&mut self, turn: Turn, round: &Round) {
        let (slot, board) = (self.slot, round.board());
        let (legal, step) =
            (board.legal_moves(slot), round.steps() + u16::from(round.is_between_steps()));
        self.turns_waited = if legal.is_empty() { self.turns_waited.saturating_add(1) } else { 0 };
        if self.turns_waited == TURNS_SHUT_IN {
            self.note_dead_end();
        }
        // With a stay card, even the only way is a choice.
        if legal.len() <= usize::from(turn.direction.is_some()) {
            return;
        }
        let card = turn.decision.and_then(|decision| decision.card);
        let choice = Choice {
            board: board.clone(),
            turns_before: self.turns,
            step,
            card,
            taken: turn.direction,
        };
        let bites = |way| board.read(slot, choice.target(slot, way)) == Symbol::EnemyTail;
        let missed = choice.other_ways(slot, bites);
        if !missed.is_empty() && !turn.direction.is_some_and(bites) {
            self.note(Harm::PassedUp, choice.clone(), missed);
        }
        self.choices.drain(..(self.choices.len() + 1).saturating_sub(CHOICES_KEPT));
        self.choices.push_back(choice);
    }

    /// Blames the last choice at which a way led into the open, or else the very last.
    fn note_dead_end(&mut self) {
        let with_open_ways = |choice: &Choice| {
            let ways = choice
                .other_ways(self.slot, |way| room(&choice.board, self.slot, way) == OPEN_SPACE);
            (!ways.is_empty()).then(|| (choice.clone(), ways))
        };
        let last = self
            .choices
            .back()
            .map(|choice| (choice.clone(), choice.other_ways(self.slot, |_| true)));
        if let Some((choice, ways)) = self.choices.iter().rev().find_map(with_open_ways).or(last) {
            self.note(Harm::ShutIn, choice, ways);
        }
    }

    fn note(&mut self, harm: Harm, choice: Choice, other_ways: Set) {
        self.incidents.push(Incident { harm, choice, other_ways });
    }
}
