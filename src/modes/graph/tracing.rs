//! Trace: a pointer that follows a curve.

use super::marks::{BOTTOM_LINE, LINE_HEIGHT, caption, draw_coordinates, draw_pointer, named};
use super::view::{Tool, Work};
use super::zooming::{Frame, SCROLL_STEP};
use crate::app::System;
use crate::basic::graph::{COLUMNS, Curve, CurveKind, Point, point_on, slope_at, sweep};
use crate::basic::workspace::Variable;
use crate::basic::{Meter, Result, Workspace};
use crate::hardware::Key;
use crate::number::Number;
use crate::ui::Canvas;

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
        point.into_iter().for_each(|point| remember(point, workspace));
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

    pub fn draw(&self, canvas: &mut Canvas, system: &System) {
        let settings = &system.workspace.data.settings;
        let [x, y] = [0, 1].map(|axis| self.point.map(|point| point[axis]));
        let above_bottom = BOTTOM_LINE - LINE_HEIGHT - 1;
        match self.curve.kind {
            CurveKind::Polar | CurveKind::Parametric if settings.shows_coordinates => {
                caption(
                    canvas,
                    1,
                    above_bottom,
                    &named(self.curve.kind.variable().token().text(), Some(self.at), system),
                );
            }
            _ => {}
        }
        if settings.shows_derivative {
            caption(canvas, 65, above_bottom, &named("Y'", self.slope, system));
        }
        let x = x.or(Some(self.at).filter(|_| self.curve.kind.family() == CurveKind::Y));
        draw_coordinates(canvas, [("X", x), ("Y", y)], system);
        draw_on_curve(canvas, &self.curve, self.point, system);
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

/// The curve's formula at the top, and the pointer on a point of it.
pub(super) fn draw_on_curve(
    canvas: &mut Canvas,
    curve: &Curve,
    point: Option<Point>,
    system: &System,
) {
    let settings = &system.workspace.data.settings;
    if settings.shows_formula {
        caption(canvas, 1, 1, &curve.equation());
    }
    if let Some(pixel) = point.and_then(|point| settings.window.view().ok()?.pixel(point)) {
        draw_pointer(canvas, pixel, system.idle);
    }
}
