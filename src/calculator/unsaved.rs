//! Tells on the LCD that something would be lost by quitting. The warning takes no key, so play goes on.

use crate::hardware::{Millis, Pen};
use crate::ui::{Canvas, Rect, Style};

/// The banner covers a game's top row, so it shows only for a part of each period.
const BANNER_PERIOD: Millis = Millis(20_000);
const BANNER_TIME: Millis = Millis(4000);
/// How long a second request to quit is waited for.
const QUIT_WARNING_TIME: Millis = Millis(10_000);

#[derive(Default)]
pub(super) struct UnsavedWarning {
    /// When the banner's period began. `None` while all of memory is saved.
    banner_since: Option<Millis>,
    quit_warning_until: Millis,
}

impl UnsavedWarning {
    pub fn follow(&mut self, has_unsaved: bool, now: Millis) {
        self.banner_since = has_unsaved.then(|| self.banner_since.unwrap_or(now));
    }

    pub fn restart_banner(&mut self) {
        self.banner_since = None;
    }

    /// Returns false if the warning shows already, so that the user means it.
    pub fn warn_of_quitting(&mut self, now: Millis) -> bool {
        std::mem::replace(&mut self.quit_warning_until, now + QUIT_WARNING_TIME) <= now
    }

    pub fn end_quit_warning(&mut self) {
        self.quit_warning_until = Millis::ZERO;
    }

    /// The banner stays for good if the calculator `is_idle`: in the main menu, and while switched off.
    pub fn draw(&self, canvas: &mut Canvas, is_idle: bool, now: Millis) {
        let banner_age = now - self.banner_since.unwrap_or(now);
        if now < self.quit_warning_until {
            draw_quit_warning(canvas);
        } else if is_idle || banner_age.0 % BANNER_PERIOD.0 < BANNER_TIME.0 {
            canvas.fill(Rect::new(0, 0, 128, 8), Pen::Clear);
            canvas.text(64, 1, "YOUR CHANGES ARE NOT SAVED", Style::SMALL.centred());
            canvas.invert(Rect::new(0, 0, 128, 7), Pen::Orange);
        }
    }
}

fn draw_quit_warning(canvas: &mut Canvas) {
    let cause = "YOUR CHANGES CANNOT BE WRITTEN TO MEMORY.";
    canvas.fill(Canvas::AREA, Pen::Clear);
    canvas.clickable(Canvas::AREA, []);
    canvas.outline(Canvas::AREA, Pen::Orange);
    canvas.text(64, 6, "Not saved!", Style::LARGE.centred());
    canvas.paragraph(Rect::new(4, 20, 120, 14), cause, Style::SMALL.centred());
    let choice = "TO QUIT ANYWAY, JUST QUIT ONCE MORE.\nIF NOT, CARRY ON.";
    canvas.paragraph(Rect::new(3, 39, 122, 21), choice, Style::SMALL.centred());
}
