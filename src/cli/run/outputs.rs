//! Refuses a run whose outputs would destroy an input, or each other.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::RunArgs;
use crate::cli::overlap::UsedFiles;
use crate::host::desktop::folder::Folder;
use crate::host::desktop::{memory_copy, output};
use crate::host::script::Script;
use crate::host::skin::Skin;

impl RunArgs {
    pub(super) fn check_outputs(
        &self,
        inputs: &[PathBuf],
        script: &Script,
        data_folder: Option<&Path>,
    ) -> Result<()> {
        let mut inputs = inputs.to_vec();
        inputs.extend(self.keymap.clone());
        inputs.extend(
            self.skin.iter().filter(|skin| Skin::built_in(skin).is_none()).map(PathBuf::from),
        );
        inputs.extend(self.script.clone());
        let replayed_memory = self.script.as_deref().map(memory_copy::folder_beside);
        for path in replayed_memory.into_iter().chain(data_folder.map(PathBuf::from)) {
            let folder = Folder::new(path.clone());
            inputs.push(path);
            inputs.extend(folder.memory_files().into_iter().chain(folder.link_files()));
        }

        let to_standard_output = [&self.log_keys, &self.record, &self.screenshot]
            .into_iter()
            .flatten()
            .filter(|path| output::is_standard_output(path))
            .count();
        ensure!(
            to_standard_output + usize::from(self.print.is_some()) <= 1,
            "only one result can go to standard output"
        );
        let is_picture_shown = [&self.record, &self.screenshot]
            .into_iter()
            .flatten()
            .any(|path| output::is_standard_output(path));
        ensure!(
            !is_picture_shown || !io::stdout().is_terminal(),
            "a picture cannot be written to a terminal; redirect it to a file"
        );

        let mut files = UsedFiles::reading(inputs);
        if let Some(log) = &self.log_keys {
            files.add_output(log, "--log-keys")?;
            if !output::is_stream(log) {
                files.add_output(&memory_copy::folder_beside(log), "--log-keys")?;
            }
        }
        if let Some(path) = &self.record {
            files.add_output(path, "--record")?;
        }
        if let Some(path) = &self.screenshot {
            files.add_output(path, "--screenshot")?;
        }
        // A script may shoot one file again and again, to keep it up to date.
        script.shots().dedup().try_for_each(|path| files.check_output(path))
    }
}
