//! Whole numbers in the four bases of base-n.

use serde::{Deserialize, Serialize};

use super::{Computed, Number, Undefined, require};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Base {
    Dec,
    Hex,
    Bin,
    Oct,
}

impl Base {
    /// All bases, in the order of their tokens.
    pub const ALL: [Self; 4] = [Self::Dec, Self::Hex, Self::Bin, Self::Oct];
    /// The bold digits that the LCD has for ten to fifteen.
    pub const LETTERS: [char; 6] = ['𝗔', '𝗕', '𝗖', '𝗗', '𝗘', '𝗙'];

    pub fn name(self) -> &'static str {
        ["Dec", "Hex", "Bin", "Oct"][self as usize]
    }

    pub fn radix(self) -> i64 {
        [10, 16, 2, 8][self as usize]
    }

    fn bits(self) -> u32 {
        if self == Self::Bin { 16 } else { 32 }
    }

    /// Returns `whole`, or fails if it is outside the range of this base.
    pub fn checked(self, whole: i64) -> Computed<i64> {
        let limit = 1 << (self.bits() - 1);
        require((-limit..limit).contains(&whole)).map(|()| whole)
    }

    /// Drops the fractional part of a number, and checks that the rest is in this base's range.
    pub fn whole(self, number: Number) -> Computed<i64> {
        self.checked(number.trunc().to_integer().ok_or(Undefined)?)
    }

    /// Returns the value of typed digits. Outside Dec, they are read as two's complement.
    pub fn signed(self, digits: i64) -> Computed<i64> {
        let span = 1 << self.bits();
        require(digits < span)?;
        Ok(if self != Self::Dec && digits >= span / 2 { digits - span } else { digits })
    }

    pub fn show(self, whole: i64) -> String {
        let digits = match self {
            Self::Dec => whole.to_string(),
            Self::Hex => format!("{:08X}", whole as u32),
            Self::Bin => format!("{:016b}", whole as u16),
            Self::Oct => format!("{:011o}", whole as u32),
        };
        let bold =
            |digit: char| if digit >= 'A' { Self::LETTERS[digit as usize - 65] } else { digit };
        digits.chars().map(bold).collect()
    }
}
