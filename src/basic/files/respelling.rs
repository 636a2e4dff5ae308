//! People type umlauts and accents into texts and comments, and the calculator has none.

use std::collections::BTreeSet;

const PLAIN_FORMS: [(&str, &str); 25] = [
    ("Ä", "AE"),
    ("Ö", "OE"),
    ("Ü", "UE"),
    ("ä", "ae"),
    ("ö", "oe"),
    ("ü", "ue"),
    ("ß", "ss"),
    ("ÀÁÂÃÅ", "A"),
    ("àáâãå", "a"),
    ("Ç", "C"),
    ("ç", "c"),
    ("ÈÉÊË", "E"),
    ("èéêë", "e"),
    ("ÌÍÎÏ", "I"),
    ("ìíîï", "i"),
    ("Ñ", "N"),
    ("ñ", "n"),
    ("ÒÓÔÕØ", "O"),
    ("òóôõø", "o"),
    ("ÙÚÛ", "U"),
    ("ùúû", "u"),
    ("€", "EUR"),
    ("³", "3"),
    ("…", "..."),
    ("\t", " "),
];

pub(super) struct Piece<'a> {
    pub content: &'a str,
    /// A string or a comment, as far as that shows without reading tokens.
    pub is_text: bool,
}

/// Together they are the whole of `text`.
pub(super) fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    text.split_inclusive('\n').flat_map(|line| {
        let mut rest = line;
        let mut is_text = line.trim_start().starts_with('#');
        let mut closer = '\n';
        std::iter::from_fn(move || {
            let end = if is_text { rest.find(closer) } else { rest.find(['"', '\'']) };
            let (content, after) = rest.split_at(end.map_or(rest.len(), |end| end + 1));
            let piece = Piece { content, is_text };
            (rest, is_text, closer) =
                (after, !is_text, if content.ends_with('"') { '"' } else { '\n' });
            (!content.is_empty()).then_some(piece)
        })
    })
}

/// Adds the characters that were replaced to `replaced`.
pub(super) fn respelled(text: &str, replaced: &mut BTreeSet<char>) -> String {
    let mut plain = String::with_capacity(text.len());
    for Piece { content, is_text } in pieces(text) {
        for character in content.chars() {
            let is_odd = is_text && !matches!(character, ' '..='~');
            match PLAIN_FORMS.iter().find(|form| is_odd && form.0.contains(character)) {
                Some((_, form)) => {
                    plain += form;
                    replaced.insert(character);
                }
                None => plain.push(character),
            }
        }
    }
    plain
}
