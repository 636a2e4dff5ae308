//! Opening a link or some files, whatever the calculator is doing. Every error is a line for the user.

use rand::RngExt;

use super::Calculator;
use super::launching::index_of;
use crate::app::App;
use crate::basic::files::{self, Archive, MOST_FILES, Several};
use crate::cartridges::snake::code::SnakeCode;
use crate::cartridges::snake::files::{Format, Recording};
use crate::cartridges::snake::{self, Snake};
use crate::cartridges::tactix::{self, Challenge};
use crate::memory::Store;
use crate::modes::prgm::{self, Wanted};
use crate::parts::{Go, Services};
use crate::support::code::BadCode;
use crate::support::text::{quoted, shortened};

/// In bytes. The longest code has about 1,000.
const LONGEST_LINK: usize = 4000;

/// A file's name and its contents.
pub(crate) type File = (String, Vec<u8>);

/// A browser is the only host that opens things once it runs.
#[cfg_attr(not(any(browser, test)), expect(dead_code))]
impl Calculator {
    /// `target` is what follows the link's `#`. Nothing is stored until the player says yes.
    pub(crate) fn open_link(&mut self, target: &str) -> Result<(), String> {
        let refusal = |cause| format!("Cannot open the link {}: {cause}.", quoted(target));
        if target.len() > LONGEST_LINK {
            return Err(refusal("it is longer than any code".to_owned()));
        }
        if target.trim().eq_ignore_ascii_case("daily") {
            self.restart_tactix(tactix::offer_daily_field);
            return Ok(());
        }
        match (Challenge::from_code(target), target.parse()) {
            (Ok(challenge), _) => {
                self.restart_tactix(|services| tactix::offer_challenge(challenge, services))
            }
            (_, Ok(SnakeCode(snake))) => self.open_cartridge(&snake::TILE, |_| snake::offer(snake)),
            (Err(BadCode::OtherKind), Err(BadCode::OtherKind)) => {
                return Err(refusal("it is no Tactix code, no snake and not \"daily\"".to_owned()));
            }
            (Err(BadCode::OtherKind), Err(cause)) | (Err(cause), _) => {
                return Err(refusal(cause.to_string()));
            }
        }
        Ok(())
    }

    /// Snakes join the player's, a recording plays, and programs go into memory and start.
    /// If a snake or a recording cannot be read, nothing is opened.
    pub(crate) fn open_files(&mut self, files: Vec<File>) -> Result<(), String> {
        if files.len() > MOST_FILES {
            return Err(format!("These are {} files, and the limit is {MOST_FILES}.", files.len()));
        }
        let (mut snakes, mut recording, mut programs) = (Vec::new(), None, Vec::new());
        for (name, bytes) in files {
            let failure = |cause| refusal(&name, cause);
            match Format::of(&name) {
                Some(Format::Recording) => {
                    recording = Some(Recording::read(&bytes).map_err(failure)?)
                }
                Some(_) => snakes.push(Snake::from_file(&name, &bytes).map_err(failure)?),
                None => programs.push((name, bytes)),
            }
        }
        let wanted = if programs.len() == 1 { Wanted::First } else { Wanted::Only };
        let archive = (!programs.is_empty()).then(|| read_programs(&programs)).transpose()?;
        for snake in snakes {
            self.open_cartridge(&snake::TILE, |services| snake::receive(snake, services));
        }
        if let Some(recording) = recording {
            self.watch_recording(recording);
        }
        if let Some(archive) = archive {
            self.open_tile(&prgm::TILE);
            if let Some((App::Mode { stack, .. }, system)) = self.app_mut() {
                stack.follow(prgm::take_in(archive, wanted, system), system);
                stack.tick(system);
            }
        }
        Ok(())
    }

    /// Starts again in the main menu, to read all of `store` anew. Time and the date go on.
    pub(crate) fn restart(&mut self, store: impl Store + 'static) {
        let mut fresh = Self::new(self.system.services.rng.random(), store);
        (fresh.now, fresh.system.services.today) = (self.now, self.system.services.today);
        fresh.system.speed = self.system.speed;
        *self = fresh;
    }

    /// Opens `screen` over a fresh title. An open game is saved, and can be continued from there.
    fn restart_tactix(&mut self, screen: impl FnOnce(&mut Services) -> Go<Services>) {
        self.leave_app();
        self.apps[index_of(&tactix::TILE)] = App::new(tactix::TILE.start);
        self.open_cartridge(&tactix::TILE, screen);
    }
}

fn refusal(name: &str, cause: impl std::fmt::Display) -> String {
    format!("Cannot open {}: {cause}.", shortened(name, 60))
}

/// Several files are read as a folder's are.
fn read_programs(files: &[File]) -> Result<Archive, String> {
    let mut several = Several::default();
    if let [(name, bytes)] = files {
        let read = several.add(name, bytes).and_then(|()| several.finish());
        return read.map_err(|cause| refusal(name, cause));
    }
    let wanted = files::among_others(files.iter().map(|file| file.0.clone()).collect());
    let mut in_order = wanted.iter().filter_map(|name| files.iter().find(|file| file.0 == *name));
    let added = in_order.try_for_each(|(name, bytes)| several.add_or_note(name, Ok(bytes.clone())));
    added.and_then(|()| several.finish()).map_err(|cause| refusal("these files", cause))
}

#[cfg(test)]
mod tests;
