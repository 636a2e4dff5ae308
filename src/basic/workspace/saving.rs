//! Keeps the workspace in the store. Only what changed here is written, so two windows can share it.

use std::sync::Arc;

use super::lending::TactixRecord;
use super::merging::NO_FREE_PLACE;
use super::saved_programs::SavedPrograms;
use super::undo_history::State;
use super::{Data, UndoHistory, Workspace};
use crate::basic::Program;
use crate::memory::{FILE_SIZE_LIMIT, Item, Memory, Part};

impl Item for Data {
    const NAME: &str = "calculator.toml";
    /// Version 1 files lack most modes. Otherwise they differ only in `StatGraph`, which reads both.
    const VERSION: i64 = 2;
    const WORD_KEYS: &[&str] = &[
        "angle",
        "digits",
        "curve-kind",
        "kind",
        "sketch-color",
        "color",
        "mark",
        "base",
        "dual-screen",
        "pace",
        "model",
        "side",
    ];
    const SIZE_LIMIT: usize = FILE_SIZE_LIMIT;

    fn merge(base: &Self, ours: &Self, theirs: &Self, warnings: &mut Vec<String>) -> Self {
        super::merging::merge([base, ours, theirs], warnings)
    }
}

/// The workspace's items, for backups.
pub(crate) const PARTS: &[Part] =
    &[Part::item::<Data>(), Part::item::<SavedPrograms>(), Part::item::<TactixRecord>()];

/// Remembers the workspace as it was when it was last read or written.
#[derive(Default)]
pub(crate) struct WorkspaceSaver {
    data: Data,
    programs: SavedPrograms,
    tactix_record: TactixRecord,
    /// Set if the workspace is a scratch copy that is not saved. Holds the programs that need no saving.
    detached: Option<SavedPrograms>,
    pub undo_history: UndoHistory,
    /// During a trial, the user's own workspace and its saver.
    set_aside: Option<Box<(Workspace, Self)>>,
}

impl WorkspaceSaver {
    /// Saves, and then takes in what other windows have saved.
    pub fn refresh(&mut self, workspace: &mut Workspace, memory: &mut Memory) {
        self.save(workspace, memory);
        if !self.is_detached() {
            self.load(workspace, memory);
        }
    }

    /// Loads the workspace from the store. Whatever has not been saved is dropped.
    pub fn load(&mut self, workspace: &mut Workspace, memory: &mut Memory) {
        self.programs = memory.load().unwrap_or_default();
        workspace.programs.own = self.programs.0.clone();
        self.data = memory.load().unwrap_or_default();
        workspace.set_own_data(self.data.clone());
        self.tactix_record = memory.load().unwrap_or_default();
        workspace.tactix_record = self.tactix_record;
        // A record that is only in the variables must be taken over before they change.
        workspace.tactix_record = workspace.tactix_record();
    }

    /// Like [`Self::refresh`], for an open mode. Ans stays, since the next calculation may build on it.
    pub fn refresh_but_for_ans(&mut self, workspace: &mut Workspace, memory: &mut Memory) {
        let answers = workspace.data.answers();
        self.refresh(workspace, memory);
        for answer in &answers {
            workspace.data.set_ans(answer);
            self.data.set_ans(answer);
        }
    }

    pub fn save(&mut self, workspace: &Workspace, memory: &mut Memory) {
        if self.is_in_a_trial() {
            return;
        }
        self.undo_history.keep_if_changed(workspace, memory);
        let record = workspace.tactix_record();
        if self.tactix_record != record {
            memory.merge(&std::mem::replace(&mut self.tactix_record, record), &record);
        }
        if self.is_detached() {
            return;
        }
        self.save_data(workspace.own_data(), memory);
        if self.programs.0 != workspace.programs.own {
            let programs = SavedPrograms(workspace.programs.own.clone());
            memory.merge(&self.programs, &programs);
            self.programs = programs;
        }
    }

    fn save_data(&mut self, data: Data, memory: &mut Memory) {
        if self.data == data {
            return;
        }
        let (theirs, mut warnings) = (memory.load().unwrap_or_default(), Vec::new());
        if theirs != self.data {
            Data::merge(&self.data, &data, &theirs, &mut warnings);
        }
        if warnings.iter().any(|warning| warning.contains(NO_FREE_PLACE)) {
            State::stored_in(memory).keep("Joining windows", memory);
        }
        memory.merge(&self.data, &data);
        self.data = data;
    }

    /// Stops all saving and loading. The programs that `workspace` has now are taken to be safe in a
    /// file.
    pub fn detach(&mut self, workspace: &Workspace) {
        self.detached = Some(SavedPrograms(workspace.programs.own.clone()));
        self.undo_history.detach();
    }

    pub fn is_detached(&self) -> bool {
        self.detached.is_some()
    }

    /// Puts `copy` in the place of `workspace`, which must have been saved. Nothing that happens to the
    /// copy is ever saved, or counts as an edit.
    pub fn begin_trial(&mut self, workspace: &mut Workspace, copy: Workspace) {
        let own = (std::mem::replace(workspace, copy), std::mem::take(self));
        self.detach(workspace);
        self.set_aside = Some(Box::new(own));
    }

    /// Brings the user's own workspace back, if there is a trial.
    pub fn end_trial(&mut self, workspace: &mut Workspace) {
        if let Some(mut own) = self.set_aside.take() {
            // Otherwise a game would get the same random numbers each time.
            own.0.rng = workspace.rng.clone();
            (*workspace, *self) = *own;
        }
    }

    pub fn is_in_a_trial(&self) -> bool {
        self.set_aside.is_some()
    }

    /// Whether a program has been made or changed since [`Self::detach`].
    pub fn has_unsaved_programs(&self, workspace: &Workspace) -> bool {
        // Programs keep their order, so one pass through both lists is enough.
        self.detached.as_ref().is_some_and(|safe| {
            let mut safe = safe.0.iter();
            !workspace.programs.own.iter().all(|program| safe.any(|old| old == program))
        })
    }

    /// Whether this is one of those programs.
    pub fn is_unsaved(&self, program: &Arc<Program>) -> bool {
        self.detached.as_ref().is_some_and(|safe| !safe.0.contains(program))
    }

    pub fn has_typed_data(&self) -> bool {
        self.undo_history.has_typed_data
    }

    /// Takes these `programs` to be safe in a file too.
    pub fn take_as_saved(&mut self, programs: &[Arc<Program>], workspace: &Workspace) {
        let is_safe = |own: &&Arc<Program>| {
            programs.contains(own) || self.programs.0.contains(own) || !self.is_unsaved(own)
        };
        let safe = workspace.programs.own.iter().filter(is_safe).cloned().collect();
        self.detached = Some(SavedPrograms(safe));
    }

    /// Removes a program that its file no longer has, unless it has been edited. If it hid one of the
    /// user's own, that comes back.
    pub fn forget_file_program(&self, program: &Arc<Program>, workspace: &mut Workspace) {
        if let Some(index) = workspace.programs.own.iter().position(|own| own == program) {
            let hidden = self.programs.0.iter().find(|own| own.title_ref() == program.title_ref());
            workspace.programs.own.splice(index..=index, hidden.cloned());
        }
    }

    /// Whether a program, a list, a matrix or a formula has been edited since [`Self::detach`].
    pub fn has_unsaved_edits(&self, workspace: &Workspace) -> bool {
        if let Some((own, saver)) = self.set_aside.as_deref() {
            return saver.has_unsaved_edits(own);
        }
        self.undo_history.has_typed_data || self.has_unsaved_programs(workspace)
    }

    /// Saves the edits since [`Self::detach`]. An edited program is saved with the rest of its file.
    pub fn keep_edits(&mut self, workspace: &Workspace, memory: &mut Memory) {
        if let Some((own, saver)) = self.set_aside.as_deref_mut() {
            return saver.keep_edits(own, memory);
        }
        let before = State::stored_in(memory);
        if self.has_unsaved_programs(workspace) {
            let is_new = |program: &&Arc<Program>| !self.programs.0.contains(program);
            let new = Vec::from_iter(workspace.programs.own.iter().filter(is_new).cloned());
            memory.update(|saved: &mut SavedPrograms| {
                new.into_iter().for_each(|program| _ = saved.put(program))
            });
        }
        if self.undo_history.has_typed_data {
            self.save_data(workspace.own_data(), memory);
        }
        if before != State::stored_in(memory) {
            before.keep("Keep edits", memory);
        }
        self.drop_edits(workspace);
    }

    /// What has been edited since [`Self::detach`] no longer counts as unsaved.
    pub fn drop_edits(&mut self, workspace: &Workspace) {
        if let Some((own, saver)) = self.set_aside.as_deref_mut() {
            return saver.drop_edits(own);
        }
        self.detached = Some(SavedPrograms(workspace.programs.own.clone()));
        self.undo_history.has_typed_data = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RamStore;

    fn store(name: &str, code: &str, workspace: &mut Workspace) {
        let program =
            Program::new(name.parse().unwrap(), crate::basic::tokens::from_cat(code).unwrap());
        workspace.programs.store(Arc::new(program)).unwrap();
    }

    #[test]
    fn only_a_program_that_is_made_or_changed_after_detaching_is_unsaved() {
        let (mut saver, mut loaded) = (WorkspaceSaver::default(), Workspace::new(1));
        store("A", "1", &mut loaded);
        store("B", "2", &mut loaded);
        assert!(!saver.has_unsaved_programs(&loaded));
        saver.detach(&loaded);
        loaded.programs.remove("A");
        for (name, code, is_unsaved) in [("B", "2", false), ("B", "3", true), ("C", "2", true)] {
            let mut workspace = loaded.clone();
            store(name, code, &mut workspace);
            assert_eq!(saver.has_unsaved_programs(&workspace), is_unsaved, "{name}");
        }
    }

    #[test]
    fn a_refresh_leaves_lent_settings_with_the_program() {
        let mut memory = Memory::new(Box::new(RamStore::default()));
        let mut workspace = Workspace::new(1);
        workspace.lend_settings();
        workspace.data.settings.shows_axes = false;
        memory.update(|data: &mut Data| data.settings.shows_grid = true);
        WorkspaceSaver::default().refresh(&mut workspace, &mut memory);
        assert!(!workspace.data.settings.shows_axes);
        workspace.restore_user_data();
        assert!(workspace.data.settings.shows_axes && workspace.data.settings.shows_grid);
    }
}
