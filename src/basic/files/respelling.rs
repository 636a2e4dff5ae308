//! Replaces the umlauts and accents that people type into texts and comments. The calculator has none.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

/// Returns what is written for a character. Most Western letters just lose their accent.
fn plain_form(character: char) -> Option<String> {
    let form = match character {
        'Ä' => "AE",
        'Ö' => "OE",
        'Ü' => "UE",
        'ä' => "ae",
        'ö' => "oe",
        'ü' => "ue",
        'ß' => "ss",
        'Ø' => "O",
        'ø' => "o",
        '€' => "EUR",
        '\t' => " ",
        '³' | '…' => return Some(character.nfkd().collect()),
        'À'..='ÿ' => return character.nfd().next().filter(char::is_ascii).map(String::from),
        _ => return None,
    };
    Some(form.to_owned())
}

pub(super) fn has_a_plain_form(character: char) -> bool {
    plain_form(character).is_some()
}

/// Respells a name in plain letters. A letter with an accent that is not listed loses the accent.
pub(super) fn in_plain_letters(name: &str) -> String {
    let plain = |letter: char| plain_form(letter).unwrap_or_else(|| letter.nfd().collect());
    name.nfc().map(plain).collect()
}

/// What a piece of text is, as far as that can be told without reading tokens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Code,
    String,
    Comment,
}

pub(super) struct Piece<'a> {
    pub content: &'a str,
    pub kind: Kind,
}

/// The length of the piece that `text` starts with, and the kind of the next.
fn piece_end(text: &str, kind: Kind) -> Option<(usize, Kind)> {
    let ends = |(at, sign): (usize, char)| match (kind, sign) {
        (Kind::String, '"') => Some((at + 1, Kind::Code)),
        (Kind::Code, '"') => Some((at + 1, Kind::String)),
        (Kind::Code, '\'') => Some((at + 1, Kind::Comment)),
        (Kind::Code, '/') if text[at..].starts_with("//") => Some((at + 1, Kind::Comment)),
        _ => None,
    };
    text.char_indices().find_map(ends)
}

/// Splits `text` into code, strings and comments. Together the pieces are the whole text.
pub(super) fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    text.split_inclusive('\n').flat_map(|mut rest| {
        let mut kind = if rest.trim_start().starts_with('#') { Kind::Comment } else { Kind::Code };
        std::iter::from_fn(move || {
            let (end, next) = piece_end(rest, kind).unwrap_or((rest.len(), kind));
            let piece = Piece { content: &rest[..end], kind };
            (rest, kind) = (&rest[end..], next);
            (end > 0).then_some(piece)
        })
    })
}

/// Replaces each character beyond ASCII in a comment with `?`, since CAT has only ASCII.
pub(super) fn with_plain_comments(text: &str) -> String {
    let plain = |piece: Piece| match piece.kind {
        Kind::Comment => piece.content.replace(|sign: char| !sign.is_ascii(), "?"),
        _ => piece.content.to_owned(),
    };
    pieces(text).map(plain).collect()
}

/// Respells strings and comments in plain letters, and adds each replaced character to `replaced`.
pub(super) fn respelled(text: &str, replaced: &mut BTreeSet<char>) -> String {
    let mut plain = String::with_capacity(text.len());
    for Piece { content, kind } in pieces(text) {
        for character in content.chars() {
            let is_odd = kind != Kind::Code && !matches!(character, ' '..='~');
            match is_odd.then(|| plain_form(character)).flatten() {
                Some(form) => {
                    plain += &form;
                    replaced.insert(character);
                }
                None => plain.push(character),
            }
        }
    }
    plain
}
