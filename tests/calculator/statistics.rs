//! STAT's screens. Its digits are tested in `src/basic/tests/statistics.rs`.

use std::collections::HashSet;

use crate::Unit;
use crate::script::{dark_pixels, play_each};

const DATA: &str = "2 #1;2;3;4;6;9 RIGHT #2;3;7;8;9;20";

#[test]
fn the_guides_scatter_plot_has_its_marks_and_ticks() {
    let mut unit = Unit::new(1);
    unit.script("2 #1;2;3 RIGHT #1;2;3 MENU 1 SHIFT VARS F6 F2 F1 EXE");
    let centres = [(7, 52), (64, 29), (121, 6)];
    let square =
        |(x, y)| (0..9).filter(|&at| at != 4).map(move |at| (x + at % 3 - 1, y + at / 3 - 1));
    let ticks = centres.into_iter().flat_map(|(x, y)| [(x, 63), (1, y)]);
    let expected =
        HashSet::<(i32, i32)>::from_iter(centres.into_iter().flat_map(square).chain(ticks));
    assert_eq!(HashSet::from_iter(dark_pixels(&unit.calculator.lcd())), expected);
}

#[test]
fn each_of_the_15_graphs_looks_different_and_can_be_traced_and_zoomed() {
    let mut pictures = HashSet::new();
    for kind in 0..15 {
        let mut unit = Unit::new(1);
        unit.script(DATA).keys("F1 F6 DOWN").keys(&"RIGHT ".repeat(kind)).keys("EXIT F1");
        if unit.calculator.text().contains("Set Interval") {
            unit.keys("F6");
        }
        let drawn = unit.wait(100).calculator.lcd();
        assert!(pictures.insert(drawn.to_string()), "kind {kind}");
        unit.keys("SHIFT F1 RIGHT RIGHT").shows("=").script("!ERROR EXIT SHIFT F2 F4");
        assert_ne!(unit.calculator.lcd(), drawn);
        assert_eq!(unit.keys("SHIFT F2 F6 F5").calculator.lcd(), drawn, "kind {kind}");
    }
}

#[test]
fn a_fit_is_drawn_over_its_points_and_copied_to_graph() {
    play_each(&format!("
        2 #1;2;3 RIGHT #1;3;5 F1 F1 F1 =a=2 F5 EXE F6 SHIFT F1 DOWN =y=ax+b MENU 5 =Y1=2X-1
        {DATA} F2 F3 F6 F3 F6 SHIFT F1 =X=1_Y=2 DOWN =y=a·x^b
        {DATA} F1 F6 F2 DOWN F6 F2 EXIT F4 F2 DOWN F1 F6 SHIFT F1 =StatGraph2 =minX=1 RIGHT =Q1=2 RIGHT =Med=3.5
        {DATA} F1 F4 F2 F6 =No_graph_is_on
    "));
    // Each model's formula gives what ŷ gives.
    for model in ["F1", "F2", "F3", "F4", "F5", "F6 F1", "F6 F2", "F6 F3"] {
        let script = format!(
            "{DATA} F2 F3 {model} F5 EXE MENU 1 #5→x OPTN F6 F4 F1 '(x OPTN F5 F2 '− VARS F4 F1 '1) ALPHA F6 #1e-11 @1"
        );
        Unit::new(1).script(&script);
    }
}

#[test]
fn bad_data_get_the_calculators_errors() {
    play_each(
        "
        2 F2 F1 =Dim_ERROR EXIT EXIT F1 F1 =Dim_ERROR
        2 #1;2 RIGHT #1 F2 F2 =Dim_ERROR
        2 #1;2 RIGHT #1;-1 F2 F6 DOWN F3 EXIT F1 =Ma_ERROR
        2 #0;2 RIGHT #1;3 F2 F3 F6 F1 =Ma_ERROR EXIT F6 F3 =Ma_ERROR
        2 #2;2 RIGHT #1;3 F2 F3 F1 =Ma_ERROR
        2 #5 F2 F1 =xσn-1_=ERROR
        2 #1;2 RIGHT #3;3 F2 F3 F1 =a=0 =r=ERROR
        2 #1;1e9 F1 F6 DOWN F6 F1 EXIT F1 #1;1 F6 =Mem_ERROR EXIT #0 F6 =Ma_ERROR
        1 '2 OPTN F5 F2 EXE =Mem_ERROR
    ",
    );
}
