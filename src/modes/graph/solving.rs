//! G-Solv: choosing the curves, and stepping through the points that were found.

use super::marks::Marks;
use super::tracing::{neighbour, remember};
use super::view::{Tool, Work};
use crate::basic::Workspace;
use crate::basic::graph::{Curve, CurveKind, Goal, Point, solve};
use crate::hardware::Key;
use crate::system::System;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Root,
    Maximum,
    Minimum,
    Intercept,
    Intersection,
}

impl Wanted {
    pub const ALL: [Self; 5] =
        [Self::Root, Self::Maximum, Self::Minimum, Self::Intercept, Self::Intersection];

    pub fn key_label(self) -> &'static str {
        ["ROOT", "MAX", "MIN", "Y·IC", "ISCT"][self as usize]
    }

    fn caption(self) -> &'static str {
        if self == Self::Intercept { "Y-ICPT" } else { self.key_label() }
    }

    fn curve_count(self) -> usize {
        1 + usize::from(self == Self::Intersection)
    }
}

#[derive(Clone)]
pub(super) struct Search {
    wanted: Wanted,
    chosen: Vec<Curve>,
    /// Those that can still be chosen. The first is on offer.
    offered: Vec<Curve>,
    /// `None` while curves are being chosen.
    found: Option<Vec<Point>>,
    shown: usize,
}

impl Search {
    pub fn begin(wanted: Wanted, workspace: &Workspace) -> Work {
        let functions =
            workspace.graph.curves.iter().filter(|curve| curve.kind.family() == CurveKind::Y);
        Self {
            wanted,
            chosen: Vec::new(),
            offered: functions.cloned().collect(),
            found: None,
            shown: 0,
        }
        .search_if_chosen()
    }

    /// Searches, once there is nothing left to choose.
    fn search_if_chosen(mut self) -> Work {
        if self.chosen.len() + self.offered.len() <= self.wanted.curve_count() {
            self.chosen.append(&mut self.offered);
        }
        Box::new(move |workspace, meter| {
            let goal = match (self.wanted, &self.chosen[..]) {
                (Wanted::Root, [_]) => Some(Goal::Root),
                (Wanted::Maximum, [_]) => Some(Goal::Maximum),
                (Wanted::Minimum, [_]) => Some(Goal::Minimum),
                (Wanted::Intercept, [_]) => Some(Goal::Intercept),
                (_, [_, other]) => Some(Goal::Intersection(other.clone())),
                _ => None,
            };
            let found = match goal {
                Some(goal) => Some(solve(workspace, meter, &self.chosen[0], &goal)?),
                None => self.offered.is_empty().then(Vec::new),
            };
            if let Some(&[first, ..]) = found.as_deref() {
                remember(first, workspace);
            }
            Ok(Tool::Search(Self { found, ..self.clone() }))
        })
    }

    pub fn press(&mut self, key: Key, workspace: &mut Workspace) -> Option<Work> {
        match (&self.found, key) {
            (Some(points), Key::Left | Key::Right) => {
                let shown =
                    if key == Key::Left { self.shown.checked_sub(1)? } else { self.shown + 1 };
                remember(*points.get(shown)?, workspace);
                self.shown = shown;
            }
            (None, Key::Exe) => {
                self.chosen.push(self.offered.remove(0));
                return Some(self.clone().search_if_chosen());
            }
            (None, _) => {
                let next = neighbour(&self.offered, &self.offered[0], key)?;
                let index = self.offered.iter().position(|curve| *curve == next)?;
                self.offered.rotate_left(index);
            }
            _ => {}
        }
        None
    }

    pub fn marks(&self, system: &System) -> Marks {
        let saying = |text: &str| Marks {
            coordinates: [text.to_owned(), String::new()],
            ..Marks::default()
        };
        let Some(points) = &self.found else {
            let which = if self.chosen.is_empty() { "a curve" } else { "the other" };
            return Marks {
                heading: self.offered[0].equation(),
                ..saying(&format!("Choose {which}: ↑ ↓ EXE"))
            };
        };
        let Some(&point) = points.get(self.shown) else {
            return saying(if self.chosen.is_empty() {
                "It needs a Y= curve"
            } else {
                "Not found"
            });
        };
        let remarks = [String::new(), self.wanted.caption().to_owned()];
        Marks { remarks, ..Marks::on_curves(&self.chosen, Some(point), system) }
    }
}
