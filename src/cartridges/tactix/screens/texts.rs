//! Tactix's texts in English, and in German with the original's terms. Screens give both side by side.

use crate::parts::{Confirm, Services};
use crate::support::language::Language;
use crate::tactix::matches::{Match, Opponent};
use crate::tactix::{Options, PlayerName, Range, Side, Size};
use crate::ui::Font;

/// The width of a short name in the small font.
const SHORT_NAME: i32 = 14;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Texts(pub Language);

/// What the screens call a player.
pub(super) struct Player {
    pub long: String,
    /// An abbreviation, for narrow places.
    pub short: String,
}

/// Formats points with their sign, and 0 without one.
pub(super) fn signed(points: i32) -> String {
    if points == 0 { "0".to_owned() } else { format!("{points:+}") }
}

pub(super) fn field_summary(size: Size, range: Range) -> String {
    format!("{}×{}  1-{range}", size.height(), size.width())
}

impl Texts {
    /// Uses the language that the player has chosen, or else the system's.
    pub fn chosen(services: &mut Services) -> Self {
        let options: Options = services.memory.load().unwrap_or_default();
        Self(options.language.unwrap_or(services.language))
    }

    pub fn say<T>(self, english: T, german: T) -> T {
        match self.0 {
            Language::English => english,
            Language::German => german,
        }
    }

    pub fn question(self, text: &str) -> Confirm {
        Confirm { text: text.to_owned(), yes: self.say("YES", "JA"), no: self.say("NO", "NEIN") }
    }

    pub fn friend(self, name: &PlayerName) -> String {
        if name.is_empty() { self.say("FRIEND", "FREUND").to_owned() } else { name.to_string() }
    }

    pub fn player(self, side: Side, game: &Match) -> Player {
        let is_opponent = side != game.own_side();
        if let Some(friend_game) = game.friend.as_ref().filter(|_| is_opponent) {
            let long = self.friend(friend_game.friend());
            return Player { short: Font::Small.fit(&long, SHORT_NAME), long };
        }
        let (long, short) = match (game.has_own_side(), is_opponent, side) {
            (true, true, _) => ("Computer", "CPU"),
            (true, false, _) => self.say(("You", "YOU"), ("Du", "DU")),
            (false, _, Side::Columns) => self.say(("Player 1", "P1"), ("Spieler 1", "S1")),
            (false, _, Side::Rows) => self.say(("Player 2", "P2"), ("Spieler 2", "S2")),
        };
        Player { long: long.to_owned(), short: short.to_owned() }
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
