//! Undoing the latest step from outside MEM, as Ctrl+Z does.

use super::{Calculator, Step};
use crate::app::App;

impl Calculator {
    /// Brings the calculator's memory back as it was before the latest program, file or erasure,
    /// and returns what that was. Calling it again takes this back. The error says why nothing changed.
    pub fn undo(&mut self) -> Result<String, String> {
        if matches!(self.app(), Some(App::Cartridge { .. })) {
            return Err("this is for the calculator's memory, and not for a game".to_owned());
        }
        if self.system.saver.is_in_a_trial() {
            return Err("this program runs on a copy of memory, and changes nothing".to_owned());
        }
        // Whoever is typing wants a character back, and not all that they have done since some program.
        if self
            .app()
            .and_then(App::editor)
            .is_some_and(|editor| !editor.is_empty() && !editor.has_error())
        {
            return Err("this is for the whole memory; leave the text that you are editing first"
                .to_owned());
        }
        // A program that is running has taken its place once it is saved.
        self.save();
        let states = self.system.earlier_states();
        let latest =
            states.all().first().ok_or("no program, file or erasure has changed memory")?;
        self.app_mut().into_iter().for_each(|(app, system)| app.go_to_first_screen(system));
        self.system.go_back(&states, latest)?;
        self.app_mut().into_iter().for_each(|(app, system)| app.go_to_first_screen(system));
        self.note_step(Step::Named("undo"));
        Ok(latest.before.clone())
    }
}

#[cfg(test)]
mod tests;
