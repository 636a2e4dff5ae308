//! A game between two people who send each other its code. The code holds the whole game.

use std::fmt;
use std::str::FromStr;

use rand::{Rng, RngExt};

use super::code::{Code, Format, Reader, Writer};
use super::fair_field::fair_field;
use super::search::{Halted, Supervisor};
use super::{Game, IllegalMove, Line, PlayerName, Range, Side, Size};
use crate::memory::stored_as_text;

/// The number of different ids.
const IDS: u32 = 1 << 30;

/// Forced moves play themselves, so the game always stands at a choice or at its end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct LinkGame {
    /// A random number that tells this game from others.
    pub(super) id: u32,
    pub(super) range: Range,
    /// The names of player 1 and player 2.
    pub names: [PlayerName; 2],
    game: Game,
    /// The indices of the moves that were not forced.
    choices: Vec<usize>,
}

stored_as_text!(LinkGame);

impl LinkGame {
    /// Starts a game on a fair field.
    pub fn deal(
        size: Size,
        range: Range,
        names: [PlayerName; 2],
        rng: &mut impl Rng,
        supervisor: Supervisor,
    ) -> Result<Self, Halted> {
        let game = Game::new(fair_field(size, range, rng, supervisor)?);
        Ok(Self { id: rng.random_range(0..IDS), range, names, game, choices: Vec::new() })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn name(&self, side: Side) -> &PlayerName {
        &self.names[side as usize]
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn mover(&self) -> Option<Side> {
        let position = self.game.position();
        (!position.is_over()).then(|| position.mover())
    }

    /// Makes a move, and the forced moves that follow it.
    pub fn play(&mut self, line: Line) -> Result<(), IllegalMove> {
        let index = self.game.moves().len();
        self.game.play(line)?;
        self.choices.push(index);
        while let Some(line) = self.game.position().forced_move() {
            self.game.play(line)?;
        }
        Ok(())
    }

    /// Gives the player who is to move a name. Whoever answers an invitation makes the first move, so an
    /// inviter of another name becomes player 2.
    pub fn name_the_mover(&mut self, name: PlayerName) {
        let mover = self.game.position().mover();
        if self.choices.is_empty()
            && self.name(mover.other()).is_empty()
            && *self.name(mover) != name
        {
            self.names.reverse();
        }
        if self.name(mover).is_empty() {
            self.names[mover as usize] = name;
        }
    }

    /// The side that this state's code is meant for: the mover, or at the end whoever has not chosen last.
    pub(super) fn receiver(&self) -> Side {
        let last = self.choices.last().map_or(Side::Rows, |&index| self.game.moves()[index].side);
        self.mover().unwrap_or(last.other())
    }

    /// Whether `side` has chosen a move from the one with this index on.
    pub(super) fn has_chosen_since(&self, side: Side, index: usize) -> bool {
        self.choices.iter().any(|&choice| choice >= index && self.game.moves()[choice].side == side)
    }

    /// Returns how many moves `side` had seen when they last sent the game.
    pub(super) fn moves_seen_by(&self, side: Side) -> usize {
        let news =
            self.choices.iter().rev().take_while(|&&index| self.game.moves()[index].side != side);
        news.last().copied().unwrap_or(self.game.moves().len())
    }

    /// Whether this is `earlier`, or has come from it by more moves.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        self.game.opening() == earlier.game.opening()
            && self.game.moves().starts_with(earlier.game.moves())
    }

    pub(super) fn read(reader: &mut Reader) -> Option<Self> {
        let (size, range) = reader.size_and_range()?;
        let (game, id) = (Game::new(reader.field(size, range)), reader.digit(IDS));
        let names = [(); 2].map(|()| PlayerName::read(reader));
        let mut link = Self { id, range, names, game, choices: Vec::new() };
        for _ in 0..reader.digit(size.cells().count() as u32) {
            let moves = Vec::from_iter(link.game.position().moves());
            link.play(*moves.get(reader.digit(moves.len().max(1) as u32) as usize)?).ok()?;
        }
        Some(link)
    }
}

/// Writes the game's code. Each choice is a digit, whose base is the number of moves that there were.
impl fmt::Display for LinkGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut position, mut writer) = (*self.game.opening(), Writer::new(Format::Game));
        writer.size_and_range(position.size(), self.range);
        writer.field(&position, self.range);
        writer.digit(self.id, IDS);
        self.names.iter().for_each(|name| name.write(&mut writer));
        writer.digit(self.choices.len() as u32, position.size().cells().count() as u32);
        for line in self.game.moves().iter().map(|made| made.line()) {
            let index = position.moves().take_while(|&other| other != line).count();
            writer.digit(index as u32, position.moves().count() as u32);
            position = position.after(line);
        }
        f.write_str(&writer.code())
    }
}

impl FromStr for LinkGame {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse::<Code>().map_err(|cause| cause.explained(text))? {
            Code::Game(game) => Ok(*game),
            Code::Challenge(_) => Err("the code is a challenge against the computer".to_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::tactix::Solver;

    fn dealt(size: &str, range: i32, names: [&str; 2], seed: u64) -> LinkGame {
        let (names, mut rng) =
            (names.map(|name| name.parse().unwrap()), Xoshiro256PlusPlus::seed_from_u64(seed));
        LinkGame::deal(size.parse().unwrap(), Range::nearest(range), names, &mut rng, &mut || true)
            .unwrap()
    }

    proptest! {
        #![proptest_config(crate::support::seeded::seeded(28, 60))]

        #[test]
        fn every_state_comes_back_from_its_code_and_has_a_choice(
            size in "2x2|2x10|4x4|6x4|8x6|10x10", range in 2..=99, name in "[A-Z0-9ÄÖÜ.!?'+ -]{0,8}", seed: u64,
        ) {
            let mut game = dealt(&size, range, [&name, "BEN"], seed);
            while game.mover().is_some() {
                let moves = Vec::from_iter(game.game.position().moves());
                prop_assert!(moves.len() > 1);
                game.play(moves[seed as usize % moves.len()]).unwrap();
                prop_assert_eq!(game.to_string().parse(), Ok(game.clone()));
            }
        }
    }

    #[test]
    fn fields_up_to_36_numbers_are_fair_and_in_their_range() {
        for (size, range, count) in
            [("2x2", 2, 9), ("2x10", 99, 9), ("4x4", 9, 40), ("6x6", 9, 3), ("6x6", 99, 2)]
        {
            for seed in 0..count {
                let field = *dealt(size, range, ["", ""], seed).game.opening();
                assert!(
                    Solver::new(1).solve(&field, |_| true).unwrap().value.abs() <= 1,
                    "{field}"
                );
                let is_in_range =
                    |cell| field.number(cell).is_some_and(|number| i32::from(number) <= range);
                assert!(field.size().cells().all(is_in_range), "{field}");
            }
        }
    }

    #[test]
    fn the_longest_kind_of_6x6_game_has_a_short_code() {
        let mut game = dealt("6x6", 99, ["????????"; 2], 0);
        while let Some(line) = game.game.position().moves().last() {
            game.play(line).unwrap();
        }
        assert!(game.to_string().len() < 120, "{game}");
    }

    #[test]
    fn whoever_answers_an_invitation_moves_first() {
        for (mover, names) in [("ANNA", ["ANNA", ""]), ("BEN", ["BEN", "ANNA"])] {
            let mut game = dealt("4x4", 9, ["ANNA", ""], 0);
            game.name_the_mover(mover.parse().unwrap());
            assert_eq!(game.names.map(|name| name.to_string()), names);
        }
    }

    #[test]
    fn names_are_read_as_people_type_them() {
        for (typed, name) in
            [(" Jörg ", "JÖRG"), ("Jo\u{308}rg", "JÖRG"), ("José", "JOSE"), ("Groß", "GROSS")]
        {
            assert_eq!(typed.parse::<PlayerName>().unwrap().to_string(), name);
        }
        for (typed, cause) in [("<b>", "\"<\""), ("a\x1b", "\\u{1b}"), ("Alexandra", "room for 8")]
        {
            assert!(typed.parse::<PlayerName>().unwrap_err().contains(cause));
        }
    }
}
