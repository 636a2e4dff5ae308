//! The languages that Tactix speaks.

use std::fmt;
use std::str::FromStr;

use super::text::quoted;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    German,
}

impl Language {
    /// Returns the language for a system's locale, such as `de-AT`.
    #[cfg(feature = "_front")]
    pub fn of_locale(locale: &str) -> Self {
        let is_german = locale.split(['-', '_']).next() == Some("de");
        if is_german { Self::German } else { Self::English }
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "english" => Ok(Self::English),
            "german" | "deutsch" => Ok(Self::German),
            _ => Err(format!("{} is neither \"english\" nor \"german\"", quoted(text))),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::English { "english" } else { "german" })
    }
}
