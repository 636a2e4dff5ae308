//! A battle that is shown on screen. Its turns are stored so that it can be rewound.

use super::files::Recording;
use super::rules::{Board, Card, Point, Round, SLOTS, Set, Turn};
use super::{Chance, Outcome, Snake};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Bite {
    pub step: u16,
    pub cell: Point,
    pub biter: usize,
    pub victim: usize,
    /// The victim's length after the bite.
    pub left: u8,
}

#[derive(Clone)]
pub(super) struct Battle {
    /// The snake in each slot. Snakes from a recording and a lesson's enemies have no cards.
    pub snakes: [Option<Snake>; SLOTS],
    pub round_count: usize,
    /// The random generator, or `None` if no more turns will be decided, as in a recording.
    chance: Option<Chance>,
    /// The turns of each round, as far as they have been decided.
    turns: Vec<Vec<Turn>>,
    /// The results of the rounds that have been played to their end.
    outcomes: Vec<Outcome>,
    /// The starting position of every round.
    start: Round,
    round_index: usize,
    /// How many of this round's turns have been applied to `round`.
    played: usize,
    round: Round,
    bites: Vec<Bite>,
}

impl Battle {
    pub fn new(snakes: [Option<Snake>; SLOTS], round_count: usize, chance: Chance) -> Self {
        let start = Round::new(Set::of(|slot| snakes[slot].is_some()));
        Self {
            round: start.clone(),
            start,
            snakes,
            round_count,
            chance: Some(chance),
            turns: vec![Vec::new()],
            outcomes: Vec::new(),
            round_index: 0,
            played: 0,
            bites: Vec::new(),
        }
    }

    pub fn recorded(recording: Recording) -> Self {
        let snakes = recording.names.map(|name| Some(Snake::new(&name?, Vec::new())));
        Self {
            chance: None,
            outcomes: recording.rounds.iter().map(|round| round.outcome).collect(),
            turns: recording.rounds.iter().map(|round| round.turns.clone()).collect(),
            ..Self::new(snakes, recording.rounds.len(), Chance::new(0))
        }
    }

    /// Makes a battle of one round that starts on `board` and replays the given turns.
    pub fn staged(snakes: [Option<Snake>; SLOTS], board: Board, turns: Vec<Turn>) -> Self {
        let start = Round::on(board);
        Self {
            chance: None,
            turns: vec![turns],
            round: start.clone(),
            start,
            ..Self::new(snakes, 1, Chance::new(0))
        }
    }

    pub fn present(&self) -> Set {
        Set::of(|slot| self.snakes[slot].is_some())
    }

    /// Returns the next occupied slot after `slot`, moving `step` slots at a time and wrapping.
    pub fn next_snake(&self, slot: usize, step: usize) -> usize {
        let mut after = (1..=SLOTS).map(|count| (slot + count * step) % SLOTS);
        after.find(|&slot| self.snakes[slot].is_some()).unwrap_or(slot)
    }

    pub fn name(&self, slot: usize) -> &str {
        self.snakes[slot].as_ref().map_or("", Snake::name)
    }

    pub fn cards(&self, slot: usize) -> &[Card] {
        self.snakes[slot].as_ref().map_or(&[], |snake| &snake.cards)
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn round_index(&self) -> usize {
        self.round_index
    }

    pub fn turns_played(&self) -> usize {
        self.played
    }

    /// This round's bites so far, oldest first.
    pub fn bites(&self) -> &[Bite] {
        &self.bites
    }

    /// Returns the bites of the last `steps` steps, newest first.
    pub fn bites_within(&self, steps: u16) -> impl Iterator<Item = &Bite> {
        self.bites.iter().rev().take_while(move |bite| self.round.steps() - bite.step < steps)
    }

    /// The turn that comes next, or `None` at the round's end.
    pub fn upcoming(&self) -> Option<Turn> {
        self.turns[self.round_index].get(self.played).copied().or_else(|| Some(self.decide()?.0))
    }

    /// Decides a new turn without playing it, and returns it with the advanced generator.
    fn decide(&self) -> Option<(Turn, Chance)> {
        let mut chance = self.chance.filter(|_| !self.round.is_over())?;
        let turn = self.round.next_turn(std::array::from_fn(|slot| self.cards(slot)), &mut chance);
        Some((turn, chance))
    }

    pub fn is_at_rounds_end(&self) -> bool {
        let is_recording = self.chance.is_none();
        self.round.is_over() || is_recording && self.played == self.turns[self.round_index].len()
    }

    /// Plays the next turn. Returns false if the round has ended.
    pub fn play_turn(&mut self) -> bool {
        if self.played == self.turns[self.round_index].len() {
            let Some((turn, chance)) = self.decide() else { return false };
            self.turns[self.round_index].push(turn);
            self.chance = Some(chance);
        }
        let turn = self.turns[self.round_index][self.played];
        self.played += 1;
        if let Some(victim) = self.round.play(turn) {
            let (step, cell) = (self.round.steps(), self.round.board().body(turn.slot)[0]);
            let left = self.round.board().lengths()[victim];
            self.bites.push(Bite { step, cell, biter: turn.slot, victim, left });
        }
        if self.round.is_over() && self.outcomes.len() == self.round_index {
            self.outcomes.push(self.round.outcome());
        }
        true
    }

    pub fn play_step(&mut self) {
        while self.play_turn() && !self.round.is_between_steps() {}
    }

    /// Goes to the start of the next round. Returns false if this round was the last.
    pub fn begin_next_round(&mut self) -> bool {
        let has_next = self.round_index + 1 < self.round_count;
        if has_next {
            self.turns.resize(self.turns.len().max(self.round_index + 2), Vec::new());
            self.show_round(self.round_index + 1);
        }
        has_next
    }

    /// Goes to the start of a round that has already begun.
    pub fn show_round(&mut self, index: usize) {
        (self.round_index, self.played, self.round) = (index, 0, self.start.clone());
        self.bites.clear();
    }

    /// Rewinds to the latest earlier turn of this round at which `stop` is true, if there is one.
    pub fn rewind_to(&mut self, stop: impl Fn(&Self) -> bool) {
        let now = self.played;
        let mut target = now;
        self.show_round(self.round_index);
        for moment in 0..now {
            target = if stop(self) { moment } else { target };
            self.play_turn();
        }
        self.show_round(self.round_index);
        for _ in 0..target {
            self.play_turn();
        }
    }

    /// Returns this round's next bite that `is_wanted` accepts, and the number of turns before it.
    /// The search plays on a copy, so this battle does not change.
    pub fn next_bite(&self, is_wanted: impl Fn(&Bite) -> bool) -> Option<(Bite, usize)> {
        let mut ahead = self.clone();
        loop {
            let (known, turns) = (ahead.bites.len(), ahead.played - self.played);
            if !ahead.play_turn() {
                return None;
            }
            if let Some(&bite) = ahead.bites.get(known).filter(|&bite| is_wanted(bite)) {
                return Some((bite, turns));
            }
        }
    }

    /// Whether every round has been played to its end.
    pub fn is_decided(&self) -> bool {
        self.outcomes.len() == self.round_count
    }

    /// Ends the battle permanently. An unfinished round counts with the lengths it has reached.
    pub fn stop(&mut self) {
        self.chance = None;
        if self.outcomes.len() < self.turns.len() {
            self.show_round(self.turns.len() - 1);
            while self.play_turn() {}
            self.outcomes.push(self.round.outcome());
        }
        self.round_count = self.outcomes.len();
    }

    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The slot with the most points. A tie for first has no winner.
    pub fn winner(&self) -> Option<usize> {
        let totals = Outcome::totals(&self.outcomes);
        let leaders = Set::of(|slot| totals.iter().all(|&other| other <= totals[slot]));
        leaders.members().next().filter(|_| leaders.len() == 1)
    }

    /// Counts how many turns each of a snake's cards has decided.
    pub fn fired(&self, slot: usize) -> Vec<u32> {
        let mut fired = vec![0; self.cards(slot).len()];
        for turn in self.turns.iter().flatten().filter(|turn| turn.slot == slot) {
            if let Some(card) = turn.decision.and_then(|decision| decision.card) {
                fired[card] += 1;
            }
        }
        fired
    }
}
