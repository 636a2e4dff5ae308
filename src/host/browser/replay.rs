//! Plays a key script as `cfx --headless --record` does, so that the two can be compared.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::wasm_bindgen;

use super::files::{self, Gif, GivenFile};
use crate::host::date;
use crate::host::script::Script;
use crate::{Calculator, RamStore};

/// Returns the GIF of a calculator with an empty memory, on which `files` have been opened.
#[wasm_bindgen]
pub fn replay(words: &str, files: Vec<GivenFile>) -> Result<Vec<u8>, String> {
    let play = || {
        let mut script = Script::default();
        script.append(words)?;
        let mut driver =
            super::driver(Calculator::new(script.seed.unwrap_or(0), RamStore::default()));
        driver.set_date(script.first_date.unwrap_or_else(date::today));
        driver.set_language(script.language.unwrap_or_default());
        if !files.is_empty() {
            driver.calculator.open_files(files::as_pairs(files)).map_err(anyhow::Error::msg)?;
        }

        let gif = Rc::new(Cell::new(Vec::new()));
        let finished = Rc::clone(&gif);
        driver.start_recording(Gif::new(String::new(), move |_, bytes| finished.set(bytes)))?;
        script.play_to_end(&mut driver)?;
        driver.finish(false)?;
        anyhow::Ok(gif.take())
    };
    play().map_err(|error| format!("{error:#}"))
}
