//! A snake: its cards and its passport.

use super::rating::Rating;
use super::rules::Card;

/// A named program of one to nine cards, which prints and parses as a `.snake` file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Snake {
    pub(crate) name: String,
    pub(crate) cards: Vec<Card>,
    pub(crate) passport: Passport,
}

/// What a file says about a snake besides its name and cards. None of it affects play.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Passport {
    pub rating: Rating,
    /// The name under which a friend sent the snake. Only a friend's snake has one.
    pub received: Option<String>,
    pub date: String,
    pub comments: Vec<String>,
    /// The number of the picture that the original drew the snake with.
    pub skin: u16,
    /// The unrecognised lines above the first card, including `;` comments.
    pub other_lines: Vec<String>,
}

impl Snake {
    pub(crate) fn new(name: &str, cards: Vec<Card>) -> Self {
        Self { name: name.to_owned(), cards, passport: Passport::default() }
    }

    /// Returns the name: free of control characters, and empty if neither the text nor a file gave one.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name that its maker gave it. A friend's snake may have another one here.
    pub(super) fn makers_name(&self) -> &str {
        self.passport.received.as_ref().unwrap_or(&self.name)
    }
}
