//! The help pages: the idea of the game, and its keys. The lessons teach the rest.

use super::card_view::Grid;
use super::{Go, lesson, naming};
use crate::hardware::Press;
use crate::parts::{Screen, Services};
use crate::snake::rules::{Card, Colour, Direction, Placement, Point, Symbol, Test};
use crate::ui::{Canvas, Pager, SoftKey, SoftKeys};

const GRID: Grid = Grid { origin: Point::new(1, 12), pitch: Point::new(6, 6) };

/// Each page's heading, whether it shows the example card that bites, and its text.
const PAGES: [(&str, bool, &str); 5] = [
    (
        "Snake Battle",
        false,
        "A SNAKE THAT MOVES ONTO ANOTHER'S TAIL GROWS BY 1, AND THE OTHER SHRINKS. THE LONGEST WINS.\nYOU DO NOT STEER: YOU DRAW CARDS. THE LESSONS (F2) SHOW HOW.",
    ),
    (
        "Cards",
        true,
        "IF A TAIL IS NEXT TO MY HEAD, GO THERE. UP ON A CARD IS THE MOVE. THE FIRST CARD THAT FITS DECIDES.",
    ),
    (
        "Editor keys",
        false,
        "1 TO 7: PUT A SIGN\n0 OR DEL: ANYTHING FITS HERE\nEXE: THE LAST SIGN AGAIN\n+ AND -: THE OTHER CARDS\n\
         F6: MORE TOOLS. PRO ADDS THOSE OF LESSONS 9 TO 16.",
    ),
    (
        "Did my edit help?",
        false,
        "8: TEST IT IN 1000 ROUNDS\n9: ALL CARDS, AND HOW OFTEN EACH ONE FIRES\nF5: WATCH ONE ROUND\n\
         THEN WHY SHOWS EACH DECISION, AND CAN MAKE A NEW CARD.",
    ),
    (
        "In a battle",
        false,
        "↑ ↓: FOLLOW ONE SNAKE\n0: FOLLOW THE ACTION\n← →: ONE STEP BACK OR ON\n+: SKIP TO THE NEXT BITE\n\
         EXIT: STOP. THE LENGTHS COUNT AS THEY STAND.",
    ),
];
const EDITOR_PAGE: usize = 2;

pub(super) struct Help {
    pager: Pager,
    /// Whether help was opened from the title. Only then is NEW offered, as no snake is open yet.
    is_from_title: bool,
}

impl Help {
    pub fn from_title() -> Self {
        Self { pager: Pager::new(PAGES.len()), is_from_title: true }
    }

    pub fn from_editor() -> Self {
        Self { pager: Pager::new(PAGES.len()).at(EDITOR_PAGE), is_from_title: false }
    }

    fn soft_keys(&self) -> SoftKeys<fn(&mut Services) -> Go> {
        let new = SoftKey::menu("NEW", naming::new_snake as fn(&mut Services) -> Go);
        SoftKeys::from_left([
            new.filter(|_| self.is_from_title),
            SoftKey::menu("LESN", lesson::open_next),
        ])
    }
}

impl Screen<Services> for Help {
    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        match self.soft_keys().command(press.key) {
            Some(open) => open(services),
            None if self.pager.press(press.key) => Go::Stay,
            None => Go::Close,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let (heading, has_card, text) = PAGES[self.pager.page()];
        self.pager.draw(canvas, heading, text, has_card);
        self.soft_keys().draw(canvas);
        if has_card {
            let mut card = Card::default();
            let test = Test { symbol: Symbol::EnemyTail, negated: false, colour: Colour::Grey };
            card.set(card.head() + Direction::Up.offset(), Some(test));
            GRID.draw_card(canvas, &card, Placement::UPRIGHT);
        }
    }
}
