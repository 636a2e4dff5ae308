//! A lesson's scene: a few snakes in a small part of the arena, and a goal.

use std::collections::VecDeque;

use serde::Deserialize;

use crate::snake::rules::{ARENA_SIZE, Board, Decision, Direction, Point, Round, SLOTS, Set, Turn};

/// The side of the picture, in cells.
pub(crate) const SCENE_SIZE: i32 = 9;
/// The slot of the snake whose cards the player edits. This snake moves first in each step.
pub(crate) const PUPIL: usize = 0;

/// A scene as it is written in a lesson's file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    /// `#` is wall, `*` the flag, `@` the pupil's head, `H` the head of the enemy that moves, `h`
    /// that of a sleeping one, and `t` a stump. Bodies are arrows that point towards their head.
    picture: String,
    steps: u16,
    #[serde(default)]
    bites: usize,
    /// The enemy's moves as `U`, `R`, `D` and `L`. With no moves, the enemy hunts the pupil's tail.
    #[serde(default)]
    moves: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Bites(usize),
    Flag(Point),
    /// The pupil must be neither bitten nor stuck until the steps are over.
    Survive,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Failure {
    Bitten,
    Stuck,
    LeftThePicture,
    OutOfSteps,
}

#[derive(Deserialize)]
#[serde(from = "Written")]
pub(crate) struct Scene {
    /// The arena's cell at the picture's top left.
    pub corner: Point,
    pub start: Board,
    pub goal: Goal,
    pub steps: u16,
    /// The slot of the one enemy that moves.
    awake: Option<usize>,
    moves: Vec<Direction>,
}

impl From<Written> for Scene {
    fn from(written: Written) -> Self {
        let signs = Vec::from_iter(written.picture.split_whitespace().flat_map(str::chars));
        let sign = |place: Point| {
            place.is_within(SCENE_SIZE).then(|| signs[(place.y * SCENE_SIZE + place.x) as usize])
        };
        let find = |wanted| Point::square(SCENE_SIZE).filter(move |&at| sign(at) == Some(wanted));
        // A `#` in the middle of an edge of the picture puts that edge on the arena's wall.
        let corner_along =
            |place: fn(i32) -> Point| match (sign(place(0)), sign(place(SCENE_SIZE - 1))) {
                (Some('#'), _) => -1,
                (_, Some('#')) => ARENA_SIZE + 1 - SCENE_SIZE,
                _ => (ARENA_SIZE - SCENE_SIZE) / 2,
            };
        let corner = Point::new(
            corner_along(|x| Point::new(x, SCENE_SIZE / 2)),
            corner_along(|y| Point::new(SCENE_SIZE / 2, y)),
        );
        let behind = |&place: &Point| {
            let mut arrows = Direction::ALL.into_iter().zip("^>v<".chars());
            arrows.find_map(|(way, arrow)| {
                Some(place - way.offset()).filter(|&from| sign(from) == Some(arrow))
            })
        };
        let mut heads = ['@', 'H', 'h', 't'].into_iter().flat_map(find);
        let bodies: [VecDeque<Point>; SLOTS] = std::array::from_fn(|_| {
            std::iter::successors(heads.next(), behind).map(|place| corner + place).collect()
        });
        let goal = match (find('*').next(), written.bites) {
            (Some(flag), _) => Goal::Flag(corner + flag),
            (None, 0) => Goal::Survive,
            (None, bites) => Goal::Bites(bites),
        };
        let moves = written.moves.chars().filter_map(|letter| "URDL".find(letter));
        Self {
            corner,
            start: Board::new(bodies),
            goal,
            steps: written.steps,
            awake: find('H').next().map(|_| PUPIL + 1),
            moves: moves.map(|index| Direction::ALL[index]).collect(),
        }
    }
}

impl Scene {
    /// How the scene has ended, if it has.
    pub(super) fn ending(&self, round: &Round) -> Option<Result<(), Failure>> {
        let (board, length) = (round.board(), self.start.body(PUPIL).len());
        let (body, is_time_up) = (board.body(PUPIL), round.steps() == self.steps);
        let is_reached = match self.goal {
            Goal::Bites(bites) => body.len() >= length + bites,
            Goal::Flag(flag) => body[0] == flag,
            Goal::Survive => is_time_up,
        };
        if body.len() < length {
            Some(Err(Failure::Bitten))
        } else if is_reached {
            Some(Ok(()))
        } else if !(body[0] - self.corner).is_within(SCENE_SIZE) {
            Some(Err(Failure::LeftThePicture))
        } else if is_time_up {
            Some(Err(Failure::OutOfSteps))
        } else {
            (round.is_over() || board.legal_moves(PUPIL).is_empty()).then_some(Err(Failure::Stuck))
        }
    }

    /// Plays the pupil's turn and then the enemies'. Returns the turns.
    pub(super) fn play_step(
        &self,
        round: &mut Round,
        direction: Option<Direction>,
        decision: Option<Decision>,
    ) -> Vec<Turn> {
        let mut turns = vec![Turn { slot: PUPIL, decision, direction }];
        round.play(turns[0]);
        while let Some(slot) = round.due().members().next().filter(|_| !round.is_between_steps()) {
            let turn = Turn { slot, decision: None, direction: self.enemy_move(round, slot) };
            round.play(turn);
            turns.push(turn);
        }
        turns
    }

    fn enemy_move(&self, round: &Round, slot: usize) -> Option<Direction> {
        let board = round.board();
        let legal = if self.awake == Some(slot) { board.legal_moves(slot) } else { Set::default() };
        if !self.moves.is_empty() {
            let planned = self.moves.get(usize::from(round.steps()) - 1).copied();
            return planned.filter(|&way| legal.contains(way as usize));
        }
        // The enemy bites if it can, and otherwise heads for where the tail will be next.
        let mut from_the_tail = board.body(PUPIL).iter().rev();
        let (&tail, &next_tail) = (from_the_tail.next()?, from_the_tail.next()?);
        legal.directions().min_by_key(|way| {
            let target = board.body(slot)[0] + way.offset();
            (target != tail, target.distance(next_tail))
        })
    }
}
