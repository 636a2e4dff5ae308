//! Puts the window's picture together: the case, the glass and what lies over them.

use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::menu::Menu;
use super::{help, overlay};
use crate::host::glass::Glass;
use crate::host::keymap::{Action, Keymap};
use crate::host::messages::Message;
use crate::host::skin::{Brush, Case, Skin};
use crate::ui::{Canvas, Rect};

/// What lies over the case.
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
    overlays: Overlays,
    /// The overlays on a clear ground, if there are any.
    film: Option<Pixmap>,
    /// As the window takes them: 0RGB.
    pixels: Vec<u32>,
}

impl View {
    pub fn new(skin: &'static Skin, size: [u32; 2], glass: &Glass, keymap: &Keymap) -> Self {
        let mut case = Case::new(skin, size);
        overlay::draw_button(
            &mut case.own_brush(),
            skin.help_hint,
            &keymap.help_key(),
            "Help and PC keys",
        );
        if let Some(button) = skin.menu_button {
            overlay::draw_button(&mut case.own_brush(), button, "≡", "More");
        }
        let area = case.lcd_area();
        glass.paint(case.picture_mut(), area);
        Self { case, overlays: Overlays::default(), film: None, pixels: Vec::new() }
    }

    pub fn show_changes(&mut self, glass: &Glass) {
        let area = self.case.lcd_area();
        glass.paint_changes(self.case.picture_mut(), area);
    }

    /// True if the overlays have changed.
    pub fn show_overlays(&mut self, overlays: &Overlays, keymap: &Keymap) -> bool {
        if self.overlays == *overlays {
            return false;
        }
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
        true
    }

    /// Works the picture out anew, after any change.
    pub fn compose(&mut self, pointed_part: Option<Rect>) {
        let case = self.case.picture_mut().pixels().iter();
        self.pixels.clear();
        match &self.film {
            None => self.pixels.extend(case.map(|&pixel| packed(pixel))),
            Some(film) => self.pixels.extend(case.zip(film.pixels()).map(|(&c, &f)| covered(c, f))),
        }
        // Where the whole LCD can be clicked, the pointer's shape says enough.
        if let Some(part) = pointed_part.filter(|&part| part != Canvas::AREA) {
            self.light_up(part);
        }
    }

    /// Only the window shows this: pictures and recordings do not.
    fn light_up(&mut self, part: Rect) {
        let (lcd, [width, height]) =
            (self.case.lcd_area(), self.case.size().map(|side| side as i32));
        let [left, top] = lcd.start_of([part.x, part.y]);
        let [right, bottom] = lcd.start_of([part.right(), part.bottom()]);
        for (x, y) in Rect::new(left, top, right - left, bottom - top).points() {
            if (0..width).contains(&x) && (0..height).contains(&y) {
                let pixel = &mut self.pixels[(y * width + x) as usize];
                let [_, color @ ..] = pixel.to_be_bytes();
                // The ground gains more than the ink, or the part would look greyed out.
                let [red, green, blue] =
                    color.map(|channel: u8| channel.saturating_add(16 + channel / 8));
                *pixel = u32::from_be_bytes([0, red, green, blue]);
            }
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
