//! G-Solv, and the other tools that work on one function: choosing the curves, and searching.

use super::findings::{Findings, Page, page_of, verdict_with_reason};
use super::marks::{Marks, reading};
use super::tool::{Need, Tool, Work};
use super::tracing::{Purpose, Trace};
use crate::basic::Workspace;
use crate::basic::graph::{Figure, Goal, solve};
use crate::hardware::Key;
use crate::number::Number;
use crate::number::analysis::{Failure, Found};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Root,
    Maximum,
    Minimum,
    Intercept,
    Intersection,
    YOfX,
    XOfY,
    Integral,
}

impl Wanted {
    pub const ALL: [Self; 8] = [
        Self::Root,
        Self::Maximum,
        Self::Minimum,
        Self::Intercept,
        Self::Intersection,
        Self::YOfX,
        Self::XOfY,
        Self::Integral,
    ];

    pub fn key_label(self) -> &'static str {
        ["ROOT", "MAX", "MIN", "Y·IC", "ISCT", "Y·CL", "X·CL", "∫dx"][self as usize]
    }

    fn caption(self) -> &'static str {
        match self {
            Self::Intercept => "Y-ICPT",
            Self::YOfX => "Y-CAL",
            Self::XOfY => "X-CAL",
            _ => self.key_label(),
        }
    }

    fn curve_count(self) -> usize {
        1 + usize::from(self == Self::Intersection)
    }
}

#[derive(Clone)]
pub(in crate::modes) struct Search {
    wanted: Wanted,
    chosen: Vec<Figure>,
    /// Those that can still be chosen. The first is on offer.
    offered: Vec<Figure>,
}

fn giving(tool: Tool) -> Need {
    Need::Work(Box::new(move |_, _| Ok(tool.clone())))
}

impl Search {
    pub(super) fn begin(wanted: Wanted, workspace: &Workspace) -> Need {
        let offered =
            workspace.graph.figures.iter().filter(|figure| figure.is_function()).cloned().collect();
        Self { wanted, chosen: Vec::new(), offered }.go_on()
    }

    /// Searches, once there is nothing left to choose.
    fn go_on(mut self) -> Need {
        if self.chosen.len() + self.offered.len() <= self.wanted.curve_count() {
            self.chosen.append(&mut self.offered);
        }
        let goal = match (self.wanted, &self.chosen[..]) {
            (Wanted::Root, [_]) => Goal::Root,
            (Wanted::Maximum, [_]) => Goal::Maximum,
            (Wanted::Minimum, [_]) => Goal::Minimum,
            (Wanted::Intercept, [_]) => Goal::AtX(Number::ZERO),
            (Wanted::YOfX, [_]) => return self.asking("X", Goal::AtX),
            (Wanted::XOfY, [_]) => return self.asking("Y", Goal::AtY),
            (Wanted::Integral, [function]) => {
                return Need::Work(Trace::in_the_middle(function.clone(), Purpose::LowerLimit));
            }
            (_, [_, other]) => Goal::Intersection(other.clone()),
            _ if !self.offered.is_empty() => return giving(Tool::Search(self)),
            (_, []) => return giving(Findings::saying("It needs a Y= curve")),
            _ => return giving(Findings::saying("Not found")),
        };
        Need::Work(self.search(goal))
    }

    fn asking(self, name: &'static str, goal: fn(Number) -> Goal) -> Need {
        Need::Number { name, begun: None, then: Box::new(move |number| self.search(goal(number))) }
    }

    fn search(self, goal: Goal) -> Work {
        Box::new(move |workspace, meter| {
            let solutions = match solve(workspace, meter, &self.chosen[0], &goal) {
                Ok(solutions) => solutions,
                Err(error) => return Findings::of_failure(error),
            };
            let mut pages =
                Vec::from_iter(solutions.found.iter().map(|&found| self.page(found, workspace)));
            if let Some(reason) = solutions.doubt.and_then(Failure::reason) {
                let verdict = if pages.is_empty() { "Not found" } else { "There may be more" };
                pages.push((None, verdict_with_reason(verdict, reason)));
            }
            Ok(Findings::tool(pages, workspace))
        })
    }

    fn page(&self, found: Found, workspace: &Workspace) -> Page {
        let (caption, figures) = (self.wanted.caption(), &self.chosen);
        match found {
            Found::Point(point) => page_of(point, caption, figures, workspace),
            Found::Stretch([from, to]) => {
                let remark =
                    if self.wanted == Wanted::Intersection { "Same curves" } else { "Every X" };
                let coordinates =
                    [("FROM", from), ("TO", to)].map(|(name, x)| reading(name, Some(x), workspace));
                let remarks = [remark, caption].map(str::to_owned);
                (
                    None,
                    Marks { coordinates, remarks, ..Marks::on_figures(figures, None, workspace) },
                )
            }
        }
    }

    pub(super) fn press(&mut self, key: Key) -> Option<Need> {
        match key {
            Key::Down => self.offered.rotate_left(1),
            Key::Up => self.offered.rotate_right(1),
            Key::Exe => {
                let mut next = self.clone();
                next.chosen.push(next.offered.remove(0));
                return Some(next.go_on());
            }
            _ => {}
        }
        None
    }

    pub(super) fn marks(&self) -> Marks {
        let which = if self.chosen.is_empty() { "a curve" } else { "the other" };
        Marks {
            heading: self.offered[0].title(),
            ..Marks::saying(&format!("Choose {which}: ↑ ↓ EXE"))
        }
    }
}
