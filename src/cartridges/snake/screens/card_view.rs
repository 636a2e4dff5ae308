//! Cards and what a snake sees, in signs that need no colour: the snake's own parts are solid, an
//! enemy's hollow, and a negated test is inverse.

use crate::hardware::Pen;
use crate::snake::rules::{
    Board, CARD_SIZE, Card, Colour, Direction, Placement, Point, Spot, Symbol,
};
use crate::ui::{Canvas, Rect, Style};

const SIGN: i32 = 5;
const OWN_HEAD: &str = ".###. #.#.# ##### ##### .###.";

pub(super) fn sign_of(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Empty => "g...g ..... ..... ..... g...g",
        Symbol::Wall => "g.g.g .g.g. g.g.g .g.g. g.g.g",
        Symbol::EnemyHead => ".ooo. o...o o.o.o o...o .ooo.",
        Symbol::EnemyBody => "ooooo o...o o...o o...o ooooo",
        Symbol::EnemyTail => "..o.. .o.o. o...o .o.o. ..o..",
        Symbol::OwnBody => "##### ##### ##### ##### #####",
        Symbol::OwnTail => "..#.. .###. ##### .###. ..#..",
    }
}

/// Returns the label for a card's frame, which also says whether it is a stay card.
pub(super) fn frame_of(card: &Card) -> &'static str {
    match (card.frame.is_or(), card.stays) {
        (false, false) => "AND",
        (false, true) => "STAY",
        (true, false) => "OR",
        (true, true) => "OR STAY",
    }
}

pub(super) fn arrow(direction: Direction) -> &'static str {
    ["↑", "→", "↓", "←"][direction as usize]
}

/// Returns a group's letter, as in the `.snake` format. Grey, a beginner's only group, has none.
fn letter_of(colour: Colour) -> &'static str {
    ["K", "G", "B", "", "R"][colour as usize]
}

fn draw_own_head(canvas: &mut Canvas, corner: Point, facing: Direction) {
    let middle = Point::new(SIGN / 2, SIGN / 2);
    let pixels = Point::square(SIGN).zip(OWN_HEAD.bytes().filter(|&b| b != b' '));
    for (pixel, _) in pixels.filter(|&(_, ink)| ink == b'#') {
        let Point { x, y } = corner + middle + facing.turn(pixel - middle);
        canvas.plot(x, y, Pen::Blue);
    }
}

/// The layout of a card's cells on the LCD.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// The top left pixel of the first cell's sign.
    pub origin: Point,
    /// The distance between cells, in pixels. A width of 10 or more leaves room for a group's letter.
    pub pitch: Point,
}

impl Grid {
    fn corner(self, place: Point) -> Point {
        self.origin + Point::new(place.x * self.pitch.x, place.y * self.pitch.y)
    }

    fn has_letters(self) -> bool {
        self.pitch.x >= 10
    }

    /// Returns the rectangle around a cell's sign and letter, with a margin of one pixel.
    pub fn cell(self, place: Point) -> Rect {
        let Point { x, y } = self.corner(place);
        Rect::new(x - 1, y - 1, self.pitch.x.clamp(SIGN + 2, 11), SIGN + 2)
    }

    fn draw_dot(self, canvas: &mut Canvas, place: Point) {
        let Point { x, y } = self.corner(place);
        canvas.plot(x + SIGN / 2, y + SIGN / 2, Pen::Green);
    }

    /// Where a place on the card comes to lie when the whole card is turned and mirrored.
    pub fn place_when_laid(place: Point, placement: Placement) -> Point {
        let middle = Point::new(CARD_SIZE / 2, CARD_SIZE / 2);
        middle + placement.apply(place - middle)
    }

    pub fn draw_card(self, canvas: &mut Canvas, card: &Card, placement: Placement) {
        for place in Point::square(CARD_SIZE) {
            let laid = Self::place_when_laid(place, placement);
            let corner = self.corner(laid);
            match card.spot(place) {
                Spot::Any => self.draw_dot(canvas, laid),
                Spot::Head => draw_own_head(canvas, corner, placement.direction),
                Spot::Test(test) => {
                    canvas.art(corner.x, corner.y, sign_of(test.symbol));
                    if self.has_letters() {
                        canvas.text(
                            corner.x + SIGN + 1,
                            corner.y,
                            letter_of(test.colour),
                            Style::SMALL,
                        );
                    }
                    if test.negated {
                        canvas.invert(self.cell(laid), Pen::Blue);
                    }
                }
            }
        }
    }

    /// Draws the card-sized part of the arena whose top left is `first`, as `slot`'s snake reads it.
    pub fn draw_sight(self, canvas: &mut Canvas, board: &Board, slot: usize, first: Point) {
        let body = board.body(slot);
        for place in Point::square(CARD_SIZE) {
            let (corner, cell) = (self.corner(place), first + place);
            match board.read(slot, cell) {
                Symbol::Empty => self.draw_dot(canvas, place),
                Symbol::OwnBody if cell == body[0] => {
                    let facing =
                        Direction::ALL.into_iter().find(|way| body[1] + way.offset() == cell);
                    draw_own_head(canvas, corner, facing.unwrap_or(Direction::Up));
                }
                symbol => canvas.art(corner.x, corner.y, sign_of(symbol)),
            }
        }
    }
}
