//! Nothing is lost: not to a crash, a full disk, a second window or a hostile name.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::run_in;
use crate::common::cfx;

fn playing(memory: &Path, game: &str, keys: &str) -> Command {
    let mut command = cfx();
    command.args([game, "--headless", "--seed", "1", "--keys", keys, "--data-dir"]).arg(memory);
    command
}

pub fn screen(memory: &Path, game: &str, keys: &str) -> String {
    run_in(memory, &format!("{game}|--headless|--data-dir|.|--print|text|--keys|{keys}"), b"")
        .succeeded()
}

#[test]
fn killed_while_saving_it_has_the_old_memory_or_the_new() {
    let folder = tempfile::tempdir().unwrap();
    let memory = folder.path();
    screen(memory, "tactix", "F2 F3");
    screen(memory, "snake", "F3 F2 EXE 1");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(200);
    // Each run does nothing but change one file back and forth.
    let runs = [
        ("tactix", "F2", " F6 F3", "tactix-options.toml"),
        ("snake", "F3 EXE", " 5 1", "MYSNAKE.snake"),
    ];
    for (game, opening, changes, file) in runs {
        let read = || fs::read_to_string(memory.join(file)).unwrap();
        let old = read();
        screen(memory, game, &format!("{opening} {}", &changes[..3]));
        let whole = [old, read()];
        for _ in 0..100 {
            let before = read();
            let mut child = playing(memory, game, &(opening.to_owned() + &changes.repeat(15_000)))
                .spawn()
                .unwrap();
            while read() == before && child.try_wait().unwrap().is_none() {}
            std::thread::sleep(Duration::from_micros(rng.random_range(0..4000)));
            child.kill().unwrap();
            assert!(!child.wait().unwrap().success(), "it ended before it was killed");
            assert!(whole.contains(&read()), "{}", read());
            screen(memory, game, opening);
        }
    }
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_the_old_memory() {
    let folder = tempfile::tempdir().unwrap();
    screen(folder.path(), "snake", "F3 F2 EXE 1");
    let old = fs::read(folder.path().join("MYSNAKE.snake")).unwrap();
    // With no room for any file to grow, every write fails.
    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" \"$@\"",
        env!("CARGO_BIN_EXE_cfx"),
    ]);
    limited.args(playing(folder.path(), "snake", "F3 EXE 5 EXIT F4 XTT EXE").get_args());
    let done = limited.output().unwrap();
    assert_eq!(done.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&done.stderr).contains("Cannot save"));
    assert_eq!(fs::read(folder.path().join("MYSNAKE.snake")).unwrap(), old);
}

#[test]
fn calculators_that_run_at_once_keep_all_their_highscores_and_snakes() {
    let folder = tempfile::tempdir().unwrap();
    let win = include_str!("../../screens/tactix-win.keys").split_once("EXE").unwrap().1;
    let start = |number: usize| {
        let name = format!("XTT ALPHA {number} EXE");
        let keys = format!("{win} EXE {name} MENU FRAC F3 F2 {name} {number}");
        playing(folder.path(), "tactix", &keys)
            .args(["--level", "2"])
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut child in Vec::from_iter((1..=6).map(start)) {
        assert!(child.wait().unwrap().success());
    }
    let (scores, snakes) =
        (screen(folder.path(), "tactix", "F4"), screen(folder.path(), "snake", "F3"));
    for number in 1..=6 {
        assert!(
            scores.contains(&format!(" A{number} ")) && snakes.contains(&format!("A{number} MINE")),
            "{scores}{snakes}"
        );
    }
}

#[test]
fn a_hostile_name_writes_nothing_outside_the_folder_and_no_escape() {
    let folder = tempfile::tempdir().unwrap();
    let memory = folder.path().join("a/memory");
    fs::create_dir_all(&memory).unwrap();
    let sample = include_str!("../../formats/v1/SAMPLE.snake").replace("SAMPLE", "../../\x1b[2Jx");
    fs::write(memory.join("s.snake"), sample).unwrap();
    fs::write(memory.join("window.toml"), "version = 1\nskin = '../../x'").unwrap();
    screen(&memory, "snake", "F3 F3 EXE 5 F5 EXIT");

    assert!(!run_in(&memory, "snake|list|--data-dir|.", b"").succeeded().contains('\x1b'));
    let count = |path: &Path| fs::read_dir(path).unwrap().count();
    assert_eq!((count(folder.path()), count(&folder.path().join("a"))), (1, 1));
    assert!(
        memory.join("_____2JX.snake").exists(),
        "{:?}",
        Vec::from_iter(fs::read_dir(&memory).unwrap())
    );
}
