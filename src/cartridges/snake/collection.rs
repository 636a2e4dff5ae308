//! Making, renaming and deleting the player's snakes, with what the progress says about them.

use super::Snake;
use super::choice::saved_setup;
use super::library::{Entry, Library};
use super::progress::Progress;
use crate::memory::Memory;

/// The longest name that is suggested, which is what the LCD shows.
const SHORT_NAME: usize = 8;

/// Another snake has the name.
pub(super) struct NameTaken;

/// `stem`, or else `stem` with the lowest number that makes it free.
pub(super) fn free_name(stem: &str, library: &Library) -> String {
    let with =
        |suffix: String| String::from_iter(stem.chars().take(SHORT_NAME - suffix.len())) + &suffix;
    let suffixes = [String::new()].into_iter().chain((2_u32..).map(|number| number.to_string()));
    suffixes
        .map(with)
        .find(|name| !name.is_empty() && library.find(name).is_none())
        .unwrap_or_default()
}

/// The new snake joins the chosen battle, if none of the player's is in that.
pub(super) fn add(snake: Snake, memory: &mut Memory) -> Result<Entry, NameTaken> {
    let library = Library::load(memory);
    if library.find(&snake.name).is_some() {
        return Err(NameTaken);
    }
    let made = Entry::create(snake, memory);
    memory.update(|progress: &mut Progress| {
        let mut setup = saved_setup(progress);
        let mut own = library.entries.iter().filter_map(Entry::file_name);
        if !own.any(|file_name| setup.snakes.iter().any(|id| id == file_name)) {
            setup.snakes[0] = made.id().to_owned();
            progress.battle = Some(setup);
        }
    });
    Ok(made)
}

/// The snake keeps its rating, its pens and its place in the chosen battle.
pub(super) fn rename(old: &Entry, name: String, memory: &mut Memory) -> Result<(), NameTaken> {
    if old.snake.name == name {
        return Ok(());
    }
    if Library::load(memory).find(&name).is_some() {
        return Err(NameTaken);
    }
    let made = Entry::create(Snake { name, ..old.snake.clone() }, memory);
    // The old file goes only once the new one is safely there.
    if memory.is_saved(made.id()) {
        old.delete(memory);
    }
    memory.update(|progress: &mut Progress| {
        progress.rename(&old.snake.name, Some(&made.snake.name));
        let chosen = progress.battle.iter_mut().flat_map(|setup| &mut setup.snakes);
        for id in chosen.filter(|id| *id == old.id()) {
            made.id().clone_into(id);
        }
    });
    Ok(())
}

/// Its record goes too, unless another snake has the same name.
pub(super) fn delete(entry: &Entry, memory: &mut Memory) {
    entry.delete(memory);
    if Library::load(memory).find(&entry.snake.name).is_none() {
        memory.update(|progress: &mut Progress| progress.rename(&entry.snake.name, None));
    }
}
