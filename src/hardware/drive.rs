use serde::{Deserialize, Serialize};

use crate::support::bounded::Bounded;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "host", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Panel {
    /// Dark pixels only
    #[default]
    Mono,
    /// The real unit's blue, green and orange
    #[cfg_attr(feature = "host", value(alias = "colour"))]
    Color,
}

/// How the LCD is driven, which decides the colour of each pen. CONT sets it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Drive {
    pub panel: Panel,
    /// A higher contrast makes the pixels darker.
    pub contrast: Bounded<1, 15>,
}

impl Drive {
    /// Returns how many steps darker than the default the contrast is, from -7 to 7.
    pub fn darkening(self) -> i32 {
        i32::from(self.contrast.get()) - i32::from(Self::default().contrast.get())
    }
}

impl Default for Drive {
    fn default() -> Self {
        Self { panel: Panel::default(), contrast: Bounded::nearest(8) }
    }
}
