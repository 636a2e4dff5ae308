//! The text cursor, whose shape tells what the next key will do.

use super::{Canvas, Rect};
use crate::hardware::{Layer, Millis, Pen};

const BLINK: Millis = Millis(1000);

/// Draws the block cursor, which shows that a line is nearly full.
pub(crate) fn draw_block(canvas: &mut Canvas, cell: Rect, idle: Millis) {
    if idle.in_first_half_of(BLINK) {
        canvas.fill(cell, Pen::Blue);
    }
}

/// Draws the cursor over a grid cell. `idle` is the time since the last key.
pub(crate) fn draw(canvas: &mut Canvas, cell: Rect, layer: Layer, inserting: bool, idle: Millis) {
    if !idle.in_first_half_of(BLINK) {
        return;
    }
    let shape = match (layer, inserting) {
        (Layer::Plain, false) => "..... ..... ..... ..... ..... ..... #####",
        (Layer::Shift, false) => "##### ##..# #.### ##.## ###.# #..## #####",
        (Layer::Alpha, false) => "##### ##.## #.#.# #...# #.#.# #.#.# #####",
        (Layer::Plain, true) => "##.## #...# ..... ..... ..... #...# ##.##",
        (Layer::Shift, true) => "#...# ..##. .#... ..#.. ...#. .##.. #...#",
        (Layer::Alpha, true) => "#...# ..#.. .#.#. .###. .#.#. .#.#. #...#",
    };
    if layer != Layer::Plain {
        canvas.fill(cell, Pen::Clear);
    }
    canvas.art(cell.x, cell.y, shape);
}
