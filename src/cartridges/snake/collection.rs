//! Creating, renaming and deleting the player's snakes, and keeping the saved progress in step.

use super::Snake;
use super::choice::saved_setup;
use super::files::pattern;
use super::library::{Entry, Library};
use super::progress::Progress;
use crate::memory::{Item, Memory};

/// The length limit for suggested names, which is as many characters as the LCD shows.
const SHORT_NAME: usize = 8;

/// Why a snake cannot be given a name.
pub(super) enum Refusal {
    NameTaken,
    CannotSave,
}

/// Returns an unused name based on `name`, adding the lowest number that is needed to make it unused.
pub(super) fn free_name(name: &str, library: &Library) -> String {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let with =
        |suffix: String| String::from_iter(stem.chars().take(SHORT_NAME - suffix.len())) + &suffix;
    let suffixes = [String::new()].into_iter().chain((2_u32..).map(|number| number.to_string()));
    suffixes
        .map(with)
        .find(|name| !name.is_empty() && library.find(name).is_none())
        .unwrap_or_default()
}

pub(super) fn add(snake: Snake, memory: &mut Memory) -> Result<Entry, Refusal> {
    let library = Library::load(memory);
    if library.find(&snake.name).is_some() {
        return Err(Refusal::NameTaken);
    }
    Ok(add_to(&library, snake, memory))
}

/// Saves a new snake, and puts it in the chosen battle if that has none of the player's snakes yet.
fn add_to(library: &Library, snake: Snake, memory: &mut Memory) -> Entry {
    let made = Entry::create(snake, memory);
    memory.update(|progress: &mut Progress| {
        let mut setup = saved_setup(progress);
        let mut own = library.entries.iter().filter_map(Entry::file_name);
        if !own.any(|file_name| setup.snakes.iter().any(|id| id == file_name)) {
            setup.snakes[0] = made.id().to_owned();
            progress.battle = Some(setup);
        }
    });
    made
}

/// How an imported snake's name clashes with the snakes in the library.
pub(super) enum NameClash {
    None,
    /// The library already has a snake with this name and these cards.
    Same,
    /// One of the player's snakes has the name, and could be replaced.
    Own(Entry),
    /// The name belongs to a snake that cannot be changed.
    Fixed,
}

pub(super) fn namesake(snake: &Snake, library: &Library) -> NameClash {
    let is_same =
        |entry: &Entry| entry.snake.cards.iter().map(pattern).eq(snake.cards.iter().map(pattern));
    match library.find(&snake.name) {
        None => NameClash::None,
        Some(entry) if is_same(entry) => NameClash::Same,
        Some(entry) if entry.is_editable() => NameClash::Own(entry.clone()),
        Some(_) => NameClash::Fixed,
    }
}

/// Adds a snake under its own name, or under a similar one if that is taken. Returns the name used.
pub(super) fn add_under_free_name(mut snake: Snake, memory: &mut Memory) -> String {
    let library = Library::load(memory);
    if snake.name.is_empty() || library.find(&snake.name).is_some() {
        snake.name = free_name(&snake.name, &library);
    }
    add_to(&library, snake, memory).snake.name
}

/// Overwrites one of the player's snakes with another. The name and the pens won are kept.
pub(super) fn replace(mut own: Entry, snake: Snake, memory: &mut Memory) {
    own.snake = Snake { name: own.snake.name, ..snake };
    own.save(memory);
}

/// Renames a snake, which keeps its rating, its pens and its place in the chosen battle. If the
/// file or the progress cannot be saved, nothing changes.
pub(super) fn rename(old: &Entry, name: String, memory: &mut Memory) -> Result<(), Refusal> {
    if old.snake.name == name {
        return Ok(());
    }
    if Library::load(memory).find(&name).is_some() {
        return Err(Refusal::NameTaken);
    }
    let made = Entry::create(Snake { name, ..old.snake.clone() }, memory);
    if memory.is_saved(made.id()) {
        move_progress(old, &made, memory);
        if memory.is_saved(Progress::NAME) {
            old.delete(memory);
            return Ok(());
        }
        move_progress(&made, old, memory);
    }
    made.delete(memory);
    Err(Refusal::CannotSave)
}

fn move_progress(from: &Entry, to: &Entry, memory: &mut Memory) {
    memory.update(|progress: &mut Progress| {
        progress.rename(&from.snake.name, Some(&to.snake.name));
        let chosen = progress.battle.iter_mut().flat_map(|setup| &mut setup.snakes);
        for id in chosen.filter(|id| *id == from.id()) {
            to.id().clone_into(id);
        }
    });
}

/// Deletes a snake's file and, once that is gone, its record, unless another snake has the same name.
pub(super) fn delete(entry: &Entry, memory: &mut Memory) {
    entry.delete(memory);
    if memory.is_saved(entry.id()) && Library::load(memory).find(&entry.snake.name).is_none() {
        memory.update(|progress: &mut Progress| progress.rename(&entry.snake.name, None));
    }
}
