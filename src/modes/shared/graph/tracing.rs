//! Trace: a pointer that follows a figure. It also picks the places for tangents and integrals.

use super::findings::Findings;
use super::marks::{Marks, coordinate, line_equation, reading};
use super::tool::{Need, Tool, Work};
use super::zooming::{Frame, SCROLL_STEP};
use crate::basic::graph::{
    CurveKind, Figure, Point, Stop, draw_tangent, point_on, remember, shade_integral, slope_at,
    stops, sweep,
};
use crate::basic::{Meter, Result, Workspace};
use crate::hardware::{BACKSPACE, Key, Layer, Press};
use crate::number::Number;

/// What EXE does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Looking,
    Tangent,
    Normal,
    LowerLimit,
    UpperLimit { lower: Number },
}

#[derive(Clone)]
pub(in crate::modes) struct Trace {
    figure: Figure,
    purpose: Purpose,
    /// Which of the figure's stops, or of the values that its variable was drawn at.
    step: usize,
    /// The value of a curve's variable.
    pub(super) at: Number,
    pub(super) point: Option<Point>,
    /// Of a figure without such a variable.
    stop: Option<Stop>,
    slope: Option<Number>,
    /// Of the line that has just been drawn.
    equation: Option<String>,
}

impl Trace {
    fn new(figure: Figure, purpose: Purpose) -> Self {
        Self {
            figure,
            purpose,
            step: 0,
            at: Number::ZERO,
            point: None,
            stop: None,
            slope: None,
            equation: None,
        }
    }

    /// At the first figure's first point on the screen.
    pub(super) fn begin() -> Work {
        Box::new(|workspace, meter| {
            let Some(figure) = workspace.graph.figures.first().cloned() else {
                return Ok(Tool::None);
            };
            let (viewport, trace) = (workspace.viewport(), Self::new(figure, Purpose::Looking));
            let values = trace.figure.kind().map(|kind| sweep(kind, viewport)).transpose()?;
            for (step, at) in values.into_iter().flatten().enumerate() {
                if let Some(point) = point_on(workspace, meter, &trace.figure, at)?
                    && viewport.view()?.pixel(point).is_some()
                {
                    return trace.at_step(step, workspace, meter);
                }
            }
            trace.at_step(0, workspace, meter)
        })
    }

    pub(super) fn in_the_middle(curve: Figure, purpose: Purpose) -> Work {
        Box::new(move |workspace, meter| {
            let steps = sweep(curve.kind().unwrap_or_default(), workspace.viewport())?.len();
            Self::new(curve.clone(), purpose).at_step(steps / 2, workspace, meter)
        })
    }

    fn at_step(&self, step: usize, workspace: &mut Workspace, meter: &mut Meter) -> Result<Tool> {
        let Some(kind) = self.figure.kind() else { return self.at_stop(step, workspace) };
        let values = sweep(kind, workspace.viewport())?;
        let step = step.min(values.len() - 1);
        Self { step, ..self.clone() }.at_value(values[step], workspace, meter)
    }

    fn at_value(self, at: Number, workspace: &mut Workspace, meter: &mut Meter) -> Result<Tool> {
        let point = point_on(workspace, meter, &self.figure, at)?;
        let wants_slope = workspace.data.settings.shows_derivative;
        let slope = if wants_slope { slope_at(workspace, meter, &self.figure, at)? } else { None };
        Ok(Self { at, point, slope, stop: None, ..self }.arrived(workspace))
    }

    fn at_stop(&self, step: usize, workspace: &mut Workspace) -> Result<Tool> {
        let stops = stops(&self.figure, workspace.viewport())?;
        let step = step.min(stops.len().saturating_sub(1));
        let (stop, point) = (stops.get(step).cloned(), stops.get(step).map(|stop| stop.point));
        let slope = if let Figure::Conic(conic) = &self.figure {
            point.and_then(|point| conic.slope(point).ok())
        } else {
            None
        };
        Ok(Self { step, point, slope, stop, ..self.clone() }.arrived(workspace))
    }

    fn into_tool(self) -> Tool {
        Tool::Trace(Box::new(self))
    }

    fn arrived(self, workspace: &mut Workspace) -> Tool {
        if let Some(point) = self.point {
            remember(point, workspace);
        }
        Self { equation: None, ..self }.into_tool()
    }

    /// A function scrolls at the edge, and a closed conic goes round.
    fn stepped(&self, by: i32, workspace: &Workspace) -> Work {
        let (trace, frame, step) = (self.clone(), Frame::of(workspace), self.step as i32 + by);
        Box::new(move |workspace, meter| {
            let (viewport, mut step) = (workspace.viewport(), step);
            if trace.figure.is_function() && !(0..viewport.columns).contains(&step) {
                frame.redraw_in(viewport.scrolled(by * SCROLL_STEP, 0)?, workspace, meter)?;
                step -= by * SCROLL_STEP;
            } else if matches!(trace.figure, Figure::Conic(conic) if conic.is_closed()) {
                step = step.rem_euclid(stops(&trace.figure, viewport)?.len().max(1) as i32);
            }
            trace.at_step(step.max(0) as usize, workspace, meter)
        })
    }

    fn on_neighbour(&self, key: Key, workspace: &Workspace) -> Option<Work> {
        let is_fit = |figure: &&Figure| self.purpose == Purpose::Looking || figure.kind().is_some();
        let figures = Vec::from_iter(workspace.graph.figures.iter().filter(is_fit));
        let index = figures.iter().position(|&figure| *figure == self.figure)?;
        let figure = figures
            [(index + if key == Key::Down { 1 } else { figures.len() - 1 }) % figures.len()]
        .clone();
        let trace = Self { figure, ..self.clone() };
        Some(Box::new(move |workspace, meter| trace.at_step(trace.step, workspace, meter)))
    }

    /// To a value that has been typed. The steps go on from the nearest.
    fn jumping(self, at: Number) -> Work {
        Box::new(move |workspace, meter| {
            let values = sweep(self.figure.kind().unwrap_or_default(), workspace.viewport())?;
            let step = (0..values.len())
                .min_by_key(|&step| (values[step] - at).ok().map(Number::abs))
                .unwrap_or(0);
            match (Self { step, ..self.clone() }.at_value(at, workspace, meter)?, self.purpose) {
                (tool, Purpose::Looking) => Ok(tool),
                (Tool::Trace(trace), _) => trace.confirmed(workspace, meter),
                (tool, _) => Ok(tool),
            }
        })
    }

    fn confirmed(&self, workspace: &mut Workspace, meter: &mut Meter) -> Result<Tool> {
        let color = workspace.data.settings.sketch_color;
        let tool = match self.purpose {
            Purpose::Looking => Ok(self.clone().into_tool()),
            Purpose::LowerLimit => {
                Ok(Self { purpose: Purpose::UpperLimit { lower: self.at }, ..self.clone() }
                    .into_tool())
            }
            Purpose::UpperLimit { lower } => {
                shade_integral(workspace, meter, &self.figure, [lower, self.at], color).map(
                    |area| {
                        let remarks = [("FROM", lower), ("TO", self.at)]
                            .map(|(name, limit)| reading(name, Some(limit), workspace));
                        let marks = Marks {
                            remarks,
                            ..Marks::saying(&reading("∫dx", Some(area), workspace))
                        };
                        Findings::tool(vec![(None, marks)], workspace)
                    },
                )
            }
            Purpose::Tangent | Purpose::Normal => draw_tangent(
                workspace,
                meter,
                (&self.figure, self.at),
                self.purpose == Purpose::Normal,
                color,
            )
            .map(|slope| {
                let equation = self.point.map(|point| line_equation(point, slope, workspace));
                Self { equation, ..self.clone() }.into_tool()
            }),
        };
        tool.or_else(Findings::of_failure)
    }

    pub(super) fn press(&self, press: Press, workspace: &Workspace) -> Option<Need> {
        let (trace, is_on_a_limit) = (
            self.clone(),
            matches!(self.purpose, Purpose::LowerLimit | Purpose::UpperLimit { .. }),
        );
        let begins_a_number = press.digit().is_some()
            || matches!(press.key, Key::Neg | Key::Sub | Key::Dot | Key::Exp | Key::LParen)
            || press.layer == Layer::Alpha
                && press.key.character(Layer::Alpha).is_some_and(char::is_alphabetic);
        Some(Need::Work(match press.key {
            Key::Left => self.stepped(-1, workspace),
            Key::Right => self.stepped(1, workspace),
            Key::Up | Key::Down if !is_on_a_limit => self.on_neighbour(press.key, workspace)?,
            Key::Exe => Box::new(move |workspace, meter| trace.confirmed(workspace, meter)),
            _ if press.typed == Some(BACKSPACE) => return None,
            _ if begins_a_number || press.is_shifted(Key::Square) => {
                let name = self.figure.kind()?.variable().token().text();
                return Some(Need::Number {
                    name,
                    begun: Some(press),
                    then: Box::new(|at| trace.jumping(at)),
                });
            }
            _ => return None,
        }))
    }

    pub(super) fn is_looking(&self) -> bool {
        self.purpose == Purpose::Looking
    }

    pub(super) fn marks(&self, workspace: &Workspace) -> Marks {
        let (mut marks, settings) = (
            Marks::on_figures(std::slice::from_ref(&self.figure), self.point, workspace),
            &workspace.data.settings,
        );
        if let Some(kind) = self.figure.kind() {
            let variable = coordinate(kind.variable().token().text(), Some(self.at), workspace);
            match kind.family() {
                CurveKind::Y => marks.coordinates[0] = variable,
                CurveKind::X => marks.coordinates[1] = variable,
                _ => marks.remarks[0] = variable,
            }
        } else if let Some(stop) = &self.stop {
            let shown = |(name, number)| coordinate(name, Some(number), workspace);
            marks.coordinates = stop.readings.map(|reading| reading.map(shown).unwrap_or_default());
        }
        let shows_slope = match self.figure {
            Figure::Conic(_) => settings.shows_slope,
            Figure::Chart(_) => false,
            _ => settings.shows_derivative,
        };
        if shows_slope {
            marks.remarks[1] = coordinate("Y'", self.slope, workspace);
        }
        let advice = match self.purpose {
            Purpose::Looking => return marks,
            Purpose::LowerLimit => "From: ← → or a number, EXE",
            Purpose::UpperLimit { .. } => "To: ← → or a number, EXE",
            Purpose::Tangent | Purpose::Normal => "Where: ← → or a number, EXE",
        };
        Marks {
            remarks: [self.equation.as_deref().unwrap_or(advice).to_owned(), String::new()],
            ..marks
        }
    }
}
