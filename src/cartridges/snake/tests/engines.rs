use std::collections::{HashSet, VecDeque};

use super::*;
use crate::snake::battle::Battle;
use crate::snake::library::BUILT_IN;
use crate::snake::reach::{Unreachable, unreachable};
use crate::snake::rules::{Board, MAX_CARDS, decide};
use crate::snake::{Brain, End, Lineup};

#[test]
fn the_scenarios_are_decided_as_written() {
    let scenarios =
        include_str!("../../../../tests/data/scenarios.txt").split("\nscenario ").skip(1);
    assert_eq!(scenarios.clone().count(), 19);
    for scenario in scenarios {
        let mut bodies: [VecDeque<Point>; SLOTS] = Default::default();
        for body in scenario.lines().filter_map(|line| line.strip_prefix("body ")) {
            let numbers = Vec::from_iter(body.split([' ', ',']).map(|n| n.parse::<i32>().unwrap()));
            bodies[numbers[0] as usize] =
                numbers[1..].chunks(2).map(|xy| Point::new(xy[0], xy[1])).collect();
        }
        let cards =
            &scenario[scenario.find("\ncard ").unwrap()..scenario.find("\nexpect ").unwrap()];
        let decision = decide(&cards.parse::<Snake>().unwrap().cards, &Board::new(bodies), 0);
        let card = decision.card.map_or("none".to_owned(), |index| (index + 1).to_string());
        let candidates = Some(letters(decision.candidates)).filter(|letters| !letters.is_empty());
        let found = format!("card={card} candidates={}", candidates.as_deref().unwrap_or("none"));
        assert_eq!(found, field(scenario, "expect"), "scenario {scenario}");
    }
}

#[test]
fn of_slots_0_and_1_the_first_is_picked_three_times_in_four() {
    let mut chance = Chance::new(1);
    let firsts = (0..4000).filter(|_| chance.pick(Set(0b0011)) == 0).count();
    assert!((2900..3100).contains(&firsts), "{firsts}");
}

#[test]
fn a_stay_card_waits_and_draws_no_direction() {
    let mut card = Card::default();
    card.stays = true;
    let (mut chance, mut one_pick) = (Chance::new(1), Chance::new(1));
    let round =
        play_plainly(&[Some(Snake::new("", vec![card])), None, None, None], &mut chance, |_, _| {});
    one_pick.pick(Set(1));
    assert_eq!((round.outcome().end, round.steps(), chance), (End::Stuck, 1, one_pick));
    assert_eq!(*round.board(), Board::at_start(Set(1)));
}

/// Generates lineups that include built-in snakes, because random snakes seldom bite.
fn any_lineup() -> impl Strategy<Value = [Option<Snake>; SLOTS]> {
    let snake = prop_oneof![any_snake(), prop::sample::select(BUILT_IN.clone())];
    prop::array::uniform4(prop::option::weighted(0.8, snake))
        .prop_filter("a battle needs a snake", |snakes| snakes.iter().any(Option::is_some))
}

proptest! {
    #![proptest_config(seeded(1992, 64))]

    #[test]
    fn the_fast_engines_agree_with_the_plain_one(snakes in any_lineup(), seed: u32) {
        let brains = snakes.each_ref().map(|snake| snake.as_ref().map(Brain::new));
        let lineup = Lineup::new(brains.each_ref().map(Option::as_ref));
        let [mut plain, mut best, mut portable] = [Chance::new(seed); 3];
        let expected = play_plainly(&snakes, &mut plain, |_, _| {}).outcome();
        prop_assert_eq!((lineup.play_round(&mut best), best), (expected, plain));
        prop_assert_eq!((lineup.play_round_portably(&mut portable), portable), (expected, plain));
    }

    #[test]
    fn the_fast_engine_counts_the_cards_that_decide_in_the_plain_one(
        snakes in any_lineup(), slot in 0..SLOTS, seed: u32
    ) {
        let brains = snakes.each_ref().map(|snake| snake.as_ref().map(Brain::new));
        let lineup = Lineup::new(brains.each_ref().map(Option::as_ref));
        let [mut plain, mut fast] = [Chance::new(seed); 2];
        // The counts start at 1, to check that they are added to and not overwritten.
        let [mut expected, mut fired] = [[1; MAX_CARDS + 1]; 2];
        let round = play_plainly(&snakes, &mut plain, |turn, _| {
            let decision = turn.decision.unwrap();
 if turn.slot == slot && !decision.candidates.is_empty() { expected[decision.card.unwrap_or(MAX_CARDS)] += 1;
            }
        });
        let outcome = lineup.play_round_counting(slot, &mut fired, &mut fast);
        prop_assert_eq!((outcome, fast, fired), (round.outcome(), plain, expected));
    }

    #[test]
    fn snakes_stay_whole_and_apart_and_keep_their_total_length(snakes in any_lineup(), seed: u32) {
        let total = 10 * snakes.iter().flatten().count();
        play_plainly(&snakes, &mut Chance::new(seed), |_, round| {
            let bodies = (0..SLOTS).map(|slot| round.board().body(slot));
            assert_eq!(bodies.clone().flatten().count(), total);
            assert_eq!(HashSet::<&Point>::from_iter(bodies.clone().flatten()).len(), total);
            for (cell, next) in bodies.flat_map(|body| body.iter().zip(body.iter().skip(1))) {
                assert!(cell.is_within(25) && (cell.x - next.x).abs() + (cell.y - next.y).abs() == 1);
            }
        });
    }

    #[test]
    fn a_card_that_is_called_unreachable_never_decides(snakes in any_lineup(), seed: u32) {
        let mut fired = HashSet::new();
        play_plainly(&snakes, &mut Chance::new(seed), |turn, _| {
            fired.extend(turn.decision.unwrap().card.map(|card| (turn.slot, card)));
        });
        for (slot, card) in fired {
            prop_assert_eq!(unreachable(&snakes[slot].as_ref().unwrap().cards, card), None);
        }
    }
}

#[test]
fn unreachable_cards_are_found() {
    // Each card is written as its frame, followed by the row above its head.
    let card = |text: &str| {
        let (frame, row) = text.split_once(' ').unwrap();
        let any = ". . . . . . .\n";
        format!("card {frame}\n{any}{any}. . {row} . .\n. . . @ . . .\n{any}{any}{any}")
    };
    let hidden = Some(Unreachable::HiddenBy(0));
    for (first, second, verdict) in [
        ("grey . . .", "grey . ty .", hidden),
        ("grey . ty .", "grey #y ty .", hidden),
        ("grey #y ty .", "grey . ty .", None),
        ("grey ty . .", "grey . . tk", hidden),
        ("grey tg . tg", "green ty . tr", hidden),
        ("grey !#y . .", "grey by . .", hidden),
        ("grey . !#y .", "grey by . .", hidden),
        ("grey ty . .", "green ty . br", None),
        ("grey ty . .", "grey . #y .", Some(Unreachable::NeverFits)),
    ] {
        let snake: Snake = (card(first) + &card(second)).parse().unwrap();
        assert_eq!(unreachable(&snake.cards, 1), verdict, "{first}, then {second}");
    }
}

#[test]
fn winding_a_battle_back_and_on_does_not_change_it() {
    let snakes = || std::array::from_fn(|slot| Some(BUILT_IN[20 + slot].clone()));
    let mut chance = Chance::new(7);
    let expected = [(); 2].map(|()| play_plainly(&snakes(), &mut chance, |_, _| {}).outcome());

    let mut battle = Battle::new(snakes(), 2, Chance::new(7));
    while !battle.is_decided() {
        (0..40).for_each(|_| battle.play_step());
        battle.rewind_to(|battle| battle.round().is_between_steps());
        battle.play_step();
        if battle.is_at_rounds_end() {
            battle.begin_next_round();
        }
    }
    assert_eq!(battle.outcomes(), expected);
}

#[test]
fn the_ladder_has_24_snakes_without_stay_cards_and_champion_on_top() {
    assert_eq!(HashSet::<&str>::from_iter(BUILT_IN.iter().map(Snake::name)).len(), 24);
    assert!(BUILT_IN.iter().flat_map(|snake| &snake.cards).all(|card| !card.stays));
    assert_eq!(BUILT_IN[23].name, "CHAMPION");
}

#[test]
fn each_pen_is_stronger_than_the_one_below() {
    use crate::snake::tournament::{play, schedule};
    let brains = Vec::from_iter(BUILT_IN.iter().map(Brain::new));
    let scores = play(&brains, &schedule(24, 4, 2400, 1), || {});
    let pens =
        Vec::from_iter(scores.chunks(3).map(|pen| pen.iter().map(|score| score.mean).sum::<f64>()));
    assert!(pens.is_sorted(), "{pens:?}");
}
