//! The calculator's working memory, which RUN, GRAPH and PRGM share.

mod data;
mod names;
mod programs;
mod saving;
mod settings;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub(crate) use data::Data;
pub(crate) use names::{FunctionSlot, ListName, MatrixName, Slot, Variable};
pub(crate) use programs::{CAPACITY, MOST_PROGRAMS, Programs};
pub(crate) use saving::Keeper;
pub(crate) use settings::{Color, Settings};

use super::getkey::KeyLatch;
use super::graph::{GraphScreen, Window};

#[derive(Clone)]
pub(crate) struct Workspace {
    pub data: Data,
    pub programs: Programs,
    pub graph: GraphScreen,
    /// The window before it was zoomed or scrolled.
    pub unzoomed: Option<Window>,
    pub getkey: KeyLatch,
    /// `Ran#` has its own generator, so that calculating does not change the games' luck.
    pub(super) rng: Xoshiro256PlusPlus,
}

impl Workspace {
    pub fn new(seed: u64) -> Self {
        Self {
            data: Data::default(),
            programs: Programs::default(),
            graph: GraphScreen::default(),
            unzoomed: None,
            getkey: KeyLatch::default(),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// What was drawn belongs to the old window, and goes.
    pub fn set_window(&mut self, window: Window) {
        self.data.settings.window = window;
        (self.graph, self.unzoomed) = (GraphScreen::default(), None);
    }
}
