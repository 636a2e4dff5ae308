use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::run_in;
use crate::common::cfx;

pub const TACTIX: &str = "tactix|--headless|--data-dir|memory|--print|text";

pub fn files(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap());
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    entries.map(read).collect()
}

#[test]
fn a_headless_run_saves_only_where_it_is_told_to() {
    let home = tempfile::tempdir().unwrap();
    let mut play = cfx();
    play.args(["tactix", "--headless", "--keys", "EXE 1"]).current_dir(&home);
    play.env("HOME", home.path()).env("XDG_DATA_HOME", home.path());
    assert!(play.status().unwrap().success());
    assert_eq!(files(home.path()).len(), 0);

    assert!(play.env("CFX_DATA_DIR", home.path()).status().unwrap().success());
    assert!(files(home.path()).contains_key("tactix-game.toml"));
}

#[test]
fn a_game_from_the_command_line_leaves_the_saved_options_and_game_alone() {
    let folder = tempfile::tempdir().unwrap();
    let play = |more: &str| run_in(folder.path(), &format!("{TACTIX}|{more}"), b"").succeeded();
    play("--keys|F2 F3 EXE EXE 1");
    let before = files(&folder.path().join("memory"));
    assert!(
        play("--size|2x2|--players|2|--keys|1 2 2 1 wait:2000 F1 1 2 2 1 wait:2000 EXE")
            .contains("Continue")
    );
    let mut after = files(&folder.path().join("memory"));
    assert!(after.remove("tactix-history.toml").is_some());
    assert_eq!(after, before);
}

#[test]
fn a_game_from_the_command_line_is_kept_beside_the_open_one() {
    let folder = tempfile::tempdir().unwrap();
    let play = |more: &str| run_in(folder.path(), &format!("{TACTIX}|{more}"), b"").succeeded();
    let large = play("--size|10x10|--players|2|--keys|1 2 wait:3000");
    assert_eq!(play("--keys|EXE"), large);

    let small = play("--size|4x4|--players|2|--keys|3 wait:3000");
    assert!(play("--keys|wait:10").contains("OPEN GAMES"));
    assert_eq!(play("--keys|EXE"), large);
    assert_eq!(play("--keys|3 EXE"), small);
    assert!(play("--keys|3 F2 F1").contains("A GAME BY"));
    assert_eq!(play("--keys|EXE"), large);
}

#[test]
fn unreadable_files_are_set_aside_one_after_another() {
    let folder = tempfile::tempdir().unwrap();
    let memory = folder.path().join("memory");
    fs::create_dir(&memory).unwrap();
    for damaged in ["range = ", "version = 1\nrange = 1000"] {
        fs::write(memory.join("tactix-options.toml"), damaged).unwrap();
        let run = run_in(folder.path(), &format!("{TACTIX}|--keys|F2 F3"), b"");
        assert_eq!((run.status, run.errors.lines().count()), (0, 1), "{}", run.errors);
        assert!(run.errors.contains("tactix-options.toml: ") && run.errors.contains("set aside"));
    }
    let files = files(&memory);
    assert_eq!(files["tactix-options.toml.unreadable-1"], "range = ");
    assert_eq!(files["tactix-options.toml.unreadable-2"], "version = 1\nrange = 1000");
    assert!(files["tactix-options.toml"].contains("range = 20"));
}

#[test]
fn play_goes_on_with_a_warning_if_the_folder_cannot_be_written() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("memory"), "a file is in the way").unwrap();
    let run = run_in(folder.path(), &format!("{TACTIX}|--keys|F2 F3 F4 EXIT"), b"");
    assert_eq!((run.status, run.errors.lines().count()), (1, 2), "{}", run.errors);
    assert!(run.errors.contains("Cannot save") && run.output.contains("6×6 1-30"));
}
