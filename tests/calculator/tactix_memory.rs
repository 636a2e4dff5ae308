use cfx9850g::Store;

use crate::Unit;

/// With the default options, level 3's moves beat level 2 on this seed's field.
const WINNING_SEED: u64 = 1;

fn after_a_win() -> Unit {
    let mut unit = Unit::in_tactix(WINNING_SEED, "");
    unit.keys("EXE").finish_game().shows("You win by 2!").shows("NEW HIGHSCORE");
    unit
}

#[test]
fn an_unfinished_game_is_offered_again_and_a_finished_one_is_not() {
    let mut unit = Unit::in_tactix(1, "");
    let before = unit.keys("EXE 3").wait(3000).calculator.lcd();
    let mut unit = unit.restarted();
    unit.keys("EXE").shows("EXE: Continue 1:5").keys("EXE");
    assert_eq!(unit.calculator.lcd(), before);
    unit.finish_game().restarted().keys("EXE").shows("EXE: New Game");
}

#[test]
fn a_new_game_replaces_the_open_one_only_after_a_yes() {
    let mut unit = Unit::in_tactix(1, "players = 2");
    let open = unit.keys("EXE 3 EXIT").saved_game();
    unit.keys("F6").shows("Give up").keys("EXE F6 F6 EXIT").shows("Continue");
    assert_eq!(unit.saved_game(), open);
    assert_eq!(unit.keys("F6 F1").saved_game().unwrap().moves(), []);
}

#[test]
fn a_win_is_signed_with_alpha_letters() {
    let mut unit = after_a_win();
    unit.keys("EXE").shows("Place 1").keys("MUL F2 6 COS 8 ALPHA 7 EXE").shows("1 SÖREN7 ");
    unit.restarted().keys("EXE F4").shows("1 SÖREN7 ");
}

#[test]
fn a_highscore_is_safe_before_and_while_it_is_signed() {
    let mut unit = after_a_win();
    unit.restarted().keys("EXE F4").shows("1 --- ");
    unit.keys("EXE XTT LOG").restarted().keys("EXE F4").shows("1 AB ");
    unit.keys("MENU EXE 7 EXE").shows("1 ABM ");
    assert_eq!(unit.item("tactix-highscores.toml").unwrap()["entry"].as_array().unwrap().len(), 1);
}

#[test]
fn two_calculators_keep_each_others_highscores() {
    let mut first = after_a_win();
    let mut second = Unit::with_store(WINNING_SEED, first.store.clone());
    first.keys("EXE XTT");
    second.keys("EXE EXE").finish_game().keys("EXE LOG EXE");
    first.keys("XTT EXE").shows("1 AA ").shows("2 B ");
}

#[test]
fn a_winner_is_told_why_there_is_no_highscore() {
    let mut unit = Unit::in_tactix(WINNING_SEED, "level = 1");
    unit.keys("EXE").finish_game().shows("HIGHSCORES START AT LEVEL 2");
    assert_eq!(unit.item("tactix-highscores.toml"), None);
}

#[test]
fn a_saved_game_with_an_impossible_move_is_set_aside() {
    let mut unit = Unit::new(1);
    let file = include_str!("../formats/v1/tactix-game.toml").replace("[3, 5, 1]", "[3, 1]");
    unit.store.write("tactix-game.toml", file.as_bytes()).unwrap();
    unit.keys("EXE").shows("New Game");
    assert!(unit.calculator.take_warnings()[0].contains("move 2 is line 1, but that number has"));
    assert!(unit.item("tactix-game.toml.unreadable-1").is_some());
}

#[test]
fn version_1_of_each_format_opens() {
    let mut unit = Unit::new(1);
    for name in ["tactix-options.toml", "tactix-game.toml", "tactix-highscores.toml"] {
        let sample = std::fs::read(format!("tests/formats/v1/{name}")).unwrap();
        unit.store.write(name, &sample).unwrap();
    }
    unit.keys("EXE").shows("Weiter 3:6").shows("6×6 1-9 2 SPIELER");
    unit.keys("F4").shows("1 SÖREN 31\n2 --- 4").shows("8×10 1-20 ST");
    unit.keys("EXIT F2").shows("Zahlenbereich:1-20\nHöhe :8");
    assert_eq!(unit.calculator.take_warnings(), [""; 0]);
}

#[test]
fn an_unnamed_highscore_can_be_named_later() {
    let mut unit = after_a_win();
    unit.keys("EXE EXE").shows("1 --- ");
    let mut unit = unit.restarted();
    unit.keys("EXE F4").shows("NAME").keys("F3 XTT LOG EXE").shows("1 AB ");
    assert!(!unit.calculator.text().contains("NAME"));
    unit.restarted().keys("EXE F4").shows("1 AB ");
}

#[test]
fn version_3_of_the_open_games_opens() {
    let mut unit = Unit::new(1);
    unit.store
        .write("tactix-game.toml", include_bytes!("../formats/next/tactix-game.toml"))
        .unwrap();
    unit.keys("EXE").shows("Continue").keys("3").shows("Open PRACTICE DEC 25\nOpen 2 PLAYERS");
    assert_eq!(unit.calculator.take_warnings(), [""; 0]);
}

/// On the daily screen, with the first attempt finished.
fn after_the_days_attempt() -> Unit {
    let mut unit = Unit::new(1);
    unit.calculator.set_date(2026, 12, 25);
    unit.keys("EXE 2").wait(10_000).keys("EXE");
    while !unit.wait(3000).calculator.text().contains("SEC/MOVE") {
        unit.keys("1 2 3 4 5 6");
    }
    unit.keys("EXIT").shows("EXE: Practise");
    unit
}

#[test]
fn a_practice_game_is_kept_until_it_is_given_up() {
    let mut unit = after_the_days_attempt();
    let begun = unit.keys("EXE 2").wait(8000).calculator.text();
    unit.keys("EXIT").shows("Resume practice");
    let mut unit = unit.restarted();
    unit.calculator.set_date(2026, 12, 25);
    assert_eq!(unit.keys("EXE").shows("New Game").keys("2 EXE").calculator.text(), begun);
    unit.keys("EXIT F6 F1").shows("EXE: Practise\n");
    assert_eq!(unit.item("tactix-game.toml"), None);
}

#[test]
fn the_daily_screen_turns_to_the_new_day_at_midnight() {
    let mut unit = after_the_days_attempt();
    unit.calculator.set_date(2026, 12, 26);
    unit.shows("2026-12-26").wait(10_000).shows("YOUR FIRST ATTEMPT COUNTS").shows("EXE: Play");
}
