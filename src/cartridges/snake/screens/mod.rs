//! Snake Battle on the LCD.

mod all_cards;
mod arena_view;
mod camera;
mod card_editor;
mod card_view;
mod commentary;
mod debugger;
mod editor;
mod friends;
mod help;
mod judging;
mod ladder;
mod lesson;
mod naming;
mod overview;
mod par_view;
mod recordings;
mod report;
mod results;
mod setup;
mod sharing;
mod snake_list;
mod stage;
mod test_result;
mod title;
mod verdict;
mod watch;

pub(crate) use sharing::{offer, open_file, receive};
use title::Title;
use watch::Watch;

use super::battle::Battle;
use super::contest::{Contest, Purpose};
use super::files::Recording;
use super::lessons::{LESSONS, LessonRecords};
use super::names::{fit, short};
use super::progress::Progress;
use super::{Chance, SLOTS, Snake};
use crate::app::{Start, Tile};
use crate::hardware::Pen;
use crate::parts::Services;
use crate::ui::{Canvas, Rect, Style};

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

pub(crate) fn watch_battle(
    snakes: [Option<Snake>; SLOTS],
    rounds: usize,
    chance: Chance,
    services: &mut Services,
) -> Go {
    Watch::open(Contest::of(Purpose::Show, Battle::new(snakes, rounds, chance)), services)
}

pub(crate) fn watch_recording(recording: Recording, services: &mut Services) -> Go {
    Watch::open(Contest::of(Purpose::Show, Battle::recorded(recording)), services)
}

/// Whether the player has neither passed the first lesson nor won a pen.
fn is_newcomer(services: &mut Services) -> bool {
    let lessons: LessonRecords = services.memory.load().unwrap_or_default();
    let progress: Progress = services.memory.load().unwrap_or_default();
    lessons.best(&LESSONS[0]).is_none() && !progress.has_won_a_pen()
}

/// Draws the inverse top row of a result screen.
fn draw_headline(canvas: &mut Canvas, text: &str) {
    canvas.text(64, 1, text, Style::LARGE.centred());
    canvas.invert(Rect::new(0, 0, 128, 9), Pen::Blue);
}

/// Draws a temporary message in place of the soft keys.
fn draw_banner(canvas: &mut Canvas, text: &str) {
    let banner = Rect::new(0, 55, 128, 9);
    canvas.fill(banner, Pen::Orange);
    canvas.clickable(banner, []);
    canvas.text(64, 57, text, Style::SMALL.pen(Pen::Clear).centred());
}
