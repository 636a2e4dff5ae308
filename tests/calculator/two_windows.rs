//! Two windows on one store lose nothing of each other's, and show what the other has saved.

use crate::Unit;

/// Both have pressed the keys before either goes on.
fn two_at(keys: &str) -> [Unit; 2] {
    let first = Unit::new(1);
    let mut both = [first.restarted(), first];
    for unit in &mut both {
        unit.keys(keys);
    }
    both
}

fn stored(unit: &Unit, table: &str) -> String {
    let entries = unit.item("calculator.toml").unwrap()[table].as_table().unwrap().clone();
    let shown =
        |value: &toml::Value| value.get("formulas").map_or(value, |all| &all[0]).to_string();
    Vec::from_iter(entries.iter().map(|(name, value)| format!("{name}={}", shown(value))))
        .join(" ")
        .replace('"', "")
}

#[test]
fn both_versions_of_a_list_a_formula_or_a_matrix_are_kept() {
    for (mode, start, table, both, said) in [
        ("4", "", "lists", "file1-list1=[2] file1-list2=[1]", "is kept as File 1, List 2."),
        ("5", "", "functions", "1=2 2=1", "changed Y1 too. Its version is kept as Y2."),
        ("3", "1 EXE 1 EXE", "matrices", "a=[[2]] b=[[1]]", "is kept as Mat B."),
        ("8", "", "formulas", "1=1", "the sequence a too. Its version is kept as f1."),
    ] {
        let [mut first, mut second] = two_at(mode);
        first.keys(start).keys("1 EXE MENU");
        second.keys(start).keys("2 EXE MENU");
        assert_eq!(stored(&first, table), both);
        let warnings = second.calculator.take_warnings();
        assert!(matches!(&warnings[..], [only] if only.contains(said)), "{warnings:?}");
    }
}

#[test]
fn a_formula_that_is_being_typed_does_not_replace_one_unseen() {
    let [mut first, mut second] = two_at("5");
    second.keys("2");
    first.keys("1 EXE MENU");
    second.wait(5000).keys("EXE MENU");
    assert_eq!(stored(&first, "functions"), "1=2 2=1");
}

#[test]
fn windows_that_take_turns_on_one_list_make_one_copy() {
    let [mut first, mut second] = two_at("4");
    for _ in 0..3 {
        first.keys("1 EXE").calculator.save();
        second.keys("2 EXE").calculator.save();
    }
    assert_eq!(stored(&first, "lists"), "file1-list1=[2, 2, 2] file1-list2=[1, 1, 1]");
}

#[test]
fn a_selection_does_not_outweigh_the_other_windows_edit() {
    let mut first = Unit::new(1);
    first.keys("5 1 EXE MENU 5");
    let mut second = first.restarted();
    second.keys("5");
    first.keys("2 EXE MENU");
    second.keys("F1 MENU");
    assert_eq!(stored(&first, "functions"), "1=2");
}

#[test]
fn a_screen_shows_what_the_other_window_has_saved() {
    for (screen, change, news) in [
        ("4", "4 7 7 EXE MENU", "77"),
        ("5", "5 XTT SQUARE EXE MENU", "X²"),
        ("LOG", "LOG F3 LOG LOG EXE 1 MENU", "BB"),
        ("TAN", "TAN F2 F3", "1-20"),
        ("TAN", "TAN EXE 3", "Continue"),
        ("FRAC F3", "FRAC F3 F2 EXE", "MYSNAKE"),
    ] {
        let mut first = Unit::new(1);
        first.keys(screen).wait(3000);
        assert!(!first.calculator.text().contains(news));
        first.restarted().keys(change);
        first.wait(1000).shows(news);
    }
}

#[test]
fn run_gets_the_other_windows_variables_and_keeps_its_own_ans() {
    let [mut first, mut second] = two_at("1");
    first.keys("5 EXE").wait(2000);
    second.keys("7 STORE ALPHA XTT EXE MENU");
    first.wait(2000).keys("MUL ALPHA XTT EXE").shows("35");
}

#[test]
fn an_editor_closes_when_the_other_window_deletes_its_matrix() {
    let mut first = Unit::new(1);
    first.keys("3 2 EXE 2 EXE").wait(2000);
    first.restarted().keys("3 F1 F1 MENU");
    first.wait(1000).shows("Mat A :None");
}

fn with_open_game() -> Unit {
    let mut unit = Unit::in_tactix(1, "players = 2");
    unit.keys("EXE 3");
    unit
}

#[test]
fn the_title_does_not_continue_a_game_that_was_given_up_elsewhere() {
    let mut first = with_open_game();
    first.keys("EXIT");
    let theirs = first.restarted().keys("EXE F6 F1 1 2").saved_game();
    first.keys("EXE").wait(40_000);
    assert_eq!(first.saved_game(), theirs);
    assert!(!first.item("tactix-game.toml").unwrap().contains_key("other"));
}

#[test]
fn a_game_that_another_window_has_changed_says_so_and_is_not_saved_again() {
    let mut first = with_open_game();
    let theirs = first.restarted().keys("EXE EXE 2").saved_game();
    assert!(first.wait(1000).calculator.take_warnings()[0].contains("EXIT leads to its version"));
    let title = first.wait(40_000).keys("EXIT").calculator.text();
    assert_eq!(title, first.restarted().keys("EXE").shows("A GAME BY").calculator.text());
    assert_eq!(first.saved_game(), theirs);
}

#[test]
fn different_moves_in_one_game_are_both_kept() {
    let mut first = with_open_game();
    let theirs = first.restarted().keys("EXE EXE 2").saved_game();
    first.keys("4");
    assert_eq!(first.saved_game(), theirs);
    assert!(first.calculator.take_warnings()[0].contains("Both versions are kept"));
    let ours = first.wait(3000).calculator.text();
    assert_eq!(first.restarted().keys("EXE 3 EXE").calculator.text(), ours);
}
