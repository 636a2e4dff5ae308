//! How games are written in files: by their moves, so that a saved game cannot contradict itself.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::friends::FriendGame;
use super::matches::{Match, Occasion};
use super::{Game, IllegalMove, Line, Options, Position};
use crate::hardware::Millis;

pub(super) fn moves_of(game: &Game) -> Vec<u8> {
    game.moves().iter().map(|made| made.line().number()).collect()
}

/// Plays `moves` from `field`. An error names the first move that is impossible.
pub(super) fn replayed(field: Position, moves: &[u8]) -> Result<Game, String> {
    let mut game = Game::new(field);
    for (&number, count) in moves.iter().zip(1..) {
        let line = Line::new(number).ok_or(IllegalMove::OffTheField);
        let played = line.and_then(|line| game.play(line));
        played.map_err(|cause| format!("move {count} is line {number}, but {cause}"))?;
    }
    Ok(game)
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedGame {
    field: Position,
    known_field: bool,
    #[serde(default)]
    assisted: bool,
    /// This field is absent from version 1 files.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    perfect_opponent: bool,
    /// The friend's margin in a challenge. This field is absent from version 1 files.
    to_beat: Option<i16>,
    moves: Vec<u8>,
    milliseconds: u32,
    options: Options,
    finished_on: Option<NaiveDate>,
    daily: Option<DailyField>,
    friend: Option<FriendGame>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DailyField {
    date: NaiveDate,
    par: i16,
    first_attempt: bool,
}

impl From<Match> for SavedGame {
    fn from(saved: Match) -> Self {
        Self {
            field: *saved.game.opening(),
            known_field: saved.known_field,
            assisted: saved.assisted,
            perfect_opponent: saved.has_perfect_opponent,
            to_beat: match saved.occasion {
                Occasion::Challenge { to_beat } => Some(to_beat as i16),
                _ => None,
            },
            moves: moves_of(&saved.game),
            milliseconds: saved.clock.0.try_into().unwrap_or(u32::MAX),
            options: saved.options,
            finished_on: saved.finished_on,
            daily: match saved.occasion {
                Occasion::Daily { date, par, is_first_attempt } => {
                    Some(DailyField { date, par: par as i16, first_attempt: is_first_attempt })
                }
                _ => None,
            },
            friend: saved.friend,
        }
    }
}

impl TryFrom<SavedGame> for Match {
    type Error = String;

    fn try_from(saved: SavedGame) -> Result<Self, String> {
        let occasion = match (saved.daily, saved.to_beat) {
            (Some(DailyField { date, par, first_attempt }), _) => {
                Occasion::Daily { date, par: par.into(), is_first_attempt: first_attempt }
            }
            (None, Some(to_beat)) => Occasion::Challenge { to_beat: to_beat.into() },
            (None, None) => Occasion::Ordinary,
        };
        Ok(Self {
            game: replayed(saved.field, &saved.moves)?,
            clock: Millis(saved.milliseconds.into()),
            known_field: saved.known_field,
            assisted: saved.assisted,
            kept: !matches!(occasion, Occasion::Daily { .. }),
            has_perfect_opponent: saved.perfect_opponent,
            occasion,
            finished_on: saved.finished_on,
            friend: saved.friend,
            ..Self::on_known_field(saved.options, saved.field)
        })
    }
}
