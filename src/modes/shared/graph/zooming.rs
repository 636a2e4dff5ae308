//! Changing the window from the graph screen, which draws its figures again.

use super::tool::{Tool, Work};
use crate::basic::graph::{
    Axis, Figure, Point, Window, draw_figures, height_range, on_the_right, window_for_points,
};
use crate::basic::workspace::RightHalf;
use crate::basic::{Meter, Result, Workspace};
use crate::hardware::Key;
use crate::number::Number;

/// How far a cursor key moves the window, in pixels.
pub(super) const SCROLL_STEP: i32 = 12;

#[derive(Debug, Clone, Copy)]
pub(super) enum Zoom {
    In,
    Out,
    /// Fits the height to the figures, and to single points the width too.
    Auto,
    Original,
    Square,
    Round,
    Previous,
}

/// The graph screen as it was before a change.
#[derive(Clone)]
pub(super) struct Frame {
    window: Window,
    original: Window,
    previous: Option<Window>,
    figures: Vec<Figure>,
}

impl Frame {
    pub fn of(workspace: &Workspace) -> Self {
        let window = workspace.data.settings.window;
        let (original, previous) =
            (workspace.unzoomed.unwrap_or(window), workspace.previous_window);
        Self { window, original, previous, figures: workspace.graph.figures.clone() }
    }

    pub fn redraw_in(
        &self,
        window: Window,
        workspace: &mut Workspace,
        meter: &mut Meter,
    ) -> Result<Tool> {
        window.check()?;
        workspace.set_window(window);
        (workspace.unzoomed, workspace.previous_window) = (Some(self.original), self.previous);
        draw_figures(workspace, meter, &self.figures).map(|()| Tool::None)
    }

    /// In a dual graph the left half stays, and the right one gets the result.
    pub fn zoom_to(
        &self,
        window: Window,
        workspace: &mut Workspace,
        meter: &mut Meter,
    ) -> Result<Tool> {
        if matches!(workspace.right_half, Some(RightHalf::Graph(_))) {
            return on_the_right(workspace, |workspace| self.redraw_in(window, workspace, meter));
        }
        Self { previous: Some(self.window), ..self.clone() }.redraw_in(window, workspace, meter)
    }
}

/// In and out are about `centre`, or else the middle.
pub(super) fn zoom(zoom: Zoom, centre: Option<Point>, workspace: &Workspace) -> Work {
    let (frame, [x, y]) = (Frame::of(workspace), workspace.data.settings.zoom_factors);
    Box::new(move |workspace, meter| {
        let (window, centre) = (frame.window, centre.map_or(frame.window.centre(), Ok)?);
        let window = match zoom {
            Zoom::In => window.zoomed(centre, [x, y])?,
            Zoom::Out => window.zoomed(centre, [(Number::ONE / x)?, (Number::ONE / y)?])?,
            Zoom::Original => frame.original,
            Zoom::Previous => frame.previous.unwrap_or(window),
            Zoom::Square => workspace.viewport().squared()?,
            Zoom::Round => workspace.viewport().rounded()?,
            Zoom::Auto if let Some(window) = window_for_points(window, &frame.figures)? => window,
            Zoom::Auto => match height_range(workspace, meter, &frame.figures)? {
                Some([min, max]) if min < max => {
                    Window { y: Axis { min, max, ..window.y }, ..window }
                }
                Some([level, _]) => window.zoomed([centre[0], level], [Number::ONE; 2])?,
                None => window,
            },
        };
        frame.zoom_to(window, workspace, meter)
    })
}

/// A drawing without figures would only be lost, so it stays.
pub(super) fn scroll(key: Key, workspace: &Workspace) -> Option<Work> {
    let (right, down) = match key {
        Key::Left => (-SCROLL_STEP, 0),
        Key::Right => (SCROLL_STEP, 0),
        Key::Up => (0, -SCROLL_STEP),
        Key::Down => (0, SCROLL_STEP),
        _ => return None,
    };
    let frame = Some(Frame::of(workspace)).filter(|frame| !frame.figures.is_empty())?;
    Some(Box::new(move |workspace, meter| {
        frame.redraw_in(workspace.viewport().scrolled(right, down)?, workspace, meter)
    }))
}
