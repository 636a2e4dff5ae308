//! The whole arena, in cells of 3×2 pixels.

use crate::hardware::Pen;
use crate::snake::battle::Battle;
use crate::snake::rules::{ARENA_SIZE, Point, SLOTS};
use crate::ui::{Canvas, Rect};

const CELL: Point = Point::new(3, 2);
/// The rectangle that the arena takes up, including its walls.
pub(super) const AREA: Rect = Rect::new(0, 0, CELL.x * ARENA_SIZE + 5, CELL.y * ARENA_SIZE + 5);

/// How a slot's snake is told from the others without colour.
#[derive(Clone, Copy)]
struct Look {
    /// The width of a segment.
    weight: i32,
    joined: bool,
    head: &'static str,
    pen: Pen,
}

const LOOKS: [Look; SLOTS] = [
    Look { weight: 2, joined: true, head: "#### #### ####", pen: Pen::Blue },
    Look { weight: 1, joined: true, head: "ooo o.o ooo", pen: Pen::Orange },
    Look { weight: 2, joined: false, head: ".gg. gggg .gg.", pen: Pen::Green },
    Look { weight: 1, joined: false, head: ".#. ### .#.", pen: Pen::Blue },
];

impl Look {
    /// Draws a body. `pixels` has each segment's position, head first.
    fn draw_body(self, canvas: &mut Canvas, pixels: &[Point]) {
        let segment = |&Point { x, y }: &Point| Rect::new(x, y, self.weight, 1);
        for (own, next) in pixels.iter().zip(pixels.iter().skip(1)) {
            let area = if self.joined { segment(own).joined(segment(next)) } else { segment(next) };
            canvas.fill(area, self.pen);
        }
    }

    fn draw_head(self, canvas: &mut Canvas, pixels: &[Point]) {
        let Some(&Point { x, y }) = pixels.first() else { return };
        canvas.fill(Rect::new(x - 1, y - 1, self.weight + 2, 3), Pen::Clear);
        canvas.art(x - 1, y - 1, if pixels.len() == 1 { "o.o .o. o.o" } else { self.head });
    }
}

fn pixel_of(cell: Point) -> Point {
    Point::new(3 + CELL.x * cell.x, 3 + CELL.y * cell.y)
}

/// Draws a short snake in a slot's look, in 14×5 pixels, as a legend for the arena.
pub(super) fn draw_sample(canvas: &mut Canvas, slot: usize, x: i32, y: i32) {
    let pixels = Vec::from_iter((0..5).map(|segment| Point::new(x + 1 + CELL.x * segment, y + 2)));
    LOOKS[slot].draw_body(canvas, &pixels);
    LOOKS[slot].draw_head(canvas, &pixels);
}

/// Draws the arena. If `alone` names a slot, only that snake is drawn, so that it is easy to find.
pub(super) fn draw(canvas: &mut Canvas, battle: &Battle, alone: Option<usize>) {
    canvas.outline(AREA, Pen::Green);
    let board = battle.round().board();
    let shown = Vec::from_iter((0..SLOTS).filter(|&slot| alone.is_none_or(|alone| alone == slot)));
    let pixels = |slot: usize| Vec::from_iter(board.body(slot).iter().copied().map(pixel_of));
    for &slot in &shown {
        LOOKS[slot].draw_body(canvas, &pixels(slot));
    }
    for &slot in &shown {
        LOOKS[slot].draw_head(canvas, &pixels(slot));
    }
}
