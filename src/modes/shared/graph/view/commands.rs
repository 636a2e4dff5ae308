//! What the graph screen's soft keys do.

use super::GraphView;
use crate::basic::graph::{self, Figure, visible};
use crate::basic::{Meter, Workspace};
use crate::modes::Go;
use crate::modes::shared::graph::findings::Findings;
use crate::modes::shared::graph::forms::Factors;
use crate::modes::shared::graph::menus::Command;
use crate::modes::shared::graph::sketching::Pointer;
use crate::modes::shared::graph::solving::Search;
use crate::modes::shared::graph::tool::{Tool, Work};
use crate::modes::shared::graph::tracing::Trace;
use crate::modes::shared::graph::{conics, zooming};
use crate::modes::shared::{Fields, or_error};
use crate::system::System;

impl GraphView {
    pub(super) fn obey(&mut self, command: Command, system: &mut System) -> Go {
        let (tool, workspace) = (std::mem::take(&mut self.tool), &mut system.workspace);
        let color = workspace.data.settings.sketch_color;
        self.menu = None;
        match command {
            Command::Factors => return Factors(workspace.data.settings.zoom_factors).open(),
            Command::Zoom(zoom) => {
                let centre = if let Tool::Trace(trace) = tool { trace.point } else { None };
                return self.start(zooming::zoom(zoom, centre, workspace), system);
            }
            Command::Clear => return self.start(cleared(workspace), system),
            Command::Inverse => {
                return self.start(
                    Box::new(move |workspace, meter| inverses(workspace, meter, color)),
                    system,
                );
            }
            Command::Search(wanted) => {
                return self.provide(Search::begin(wanted, workspace), system);
            }
            Command::Find(conic, feature) => {
                return self.start(conics::find(conic, feature), system);
            }
            Command::AlongACurve(purpose) => {
                match workspace.graph.figures.iter().find(|figure| figure.kind().is_some()) {
                    Some(curve) => {
                        return self.start(Trace::in_the_middle(curve.clone(), purpose), system);
                    }
                    None => self.tool = Findings::saying("It needs a function's curve"),
                }
            }
            Command::Point(purpose) => self.tool = Tool::Pointer(Pointer::new(purpose, workspace)),
            Command::JoinPlotted => return or_error(graph::join_plotted_points(workspace, color)),
            Command::StorePicture(slot) => {
                let (slot, picture) = (slot.widened(), visible(workspace));
                let replaces =
                    workspace.data.pictures.get(&slot).is_some_and(|old| *old != picture);
                return Go::confirm_if(
                    replaces.then(|| format!("Replace Pict {slot}?")),
                    system,
                    move |system| {
                        system.workspace.data.pictures.insert(slot, picture);
                        Go::Stay
                    },
                );
            }
            Command::RecallPicture(slot) => {
                workspace.graph.overlay(&workspace.data.pictures[&slot.widened()])
            }
            Command::CopyToTheRight => graph::copy_to_the_right(workspace),
            Command::SwapHalves => graph::swap_halves(workspace),
            Command::Table(command) => {
                return self
                    .side_table
                    .as_mut()
                    .map_or(Go::Stay, |table| table.obey(command, system));
            }
        }
        Go::Stay
    }
}

/// Draws again without the sketches, and without the curves that a program or RUN has added.
fn cleared(workspace: &Workspace) -> Work {
    let is_added = |figure: &Figure| matches!(figure, Figure::Curve(curve) if curve.slot.is_none());
    let has_a_web = workspace.graph.figures.iter().any(|figure| matches!(figure, Figure::Chart(_)));
    let figures = Vec::from_iter(
        workspace.graph.figures.iter().filter(|figure| has_a_web || !is_added(figure)).cloned(),
    );
    Box::new(move |workspace, meter| graph::redraw(workspace, meter, &figures).map(|()| Tool::None))
}

fn inverses(
    workspace: &mut Workspace,
    meter: &mut Meter,
    color: graph::Color,
) -> crate::basic::Result<Tool> {
    for function in workspace.graph.figures.clone().iter().filter(|figure| figure.is_function()) {
        graph::draw_inverse(workspace, meter, function, color)?;
    }
    Ok(Tool::None)
}
