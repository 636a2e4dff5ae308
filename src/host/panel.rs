//! The colours of the LCD.

use crate::Pen;

pub(super) type Rgb = [u8; 3];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Panel {
    /// Dark pixels only
    #[default]
    Mono,
    /// The real unit's blue, green and orange
    #[value(alias = "colour")]
    Color,
}

impl Panel {
    pub(super) fn color(self, pen: Pen) -> Rgb {
        match (self, pen) {
            (_, Pen::Clear) => [0xb9, 0xc6, 0xa0],
            (Self::Mono, _) => [0x1c, 0x25, 0x2b],
            (Self::Color, Pen::Blue) => [0x1b, 0x34, 0x8c],
            (Self::Color, Pen::Green) => [0x11, 0x78, 0x45],
            (Self::Color, Pen::Orange) => [0xd2, 0x4a, 0x14],
        }
    }
}
