//! What a running program has shown, and what it would show if it paused or ended now.

use std::sync::Arc;

use super::Value;
use super::graph::{Animation, Picture, Stroke};
use super::statistics::Summary;
use super::text_screen::TextScreen;
use super::workspace::TableKind;
use crate::number::{Base, Format, Scalar};

pub(crate) const DONE: &str = "Done";

/// A result that is no value, and has a screen of its own.
#[derive(Debug, Clone)]
pub(crate) enum Report {
    Summary(Summary),
    Table(TableKind),
    Animation(Animation),
}

/// A number's two parts, as they are shown.
pub(crate) fn written(value: Scalar, base: Option<Base>, format: Format) -> [String; 2] {
    let in_base = base.and_then(|base| Some(base.show(base.whole(value.real().ok()?).ok()?)));
    in_base.map_or_else(|| format.show_parts(value), |digits| [digits, String::new()])
}

/// What the last statement left behind. Jumps, tests and loops leave this as it is.
#[derive(Debug, Clone, Default)]
pub(super) enum Last {
    #[default]
    Nothing,
    Result(Value),
    Stored(Value),
    Report(Box<Report>),
    Printed,
    /// A pause has shown the result already.
    Seen,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Output {
    pub text: TextScreen,
    pub shows_graph: bool,
    /// The value that has just been shown. A list or a matrix needs a screen of its own.
    pub shown: Option<Value>,
    /// How many lines `shown` takes on the text screen.
    pub shown_lines: usize,
    /// A report that waits to be shown. The screen that shows it takes it from here.
    pub report: Option<Box<Report>>,
    /// The base of the last calculation. Before the first, the one that a base-n program starts in.
    pub base: Option<Base>,
    /// A later model's capture, which covers the graph screen until something is drawn.
    pub capture: Option<Arc<Picture>>,
    /// A later model's line style. It lasts as long as the program, as SET UP has no row for it.
    pub(super) stroke: Stroke,
    pub(super) last: Last,
}

impl Output {
    pub fn on(text: TextScreen, base: Option<Base>) -> Self {
        Self { text, base, ..Self::default() }
    }

    fn show(&mut self, value: Value, format: Format) {
        self.shows_graph = false;
        let parts = value
            .scalar()
            .map_or([DONE.to_owned(), String::new()], |x| written(x, self.base, format));
        self.shown_lines = self.text.print_result(&parts);
        self.shown = Some(value);
    }

    fn show_report(&mut self, report: Box<Report>) {
        (self.report, self.shows_graph) = (Some(report), false);
        self.say_done(true);
    }

    /// Shows what the last statement left behind, as ◢ does.
    pub(super) fn pause(&mut self, format: Format) {
        match std::mem::replace(&mut self.last, Last::Seen) {
            Last::Result(value) | Last::Stored(value) => self.show(value, format),
            Last::Report(report) => self.show_report(report),
            Last::Nothing if !self.shows_graph => self.say_done(false),
            _ => {}
        }
    }

    /// Shows the final result. A line in RUN always gets an answer; a program keeps its graph in front.
    pub(super) fn finish(&mut self, format: Format, is_typed_line: bool) {
        match std::mem::replace(&mut self.last, Last::Seen) {
            Last::Result(value) => self.show(value, format),
            Last::Report(report) => self.show_report(report),
            _ if self.shows_graph && !is_typed_line => {}
            Last::Stored(value @ Value::Scalar(_)) if !self.shows_graph => self.show(value, format),
            Last::Printed if is_typed_line => {}
            Last::Seen => {}
            _ => self.say_done(is_typed_line),
        }
    }

    fn say_done(&mut self, may_scroll: bool) {
        if may_scroll || self.text.has_room_for(DONE) {
            self.text.print_right(DONE);
        }
    }
}
