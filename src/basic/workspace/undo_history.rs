//! Keeps memory as it was before a step that may be regretted, and brings it back.
//!
//! A step lasts from a key press until the work that it began is done. Running a program, loading a file
//! and going back are named steps, and can be undone if they change anything. Any other step can be
//! undone if it erased or replaced something in bulk.

use std::sync::Arc;

use super::losses::name_of_loss;
use super::saved_programs::SavedPrograms;
use super::{Data, Workspace};
use crate::basic::Program;
use crate::memory::{EarlierState, EarlierStates, Item, Memory, Store};

/// All of the calculator's memory that is the user's.
#[derive(Clone, PartialEq)]
pub(super) struct State {
    pub(super) data: Data,
    pub(super) programs: SavedPrograms,
}

impl State {
    pub(super) fn of(workspace: &Workspace) -> Self {
        Self { data: workspace.own_data(), programs: SavedPrograms(workspace.programs.own.clone()) }
    }

    pub(super) fn stored_in(memory: &mut Memory) -> Self {
        Self {
            data: memory.load().unwrap_or_default(),
            programs: memory.load().unwrap_or_default(),
        }
    }

    /// Adds this state to the store's earlier states. `before` names the step that follows it.
    pub(super) fn keep(&self, before: &str, memory: &mut Memory) {
        let files = self.files(memory);
        memory.update(|states: &mut EarlierStates| states.add(before, &files));
    }

    fn files(&self, memory: &Memory) -> [Vec<u8>; 2] {
        [memory.encoded(&self.data), memory.encoded(&self.programs)]
    }

    fn from_files(files: &[Vec<u8>]) -> Option<Self> {
        let [data, programs] = files else { return None };
        Some(Self { data: Memory::decoded(data)?, programs: Memory::decoded(programs)? })
    }

    /// Clears Ans before a comparison. Every calculation changes Ans, so that alone is no change.
    fn without_answers(mut self) -> Self {
        self.data.clear_answers();
        self
    }
}

/// The calculator's memory as a store has it, for a host that is about to load a backup there.
#[derive(PartialEq)]
pub(crate) struct StoredFiles([Option<Vec<u8>>; 2]);

impl StoredFiles {
    pub fn of(store: &dyn Store) -> Self {
        Self([Data::NAME, SavedPrograms::NAME].map(|name| store.read(name).ok().flatten()))
    }

    /// Adds these files to the earlier states, if the store has others now. Returns any warnings.
    pub fn keep_if_replaced(self, store: impl Store + 'static) -> Vec<String> {
        if self == Self::of(&store) || self.0 == [None, None] {
            return Vec::new();
        }
        let (mut memory, [data, programs]) = (Memory::new(Box::new(store)), self.0);
        let files = [
            data.unwrap_or_else(|| memory.encoded(&Data::default())),
            programs.unwrap_or_else(|| memory.encoded(&SavedPrograms::default())),
        ];
        memory.update(|states: &mut EarlierStates| states.add("Load memory", &files));
        memory.take_warnings()
    }
}

struct Step {
    /// The state before the step, or `None` once it has been added to the earlier states.
    before: Option<State>,
    name: Option<String>,
}

#[derive(Default)]
pub(crate) struct UndoHistory {
    step: Option<Step>,
    /// The earlier states of a workspace that is not saved, which last as long as it does.
    unsaved: Option<EarlierStates>,
    /// Whether lists, matrices or formulas of such a workspace have been changed by hand.
    pub(super) has_typed_data: bool,
}

impl UndoHistory {
    /// Begins a step without a name, unless a step is open already.
    pub fn begin_step(&mut self, workspace: &Workspace) {
        self.step.get_or_insert_with(|| Step { before: Some(State::of(workspace)), name: None });
    }

    /// Ends the step that is open, and begins one with a name.
    pub fn begin_named_step(
        &mut self,
        name: String,
        workspace: &mut Workspace,
        memory: &mut Memory,
    ) {
        self.end_step(workspace, memory);
        self.step = Some(Step { before: Some(State::of(workspace)), name: Some(name) });
    }

    pub fn is_in_a_step(&self) -> bool {
        self.step.is_some()
    }

    pub fn end_step(&mut self, workspace: &mut Workspace, memory: &mut Memory) {
        workspace.leave_built_in();
        self.keep_if_changed(workspace, memory);
        self.step = None;
    }

    /// Keeps the state before the step, if needed. Call this before saving, as a step may never end.
    pub fn keep_if_changed(&mut self, workspace: &Workspace, memory: &mut Memory) {
        let Some(Step { before: before @ Some(_), name }) = &mut self.step else { return };
        let now = State::of(workspace);
        let Some(old) = before.as_ref().filter(|old| **old != now) else { return };
        let name = match name {
            Some(name) => {
                (old.clone().without_answers() != now.without_answers()).then(|| name.clone())
            }
            None => {
                self.has_typed_data |=
                    self.unsaved.is_some() && !old.data.has_same_entries(&now.data);
                name_of_loss(old, &now)
            }
        };
        if let Some(name) = name
            && let Some(old) = before.take()
        {
            let files = old.files(memory);
            self.change_states(memory, |states| states.add(&name, &files));
        }
    }

    /// Keeps earlier states only in this process from now on, and leaves the store's alone.
    pub(super) fn detach(&mut self) {
        (self.unsaved, self.step) = (Some(EarlierStates::default()), None);
    }

    fn change_states(&mut self, memory: &mut Memory, change: impl FnOnce(&mut EarlierStates)) {
        match &mut self.unsaved {
            Some(states) => change(states),
            None => memory.update(change),
        }
    }

    pub fn states(&self, memory: &mut Memory) -> EarlierStates {
        self.unsaved.clone().or_else(|| memory.load()).unwrap_or_default()
    }

    /// Brings back one of the `states`. The present state is added to them, so this can be undone.
    pub fn go_back(
        &mut self,
        states: &EarlierStates,
        wanted: &EarlierState,
        workspace: &mut Workspace,
        memory: &mut Memory,
    ) -> Result<(), &'static str> {
        let state = states.files_of(wanted).and_then(|files| State::from_files(&files));
        let state = state.ok_or("that state is damaged, or from a newer cfx")?;
        self.end_step(workspace, memory);
        workspace.restore_user_data();
        let present = Some(State::of(workspace)).filter(|present| *present != state);
        let files = present.map(|present| present.files(memory));
        let name = match wanted.before.strip_prefix("Undo ") {
            Some(undone) => undone.to_owned(),
            None => format!("Undo {}", wanted.before),
        };
        self.change_states(memory, |states| match files {
            Some(files) => states.add(&name, &files),
            None => states.remove(wanted),
        });
        // A program that has not changed keeps the line numbers of its file.
        let present = std::mem::take(&mut workspace.programs.own);
        let kept =
            |old: Arc<Program>| present.iter().find(|own| **own == old).cloned().unwrap_or(old);
        workspace.programs.own = state.programs.0.into_iter().map(kept).collect();
        workspace.set_own_data(state.data);
        Ok(())
    }
}
