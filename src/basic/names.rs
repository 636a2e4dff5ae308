//! The names of the places in memory. Each prints and parses as it is written in the saved file.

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
    pub const COUNT: usize = Self::named(VARIABLES[VARIABLES.len() - 1].1).0 as usize + 1;
    pub const A: Self = Self::named(LETTER_A);
    pub const T: Self = Self::named(Token::ascii('T'));
    pub const X: Self = Self::named(LETTER_X);
    pub const Y: Self = Self::named(Token::ascii('Y'));
    pub const THETA: Self = Self::named(THETA);
    pub const ANS: Self = Self::named(ANS);

    #[inline]
    pub const fn of(token: Token) -> Option<Self> {
        let (mut run, mut passed) = (0, 0);
        while run < VARIABLES.len() {
            let (Token(first), Token(last)) = VARIABLES[run];
            if first <= token.0 && token.0 <= last {
                return Some(Self((passed + token.0 - first) as u8));
            }
            (run, passed) = (run + 1, passed + last - first + 1);
        }
        None
    }

    /// Returns the variable of a token that is known to be one, and panics for any other token.
    pub const fn named(token: Token) -> Self {
        Self::of(token).expect("the token is a variable")
    }

    /// Like [`Self::of`], for A to Z, r and θ alone.
    pub fn of_letter(token: Token) -> Option<Self> {
        Self::of(token).filter(|variable| variable.is_letter())
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Whether the variable is one of A to Z, r and θ.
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
/// Our model has six lists, pictures and formulas. Programs for later ones use more.
pub(crate) type ListSlot = Slot<26>;
/// The number of a picture, a formula, a string or a capture.
pub(crate) type MemorySlot = Slot<20>;

impl<const LAST: u8> Slot<LAST> {
    pub const COUNT: usize = LAST as usize;

    pub fn at(index: usize) -> Self {
        Self(Bounded::nearest(index as i32 + 1))
    }

    /// Returns the slot's index, counted from 0.
    pub fn index(self) -> usize {
        usize::from(self.0.get()) - 1
    }

    /// Converts to the slot with the same number in a type that has more places.
    pub fn widened<const MORE: u8>(self) -> Slot<MORE> {
        Slot::at(self.index())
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
    Stored { file: Slot, list: ListSlot },
    Ans,
}

impl ListName {
    /// Returns the name as a program writes it, without its file.
    pub fn in_a_program(self) -> String {
        match self {
            Self::Stored { list, .. } => format!("List {list}"),
            Self::Ans => "List Ans".to_owned(),
        }
    }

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

/// The name of a matrix: A to Z, or Ans.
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

    pub fn title(self) -> String {
        format!("Mat {}", self.0.text())
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Variable::all().filter_map(|variable| Self::of(variable.token()))
    }
}

impl fmt::Display for MatrixName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text().to_lowercase())
    }
}

/// The tokens that stand for a result of STAT, and the names that those are saved under.
const STATISTICS: [(Token, &str); 32] = [
    (COUNT, "n"),
    (MEAN_X, "mean-x"),
    (SUM_X, "sum-x"),
    (SUM_X_SQUARED, "sum-xx"),
    (DEVIATION_X, "deviation-x"),
    (ESTIMATED_DEVIATION_X, "estimated-deviation-x"),
    (MIN_X, "min-x"),
    (MAX_X, "max-x"),
    (MEAN_Y, "mean-y"),
    (SUM_Y, "sum-y"),
    (SUM_Y_SQUARED, "sum-yy"),
    (DEVIATION_Y, "deviation-y"),
    (ESTIMATED_DEVIATION_Y, "estimated-deviation-y"),
    (MIN_Y, "min-y"),
    (MAX_Y, "max-y"),
    (SUM_XY, "sum-xy"),
    (Q1, "q1"),
    (MED, "median"),
    (Q3, "q3"),
    (MODE, "mode"),
    (FIT_A, "a"),
    (FIT_B, "b"),
    (FIT_C, "c"),
    (FIT_D, "d"),
    (FIT_E, "e"),
    (CORRELATION, "r"),
    (POINT_X1, "x1"),
    (POINT_X1.after(1), "y1"),
    (POINT_X1.after(2), "x2"),
    (POINT_X1.after(3), "y2"),
    (POINT_X1.after(4), "x3"),
    (POINT_Y3, "y3"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Statistic(usize);

impl Statistic {
    pub fn of(token: Token) -> Option<Self> {
        STATISTICS.iter().position(|row| row.0 == token).map(Self)
    }

    pub fn token(self) -> Token {
        STATISTICS[self.0].0
    }

    fn all() -> impl Iterator<Item = Self> {
        (0..STATISTICS.len()).map(Self)
    }
}

impl fmt::Display for Statistic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(STATISTICS[self.0].1)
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
    ListSlot, "number from 1 to 26";
    ListName, "list";
    MatrixName, "matrix";
    Statistic, "result of STAT";
}
