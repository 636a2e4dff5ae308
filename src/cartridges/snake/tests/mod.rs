mod engines;
mod formats;
mod ladder;
mod originals;
mod report;

pub(crate) use formats::recorded_duel;
use proptest::prelude::*;

use super::rules::{CARD_SIZE, Card, Colour, Point, Round, Set, Symbol, Test, Turn};
use super::{Chance, SLOTS, Snake};
use crate::support::seeded::seeded;

fn any_card() -> impl Strategy<Value = Card> {
    let place = || (0..CARD_SIZE, 0..CARD_SIZE).prop_map(|(x, y)| Point::new(x, y));
    let colour = || prop::sample::select(&Colour::ALL[..]);
    let test = (prop::sample::select(&Symbol::ALL[..]), any::<bool>(), colour())
        .prop_map(|(symbol, negated, colour)| Test { symbol, negated, colour });
    let tests = prop_oneof![0..4_usize, 0..60_usize]
        .prop_flat_map(move |count| prop::collection::vec((place(), test.clone()), count));
    (place(), colour(), prop::bool::weighted(0.05), tests).prop_map(
        |(head, frame, stays, tests)| {
            let mut card = Card::default();
            (card.frame, card.stays) = (frame, stays);
            card.move_head(head);
            tests.into_iter().for_each(|(place, test)| card.set(place, Some(test)));
            card
        },
    )
}

pub(super) fn any_snake() -> impl Strategy<Value = Snake> {
    prop::collection::vec(any_card(), 1..=9).prop_map(|cards| Snake::new("ANY", cards))
}

/// Plays a round with the plain engine, showing `observe` each turn and the round after it.
fn play_plainly(
    snakes: &[Option<Snake>; SLOTS],
    chance: &mut Chance,
    mut observe: impl FnMut(Turn, &Round),
) -> Round {
    let programs =
        snakes.each_ref().map(|snake| snake.as_ref().map_or(&[][..], |snake| &snake.cards));
    let mut round = Round::new(Set::of(|slot| snakes[slot].is_some()));
    while !round.is_over() {
        let turn = round.next_turn(programs, chance);
        round.play(turn);
        observe(turn, &round);
    }
    round
}

fn letters(directions: Set) -> String {
    directions.members().map(|index| char::from(b"URDL"[index])).collect()
}

/// The rest of the line that starts with `key`.
fn field<'a>(text: &'a str, key: &str) -> &'a str {
    text.lines().find_map(|line| line.strip_prefix(key)).unwrap().trim()
}
