//! What our own hosts need beyond the public facade.

use super::{Calculator, Speed};
use crate::app::App;
use crate::hardware::{Drive, Panel};
use crate::memory::Item;
use crate::ui::{Canvas, ClickTarget};

impl Calculator {
    pub(crate) fn click_target(&self, x: i32, y: i32) -> Option<ClickTarget> {
        let target = self.draw(Canvas::with_pointer(x, y)).into_click_target()?;
        Some(target.under(self.modifiers()))
    }

    pub(crate) fn speed(&self) -> Speed {
        self.system.speed
    }

    pub(crate) fn set_speed(&mut self, speed: Speed) {
        self.system.speed = speed;
    }

    /// For this run only. CONT sets the panel that is remembered.
    pub(crate) fn set_panel(&mut self, panel: Panel) {
        self.system.drive.panel = panel;
    }

    /// Saves the present panel, as CONT does.
    pub(crate) fn remember_panel(&mut self) {
        let panel = self.system.drive.panel;
        self.system.services.memory.update(|drive: &mut Drive| drive.panel = panel);
    }

    /// A host keeps its own settings in the calculator's memory, to have them saved with the same care.
    pub(crate) fn host_settings<T: Item + Default>(&mut self) -> T {
        self.system.services.memory.load().unwrap_or_default()
    }

    pub(crate) fn change_host_settings<T: Item + Default + Clone>(
        &mut self,
        change: impl FnOnce(&mut T),
    ) -> T {
        self.system.services.memory.update(|settings: &mut T| {
            change(settings);
            settings.clone()
        })
    }

    /// The first error that the LCD has shown, in any mode.
    pub(crate) fn first_error(&self) -> Option<&str> {
        self.first_error.as_deref()
    }

    /// Whether a program is running, and reads the keys with Getkey.
    pub(crate) fn is_polling_keys(&self) -> bool {
        self.app().is_some_and(App::is_at_work) && !self.is_busy()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.app().is_some_and(|app| app.is_busy(&self.system))
    }
}
