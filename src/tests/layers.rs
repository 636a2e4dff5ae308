//! The structure that `docs/architecture.md` describes: which way imports go, and one way for each job.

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

/// All the modules of a layer. Each may use only those before it.
const ORDERS: [(&str, &str); 2] = [
    (
        "basic",
        "error tokens model meter names outline program getkey lists matrix value text_screen \
         graph_screen workspace task statistics expression graph tables output statements \
         interpreter execution watches files cable checks built_in",
    ),
    (
        "modes",
        "shared opening menu cont mem link mat equa list stat graph table recur dyna conics \
         program_menu debugger exchanging runner prgm run",
    ),
];

/// A job, the words in the code that do it, and the only places that may have those words.
const ONE_WAY: [(&str, &str, &str); 8] = [
    ("decoding text", "encoding_rs::UTF|WINDOWS_1252", "support/text"),
    ("text into tokens", "Lexer", "basic/files"),
    (
        "opening a file",
        "files::read(|Collector",
        "basic/files basic/built_in modes/opening cli/programs modes/prgm/editor",
    ),
    ("a list", ".draw_list(", "parts/picker parts/form modes/shared/formulas"),
    (
        "SET UP's key",
        "Key::Menu",
        "app hardware basic/getkey host modes/shared/setup modes/prgm/editor",
    ),
    ("choosing a program's model", ".model = ", "basic/interpreter basic/checks/mistakes"),
    (
        "naming a host",
        "window.toml|Ctrl+|CTRL+|STRG+|More |MORE MENU|BROWSER|`cfx |DATA FOLDER",
        "host cli",
    ),
    ("writing a file", "fs::write(| File::create", "host/desktop/output"),
];

/// Returns the files of a module, each with its code. Comments and what only tests build are left out.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    match fs::read_dir(path) {
        _ if path
            .file_stem()
            .is_some_and(|stem| stem == "tests" || stem == "fitting" || stem == "making") =>
        {
            Vec::new()
        }
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => {
            let file = path.with_extension("rs");
            let Ok(source) = fs::read_to_string(&file) else { return Vec::new() };
            let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
            vec![(file, lines.collect())]
        }
    }
}

/// Returns the first name of each path that follows `prefix`, also within braces.
fn names_after<'a>(prefix: &str, code: &'a str) -> Vec<&'a str> {
    let starts = code.match_indices(prefix).filter(|&(at, _)| !code[..at].ends_with("::"));
    let paths = starts.flat_map(|(at, _)| match code[at + prefix.len()..].strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').collect(),
        None => vec![&code[at + prefix.len()..]],
    });
    let name = |path: &'a str| path.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next();
    paths.filter_map(name).filter(|name| !name.is_empty()).collect()
}

#[test]
fn no_layer_imports_what_it_may_not() {
    for (layer, allowed) in LAYERS {
        let files = sources(&Path::new("src").join(layer));
        assert!(!files.is_empty(), "there is no {layer}");
        for (file, code) in files {
            for name in names_after("crate::", &code) {
                // What `lib.rs` exports counts for its layer.
                let used = match name {
                    "snake" | "tactix" => "cartridges",
                    "Calculator" => "calculator",
                    "Store" | "RamStore" => "memory",
                    name if name.starts_with(char::is_uppercase) => "hardware",
                    name => name,
                };
                let mut allowed = allowed.split(' ').chain(LOWEST.split(' ')).chain([layer]);
                assert!(allowed.any(|name| name == used), "{} uses {used}", file.display());
            }
        }
    }
}

#[test]
fn imports_go_one_way_within_basic_and_modes() {
    for (layer, order) in ORDERS {
        let (folder, order) = (Path::new("src").join(layer), Vec::from_iter(order.split(' ')));
        let root = sources(&folder.join("mod")).remove(0).1;
        // What `mod.rs` exports counts for the module that it comes from.
        let rank = |name: &str| {
            let exports =
                |module: &&str| names_after(&format!("use {module}::"), &root).contains(&name);
            order.iter().position(|module| *module == name || exports(module))
        };
        for (file, code) in sources(&folder).into_iter().filter(|file| file.1 != root) {
            let inner = file.strip_prefix(&folder).unwrap().with_extension("");
            let own = rank(inner.iter().next().unwrap().to_str().unwrap());
            assert!(own.is_some(), "{} has no place in the order", file.display());
            let up = "super::".repeat(inner.iter().filter(|&part| part != "mod").count());
            for name in
                [up, format!("crate::{layer}::")].iter().flat_map(|to| names_after(to, &code))
            {
                assert!(rank(name) <= own, "{} uses {name}", file.display());
            }
        }
    }
}

#[test]
fn each_job_is_done_in_one_way() {
    let files = sources(Path::new("src"));
    for (job, words, places) in ONE_WAY {
        let doing_it =
            files.iter().filter(|file| words.split('|').any(|word| file.1.contains(word)));
        let doing_it = Vec::from_iter(doing_it.map(|file| file.0.with_extension("")));
        assert!(!doing_it.is_empty(), "nothing is known for {job}");
        for file in doing_it {
            let is_allowed =
                places.split(' ').any(|place| file.starts_with(format!("src/{place}")));
            assert!(is_allowed, "{} has its own way for {job}", file.display());
        }
    }
}
