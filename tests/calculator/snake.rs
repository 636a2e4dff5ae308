//! Snake Battle's editor and its list of snakes.

use cfx9850g::Store;
use cfx9850g::snake::Snake;

use crate::Unit;

const SAMPLE: &str = include_str!("../formats/v1/SAMPLE.snake");

impl Unit {
    /// At Snake Battle's title, with these files in memory.
    pub fn in_snake(files: &[(&str, &[u8])]) -> Self {
        let mut unit = Self::new(1);
        files.iter().for_each(|(name, bytes)| unit.store.write(name, bytes).unwrap());
        unit.keys("FRAC");
        unit
    }

    /// A snake's cards without their `.` cells.
    pub fn cards_in(&self, file_name: &str) -> String {
        let text = String::from_utf8(self.store.read(file_name).unwrap().unwrap()).unwrap();
        let words = text[text.find("\ncard ").unwrap()..].split_whitespace();
        Vec::from_iter(words.filter(|&word| word != ".")).join(" ")
    }

    pub fn snake_files(&self) -> Vec<String> {
        Vec::from_iter(
            self.store.names().unwrap().into_iter().filter(|name| !name.ends_with(".toml")),
        )
    }

    pub fn records(&self) -> Vec<toml::Value> {
        let progress = self.item("snake-progress.toml").unwrap_or_default();
        progress.get("snake").map_or(Vec::new(), |records| records.as_array().unwrap().clone())
    }
}

pub fn champion() -> Vec<u8> {
    include_str!("../../src/cartridges/snake/built_in/CHAMPION.snake")
        .replace("CHAMPION", "ACE")
        .into_bytes()
}

#[test]
fn the_help_leads_to_a_new_snake_whose_trial_counts_its_cards() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("F5");
    for ending in ["HOW.", "DECIDES.", "16.", "CARD."] {
        unit.shows(&format!("{ending}\n")).keys("EXE");
    }
    unit.shows("STAND.\n").keys("F1 EXE 5 F5 F6").wait(1000).keys("EXE").shows("FIRED ");
    assert_eq!(unit.cards_in("MYSNAKE.snake"), "card grey ty @");
    assert!(unit.records()[0]["fired"][0].as_integer().unwrap() > 0);
}

#[test]
fn each_edit_is_in_the_file_at_once() {
    for (keys, cards) in [
        ("1 LEFT 2 LEFT 3 UP 4 RIGHT 5 RIGHT 6 RIGHT 7", "card grey by ty By Ty hy #y _y @"),
        ("5 LEFT EXE UP EXE 0 DOWN DOWN RIGHT 2", "card grey ty ty @"),
        ("5 F6 F6 F1 F1 F2 LEFT 2 F2 F2 F2 F3 F5", "card green stay #b !tk @"),
        ("F6 F6 F1 LEFT 5 UP F4", "card grey @ ty"),
        ("1 F2 2 F6 F2 3 F4 F4", "card grey hy @ card grey _y @ card grey #y @"),
        ("1 F2 2 SUB F6 F3", "card grey #y @"),
        ("1 F2 2 F6 F3 F3 F6 F6 F3 F3 F3", "card grey _y @ card grey @"),
    ] {
        let mut unit = Unit::in_snake(&[]);
        assert_eq!(unit.keys("F3 F2 EXE").keys(keys).cards_in("MYSNAKE.snake"), cards, "{keys}");
    }
}

#[test]
fn the_editor_warns_of_a_card_that_is_never_reached() {
    Unit::in_snake(&[])
        .keys("F3 F2 EXE F2 5")
        .shows("HIDDEN BY 1")
        .keys("SUB 2")
        .shows("NEVER FITS");
}

#[test]
fn editing_keeps_comments_and_an_outside_change() {
    let mut unit = Unit::in_snake(&[("s.snake", SAMPLE.as_bytes())]);
    unit.keys("F3 EXE 1");
    let edited = String::from_utf8(unit.store.read("s.snake").unwrap().unwrap()).unwrap();
    assert!(
        edited.contains("; Bite.")
            && edited.contains("author Nobody")
            && !edited.contains("rating")
    );

    unit.store.write("s.snake", SAMPLE.as_bytes()).unwrap();
    unit.keys("7");
    assert_eq!(unit.store.read("s.snake").unwrap().unwrap(), SAMPLE.as_bytes());
    assert!(unit.cards_in("SAMPLE.snake").contains("Ty @"));
    assert!(unit.calculator.take_warnings()[0].contains("SAMPLE.snake"));
}

#[test]
fn snakes_are_copied_renamed_and_deleted_after_asking() {
    let mut unit = Unit::in_snake(&[]);
    unit.keys("F3 UP EXE").shows("CHAMPION cannot be").keys("F1 XTT EXE EXIT");
    assert_eq!(unit.snake_files(), ["A.snake"]);
    unit.keys("F3 XTT EXE").shows("HAS THAT NAME").keys("LOG EXE EXIT F4 LN EXE");
    assert_eq!(unit.snake_files(), ["A.snake", "C.snake"]);
    unit.keys("F5").shows("Delete C").keys("EXE F6");
    assert_eq!(unit.snake_files().len(), 2);
    assert_eq!(unit.keys("F5 F1").snake_files(), ["A.snake"]);
}

#[test]
fn a_broken_file_is_named_and_hides_no_other() {
    let snk = Snake::from_file("a.snake", &champion()).unwrap().to_snk().unwrap();
    let files = [("a.snake", &b"name X\ncard pink"[..]), ("b.snk", &snk), ("c.rec", b"no")];
    let mut unit = Unit::in_snake(&files);
    unit.keys("F3").shows("a.snake BROKEN\nACE SNK").keys("EXE").shows("line 2: \"pink\"");
    unit.keys("EXE EXIT F6").shows("c.rec").keys("EXE").shows("byte 1: the list of snakes");
}

#[test]
fn version_1_of_the_progress_opens() {
    let progress = include_bytes!("../formats/v1/snake-progress.toml");
    let mut unit =
        Unit::in_snake(&[("snake-progress.toml", progress), ("SAMPLE.snake", SAMPLE.as_bytes())]);
    unit.keys("F2").shows("Snake 1:SAMPLE").shows("Snake 4:-").shows("Rounds :5");
    unit.keys("EXIT F3")
        .shows("SAMPLE MINE RATED 1020")
        .keys("EXE")
        .shows("1/2 AND")
        .shows("FIRED 7");
    unit.keys("EXIT EXIT F4 EXE").wait(500).shows("Pen 4");
    assert_eq!(unit.calculator.take_warnings(), [""; 0]);
}
