use std::collections::HashSet;

use cfx9850g::{Key, Millis, Pen, Store};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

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

/// Every tile, present or future, is found by moving on through the menu until it comes round.
#[test]
fn each_tile_takes_100_000_random_keys_without_a_panic_or_damaged_memory() {
    let first = Unit::new(1).calculator.lcd();
    let mut menu = Unit::new(1);
    let tiles = 1 + (0..).take_while(|_| menu.keys("RIGHT").calculator.lcd() != first).count();
    // The keys that lead somewhere come up more often.
    let often =
        [Key::Exe, Key::Exit, Key::Up, Key::Down, Key::Left, Key::Right, Key::One, Key::Two];
    let keys = [&Key::ALL[..], &Key::ALL[..6], &often].concat();

    // One run returns the screens that it has seen.
    let play = |tile: usize, seed: u64| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(100 * tile as u64 + seed);
        let (mut unit, mut screens) = (Unit::new(seed), HashSet::new());
        // With data in memory, the keys reach graphs, tables and their tools.
        if seed % 2 == 1 {
            let data = include_bytes!("../formats/v2/calculator.toml");
            unit.store.write("calculator.toml", data).unwrap();
        }
        // Finding a daily field takes a second, so only a few runs have a date.
        if seed < 3 {
            unit.calculator.set_date(2026, 12, 25);
        }
        unit.keys(&"RIGHT ".repeat(tile)).keys("EXE");
        for _ in 0..2000 {
            let key = keys[rng.random_range(0..keys.len())];
            unit.calculator.press(key);
            unit.calculator.advance(Millis(rng.random_range(0..120)));
            unit.calculator.release(key);
            let text = unit.calculator.text();
            if text.is_empty() || text.starts_with("MAIN MENU") {
                unit.keys("AC EXE");
            }
            screens.insert(text);
        }
        assert_eq!(unit.calculator.take_warnings(), [""; 0]);
        screens
    };
    for tile in 0..tiles {
        let runs = (0..50).into_par_iter().flat_map_iter(|seed| play(tile, seed));
        let screens = runs.collect::<HashSet<_>>().len();
        // The last four, such as MEM, have few screens.
        assert!(screens > if tile < 12 { 1000 } else { 4 }, "tile {tile} showed {screens} screens");
    }
}
