//! No output destroys an input, another output, or an older file before it is finished.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::run_in;
#[cfg(unix)]
use crate::common::{cfx, frames_of};

/// A folder with one of each kind of input, and the data folder `m`.
fn folder_of_inputs() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("m/link")).unwrap();
    let snake = include_str!("../../formats/v1/SAMPLE.snake");
    for (name, text) in [
        ("t.txt", "6*7"),
        ("a.keys", "EXE"),
        ("shoots.keys", "shot:shoots.keys"),
        ("keys.toml", "[keys]"),
        ("skin.toml", include_str!("../../formats/v1/skin.toml")),
        ("a.snake", snake),
        ("m/SAMPLE.snake", snake),
        ("m/programs.toml", include_str!("../../formats/v1/programs.toml")),
        ("m/link/b.txt", "1"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(contents(&path));
        } else {
            files.insert(path.clone(), fs::read(path).unwrap_or_default());
        }
    }
    files
}

/// Each command fails with `cause`, and changes no file.
#[track_caller]
fn assert_refused(folder: &Path, cause: &str, commands: &[&str]) {
    let before = contents(folder);
    for command in commands {
        run_in(folder, &format!("--headless|{command}"), b"").failed_with(cause);
        assert!(contents(folder) == before, "{command}");
    }
}

#[test]
fn an_output_that_is_an_input_is_refused() {
    let folder = folder_of_inputs();
    fs::hard_link(folder.path().join("t.txt"), folder.path().join("hard.txt")).unwrap();
    fs::hard_link(folder.path().join("m/programs.toml"), folder.path().join("p.txt")).unwrap();
    let commands = [
        "convert|t.txt|t.txt",
        "convert|t.txt|m/../t.txt",
        "convert|t.txt|hard.txt",
        "export|TACTIX|p.txt|--data-dir|m",
        "run|t.txt|--log-keys|./t.txt",
        "run|t.txt|--keys|shot:t.txt",
        "--script|a.keys|--log-keys|a.keys",
        "--script|a.keys|--record|a.keys",
        "--script|shoots.keys",
        "--skin|skin.toml|--screenshot|skin.toml",
        "--keymap|keys.toml|--record|keys.toml",
        "--data-dir|m|--log-keys|m/programs.toml",
        "--data-dir|m|--screenshot|m/link/b.txt",
        "--data-dir|log.memory|--log-keys|log",
        "snake|convert|a.snake|a.snake",
        "snake|convert|SAMPLE|m/SAMPLE.snake|--data-dir|m",
        "snake|evolve|--from|a.snake|--out|a.snake",
        "snake|evolve|--table|HAWK,a.snake|--out|a.snake",
        "snake|battle|a.snake|--watch|--record|a.snake",
    ];
    assert_refused(folder.path(), "it is also an input", &commands);
}

#[test]
fn two_outputs_cannot_share_a_file() {
    let folder = folder_of_inputs();
    let commands = [
        "--record|new|--screenshot|m/../new",
        "--log-keys|new|--record|new",
        "--log-keys|new|--screenshot|new.memory",
        "--log-keys|new|--screenshot|new.memory/a.png",
        "--screenshot|t.txt|--keys|shot:t.txt",
    ];
    assert_refused(folder.path(), "an output of --", &commands);
    run_in(folder.path(), "--headless|--keys|shot:a.png EXE shot:a.png", b"").succeeded();
}

#[test]
fn a_log_does_not_replace_the_copy_of_memory_that_the_run_reads() {
    let folder = folder_of_inputs();
    run_in(folder.path(), "--headless|--data-dir|m|--log-keys|log|--keys|LN F2 EXE", b"")
        .succeeded();
    assert_refused(folder.path(), "holds an input", &["run|log.memory/link/b.txt|--log-keys|log"]);
}

#[test]
fn a_start_that_fails_leaves_the_old_log_and_recording() {
    let folder = folder_of_inputs();
    let outputs = "--data-dir|m|--log-keys|log|--record|a.gif";
    run_in(folder.path(), &format!("--headless|{outputs}|--keys|EXE"), b"").succeeded();
    let before = contents(folder.path());
    for failing in [
        "--headless|--skin|round",
        "--headless|--keymap|gone.toml",
        "--headless|run|t.txt|--program|NONE",
        "--headless|--record|gone/a.gif",
        "--headless|--log-keys|new|--keys|shot:gone/a.png",
        "--terminal",
    ] {
        assert_eq!(run_in(folder.path(), &format!("{outputs}|{failing}"), b"").status, 1);
        assert!(contents(folder.path()) == before, "{failing}");
    }
}

#[test]
fn a_finished_run_replaces_older_outputs_and_leaves_nothing_else() {
    let folder = folder_of_inputs();
    let play = |keys: &str| {
        let arguments =
            format!("--headless|--data-dir|m|--log-keys|log|--record|a.gif|--keys|{keys}");
        run_in(folder.path(), &arguments, b"").succeeded();
        contents(folder.path())
    };
    let [first, second] = ["RIGHT", "RIGHT RIGHT"].map(play);
    assert!(first.keys().eq(second.keys()));
    for file in ["log", "a.gif"].map(|name| folder.path().join(name)) {
        assert!(first[&file].len() < second[&file].len());
    }
}

/// Kills a run that has played `keys` and then waits to write to a pipe that nobody reads.
#[cfg(unix)]
fn kill_after(folder: &Path, keys: &str) {
    let _ = fs::remove_file(folder.join("last.png"));
    let mut command = cfx();
    command.args(["--headless", "--data-dir", "m", "--log-keys", "a.log", "--record", "a.gif"]);
    command.args(["--keys", &format!("{keys} shot:last.png shot:pipe")]);
    let mut child = command.current_dir(folder).spawn().unwrap();
    while !folder.join("last.png").exists() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    child.kill().unwrap();
    child.wait().unwrap();
}

#[cfg(unix)]
fn make_pipe(path: &Path) {
    assert_cmd::Command::new("mkfifo").arg(path).assert().success();
}

#[test]
#[cfg(unix)]
fn a_killed_run_leaves_its_recording_and_log_and_loses_no_older_ones() {
    let folder = folder_of_inputs();
    let path = |name: &str| folder.path().join(name);
    make_pipe(&path("pipe"));
    let assert_recovered = |gif: &str, log: &str| {
        let last = crate::common::Picture::open(&path("last.png"));
        assert!(frames_of(&path(gif)).pop().unwrap().0 == last);
        let replay =
            run_in(folder.path(), &format!("--headless|--print|pixels|--script|{log}"), b"");
        assert_eq!(replay.succeeded(), last.lcd(0, 0, 4));
    };
    kill_after(folder.path(), "wait:100");
    assert_recovered("a.gif", "a.log");

    let older = || ["a.gif", "a.log"].map(|name| fs::read(path(name)).unwrap());
    let before = older();
    kill_after(folder.path(), "LN F2");
    assert_recovered("a.unfinished-1.gif", "a.unfinished-1.log");
    assert_eq!(older(), before);
}

#[test]
#[cfg(unix)]
fn links_are_written_through_and_modes_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder_of_inputs();
    let path = |name: &str| folder.path().join(name);
    let mode = |name: &str| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
    fs::create_dir(path("real")).unwrap();
    for (command, link, target) in [
        ("convert|t.txt|out.cat|--force", "out.cat", "real/1"),
        ("snake|convert|HAWK|out.snake|--force", "out.snake", "real/2"),
        ("--screenshot|a.png", "a.png", "real/3"),
        ("--record|a.gif", "a.gif", "real/4"),
        ("--log-keys|log", "log", "real/5"),
        ("--data-dir|m|--keys|SIN RIGHT", "m/display.toml", "../real/6"),
    ] {
        symlink(target, path(link)).unwrap();
        run_in(folder.path(), &format!("--headless|{command}"), b"").succeeded();
        assert_eq!(mode(link), mode("t.txt"), "{command}");

        fs::write(path(link), "version = 1").unwrap();
        fs::set_permissions(path(link), fs::Permissions::from_mode(0o640)).unwrap();
        run_in(folder.path(), &format!("--headless|{command}"), b"").succeeded();
        assert!(path(link).is_symlink() && fs::read(path(link)).unwrap().len() > 11, "{command}");
        assert_eq!(mode(link), 0o640, "{command}");
    }
    assert_eq!(contents(&path("real")).len(), 6);

    symlink("t.txt", path("soft.txt")).unwrap();
    assert_refused(folder.path(), "also an input", &["convert|t.txt|soft.txt"]);
    symlink("new", path("dangling")).unwrap();
    assert_refused(folder.path(), "also an output", &["--record|new|--screenshot|dangling"]);
    symlink("loop", path("loop")).unwrap();
    assert_refused(folder.path(), "form a loop", &["--record|loop"]);
}

#[test]
fn a_read_only_file_stays_as_it_is() {
    let folder = folder_of_inputs();
    fs::write(folder.path().join("m/display.toml"), "version = 1").unwrap();
    for file in ["t.txt", "a.snake", "m/display.toml"].map(|name| folder.path().join(name)) {
        let mut permissions = fs::metadata(&file).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(file, permissions).unwrap();
    }
    let commands = [
        "export|TACTIX|t.txt",
        "snake|evolve|--out|a.snake",
        "--log-keys|t.txt",
        "--record|t.txt",
        "--screenshot|t.txt",
        "--keys|shot:t.txt",
    ];
    assert_refused(folder.path(), "it is read-only", &commands);
    let warned = run_in(folder.path(), "--headless|--data-dir|m|--keys|SIN RIGHT", b"").errors;
    assert!(warned.contains("display.toml: it is read-only"), "{warned}");
    assert_eq!(fs::read(folder.path().join("m/display.toml")).unwrap(), b"version = 1");
}

#[test]
#[cfg(unix)]
fn streams_are_written_and_never_replaced() {
    use std::io::{Read, Seek};

    let folder = folder_of_inputs();
    let path = |name: &str| folder.path().join(name);
    let play = |flag: &str, file: &str| {
        let mut command = cfx();
        command.args(["--headless", "--keys", "RIGHT wait:500 RIGHT", flag, file]);
        command.current_dir(&folder);
        command
    };
    make_pipe(&path("pipe"));
    for flag in ["--record", "--screenshot"] {
        assert!(play(flag, "plain").status().unwrap().success());
        let expected = fs::read(path("plain")).unwrap();
        assert!(play(flag, "/dev/stdout").output().unwrap().stdout == expected);

        let mut child = play(flag, "pipe").spawn().unwrap();
        assert!(fs::read(path("pipe")).unwrap() == expected && child.wait().unwrap().success());
        assert!(!path("pipe").is_file());

        let mut redirected = fs::File::create_new(path(&flag[2..])).unwrap();
        play(flag, "/dev/stdout").stdout(redirected.try_clone().unwrap()).status().unwrap();
        let mut written = Vec::new();
        redirected.rewind().and_then(|()| redirected.read_to_end(&mut written)).unwrap();
        assert!(written == expected);
    }
    let logged = "--headless|--data-dir|m|--keys|EXE|--log-keys|/dev/stdout";
    assert!(run_in(folder.path(), logged, b"").succeeded().contains("down:EXE"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_on_standard_input_is_an_input() {
    let folder = folder_of_inputs();
    let file = folder.path().join("t.txt");
    let done =
        cfx().args(["convert", "-"]).arg(&file).stdin(fs::File::open(&file).unwrap()).output();
    assert_eq!(done.unwrap().status.code(), Some(1));
    assert_eq!(fs::read(file).unwrap(), b"6*7");
}

#[test]
fn saving_removes_the_drafts_that_a_crash_left_long_ago() {
    let folder = folder_of_inputs();
    let [old, recent] = ["m/.cfx-draft-1", "m/.cfx-draft-2"].map(|name| folder.path().join(name));
    fs::File::create(&old).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    fs::File::create(&recent).unwrap();
    run_in(folder.path(), "--headless|--data-dir|m|--keys|SIN RIGHT", b"").succeeded();
    assert_eq!((old.exists(), recent.exists()), (false, true));
}

#[test]
#[cfg(unix)]
fn a_files_name_is_printed_without_its_escapes() {
    for command in ["snake|evolve|DRIFTER|--generations|1|--out", "keys|--write"] {
        let printed = super::run(&format!("{command}|\x1b[2J.snake")).succeeded();
        assert!(printed.contains(r"\u{1b}[2J.snake") && !printed.contains('\x1b'), "{printed}");
    }
}

#[test]
fn a_tool_replaces_a_file_with_other_content_only_by_force() {
    for (command, name, is_repeatable) in [
        ("convert|in.txt", "out.txt", true),
        ("export|TACTIX", "out.cat", true),
        ("memory|save|--data-dir|none", "out.toml", true),
        ("snake|convert|HAWK", "out.snake", true),
        ("snake|evolve|RULER|--generations|1|--seed|1|--out", "out.snake", false),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let run = |more: &str| run_in(folder.path(), &format!("{command}|{name}{more}"), b"");
        let output = folder.path().join(name);
        fs::write(folder.path().join("in.txt"), "6*7").unwrap();
        fs::write(&output, "precious").unwrap();
        run("").failed_with("has other content; --force replaces it");
        assert_eq!(fs::read(&output).unwrap(), b"precious");
        run("|--force").succeeded();
        assert_ne!(fs::read(&output).unwrap(), b"precious");
        assert_eq!(run("").status == 0, is_repeatable, "{command}");
        fs::write(&output, "").unwrap();
        run("").succeeded();
    }
}
