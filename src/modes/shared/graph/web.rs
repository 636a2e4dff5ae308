//! RECUR's web, which grows by a line with each EXE.

use super::marks::Marks;
use super::tool::{Tool, Work};
use crate::basic::Workspace;
use crate::basic::graph::{Point, redraw};
use crate::basic::tables::recursions::{web, web_curves};
use crate::hardware::Key;

#[derive(Clone)]
pub(in crate::modes) struct Web {
    sequence: usize,
    /// The count of lines, and where the last one ends. `None` before the first EXE.
    end: Option<(usize, Point)>,
}

impl Web {
    pub(super) fn drawn(sequence: usize, lines: Option<usize>) -> Work {
        Box::new(move |workspace, meter| {
            let (mut figures, mut end) = (web_curves(&workspace.data.recursion)?, None);
            if let Some(lines) = lines {
                let chart = web(sequence, lines, workspace, meter)?;
                end = chart.stops.last().map(|stop| (chart.stops.len() - 1, stop.point));
                figures.push(chart.into());
            }
            redraw(workspace, meter, &figures).map(|()| Tool::Web(Self { sequence, end }))
        })
    }

    pub(super) fn press(&self, key: Key, workspace: &Workspace) -> Option<Work> {
        match key {
            Key::Exe => {
                Some(Self::drawn(self.sequence, Some(self.end.map_or(0, |(lines, _)| lines + 1))))
            }
            Key::Up | Key::Down if workspace.data.recursion.selected().len() > 1 => {
                Some(Self::drawn(1 - self.sequence, Some(0)))
            }
            _ => None,
        }
    }

    pub(super) fn marks(&self, workspace: &Workspace) -> Marks {
        let marks = match self.end {
            Some((_, point)) => Marks::on_figures(&[], Some(point), workspace),
            None => Marks::saying("EXE draws the web, line by line"),
        };
        let heading = workspace
            .data
            .settings
            .shows_formula
            .then(|| workspace.data.recursion.equation(self.sequence));
        Marks { heading: heading.unwrap_or_default(), ..marks }
    }
}
