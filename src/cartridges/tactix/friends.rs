//! The player's games with friends, and what a link means for them.

use serde::{Deserialize, Serialize};

use super::history::History;
use super::link_game::LinkGame;
use super::matches::Match;
use super::records::Tally;
use super::{Options, PlayerName, Players, Side};
use crate::memory::{FILE_SIZE_LIMIT, Item, Loadable, merge_value};
use crate::parts::Services;

/// A game with a friend, and the side that the player has in it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FriendGame {
    #[serde(rename = "code")]
    pub link: LinkGame,
    pub side: Side,
}

/// What a link is, compared with the stored state of the same game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    /// The link has new moves of the friend's.
    Answer,
    /// The link has new moves of the player's too, which only another device can have made.
    MovedElsewhere,
    /// The link is the last one that the player has sent.
    Own,
    /// The link is the last one that the player has opened.
    Repeated,
    Old,
    /// The link differs from the stored game, from the move with this number on, or in its field.
    Contradiction(Option<usize>),
}

impl FriendGame {
    pub fn friend(&self) -> &PlayerName {
        self.link.name(self.side.other())
    }

    pub fn is_my_turn(&self) -> bool {
        self.link.mover() == Some(self.side)
    }

    pub fn is_over(&self) -> bool {
        self.link.mover().is_none()
    }

    /// Whether the friend needs this state's code, in order to move or to see the end.
    pub fn is_to_be_sent(&self) -> bool {
        self.link.receiver() != self.side
    }

    pub fn arrival_of(&self, link: &LinkGame) -> Arrival {
        let (known, given) = (self.link.game(), link.game());
        match (link.continues(&self.link), self.link.continues(link)) {
            (true, true) if self.is_to_be_sent() => Arrival::Own,
            (true, true) => Arrival::Repeated,
            (true, false) if link.has_chosen_since(self.side, known.moves().len()) => {
                Arrival::MovedElsewhere
            }
            (true, false) => Arrival::Answer,
            (false, true) => Arrival::Old,
            (false, false) => {
                let alike = known.moves().iter().zip(given.moves()).take_while(|(a, b)| a == b);
                Arrival::Contradiction(
                    (known.opening() == given.opening()).then(|| alike.count() + 1),
                )
            }
        }
    }

    /// Returns this game with a link's moves. A name that is known already stays.
    pub fn continued_by(&self, mut link: LinkGame) -> Self {
        for side in Side::BOTH.into_iter().filter(|&side| !self.link.name(side).is_empty()) {
            link.names[side as usize] = self.link.name(side).clone();
        }
        Self { link, side: self.side }
    }

    /// Returns the game as a match, for its evaluation, its review and the history.
    pub fn as_match(&self, options: Options) -> Match {
        let (game, range) = (self.link.game().clone(), self.link.range);
        let options = Options { range, players: Players::nearest(2), side: self.side, ..options };
        let unplayed = Match::on_known_field(options, *game.opening());
        Match { game, friend: Some(self.clone()), ..unplayed }
    }

    /// Saves the game, and enters it in the history when it ends. Returns false, and saves nothing, if
    /// another window has played other moves.
    pub fn save(&self, services: &mut Services) -> bool {
        let memory = &mut services.memory;
        let (was_over, is_saved) = memory.update(|friends: &mut Friends| {
            (friends.find(&self.link).is_some_and(Self::is_over), friends.follow(self))
        });
        if is_saved && self.is_over() && !was_over {
            let finished = self.as_match(memory.load().unwrap_or_default());
            memory.update(|history: &mut History| history.add(finished, services.today));
        }
        is_saved
    }
}

/// Finished games stay too. They make up the running scores, and keep an old link from counting again.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Friends {
    /// The player's name, or `None` until they have been asked for it.
    pub name: Option<PlayerName>,
    /// The game that has changed last is at the end.
    #[serde(rename = "game")]
    games: Vec<FriendGame>,
}

impl Item for Friends {
    const NAME: &str = "tactix-friends.toml";
    const VERSION: i64 = 1;
    /// This size is enough for more than 10,000 games.
    const SIZE_LIMIT: usize = FILE_SIZE_LIMIT;

    fn merge(base: &Self, ours: &Self, theirs: &Self, warnings: &mut Vec<String>) -> Self {
        let name = merge_value(&base.name, &ours.name, &theirs.name).clone();
        let mut merged = Self { name, games: theirs.games.clone() };
        merged.games.retain(|game| ours.find(&game.link).is_some() || !base.games.contains(game));
        for game in ours.games.iter().filter(|game| !base.games.contains(game)) {
            if merged.contradicts(game) {
                let warning = "Another window made another move in a Tactix game with a friend. That move is kept.";
                warnings.push(warning.to_owned());
            }
            merged.follow(game);
        }
        merged
    }
}

impl Loadable for Friends {
    fn take_in(&mut self, loaded: Self, _: &mut Vec<String>) {
        self.name = self.name.take().or(loaded.name);
        for game in &loaded.games {
            self.follow(game);
        }
    }
}

impl Friends {
    /// Returns the stored state of the game that `link` is a state of.
    pub fn find(&self, link: &LinkGame) -> Option<&FriendGame> {
        self.games.iter().find(|game| game.link.id == link.id)
    }

    fn contradicts(&self, game: &FriendGame) -> bool {
        let arrival = self.find(&game.link).map(|stored| stored.arrival_of(&game.link));
        matches!(arrival, Some(Arrival::Contradiction(_)))
    }

    /// Stores a game if it is new or continues the stored one, and returns whether it does.
    fn follow(&mut self, game: &FriendGame) -> bool {
        let stored = self.find(&game.link);
        let fits = stored.is_none_or(|stored| game.link.continues(&stored.link));
        if fits && stored != Some(game) {
            self.remove(game);
            self.games.push(game.clone());
        }
        fits
    }

    pub fn remove(&mut self, game: &FriendGame) {
        self.games.retain(|stored| stored.link.id != game.link.id);
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &FriendGame> {
        self.games.iter().rev()
    }

    pub fn tally_against(&self, friend: &PlayerName) -> Tally {
        let mut tally = Tally::default();
        for game in self.games.iter().filter(|game| game.is_over() && game.friend() == friend) {
            tally.count(game.link.game().lead(game.side));
        }
        tally
    }
}
