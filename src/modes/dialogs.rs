//! Screens that ask or tell one thing.

use super::stack::{Go, Screen};
use crate::app::System;
use crate::basic::Error;
use crate::hardware::{Pen, Press};
use crate::ui::{Canvas, Font, Pager, Question, Rect, Style};

type Consequence = Box<dyn FnOnce(bool, &mut System) -> Go>;

/// A question, and what follows from its answer.
pub(super) struct Confirm {
    question: Question,
    then: Option<Consequence>,
}

impl Confirm {
    pub fn new(text: String, then: impl FnOnce(bool, &mut System) -> Go + 'static) -> Self {
        Self { question: Question { text, yes: "YES", no: "NO" }, then: Some(Box::new(then)) }
    }

    /// For a deed that is done on YES, and closes the question either way.
    pub fn deed(text: String, deed: impl FnOnce(&mut System) + 'static) -> Self {
        Self::new(text, |is_wanted, system| {
            if is_wanted {
                deed(system);
            }
            Go::Close
        })
    }
}

impl Screen for Confirm {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        let Some(answer) = self.question.answer(press.key) else { return Go::Stay };
        self.then.take().map_or(Go::Close, |then| then(answer, system))
    }

    fn draw(&self, canvas: &mut Canvas, _: &System) {
        self.question.draw(canvas);
    }
}

/// Small text, on as many pages as it takes.
pub(super) struct Report {
    heading: String,
    pages: Vec<String>,
    pager: Pager,
}

impl Report {
    const LINES_A_PAGE: usize = 6;

    pub fn new(heading: &str, text: &str) -> Self {
        let lines = Font::Small.wrap(text, 126);
        let pages = Vec::from_iter(lines.chunks(Self::LINES_A_PAGE).map(|lines| lines.join("\n")));
        Self { heading: heading.to_owned(), pager: Pager::new(pages.len().max(1)), pages }
    }
}

impl Screen for Report {
    fn press(&mut self, press: Press, _: &mut System) -> Go {
        if press.key != crate::Key::Ac && self.pager.press(press.key) {
            Go::Stay
        } else {
            Go::Close
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &System) {
        let page = self.pages.get(self.pager.page()).map_or("", String::as_str);
        self.pager.draw(canvas, &self.heading, page, false);
    }
}

/// The bottom row, where errors and breaks are told.
pub(super) fn draw_alert(canvas: &mut Canvas, text: &str) {
    canvas.fill(Rect::new(0, 56, 128, 8), Pen::Clear);
    let corner = Canvas::cell(5, 7);
    canvas.text(corner.x, corner.y, text, Style::LARGE.pen(Pen::Orange));
}

pub(super) fn draw_error(canvas: &mut Canvas, error: Error) {
    draw_alert(canvas, &format!("{:<5}ERROR", error.name()));
}
