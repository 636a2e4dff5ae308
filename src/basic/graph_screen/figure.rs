//! The things that can be plotted. Each can be drawn again in another window, and traced.

use std::sync::Arc;

use super::{Color, Conic, Curve, CurveKind, Mark, Point};
use crate::number::Number;
use crate::number::statistics::{Fit, Normal};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Figure {
    Curve(Curve),
    Fit(Fit, Color),
    /// The density of a normal distribution.
    Bell(Normal, Color),
    /// A function's mirror image in y = x.
    Mirrored(Box<Figure>, Color),
    Conic(Conic),
    Chart(Arc<Chart>),
}

impl Figure {
    /// Returns the kind of curve, or `None` for a figure that is drawn without a running variable.
    pub fn kind(&self) -> Option<CurveKind> {
        match self {
            Self::Curve(curve) => Some(curve.kind),
            Self::Fit(..) | Self::Bell(..) => Some(CurveKind::Y),
            Self::Mirrored(..) => Some(CurveKind::X),
            Self::Conic(_) | Self::Chart(_) => None,
        }
    }

    /// Whether the figure has a y for each x.
    pub fn is_function(&self) -> bool {
        self.kind().is_some_and(|kind| kind.family() == CurveKind::Y)
    }

    pub fn is_inequality(&self) -> bool {
        self.kind().is_some_and(|kind| kind != kind.family())
    }

    pub fn is_statistics(&self) -> bool {
        match self {
            Self::Chart(chart) => chart.is_statistics,
            other => matches!(other, Self::Fit(..) | Self::Bell(..)),
        }
    }

    pub fn color(&self) -> Color {
        match self {
            Self::Curve(Curve { color, .. }) | Self::Conic(Conic { color, .. }) => *color,
            Self::Fit(_, color) | Self::Bell(_, color) | Self::Mirrored(_, color) => *color,
            Self::Chart(chart) => chart.color,
        }
    }

    /// The title that Trace shows above the figure.
    pub fn title(&self) -> String {
        match self {
            Self::Curve(curve) => curve.equation(),
            Self::Fit(fit, _) => fit.model.formula().to_owned(),
            Self::Bell(..) => "N-Dist".to_owned(),
            Self::Mirrored(figure, _) => figure.title(),
            Self::Conic(conic) => conic.form.formula().to_owned(),
            Self::Chart(chart) => chart.title.clone(),
        }
    }
}

impl From<Curve> for Figure {
    fn from(curve: Curve) -> Self {
        Self::Curve(curve)
    }
}

impl From<Chart> for Figure {
    fn from(chart: Chart) -> Self {
        Self::Chart(Arc::new(chart))
    }
}

/// Points and lines that have been worked out already.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Chart {
    pub title: String,
    pub color: Color,
    pub stops: Vec<Stop>,
    /// What is drawn at each stop.
    pub mark: Option<Mark>,
    pub is_joined: bool,
    /// Further lines, such as the edges of bars.
    pub lines: Vec<[Point; 2]>,
    pub is_statistics: bool,
}

/// A place where Trace halts, and the values that it shows there.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Stop {
    pub point: Point,
    pub readings: [Option<(&'static str, Number)>; 2],
}

impl Stop {
    pub fn named(names: [&'static str; 2], point: Point) -> Self {
        Self { point, readings: [0, 1].map(|axis| Some((names[axis], point[axis]))) }
    }

    pub fn at(point: Point) -> Self {
        Self::named(["X", "Y"], point)
    }
}
