//! The key history, which the script draws.

use wasm_bindgen::prelude::wasm_bindgen;

use super::Page;
use crate::Layer;
use crate::calculator::PressedKey;
use crate::host::capture::{CaptureStyle, MOST_KEYS_IN_A_PICTURE};

#[wasm_bindgen(getter_with_clone)]
pub struct ShownKey {
    /// The key's name in key scripts. It is empty for a name that stands in for keys.
    pub name: String,
    pub legend: String,
    pub caption: String,
    /// Whether the caption is a SHIFT or an ALPHA legend.
    pub is_shifted: bool,
    pub is_alpha: bool,
}

#[wasm_bindgen]
impl Page {
    pub fn shows_keys(&self) -> bool {
        self.console.shows_keys
    }

    /// Returns the last `count` keys, or without a count those for a picture.
    pub fn last_keys(&self, count: Option<usize>) -> Vec<ShownKey> {
        let shown = |key: PressedKey| {
            let (caption, layer) = key.caption().unwrap_or((String::new(), Layer::Plain));
            ShownKey {
                name: key.key().map(|key| key.name().to_owned()).unwrap_or_default(),
                legend: key.legend().to_owned(),
                caption: caption.replace('🄰', "A"),
                is_shifted: layer == Layer::Shift,
                is_alpha: layer == Layer::Alpha,
            }
        };
        let history = self.console.driver.calculator.key_history();
        history.last(count.unwrap_or(MOST_KEYS_IN_A_PICTURE)).into_iter().map(shown).collect()
    }

    pub fn keys_as_text(&self) -> String {
        self.console.driver.calculator.key_history().text()
    }

    /// Whether the newest key has just been pressed.
    pub fn is_key_lit(&self) -> bool {
        self.console.driver.calculator.lit_key().is_some()
    }

    /// The name of the key that lights up on the case.
    pub fn lit_key(&self) -> Option<String> {
        Some(self.console.lit_key()?.name().to_owned())
    }

    pub fn is_for_print(&self) -> bool {
        self.console.driver.camera.style == CaptureStyle::Print
    }
}
