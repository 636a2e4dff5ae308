use std::collections::BTreeSet;
use std::process::Stdio;

use super::{run, run_in};
use crate::common::{Picture, cfx, frames_of};

#[test]
fn options_stand_before_or_after_the_subcommand() {
    let before = run("--headless|--seed|4|--keys|EXE|--print|pixels|tactix").succeeded();
    assert_eq!(run("tactix|--headless|--seed|4|--keys|EXE|--print|pixels").succeeded(), before);
    assert_eq!(run("--headless|--keys|seed:4 EXE|tactix|--print|pixels").succeeded(), before);
    assert_ne!(run("tactix|--headless|--seed|5|--keys|EXE|--print|pixels").succeeded(), before);
}

#[test]
fn a_script_comes_from_a_file_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let script = b"\xEF\xBB\xBF# the options\r\nexe\r\n\r\n f2 \r\n";
    std::fs::write(folder.path().join("a.keys"), script).unwrap();
    for source in ["a.keys", "-"] {
        let played =
            run_in(folder.path(), &format!("--headless|--print|text|--script|{source}"), script);
        assert!(played.succeeded().starts_with("Options\n"));
    }
}

#[test]
fn screenshots_have_the_scale_the_case_and_the_panel_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let shoot = |options: &str| {
        let arguments = format!("--headless|--print|pixels|--screenshot|a.png|--keys|EXE{options}");
        let pixels = run_in(folder.path(), &arguments, b"").succeeded();
        (Picture::open(&folder.path().join("a.png")), pixels)
    };
    let colours = |picture: &Picture| BTreeSet::from_iter(&picture.pixels).len();

    let (exact, pixels) = shoot("|--capture-scale|1");
    assert_eq!((exact.size(), colours(&exact), exact.lcd(0, 0, 1)), ((128, 64), 2, pixels));
    let (coloured, _) = shoot(" shot:B.png|--panel|color");
    assert_eq!((coloured.size(), colours(&coloured)), ((512, 256), 4));
    assert!(Picture::open(&folder.path().join("B.png")) == coloured);
    let (case, pixels) = shoot("|--capture-case");
    assert_eq!((case.size(), case.lcd(38, 89, 3)), ((460, 960), pixels));
}

#[test]
fn pictures_for_print_are_black_on_white() {
    let folder = tempfile::tempdir().unwrap();
    let options = "--headless|--capture-style|print|--panel|color|--print|pixels|--keys|EXE\
                   |--screenshot|a.png|--record|a.gif";
    let pixels = run_in(folder.path(), options, b"").succeeded();
    let last_frame = frames_of(&folder.path().join("a.gif")).pop().unwrap().0;
    for picture in [Picture::open(&folder.path().join("a.png")), last_frame] {
        assert_eq!(Vec::from_iter(BTreeSet::from_iter(&picture.pixels)), [&[0; 3], &[255; 3]]);
        assert_eq!(picture.lcd(0, 0, 4), pixels);
    }
    run_in(folder.path(), &format!("{options}|--capture-case"), b"").succeeded();
    let case = Picture::open(&folder.path().join("a.png"));
    let glass = (89..281).flat_map(|y| &case.pixels[y * case.width..][38..422]);
    assert_eq!((BTreeSet::from_iter(glass).len(), case.lcd(38, 89, 3)), (2, pixels));
}

#[test]
fn the_keys_are_printed_by_their_legends() {
    let printed = run("--headless|--print|keys|--keys|1 type:sin30 EXE paste:A AC");
    assert_eq!(printed.succeeded(), "1 sin 3 0 EXE ALPHA X,θ,T AC/ON\n");
    let clicked = run("--headless|--print|keys|--keys|1 type:12 click:2,3").succeeded();
    assert_eq!(clicked, "1 1 2 ◀ ◀\n");
}

#[test]
fn bad_input_is_one_line_with_its_place_and_cause() {
    run("--headless|--keys|EXE \x1b[2J")
        .failed_with(r#"--keys: line 1: no key is called "\u{1b}[2J""#);
    run("--headless|--script|gone.keys").failed_with("gone.keys: ");
    run("--headless|--screenshot|gone/a.png").failed_with("cannot write gone/a.png");
    let huge = vec![b' '; 5 << 20];
    run_in(".".as_ref(), "--headless|--script|-", &huge).failed_with("larger than 4096 KB");
}

#[test]
fn bad_usage_exits_with_2() {
    for arguments in ["--scale|0", "--print|all", "tactix|--size|3x4", "tactix|--range|100", "fly"]
    {
        let refused = run(&format!("--headless|{arguments}"));
        assert_eq!((refused.status, refused.errors.lines().count()), (2, 1), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_the_error_says_what_to_do() {
    run("--data-dir|.").failed_with("--headless");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let done = cfx().arg("keys").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((done.status.code(), &done.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn keys_lists_every_key_with_a_way_to_press_it() {
    let table = run("keys").succeeded();
    for key in cfx9850g::Key::ALL {
        assert!(table.contains(&format!("\n{key} ")), "{key}");
    }
    assert!(table.contains("F9 or Home") && table.contains("F12 or ? then p"), "{table}");
}

#[test]
fn keys_writes_a_key_map_that_then_overrides_the_bindings() {
    let folder = tempfile::tempdir().unwrap();
    let keys = |more: &str| run_in(folder.path(), &format!("keys|--data-dir|memory{more}"), b"");
    let usual = keys("").succeeded();
    keys("|--write").succeeded();
    assert_eq!(keys("").succeeded(), usual);
    keys("|--write").failed_with("keymap.toml exists");

    let file = folder.path().join("memory/keymap.toml");
    std::fs::write(&file, "\u{feff}[KEYS]\r\nHome = 'none'\r\nM = 'menu'\r\n").unwrap();
    assert!(keys("").succeeded().contains("F9 or m or ? then h\n"));
    std::fs::write(&file, "[keys]\nHome = 'away'").unwrap();
    keys("").failed_with("keymap.toml: line 2: ");
}

#[test]
fn completions_know_the_subcommands() {
    assert!(run("completions|bash").succeeded().contains("tournament"));
}

#[test]
fn clicks_and_typed_text_are_logged_as_keys_that_replay() {
    let folder = tempfile::tempdir().unwrap();
    let play = |more: &str| {
        run_in(folder.path(), &format!("--headless|--print|text|{more}"), b"").succeeded()
    };
    let screen = play("--keys|click:64,3 click:10,35 type:sqrt(6*6)->a EXE|--log-keys|run.keys");
    assert_eq!(screen, "√(6×6)→A\n6\n");
    let log = std::fs::read_to_string(folder.path().join("run.keys")).unwrap();
    assert!(log.contains("down:1") && !log.contains(" click:60,15\n"));
    assert_eq!(play("--script|run.keys"), screen);
}
