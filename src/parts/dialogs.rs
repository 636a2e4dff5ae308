//! Screens that ask or tell one thing.

use itertools::Itertools;

use super::{Context, Go, Question, Screen};
use crate::basic::Error;
use crate::hardware::{Key, Pen, Press};
use crate::ui::{Canvas, Font, Pager, Rect, SoftKey, SoftKeys, Style};

/// A question in a box, with yes on F1 and no on F6, as the calculator asks. No gives no answer.
pub(crate) struct Confirm {
    pub text: String,
    pub yes: &'static str,
    pub no: &'static str,
}

impl<Text: AsRef<str>> From<Text> for Confirm {
    fn from(text: Text) -> Self {
        Self { text: text.as_ref().to_owned(), yes: "YES", no: "NO" }
    }
}

impl Confirm {
    fn soft_keys(&self) -> SoftKeys<bool> {
        let (yes, no) = (SoftKey::action(self.yes, true), SoftKey::action(self.no, false));
        SoftKeys([yes, None, None, None, None, no])
    }
}

impl Question for Confirm {
    type Answer = ();
}

impl<C: Context> Screen<C> for Confirm {
    /// EXE is no answer: a key pressed twice must not destroy anything.
    fn press(&mut self, press: Press, _: &mut C) -> Go<C> {
        match (press.key, self.soft_keys().command(press.key)) {
            (_, Some(true)) => Self::answer(()),
            (_, Some(false)) | (Key::Exit | Key::Ac, _) => Go::Close,
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &C) {
        let lines = Font::Large.wrap(&self.text, 112);
        let height = 9 * lines.len() as i32 + 8;
        let frame = Rect::new(3, (56 - height) / 2, 122, height);
        canvas.outline(frame, Pen::Orange);
        for (line, y) in lines.iter().zip((frame.y + 5..).step_by(9)) {
            canvas.text(frame.middle_x(), y, line, Style::LARGE.centred());
        }
        self.soft_keys().draw(canvas);
        // Whoever tries EXE must find out which keys do answer.
        let small = Style::SMALL.pen(Pen::Green);
        canvas.text(25, 58, "← F1", small);
        canvas.text(104, 58, "F6 →", small.right());
    }
}

/// Something to read and acknowledge, in small text on as many pages as it takes.
pub(crate) struct Notice {
    heading: String,
    pages: Vec<String>,
    pager: Pager,
    is_an_error: bool,
}

impl Notice {
    const LINES_A_PAGE: usize = 6;

    pub fn new(heading: &str, text: &str) -> Self {
        let lines = Font::Small.wrap(text, 126);
        let pages = Vec::from_iter(lines.chunks(Self::LINES_A_PAGE).map(|lines| lines.join("\n")));
        Self {
            heading: heading.to_owned(),
            pager: Pager::new(pages.len().max(1)),
            pages,
            is_an_error: false,
        }
    }

    pub fn of_an_error(heading: &str, text: &str) -> Self {
        Self { is_an_error: true, ..Self::new(heading, text) }
    }
}

impl<C: Context> Screen<C> for Notice {
    fn press(&mut self, press: Press, _: &mut C) -> Go<C> {
        if press.key != Key::Ac && self.pager.press(press.key) { Go::Stay } else { Go::Close }
    }

    fn draw(&self, canvas: &mut Canvas, _: &C) {
        let page = self.pages.get(self.pager.page()).map_or("", String::as_str);
        self.pager.draw(canvas, &self.heading, page, false);
    }

    fn error(&self) -> Option<String> {
        self.is_an_error
            .then(|| format!("{}: {}", self.heading, self.pages.join("\n").replace('\n', " ")))
    }
}

/// An error on the bottom row of the screen below. It answers once it is acknowledged.
pub(crate) struct ErrorRow {
    text: String,
    reason: Option<&'static str>,
    takes_any_key: bool,
}

impl ErrorRow {
    /// ◀, ▶, EXIT and AC acknowledge it, as on the real unit.
    pub fn new(error: Error) -> Self {
        Self { text: error_text(error), reason: error.reason(), takes_any_key: false }
    }

    pub fn closed_by_any_key(error: Error) -> Self {
        Self { takes_any_key: true, ..Self::new(error) }
    }

    /// For a fault that has no error's name. Any key closes it.
    pub fn saying(text: &str) -> Self {
        Self { text: text.to_owned(), reason: None, takes_any_key: true }
    }

    pub fn is_acknowledged_by(key: Key) -> bool {
        matches!(key, Key::Left | Key::Right | Key::Exit | Key::Ac)
    }
}

impl Question for ErrorRow {
    type Answer = ();
}

impl<C: Context> Screen<C> for ErrorRow {
    fn press(&mut self, press: Press, _: &mut C) -> Go<C> {
        let is_acknowledged = self.takes_any_key || Self::is_acknowledged_by(press.key);
        if is_acknowledged { Self::answer(()) } else { Go::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, _: &C) {
        draw_alert(canvas, &self.text);
        draw_reason(canvas, self.reason);
    }

    fn error(&self) -> Option<String> {
        Some(self.text.split_whitespace().join(" "))
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// The bottom row, where errors and breaks are told. A click on it is EXIT.
pub(crate) fn draw_alert(canvas: &mut Canvas, text: &str) {
    let column = (21 - text.chars().count() as i32).min(10) / 2;
    let (row, corner) = (Rect::new(0, 56, 128, 8), Canvas::cell(column, 7));
    canvas.fill(row, Pen::Clear);
    canvas.text(corner.x, corner.y, text, Style::LARGE.pen(Pen::Orange));
    canvas.clickable(row, [Key::Exit]);
}

pub(crate) fn draw_error(canvas: &mut Canvas, error: Error) {
    draw_alert(canvas, &error_text(error));
    draw_reason(canvas, error.reason());
}

/// An error's reason goes in small letters on the row above it.
fn draw_reason(canvas: &mut Canvas, reason: Option<&str>) {
    if let Some(reason) = reason {
        canvas.fill(Rect::new(0, 48, 128, 8), Pen::Clear);
        canvas.text((121 - Font::Small.width(reason)) / 2, 50, reason, Style::SMALL);
    }
}

fn error_text(error: Error) -> String {
    format!("{:<5}ERROR", error.name())
}
