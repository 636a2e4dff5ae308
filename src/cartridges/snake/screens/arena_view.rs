//! The whole arena, in cells of 3×2 pixels, and a close view of one snake.

use super::card_view::Grid;
use crate::hardware::Pen;
use crate::snake::battle::{Battle, Bite};
use crate::snake::rules::{ARENA_SIZE, Board, Point, SLOTS};
use crate::ui::{Canvas, Rect};

const CELL: Point = Point::new(3, 2);
/// With its walls.
pub(super) const AREA: Rect = Rect::new(0, 0, CELL.x * ARENA_SIZE + 5, CELL.y * ARENA_SIZE + 5);
/// How many steps a bite stays marked.
const BITE_STEPS: u16 = 5;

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
    /// `pixels` has each segment's place, head first.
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

/// A short snake in a slot's look, as a key to the arena. Its head is at `x`, `y`.
pub(super) fn draw_sample(canvas: &mut Canvas, slot: usize, x: i32, y: i32) {
    let pixels = Vec::from_iter((0..6).map(|segment| Point::new(x + CELL.x * segment, y)));
    LOOKS[slot].draw_body(canvas, &pixels);
    LOOKS[slot].draw_head(canvas, &pixels);
}

pub(super) fn fresh_bites(battle: &Battle) -> impl Iterator<Item = &Bite> {
    battle.bites().iter().rev().take_while(|bite| bite.step + BITE_STEPS > battle.round().steps())
}

/// With `alone`, the other snakes are left out, so that the eye finds that one.
pub(super) fn draw_whole(canvas: &mut Canvas, battle: &Battle, alone: Option<usize>) {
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
    // Only the latest of a run of bites is marked, or the marks would bury the snakes.
    for slot in shown {
        if let Some(bite) = fresh_bites(battle).find(|bite| bite.biter == slot) {
            draw_burst(canvas, pixel_of(bite.cell), 3);
        }
    }
}

/// Four rays, from `radius` outwards.
fn draw_burst(canvas: &mut Canvas, centre: Point, radius: i32) {
    for distance in radius..radius + 3 {
        for (x, y) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
            let (x, y) = (centre.x + x * distance, centre.y + y * distance);
            if AREA.contains(Rect::new(x, y, 1, 1)) {
                canvas.plot(x, y, Pen::Orange);
            }
        }
    }
}

/// The cells around a snake's head, in the signs of the cards.
pub(super) fn draw_close(canvas: &mut Canvas, battle: &Battle, slot: usize) {
    const SIZE: Point = Point::new(13, 9);
    let grid = Grid { origin: Point::new(1, 1), pitch: Point::new(6, 6) };
    let board = battle.round().board();
    let eaten_at = battle.bites().iter().rfind(|bite| bite.victim == slot).map(|bite| bite.cell);
    let Some(centre) = board.body(slot).front().copied().or(eaten_at) else { return };
    let first = centre - Point::new(SIZE.x / 2, SIZE.y / 2);
    grid.draw_sight(canvas, board, slot, first, SIZE);

    let middle_of = |cell: Point| {
        let area = grid.cell(cell - first);
        Point::new(area.middle_x(), area.middle_y())
    };
    draw_joints(canvas, board, middle_of);
    if let Some(bite) = fresh_bites(battle).next() {
        draw_burst(canvas, middle_of(bite.cell), 3);
    }
    canvas.fill(Rect::new(AREA.right() - 1, 0, 1, AREA.height), Pen::Green);
}

fn draw_joints(canvas: &mut Canvas, board: &Board, middle_of: impl Fn(Point) -> Point) {
    for body in (0..SLOTS).map(|slot| board.body(slot)) {
        for (&own, &next) in body.iter().zip(body.iter().skip(1)) {
            let Point { x, y } = middle_of(own) + middle_of(next);
            if AREA.contains(Rect::new(x / 2, y / 2, 1, 1)) {
                canvas.plot(x / 2, y / 2, Pen::Blue);
            }
        }
    }
}
