//! What the calculator's own modes may use. A cartridge gets only the [`Services`] in it.

use crate::basic::cable::Socket;
use crate::basic::workspace::WorkspaceSaver;
use crate::basic::{Fault, Speed, Workspace};
use crate::hardware::{Drive, Keypad};
use crate::memory::{EarlierState, EarlierStates};
use crate::parts::{Context, Services};

pub(crate) struct System {
    pub services: Services,
    pub keypad: Keypad,
    pub drive: Drive,
    pub socket: Socket,
    pub workspace: Workspace,
    pub saver: WorkspaceSaver,
    pub speed: Speed,
    /// The last error that a stored program has ended in.
    pub fault: Option<Fault>,
    /// What a host may show beside the LCD, which has no room for it.
    pub advice: Vec<String>,
}

impl System {
    pub fn save_workspace(&mut self) {
        self.saver.save(&self.workspace, &mut self.services.memory);
    }

    /// Saves, and takes in what other windows have saved.
    pub fn refresh_workspace(&mut self) {
        self.saver.refresh(&mut self.workspace, &mut self.services.memory);
    }

    /// Memory is kept as it is now, if what follows changes anything.
    pub fn begin_named_step(&mut self, name: String) {
        self.saver.undo_history.begin_named_step(
            name,
            &mut self.workspace,
            &mut self.services.memory,
        );
    }

    pub fn end_step(&mut self) {
        self.saver.undo_history.end_step(&mut self.workspace, &mut self.services.memory);
    }

    pub fn earlier_states(&mut self) -> EarlierStates {
        self.saver.undo_history.states(&mut self.services.memory)
    }

    /// The error is a cause, for the user.
    pub fn go_back(
        &mut self,
        states: &EarlierStates,
        wanted: &EarlierState,
    ) -> Result<(), &'static str> {
        // What another window has saved is part of the present that can be brought back.
        self.refresh_workspace();
        self.saver.undo_history.go_back(
            states,
            wanted,
            &mut self.workspace,
            &mut self.services.memory,
        )?;
        self.save_workspace();
        Ok(())
    }
}

impl Context for System {
    /// As on the real unit, a mode always opens at its first screen.
    const RESUMES: bool = false;

    fn services(&self) -> &Services {
        &self.services
    }

    fn services_mut(&mut self) -> &mut Services {
        &mut self.services
    }

    fn advise(&mut self, advice: String) {
        self.advice.push(advice);
    }
}
