//! The field for a name in a game.

use unicode_normalization::UnicodeNormalization;

use super::name_prompt::{NAME_LENGTH, check_name, draw_brackets};
use super::{Services, TextField};
use crate::hardware::{BACKSPACE, Key, Layer, Press};
use crate::ui::{Canvas, SoftKey, SoftKeys, cursor};

const SIGNS: [char; 6] = ['Ä', 'Ö', 'Ü', '\'', '!', '?'];

/// Returns the capital, if a name may have it. A letter with an accent that the LCD lacks loses the accent.
fn in_a_name(character: char) -> Option<char> {
    let capital = character.to_uppercase().next().filter(|_| character != 'ß')?;
    // A phone's keyboard makes apostrophes curly.
    let mut forms =
        [if capital == '’' { '\'' } else { capital }].into_iter().chain(capital.nfd().take(1));
    forms
        .find(|form| form.is_ascii_alphanumeric() || " .-+".contains(*form) || SIGNS.contains(form))
}

/// Up to eight letters, digits and a few signs. Typing overwrites.
pub(crate) struct NameField {
    limit: usize,
    characters: Vec<char>,
    cursor: usize,
    inserting: bool,
}

impl Default for NameField {
    fn default() -> Self {
        Self::holding("", NAME_LENGTH)
    }
}

impl TextField for NameField {
    type Text = String;

    fn text(&self) -> String {
        String::from_iter(&self.characters).trim().to_owned()
    }

    fn is_empty(&self) -> bool {
        self.text().is_empty()
    }

    fn press(&mut self, press: Press) -> bool {
        match press.key {
            _ if press.typed == Some(BACKSPACE) => {
                if let Some(before) = self.cursor.checked_sub(1) {
                    self.cursor = before;
                    self.delete();
                }
            }
            Key::Exe | Key::Exit => return false,
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right => self.cursor = (self.cursor + 1).min(self.characters.len()),
            Key::Ac => *self = Self::holding("", self.limit),
            Key::Del if press.layer == Layer::Shift => self.inserting = !self.inserting,
            Key::Del => self.delete(),
            key => {
                // A function key such as sin means nothing in a name, so it gives its letter.
                let typed = press.typed.or(press.character()).or(key.character(Layer::Alpha));
                if let Some(character) =
                    Self::soft_keys().command(key).or(typed.and_then(in_a_name))
                {
                    self.put(character);
                }
            }
        }
        true
    }

    fn draw(&self, canvas: &mut Canvas, row: i32, services: &Services) -> i32 {
        canvas.locate(1, row, &String::from_iter(&self.characters));
        let cell = Canvas::cell(1 + self.cursor as i32, row);
        cursor::draw(canvas, cell, services.modifiers.layer(), self.inserting, services.idle);
        Self::soft_keys().draw(canvas);
        draw_brackets(canvas, row)
    }

    fn to_type(&self, pasted: &str) -> Result<String, String> {
        check_name(pasted, |character| in_a_name(character).is_none())?;
        let kept = if self.inserting { self.characters.len() } else { self.cursor };
        match (pasted.chars().count(), self.limit.saturating_sub(kept)) {
            (count, room) if count > room => {
                Err(format!("it has {count} characters, and there is room for {room}"))
            }
            _ => Ok(pasted.to_owned()),
        }
    }
}

impl NameField {
    pub(super) fn holding(text: &str, limit: usize) -> Self {
        let characters = Vec::from_iter(text.chars());
        Self { cursor: characters.len(), characters, limit, inserting: false }
    }

    pub(super) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(super) fn set_cursor(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.characters.len());
    }

    pub(super) fn is_inserting(&self) -> bool {
        self.inserting
    }

    /// As much of a name as the LCD has room for.
    pub fn shortened(name: &str) -> String {
        name.chars().take(NAME_LENGTH).collect()
    }

    fn soft_keys() -> SoftKeys<char> {
        SoftKeys(SIGNS.map(|c| SoftKey::token(&c.to_string(), c)))
    }

    /// Removes the character at the cursor, or the last one if the cursor is past it.
    fn delete(&mut self) {
        if let Some(last) = self.characters.len().checked_sub(1) {
            self.cursor = self.cursor.min(last);
            self.characters.remove(self.cursor);
        }
    }

    fn put(&mut self, character: char) {
        if self.cursor < self.characters.len() && !self.inserting {
            self.characters[self.cursor] = character;
        } else if self.characters.len() < self.limit {
            self.characters.insert(self.cursor, character);
        } else {
            return;
        }
        self.cursor += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hardware::Modifiers;

    #[test]
    fn editing_follows_the_calculator() {
        for (keys, name) in [
            ("ALPHA XTT 1 F2", "A1Ö"),
            ("LOG SQUARE", "BR"),
            ("1 2 3 LEFT LEFT 9", "193"),
            ("1 2 3 LEFT LEFT SHIFT DEL 9", "1923"),
            ("1 2 3 LEFT LEFT DEL", "13"),
            ("1 2 3 DEL", "12"),
            ("DEL LEFT 1 AC 2", "2"),
            ("1 2 3 4 5 6 7 8 9", "12345678"),
            ("1 DIV SHIFT ADD 2", "12"),
        ] {
            let (mut field, mut modifiers) = (NameField::default(), Modifiers::default());
            for key in keys.split(' ').map(|name| name.parse().unwrap()) {
                field.press(Press::new(key, modifiers.layer()));
                modifiers = modifiers.after(key);
            }
            assert_eq!(field.text(), name, "after {keys}");
        }
    }
}
