//! What the window remembers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::host::skin::Skin;
use crate::memory::Item;

/// In pixels. A larger window is drawn in its top left corner.
pub(super) const LONGEST_SIDE: u32 = 8192;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// The name of a built-in skin.
    pub skin: Option<String>,
    pub fade: bool,
    /// Width and height by skin, once the user has resized the window.
    pub sizes: BTreeMap<String, [u32; 2]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { skin: None, fade: true, sizes: BTreeMap::new() }
    }
}

impl Item for Settings {
    const NAME: &str = "window.toml";
    const VERSION: i64 = 1;
}

impl Settings {
    /// The remembered size, or else the skin's own, within what the screen can show.
    pub(super) fn opening_size(&self, skin: &Skin, screen: Option<[u32; 2]>) -> [u32; 2] {
        let [screen_width, screen_height] = screen.unwrap_or([LONGEST_SIDE; 2]);
        let [width, height] =
            skin.name.and_then(|name| self.sizes.get(name).copied()).unwrap_or_else(|| {
                let natural = skin.size_at_scale(skin.scale);
                // Leaves room for a title bar and a task bar.
                let height = natural[1].min(screen_height.saturating_sub(64));
                [(natural[0] * height).div_ceil(natural[1]), height]
            });
        // Below an LCD of 1×, keys would be cut off.
        let [least_width, least_height] = skin.size_at_scale(1);
        [width.min(screen_width).max(least_width), height.min(screen_height).max(least_height)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::memory::Memory;
    use crate::{RamStore, Store};

    #[test]
    fn the_window_opens_no_larger_than_the_screen() {
        for (size, screen, opens_at) in [
            (None, None, [460, 960]),
            (None, Some([1920, 1080]), [460, 960]),
            (None, Some([1366, 768]), [338, 704]),
            (Some([700, 1400]), Some([1920, 1080]), [700, 1080]),
            (Some([0, u32::MAX]), None, [154, 8192]),
        ] {
            let sizes = size.map(|size| ("classic".to_owned(), size)).into_iter().collect();
            let settings = Settings { sizes, ..Settings::default() };
            assert_eq!(settings.opening_size(Skin::built_in("classic").unwrap(), screen), opens_at);
        }
    }

    #[test]
    fn version_1_opens() {
        let mut store = RamStore::default();
        let sample = include_bytes!("../../../tests/formats/v1/window.toml");
        store.write(Settings::NAME, sample).unwrap();
        let settings = Memory::new(Box::new(store)).load();
        let sizes = [("classic".to_owned(), [620, 1280])].into();
        assert_eq!(settings, Some(Settings { skin: Some("wide".to_owned()), fade: false, sizes }));
    }
}
