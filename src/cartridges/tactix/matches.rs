//! A match is a game at the calculator: who plays it, its clock, and how it is kept between starts.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::highscores::{self, EntryId, Highscores};
use super::{Game, Line, Options, Position};
use crate::hardware::Millis;
use crate::memory::{Item, Memory};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedGame", into = "SavedGame")]
pub(super) struct Match {
    pub game: Game,
    pub options: Options,
    pub clock: Millis,
    /// The field was given rather than drawn by chance.
    pub known_field: bool,
    /// A hint or an undo has been used.
    pub assisted: bool,
    /// This is the saved game. A demo and a game from the command line leave that one alone.
    pub kept: bool,
}

impl Item for Match {
    const NAME: &str = "tactix-game.toml";
    const VERSION: i64 = 1;

    /// Two games cannot be mixed: the one that is saved last stays.
    fn merge(_: &Self, ours: &Self, _: &Self, _: &mut Vec<String>) -> Self {
        ours.clone()
    }
}

impl Match {
    pub fn on_new_field(options: Options, rng: &mut impl Rng) -> Self {
        let field = Position::random(options.size, options.range.get(), rng);
        Self { known_field: false, ..Self::on_known_field(options, field) }
    }

    /// A match on a new field that takes the saved game's place, unless it is a demo.
    pub fn new_game(options: Options, rng: &mut impl Rng) -> Self {
        Self { kept: !options.is_demo(), ..Self::on_new_field(options, rng) }
    }

    /// Another match like this one, on a new field.
    pub fn again(&self, rng: &mut impl Rng) -> Self {
        Self { kept: self.kept, ..Self::on_new_field(self.options, rng) }
    }

    pub fn on_known_field(options: Options, field: Position) -> Self {
        Self {
            game: Game::new(field),
            options: Options { size: field.size(), ..options },
            clock: Millis::ZERO,
            known_field: true,
            assisted: false,
            kept: false,
        }
    }

    /// The same field from the start, with the person on the other side if `swapped`.
    pub fn rematch(&self, swapped: bool) -> Self {
        let side = if swapped { self.options.side.other() } else { self.options.side };
        Self {
            kept: self.kept,
            ..Self::on_known_field(Options { side, ..self.options }, *self.game.opening())
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.position().is_over()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.options.is_computer(self.game.position().mover())
    }

    /// The index of the last move that a person made, which an undo takes back.
    pub fn last_persons_move(&self) -> Option<usize> {
        self.game.moves().iter().rposition(|made| !self.options.is_computer(made.side))
    }

    /// Saves an open match. One that is over must be saved only once: it leaves the saved game's
    /// place, and enters the highscores if it may. Returns its entry there.
    pub fn save(&self, memory: &mut Memory) -> Option<EntryId> {
        // The highscore is written before the game is cleared: a crash between the two loses nothing.
        let mut entry = None;
        if self.is_over() && highscores::check_game(self).is_ok() {
            let difference = self.game.difference() as u16;
            entry = memory.update(|list: &mut Highscores| list.enter(difference, &self.options));
        }
        self.update_saved_game(memory);
        entry
    }

    fn update_saved_game(&self, memory: &mut Memory) {
        if !self.kept {
            return;
        }
        memory.update_optional(|saved: &mut Option<Self>| {
            if self.is_over() {
                // Another window may have put its own game there since.
                saved.take_if(|saved| saved.game.opening() == self.game.opening());
            } else {
                *saved = Some(self.clone());
            }
        });
    }
}

/// The moves are stored rather than the scores, so that a saved game cannot contradict itself.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    field: Position,
    known_field: bool,
    #[serde(default)]
    assisted: bool,
    moves: Vec<u8>,
    milliseconds: u32,
    options: Options,
}

impl From<Match> for SavedGame {
    fn from(this_match: Match) -> Self {
        Self {
            field: *this_match.game.opening(),
            known_field: this_match.known_field,
            assisted: this_match.assisted,
            moves: this_match.game.moves().iter().map(|made| made.line().number()).collect(),
            milliseconds: this_match.clock.0.try_into().unwrap_or(u32::MAX),
            options: this_match.options,
        }
    }
}

impl TryFrom<SavedGame> for Match {
    type Error = String;

    fn try_from(saved: SavedGame) -> Result<Self, String> {
        let mut this_match = Self {
            clock: Millis(saved.milliseconds.into()),
            known_field: saved.known_field,
            assisted: saved.assisted,
            kept: true,
            ..Self::on_known_field(saved.options, saved.field)
        };
        for (number, count) in saved.moves.into_iter().zip(1..) {
            let line = Line::new(number).ok_or(super::IllegalMove::OffTheField);
            let played = line.and_then(|line| this_match.game.play(line));
            played.map_err(|cause| format!("move {count} is line {number}, but {cause}"))?;
        }
        if this_match.is_over() {
            return Err("its game is over".to_owned());
        }
        Ok(this_match)
    }
}
