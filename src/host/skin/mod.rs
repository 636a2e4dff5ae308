//! The calculator's body. One description, read from `skins/`, both draws and hit-tests it.

mod brush;
mod case;
mod color;
pub(super) mod key_strip;
mod keycap;
mod lettering;
mod loading;
mod outline;
mod shading;

use std::collections::BTreeMap;

use serde::Deserialize;

pub(super) use brush::Brush;
pub(super) use case::Case;
pub(super) use color::Color;
pub(super) use keycap::KeyLook;
pub(super) use lettering::TextStyle;
pub(crate) use loading::{BUILT_IN, SIZE_LIMIT};
use outline::Outline;

use super::lcd_area::LcdArea;
pub(super) use super::{Area, Point};
use crate::Key;
use crate::memory::stored_as_text;

stored_as_text!(Key);

#[derive(Deserialize)]
pub(crate) struct Skin {
    /// A built-in skin's name.
    #[serde(skip)]
    pub(super) name: Option<&'static str>,
    #[serde(rename = "version")]
    _version: super::FirstVersion,
    /// The skin's units are screen pixels when an LCD pixel has this many.
    pub(super) scale: u32,
    pub(super) size: Point,
    pub(super) backdrop: Color,
    /// The area in which the LCD is centred.
    pub(super) glass: Area,
    pub(super) help_hint: Area,
    pub(super) menu_button: Option<Area>,
    pub(super) messages: Area,
    /// If set, the skin borrows the classic skin's keypad, moved by this offset.
    classic_keypad_at: Option<Point>,
    #[serde(default)]
    case: Vec<Shape>,
    #[serde(default)]
    lettering: Vec<Lettering>,
    #[serde(default)]
    styles: BTreeMap<String, KeyStyle>,
    #[serde(default)]
    keys: BTreeMap<Key, KeyPlace>,
}

/// A piece of the case.
#[derive(Clone, Deserialize)]
struct Shape {
    #[serde(flatten)]
    outline: Outline,
    /// One colour, or a gradient from top to bottom.
    #[serde(default)]
    fill: Vec<Color>,
    #[serde(default)]
    stroke: Vec<Color>,
    width: Option<f32>,
    /// Whether the gradients run from left to right instead.
    #[serde(default)]
    across: bool,
    /// How far the fill's edge fades out.
    blur: Option<f32>,
    /// The offsets at which copies of the shape are drawn.
    at: Option<Vec<Point>>,
    /// Whether a mirror image of the shape is drawn on the other side of the case too.
    #[serde(default)]
    mirrored: bool,
    /// Whether the shape is copied when another skin borrows the keypad.
    #[serde(default)]
    on_keypad: bool,
}

#[derive(Clone, Deserialize)]
struct Lettering {
    text: String,
    at: Point,
    #[serde(flatten)]
    style: TextStyle,
    #[serde(default)]
    on_keypad: bool,
}

/// What the keys of one kind share. The outlines are centred on the origin.
#[derive(Clone, Deserialize)]
struct KeyStyle {
    #[serde(flatten)]
    outline: Outline,
    /// The raised part of the key's top.
    dome: Option<Outline>,
    color: Color,
    label: TextStyle,
    legends: Option<Legends>,
}

/// The SHIFT and ALPHA legends above a key.
#[derive(Clone, Deserialize)]
struct Legends {
    size: f32,
    rise: f32,
    shift_color: Color,
    alpha_color: Color,
}

#[derive(Clone, Deserialize)]
struct KeyPlace {
    style: toml::Spanned<String>,
    at: Point,
    /// The key's rotation in degrees, clockwise. The label stays upright.
    #[serde(default)]
    turn: f32,
    color: Option<Color>,
    size: Option<f32>,
    /// `label` and `shift` replace the key's own legends, such as to write them in italics.
    label: Option<String>,
    shift: Option<String>,
}

impl Skin {
    #[cfg(test)]
    pub fn draw_once(self) {
        let size = self.size_at_scale(1);
        Case::new(Box::leak(Box::new(self)), size).show_keys(|_| KeyLook::Pressed);
    }

    /// The size of a picture in which an LCD pixel is `scale` pixels wide.
    pub(super) fn size_at_scale(&self, scale: u32) -> [u32; 2] {
        self.size.map(|length| (length * scale as f32 / self.scale as f32).ceil() as u32)
    }
}
