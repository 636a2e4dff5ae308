//! `cfx check`.

use std::fs;

use super::run_in;

#[test]
fn each_mistake_is_printed_with_its_file_and_line() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("game")).unwrap();
    for (name, text) in [
        ("a.txt", "// title\n\nProg \"B\":Goto 1\r\nProg \"NONE\"\n"),
        ("b.txt", "1->A\nLocate 1,8,A\n"),
        ("c.txt", "1->A\n2\u{20ac}->B\n"),
    ] {
        fs::write(folder.path().join("game").join(name), text).unwrap();
    }
    let run = run_in(folder.path(), "check|game|--headless", b"");
    let expected = "game/c.txt:2: the calculator has no \"€\" (U+20AC)\n\
        game/a.txt:3: this program has no Lbl 1\n\
        game/a.txt:4: there is no program \"NONE\"\n\
        game/b.txt:2: Locate's row is 8, and must be 1 to 7\n";
    assert_eq!(run.output.replace('\\', "/"), expected);
    run.failed_with("found 4 mistakes");

    run_in(folder.path(), "convert|game/b.txt|b.cat", b"");
    let output = run_in(folder.path(), "check|b.cat|--headless", b"").output;
    assert!(output.starts_with("b.cat:2: in B, Locate's row"), "{output}");
    run_in(folder.path(), "check|none.txt|--headless", b"").failed_with("none.txt");
}

#[test]
fn tactix_has_no_mistake() {
    let listing = include_bytes!("../../../src/basic/built_in/TACTIX.txt");
    assert_eq!(run_in(".".as_ref(), "check|-|--headless", listing).succeeded(), "");
}
