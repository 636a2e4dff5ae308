//! Starting somewhere else than in the main menu, as the subcommands do.

use super::{Calculator, TILES};
use crate::app::{App, Tile};
use crate::basic::files::Archive;
use crate::modes::opening;
use crate::modes::prgm::{self, Opened};
use crate::parts::{Go, Services};

impl Calculator {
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

    pub(crate) fn open_tile(&mut self, tile: &Tile) {
        self.leave_app();
        self.is_on = true;
        self.menu.select(index_of(tile));
        self.open_selected();
    }

    /// Opens `screen` over what the cartridge shows.
    pub(crate) fn open_cartridge(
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
