//! A click on the LCD stands for keys.

use cfx9850g::{Key, Lcd};

use crate::Unit;

impl Unit {
    pub fn click(&mut self, x: i32, y: i32) -> &mut Self {
        for key in self.calculator.keys_for_click(x, y) {
            self.tap(key);
        }
        self
    }

    fn click_row(&mut self, row: i32) -> &mut Self {
        self.click(40, 8 * row + 3)
    }

    /// `slot` counts from 1, as the F keys do.
    fn click_soft_key(&mut self, slot: i32) -> &mut Self {
        self.click(21 * slot - 10, 60)
    }

    /// What clicks can do on this screen, each once.
    fn all_clicks(&self) -> Vec<Vec<Key>> {
        let pixels = (0..Lcd::HEIGHT as i32)
            .step_by(3)
            .flat_map(|y| (0..128).step_by(4).map(move |x| (x, y)));
        let mut clicks = Vec::from_iter(pixels.map(|(x, y)| self.calculator.keys_for_click(x, y)));
        clicks.retain(|keys| !keys.is_empty());
        clicks.sort();
        clicks.dedup();
        clicks
    }
}

#[test]
fn a_tile_opens_and_nothing_else_in_the_menu_reacts() {
    Unit::new(1).click(10, 15).shows("KACHE");
    Unit::new(1).keys("SHIFT").click(85, 15).shows("GAMOS");
    let unit = Unit::new(1);
    for (x, y) in [(64, 3), (-1, 15), (10, 64), (i32::MAX, i32::MAX), (i32::MIN, 0)] {
        assert_eq!(unit.calculator.keys_for_click(x, y), []);
    }
    assert_eq!(Unit::new(1).keys("SHIFT AC").all_clicks().len(), 0);
}

#[test]
fn a_soft_key_does_what_its_label_says_whatever_shift_and_alpha_are() {
    for modifiers in ["", "SHIFT", "SHIFT ALPHA SHIFT"] {
        Unit::new(1).keys("5").keys(modifiers).click_soft_key(3).shows("Y= r= Prm");
    }
    Unit::new(1).keys("1 ALPHA").click_soft_key(3).wait(500).shows("~");
    assert_eq!(Unit::new(1).keys("4").calculator.keys_for_click(116, 60), []);
}

#[test]
fn a_row_is_selected_by_one_click_and_opened_or_changed_by_the_next() {
    Unit::new(1).keys("1 7 STORE ALPHA XTT EXE MENU COS").click_row(2).click_row(2).shows("A=7");
    let mut unit = Unit::in_tactix(1, "");
    unit.click_soft_key(2).click_row(3).shows("Height :6").click_row(3).shows("Height :8");
    unit.click(123, 43).shows("You play").click(123, 11).click_soft_key(2).shows("Zahlenbereich");
}

#[test]
fn a_question_takes_its_answer_and_an_error_hides_what_is_below_it() {
    let mut unit = Unit::new(1);
    unit.keys("5 XTT EXE UP").click_soft_key(2).shows("Delete Y1?");
    assert_eq!(unit.all_clicks(), [[Key::F1], [Key::F6]]);
    unit.click_soft_key(1).shows("Y1:").keys("SHIFT F3 6 DOT 3 EXE EXIT").shows("Ma ERROR");
    assert_eq!(unit.all_clicks(), [[Key::Exit]]);
}

#[test]
fn exactly_the_numbers_that_can_be_taken_are_clickable() {
    let mut unit = Unit::in_tactix(1, "size = '10x10'\nrange = 99\nplayers = 2\nblinks = 0");
    let digits = |unit: &Unit| {
        let names = unit.all_clicks().into_iter().map(|keys| keys.last().unwrap().name());
        let mut digits = Vec::from_iter(names.filter(|name| name.len() == 1));
        digits.sort_unstable();
        digits.concat()
    };
    assert_eq!(digits(unit.keys("EXE")), "0123456789");
    assert_eq!(digits(unit.keys("3")), "023456789");
    // The last column of the active row, although ALPHA would make its key a letter.
    unit.keys("ALPHA").click(100, 19);
    assert_eq!(unit.saved_game().unwrap().moves()[1].line().number(), 10);
}

#[test]
fn a_game_of_tactix_is_played_to_its_end_by_clicks_alone() {
    let mut unit = Unit::new(1);
    unit.click(10, 15).click(64, 27);
    for _ in 0..18 {
        let number = unit.all_clicks().into_iter().find(|keys| keys[0].name().len() == 1).unwrap();
        unit.tap(number[0]);
        assert!(
            unit.all_clicks().iter().all(|keys| keys[0].name().len() > 1),
            "the computer is to move"
        );
        unit.wait(3000);
    }
    unit.shows("SEC/MOVE").click_soft_key(5).click(120, 28).shows("MOVE 34: CPU");
}

#[test]
fn a_snake_is_named_and_built_by_clicks_alone() {
    let mut unit = Unit::new(1);
    unit.click(85, 15).click_soft_key(3).click_soft_key(2);
    // B, A, the arrow that takes it back, and EXE.
    unit.click(7, 51).click(3, 51).click(121, 51).click(40, 36);
    // A wall two cells to the left, the same again in a corner, and a third that is cleared again.
    unit.click(15, 27).click(100, 22).click(4, 3).click(4, 3).click(70, 51).click(70, 51);
    assert_eq!(unit.cards_in("B.snake"), "card grey #y #y @ #y");
    assert_eq!(unit.click(70, 51).cards_in("B.snake"), "card grey #y #y @");
}

#[test]
fn a_click_moves_the_program_editors_cursor_and_sets_the_contrast() {
    let mut unit = Unit::new(1);
    unit.keys("LOG F3 XTT EXE 1 SIN 2 EXE 3").click(15, 11).keys("9").click(100, 19).keys("4");
    unit.wait(500).shows("192↵\n34").keys("MENU SIN DOWN").click(45, 30).shows("Contrast :3");
}
