//! Fireworks for a win.

use super::{Canvas, Rect};
use crate::hardware::{Millis, Pen};

/// The fireworks stand still after this time, so that a resting screen costs nothing.
const DURATION: Millis = Millis(4000);
const FRAME: Millis = Millis(110);
/// A burst grows for this many frames, and the next one starts elsewhere.
const FRAMES_A_BURST: u64 = 7;
const RAYS: [(i32, i32); 8] =
    [(3, 0), (2, 2), (0, 3), (-2, 2), (-3, 0), (-2, -2), (0, -3), (2, -2)];

/// Draws the bursts within `area`, `age` after the win. A different `offset` gives different bursts.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, age: Millis, offset: u64) {
    let frame = if age < DURATION { age.0 / FRAME.0 + 3 * offset } else { 4 };
    let (burst, size) =
        ((frame / FRAMES_A_BURST + offset) as usize, (frame % FRAMES_A_BURST) as i32);
    let wander = if age < DURATION { [-1, 1, 0][burst % 3] } else { 0 };
    let (x, y) = (area.middle_x(), area.middle_y() + wander * area.height / 4);
    let pen = [Pen::Orange, Pen::Green][burst % 2];
    for (dx, dy) in RAYS {
        for distance in (size - 1).max(0)..=size + 1 {
            let spark = Rect::new(x + dx * distance * 2 / 5, y + dy * distance * 2 / 5, 1, 1);
            if area.contains(spark) {
                canvas.fill(spark, pen);
            }
        }
    }
}
