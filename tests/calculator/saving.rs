//! Nothing is lost when saving fails, two windows share a store, or a program is cut off.

use std::any::Any;
use std::cell::Cell;
use std::io;
use std::rc::Rc;

use cfx9850g::{Calculator, RamStore, Store};

use crate::Unit;

const NEW_PROGRAM_A: &str = "LOG F3 XTT EXE";

/// A lock that another process may hold.
#[derive(Default)]
struct Lock {
    is_busy: Cell<bool>,
    waits_in_vain: Cell<u32>,
}

struct LockedStore(RamStore, Rc<Lock>);

impl Store for LockedStore {
    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        self.try_lock().inspect_err(|_| self.1.waits_in_vain.update(|count| count + 1))
    }

    fn try_lock(&mut self) -> io::Result<Box<dyn Any>> {
        if self.1.is_busy.get() { Err(io::ErrorKind::WouldBlock.into()) } else { self.0.lock() }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        assert!(!self.1.is_busy.get(), "{name} is written without the lock");
        self.0.write(name, bytes)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        panic!("{name} is set aside")
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.0.names()
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }
}

fn locked_out() -> (Unit, Rc<Lock>) {
    let (store, lock) = (RamStore::default(), Rc::new(Lock::default()));
    lock.is_busy.set(true);
    let calculator = Calculator::new(1, LockedStore(store.clone(), Rc::clone(&lock)));
    (Unit { calculator, store }, lock)
}

/// Each as `NAME=code`.
fn stored_programs(unit: &Unit) -> Vec<String> {
    let Some(file) = unit.item("programs.toml") else { return Vec::new() };
    let line = |program: &toml::Value| {
        ["name", "code"].map(|key| program[key].as_str().unwrap()).join("=")
    };
    file["program"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn a_failed_save_is_made_up_for_in_any_screen_without_waiting_again() {
    for way_out in ["", "MENU", "MENU EXE"] {
        let (mut unit, lock) = locked_out();
        unit.keys(NEW_PROGRAM_A).keys("1").wait(2000).keys("2").keys(way_out).wait(5000);
        assert_eq!((stored_programs(&unit).len(), lock.waits_in_vain.get()), (0, 1));
        lock.is_busy.set(false);
        assert_eq!(stored_programs(unit.wait(1000)), ["A=12"]);
    }
}

#[test]
fn a_failed_save_is_made_up_for_while_switched_off_and_at_exit() {
    let ways: [fn(&mut Unit); 2] = [|unit| _ = unit.wait(1000), |unit| unit.calculator.save()];
    for last_chance in ways {
        let (mut unit, lock) = locked_out();
        unit.keys(NEW_PROGRAM_A).keys("1 SHIFT AC");
        lock.is_busy.set(false);
        last_chance(&mut unit);
        assert_eq!(stored_programs(&unit), ["A=1"]);
    }
}

#[test]
fn a_late_save_keeps_what_another_window_saved_meanwhile() {
    let (mut late, lock) = locked_out();
    late.keys("1 7 STORE ALPHA XTT EXE MENU").keys(NEW_PROGRAM_A).keys("1").wait(1000);
    let mut other = late.restarted();
    other.keys("1 8 STORE ALPHA LOG EXE MENU").keys(NEW_PROGRAM_A).keys("2 MENU");
    other.keys("LOG F3 LOG EXE 3 MENU");
    lock.is_busy.set(false);
    late.wait(1000).keys("4").wait(1000);
    assert_eq!(stored_programs(&late), ["A=14", "B=3", "A~2=2"]);
    late.restarted().keys("1 ALPHA XTT ALPHA LOG EXE").shows("56");
}

#[test]
fn two_windows_that_take_turns_on_one_program_make_one_copy() {
    let mut first = Unit::new(1);
    first.keys(NEW_PROGRAM_A).wait(1000);
    let mut second = first.restarted();
    second.keys("LOG F2");
    for _ in 0..3 {
        first.keys("1").wait(1000);
        second.keys("2").wait(1000);
    }
    assert_eq!(stored_programs(&first), ["A=222", "A~2=111"]);
    assert_eq!(stored_programs(first.keys("1 MENU")), ["A=1111", "A~2=222"]);

    // The copy is now the only place of the second window's work, so a third one must leave it.
    let mut third = first.restarted();
    third.keys("LOG F2 3");
    first.keys("LOG F2 4 MENU");
    assert_eq!(stored_programs(third.keys("MENU")), ["A=3111", "A~2=222", "A~3=4111"]);
}

#[test]
fn the_built_in_programs_settings_never_reach_the_store() {
    let mut unit = Unit::new(1);
    let settings = |unit: &Unit| unit.item("calculator.toml").unwrap()["settings"].clone();
    let own = settings(unit.keys("5 SHIFT F3 5 EXE MENU"));
    unit.keys("LOG EXE").wait(3000).keys("EXE").wait(30_000);
    assert_eq!(settings(&unit), own);
    unit.calculator.save();
    assert_eq!(settings(&unit), own);
}

#[test]
fn the_lcd_tells_of_unsaved_changes_until_they_are_saved_and_takes_no_key_for_it() {
    const WARNING: &str = "NOT SAVED";
    let (mut unit, lock) = locked_out();
    assert!(!unit.keys("TAN F2").calculator.text().contains(WARNING));
    unit.keys("F3").shows(WARNING).keys("F4").shows(":1-30");
    assert!(!unit.wait(5000).calculator.text().contains(WARNING));
    unit.wait(15_000).shows(WARNING).keys("MENU").wait(10_000).shows(WARNING);
    lock.is_busy.set(false);
    unit.wait(1000).shows("MAIN MENU");
}

/// A store that has no room for the files whose names end in a certain way.
struct FullStore(RamStore, &'static str);

impl Store for FullStore {
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if name.ends_with(self.1) {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            self.0.write(name, bytes)
        }
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        self.0.set_aside(name)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.0.names()
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }
}

#[test]
fn a_snake_is_renamed_whole_or_not_at_all() {
    for refused in [".snake", "progress.toml"] {
        let mut unit = Unit::new(1);
        unit.keys("FRAC F3 F2 EXE EXIT");
        let state = |unit: &Unit| (unit.store.names().unwrap(), unit.item("snake-progress.toml"));
        let before = state(&unit);
        unit.calculator = Calculator::new(1, FullStore(unit.store.clone(), refused));
        unit.keys("FRAC F3 F4 XTT EXE").shows("CANNOT SAVE").keys("EXIT").wait(2000);
        unit.shows("Snakes").shows("MYSNAKE");
        assert_eq!(state(&unit), before, "{refused}");
        assert!(!unit.calculator.text().contains("NOT SAVED"));
    }
}

#[test]
fn a_deleted_card_comes_back_after_the_editor_was_left() {
    let mut unit = Unit::new(1);
    let snake = |unit: &Unit| unit.store.read("MYSNAKE.snake").unwrap();
    let whole = snake(unit.keys("FRAC F3 F2 EXE 5 F2 2"));
    assert_ne!(snake(unit.keys("F6 F3 EXIT")), whole);
    assert_eq!(snake(unit.restarted().keys("FRAC F3 EXE F3")), whole);
}

#[test]
fn version_1_of_the_undo_steps_opens() {
    let mut unit = Unit::new(1);
    unit.keys("FRAC F3 F2 EXE 5 EXIT");
    unit.store.write("snake-undo.toml", include_bytes!("../formats/next/snake-undo.toml")).unwrap();
    unit.keys("EXE").shows("CARD 1/1").keys("F3").shows("CARD 2/2");
}
