//! The V-Window: which part of the plane the screen shows.

use serde::{Deserialize, Serialize};

use super::{COLUMNS, Point, ROWS};
use crate::basic::{Error, Result};
use crate::number::{Angle, Computed, Number};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Axis {
    pub min: Number,
    pub max: Number,
    /// The distance between two ticks, or between two points of a sweep.
    pub step: Number,
}

impl Axis {
    fn symmetric(reach: Number, step: Number) -> Self {
        Self { min: -reach, max: reach, step }
    }

    pub fn span(self) -> Computed {
        self.max - self.min
    }

    /// Returns the value `part`/`parts` along. It is exact at the ends and a symmetric axis's middle.
    pub(super) fn at(self, part: i32, parts: i32) -> Computed {
        ((self.min * (parts - part).into())? + (self.max * part.into())?)? / parts.into()
    }

    pub(super) fn around(self, centre: Number, span: Number) -> Computed<Self> {
        let half = (span / 2.into())?;
        Ok(Self { min: (centre - half)?, max: (centre + half)?, ..self })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[Number; 9]", into = "[Number; 9]")]
pub(crate) struct Window {
    pub x: Axis,
    pub y: Axis,
    /// The range that T and θ run through.
    pub sweep: Axis,
}

/// Returns `share` times half a turn, in the angle unit.
fn half_turns(share: Number, unit: Angle) -> Number {
    let half_turn = match unit {
        Angle::Deg => 180.into(),
        Angle::Rad => Number::PI,
        Angle::Gra => 200.into(),
    };
    (half_turn * share).expect("a few turns are in range")
}

impl Window {
    /// Returns the INIT window, in which a pixel is a tenth of a unit.
    pub fn initial(unit: Angle) -> Self {
        let [x, y] =
            [63, 31].map(|tenths| Axis::symmetric(Number::literal(tenths, -1), Number::ONE));
        let [max, step] = [0, -2].map(|power| half_turns(Number::literal(2, power), unit));
        Self { x, y, sweep: Axis { min: Number::ZERO, max, step } }
    }

    pub fn trigonometric(unit: Angle) -> Self {
        let half = Number::literal(5, -1);
        let x = Axis::symmetric(half_turns(3.into(), unit), half_turns(half, unit));
        Self { x, y: Axis::symmetric(Number::literal(16, -1), half), ..Self::initial(unit) }
    }

    pub fn standard(unit: Angle) -> Self {
        let axis = Axis::symmetric(10.into(), Number::ONE);
        Self { x: axis, y: axis, ..Self::initial(unit) }
    }

    /// Returns the window in which x is a pixel's column and y is its row.
    pub fn of_pixels(self) -> Self {
        let axis =
            |min: i32, max: i32| Axis { min: min.into(), max: max.into(), step: Number::ZERO };
        Self { x: axis(1, COLUMNS), y: axis(ROWS, 1), ..self }
    }

    /// Returns the window's numbers, in the order of `ViewWindow`'s arguments.
    pub fn numbers(self) -> [Number; 9] {
        let axes = [self.x, self.y, self.sweep].map(|axis| [axis.min, axis.max, axis.step]);
        std::array::from_fn(|index| axes[index / 3][index % 3])
    }

    pub fn with_number(self, index: usize, number: Number) -> Self {
        let mut numbers = self.numbers();
        numbers[index] = number;
        numbers.into()
    }

    /// Fails if an axis is empty. A reversed axis is allowed.
    pub fn check(self) -> Result<()> {
        Error::Ma.unless(!self.x.span()?.is_zero() && !self.y.span()?.is_zero())
    }

    pub fn centre(self) -> Computed<Point> {
        Ok([self.x.at(COLUMNS / 2, COLUMNS - 1)?, self.y.at(ROWS / 2, ROWS - 1)?])
    }

    /// Zooms around a point. A factor above 1 brings things closer.
    pub fn zoomed(self, [x, y]: Point, factors: [Number; 2]) -> Computed<Self> {
        let x = self.x.around(x, (self.x.span()? / factors[0])?)?;
        Ok(Self { x, y: self.y.around(y, (self.y.span()? / factors[1])?)?, ..self })
    }
}

impl From<[Number; 9]> for Window {
    fn from(numbers: [Number; 9]) -> Self {
        let [x, y, sweep] = [0, 3, 6].map(|at| Axis {
            min: numbers[at],
            max: numbers[at + 1],
            step: numbers[at + 2],
        });
        Self { x, y, sweep }
    }
}

impl From<Window> for [Number; 9] {
    fn from(window: Window) -> Self {
        window.numbers()
    }
}
