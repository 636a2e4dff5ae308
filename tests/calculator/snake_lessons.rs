//! Snake Battle's lessons.

use crate::Unit;

/// For each lesson, what its hint says to do in the editor.
const EDITS: [&str; 16] = [
    "5",
    "5 DOWN LEFT 0",
    "F2 UP 5",
    "F2 UP LEFT 5",
    "F4",
    "DOWN LEFT 2",
    "DOWN DOWN 6",
    "RIGHT 4",
    "UP F1",
    "F2 F2 F2 LEFT F2 F2 F2 RIGHT UP F2 F2 F2",
    "UP UP 5",
    "UP UP 1 F2 F2",
    "F3",
    "DOWN DOWN F4",
    "UP 7",
    "F2 F6 F6 F5",
];

#[test]
fn each_lesson_fails_with_a_reason_and_is_then_passed_by_its_hint() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("1");
    for edit in EDITS {
        unit.keys("F5 EXE").shows("AT STEP").shows("NEEDED");
        unit.keys("EXE").keys(edit).keys("8 EXE").shows("Passed!").shows("OUR BEST").keys("EXE");
    }
    unit.shows("Well done!")
        .keys("EXE 1 F4")
        .shows("1 Bite BEST")
        .keys("UP")
        .shows("13 The frame OK");
}

#[test]
fn the_first_lesson_takes_four_keys_and_plays_itself_out() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("1 EXE").shows("PRESS 5").keys("5 F5").wait(2500).shows("Passed!");
    unit.restarted().keys("FRAC 1").shows("2 Turning");
}

#[test]
fn a_pass_counts_before_it_is_watched_and_cards_outlast_a_restart() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("1 EXE 5 UP 4 8");
    let mut unit = unit.restarted();
    unit.keys("FRAC 1 F4").shows("1 Bite OK").keys("UP EXE F5 EXE").shows("YOU 1 2");
    unit.keys("F3 F1 F5 EXE").shows("Missed").keys("F4").shows("1 Bite OK");
}

#[test]
fn a_lesson_limits_the_cards_and_its_debugger_can_make_one() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("1 EXE F2").shows("CARD 1/1").keys("8 EXE F3").shows("BITE");
    assert!(!unit.calculator.text().contains("NEW"));
    unit.keys("EXIT F4 DOWN DOWN EXE F5 EXE F3")
        .shows("NO CARD FITS")
        .keys("F5 RIGHT")
        .shows("CARD 2/2");
}

#[test]
fn the_hint_shows_the_answer_only_when_asked() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("1 F2").shows("KEY 5").keys("EXE").shows("1 Bite").keys("F2 F6").shows("The answer");
}

#[test]
fn version_1_of_the_lessons_opens() {
    let sample = include_bytes!("../formats/added/snake-lessons.toml");
    let mut unit = Unit::in_snake(&[("snake-lessons.toml", sample)]);
    unit.keys("1 F4").shows("1 Bite BEST").keys("EXE EXE DOWN LEFT 0 8 EXE").shows("Passed!");
    assert_eq!(unit.calculator.take_warnings(), [""; 0]);
}

#[test]
fn the_lesson_on_waiting_names_waiting_as_what_was_needed() {
    Unit::in_snake(&[]).keys("1 F4 UP EXE F5 EXE").shows("WAITING.");
}
