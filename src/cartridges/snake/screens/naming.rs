//! Asking for a snake's name.

use super::editor::Editor;
use super::{Go, Screen, setup, short};
use crate::app::System;
use crate::hardware::{Key, Pen, Press};
use crate::snake::Snake;
use crate::snake::library::{Entry, Library};
use crate::snake::progress::Progress;
use crate::snake::rules::Card;
use crate::ui::{Canvas, NameField, Style};

enum Purpose {
    New,
    Copy(Entry),
    Rename(Entry),
}

pub(super) struct Naming {
    purpose: Purpose,
    field: NameField,
    library: Library,
    is_refused: bool,
}

impl Naming {
    pub fn new_snake() -> Self {
        Self::with(Purpose::New)
    }

    pub fn copy(entry: Entry) -> Self {
        Self::with(Purpose::Copy(entry))
    }

    pub fn rename(entry: Entry) -> Self {
        Self::with(Purpose::Rename(entry))
    }

    fn with(purpose: Purpose) -> Self {
        Self {
            purpose,
            field: NameField::default(),
            library: Library::default(),
            is_refused: false,
        }
    }

    /// The name that EXE gives if none is typed.
    fn suggestion(&self) -> String {
        let stem = match &self.purpose {
            Purpose::New => "MYSNAKE",
            Purpose::Copy(entry) => entry.snake.name.trim_end_matches(|c: char| c.is_ascii_digit()),
            Purpose::Rename(entry) => return entry.snake.name.clone(),
        };
        let numbered = (2..).map(|number: u32| {
            let room = NameField::LENGTH - number.to_string().len();
            format!("{}{number}", String::from_iter(stem.chars().take(room)))
        });
        let is_free = |name: &String| !name.is_empty() && self.library.find(name).is_none();
        [short(stem)].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    fn confirm(&mut self, system: &mut System) -> Go {
        self.refresh(system);
        let name =
            Some(self.field.name()).filter(|name| !name.is_empty()).unwrap_or(self.suggestion());
        let mut snake = match &self.purpose {
            Purpose::Rename(entry) if entry.snake.name == name => return Go::Back,
            _ if self.library.find(&name).is_some() => {
                self.is_refused = true;
                return Go::Stay;
            }
            Purpose::New => Snake::new("", vec![Card::default()]),
            Purpose::Copy(entry) | Purpose::Rename(entry) => entry.snake.clone(),
        };
        snake.name = name;
        let made = Entry::create(snake, &mut system.memory);

        let Purpose::Rename(old) = &self.purpose else {
            system.memory.update(|progress: &mut Progress| self.enter_first_snake(&made, progress));
            return Go::replace_with(Editor::new(made));
        };
        // The old file goes only once the new one is safely there.
        if system.memory.is_saved(made.id()) {
            old.delete(&mut system.memory);
        }
        system.memory.update(|progress: &mut Progress| {
            progress.rename(&old.snake.name, Some(&made.snake.name));
            let chosen = progress.battle.iter_mut().flat_map(|setup| &mut setup.snakes);
            chosen.filter(|id| *id == old.id()).for_each(|id| *id = made.id().to_owned());
        });
        Go::Back
    }

    /// Puts the new snake into the title's battle, if none of the player's is in it.
    fn enter_first_snake(&self, made: &Entry, progress: &mut Progress) {
        let mut setup = setup::saved(progress);
        let mut own = self.library.entries.iter().filter_map(Entry::file_name);
        if !own.any(|file_name| setup.snakes.iter().any(|id| id == file_name)) {
            setup.snakes[0] = made.id().to_owned();
            progress.battle = Some(setup);
        }
    }
}

impl Screen for Naming {
    fn refresh(&mut self, system: &mut System) {
        self.library = Library::load(&mut system.memory);
    }

    fn press(&mut self, press: Press, system: &mut System) -> Go {
        self.is_refused = false;
        match press.key {
            Key::Exit => return Go::Back,
            Key::Exe => return self.confirm(system),
            _ => self.field.press(press),
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        canvas.locate(
            0,
            0,
            &match &self.purpose {
                Purpose::New => "New snake".to_owned(),
                Purpose::Copy(entry) => format!("Copy of {}", short(&entry.snake.name)),
                Purpose::Rename(entry) => format!("Rename {}", short(&entry.snake.name)),
            },
        );
        canvas.locate(0, 2, "Name");
        self.field.draw(canvas, 3, system.modifiers.layer(), system.idle);
        let green = Style::SMALL.pen(Pen::Green);
        canvas.text(1, 38, "TYPE THE RED LETTERS, THEN EXE", green);
        if self.is_refused {
            canvas.text(1, 46, "ANOTHER SNAKE HAS THAT NAME", Style::SMALL.pen(Pen::Orange));
        } else if self.field.name().is_empty() {
            canvas.text(1, 46, &format!("EXE ALONE: {}", short(&self.suggestion())), green);
        }
    }

    fn name_field(&self) -> Option<&NameField> {
        Some(&self.field)
    }
}
