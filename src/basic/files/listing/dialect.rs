//! What a listing's signs mean, where that depends on who wrote it.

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

pub(super) fn with_own_signs(text: &str) -> String {
    let is_pasted =
        text.contains(['‡', 'î']) || text.lines().any(|line| line.trim_end().ends_with('·'));
    let tables = if is_pasted { [FA_124, LOOK_ALIKES] } else { [LOOK_ALIKES, FA_124] };
    let own = |sign| {
        tables.as_flattened().iter().find(|entry| entry.0 == sign).map_or(sign, |entry| entry.1)
    };
    text.chars().map(|sign| if matches!(sign, ' '..='~') { sign } else { own(sign) }).collect()
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Dialect {
    /// `2E+1` is 2×E+1, and not 20.
    pub e_is_a_variable: bool,
    /// `i` is I, and not the imaginary unit.
    pub i_is_a_variable: bool,
}

impl Dialect {
    /// What we write, where the exponent has a sign of its own.
    pub const OURS: Self = Self { e_is_a_variable: true, i_is_a_variable: false };

    /// A letter is a variable if something is stored in it.
    pub fn of(text: &str) -> Self {
        let text = text.replace("->", "→");
        let stores_in = |letters: &[char]| {
            let mut targets =
                text.split('→').skip(1).filter_map(|rest| rest.trim_start().strip_prefix(letters));
            targets.any(|rest| !rest.starts_with(|c: char| c.is_ascii_lowercase()))
        };
        Self {
            e_is_a_variable: stores_in(&['E', 'e']) || text.contains('ᴇ'),
            i_is_a_variable: stores_in(&['i']),
        }
    }
}
