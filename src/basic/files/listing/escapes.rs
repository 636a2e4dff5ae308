//! The ways in which other programs and books set a token apart from the text around it.

use super::spellings::KEY_NAMES;
use super::{Dialect, words};
use crate::basic::tokens::{FACTORIAL, MINUS, Token};

/// The longest name between two marks, in bytes.
const LONGEST_NAME: usize = 20;

fn code_after(mark: char, digits: usize, text: &str) -> Option<(Token, usize)> {
    let hex = text.strip_prefix(mark)?.get(..digits)?;
    let is_hex = hex.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'A'..=b'F'));
    Some((
        Token(u16::from_str_radix(hex, 16).ok().filter(|&code| is_hex && code != 0)?),
        1 + digits,
    ))
}

/// Reads a later model's character that is given by its code, such as `#E6A5`.
pub(super) fn later_character(text: &str) -> Option<(Token, usize)> {
    ['#', '@']
        .into_iter()
        .find_map(|mark| code_after(mark, 4, text))
        .filter(|read| read.0.is_later_character())
}

fn between(open: char, close: char, text: &str) -> Option<&str> {
    let rest = text.strip_prefix(open)?;
    Some(&rest[..rest.bytes().take(LONGEST_NAME).position(|byte| char::from(byte) == close)?])
}

fn whole_word(name: &str) -> Option<Token> {
    let name = name.trim();
    words::longest(name, false)
        .filter(|read| read.1 == name.len() && name.len() > 1)
        .map(|read| read.0)
}

/// Reads a key's name in square brackets, such as `[sqrt]` or `[a b/c]`.
pub(super) fn key_name(text: &str) -> Option<(Token, usize)> {
    let name = between('[', ']', text)?;
    let listed = KEY_NAMES.iter().find(|entry| entry.0 == name).map(|entry| entry.1);
    Some((listed.or_else(|| whole_word(name))?, name.len() + 2))
}

/// Reads an escape in a string, if the listing's dialect has escapes.
pub(super) fn in_text(text: &str, dialect: Dialect) -> Option<(Token, usize)> {
    if dialect.has_underscores {
        // The export tells these two characters from the operators that look like them.
        for (spelling, token) in [("Char!", FACTORIAL), ("Char-", MINUS)] {
            if text.starts_with(spelling) {
                return Some((token, spelling.len()));
            }
        }
        let name = between('_', '_', text)?;
        let coded = later_character(name).filter(|read| read.1 == name.len());
        let exported = || words::exported(name).filter(|read| read.1 == name.trim_end().len());
        return Some((
            coded.or_else(exported).map(|read| read.0).or_else(|| whole_word(name))?,
            name.len() + 2,
        ));
    }
    let is_coded = dialect.has_character_codes && !dialect.is_exact;
    let ascii = || code_after('@', 2, text).filter(|read| (0x23..0x7F).contains(&read.0.0));
    is_coded.then(|| later_character(text).or_else(ascii))?
}
