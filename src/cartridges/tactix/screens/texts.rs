//! Everything that Tactix says, in English and in the original's German terms.

use super::rules_pages::PAGE_COUNT;
use crate::parts::Confirm;
use crate::tactix::options::Language;
use crate::tactix::{Level, Options, Range, Side, Size};

pub(super) struct PlayerName {
    pub long: &'static str,
    /// For the narrow panel.
    pub short: &'static str,
    pub wins: &'static str,
}

pub(super) struct Texts {
    pub language: &'static str,
    pub credit: &'static str,
    pub new_game: &'static str,
    pub continue_game: &'static str,
    pub give_up: &'static str,
    yes: &'static str,
    no: &'static str,
    pub play_key: &'static str,
    pub help_key: &'static str,
    pub new_key: &'static str,

    pub options: &'static str,
    pub option_names: [&'static str; 8],
    pub option_name_width: usize,
    pub sides: [&'static str; 2],
    pub side_keys: [&'static str; 2],
    pub no_highscore: &'static str,
    level: &'static str,
    two_players: &'static str,

    you: PlayerName,
    computer: PlayerName,
    numbered: [PlayerName; 2],
    pub last: &'static str,
    pub key: &'static str,
    pub taken: &'static str,
    pub only: &'static str,
    pub jump: &'static str,

    pub draw: &'static str,
    pub difference: &'static str,
    pub duration: &'static str,
    pub seconds_a_move: &'static str,
    pub enter_your_name: &'static str,
    pub below_the_list: &'static str,
    pub needs_level: &'static str,
    pub needs_size: &'static str,
    pub needs_new_field: &'static str,

    pub hint: &'static str,
    pub undo: &'static str,
    pub help_costs_highscore: &'static str,
    pub needs_no_help: &'static str,
    pub rematch_key: &'static str,
    pub swap_key: &'static str,
    pub review_key: &'static str,
    pub keys_explained: &'static str,
    pub loss_key: &'static str,
    pub field_key: &'static str,
    pub lead: &'static str,
    pub exact: &'static str,
    pub estimate: &'static str,
    pub better: &'static str,
    pub best: &'static str,
    pub lost: &'static str,
    pub forced: &'static str,
    pub good_move: &'static str,
    /// Estimated and exact, for the narrow panel.
    pub short_certainty: [&'static str; 2],

    pub new_highscore: &'static str,
    pub place: &'static str,
    pub your_name: &'static str,
    pub name_help: &'static str,
    pub no_entries: &'static str,

    /// A heading and a text for each page.
    pub rules: [(&'static str, &'static str); PAGE_COUNT],
}

impl Texts {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::English => &ENGLISH,
            Language::German => &GERMAN,
        }
    }

    pub fn question(&self, text: &str) -> Confirm {
        Confirm { text: text.to_owned(), yes: self.yes, no: self.no }
    }

    pub fn player(&self, side: Side, options: &Options) -> &PlayerName {
        match (options.is_against_computer(), options.is_computer(side)) {
            (true, true) => &self.computer,
            (true, false) => &self.you,
            (false, _) => &self.numbered[side as usize],
        }
    }

    pub fn field_summary(&self, size: Size, range: Range) -> String {
        format!("{}×{}  1-{range}", size.height(), size.width())
    }

    pub fn level_summary(&self, level: Level) -> String {
        format!("{} {}", self.level, level.number())
    }

    /// The options on one line.
    pub fn summary(&self, options: &Options) -> String {
        let opponent = match options.players.get() {
            0 => "DEMO".to_owned(),
            1 => self.level_summary(options.level),
            _ => self.two_players.to_owned(),
        };
        format!("{}  {opponent}", self.field_summary(options.size, options.range))
    }
}

static ENGLISH: Texts = Texts {
    language: "English",
    credit: "A GAME BY SÖREN KACHE",
    new_game: "EXE: New Game",
    continue_game: "EXE: Continue",
    give_up: "Give up the open game and start a new one?",
    yes: "YES",
    no: "NO",
    play_key: "PLAY",
    help_key: "HELP",
    new_key: "NEW",

    options: "Options",
    option_names: [
        "Range", "Height", "Width", "Players", "Blinks", "Level", "You play", "Language",
    ],
    option_name_width: 11,
    sides: ["Columns", "Rows"],
    side_keys: ["COL", "ROW"],
    no_highscore: "NO HIGHSCORE",
    level: "LEVEL",
    two_players: "2 PLAYERS",

    you: PlayerName { long: "You", short: "YOU", wins: "You win!" },
    computer: PlayerName { long: "Computer", short: "CPU", wins: "Computer wins" },
    numbered: [
        PlayerName { long: "Player 1", short: "P1", wins: "Player 1 wins" },
        PlayerName { long: "Player 2", short: "P2", wins: "Player 2 wins" },
    ],
    last: "LAST",
    key: "KEY",
    taken: "TAKEN",
    only: "ONLY",
    jump: "JUMP",

    draw: "Draw",
    difference: "Difference",
    duration: "Duration",
    seconds_a_move: "Sec/move",
    enter_your_name: "NEW HIGHSCORE! PRESS EXE",
    below_the_list: "NOT ENOUGH FOR THE BEST TEN",
    needs_level: "HIGHSCORES START AT LEVEL 2",
    needs_size: "HIGHSCORES START AT 6×6",
    needs_new_field: "NO HIGHSCORE ON A KNOWN FIELD",

    hint: "HINT",
    undo: "UNDO",
    help_costs_highscore: "With a hint or an undo, this game cannot enter the highscores. Go on?",
    needs_no_help: "NO HIGHSCORE WITH HINT OR UNDO",
    rematch_key: "SAME",
    swap_key: "SWAP",
    review_key: "WHY",
    keys_explained: "F2, F3: SAME FIELD  F5: REVIEW",
    loss_key: "LOSS",
    field_key: "GRID",
    lead: "LEAD",
    exact: "EXACT",
    estimate: "ESTIMATE",
    better: "BETTER",
    best: "TRY",
    lost: "POINTS LOST",
    forced: "THE ONLY MOVE",
    good_move: "NOTHING WAS BETTER",
    short_certainty: ["EST.", "EXACT"],

    new_highscore: "New highscore!",
    place: "Place",
    your_name: "Your name",
    name_help: "TYPE THE RED LETTERS, THEN EXE",
    no_entries: "NO ENTRIES YET.\nBEAT THE COMPUTER AT LEVEL 2 OR MORE, ON A FIELD OF AT LEAST 6×6.",

    rules: [
        (
            "Columns",
            "PLAYER 1 TAKES A NUMBER FROM THE DARK COLUMN. ITS KEY IS ON THE LEFT: 2 TAKES THE 7.",
        ),
        ("Rows", "THE 7 STOOD IN ROW 2, SO PLAYER 2 MUST TAKE FROM THAT ROW. KEY 3 TAKES THE 9."),
        (
            "And so on",
            "NOW PLAYER 1 MUST USE COLUMN 3. MIND WHAT YOUR PICK OFFERS THE OTHER PLAYER!",
        ),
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
    ],
};

static GERMAN: Texts = Texts {
    language: "Deutsch",
    credit: "EIN SPIEL VON SÖREN KACHE",
    new_game: "EXE: Neues Spiel",
    continue_game: "EXE: Weiter",
    give_up: "Das offene Spiel aufgeben und neu beginnen?",
    yes: "JA",
    no: "NEIN",
    play_key: "SPIEL",
    help_key: "INFO",
    new_key: "NEU",

    options: "Optionen",
    option_names: [
        "Zahlenbereich",
        "Höhe",
        "Breite",
        "Mitspieler",
        "Blinken",
        "Spielstufe",
        "Du spielst",
        "Sprache",
    ],
    option_name_width: 13,
    sides: ["Spalte", "Zeile"],
    side_keys: ["SPAL", "ZEILE"],
    no_highscore: "KEIN HIGHSCORE",
    level: "STUFE",
    two_players: "2 SPIELER",

    you: PlayerName { long: "Du", short: "DU", wins: "Du gewinnst!" },
    computer: PlayerName { long: "Computer", short: "CPU", wins: "Computer gewinnt" },
    numbered: [
        PlayerName { long: "Spieler 1", short: "S1", wins: "Spieler 1 gewinnt" },
        PlayerName { long: "Spieler 2", short: "S2", wins: "Spieler 2 gewinnt" },
    ],
    last: "ZUVOR",
    key: "TASTE",
    taken: "LEER",
    only: "NUR",
    jump: "SPRG.",

    draw: "Unentschieden",
    difference: "Differenz",
    duration: "Spieldauer",
    seconds_a_move: "Sek/Zug",
    enter_your_name: "NEUER HIGHSCORE! DRÜCKE EXE",
    below_the_list: "ZU WENIG FÜR DIE BESTEN ZEHN",
    needs_level: "HIGHSCORES ERST AB STUFE 2",
    needs_size: "HIGHSCORES ERST AB 6×6",
    needs_new_field: "KEIN HIGHSCORE: FELD BEKANNT",

    hint: "TIPP",
    undo: "ZURÜCK",
    help_costs_highscore: "Mit Tipp oder Rücknahme gibt es keinen Highscore. Trotzdem?",
    needs_no_help: "KEIN HIGHSCORE NACH HILFE",
    rematch_key: "NOCH",
    swap_key: "DREH",
    review_key: "LERN",
    keys_explained: "F2, F3: REVANCHE  F5: ANALYSE",
    loss_key: "FEHL",
    field_key: "FELD",
    lead: "VORSPRUNG",
    exact: "EXAKT",
    estimate: "GESCHÄTZT",
    better: "BESSER",
    best: "TOP",
    lost: "VERLUST",
    forced: "DER EINZIGE ZUG",
    good_move: "NICHTS WAR BESSER",
    short_certainty: ["CA.", "EXAKT"],

    new_highscore: "Neuer Highscore!",
    place: "Platz",
    your_name: "Dein Name",
    name_help: "ROTE BUCHSTABEN, DANN EXE",
    no_entries: "NOCH KEIN EINTRAG.\nBESIEGE DEN COMPUTER AB STUFE 2 AUF EINEM FELD VON MINDESTENS 6×6.",

    rules: [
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
        (
            "Sprünge",
            "IST DIE SPALTE LEER, SPRINGT DAS SPIEL ZUR NÄCHSTEN: HIER VON SPALTE 2 NACH 3.",
        ),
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
    ],
};
