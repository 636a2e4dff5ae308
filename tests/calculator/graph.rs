//! GRAPH and its tools.

use crate::Unit;

const PARABOLA: &str = "XTT SQUARE SUB 4 EXE";
const LINE: &str = "XTT ADD 2 EXE";

fn drawn(functions: &str) -> Unit {
    let mut unit = Unit::new(1);
    unit.keys("5").keys(functions).keys("F6");
    unit
}

#[test]
fn trace_steps_a_pixel_changes_curve_and_scrolls() {
    let mut unit = drawn(&format!("{PARABOLA} {LINE}"));
    unit.keys("F1").shows("Y1=X²-4").shows("X=-2.6 Y=2.76").keys("RIGHT").shows("X=-2.5 Y=2.25");
    unit.keys("DOWN").shows("Y2=X+2").shows("X=-2.5 Y=-0.5");
    unit.keys(&"LEFT ".repeat(39)).shows("X=-6.4 Y=-4.4").keys("F3").shows("Xmin :-7.5");
}

#[test]
fn trace_follows_polar_and_parametric_curves_and_tells_of_a_gap() {
    drawn("F3 F2 2 EXE").keys("F1").shows("r1=2").shows("θ=0\nX=2 Y=0");
    drawn("F3 F3 XTT EXE 1 EXE").keys("F1 RIGHT").shows("Xt1=T,Yt1=1").shows("X=0.06283185307 Y=1");
    drawn("SHIFT SQUARE XTT EXE").keys("F1 LEFT").shows("X=-0.1 Y=ERROR");
}

#[test]
fn g_solv_finds_each_kind_of_point() {
    let mut unit = drawn(PARABOLA);
    unit.keys("F5 F1").shows("ROOT →\nX=-2 Y=0").keys("RIGHT RIGHT").shows("X=2 Y=0");
    unit.keys("F5 F3").shows("MIN\nX=0 Y=-4").keys("F5 F2").shows("Not found");
    unit.keys("F5 F4").shows("Y-ICPT\nX=0 Y=-4").keys("F5 F5").shows("Not found");
    unit.keys("F6").keys(LINE).keys("F6 F5 F5").shows("X=-2 Y=0").keys("RIGHT").shows("X=3 Y=5");
    unit.keys("F5 F1").shows("Choose").keys("DOWN EXE").shows("Y2=X+2").shows("X=-2 Y=0");
    drawn("SIN XTT EXE").keys("F5 F2 RIGHT").shows("X=1.570796327 Y=1");
    drawn("1 DIV XTT EXE").keys("F5 F1").shows("Not found");
}

#[test]
fn each_zoom_and_preset_gives_its_window() {
    for (keys, [x_min, x_max, y_min, y_max]) in [
        ("F2 F3", ["-3.15", "3.15", "-1.55", "1.55"]),
        ("F2 F4", ["-12.6", "12.6", "-6.2", "6.2"]),
        ("F2 F2 3 EXE 1 EXE EXIT F2 F3", ["-2.1", "2.1", "-3.1", "3.1"]),
        ("F2 F5", ["-6.3", "6.3", "-4", "35.69"]),
        ("F2 F3 F2 F3 RIGHT F2 F6 F1", ["-6.3", "6.3", "-3.1", "3.1"]),
        ("F2 F1 EXE RIGHT RIGHT UP EXE", ["0", "0.2", "0", "0.1"]),
        ("F3 F3 EXIT F6", ["-10", "10", "-10", "10"]),
        ("F3 F3 EXIT F6 F2 F6 F2", ["-20.32258065", "20.32258065", "-10", "10"]),
        ("F3 F2 F4 F2 F1 F5 F2 EXIT F6", ["-9.424777961", "9.424777961", "-1.6", "1.6"]),
    ] {
        let mut unit = drawn(PARABOLA);
        unit.keys(keys).keys("SHIFT F3").shows(&format!("Xmin :{x_min}\nmax :{x_max}\n"));
        unit.shows(&format!("Ymin :{y_min}\nmax :{y_max}\n"));
    }
}

#[test]
fn an_empty_window_or_a_malformed_function_is_refused() {
    drawn("").keys("F3 6 DOT 3 EXE EXIT").shows("Ma ERROR").keys("AC F1 EXIT").shows("Graph Func");
    drawn("XTT ADD").shows("Syn ERROR").keys("LEFT 1 EXE").shows("Y1=X+1\n");
}

#[test]
fn a_long_expression_in_the_v_window_is_waited_for_and_ac_breaks_it() {
    let sum = "5 SHIFT F3 DOWN OPTN F4 F6 F3 LN XTT COMMA XTT COMMA 1 COMMA 2 0 0 0 0 EXE";
    Unit::new(1).keys(sum).keys("7 EXE").wait(2000).shows("max :178075.6217\nscale:7\n");
    Unit::new(1).keys(sum).keys("7 AC").wait(2000).shows("max :6.3\nscale:1\n");
}

#[test]
fn each_sketch_stays_through_g_to_t_until_cls() {
    let mut unit = drawn(PARABOLA);
    let clean = unit.calculator.lcd();
    for sketch in [
        "F6 F1 F2 UP UP LEFT EXE",
        "F6 F2 F2 EXE UP LEFT UP LEFT EXE",
        "F6 F4 LEFT EXE",
        "F6 F5 UP EXE",
        "F6 F6 F2 ALPHA XTT",
    ] {
        let sketched = unit.keys("F4").keys(sketch).keys("EXIT").calculator.lcd();
        assert_ne!(sketched, clean, "{sketch}");
        assert_eq!(
            unit.keys("F6").shows("Graph Func").keys("SHIFT F6 F6 F6").calculator.lcd(),
            sketched
        );
        assert_eq!(unit.keys("F4 F1").calculator.lcd(), clean);
    }
}

#[test]
fn functions_are_selected_deleted_and_remembered() {
    let (empty, mut unit) = (drawn("").calculator.lcd(), drawn(PARABOLA));
    assert_eq!(unit.keys("EXIT UP F1 F6").calculator.lcd(), empty);
    let mut unit = unit.keys("MENU").restarted();
    unit.keys("5").shows("Y1=X²-4").keys("F2 F6").shows("Y1=X²-4").keys("F2 F1").shows("Y1:\n");
}

#[test]
fn run_draws_too_and_the_next_calculation_leaves_the_graph() {
    let mut unit = Unit::new(1);
    unit.keys("1 SHIFT F4 F5 F1").keys(PARABOLA);
    assert_eq!(unit.calculator.lcd(), drawn(PARABOLA).calculator.lcd());
    unit.keys("7 EXE").shows("Done\n7\n7\n");
}
