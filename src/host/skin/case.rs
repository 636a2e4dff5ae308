//! A skin drawn at one size.

use tiny_skia::{BlendMode, IntSize, Pixmap, PixmapPaint, Transform};

use super::keycap::Keycap;
use super::{Area, Brush, KeyLook, LcdArea, Point, Shape, Skin};
use crate::Key;
use crate::support::parallel;
use crate::ui::Rect;

/// The picture is drawn in this many strips. The number is fixed, so that every computer draws alike.
const BANDS: u32 = 4;

pub(in crate::host) struct Case {
    pub skin: &'static Skin,
    /// The transform from the skin's units to pixels.
    transform: Transform,
    /// The case without its keys, which is the background when one key is redrawn.
    body: Pixmap,
    picture: Pixmap,
    keycaps: Vec<Keycap>,
}

impl Case {
    /// Draws the skin centred and as large as fits. If the LCD would be below 1×, the skin is cut off.
    pub fn new(skin: &'static Skin, size: [u32; 2]) -> Self {
        Self::above(0, skin, size)
    }

    /// The same, with the lowest `free_rows` of the picture left free.
    pub fn above(free_rows: u32, skin: &'static Skin, size: [u32; 2]) -> Self {
        let size = size.map(|side| side.max(1));
        let [width, height] = [size[0], size[1].saturating_sub(free_rows)].map(|side| side as f32);
        let scale =
            ((width / skin.size[0]).min(height / skin.size[1]) * skin.scale as f32).max(1.0);
        let zoom = scale / skin.scale as f32;
        let margin = |space: f32, length: f32| ((space - zoom * length) / 2.0).max(0.0).floor();
        let transform = Transform::from_scale(zoom, zoom)
            .post_translate(margin(width, skin.size[0]), margin(height, skin.size[1]));
        let keycaps: Vec<_> = Key::ALL.iter().filter_map(|&key| Keycap::new(skin, key)).collect();

        // Drawing is most of the time to the first frame, so the cores share it.
        let band_height = size[1].div_ceil(BANDS);
        let bands = parallel::map((0..size[1]).step_by(band_height as usize), |top| {
            let band =
                Pixmap::new(size[0], band_height.min(size[1] - top)).expect("the size is not zero");
            draw_band(skin, &keycaps, band, transform.post_translate(0.0, -(top as f32)))
        });
        let [body, picture] = [0, 1].map(|index| {
            let bytes = Vec::from_iter(bands.iter().map(|band| band[index].data())).concat();
            IntSize::from_wh(size[0], size[1])
                .and_then(|size| Pixmap::from_vec(bytes, size))
                .expect("the bands fill the picture")
        });
        Self { skin, transform, body, picture, keycaps }
    }

    pub fn size(&self) -> [u32; 2] {
        [self.picture.width(), self.picture.height()]
    }

    pub fn picture_mut(&mut self) -> &mut Pixmap {
        &mut self.picture
    }

    pub fn into_picture(self) -> Pixmap {
        self.picture
    }

    /// A brush for painting on the case, away from its keys.
    pub fn own_brush(&mut self) -> Brush<'_> {
        Brush::new(&mut self.picture, self.transform)
    }

    /// A brush for painting over the case, on another picture of its size.
    pub fn brush<'a>(&self, picture: &'a mut Pixmap) -> Brush<'a> {
        Brush::new(picture, self.transform)
    }

    /// The number of pixels per unit of the skin.
    pub fn zoom(&self) -> f32 {
        self.transform.sx
    }

    pub fn in_pixels(&self, [x, y, width, height]: Area) -> Area {
        let Transform { sx: zoom, tx, ty, .. } = self.transform;
        [tx + zoom * x, ty + zoom * y, zoom * width, zoom * height]
    }

    /// Where a window shows the LCD.
    pub fn lcd_area(&self) -> LcdArea {
        LcdArea::filling(self.in_pixels(self.skin.glass))
    }

    fn in_skin_units(&self, [x, y]: Point) -> Point {
        let Transform { sx: zoom, tx, ty, .. } = self.transform;
        [(x - tx) / zoom, (y - ty) / zoom]
    }

    /// Whether a pixel lies in an area of the skin.
    pub fn is_in(&self, pixel: Point, [left, top, width, height]: Area) -> bool {
        let [x, y] = self.in_skin_units(pixel);
        (left..left + width).contains(&x) && (top..top + height).contains(&y)
    }

    pub fn key_at(&self, pixel: Point) -> Option<Key> {
        let point = self.in_skin_units(pixel);
        let hits = self.keycaps.iter().filter_map(|cap| Some((cap.distance(point)?, cap.key)));
        hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, key)| key)
    }

    /// Each key with its centre, in the skin's units.
    pub fn key_centres(&self) -> impl Iterator<Item = (Key, Point)> {
        self.keycaps.iter().map(|keycap| (keycap.key, keycap.centre()))
    }

    /// Redraws the keys whose look has changed, and returns the pixels around those.
    pub fn show_keys(&mut self, look_of: impl Fn(Key) -> KeyLook) -> Option<Rect> {
        let mut changed = Vec::new();
        for index in 0..self.keycaps.len() {
            let look = look_of(self.keycaps[index].key);
            if std::mem::replace(&mut self.keycaps[index].look, look) != look {
                changed.extend(self.redraw_around(index));
            }
        }
        changed.into_iter().reduce(Rect::joined)
    }

    fn redraw_around(&mut self, index: usize) -> Option<Rect> {
        let pixels_of = |keycap: &Keycap| keycap.reach()?.transform(self.transform)?.round_out();
        let area = pixels_of(&self.keycaps[index])?;
        let mut patch = self.body.clone_rect(area)?;
        let (left, top) = (area.x().max(0), area.y().max(0));
        let mut brush =
            Brush::new(&mut patch, self.transform.post_translate(-left as f32, -top as f32));
        for keycap in &self.keycaps {
            if pixels_of(keycap).is_some_and(|pixels| pixels.intersect(&area).is_some()) {
                keycap.draw(&mut brush);
            }
        }
        let replace = PixmapPaint { blend_mode: BlendMode::Source, ..PixmapPaint::default() };
        self.picture.draw_pixmap(left, top, patch.as_ref(), &replace, Transform::identity(), None);
        Some(Rect::new(left, top, patch.width() as i32, patch.height() as i32))
    }
}

/// Draws one strip of the picture, and returns it both without the keys and with them.
fn draw_band(
    skin: &Skin,
    keycaps: &[Keycap],
    mut body: Pixmap,
    transform: Transform,
) -> [Pixmap; 2] {
    let rows = 0.0..body.height() as f32;
    let reaches_band = |keycap: &&Keycap| {
        let reach = keycap.reach().and_then(|reach| reach.transform(transform));
        reach.is_some_and(|reach| reach.top() < rows.end && rows.start < reach.bottom())
    };
    body.fill(skin.backdrop.into());
    let mut brush = Brush::new(&mut body, transform);
    for shape in &skin.case {
        draw_shape(&mut brush, shape);
        if shape.mirrored {
            let mirror = Transform::from_row(-1.0, 0.0, 0.0, 1.0, skin.size[0], 0.0);
            draw_shape(&mut brush.within(mirror), shape);
        }
    }
    for lettering in &skin.lettering {
        brush.text_centred(lettering.at, &lettering.text, lettering.style);
    }
    for keycap in keycaps {
        keycap.draw_legends(&mut brush);
    }
    let mut picture = body.clone();
    for keycap in keycaps.iter().filter(reaches_band) {
        keycap.draw(&mut Brush::new(&mut picture, transform));
    }
    [body, picture]
}

fn draw_shape(brush: &mut Brush, shape: &Shape) {
    for &[x, y] in shape.at.as_deref().unwrap_or(&[[0.0, 0.0]]) {
        let mut brush = Brush { across: shape.across, ..brush.moved(x, y) };
        match shape.blur {
            Some(blur) => brush.fill_blurred(&shape.outline.0, &shape.fill, blur),
            None => brush.fill(&shape.outline.0, &shape.fill),
        }
        brush.stroke(&shape.outline.0, &shape.stroke, shape.width.unwrap_or(1.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_hit_at_its_centre_and_the_glass_is_no_key() {
        let case = Case::new(Skin::built_in("classic").unwrap(), [1000, 480]);
        let to_pixels = |[x, y]: Point| [385.0 + x / 2.0, y / 2.0];
        assert_eq!(case.key_centres().count(), 50);
        for (key, centre) in case.key_centres() {
            assert_eq!(case.key_at(to_pixels(centre)), Some(key));
        }
        assert_eq!(case.key_at(to_pixels([230.0, 180.0])), None);
    }

    #[test]
    fn the_lcd_has_the_scale_that_was_asked_for() {
        for (name, (width, height), least_scale) in
            [("classic", (460, 960), 3), ("wide", (1366, 700), 5), ("lcd", (600, 320), 3)]
        {
            let skin = Skin::built_in(name).unwrap();
            let natural = skin.size_at_scale(skin.scale);
            assert!(
                natural[0] <= width && natural[1] <= height && skin.scale >= least_scale,
                "{name}"
            );
            for scale in [1, 2, 3, skin.scale] {
                let area = Case::new(skin, skin.size_at_scale(scale)).lcd_area();
                assert_eq!(area.scale, scale as f32, "{name}");
            }
        }
    }

    #[test]
    fn at_any_size_the_lcd_fills_its_glass() {
        let skin = Skin::built_in("classic").unwrap();
        for height in [320, 555, 704, 930, 950, 1100] {
            let case = Case::new(skin, [700, height]);
            let share = case.lcd_area().size()[0] as f32 / case.in_pixels(skin.glass)[2];
            assert!((0.96..=1.0).contains(&share), "{height}: {share}");
        }
    }
}
