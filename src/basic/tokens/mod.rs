//! Tokens: the one- and two-byte codes that programs and calculations are made of.

macro_rules! names {
    ($($name:ident $code:literal),* $(,)?) => {
        $(pub(crate) const $name: Token = Token($code);)*
    };
}

mod later;
mod map;
mod names;
mod scanning;
mod spelling;
mod trie;

use std::sync::LazyLock;

pub(crate) use later::*;
pub(crate) use map::TokenMap;
pub(crate) use names::*;
pub(crate) use scanning::{
    comment_end, outside_strings, statement_end, statement_start, string_end,
};
pub(crate) use spelling::{
    Code, Dictionary, from_cat, no_such_character, read_cat_token, spell_backwards, to_cat,
};

use crate::number::Number;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Token(pub u16);

/// `matches!` for tokens and runs of them, as only numbers can be ranges in a pattern.
macro_rules! among {
    (@one $token:ident, $only:ident) => { $token == $only };
    (@one $token:ident, $first:ident, $last:ident) => { ($first.0..=$last.0).contains(&$token.0) };
    ($token:expr, $($first:ident $(..= $last:ident)?)|+) => {{
        let token = $token;
        $(among!(@one token, $first $(, $last)?))||+
    }};
}

pub(crate) use among;

/// The bytes that all programs may take together: four times the largest model's memory.
pub(crate) const CAPACITY: usize = 256 * 1024;

/// What the LCD shows for a code that the table lacks.
pub(crate) const UNKNOWN: &str = "▯";

/// A row of `table.tsv`. The spaces in its cells matter.
pub(crate) struct Spellings {
    pub token: Token,
    pub cat: &'static str,
    pub screen: &'static str,
    pub listing: &'static str,
    other_cat: &'static str,
    /// Whether the row is from `later.tsv`.
    pub is_later: bool,
}

/// Our model's tokens, and then those of later ones.
pub(crate) static TABLE: LazyLock<Vec<Spellings>> = LazyLock::new(|| {
    let row = |line: &'static str, is_later| {
        let mut cells = line.split('\t');
        let [code, cat, screen, listing, other_cat] =
            std::array::from_fn(|_| cells.next().unwrap_or_default());
        let token = Token(u16::from_str_radix(code, 16).expect("the table's codes are hex"));
        let listing = if listing.is_empty() { screen } else { listing };
        Spellings { token, cat, screen, listing, other_cat, is_later }
    };
    let rows =
        |table: &'static str, is_later| table.lines().skip(1).map(move |line| row(line, is_later));
    rows(include_str!("table.tsv"), false).chain(rows(include_str!("later.tsv"), true)).collect()
});

/// Each code's index in [`TABLE`], or one past the end. This is fast enough for whole programs.
static ROW_OF_CODE: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let mut rows = vec![TABLE.len() as u16; 1 << 16];
    for (row, index) in TABLE.iter().zip(0..) {
        rows[usize::from(row.token.0)] = index;
    }
    rows
});

impl Token {
    pub const fn ascii(character: char) -> Self {
        Self(character as u16)
    }

    pub fn spellings(self) -> Option<&'static Spellings> {
        TABLE.get(usize::from(ROW_OF_CODE[usize::from(self.0)]))
    }

    /// What the LCD shows for the token.
    pub fn text(self) -> &'static str {
        self.spellings().map(|row| row.screen).or_else(|| self.stand_in()).unwrap_or(UNKNOWN)
    }

    /// Whether a real CFX-9850G lacks the token.
    pub fn is_of_a_later_model(self) -> bool {
        self.is_later_character() || self.spellings().is_some_and(|row| row.is_later)
    }

    /// How a message refers to the token.
    pub fn name(self) -> String {
        match self.spellings() {
            Some(row) if row.listing.trim().len() > 1 => row.listing.trim().to_owned(),
            Some(row) if row.cat.is_empty() || row.cat.starts_with("\\@") => row.screen.to_owned(),
            Some(row) => row.cat.trim_matches([' ', '\\']).to_owned(),
            None if let Some(sign) = self.stand_in() => sign.to_owned(),
            None if self.is_later_character() => format!("the sign #{:04X}", self.0),
            None => format!("the unknown code {:02X}", self.0),
        }
    }

    #[inline]
    pub fn digit(self) -> Option<u8> {
        (DIGIT_0..=DIGIT_9).contains(&self).then(|| (self.0 - DIGIT_0.0) as u8)
    }

    /// The letter for a hexadecimal digit, and any other token as it is.
    pub fn as_letter(self) -> Self {
        if among!(self, HEX_A..=HEX_F) { LETTER_A.after(self.index_from(HEX_A)) } else { self }
    }

    /// Returns the token whose code is `steps` higher.
    pub const fn after(self, steps: usize) -> Self {
        Self(self.0 + steps as u16)
    }

    /// Returns how far the token's code is above that of `first`.
    pub fn index_from(self, first: Self) -> usize {
        usize::from(self.0 - first.0)
    }

    pub fn size(self) -> usize {
        1 + usize::from(self.0 > 0xFF)
    }

    pub fn ends_statement(self) -> bool {
        matches!(self, COLON | NEWLINE | DISPLAY | END)
    }

    pub fn bytes(self) -> impl Iterator<Item = u8> {
        self.0.to_be_bytes().into_iter().skip(2 - self.size())
    }
}

/// Groups bytes into tokens. F9 and E5 to E7 lead later models' codes, but E5 is also the
/// older Defm, before a number or the end of a statement.
pub(crate) fn from_bytes(mut bytes: &[u8]) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(bytes.len());
    loop {
        let token = match *bytes {
            [lead @ (0x7F | 0xE6 | 0xE7 | 0xF7 | 0xF9), second, ..]
            | [lead @ 0xE5, second @ (0x01..=0x0B | 0x0E..=0x1F | 0x40..), ..] => {
                Token(u16::from_be_bytes([lead, second]))
            }
            [byte, ..] => Token(byte.into()),
            [] => return tokens,
        };
        tokens.push(token);
        bytes = &bytes[token.size()..];
    }
}

pub(crate) fn size(tokens: &[Token]) -> usize {
    tokens.iter().map(|token| token.size()).sum()
}

pub(crate) fn text(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.text()).collect()
}

/// A number with all its digits, as it would be typed.
pub(crate) fn of_number(number: Number) -> Vec<Token> {
    let token = |character| match character {
        '-' => NEGATIVE,
        'E' => EXPONENT,
        _ => Token::ascii(character),
    };
    number.in_full().chars().map(token).collect()
}
