//! Tokens as CAT files spell them, which is also how they are saved.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::ops::Deref;
use std::str::FromStr;
use std::sync::LazyLock;

use super::trie::Trie;
use super::{BACKSLASH, CAPACITY, NEWLINE, SPACE, TABLE, Token, from_bytes};
use crate::support::text::{line_at, quoted};

/// Finds the spellings that a text starts with.
pub(crate) struct Dictionary {
    /// The spellings, grouped by their first two bytes in lower case, and longest first.
    entries: BTreeMap<[u8; 2], Vec<(String, Token)>>,
}

fn start_of(text: &str) -> [u8; 2] {
    [0, 1].map(|at| text.as_bytes().get(at).map_or(0, u8::to_ascii_lowercase))
}

impl Dictionary {
    /// Builds the dictionary. Of two equal spellings the earlier counts.
    pub fn new(spellings: impl IntoIterator<Item = (String, Token)>) -> Self {
        let mut entries = BTreeMap::<_, Vec<_>>::new();
        for (spelling, token) in spellings.into_iter().filter(|entry| !entry.0.is_empty()) {
            entries.entry(start_of(&spelling)).or_default().push((spelling, token));
        }
        for spellings in entries.values_mut() {
            spellings.sort_by_key(|(spelling, _)| std::cmp::Reverse(spelling.len()));
        }
        Self { entries }
    }

    pub fn has_one_that_starts_with(&self, text: &str) -> bool {
        let start = |spelling: &str| {
            spelling.get(..text.len()).is_some_and(|start| start.eq_ignore_ascii_case(text))
        };
        self.entries.values().flatten().any(|(spelling, _)| start(spelling))
    }

    /// Returns the spellings that `text` starts with, in any letter case, longest first.
    pub fn matches(&self, text: &str) -> impl Iterator<Item = &(String, Token)> {
        let start @ [first, _] = start_of(text);
        let candidates =
            [start, [first, 0]].into_iter().filter_map(|start| self.entries.get(&start));
        candidates.flatten().filter(move |(spelling, _)| {
            text.get(..spelling.len()).is_some_and(|start| start.eq_ignore_ascii_case(spelling))
        })
    }
}

/// Each way that CAT files spell a token. Of two equal spellings the earlier counts.
fn cat_spellings() -> impl Iterator<Item = (&'static str, Token)> {
    let all = || {
        TABLE.iter().flat_map(|row| {
            [row.cat].into_iter().chain(row.other_cat.split('¦')).map(|cat| (cat, row.token))
        })
    };
    // Editors drop the spaces at a line's end, and people those around a word.
    let trimmed = all().filter(|(cat, _)| cat.contains('\\')).map(|(cat, t)| (cat.trim(), t));
    all().chain(trimmed).chain([("\n", NEWLINE)]).filter(|(cat, _)| !cat.is_empty())
}

/// The CAT spellings. A trie is needed because saving and loading look up every token in memory.
static CAT: LazyLock<Trie> = LazyLock::new(|| Trie::new(cat_spellings()));

static CAT_IN_ANY_CASE: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::new(cat_spellings().map(|(cat, token)| (cat.to_owned(), token))));

/// Finds the longest spelling that `text` starts with. Letter case is ignored only if none fits exactly.
fn longest_cat_spelling(text: &str) -> Option<(Token, usize)> {
    CAT.longest(text.bytes()).or_else(|| {
        let (spelling, token) = CAT_IN_ANY_CASE.matches(text).find(|entry| entry.0.len() > 3)?;
        Some((*token, spelling.len()))
    })
}

/// The token that a CAT text starts with, and the length of its spelling.
pub(crate) fn read_cat_token(text: &str) -> Option<(Token, usize)> {
    let Some(hex) = text.strip_prefix("\\@") else { return longest_cat_spelling(text) };
    let byte = |at: usize| {
        let digits =
            hex.get(at..at + 2).filter(|hex| hex.bytes().all(|digit| digit.is_ascii_hexdigit()))?;
        u8::from_str_radix(digits, 16).ok()
    };
    let first = byte(0)?;
    // Our model's two-byte codes are one escape, and a later model's are two.
    let (second, length) = match first {
        0x7F | 0xF7 if byte(2).is_some() => (byte(2), 6),
        _ => (byte(4).filter(|_| hex[2..].starts_with("\\@")), 8),
    };
    match second.map(|second| from_bytes(&[first, second])).as_deref() {
        Some(&[whole]) => Some((whole, length)),
        _ => Some((Token(first.into()), 4)),
    }
}

/// Why the character that `text` starts with cannot be read.
pub(crate) fn no_such_character(text: &str) -> String {
    let character = text.chars().next().unwrap_or_default();
    let shown = quoted(&character.to_string());
    format!("the calculator has no {shown} (U+{:04X})", u32::from(character))
}

/// Reads tokens from CAT text. Reading stops early once there are more than memory holds.
///
/// The error is the number of the line that has no such spelling, and the cause.
pub(crate) fn from_cat(text: &str) -> Result<Vec<Token>, (usize, String)> {
    let (mut bytes, mut at) = (Vec::new(), 0);
    while at < text.len() && bytes.len() <= CAPACITY {
        let rest = &text[at..];
        // A later model's command stays as its letters, so that it can be named.
        let read =
            read_cat_token(rest).or_else(|| rest.starts_with('\\').then_some((BACKSLASH, 1)));
        let (token, length) = read.ok_or_else(|| (line_at(text, at), no_such_character(rest)))?;
        bytes.extend(token.bytes());
        at += length;
    }
    Ok(from_bytes(&bytes))
}

/// Spells each token with the first of its `candidates` that `reads_back` before the text that
/// follows, or else by its code. As spellings have no terminator, that takes going backwards.
pub(crate) fn spell_backwards(
    tokens: &[Token],
    candidates: impl Fn(usize) -> Vec<&'static str>,
    reads_back: impl Fn(usize, &str, &str) -> bool,
) -> String {
    const LOOK_AHEAD: usize = 24;
    let (mut pieces, mut ahead) = (Vec::new(), String::new());
    for (at, token) in tokens.iter().enumerate().rev() {
        let found = candidates(at).into_iter().find(|spelling| reads_back(at, spelling, &ahead));
        let piece = found.map_or_else(|| by_code(*token), str::to_owned);
        ahead = piece.chars().chain(ahead.chars()).take(LOOK_AHEAD).collect();
        pieces.push(piece);
    }
    pieces.into_iter().rev().collect()
}

fn by_code(token: Token) -> String {
    match token.0 >> 8 {
        0x7F | 0xF7 => format!("\\@{:04X}", token.0),
        _ => token.bytes().map(|byte| format!("\\@{byte:02X}")).collect(),
    }
}

/// Spells tokens as CAT, with `\n` line ends. A spelling that would run into the next becomes a code.
pub(crate) fn to_cat(tokens: &[Token]) -> String {
    // Backwards, so that each token is checked against the text that really follows it.
    let mut text = VecDeque::with_capacity(2 * tokens.len());
    let prepend = |text: &mut VecDeque<u8>, piece: &str| {
        piece.bytes().rev().for_each(|byte| text.push_front(byte));
    };
    for &token in tokens.iter().rev() {
        let spelling = match token {
            NEWLINE => "\n",
            _ => token.spellings().map_or("", |row| row.cat),
        };
        let whole = || spelling.bytes().chain(text.iter().copied());
        let looks_like_a_code = whole().take(2).eq(*b"\\@");
        if !looks_like_a_code && CAT.longest(whole()) == Some((token, spelling.len())) {
            prepend(&mut text, spelling);
        } else {
            prepend(&mut text, &by_code(token));
        }
    }
    String::from_utf8(text.into()).expect("it is made of whole strings")
}

/// Tokens that print and parse in their CAT spelling.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Code(pub Vec<Token>);

impl Code {
    /// Removes the spaces at the end, which nobody sees in a name.
    pub fn trimmed(mut self) -> Self {
        while self.0.pop_if(|last| *last == SPACE).is_some() {}
        self
    }
}

impl Deref for Code {
    type Target = [Token];

    fn deref(&self) -> &[Token] {
        &self.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&to_cat(self))
    }
}

impl FromStr for Code {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let tokens = from_cat(text).map_err(|(_, cause)| cause)?;
        let too_long = || format!("a program has more than {} KB", CAPACITY / 1024);
        (super::size(&tokens) <= CAPACITY).then_some(Self(tokens)).ok_or_else(too_long)
    }
}
