//! Snake Battle's par, and the way in for a newcomer.

use cfx9850g::Store;

use crate::Unit;
use crate::snake::champion;

const ZED: &[u8] = include_bytes!("../data/ZED.snake");

#[test]
fn a_won_pen_shows_par_and_keeps_the_smallest_win() {
    let mut unit = Unit::in_snake(&[("ZED.snake", ZED)]);
    unit.keys("F4").shows("CARDS 9 YOUR BEST - PAR 1");
    unit.keys("EXE").wait(300).shows("Pen 1 is won!").shows("CELLS 9 YOUR BEST 9 PAR 1");
    unit.keys("F1 ADD F6 F3 EXIT LEFT EXE").wait(300).shows("CARDS 8 YOUR BEST 8 PAR 1");
    unit.keys("F1 F3 EXIT EXE").wait(300).shows("CARDS 9 YOUR BEST 8 PAR 1");
    unit.restarted().keys("FRAC F4").shows("YOUR BEST -").keys("LEFT").shows("YOUR BEST 8");
}

#[test]
fn the_first_snake_of_the_manual_meets_par_though_a_built_in_one_has_its_card() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("F3 F2 EXE 5 EXIT EXIT F4 EXE").wait(300).shows("CELLS 1 YOUR BEST 1 PAR 1");
}

#[test]
fn version_1_of_the_best_sizes_opens() {
    let sample = include_bytes!("../formats/next/snake-pens.toml");
    let mut unit = Unit::in_snake(&[("snake-pens.toml", sample), ("ZED.snake", ZED)]);
    unit.keys("F4").shows("CARDS 9 YOUR BEST 2").shows("CELLS 9 YOUR BEST 5");
}

#[test]
fn a_renamed_copy_earns_nothing_until_it_is_edited() {
    let mut unit = Unit::in_snake(&[("ace.snake", &champion())]);
    unit.keys("F4").shows("UNEDITED COPY OF CHAMPION");
    unit.keys("EXE").wait(300).shows("Pen 1 does not count").shows("EARNS NOTHING");
    assert_eq!(unit.records()[0]["pens"].as_integer(), Some(0));
    assert_eq!(unit.store.read("snake-pens.toml").unwrap(), None);
    unit.keys("F1 ADD F6 F3 EXIT EXE").wait(300).shows("Pen 1 is won!");
}

#[test]
fn a_copy_keeps_the_pens_that_are_stored() {
    let progress = include_str!("../formats/v1/snake-progress.toml").replace("SAMPLE", "ACE");
    let files = [("snake-progress.toml", progress.as_bytes()), ("ACE.snake", &champion())];
    let mut unit = Unit::in_snake(&files);
    unit.keys("F4 EXE").wait(300).shows("Pen 4 does not count");
    assert_eq!(unit.records()[0]["pens"].as_integer(), Some(3));
}

#[test]
fn a_newcomer_is_told_that_snakes_are_programmed_until_lesson_1_is_passed() {
    let mut unit = Unit::in_snake(&[]);
    unit.shows("YOU DO NOT STEER").shows("LESSON 1");
    unit.keys("EXE").shows("CARDS STEER THEM").keys("EXIT EXE").shows("YOU DO NOT STEER");
    unit.keys("1 EXE 5 8 EXE").shows("Passed!").keys("EXIT").shows("EXE: FIGHT");
    assert!(!unit.calculator.text().contains("STEER"));
    assert!(!unit.keys("EXE").calculator.text().contains("STEER"));
}

#[test]
fn the_advice_on_a_new_card_does_not_come_back() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("F3 F2 EXE 5 F5 F5 F5 F1").shows("NEEDLESS");
    unit.keys("9").wait(400).keys("EXIT").shows("UNDO");
    unit.keys("8").wait(800).keys("F1").shows("UNDO");
}
