//! Downloading memory, loading it, and bringing back what a load has replaced.

use wasm_bindgen::prelude::wasm_bindgen;

use super::Page;
use super::files::{GivenFile, download};
use crate::Store;
use crate::calculator::StoredFiles;
use crate::host::backups;
use crate::memory::{Backup, Item};
use crate::support::text::{self, shortened};

/// What the last load has replaced is always kept. Earlier loads are kept within these limits, since
/// a browser gives a site only about 5 MB.
const MOST_KEPT_LOADS: usize = 3;
const MOST_KEPT_BYTES: usize = 1 << 20;

#[wasm_bindgen]
impl Page {
    pub fn download_memory(&mut self) {
        let outcome = self.offer_download(Backup::NAME);
        let note = |()| format!("Downloaded {}", Backup::NAME);
        self.console.tell(outcome.map(note).map_err(anyhow::Error::msg));
    }

    /// Returns all memory as a text, which `paste` loads.
    pub fn memory_as_text(&mut self) -> Result<String, String> {
        self.save_memory();
        Ok(text::decode(&self.store.backup()?.to_bytes()))
    }

    /// Opens a backup. Returns a question if it would replace something; on yes, call `load_memory`.
    pub fn open_memory(&mut self, file: &GivenFile) -> Option<String> {
        let offered = self.offer(&file.bytes);
        let question = offered.clone().unwrap_or_default();
        let refusal = |cause| format!("Cannot load {}: {cause}.", shortened(&file.name, 60));
        self.refuse_on_error(offered.map(drop).map_err(refusal));
        question
    }

    pub fn load_memory(&mut self) {
        let loaded = self.load_offered();
        self.refuse_on_error(loaded.map_err(|cause| format!("Cannot load the memory: {cause}.")));
    }

    /// Returns the numbers of the loads that can be undone from a copy in storage, oldest first.
    pub fn kept_loads(&self) -> Vec<u32> {
        Backup::loads_kept_in(&self.store).unwrap_or_default()
    }

    /// Like `open_memory`, for the memory before one of the `kept_loads`.
    pub fn open_memory_before(&mut self, load: u32) -> Option<String> {
        let name = Backup::name_before(load);
        let bytes = self.store.read(&name).ok().flatten().unwrap_or_default();
        self.open_memory(&GivenFile { name, bytes })
    }
}

impl Page {
    pub(super) fn save_memory(&mut self) {
        let calculator = &mut self.console.driver.calculator;
        calculator.save();
        if !calculator.status().has_failed_to_save {
            self.store.forget_failed_writes();
        }
    }

    fn offer_download(&mut self, name: &str) -> Result<(), String> {
        self.save_memory();
        self.store.backup().map(|backup| download(name, &backup.to_bytes()))
    }

    fn offer(&mut self, bytes: &[u8]) -> Result<Option<String>, String> {
        self.save_memory();
        let backup = backups::read(bytes)?;
        let replaced = backup.plan(&self.store)?.replaced;
        self.offered_memory = Some(backup);
        if replaced.is_empty() {
            return self.load_offered().map(|()| None);
        }
        Ok(Some(format!(
            "This memory replaces {}. All else stays, and More can bring back what is replaced. \
             Load it?",
            shortened(&replaced.join(", "), 600)
        )))
    }

    /// Loads the offered backup. It plans again, since another tab may have saved during the question.
    fn load_offered(&mut self) -> Result<(), String> {
        let Some(backup) = self.offered_memory.take() else { return Ok(()) };
        self.save_memory();
        // The calculator restarts below, which would lose unsaved changes.
        if self.console.driver.calculator.status().has_failed_to_save {
            return Err("some of your changes are not saved yet".to_owned());
        }
        let loading = backup.plan(&self.store)?;
        let mut notes = vec!["The memory is loaded.".to_owned()];
        if !loading.replaced.is_empty() {
            self.offer_download("cfx-memory-before.toml")?;
            notes.push(format!("It replaced {}.", shortened(&loading.replaced.join(", "), 200)));
        }
        // Only the files that change are kept, to spare the storage.
        let kept = Backup::name_before(self.kept_loads().last().map_or(1, |last| last + 1));
        if let Some(before) = loading.before() {
            let written = self.store.write(&kept, &before.to_bytes());
            written.map_err(|error| format!("what it replaces cannot be kept, as {error}"))?;
        }
        let earlier = StoredFiles::of(&self.store);
        if let Err(cause) = loading.carry_out(&mut self.store) {
            // The failed load has changed nothing, so remove the copy to free its space.
            let _ = self.store.remove(&kept);
            return Err(cause);
        }
        // If storage has no room for these copies, the More menu can still restore what was replaced.
        earlier.keep_if_replaced(self.store.clone());
        self.store.forget_failed_writes();
        self.console.driver.calculator.restart(self.store.clone());
        self.drop_old_loads();
        notes.extend(loading.notes);
        self.console.messages.inform(notes.join(" "));
        Ok(())
    }

    fn drop_old_loads(&mut self) {
        let mut size = 0;
        for (age, load) in self.kept_loads().into_iter().rev().enumerate() {
            let name = Backup::name_before(load);
            size += self.store.read(&name).ok().flatten().map_or(0, |bytes| bytes.len());
            if age > 0 && (age >= MOST_KEPT_LOADS || size > MOST_KEPT_BYTES) {
                // If this fails, the copy only takes up room.
                let _ = self.store.remove(&name);
            }
        }
    }
}
