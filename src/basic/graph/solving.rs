//! G-Solv: the special points of a curve, within the window.

use super::Figure;
use super::points::{formulas_of, point_on};
use crate::basic::{Error, Meter, Result, Workspace};
use crate::number::Number;
use crate::number::analysis::{self, Failure, Formula, Found, Solutions};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Goal {
    Root,
    Maximum,
    Minimum,
    /// The point with this x.
    AtX(Number),
    /// The points with this y.
    AtY(Number),
    Intersection(Figure),
}

pub(crate) fn solve(
    workspace: &mut Workspace,
    meter: &mut Meter,
    curve: &Figure,
    goal: &Goal,
) -> Result<Solutions> {
    let window = workspace.data.settings.window;
    let range = [window.x.min, window.x.max];
    let [_, f] = match (formulas_of(workspace, meter, curve), goal) {
        // A single value needs no bounds.
        (Err(Error::Calculus(Failure::Unsupported)), &Goal::AtX(x)) => {
            let point = point_on(workspace, meter, curve, x)?.ok_or(Error::Ma)?;
            return Ok(Solutions { found: vec![Found::Point(point)], doubt: None });
        }
        (formulas, _) => formulas?,
    };
    let other = match goal {
        Goal::Root => 0.0.into(),
        Goal::AtY(y) => Formula::stored((*y).into()),
        Goal::Intersection(other) => formulas_of(workspace, meter, other).map(|[_, g]| g)?,
        Goal::Minimum => return meter.analyse(|work| analysis::local_minima(&f, range, work)),
        Goal::Maximum => {
            let mut solutions = meter.analyse(|work| analysis::local_minima(&-f, range, work))?;
            for found in &mut solutions.found {
                if let Found::Point([_, y]) = found {
                    *y = -*y;
                }
            }
            return Ok(solutions);
        }
        &Goal::AtX(x) => {
            let y = meter.analyse(|work| analysis::value(&f, &Formula::stored(x.into()), work))?;
            return Ok(Solutions { found: vec![Found::Point([x, y])], doubt: None });
        }
    };
    meter.analyse(|work| analysis::crossings([&f, &other], range, work))
}
