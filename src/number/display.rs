//! The Norm 1 display format.

use std::fmt;
use std::ops::Range;

use super::Number;

const SHOWN_DIGITS: u32 = 10;
/// The powers of ten that are written without an exponent.
const PLAIN_MAGNITUDES: Range<i32> = -2..10;

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = Number::rounded(self.coefficient.into(), self.exponent, SHOWN_DIGITS);
        let sign = if shown.coefficient < 0 { "-" } else { "" };
        let digits = shown.coefficient.unsigned_abs().to_string();
        let magnitude = shown.exponent + digits.len() as i32 - 1;
        let zeros = |count: i32| "0".repeat(count as usize);

        let text = if !PLAIN_MAGNITUDES.contains(&magnitude) {
            let (first, rest) = digits.split_at(1);
            format!("{sign}{first}.{rest}ᴇ{magnitude:+03}")
        } else if shown.exponent >= 0 {
            format!("{sign}{digits}{}", zeros(shown.exponent))
        } else if magnitude >= 0 {
            let (whole, fraction) = digits.split_at(magnitude as usize + 1);
            format!("{sign}{whole}.{fraction}")
        } else {
            format!("{sign}0.{}{digits}", zeros(-magnitude - 1))
        };
        f.pad(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotients_show_by_the_norm_rules() {
        for (numerator, denominator, shown) in [
            (0, 7, "0"),
            (500, 1, "500"),
            (-51, 2, "-25.5"),
            (3, 10, "0.3"),
            (2, 3, "0.6666666667"),
            (-200, 7, "-28.57142857"),
            (1, 100, "0.01"),
            (1, 200, "5.ᴇ-03"),
            (7150, 11_786_616, "6.066202547ᴇ-04"),
            (9_999_999_999, 1, "9999999999"),
            (99_999_999_995, 10, "1.ᴇ+10"),
            (1_200_000_000_000, 1, "1.2ᴇ+12"),
            (i64::MIN, 1, "-9.223372037ᴇ+18"),
            (1, i64::MAX, "1.084202172ᴇ-19"),
        ] {
            assert_eq!(Number::ratio(numerator, denominator).unwrap().to_string(), shown);
        }
    }

    #[test]
    fn division_by_zero_has_no_result() {
        assert_eq!(Number::ratio(1, 0), None);
    }
}
