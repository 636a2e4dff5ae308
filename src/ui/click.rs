//! What a click on the LCD stands for. Screens declare it as they draw, and only ever receive keys.

use super::Rect;
use crate::hardware::{Key, Layer, Modifiers};

pub(crate) const UP_DOWN: [Key; 2] = [Key::Up, Key::Down];
pub(crate) const LEFT_RIGHT: [Key; 2] = [Key::Left, Key::Right];

/// A part of the LCD, and the keys that a host presses for a click on it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ClickTarget {
    pub area: Rect,
    pub keys: Vec<Key>,
    /// Whether the keys only make the screen say that the click has missed. Such a part is not lit
    /// under the mouse, and a finger goes to a real target nearby instead.
    pub is_miss: bool,
}

impl ClickTarget {
    /// Adapts the keys to the state of SHIFT and ALPHA, by first undoing any that would change their
    /// meaning. Keys that begin with ALPHA keep it only if it is not on already.
    pub fn under(mut self, modifiers: Modifiers) -> Self {
        let is_shifted = modifiers.layer() == Layer::Shift;
        let unshifted = if is_shifted { modifiers.after(Key::Shift) } else { modifiers };
        let has_letters = self.keys.iter().any(|key| key.legend(Layer::Alpha).is_some());
        let (is_in_alpha, wants_alpha) =
            (unshifted.layer() == Layer::Alpha, self.keys[0] == Key::Alpha);
        if is_in_alpha && wants_alpha {
            self.keys.remove(0);
        } else if is_in_alpha && (is_shifted || has_letters) {
            self.keys.insert(0, Key::Alpha);
        }
        if is_shifted {
            self.keys.insert(0, Key::Shift);
        }
        self
    }
}

/// The cursor keys that lead from one index to another.
pub(crate) fn steps(from: usize, to: usize, [back, on]: [Key; 2]) -> impl Iterator<Item = Key> {
    std::iter::repeat_n(if to < from { back } else { on }, from.abs_diff(to))
}
