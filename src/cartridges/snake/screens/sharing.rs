//! Showing a snake's code, and taking in a snake from a code or from LINK.

use super::short;
use crate::hardware::Press;
use crate::parts::{
    CodeField, CodeView, CodeWords, Confirm, Context, Go, LabelPicker, Notice, Pasted, Question,
    Services,
};
use crate::snake::Snake;
use crate::snake::code::{KIND, SnakeCode};
use crate::snake::collection::{self, NameClash};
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
    Go::ask(CodeField::prompt(start, words), |SnakeCode(snake), services| receive(snake, services))
}

/// Asks whether to add a snake that the player has not requested.
pub(crate) fn offer(snake: Snake) -> super::Go {
    let question = format!("A friend's snake:\n{}\nAdd it to yours?", short(&snake.name));
    Go::ask(Confirm::from(question), |(), services| receive(snake, services))
}

/// Adds a snake to the player's own. One of the same name is replaced only after two questions.
pub(crate) fn receive<C: Context>(snake: Snake, context: &mut C) -> Go<C> {
    match collection::namesake(&snake, &Library::load(&mut context.services_mut().memory)) {
        NameClash::Same => {
            let text = format!("YOU HAVE {} WITH THESE VERY CARDS.", short(&snake.name));
            Go::open(Notice::new("Already here", &text))
        }
        NameClash::Own(entry) => ask_what_to_keep(snake, entry),
        NameClash::None | NameClash::Fixed => add_under_free_name(snake, context),
    }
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

fn ask_what_to_keep<C: Context>(snake: Snake, own: Entry) -> Go<C> {
    let name = short(&own.snake.name);
    let choices = ["Keep both".to_owned(), format!("Replace my {name}")];
    let picker = LabelPicker::<C, (), bool>::of_labels(
        "The name is taken",
        choices,
        vec![None, None, None, None, None, SoftKey::action("OK", ())],
        |index, (), _| LabelPicker::<C, (), bool>::answer(index == 1),
    );
    Go::ask(picker, move |replaces, context| {
        if !replaces {
            return add_under_free_name(snake, context);
        }
        let question = Confirm::from(format!("Your {name} will be lost. Replace it?"));
        Go::ask(question, move |(), context: &mut C| {
            collection::replace(own, snake, &mut context.services_mut().memory);
            received(&name)
        })
    })
}
