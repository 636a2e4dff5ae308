//! The words and signs of a listing, outside its strings.

use std::sync::LazyLock;

use super::spellings::{ALIASES, BEFORE_AN_ARGUMENT, EXPORTED};
use crate::basic::is_supported;
use crate::basic::tokens::*;

fn letters_in(spelling: &str) -> usize {
    spelling.bytes().filter(u8::is_ascii_alphabetic).count()
}

/// Whether the token's short name would be taken for variables, or for a commoner token. The lexer reads
/// these where the listing shows that they are meant.
fn is_ambiguous(token: Token) -> bool {
    among!(token, HEX_A..=HEX_F | BIT_NOT | BIT_OR | BIT_AND | AREA_BELOW..=STANDARDISED | Q1..=POINT_Y3 | RECUR_A..=RECUR_N)
        || (RECUR_B..=RECUR_B.after(2)).contains(&token)
}

/// Whether the token is a later model's command that does not run. It counts only in its own letter case.
fn is_only_named(token: Token) -> bool {
    token.is_of_a_later_model() && !token.is_later_character() && !is_supported(token)
}

/// Whether a later model's word is likelier to be meant letter by letter, as `a+bi`, `d/c` and `PV` are.
fn may_be_a_calculation(word: &str, token: Token) -> bool {
    let is_a_name = letters_in(word) > 2
        && (word.ends_with('(')
            || word.contains(char::is_uppercase) && word.contains(char::is_lowercase));
    !is_a_name
        && (is_only_named(token)
            || matches!(token, MIXED_FRACTIONS | IMPROPER_FRACTIONS | RECTANGULAR_MODE))
}

/// The spellings of Casio's text export, and every later model's word. They count in their own case.
static EXPORTED_WORDS: LazyLock<Dictionary> = LazyLock::new(|| {
    let in_ascii = |word: &str| {
        let signs = [("Σ", "Sigma"), ("▶", ">"), ("≥", ">="), ("≤", "<="), ("θi", "Theta")];
        signs.iter().fold(word.trim().to_owned(), |word, (sign, ascii)| word.replace(sign, ascii))
    };
    let later = TABLE.iter().filter(|row| {
        let is_hidden = may_be_a_calculation(row.listing, row.token)
            || is_only_named(row.token) && !row.listing.is_ascii();
        is_hidden && !row.listing.bytes().all(|byte| byte.is_ascii_uppercase())
    });
    let own = EXPORTED.iter().map(|&(word, token)| (word.to_owned(), token));
    Dictionary::new(own.chain(later.map(|row| (in_ascii(row.listing), row.token))))
});

/// The longest word of Casio's text export that `text` starts with, unless a common word is longer.
pub(super) fn exported(text: &str) -> Option<(Token, usize)> {
    let (word, token) = EXPORTED_WORDS.matches(text).find(|entry| text.starts_with(&entry.0))?;
    let is_shorter = longest(text, false).is_some_and(|common| common.1 > word.len());
    // Without an operand after it, `(10)` is a ten in brackets.
    let rest = &text[word.len()..];
    let has_an_operand = rest.starts_with("<r>")
        || rest.starts_with(|c: char| c.is_ascii_alphanumeric() || matches!(c, '(' | '.'))
            && !rest.starts_with("Disps");
    (!is_shorter && (*token != TEN_TO || has_an_operand)).then_some((*token, word.len()))
}

/// The words of listings. Of two tokens that are spelled alike, the supported one comes first.
static WORDS: LazyLock<Dictionary> = LazyLock::new(|| {
    let all = TABLE.iter().flat_map(|row| {
        let screen = if is_only_named(row.token) { row.listing } else { row.screen };
        [row.listing, screen].map(|word| (word.trim(), row.token))
    });
    let all = all.filter(|&(word, token)| !may_be_a_calculation(word, token));
    let comes_first = |token: Token| is_supported(token) && !is_ambiguous(token);
    let is_telling = |(word, token): &(&str, Token)| match letters_in(word) {
        0 => true,
        1 | 2 => word.len() > 1 && comes_first(*token) || !word.is_ascii(),
        _ => true,
    };
    let (working, others): (Vec<_>, Vec<_>) =
        all.filter(is_telling).partition(|entry| comes_first(entry.1));
    let files = (FILE_1.0..=FILE_6.0)
        .zip(1..)
        .map(|(code, number)| (format!("File {number}"), Token(code)));
    let words = ALIASES.iter().copied().chain(working).chain(others);
    Dictionary::new(words.map(|(word, token)| (word.to_owned(), token)).chain(files))
});

/// Whether a word means this token. Some later models' words may be a product, `exp (` or base-n's xor.
fn looks_like_one(token: Token, written: &str, rest: &str) -> bool {
    match token {
        MOD | GCD | LCM | F_DENSITY | F_AREA => rest.bytes().take(200).any(|byte| byte == b','),
        STR_VALUE => rest.starts_with('"') || rest.starts_with("Str"),
        BIT_XOR => written != "Xor",
        STR | FORMULA => written.ends_with(['r', 'n']),
        _ => true,
    }
}

pub(super) fn may_become_a_word(text: &str) -> bool {
    WORDS.has_one_that_starts_with(text)
}

/// The word or sign that `text` starts with, and its length.
pub(super) fn longest(text: &str, follows_a_letter: bool) -> Option<(Token, usize)> {
    let fits = |(spelling, token): &&(String, Token)| {
        let (written, rest) = text.split_at(spelling.len());
        if !looks_like_one(*token, written, rest) {
            return false;
        }
        if written == spelling || letters_in(spelling) < 2 || is_only_named(*token) {
            return written == spelling;
        }
        if written.contains(|c: char| c.is_ascii_lowercase()) {
            // `Asin X` is A times a sine.
            return !(written.starts_with('A') && spelling.starts_with('a'));
        }
        // Capitals may as well be a product of variables.
        let runs_on = written.ends_with(char::is_alphabetic)
            && rest.starts_with(|c: char| c.is_ascii_alphabetic());
        let is_telling = letters_in(spelling) > 2
            || rest.starts_with(|c: char| matches!(c, ' ' | '(' | '0'..='9'))
            || *token == DO;
        is_telling && !runs_on && !follows_a_letter
    };
    let has_argument = |(word, _): &(&str, Token)| {
        let starts_one = |rest: &str| rest.starts_with(|c: char| c == '(' || c.is_ascii_digit());
        text.strip_prefix(word).is_some_and(|rest| {
            rest.starts_with('(') || rest.strip_prefix(' ').is_some_and(starts_one)
        })
    };
    let special =
        BEFORE_AN_ARGUMENT.into_iter().find(has_argument).map(|(word, token)| (token, word.len()));
    special.or_else(|| {
        WORDS.matches(text).find(fits).map(|(spelling, token)| (*token, spelling.len()))
    })
}
