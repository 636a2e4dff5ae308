//! What a screen may use besides its keys and its canvas.

use chrono::NaiveDate;
use rand::rngs::Xoshiro256PlusPlus;

use crate::hardware::{Millis, Modifiers};
use crate::memory::Memory;
use crate::support::language::Language;

/// All that a cartridge gets. The calculator's own modes get more.
pub(crate) struct Services {
    /// Named rather than `StdRng`, whose algorithm may change: a seed must always give the same game.
    pub rng: Xoshiro256PlusPlus,
    pub memory: Memory,
    pub modifiers: Modifiers,
    /// The time since the last key, which cursors blink by.
    pub idle: Millis,
    /// `None` if the host has told none.
    pub today: Option<NaiveDate>,
    /// The language of the user's system.
    pub language: Language,
}

/// What a stack hands to its screens.
pub(crate) trait Context: 'static {
    /// Whether screens are still there when the user comes back from the main menu.
    const RESUMES: bool;

    fn services(&self) -> &Services;

    fn services_mut(&mut self) -> &mut Services;

    /// Has the host show something beside the LCD. The games have nothing to say there.
    fn advise(&mut self, _advice: String) {}
}

impl Context for Services {
    const RESUMES: bool = true;

    fn services(&self) -> &Services {
        self
    }

    fn services_mut(&mut self) -> &mut Services {
        self
    }
}
