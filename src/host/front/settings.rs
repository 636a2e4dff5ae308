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
    /// Whether the last keys show.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub key_history: bool,
    /// The top left corner of the window's frame, once the user has moved it.
    pub corner: Option<[i32; 2]>,
    /// The window's width and height for each skin at which the user has resized it.
    pub sizes: BTreeMap<String, [u32; 2]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { skin: None, fade: true, key_history: false, corner: None, sizes: BTreeMap::new() }
    }
}

impl Item for Settings {
    const NAME: &str = "window.toml";
    const VERSION: i64 = 2;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::memory::Memory;
    use crate::{RamStore, Store};

    #[test]
    fn each_version_opens() {
        for (sample, key_history, corner) in [
            (include_str!("../../../tests/formats/v1/window.toml"), false, None),
            (include_str!("../../../tests/formats/next/window.toml"), true, Some([-1200, 40])),
        ] {
            let mut store = RamStore::default();
            store.write(Settings::NAME, sample.as_bytes()).unwrap();
            let settings = Memory::new(Box::new(store)).load();
            let (skin, sizes) = (Some("wide".into()), [("classic".into(), [620, 1280])].into());
            assert_eq!(settings, Some(Settings { skin, fade: false, key_history, corner, sizes }));
        }
    }
}
