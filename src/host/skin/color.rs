use serde::Deserialize;

/// A colour with opacity, written `#rrggbb` or `#rrggbbaa`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(in crate::host) struct Color([u8; 4]);

impl Color {
    pub const BLACK: Self = Self::rgb(0x000000);
    pub const WHITE: Self = Self::rgb(0xffffff);

    pub const fn rgb(hex: u32) -> Self {
        Self((hex << 8 | 0xff).to_be_bytes())
    }

    /// Lightens by a positive `amount` or darkens by a negative one. 1 gives white, and -1 black.
    pub fn lit(self, amount: f32) -> Self {
        let goal = if amount > 0.0 { 255.0 } else { 0.0 };
        let shade =
            |channel: u8| (f32::from(channel) + (goal - f32::from(channel)) * amount.abs()) as u8;
        let [red, green, blue, alpha] = self.0;
        Self([shade(red), shade(green), shade(blue), alpha])
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity).round() as u8])
    }
}

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let color: svgtypes::Color = text
            .parse()
            .map_err(|_| format!("{} is not a colour", crate::support::text::quoted(&text)))?;
        Ok(Self([color.red, color.green, color.blue, color.alpha]))
    }
}

impl From<Color> for tiny_skia::Color {
    fn from(Color([red, green, blue, alpha]): Color) -> Self {
        Self::from_rgba8(red, green, blue, alpha)
    }
}
