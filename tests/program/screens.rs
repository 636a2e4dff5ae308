//! Plays each script in `tests/screens` and compares the LCD with the text art beside it.
//!
//! A script's first line is a comment with the arguments. After a deliberate change, run with
//! `UPDATE_SCREENS=1` and look at the difference before committing it.

use std::fs;
use std::path::Path;

fn mismatch(script: &Path) -> Option<String> {
    let text = fs::read_to_string(script).unwrap();
    let arguments = text.lines().next().and_then(|line| line.strip_prefix("# cfx")).unwrap();
    let mut cfx = assert_cmd::Command::new(env!("CARGO_BIN_EXE_cfx"));
    cfx.env_remove("CFX_DATA_DIR").args(arguments.split_whitespace());
    let played =
        cfx.args(["--headless", "--print", "pixels", "--script"]).arg(script).assert().success();
    let actual = String::from_utf8_lossy(&played.get_output().stdout);

    let art = script.with_extension("screen");
    if std::env::var_os("UPDATE_SCREENS").is_some() {
        fs::write(&art, actual.as_bytes()).unwrap();
    }
    let expected = fs::read_to_string(&art).unwrap_or_default().replace('\r', "");
    (actual != expected)
        .then(|| format!("{}\nexpected:\n{expected}actual:\n{actual}", art.display()))
}

#[test]
fn every_script_ends_on_its_screen() {
    let files = fs::read_dir("tests/screens").unwrap().map(|entry| entry.unwrap().path());
    let scripts = Vec::from_iter(files.filter(|path| path.extension().unwrap() == "keys"));
    assert!(!scripts.is_empty());
    let mismatches = Vec::from_iter(scripts.iter().filter_map(|script| mismatch(script)));
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}
