//! Changing the window from the graph screen, which draws its curves again.

use super::view::{Tool, Work};
use crate::basic::graph::{Axis, Curve, Point, Window, draw_curves, height_range};
use crate::basic::{Meter, Result, Workspace};
use crate::hardware::Key;
use crate::number::Number;

/// How far a cursor key moves the window, in pixels.
pub(super) const SCROLL_STEP: i32 = 12;

#[derive(Debug, Clone, Copy)]
pub(super) enum Zoom {
    In,
    Out,
    /// Fits the height to the curves.
    Auto,
    Original,
    Square,
}

/// The graph screen as it was before a change, so that the change can be begun again.
#[derive(Clone)]
pub(super) struct Frame {
    pub window: Window,
    original: Window,
    curves: Vec<Curve>,
}

impl Frame {
    pub fn of(workspace: &Workspace) -> Self {
        let window = workspace.data.settings.window;
        Self {
            window,
            original: workspace.unzoomed.unwrap_or(window),
            curves: workspace.graph.curves.clone(),
        }
    }

    pub fn redraw_in(
        &self,
        window: Window,
        workspace: &mut Workspace,
        meter: &mut Meter,
    ) -> Result<Tool> {
        window.check()?;
        workspace.set_window(window);
        workspace.unzoomed = Some(self.original);
        draw_curves(workspace, meter, &self.curves).map(|()| Tool::None)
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
            Zoom::Square => window.squared()?,
            Zoom::Auto => match height_range(workspace, meter, &frame.curves)? {
                Some([min, max]) if min < max => {
                    Window { y: Axis { min, max, ..window.y }, ..window }
                }
                Some([level, _]) => window.zoomed([centre[0], level], [Number::ONE; 2])?,
                None => window,
            },
        };
        frame.redraw_in(window, workspace, meter)
    })
}

/// A drawing without curves would only be lost, so it stays.
pub(super) fn scroll(key: Key, workspace: &Workspace) -> Option<Work> {
    let (right, down) = match key {
        Key::Left => (-SCROLL_STEP, 0),
        Key::Right => (SCROLL_STEP, 0),
        Key::Up => (0, -SCROLL_STEP),
        Key::Down => (0, SCROLL_STEP),
        _ => return None,
    };
    let frame = Some(Frame::of(workspace)).filter(|frame| !frame.curves.is_empty())?;
    Some(Box::new(move |workspace, meter| {
        frame.redraw_in(frame.window.scrolled(right, down)?, workspace, meter)
    }))
}
