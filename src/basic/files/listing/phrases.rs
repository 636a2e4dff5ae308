//! What people write by habit, and what would be another calculation if it were read sign by sign.

use crate::basic::tokens::*;

fn digits_in(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The tokens of a phrase that `text` starts with, and its length.
pub(super) fn phrase(text: &str, previous: Token) -> Option<(Vec<Token>, usize)> {
    if let Some(rest) = text.strip_prefix("log2(") {
        return Some((vec![LOG_TO_BASE, Token::ascii('2'), COMMA], text.len() - rest.len()));
    }
    previous.digit()?;
    let rest = text.strip_prefix(' ')?;
    // `6.67 x 10^-11`
    if rest.strip_prefix("x ").is_some_and(|factor| !digits_in(factor).0.is_empty()) {
        return Some((vec![TIMES], " x ".len()));
    }
    // `2 1/2`, but not the thousands of `1 000/2`.
    let (above, rest) = digits_in(rest);
    let (below, rest) = digits_in(rest.strip_prefix('/')?);
    let is_mixed = (1..3).contains(&above.len()) && !below.is_empty() && !rest.starts_with('.');
    let tokens = [above, below]
        .into_iter()
        .flat_map(|digits| [FRACTION].into_iter().chain(digits.chars().map(Token::ascii)));
    is_mixed.then(|| (tokens.collect(), text.len() - rest.len()))
}
