use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::OnceLock;

use super::outline::Outline;
use super::tokens::{
    self, Code, DISPLAY, NEWLINE, PROG, QUOTE, Token, outside_strings, string_end,
};

/// The most tokens in a name or a password.
pub(crate) const LONGEST_NAME: usize = 8;
/// The comment with which later models begin a program that they export as text.
pub(super) const LATER_MARK: &str = "'ProgramMode:";

#[derive(Debug, Clone, Default)]
pub(crate) struct Program {
    /// The name, which is empty for a line that was typed in RUN. To change it, use [`Self::edited`].
    pub name: Code,
    pub password: Code,
    /// Whether the program is written for the binary, octal and hexadecimal modes.
    pub is_base_n: bool,
    /// The CAT record that the program came in, if we would write a different one.
    pub original_record: Option<String>,
    /// For a program from a listing, the line number in the file of each of its lines.
    pub(super) file_lines: Vec<usize>,
    code: Code,
    // These are cached, because lists ask for them on every frame and a program may have 256 KB.
    title: String,
    code_size: usize,
    pub(super) missing_commands: OnceLock<BTreeMap<String, usize>>,
    pub(super) later_features: OnceLock<BTreeSet<String>>,
    calls: OnceLock<BTreeSet<String>>,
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

    pub(super) fn has_later_mark(&self) -> bool {
        LATER_MARK.chars().map(Token::ascii).eq(self.code.iter().copied().take(LATER_MARK.len()))
    }

    #[inline]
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

    /// The bytes that the program takes on the real unit.
    pub fn size(&self) -> usize {
        17 + if self.password.is_empty() { 0 } else { 16 } + self.code_size
    }

    /// Returns where the name in each `Prog` stands. Older models have one sign there, without quotes.
    pub(super) fn called_names(&self) -> impl Iterator<Item = Range<usize>> {
        let code = &self.code;
        outside_strings(code, 0).filter(|&(_, token)| token == PROG).filter_map(|(at, _)| {
            match *code.get(at + 1)? {
                QUOTE => Some(at + 2..string_end(code, at + 1)),
                token => {
                    (token.text().chars().all(char::is_alphanumeric)).then_some(at + 1..at + 2)
                }
            }
        })
    }

    /// Returns the titles of the programs that this one calls.
    pub fn calls(&self) -> &BTreeSet<String> {
        self.calls
            .get_or_init(|| self.called_names().map(|name| title_of(&self.code[name])).collect())
    }

    pub fn is_from_a_listing(&self) -> bool {
        !self.file_lines.is_empty()
    }

    /// The line of a token, from 1: in its file if that is a listing, and else in the editor.
    pub fn line_at(&self, at: usize) -> usize {
        let index =
            self.code[..at].iter().filter(|&&token| matches!(token, NEWLINE | DISPLAY)).count();
        self.file_lines.get(index).or(self.file_lines.last()).copied().unwrap_or(index + 1)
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
