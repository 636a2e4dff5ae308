//! What has been drawn.

use super::picture::Plane;
use super::view::Spot;
use super::{Color, Figure, Ink, Picture, Pixel, Point};
use crate::ui::line_points;

/// A later model's line style.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Stroke {
    #[default]
    Normal,
    Thick,
    Broken,
    Dotted,
}

impl Stroke {
    /// All line styles, in the order of their tokens.
    pub const ALL: [Self; 4] = [Self::Normal, Self::Thick, Self::Broken, Self::Dotted];
}

#[derive(Debug, Clone, Default)]
pub(crate) struct GraphScreen {
    drawing: Picture,
    /// Where text or an erased pixel has taken the backdrop away.
    erased: Plane,
    /// Where all the inequalities so far hold.
    shaded: Option<Box<Plane>>,
    /// The line style of the command that is drawing.
    pub stroke: Stroke,
    /// What Trace and G-Solv follow, and Zoom draws again.
    pub figures: Vec<Figure>,
    /// The last two points of `Plot`, which `Line` joins.
    pub plotted: [Option<Point>; 2],
}

impl GraphScreen {
    pub fn mark(&mut self, pixel: Pixel, color: Color, ink: Ink) {
        self.drawing.mark(pixel, color, ink);
        if ink == Ink::Off {
            self.erased.mark(pixel, Ink::On);
        }
    }

    pub fn write(&mut self, corner: Pixel, text: &str, color: Color) {
        for pixel in self.drawing.write(corner, text, color) {
            self.erased.mark(pixel, Ink::On);
        }
    }

    pub fn is_blank(&self) -> bool {
        self.drawing == Picture::default()
    }

    pub fn overlay(&mut self, picture: &Picture) {
        self.drawing.overlay(picture);
    }

    /// Returns the drawing as it looks in front of `backdrop`.
    pub fn over(&self, mut backdrop: Picture) -> Picture {
        backdrop.erase(&self.erased);
        backdrop.overlay(&self.drawing);
        backdrop
    }

    pub fn join(&mut self, from: Spot, to: Spot, color: Color) {
        let Some([from, to]) = Spot::within_reach(from, to) else { return };
        self.line(from, to, color);
    }

    /// Draws a line of its own, as opposed to a piece of a curve. Its dots count from `to`.
    pub fn join_ends(&mut self, from: Spot, to: Spot, color: Color) {
        let Some([from, to]) = Spot::within_reach(from, to) else { return };
        if !matches!(self.stroke, Stroke::Dotted) {
            return self.line(from, to, color);
        }
        let points = Vec::from_iter(line_points((-from.column, from.row), (-to.column, to.row)));
        for (mirrored, row) in points.into_iter().rev().step_by(2) {
            self.mark(Pixel { row, column: -mirrored }, color, Ink::On);
        }
    }

    /// Draws a line, mirrored so that a tie between two columns goes left, as in the guide's graph.
    pub fn line(&mut self, from: Pixel, to: Pixel, color: Color) {
        // A curve comes in short pieces, which must share one pattern.
        let is_flat = (to.column - from.column).abs() >= (to.row - from.row).abs();
        for (mirrored, row) in line_points((-from.column, from.row), (-to.column, to.row)) {
            self.mark_in_stroke(Pixel { row, column: -mirrored }, is_flat, color);
        }
    }

    /// Marks one pixel of a line, in the current line style.
    pub fn mark_in_stroke(&mut self, pixel: Pixel, is_flat: bool, color: Color) {
        let (period, width) = match self.stroke {
            Stroke::Normal => return self.mark(pixel, color, Ink::On),
            Stroke::Thick => (1, 2),
            Stroke::Broken => (3, 2),
            Stroke::Dotted => (2, 1),
        };
        if (if is_flat { pixel.column } else { pixel.row } - 1) % period == 0 {
            for index in 0..width * width {
                self.mark(pixel.moved(-(index % width), -(index / width)), color, Ink::On);
            }
        }
    }

    /// Fills the area of an inequality. After another, only their overlap stays filled.
    pub fn shade(&mut self, pixels: impl IntoIterator<Item = Pixel>, color: Color) {
        let (earlier, mut overlap) = (self.shaded.take(), Box::<Plane>::default());
        if let Some(earlier) = &earlier {
            self.drawing.erase(earlier);
        }
        for pixel in pixels
            .into_iter()
            .filter(|&pixel| earlier.as_ref().is_none_or(|area| area.is_set(pixel)))
        {
            overlap.mark(pixel, Ink::On);
            self.mark(pixel, color, Ink::On);
        }
        self.shaded = Some(overlap);
    }
}
