//! What G-Solv has found, one result at a time.

use super::marks::Marks;
use super::tool::Tool;
use crate::basic::graph::{Figure, Point, remember};
use crate::basic::{Error, Result, Workspace};
use crate::hardware::Key;

/// The point, if it is one, and what is shown for it.
pub(super) type Page = (Option<Point>, Marks);

pub(super) fn page_of(point: Point, name: &str, figures: &[Figure], workspace: &Workspace) -> Page {
    let remarks = [String::new(), name.to_owned()];
    (Some(point), Marks { remarks, ..Marks::on_figures(figures, Some(point), workspace) })
}

pub(super) fn verdict_with_reason(verdict: &str, reason: &str) -> Marks {
    Marks { remarks: [verdict.to_owned(), String::new()], ..Marks::saying(reason) }
}

#[derive(Clone)]
pub(in crate::modes) struct Findings {
    pages: Vec<Page>,
    shown: usize,
}

impl Findings {
    pub(super) fn tool(pages: Vec<Page>, workspace: &mut Workspace) -> Tool {
        let mut findings = Self { pages, shown: 0 };
        findings.turn_to(0, workspace);
        Tool::Findings(findings)
    }

    pub(super) fn saying(text: &str) -> Tool {
        Tool::Findings(Self { pages: vec![(None, Marks::saying(text))], shown: 0 })
    }

    /// A Ma ERROR is told as "Not found", with its reason. Any other error is passed on.
    pub(super) fn of_failure(error: Error) -> Result<Tool> {
        let marks = match error.reason() {
            Some(reason) => verdict_with_reason("Not found", reason),
            None if error == Error::Ma => Marks::saying("Not found"),
            None => return Err(error),
        };
        Ok(Tool::Findings(Self { pages: vec![(None, marks)], shown: 0 }))
    }

    fn turn_to(&mut self, index: usize, workspace: &mut Workspace) {
        if let Some(&(point, _)) = self.pages.get(index) {
            self.shown = index;
            if let Some(point) = point {
                remember(point, workspace);
            }
        }
    }

    pub(super) fn press(&mut self, key: Key, workspace: &mut Workspace) {
        match key {
            Key::Left if self.shown > 0 => self.turn_to(self.shown - 1, workspace),
            Key::Right => self.turn_to(self.shown + 1, workspace),
            _ => {}
        }
    }

    pub(super) fn marks(&self) -> Marks {
        let Some((_, marks)) = self.pages.get(self.shown) else {
            return Marks::saying("Not found");
        };
        let mut marks = marks.clone();
        if self.pages.len() > 1 {
            marks.remarks[1] += if self.shown + 1 < self.pages.len() { " →" } else { " ←" };
        }
        marks
    }
}
