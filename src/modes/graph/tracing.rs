//! Trace: a pointer that follows a curve.

use super::marks::{Marks, coordinate};
use super::view::{Tool, Work};
use super::zooming::{Frame, SCROLL_STEP};
use crate::basic::graph::{COLUMNS, Curve, CurveKind, Point, point_on, slope_at, sweep};
use crate::basic::workspace::Variable;
use crate::basic::{Meter, Result, Workspace};
use crate::hardware::Key;
use crate::number::Number;
use crate::system::System;

#[derive(Clone)]
pub(super) struct Trace {
    curve: Curve,
    /// Which of the values that the curve's variable was drawn at, and that value.
    step: usize,
    at: Number,
    pub point: Option<Point>,
    slope: Option<Number>,
}

impl Trace {
    /// At the first curve's first point on the screen.
    pub fn begin() -> Work {
        Box::new(|workspace, meter| {
            let Some(curve) = workspace.graph.curves.first().cloned() else {
                return Ok(Tool::None);
            };
            let window = workspace.data.settings.window;
            for (step, at) in sweep(curve.kind, window)?.into_iter().enumerate() {
                if let Some(point) = point_on(workspace, meter, &curve, at)?
                    && window.view()?.pixel(point).is_some()
                {
                    return Self::on(&curve, step, workspace, meter);
                }
            }
            Self::on(&curve, 0, workspace, meter)
        })
    }

    fn on(
        curve: &Curve,
        step: usize,
        workspace: &mut Workspace,
        meter: &mut Meter,
    ) -> Result<Tool> {
        let values = sweep(curve.kind, workspace.data.settings.window)?;
        let step = step.min(values.len() - 1);
        let (at, wants_slope) = (values[step], workspace.data.settings.shows_derivative);
        let point = point_on(workspace, meter, curve, at)?;
        let slope = if wants_slope { slope_at(workspace, meter, curve, at)? } else { None };
        if let Some(point) = point {
            remember(point, workspace);
        }
        Ok(Tool::Trace(Self { curve: curve.clone(), step, at, point, slope }))
    }

    pub fn press(&self, key: Key, workspace: &Workspace) -> Option<Work> {
        let (curve, step) = match key {
            Key::Left => (self.curve.clone(), self.step as i32 - 1),
            Key::Right => (self.curve.clone(), self.step as i32 + 1),
            _ => (neighbour(&workspace.graph.curves, &self.curve, key)?, self.step as i32),
        };
        let frame = Frame::of(workspace);
        let scroll = match step {
            _ if curve.kind.family() != CurveKind::Y || !matches!(key, Key::Left | Key::Right) => 0,
            ..0 => -SCROLL_STEP,
            COLUMNS.. => SCROLL_STEP,
            _ => 0,
        };
        Some(Box::new(move |workspace, meter| {
            if scroll != 0 {
                frame.redraw_in(frame.window.scrolled(scroll, 0)?, workspace, meter)?;
            }
            Self::on(&curve, (step - scroll).max(0) as usize, workspace, meter)
        }))
    }

    pub fn marks(&self, system: &System) -> Marks {
        let mut marks = Marks::on_curves(std::slice::from_ref(&self.curve), self.point, system);
        let variable = coordinate(self.curve.kind.variable().token().text(), Some(self.at), system);
        match self.curve.kind.family() {
            CurveKind::Y => marks.coordinates[0] = variable,
            CurveKind::X => marks.coordinates[1] = variable,
            _ => marks.remarks[0] = variable,
        }
        if system.workspace.data.settings.shows_derivative {
            marks.remarks[1] = coordinate("Y'", self.slope, system);
        }
        marks
    }
}

/// The curve that ▲ or ▼ leads to.
pub(super) fn neighbour(curves: &[Curve], curve: &Curve, key: Key) -> Option<Curve> {
    let index = curves.iter().position(|other| other == curve)?;
    let step = match key {
        Key::Down => 1,
        Key::Up => curves.len() - 1,
        _ => return None,
    };
    Some(curves[(index + step) % curves.len()].clone())
}

/// The point is left in X and Y, to calculate with.
pub(super) fn remember(point: Point, workspace: &mut Workspace) {
    let variables = &mut workspace.data.variables;
    [variables[Variable::X], variables[Variable::Y]] = point.map(Into::into);
}
