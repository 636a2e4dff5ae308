//! What a mode or a cartridge is to the calculator.

use rand::rngs::Xoshiro256PlusPlus;

use crate::basic::workspace::WorkspaceSaver;
use crate::basic::{Speed, Workspace};
use crate::hardware::{Drive, Keypad, Layer, Millis, Modifiers, Press};
use crate::memory::Memory;
use crate::ui::{Canvas, Typing};

/// All that an app may use besides its keys and its canvas.
pub(crate) struct System {
    /// Named rather than `StdRng`, whose algorithm may change: a seed must always give the same game.
    pub rng: Xoshiro256PlusPlus,
    pub memory: Memory,
    pub modifiers: Modifiers,
    /// The time since the last key, which cursors blink by.
    pub idle: Millis,
    pub keypad: Keypad,
    pub drive: Drive,
    /// What the calculator's own modes share. It is none of a cartridge's business.
    pub workspace: Workspace,
    pub saver: WorkspaceSaver,
    pub speed: Speed,
}

/// Where the calculator goes after a key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    Stay,
    MainMenu,
}

/// A mode or a cartridge. It lives from its first opening until the calculator is dropped.
pub(crate) trait App {
    /// Called each time that the app is opened from the menu.
    fn enter(&mut self, system: &mut System);

    /// Receives every key but OFF, and MENU only if it takes that.
    fn press(&mut self, press: Press, system: &mut System) -> Flow;

    /// One [`TICK`](crate::hardware::TICK) has passed with the app on the screen.
    fn tick(&mut self, system: &mut System);

    /// Writes all that is unsaved.
    fn save(&mut self, system: &mut System);

    /// The app is leaving the screen for the menu.
    fn leave(&mut self, system: &mut System) {
        self.save(system);
    }

    fn draw(&self, canvas: &mut Canvas, system: &System);

    /// `None` unless a text is being edited.
    fn typing(&self) -> Option<Typing>;

    fn takes_menu_key(&self, _: Layer, _: &System) -> bool {
        false
    }

    /// Whether it is working towards a result, and wants no key until then.
    fn is_busy(&self, _: &System) -> bool {
        false
    }
}

/// An app's entry in the main menu.
pub(crate) struct Tile {
    pub label: &'static str,
    /// A digit, or the ALPHA letter of the key that opens the app.
    pub shortcut: char,
    /// Text art for [`Canvas::art`], up to 20×10. The shortcut covers the last 4×5 of it.
    pub icon: &'static str,
    pub start: fn(&mut System) -> Box<dyn App>,
}
