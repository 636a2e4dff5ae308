//! How long a statement takes on a later model.

use crate::basic::tokens::*;

/// How many times faster than ours a later model does work that is not listed below. This is a guess.
const SPEED_UP: u64 = 20;

/// Returns a statement's time in microseconds, from its first token and its time on our model. The times
/// are those that alexblanche's emulator of the fx-9750GII waits.
pub(in crate::basic) fn micros_of(first: Token, on_our_model: u64) -> u64 {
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
