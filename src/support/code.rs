//! Codes that people pass on by hand: a letter for the kind, then the data and a checksum in base 32.

pub(crate) mod long;

use std::sync::LazyLock;

use crc::{CRC_16_IBM_3740, Crc};
use data_encoding::{Encoding, Specification};
use itertools::Itertools;

/// Letters and digits between two hyphens.
pub(crate) const GROUP: usize = 5;
/// Crockford's alphabet.
pub(crate) const SYMBOLS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A code is looked for among this many words of a message, and may be broken into this many lines.
const MOST_WORDS: usize = 200;
const MOST_LINES: usize = 30;
/// No code has more characters, except the [`long`] ones.
pub(crate) const LONGEST: usize = 900;
/// In a longer code, too many changes would make the checksum right by chance.
const LONGEST_TYPED: usize = 250;

/// The checksum finds every single wrong character, and every two neighbours that are swapped.
const CHECKSUM: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);

/// O is read as 0, and I and L as 1.
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut alphabet = Specification::new();
    alphabet.symbols = SYMBOLS.to_owned();
    (alphabet.translate.from, alphabet.translate.to) = ("OIL".to_owned(), "011".to_owned());
    alphabet.encoding().expect("the alphabet is valid")
});

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadCode {
    #[error("the code starts with the wrong letter")]
    OtherKind,
    #[error("the code is mistyped or cut off")]
    Mistyped,
    /// The code is typed correctly, but this release cannot make sense of it.
    #[error("the code is from a newer cfx")]
    Unknown,
}

pub(crate) fn encode(kind: char, data: &[u8]) -> String {
    let checked = [data, &CHECKSUM.checksum(data).to_be_bytes()].concat();
    let characters = Vec::from_iter([kind].into_iter().chain(BASE_32.encode(&checked).chars()));
    characters.chunks(GROUP).map(String::from_iter).join("-")
}

/// Returns the letters and digits of a code as people pass it on: in any letter case, with hyphens and
/// spaces, in quotes or before a full stop, alone or as a link, and within a message.
pub(crate) fn characters_of(text: &str) -> String {
    let squeezed = |code: &str| {
        let code = code.trim().trim_matches(|c| "\"'„“”«»()<>[].,;:!?".contains(c));
        code.replace(|c: char| "-‑–".contains(c) || c.is_whitespace(), "").to_ascii_uppercase()
    };
    let in_link =
        text.split_once("://").and_then(|(_, link)| link.split_once('#')).map(|parts| parts.1);
    let text = in_link.unwrap_or(text);
    // Words may stand around a code, and a mail program may have broken it into lines.
    let words = Vec::from_iter(text.split_whitespace().take(MOST_WORDS));
    let begins_a_code =
        |&first: &usize| first == 0 || words[first].find('-').is_some_and(|at| at >= GROUP);
    let mut candidates = (0..words.len()).filter(begins_a_code).flat_map(|first| {
        words[first..].iter().take(MOST_LINES).scan(String::new(), |code, word| {
            *code += &squeezed(word);
            (code.len() <= LONGEST).then(|| code.clone())
        })
    });
    let whole = squeezed(text);
    let is_right = |code: &String| data_of(code.as_bytes()).is_some();
    if is_right(&whole) { whole } else { candidates.find(is_right).unwrap_or(whole) }
}

/// Returns the data in a code's characters, if the checksum is right.
fn data_of(characters: &[u8]) -> Option<Vec<u8>> {
    let checked = BASE_32.decode(characters.get(1..)?).ok()?;
    let (data, &sum) = checked.split_last_chunk()?;
    (CHECKSUM.checksum(data) == u16::from_be_bytes(sum)).then(|| data.to_vec())
}

pub(crate) fn decode(kind: char, code: &str) -> Result<Vec<u8>, BadCode> {
    match characters_of(code) {
        code if code.starts_with(kind) => data_of(code.as_bytes()).ok_or(BadCode::Mistyped),
        _ => Err(BadCode::OtherKind),
    }
}

/// Returns the index of a mistyped code's wrong, swapped, surplus or missing character. That is known if
/// mending one character makes the checksum right, and mending one elsewhere does not.
pub(crate) fn likely_mistake(code: &str) -> Option<usize> {
    let typed = characters_of(code).into_bytes();
    if typed.len() > LONGEST_TYPED || data_of(&typed).is_some() {
        return None;
    }
    let mends = |at: usize, removed: usize, added: &[u8]| {
        let rest = typed.get(at + removed..);
        rest.is_some_and(|rest| data_of(&[&typed[..at], added, rest].concat()).is_some())
    };
    let any_mends = |at, removed| SYMBOLS.bytes().any(|symbol| mends(at, removed, &[symbol]));
    let is_swapped = |at: usize| at + 1 < typed.len() && mends(at, 2, &[typed[at + 1], typed[at]]);
    let places = (1..=typed.len())
        .filter(|&at| any_mends(at, 1) || is_swapped(at) || mends(at, 1, &[]) || any_mends(at, 0));
    let (first, last) = places.minmax().into_option()?;
    // Any of several equal characters in a row may be the surplus one.
    (last - first < GROUP).then_some(first)
}

impl BadCode {
    /// Returns the cause, and for a mistyped `code` the place too if that is known.
    pub fn explained(self, code: &str) -> String {
        match likely_mistake(code).filter(|_| self == Self::Mistyped) {
            Some(index) => format!("the code is mistyped, probably in group {}", index / GROUP + 1),
            None => self.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DATA: &[u8] = b"\0\x01 twenty bytes here";

    #[test]
    fn a_code_reads_back_as_people_type_it() {
        let typed =
            encode('T', DATA).replace('-', " ").replace('0', "O").replace('1', "l").to_lowercase();
        assert_eq!(decode('T', &typed).as_deref(), Ok(DATA));
        assert_eq!(decode('S', &typed), Err(BadCode::OtherKind));
        let code = encode('T', DATA);
        let (link, (start, end)) = ("https://example.org/cfx/#", code.split_at(20));
        for text in [
            format!(" {link}{code}\n"),
            format!("{link}{code}."),
            format!("„{code}“"),
            format!("Hi Ben, here: {code}. Have fun!"),
            format!("{code}\nthanks"),
            format!("Your move: <{link}{code}>, see you"),
            format!("{link}{start}\n{end}\n\nSent from my phone"),
        ] {
            assert_eq!(decode('T', &text).as_deref(), Ok(DATA), "{text}");
        }
    }

    #[test]
    fn a_mistake_is_mostly_found_and_never_put_elsewhere() {
        let code = encode('T', DATA).replace('-', "");
        let mut found = 0;
        for at in 1..=10 {
            let (start, rest) = code.split_at(3 * at);
            let swapped = String::from_iter(rest[..2].chars().rev()) + &rest[2..];
            for rest in [format!("U{}", &rest[1..]), format!("U{rest}"), rest[1..].into(), swapped]
            {
                let Some(place) = likely_mistake(&(start.to_owned() + &rest)) else { continue };
                assert!(place.abs_diff(start.len()) < GROUP, "{start} {rest}: {place}");
                found += 1;
            }
        }
        assert!(found >= 36, "{found}");
        assert_eq!([&code, &code[..20], "", "T"].map(likely_mistake), [None; 4]);
    }

    #[test]
    fn one_wrong_missing_or_swapped_character_is_noticed() {
        let code = Vec::from_iter(encode('T', DATA).replace('-', "").chars());
        for at in 1..code.len() {
            let changed = |change: &dyn Fn(&mut Vec<char>)| {
                let mut typed = code.clone();
                change(&mut typed);
                typed
            };
            let wrong = "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"
                .chars()
                .map(|c| changed(&|typed| typed[at] = c));
            let others =
                [changed(&|typed| _ = typed.remove(at)), changed(&|typed| typed.swap(at, at - 1))];
            for typed in wrong.chain(others).filter(|typed| *typed != code) {
                assert!(decode('T', &String::from_iter(&typed)).is_err(), "{typed:?}");
            }
        }
    }
}
