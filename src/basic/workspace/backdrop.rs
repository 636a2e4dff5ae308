//! What the settings put behind a drawing: a picture, the grid, the axes and their labels.

use super::{Settings, Workspace};
use crate::basic::graph_screen::{COLUMNS, Color, Ink, Picture, Pixel, ROWS};

/// The graph screen as it looks.
pub(crate) fn visible(workspace: &Workspace) -> Picture {
    let data = &workspace.data;
    let background = data.settings.background.and_then(|slot| data.pictures.get(&slot));
    let mut backdrop = background.cloned().unwrap_or_default();
    draw_axes(&mut backdrop, &data.settings);
    workspace.graph.over(backdrop)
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
