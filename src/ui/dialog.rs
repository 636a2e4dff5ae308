//! Questions and notices that take the whole screen.

use super::{Canvas, Font, Rect, SoftKey, SoftKeys, Style};
use crate::hardware::{Key, Pen};

/// A question in a box, with yes on F1 and no on F6, as the calculator asks.
pub(crate) struct Question {
    pub text: String,
    pub yes: &'static str,
    pub no: &'static str,
}

impl Question {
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
        let lines = Font::Large.wrap(&self.text, 112);
        let height = 9 * lines.len() as i32 + 8;
        let frame = Rect::new(3, (56 - height) / 2, 122, height);
        canvas.outline(frame, Pen::Orange);
        for (line, y) in lines.iter().zip((frame.y + 5..).step_by(9)) {
            canvas.text(frame.middle_x(), y, line, Style::LARGE.centred());
        }
        self.soft_keys().draw(canvas);
    }
}

/// Something to read and acknowledge.
pub(crate) struct Notice<'a> {
    pub heading: &'a str,
    pub text: &'a str,
}

impl Notice<'_> {
    pub fn is_closed_by(key: Key) -> bool {
        matches!(key, Key::F6 | Key::Exe | Key::Exit | Key::Ac)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.locate(0, 0, &Font::Large.fit(self.heading, 126));
        canvas.fill(Rect::new(0, 8, 128, 1), Pen::Orange);
        canvas.paragraph(Rect::new(1, 12, 126, 43), self.text, Style::SMALL);
        SoftKeys([None, None, None, None, None, SoftKey::action("OK", ())]).draw(canvas);
    }
}
