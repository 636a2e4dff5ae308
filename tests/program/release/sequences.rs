//! The keys of each mode and game reach the same values.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;

use super::{holds, play, read_toml, shows};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sequence {
    about: String,
    keys: String,
    #[serde(default)]
    shows: Vec<String>,
    #[serde(default)]
    stores: toml::Table,
    #[serde(default)]
    snakes: BTreeMap<String, String>,
}

fn snakes_in(folder: &Path) -> BTreeMap<String, String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let snakes = paths.filter(|path| path.extension().is_some_and(|ending| ending == "snake"));
    snakes
        .map(|path| {
            let text = fs::read_to_string(&path).unwrap();
            let words = text[text.find("\ncard ").unwrap()..].split_whitespace();
            let cards = Vec::from_iter(words.filter(|&word| word != ".")).join(" ");
            (path.file_stem().unwrap().display().to_string(), cards)
        })
        .collect()
}

#[test]
fn each_sequence_reaches_its_results() {
    let file: BTreeMap<String, Vec<Sequence>> =
        toml::from_str(include_str!("sequences.toml")).unwrap();
    for Sequence { about, keys, shows: numbers, stores, snakes } in &file["sequence"] {
        assert!(numbers.len() + stores.len() + snakes.len() > 0, "{about} expects nothing");
        let folder = tempfile::tempdir().unwrap();
        let screen = play(folder.path(), keys);
        for number in numbers {
            assert!(shows(&screen, number), "{about}: no {number} in\n{screen}");
        }
        for (name, expected) in stores {
            let actual = read_toml(&folder.path().join(name));
            assert!(holds(&actual, expected), "{about}: {name} is\n{actual}\nand not\n{expected}");
        }
        assert_eq!(snakes_in(folder.path()), *snakes, "{about}");
    }
}
