use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::common::cfx;
use crate::run_in;

const TACTIX: &str = "tactix|--headless|--data-dir|memory|--print|text";

fn files(folder: &Path) -> BTreeMap<String, String> {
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
    play("--size|4x4|--keys|1 wait:3000");
    assert!(
        play("--size|2x2|--players|2|--keys|1 2 2 1 wait:2000 F1 1 2 2 1 wait:2000 EXE")
            .contains("Continue")
    );
    let mut after = files(&folder.path().join("memory"));
    assert!(after.remove("tactix-history.toml").is_some());
    assert_eq!(after, before);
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

const BACKUP: &str = include_str!("../formats/added/cfx-memory.toml");

#[test]
fn a_saved_memory_loads_whole_into_another_folder() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str, input: &str| run_in(folder.path(), words, input.as_bytes()).succeeded();
    run("memory|load|-|--data-dir|memory", BACKUP);
    assert!(run(&format!("{TACTIX}|--keys|F2"), "").contains("Zahlenbereich"));
    assert!(run("snake|list|--data-dir|memory", "").contains("SAMPLE"));

    run(&format!("{TACTIX}|--keys|EXE 1"), "");
    run("memory|save|all.toml|--data-dir|memory", "");
    assert!(!run("memory|load|all.toml|--data-dir|other", "").contains("before"));
    assert_eq!(files(&folder.path().join("other")), files(&folder.path().join("memory")));
}

#[test]
fn what_a_loaded_memory_replaces_can_be_loaded_back() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str, input: &str| run_in(folder.path(), words, input.as_bytes()).succeeded();
    let options = run(&format!("{TACTIX}|--keys|F2 F4"), "");
    assert!(run("memory|load|-|--data-dir|memory", BACKUP).contains("cfx-memory.toml.before-1"));
    assert_ne!(run(&format!("{TACTIX}|--keys|F2"), ""), options);
    run("memory|load|memory/cfx-memory.toml.before-1|--data-dir|memory", "");
    assert_eq!(run(&format!("{TACTIX}|--keys|F2"), ""), options);
}

#[test]
fn a_bad_memory_is_refused_before_anything_is_written() {
    let folder = tempfile::tempdir().unwrap();
    for (old, new, cause) in [
        ("SAMPLE.snake", "../A.snake", "is not a file name that every system takes"),
        ("SAMPLE.snake", "NUL.snake", "is not a file name that every system takes"),
        ("SAMPLE.snake", "run.sh", "no part of memory"),
        ("SAMPLE.snake", "tactix-options.toml", "twice"),
        ("base64 = \"", "base64 = \"?", "needs either text or base64"),
        ("version = 1", "version = 2", "from a newer cfx"),
    ] {
        let backup = BACKUP.replacen(old, new, 1);
        run_in(folder.path(), "memory|load|-|--data-dir|a/b", backup.as_bytes()).failed_with(cause);
    }
    assert_eq!(files(folder.path()).len(), 0);
}
