//! The review: its summary, the values of moves, the best line and second tries.

use cfx9850g::tactix::{Game, Level, Position, Solver};

use crate::Unit;

/// Plays a 4×4 game with the first number of each line, and opens its review.
fn reviewed(language: &str) -> (Unit, Game) {
    let mut unit =
        Unit::in_tactix(1, &format!("size = '4x4'\nblinks = 0\nlanguage = '{language}'"));
    let mut game = unit.keys("EXE").saved_game().unwrap();
    while let Some(first) = game.position().moves().next() {
        game.play(first).unwrap();
        game.play(Level::TWO.choose(game.position()).unwrap()).unwrap();
        unit.keys("EXE").wait(2000);
    }
    unit.keys("F5").wait(3000);
    (unit, game)
}

fn value(position: &Position) -> i32 {
    Solver::new(1).solve(position, |_| true).map_or(0, |solution| solution.value)
}

/// Each number that can be taken, with its value.
pub fn values(position: &Position) -> Vec<(u8, i32)> {
    let take = |line| {
        let mut after = *position;
        let number = after.play(line).unwrap();
        (number, i32::from(number) - value(&after))
    };
    position.moves().map(take).collect()
}

fn signed(value: i32) -> String {
    if value == 0 { "0".to_owned() } else { format!("{value:+}") }
}

/// The position before each move, and the points that the move dropped.
fn losses(game: &Game) -> Vec<(Position, i32)> {
    let mut position = *game.opening();
    let judge = |made: &cfx9850g::tactix::Move| {
        let before = position;
        position.play(made.line()).unwrap();
        (before, value(&before) - (i32::from(made.number) - value(&position)))
    };
    game.moves().iter().map(judge).collect()
}

#[test]
fn the_summary_adds_up_the_solvers_verdicts_in_both_languages() {
    for (language, accuracy, lost) in [
        ("english", "ACCURACY: YOU", "POINTS LOST: YOU"),
        ("german", "PRÄZISION: DU", "VERSCHENKT: DU"),
    ] {
        let (mut unit, game) = reviewed(language);
        let own = Vec::from_iter(losses(&game).into_iter().step_by(2));
        let choices = Vec::from_iter(own.iter().filter(|(before, _)| before.moves().count() > 1));
        let percent = 100 * choices.iter().filter(|(_, loss)| *loss == 0).count() / choices.len();
        let dropped: i32 = own.iter().map(|(_, loss)| loss).sum();
        assert!(dropped > 0);
        unit.shows(&format!("{accuracy} {percent}%")).shows(&format!("{lost} {dropped},"));
    }
}

#[test]
fn the_turning_point_is_the_last_move_that_changed_the_winner() {
    let mut unit = Unit::in_tactix(1, "");
    let history = "version = 1\n[[game]]\nfield = '4,7/3,1 c1'\nknown_field = true\nmoves = [1, 2, 2, 1]\nmilliseconds = 1\noptions = {}";
    cfx9850g::Store::write(&mut unit.store, "tactix-history.toml", history.as_bytes()).unwrap();
    unit.keys("3 F5")
        .wait(500)
        .shows("TURNING POINT: MOVE 1 (YOU)")
        .shows("POINTS LOST: 10 OUTLOOK +5");
}

#[test]
fn each_move_shows_the_value_of_every_number_that_could_be_taken() {
    let (mut unit, game) = reviewed("english");
    unit.keys("EXE");
    for (before, _) in losses(&game) {
        for (line, (_, value)) in before.moves().zip(values(&before)) {
            unit.wait(200).shows(&format!("{}: {}", line.number(), signed(value)));
        }
        unit.keys("RIGHT");
    }
}

#[test]
fn the_best_line_ends_on_the_positions_value_and_leads_back() {
    let (mut unit, game) = reviewed("english");
    unit.keys(&"ADD ".repeat(16))
        .wait(2000)
        .shows(&format!("END: YOU {}\n", signed(value(game.opening()))));
    unit.keys(&"LEFT ".repeat(15)).shows("THEN: CPU").keys("LEFT").shows("ACCURACY");
}

#[test]
fn a_second_try_starts_at_the_move_and_leaves_memory_alone() {
    let (mut unit, game) = reviewed("english");
    let memory = |unit: &Unit| {
        ["tactix-history.toml", "tactix-records.toml", "tactix-game.toml"]
            .map(|name| unit.item(name))
    };
    let (before, mut again) = (memory(&unit), game.clone());
    unit.keys("RIGHT RIGHT F5");
    again.take_back_to(2);
    while let Some(line) = Level::FOUR.choose(again.position()) {
        again.play(line).unwrap();
        again.play(Level::TWO.choose(again.position()).unwrap()).unwrap();
        unit.keys(&line.number().to_string()).wait(2000);
    }
    let margin = |game: &Game| {
        signed(
            game.moves()
                .chunks(2)
                .map(|pair| i32::from(pair[0].number) - i32::from(pair[1].number))
                .sum(),
        )
    };
    unit.shows(&format!("FIRST TIME {}, NOW {}\n", margin(&game), margin(&again)));
    unit.keys("EXE").shows("MOVE 3: YOU");
    assert_eq!(memory(&unit), before);
}

#[test]
fn every_verdict_of_a_whole_6x6_game_is_exact() {
    let mut unit = Unit::in_tactix(1, "");
    unit.keys("EXE").finish_game().keys("F5").wait(10_000).shows("ACCURACY");
    for _ in 0..36 {
        unit.shows("OUTLOOK").keys("RIGHT");
    }
}

#[test]
fn the_review_finds_no_fault_with_the_hints() {
    let mut unit = Unit::in_tactix(1, "level = 1");
    unit.keys("EXE");
    for _ in 0..18 {
        unit.keys("F1").wait(3000).keys("EXE").wait(3500);
    }
    unit.keys("F5").wait(10_000).shows("POINTS LOST: YOU 0,");
}
