//! The nine conic sections: their points, and their foci, vertices and special lines.

use super::{Color, Point};
use crate::basic::Token;
use crate::basic::names::Variable;
use crate::number::{Computed, Number, Undefined};

/// The equation of each form, and the letters that are its coefficients.
const FORMS: [(&str, &str); 9] = [
    ("X=A(Y-K)²+H", "AKH"),
    ("X=AY²+BY+C", "ABC"),
    ("Y=A(X-H)²+K", "AHK"),
    ("Y=AX²+BX+C", "ABC"),
    ("(X-H)²+(Y-K)²=R²", "HKR"),
    ("AX²+AY²+BX+CY+D=0", "ABCD"),
    ("(X-H)²/A²+(Y-K)²/B²=1", "ABHK"),
    ("(X-H)²/A²-(Y-K)²/B²=1", "ABHK"),
    ("(Y-K)²/A²-(X-H)²/B²=1", "ABHK"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ConicForm(usize);

/// What G-Solv can find.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Feature {
    Focus,
    Symmetry,
    Directrix,
    Vertex,
    XIntercept,
    YIntercept,
    Centre,
    Radius,
    Asymptote,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Finding {
    Point(Point),
    /// The line on which the coordinate `axis` has this value.
    Level {
        axis: usize,
        value: Number,
    },
    /// A parabola's axis of symmetry, on which the coordinate `axis` has this value.
    Symmetry {
        axis: usize,
        value: Number,
        latus_rectum: Number,
    },
    /// The line y = slope × x + intercept.
    Line {
        slope: Number,
        intercept: Number,
    },
    Radius(Number),
}

impl ConicForm {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FORMS.len()).map(Self)
    }

    pub fn formula(self) -> &'static str {
        FORMS[self.0].0
    }

    pub fn letters(self) -> impl Iterator<Item = Variable> {
        FORMS[self.0].1.chars().map(|letter| Variable::named(Token::ascii(letter)))
    }

    pub fn features(self) -> &'static [Feature] {
        use Feature::*;
        match self.0 {
            0..4 => &[Focus, Symmetry, Directrix, Vertex, XIntercept, YIntercept],
            4 | 5 => &[Centre, Radius, XIntercept, YIntercept],
            6 => &[Focus, XIntercept, YIntercept],
            _ => &[Focus, XIntercept, YIntercept, Vertex, Asymptote],
        }
    }
}

/// A conic's shape, relative to its vertex or centre. An axis is 0 for x and 1 for y.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Shape {
    /// The coordinate `along` is `factor` times the square of the other.
    Parabola { along: usize, factor: Number },
    /// x² and y², each divided by its number, add up to 1. A hyperbola has a negative one.
    Central([Number; 2]),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Conic {
    pub form: ConicForm,
    pub color: Color,
    centre: Point,
    shape: Shape,
}

fn square(x: Number) -> Computed {
    x * x
}

/// Returns the point with `value` on `axis` and `other` on the other axis.
fn point(axis: usize, value: Number, other: Number) -> Point {
    if axis == 0 { [value, other] } else { [other, value] }
}

impl Conic {
    /// Makes a conic from the `values` of the form's letters. A degenerate conic is an error.
    pub fn new(form: ConicForm, values: &[Number], color: Color) -> Computed<Self> {
        let along = usize::from(form.0 >= 2);
        // Where az²+bz is at its extreme.
        let turn = |a: Number, b: Number| -b / (a * 2.into())?;
        let (centre, shape) = match (form.0, values) {
            (0 | 2, &[factor, across, height]) => {
                (point(along, height, across), Shape::Parabola { along, factor })
            }
            (1 | 3, &[factor, b, c]) => {
                let across = turn(factor, b)?;
                let height = (c - (factor * square(across)?)?)?;
                (point(along, height, across), Shape::Parabola { along, factor })
            }
            (4, &[h, k, r]) => ([h, k], Shape::Central([(r * r.abs())?; 2])),
            (5, &[a, b, c, d]) => {
                let [h, k] = [turn(a, b)?, turn(a, c)?];
                ([h, k], Shape::Central([((square(h)? + square(k)?)? - (d / a)?)?; 2]))
            }
            (6, &[a, b, h, k]) => ([h, k], Shape::Central([square(a)?, square(b)?])),
            (7, &[a, b, h, k]) => ([h, k], Shape::Central([square(a)?, -square(b)?])),
            (8, &[a, b, h, k]) => ([h, k], Shape::Central([-square(b)?, square(a)?])),
            _ => return Err(Undefined),
        };
        let is_degenerate = match shape {
            Shape::Parabola { factor, .. } => factor.is_zero(),
            Shape::Central([p, q]) => p.is_zero() || q.is_zero() || p.max(q).is_negative(),
        };
        if is_degenerate { Err(Undefined) } else { Ok(Self { form, color, centre, shape }) }
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.shape, Shape::Central([p, q]) if !p.min(q).is_negative())
    }

    /// The axis that a parabola opens along, or that the foci lie on.
    pub fn main_axis(&self) -> usize {
        match self.shape {
            Shape::Parabola { along, .. } => along,
            Shape::Central([p, q]) => usize::from(q > p),
        }
    }

    /// Returns the two points at ±`distance` from the centre along `axis`, and at `other` across it.
    fn pair(&self, axis: usize, distance: Number, other: Number) -> Computed<Vec<Point>> {
        let mut points = Vec::new();
        for offset in [-distance, distance] {
            points.push(point(axis, (self.centre[axis] + offset)?, other));
        }
        points.dedup();
        Ok(points)
    }

    /// Returns the conic's points that have `value` on `axis`, the lowest first.
    pub fn crossings(&self, axis: usize, value: Number) -> Vec<Point> {
        let crossings = || {
            let (offset, other) = ((value - self.centre[axis])?, 1 - axis);
            let squared_distance = match self.shape {
                Shape::Parabola { along, factor } if along == axis => (offset / factor)?,
                Shape::Parabola { factor, .. } => {
                    return Ok(vec![point(
                        axis,
                        value,
                        (self.centre[other] + (factor * square(offset)?)?)?,
                    )]);
                }
                Shape::Central(squares) => {
                    (((squares[axis] - square(offset)?)? * squares[other])? / squares[axis])?
                }
            };
            self.pair(other, squared_distance.sqrt()?, value)
        };
        crossings().unwrap_or_default()
    }

    pub fn slope(&self, [x, y]: Point) -> Computed {
        let [x, y] = [(x - self.centre[0])?, (y - self.centre[1])?];
        match self.shape {
            Shape::Parabola { along: 1, factor } => (factor * 2.into())? * x,
            Shape::Parabola { factor, .. } => Number::ONE / ((factor * 2.into())? * y)?,
            Shape::Central([p, q]) => (-q * x)? / (p * y)?,
        }
    }

    pub fn find(&self, feature: Feature) -> Computed<Vec<Finding>> {
        let (main, centre) = (self.main_axis(), self.centre);
        let points = |points: Vec<Point>| points.into_iter().map(Finding::Point).collect();
        let focal_length = |factor: Number| Number::literal(25, -2) / factor;
        Ok(match (feature, self.shape) {
            (Feature::XIntercept, _) => points(self.crossings(1, Number::ZERO)),
            (Feature::YIntercept, _) => points(self.crossings(0, Number::ZERO)),
            (Feature::Centre, _) | (Feature::Vertex, Shape::Parabola { .. }) => {
                points(vec![centre])
            }
            (Feature::Focus, Shape::Parabola { factor, .. }) => {
                points(vec![point(main, (centre[main] + focal_length(factor)?)?, centre[1 - main])])
            }
            (Feature::Directrix, Shape::Parabola { factor, .. }) => {
                vec![Finding::Level { axis: main, value: (centre[main] - focal_length(factor)?)? }]
            }
            (Feature::Symmetry, Shape::Parabola { factor, .. }) => {
                let latus_rectum = (Number::ONE / factor.abs())?;
                vec![Finding::Symmetry { axis: 1 - main, value: centre[1 - main], latus_rectum }]
            }
            (Feature::Focus, Shape::Central([p, q])) => {
                points(self.pair(main, (p - q)?.abs().sqrt()?, centre[1 - main])?)
            }
            (Feature::Vertex, Shape::Central(squares)) => {
                points(self.pair(main, squares[main].sqrt()?, centre[1 - main])?)
            }
            (Feature::Radius, Shape::Central([p, _])) => vec![Finding::Radius(p.sqrt()?)],
            (Feature::Asymptote, Shape::Central([p, q])) => {
                let line = |slope: Number| {
                    Ok(Finding::Line { slope, intercept: (centre[1] - (slope * centre[0])?)? })
                };
                let slope = (-q / p)?.sqrt()?;
                vec![line(slope)?, line(-slope)?]
            }
            _ => Vec::new(),
        })
    }
}
