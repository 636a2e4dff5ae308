//! `cfx calc`, `run`, `convert` and `export`.

use std::fs;

use super::{run, run_in};

const SAMPLE: &str = include_str!("../../formats/v1/SAMPLE.txt");
const PRINT: &str = "--headless|--print|text";

#[test]
fn calc_prints_each_result_as_run_shows_it() {
    for (arguments, results) in [
        ("sqrt 2*3->A|√2×3-A|pi|1E3|Ans+1", "4.242640687 0 3.141592654 1000 1001"),
        ("-2^4|-.5|1.2E12|sqrt -1|{1,2}/4", "-16 -0.5 1.2E+12 i {0.25,0.5}"),
        ("--angle|deg|sin 180|-cos 60|--display|fix2", "0.00 -0.50"),
        ("--display|SCI3|100/6|1_2", "1.67E+01 1.00E+00 2.00E+00"),
    ] {
        assert_eq!(
            run(&format!("calc|{arguments}")).succeeded(),
            results.replace(' ', "\n") + "\n"
        );
    }
}

#[test]
fn calc_takes_flags_before_between_and_after_its_expressions() {
    for (arguments, results) in [
        ("calc|sin 30|--angle|deg", "0.5"),
        ("calc|1|-2^4|--display|fix2", "1.00 -16.00"),
        ("--seed|1|calc|-1|--display=fix1|--2|--seed|2|-V", "-1.0 2.0 0.0"),
        ("calc|1|--|-2|--pi", "1 -2 3.141592654"),
        ("calc|--|-2", "-2"),
    ] {
        assert_eq!(run(arguments).succeeded(), results.replace(' ', "\n") + "\n");
    }
    for arguments in ["calc|-h", "calc|-1|-h", "calc|1|2|--help"] {
        assert!(run(arguments).succeeded().contains("Usage: cfx calc [OPTIONS] <EXPR>..."));
    }
    for arguments in ["calc", "calc|--flag", "calc|1|2|--flag", "calc|1|--angle"] {
        assert_eq!(run(arguments).status, 2, "{arguments}");
    }
    assert_eq!(
        run(&format!("calc|--angle|deg{}", "|-1".repeat(5000))).succeeded(),
        "-1\n".repeat(5000)
    );
    assert!(run("--data-dir|calc|-V").succeeded().starts_with("cfx "));
}

#[test]
fn calc_names_an_error_and_never_waits() {
    run("calc|1/0").failed_with("Ma ERROR");
    run("calc|Solve(2X+3=2X+5,0)").failed_with("Ma ERROR: no root");
    run("calc|1+ä").failed_with("Syn ERROR: the calculator has no \"ä\"");
    run("calc|?->A").failed_with("it waits for a key");
    run("calc|Do:Getkey:LpWhile 1").failed_with("it takes too long");
    assert_eq!(run("calc|--display|fix10|1").status, 2);
}

#[test]
fn run_loads_a_files_numbers_and_leaves_saved_memory_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let cfx = |arguments: &str| {
        run_in(folder.path(), &format!("{arguments}|{PRINT}|--data-dir|m"), SAMPLE.as_bytes())
    };
    cfx("--keys|1 3 STORE ALPHA MUL EXE").succeeded();
    let saved = fs::read(folder.path().join("m/calculator.toml")).unwrap();
    let screen = cfx("run|-|--keys|wait:500 2 EXE wait:900 EXE wait:2000").succeeded();
    assert!(screen.ends_with("4.165-2i\n"), "{screen}");
    assert_eq!(cfx("run|-|--program|sub θ").succeeded(), "1\n");
    cfx("run|-|--program|NONE").failed_with("no program is called \"NONE\"; the choice is SAMPLE");
    assert_eq!(fs::read(folder.path().join("m/calculator.toml")).unwrap(), saved);
    assert!(!folder.path().join("m/programs.toml").exists());
}

#[test]
fn speed_max_lifts_the_pace_and_a_log_replays_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("count.txt"), "9999->N\nLbl 1\nN-1->N\nN<>0=>Goto 1\n\"END\"")
        .unwrap();
    let has_ended = |arguments: &str| {
        run_in(folder.path(), &format!("run|count.txt|{PRINT}|{arguments}"), b"")
            .succeeded()
            .contains("END")
    };
    assert!(!has_ended("--keys|wait:100"));
    assert!(has_ended("--keys|speed:max wait:100"));
    assert!(has_ended("--speed|max|--log-keys|log"));
    assert!(has_ended("--script|log"));
}

#[test]
fn opening_a_file_names_what_is_missing_and_running_stops_there() {
    let ran =
        run_in(std::path::Path::new("."), &format!("run|-|{PRINT}"), b"\"A\"\nLocusOn\n\"B\"");
    assert!(
        ran.errors.contains("MAIN uses commands that are missing here: LocusOn (line 2)\n"),
        "{}",
        ran.errors
    );
    assert_eq!((ran.status, ran.output.as_str()), (1, "A\nSyn ERROR\n"));
}

#[test]
fn run_says_what_a_program_takes_for_granted() {
    let frame = format!("{}Text 1,1,1", "F-Line 1,10,127,10\n".repeat(4));
    for (listing, note) in [
        ("@@ Prog B\n1\n@@ Prog A\nProg \"B\"", "pick one in the list"),
        ("@@ Prog A\nGetkey⇒Mat S\n@@ Prog B\n[[1→Mat S", "A needs Mat S; run B first"),
        ("Getkey⇒Text 1,300,1", "MAIN draws on the fx-CG's larger screen"),
        ("@@ Prog A\nRclPict 5\n@@ Prog B\nStoPict 5", "A recalls picture 5; run B first"),
        ("RclV-Win 6", "MAIN recalls V-Window 6; nothing has stored it"),
        (&frame, "it gets ViewWindow 1,127,0,63,1,0"),
    ] {
        let told = run_in(std::path::Path::new("."), "run|-|--headless", listing.as_bytes()).errors;
        let notes = told.lines().filter(|line| {
            ["ERROR", "--program", "mistake"].iter().all(|other| !line.contains(other))
        });
        assert!(told.contains(note) && notes.count() == 1, "{told}");
    }
}

#[test]
fn convert_goes_by_content_and_export_takes_subprograms_along() {
    let folder = tempfile::tempdir().unwrap();
    let cfx = |arguments: &str| run_in(folder.path(), arguments, SAMPLE.as_bytes());
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    cfx("convert|-|a.CAT").succeeded();
    fs::create_dir_all(folder.path().join("m/link")).unwrap();
    fs::copy(folder.path().join("a.CAT"), folder.path().join("m/link/a.g1m")).unwrap();
    cfx("convert|m/link/a.g1m|b.txt").succeeded();
    assert_eq!(read("b.txt"), SAMPLE.replace('\r', ""));

    cfx("--headless|--data-dir|m|--keys|LN F2 EXE").succeeded();
    cfx("export|sample|c.cat|--data-dir|m").succeeded();
    assert!(read("a.CAT").starts_with(&read("c.cat")));
    assert_eq!(read("c.cat").matches("%End").count(), 2);

    cfx("convert|b.txt|b.doc").failed_with("b.doc does not end in .cat, .g1m or .txt");
    cfx("convert|none.cat|b.txt").failed_with("none.cat");
    cfx("export|NONE|b.txt|--data-dir|m").failed_with("no program is called");
    assert_eq!(read("b.txt"), SAMPLE.replace('\r', ""));
}

#[test]
fn a_programs_name_is_neither_a_path_nor_an_escape() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("link")).unwrap();
    fs::write(folder.path().join("link/a"), "@@ Prog \"../\\@1B[2J\"\nSend38k A").unwrap();
    let told = run_in(folder.path(), "convert|link/a|a.txt", b"").errors;
    assert!(told.contains("Send38k") && !told.contains('\x1b'));
    run_in(folder.path(), "--headless|--data-dir|.|--keys|LN F2 EXE MENU LN F1 F1", b"")
        .succeeded();
    assert!(folder.path().join("link/___B_2J.cat").exists());
}

#[test]
fn the_lcd_says_that_a_program_typed_during_run_is_not_saved() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.txt"), "1").unwrap();
    let screen = |keys| {
        run_in(folder.path(), &format!("run|a.txt|--headless|--print|text|--keys|{keys}"), b"")
            .succeeded()
    };
    assert!(!screen("EXIT").contains("NOT SAVED"));
    assert!(screen("EXIT F3 LOG EXE").contains("B NOT SAVED YET"));
    assert!(screen("EXIT F3 LOG EXE 2 EXIT").contains("Program List NOT SAVED"));
}

#[test]
fn a_folder_or_several_files_run_as_one_program() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("long name main.txt", "Prog \"Long name sub.txt\"\nA"),
        ("long name sub.txt", "4->A"),
        ("README.txt", "Read me!"),
        ("shot.png", "\0"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let run = |paths: &str| run_in(folder.path(), &format!("run|{paths}|{PRINT}"), b"");
    assert_eq!(run(".").succeeded(), "4\n");
    assert_eq!(run("long name main.txt|long name sub.txt").succeeded(), "4\n");
    let offered = run("long name sub.txt|long name main.txt|--keys|EXE wait:500");
    assert!(
        offered.output == "4\n" && offered.errors.contains("pick one in the list"),
        "{}",
        offered.errors
    );
    assert!(
        run("long name main.txt")
            .errors
            .contains("calls \"Long name sub.txt\", which is not there")
    );
    fs::write(folder.path().join("bad.g1m"), "\0\0A").unwrap();
    assert!(run(".").errors.contains("\"bad.g1m\" is left out"));
    run(".|bad.g1m").failed_with("bad.g1m: it is not a CAT");
}

#[test]
fn a_headless_run_fails_if_its_program_does_and_says_where_it_stopped() {
    let run = |flags: &str, listing: &str| {
        run_in(".".as_ref(), &format!("run|-|{PRINT}{flags}"), listing.as_bytes())
    };
    let listing = "Prog \"SUB\"\n@@ Prog SUB\n1\n\n1/A";
    for flags in ["", "|--fail-on-error", "|--keys|wait:500 AC MENU 1 1 EXE"] {
        run(flags, listing).failed_with("Ma ERROR in SUB, line 5: it divides by 0");
    }
    assert_eq!(run("|--fail-on-error", "4").succeeded(), "4\n");
    let game = run("", "Do\nLpWhile Getkey=0\n1/0");
    assert!(game.status == 0 && game.errors.contains("stopped at Getkey"), "{}", game.errors);
}

#[test]
fn fail_on_error_counts_an_error_in_any_mode_even_if_it_was_cleared() {
    for (keys, error) in [
        ("1 type:1/0 EXE AC", "Ma ERROR"),
        ("4 type:1+ EXE EXIT EXIT", "Syn ERROR"),
        ("4 F1 1 EXE 1 EXE EXIT", "Mem ERROR"),
        ("5 SHIFT F3 type:ln0 EXE", "Ma ERROR"),
        ("1 type:?->A EXE type:1/0 EXE", "Ma ERROR"),
    ] {
        run(&format!("--headless|--keys|{keys}")).succeeded();
        run(&format!("--headless|--fail-on-error|--keys|{keys}")).failed_with(error);
    }
    run("--headless|--fail-on-error|--keys|1 type:\"Ma ALPHA DOT type:ERROR EXE").succeeded();
}

#[test]
fn text_that_a_script_cannot_type_or_paste_is_named_and_changes_nothing() {
    for word in ["type:2€", "paste:2%E2%82%AC"] {
        let refused = run(&format!("{PRINT}|--keys|1 7 {word} EXE"));
        assert_eq!(refused.output, "7\n7\n");
        refused.failed_with("the calculator has no \"€\"");
    }
}

#[test]
fn a_log_of_typing_and_pasting_replays_to_the_same_pixels() {
    let folder = tempfile::tempdir().unwrap();
    let keys = "4 paste:x%09y%0A1,200%092%0A DOWN EXE MENU 1 type:pi char:%08 char:%20 up:DOT type:+List1[1]+0Ran char:%23 EXE";
    let run = |flags: &str| {
        run_in(folder.path(), &format!("--headless|--seed|1|{flags}"), b"").succeeded()
    };
    let pixels = run(&format!("--print|pixels|--log-keys|a.keys|--keys|{keys}"));
    assert_eq!(run("--print|pixels|--script|a.keys"), pixels);
    assert!(run("--print|text|--script|a.keys").starts_with("PI+List1[1]+0Ran#\n1.2\n"));
}

#[test]
fn hex_digits_and_a_later_models_function_argument_mean_what_they_say() {
    assert_eq!(run("calc|Hex:120 and AD").succeeded(), "00000020\n");
    assert!(run("calc|Hex|FF+1").succeeded().ends_with("00000100\n"));
    let listing =
        |text: &str| run_in(".".as_ref(), &format!("run|-|{PRINT}"), text.as_bytes()).succeeded();
    assert_eq!(listing("Hex\nFF+1"), "00000100\n");
    let function = "\"X+10\"->Y1\n1->X\nY1(K)+100X";
    assert_eq!(listing(&format!("4->K\n{function}")), "144\n");
    assert_eq!(listing(&format!("MOD(9,5)->K\n{function}")), "114\n");
    assert_eq!(listing(&format!("'ProgramMode:RUN\n4->K\n{function}")), "114\n");
    let slope = "'ProgramMode:RUN\n\"X²\"->Y1\nd/dx(Y1(3X),1)+∫(Y1(2),0,100)";
    assert_eq!(listing(slope), "418\n");
    assert!(run(&format!("calc|MOD(9,5)->K|{function}")).succeeded().ends_with("\n114\n"));
}

#[test]
fn a_files_name_keeps_its_accented_letters() {
    let folder = tempfile::tempdir().unwrap();
    for (file, title) in [("Übung 1.txt", "UEBUNG 1"), ("U\u{308}b.txt", "UEB"), ("čaj.txt", "CAJ")]
    {
        std::fs::write(folder.path().join(file), "1").unwrap();
        let listing = run_in(folder.path(), &format!("convert|{file}|-"), b"").succeeded();
        assert!(listing.contains(&format!("@@ Prog \"{title}\"")), "{listing}");
    }
}

#[test]
fn writing_cat_says_what_a_real_unit_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let listing = "RanInt#(1,6)->List 7[1]\n@@ Str 1\n\"A\"";
    let errors = run_in(folder.path(), "convert|-|a.cat", listing.as_bytes()).errors;
    assert!(
        errors.contains("MAIN uses what a real CFX-9850G lacks: List 7, RanInt#(\n"),
        "{errors}"
    );
    assert!(errors.contains("CAT has no place for them: Str 1\n"), "{errors}");
    run_in(folder.path(), "convert|-|a.txt", listing.as_bytes()).succeeded();
}

#[test]
fn link_receives_a_folder_and_a_menu_is_answered_by_keys() {
    let folder = tempfile::tempdir().unwrap();
    let game = folder.path().join("link/game");
    fs::create_dir_all(&game).unwrap();
    fs::write(
        game.join("a.txt"),
        "Menu \"PICK\",\"one\",1,\"two\",2\nLbl 1\nStop\nLbl 2\nProg \"b.txt\"",
    )
    .unwrap();
    fs::write(game.join("b.txt"), "42").unwrap();
    let run = |keys: &str| {
        run_in(folder.path(), &format!("--data-dir|.|{PRINT}|--keys|{keys}"), b"").succeeded()
    };
    assert_eq!(run("LN F2 EXE").lines().take(2).collect::<Vec<_>>(), ["Received", "A, B"]);
    assert!(run("LOG").contains("B subprogram"));
    assert_eq!(run("LOG EXE wait:200"), "PICK\n1:one\n2:two\n");
    for keys in ["2", "DOWN EXE"] {
        assert_eq!(run(&format!("LOG EXE wait:200 {keys} wait:200")), "42\n");
    }
}

#[test]
fn the_spellings_of_published_programs_run() {
    let answer = "wait:500 type:x*x+1 EXE wait:500";
    for (listing, keys, screen, note) in [
        ("\"RULE\"?→f1\n4→X\nf1", answer, "RULE?\nX×X+1\n17\n", ""),
        ("?→Y1\n4→X\nY1", answer, "?\nX×X+1\n17\n", ""),
        ("[[2,7][5,9]]→Mat C\nSum Mat→List(C,2)", "", "16\n", ""),
        (
            "Red Locate 2,2,\"A\"\nPlot/Line-Color Cyan\nBlack Locate 2,3,\"B\"",
            "",
            "Done\nA\nB\n",
            "",
        ),
        ("'ProgramMode:RUN\n\"WELLChar-DONEChar!\"", "", "WELL-DONE!\nDone\n", ""),
        ("\"【F1】 ▴\"", "", "?F1? ▲\nDone\n", "has no 【 】"),
        ("6→A   # the side's length\nA²+0Ran # ×2", "", "36\n", ""),
        ("6×7▴\n\"END\"", "", "42\n- Disp -\n", ""),
        ("0⇒CrossP(1,1)\n5", "", "5\n", "missing here: CrossP( (line 1)"),
        ("'ProgramMode:RUN\n2Exp3-><r>\n<r>+(10)2+3Xrt8+1frac2*4", "", "2104\n", ""),
        ("'ProgramMode:RUN\na+bi\n\"X^<2>\"->GraphY1\n3->X\nGraphY1", "", "9\n", ""),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("A.txt"), listing).unwrap();
        let ran = run_in(folder.path(), &format!("run|A.txt|{PRINT}|--keys|{keys} wait:500"), b"");
        assert_eq!((ran.status, ran.output.as_str()), (0, screen), "{listing}: {}", ran.errors);
        assert!(
            ran.errors.contains(note) && note.is_empty() == ran.errors.is_empty(),
            "{}",
            ran.errors
        );
    }
}
