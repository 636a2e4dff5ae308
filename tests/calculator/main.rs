//! The machine, driven through its facade as a host drives it.

mod clicks;
mod debugger;
mod examples;
mod graph;
mod graph_tools;
mod grids;
mod machine;
mod menu;
mod programs;
mod run;
mod saving;
mod script;
mod snake;
mod snake_building;
mod snake_ladder;
mod snake_lessons;
mod snake_watching;
mod statistics;
mod tables;
mod tactix;
mod tactix_basic;
mod tactix_coach;
mod tactix_extras;
mod tactix_friends;
mod tactix_memory;
mod tactix_review;
mod tactix_training;
mod two_windows;

use cfx9850g::{Calculator, Key, Millis, RamStore, Store};

struct Unit {
    calculator: Calculator,
    store: RamStore,
}

impl Unit {
    fn new(seed: u64) -> Self {
        Self::with_store(seed, RamStore::default())
    }

    fn with_store(seed: u64, store: RamStore) -> Self {
        Self { calculator: Calculator::new(seed, store.clone()), store }
    }

    /// At Tactix's title, with options written as TOML.
    fn in_tactix(seed: u64, options: &str) -> Self {
        let mut unit = Self::new(seed);
        let file = format!("version = 1\n{options}");
        unit.store.write("tactix-options.toml", file.as_bytes()).unwrap();
        unit.keys("EXE");
        unit
    }

    /// Another start on the same memory, without an orderly end to this one.
    fn restarted(&self) -> Self {
        Self::with_store(99, self.store.clone())
    }

    fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.tap(name.parse().unwrap());
        }
        self
    }

    fn tap(&mut self, key: Key) {
        self.calculator.press(key);
        self.wait(50);
        self.calculator.release(key);
        self.wait(50);
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.calculator.advance(Millis(milliseconds));
        self
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.calculator.text();
        assert!(screen.contains(text), "no {text:?} in\n{screen}{}", self.calculator.lcd());
        self
    }

    fn item(&self, name: &str) -> Option<toml::Table> {
        let bytes = self.store.read(name).unwrap()?;
        Some(String::from_utf8(bytes).unwrap().parse().unwrap())
    }
}
