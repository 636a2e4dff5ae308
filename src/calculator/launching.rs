//! Starting somewhere else than in the main menu, as the subcommands do.

use super::{Calculator, TILES};
use crate::app::{App, Tile};
use crate::basic::files::Archive;
use crate::cartridges::snake::files::Recording;
use crate::cartridges::snake::{self, Chance, SLOTS, Snake};
use crate::cartridges::tactix::{self, Options, Position};
use crate::modes::opening;
use crate::modes::prgm::{self, Opened};
use crate::parts::{Go, Services};

impl Calculator {
    pub(crate) fn open_tactix(&mut self) {
        self.open_tile(&tactix::TILE);
    }

    /// A game that leaves the saved options and the saved game alone. `choose` gets the saved options.
    pub(crate) fn play_tactix(
        &mut self,
        choose: impl FnOnce(Options) -> Options,
        field: Option<Position>,
    ) {
        self.open_cartridge(&tactix::TILE, |services| tactix::extra_game(choose, field, services));
    }

    /// `index` counts from 0.
    pub(crate) fn play_puzzle(&mut self, index: usize) {
        self.open_cartridge(&tactix::TILE, |services| tactix::open_puzzle(index, services));
    }

    /// It takes a second or so, the first time on each day.
    pub(crate) fn play_daily_field(&mut self) {
        self.open_cartridge(&tactix::TILE, tactix::play_daily_field);
    }

    pub(crate) fn open_snake_battle(&mut self) {
        self.open_tile(&snake::TILE);
    }

    /// A battle that leaves the ratings alone.
    pub(crate) fn watch_battle(
        &mut self,
        snakes: [Option<Snake>; SLOTS],
        rounds: usize,
        chance: Chance,
    ) {
        self.open_cartridge(&snake::TILE, |services| {
            snake::watch_battle(snakes, rounds, chance, services)
        });
    }

    pub(crate) fn watch_recording(&mut self, recording: Recording) {
        self.open_cartridge(&snake::TILE, |services| snake::watch_recording(recording, services));
    }

    /// Runs one of a file's programs, or offers them. From now on the workspace is saved only if the
    /// user keeps their edits on closing.
    pub(crate) fn run_file(
        &mut self,
        archive: &Archive,
        wanted: prgm::Wanted,
    ) -> Result<Opened, String> {
        self.open_tile(&prgm::TILE);
        let filled = opening::with_archive(archive, &self.system.workspace)?;
        let opened = prgm::choose_program(archive, wanted, &filled)?;
        self.system.workspace = filled;
        self.system.saver.detach(&self.system.workspace);
        if let Some((App::Mode { stack, .. }, system)) = self.app_mut() {
            stack.follow(prgm::start(&opened, system), system);
            stack.tick(system);
        }
        Ok(opened)
    }

    /// Whether it was started by [`Self::run_file`].
    pub(crate) fn is_running_a_file(&self) -> bool {
        self.system.saver.is_detached()
    }

    /// The last error that a stored program has ended in, with its place.
    pub(crate) fn fault(&self) -> Option<String> {
        self.system.fault.as_ref().map(ToString::to_string)
    }

    pub(crate) fn take_advice(&mut self) -> Vec<String> {
        std::mem::take(&mut self.system.advice)
    }

    pub(super) fn open_tile(&mut self, tile: &Tile) {
        self.leave_app();
        self.is_on = true;
        self.menu.select(index_of(tile));
        self.open_selected();
    }

    /// Opens `screen` over what the cartridge shows.
    pub(super) fn open_cartridge(
        &mut self,
        tile: &Tile,
        screen: impl FnOnce(&mut Services) -> Go<Services>,
    ) {
        self.open_tile(tile);
        if let Some((App::Cartridge { stack, .. }, system)) = self.app_mut() {
            stack.follow(screen(&mut system.services), &mut system.services);
        }
    }
}

pub(super) fn index_of(tile: &Tile) -> usize {
    TILES
        .iter()
        .position(|listed| listed.shortcut == tile.shortcut)
        .expect("every app is listed in the menu")
}
