//! Keeps the workspace in the store. Only what changed here is written, so two windows can share it.

use super::saved_programs::SavedPrograms;
use super::{Data, Workspace};
use crate::memory::{FILE_SIZE_LIMIT, Item, Memory, Part};

impl Item for Data {
    const NAME: &str = "calculator.toml";
    /// Version 1 lacks most modes. It differs only in `StatGraph`, which reads both.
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
pub(crate) const PARTS: &[Part] = &[Part::item::<Data>(), Part::item::<SavedPrograms>()];

/// Remembers the workspace as it was when it was last read or written.
#[derive(Default)]
pub(crate) struct WorkspaceSaver {
    data: Data,
    programs: SavedPrograms,
    /// The workspace is a scratch copy, and the store is left as it is.
    is_detached: bool,
}

impl WorkspaceSaver {
    /// Saves, and then takes in what other windows have saved.
    pub fn refresh(&mut self, workspace: &mut Workspace, memory: &mut Memory) {
        if self.is_detached {
            return;
        }
        self.save(workspace, memory);
        self.programs = memory.load().unwrap_or_default();
        workspace.programs.own = self.programs.0.clone();
        self.data = memory.load().unwrap_or_default();
        let mut data = self.data.clone();
        if let Some(own) = &mut workspace.own_settings {
            *own = std::mem::replace(&mut data.settings, workspace.data.settings.clone());
        }
        if data.settings.window != workspace.data.settings.window {
            workspace.set_window(data.settings.window);
        }
        // Equal pictures may differ in the text that can be read back from them.
        if data != workspace.data {
            workspace.data = data;
        }
    }

    /// The same while a mode is open. Ans stays, since the next calculation may build on it.
    pub fn refresh_but_for_ans(&mut self, workspace: &mut Workspace, memory: &mut Memory) {
        let answers = workspace.data.answers();
        self.refresh(workspace, memory);
        for answer in &answers {
            workspace.data.set_ans(answer);
            self.data.set_ans(answer);
        }
    }

    pub fn save(&mut self, workspace: &Workspace, memory: &mut Memory) {
        if self.is_detached {
            return;
        }
        let mut data = workspace.data.clone();
        if let Some(own) = &workspace.own_settings {
            data.settings = own.clone();
        }
        if self.data != data {
            memory.merge(&self.data, &data);
            self.data = data;
        }
        if self.programs.0 != workspace.programs.own {
            let programs = SavedPrograms(workspace.programs.own.clone());
            memory.merge(&self.programs, &programs);
            self.programs = programs;
        }
    }

    /// From now on nothing is saved or taken in. The programs that `workspace` has now are taken
    /// to be safe in a file.
    pub fn detach(&mut self, workspace: &Workspace) {
        self.programs = SavedPrograms(workspace.programs.own.clone());
        self.is_detached = true;
    }

    pub fn is_detached(&self) -> bool {
        self.is_detached
    }

    /// Whether a program has been made or changed since [`Self::detach`], and so will be lost.
    pub fn has_unsaved_programs(&self, workspace: &Workspace) -> bool {
        // Programs keep their order, so one pass through both lists is enough.
        let mut safe = self.programs.0.iter();
        self.is_detached
            && !workspace.programs.own.iter().all(|program| safe.any(|old| old == program))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::RamStore;
    use crate::basic::Program;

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
        workspace.lend_settings(workspace.data.settings.clone());
        workspace.data.settings.shows_axes = false;
        memory.update(|data: &mut Data| data.settings.shows_grid = true);
        WorkspaceSaver::default().refresh(&mut workspace, &mut memory);
        assert!(!workspace.data.settings.shows_axes);
        workspace.take_settings_back();
        assert!(workspace.data.settings.shows_axes && workspace.data.settings.shows_grid);
    }
}
