//! The names of the places in memory. They print and parse as the saved file has them.

use std::fmt;
use std::str::FromStr;

use crate::basic::tokens::*;
use crate::memory::stored_as_text;
use crate::support::bounded::Bounded;
use crate::support::text::quoted;

/// Runs of tokens that hold a number: the letters, and those of other modes, which programs use as
/// spare memory.
const VARIABLES: [(Token, Token); 8] = [
    (LETTER_A, LETTER_Z),
    (RADIUS, THETA),
    (ANS, ANS),
    (RECUR_A0, RECUR_A2),
    (RECUR_B0, BN_START),
    (D_START, D_PITCH),
    (F_START, F_PITCH),
    (R_START, R_END),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Variable(pub(super) u8);

impl Variable {
    pub const COUNT: usize = 45;
    pub const T: Self = Self(19);
    pub const X: Self = Self(23);
    pub const Y: Self = Self(24);
    pub const THETA: Self = Self(27);
    pub const ANS: Self = Self(28);

    #[inline]
    pub fn of(token: Token) -> Option<Self> {
        let mut passed = 0;
        for (first, last) in VARIABLES {
            if (first..=last).contains(&token) {
                return Some(Self((passed + token.index_from(first)) as u8));
            }
            passed += last.index_from(first) + 1;
        }
        None
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// A to Z, r or θ.
    pub fn is_letter(self) -> bool {
        self <= Self::THETA
    }

    pub fn token(self) -> Token {
        let mut tokens = VARIABLES.into_iter().flat_map(|(first, last)| first.0..=last.0);
        Token(tokens.nth(self.0.into()).expect("every variable has a token"))
    }
}

impl fmt::Display for Variable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.token() {
            RADIUS => f.write_str("radius"),
            THETA => f.write_str("theta"),
            token => f.write_str(&token.text().to_lowercase().replace(' ', "-")),
        }
    }
}

/// One of the numbered places of a kind, from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot<const LAST: u8 = 6>(Bounded<1, LAST>);

pub(crate) type FunctionSlot = Slot<20>;

impl<const LAST: u8> Slot<LAST> {
    pub const COUNT: usize = LAST as usize;

    pub fn at(index: usize) -> Self {
        Self(Bounded::nearest(index as i32 + 1))
    }

    pub fn numbered(number: i64) -> Option<Self> {
        (1..=LAST.into()).contains(&number).then(|| Self(Bounded::nearest(number as i32)))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::at)
    }
}

impl<const LAST: u8> Default for Slot<LAST> {
    fn default() -> Self {
        Self::at(0)
    }
}

impl<const LAST: u8> fmt::Display for Slot<LAST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ListName {
    Stored { file: Slot, list: Slot },
    Ans,
}

impl ListName {
    pub fn title(self) -> String {
        match self {
            Self::Stored { file, list } => format!("File {file}, List {list}"),
            Self::Ans => "List Ans".to_owned(),
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        let in_file = |file| Slot::all().map(move |list| Self::Stored { file, list });
        Slot::all().flat_map(in_file).chain([Self::Ans])
    }
}

impl fmt::Display for ListName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stored { file, list } => write!(f, "file{file}-list{list}"),
            Self::Ans => f.write_str("ans"),
        }
    }
}

/// A to Z, or Ans.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MatrixName(Token);

impl MatrixName {
    pub const ANS: Self = Self(ANS);

    pub fn of(token: Token) -> Option<Self> {
        among!(token, LETTER_A..=LETTER_Z | ANS).then_some(Self(token))
    }

    pub fn token(self) -> Token {
        self.0
    }

    fn all() -> impl Iterator<Item = Self> {
        Variable::all().filter_map(|variable| Self::of(variable.token()))
    }
}

impl fmt::Display for MatrixName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text().to_lowercase())
    }
}

macro_rules! parsed_by_name {
    ($($name:ty, $kind:literal;)*) => {$(
        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let found = Self::all().find(|name| name.to_string().eq_ignore_ascii_case(text.trim()));
                found.ok_or_else(|| format!("{} is no {}", quoted(text), $kind))
            }
        }

        stored_as_text!($name);
    )*};
}

parsed_by_name! {
    Variable, "variable";
    Slot, "number from 1 to 6";
    FunctionSlot, "number from 1 to 20";
    ListName, "list";
    MatrixName, "matrix";
}
