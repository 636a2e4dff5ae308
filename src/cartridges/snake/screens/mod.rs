//! Snake Battle on the LCD.

mod arena_view;
mod card_view;

mod debugger;
mod editor;
mod help;
mod ladder;
mod naming;
mod recordings;
mod results;
mod setup;
mod snake_list;
mod title;
mod watch;

use title::Title;
use watch::Watch;

use super::battle::Battle;
use super::contest::Contest;
use super::files::Recording;
use super::{Chance, SLOTS, Snake};
use crate::app::{Start, Tile};
use crate::parts::{NameField, Services};

pub(crate) const TILE: Tile = Tile {
    label: "SNAKE",
    shortcut: 'G',
    icon: "
        .......ggggg.....
        .#####.g...g.ooo.
        .#...#.g.ggg.o.o.
        .#.###.g.g...ooo.
        .#.#...g.g....o..
        .#.#####.g....o..
        .#.......gggggg..
        .#...............
        .######..........",
    start: Start::Cartridge(|services| Go::open(Title::new(services))),
};

type Go = crate::parts::Go<Services>;

pub(crate) fn watch_battle(snakes: [Option<Snake>; SLOTS], rounds: usize, chance: Chance) -> Go {
    Watch::open(Contest::show(Battle::new(snakes, rounds, chance)))
}

pub(crate) fn watch_recording(recording: Recording) -> Go {
    Watch::open(Contest::show(Battle::recorded(recording)))
}

/// As much of a name as the LCD has room for.
fn short(name: &str) -> String {
    NameField::shortened(name)
}
