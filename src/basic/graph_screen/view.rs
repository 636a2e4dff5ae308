//! Converts the window's units to pixels.

use super::{COLUMNS, Pixel, Point, ROWS};
use crate::number::Number;

/// How far off the screen the end of a line may lie before the line is cut, in pixels.
const REACH: f64 = 300.0;
/// Decides a tie between two pixels the same way, whatever the binary rounding.
const NUDGE: f64 = 1e-7;

/// A place in pixels, not yet rounded, and perhaps far off the screen.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Spot {
    pub column: f64,
    pub row: f64,
}

impl Spot {
    pub fn nearest(self) -> Pixel {
        let round = |place: f64| place.round().clamp(-1e6, 1e6) as i32;
        Pixel { column: round(self.column + NUDGE), row: round(self.row - NUDGE) }
    }

    pub fn distance(self, other: Self) -> f64 {
        (self.column - other.column).abs().max((self.row - other.row).abs())
    }

    /// Whether both lie beyond the same edge of the screen.
    pub fn are_out_of_sight(self, other: Self) -> bool {
        let is_beyond =
            |a: f64, b: f64, last: i32| a.max(b) < 0.0 || a.min(b) > f64::from(last + 1);
        is_beyond(self.column, other.column, COLUMNS) || is_beyond(self.row, other.row, ROWS)
    }

    /// The ends of the part of a line that is on or near the screen.
    pub fn within_reach(from: Self, to: Self) -> Option<[Pixel; 2]> {
        if from.are_out_of_sight(to) {
            return None;
        }
        let (mut from, mut to) = ([from.column, from.row], [to.column, to.row]);
        for (axis, other) in [(0, 1), (1, 0), (0, 1)] {
            for _ in 0..2 {
                let kept = to[axis].clamp(-REACH, REACH);
                if kept != to[axis] && from[axis] != to[axis] {
                    let share = (kept - from[axis]) / (to[axis] - from[axis]);
                    to[other] = from[other] + share * (to[other] - from[other]);
                    to[axis] = kept;
                }
                (from, to) = (to, from);
            }
        }
        let is_near = [from, to].as_flattened().iter().all(|place| place.abs() <= 2.0 * REACH);
        is_near.then(|| [from, to].map(|[column, row]| Self { column, row }.nearest()))
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct View {
    /// The x and the y of the bottom left pixel, in the window's units.
    pub start: [f64; 2],
    /// Pixels per unit, to the right and upwards.
    pub scale: [f64; 2],
    pub columns: i32,
}

impl View {
    pub fn spot(self, [x, y]: [f64; 2]) -> Spot {
        Spot {
            column: 1.0 + (x - self.start[0]) * self.scale[0],
            row: f64::from(ROWS) - (y - self.start[1]) * self.scale[1],
        }
    }

    pub fn spot_of(self, point: Point) -> Spot {
        self.spot(point.map(Number::to_f64))
    }

    /// Returns the pixel of a point, or `None` if that is off the screen.
    pub fn pixel(self, point: Point) -> Option<Pixel> {
        Some(self.spot_of(point).nearest())
            .filter(|pixel| pixel.is_on_screen() && pixel.column <= self.columns)
    }

    /// Returns the columns and the rows of the ticks. An axis gets none if they are under a pixel apart.
    pub fn ticks(self, steps: [Number; 2]) -> [Vec<i32>; 2] {
        [0, 1].map(|axis| {
            let (step, scale) = (steps[axis].abs().to_f64(), self.scale[axis]);
            if step * scale.abs() < 1.0 {
                return Vec::new();
            }
            let (first, count) =
                ((self.start[axis] / step).round(), f64::from(COLUMNS) / (step * scale.abs()));
            let place = |index: i32| {
                let pixel =
                    self.spot([(first + f64::from(index) * scale.signum()) * step; 2]).nearest();
                [pixel.column, pixel.row][axis]
            };
            (0..=count as i32 + 1).map(place).collect()
        })
    }
}
