//! Showing a snake's code, and taking in a snake from a code, a file or LINK.

use super::{friends, short};
use crate::hardware::Press;
use crate::parts::{
    CodeField, CodeView, CodeWords, Confirm, Context, Go, LabelPicker, Notice, Pasted, Question,
    Services,
};
use crate::snake::Snake;
use crate::snake::code::{KIND, SnakeCode};
use crate::snake::collection;
use crate::snake::library::{Entry, Library};
use crate::ui::SoftKey;

pub(super) fn show_code(snake: &Snake) -> super::Go {
    let code = SnakeCode(snake.clone()).to_string();
    Go::open(CodeView::new(&format!("Code of {}", short(&snake.name)), code, "SEND IT TO A FRIEND"))
}

/// Opens the code prompt if the key is a code's first letter, so that a code can just be typed.
pub(super) fn begin_code(press: Press) -> Option<super::Go> {
    (press.character() == Some(KIND)).then(|| ask_for_code(&KIND.to_string()))
}

pub(super) fn paste_code(text: &str) -> Result<Pasted<Services>, String> {
    CodeField::paste_before_prompt(KIND, text)
}

/// Opens the prompt for a code. `start` is the part that has been typed already.
pub(super) fn ask_for_code(start: &str) -> super::Go {
    let words = CodeWords::english("A friend's snake", "A SNAKE'S CODE STARTS WITH S");
    Go::ask(CodeField::prompt(start, words), |SnakeCode(snake), services| {
        take_friends(snake, friends::welcome, services)
    })
}

/// What follows once a friend's snake has been stored.
type Then<C> = fn(Snake, &mut C) -> Go<C>;

/// Offers the fight with the snake of a link. Nothing is stored before a yes.
pub(crate) fn offer(snake: Snake, services: &mut Services) -> super::Go {
    let library = Library::load(&mut services.memory);
    let (name, question) = match collection::known(&snake, &library) {
        Some(entry) if !entry.is_friends() => return already_here(entry),
        Some(entry) => (short(&entry.snake.name), "Fight it again?"),
        None => (short(&snake.name), "Keep it and fight?"),
    };
    Go::ask(Confirm::from(format!("A friend's snake:\n{name}\n{question}")), |(), services| {
        take_friends(snake, friends::welcome, services)
    })
}

/// Takes in a file that was opened or dropped. A friend's snake is fought at once.
pub(crate) fn open_file(snake: Snake, services: &mut Services) -> super::Go {
    ask_whose(snake, friends::welcome, services)
}

/// Takes in a file in LINK, where no fight can be shown.
pub(crate) fn receive<C: Context>(snake: Snake, context: &mut C) -> Go<C> {
    let then: Then<C> = |friend, _| {
        let name = short(&friend.name);
        let text = format!(
            "{name} IS NOW AMONG YOUR FRIENDS' SNAKES. TO FIGHT IT, PRESS 2 ON SNAKE BATTLE'S TITLE."
        );
        Go::open(Notice::new("Received", &text))
    };
    ask_whose(snake, then, context)
}

fn load<C: Context>(context: &mut C) -> Library {
    Library::load(&mut context.services_mut().memory)
}

fn choose<C: Context>(
    title: &'static str,
    choices: impl IntoIterator<Item = String>,
    then: impl FnOnce(usize, &mut C) -> Go<C> + 'static,
) -> Go<C> {
    let soft_keys = vec![None, None, None, None, None, SoftKey::action("OK", ())];
    let picker =
        LabelPicker::<C, (), usize>::of_labels(title, choices, soft_keys, |index, (), _| {
            LabelPicker::<C, (), usize>::answer(index)
        });
    Go::ask(picker, then)
}

fn already_here<C: Context>(entry: &Entry) -> Go<C> {
    let whose = if entry.is_own() { "YOUR OWN " } else { "" };
    let text = format!("THIS IS {whose}{}, WITH THE VERY SAME CARDS.", short(&entry.snake.name));
    Go::open(Notice::new("Already here", &text))
}

/// A file does not tell whether it is a friend's or the player's own backup.
fn ask_whose<C: Context>(snake: Snake, then: Then<C>, context: &mut C) -> Go<C> {
    if let Some(entry) = collection::known(&snake, &load(context)) {
        return already_here(entry);
    }
    let name = short(&snake.name);
    let choices = [format!("A friend's {name}"), format!("My own {name}")];
    choose("Whose snake is it?", choices, move |index, context| match index {
        0 => take_friends(snake, then, context),
        _ => take_own(snake, context),
    })
}

/// Stores a friend's snake, unless it is here already. It never replaces one of the player's.
fn take_friends<C: Context>(snake: Snake, then: Then<C>, context: &mut C) -> Go<C> {
    let library = load(context);
    match collection::known(&snake, &library) {
        Some(entry) if entry.is_friends() => return then(entry.snake.clone(), context),
        Some(entry) => return already_here(entry),
        None => {}
    }
    let is_namesake = |entry: &&Entry| collection::are_namesakes(&entry.snake, &snake);
    let namesakes = Vec::from_iter(library.friends().filter(is_namesake).cloned());
    let updates = namesakes.iter().map(|entry| format!("Replace {}", short(&entry.snake.name)));
    let choices = Vec::from_iter(["Add it as another".to_owned()].into_iter().chain(updates));
    let store = move |choice: usize, context: &mut C| {
        let memory = &mut context.services_mut().memory;
        let stored = match choice.checked_sub(1).map(|index| namesakes[index].clone()) {
            Some(old) => collection::replace(old, collection::as_friends(snake), memory),
            None => collection::add_friends(snake, memory),
        };
        then(stored.snake, context)
    };
    if choices.len() == 1 { store(0, context) } else { choose("A new version?", choices, store) }
}

/// Adds a snake to the player's own. One of the same name is replaced only after two questions.
fn take_own<C: Context>(mut snake: Snake, context: &mut C) -> Go<C> {
    snake.passport.received = None;
    let Some(own) = load(context).find(&snake.name).filter(|own| own.is_editable()).cloned() else {
        return add_under_free_name(snake, context);
    };
    let name = short(&own.snake.name);
    let choices = ["Keep both".to_owned(), format!("Replace my {name}")];
    choose("The name is taken", choices, move |index, context| {
        if index == 0 {
            return add_under_free_name(snake, context);
        }
        let question = format!("Your {name} and its pens will be lost. Replace it?");
        Go::ask(Confirm::from(question), move |(), context: &mut C| {
            collection::replace(own, snake, &mut context.services_mut().memory);
            received(&name)
        })
    })
}

fn received<C: Context>(name: &str) -> Go<C> {
    let text = format!(
        "{} IS NOW IN SNAKE BATTLE'S LIST OF SNAKES. SET PUTS IT IN A BATTLE, AND EDIT SHOWS ITS CARDS.",
        short(name)
    );
    Go::open(Notice::new("Received", &text))
}

fn add_under_free_name<C: Context>(snake: Snake, context: &mut C) -> Go<C> {
    received(&collection::add_under_free_name(snake, &mut context.services_mut().memory))
}
