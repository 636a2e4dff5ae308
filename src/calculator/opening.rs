//! Opening a link or some files, whatever the calculator is doing. Every error is a line for the user.

use rand::RngExt;

use super::Calculator;
use super::launching::index_of;
use crate::app::App;
use crate::basic::workspace::WorkspaceSaver;
use crate::basic::{Workspace, files};
use crate::cartridges::snake;
use crate::cartridges::snake::code::SnakeCode;
use crate::cartridges::snake::files::Format;
use crate::cartridges::tactix;
use crate::memory::Store;
use crate::modes::opening::{self, Contents, GivenFile, Refusal};
use crate::modes::prgm::{self, Wanted};
use crate::parts::{Go, Services};
use crate::support::code::{self, BadCode};
use crate::support::text::{quoted, shortened};

/// In bytes. The longest code of a game or a snake has about 1,000.
const LONGEST_LINK: usize = 4000;

/// A file's name and its contents.
pub(crate) type File = (String, Vec<u8>);

// Only the page opens links and starts again.
#[cfg_attr(not(any(browser, test)), expect(dead_code))]
impl Calculator {
    /// `target` is what follows the link's `#`. Nothing is stored until the player says yes.
    pub(crate) fn open_link(&mut self, target: &str) -> Result<(), String> {
        let refusal = |cause| format!("Cannot open the link {}: {cause}.", quoted(target));
        if files::code::is_recognised(target) {
            return self.offer_program(target).map_err(refusal);
        }
        if target.len() > LONGEST_LINK {
            return Err(refusal("it is longer than any code".to_owned()));
        }
        if code::characters_of(target) == "DAILY" {
            self.restart_tactix(tactix::offer_daily_field);
            return Ok(());
        }
        match (target.parse(), target.parse()) {
            (Ok(code), _) => self.restart_tactix(|services| tactix::open_code(code, services)),
            (_, Ok(SnakeCode(snake))) => {
                self.open_cartridge(&snake::TILE, |services| snake::offer(snake, services))
            }
            (Err(BadCode::OtherKind), Err(BadCode::OtherKind)) => {
                return Err(refusal(
                    "it is no Tactix code, no snake, no program and not \"daily\"".to_owned(),
                ));
            }
            (Err(BadCode::OtherKind), Err(cause)) | (Err(cause), _) => {
                return Err(refusal(cause.explained(target)));
            }
        }
        Ok(())
    }

    /// Offers to play the program of a code, on a copy of memory.
    pub(super) fn offer_program(&mut self, code: &str) -> Result<(), String> {
        let offer = prgm::Offer::new(opening::read_code(code)?, &self.latest_workspace())?;
        self.open_tile(&prgm::TILE);
        if let Some((App::Mode { stack, .. }, system)) = self.app_mut() {
            stack.follow(offer.open(system), system);
        }
        Ok(())
    }

    /// The workspace with what other windows have saved, to see whether there is room in it.
    fn latest_workspace(&mut self) -> Workspace {
        self.save();
        let mut latest = self.system.workspace.clone();
        WorkspaceSaver::default().load(&mut latest, &mut self.system.services.memory);
        latest
    }

    /// Snakes are taken in, a recording plays, and programs go into memory and start.
    /// If one of them cannot be read or has no room, nothing is opened. Programs are read as a folder's are.
    pub(crate) fn open_files(&mut self, files: Vec<File>) -> Result<(), String> {
        let is_alone = files.len() == 1;
        let names = Vec::from_iter(files.iter().map(|file| file.0.clone()));
        let programs = files::worth_reading(names.clone());
        let is_for_snakes = |name: &String| Format::of(name).is_some();
        let names = if is_alone {
            names
        } else {
            names.into_iter().filter(is_for_snakes).chain(programs).collect()
        };
        let given = names.iter().map(|name| GivenFile {
            name: name.clone(),
            bytes: Ok(files
                .iter()
                .find(|file| file.0 == *name)
                .map(|file| file.1.clone())
                .unwrap_or_default()),
            is_from_a_folder: !is_alone,
        });
        let refusal = |Refusal { file, cause }| {
            format!(
                "Cannot open {}: {cause}.",
                file.map_or("these files".to_owned(), |index| shortened(&names[index], 60))
            )
        };
        let of_all = |cause| refusal(Refusal { file: is_alone.then_some(0), cause });
        let Contents { snakes, recording, archive } = Contents::read(given).map_err(refusal)?;
        if let Some(archive) = &archive {
            opening::with_archive(archive, &self.latest_workspace()).map_err(of_all)?;
        }
        for snake in snakes {
            self.open_cartridge(&snake::TILE, |services| snake::open_file(snake, services));
        }
        if let Some(recording) = recording {
            self.open_cartridge(&snake::TILE, |services| {
                snake::watch_recording(recording, services)
            });
        }
        if let Some(archive) = archive {
            self.open_tile(&prgm::TILE);
            let wanted = if is_alone { Wanted::First } else { Wanted::NotCalledByOthers };
            if let Some((App::Mode { stack, .. }, system)) = self.app_mut() {
                stack.follow(prgm::take_in(archive, wanted, system).map_err(of_all)?, system);
                stack.tick(system);
            }
        }
        Ok(())
    }

    /// Starts again in the main menu, to read all of `store` anew. Time, date and language stay.
    pub(crate) fn restart(&mut self, store: impl Store + 'static) {
        let mut fresh = Self::new(self.system.services.rng.random(), store);
        (fresh.now, fresh.system.services.today) = (self.now, self.system.services.today);
        fresh.system.speed = self.system.speed;
        fresh.set_language(self.system.services.language);
        *self = fresh;
    }

    /// Opens `screen` over a fresh title. An open game is saved, and can be continued from there.
    pub(super) fn restart_tactix(&mut self, screen: impl FnOnce(&mut Services) -> Go<Services>) {
        self.leave_app();
        self.apps[index_of(&tactix::TILE)] = App::new(tactix::TILE.start);
        self.open_cartridge(&tactix::TILE, screen);
    }
}

#[cfg(test)]
mod tests;
