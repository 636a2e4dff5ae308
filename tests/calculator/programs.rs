//! PRGM, LINK, MEM and CONT.

use cfx9850g::{RamStore, Store};

use crate::Unit;

const SAMPLE: &str = include_str!("../formats/v1/SAMPLE.txt");

impl Unit {
    /// In the Program List, after a listing has come in over LINK.
    pub fn with_programs(listing: &str) -> Self {
        let mut unit = Self::new(1);
        unit.store.link_folder().write("main.txt", listing.as_bytes()).unwrap();
        unit.keys("LN F2 EXE").shows("Received").keys("MENU LOG");
        unit
    }

    fn linked(&self, name: &str) -> String {
        String::from_utf8(self.store.link_folder().read(name).unwrap().unwrap()).unwrap()
    }
}

#[test]
fn a_program_is_written_run_renamed_and_deleted() {
    let mut unit = Unit::new(1);
    unit.keys("LOG F3 XTT LOG EXE").shows("======AB ======");
    unit.keys("SHIFT VARS F4 STORE XTT F5 XTT SQUARE EXIT EXIT").shows("AB\nTACTIX");
    unit.keys("EXE").shows("?").keys("7 EXE").shows("7\n7\n- Disp -").keys("EXE").shows("49");
    unit.keys("EXE")
        .shows("49\n?")
        .keys("AC")
        .shows("Break")
        .keys("AC F6 F2 LEFT LEFT LN EXE")
        .shows("CB\n");

    let mut unit = unit.keys("MENU").restarted();
    unit.keys("LOG F3 LN LOG EXE").shows("taken").keys("EXIT F2").wait(500).shows("?→X◢\nX²");
    unit.keys("EXIT F4 F6").shows("CB").keys("F4 F1").shows("List\nTACTIX");
}

#[test]
fn typing_is_saved_without_leaving_the_editor() {
    let mut unit = Unit::new(1);
    unit.keys("LOG F3 XTT EXE 4 2").wait(1000).restarted().keys("LOG EXE").shows("42");
}

#[test]
fn an_error_leads_to_its_place_even_in_a_subprogram_and_behind_a_password() {
    let listing = "@@ Prog A\nProg \"B\"\n@@ Prog B\n@@ Password \"7\"\n1\n2+×3";
    let mut unit = Unit::with_programs(listing);
    unit.keys("EXE")
        .shows("Syn ERROR")
        .keys("RIGHT")
        .shows("Password?")
        .keys("EXE 8 EXE")
        .shows("Mismatch");
    unit.keys("AC ALPHA 7 EXE DEL").wait(500).shows("2+3").keys("EXIT EXE").shows("5");
}

#[test]
fn the_editor_searches_and_jumps() {
    let mut unit = Unit::with_programs(&format!("{}9", "1\n".repeat(30)));
    unit.keys("F2 F3 1 EXE EXE EXE 4")
        .shows("1↵\n1↵\n1↵\n4")
        .keys("F3 AC 8 EXE")
        .shows("Not found")
        .keys("AC 9 EXE 5 F1 6 F2 7")
        .shows("57")
        .keys("F1 DOWN")
        .shows("6↵");
}

#[test]
fn ac_breaks_an_endless_loop_and_menu_is_a_key_only_to_a_program_that_reads_keys() {
    let mut unit = Unit::with_programs("Lbl 1:Goto 1");
    unit.keys("EXE").wait(5000).keys("AC").shows("Break").keys("EXIT EXE MENU").shows("MAIN MENU");
    let mut unit = Unit::with_programs("Do:Getkey→K:K⇒Locate 1,1,K:LpWhile 1");
    unit.keys("EXE MENU").shows("48").keys("SHIFT").shows("78").keys("AC").shows("Break");
}

#[test]
fn shift_ac_switches_off_during_a_calculation_but_breaks_a_game_that_reads_shift() {
    let mut unit = Unit::with_programs("Σ(Σ(A+B,A,1,1ᴇ6,1),B,1,1ᴇ6,1)");
    assert_eq!(unit.keys("EXE SHIFT AC").calculator.text(), "");
    unit.keys("AC AC").shows("Break");
    Unit::with_programs("Do:Getkey:LpWhile 1").keys("EXE SHIFT AC").shows("Break");
}

#[test]
fn an_answer_that_is_typed_before_its_question_is_not_lost() {
    let mut unit = Unit::with_programs("For 1→I To 200:Next:?→A:For 1→I To 200:Next:?→B:AB");
    unit.keys("EXE SHIFT SQUARE 9 EXE 7 EXE").wait(4000).shows("√9\n?\n7\n21");
}

#[test]
fn breaking_the_built_in_program_leaves_the_graph_settings_as_they_were() {
    let graph_after =
        |keys| Unit::new(1).keys(keys).wait(3000).keys("AC MENU 5 F6").calculator.lcd();
    assert_eq!(graph_after("LOG EXE"), graph_after(""));
}

#[test]
fn plot_before_a_pause_lets_the_user_point() {
    Unit::with_programs("Plot 1,2◢X+Y")
        .keys("EXE RIGHT UP UP")
        .shows("X=1.1 Y=2.2")
        .keys("EXE")
        .shows("3.3");
}

#[test]
fn link_sends_what_it_received_and_asks_before_it_overwrites_either_way() {
    let mut unit = Unit::with_programs(SAMPLE);
    unit.keys("MENU LN F1 UP F2").shows("Sent");
    assert_eq!(unit.linked("ALL_THESE.txt"), SAMPLE.replace('\r', ""));

    unit.store.link_folder().write("sample.CAT", b"mine").unwrap();
    unit.keys("EXIT DOWN F1").shows("Overwrite").keys("F6");
    assert_eq!(unit.linked("sample.CAT"), "mine");
    assert!(unit.keys("F1 F1").linked("sample.CAT").contains("File Name:SUB \\theta"));

    unit.store.link_folder().write("A", b"@@ Prog SAMPLE\nSend38k A").unwrap();
    unit.keys("MENU LN F2 EXE")
        .shows("SAMPLE is in")
        .keys("F6 MENU LOG EXE")
        .wait(500)
        .shows("ROW?");
    unit.keys("MENU LN F2 EXE F1").shows("Send38k").keys("MENU LOG").shows("lacks Send");
}

#[test]
fn link_tells_why_a_file_is_refused() {
    let mut unit = Unit::new(1);
    unit.keys("LN F2").shows("No files").store.link_folder().write("x", b"%Header Record").unwrap();
    unit.keys("EXE F2 EXE").shows("Link ERROR").shows("x: line 1");
}

#[test]
fn two_windows_that_edit_one_program_lose_neither_version() {
    let mut first = Unit::with_programs("1");
    let mut second = first.restarted();
    second.keys("LOG F2 2");
    first.keys("F2 3 MENU");
    assert!(second.keys("MENU").calculator.take_warnings()[0].contains("kept as MAIN~2"));
    first.restarted().keys("LOG EXE").shows("2").keys("EXIT DOWN EXE").shows("3");
}

#[test]
fn mem_shows_and_erases_after_asking_and_spares_the_games() {
    let mut unit = Unit::with_programs(SAMPLE);
    unit.keys("MENU TAN F2 RIGHT MENU COS")
        .shows("Matrices : 40")
        .keys("DOWN EXE")
        .shows("r=0.125");
    unit.keys("EXIT F1 EXE F6").shows("Variables : 10").keys("F1 F1").shows("Variables : 0");
    unit.shows("Lists : 20").keys("F2 F1 MENU");
    unit.restarted().keys("COS").shows("Programs : 0\nVariables : 0\nLists : 0");
    assert!(unit.item("tactix-options.toml").is_some());
}

#[test]
fn cont_changes_the_look_of_every_screen_for_good() {
    let (mut unit, usual) = (Unit::new(1), Unit::new(1).calculator.lcd());
    for keys in ["RIGHT", "F3"] {
        unit.keys("SIN").keys(keys);
        let changed = unit.restarted().calculator.lcd();
        assert!(changed != usual && changed.pixels() == usual.pixels());
        assert_eq!(unit.keys("F1 F2 MENU").restarted().calculator.lcd(), usual);
    }
}

#[test]
fn version_1_of_the_calculators_memory_opens_whole() {
    let mut store = RamStore::default();
    for name in ["calculator.toml", "programs.toml", "display.toml"] {
        store.write(name, &std::fs::read(format!("tests/formats/v1/{name}")).unwrap()).unwrap();
    }
    let mut unit = Unit::with_store(1, store);
    unit.keys("SIN").shows("Contrast :9\nPanel :Color").keys("MENU 5").shows("Y1=X²");
    unit.keys("MENU LOG EXE").wait(3000).shows("1⌟3 Done\n1.00-2.00i\n4.00\n0.50\n10.00\n1.00");
    assert_eq!(unit.calculator.take_warnings(), [""; 0]);
}

#[test]
fn version_2_of_the_saved_memory_opens_with_what_later_programs_stored() {
    let mut unit = Unit::new(1);
    unit.store.write("calculator.toml", include_bytes!("../formats/v2/calculator.toml")).unwrap();
    let listing = "RclCapt 20\n3->A\nStr 20\nfn20+Dim List \"SAVE\"+Sum List 2+Mat A[2,1]";
    unit.store.link_folder().write("main.txt", listing.as_bytes()).unwrap();
    unit.keys("LN F2 EXE MENU LOG EXE").calculator.advance(cfx9850g::Millis(1000));
    assert_eq!(unit.calculator.text(), "Hi\n47.5\n");
    assert_eq!(unit.calculator.take_warnings(), [""; 0]);
}
