use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::outline::Outline;
use super::tokens::{self, Code, PROG, QUOTE, Token, outside_strings, string_end};

/// In tokens, for a name and for a password.
pub(crate) const LONGEST_NAME: usize = 8;

#[derive(Debug, Clone, Default)]
pub(crate) struct Program {
    /// Empty for a line that was typed in RUN. To change it, use [`Self::edited`].
    pub name: Code,
    pub password: Code,
    /// Written for the binary, octal and hexadecimal modes.
    pub is_base_n: bool,
    /// The CAT record that it came in, if we would write a different one.
    pub original_record: Option<String>,
    code: Code,
    // Lists ask for these on every frame, and a program may have 256 KB.
    title: String,
    code_size: usize,
    pub(super) missing_commands: OnceLock<BTreeSet<String>>,
    outline: OnceLock<Outline>,
}

impl Program {
    pub fn new(name: Code, code: Vec<Token>) -> Self {
        let (title, code_size) = (title_of(&name), tokens::size(&code));
        Self { name: name.trimmed(), code: Code(code), title, code_size, ..Self::default() }
    }

    pub fn edited(&self, name: Code, code: Vec<Token>) -> Self {
        Self { password: self.password.clone(), is_base_n: self.is_base_n, ..Self::new(name, code) }
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    pub(super) fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::of(&self.code))
    }

    /// The name as it is shown. Tokens that look alike make the same name.
    pub fn title(&self) -> String {
        self.title.clone()
    }

    pub fn title_ref(&self) -> &str {
        &self.title
    }

    /// The bytes that it takes on the real unit.
    pub fn size(&self) -> usize {
        17 + if self.password.is_empty() { 0 } else { 16 } + self.code_size
    }

    /// The titles of the programs that it calls.
    pub fn calls(&self) -> impl Iterator<Item = String> {
        let code = &self.code;
        let quotes = outside_strings(code, 0).filter(|&(at, token)| {
            token == QUOTE && at.checked_sub(1).is_some_and(|before| code[before] == PROG)
        });
        quotes.map(|(quote, _)| title_of(&code[quote + 1..string_end(code, quote)]))
    }
}

pub(crate) fn title_of(name: &[Token]) -> String {
    // Authors use the bold hexadecimal digits as letters, and nobody can type those on a PC.
    tokens::text(&Vec::from_iter(name.iter().map(|token| token.as_letter()))).trim_end().to_owned()
}

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.password, self.is_base_n, &self.code)
            == (&other.name, &other.password, other.is_base_n, &other.code)
    }
}

/// This also lets two `Arc`s of one program be compared without reading it.
impl Eq for Program {}
