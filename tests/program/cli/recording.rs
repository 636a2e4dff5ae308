use std::fs;

use super::run_in;
use crate::common::{Picture, frames_of};

#[test]
fn a_recording_has_each_change_once_on_calculator_time() {
    let folder = tempfile::tempdir().unwrap();
    let keys = "wait:1000 EXE SIN wait:3600000 F2 wait:200";
    let last = run_in(
        folder.path(),
        &format!("--headless|--record|a.gif|--capture-scale|2|--print|pixels|--keys|{keys}"),
        b"",
    );
    let frames = frames_of(&folder.path().join("a.gif"));
    let delays = Vec::from_iter(frames.iter().map(|frame| frame.1));
    // An hour is longer than one frame can last.
    assert_eq!(delays, [100, 60_000, 60_000, 60_000, 60_000, 60_000, 60_000, 20, 30]);
    assert_eq!((frames[8].0.size(), frames[8].0.lcd(0, 0, 2)), ((256, 128), last.succeeded()));
}

#[test]
fn pictures_and_recordings_show_the_chosen_skin() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy("tests/formats/v1/skin.toml", folder.path().join("mine.toml")).unwrap();
    for (skin, size, (left, top, scale)) in [
        ("WIDE", (1296, 636), (54, 124, 6)),
        ("lcd", (540, 304), (14, 34, 4)),
        ("mine.toml", (280, 200), (12, 12, 2)),
    ] {
        let arguments = format!(
            "--headless|--skin|{skin}|--capture-case|--record|a.gif|--screenshot|a.png|--keys|wait:90 EXE|--print|pixels"
        );
        let lcd = run_in(folder.path(), &arguments, b"").succeeded();
        for picture in [
            Picture::open(&folder.path().join("a.png")),
            frames_of(&folder.path().join("a.gif")).pop().unwrap().0,
        ] {
            assert_eq!(
                (picture.size(), picture.lcd(left, top, scale)),
                (size, lcd.clone()),
                "{skin}"
            );
        }
    }
    run_in(folder.path(), "--headless|--skin|round", b"").failed_with("none of classic, wide, lcd");
}

#[test]
fn a_recording_follows_cont() {
    let folder = tempfile::tempdir().unwrap();
    let keys = "wait:100 SIN shot:mono.png F3 RIGHT MENU shot:colour.png";
    run_in(folder.path(), &format!("--headless|--record|a.gif|--keys|{keys}"), b"").succeeded();
    let frames = frames_of(&folder.path().join("a.gif"));
    for name in ["mono.png", "colour.png"] {
        let shot = Picture::open(&folder.path().join(name));
        assert!(frames.iter().any(|frame| frame.0 == shot), "no frame is like {name}");
    }
}

#[test]
fn a_log_keeps_the_files_that_link_could_receive() {
    let folder = tempfile::tempdir().unwrap();
    let cfx = |more: &str| {
        run_in(folder.path(), &format!("--headless|--print|text|{more}"), b"").succeeded()
    };
    fs::create_dir_all(folder.path().join("memory/link")).unwrap();
    fs::write(folder.path().join("memory/link/a.txt"), "6*7").unwrap();
    cfx("--data-dir|memory|--log-keys|run.keys|--keys|LN F2 EXE MENU LOG EXE");
    fs::remove_dir_all(folder.path().join("memory")).unwrap();
    assert_eq!(cfx("--script|run.keys"), "42\n");
}

#[test]
fn a_log_copies_only_what_its_run_has_read() {
    let folder = tempfile::tempdir().unwrap();
    let cfx = |more: &str| {
        run_in(folder.path(), &format!("--headless|--print|text|{more}"), b"").succeeded()
    };
    let is_copied = |name: &str| folder.path().join("run.keys.memory").join(name).exists();
    cfx("--data-dir|memory|--keys|TAN F2 F3 MENU FRAC F3 F2 EXE MENU 1 7 EXE MENU LN");
    for name in ["a.txt", "b.txt"] {
        fs::write(folder.path().join("memory/link").join(name), "6*7").unwrap();
    }
    let names =
        ["tactix-options.toml", "MYSNAKE.snake", "calculator.toml", "link/a.txt", "link/b.txt"];
    for (keys, copied) in [
        ("TAN wait:2000", [true, false, false, false, false]),
        ("LN F2", [false, false, true, false, false]),
        ("LN F2 EXE", [false, false, true, true, false]),
    ] {
        let logged = cfx(&format!("--data-dir|memory|--log-keys|run.keys|--keys|{keys}"));
        assert_eq!(names.map(is_copied), copied, "{keys}");
        assert_eq!(cfx("--script|run.keys"), logged);
    }
}

#[test]
fn a_log_replays_from_the_memory_that_its_run_started_with() {
    let folder = tempfile::tempdir().unwrap();
    let cfx = |more: &str| {
        run_in(folder.path(), &format!("--headless|--print|pixels|{more}"), b"").succeeded()
    };
    cfx("--data-dir|memory|--keys|EXE F2 F6 EXE EXE 1 wait:2000");
    let logged = cfx(
        "--data-dir|memory|--log-keys|run.keys|--keys|EXE EXE down:DOWN wait:777 up:DOWN EXE wait:1234",
    );
    assert_eq!([cfx("--script|run.keys"), cfx("--script|run.keys")], [logged.clone(), logged]);

    let fresh = cfx("--log-keys|run.keys|--keys|FRAC EXE wait:999");
    assert_eq!(cfx("--script|run.keys"), fresh);
}

#[test]
fn a_log_replays_the_panel_and_links_screens() {
    let folder = tempfile::tempdir().unwrap();
    let picture = |more: &str| {
        run_in(folder.path(), &format!("--headless|--screenshot|a.png|{more}"), b"").succeeded();
        Picture::open(&folder.path().join("a.png"))
    };
    let assert_replays = |options: &str| {
        let logged = picture(&format!("--log-keys|run.keys|{options}"));
        assert!(picture("--script|run.keys|--log-keys|again.keys") == logged, "{options}");
        assert!(picture("--script|again.keys") == logged, "{options}");
    };
    assert_replays("--panel|color|--keys|EXE");
    assert_replays("--keys|LN");
    for keys in ["LN", "LN F2", "LN F1 F1", "SIN F3"] {
        assert_replays(&format!("--data-dir|memory|--keys|{keys}"));
    }
    fs::create_dir(folder.path().join("memory/link/a folder")).unwrap();
    assert_replays("--data-dir|memory|--panel|mono|--keys|LN F2 EXE");
}

#[test]
fn a_log_of_the_first_release_replays() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("a.memory/link")).unwrap();
    fs::write(folder.path().join("a.memory/.starting-memory"), "").unwrap();
    fs::write(folder.path().join("a.memory/link/a.txt"), "6*7").unwrap();
    fs::write(folder.path().join("a"), "seed:1 LN F2 EXE MENU LOG EXE").unwrap();
    assert_eq!(
        run_in(folder.path(), "--headless|--print|text|--script|a", b"").succeeded(),
        "42\n"
    );
}

#[test]
#[cfg(unix)]
fn ctrl_c_finishes_a_recording() {
    let folder = tempfile::tempdir().unwrap();
    let mut cfx = crate::common::cfx();
    cfx.args([
        "snake",
        "--headless",
        "--record",
        "a.gif",
        "--keys",
        "wait:9000 shot:a.png wait:100000000",
    ]);
    let mut child = cfx.current_dir(&folder).stderr(std::process::Stdio::null()).spawn().unwrap();
    while !folder.path().join("a.png").exists() && child.try_wait().unwrap().is_none() {}
    super::interrupt(&child);
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(frames_of(&folder.path().join("a.gif")).len() > 10);
}
