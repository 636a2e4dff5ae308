//! Finding the snake that an argument means.

use std::cell::{OnceCell, RefCell};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde_json::json;

use super::print_json;
use crate::cli::{RunArgs, input, print};
use crate::host::report;
use crate::snake::Snake;
use crate::snake::code::{self, SnakeCode};
use crate::snake::files::{Format, SNAKE_SIZE_LIMIT};
use crate::snake::library::{Entry, Library};
use crate::snake::progress::Progress;
use crate::support::text::{printable, quoted};

pub(super) struct Finder<'a> {
    run: &'a RunArgs,
    library: OnceCell<Library>,
    files_read: RefCell<Vec<PathBuf>>,
}

impl<'a> Finder<'a> {
    pub fn new(run: &'a RunArgs) -> Self {
        Self { run, library: OnceCell::new(), files_read: RefCell::default() }
    }

    /// The files of the snakes that have been found.
    pub fn files_read(&self) -> Vec<PathBuf> {
        self.files_read.borrow().clone()
    }

    fn library(&self) -> &Library {
        self.library.get_or_init(|| Library::load(&mut self.run.memory()))
    }

    /// A file if there is one, and else a built-in or saved snake, or a code.
    pub fn find(&self, argument: &str) -> Result<Snake> {
        let path = Path::new(argument);
        if !path.exists() || path.is_dir() {
            if let Some(entry) = self.library().find(argument) {
                if let Some(name) = entry.file_name()
                    && let Some(folder) = self.run.data_folder()
                {
                    self.files_read.borrow_mut().push(folder.join(name));
                }
                return Ok(entry.snake.clone());
            }
            let is_it = |file: &str| {
                file.rsplit_once('.').is_some_and(|f| f.0.eq_ignore_ascii_case(argument))
            };
            if let Some(broken) =
                self.library().broken.iter().find(|broken| is_it(&broken.file_name))
            {
                bail!("{}: {}", self.run.memory().describe(&broken.file_name), broken.cause);
            }
            match argument.parse() {
                Ok(SnakeCode(snake)) => return Ok(snake),
                Err(cause) if looks_like_code(argument) => bail!("{}: {cause}", quoted(argument)),
                Err(_) => {}
            }
            if Format::of(argument).is_none() {
                bail!(
                    "{} is no file and no snake's name (`cfx snake list` shows them)",
                    quoted(argument)
                );
            }
        }
        self.files_read.borrow_mut().push(path.to_owned());
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        let read = || {
            anyhow::Ok(Snake::from_file(&file_name, &input::read_bytes(path, SNAKE_SIZE_LIMIT)?)?)
        };
        read().with_context(|| argument.to_owned())
    }

    pub fn find_all(&self, arguments: &[String]) -> Result<Vec<Snake>> {
        arguments.iter().map(|argument| self.find(argument)).collect()
    }

    pub fn list(&self, as_json: bool) -> Result<()> {
        let (library, mut memory) = (self.library(), self.run.memory());
        for broken in &library.broken {
            report(&format!("{}: {}", memory.describe(&broken.file_name), broken.cause));
        }
        let progress: Progress = memory.load().unwrap_or_default();
        for warning in memory.take_warnings() {
            report(&warning);
        }
        let file = |entry: &Entry| entry.file_name().map(|name| memory.describe(name));

        if as_json {
            return print_json(&Vec::from_iter(library.entries.iter().map(|entry| {
                let rating = progress.rating(&entry.snake);
                json!({
                    "name": entry.snake.name,
                    "cards": entry.snake.cards.len(),
                    "rating": rating.points,
                    "rounds": rating.rounds,
                    "pen": entry.pen(),
                    "friend": entry.is_friends(),
                    "strength": entry.strength(),
                    "file": file(entry),
                })
            })));
        }
        let mut table =
            format!("{:<12}{:>5}{:>8}{:>10}  From\n", "Name", "Cards", "Rating", "Strength");
        for entry in &library.entries {
            let (snake, rating) = (&entry.snake, progress.rating(&entry.snake).points);
            let pen = entry.pen().map(|pen| format!("built in, pen {pen}"));
            let whose = if entry.is_friends() { "a friend, " } else { "" };
            let from = printable(&pen.or(file(entry)).unwrap_or_default());
            let strength = entry.strength().map(|mean| format!("{mean:.1}")).unwrap_or_default();
            table += &format!(
                "{:<12}{:>5}{rating:>8}{strength:>10}  {whose}{from}\n",
                snake.name,
                snake.cards.len()
            );
        }
        print(&format!(
            "{table}\nYour snakes and recordings go in {}\n",
            printable(&memory.describe(""))
        ))
    }
}

/// Whether it starts as a snake's code does, and is too long for a mistyped name.
fn looks_like_code(argument: &str) -> bool {
    let is_code_sign = |c: char| c.is_ascii_alphanumeric() || c == '-' || c.is_whitespace();
    let start = argument.trim_start().to_ascii_uppercase();
    start.starts_with(code::KIND) && argument.len() > 12 && argument.chars().all(is_code_sign)
}
