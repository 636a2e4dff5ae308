//! What a listing's signs and letters mean, where that depends on who wrote it.

use crate::basic::files::respelling::pieces;

/// How the signs come out when they are pasted from Casio's FA-124, whose font has them in these places.
const FA_124: [(char, char); 12] = [
    ('‡', '→'),
    ('î', '⇒'),
    ('·', '↵'),
    ('£', '×'),
    ('¤', '÷'),
    ('¯', '≥'),
    ('®', '≤'),
    ('¬', '≠'),
    ('Ð', 'r'),
    ('–', 'θ'),
    ('ƒ', '!'),
    ('»', '◢'),
];

/// What editors and other sites put in their place.
const LOOK_ALIKES: [(char, char); 12] = [
    ('·', '×'),
    ('–', '-'),
    ('“', '"'),
    ('”', '"'),
    ('„', '"'),
    ('‘', '\''),
    ('’', '\''),
    ('µ', 'μ'),
    ('◿', '◢'),
    ('⌋', '⌟'),
    ('┘', '⌟'),
    ('\t', ' '),
];

fn code_in(text: &str) -> String {
    pieces(text).filter(|piece| !piece.is_text).map(|piece| piece.content).collect()
}

/// The text with the calculator's own signs, and how its letters are to be read.
pub(super) fn recognise(text: &str) -> (String, Dialect) {
    // A dot within a line, or a dash, may be meant as what it looks like.
    let code = code_in(text);
    let is_pasted = code.contains(['‡', 'î', '£', '¤', '¯', '®', '¬', 'Ð', 'ƒ', '»'])
        || text.lines().any(|line| line.trim_end().ends_with('·'));
    let own = |sign| {
        let mut table = FA_124.iter().filter(|_| is_pasted).chain(&LOOK_ALIKES);
        table.find(|entry| entry.0 == sign).map_or(sign, |entry| entry.1)
    };
    let text =
        String::from_iter(text.chars().map(|c| if matches!(c, ' '..='~') { c } else { own(c) }));
    let dialect = Dialect::of(&code_in(&text), is_pasted);
    (text, dialect)
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Dialect {
    /// Written by software, which has a sign for the exponent and never misspells a command.
    pub is_exact: bool,
    /// It stores a recursion's formula, so `an` and `n` are no variables.
    pub has_sequences: bool,
    pub is_base_n: bool,
    /// No letter has a value unless the listing stores one, so `P(` need not be a product.
    pub has_fresh_variables: bool,
    /// A bit for each ASCII character that stands after a `→`.
    stored: u128,
}

impl Dialect {
    pub const OURS: Self = Self {
        is_exact: true,
        has_sequences: false,
        is_base_n: false,
        has_fresh_variables: false,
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
        Self { is_exact: is_pasted || code.contains('ᴇ'), has_sequences, stored, ..Self::OURS }
    }

    fn stores_exactly(self, letter: char) -> bool {
        self.stored >> (letter as u8 & 127) & 1 == 1
    }

    /// Whether the listing uses a letter as a variable, in either case.
    pub fn stores(self, letter: char) -> bool {
        self.stores_exactly(letter.to_ascii_uppercase())
            || self.stores_exactly(letter.to_ascii_lowercase())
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
