//! The calculator's working memory, which all modes share.

mod backdrop;
mod data;
mod equations;
pub(super) mod later;
mod lending;
mod lists;
mod loading;
mod losses;
mod memories;
mod merging;
mod programs;
mod saved_programs;
mod saving;
mod settings;
mod tables;
mod undo_history;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(crate) use backdrop::{backdrop, visible};
pub(crate) use data::Data;
pub(crate) use equations::Equation;
pub(crate) use lists::LONGEST_LIST;
pub(crate) use memories::{DynamicMemory, Statistics};
pub(crate) use programs::{BuiltIn, MOST_PROGRAMS, Programs};
pub(crate) use saving::{PARTS, WorkspaceSaver};
pub(crate) use settings::{DualScreen, Pace, Settings};
pub(crate) use tables::{Range, Recursion, RecursionKind, Table, TableCell, TableKind};

pub(crate) use undo_history::{StoredFiles, UndoHistory};

use super::getkey::KeyLatch;
pub(crate) use super::graph_screen::Color;
use super::graph_screen::{COLUMNS, GraphScreen, HALF_COLUMNS, Viewport, Window};
pub(crate) use super::names::{
    FunctionSlot, ListName, ListSlot, MatrixName, MemorySlot, Slot, Statistic, Variable,
};
pub(crate) use super::tokens::CAPACITY;
use crate::number::Number;

/// What stands beside a graph that has only the left half of the screen.
#[derive(Clone)]
pub(crate) enum RightHalf {
    Graph(Box<GraphScreen>),
    /// A table, which the mode draws itself.
    Table,
}

#[derive(Clone)]
pub(crate) struct Workspace {
    pub data: Data,
    pub programs: Programs,
    pub graph: GraphScreen,
    /// The window before it was zoomed or scrolled.
    pub unzoomed: Option<Window>,
    /// The window before the last zoom.
    pub previous_window: Option<Window>,
    /// The right half of the screen, for as long as a mode shows a dual screen.
    pub right_half: Option<RightHalf>,
    pub getkey: KeyLatch,
    /// `Ran#` has its own generator, so that calculating does not change the games' luck.
    pub(super) rng: Xoshiro256PlusPlus,
    /// The user's settings, while a program has borrowed their place in `data`.
    own_settings: Option<Settings>,
    set_aside: Option<Box<lending::SetAside>>,
    tactix_record: lending::TactixRecord,
}

impl Workspace {
    pub(super) fn with_built_in(seed: u64, built_in: &'static BuiltIn) -> Self {
        Self {
            data: Data::default(),
            programs: Programs::new(built_in),
            graph: GraphScreen::default(),
            unzoomed: None,
            previous_window: None,
            right_half: None,
            getkey: KeyLatch::default(),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            own_settings: None,
            set_aside: None,
            tactix_record: Default::default(),
        }
    }

    /// Sets the window, and clears what was drawn in the old one.
    pub fn set_window(&mut self, window: Window) {
        self.data.settings.window = window;
        (self.graph, self.unzoomed, self.previous_window) = Default::default();
    }

    /// Returns a random number of ten digits, from 0 to below 1.
    pub(super) fn random(&mut self) -> Number {
        Number::literal(self.rng.random_range(0..10_000_000_000), -10)
    }

    pub fn viewport(&self) -> Viewport {
        let columns = if self.right_half.is_some() { HALF_COLUMNS } else { COLUMNS };
        Viewport { window: self.data.settings.window, columns }
    }
}
