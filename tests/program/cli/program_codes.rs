//! `cfx code`, and a code in the place of a file.

use std::fs;

use super::{run, run_in};

#[test]
fn a_code_is_taken_wherever_a_file_is() {
    let folder = tempfile::tempdir().unwrap();
    let cfx = |arguments: &str, input: &str| run_in(folder.path(), arguments, input.as_bytes());
    fs::write(folder.path().join("A.txt"), "6×7").unwrap();
    fs::write(folder.path().join("MAIN.txt"), "Prog \"A\"").unwrap();
    let code = cfx("code|.", "").succeeded();
    let message = format!("Try https://a.example/cfx/#{}. Bye", code.trim());
    fs::write(folder.path().join("mail"), &message).unwrap();
    for (given, input) in [(code.trim(), ""), (&message, ""), ("mail", ""), ("-", &code)] {
        let screen = cfx(&format!("run|{given}|--headless|--print|text"), input).succeeded();
        assert!(screen.contains("42"), "{screen}");
        let listing = cfx(&format!("convert|{given}|-"), input).succeeded();
        assert!(listing.starts_with("@@ cfx 1\n\n@@ Prog \"MAIN\""), "{listing}");
        assert_eq!(cfx(&format!("code|{given}"), input).succeeded(), code);
    }
    run(&format!("run|{}|--headless", &code[..40])).failed_with("…: the code is cut off");
    cfx("code|-", "@@ Mat A\n1").failed_with("no program");
}
