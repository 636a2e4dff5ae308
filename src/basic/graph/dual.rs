//! Dual Graph: a second graph, with its own window, on the right half of the screen.

use super::{Curve, Figure, GraphScreen, Selection, Side, redraw};
use crate::basic::workspace::RightHalf;
use crate::basic::{Meter, Result, Workspace};

fn exchange(workspace: &mut Workspace) {
    if let Some(RightHalf::Graph(right)) = &mut workspace.right_half {
        let settings = &mut workspace.data.settings;
        std::mem::swap(&mut workspace.graph, right);
        std::mem::swap(&mut settings.window, &mut settings.right_window);
    }
}

/// Runs `work` with the two halves exchanged, so that what it draws appears on the right.
pub(crate) fn on_the_right<T>(
    workspace: &mut Workspace,
    work: impl FnOnce(&mut Workspace) -> T,
) -> T {
    exchange(workspace);
    let result = work(workspace);
    exchange(workspace);
    note_sides(workspace);
    result
}

pub(crate) fn swap_halves(workspace: &mut Workspace) {
    exchange(workspace);
    note_sides(workspace);
}

pub(crate) fn copy_to_the_right(workspace: &mut Workspace) {
    let (graph, window) = (workspace.graph.clone(), workspace.data.settings.window);
    on_the_right(workspace, |workspace| {
        (workspace.graph, workspace.data.settings.window) = (graph, window)
    });
}

/// Records in each function on which side it is drawn, for the list's marks and the next DRAW.
fn note_sides(workspace: &mut Workspace) {
    let Some(RightHalf::Graph(right)) = &workspace.right_half else { return };
    for (&slot, curve) in &mut workspace.data.functions {
        let is_on = |graph: &GraphScreen| {
            graph
                .figures
                .iter()
                .any(|figure| matches!(figure, Figure::Curve(curve) if curve.slot == Some(slot)))
        };
        curve.side = match (is_on(&workspace.graph), is_on(right)) {
            (true, true) => Side::Both,
            (false, true) => Side::Right,
            (_, false) => Side::Left,
        };
    }
}

/// Splits the screen, and draws the selected functions on their sides.
pub(crate) fn draw_dual(workspace: &mut Workspace, meter: &mut Meter) -> Result<()> {
    let functions = &workspace.data.functions;
    let all_but = |side: Side| {
        let is_drawn = |curve: &Curve| curve.slot.is_some_and(|slot| functions[&slot].side != side);
        Vec::from_iter(
            Curve::selected(functions, Selection::Graph)
                .into_iter()
                .filter(is_drawn)
                .map(Figure::Curve),
        )
    };
    let (left, right) = (all_but(Side::Right), all_but(Side::Left));
    workspace.right_half = Some(RightHalf::Graph(Box::default()));
    redraw(workspace, meter, &left)?;
    on_the_right(workspace, |workspace| redraw(workspace, meter, &right))
}
