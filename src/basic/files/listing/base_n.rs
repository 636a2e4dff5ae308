//! The digits A to F and the prefixes of base-n, which are spelled as variables are.

use super::Lexer;
use crate::basic::expression::PREFIXES;
use crate::basic::tokens::*;
use crate::number::Base;

impl Lexer {
    /// Reads the digit or prefix that `text` starts with. `word` is the command it might be instead.
    pub(super) fn of_base_n(self, text: &str, word: &str) -> Option<Token> {
        let dialect = self.dialect;
        let is_command = word == "Dec" || !word.bytes().all(|byte| byte.is_ascii_hexdigit());
        if is_command || !dialect.is_base_n && (dialect.base.is_none() || dialect.is_exact) {
            return None;
        }
        let is_loose = !dialect.is_exact;
        let in_hex = is_loose && dialect.base == Some(Base::Hex);
        let has_small_digits =
            in_hex || is_loose && (self.is_in_hex_number || text.starts_with('h'));
        let is_digit = |byte: &u8| {
            byte.is_ascii_hexdigit() && (has_small_digits || !byte.is_ascii_lowercase())
        };
        let (&first, rest) = text.as_bytes().split_first()?;
        let more_digits =
            &rest[..rest.iter().take(LONGEST_NUMBER).take_while(|byte| is_digit(byte)).count()];
        let follows_a_digit = among!(self.previous, DIGIT_0..=DIGIT_9 | IN_HEX | HEX_A..=HEX_F);

        // In Hex, `d9` and `b101` are numbers too. Only a base-n program has them as prefixes there.
        let may_be_a_prefix = !has_small_digits
            || !first.is_ascii_hexdigit()
            || dialect.is_base_n && !follows_a_digit && more_digits.iter().all(u8::is_ascii_digit);
        let prefix = PREFIXES.into_iter().find(|prefix| text.starts_with(prefix.text()));
        if prefix.is_some() && may_be_a_prefix && !more_digits.is_empty() {
            return prefix;
        }
        let letter = first.to_ascii_uppercase();
        let is_in_a_number = among!(self.previous, IN_HEX | HEX_A..=HEX_F)
            || is_loose && self.is_in_hex_number
            || is_loose
                && (in_hex || dialect.is_base_n)
                && (follows_a_digit || !more_digits.is_empty())
            || in_hex && !dialect.stores(char::from(letter));
        (letter >= b'A' && is_digit(&first) && is_in_a_number && !self.expects_a_name())
            .then(|| HEX_A.after(usize::from(letter - b'A')))
    }
}

/// The most digits of a number that are looked at.
const LONGEST_NUMBER: usize = 32;
