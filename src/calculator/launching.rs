//! Starting somewhere else than in the main menu, as the subcommands do.

use super::{Calculator, TILES};
use crate::app::{App, Tile};
use crate::basic::files::Archive;
use crate::modes::opening;
use crate::modes::prgm::{self, Opened};
use crate::parts::{Go, Services};

impl Calculator {
    /// Runs one of a file's programs, or offers them. From now on the workspace is saved only if the
    /// user keeps their edits on closing. The host shows the first of the file's `notes`.
    pub(crate) fn run_file(
        &mut self,
        archive: &Archive,
        wanted: prgm::Wanted,
        notes: &[String],
    ) -> Result<Opened, String> {
        self.open_tile(&prgm::TILE);
        let filled = opening::with_archive(archive, &self.system.workspace)?;
        let opened = prgm::choose_program(archive, wanted, &filled)?;
        self.system.workspace = filled;
        self.system.saver.detach(&self.system.workspace);
        if let Some((App::Mode { stack, .. }, system)) = self.app_mut() {
            system.advice.extend(notes.first().cloned());
            stack.follow(prgm::start(&opened, system), system);
            stack.tick(system);
        }
        Ok(opened)
    }

    /// After [`Self::run_file`], runs the files as they are now.
    pub(crate) fn reload_file(
        &mut self,
        old: &Archive,
        new: &Archive,
        wanted: prgm::Wanted,
    ) -> Result<(), String> {
        self.open_tile(&prgm::TILE);
        (self.system.fault, self.is_offering_to_keep) = (None, false);
        if let Some((App::Mode { stack, .. }, system)) = self.app_mut() {
            stack.follow(prgm::reload(old, new, wanted, system)?, system);
            stack.tick(system);
        }
        Ok(())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basic::files;
    use crate::{Millis, RamStore};

    struct Author(Calculator, Archive);

    impl Author {
        fn runs(listing: &str) -> Self {
            let mut calculator = Calculator::new(1, RamStore::default());
            let archive = files::read("", listing.as_bytes()).unwrap();
            calculator.run_file(&archive, prgm::Wanted::First, &[]).unwrap();
            Self(calculator, archive)
        }

        fn saves(&mut self, listing: &str) -> &mut Self {
            let new = files::read("", listing.as_bytes()).unwrap();
            self.0.reload_file(&self.1, &new, prgm::Wanted::First).unwrap();
            self.1 = new;
            self
        }

        /// Presses the keys, and returns the screen.
        fn sees_after(&mut self, keys: &str) -> String {
            for key in keys.split_whitespace().map(|name| name.parse().unwrap()) {
                self.0.advance(Millis(200));
                self.0.press(key);
                self.0.release(key);
            }
            self.0.advance(Millis(200));
            self.0.text()
        }
    }

    #[test]
    fn a_save_restarts_the_program_and_drops_what_the_file_no_longer_has() {
        let mut author = Author::runs("@@ Prog OLD\nLbl 1:Goto 1");
        assert_eq!(author.saves("@@ Prog NEW\n6*7").sees_after("").trim(), "42");
        assert!(!author.sees_after("EXIT").contains("OLD"));
        assert!(author.0.may_quit(), "nothing has been edited");
    }

    #[test]
    fn an_edit_on_the_calculator_goes_only_after_a_yes() {
        let listing =
            |main, called| format!("@@ Prog A\nProg \"B\":Ans+{main}\n@@ Prog B\n{called}");
        let mut author = Author::runs(&listing(1, 1));
        author.sees_after("EXIT DOWN F2 5");
        assert_eq!(
            author.saves(&listing(2, 1)).sees_after("").trim(),
            "7",
            "the file's B is as before"
        );
        assert!(author.saves(&listing(2, 3)).sees_after("EXE").contains("edited B"));
        assert_eq!(author.sees_after("F6 EXE").trim(), "7");
        assert!(!author.0.may_quit(), "the edit is still to be kept");
        assert_eq!(author.saves(&listing(2, 4)).sees_after("F1").trim(), "6");
        assert!(author.0.may_quit());
    }
}
