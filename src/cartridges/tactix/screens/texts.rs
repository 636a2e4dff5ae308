//! Tactix's texts in English, and in German with the original's terms. Screens give both side by side.

use crate::parts::Confirm;
use crate::tactix::matches::Opponent;
use crate::tactix::options::Language;
use crate::tactix::{Options, Range, Side, Size};

#[derive(Debug, Clone, Copy)]
pub(super) struct Texts(pub Language);

pub(super) struct PlayerName {
    pub long: &'static str,
    /// An abbreviation, for narrow places.
    pub short: &'static str,
}

/// Formats points with their sign, and 0 without one.
pub(super) fn signed(points: i32) -> String {
    if points == 0 { "0".to_owned() } else { format!("{points:+}") }
}

pub(super) fn field_summary(size: Size, range: Range) -> String {
    format!("{}×{}  1-{range}", size.height(), size.width())
}

impl Texts {
    pub fn say<T>(self, english: T, german: T) -> T {
        match self.0 {
            Language::English => english,
            Language::German => german,
        }
    }

    pub fn question(self, text: &str) -> Confirm {
        Confirm { text: text.to_owned(), yes: self.say("YES", "JA"), no: self.say("NO", "NEIN") }
    }

    pub fn player(self, side: Side, options: &Options) -> PlayerName {
        let (long, short) = match (options.is_against_computer(), options.is_computer(side), side) {
            (true, true, _) => ("Computer", "CPU"),
            (true, false, _) => self.say(("You", "YOU"), ("Du", "DU")),
            (false, _, Side::Columns) => self.say(("Player 1", "P1"), ("Spieler 1", "S1")),
            (false, _, Side::Rows) => self.say(("Player 2", "P2"), ("Spieler 2", "S2")),
        };
        PlayerName { long, short }
    }

    pub fn opponent(self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Level(level) => format!("{} {}", self.say("LEVEL", "STUFE"), level.number()),
            Opponent::Perfect => self.say("PERFECT", "PERFEKT").to_owned(),
        }
    }

    /// Describes the field and the players in one line.
    pub fn summary(self, options: &Options, opponent: Opponent) -> String {
        let players = match options.players.get() {
            0 => "DEMO".to_owned(),
            1 => self.opponent(opponent),
            _ => self.say("2 PLAYERS", "2 SPIELER").to_owned(),
        };
        format!("{}  {players}", field_summary(options.size, options.range))
    }

    // The words that several screens have on their soft keys.

    pub fn play_key(self) -> &'static str {
        self.say("PLAY", "SPIEL")
    }

    pub fn new_key(self) -> &'static str {
        self.say("NEW", "NEU")
    }

    pub fn rematch_key(self) -> &'static str {
        self.say("SAME", "NOCH")
    }

    pub fn review_key(self) -> &'static str {
        self.say("WHY", "LERN")
    }

    pub fn hint_key(self) -> &'static str {
        self.say("HINT", "TIPP")
    }
}
