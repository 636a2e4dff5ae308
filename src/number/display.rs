//! The display formats: Norm, Fix, Sci and Eng.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::complex::Complex;
use super::{Computed, Number, Scalar};
use crate::support::bounded::Bounded;

pub(super) const SHOWN_DIGITS: u32 = 10;
/// Norm 2 cuts a small number after this many decimals.
const MOST_DECIMALS: i32 = 11;
/// The symbols for the powers of a thousand, from 1E-15 up.
const ENGINEERING_SYMBOLS: [&str; 12] = ["f", "p", "n", "μ", "m", "", "k", "M", "G", "T", "P", "E"];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Digits {
    #[default]
    Norm1,
    Norm2,
    Fix(Bounded<0, 9>),
    /// Scientific notation with this many significant digits, where 0 stands for ten.
    Sci(Bounded<0, 9>),
}

impl Digits {
    /// Returns the format after the Norm key, which alternates between Norm 1 and Norm 2.
    pub fn after_norm(self) -> Self {
        if self == Self::Norm1 { Self::Norm2 } else { Self::Norm1 }
    }

    fn significant(self) -> u32 {
        match self {
            Self::Sci(digits) if digits.get() > 0 => digits.get().into(),
            _ => SHOWN_DIGITS,
        }
    }

    fn round(self, number: Number) -> Number {
        let shown = number.with_digits(self.significant());
        match self {
            Self::Fix(decimals) if number.magnitude() + i32::from(decimals.get()) < 10 => {
                number.with_decimals(decimals.get().into())
            }
            _ => shown,
        }
    }

    /// The decimals to pad a number to, if it is written without an exponent.
    fn padding(self, number: Number) -> i32 {
        match self {
            Self::Norm1 | Self::Norm2 => 0,
            Self::Fix(decimals) => decimals.get().into(),
            Self::Sci(_) => self.significant() as i32 - 1 - number.magnitude(),
        }
    }

    fn show(self, number: Number) -> String {
        let mut shown = self.round(number);
        if shown.magnitude() > 99 {
            let nines = 10_i64.pow(self.significant()) - 1;
            shown = Number::literal(shown.coefficient * nines, 100 - self.significant() as i32);
        }
        let plain_magnitudes = match self {
            Self::Norm1 => -2..10,
            Self::Norm2 | Self::Fix(_) => -9..10,
            Self::Sci(_) => 0..0,
        };
        if plain_magnitudes.contains(&shown.magnitude()) {
            let cut = (-shown.exponent - MOST_DECIMALS).max(0);
            let kept = shown.coefficient / 10_i64.pow(cut as u32);
            return Number::literal(kept, shown.exponent + cut).plain(self.padding(shown));
        }
        let mantissa = Number::literal(shown.coefficient, shown.exponent - shown.magnitude());
        let mantissa = self.round(mantissa).plain(self.padding(mantissa));
        let point = if mantissa.contains('.') { "" } else { "." };
        format!("{mantissa}{point}ᴇ{:+03}", shown.magnitude())
    }

    fn show_with_symbol(self, number: Number) -> Option<String> {
        let with_symbol = |thousands: i32| {
            let symbol = ENGINEERING_SYMBOLS.get(usize::try_from(thousands + 5).ok()?)?;
            let mantissa = self.round(number.shifted(-3 * thousands).ok()?);
            (mantissa.magnitude() < 3).then(|| mantissa.plain(self.padding(mantissa)) + symbol)
        };
        let thousands = number.magnitude().div_euclid(3);
        // Rounding may carry 999.99 over to the next symbol.
        (thousands >= -5).then(|| with_symbol(thousands).or_else(|| with_symbol(thousands + 1)))?
    }
}

impl FromStr for Digits {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_ascii_lowercase().as_str() {
            "norm1" => Ok(Self::Norm1),
            "norm2" => Ok(Self::Norm2),
            text if let Some(count) = text.strip_prefix("fix") => count.parse().map(Self::Fix),
            text if let Some(count) = text.strip_prefix("sci") => count.parse().map(Self::Sci),
            _ => Err("it is none of norm1, norm2, fix0 to fix9 and sci0 to sci9".to_owned()),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Format {
    pub digits: Digits,
    pub engineering: bool,
}

impl Format {
    /// Implements `Rnd`, which rounds a number to the digits that this format shows.
    pub fn round(self, number: Number) -> Computed {
        self.digits.round(number).shifted(0)
    }

    fn number(self, number: Number) -> String {
        let with_symbol = self.engineering.then(|| self.digits.show_with_symbol(number));
        with_symbol.flatten().unwrap_or_else(|| self.digits.show(number))
    }

    pub fn show(self, scalar: Scalar) -> String {
        self.show_parts(scalar).concat()
    }

    /// Formats a scalar in at most `width` characters, cutting off digits as the Casio guide's
    /// tables do. Returns `None` for a complex number that does not fit.
    pub fn cut(self, scalar: Scalar, width: usize) -> Option<String> {
        let usual = self.show(scalar);
        if usual.chars().count() <= width {
            return Some(usual);
        }
        match scalar.parts() {
            Complex { re, im: Number::ZERO } => Some(self.cut_number(re, width)),
            Complex { re: Number::ZERO, im } => Some(self.cut_number(im, width - 1) + "𝐢")
                .filter(|text| text.chars().count() <= width),
            _ => None,
        }
    }

    fn cut_number(self, number: Number, width: usize) -> String {
        let start =
            |text: &str, room: usize| text[..room.min(text.len())].trim_end_matches('.').to_owned();
        let (usual, sign) = (self.digits.show(number), usize::from(number.is_negative()));
        let whole_part = usual.find('.').unwrap_or(usual.len());
        let first_digit = usual.find(|c| matches!(c, '1'..='9')).unwrap_or(0);
        if !usual.contains('ᴇ') && whole_part <= width && first_digit + 1 < width {
            return start(&usual, width);
        }
        let shown = self.digits.round(number);
        let shown = if shown.magnitude() > 99 { number } else { shown };
        let exponent = format!("ᴇ{}", shown.magnitude());
        let mantissa = Number::literal(shown.coefficient, shown.exponent - shown.magnitude());
        start(&mantissa.plain(0), (width - exponent.chars().count()).max(1 + sign)) + &exponent
    }

    /// Formats the real and the imaginary part separately, so that they can go on two lines.
    pub fn show_parts(self, scalar: Scalar) -> [String; 2] {
        match scalar {
            Scalar::Real(number) => [self.number(number), String::new()],
            Scalar::Fraction(fraction) => [fraction.mixed(), String::new()],
            Scalar::Complex(Complex { re, im }) => {
                let sign = match (im.is_negative(), re.is_zero()) {
                    (true, _) => "-",
                    (false, true) => "",
                    (false, false) => "+",
                };
                let size = Some(self.number(im.abs())).filter(|size| size != "1");
                let real = if re.is_zero() { String::new() } else { self.number(re) };
                [real, format!("{sign}{}𝐢", size.unwrap_or_default())]
            }
        }
    }
}

impl Scalar {
    /// Implements the d/c key. Returns `None` if the value cannot be shown as a fraction.
    pub fn as_improper_fraction(self) -> Option<String> {
        match (self, self.in_other_form()) {
            (Self::Fraction(fraction), _) | (_, Self::Fraction(fraction)) => {
                Some(fraction.improper())
            }
            _ => None,
        }
    }

    /// Formats the value as degrees, minutes and seconds, to a hundredth of a second.
    pub fn as_sexagesimal(self) -> Option<String> {
        let degrees = self.real().ok().filter(|degrees| degrees.magnitude() < 6)?;
        let hundredths = (degrees.abs() * 360_000.into()).ok()?.with_decimals(0).to_integer()?;
        let sign = if degrees.is_negative() { "-" } else { "" };
        let seconds = Number::literal(hundredths % 6000, -2).plain(0);
        let zero = if hundredths % 6000 < 1000 { "0" } else { "" };
        Some(format!(
            "{sign}{}°{:02}'{zero}{seconds}\"",
            hundredths / 360_000,
            hundredths / 6000 % 60
        ))
    }
}

impl Number {
    /// Formats without an exponent, padding with zeros to `padding` decimals if the display has room.
    pub(super) fn plain(self, padding: i32) -> String {
        let room = SHOWN_DIGITS as i32 - 1 - self.magnitude().max(0);
        let decimals = (-self.exponent).max(padding.min(room)).max(0);
        // This avoids `format!` for speed, because saving a full memory prints 35,000 numbers.
        let zeros = |count: i32| std::iter::repeat_n('0', count.max(0) as usize);
        let digits = self.coefficient.abs().to_string();
        let mut text = String::with_capacity(32);
        text.extend(self.is_negative().then_some('-'));
        text.extend(zeros(1 - self.exponent - digits.len() as i32));
        text.push_str(&digits);
        text.extend(zeros(self.exponent + decimals));
        if decimals > 0 {
            text.insert(text.len() - decimals as usize, '.');
        }
        text
    }

    /// Formats as many digits as fit in `width` characters. Dropped digits never turn into zeros.
    pub fn within(self, width: usize) -> String {
        let form = |digits: u32| {
            let rounded = self.with_digits(digits);
            let usual = rounded.to_string();
            if !usual.contains('ᴇ')
                && (rounded == self || rounded.magnitude() < digits as i32)
                && usual.len() <= width
            {
                return usual;
            }
            let mantissa =
                Self::literal(rounded.coefficient, rounded.exponent - rounded.magnitude());
            format!("{}ᴇ{}", mantissa.plain(0), rounded.magnitude())
        };
        let fits = |form: &String| form.chars().count() <= width;
        let mut forms = [self.to_string()].into_iter().chain((1..=SHOWN_DIGITS).rev().map(form));
        forms.find(fits).unwrap_or_else(|| form(1))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Digits::Norm1.show(*self))
    }
}
