//! Each layer imports only what `docs/architecture.md` allows it.

use std::fs;
use std::path::{Path, PathBuf};

/// Any layer may use these.
const LOWEST: &str = "support hardware";

const LAYERS: [(&str, &str); 15] = [
    ("support", ""),
    ("hardware", ""),
    ("memory", ""),
    ("number", "memory"),
    ("ui", "number"),
    ("job", ""),
    ("basic", "memory number ui job"),
    ("parts", "memory number ui basic"),
    ("system", "memory basic parts"),
    ("app", "ui parts system"),
    ("cartridges", "memory number ui job parts app"),
    ("modes", "memory number ui basic parts system app cartridges"),
    ("calculator", "memory ui basic parts system app modes cartridges"),
    ("host", "memory ui calculator"),
    ("cli", "memory number basic cartridges calculator host"),
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|stem| stem == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => {
            vec![path.with_extension("rs")].into_iter().filter(|file| file.exists()).collect()
        }
    }
}

/// The first names after `crate::`, outside comments and tests. Those that `lib.rs` exports count
/// for their layers.
fn layers_used_in(source: &str) -> Vec<&str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = lines.flat_map(|line| line.split("crate::").skip(1));
    let names = paths.flat_map(|path| match path.strip_prefix('{') {
        Some(group) => group.split(',').collect(),
        None => vec![path],
    });
    let first_words =
        names.filter_map(|name| name.trim().split(|c: char| !c.is_alphanumeric()).next());
    first_words
        .filter(|name| !name.is_empty())
        .map(|name| match name {
            "snake" | "tactix" => "cartridges",
            "Calculator" => "calculator",
            "Store" | "RamStore" => "memory",
            name if name.starts_with(char::is_uppercase) => "hardware",
            name => name,
        })
        .collect()
}

#[test]
fn no_layer_imports_what_it_may_not() {
    for (layer, allowed) in LAYERS {
        let files = sources(&Path::new("src").join(layer));
        assert!(!files.is_empty(), "there is no {layer}");
        for file in files {
            for used in layers_used_in(&fs::read_to_string(&file).unwrap().replace('\r', "")) {
                let mut allowed = allowed.split(' ').chain(LOWEST.split(' ')).chain([layer]);
                assert!(allowed.any(|name| name == used), "{} uses {used}", file.display());
            }
        }
    }
}
