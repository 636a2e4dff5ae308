//! The rules, with the start of a small game as their pictures.

use super::field_view::FieldView;
use super::layout::Layout;
use super::{Go, Texts};
use crate::hardware::Press;
use crate::parts::{Screen, Services};
use crate::tactix::Position;
use crate::ui::{Canvas, Font, Pager};

const PAGE_COUNT: usize = 6;

/// A heading and a text for each page.
const ENGLISH: [(&str, &str); PAGE_COUNT] = [
    (
        "Columns",
        "PLAYER 1 TAKES A NUMBER FROM THE DARK COLUMN. ITS KEY IS ON THE LEFT: 2 TAKES THE 7.",
    ),
    ("Rows", "THE 7 STOOD IN ROW 2, SO PLAYER 2 MUST TAKE FROM THAT ROW. KEY 3 TAKES THE 9."),
    ("And so on", "NOW PLAYER 1 MUST USE COLUMN 3. MIND WHAT YOUR PICK OFFERS THE OTHER PLAYER!"),
    ("Jumps", "IF THE LINE IS EMPTY, PLAY JUMPS TO THE NEXT ONE: HERE FROM COLUMN 2 TO 3."),
    (
        "Winning",
        "WHEN THE FIELD IS EMPTY, THE HIGHER SUM WINS.\n\
             FOR A HIGHSCORE, BEAT LEVEL 2 OR MORE ON AT LEAST 6×6. \
             THE DIFFERENCE IN POINTS DECIDES YOUR PLACE.",
    ),
    (
        "Keys",
        "1 TO 9: TAKE FROM THAT LINE\n\
             0: TAKE FROM LINE 10\n\
             ARROWS AND EXE WORK TOO.\n\
             F1: HINT   F2: UNDO\n\
             EXIT OR MENU: PAUSE. THE CLOCK STOPS AND THE GAME IS KEPT.",
    ),
];

const GERMAN: [(&str, &str); PAGE_COUNT] = [
    (
        "Spalten",
        "SPIELER 1 NIMMT EINE ZAHL AUS DER DUNKLEN SPALTE. LINKS STEHT DIE TASTE: 2 NIMMT DIE 7.",
    ),
    (
        "Zeilen",
        "DIE 7 STAND IN ZEILE 2. AUS DIESER ZEILE NIMMT NUN SPIELER 2: TASTE 3 NIMMT DIE 9.",
    ),
    (
        "Und so weiter",
        "SPIELER 1 IST JETZT IN SPALTE 3. ACHTE DARAUF, WAS DEIN ZUG DEM GEGNER ANBIETET!",
    ),
    ("Sprünge", "IST DIE SPALTE LEER, SPRINGT DAS SPIEL ZUR NÄCHSTEN: HIER VON SPALTE 2 NACH 3."),
    (
        "Gewinnen",
        "IST DAS FELD LEER, GEWINNT DIE HÖHERE SUMME.\n\
             EINEN HIGHSCORE GIBT ES FÜR SIEGE AB STUFE 2 UND AB 6×6. \
             ES ZÄHLT DIE PUNKTEDIFFERENZ.",
    ),
    (
        "Tasten",
        "1 BIS 9: ZEILE ODER SPALTE\n\
             0: NUMMER 10\n\
             PFEILE UND EXE GEHEN AUCH.\n\
             F1: TIPP   F2: ZUG ZURÜCK\n\
             EXIT ODER MENU: PAUSE. DIE UHR STEHT, DAS SPIEL BLEIBT.",
    ),
];

const PICTURES: [&str; 4] = [
    "3,8,1,6/7,2,9,4/5,6,2,8/1,4,7,3 c1",
    "3,8,1,6/-,2,9,4/5,6,2,8/1,4,7,3 r2",
    "3,8,1,6/-,2,-,4/5,6,2,8/1,4,7,3 c3",
    "3,-,1,-/-,-,-,4/5,-,2,8/-,-,7,3 c2",
];

pub(super) struct RulesPages {
    pager: Pager,
    texts: Texts,
}

impl RulesPages {
    pub fn new(texts: Texts) -> Self {
        Self { pager: Pager::new(PAGE_COUNT), texts }
    }
}

impl Screen<Services> for RulesPages {
    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        if self.pager.press(press.key) { Go::Stay } else { Go::Close }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let Self { pager, texts } = self;
        let picture = PICTURES.get(pager.page()).and_then(|text| text.parse::<Position>().ok());
        if let Some(position) = &picture
            && let Some(layout) = Layout::within(Pager::PICTURE, position, Font::Large)
        {
            FieldView::new(layout, position).draw(canvas);
        }
        let (heading, text) = texts.say(ENGLISH, GERMAN)[pager.page()];
        pager.draw(canvas, heading, text, picture.is_some());
    }
}
