use std::fmt;
use std::str::FromStr;

use super::Layer;

/// Where a key sits in the scanned matrix.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct MatrixPosition {
    /// The output line that drives the key, from 1.
    pub ko: u8,
    /// The input line that reads it, from 1.
    pub ki: u8,
}

struct KeyFacts {
    name: &'static str,
    /// The key's three legends, indexed by [`Layer`].
    legends: [&'static str; 3],
    matrix: MatrixPosition,
}

macro_rules! keys {
    ($($key:ident $name:literal $plain:literal $shift:literal $alpha:literal $ko:literal $ki:literal;)*) => {
        /// One of the 50 keys. A key prints and parses as its name in key scripts.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Key {
            $(#[doc = concat!("`", $name, "`")] $key),*
        }

        impl Key {
            /// Every key, row by row from the top left.
            pub const ALL: [Key; 50] = [$(Key::$key),*];
        }

        const FACTS: [KeyFacts; 50] = [$(KeyFacts {
            name: $name,
            legends: [$plain, $shift, $alpha],
            matrix: MatrixPosition { ko: $ko, ki: $ki },
        }),*];
    };
}

keys! {
    //     script   legend  SHIFT      ALPHA   KO KI
    F1     "F1"     "F1"    "Trace"    ""      10 7;
    F2     "F2"     "F2"    "Zoom"     ""      10 6;
    F3     "F3"     "F3"    "V-Window" ""      10 5;
    F4     "F4"     "F4"    "Sketch"   ""      10 4;
    F5     "F5"     "F5"    "G-Solv"   ""      10 3;
    F6     "F6"     "F6"    "G↔T"      ""      10 2;
    Shift  "SHIFT"  "SHIFT" ""         ""       9 7;
    Optn   "OPTN"   "OPTN"  ""         ""       9 6;
    Vars   "VARS"   "VARS"  "PRGM"     ""       9 5;
    Menu   "MENU"   "MENU"  "SET UP"   ""       9 4;
    Left   "LEFT"   "◀"     ""         ""       9 3;
    Up     "UP"     "▲"     ""         ""       9 2;
    Alpha  "ALPHA"  "ALPHA" "🄰-LOCK"   ""       8 7;
    Square "SQUARE" "x²"    "√"        "r"      8 6;
    Power  "POWER"  "^"     "ˣ√"       "θ"      8 5;
    Exit   "EXIT"   "EXIT"  "QUIT"     ""       8 4;
    Down   "DOWN"   "▼"     ""         ""       8 3;
    Right  "RIGHT"  "▶"     ""         ""       8 2;
    Xtt    "XTT"    "X,θ,T" ""         "A"      7 7;
    Log    "LOG"    "log"   "10ˣ"      "B"      7 6;
    Ln     "LN"     "ln"    "eˣ"       "C"      7 5;
    Sin    "SIN"    "sin"   "sin⁻¹"    "D"      7 4;
    Cos    "COS"    "cos"   "cos⁻¹"    "E"      7 3;
    Tan    "TAN"    "tan"   "tan⁻¹"    "F"      7 2;
    Frac   "FRAC"   "a b/c" "d/c"      "G"      6 7;
    Fd     "FD"     "F↔D"   ""         "H"      6 6;
    LParen "LPAREN" "("     "³√"       "I"      6 5;
    RParen "RPAREN" ")"     "x⁻¹"      "J"      6 4;
    Comma  "COMMA"  ","     ""         "K"      6 3;
    Store  "STORE"  "→"     ""         "L"      6 2;
    Seven  "7"      "7"     ""         "M"      5 7;
    Eight  "8"      "8"     ""         "N"      5 6;
    Nine   "9"      "9"     ""         "O"      5 5;
    Del    "DEL"    "DEL"   "INS"      ""       5 4;
    Ac     "AC"     "AC/ON" "OFF"      ""       1 1;
    Four   "4"      "4"     ""         "P"      4 7;
    Five   "5"      "5"     ""         "Q"      4 6;
    Six    "6"      "6"     ""         "R"      4 5;
    Mul    "MUL"    "×"     "{"        "S"      4 4;
    Div    "DIV"    "÷"     "}"        "T"      4 3;
    One    "1"      "1"     ""         "U"      3 7;
    Two    "2"      "2"     ""         "V"      3 6;
    Three  "3"      "3"     ""         "W"      3 5;
    Add    "ADD"    "+"     "["        "X"      3 4;
    Sub    "SUB"    "−"     "]"        "Y"      3 3;
    Zero   "0"      "0"     ""         "Z"      2 7;
    Dot    "DOT"    "."     "="        "SPACE"  2 6;
    Exp    "EXP"    "EXP"   "π"        ""       2 5;
    Neg    "NEG"    "(−)"   "Ans"      ""       2 4;
    Exe    "EXE"    "EXE"   "↵"        ""       2 3;
}

impl Key {
    /// The key's name in key scripts.
    pub fn name(self) -> &'static str {
        FACTS[self as usize].name
    }

    /// What is printed on the key, or above it for SHIFT and ALPHA.
    pub fn legend(self, layer: Layer) -> Option<&'static str> {
        Some(FACTS[self as usize].legends[layer as usize]).filter(|legend| !legend.is_empty())
    }

    /// The key's place in the matrix.
    pub(crate) fn matrix(self) -> MatrixPosition {
        FACTS[self as usize].matrix
    }

    /// The code that `Getkey` gives. AC/ON has none, as it breaks the program.
    pub(crate) fn getkey_code(self) -> Option<u8> {
        let MatrixPosition { ko, ki } = self.matrix();
        (self != Key::Ac).then_some(10 * ki + ko - 1)
    }

    /// The character that the key stands for on a layer, if it is a single one.
    pub(crate) fn character(self, layer: Layer) -> Option<char> {
        match self.legend(layer)? {
            "SPACE" => Some(' '),
            "−" => Some('-'),
            legend => legend.parse().ok().filter(|_| !self.is_cursor()),
        }
    }

    /// The key and the layer that a PC's character is on.
    pub(crate) fn for_character(character: char) -> Option<(Self, Layer)> {
        /// Characters that stand for a legend which a PC keyboard lacks.
        const STAND_INS: [(char, Key); 4] =
            [('*', Key::Mul), ('/', Key::Div), ('>', Key::Store), ('_', Key::Neg)];
        if let Some(&(_, key)) = STAND_INS.iter().find(|(stand_in, _)| *stand_in == character) {
            return Some((key, Layer::Plain));
        }
        let wanted = Some(character.to_ascii_uppercase());
        [Layer::Plain, Layer::Shift, Layer::Alpha].into_iter().find_map(|layer| {
            Some((Self::ALL.into_iter().find(|key| key.character(layer) == wanted)?, layer))
        })
    }

    pub(crate) fn for_digit(digit: u8) -> Option<Self> {
        let wanted = char::from_digit(digit.into(), 10)?;
        Self::ALL.into_iter().find(|key| key.character(Layer::Plain) == Some(wanted))
    }

    /// Returns 0 to 5 for F1 to F6, and `None` for any other key.
    pub(crate) fn soft_key_slot(self) -> Option<usize> {
        (self <= Key::F6).then_some(self as usize)
    }

    pub(crate) fn is_cursor(self) -> bool {
        matches!(self, Key::Up | Key::Down | Key::Left | Key::Right)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A word that names no key.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("no key is called {0}")]
pub struct UnknownKey(String);

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        Key::ALL
            .into_iter()
            .find(|key| key.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| UnknownKey(crate::support::text::quoted(name)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn getkey_codes_are_those_of_the_guide() {
        let guide = "79 69 59 49 39 29 78 68 58 48 38 28 77 67 57 47 37 27 76 66 56 46 36 26 \
                     75 65 55 45 35 25 74 64 54 44 - 73 63 53 43 33 72 62 52 42 32 71 61 51 41 31";
        let codes: Vec<_> = guide.split(' ').map(|code| code.parse().ok()).collect();
        assert_eq!(Key::ALL.map(Key::getkey_code).to_vec(), codes);
    }

    #[test]
    fn no_two_keys_share_a_matrix_position() {
        assert_eq!(HashSet::from(Key::ALL.map(Key::matrix)).len(), 50);
    }

    #[test]
    fn names_parse_in_any_letter_case() {
        for key in Key::ALL {
            assert_eq!(key.name().to_lowercase().parse(), Ok(key));
        }
    }

    #[test]
    fn the_alpha_layer_runs_through_the_alphabet() {
        let layer = Key::ALL.iter().filter_map(|key| key.character(Layer::Alpha));
        assert_eq!(String::from_iter(layer), "rθABCDEFGHIJKLMNOPQRSTUVWXYZ ");
    }
}
