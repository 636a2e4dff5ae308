//! What has been drawn.

use super::picture::Plane;
use super::view::Spot;
use super::{Color, Figure, Ink, Picture, Pixel, Point};
use crate::ui::line_points;

#[derive(Debug, Clone, Default)]
pub(crate) struct GraphScreen {
    drawing: Picture,
    /// Where text or an erased pixel has taken the backdrop away.
    erased: Plane,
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

    /// How it looks in front of `backdrop`.
    pub fn over(&self, mut backdrop: Picture) -> Picture {
        backdrop.erase(&self.erased);
        backdrop.overlay(&self.drawing);
        backdrop
    }

    pub fn join(&mut self, from: Spot, to: Spot, color: Color) {
        let Some([from, to]) = Spot::within_reach(from, to) else { return };
        self.line(from, to, color);
    }

    /// Mirrored, so that a tie between two columns goes to the left one, as in the guide's graph.
    pub fn line(&mut self, from: Pixel, to: Pixel, color: Color) {
        for (mirrored, row) in line_points((-from.column, from.row), (-to.column, to.row)) {
            self.mark(Pixel { row, column: -mirrored }, color, Ink::On);
        }
    }
}
