//! Codes that people pass on by hand: a letter for the kind, then the data and a checksum in base 32.

use std::sync::LazyLock;

use crc::{CRC_16_IBM_3740, Crc};
use data_encoding::{Encoding, Specification};
use itertools::Itertools;

/// Letters and digits between two hyphens.
pub(crate) const GROUP: usize = 5;

/// The checksum finds every single wrong character, and every two neighbours that are swapped.
const CHECKSUM: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);

/// Crockford's alphabet, in which O is read as 0, and I and L as 1.
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut alphabet = Specification::new();
    alphabet.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".to_owned();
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

/// The code of a link to the browser version, and any other text as it is.
pub(crate) fn without_link(text: &str) -> &str {
    let is_link = ["http://", "https://"].iter().any(|start| text.trim_start().starts_with(start));
    text.split_once('#').filter(|_| is_link).map_or(text, |(_, code)| code.trim_end())
}

/// Letter case, hyphens and spaces do not count.
pub(crate) fn decode(kind: char, code: &str) -> Result<Vec<u8>, BadCode> {
    let code = without_link(code)
        .replace(|c: char| c == '-' || c.is_whitespace(), "")
        .to_ascii_uppercase();
    let characters = code.strip_prefix(kind).ok_or(BadCode::OtherKind)?;
    let checked = BASE_32.decode(characters.as_bytes()).map_err(|_| BadCode::Mistyped)?;
    match checked.split_last_chunk() {
        Some((data, &sum)) if CHECKSUM.checksum(data) == u16::from_be_bytes(sum) => {
            Ok(data.to_vec())
        }
        _ => Err(BadCode::Mistyped),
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
        let link = format!(" https://example.org/cfx/#{}\n", encode('T', DATA));
        assert_eq!(decode('T', &link).as_deref(), Ok(DATA));
        assert_eq!(decode('S', &typed), Err(BadCode::OtherKind));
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
