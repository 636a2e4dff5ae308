//! RUN, and SET UP.

use crate::Unit;

/// The keys for a calculation, as `tests/data/examples.tsv` writes one.
fn keys_for(mut input: &str) -> String {
    let signs = [
        ("(-)", "NEG"),
        ("{EXP}", "EXP"),
        ("{xroot}", "SHIFT POWER"),
        ("{cbrt}", "SHIFT LPAREN"),
        ("{nPr}", "OPTN F6 F3 F2"),
        ("!", "OPTN F6 F3 F1"),
        ("Rnd", "OPTN F6 F4 F4"),
        ("+", "ADD"),
        ("−", "SUB"),
        ("×", "MUL"),
        ("÷", "DIV"),
        ("(", "LPAREN"),
        (")", "RPAREN"),
        (".", "DOT"),
        ("^", "POWER"),
        ("²", "SQUARE"),
        ("√", "SHIFT SQUARE"),
        ("π", "SHIFT EXP"),
        ("⌟", "FRAC"),
        ("→", "STORE"),
        ("A", "ALPHA XTT"),
    ];
    let mut keys = Vec::new();
    while !input.is_empty() {
        let sign = signs.into_iter().find(|(sign, _)| input.starts_with(sign));
        let (sign, key) = sign.unwrap_or_else(|| (&input[..1], &input[..1]));
        keys.push(key);
        input = &input[sign.len()..];
    }
    keys.join(" ")
}

impl Unit {
    fn in_run() -> Self {
        let mut unit = Self::new(1);
        unit.keys("1");
        unit
    }

    fn enter(&mut self, input: &str) -> &mut Self {
        self.keys(&keys_for(input)).keys("EXE")
    }

    /// With the cursor blinked off, and without the soft keys of a menu.
    #[track_caller]
    fn ends_with(&mut self, line: &str) -> &mut Self {
        let text = self.keys("SHIFT EXIT").wait(500).calculator.text();
        assert_eq!(text.lines().last(), Some(line), "in\n{text}");
        self
    }
}

#[test]
fn every_worked_example_gives_its_display() {
    let rows = Vec::from_iter(include_str!("../data/examples.tsv").lines().skip(1));
    assert_eq!(rows.len(), 39);
    for row in rows {
        let [_, setup, input, display, _] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let mut unit = Unit::in_run();
        for step in setup.split("; ") {
            match step {
                "Norm" | "Norm 1" => &mut unit,
                "Norm 2" => unit.keys("SHIFT MENU UP F3 EXIT"),
                "Fix 3" => unit.keys("SHIFT MENU UP F1 F4 EXIT"),
                _ => match step.strip_prefix("A=") {
                    Some(value) => unit.enter(&format!("{value}→A")),
                    None => step
                        .trim_start_matches("after ")
                        .split(" then ")
                        .fold(&mut unit, Unit::enter),
                },
            };
        }
        unit.enter(input).ends_with(display);
    }
}

#[test]
fn the_line_is_edited_as_on_the_real_unit() {
    for (keys, line) in [
        ("1 2 3 LEFT LEFT 9", "193"),
        ("1 2 3 LEFT LEFT SHIFT DEL 9 8", "19823"),
        ("1 2 3 LEFT LEFT DEL", "13"),
        ("1 2 3 DEL", "123"),
        ("SIN 2 LEFT LEFT DEL", "2"),
        ("1 ADD 2 EXE LEFT 0", "1+20"),
        ("1 ADD 2 EXE RIGHT 7", "7+2"),
        ("1 EXE 2 EXE 3 EXE AC UP UP UP DOWN", "2"),
        ("4 EXE MUL", "Ans×"),
        ("1 EXE ADD 1 EXE EXE EXE", "4"),
        ("SUB 3 EXE", "-3"),
        ("1 ADD MUL 2 EXE 5 RIGHT DEL EXE", "3"),
        ("SHIFT ALPHA XTT LOG ALPHA 1", "AB1"),
    ] {
        Unit::in_run().keys(keys).ends_with(line);
    }
}

#[test]
fn an_error_stays_until_it_is_acknowledged_and_leaves_ans() {
    let mut unit = Unit::in_run();
    unit.enter("7").enter("1÷0").keys("5 EXE").shows("1÷0\nMa ERROR");
    unit.keys("AC SHIFT NEG EXE").shows("Ans\n7\n");
}

#[test]
fn a_result_can_be_shown_in_other_forms() {
    let mut unit = Unit::in_run();
    unit.enter("2⌟5+3⌟1⌟4").ends_with("3⌟13⌟20").keys("SHIFT FRAC").ends_with("73⌟20");
    unit.keys("FD").ends_with("3.65").keys("FD").ends_with("3⌟13⌟20");
    unit.enter("2.51").keys("OPTN F6 F5 F5").ends_with("2°30'36\"");
    unit.enter("√(-)4").ends_with("2i");
}

#[test]
fn a_list_opens_as_a_table_that_the_next_key_leaves() {
    let mut unit = Unit::in_run();
    unit.keys("SHIFT MUL 5 COMMA 1 DIV 3 EXE DOWN").shows("Ans 1\n1 5\n2 0.3333\n0.3333333333");
    unit.keys("SHIFT MUL 1 4 9 9 9 9 9 EXE").shows("1 1.49E6\n").keys("8 EXE").ends_with("8");
}

#[test]
fn ac_calls_off_a_long_calculation() {
    let mut unit = Unit::in_run();
    unit.keys("OPTN F4 F6 F3 LN XTT COMMA XTT COMMA 1 COMMA EXP 5 EXE AC").shows("Break");
    unit.keys("AC").enter("1+1").ends_with("2");
}

#[test]
fn ac_calls_off_an_integral_that_would_give_up() {
    let (mut unit, integral) = (Unit::new(1), "OPTN F4 F4 SIN XTT COMMA 0 COMMA EXP 8 EXE");
    unit.keys(&format!("1 {integral} AC")).shows("Break");
    unit.keys(&format!("AC {integral}")).wait(3000).shows("Gave up").shows("Ma ERROR");
}

#[test]
fn variables_and_settings_survive_a_restart_and_two_windows_keep_each_others() {
    let mut first = Unit::in_run();
    let mut second = first.restarted();
    second.keys("1 8 STORE ALPHA LOG EXE");
    first.keys("SHIFT MENU DOWN DOWN DOWN DOWN F1 EXIT").enter("30→A").wait(1000);
    second.wait(1000);
    first.restarted().keys("1 ALPHA LOG SIN ALPHA XTT EXE").ends_with("4");
}
