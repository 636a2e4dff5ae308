use std::fmt;

use crate::number::Undefined;

/// The calculator's errors, by the names that it shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
// With one byte, each `Result` is copied in unaligned pieces, which slows programs down.
#[repr(u32)]
pub(crate) enum Error {
    /// Malformed input.
    Syn,
    /// No such result, or one that is too large.
    Ma,
    /// No such label or program, or a For without a Next.
    Go,
    /// Too many operations are pending.
    Stk,
    /// Programs call each other too deeply.
    Ne,
    /// No room, or no such list, matrix or picture.
    Mem,
    /// An argument is outside what its command takes.
    Arg,
    /// Sizes or indices do not fit.
    Dim,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// What the LCD shows before "ERROR".
    pub fn name(self) -> &'static str {
        match self {
            Self::Syn => "Syn",
            Self::Ma => "Ma",
            Self::Go => "Go",
            Self::Stk => "Stk",
            Self::Ne => "Ne",
            Self::Mem => "Mem",
            Self::Arg => "Arg",
            Self::Dim => "Dim",
        }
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

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ERROR", self.name())
    }
}
