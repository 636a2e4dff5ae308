use crate::hardware::Key;

/// What is being typed, where that changes the keys for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    Text,
    /// A to F are digits, on their keys without ALPHA.
    Hexadecimal,
    /// The cells of a list, or of a matrix row by row.
    Column,
    Rows,
}

impl Content {
    pub fn is_of_cells(self) -> bool {
        matches!(self, Self::Column | Self::Rows)
    }
}

/// What a host has to know to type into the text that is being edited.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Typing {
    /// The keys that remove what is before the cursor.
    pub backspace: &'static [Key],
    /// What F1 to F6 type after ALPHA.
    pub signs: [char; 6],
    pub content: Content,
}

impl Typing {
    /// DEL removes what is at the cursor, not before it.
    pub fn at_cursor(cursor: usize, signs: [char; 6]) -> Self {
        Self {
            backspace: if cursor > 0 { &[Key::Left, Key::Del] } else { &[] },
            signs,
            content: Content::Text,
        }
    }

    pub fn soft_key_for(self, character: char) -> Option<Key> {
        let wanted = character.to_uppercase().next()?;
        Some(Key::ALL[self.signs.iter().position(|&sign| sign == wanted)?])
    }
}
