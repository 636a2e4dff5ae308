//! Asking for a snake's name.

use super::debugger::NewCard;
use super::editor::Editor;
use super::{Go, short};
use crate::parts::{Confirm, NameField, NamePrompt, Services};
use crate::snake::Snake;
use crate::snake::collection::{self, Refusal};
use crate::snake::library::{Entry, Library};
use crate::snake::rules::Card;

/// Builds a prompt for a name. Pressing EXE without typing accepts the `suggestion`.
fn prompt<Answer>(
    heading: &str,
    suggestion: String,
    accept: impl Fn(String, &mut Services) -> Result<Answer, Refusal> + 'static,
) -> NamePrompt<Services, NameField, Answer> {
    let note = format!("EXE ALONE: {}", short(&suggestion));
    let accept = move |typed: String, services: &mut Services| {
        let name = if typed.is_empty() { suggestion.clone() } else { typed };
        accept(name, services).map_err(|refusal| match refusal {
            Refusal::NameTaken => "ANOTHER SNAKE HAS THAT NAME",
            Refusal::CannotSave => "CANNOT SAVE, SO THE NAME STAYS",
        })
    };
    NamePrompt::new(&[heading, "", "Name"], NameField::default(), accept).allowing_empty(note)
}

/// Asks for a name, and saves a copy of `model` under it.
fn name_prompt(
    heading: &str,
    model: Snake,
    services: &mut Services,
) -> NamePrompt<Services, NameField, Entry> {
    let suggestion = collection::free_name(&model.name, &Library::load(&mut services.memory));
    prompt(heading, suggestion, move |name, services| {
        collection::add(Snake { name, ..model.clone() }, &mut services.memory)
    })
}

/// The same, and opens the copy in the editor.
fn add(heading: &str, model: Snake, new_card: Option<NewCard>, services: &mut Services) -> Go {
    Go::ask(name_prompt(heading, model, services), |made, services| {
        Go::open(Editor::new(made, new_card, services))
    })
}

pub(super) fn new_snake(services: &mut Services) -> Go {
    new_snake_and(services, |_| Go::Stay)
}

/// Goes on with `then` once the player leaves the new snake's editor.
pub(super) fn new_snake_and(
    services: &mut Services,
    then: impl FnOnce(&mut Services) -> Go + 'static,
) -> Go {
    let prompt = name_prompt("New snake", Snake::new("MYSNAKE", vec![Card::default()]), services);
    Go::ask(prompt, |made, services| {
        Go::ask(Editor::new(made, None, services), |(), services| then(services))
    })
}

pub(super) fn copy(snake: &Snake, services: &mut Services) -> Go {
    add(&format!("Copy of {}", short(&snake.name)), snake.clone(), None, services)
}

/// Opens the editor, on a copy if the snake cannot be changed, and inserts any `new_card`.
pub(super) fn edit(entry: Entry, new_card: Option<NewCard>, services: &mut Services) -> Go {
    if entry.is_editable() {
        return Go::open(Editor::new(entry, new_card, services));
    }
    let name = short(&entry.snake.name);
    let question = Confirm::from(format!("{name} cannot be changed. Edit a copy of it?"));
    Go::ask(question, move |(), services| {
        add(&format!("Copy of {name}"), entry.snake, new_card, services)
    })
}

pub(super) fn rename(entry: Entry) -> Go {
    let (heading, name) =
        (format!("Rename {}", short(&entry.snake.name)), entry.snake.name.clone());
    Go::open(prompt(&heading, name, move |name, services| {
        collection::rename(&entry, name, &mut services.memory)
    }))
}
