//! Entering a name, as the calculator does it for programs.

use super::{Canvas, SoftKey, SoftKeys, Typing, cursor};
use crate::hardware::{Key, Layer, Millis, Press};

const SIGNS: [char; 6] = ['Ä', 'Ö', 'Ü', '\'', '!', '?'];

/// Up to eight letters, digits and a few signs between brackets. Typing overwrites.
#[derive(Default)]
pub(crate) struct NameField {
    characters: Vec<char>,
    cursor: usize,
    inserting: bool,
}

impl NameField {
    pub const LENGTH: usize = 8;

    pub fn name(&self) -> String {
        String::from_iter(&self.characters).trim().to_owned()
    }

    pub fn typing(&self) -> Typing {
        Typing::at_cursor(self.cursor, SIGNS)
    }

    fn soft_keys() -> SoftKeys<char> {
        SoftKeys(SIGNS.map(|c| SoftKey::token(&c.to_string(), c)))
    }

    pub fn press(&mut self, press: Press) {
        match press.key {
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right => self.cursor = (self.cursor + 1).min(self.characters.len()),
            Key::Ac => *self = Self::default(),
            Key::Del if press.layer == Layer::Shift => self.inserting = !self.inserting,
            Key::Del => self.delete(),
            key => {
                // A function key such as sin means nothing in a name, so it gives its letter.
                let typed = press.character().or(key.character(Layer::Alpha));
                let allowed = |c: &char| c.is_ascii_alphanumeric() || " .-+".contains(*c);
                if let Some(character) = Self::soft_keys().command(key).or(typed.filter(allowed)) {
                    self.put(character.to_ascii_uppercase());
                }
            }
        }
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
        } else if self.characters.len() < Self::LENGTH {
            self.characters.insert(self.cursor, character);
        } else {
            return;
        }
        self.cursor += 1;
    }

    pub fn draw(&self, canvas: &mut Canvas, row: i32, layer: Layer, idle: Millis) {
        canvas.locate(0, row, "[");
        canvas.locate(1, row, &String::from_iter(&self.characters));
        canvas.locate(1 + Self::LENGTH as i32, row, "]");
        let cell = Canvas::cell(1 + self.cursor as i32, row);
        cursor::draw(canvas, cell, layer, self.inserting, idle);
        Self::soft_keys().draw(canvas);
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
                field.press(Press { key, layer: modifiers.layer() });
                modifiers = modifiers.after(key);
            }
            assert_eq!(field.name(), name, "after {keys}");
        }
    }
}
