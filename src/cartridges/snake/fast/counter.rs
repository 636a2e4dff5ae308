//! Dividing a card's tests into the fewest groups whose hits must be counted separately.

use crate::snake::rules::{Card, Colour, Point, Symbol, Test};

/// Tests that are counted together.
pub(super) struct Counter {
    pub tests: Vec<(Point, Test)>,
    /// The number of hits at which the group is satisfied.
    pub need: u8,
}

impl Counter {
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
