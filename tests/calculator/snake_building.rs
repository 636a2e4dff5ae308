//! Improving a snake: the test key, the cards' shares, new cards from the debugger, and the ladder.

use crate::Unit;

const ZED: &[u8] = include_bytes!("../data/ZED.snake");

#[test]
fn one_key_compares_an_edit_with_the_last_version_within_half_a_second() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("F3 F2 EXE 8")
        .wait(400)
        .shows("EDIT, THEN TEST")
        .shows("1000 ROUNDS")
        .shows("NOT WIN PEN 1");
    unit.keys("EXE 5 8").wait(400).shows("Better by").shows("WOULD WIN PEN 1");
    unit.keys("EXE 8").wait(400).shows("Better by");
    unit.keys("EXE F2 2 8").wait(400).shows("No change");
    unit.keys("EXE SUB 0 8").wait(400).shows("Worse by");
    assert_eq!(unit.keys("F1").cards_in("MYSNAKE.snake"), "card grey ty @ card grey #y @");
    assert_eq!(unit.records()[0]["pens"].as_integer(), Some(0));
}

#[test]
fn a_small_difference_is_called_noise_and_ac_breaks_a_test() {
    let mut unit = Unit::in_snake(&[("ZED.snake", ZED)]);
    unit.keys("F3 EXE ADD ADD ADD ADD ADD ADD ADD ADD F6 F3 8 AC").wait(500).shows("CARD 8/8");
    unit.keys("8").wait(400).shows("No clear change").shows("ONLY NOISE");
}

#[test]
fn all_cards_show_their_shares_and_lead_to_the_editor() {
    let mut unit = Unit::in_snake(&[("ZED.snake", ZED)]);
    let screen = unit.keys("F3 EXE 9").wait(400).calculator.text();
    assert_eq!(screen.matches('%').count(), 10, "{screen}");
    unit.keys("DOWN RIGHT EXE").shows("CARD 5/9").shows("FIRED ");
}

#[test]
fn a_card_from_the_debugger_reaches_the_editor_before_the_one_that_decided() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("F3 F2 EXE 5 F5 F5").shows("NO CARD FITS").keys("F5").shows("WHICH WAY");
    unit.keys("F1").shows("CARD 2/2").keys("F3").shows("CARD 1/1");
    assert_eq!(unit.cards_in("MYSNAKE.snake"), "card grey ty @");
    unit.keys("0 F5 F5").shows("CARD 1").keys("F5 F1").shows("CARD 1/2");
    assert!(unit.cards_in("MYSNAKE.snake").ends_with("card grey @"));
    unit.keys("EXIT").shows("Snakes");
}

#[test]
fn a_card_for_a_built_in_snake_goes_into_a_copy_and_a_full_snake_is_offered_none() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("EXE F5 F5 F1").shows("HAWK cannot be").keys("F1 EXE");
    assert_eq!(unit.cards_in("HAWK2.snake").matches("card").count(), 6);
    let mut full = Unit::in_snake(&[("ZED.snake", ZED)]);
    assert!(!full.keys("F3 EXE F5 F5").shows("BITE").calculator.text().contains("NEW"));
}

#[test]
fn a_pen_gives_the_same_verdict_every_time_and_names_the_gap() {
    let mut unit = Unit::in_snake(&[("ZED.snake", ZED)]);
    unit.keys("F4");
    for pen in 1..=3 {
        unit.keys("EXE").wait(300).shows(&format!("Pen {pen} is won!")).keys("EXE");
    }
    let verdict =
        unit.keys("EXE").wait(300).shows("Pen 4 is not won").shows("BEHIND HOUND").calculator.lcd();
    assert_eq!(unit.restarted().keys("FRAC F4 EXE").wait(300).calculator.lcd(), verdict);
    unit.keys("F3 F6").wait(500).shows("HOUND wins").keys("EXE F1").shows("CARD 1/9");
    let record = &unit.records()[0];
    assert_eq!(
        (record["pens"].as_integer(), record["rating"]["rounds"].as_integer()),
        (Some(3), Some(0))
    );
}

#[test]
fn a_pen_stays_won_when_the_snake_gets_worse() {
    let mut unit = Unit::in_snake(&[("ZED.snake", ZED)]);
    unit.keys("F4 RIGHT EXE").wait(300).shows("Pen 1 is won!").keys("F1 F6");
    unit.keys(&"F3 ".repeat(9)).keys("EXIT LEFT EXE").wait(300).shows("Pen 1 is not won");
    unit.restarted().keys("FRAC F4 EXE").wait(300).shows("Pen 2 is not won");
}

#[test]
fn the_top_is_celebrated() {
    let mut unit = Unit::in_snake(&[("s.snake", include_bytes!("../data/SUMMIT.snake"))]);
    unit.keys("F4");
    for _ in 1..8 {
        unit.keys("EXE").wait(300).keys("EXE");
    }
    let first = unit.keys("EXE").wait(300).shows("Top of the ladder!").calculator.lcd();
    assert_ne!(unit.wait(300).calculator.lcd(), first);
    unit.keys("EXE").shows("Pen 8 is won!").keys("EXE").shows("ALL EIGHT PENS");
}

#[test]
fn the_list_shows_the_built_in_snakes_strength() {
    Unit::in_snake(&[])
        .keys("F3")
        .shows("STRENGTH")
        .shows("TIMID PEN 1 3.6")
        .keys("UP")
        .shows("MAMBA PEN 8 15.8");
}

#[test]
fn a_card_from_a_typical_round_comes_back_to_the_open_editor() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("F3 F2 EXE 5 8")
        .wait(500)
        .keys("F3 F5 F5 F1")
        .shows("/2")
        .keys("EXIT")
        .shows("Snakes");
    unit.keys("EXIT F4 EXE").wait(300).keys("F3 F5 F5 F1").shows("/3").keys("EXIT").shows("Ladder");
    unit.keys("EXIT EXE F5 F5 F1").shows("/4").keys("EXIT F5 F5 F1").shows("/5");
    assert_eq!(unit.snake_files(), ["MYSNAKE.snake"]);
}
