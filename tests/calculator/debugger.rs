//! The debugger, after an error or AC.

use crate::Unit;

fn running(listing: &str) -> Unit {
    let mut unit = Unit::with_programs(listing);
    unit.keys("EXE").wait(500);
    unit
}

#[test]
fn after_an_error_it_shows_the_statement_the_cause_and_the_values() {
    let mut unit = running("{3,4}->List 1:8->Y\nLbl A\nLocate 1,Y,List 1[1]\n\"AFTER\"");
    unit.shows("Arg ERROR").keys("F1").shows("MAIN line 3").shows("Locate 1,Y,List 1[1]");
    unit.shows("row is 8").shows("Y=8").shows("List 1={3,4}");
    assert!(!unit.calculator.text().contains("A="), "a label is no variable");
    unit.keys("EXIT").shows("Arg ERROR").keys("F1 F1").shows("line 4").shows("\"AFTER\"");
    unit.keys("F2").wait(200).shows("AFTER").keys("EXIT").shows("Program List");
}

#[test]
fn a_step_runs_one_statement_through_calls_questions_and_pauses() {
    let listing = "@@ Prog A\n?->N:Prog \"B\"\nN_\n9->N\n@@ Prog B\n'remark\nIf N:Then 2N->N:IfEnd";
    let mut unit = running(listing);
    unit.keys("AC F1").shows("?→N").keys("F1 4 EXE").shows("Prog \"B\"").shows("N=4");
    unit.keys("F1").shows("B line").shows("If N").keys("F1").shows("2N→N").shows("N=4");
    unit.keys("F1").shows("N=8").keys("F1 F1 F1 F1").shows("8\n- Disp -");
    unit.keys("EXE").shows("9→N").shows("N=8").keys("F3").shows("4\n8").keys("EXIT F4");
    unit.shows("======A");
}

#[test]
fn a_key_goes_to_getkey_and_going_on_loses_nothing() {
    let mut unit = running("7->A\nDo:Getkey->K:LpWhile K<>28\nA+K");
    unit.keys("AC").shows("Break").keys("F1");
    for _ in 0..3 {
        if !unit.calculator.text().contains("Press a key") {
            unit.keys("F1");
        }
    }
    unit.keys("UP").shows("K=28").keys("F2").wait(300).shows("35");
}

#[test]
fn a_program_with_a_password_is_not_shown() {
    let mut unit = running("@@ Prog A\nProg \"B\"\n@@ Prog B\n@@ Password X\n1234/0");
    unit.keys("F1").shows("Ma ERROR");
    let mut unit = running("@@ Prog A\n?->N:Prog \"B\":5\n@@ Prog B\n@@ Password X\n1234->N");
    unit.keys("AC F1 F1 1 EXE F1").wait(300).shows("A line").shows("N=1234");
}

#[test]
fn a_program_that_run_has_called_can_be_debugged_too() {
    let mut unit = Unit::with_programs("@@ Prog A\n1/0\n6*7");
    unit.keys("MENU 1 SHIFT VARS F2 F1 ALPHA F2 ALPHA XTT EXE").wait(300).shows("Ma ERROR");
    unit.keys("F1")
        .shows("divides by 0")
        .keys("F2")
        .wait(300)
        .shows("42")
        .keys("5 EXE")
        .shows("5\n5");
}

#[test]
fn a_key_that_is_held_through_the_error_does_not_open_the_editor() {
    let mut unit = running("Do:LpWhile Getkey=0:1/A");
    unit.calculator.press(cfx9850g::Key::Left);
    unit.wait(3000).shows("Ma ERROR");
}
