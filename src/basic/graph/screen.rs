//! What has been drawn, over a backdrop that follows the settings.

use super::picture::Plane;
use super::view::Spot;
use super::{COLUMNS, Curve, Ink, Picture, Pixel, Point, ROWS};
use crate::basic::Workspace;
use crate::basic::workspace::{Color, Settings};
use crate::ui::line_points;

#[derive(Debug, Clone, Default)]
pub(crate) struct GraphScreen {
    drawing: Picture,
    /// Where text or an erased pixel has taken the backdrop away.
    erased: Plane,
    /// What Trace and G-Solv follow, and Zoom draws again.
    pub curves: Vec<Curve>,
    /// The last two points of `Plot`, which `Line` joins.
    pub(super) plotted: [Option<Point>; 2],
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

    pub fn overlay(&mut self, picture: &Picture) {
        self.drawing.overlay(picture);
    }

    pub(super) fn join(&mut self, from: Spot, to: Spot, color: Color) {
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

/// The graph screen as it looks.
pub(crate) fn visible(workspace: &Workspace) -> Picture {
    let data = &workspace.data;
    let background = data.settings.background.and_then(|slot| data.pictures.get(&slot));
    let mut picture = background.cloned().unwrap_or_default();
    draw_axes(&mut picture, &data.settings);
    picture.erase(&workspace.graph.erased);
    picture.overlay(&workspace.graph.drawing);
    picture
}

fn draw_axes(picture: &mut Picture, settings: &Settings) {
    let Ok(view) = settings.window.view() else { return };
    let origin = view.spot([0.0, 0.0]).nearest();
    let [columns, rows] = view.ticks([settings.window.x.step, settings.window.y.step]);
    let mut dot = |row, column| picture.mark(Pixel { row, column }, Color::Green, Ink::On);
    if settings.shows_grid {
        rows.iter().for_each(|&row| columns.iter().for_each(|&column| dot(row, column)));
    }
    if settings.shows_axes && (1..=ROWS).contains(&origin.row) {
        (1..=COLUMNS).for_each(|column| dot(origin.row, column));
        columns.iter().for_each(|&column| dot(origin.row - 1, column));
    }
    if settings.shows_axes && (1..=COLUMNS).contains(&origin.column) {
        (1..=ROWS).for_each(|row| dot(row, origin.column));
        rows.iter().for_each(|&row| dot(row, origin.column + 1));
    }
    if settings.shows_labels {
        let x = Pixel { row: (origin.row + 2).clamp(1, ROWS - 4), column: COLUMNS - 3 };
        let y = Pixel { row: 1, column: (origin.column - 5).clamp(1, COLUMNS - 3) };
        picture.write(x, "X", Color::Green);
        picture.write(y, "Y", Color::Green);
    }
}
