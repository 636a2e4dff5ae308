//! How a snake loses: who bites it, how often it is shut in or passes a bite up, and which card decides.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::battle::Battle;
use super::harm::{Harm, Incident, Observer};
use super::remedies::Remedies;
use super::rules::{Card, Direction, MAX_CARDS, Round, Set};
use super::seating::seat;
use super::series::{CHALLENGER, Series};
use super::sight::card_from_sight;
use super::{SLOTS, Snake};

/// The first five seeds of the test, each in all 24 seatings.
pub(crate) const REPORT_ROUNDS: usize = 120;
const SITUATIONS: usize = 3;
/// For each situation, the cards of its commonest pictures are tried.
const PICTURES_TRIED: usize = 10;
/// For each situation, this many different pictures are counted. That bounds the work of a long report.
const MOST_PICTURES: usize = 300;

/// A moment to look at, and the card that NEW would make there.
#[derive(Clone)]
pub(crate) struct Example {
    pub round: usize,
    pub step: u16,
    turns_before: usize,
    /// Another way than the one that was taken.
    pub(super) way: Direction,
    pub(super) new_card: Card,
    /// How often the same card would have been made.
    count: u32,
}

/// One kind of harm, after the same card has decided.
pub(crate) struct Situation<'a> {
    pub harm: Harm,
    pub card: Option<usize>,
    pub count: u32,
    pub example: &'a Example,
    /// Whether the example's card has been found to make the snake better.
    pub helps: bool,
}

#[derive(Default)]
struct Tally {
    count: u32,
    pictures: Vec<Example>,
}

/// It plays the rounds again with the plain engine, so that a test pays nothing for it.
pub(crate) struct Report {
    series: Series,
    pub rounds: usize,
    /// The bites that each entrant has taken from the challenger.
    bitten_by: [u32; SLOTS],
    pub bitten_while_shut_in: u32,
    tallies: BTreeMap<(Harm, Option<usize>), Tally>,
    remedies: Option<Remedies>,
}

impl Report {
    pub fn new(challenger: &Snake, opponents: &[Snake], rounds: usize) -> Self {
        let series = Series::against(challenger, opponents, rounds);
        Self {
            series,
            rounds: 0,
            bitten_by: [0; _],
            bitten_while_shut_in: 0,
            tallies: BTreeMap::new(),
            remedies: None,
        }
    }

    /// Does a tick's work. Returns false once the report is complete.
    pub fn work(&mut self) -> bool {
        if let Some(remedies) = &mut self.remedies {
            return remedies.work(&self.series);
        }
        self.play_round();
        if self.rounds == self.series.round_count {
            for tally in self.tallies.values_mut() {
                tally.pictures.sort_by_key(|example| Reverse(example.count));
            }
            let tried = if self.challenger().cards.len() < MAX_CARDS { PICTURES_TRIED } else { 0 };
            let versions = |situation: Situation| {
                let pictures =
                    self.tallies[&(situation.harm, situation.card)].pictures.iter().take(tried);
                pictures
                    .map(|example| Situation { example, ..situation }.mended(self.challenger()))
                    .collect()
            };
            self.remedies =
                Some(Remedies::among(self.situations().into_iter().map(versions), &self.series));
        }
        true
    }

    fn play_round(&mut self) {
        let (slots, mut chance) = self.series.setting(self.rounds);
        let cards = seat(&self.series.entrants, slots)
            .map(|snake| snake.map_or(&[][..], |snake| &snake.cards));
        let (own, mut round) =
            (slots[CHALLENGER], Round::new(Set::of(|slot| slots.contains(&slot))));
        let mut observer = Observer::of(own);
        while !round.is_over() && !round.board().body(own).is_empty() {
            observer.play(round.next_turn(cards, &mut chance), &mut round);
        }
        for (count, &slot) in self.bitten_by.iter_mut().zip(slots) {
            *count += observer.bitten_by[slot];
        }
        self.bitten_while_shut_in += observer.bitten_while_shut_in;
        observer.incidents.iter().for_each(|incident| self.count(incident, own));
        self.rounds += 1;
    }

    fn count(&mut self, Incident { harm, choice, other_ways }: &Incident, slot: usize) {
        let tally = self.tallies.entry((*harm, choice.card)).or_default();
        tally.count += 1;
        for way in other_ways.directions() {
            let new_card = card_from_sight(&choice.board, slot, way);
            match tally.pictures.iter().position(|known| known.new_card == new_card) {
                Some(known) => tally.pictures[known].count += 1,
                None if tally.pictures.len() < MOST_PICTURES => {
                    let (round, step, turns_before) =
                        (self.rounds, choice.step, choice.turns_before);
                    tally.pictures.push(Example {
                        round,
                        step,
                        turns_before,
                        way,
                        new_card,
                        count: 1,
                    });
                }
                None => {}
            }
        }
    }

    pub fn challenger(&self) -> &Snake {
        self.series.challenger()
    }

    /// Returns each opponent's name and its bites, the worst first.
    pub fn bitten_by(&self) -> Vec<(&str, u32)> {
        let names = self.series.entrants.iter().map(Snake::name);
        let mut bites = Vec::from_iter(names.zip(self.bitten_by).skip(1));
        bites.sort_by_key(|&(_, count)| Reverse(count));
        bites
    }

    pub fn count_of(&self, harm: Harm) -> u32 {
        self.tallies.iter().filter(|(key, _)| key.0 == harm).map(|(_, tally)| tally.count).sum()
    }

    /// Returns the commonest situations. An example is the picture whose card helps most, or else the
    /// commonest picture.
    pub fn situations(&self) -> Vec<Situation<'_>> {
        let mut tallies =
            Vec::from_iter(self.tallies.iter().filter(|(_, tally)| !tally.pictures.is_empty()));
        tallies.sort_by_key(|(_, tally)| Reverse(tally.count));
        Vec::from_iter(tallies.into_iter().zip(0..SITUATIONS).map(
            |((&(harm, card), tally), group)| {
                let best = self.remedies.as_ref().and_then(|remedies| remedies.best_of(group));
                let example = &tally.pictures[best.unwrap_or(0)];
                Situation { harm, card, count: tally.count, example, helps: best.is_some() }
            },
        ))
    }

    /// Returns the battle just before the example's choice, and the challenger's slot in it.
    pub(super) fn replay(&self, example: &Example) -> (Battle, usize) {
        let mut battle = self.series.replay(example.round);
        for _ in 0..example.turns_before {
            battle.play_turn();
        }
        (battle, self.series.setting(example.round).0[CHALLENGER])
    }
}

impl Harm {
    pub fn words(self) -> &'static str {
        match self {
            Self::ShutIn => "shut in",
            Self::PassedUp => "passed up a bite",
            Self::Bitten => "attacked",
        }
    }
}

impl Situation<'_> {
    /// Returns the snake with the card that NEW makes in the example.
    pub fn mended(&self, snake: &Snake) -> Snake {
        let mut cards = snake.cards.clone();
        cards.insert(self.card.unwrap_or(cards.len()), self.example.new_card.clone());
        Snake::new(snake.name(), cards)
    }
}
