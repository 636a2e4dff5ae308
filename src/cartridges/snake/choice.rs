//! The snakes and the rounds that the player has chosen for a battle.

use rand::Rng;

use super::contest::{Contest, Purpose};
use super::library::{BUILT_IN, Entry, Library};
use super::progress::{Progress, Rounds, Setup};
use super::{SLOTS, Snake};
use crate::memory::Memory;

/// Four built-in snakes that are lively to watch.
pub(super) fn showcase() -> [&'static Snake; SLOTS] {
    ["HAWK", "STALKER", "HOUND", "SKIRTER"].map(|name| {
        BUILT_IN.iter().find(|snake| snake.name == name).expect("the snake is built in")
    })
}

pub(super) fn saved_setup(progress: &Progress) -> Setup {
    let usual =
        || Setup { snakes: showcase().map(|snake| snake.name.clone()), rounds: Rounds::nearest(3) };
    progress.battle.clone().unwrap_or_else(usual)
}

pub(super) struct Choice {
    pub library: Library,
    /// The chosen snake for each place, as an index into the library.
    pub places: [Option<usize>; SLOTS],
    pub rounds: Rounds,
}

impl Choice {
    /// Loads the saved choice. A snake whose file is missing leaves its place empty.
    pub fn load(memory: &mut Memory) -> Self {
        let setup = saved_setup(&memory.load().unwrap_or_default());
        let library = Library::load(memory);
        let find = |id: &str| library.entries.iter().position(|entry| entry.id() == id);
        let mut places = setup.snakes.each_ref().map(|id| find(id));
        if places == [None; SLOTS] {
            places = showcase().map(|snake| find(&snake.name));
        }
        Self { library, places, rounds: setup.rounds }
    }

    pub fn save(&self, memory: &mut Memory) {
        let id = |place| self.entry(place).map_or("", Entry::id).to_owned();
        let setup = Setup { snakes: std::array::from_fn(id), rounds: self.rounds };
        memory.update(|progress: &mut Progress| progress.battle = Some(setup));
    }

    pub fn entry(&self, place: usize) -> Option<&Entry> {
        Some(&self.library.entries[self.places[place]?])
    }

    /// Whether `place` may be left empty. A battle needs at least one snake.
    pub fn may_be_empty(&self, place: usize) -> bool {
        (0..SLOTS).any(|other| other != place && self.places[other].is_some())
    }

    pub fn begin(&self, rng: &mut impl Rng) -> Contest {
        let snakes = (0..SLOTS).filter_map(|place| Some(self.entry(place)?.snake.clone()));
        Contest::new(Purpose::Rated, snakes.collect(), self.rounds.get().into(), rng)
    }
}
