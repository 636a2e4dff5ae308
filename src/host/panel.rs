//! The colours of the LCD.

use crate::Pen;
use crate::hardware::{Drive, Panel};

pub(super) type Rgb = [u8; 3];

const BACKGROUND: Rgb = [0xb9, 0xc6, 0xa0];
const DARK: Rgb = [0x1c, 0x25, 0x2b];

impl Drive {
    /// Returns a pen's colour. Too little contrast pales the ink, and too much darkens the background.
    pub(super) fn color(self, pen: Pen) -> Rgb {
        let usual = match (self.panel, pen) {
            (_, Pen::Clear) => BACKGROUND,
            (Panel::Mono, _) => DARK,
            (Panel::Color, Pen::Blue) => [0x1b, 0x34, 0x8c],
            (Panel::Color, Pen::Green) => [0x11, 0x78, 0x45],
            (Panel::Color, Pen::Orange) => [0xd2, 0x4a, 0x14],
        };
        match self.darkening() {
            steps @ ..0 => mix(usual, BACKGROUND, -24 * steps),
            steps => mix(usual, [0; 3], 14 * steps),
        }
    }
}

/// Blends two colours. `share` is the weight of `other`, out of 256.
pub(super) fn mix(base: Rgb, other: Rgb, share: i32) -> Rgb {
    std::array::from_fn(|channel| {
        let (base, other) = (i32::from(base[channel]), i32::from(other[channel]));
        (base + (other - base) * share / 256) as u8
    })
}
