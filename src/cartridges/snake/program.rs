//! A snake: its cards and its passport.

use super::rating::Rating;
use super::rules::Card;

/// A named program of one to nine cards. It prints and parses as a `.snake` file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Snake {
    pub(crate) name: String,
    pub(crate) cards: Vec<Card>,
    pub(crate) passport: Passport,
}

/// What a file says about a snake besides its name and cards. It is kept, and has no effect on play.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Passport {
    pub rating: Rating,
    pub date: String,
    pub comments: Vec<String>,
    /// The number of the picture that the original drew the snake with.
    pub skin: u16,
    /// The lines above the first card that we have no meaning for, `;` comments included.
    pub other_lines: Vec<String>,
}

impl Snake {
    pub(crate) fn new(name: &str, cards: Vec<Card>) -> Self {
        Self { name: name.to_owned(), cards, passport: Passport::default() }
    }

    /// It holds no control characters, and is empty if neither the text nor a file gave one.
    pub fn name(&self) -> &str {
        &self.name
    }
}
