//! Decides when the window needs a new frame, since presenting is what costs.

use super::view::{Overlays, View};
use crate::Millis;
use crate::host::console::Console;
use crate::host::glass::Glass;
use crate::host::skin::{Case, KeyLook, Point};
use crate::ui::Rect;

/// How often the LCD is looked at while it changes, and while it does not.
const FRAME: Millis = Millis(20);
const QUIET_FRAME: Millis = Millis(40);
/// We are not told when the window is uncovered, so it is presented this often regardless.
const REFRESH: Millis = Millis(500);

pub(super) struct Screen {
    pub fade: bool,
    view: View,
    glass: Glass,
    is_stale: bool,
    /// The LCD's pixel under the pointer, and the part there that can be clicked.
    pointed_pixel: Option<[i32; 2]>,
    pointed_part: Option<Rect>,
    is_pointing_at_a_key: bool,
    looked_at: Millis,
    presented_at: Millis,
}

impl Screen {
    pub fn new(console: &Console, size: [u32; 2], fade: bool) -> Self {
        let glass = Glass::new(console.driver.calculator.lcd());
        let view = View::new(console.driver.camera.skin, size, &glass, &console.keymap);
        Self {
            fade,
            view,
            glass,
            is_stale: true,
            pointed_pixel: None,
            pointed_part: None,
            is_pointing_at_a_key: false,
            looked_at: Millis::ZERO,
            presented_at: Millis::ZERO,
        }
    }

    pub fn case(&self) -> &Case {
        &self.view.case
    }

    pub fn is_pointing_at_something(&self) -> bool {
        self.is_pointing_at_a_key || self.pointed_part.is_some()
    }

    /// The pixels to present, if it is time to.
    pub fn next_frame(
        &mut self,
        now: Millis,
        after_input: bool,
        pointer: Option<Point>,
        console: &mut Console,
    ) -> Option<&[u32]> {
        let (calculator, elapsed) = (&console.driver.calculator, now - self.looked_at);
        if after_input || elapsed >= if self.glass.is_settled() { QUIET_FRAME } else { FRAME } {
            self.looked_at = now;
            if self.glass.follow(calculator.lcd(), elapsed, self.fade) {
                self.view.show_changes(&self.glass);
                self.is_stale = true;
            }
        }
        let pixel = pointer
            .filter(|_| !console.shows_help)
            .and_then(|pointer| self.view.case.lcd_pixel_at(pointer));
        if std::mem::replace(&mut self.pointed_pixel, pixel) != pixel
            || self.is_stale
            || after_input
        {
            let part =
                pixel.and_then(|[x, y]| calculator.click_target(x, y)).map(|target| target.area);
            self.is_stale |= std::mem::replace(&mut self.pointed_part, part) != part;
        }
        let hovered = pointer.and_then(|pointer| self.view.case.key_at(pointer));
        self.is_pointing_at_a_key = hovered.is_some();
        self.is_stale |=
            self.view.case.show_keys(|key| match console.held_keys.looks_down(key, calculator) {
                true => KeyLook::Pressed,
                false if hovered == Some(key) => KeyLook::Hovered,
                false => KeyLook::Resting,
            });
        let overlays = Overlays {
            help: console.shows_help,
            recording: console.driver.is_recording(),
            message: console.messages.current(now).cloned(),
        };
        self.is_stale |= self.view.show_overlays(&overlays, &console.keymap);

        if std::mem::take(&mut self.is_stale) {
            self.view.compose(self.pointed_part);
        } else if now - self.presented_at < REFRESH {
            return None;
        }
        self.presented_at = now;
        Some(self.view.pixels())
    }
}
