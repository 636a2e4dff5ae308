//! Tactix on the LCD.

mod codes;
mod daily;
mod evaluation;
mod field_view;
mod friends;
mod game_view;
mod last_games;
mod layout;
mod lesson;
mod live_field;
mod options_form;
mod panel;
mod play;
mod puzzle;
mod puzzle_board;
mod review;
mod rules_pages;
mod rush;
mod scores;
mod texts;
mod thinker;
mod title;
mod training;

pub(crate) use daily::{offer_daily_field, play_daily_field};
pub(crate) use puzzle::open_puzzle;
use texts::Texts;
use title::Title;
pub(crate) use training::open_training;

use super::matches::Match;
use super::{Code, Options, Position};
use crate::app::{Start, Tile};
use crate::parts::Services;

pub(crate) const TILE: Tile = Tile {
    label: "TACTIX",
    shortcut: 'F',
    icon: "
        ......ggggg......
        ......ggggg......
        .###..g...g..ooo.
        ...#..g.g.g....o.
        ..##..g...g..ooo.
        ...#..ggg.g..o...
        .###..g...g..ooo.
        ......ggggg......
        ......ggggg......",
    start: Start::Cartridge(|_| Go::open(Title::default())),
};

type Go = crate::parts::Go<Services>;

/// Starts a game on top of the title screen. The saved options and the title's open game stay unchanged.
pub(crate) fn extra_game(
    choose: impl FnOnce(Options) -> Options,
    field: Option<Position>,
    services: &mut Services,
) -> Go {
    let saved: Options = services.memory.load().unwrap_or_default();
    let game = match field {
        Some(field) => Match::on_known_field(choose(saved), field),
        None => Match::on_new_field(choose(saved), &mut services.rng),
    };
    Title::play(game, Texts::chosen(services))
}

/// Opens a friend's challenge or game on top of the title screen.
pub(crate) fn open_code(code: Code, services: &mut Services) -> Go {
    match code {
        Code::Challenge(challenge) => Title::invite(challenge, Texts::chosen(services)),
        Code::Game(link) => friends::open_link(*link, services),
    }
}
