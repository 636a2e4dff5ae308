//! Dividing a card's tests into the fewest groups whose hits must be counted separately.

use crate::snake::rules::{Card, Colour, Point, SLOTS, Symbol, Test};

/// Tests that are counted together.
pub(super) struct Counter {
    pub tests: Vec<(Point, Test)>,
    /// The number of hits at which the group is satisfied.
    pub need: u8,
}

impl Counter {
    /// The width of the count. It is offset so that its top bit comes on when it reaches its need.
    pub fn bits(&self) -> u32 {
        let span = self.most_hits().max(self.need.into());
        span.next_power_of_two().ilog2() + 1
    }

    /// A limit on the hits in one placement. It is low for heads and tails, as there are few of them.
    fn most_hits(&self) -> usize {
        let beyond = |symbol, there_are: usize| {
            let is_for_it = |test: Test| test.symbol == symbol && !test.negated;
            self.tests
                .iter()
                .filter(|&&(_, test)| is_for_it(test))
                .count()
                .saturating_sub(there_are)
        };
        self.tests.len()
            - beyond(Symbol::EnemyHead, SLOTS - 1)
            - beyond(Symbol::EnemyTail, SLOTS - 1)
            - beyond(Symbol::OwnTail, 1)
    }

    /// Whether any test is for a body or for an empty cell, so that bodies affect the count.
    pub fn sees_bodies(&self) -> bool {
        let tells = |symbol| matches!(symbol, Symbol::Empty | Symbol::EnemyBody | Symbol::OwnBody);
        self.tests.iter().any(|(_, test)| tells(test.symbol))
    }
}

/// Returns a card's counters. An AND frame lets all AND groups share one, an OR frame all OR groups.
pub(super) fn counters_of(card: &Card) -> Vec<Counter> {
    let joined = if card.frame.is_or() { Colour::Green } else { Colour::Black };
    let group =
        |test: Test| if test.colour.is_or() == joined.is_or() { joined } else { test.colour };
    let counter = |colour: Colour| {
        let tests = Vec::from_iter(card.tests().filter(|&(_, test)| group(test) == colour));
        let need = if colour.is_or() { 1 } else { tests.len() as u8 };
        (!tests.is_empty()).then_some(Counter { tests, need })
    };
    match card.is_blank() {
        true => vec![Counter { tests: Vec::new(), need: 0 }],
        false => Colour::ALL.into_iter().filter_map(counter).collect(),
    }
}
