//! Watching a battle, its results and the debugger.

use cfx9850g::Store;

use crate::Unit;

#[test]
fn exe_starts_a_battle_at_the_originals_pace() {
    // With the key's own 0.1 s that is 165 steps, and the debugger shows the next.
    Unit::in_snake(&[])
        .keys("F2 DOWN F2 DOWN F2 DOWN F2 EXE")
        .wait(9000)
        .shows("21s")
        .keys("F5")
        .shows("STEP 166");
    Unit::in_snake(&[]).keys("EXE").shows("HAWK").shows("R1 30s");
}

#[test]
fn a_battle_can_be_slowed_hurried_and_halted() {
    for (keys, step) in [("F2", 38), ("F3", 147), ("F1", 1)] {
        let mut unit = Unit::in_snake(&[]);
        unit.keys("F2 DOWN F2 DOWN F2 DOWN F2").calculator.press(cfx9850g::Key::Exe);
        unit.keys(keys).wait(3900).keys("F5");
        let screen = unit.calculator.text();
        let shown: i32 = screen
            .split("STEP ")
            .nth(1)
            .unwrap()
            .split_whitespace()
            .next()
            .unwrap()
            .parse()
            .unwrap();
        assert!((shown - step).abs() <= 1, "{keys}: {screen}");
    }
}

#[test]
fn skipping_gives_the_result_that_watching_gives_and_rates_it_once() {
    let [mut watched, mut skipped] = [(); 2].map(|()| Unit::in_snake(&[]));
    watched.keys("EXE").wait(100_000).shows("RATING");
    skipped.keys("EXE LEFT RIGHT F5 RIGHT LEFT EXIT F6").wait(1000);
    assert_eq!(skipped.calculator.lcd(), watched.calculator.lcd());
    skipped.keys("F3").wait(1000).keys("EXIT EXIT");
    assert_eq!((skipped.records().len(), skipped.records()), (4, watched.records()));
    assert_eq!(skipped.records()[0]["rating"]["rounds"].as_integer(), Some(3));
}

#[test]
fn stopping_counts_the_lengths_as_they_stand_and_practice_is_unrated() {
    Unit::in_snake(&[])
        .keys("EXE EXIT")
        .shows("A tie")
        .shows("THE PLAYER STOPPED IT")
        .shows("1. HAWK 10 1000 +0");
    let mut unit = Unit::in_snake(&[]);
    unit.keys("F2 F2 DOWN F2 DOWN F2 DOWN F2")
        .shows("PRACTICE")
        .keys("EXE F6")
        .wait(1000)
        .shows("Practice is over");
    assert_eq!(unit.records()[0]["rating"]["rounds"].as_integer(), Some(0));
}

#[test]
fn the_debugger_steps_both_ways() {
    let mut unit = Unit::in_snake(&[]);
    let before = unit.keys("EXE").wait(1000).keys("F5").shows("CARD ").calculator.lcd();
    assert_ne!(unit.keys("RIGHT RIGHT").calculator.lcd(), before);
    assert_eq!(unit.keys("LEFT LEFT").calculator.lcd(), before);
}

#[test]
fn the_speed_is_remembered_and_version_1_of_it_opens() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("EXE F2 F2").shows("SPEED ×1/4");
    let sample = include_bytes!("../formats/added/snake-options.toml");
    assert_eq!(unit.store.read("snake-options.toml").unwrap().unwrap(), sample);
    unit.restarted().keys("FRAC EXE").shows("SPEED ×1/4").wait(4000).shows("R1 29s");
}

#[test]
fn the_caption_tells_of_bites_of_who_is_out_and_of_the_key_that_skips() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("EXE");
    let captions = String::from_iter((0..900).map(|_| {
        let text = unit.wait(100).calculator.text();
        text.lines().next().unwrap().to_owned() + "\n"
    }));
    for wanted in [" BIT ", " IS OUT!", "KEY + SKIPS"] {
        assert!(captions.contains(wanted), "no {wanted:?} in\n{captions}");
    }
}

#[test]
fn plus_skips_to_just_before_a_bite_and_changes_no_result() {
    let [mut watched, mut skipped] = [(); 2].map(|()| Unit::in_snake(&[]));
    watched.keys("EXE F6").wait(1000);
    skipped.keys("EXE ADD").shows("A BITE IS COMING").wait(900).shows(" BIT ");
    skipped.keys("ADD ADD ADD F6").wait(1000);
    assert_eq!(skipped.records(), watched.records());
}

#[test]
fn the_results_open_on_the_sorted_standings() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("EXE F6").wait(1000).shows("SKIRTER wins");
    unit.shows(
        "1. SKIRTER 45 1005 +5\n2. HOUND 39 1003 +3\n3. HAWK 26 999 -1\n4. STALKER 10 994 -6",
    );
    unit.shows("SUM OF 3 LENGTHS").shows("ROUND 3/3 ENDED");
    unit.keys("LEFT").shows("LENGTHS ROUND 2").shows("ROUND 2/3 ENDED");
}

#[test]
fn the_title_opens_the_last_standings_again_without_rating_them_twice() {
    for (begin, leave) in [("EXE", "EXE"), ("F2 EXE", "EXE EXIT")] {
        let mut unit = Unit::in_snake(&[]);
        let standings = unit.keys("3").keys(begin).keys("F6").wait(1000).calculator.text();
        let records = unit.records();
        unit.keys(leave).shows("LAST STANDINGS").keys("3").shows(&standings);
        unit.keys("LEFT F3").shows("HALT").keys("EXIT").shows("ROUND 2/3 ENDED");
        unit.keys("EXE").shows("LAST STANDINGS");
        assert_eq!(unit.records(), records);
    }
}

#[test]
fn a_snake_in_two_seats_shows_its_one_rating() {
    let setup = b"version = 1\n[battle]\nsnakes = ['HAWK', 'HAWK', 'TIMID', '']\nrounds = 3";
    let mut unit = Unit::in_snake(&[("snake-progress.toml", setup)]);
    let screen = unit.keys("EXE F6").wait(1000).calculator.text();
    let points = unit.records()[0]["rating"]["points"].as_integer().unwrap();
    assert_eq!(screen.matches(&format!(" {points} {:+}", points - 1000)).count(), 2, "{screen}");
}

#[test]
fn the_debugger_jumps_from_bite_to_bite_and_looking_ahead_decides_nothing() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("F2 DOWN DOWN DOWN DOWN 1 EXE F5");
    let found = Vec::from_iter((0..20).map(|_| unit.keys("F4").calculator.text()));
    assert!(found.iter().any(|screen| screen.contains("THIS MOVE BITES")), "{found:?}");
    assert!(found.iter().any(|screen| screen.contains("BITES IT")), "{found:?}");
    let mut alone = Unit::in_snake(&[]);
    alone
        .keys("F2 DOWN F2 DOWN F2 DOWN F2 DOWN 1 EXE F5 F4")
        .shows("NO MORE BITES")
        .shows("STEP 2");
    assert_eq!(alone.records(), []);
}
