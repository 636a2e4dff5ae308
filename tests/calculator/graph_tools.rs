//! GRAPH's memories, the second pages of its tools, and its dual screens.

use crate::Unit;
use crate::script::{dark_pixels, play_each};

#[test]
fn zoom_rounds_counts_in_whole_units_and_goes_back() {
    play_each(
        "
        5 #x SHIFT F3 F3 EXIT F6 F2 F6 F3 F3 =Xmin_:-10.08
        5 #x F6 F2 F6 F4 RIGHT EXE F3 =Xmin_:-63 =Ymin_:-31
        5 #x F6 F2 F3 F2 F3 F2 F6 F5 F3 =Xmin_:-3.15
    ",
    );
}

#[test]
fn a_graph_memory_holds_the_functions_and_the_window() {
    play_each(
        "5 #x;2x UP F1 SHIFT F3 F3 EXIT F5 F1 F3 F2 F1 SHIFT F3 F1 EXIT F5 F2 F3 =Y2=2X F6 F1 DOWN !Y2 F3 =Xmin_:-10",
    );
}

#[test]
fn g_solv_asks_for_its_numbers_after_the_curve() {
    play_each(
        "
        5 #x;x² F6 F5 F6 F2 DOWN EXE #2.25 =X=-1.5 RIGHT =X=1.5 F5 F6 F2 DOWN EXE #-1 =Not_found
        5 #x F6 F5 F6 F3 EXE RIGHT RIGHT EXE =∫dx=0.02 F5 F6 F3 #1;-2 =∫dx=1.5
        5 #1÷x F6 F4 F2 EXE =Not_found F5 F6 F1 #0 =Not_found
    ",
    );
    let mut unit = Unit::new(1);
    assert!(
        !unit.script("5 #x F6").is_dark(79, 25) && unit.script("F5 F6 F3 #1;2").is_dark(79, 25)
    );
}

#[test]
fn g_solv_tells_stretches_doubts_and_reasons() {
    play_each(
        "
        5 #x²−.1x SHIFT F3 F3 EXIT F6 F5 F1 =X=0 RIGHT =X=0.1
        5 #x²÷x F6 F5 F1 =Not_found
        5 #(x+1)²;x²+2x+1 F6 F5 F5 =Same_curves =FROM=-6.3 =TO=6.3
        5 #x;x F6 F5 F5 =Same_curves
        5 #1÷x F6 F5 F6 F3 #-1;1 =Not_found =Diverges
        5 #√(x²) F6 F4 F2 EXE =Not_found =No_slope_here
        5 #(x+1)²;x²+2x+1+1e-35 F6 F5 F5 =Not_found =Too_many_digits_cancel
        5 #1e-12+x F6 F5 F4 =Y=1.E-12
    ",
    );
}

#[test]
fn each_further_sketch_marks_its_pixel() {
    let right = "RIGHT ".repeat(10);
    for (keys, (x, y)) in [
        ("F2 #1".to_owned(), (84, 2)),
        ("F3 #1".to_owned(), (84, 27)),
        ("F4".to_owned(), (104, 12)),
        (format!("F6 F3 EXE {right} EXE"), (58, 40)),
        (format!("F6 F6 F1 DOWN DOWN EXE {right} EXE DOWN"), (70, 34)),
        (format!("F6 F1 F1 DOWN DOWN EXE {right} EXE F4 F6 F2 F1"), (70, 34)),
    ] {
        let mut unit = Unit::new(1);
        assert!(!unit.script("5 #x² F6").is_dark(x, y), "{keys}");
        assert!(
            unit.script(&format!("F4 {keys}")).keys("F2 EXIT").script("F1 F1").is_dark(x, y),
            "{keys}"
        );
    }
}

#[test]
fn a_dual_graph_zooms_to_the_right_and_swaps() {
    let half = |unit: &mut Unit, columns: std::ops::Range<i32>| {
        let pixels =
            dark_pixels(&unit.calculator.lcd()).into_iter().filter(|(x, _)| columns.contains(x));
        Vec::from_iter(pixels.map(|(x, y)| (x - columns.start, y)))
    };
    let mut unit = Unit::new(1);
    let left = half(unit.script("5 #x²−1 SHIFT MENU DOWN DOWN F1 EXIT F6"), 1..64);
    assert_eq!(half(unit.script("OPTN F1"), 65..128), left);
    assert_eq!(half(unit.script("F2 F3"), 1..64), left);
    assert_ne!(half(&mut unit, 65..128), left);
    assert_eq!(half(unit.script("OPTN F2"), 65..128), left);
    unit.script("EXIT =Y1=X²-1_B SHIFT F3 =Window:Left =Xmin_:-3.15 F6 =Window:Right =Xmin_:-6.3");
}

#[test]
fn traced_points_fill_a_table() {
    play_each("
        5 #2x SHIFT F3 #0;62 EXIT SHIFT MENU DOWN DOWN F2 EXIT F6 F1 EXE RIGHT EXE RIGHT EXE =1_2 =2_4 OPTN F1 UP RIGHT OPTN F3 OPTN F2 F1 MENU 4 =1_0 =2_4
        7 #2x SHIFT MENU DOWN DOWN F1 EXIT F6 F5 =3_6 OPTN F1 RIGHT DOWN @4
    ");
}

#[test]
fn simul_graph_sweeps_all_curves_in_together() {
    let mut unit = Unit::new(1);
    unit.script("5 #1;2 SHIFT MENU DOWN DOWN DOWN F1 EXIT F6");
    assert_eq!(
        [(10, 22), (10, 12), (100, 22)].map(|(x, y)| unit.is_dark(x, y)),
        [true, true, false]
    );
    assert!(unit.wait(1000).is_dark(100, 22));
}

#[test]
fn what_a_pupil_tries_first_works_or_says_why_not() {
    play_each(
        "
        5 #x+99 F6 =Out_of_view F2 F5 !Out_of_view
        5 #x F6 F5 F6 F3 #0 ~sqrt #(2) =∫dx=1
        5 #x F5 F1 F1 F5 F1 F1 =Replace_GM1?
        7 #100x F6 F6 =Out_of_view F2 F5 F1 =X=1 RIGHT RIGHT RIGHT RIGHT =Y=500
        6 #x;Ax F4 =Y2=AX
    ",
    );
}
