//! Nothing is lost by default: it is left alone, or asked about, or can be brought back.

mod random_input;

use crate::basic::workspace::{Data, Variable};
use crate::{Calculator, Key, Millis, RamStore, Store};

const TACTIX: &str = "MENU LOG EXE wait";
const SOME_DATA: &str = "1 {1,2,3}->List1:[[1,2]]->MatA:7->A~Z:5->θ:\"X²\"->Y1:Fix2 EXE AC MENU";

struct Unit {
    calculator: Calculator,
    store: RamStore,
}

impl Unit {
    fn new() -> Self {
        Self::on(RamStore::default())
    }

    fn on(store: RamStore) -> Self {
        Self { calculator: Calculator::new(1, store.clone()), store }
    }

    /// A word is a key, `wait`, or a text to paste.
    #[track_caller]
    fn play(&mut self, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            match word.parse::<Key>() {
                Ok(key) => {
                    self.calculator.press(key);
                    self.calculator.advance(Millis(50));
                    self.calculator.release(key);
                }
                Err(_) if word == "wait" => self.calculator.advance(Millis(12_000)),
                Err(_) => self.calculator.paste(word).unwrap(),
            }
            self.calculator.advance(Millis(200));
        }
        self
    }

    fn open(&mut self, name: &str, listing: &str) -> &mut Self {
        self.calculator.open_files(vec![(name.to_owned(), listing.into())]).unwrap();
        self.play("wait")
    }

    /// As another window would find it.
    fn saved(&mut self) -> Data {
        self.calculator.save();
        let mut other = Self::on(self.store.clone());
        other.play("1").calculator.system.workspace.data.clone()
    }

    fn states(&mut self) -> Vec<String> {
        self.calculator
            .system
            .earlier_states()
            .all()
            .iter()
            .map(|state| state.before.clone())
            .collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.calculator.text();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }
}

#[test]
fn the_built_in_tactix_leaves_no_trace_however_it_is_started_or_left() {
    for keys in [
        "MENU LOG EXE wait EXE wait",
        "MENU LOG EXE wait EXIT wait EXE wait AC",
        "MENU LOG EXE wait EXE wait AC LEFT",
        "MENU 1 Prog\"TACTIX\" EXE wait EXE wait",
        "MENU 1 Prog\"TACTIX\" EXE wait EXE wait AC AC",
    ] {
        let mut unit = Unit::new();
        let (before, states) = (unit.play(SOME_DATA).saved(), unit.states());
        assert!(unit.play(keys).saved() == before, "{keys}");
        assert_eq!(unit.states(), states, "{keys}");
    }
    let mut unit = Unit::new();
    unit.play(SOME_DATA).play("1 Prog\"TACTIX\":A+List1[3] EXE wait EXIT wait").shows("10.00");
}

#[test]
fn the_built_in_tactix_keeps_its_options_and_takes_over_the_highscore_of_an_earlier_release() {
    // One player, level 3, 6×6, 2 blinks and range 9, with a highscore of 17.
    let options = [9, 2, 6, 6, 3, 1].into_iter().fold(0_i64, |sum, option| 11 * sum + option);
    let mut store = RamStore::default();
    let file = format!(
        "version = 2\n[variables]\nradius = \"{options}\"\ntheta = \"{}\"",
        10_000 * (options + 9850) + 17
    );
    store.write("calculator.toml", file.as_bytes()).unwrap();
    Unit::on(store.clone())
        .play("1 Mcl EXE")
        .play(TACTIX)
        .shows("HIGHSCORE 17")
        .shows("LEVEL 3")
        .play("RIGHT wait EXIT wait");
    Unit::on(store).play(TACTIX).shows("HIGHSCORE 17").shows("PLAYERS 2");
}

#[test]
fn a_pixel_window_is_supplied_whatever_the_users_is_and_is_only_lent() {
    let listing = format!("{}Text 1,1,1", "F-Line 1,30,127,30\n".repeat(4));
    let mut pictures = Vec::new();
    for window in ["F1", "F3"] {
        let mut unit = Unit::new();
        let before = unit.play(&format!("5 SHIFT F3 {window} EXIT")).saved();
        pictures.push(unit.open("box.txt", &listing).calculator.lcd());
        assert!(unit.saved() == before && unit.play("AC").saved() == before);
    }
    assert!(pictures[0] == pictures[1] && pictures[0].to_string().contains(&"#".repeat(127)));
}

#[test]
fn the_last_ten_states_last_across_restarts_and_going_back_can_be_undone() {
    let mut unit = Unit::new();
    unit.open("up.txt", "Isz A\nFix 0");
    assert_eq!(unit.states(), ["Prog UP", "Load UP"]);
    unit.play(&"EXE ".repeat(11)).play("wait");
    let mut unit = Unit::on(unit.store);
    assert_eq!(unit.states(), ["Prog UP"; 10]);
    let counter = |unit: &mut Unit| unit.saved().variables[Variable::A];
    assert_eq!(unit.calculator.undo().as_deref(), Ok("Prog UP"));
    assert_eq!(counter(&mut unit), 11.into());
    assert_eq!(unit.calculator.undo().as_deref(), Ok("Undo Prog UP"));
    assert_eq!(counter(&mut unit), 12.into());
    unit.play("COS F4 UP EXE").shows("Undone");
    assert_eq!(counter(&mut unit), 3.into());
    assert_eq!(unit.states().len(), 10);
}

#[test]
fn only_a_step_that_may_be_regretted_takes_a_place() {
    for (keys, name) in [
        ("1 5->A EXE {4,5}*2 EXE EXIT", None),
        ("4 9 EXE F3 F5 MENU 3 EXE 5 EXE MENU 5 x^3 EXE F6 F1 RIGHT", None),
        ("LOG F3 1 EXE 6*7 EXIT EXE wait", None),
        ("LOG F3 1 EXE 6->B EXIT EXE wait", Some("Prog U")),
        ("LOG F3 1 EXE 1 EXIT F4 F1", Some("Erase U")),
        ("1 {4,5}->List1 EXE", Some("Change List 1")),
        ("1 0->A~Z EXE", Some("Change variables")),
        ("1 Seq(Σ(X,X,1,999,1),X,1,200,1)->List1 EXE wait", Some("Change List 1")),
        ("4 F2 1 EXE 1 EXE", Some("Change List 1")),
        ("3 EXE F3 F1", Some("Change Mat A")),
        ("5 F2 F1", Some("Erase Y1")),
        ("COS F2 F1", Some("Erase all")),
    ] {
        let mut unit = Unit::new();
        let before = unit.play(SOME_DATA).saved();
        assert_eq!(unit.play(keys).states(), Vec::from_iter(name), "{keys}");
        assert_eq!(unit.calculator.undo().ok().as_deref(), name);
        assert!(name.is_none() || unit.saved() == before, "{keys}");
    }
}

#[test]
fn a_program_that_never_ends_has_its_state_kept_before_its_changes_are_saved() {
    let mut unit = Unit::new();
    let before = unit.play(SOME_DATA).saved();
    unit.open("a.txt", "ClrList\nLbl 1\nGoto 1");
    let mut after_a_crash = Unit::on(unit.store.clone());
    assert!(after_a_crash.saved().lists.is_empty());
    assert_eq!(after_a_crash.calculator.undo().as_deref(), Ok("Prog A"));
    assert!(after_a_crash.saved() == before);
}

#[test]
fn a_state_that_has_been_brought_back_stays_in_the_list() {
    let mut unit = Unit::new();
    let before = unit.play(SOME_DATA).saved();
    unit.play("4 F2 1 EXE 1 EXE").calculator.undo().unwrap();
    assert_eq!(unit.play("F3").states(), ["Undo Change List 1", "Change List 1"]);
    assert!(unit.play("MENU COS F4 DOWN EXE").saved() == before);
}

#[test]
fn undo_leaves_a_game_and_a_text_that_is_being_edited_alone() {
    let mut unit = Unit::new();
    unit.play(SOME_DATA).play("COS F2 F1 MENU LOG F3 1 EXE 6*7");
    assert!(unit.calculator.undo().is_err());
    unit.calculator.open_tile(&crate::tactix::TILE);
    assert!(unit.calculator.undo().is_err() && unit.saved().lists.is_empty());
}

#[test]
fn a_key_that_would_discard_typed_work_takes_a_free_place_or_asks() {
    Unit::new().play("5 x^2+7 EXE MENU 6 F5 EXE MENU 5").shows("Y1=X^2+7\nY2=AX+B");
    for (typing, discarding) in [
        ("5 x+1 EXE F5 F1 F1 2x EXE", "F5 F2 F1"),
        ("8 an+5 EXE", "F3 F1"),
        ("3 1 EXE 1 EXE 5 EXE EXIT", "2 EXE 2 EXE"),
        ("XTT F2 F1 5 EXE", "F3"),
        ("XTT F2 F1 5 EXE EXIT", "F2"),
        ("4 7 EXE MENU 7 2x EXE F6", "OPTN F1 F2 F1"),
        ("5 SHIFT F3 F4 F1 F3", "F4 F1"),
        ("5 2x EXE F6 OPTN F1 F1 F1 EXIT 3x EXE F6", "OPTN F1 F1 F1"),
        ("5 2x EXE MENU 1 {1,2}->List1:{3,5}->List2 EXE EXIT MENU 2 F2 F3 F1 F5", "UP F1"),
    ] {
        let mut unit = Unit::new();
        let before = unit.play(typing).saved();
        assert!(unit.play(discarding).shows("F6").play("F6").saved() == before, "{typing}");
        assert!(Unit::new().play(typing).play(discarding).play("F1").saved() != before, "{typing}");
    }
}

#[test]
fn edits_to_a_file_that_is_run_are_kept_on_closing_unless_they_are_dropped() {
    use crate::basic::files;
    use crate::calculator::Wanted;

    for (edit, answer, program, list) in [
        ("EXIT F2 7", Key::F1, true, false),
        ("EXIT F2 7", Key::F6, false, false),
        ("MENU 4 9 EXE", Key::F1, false, true),
    ] {
        let mut unit = Unit::new();
        unit.calculator
            .run_file(&files::read("a.txt", b"1->B").unwrap(), Wanted::First, &[])
            .unwrap();
        assert!(unit.play("wait").calculator.may_quit());
        assert!(!unit.play(edit).calculator.may_quit());
        unit.shows("Keep your edits");
        assert_eq!(unit.calculator.answer_offer_to_keep(Some(answer)), Some(true));
        assert!(unit.calculator.may_quit());
        let saved = unit.store.read("programs.toml").unwrap().unwrap_or_default();
        assert_eq!(String::from_utf8(saved).unwrap().contains("7\\->B"), program);
        assert_eq!(unit.saved().lists.len(), usize::from(list));
    }
}

#[test]
fn notes_about_a_file_outlive_its_first_error() {
    let advice = Unit::new().open("a.txt", "1/A\nProg \"B\"").calculator.take_advice();
    assert!(advice[0].contains("calls \"B\"") && advice[1].contains("Ma ERROR"), "{advice:?}");
}

#[test]
fn another_windows_version_can_be_brought_back_if_no_place_is_free_for_it() {
    let mut first = Unit::new();
    first.play("5").calculator.paste(&"x\n".repeat(20)).unwrap();
    first.play("MENU 5");
    let mut second = Unit::on(first.store.clone());
    first.play("2x");
    second.play("5 3x EXE").calculator.save();
    first.calculator.press(Key::Exe);
    first.calculator.save();
    first.play("MENU 5").shows("Y1=2X").calculator.undo().unwrap();
    first.shows("Y1=3X");
}

#[test]
fn the_samples_of_version_1_open() {
    let mut store = RamStore::default();
    for name in ["earlier-states.toml", "tactix-basic.toml"] {
        store.write(name, &std::fs::read(format!("tests/formats/next/{name}")).unwrap()).unwrap();
    }
    let mut unit = Unit::on(store);
    assert_eq!(unit.calculator.undo().as_deref(), Ok("Erase all"));
    unit.play("4").shows("1 12\n2 34").play("MENU LOG").shows("KEPT");
    unit.play("DOWN EXE wait").shows("HIGHSCORE 17").shows("LEVEL 3");
}
