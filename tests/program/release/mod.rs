//! What releases have promised: their data folders open, and the manual's key routes work.

mod data_folder;
mod sequences;

use std::path::Path;

use toml::Value;

/// Plays keys with seed 1 on the memory in `folder`, and returns the LCD's text.
fn play(folder: &Path, keys: &str) -> String {
    cfx(folder, &["--headless", "--seed", "1", "--print", "text", "--keys", keys])
}

fn cfx(folder: &Path, arguments: &[&str]) -> String {
    let mut cfx = assert_cmd::Command::new(env!("CARGO_BIN_EXE_cfx"));
    let run = cfx.arg("--data-dir").arg(folder).args(arguments).assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn read_toml(path: &Path) -> Value {
    let text = std::fs::read_to_string(path).unwrap_or_default();
    Value::Table(text.parse().unwrap())
}

/// Whether `actual` has all of `expected`. A later release may add keys, and entries at a list's end.
fn holds(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Table(actual), Value::Table(expected)) => expected
            .iter()
            .all(|(key, expected)| actual.get(key).is_some_and(|actual| holds(actual, expected))),
        (Value::Array(actual), Value::Array(expected)) => {
            let may_grow = expected.first().is_some_and(Value::is_table);
            (actual.len() == expected.len() || may_grow && actual.len() > expected.len())
                && actual.iter().zip(expected).all(|(actual, expected)| holds(actual, expected))
        }
        _ => actual == expected,
    }
}

fn shows(screen: &str, value: &str) -> bool {
    screen.split([' ', '\n', '=', ':']).any(|word| word == value)
}
