use cfx9850g::{Key, Millis, Pen};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::Unit;

#[test]
fn the_menu_opens_a_tile_by_exe_or_by_its_shortcut() {
    for keys in ["EXE", "TAN", "ALPHA TAN", "SHIFT ALPHA TAN"] {
        Unit::new(1).shows("MAIN MENU").keys(keys).shows("KACHE").keys("EXIT").shows("MAIN MENU");
    }
}

#[test]
fn menu_leaves_any_screen_and_coming_back_finds_it_unchanged() {
    for keys in ["", "F2 DOWN", "F3 EXE", "F4", "EXE 1 2", "EXE 1 EXIT F6"] {
        let mut unit = Unit::in_tactix(1, "players = 2\nblinks = 0");
        let before = unit.keys(keys).calculator.lcd();
        unit.keys("MENU").shows("MAIN MENU").wait(5000).keys("EXE");
        assert_eq!(unit.calculator.lcd(), before, "after {keys}");
    }
}

#[test]
fn switched_off_it_is_blank_and_deaf_until_ac() {
    let mut unit = Unit::in_tactix(1, "");
    let before = unit.keys("EXE").calculator.lcd();
    unit.keys("SHIFT AC 1 MENU SHIFT");
    assert!(unit.calculator.lcd().pixels().iter().all(|&pen| pen == Pen::Clear));
    assert_eq!(unit.keys("AC").calculator.lcd(), before);
}

#[test]
fn a_held_cursor_key_repeats() {
    let mut unit = Unit::in_tactix(1, "");
    unit.keys("F2").calculator.press(Key::Right);
    unit.wait(950).calculator.release(Key::Right);
    unit.wait(1000).shows(":1-15");
}

#[test]
fn how_time_is_sliced_makes_no_difference() {
    let [mut whole, mut sliced] = [(); 2].map(|()| Unit::in_tactix(5, ""));
    whole.keys("F5").wait(7 * 1500);
    sliced.keys("F5");
    for _ in 0..1500 {
        sliced.wait(7);
    }
    assert_eq!(whole.calculator.lcd(), sliced.calculator.lcd());
    assert_ne!(whole.calculator.lcd(), sliced.wait(2000).calculator.lcd());
}

#[test]
fn random_keys_never_damage_memory() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(9850);
    let mut unit = Unit::new(1);
    let mut screens = std::collections::HashSet::new();
    for _ in 0..20_000 {
        let key = Key::ALL[rng.random_range(0..Key::ALL.len())];
        unit.calculator.press(key);
        unit.calculator.advance(Millis(rng.random_range(0..700)));
        unit.calculator.release(key);
        screens.insert(unit.calculator.text());
    }
    assert!(screens.len() > 300, "the keys reached only {} screens", screens.len());
    assert_eq!(unit.calculator.take_warnings(), [""; 0]);
}
