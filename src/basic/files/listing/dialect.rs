//! What a listing's signs and letters mean, where that depends on who wrote it.

use super::powers::with_powers;
use super::signs::with_own_signs;
use crate::basic::files::respelling::{Kind, pieces};
use crate::number::Base;

fn code_in(text: &str) -> String {
    pieces(text).filter(|piece| piece.kind == Kind::Code).map(|piece| piece.content).collect()
}

/// Returns the text with the calculator's own signs, and the dialect in which it is to be read.
pub(super) fn recognise(text: &str) -> (String, Dialect) {
    // A dot within a line, or a dash, may be meant as what it looks like.
    let code = code_in(text);
    let is_pasted = code.contains(['‡', 'î', '£', '¤', '¯', '®', '¬', 'Ð', 'ƒ', '»'])
        || text.lines().any(|line| line.trim_end().ends_with('·'));
    let text = with_own_signs(&with_powers(text), is_pasted);
    let mut dialect = Dialect::of(&code_in(&text), is_pasted);
    dialect.has_underscores = text.trim_start().starts_with("'ProgramMode:");
    dialect.is_exported =
        dialect.has_underscores || text.trim_start().starts_with("#Program name:");
    dialect.has_character_codes = text
        .match_indices('#')
        .any(|(at, _)| super::escapes::later_character(&text[at..]).is_some());
    (text, dialect)
}

fn is_th(text: &str) -> bool {
    text.strip_prefix("th").is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_lowercase()))
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Dialect {
    /// Whether software wrote the listing. Software has a sign for the exponent and never misspells.
    pub is_exact: bool,
    /// In a recursion, how many of `an`, `an+1` and `an+2` are terms. `n` is then no variable.
    pub terms: Option<usize>,
    /// Whether the program is marked as one for base-n.
    pub is_base_n: bool,
    /// The base that the last command, or SET UP, has chosen.
    pub base: Option<Base>,
    /// Whether only letters that the listing stores in have a value, so `P(` need not be a product.
    pub has_fresh_variables: bool,
    /// Whether this is the fx-CG's own export, whose strings have tokens as `_->_` and `_#E6A5_`.
    pub has_underscores: bool,
    /// Whether the words are those of Casio's text export, which the editor BIDE shares.
    pub is_exported: bool,
    /// Whether the listing's strings have characters as `#E6A5` and `@7C`.
    pub has_character_codes: bool,
    /// Whether the listing stores in `th`, or has such a label.
    has_th: bool,
    /// A bit for each ASCII character that stands after a `→`.
    pub stored: u128,
}

impl Dialect {
    pub const OURS: Self = Self {
        is_exact: true,
        terms: None,
        is_base_n: false,
        base: None,
        has_fresh_variables: false,
        has_underscores: false,
        is_exported: false,
        has_character_codes: false,
        has_th: false,
        stored: 0,
    };

    fn of(code: &str, is_pasted: bool) -> Self {
        let (code, mut stored) = (code.replace("->", "→"), 0);
        for target in code.split('→').skip(1).map(str::trim_start) {
            match *target.as_bytes() {
                [first @ b'A'..=b'Z', b'~', last @ b'A'..=b'Z', ..] => {
                    (first..=last).for_each(|letter| stored |= 1 << letter)
                }
                // A word, such as Mat.
                [_, b'a'..=b'z', ..] => {}
                [letter @ 0..128, ..] => stored |= 1 << letter,
                _ => {}
            }
        }
        let is_sequence = |target: &str| {
            ["an", "bn", "aₙ", "bₙ"].iter().any(|name| target.trim_start().starts_with(name))
                && !target.trim_start().starts_with("ans")
        };
        let has_sequences = code.split('→').skip(1).any(is_sequence);
        let has_th = ["→", "Lbl"]
            .into_iter()
            .flat_map(|word| code.split(word).skip(1))
            .any(|name| is_th(name.trim_start()));
        Self {
            has_th,
            is_exact: is_pasted || code.contains('ᴇ'),
            terms: has_sequences.then_some(3),
            stored,
            ..Self::OURS
        }
    }

    fn stores_exactly(self, letter: char) -> bool {
        self.stored >> (letter as u8 & 127) & 1 == 1
    }

    /// Whether the listing uses a letter as a variable, in either case.
    pub fn stores(self, letter: char) -> bool {
        self.stores_exactly(letter.to_ascii_uppercase())
            || self.stores_exactly(letter.to_ascii_lowercase())
    }

    /// Whether `text` starts with a `th` that is θ, and no product.
    pub fn starts_with_theta(self, text: &str) -> bool {
        !self.is_exact && is_th(text) && (self.has_th || !self.stores('h'))
    }

    /// Whether `t` is θ: it stands beside T, in a listing whose other letters are all capitals.
    pub fn small_t_is_theta(self) -> bool {
        let mut small = ('a'..='z').filter(|&letter| letter != 'r' && self.stores_exactly(letter));
        !self.is_exact
            && self.stores_exactly('T')
            && small.next() == Some('t')
            && small.next().is_none()
    }

    /// Whether `i` is I, and not the imaginary unit.
    pub fn small_i_is_a_letter(self) -> bool {
        !self.is_exact && self.stores_exactly('i')
    }

    /// Whether `r` is R, and not a variable of its own.
    pub fn small_r_is_a_letter(self) -> bool {
        !self.is_exact && self.stores_exactly('R') && !self.stores_exactly('r')
    }
}
