//! Puts the picture together: the case, the glass and what lies over them.

use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::menu::Menu;
use super::{Surface, help, overlay};
use crate::calculator::PressedKey;
use crate::host::console::Console;
use crate::host::glass::Glass;
use crate::host::keymap::{Action, Keymap};
use crate::host::messages::Message;
use crate::host::skin::{Brush, Case, KeyLook, key_strip};
use crate::ui::{Canvas, Rect};
use crate::{Calculator, Key};

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Overlays {
    pub help: bool,
    /// The action in the help that the pointer is on.
    pub pointed_action: Option<Action>,
    pub menu: Option<Menu>,
    pub recording: bool,
    pub message: Option<Message>,
}

pub(super) struct View {
    pub case: Case,
    /// The place of the key history, below the case. It has no height while that is off.
    strip: Rect,
    /// The keys that the strip shows, and whether the newest is lit.
    strip_keys: Option<(Vec<PressedKey>, bool)>,
    overlays: Overlays,
    /// The overlays drawn on a transparent background, or `None` if there are none.
    film: Option<Pixmap>,
    /// The finished picture, in the 0RGB format that the window takes.
    pixels: Vec<u32>,
    /// The part of the LCD that the pointer lights up.
    pointed_part: Option<Rect>,
    /// The pixels that have to be put together again.
    stale: Option<Rect>,
}

impl View {
    pub fn new(console: &Console, size: [u32; 2], glass: &Glass) -> Self {
        let (skin, keymap) = (console.driver.camera.skin, &console.keymap);
        let rows = if console.shows_keys { key_strip::height_in(skin, size) } else { 0 };
        let mut case = Case::above(rows, skin, size);
        for (area, action, label) in Surface::buttons(skin) {
            let sign = if action == Action::Help { keymap.help_key() } else { "≡".to_owned() };
            overlay::draw_button(&mut case.own_brush(), area, &sign, label);
        }
        let area = case.lcd_area();
        glass.paint(case.picture_mut(), area);
        let pixels = vec![0; case.picture_mut().pixels().len()];
        let mut view = Self {
            case,
            strip: Rect::new(0, (size[1] - rows) as i32, size[0] as i32, rows as i32),
            strip_keys: None,
            overlays: Overlays::default(),
            film: None,
            pixels,
            pointed_part: None,
            stale: None,
        };
        view.mark_stale(view.whole());
        view
    }

    pub fn whole(&self) -> Rect {
        let [width, height] = self.case.size();
        Rect::new(0, 0, width as i32, height as i32)
    }

    pub fn mark_stale(&mut self, area: Rect) {
        self.stale = Some(self.stale.map_or(area, |stale| stale.joined(area)));
    }

    /// Returns the area of the picture that shows `part` of the LCD.
    fn on_glass(&self, part: Rect) -> Rect {
        let lcd = self.case.lcd_area();
        let [left, top] = lcd.start_of([part.x, part.y]);
        let [right, bottom] = lcd.start_of([part.right(), part.bottom()]);
        Rect::new(left, top, right - left, bottom - top)
    }

    pub fn show_changes(&mut self, glass: &Glass) {
        let area = self.case.lcd_area();
        glass.paint_changes(self.case.picture_mut(), area);
        self.mark_stale(self.on_glass(Canvas::AREA));
    }

    pub fn show_keys(&mut self, look_of: impl Fn(Key) -> KeyLook) {
        if let Some(changed) = self.case.show_keys(look_of) {
            self.mark_stale(changed);
        }
    }

    pub fn show_key_history(&mut self, calculator: &Calculator) {
        let Rect { x, y, width, height: height @ 1.. } = self.strip else { return };
        let area = [x, y, width, height].map(|length| length as f32);
        let keys = calculator.key_history().last(key_strip::room_in(area));
        let shown = (keys, calculator.lit_key().is_some());
        if self.strip_keys.as_ref() != Some(&shown) {
            key_strip::draw(self.case.picture_mut(), area, &shown.0, shown.1);
            self.strip_keys = Some(shown);
            self.mark_stale(self.strip);
        }
    }

    pub fn pointed_part(&self) -> Option<Rect> {
        self.pointed_part
    }

    pub fn point_at(&mut self, part: Option<Rect>) {
        if std::mem::replace(&mut self.pointed_part, part) != part {
            self.mark_stale(self.on_glass(Canvas::AREA));
        }
    }

    pub fn show_overlays(&mut self, overlays: &Overlays, keymap: &Keymap) {
        if self.overlays == *overlays {
            return;
        }
        self.mark_stale(self.whole());
        self.overlays = overlays.clone();
        let [width, height] = self.case.size();
        self.film =
            (*overlays != Overlays::default()).then(|| Pixmap::new(width, height)).flatten();
        if let Some(film) = &mut self.film {
            let mut brush = self.case.brush(film);
            if overlays.help {
                help::draw(&mut brush, &self.case, keymap, overlays.pointed_action);
            }
            if let Some(message) = &overlays.message {
                overlay::draw_message(&mut brush, self.case.skin.messages, message);
            }
            if overlays.recording {
                overlay::draw_recording_mark(&mut brush, self.case.skin.messages);
            }
            if let Some(menu) = &overlays.menu {
                menu.draw(&mut Brush::in_pixels(film));
            }
        }
    }

    /// Redraws the stale pixels, and returns their area.
    pub fn compose(&mut self) -> Option<Rect> {
        let (stale, stride) = (self.stale.take()?.within(self.whole()), self.whole().width);
        let case = self.case.picture_mut().pixels();
        for y in stale.y..stale.bottom() {
            let row = (y * stride + stale.x) as usize..(y * stride + stale.right()) as usize;
            for index in row {
                self.pixels[index] = match &self.film {
                    None => packed(case[index]),
                    Some(film) => covered(case[index], film.pixels()[index]),
                };
            }
        }
        // Where the whole LCD can be clicked, the pointer's shape says enough.
        if let Some(part) = self.pointed_part.filter(|&part| part != Canvas::AREA) {
            self.light_up(self.on_glass(part.within(Canvas::AREA)).within(stale));
        }
        Some(stale)
    }

    /// Brightens the area under the pointer. Saved pictures and recordings do not show this.
    fn light_up(&mut self, area: Rect) {
        let stride = self.whole().width;
        for (x, y) in area.points() {
            let pixel = &mut self.pixels[(y * stride + x) as usize];
            let [_, color @ ..] = pixel.to_be_bytes();
            // Brighten the background more than the ink, or the part would look greyed out.
            let [red, green, blue] =
                color.map(|channel: u8| channel.saturating_add(16 + channel / 8));
            *pixel = u32::from_be_bytes([0, red, green, blue]);
        }
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }
}

fn packed(pixel: PremultipliedColorU8) -> u32 {
    u32::from_be_bytes([0, pixel.red(), pixel.green(), pixel.blue()])
}

fn covered(under: PremultipliedColorU8, over: PremultipliedColorU8) -> u32 {
    let left = |channel: u8| (u32::from(channel) * u32::from(!over.alpha()) / 255) as u8;
    packed(over)
        + u32::from_be_bytes([0, left(under.red()), left(under.green()), left(under.blue())])
}
