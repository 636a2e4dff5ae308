use std::fmt;

use crate::number::Undefined;
use crate::number::analysis::Failure;

/// The calculator's errors, by the names that it shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Error {
    /// The input is malformed.
    Syn,
    /// The result is undefined or too large.
    Ma,
    /// A Ma ERROR for which calculus has a reason.
    Calculus(Failure),
    /// A label or a program does not exist, or a For has no Next.
    Go,
    /// Too many operations are pending.
    Stk,
    /// Programs call each other too deeply.
    Ne,
    /// Memory is full, or a list, matrix or picture does not exist.
    Mem,
    /// An argument is outside what its command takes.
    Arg,
    /// Sizes or indices do not fit.
    Dim,
    /// A transfer over the cable has failed.
    Com,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// What the LCD shows before "ERROR".
    pub fn name(self) -> &'static str {
        match self {
            Self::Syn => "Syn",
            Self::Ma | Self::Calculus(_) => "Ma",
            Self::Go => "Go",
            Self::Stk => "Stk",
            Self::Ne => "Ne",
            Self::Mem => "Mem",
            Self::Arg => "Arg",
            Self::Dim => "Dim",
            Self::Com => "Com",
        }
    }

    pub fn reason(self) -> Option<&'static str> {
        if let Self::Calculus(failure) = self { failure.reason() } else { None }
    }

    /// Says what the error means, for where nothing more exact is known.
    pub(super) fn meaning(self) -> String {
        let meaning = match self {
            Self::Syn => "the statement is malformed",
            Self::Ma | Self::Calculus(_) => "a result is undefined, or 1E100 or more",
            Self::Go => "there is no such label",
            Self::Stk => "brackets or formulas are nested too deeply",
            Self::Ne => "programs call each other more than 10 deep",
            Self::Mem => "what it uses has not been stored, or memory is full",
            Self::Arg => "an argument is not one that the command takes",
            Self::Dim => "the size of a list or a matrix does not fit",
            Self::Com => "the transfer has failed",
        };
        self.reason().map_or(meaning.to_owned(), str::to_lowercase)
    }

    /// Whether the error only says that there is no value, which for a curve means a gap.
    pub fn is_gap(self) -> bool {
        matches!(self, Self::Ma | Self::Calculus(_)) && self != Failure::Unsupported.into()
    }

    pub(super) fn unless(self, condition: bool) -> Result<()> {
        if condition { Ok(()) } else { Err(self) }
    }
}

impl From<Undefined> for Error {
    fn from(Undefined: Undefined) -> Self {
        Self::Ma
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Undefined => Self::Ma,
            // This is the error with which the meter unwinds work.
            Failure::Stopped => Self::Stk,
            _ => Self::Calculus(failure),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ERROR", self.name())?;
        self.reason().map_or(Ok(()), |reason| write!(f, ": {}", reason.to_lowercase()))
    }
}
