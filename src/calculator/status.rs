//! What a host can find out about the calculator beyond its LCD.

use super::{Calculator, Speed};
use crate::app::App;
use crate::basic::Fault;

pub(crate) struct Status<'a> {
    /// Whether the calculator is working towards a result, and wants no key until then.
    pub is_busy: bool,
    /// Whether a program is running and reads the keys with Getkey.
    pub is_polling_keys: bool,
    pub is_editing: bool,
    /// Whether the screen asks for a name, a password or a code.
    #[cfg(browser)]
    pub is_asking_for_text: bool,
    /// Whether the calculator was started by [`Calculator::run_file`].
    pub is_running_a_file: bool,
    /// Whether a change could not be written to the store.
    pub has_failed_to_save: bool,
    /// The first error that the LCD has shown, in any mode.
    pub first_error: Option<&'a str>,
    /// The last error that a stored program has ended in, with its place.
    pub fault: Option<&'a Fault>,
    pub speed: Speed,
}

impl Calculator {
    pub(crate) fn status(&self) -> Status<'_> {
        let (app, system) = (self.app(), &self.system);
        let is_at_work = app.is_some_and(App::is_at_work);
        Status {
            is_busy: is_at_work && !system.workspace.getkey.is_polled,
            is_polling_keys: is_at_work && system.workspace.getkey.is_polled,
            is_editing: app.and_then(App::editor).is_some(),
            #[cfg(browser)]
            is_asking_for_text: app.is_some_and(App::is_asking_for_text),
            is_running_a_file: system.saver.is_detached(),
            has_failed_to_save: system.services.memory.has_unsaved(),
            first_error: self.first_error.as_deref(),
            fault: system.fault.as_ref(),
            speed: system.speed,
        }
    }
}
