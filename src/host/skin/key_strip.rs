//! Draws the key history, with the keys of the classic skin.

use tiny_skia::{Pixmap, Transform};

use super::keycap::Keycap;
use super::{Area, Brush, Color, Point, Skin, TextStyle};
use crate::Layer;
use crate::calculator::PressedKey;
use crate::host::capture::CaptureStyle;

/// The room for one key with its caption, and the key's centre in it, in the classic skin's units.
const CELL: Point = [72.0, 76.0];
const CENTRE: Point = [36.0, 47.0];
/// The cap of a name, and of every key on paper.
const PLAIN_CAP: Area = [4.0, 26.0, 64.0, 42.0];
const KEYS_A_ROW: usize = 12;
/// How many pixels a unit has in a picture.
const PICTURE_ZOOM: f32 = 1.5;

const DECK: Color = Color::rgb(0x3a3c3e);
pub(super) const LIGHT: Color = Color::rgb(0xffe94d);

/// The height of the strip in a window of this size. It leaves room for the whole skin at 1×.
pub(in crate::host) fn height_in(skin: &Skin, [width, height]: [u32; 2]) -> u32 {
    (width / 7).min(height / 6).min(height.saturating_sub(skin.size_at_scale(1)[1]))
}

/// How many keys fit into a strip.
pub(in crate::host) fn room_in([_, _, width, height]: Area) -> usize {
    if height < 1.0 { 0 } else { (width / height * CELL[1] / CELL[0]) as usize }
}

/// Fills `area` of the picture with the keys. `is_lit` is for the newest.
pub(in crate::host) fn draw(picture: &mut Pixmap, area: Area, keys: &[PressedKey], is_lit: bool) {
    let ([left, top, width, height], mut brush) = (area, Brush::in_pixels(picture));
    brush.fill_rounded(area, 0.0, DECK);
    let step = width / room_in(area).max(1) as f32;
    for (index, &key) in keys.iter().enumerate() {
        let mut brush = brush.fitted(CELL, [left + step * index as f32, top, step, height]);
        let is_lit = is_lit && index + 1 == keys.len();
        if is_lit {
            brush.fill_rounded([0.0, 1.0, CELL[0], CELL[1] - 2.0], 9.0, LIGHT);
        }
        draw_cap(&mut brush, key);
        draw_caption(&mut brush, key, is_lit);
    }
}

/// Draws keys in rows on white, for a worksheet. Returns `None` if there are none.
pub(in crate::host) fn picture(keys: &[PressedKey], style: CaptureStyle) -> Option<Pixmap> {
    let [width, height] = CELL.map(|side| side * PICTURE_ZOOM);
    let (columns, rows) = (keys.len().min(KEYS_A_ROW), keys.len().div_ceil(KEYS_A_ROW));
    let mut picture = Pixmap::new(columns as u32 * width as u32, rows as u32 * height as u32)?;
    picture.fill(Color::WHITE.into());
    let mut brush = Brush::in_pixels(&mut picture);
    for (index, &key) in keys.iter().enumerate() {
        let [column, row] = [index % KEYS_A_ROW, index / KEYS_A_ROW].map(|at| at as f32);
        let mut brush = brush.fitted(CELL, [column * width, row * height, width, height]);
        match style {
            CaptureStyle::Lcd => draw_cap(&mut brush, key),
            CaptureStyle::Print => draw_plain_cap(&mut brush, key),
        }
        draw_caption(&mut brush, key, true);
    }
    Some(picture)
}

fn draw_cap(brush: &mut Brush, key: PressedKey) {
    let Some(keycap) = key.key().and_then(|key| Keycap::new(Skin::usual(), key)) else {
        return draw_plain_cap(brush, key);
    };
    // The small keys are enlarged, to be read from as far away as the digits.
    let ([x, y], bounds) = (keycap.centre(), keycap.bounds());
    let zoom = (60.0 / bounds.width()).min(44.0 / bounds.height());
    let placing = Transform::from_translate(-x, -y).post_scale(zoom, zoom);
    keycap.draw(&mut brush.within(placing.post_translate(CENTRE[0], CENTRE[1])));
}

fn draw_plain_cap(brush: &mut Brush, key: PressedKey) {
    let [left, top, width, height] = PLAIN_CAP;
    // A name is no key, so it has no frame.
    if key.key().is_some() {
        brush.fill_rounded(PLAIN_CAP, 8.0, Color::BLACK);
    }
    brush.fill_rounded([left + 2.0, top + 2.0, width - 4.0, height - 4.0], 6.0, Color::WHITE);
    let text = key.legend().replace('→', "⟶");
    brush.text_centred(CENTRE, &text, fitting(&text, 24.0, width - 10.0, Color::BLACK));
}

fn draw_caption(brush: &mut Brush, key: PressedKey, is_on_light: bool) {
    let Some((text, layer)) = key.caption() else { return };
    let color = match layer {
        _ if is_on_light => Color::BLACK,
        Layer::Plain => Color::WHITE,
        Layer::Shift => Color::rgb(0xf5b955),
        Layer::Alpha => Color::rgb(0xff8a94),
    };
    brush.text_centred([CENTRE[0], 13.0], &text, fitting(&text, 18.0, CELL[0] - 4.0, color));
}

fn fitting(text: &str, size: f32, width: f32, color: Color) -> TextStyle {
    TextStyle::plain(size.min(width / TextStyle::plain(1.0, color).width(text)), color)
}
