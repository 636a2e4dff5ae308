//! What a host needs to know to drop the second half of a double tap.

use super::Calculator;
use crate::hardware::Key;
use crate::ui::Canvas;

/// What a key does just now, as far as is needed to see that this has changed.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct KeyMeaning {
    /// The app and its screen's number. `None` in the main menu.
    screen: Option<(usize, u64)>,
    /// Of a soft key.
    label: String,
}

impl Calculator {
    /// A second tap counts only if this is the same as before the first, and is not `None`.
    pub(crate) fn meaning_of(&self, key: Key) -> Option<KeyMeaning> {
        let screen = match self.open {
            Some(app) => Some((app, self.apps[app].screen_that_takes_twice(key, &self.system)?)),
            None => None,
        };
        let label = key.soft_key_slot().map(|slot| self.draw(Canvas::new()).into_soft_key(slot));
        let label = label.unwrap_or_default();
        // A second DEL would remove the card or the row that has just moved up.
        (self.is_on && !label.starts_with("DEL")).then_some(KeyMeaning { screen, label })
    }
}
