//! What the settings put behind a drawing: a picture, the grid, the axes and their labels.

use super::{Data, RightHalf, Settings, Workspace};
use crate::basic::graph_screen::{
    Color, Figure, GraphScreen, HALF_COLUMNS, Ink, Picture, Pixel, ROWS, Viewport,
};

/// Returns the graph screen as the user sees it, with its backdrop and both halves.
pub(crate) fn visible(workspace: &Workspace) -> Picture {
    let (data, viewport) = (&workspace.data, workspace.viewport());
    let left = with_backdrop(&workspace.graph, viewport, data);
    let right = match &workspace.right_half {
        None => return left,
        Some(RightHalf::Table) => Picture::default(),
        Some(RightHalf::Graph(graph)) => {
            with_backdrop(graph, Viewport { window: data.settings.right_window, ..viewport }, data)
        }
    };
    let mut both = left.beside(&right, HALF_COLUMNS + 1);
    for row in 1..=ROWS {
        both.mark(Pixel { row, column: HALF_COLUMNS + 1 }, Color::Blue, Ink::On);
    }
    both
}

/// Returns the graph screen as it looks before anything is drawn.
pub(crate) fn backdrop(workspace: &Workspace) -> Picture {
    visible(&Workspace { graph: GraphScreen::default(), ..workspace.clone() })
}

fn with_backdrop(graph: &GraphScreen, viewport: Viewport, data: &Data) -> Picture {
    let background = data.settings.background.and_then(|slot| data.pictures.get(&slot));
    let mut backdrop = background.cloned().unwrap_or_default();
    draw_axes(
        &mut backdrop,
        viewport,
        &data.settings,
        graph.figures.iter().any(Figure::is_statistics),
    );
    graph.over(backdrop)
}

/// Draws the grid, axes and labels. In statistics, an axis outside the window has ticks along the edge.
fn draw_axes(picture: &mut Picture, viewport: Viewport, settings: &Settings, is_statistics: bool) {
    let (Ok(view), width) = (viewport.view(), viewport.columns) else { return };
    let origin = view.spot([0.0, 0.0]).nearest();
    let [columns, rows] = view.ticks([viewport.window.x.step, viewport.window.y.step]);
    let mut dot = |row, column| picture.mark(Pixel { row, column }, Color::Green, Ink::On);
    if settings.shows_grid {
        rows.iter().for_each(|&row| columns.iter().for_each(|&column| dot(row, column)));
    }
    if settings.shows_axes && (1..=ROWS).contains(&origin.row) {
        (1..=width).for_each(|column| dot(origin.row, column));
        columns.iter().for_each(|&column| dot(origin.row - 1, column));
    } else if settings.shows_axes && is_statistics {
        columns.iter().for_each(|&column| dot(ROWS, column));
    }
    if settings.shows_axes && (1..=width).contains(&origin.column) {
        (1..=ROWS).for_each(|row| dot(row, origin.column));
        rows.iter().for_each(|&row| dot(row, origin.column + 1));
    } else if settings.shows_axes && is_statistics {
        rows.iter().for_each(|&row| dot(row, 1));
    }
    if settings.shows_labels {
        let x = Pixel { row: (origin.row + 2).clamp(1, ROWS - 4), column: width - 3 };
        let y = Pixel { row: 1, column: (origin.column - 5).clamp(1, width - 3) };
        picture.write(x, "X", Color::Green);
        picture.write(y, "Y", Color::Green);
    }
}
