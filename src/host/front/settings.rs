//! What the window and the browser remember.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::memory::Item;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// The name of a built-in skin.
    pub skin: Option<String>,
    pub fade: bool,
    /// Whether the last keys show. It is written only when set, as the first release does not know it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub key_history: bool,
    /// The window's width and height for each skin at which the user has resized it.
    pub sizes: BTreeMap<String, [u32; 2]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { skin: None, fade: true, key_history: false, sizes: BTreeMap::new() }
    }
}

impl Item for Settings {
    const NAME: &str = "window.toml";
    const VERSION: i64 = 1;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::memory::Memory;
    use crate::{RamStore, Store};

    #[test]
    fn version_1_opens() {
        let mut store = RamStore::default();
        let sample = include_bytes!("../../../tests/formats/v1/window.toml");
        store.write(Settings::NAME, sample).unwrap();
        let settings = Memory::new(Box::new(store)).load();
        let sizes = [("classic".to_owned(), [620, 1280])].into();
        assert_eq!(
            settings,
            Some(Settings {
                skin: Some("wide".to_owned()),
                fade: false,
                key_history: false,
                sizes
            })
        );
    }

    #[test]
    fn the_switch_of_the_key_history_opens() {
        let mut store = RamStore::default();
        let sample = include_bytes!("../../../tests/formats/next/window.toml");
        store.write(Settings::NAME, sample).unwrap();
        let settings = Memory::new(Box::new(store)).load();
        assert_eq!(settings, Some(Settings { key_history: true, ..Settings::default() }));
    }
}
