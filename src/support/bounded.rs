use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::support::text::quoted;

/// A whole number from `MIN` to `MAX`, checked alike on the keypad, the command line and in files.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct Bounded<const MIN: u8, const MAX: u8>(u8);

impl<const MIN: u8, const MAX: u8> Bounded<MIN, MAX> {
    pub fn nearest(value: i32) -> Self {
        Self(value.clamp(MIN.into(), MAX.into()) as u8)
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl<const MIN: u8, const MAX: u8> TryFrom<i64> for Bounded<MIN, MAX> {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        value.to_string().parse()
    }
}

impl<const MIN: u8, const MAX: u8> FromStr for Bounded<MIN, MAX> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().parse() {
            Ok(value) if (MIN..=MAX).contains(&value) => Ok(Self(value)),
            _ => Err(format!("{} is not a whole number from {MIN} to {MAX}", quoted(text))),
        }
    }
}

impl<const MIN: u8, const MAX: u8> fmt::Display for Bounded<MIN, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
