//! TABLE, RECUR, DYNA and CONICS.

use crate::Unit;
use crate::script::{dark_pixels, play_each};

#[test]
fn a_table_is_made_edited_and_copied() {
    play_each("
        7 #1÷(x−2) F6 =1_-1 =2_ERROR =3_1 RIGHT =Y1=1÷(X-2) OPTN F1 F2 F1 =Ma_ERROR
        7 #x² F6 #10 =10_100 F3 F1 !2_4 F3 #7 =7_49 =3_9 EXIT RIGHT OPTN F1 F2 F3 MENU 4 =1_100 =2_49
        4 #5;-3 MENU 7 #x² SHIFT MENU F2 F1 EXIT F6 =5_25 =-3_9
        7 F3 F2 #2x F3 F3 #x;x² F6 =θ_r1_Xt2_Yt2 =3_6_3_9
        7 #x;2x UP F1 F6 !Y2 MENU 5 F6 F1 DOWN =Y2=2X
        7 #x F6 F6 F1 RIGHT =X=2_Y=2
        7 #x F6 F2 F1 =Table_Func MENU 1 VARS F6 F1 F4 EXE =Mem_ERROR
        // A setting that adds a column leads back to the list.
        7 #x F6 F5 SHIFT MENU DOWN DOWN DOWN DOWN F1 EXIT =Table_Func F6 =Y'1
        // Ranges
        7 F6 =No_function EXIT #x F5 #1;256;1 EXIT F6 =Mem_ERROR EXIT F5 #1;5;0 EXIT F6 =Ma_ERROR
        7 #x F5 #1;5;-1 EXIT F6 =Ma_ERROR EXIT F5 #1;1e99;1e-99 EXIT F6 =Ma_ERROR
    ");
}

#[test]
fn a_recursion_is_tabled_and_drawn() {
    play_each("
        // A PC keyboard spells the terms with letters.
        8 ~1.5an+n EXE =an+1=1.5an+n F5 #0;3;2 EXIT F6 =1_3 =2_5.5
        8 ~bn EXE ~an+bn EXE F5 #0;9;0;1 EXIT F6 =3_2_3
        8 ~1/an EXE F6 =1_ERROR =2_ERROR
        8 #x F5 #5;5 EXIT F6 =Ma_ERROR EXIT F5 F2 #0;5 EXIT F6 =Ma_ERROR EXIT F5 #1e9;1e9+5 EXIT F6 =Mem_ERROR
        8 #1 SHIFT MENU F1 EXIT F6 F5 F6 F1 RIGHT =n=2_Σa=2 EXIT EXIT F1 F1 RIGHT =n=2_an=1
        8 #x F3 F2 =an+1=n F3 F1 F1 =an: !an=n
    ");
}

#[test]
fn ac_breaks_a_long_table_and_nothing_is_kept() {
    let slow = "OPTN F4 F6 F3 LN 'A,A,1,1e5 EXE";
    Unit::new(1).script(&format!("7 {slow} F6 AC =Table_Func MENU 1 VARS F6 F1 F4 EXE =Mem_ERROR"));
    Unit::new(1).script(&format!("8 {slow} F6 AC =Recursion"));
    Unit::new(1).script(&format!("6 {slow} F4 F6 =One_Moment AC =Dynamic_Range"));
}

#[test]
fn a_dynamic_graph_runs_on_calculator_time_and_is_stored() {
    for (key, frame_time) in [("F2", 600), ("F3", 300), ("F4", 150)] {
        let mut unit = Unit::new(1);
        unit.script("6 #Ax F4 F3")
            .keys(key)
            .keys("F6")
            .shows("A=1")
            .wait(2 * frame_time)
            .shows("A=3");
        unit.wait(77 * frame_time).shows("Y1=AX").wait(2 * frame_time).shows("Dynamic Range");
    }
    play_each("
        6 F4 =No_function EXIT #x F4 =No_variable EXIT #Ax;Bx F4 =only_one_function
        6 #Ax F4 F2 #1;300;1 EXIT F6 =Mem_ERROR
        6 F5 EXE F4 #2 F1 =Var_:B F5 =Start:-3 =End_:3 EXIT F3 F1 F6 =B=-3 AC F5 EXE MENU 6 F2 F1 F6 =Y1=AX+B =B=-3
    ");
}

#[test]
fn a_conic_has_no_gaps() {
    for (form, values) in [
        (0, "3;0;-5"),
        (2, "9;0;-3"),
        (4, "0;0;3"),
        (5, "1;1;1;-4"),
        (6, "0.3;3;1;0"),
        (7, "1;9;0;0"),
        (8, "1;0.2;0;0"),
    ] {
        let mut unit = Unit::new(1);
        unit.script("9 SHIFT MENU UP UP UP F2 EXIT")
            .keys(&"DOWN ".repeat(form))
            .script(&format!("EXE #{values} F6"));
        let pixels = dark_pixels(&unit.calculator.lcd());
        assert!(pixels.len() > 60, "form {form}");
        for &(x, y) in pixels.iter().filter(|(x, y)| (2..127).contains(x) && (2..63).contains(y)) {
            let near =
                pixels.iter().filter(|other| (other.0 - x).abs() <= 1 && (other.1 - y).abs() <= 1);
            // Only the tip of a narrow curve has a single neighbour.
            assert!(
                near.count() >= if (x, y) == (64, 62) { 2 } else { 3 },
                "form {form} at {x},{y}"
            );
        }
    }
}

#[test]
fn a_conic_is_traced_round_and_a_degenerate_one_refused() {
    play_each("
        9 DOWN DOWN DOWN DOWN EXE #0;0;0.5 F6 F1 =X=-0.5_Y=0 RIGHT =X=-0.4_Y=0.3 LEFT LEFT =X=-0.4_Y=-0.3
        9 SHIFT MENU DOWN F1 EXIT DOWN DOWN DOWN EXE #1;0;0 F6 F1 =Y'=-3.4 F5 F6 =X=0_Y=0
        9 DOWN DOWN DOWN DOWN DOWN EXE #2;-4;8;-8 F6 F5 F1 =X=1_Y=-2 F5 F2 =R=3
        9 UP EXE #3;4;0;0 F6 F5 F1 =X=0_Y=-5 F5 F2 =Not_found F5 F5 =Y=0.75X
        9 UP UP UP EXE #3;5;0;0 F6 F5 F1 =X=0_Y=-4
        9 EXE F6 =Ma_ERROR
        9 DOWN DOWN DOWN DOWN EXE #0;0;-1 F6 =Ma_ERROR
    ");
}
