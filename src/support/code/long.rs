//! Codes that are only ever copied: a word for the kind, then the length, the data and a checksum in
//! base 32. They have no hyphens, so they are shorter and a double click selects one whole.

use super::{BASE_32, BadCode, CHECKSUM};

/// The most characters. Up to this length, the one after the kind is a digit.
const LONGEST: usize = 32_000;
/// This many characters after the kind tell a code from a word, and hold the length.
const HEAD: usize = 8;
/// The bytes of the length and of the checksum.
const FRAME: usize = 4;

/// The error says by how much the code would be too long.
pub(crate) fn encode(kind: &str, data: &[u8]) -> Result<String, String> {
    let characters = kind.len() + BASE_32.encode_len(data.len() + FRAME);
    let length =
        u16::try_from(data.len()).ok().filter(|_| characters <= LONGEST).ok_or(format!(
            "its code would have {characters} characters, and the limit for a link is {LONGEST}"
        ))?;
    let checked = [&length.to_be_bytes(), data, &CHECKSUM.checksum(data).to_be_bytes()].concat();
    Ok(kind.to_owned() + &BASE_32.encode(&checked))
}

/// Returns the places in `text` where a code of this kind begins, in any letter case.
pub(crate) fn starts<'a>(kind: &'a str, text: &'a str) -> impl Iterator<Item = usize> + 'a {
    let bytes = text.as_bytes();
    bytes.windows(kind.len() + HEAD).enumerate().filter_map(move |(at, start)| {
        let (word, head) = start.split_at(kind.len());
        let begins_a_code = word.eq_ignore_ascii_case(kind.as_bytes())
            && head[0].is_ascii_digit()
            && head.iter().all(u8::is_ascii_alphanumeric)
            && !bytes[..at].last().is_some_and(u8::is_ascii_alphanumeric);
        begins_a_code.then_some(at)
    })
}

/// Reads the code that `text` begins with. A mail program may have broken it into lines, and quoted them.
pub(crate) fn decode(kind: &str, text: &str) -> Result<Vec<u8>, String> {
    let mistyped = || BadCode::Mistyped.to_string();
    let characters = text.bytes().filter(u8::is_ascii_alphanumeric).skip(kind.len());
    let characters = Vec::from_iter(characters.take(LONGEST).map(|c| c.to_ascii_uppercase()));
    let head = characters.get(..HEAD).and_then(|head| BASE_32.decode(head).ok());
    let length = head.map(|head| u16::from_be_bytes([head[0], head[1]])).ok_or_else(mistyped)?;
    let wanted = BASE_32.encode_len(usize::from(length) + FRAME);
    let whole = characters.get(..wanted).ok_or_else(|| {
        let [found, wanted] = [characters.len(), wanted].map(|count| count + kind.len());
        format!("the code is cut off: it has {found} of its {wanted} characters")
    })?;
    let checked = BASE_32.decode(whole).map_err(|_| mistyped())?;
    let (data, &sum) = checked[2..].split_last_chunk().ok_or_else(mistyped)?;
    let is_right = CHECKSUM.checksum(data) == u16::from_be_bytes(sum);
    is_right.then(|| data.to_vec()).ok_or_else(mistyped)
}
