//! All the snakes that a calculator knows: the player's files, and the built-in ones.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::Snake;
use super::files::Format;
use super::progress::Progress;
use super::rules::Card;
use crate::memory::Memory;

/// The number of built-in snakes in each pen of the ladder.
const RESIDENTS: usize = 3;

macro_rules! built_in {
    ($($name:literal)*) => {
        [$(include_str!(concat!("built_in/", $name, ".snake"))),*]
    };
}

/// The built-in snakes, weakest first. Each group of three lives in one pen of the ladder.
pub(crate) static BUILT_IN: LazyLock<Vec<Snake>> = LazyLock::new(|| {
    let texts = built_in! {
        "DRIFTER" "ROOMY" "TIMID"
        "NIBBLER" "CURLY" "SNIFFER"
        "TRACKER" "RULER" "SKIRTER"
        "SLOWWORM" "RACER" "HOUND"
        "ADDER" "BOA" "KRAIT"
        "VIPER" "COILER" "PYTHON"
        "COBRA" "HAWK" "TAIPAN"
        "STALKER" "MAMBA" "CHAMPION"
    };
    texts.iter().map(|text| text.parse().expect("the built-in snakes are valid")).collect()
});

/// Each built-in snake's mean length in four-way rounds among them all. `docs/snake.md` has the method.
const STRENGTHS: [f64; 24] = [
    2.4, 2.9, 3.6, 3.8, 4.5, 5.3, 5.8, 6.9, 8.5, 9.3, 11.2, 11.9, 11.9, 12.4, 12.7, 12.9, 13.2,
    13.5, 13.7, 13.7, 13.9, 14.1, 15.8, 16.1,
];

/// Returns the built-in snakes that live in a pen. Pens are numbered from 1.
pub(crate) fn residents(pen: u8) -> &'static [Snake] {
    &BUILT_IN[RESIDENTS * usize::from(pen - 1)..][..RESIDENTS]
}

/// The file that a snake was read from, and its contents at that time.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Source {
    pub file_name: String,
    bytes: Vec<u8>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Entry {
    pub snake: Snake,
    /// The snake's file, or `None` for a built-in snake.
    pub source: Option<Source>,
}

/// A file that has a snake's extension but cannot be read as a snake.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Broken {
    pub file_name: String,
    pub cause: String,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Library {
    /// The player's own snakes and then their friends', each sorted by name, and the built-in ones.
    pub entries: Vec<Entry>,
    pub broken: Vec<Broken>,
}

impl Library {
    pub fn load(memory: &mut Memory) -> Self {
        let mut library = Self::default();
        for file_name in memory.file_names() {
            match Format::of(&file_name) {
                Some(Format::Recording) | None => {}
                Some(_) => match Entry::read(&file_name, memory) {
                    Ok(entry) => library.entries.push(entry),
                    Err(cause) => library.broken.push(Broken { file_name, cause }),
                },
            }
        }
        library
            .entries
            .sort_by_cached_key(|entry| (entry.is_friends(), entry.snake.name.to_uppercase()));
        library.entries.extend(BUILT_IN.iter().map(Entry::built_in));
        library
    }

    /// The entry that a battle's snake came from, which may have been edited since.
    pub fn present_version_of(&self, snake: &Snake) -> Option<&Entry> {
        let is_namesake = |entry: &&Entry| entry.is_editable() && entry.snake.name == snake.name;
        let unchanged = self.entries.iter().find(|entry| entry.snake == *snake);
        unchanged.or(self.entries.iter().find(is_namesake))
    }

    /// The player's snakes and their friends'.
    pub fn saved(self) -> Vec<Entry> {
        self.entries.into_iter().filter(|entry| entry.source.is_some()).collect()
    }

    pub fn own(self) -> Vec<Entry> {
        self.entries.into_iter().filter(Entry::is_own).collect()
    }

    pub fn friends(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_friends())
    }

    /// The player's own snakes, beginning with the one that has won the most pens.
    pub(super) fn challengers(&self, progress: &Progress) -> Vec<Entry> {
        let mut own = self.clone().own();
        own.sort_by_key(|entry| Reverse((progress.pens_won(&entry.snake), entry.is_editable())));
        own
    }

    /// Finds a snake by its name or its file name, in any letter case. Built-in snakes take
    /// priority, so that a script that names one gets the same snake on every computer.
    pub fn find(&self, name: &str) -> Option<&Entry> {
        let is_it = |known: &str| known.to_uppercase() == name.trim().to_uppercase();
        let by_name = self.entries.iter().filter(|entry| is_it(&entry.snake.name));
        by_name.min_by_key(|entry| entry.source.is_some()).or_else(|| {
            let is_its_file =
                |file: &str| is_it(file) || file.rsplit_once('.').is_some_and(|f| is_it(f.0));
            self.entries.iter().find(|entry| entry.file_name().is_some_and(is_its_file))
        })
    }
}

impl Entry {
    pub fn built_in(snake: &Snake) -> Self {
        Self { snake: snake.clone(), source: None }
    }

    fn read(file_name: &str, memory: &mut Memory) -> Result<Self, String> {
        let bytes = memory.read_file(file_name).map_err(|error| error.to_string())?;
        let snake = Snake::from_file(file_name, &bytes).map_err(|error| error.to_string())?;
        Ok(Self { snake, source: Some(Source { file_name: file_name.to_owned(), bytes }) })
    }

    pub fn file_name(&self) -> Option<&str> {
        Some(&self.source.as_ref()?.file_name)
    }

    /// Returns the key under which a choice of this snake is saved. Unlike a name, it is unique.
    pub fn id(&self) -> &str {
        self.file_name().unwrap_or(&self.snake.name)
    }

    fn built_in_index(&self) -> Option<usize> {
        BUILT_IN
            .iter()
            .position(|snake| snake.name == self.snake.name)
            .filter(|_| self.source.is_none())
    }

    /// The ladder's pen that a built-in snake lives in, from 1.
    pub fn pen(&self) -> Option<usize> {
        Some(self.built_in_index()? / RESIDENTS + 1)
    }

    /// Returns a built-in snake's measured mean length. Its rating depends on whom it happened to meet.
    pub fn strength(&self) -> Option<f64> {
        Some(STRENGTHS[self.built_in_index()?])
    }

    pub fn is_friends(&self) -> bool {
        self.snake.passport.received.is_some()
    }

    pub fn is_own(&self) -> bool {
        self.source.is_some() && !self.is_friends()
    }

    /// Whether the snake can be edited in place. Built-in, friends' and `.SNK` snakes must be copied.
    pub fn is_editable(&self) -> bool {
        self.can_be_renamed() && !self.is_friends()
    }

    pub fn can_be_renamed(&self) -> bool {
        self.file_name().and_then(Format::of) == Some(Format::Text)
    }

    /// Saves new cards for the snake, and resets any rating that came with its file.
    pub fn save_cards(&mut self, cards: &[Card], memory: &mut Memory) {
        if self.snake.cards != cards {
            (self.snake.cards, self.snake.passport.rating) = (cards.to_vec(), Default::default());
            self.save(memory);
        }
    }

    /// Saves a snake in a file of its own.
    pub fn create(snake: Snake, memory: &mut Memory) -> Self {
        let bytes = snake.to_string().into_bytes();
        let file_name = memory.create_file(&snake.name, "snake", &bytes);
        Self { snake, source: Some(Source { file_name, bytes }) }
    }

    /// Writes the snake back. If its file has changed meanwhile, both versions are kept.
    pub fn save(&mut self, memory: &mut Memory) {
        let bytes = self.snake.to_string().into_bytes();
        if let Some(source) = &mut self.source {
            source.file_name = memory.current_name(&source.file_name, &source.bytes);
        }
        if let Some(source) = &mut self.source
            && memory.replace_file(&source.file_name, &source.bytes, Some(&bytes))
        {
            source.bytes = bytes;
        } else {
            let old = memory.describe(self.id());
            *self = Self::create(self.snake.clone(), memory);
            memory.warn(format!("{old} was changed elsewhere, so your edit is in {}.", self.id()));
        }
    }

    /// Removes the snake's file, unless that has changed since it was read.
    pub fn delete(&self, memory: &mut Memory) {
        if let Some(source) = &self.source {
            let file_name = memory.current_name(&source.file_name, &source.bytes);
            memory.replace_file(&file_name, &source.bytes, None);
        }
    }
}
