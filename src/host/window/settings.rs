//! What the window remembers.

use serde::{Deserialize, Serialize};

use crate::host::skin::NATURAL_SCALE;
use crate::memory::Item;

/// In pixels. A larger window is drawn in its top left corner.
pub(super) const LONGEST_SIDE: u32 = 8192;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    /// Width and height, once the user has resized the window.
    pub size: Option<[u32; 2]>,
    pub fade: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { size: None, fade: true }
    }
}

impl Item for Settings {
    const NAME: &str = "window.toml";
    const VERSION: i64 = 1;
}

impl Settings {
    /// The remembered size, or else `natural`, within what the screen can show.
    pub fn opening_size(&self, natural: [u32; 2], screen: Option<[u32; 2]>) -> [u32; 2] {
        let [screen_width, screen_height] = screen.unwrap_or([LONGEST_SIDE; 2]);
        let [width, height] = self.size.unwrap_or_else(|| {
            // Leaves room for a title bar and a task bar.
            let height = natural[1].min(screen_height.saturating_sub(64));
            [(natural[0] * height).div_ceil(natural[1]), height]
        });
        // Below an LCD of 1×, keys would be cut off.
        let [least_width, least_height] = natural.map(|side| side.div_ceil(NATURAL_SCALE));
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
            assert_eq!(Settings { size, fade: true }.opening_size([460, 960], screen), opens_at);
        }
    }

    #[test]
    fn version_1_opens() {
        let mut store = RamStore::default();
        let sample = include_bytes!("../../../tests/formats/v1/window.toml");
        store.write(Settings::NAME, sample).unwrap();
        let settings = Memory::new(Box::new(store)).load();
        assert_eq!(settings, Some(Settings { size: Some([620, 1280]), fade: false }));
    }
}
