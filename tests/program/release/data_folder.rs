//! A data folder of the release opens whole, and nothing of it is lost when it is written again.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::{cfx, holds, play, read_toml, shows};

const SAMPLES: &str = "tests/formats/v1";

fn released_folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for sample in fs::read_dir(SAMPLES).unwrap().map(Result::unwrap) {
        fs::copy(sample.path(), folder.path().join(sample.file_name())).unwrap();
    }
    folder
}

#[test]
fn each_mode_and_game_finds_its_values() {
    for (keys, values) in [
        ("TAN F2", &["1-20", "8", "10", "Zahlenbereich"][..]),
        ("TAN F4", &["SÖREN", "31", "4"]),
        ("FRAC F2", &["SAMPLE", "HAWK", "HOUND", "5"]),
        ("1 ALPHA XTT EXE", &["1⌟3"]),
        ("5", &["X²"]),
        ("LOG EXE wait:3000", &["1.00-2.00i", "4.00", "0.50", "10.00", "1.00"]),
        ("SIN", &["9", "Color"]),
    ] {
        let screen = play(released_folder().path(), keys);
        for value in values {
            assert!(shows(&screen, value), "{keys}: no {value} in\n{screen}");
        }
    }
}

#[test]
fn the_snake_keeps_its_rating_and_the_key_map_is_read() {
    let folder = released_folder();
    let list = cfx(folder.path(), &["snake", "list", "--json"]);
    let own = &serde_json::from_str::<serde_json::Value>(&list).unwrap()[0];
    assert_eq!((own["name"].as_str(), own["rating"].as_i64()), (Some("SAMPLE"), Some(1020)));
    assert_ne!(cfx(folder.path(), &["keys"]), cfx(tempfile::tempdir().unwrap().path(), &["keys"]));
}

#[test]
fn the_open_game_goes_on() {
    let folder = released_folder();
    play(folder.path(), "TAN EXE 2");
    let saved = read_toml(&folder.path().join("tactix-game.toml"));
    assert_eq!(saved["moves"], vec![3, 5, 1, 2].into());
}

#[test]
fn a_change_to_each_file_keeps_all_that_it_held() {
    let folder = released_folder();
    let changes = "1 0 STORE ALPHA LOG EXE 7 STORE ALPHA LN EXE MENU LOG F3 0 EXE 1 MENU SIN RIGHT LEFT \
                   MENU TAN F2 RIGHT LEFT MENU FRAC F2 UP RIGHT LEFT";
    play(folder.path(), changes);
    let names = fs::read_dir(SAMPLES).unwrap().map(|sample| sample.unwrap().file_name());
    for name in names.filter(|name| name.display().to_string().ends_with(".toml")) {
        let mut released = read_toml(&Path::new(SAMPLES).join(&name));
        released.as_table_mut().unwrap().remove("version");
        // Version 2 of calculator.toml has a graph's kind in the place of `is-joined`.
        let graphs = released
            .get_mut("settings")
            .and_then(|settings| settings.get_mut("stat-graphs")?.as_array_mut());
        for graph in graphs.into_iter().flatten().filter_map(|graph| graph.as_table_mut()) {
            assert_eq!(graph.remove("is-joined"), Some(false.into()));
            graph.insert("kind".to_owned(), "scatter".into());
        }
        assert!(holds(&read_toml(&folder.path().join(&name)), &released), "{name:?}");
    }
    assert_eq!(read_toml(&folder.path().join("calculator.toml"))["variables"]["c"], "7".into());
}

#[test]
fn a_joined_statistics_graph_becomes_an_xy_line() {
    let folder = released_folder();
    let file = folder.path().join("calculator.toml");
    let joined =
        fs::read_to_string(&file).unwrap().replacen("is-joined = false", "is-joined = true", 1);
    fs::write(&file, joined).unwrap();
    assert!(play(folder.path(), "2 F1 F6").contains("xyLine"));
}
