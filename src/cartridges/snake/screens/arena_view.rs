//! Drawing part of the arena in square cells. Each slot has its own texture, so no colour is needed.

use crate::hardware::Pen;
use crate::snake::battle::Battle;
use crate::snake::rules::{ARENA_SIZE, Board, Point, SLOTS};
use crate::ui::{Canvas, Rect};

/// Cell sizes in pixels. All 25 small columns fit beside the panel; ZOOM and lessons use large ones.
pub(super) const SMALL_CELL: i32 = 4;
pub(super) const LARGE_CELL: i32 = 6;
/// How many steps a bite stays marked.
const BITE_STEPS: u16 = 4;

#[derive(Clone, Copy)]
enum Texture {
    Solid,
    Hollow,
    Chequered,
    Beaded,
}

const LOOKS: [(Texture, Pen); SLOTS] = [
    (Texture::Solid, Pen::Blue),
    (Texture::Hollow, Pen::Orange),
    (Texture::Chequered, Pen::Green),
    (Texture::Beaded, Pen::Blue),
];

/// A view of the arena. Places are in pixels from the arena's top left corner, where its walls meet.
#[derive(Clone, Copy)]
pub(super) struct ArenaView {
    /// The view's rectangle on the LCD. Nothing is drawn outside it.
    pub area: Rect,
    /// The side of a cell, in pixels. A body is one pixel thinner.
    pub cell: i32,
    /// The place that is shown at the area's top left.
    pub corner: Point,
}

fn square(middle: Point, radius: i32) -> Rect {
    Rect::new(middle.x, middle.y, 1, 1).grown(radius)
}

impl ArenaView {
    /// Returns the length of the arena's side in pixels, including its walls.
    pub const fn side(cell: i32) -> i32 {
        cell * ARENA_SIZE + 3
    }

    /// The place of a cell's middle.
    pub fn middle(self, cell: Point) -> Point {
        let along = |index| self.cell * index + self.cell / 2 + 1;
        Point::new(along(cell.x), along(cell.y))
    }

    pub fn on_lcd(self, place: Point) -> Point {
        place - self.corner + Point::new(self.area.x, self.area.y)
    }

    /// Whether a cell's middle is at least `margin` pixels inside the area.
    pub fn shows(self, cell: Point, margin: i32) -> bool {
        self.area.contains(square(self.on_lcd(self.middle(cell)), margin))
    }

    /// Returns the same view without its top `rows` rows of pixels.
    pub fn cut_at_top(self, rows: i32) -> Self {
        let area = Rect { y: self.area.y + rows, height: self.area.height - rows, ..self.area };
        Self { area, corner: self.corner + Point::new(0, rows), ..self }
    }

    fn paint(
        self,
        canvas: &mut Canvas,
        places: Rect,
        pen: Pen,
        has_ink: impl Fn(i32, i32) -> bool,
    ) {
        for (x, y) in places.points().filter(|&(x, y)| has_ink(x, y)) {
            let pixel = self.on_lcd(Point::new(x, y));
            if self.area.contains(square(pixel, 0)) {
                canvas.plot(pixel.x, pixel.y, pen);
            }
        }
    }

    fn fill(self, canvas: &mut Canvas, places: Rect, pen: Pen) {
        self.paint(canvas, places, pen, |_, _| true);
    }

    /// Paints around a cell's middle. `has_ink` gets the distances from it, across and down.
    fn stamp(
        self,
        canvas: &mut Canvas,
        middle: Point,
        radius: i32,
        pen: Pen,
        has_ink: impl Fn(i32, i32) -> bool,
    ) {
        self.paint(canvas, square(middle, radius), pen, |x, y| {
            has_ink((x - middle.x).abs(), (y - middle.y).abs())
        });
    }

    /// Draws the walls, the floor, the snakes, and sparks where a snake has just bitten.
    pub fn draw(self, canvas: &mut Canvas, battle: &Battle) {
        let board = battle.round().board();
        self.draw_ground(canvas, board);
        let middles = |slot| Vec::from_iter(board.body(slot).iter().map(|&cell| self.middle(cell)));
        for slot in 0..SLOTS {
            self.draw_body(canvas, slot, &middles(slot));
        }
        for slot in 0..SLOTS {
            self.draw_head(canvas, slot, &middles(slot));
        }
        // Only the latest of a run of bites is marked, or the sparks would bury the snakes.
        for slot in 0..SLOTS {
            if let Some(bite) = battle.bites_within(BITE_STEPS).find(|bite| bite.biter == slot) {
                self.draw_sparks(canvas, board, bite.cell);
            }
        }
    }

    fn draw_ground(self, canvas: &mut Canvas, board: &Board) {
        let (side, Point { x, y }) = (Self::side(self.cell), self.corner);
        let walls = Rect::new(0, 0, side, side);
        self.paint(canvas, Rect { x, y, ..self.area }, Pen::Green, |x, y| {
            let pixel = Rect::new(x, y, 1, 1);
            let is_hatch = (x + y).rem_euclid(3) == 0;
            !walls.grown(-1).contains(pixel) && (walls.contains(pixel) || is_hatch)
        });
        // The dots show that the camera moves, and in large cells they let one count distances.
        let spacing = if self.cell == LARGE_CELL { 1 } else { 4 };
        for cell in
            Point::square(ARENA_SIZE).filter(|cell| cell.x % spacing == 0 && cell.y % spacing == 0)
        {
            if board.occupant(cell).is_none() {
                self.fill(canvas, square(self.middle(cell), 0), Pen::Green);
            }
        }
    }

    /// Draws a body. `middles` has each segment's place, head first; the last is the thin tail.
    fn draw_body(self, canvas: &mut Canvas, slot: usize, middles: &[Point]) {
        let ((texture, pen), radius) = (LOOKS[slot], self.cell / 2 - 1);
        let [ref thick @ .., tail] = *middles else { return };
        let Some(&last) = thick.last() else {
            // A stump is drawn as the cards draw an enemy's tail.
            return self.stamp(canvas, tail, 2, pen, |across, down| across + down == 2);
        };
        let links = |radius| {
            thick
                .windows(2)
                .map(move |pair| square(pair[0], radius).joined(square(pair[1], radius)))
        };
        for link in links(radius) {
            self.paint(canvas, link, pen, |x, y| match texture {
                Texture::Solid | Texture::Hollow => true,
                Texture::Chequered => (x + y) % 2 == 0,
                Texture::Beaded => false,
            });
        }
        match texture {
            Texture::Hollow => {
                links(radius - 1).for_each(|link| self.fill(canvas, link, Pen::Clear))
            }
            Texture::Beaded => {
                let beads = thick.iter().map(|&middle| square(middle, radius));
                links(0).chain(beads).for_each(|part| self.fill(canvas, part, pen));
            }
            Texture::Solid | Texture::Chequered => {}
        }
        let way = Point::new((tail.x - last.x).signum(), (tail.y - last.y).signum());
        let beyond = |from: Point, pixels| from + Point::new(way.x * pixels, way.y * pixels);
        let line = square(beyond(last, radius), 0).joined(square(beyond(tail, radius), 0));
        self.fill(canvas, line, pen);
        if self.cell == LARGE_CELL {
            self.fill(canvas, square(beyond(last, radius + 2), 1), pen);
        }
    }

    /// Draws a head as a ring around a dot. The ring is wider than a body, to stand out in a coil.
    fn draw_head(self, canvas: &mut Canvas, slot: usize, middles: &[Point]) {
        let ([head, _, ..], radius) = (middles, self.cell / 2) else { return };
        let is_ring = |across: i32, down: i32| across.max(down) == radius && across != down;
        self.fill(canvas, square(*head, radius - 1), Pen::Clear);
        self.stamp(canvas, *head, radius, LOOKS[slot].1, |across, down| {
            is_ring(across, down) || across + down <= radius - 2
        });
    }

    /// Draws short rays into the free cells diagonally next to a bite.
    fn draw_sparks(self, canvas: &mut Canvas, board: &Board, cell: Point) {
        for way in [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| Point::new(x, y)) {
            let (place, is_free) = (cell + way, board.occupant(cell + way).is_none());
            if is_free && place.is_within(ARENA_SIZE) {
                let middle = self.middle(place);
                self.paint(canvas, square(middle, 1), Pen::Orange, |x, y| {
                    (x - middle.x) * way.x == (y - middle.y) * way.y
                });
            }
        }
    }

    /// Draws text art of 5×5 on a cell, in place of what is there.
    pub fn draw_sign(self, canvas: &mut Canvas, cell: Point, art: &str) {
        let middle = self.middle(cell);
        if self.shows(cell, 2) {
            self.fill(canvas, square(middle, 2), Pen::Clear);
            let Point { x, y } = self.on_lcd(middle);
            canvas.art(x - 2, y - 2, art);
        }
    }
}

/// Draws a piece of a slot's body in 11×5 pixels, as a legend for the arena.
pub(super) fn draw_sample(canvas: &mut Canvas, slot: usize, x: i32, y: i32) {
    let view =
        ArenaView { area: Rect::new(x, y + 1, 11, 3), cell: SMALL_CELL, corner: Point::new(2, 2) };
    let middles = [0, 1, 2, 3].map(|x| view.middle(Point::new(x, 0)));
    view.draw_body(canvas, slot, &middles);
}
