//! A match is a game at the calculator: who plays it, why, its clock, and what it leaves in memory.

use chrono::NaiveDate;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::diary::Diary;
use super::friends::FriendGame;
use super::highscores::{self, EntryId, Highscores};
use super::history::History;
use super::open_games::OpenGames;
use super::records::Records;
use super::saved_game::SavedGame;
use super::{Game, Level, Options, Players, Position, Side, search};
use crate::hardware::Millis;
use crate::parts::Services;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    Ordinary,
    /// A game from a friend's code. `to_beat` is the margin that the friend reached.
    Challenge {
        to_beat: i32,
    },
    Daily {
        date: NaiveDate,
        par: i32,
        is_first_attempt: bool,
    },
    /// A replay from the review, from `from_move` of a game that ended at `first_margin`. Never saved.
    SecondTry {
        from_move: usize,
        first_margin: i32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Opponent {
    Level(Level),
    Perfect,
}

impl Opponent {
    /// Every opponent, weakest first.
    pub const ALL: [Self; 5] = [
        Self::Level(Level::ONE),
        Self::Level(Level::TWO),
        Self::Level(Level::THREE),
        Self::Level(Level::FOUR),
        Self::Perfect,
    ];

    pub fn index(self) -> usize {
        match self {
            Self::Level(level) => usize::from(level.number()) - 1,
            Self::Perfect => Level::ALL.len(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedGame", into = "SavedGame")]
pub(super) struct Match {
    pub game: Game,
    pub options: Options,
    pub occasion: Occasion,
    pub clock: Millis,
    /// Whether the field was given rather than drawn at random.
    pub known_field: bool,
    /// Whether a hint or an undo has been used.
    pub assisted: bool,
    /// Whether starting this match replaces the title's open game. Demos and command-line games do not.
    pub kept: bool,
    /// Whether the computer plays perfectly instead of at the level in `options`.
    pub has_perfect_opponent: bool,
    /// The game by link that this match is the record of.
    pub friend: Option<FriendGame>,
    /// The day on which a match in the history ended, if that is known.
    pub finished_on: Option<NaiveDate>,
}

impl Match {
    pub fn on_new_field(options: Options, rng: &mut impl Rng) -> Self {
        let field = Position::random(options.size, options.range.get(), rng);
        Self { known_field: false, ..Self::on_known_field(options, field) }
    }

    /// A match on a new field that takes the place of the title's game, unless it is a demo.
    pub fn new_game(options: Options, rng: &mut impl Rng) -> Self {
        Self { kept: !options.is_demo(), ..Self::on_new_field(options, rng) }
    }

    pub fn on_known_field(options: Options, field: Position) -> Self {
        Self {
            game: Game::new(field),
            options: Options { size: field.size(), ..options },
            occasion: Occasion::Ordinary,
            clock: Millis::ZERO,
            known_field: true,
            assisted: false,
            kept: false,
            has_perfect_opponent: false,
            friend: None,
            finished_on: None,
        }
    }

    /// Another match like this one, on a new field.
    pub fn again(&self, rng: &mut impl Rng) -> Self {
        Self { kept: self.kept, ..Self::on_new_field(self.options, rng) }
    }

    /// Returns the same match from its start, with the person on the other side if `swapped`.
    pub fn rematch(&self, swapped: bool) -> Self {
        let side = if swapped { self.options.side.other() } else { self.options.side };
        let occasion = match self.occasion {
            Occasion::SecondTry { from_move, .. } => return self.taken_back_to(from_move),
            _ if swapped => Occasion::Ordinary,
            Occasion::Daily { date, par, .. } => {
                Occasion::Daily { date, par, is_first_attempt: false }
            }
            occasion => occasion,
        };
        Self {
            occasion,
            kept: self.kept,
            has_perfect_opponent: self.has_perfect_opponent,
            ..Self::on_known_field(Options { side, ..self.options }, *self.game.opening())
        }
    }

    /// Returns a match that goes on from `start`, which is a point in this finished match or in a
    /// variation of it. After a demo, the person takes over the side that is to move. Level 4
    /// stands in for a friend.
    pub fn second_try(&self, start: Game) -> Self {
        let mut again = Self { game: start, ..self.taken_back_to(0) };
        if self.options.is_demo() {
            (again.options.players, again.options.side) =
                (Players::nearest(1), again.game.position().mover());
        }
        if again.friend.take().is_some() {
            (again.options.players, again.options.level) = (Players::nearest(1), Level::FOUR);
        }
        let (from_move, first_margin) =
            (again.game.moves().len(), self.game.lead(again.own_side()));
        Self { occasion: Occasion::SecondTry { from_move, first_margin }, ..again }
    }

    fn taken_back_to(&self, index: usize) -> Self {
        let mut earlier = Self { kept: false, assisted: true, clock: Millis::ZERO, ..self.clone() };
        earlier.game.take_back_to(index);
        earlier
    }

    pub fn is_over(&self) -> bool {
        self.game.position().is_over()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.options.is_computer(self.game.position().mover())
    }

    pub fn opponent(&self) -> Opponent {
        if self.has_perfect_opponent {
            Opponent::Perfect
        } else {
            Opponent::Level(self.options.level)
        }
    }

    /// Returns the player that gives hints. The review must never call a hint a mistake, so level 4 is
    /// used only in the endgame, where it makes none.
    pub fn coach(&self) -> Opponent {
        let is_endgame = self.game.position().numbers_left() <= search::ENDGAME;
        if is_endgame && !self.has_perfect_opponent {
            Opponent::Level(Level::FOUR)
        } else {
            Opponent::Perfect
        }
    }

    /// Whether giving the match up would lose moves or a friend's challenge.
    pub fn is_worth_keeping(&self) -> bool {
        !self.game.moves().is_empty() || matches!(self.occasion, Occasion::Challenge { .. })
    }

    /// Whether one side is the player's, and the other the computer's or a distant friend's.
    pub fn has_own_side(&self) -> bool {
        self.options.is_against_computer() || self.friend.is_some()
    }

    /// The side whose view results take: the player's if they have one, and otherwise player 1's.
    pub fn own_side(&self) -> Side {
        if self.has_own_side() { self.options.side } else { Side::Columns }
    }

    /// How far [`Self::own_side`] is ahead.
    pub fn margin(&self) -> i32 {
        self.game.lead(self.own_side())
    }

    /// Whether hints and undos are allowed. They would make the daily field's first attempt worthless.
    pub fn allows_help(&self) -> bool {
        !matches!(self.occasion, Occasion::Daily { is_first_attempt: true, .. })
    }

    /// The index of the first move played in this match, rather than taken over from another.
    pub fn first_move(&self) -> usize {
        if let Occasion::SecondTry { from_move, .. } = self.occasion { from_move } else { 0 }
    }

    /// The index of the last move that a person made, which an undo takes back.
    pub fn last_persons_move(&self) -> Option<usize> {
        let last = self.game.moves().iter().rposition(|made| !self.options.is_computer(made.side));
        last.filter(|&index| index >= self.first_move())
    }

    /// Whether the unfinished match is saved in `OpenGames`. A daily first attempt goes in the diary.
    pub fn is_listed_while_open(&self) -> bool {
        !self.options.is_demo()
            && !matches!(
                self.occasion,
                Occasion::SecondTry { .. } | Occasion::Daily { is_first_attempt: true, .. }
            )
    }

    /// Saves an open match in place of its `earlier` state. A finished match must be saved only once: it
    /// enters the history, the records and perhaps the highscores. Returns its highscore entry.
    pub fn save(&self, earlier: Option<&Self>, services: &mut Services) -> Option<EntryId> {
        if self.options.is_demo() || matches!(self.occasion, Occasion::SecondTry { .. }) {
            return None;
        }
        let mut saved = self.clone();
        if let Occasion::Daily { date, is_first_attempt: is_first @ true, .. } = &mut saved.occasion
        {
            *is_first = services.memory.update(|diary: &mut Diary| diary.follow(*date, self));
        }
        // The results are written before the game is cleared: a crash between the two loses nothing.
        let entry = if self.is_over() { saved.enter_results(services) } else { None };
        let memory = &mut services.memory;
        if self.is_listed_while_open()
            && !OpenGames::update(memory, |games| games.follow(earlier, self))
        {
            let warning = "Another window changed this Tactix game too. Both versions are kept.";
            memory.warn(warning.to_owned());
        }
        entry
    }

    fn enter_results(&self, services: &mut Services) -> Option<EntryId> {
        let memory = &mut services.memory;
        memory.update(|history: &mut History| history.add(self.clone(), services.today));
        if self.options.is_against_computer() {
            memory.update(|records: &mut Records| records.count(self.opponent(), self.margin()));
        }
        highscores::check_game(self).ok()?;
        memory.update(|list: &mut Highscores| {
            list.enter(self.game.difference() as u16, &self.options)
        })
    }
}
