//! One key of the skin: its shading, its legends, and where it can be clicked.

use tiny_skia::{Path, Rect, Transform};

use super::{Brush, Color, KeyPlace, KeyStyle, Point, Skin, TextStyle, key_strip};
use crate::{Key, Layer};

/// `TRAVEL` is how far a key stands out of the case, and `REACH` how far its shadow and well extend.
const TRAVEL: f32 = 2.0;
const REACH: f32 = 6.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::host) enum KeyLook {
    Resting,
    Hovered,
    Pressed,
    /// The newest key of the key history.
    Lit,
}

pub(super) struct Keycap {
    pub key: Key,
    pub look: KeyLook,
    place: &'static KeyPlace,
    style: &'static KeyStyle,
    /// The key's outline, in the skin's coordinates.
    outline: Path,
}

impl Keycap {
    pub fn new(skin: &'static Skin, key: Key) -> Option<Self> {
        let place = skin.keys.get(&key)?;
        let style = skin.styles.get(place.style.get_ref())?;
        let outline = style.outline.0.clone().transform(Self::placing(place))?;
        Some(Self { key, look: KeyLook::Resting, place, style, outline })
    }

    fn placing(place: &KeyPlace) -> Transform {
        Transform::from_rotate(place.turn).post_translate(place.at[0], place.at[1])
    }

    pub fn centre(&self) -> Point {
        self.place.at
    }

    pub fn bounds(&self) -> Rect {
        self.outline.compute_tight_bounds().unwrap_or(self.outline.bounds())
    }

    /// Returns the area that [`Self::draw`] may paint.
    pub fn reach(&self) -> Option<Rect> {
        self.bounds().outset(REACH, REACH)
    }

    /// Returns a point's distance from the key's centre, or `None` if a click there misses the key.
    pub fn distance(&self, [x, y]: Point) -> Option<f32> {
        let area = self.bounds().outset(TRAVEL, TRAVEL)?;
        let is_inside =
            (area.left()..area.right()).contains(&x) && (area.top()..area.bottom()).contains(&y);
        is_inside.then(|| (x - self.place.at[0]).hypot(y - self.place.at[1]))
    }

    pub fn draw(&self, brush: &mut Brush) {
        let (light, sink) = match self.look {
            KeyLook::Resting => (0.0, 0.0),
            KeyLook::Hovered | KeyLook::Lit => (0.14, 0.0),
            KeyLook::Pressed => (-0.25, TRAVEL),
        };
        let color = self.place.color.unwrap_or(self.style.color).lit(light);
        let outline = &self.outline;

        brush.moved(0.0, 0.8).stroke(outline, &[Color::BLACK.faded(0.85)], 3.2);
        if self.look != KeyLook::Pressed {
            brush.moved(0.3, TRAVEL).fill_blurred(outline, &[Color::BLACK.faded(0.6)], 2.5);
            brush.moved(0.0, TRAVEL * 0.8).fill(outline, &[color.lit(-0.55)]);
        }

        if self.look == KeyLook::Lit {
            brush.stroke(outline, &[key_strip::LIGHT], 2.0 * REACH - 1.0);
        }

        let mut top = brush.moved(0.0, sink * 0.8);
        top.fill(outline, &[color.lit(0.1), color, color.lit(-0.08), color.lit(-0.2)]);
        let rim = [0.36, 0.08, 0.04, 0.12].map(|opacity| Color::WHITE.faded(opacity));
        top.stroke(outline, &rim, 0.9);
        if let Some(dome) = &self.style.dome {
            let mut top = top.within(Self::placing(self.place));
            top.moved(0.0, 1.0).fill_blurred(&dome.0, &[Color::BLACK.faded(0.22)], 1.0);
            top.fill(&dome.0, &[color.lit(0.12), color.lit(0.04), color.lit(-0.04)]);
            top.stroke(&dome.0, &[Color::WHITE.faded(0.22), Color::WHITE.faded(0.03)], 0.8);
        }
        self.draw_label(&mut top);
    }

    fn draw_label(&self, brush: &mut Brush) {
        let text =
            self.place.label.as_deref().or(self.key.legend(Layer::Plain)).unwrap_or_default();
        let mut style = self.style.label;
        style.size = self.place.size.unwrap_or(style.size);
        if self.look == KeyLook::Pressed {
            style.color = style.color.lit(-0.3);
        }
        let shadow = TextStyle { color: Color::BLACK.faded(0.3), ..style };
        brush.moved(0.0, 0.8).text_centred(self.place.at, text, shadow);
        brush.text_centred(self.place.at, text, style);
    }

    /// SHIFT's legend goes above on the left and ALPHA's on the right; SHIFT's alone is centred.
    pub fn draw_legends(&self, brush: &mut Brush) {
        let Some(legends) = &self.style.legends else { return };
        let (bounds, y) = (self.bounds(), self.place.at[1] - legends.rise);
        let shift_type = TextStyle::plain(legends.size, legends.shift_color);
        let shift =
            self.place.shift.as_deref().or(self.key.legend(Layer::Shift)).unwrap_or_default();
        match self.key.legend(Layer::Alpha) {
            Some(alpha) => {
                let alpha_type = TextStyle { color: legends.alpha_color, ..shift_type };
                brush.text([bounds.left() + 1.0, y], shift, shift_type);
                brush.text([bounds.right() - 1.0 - alpha_type.width(alpha), y], alpha, alpha_type);
            }
            None => brush.text_centred([self.place.at[0], y], shift, shift_type),
        }
    }
}
