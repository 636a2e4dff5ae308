//! Snakes as codes, and over LINK.

use std::fs;
use std::path::Path;

use super::safety::screen;
use super::{run, run_in};

/// Codes are passed on, so this one must always give a ZED with one card.
const CODE: &str = "S041N-MHA43-01S2G-WZS6R-G";
const ZED: &str = include_str!("../../data/ZED.snake");

fn card_count(folder: &Path, name: &str) -> usize {
    fs::read_to_string(folder.join(name)).unwrap().matches("\ncard ").count()
}

#[test]
fn a_code_is_accepted_wherever_a_snake_is_and_a_mistyped_one_says_so() {
    let code = run("snake|code|CHAMPION").succeeded();
    let battle = |snake: &str| run(&format!("snake|battle|{snake}|HAWK|--seed|1")).succeeded();
    assert_eq!(battle(&code.to_lowercase()), battle("CHAMPION"));
    assert_eq!(run(&format!("snake|code|{CODE}")).succeeded().trim(), CODE);
    run(&format!("snake|code|{}", &code[..40])).failed_with("mistyped or cut off");
}

#[test]
fn the_longest_built_in_code_is_shown_whole_and_can_be_pasted_on_the_title() {
    let folder = tempfile::tempdir().unwrap();
    let code = run("snake|code|CHAMPION").succeeded();
    let last_page = screen(folder.path(), "snake", &format!("F3 UP F6{}", " RIGHT".repeat(9)));
    assert!(last_page.contains(code.trim().rsplit('-').next().unwrap()), "{last_page}");
    assert!(
        screen(folder.path(), "snake", &format!("type:{} EXE", code.trim()))
            .contains("Already here")
    );
    assert!(screen(folder.path(), "snake", "2 type:S041N-MHA44 EXE").contains("MISTYPED"));
}

#[test]
fn a_pasted_snake_replaces_one_only_after_asking() {
    let folder = tempfile::tempdir().unwrap();
    let paste = |keys: &str| screen(folder.path(), "snake", &format!("F3 type:{CODE} EXE {keys}"));
    fs::write(folder.path().join("ZED.snake"), ZED).unwrap();
    for keys in ["EXIT", "DOWN EXE EXE EXE F6"] {
        paste(keys);
        assert_eq!(fs::read_to_string(folder.path().join("ZED.snake")).unwrap(), ZED);
    }
    assert!(paste("EXE").contains("ZED2 IS NOW"));
    assert_eq!(["ZED.snake", "ZED2.snake"].map(|name| card_count(folder.path(), name)), [9, 1]);
    paste("DOWN EXE F1");
    assert_eq!(card_count(folder.path(), "ZED.snake"), 1);
}

#[test]
fn link_sends_a_snake_and_another_calculator_receives_it() {
    let [ours, theirs] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let link = |folder: &Path, keys: &str| {
        run_in(folder, &format!("--headless|--data-dir|.|--print|text|--keys|LN {keys}"), b"")
            .succeeded()
    };
    fs::write(ours.path().join("mine.snake"), ZED).unwrap();
    assert!(link(ours.path(), "F1 UP EXE").contains("Snake ZED"));
    fs::rename(ours.path().join("link"), theirs.path().join("link")).unwrap();
    fs::write(theirs.path().join("link/broken.snk"), "no").unwrap();
    assert!(link(theirs.path(), "F2 EXE").contains("Link ERROR"));
    assert!(link(theirs.path(), "F2 DOWN EXE").contains("ZED IS NOW"));
    assert_eq!(card_count(theirs.path(), "ZED.snake"), 9);
    assert!(link(theirs.path(), "F2 DOWN EXE").contains("Already here"));
}
