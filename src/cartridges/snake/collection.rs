//! Creating, renaming and deleting saved snakes, and keeping the saved progress in step.

use super::Snake;
use super::choice::saved_setup;
use super::files::pattern;
use super::library::{Entry, Library};
use super::names::{self, SHORT_NAME};
use super::progress::Progress;
use crate::memory::{Item, Memory};

/// Why a snake cannot be given a name.
pub(super) enum Refusal {
    NameTaken,
    CannotSave,
}

/// Whether no snake has this name, or one that looks the same on the LCD.
fn is_distinct(name: &str, library: &Library) -> bool {
    let looks_alike = |entry: &Entry| names::look_alike(name, &entry.snake.name);
    !name.is_empty() && library.find(name).is_none() && !library.entries.iter().any(looks_alike)
}

/// Returns a distinct name based on `name`, with the lowest number that this takes.
pub(super) fn free_name(name: &str, library: &Library) -> String {
    let name = names::legible(name);
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let with =
        |suffix: String| String::from_iter(stem.chars().take(SHORT_NAME - suffix.len())) + &suffix;
    let suffixes = [String::new()].into_iter().chain((2..1000).map(|number| number.to_string()));
    suffixes.map(with).find(|name| is_distinct(name, library)).unwrap_or(name.clone())
}

/// Adds a snake of the player's own, also if it is the copy of a friend's.
pub(super) fn add(mut snake: Snake, memory: &mut Memory) -> Result<Entry, Refusal> {
    let library = Library::load(memory);
    if library.find(&snake.name).is_some() {
        return Err(Refusal::NameTaken);
    }
    snake.passport.received = None;
    Ok(add_to(&library, snake, memory))
}

/// Saves a new snake, and puts it in the chosen battle if that has none of the player's snakes yet.
fn add_to(library: &Library, snake: Snake, memory: &mut Memory) -> Entry {
    let made = Entry::create(snake, memory);
    memory.update(|progress: &mut Progress| {
        let mut setup = saved_setup(progress);
        let mut own = library.entries.iter().filter(|entry| entry.is_own()).map(Entry::id);
        if !own.any(|file_name| setup.snakes.iter().any(|id| id == file_name)) {
            setup.snakes[0] = made.id().to_owned();
            progress.battle = Some(setup);
        }
    });
    made
}

/// Finds a snake that is here already: it has these cards, and had this name at its maker's.
pub(super) fn known<'a>(snake: &Snake, library: &'a Library) -> Option<&'a Entry> {
    library.entries.iter().find(|entry| {
        are_namesakes(&entry.snake, snake)
            && entry.snake.cards.iter().map(pattern).eq(snake.cards.iter().map(pattern))
    })
}

/// Compares the short names, because a code may have cut a long one.
pub(super) fn are_namesakes(one: &Snake, other: &Snake) -> bool {
    names::short(one.makers_name()) == names::short(other.makers_name())
}

/// Adds a friend's snake, under a name that the LCD can show and tell from all others.
pub(super) fn add_friends(snake: Snake, memory: &mut Memory) -> Entry {
    let (library, mut snake) = (Library::load(memory), as_friends(snake));
    let name = Some(names::legible(snake.makers_name())).filter(|name| !name.is_empty());
    let name = name.unwrap_or("GUEST".to_owned());
    snake.name = if is_distinct(&name, &library) { name } else { free_name(&name, &library) };
    Entry::create(snake, memory)
}

pub(super) fn as_friends(mut snake: Snake) -> Snake {
    snake.passport.received = Some(snake.makers_name().to_owned());
    snake
}

/// Adds a snake under its own name, or under a similar one if that is taken. Returns the name used.
pub(super) fn add_under_free_name(mut snake: Snake, memory: &mut Memory) -> String {
    let library = Library::load(memory);
    if snake.name.is_empty() || library.find(&snake.name).is_some() {
        snake.name = free_name(&snake.name, &library);
    }
    add_to(&library, snake, memory).snake.name
}

/// Overwrites a snake with another, which takes its name but has to win its own pens.
pub(super) fn replace(mut old: Entry, snake: Snake, memory: &mut Memory) -> Entry {
    let id = old.id().to_owned();
    old.snake = Snake { name: old.snake.name, ..snake };
    old.save(memory);
    if old.id() == id && memory.is_saved(&id) {
        memory.update(|progress: &mut Progress| progress.rename(&old.snake.name, None));
    }
    old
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
