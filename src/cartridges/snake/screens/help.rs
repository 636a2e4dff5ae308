//! The help pages, which lead to a first snake that bites.

use std::collections::VecDeque;

use super::card_view::Grid;
use super::{Go, naming};
use crate::hardware::Press;
use crate::parts::{Screen, Services};
use crate::snake::rules::{
    Board, CARD_SIZE, Card, Colour, Direction, Placement, Point, Symbol, Test,
};
use crate::ui::{Canvas, Pager, SoftKey, SoftKeys};

const GRID: Grid = Grid { origin: Point::new(1, 12), pitch: Point::new(6, 6) };

#[derive(Clone, Copy, PartialEq, Eq)]
enum Picture {
    None,
    Scene,
    /// A card with an enemy tail at this offset, laid towards a direction.
    Card(Point, Direction),
}

const AHEAD: Point = Direction::Up.offset();

const PAGES: [(&str, Picture, &str); 8] = [
    (
        "Bite tails",
        Picture::Scene,
        "A SNAKE THAT MOVES ONTO ANOTHER'S TAIL GROWS BY 1, AND THE OTHER SHRINKS. THE LONGEST WINS.",
    ),
    (
        "Cards",
        Picture::Card(AHEAD, Direction::Up),
        "YOU DO NOT STEER. YOU DRAW CARDS. THIS ONE SAYS: IF A TAIL IS NEXT TO MY HEAD, MOVE THERE.",
    ),
    (
        "Up is the move",
        Picture::Card(AHEAD, Direction::Right),
        "EACH CARD IS TRIED IN EVERY DIRECTION, AND MIRRORED. THE FIRST CARD THAT FITS DECIDES, OR ELSE CHANCE DOES.",
    ),
    (
        "Your first snake",
        Picture::Card(AHEAD, Direction::Up),
        "F1 MAKES A SNAKE. THE CURSOR IS ABOVE ITS HEAD: PRESS 5 FOR A TAIL, THEN F5 TO SEE IT BITE.",
    ),
    (
        "Make it hunt",
        Picture::Card(Point::new(-1, -1), Direction::Up),
        "F2 ADDS A CARD. THIS ONE FOLLOWS A TAIL THAT IS ONE MOVE AWAY. ADD MORE FOR TAILS FURTHER OFF.",
    ),
    (
        "Editor keys",
        Picture::None,
        "1 TO 7: PUT A SIGN\n0 OR DEL: ANYTHING FITS HERE\nEXE: THE LAST SIGN AGAIN\n+ AND -: THE OTHER CARDS\n\
         F6: MORE TOOLS. PRO ADDS THOSE OF THE NEXT PAGE.",
    ),
    (
        "Pro tools",
        Picture::None,
        "NOT: ANYTHING BUT THIS SIGN\nGRP: NO LETTER, K OR R: ALL MUST HIT. G OR B: ONE WILL DO, AND MORE HITS WIN A TIE.\n\
         FRM: ALL GROUPS, OR ANY ONE\nSTAY: WAIT INSTEAD OF MOVING",
    ),
    (
        "In a battle",
        Picture::None,
        "↑ ↓: FOLLOW ANOTHER SNAKE\n← →: ONE STEP BACK OR ON\nWHY: THE CARD THAT DECIDED, BESIDE WHAT THE SNAKE SAW\n\
         EXIT: STOP. THE LENGTHS COUNT AS THEY STAND.",
    ),
];
const FIRST_SNAKE_PAGE: usize = 3;
const EDITOR_PAGE: usize = 4;

pub(super) struct Help {
    pager: Pager,
    /// Not in the editor, where a snake is open already.
    offers_a_snake: bool,
}

impl Help {
    pub fn from_title() -> Self {
        Self { pager: Pager::new(PAGES.len()), offers_a_snake: true }
    }

    pub fn from_editor() -> Self {
        Self { pager: Pager::new(PAGES.len()).at(EDITOR_PAGE), offers_a_snake: false }
    }

    fn soft_keys(&self) -> SoftKeys<()> {
        let is_offered = self.offers_a_snake && self.pager.page() >= FIRST_SNAKE_PAGE;
        SoftKeys::from_left([SoftKey::menu("NEW", ()).filter(|_| is_offered)])
    }
}

impl Screen<Services> for Help {
    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        match press.key {
            key if self.soft_keys().command(key).is_some() => naming::new_snake(services),
            key if self.pager.press(key) => Go::Stay,
            _ => Go::Close,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let (heading, picture, text) = PAGES[self.pager.page()];
        self.pager.draw(canvas, heading, text, picture != Picture::None);
        self.soft_keys().draw(canvas);
        match picture {
            Picture::None => {}
            Picture::Scene => draw_scene(canvas),
            Picture::Card(tail, direction) => {
                let mut card = Card::default();
                let test = Test { symbol: Symbol::EnemyTail, negated: false, colour: Colour::Grey };
                card.set(card.head() + tail, Some(test));
                GRID.draw_card(canvas, &card, Placement { direction, mirrored: false });
            }
        }
    }
}

/// One snake about to bite another.
fn draw_scene(canvas: &mut Canvas) {
    let body =
        |cells: &[(i32, i32)]| VecDeque::from_iter(cells.iter().map(|&(x, y)| Point::new(x, y)));
    let biter = body(&[(2, 3), (2, 4), (2, 5), (1, 5), (0, 5)]);
    let victim = body(&[(5, 0), (5, 1), (4, 1), (3, 1), (2, 1), (2, 2)]);
    let board = Board::new([biter, victim, VecDeque::new(), VecDeque::new()]);
    GRID.draw_sight(canvas, &board, 0, Point::new(0, 0), Point::new(CARD_SIZE, CARD_SIZE));
}
