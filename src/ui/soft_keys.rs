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

/// Any number of soft keys, with gaps. [`SoftMenu`](super::SoftMenu) shows them a page at a time.
pub(crate) type Menu<Command> = Vec<Option<SoftKey<Command>>>;

#[derive(Clone)]
pub(crate) enum Effect<Command> {
    Gives(Command),
    Opens(Menu<Command>),
}

/// A label, and what its key does.
#[derive(Clone)]
pub(crate) struct SoftKey<Command> {
    look: Look,
    pub label: String,
    pub effect: Effect<Command>,
}

impl<Command> SoftKey<Command> {
    /// Makes a key that opens another screen or a prompt. Its label is solid, with a corner cut off.
    pub fn menu(label: &str, command: Command) -> Option<Self> {
        Self::new(Look::Menu, label, Effect::Gives(command))
    }

    /// Makes a key that opens a sub-menu in a [`SoftMenu`](super::SoftMenu), drawn like [`Self::menu`].
    pub fn submenu(label: &str, menu: Menu<Command>) -> Option<Self> {
        Self::new(Look::Menu, label, Effect::Opens(menu))
    }

    /// Makes a key that types a character. Its label is solid.
    pub fn token(label: &str, command: Command) -> Option<Self> {
        Self::new(Look::Token, label, Effect::Gives(command))
    }

    /// Makes a key that acts at once. Its label has a line above and one on the left.
    pub fn action(label: &str, command: Command) -> Option<Self> {
        Self::new(Look::Action, label, Effect::Gives(command))
    }

    fn new(look: Look, label: &str, effect: Effect<Command>) -> Option<Self> {
        Some(Self { look, label: label.to_owned(), effect })
    }

    /// Converts the key's command, so that the key fits into a menu with another command type.
    pub fn map<Other>(self, convert: fn(Command) -> Other) -> SoftKey<Other> {
        let effect = match self.effect {
            Effect::Gives(command) => Effect::Gives(convert(command)),
            Effect::Opens(menu) => Effect::Opens(mapped(menu, convert)),
        };
        SoftKey { look: self.look, label: self.label, effect }
    }

    #[cfg(test)]
    pub fn fits(&self) -> bool {
        Font::Small.width(&Font::Small.condense(&self.label, LABEL_WIDTH)) <= LABEL_WIDTH
    }

    /// Draws the label in the slot `index`, where F1 is 0.
    pub(super) fn draw(&self, canvas: &mut Canvas, index: usize) {
        // A sub-menu may have a key with the label of the one that has opened it.
        let opens_more = if let Effect::Opens(_) = self.effect { "…" } else { "" };
        canvas.name_soft_key(index, &[&self.label, opens_more].concat());
        self.look.draw(canvas, index, &self.label);
    }
}

impl Look {
    fn draw(self, canvas: &mut Canvas, index: usize, label: &str) {
        let slot = Rect::new(2 + 21 * index as i32, 56, 19, 8);
        canvas.clickable(Rect::new(slot.x - 1, slot.y, 21, slot.height), [Key::ALL[index]]);
        let label = Font::Small.condense(label, LABEL_WIDTH);
        canvas.fill(slot, Pen::Blue);
        if let Look::Action = self {
            canvas.fill(Rect::new(slot.x + 1, slot.y + 1, slot.width - 1, 7), Pen::Clear);
            canvas.text(slot.middle_x() + 1, slot.y + 2, &label, Style::SMALL.centred());
            return;
        }
        let knocked_out = Style::of(Font::Tall).pen(Pen::Clear);
        // Labels sit left of centre, away from the cut corner.
        let left = slot.x + ((slot.width - 1 - Font::Tall.width(&label)) / 2).max(1);
        let text = canvas.text(left, slot.y + 1, &label, knocked_out);
        if let Look::Menu = self {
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
        match self.0[key.soft_key_slot()?].take()?.effect {
            Effect::Gives(command) => Some(command),
            Effect::Opens(_) => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (index, key) in self.0.iter().enumerate() {
            if let Some(key) = key {
                key.draw(canvas, index);
            }
        }
    }
}

/// Converts all of a menu's commands, so that it fits into a menu with another command type.
pub(crate) fn mapped<Command, Other>(
    menu: Menu<Command>,
    convert: fn(Command) -> Other,
) -> Menu<Other> {
    menu.into_iter().map(|key| Some(key?.map(convert))).collect()
}
