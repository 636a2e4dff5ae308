//! Asking for a snake's name.

use super::editor::Editor;
use super::{Go, short};
use crate::parts::{NameField, NamePrompt, Services};
use crate::snake::Snake;
use crate::snake::collection::{self, NameTaken};
use crate::snake::library::{Entry, Library};
use crate::snake::rules::Card;

/// EXE alone gives the `suggestion`.
fn prompt<Answer>(
    heading: &str,
    suggestion: String,
    accept: impl Fn(String, &mut Services) -> Result<Answer, NameTaken> + 'static,
) -> NamePrompt<Services, NameField, Answer> {
    let note = format!("EXE ALONE: {}", short(&suggestion));
    let accept = move |typed: String, services: &mut Services| {
        let name = if typed.is_empty() { suggestion.clone() } else { typed };
        accept(name, services).map_err(|NameTaken| "ANOTHER SNAKE HAS THAT NAME")
    };
    NamePrompt::new(&[heading, "", "Name"], NameField::default(), accept).allowing_empty(note)
}

/// Names a snake like `model`, and opens it in the editor.
fn add(heading: &str, stem: &str, model: Snake, services: &mut Services) -> Go {
    let suggestion = collection::free_name(stem, &Library::load(&mut services.memory));
    let prompt = prompt(heading, suggestion, move |name, services| {
        collection::add(Snake { name, ..model.clone() }, &mut services.memory)
    });
    Go::ask(prompt, |made, _| Go::open(Editor::new(made)))
}

pub(super) fn new_snake(services: &mut Services) -> Go {
    add("New snake", "MYSNAKE", Snake::new("", vec![Card::default()]), services)
}

pub(super) fn copy(snake: &Snake, services: &mut Services) -> Go {
    let stem = snake.name.trim_end_matches(|c: char| c.is_ascii_digit());
    add(&format!("Copy of {}", short(&snake.name)), stem, snake.clone(), services)
}

pub(super) fn rename(entry: Entry) -> Go {
    let (heading, name) =
        (format!("Rename {}", short(&entry.snake.name)), entry.snake.name.clone());
    Go::open(prompt(&heading, name, move |name, services| {
        collection::rename(&entry, name, &mut services.memory)
    }))
}
