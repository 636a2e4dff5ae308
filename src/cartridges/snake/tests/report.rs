//! The report's counts, and whether following it helps.

use crate::snake::Snake;
use crate::snake::comparison::{Change, TEST_ROUNDS};
use crate::snake::harm::Harm;
use crate::snake::ladder::{Verdict, judge};
use crate::snake::library::residents;
use crate::snake::report::{REPORT_ROUNDS, Report};
use crate::snake::rules::Card;
use crate::snake::series::{CHALLENGER, Series};
use crate::snake::sight::card_from_sight;

fn stuck() -> Snake {
    include_str!("../../../../tests/data/STUCK.snake").parse().unwrap()
}

fn report_on(snake: &Snake, pen: u8, rounds: usize) -> Report {
    let mut report = Report::new(snake, residents(pen), rounds);
    while report.work() {}
    report
}

#[test]
fn following_its_tip_improves_a_stuck_snake_by_more_than_the_noise() {
    let (snake, pen) = (stuck(), 5);
    assert!(!Verdict::of(&judge(&snake, pen)).is_won());
    let report = report_on(&snake, pen, REPORT_ROUNDS);
    let situations = report.situations();
    let tip = situations.iter().rfind(|situation| situation.helps).unwrap();

    let (battle, slot) = report.replay(tip.example);
    let turn = battle.upcoming().unwrap();
    assert_eq!((turn.slot, turn.decision.unwrap().card), (slot, tip.card));
    assert_eq!(
        card_from_sight(battle.round().board(), slot, tip.example.way),
        tip.example.new_card
    );

    let [before, now] = [snake.clone(), tip.mended(&snake)].map(|snake| {
        let mut series = Series::new(&snake, pen, TEST_ROUNDS);
        series.play(TEST_ROUNDS);
        series
    });
    assert!(matches!(Change::between(&before, &now), Change::Better(1.0..)));
}

#[test]
fn its_bites_are_those_of_the_rounds_that_can_be_watched() {
    let (snake, rounds) = (Snake::new("BLIND", vec![Card::default(); 9]), 24);
    let (report, series) = (report_on(&snake, 4, rounds), Series::new(&snake, 4, rounds));
    let mut biters = Vec::new();
    for round in 0..rounds {
        let (mut battle, own) = (series.replay(round), series.setting(round).0[CHALLENGER]);
        while battle.play_turn() {}
        let suffered = battle.bites().iter().filter(|bite| bite.victim == own);
        biters.extend(suffered.map(|bite| battle.name(bite.biter).to_owned()));
    }
    for (name, bites) in report.bitten_by() {
        assert_eq!(bites as usize, biters.iter().filter(|&biter| biter == name).count(), "{name}");
    }
    assert!(report.count_of(Harm::ShutIn) > 0 && report.count_of(Harm::PassedUp) > 0);
    assert!(
        report.situations().iter().all(|situation| situation.card == Some(0) && !situation.helps)
    );

    let biter = Snake::new("BITER", vec![stuck().cards[0].clone(); 9]);
    assert_eq!(report_on(&biter, 4, rounds).count_of(Harm::PassedUp), 0);
}
