//! The calculator that a program is written for, and how later ones differ from ours.

use super::tokens::*;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Model {
    #[default]
    Cfx9850g,
    /// The fx-9860G and the fx-9750GII, which most published games are written for. They have our
    /// screen and our keys. No menu offers their commands, which come only from files.
    Later,
}

impl Model {
    /// Returns the most cells that a list may have.
    pub const fn longest_list(self) -> usize {
        match self {
            Self::Cfx9850g => 255,
            Self::Later => 999,
        }
    }
}

/// How many times faster than ours a later model does work that is not listed below. This is a guess.
const SPEED_UP: u64 = 20;

/// Returns a statement's time in microseconds, from its first token and its time on our model. The times
/// are those that alexblanche's emulator of the fx-9750GII waits.
pub(super) fn later_micros(first: Token, on_our_model: u64) -> u64 {
    let own = match first {
        COLON | NEWLINE | THEN | COMMENT => 0,
        LOCATE | QUOTE => 13_000,
        _ if among!(first, PLOT | PLOT_ON..=PIXEL_CHANGE) => 40_000,
        _ if among!(first, LINE | VERTICAL | HORIZONTAL | CIRCLE | F_LINE) => 45_000,
        _ if among!(first, GRAPH_Y..=GRAPH_PARAMETRIC | SKETCH_NORMAL..=SKETCH_DOTTED) => 45_000,
        RCL_PICT | RCL_CAPTURE => 55_000,
        TEXT => 80_000,
        DRAW_STAT => return 160_000,
        _ => 1250,
    };
    own.max(on_our_model / SPEED_UP)
}
