//! Keeps the workspace in the store. Only what changed here is written, so two windows can share it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Data, Programs, Workspace};
use crate::basic::program::LONGEST_NAME;
use crate::basic::{Code, Program, Token};
use crate::memory::{FILE_SIZE_LIMIT, Item, Memory};

impl Item for Data {
    const NAME: &str = "calculator.toml";
    const VERSION: i64 = 1;
    const WORD_KEYS: &[&str] =
        &["angle", "digits", "curve-kind", "kind", "sketch-color", "color", "mark"];
    const SIZE_LIMIT: usize = FILE_SIZE_LIMIT;
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct SavedProgram {
    name: Code,
    #[serde(default, skip_serializing_if = "<[Token]>::is_empty")]
    password: Code,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    base_n: bool,
    code: Code,
    original_record: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
struct SavedPrograms {
    #[serde(default)]
    program: Vec<SavedProgram>,
}

impl Item for SavedPrograms {
    const NAME: &str = "programs.toml";
    const VERSION: i64 = 1;
    const SIZE_LIMIT: usize = FILE_SIZE_LIMIT;
}

impl From<SavedPrograms> for Programs {
    fn from(saved: SavedPrograms) -> Self {
        let restore = |saved: SavedProgram| {
            let mut program = Program::new(saved.name, saved.code.0);
            (program.password, program.is_base_n) = (saved.password, saved.base_n);
            program.original_record = saved.original_record;
            Arc::new(program)
        };
        Self(saved.program.into_iter().map(restore).collect())
    }
}

impl From<&Programs> for SavedPrograms {
    fn from(programs: &Programs) -> Self {
        let save = |program: &Arc<Program>| SavedProgram {
            name: program.name.clone(),
            password: program.password.clone(),
            base_n: program.is_base_n,
            code: program.code().clone(),
            original_record: program.original_record.clone(),
        };
        Self { program: programs.0.iter().map(save).collect() }
    }
}

/// Remembers the workspace as it was when it was last read or written.
#[derive(Default)]
pub(crate) struct Keeper {
    data: Data,
    programs: Programs,
    /// The workspace is a scratch copy, and the store is left as it is.
    is_detached: bool,
}

impl Keeper {
    /// Saves, and then takes in what other windows have saved.
    pub fn refresh(&mut self, workspace: &mut Workspace, memory: &mut Memory) {
        if self.is_detached {
            return;
        }
        self.save(workspace, memory);
        self.programs = memory.load::<SavedPrograms>().unwrap_or_default().into();
        workspace.programs = self.programs.clone();
        self.data = memory.load().unwrap_or_default();
        if self.data != workspace.data {
            if self.data.settings.window != workspace.data.settings.window {
                workspace.set_window(self.data.settings.window);
            }
            workspace.data = self.data.clone();
        }
    }

    pub fn detach(&mut self) {
        self.is_detached = true;
    }

    pub fn is_detached(&self) -> bool {
        self.is_detached
    }

    pub fn save(&mut self, workspace: &Workspace, memory: &mut Memory) {
        if self.is_detached {
            return;
        }
        if self.data != workspace.data {
            memory.merge(&self.data, &workspace.data);
            self.data = workspace.data.clone();
        }
        if self.programs != workspace.programs {
            let warnings = memory.update(|saved: &mut SavedPrograms| {
                let mut latest = Programs::from(std::mem::take(saved));
                let warnings = merge_programs(&self.programs, &workspace.programs, &mut latest);
                *saved = SavedPrograms::from(&latest);
                warnings
            });
            warnings.into_iter().for_each(|warning| memory.warn(warning));
            self.programs = workspace.programs.clone();
        }
    }
}

/// Applies the changes from `before` to `now` on `latest`. Another window's edit is never lost.
fn merge_programs(before: &Programs, now: &Programs, latest: &mut Programs) -> Vec<String> {
    latest.0.retain(|program| now.has_own(&program.title()) || !before.0.contains(program));
    let mut warnings = Vec::new();
    for changed in now.0.iter().filter(|program| !before.0.contains(program)) {
        let title = changed.title();
        let Some(index) = latest.0.iter().position(|program| program.title() == title) else {
            latest.0.push(Arc::clone(changed));
            continue;
        };
        let theirs = std::mem::replace(&mut latest.0[index], Arc::clone(changed));
        if theirs != *changed && !before.0.contains(&theirs) {
            let kept = theirs.edited(free_name(&theirs.name, latest), theirs.code().to_vec());
            warnings.push(format!(
                "Another window changed the program {title} too. Its version is kept as {}.",
                kept.title()
            ));
            latest.0.push(Arc::new(kept));
        }
    }
    warnings
}

fn free_name(name: &[Token], programs: &Programs) -> Code {
    let numbered = |count: usize| {
        let suffix = Vec::from_iter(format!("~{count}").chars().map(Token::ascii));
        Code([&name[..name.len().min(LONGEST_NAME - suffix.len())], &suffix].concat())
    };
    (2..).map(numbered).find(|name| programs.named(name).is_none()).expect("names do not run out")
}
