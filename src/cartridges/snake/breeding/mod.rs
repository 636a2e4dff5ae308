//! Breeding snakes with a genetic algorithm.
//!
//! A single round is a poor measure: a final length varies by about 12, and a good mutation gains
//! 0.2. So the children compete in heats of growing length, and the parents keep playing, which
//! averages out the luck that got them selected.

mod mutation;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::rules::Card;
use super::seating::{all_seatings, seat};
use super::{Brain, Chance, Lineup};
use crate::support::parallel;

const PARENTS: usize = 8;
const CHILDREN: usize = 64;
/// For each heat: its number of rounds at an effort of 1, and how many children advance.
const HEATS: [(u32, usize); 3] = [(24, 24), (72, 8), (192, 4)];
/// The number of rounds in the final, in which the parents compete too.
const FINAL: u32 = 384;
/// A mean is ranked lower by this number over the root of its rounds, about one standard error.
const LENGTH_DEVIATION: f64 = 12.0;

/// The one to three opponents in a round.
pub(crate) type Table = Vec<Brain>;

#[derive(Clone)]
pub(crate) struct Candidate {
    pub cards: Vec<Card>,
    total: u64,
    rounds: u64,
}

impl Candidate {
    fn new(cards: Vec<Card>) -> Self {
        Self { cards, total: 0, rounds: 0 }
    }

    pub fn mean(&self) -> f64 {
        self.total as f64 / self.rounds.max(1) as f64
    }

    fn merit(&self) -> f64 {
        self.mean() - LENGTH_DEVIATION / (self.rounds.max(1) as f64).sqrt()
    }
}

pub(crate) struct Breeder {
    tables: Vec<Table>,
    /// A multiplier for the rounds of every heat. Small gains show only at a high effort.
    effort: u32,
    rng: Xoshiro256PlusPlus,
    /// The current parents, best first.
    parents: Vec<Candidate>,
}

impl Breeder {
    /// Starts from the `founders`, or from random cards if there are none.
    pub fn new(tables: Vec<Table>, founders: Vec<Vec<Card>>, effort: u32, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut parents = Vec::from_iter(founders.into_iter().map(Candidate::new));
        if parents.is_empty() {
            parents.resize_with(PARENTS, || Candidate::new(mutation::random_program(&mut rng)));
        }
        Self { tables, effort, rng, parents }
    }

    pub fn best(&self) -> &Candidate {
        &self.parents[0]
    }

    pub fn breed_generation(&mut self) {
        let mut field = Vec::from_iter((0..CHILDREN).map(|_| self.child()));
        for (rounds, survivors) in HEATS {
            self.race(&mut field, rounds);
            field.truncate(survivors);
        }
        // These children got through the heats partly by luck, so those results get half weight.
        for child in &mut field {
            (child.total, child.rounds) = (child.total / 2, child.rounds / 2);
        }
        field.append(&mut self.parents);
        self.race(&mut field, FINAL);
        field.truncate(PARENTS);
        self.parents = field;
    }

    /// Measures the best snake's mean length on new rounds, which played no part in selecting it.
    pub fn measure_best(&mut self, rounds: u32) -> f64 {
        let (mut best, seed) = (Candidate::new(self.best().cards.clone()), self.rng.random());
        self.try_out(&mut best, rounds, seed, false);
        best.mean()
    }

    fn child(&mut self) -> Candidate {
        loop {
            let [mother, father] = [(); 2].map(|()| self.parents.choose(&mut self.rng));
            let [mother, father] =
                [mother, father].map(|parent| &parent.unwrap_or(self.best()).cards);
            let (mother, father) = (mother.clone(), father.clone());
            let cards = mutation::offspring(&mother, &father, &mut self.rng);
            if self.parents.iter().all(|parent| parent.cards != cards) {
                return Candidate::new(cards);
            }
        }
    }

    /// Plays every candidate on the same seeds, and sorts them best first.
    fn race(&mut self, field: &mut [Candidate], rounds: u32) {
        let (seed, rounds) = (self.rng.random(), rounds * self.effort);
        parallel::map(field.iter_mut(), |candidate| self.try_out(candidate, rounds, seed, true));
        field.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
    }

    fn try_out(&self, candidate: &mut Candidate, rounds: u32, seed: u64, cuts_losses: bool) {
        let brain = Brain::of_cards(&candidate.cards);
        let seatings =
            Vec::from_iter(self.tables.iter().map(|table| all_seatings(table.len() + 1)));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let first = usize::from(rng.random::<u16>());
        for round in (first..).take(rounds as usize) {
            let (table, lap) = (round % self.tables.len(), round / self.tables.len());
            let slots = &seatings[table][lap % seatings[table].len()];
            let lineup = Lineup::new(seat([&brain].into_iter().chain(&self.tables[table]), slots));
            let lineup = if cuts_losses { lineup.stopping_when_out(slots[0]) } else { lineup };
            let outcome = lineup.play_round(&mut Chance::new(rng.random()));
            candidate.total += u64::from(outcome.lengths[slots[0]]);
        }
        candidate.rounds += u64::from(rounds);
    }
}
