//! The labels of F1 to F6, on the bottom row.

use super::{Canvas, Font, Rect, Style};
use crate::hardware::{Key, Pen};

const LABEL_WIDTH: i32 = 17;

#[derive(Debug, Clone, Copy)]
enum Look {
    Menu,
    Token,
    Action,
}

/// A label, and the command that its key gives.
pub(crate) struct SoftKey<Command> {
    look: Look,
    label: String,
    command: Command,
}

impl<Command> SoftKey<Command> {
    /// Opens another screen or a prompt: solid, with a corner cut off.
    pub fn menu(label: &str, command: Command) -> Option<Self> {
        Some(Self { look: Look::Menu, label: label.to_owned(), command })
    }

    /// Types a character: solid.
    pub fn token(label: &str, command: Command) -> Option<Self> {
        Some(Self { look: Look::Token, label: label.to_owned(), command })
    }

    /// Acts at once: a line above and one on the left.
    pub fn action(label: &str, command: Command) -> Option<Self> {
        Some(Self { look: Look::Action, label: label.to_owned(), command })
    }

    #[cfg(test)]
    pub fn fits(&self) -> bool {
        Font::Small.width(&Font::Small.condense(&self.label, LABEL_WIDTH)) <= LABEL_WIDTH
    }

    fn draw(&self, canvas: &mut Canvas, slot: Rect) {
        let label = Font::Small.condense(&self.label, LABEL_WIDTH);
        canvas.fill(slot, Pen::Blue);
        if let Look::Action = self.look {
            canvas.fill(Rect::new(slot.x + 1, slot.y + 1, slot.width - 1, 7), Pen::Clear);
            canvas.text(slot.middle_x() + 1, slot.y + 2, &label, Style::SMALL.centred());
            return;
        }
        let knocked_out = Style::of(Font::Tall).pen(Pen::Clear);
        // Labels lean left, away from the corner.
        let left = slot.x + ((slot.width - 1 - Font::Tall.width(&label)) / 2).max(1);
        let text = canvas.text(left, slot.y + 1, &label, knocked_out);
        if let Look::Menu = self.look {
            for (cut, y) in (1..=3).zip(slot.bottom() - 3..) {
                // The cut stays clear of a long label, down to the corner's one pixel.
                let x = (slot.right() - cut).max(text.right() + i32::from(y < text.bottom()));
                canvas.fill(Rect::new(x, y, slot.right() - x, 1), Pen::Clear);
            }
        }
    }
}

/// The six slots. One value both draws the labels and answers the keys, so the two always agree.
pub(crate) struct SoftKeys<Command>(pub [Option<SoftKey<Command>>; 6]);

impl<Command> SoftKeys<Command> {
    /// Fills the slots from F1 on.
    pub fn from_left(keys: impl IntoIterator<Item = Option<SoftKey<Command>>>) -> Self {
        let mut keys = keys.into_iter();
        Self(std::array::from_fn(|_| keys.next().flatten()))
    }

    pub fn command(mut self, key: Key) -> Option<Command> {
        Some(self.0[key.soft_key_slot()?].take()?.command)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (key, index) in self.0.iter().zip(0..) {
            if let Some(key) = key {
                key.draw(canvas, Rect::new(2 + 21 * index, 56, 19, 8));
            }
        }
    }
}
