//! A window on the whole screen, or on one half of it.

use super::{Axis, Pixel, Point, ROWS, View, Window};
use crate::basic::Result;
use crate::number::{Computed, Number};

/// The width of each half of a dual screen. One more column divides the two.
pub(crate) const HALF_COLUMNS: i32 = 63;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Viewport {
    pub window: Window,
    pub columns: i32,
}

impl Viewport {
    /// The steps from the first pixel to the last, across and up.
    fn steps(self) -> [i32; 2] {
        [self.columns - 1, ROWS - 1]
    }

    pub fn view(self) -> Result<View> {
        let Window { x, y, .. } = self.window;
        self.window.check()?;
        let spans = [x.span()?, y.span()?];
        let scale = [0, 1].map(|axis| f64::from(self.steps()[axis]) / spans[axis].to_f64());
        Ok(View { start: [x.min, y.min].map(Number::to_f64), scale, columns: self.columns })
    }

    pub fn middle(self) -> Pixel {
        Pixel { column: self.columns / 2 + 1, ..Pixel::CENTRE }
    }

    pub fn x_at(self, column: i32) -> Computed {
        self.window.x.at(column - 1, self.columns - 1)
    }

    pub fn y_at(self, row: i32) -> Computed {
        self.window.y.at(ROWS - row, ROWS - 1)
    }

    pub fn point_at(self, pixel: Pixel) -> Computed<Point> {
        Ok([self.x_at(pixel.column)?, self.y_at(pixel.row)?])
    }

    /// Changes the x range so that a circle looks round.
    pub fn squared(self) -> Computed<Window> {
        let (window, [across, up]) = (self.window, self.steps());
        let span = ((window.y.span()?.abs() * across.into())? / up.into())?;
        let span = if window.x.span()?.is_negative() { -span } else { span };
        Ok(Window { x: window.x.around(window.centre()?[0], span)?, ..window })
    }

    /// Returns nearly the same window, in which a pixel's size has two digits and 0 falls on a pixel.
    pub fn rounded(self) -> Computed<Window> {
        let round = |axis: Axis, steps: i32| {
            let pixel = (axis.span()? / steps.into())?.with_digits(2);
            let middle = (axis.at(1, 2)? / pixel)?.with_decimals(0);
            axis.around((middle * pixel)?, (pixel * steps.into())?)
        };
        let (window, [across, up]) = (self.window, self.steps());
        Ok(Window { x: round(window.x, across)?, y: round(window.y, up)?, ..window })
    }

    /// Returns a window with one unit per pixel, around the whole numbers nearest to the given point.
    pub fn in_whole_units(self, [x, y]: Point) -> Computed<Window> {
        let around = |axis: Axis, centre: Number, steps: i32| {
            Axis { step: 10.into(), ..axis }.around(centre.with_decimals(0), steps.into())
        };
        let (window, [across, up]) = (self.window, self.steps());
        Ok(Window { x: around(window.x, x, across)?, y: around(window.y, y, up)?, ..window })
    }

    /// The window that the box between two pixels shows.
    pub fn boxed(self, a: Pixel, b: Pixel) -> Computed<Window> {
        let [x_min, y_min] =
            self.point_at(Pixel { row: a.row.max(b.row), column: a.column.min(b.column) })?;
        let [x_max, y_max] =
            self.point_at(Pixel { row: a.row.min(b.row), column: a.column.max(b.column) })?;
        let x = Axis { min: x_min, max: x_max, ..self.window.x };
        Ok(Window { x, y: Axis { min: y_min, max: y_max, ..self.window.y }, ..self.window })
    }

    pub fn scrolled(self, right: i32, down: i32) -> Computed<Window> {
        let corners = [Pixel { row: 1, column: 1 }, Pixel { row: ROWS, column: self.columns }];
        self.boxed(corners[0].moved(right, down), corners[1].moved(right, down))
    }
}
