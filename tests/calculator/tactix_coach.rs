use cfx9850g::Pen;
use cfx9850g::tactix::{Level, Side};

use crate::Unit;

impl Unit {
    fn is_busy(&self) -> bool {
        self.calculator.lcd().pixel(127, 0) != Some(Pen::Clear)
    }

    fn moves_made(&self) -> usize {
        self.saved_game().unwrap().moves().len()
    }
}

#[test]
fn level_4_thinks_behind_the_busy_square_and_plays_its_own_move() {
    let mut unit = Unit::in_tactix(1, "level = 4\nsize = '8x8'\nblinks = 0");
    let position = *unit.keys("EXE 1").saved_game().unwrap().position();
    assert!(unit.is_busy());
    let game = unit.wait(2000).saved_game().unwrap();
    assert_eq!(
        (Some(game.moves()[1].line()), unit.is_busy()),
        (Level::FOUR.choose(&position), false)
    );
}

#[test]
fn ac_halts_the_computer_until_exe() {
    let mut unit = Unit::in_tactix(1, "level = 4\nblinks = 0");
    unit.keys("EXE 1 AC").wait(5000).shows("HALT EXE");
    assert_eq!((unit.moves_made(), unit.is_busy()), (1, false));
    assert_eq!(unit.keys("EXE").wait(5000).moves_made(), 2);
}

#[test]
fn a_hint_marks_level_4s_move_and_exe_plays_it() {
    let mut unit = Unit::in_tactix(1, "players = 2");
    let advice = Level::FOUR.choose(unit.keys("EXE").saved_game().unwrap().position()).unwrap();
    // The bar is dark at the top edge of each cell, but for the marked one.
    let is_light =
        |unit: &Unit, row: i32| unit.calculator.lcd().pixel(12, 9 * row) == Some(Pen::Clear);
    unit.keys("F1").wait(1000).shows("HINT EXE");
    for _ in 0..4 {
        unit.wait(200);
        assert_eq!(
            Vec::from_iter((1..=6).filter(|&row| is_light(&unit, row))),
            [i32::from(advice.number())]
        );
    }
    unit.keys("EXE");
    assert_eq!(unit.saved_game().unwrap().moves()[0].line(), advice);
}

#[test]
fn an_undo_goes_back_to_a_persons_turn() {
    for (options, keys, moves_left) in
        [("level = 1", "3", 0), ("level = 1\nside = 'rows'", "3", 1), ("players = 2", "3 4", 1)]
    {
        let mut unit = Unit::in_tactix(1, options);
        unit.keys("EXE").wait(2000).keys(keys).wait(3000).keys("F2").wait(3000);
        assert_eq!(unit.moves_made(), moves_left, "{options}");
    }
}

#[test]
fn help_costs_the_highscore_only_after_a_warning_and_a_yes() {
    for (keys, verdict) in [
        ("F1 F6", "NEW HIGHSCORE"),
        ("F1 F1", "WITH HINT OR UNDO"),
        ("3 F2 F1", "WITH HINT OR UNDO"),
    ] {
        let mut unit = Unit::in_tactix(1, "");
        let (asking, answer) = keys.rsplit_once(' ').unwrap();
        unit.keys("EXE").keys(asking).shows("highscores").keys(answer);
        unit.restarted().keys("EXE EXE").finish_game().shows("You win").shows(verdict);
    }
}

#[test]
fn a_rematch_has_the_same_field_and_no_claim_to_a_highscore() {
    let mut unit = Unit::in_tactix(1, "");
    let field = *unit.keys("EXE").saved_game().unwrap().opening();
    unit.finish_game().keys("EXE EXE EXE F2");
    assert_eq!(*unit.saved_game().unwrap().opening(), field);
    unit.finish_game().shows("KNOWN FIELD").keys("F3").wait(2000);
    let swapped = unit.saved_game().unwrap();
    assert_eq!((*swapped.opening(), swapped.position().mover()), (field, Side::Rows));
}

#[test]
fn ac_stops_the_review_judging_ahead() {
    let mut unit = Unit::in_tactix(1, "size = '10x10'");
    unit.keys("F5").wait(200_000).keys("F5").wait(500);
    assert!(unit.is_busy());
    assert!(!unit.keys("AC").is_busy());
    unit.keys("RIGHT").wait(1000).shows("ESTIMATE");
}
