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

/// The code of a built-in snake's cards under another name.
fn code_of(built_in: &str, name: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let text = fs::read_to_string(format!("src/cartridges/snake/built_in/{built_in}.snake"));
    let text = text.unwrap().replace(&format!("name {built_in}"), &format!("name {name}"));
    fs::write(folder.path().join("a.snake"), text).unwrap();
    run_in(folder.path(), "snake|code|a.snake", b"").succeeded().trim().to_owned()
}

/// Whether a line of the screen begins with these words.
fn has_row(screen: &str, words: &str) -> bool {
    screen.lines().any(|line| Vec::from_iter(line.split_whitespace()).join(" ").starts_with(words))
}

#[test]
fn friends_with_one_name_are_told_apart_ranked_and_replaced_by_choice() {
    let folder = tempfile::tempdir().unwrap();
    let keys = |keys: &str| screen(folder.path(), "snake", &format!("{keys} wait:1500"));
    let take = |cards, then| keys(&format!("type:{} EXE {then}", code_of(cards, "MYSNAKE")));
    let own = ZED.replace("name ZED", "name MYSNAKE");
    fs::write(folder.path().join("MYSNAKE.snake"), &own).unwrap();
    assert!(take("DRIFTER", "").contains("AHEAD OF MYSNAKE2"));
    assert!(take("ROOMY", "EXE").contains("AHEAD OF MYSNAKE3"));
    assert!(take("CHAMPION", "DOWN DOWN EXE").contains("MYSNAKE3 wins"));
    assert!(take("CHAMPION", "").contains("BEHIND MYSNAKE3"));
    let table = keys("2");
    for row in ["1 MYSNAKE3 FRIEND 2", "2 MYSNAKE MINE 1", "3 MYSNAKE2 FRIEND 0"] {
        assert!(has_row(&table, row), "{table}");
    }
    assert!(!table.contains("MYSNAKE4") && !keys("F2").contains("MYSNAKE2"));
    assert!(keys("2 wait:1500 EXE").contains("BEHIND MYSNAKE3"));
    assert_eq!(fs::read_to_string(folder.path().join("MYSNAKE.snake")).unwrap(), own);
}

#[test]
fn a_friends_snake_is_no_challenger_but_its_copy_is() {
    let folder = tempfile::tempdir().unwrap();
    let keys = |keys: &str| screen(folder.path(), "snake", &format!("{keys} wait:1500"));
    let code = code_of("HOUND", "Удав");
    assert!(keys(&format!("type:{code} EXE")).contains("UDAV is kept"));
    let tool = |tool: &str| run_in(folder.path(), &format!("snake|{tool}|--data-dir|."), b"");
    assert_eq!(tool("code|UDAV").succeeded().trim(), code);
    assert!(!keys("F4").contains("UDAV"));
    keys("F3 EXE F1 EXE");
    assert!(keys("F4").contains("UDAV2") && keys("2 wait:1500 DOWN EXE").contains("A draw"));
    fs::copy("tests/formats/next/UDAV.snake", folder.path().join("UDAV.snake")).unwrap();
    assert_eq!(tool("list").succeeded().matches("a friend, ").count(), 1);
}

#[test]
fn a_table_holds_twenty_snakes_and_can_be_left_while_it_is_played() {
    let folder = tempfile::tempdir().unwrap();
    for number in 0..23 {
        let text = ZED.replace("name ZED", &format!("name Z{number}\nreceived ZED"));
        fs::write(folder.path().join(format!("{number}.snake")), text).unwrap();
    }
    assert!(screen(folder.path(), "snake", "2").contains("DUELS TO PLAY: 1"));
    assert!(screen(folder.path(), "snake", "2 EXIT").contains("GAMOS"));
}

#[test]
fn an_own_file_replaces_a_snake_only_after_asking_and_without_its_pens() {
    let folder = tempfile::tempdir().unwrap();
    let link = |keys: &str| {
        let keys = format!("--headless|--data-dir|.|--print|text|--keys|LN F2 EXE DOWN EXE {keys}");
        run_in(folder.path(), &keys, b"").succeeded()
    };
    let progress = || fs::read_to_string(folder.path().join("snake-progress.toml")).unwrap();
    fs::write(folder.path().join("ZED.snake"), ZED).unwrap();
    fs::create_dir(folder.path().join("link")).unwrap();
    run_in(folder.path(), &format!("snake|convert|{CODE}|link/ZED.snake"), b"").succeeded();
    screen(folder.path(), "snake", "F4 EXE wait:1000");
    for keys in ["EXIT", "DOWN EXE EXE EXE F6"] {
        link(keys);
        assert_eq!(fs::read_to_string(folder.path().join("ZED.snake")).unwrap(), ZED);
    }
    assert!(link("EXE").contains("ZED2 IS NOW") && progress().contains("pens = 1"));
    fs::remove_file(folder.path().join("ZED2.snake")).unwrap();
    link("DOWN EXE F1");
    assert!(card_count(folder.path(), "ZED.snake") == 1 && !progress().contains("pens = 1"));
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
    assert!(link(theirs.path(), "F2 DOWN EXE EXE").contains("ZED IS NOW AMONG"));
    assert_eq!(card_count(theirs.path(), "ZED.snake"), 9);
    assert!(link(theirs.path(), "F2 DOWN EXE").contains("Already here"));
}
