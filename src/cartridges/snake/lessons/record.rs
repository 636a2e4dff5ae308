//! What is remembered of each lesson: the player's cards, and their smallest solution.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{LESSONS, Lesson};
use crate::memory::{Item, Loadable, merge_entries};
use crate::snake::Snake;
use crate::snake::code::SnakeCode;
use crate::snake::rules::Card;

/// The size of a solution. Fewer cards are better; with equally many, fewer cells with a test.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Size {
    pub cards: usize,
    pub cells: usize,
}

impl Size {
    pub(crate) fn of(cards: &[Card]) -> Self {
        Self { cards: cards.len(), cells: cards.iter().flat_map(Card::tests).count() }
    }
}

/// The player's cards and smallest solution for each lesson, both keyed by the lesson's id.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LessonRecords {
    cards: BTreeMap<String, SnakeCode>,
    best: BTreeMap<String, Size>,
}

impl Item for LessonRecords {
    const NAME: &str = "snake-lessons.toml";
    const VERSION: i64 = 1;

    fn merge(base: &Self, ours: &Self, theirs: &Self, _: &mut Vec<String>) -> Self {
        let cards = merge_entries(&base.cards, &ours.cards, &theirs.cards);
        let mut merged = Self { cards, best: theirs.best.clone() };
        for (id, &size) in &ours.best {
            merged.note_solution(id, size);
        }
        merged
    }
}

impl Loadable for LessonRecords {
    fn take_in(&mut self, loaded: Self, replaced: &mut Vec<String>) {
        for (lesson, number) in LESSONS.iter().zip(1..) {
            let versions = self.cards.get(lesson.id).zip(loaded.cards.get(lesson.id));
            if versions.is_some_and(|(old, new)| old != new) {
                replaced.push(format!("the cards of lesson {number}"));
            }
        }
        *self = Self::merge(&Self::default(), &loaded, self, &mut Vec::new());
    }
}

impl LessonRecords {
    /// The cards as the player left them, or else the starting ones.
    pub fn cards(&self, lesson: &Lesson) -> Vec<Card> {
        let cards = self.cards.get(lesson.id).map_or(&lesson.start, |code| &code.0.cards);
        cards.iter().take(lesson.most_cards).cloned().collect()
    }

    pub fn keep_cards(&mut self, lesson: &Lesson, cards: &[Card]) {
        self.cards.insert(lesson.id.to_owned(), SnakeCode(Snake::new("YOURS", cards.to_vec())));
    }

    /// Returns the size of the player's smallest solution, or `None` if the lesson is not passed.
    pub fn best(&self, lesson: &Lesson) -> Option<Size> {
        self.best.get(lesson.id).copied()
    }

    pub fn note_solution(&mut self, id: &str, size: Size) {
        let best = self.best.entry(id.to_owned()).or_insert(size);
        *best = size.min(*best);
    }

    /// The index of the first lesson that is not passed yet.
    pub fn first_open(&self) -> Option<usize> {
        LESSONS.iter().position(|lesson| self.best(lesson).is_none())
    }
}
