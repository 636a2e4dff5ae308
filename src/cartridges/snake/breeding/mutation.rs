//! The mutations and crossovers that produce a child. None of them creates a stay card.

use rand::{Rng, RngExt};

use crate::snake::rules::{CARD_SIZE, Card, Colour, MAX_CARDS, Point, Spot, Symbol, Test};

fn any<T: Clone>(items: &[T], rng: &mut impl Rng) -> T {
    items[rng.random_range(0..items.len())].clone()
}

pub(super) fn random_program(rng: &mut impl Rng) -> Vec<Card> {
    (0..3).map(|_| random_card(rng)).collect()
}

pub(super) fn offspring(mother: &[Card], father: &[Card], rng: &mut impl Rng) -> Vec<Card> {
    let mut cards = mother.to_vec();
    if mother != father && rng.random_ratio(1, 4) {
        cross(&mut cards, father, rng);
    } else {
        mutate(&mut cards, rng);
    }
    while rng.random_ratio(1, 3) {
        mutate(&mut cards, rng);
    }
    cards
}

fn cross(cards: &mut Vec<Card>, other: &[Card], rng: &mut impl Rng) {
    if rng.random_ratio(1, 4) {
        return insert(cards, any(other, rng), rng);
    }
    // Related snakes have similar cards at the same index, so cards are exchanged by index.
    for (card, others) in cards.iter_mut().zip(other) {
        if rng.random() {
            card.clone_from(others);
        }
    }
}

fn insert(cards: &mut Vec<Card>, card: Card, rng: &mut impl Rng) {
    if cards.len() == MAX_CARDS {
        cards.remove(rng.random_range(0..MAX_CARDS));
    }
    cards.insert(rng.random_range(0..=cards.len()), card);
}

fn mutate(cards: &mut Vec<Card>, rng: &mut impl Rng) {
    let index = rng.random_range(0..cards.len());
    match rng.random_range(0..20) {
        0 => insert(cards, random_card(rng), rng),
        1 if cards.len() > 1 => _ = cards.remove(index),
        2 => {
            let card = cards.remove(index);
            insert(cards, card, rng);
        }
        3 | 4 => {
            // Insert a mutated copy just before the card, where it acts as a special case of it.
            let mut special = cards[index].clone();
            mutate_card(&mut special, rng);
            mutate_card(&mut special, rng);
            cards.insert(index, special);
            if cards.len() > MAX_CARDS {
                cards.remove(rng.random_range(0..cards.len()));
            }
        }
        _ => mutate_card(&mut cards[index], rng),
    }
}

fn random_card(rng: &mut impl Rng) -> Card {
    let mut card = Card::default();
    card.move_head(Point::new(rng.random_range(1..CARD_SIZE - 1), rng.random_range(2..CARD_SIZE)));
    for _ in 0..rng.random_range(1..=2) {
        let test = random_test(rng);
        paint(&mut card, Some(test), rng);
    }
    card
}

fn random_test(rng: &mut impl Rng) -> Test {
    let symbol = match rng.random_range(0..5) {
        0 => Symbol::EnemyTail,
        1 => Symbol::Empty,
        _ => any(&Symbol::ALL, rng),
    };
    let negated = rng.random_ratio(2, 5);
    // A test that seldom hits is useful in an OR group, and one that mostly hits in an AND group.
    let mostly_hits = negated != (symbol == Symbol::Empty);
    let is_or = rng.random_ratio(if mostly_hits { 2 } else { 4 }, 5);
    let colours = Vec::from_iter(Colour::ALL.into_iter().filter(|colour| colour.is_or() == is_or));
    Test { symbol, negated, colour: any(&colours, rng) }
}

/// Picks a random cell. Half of the picks are near the head, where a cell matters most.
fn random_place(card: &Card, rng: &mut impl Rng) -> Point {
    match rng.random() {
        true => card.head() + Point::new(rng.random_range(-2..=2), rng.random_range(-3..=1)),
        false => Point::new(rng.random_range(0..CARD_SIZE), rng.random_range(0..CARD_SIZE)),
    }
}

/// Puts `test` in a small random rectangle: either in all its cells or only in the free ones.
fn paint(card: &mut Card, test: Option<Test>, rng: &mut impl Rng) {
    let corner = random_place(card, rng) - Point::new(1, 1);
    let size = Point::new(rng.random_range(1..=4), rng.random_range(1..=4));
    let covers = test.is_none() || rng.random();
    for place in Point::square(CARD_SIZE) {
        let Point { x, y } = place - corner;
        let is_inside = (0..size.x).contains(&x) && (0..size.y).contains(&y);
        if is_inside && (covers || card.spot(place) == Spot::Any) {
            card.set(place, test);
        }
    }
}

fn mutate_card(card: &mut Card, rng: &mut impl Rng) {
    let tests = Vec::from_iter(card.tests());
    let fresh = random_test(rng);
    let (offset, known) =
        if tests.is_empty() { (Point::new(0, -1), fresh) } else { any(&tests, rng) };
    let (place, anywhere) = (card.head() + offset, random_place(card, rng));
    let nudge = Point::new(rng.random_range(-1..=1), rng.random_range(-1..=1));
    match rng.random_range(0..20) {
        0..=3 => card.set(anywhere, Some(fresh)),
        4 | 5 => card.set(anywhere, Some(known)),
        6 | 7 => card.set(place + nudge, Some(known)),
        8..=10 => card.set(place, None),
        11 | 12 => paint(card, Some(fresh), rng),
        13 | 14 => paint(card, Some(known), rng),
        15 => paint(card, None, rng),
        16 => {
            let replacement =
                any(&[None, Some(fresh), Some(Test { colour: fresh.colour, ..known })], rng);
            for &(offset, _) in tests.iter().filter(|&&(_, test)| test == known) {
                card.set(card.head() + offset, replacement);
            }
        }
        17 => card.toggle_frame(),
        _ if !(card.head() + nudge).is_within(CARD_SIZE) => {}
        18 => card.move_head(card.head() + nudge),
        _ => *card = shifted(card, nudge),
    }
}

/// Returns the card with its whole pattern moved `by` an offset, which frees room on one side.
fn shifted(card: &Card, by: Point) -> Card {
    let mut shifted = Card::default();
    shifted.frame = card.frame;
    shifted.move_head(card.head() + by);
    for (offset, test) in card.tests() {
        shifted.set(shifted.head() + offset, Some(test));
    }
    shifted
}
