//! The calculator's body. One description, read from `skins/`, both draws and hit-tests it.

mod brush;
mod case;
mod color;
mod keycap;
mod lettering;
mod outline;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

pub(super) use brush::Brush;
pub(super) use case::Case;
pub(super) use color::Color;
pub(super) use keycap::KeyLook;
pub(super) use lettering::Type;
use outline::Outline;

use crate::Key;
use crate::memory::stored_as_text;

/// A skin's units are screen pixels when an LCD pixel has this many.
pub(super) const NATURAL_SCALE: u32 = 3;

pub(super) type Point = [f32; 2];
/// Left, top, width and height.
pub(super) type Area = [f32; 4];

stored_as_text!(Key);

#[derive(Deserialize)]
pub(super) struct Skin {
    size: Point,
    backdrop: Color,
    /// The LCD is centred in this, at the largest whole scale that fits.
    pub glass: Area,
    pub help_hint: Area,
    pub messages: Area,
    shift_color: Color,
    alpha_color: Color,
    case: Vec<Shape>,
    lettering: Vec<Lettering>,
    styles: BTreeMap<String, KeyStyle>,
    keys: BTreeMap<Key, KeyPlace>,
}

/// A piece of the case.
#[derive(Deserialize)]
struct Shape {
    #[serde(flatten)]
    outline: Outline,
    /// One colour, or a gradient from top to bottom.
    #[serde(default)]
    fill: Vec<Color>,
    #[serde(default)]
    stroke: Vec<Color>,
    width: Option<f32>,
    /// The gradients run from left to right instead.
    #[serde(default)]
    across: bool,
    /// How far the fill's edge fades out.
    blur: Option<f32>,
    /// Where copies go.
    at: Option<Vec<Point>>,
    /// It stands on the other side of the case too.
    #[serde(default)]
    mirrored: bool,
}

#[derive(Deserialize)]
struct Lettering {
    text: String,
    at: Point,
    #[serde(flatten)]
    style: Type,
}

/// What the keys of one kind share. Its outlines are centred on the origin.
#[derive(Deserialize)]
struct KeyStyle {
    #[serde(flatten)]
    outline: Outline,
    /// The raised part of the key's top.
    dome: Option<Outline>,
    color: Color,
    label: Type,
    legends: Option<Legends>,
}

/// The SHIFT and ALPHA legends above a key.
#[derive(Deserialize)]
struct Legends {
    size: f32,
    rise: f32,
}

#[derive(Deserialize)]
struct KeyPlace {
    style: String,
    at: Point,
    /// Degrees, clockwise. The label stays upright.
    #[serde(default)]
    turn: f32,
    color: Option<Color>,
    size: Option<f32>,
    /// These two replace the key's own legends, to set them in other type.
    label: Option<String>,
    shift: Option<String>,
}

impl Skin {
    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Skin> = LazyLock::new(|| {
            toml::from_str(include_str!("../../../skins/classic.toml")).expect("the skin is valid")
        });
        &CLASSIC
    }

    /// The size of a picture in which an LCD pixel is `scale` pixels wide.
    pub fn size_at_scale(&self, scale: u32) -> [u32; 2] {
        self.size.map(|length| (length * scale as f32 / NATURAL_SCALE as f32).ceil() as u32)
    }
}
