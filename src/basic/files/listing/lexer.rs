//! From a line of a listing to tokens.

use super::{Dialect, words};
use crate::basic::expression::ends_an_operand;
use crate::basic::tokens::*;
use crate::basic::workspace::CAPACITY;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Context {
    Code,
    String,
    /// A string that is stored as a function, and so is code too.
    Formula,
    Comment,
}

/// What lies ahead, as far as it decides the context.
pub(super) struct Outlook {
    /// The next quote has `→` after it.
    pub string_is_stored: bool,
    pub space_is_next: bool,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Lexer {
    dialect: Dialect,
    pub context: Context,
    pub previous: Token,
    /// A variable stands right before, with no space.
    follows_a_letter: bool,
}

impl Lexer {
    pub fn new(dialect: Dialect, context: Context) -> Self {
        Self { dialect, context, previous: NEWLINE, follows_a_letter: false }
    }

    fn is_in_code(self) -> bool {
        matches!(self.context, Context::Code | Context::Formula)
    }

    pub fn pass(&mut self, token: Token, outlook: impl Fn() -> Outlook) {
        self.context = match (self.context, token) {
            (_, NEWLINE) | (Context::String | Context::Formula, QUOTE) => Context::Code,
            (Context::Code, QUOTE) if outlook().string_is_stored => Context::Formula,
            (Context::Code, QUOTE) => Context::String,
            (Context::Code, COMMENT) => Context::Comment,
            (Context::Comment, COLON) if !outlook().space_is_next => Context::Code,
            (context, _) => context,
        };
        (self.previous, self.follows_a_letter) = (token, among!(token, LETTER_A..=LETTER_Z));
    }

    /// It stops early at more than memory holds.
    pub fn line(mut self, mut text: &str) -> Result<Vec<Token>, String> {
        let mut tokens = Vec::new();
        while !text.is_empty() && tokens.len() <= CAPACITY {
            if self.is_in_code() && text.starts_with(' ') {
                (text, self.follows_a_letter) = (text.trim_start_matches(' '), false);
                continue;
            }
            if let Some(word) = self.unknown_word(text) {
                tokens.extend(word.chars().map(Token::ascii));
                text = &text[word.len()..];
                continue;
            }
            let (token, length) = self.next(text).ok_or_else(|| no_such_character(text))?;
            text = &text[length..];
            tokens.push(token);
            self.pass(token, || {
                let after_string = text.split_once('"').unwrap_or_default().1.trim_start();
                let string_is_stored =
                    after_string.starts_with('→') || after_string.starts_with("->");
                Outlook { string_is_stored, space_is_next: text.starts_with(' ') }
            });
        }
        // Two escapes by code may be the halves of one token.
        Ok(from_bytes(&Vec::from_iter(tokens.into_iter().flat_map(Token::bytes))))
    }

    /// A command that we do not know, such as `RanInt`, is kept as its letters, so that it can be named.
    fn unknown_word(self, text: &str) -> Option<&str> {
        const LONGEST_WORD: usize = 32;
        let word =
            &text[..text.bytes().take(LONGEST_WORD).take_while(u8::is_ascii_alphabetic).count()];
        if !self.is_in_code() || !word.contains(|c: char| c.is_ascii_lowercase()) {
            return None;
        }
        let (mut at, mut small_letters) = (0, 0);
        while at < word.len() {
            let (token, length) = self.next(&text[at..])?;
            let is_small = text.as_bytes()[at].is_ascii_lowercase();
            small_letters += usize::from(is_small && among!(token, LETTER_A..=LETTER_Z));
            at += length;
        }
        let is_capitalised = word.starts_with(|c: char| c.is_ascii_uppercase());
        let starts_with_a_command = self.next(text)?.1 > 1;
        (small_letters > if is_capitalised && !starts_with_a_command { 0 } else { 2 })
            .then_some(word)
    }

    /// The token that `text` starts with, and the length of its spelling.
    pub fn next(self, text: &str) -> Option<(Token, usize)> {
        let first = text.chars().next()?;
        match first {
            '\\' => read_cat_token(text).or(Some((BACKSLASH, 1))),
            _ if self.is_in_code() => self.in_code(first, text),
            _ => self.in_text(first, text),
        }
    }

    fn in_text(self, first: char, text: &str) -> Option<(Token, usize)> {
        let token = match first {
            // Listings made from CAT files by dropping the backslashes.
            'a' if self.previous == QUOTE && text.starts_with("aster\"") => {
                return Some((ASTERISK, 5));
            }
            '+' => PLUS,
            '-' | '−' => MINUS,
            '^' => POWER,
            '!' => FACTORIAL,
            ' '..='~' => Token::ascii(first),
            _ => {
                return words::longest(&text[..first.len_utf8()], false)
                    .or_else(|| words::longest(text, false));
            }
        };
        Some((token, first.len_utf8()))
    }

    fn in_code(self, first: char, text: &str) -> Option<(Token, usize)> {
        let rest = &text[first.len_utf8()..];
        let is_digit_at = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        let word = words::longest(text, self.follows_a_letter);
        let follows_a_number = self.previous.digit().is_some() || self.previous == POINT;
        let has_signed_power = rest.strip_prefix(['+', '-', '−']).is_some_and(is_digit_at);
        let token = match first {
            '°' if is_digit_at(rest) => return Some((SEXAGESIMAL, first.len_utf8())),
            _ if word.is_some_and(|(_, length)| length > 1) => return word,
            '-' if ends_an_operand(self.previous) => MINUS,
            '-' => NEGATIVE,
            '#' if rest.trim().is_empty() => DISPLAY,
            'E' | 'e' if is_digit_at(rest) && !matches!(self.previous, LBL | GOTO) => EXPONENT,
            'E' | 'e' if follows_a_number && has_signed_power && !self.dialect.e_is_a_variable => {
                EXPONENT
            }
            'Y' | 'y' if is_digit_at(rest) => FUNCTION_Y,
            'X' | 'x' if is_digit_at(rest) => FUNCTION_X,
            'r' if is_digit_at(rest) => FUNCTION_R,
            'r' => RADIUS,
            'i' if !self.dialect.i_is_a_variable => IMAGINARY,
            'a'..='z' | 'A'..='Z' => Token::ascii(first.to_ascii_uppercase()),
            _ => return word,
        };
        Some((token, 1))
    }
}
