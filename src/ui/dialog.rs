//! Asking before something is lost.

use super::{Canvas, Font, Rect, SoftKey, SoftKeys, Style};
use crate::hardware::{Key, Pen};

/// A question in a box, with yes on F1 and no on F6, as the calculator asks.
pub(crate) struct Question<'a> {
    pub text: &'a str,
    pub yes: &'a str,
    pub no: &'a str,
}

impl Question<'_> {
    fn soft_keys(&self) -> SoftKeys<bool> {
        let (yes, no) = (SoftKey::action(self.yes, true), SoftKey::action(self.no, false));
        SoftKeys([yes, None, None, None, None, no])
    }

    /// EXE is no answer: a key pressed twice must not destroy anything.
    pub fn answer(&self, key: Key) -> Option<bool> {
        match key {
            Key::Exit | Key::Ac => Some(false),
            key => self.soft_keys().command(key),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let lines = Font::Large.wrap(self.text, 112);
        let height = 9 * lines.len() as i32 + 8;
        let frame = Rect::new(3, (56 - height) / 2, 122, height);
        canvas.fill(Canvas::AREA, Pen::Clear);
        canvas.outline(frame, Pen::Orange);
        for (line, y) in lines.iter().zip((frame.y + 5..).step_by(9)) {
            canvas.text(frame.middle_x(), y, line, Style::LARGE.centred());
        }
        self.soft_keys().draw(canvas);
    }
}
