//! How often the window and the page look at the LCD, since showing a frame is expensive.

use crate::Millis;

/// How often the LCD is checked: while it changes, soon after a change or input, and at rest.
const FRAME: Millis = Millis(20);
const QUIET_FRAME: Millis = Millis(40);
const RESTING_FRAME: Millis = Millis(100);
/// A host rests once nothing has happened for this long.
const REST: Millis = Millis(1500);

#[derive(Default)]
pub(in crate::host) struct Pace {
    /// The time of the last input, or of the last change on the LCD.
    pub active_at: Millis,
    pub looked_at: Millis,
}

impl Pace {
    /// Returns the time at which to check the LCD again, if the user does nothing.
    pub fn next_look(&self, is_fading: bool) -> Millis {
        self.looked_at
            + match self.looked_at - self.active_at {
                _ if is_fading => FRAME,
                quiet if quiet < REST => QUIET_FRAME,
                _ => RESTING_FRAME,
            }
    }
}
