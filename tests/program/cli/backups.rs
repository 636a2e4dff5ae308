//! `cfx memory save` and `cfx memory load`.

use std::fs;
use std::path::Path;

use super::memory::{TACTIX, files};
use super::run_in;

const BACKUP: &str = include_str!("../../formats/added/cfx-memory.toml");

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
        ("version = 1", "version = 3", "from a newer cfx"),
        ("version = 1", "version = 2", "it has no checksum"),
        ("range = 20", "range = 2000", "its file \"tactix-options.toml\" cannot be read"),
        ("version = 1\nrange", "version = 9\nrange", "from a newer cfx"),
        ("Zm9ybWF0IDEN", "Zm9ybWF0IDkN", "its file \"SAMPLE.snake\" cannot be read"),
    ] {
        let backup = BACKUP.replacen(old, new, 1);
        run_in(folder.path(), "memory|load|-|--data-dir|a/b", backup.as_bytes()).failed_with(cause);
    }
    assert_eq!(files(folder.path()).len(), 0);
}

const CHECKED_BACKUP: &str = include_str!("../../formats/next/cfx-memory.toml");

fn screen(folder: &Path, memory: &str, keys: &str) -> String {
    let words = format!("--headless|--print|text|--data-dir|{memory}|--keys|{keys}");
    run_in(folder, &words, b"").succeeded()
}

#[test]
fn a_cut_or_changed_backup_is_refused_whole() {
    let folder = tempfile::tempdir().unwrap();
    let load = |text: &str| run_in(folder.path(), "memory|load|-|--data-dir|a", text.as_bytes());
    let last = CHECKED_BACKUP.rfind("[[file]]").unwrap();
    load(&CHECKED_BACKUP[..last]).failed_with("it was saved with 2 files, and now has 1");
    load(&CHECKED_BACKUP[..last + 60]).failed_with("it is cut off or damaged");
    load(&CHECKED_BACKUP.replace("range = 20", "range = 21")).failed_with("checksum does not");
    assert_eq!(files(folder.path()).len(), 0);
    assert_eq!(load(&CHECKED_BACKUP.replace('\n', "\r\n")).succeeded().lines().count(), 1);
    assert!(screen(folder.path(), "a", "TAN F2").contains("Zahlenbereich:1-20"));
}

#[test]
fn loading_keeps_what_the_file_lacks_and_names_what_it_replaces() {
    let folder = tempfile::tempdir().unwrap();
    let (path, run) = (folder.path(), |words: &str| run_in(folder.path(), words, b"").succeeded());
    let scores = |entries: &[(&str, u8)]| {
        let entry = |((name, by), id): (&(&str, u8), u8)| {
            format!(
                "[[entry]]\nid = {id}\nname = '{name}'\ndifference = {by}\nsize = '6x6'\nrange = 9\nlevel = 2\n"
            )
        };
        format!("version = 1\n{}", String::from_iter(entries.iter().zip(1..).map(entry)))
    };
    screen(path, "old", "LOG F3 XTT EXE 1 MENU 4 1 EXE MENU 5 XTT EXE");
    fs::write(path.join("old/tactix-highscores.toml"), scores(&[("", 9), ("BOB", 5)])).unwrap();
    run("memory|save|old.toml|--data-dir|old");
    screen(path, "new", "LOG F3 XTT EXE 2 MENU LOG F3 LOG EXE 3 MENU 4 7 EXE RIGHT 8 EXE");
    screen(path, "new", "FRAC F3 F2 EXE 5");
    fs::write(path.join("new/tactix-highscores.toml"), scores(&[("ANN", 9), ("CY", 7)])).unwrap();

    let said = run("memory|load|old.toml|--data-dir|new");
    assert!(said.contains("This replaced File 1, List 1, the program A."), "{said}");
    assert!(screen(path, "new", "TAN F4").contains("1 ANN 9\n2 CY 7\n3 BOB 5\n6×6"));
    assert_eq!(
        ["A", "B"].map(|name| run(&format!("export|{name}|-|--data-dir|new"))
            .lines()
            .last()
            .unwrap()
            .to_owned()),
        ["1", "3"]
    );
    let data: toml::Table = files(&path.join("new"))["calculator.toml"].parse().unwrap();
    assert_eq!(
        [1, 2]
            .map(|list| data["lists"][format!("file1-list{list}")][0].as_str().unwrap().to_owned()),
        ["1", "8"]
    );
    assert!(path.join("new/MYSNAKE.snake").exists());

    let loaded = files(&path.join("new"));
    assert_eq!(run("memory|load|old.toml|--data-dir|new").lines().count(), 1);
    assert_eq!(files(&path.join("new")), loaded);
}

#[test]
fn a_file_that_was_damaged_when_it_was_saved_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str| run_in(folder.path(), words, b"").succeeded();
    screen(folder.path(), "old", "TAN F2 F3");
    fs::write(folder.path().join("old/MYSNAKE.snake"), "card").unwrap();
    run("memory|save|old.toml|--data-dir|old");
    screen(folder.path(), "new", "FRAC F3 F2 EXE 5");
    let snake = files(&folder.path().join("new"))["MYSNAKE.snake"].clone();
    assert!(
        run("memory|load|old.toml|--data-dir|new").contains("MYSNAKE.snake was saved in a damaged")
    );
    assert_eq!(files(&folder.path().join("new"))["MYSNAKE.snake"], snake);
    assert!(screen(folder.path(), "new", "TAN").contains("1-20"));
}

#[test]
fn a_load_that_cannot_write_one_file_changes_none() {
    let folder = tempfile::tempdir().unwrap();
    screen(folder.path(), "a", "TAN F2 F4");
    let options = folder.path().join("a/tactix-options.toml");
    let mut permissions = fs::metadata(&options).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&options, permissions).unwrap();
    run_in(folder.path(), "memory|load|-|--data-dir|a", CHECKED_BACKUP.as_bytes())
        .failed_with("it is read-only; nothing is loaded");
    assert!(!folder.path().join("a/SAMPLE.snake").exists());
}

#[test]
fn loading_can_be_undone_on_the_calculator() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str| super::run_in(folder.path(), words, b"").succeeded();
    run("--headless|--data-dir|a|--keys|4 7 EXE");
    run("--headless|--data-dir|b|--keys|4 8 EXE");
    run("memory|save|a.toml|--data-dir|a");
    run("memory|load|a.toml|--data-dir|b");
    assert!(run("--headless|--data-dir|b|--print|text|--keys|COS F4").contains("Load memory"));
    assert!(run("--headless|--data-dir|b|--print|text|--keys|4 memory:undo").contains("\n1 8\n"));
    super::run_in(folder.path(), "run|a.toml|--headless", b"").failed_with("cfx memory load");
}
