//! A snake's cards while they are edited, with undo.

use std::collections::VecDeque;

use super::rules::Card;

const UNDO_STEPS: usize = 200;

#[derive(Clone)]
struct State {
    cards: Vec<Card>,
    current: usize,
}

/// The cards being edited. There is always at least one card, and one of them is current.
pub(super) struct Draft {
    now: State,
    before: VecDeque<State>,
    most_cards: usize,
}

impl Draft {
    pub fn new(cards: Vec<Card>, most_cards: usize) -> Self {
        Self { now: State { cards, current: 0 }, before: VecDeque::new(), most_cards }
    }

    /// Takes over the [`Self::steps`] of an earlier draft, so that they can be undone in this one.
    pub fn after(mut self, steps: impl Iterator<Item = (usize, Vec<Card>)>) -> Self {
        let fitting =
            steps.filter(|(index, cards)| *index < cards.len() && cards.len() <= self.most_cards);
        self.before = fitting.map(|(current, cards)| State { cards, current }).collect();
        self
    }

    /// Returns the undo history, oldest first: the current index and the cards before each step.
    pub fn steps(&self) -> impl Iterator<Item = (usize, &[Card])> {
        self.before.iter().map(|state| (state.current, &state.cards[..]))
    }

    pub fn cards(&self) -> &[Card] {
        &self.now.cards
    }

    pub fn index(&self) -> usize {
        self.now.current
    }

    pub fn card(&self) -> &Card {
        &self.now.cards[self.now.current]
    }

    /// Returns the index of the card `step` places from the current one, if there is one.
    pub fn neighbour(&self, step: isize) -> Option<usize> {
        self.index().checked_add_signed(step).filter(|&index| index < self.cards().len())
    }

    pub fn turn_to(&mut self, index: usize) {
        self.now.current = index.min(self.cards().len() - 1);
    }

    /// Replaces all the cards, as one step that can be undone.
    pub fn replace(&mut self, cards: Vec<Card>) {
        self.change(|state| *state = State { current: state.current.min(cards.len() - 1), cards });
    }

    pub fn turn(&mut self, step: isize) {
        self.now.current = self.neighbour(step).unwrap_or(self.index());
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Card)) {
        self.change(|state| change(&mut state.cards[state.current]));
    }

    pub fn has_room(&self) -> bool {
        self.cards().len() < self.most_cards
    }

    /// Inserts a card after the current one, and makes it current.
    pub fn insert(&mut self, card: Card) {
        self.insert_at(self.index() + 1, card);
    }

    pub fn insert_at(&mut self, index: usize, card: Card) {
        if self.has_room() {
            self.change(|state| {
                state.current = index.min(state.cards.len());
                state.cards.insert(state.current, card);
            });
        }
    }

    /// Deletes the current card. If it is the only one, a blank card takes its place.
    pub fn delete(&mut self) {
        self.change(|state| {
            state.cards.remove(state.current);
            state.cards.resize_with(state.cards.len().max(1), Card::default);
            state.current = state.current.min(state.cards.len() - 1);
        });
    }

    /// Swaps the current card with the one `step` places away.
    pub fn shift(&mut self, step: isize) {
        if let Some(other) = self.neighbour(step) {
            self.change(|state| {
                state.cards.swap(std::mem::replace(&mut state.current, other), other)
            });
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.before.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(state) = self.before.pop_back() {
            self.now = state;
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut State)) {
        let before = self.now.clone();
        change(&mut self.now);
        if before.cards != self.now.cards {
            self.before.drain(..(self.before.len() + 1).saturating_sub(UNDO_STEPS));
            self.before.push_back(before);
        }
    }
}
