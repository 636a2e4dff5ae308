//! Drawing the statistics graphs, and the keys below them.

use super::regression_keys;
use super::results::{self, Origin};
use crate::basic::graph::{Bars, GraphScreen, StatGraph, draw_statistics};
use crate::basic::statistics::Calculation;
use crate::basic::workspace::Data;
use crate::basic::{Meter, Result, Workspace};
use crate::hardware::Key;
use crate::modes::Go;
use crate::modes::shared::ModeAction;
use crate::modes::shared::graph::GraphView;
use crate::modes::shared::{Fields, number_row, or_error, try_to};
use crate::number::Number;
use crate::parts::{ErrorRow, Sheet};
use crate::system::System;
use crate::ui::SoftKey;

type Graphs = Vec<(usize, StatGraph)>;

/// A histogram first asks for its bars.
pub(super) fn draw(indices: &[usize], system: &mut System) -> Go {
    let data = &system.workspace.data;
    let graphs =
        Graphs::from_iter(indices.iter().map(|&index| (index, data.settings.stat_graphs[index])));
    match graphs
        .iter()
        .find(|(_, graph)| graph.kind.has_bars())
        .map(|&(_, graph)| Bars::suggested(graph, data))
    {
        _ if graphs.is_empty() => Go::open(ErrorRow::saying("No graph is on")),
        Some(Ok(bars)) => BarsForm { graphs, bars }.open(),
        Some(Err(error)) => or_error(Err(error)),
        None => draw_and(graphs, None, Go::open, system),
    }
}

/// `go` opens the graph screen.
pub(super) fn draw_and(
    graphs: Graphs,
    bars: Option<Bars>,
    go: fn(GraphView) -> Go,
    system: &mut System,
) -> Go {
    let view = view_of(graphs[0].1);
    let work = move |workspace: &mut Workspace, meter: &mut Meter| {
        workspace.graph = GraphScreen::default();
        draw_statistics(workspace, meter, &graphs, bars)
    };
    try_to(system, work, move |(), _| go(view))
}

fn view_of(graph: StatGraph) -> GraphView {
    let calculate = move |calculation| {
        ModeAction::new(move |system| results::show(calculation, Origin::Graph(graph), system))
    };
    let keys = match graph.kind.has_y() {
        true => [
            regression_keys(calculate),
            vec![None, SoftKey::action("2VAR", calculate(Calculation::TwoVariable))],
        ]
        .concat(),
        false => vec![SoftKey::action("1VAR", calculate(Calculation::OneVariable))],
    };
    GraphView::default().with_keys(keys)
}

struct BarsForm {
    graphs: Graphs,
    bars: Bars,
}

impl Fields for BarsForm {
    type Command = ();

    fn sheet(&self, _: &Data) -> Sheet<()> {
        let rows = [number_row("Start", self.bars.start), number_row("pitch", self.bars.pitch)];
        Sheet::new(
            "Set Interval",
            5,
            rows.map(|row| {
                row.soft_keys(vec![None, None, None, None, None, SoftKey::action("DRAW", ())])
            }),
        )
    }

    fn set(&mut self, row: usize, number: Number, _: &mut Data) -> Result<()> {
        *[&mut self.bars.start, &mut self.bars.pitch][row] = number;
        Ok(())
    }

    fn obey(&mut self, (): (), _: usize, system: &mut System) -> Go {
        draw_and(self.graphs.clone(), Some(self.bars), Go::replace, system)
    }

    fn leave(&mut self, key: Key, system: &mut System) -> Go {
        if key == Key::Exe { self.obey((), 0, system) } else { Go::Close }
    }
}
