//! The name of a player in a game between friends.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::code::{Reader, Writer};
use crate::memory::stored_as_text;
use crate::support::text::quoted;

/// The characters that the LCD's name prompt takes. Codes hold their indices, so the list must not change.
const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .-+ÄÖÜ'!?";
const LONGEST: usize = 8;

/// Up to eight capitals, digits and a few signs, so a name from a link can hold nothing harmful. A player
/// who has given no name has the empty one.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct PlayerName(String);

stored_as_text!(PlayerName);

fn base() -> u32 {
    CHARACTERS.chars().count() as u32
}

impl PlayerName {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        writer.digit(self.0.chars().count() as u32, LONGEST as u32 + 1);
        for character in self.0.chars() {
            let index = CHARACTERS.chars().position(|known| known == character);
            writer.digit(index.unwrap_or_default() as u32, base());
        }
    }

    pub(super) fn read(reader: &mut Reader) -> Self {
        let length = reader.digit(LONGEST as u32 + 1);
        let characters =
            (0..length).flat_map(|_| CHARACTERS.chars().nth(reader.digit(base()) as usize));
        Self(String::from_iter(characters).trim().to_owned())
    }
}

impl FromStr for PlayerName {
    type Err = String;

    /// Small letters become capitals, and a letter with an accent that the LCD lacks loses the accent.
    fn from_str(text: &str) -> Result<Self, String> {
        let known = |character: char| {
            let mut forms = [character].into_iter().chain(character.nfd().take(1));
            let refusal = || format!("a name cannot have {}", quoted(&character.to_string()));
            forms.find(|&form| CHARACTERS.contains(form)).ok_or_else(refusal)
        };
        let name: String = text.trim().to_uppercase().nfc().map(known).collect::<Result<_, _>>()?;
        match name.chars().count() {
            0..=LONGEST => Ok(Self(name)),
            count => Err(format!("it has {count} characters, and a name has room for {LONGEST}")),
        }
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
