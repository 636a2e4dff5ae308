//! GRAPH: the list of functions, and what DRAW draws.

use super::shared::graph::{GraphView, SideTable, Tool, Work};
use crate::app::{Start, Tile};
use crate::basic::graph::{Curve, Figure, Selection, draw_dual, redraw};
use crate::basic::workspace::{Data, DualScreen, RightHalf, Slot};
use crate::hardware::Key;
use crate::modes::Go;
use crate::modes::shared::setup;
use crate::modes::shared::{
    FormulaCommand, FormulaList, FormulaMode, FormulaRow, Formulas, or_error,
};
use crate::number::Angle;
use crate::parts::editing::menus;
use crate::system::System;
use crate::ui::{Menu, SoftKey, mapped};

pub(crate) const TILE: Tile = Tile {
    label: "GRAPH",
    shortcut: '5',
    icon: "..#....g....#....... ..#....g....#....... ...#...g...#........ ...#...g...#........ \
           gggg#ggggg#ggggggg.. .....#.g.#.......... ......###........... .......g............ \
           .......g............",
    start: Start::Mode(
        |_| Go::open(FormulaList::<Graphing>::default()),
        Some(|| setup::open(setup::GRAPH)),
    ),
};

#[derive(Clone, Copy)]
enum Command {
    Draw,
    Store(Slot),
    Recall(Slot),
}

#[derive(Default)]
struct Graphing {
    /// The settings that shaped the curves at the last DRAW.
    drawn_with: Option<(Angle, bool)>,
}

/// Draws the selected functions, unless they are there already and need not be drawn `afresh`.
fn view(afresh: bool, system: &System) -> GraphView {
    let (workspace, view) = (&system.workspace, GraphView::default());
    let curves = Curve::selected(&workspace.data.functions, Selection::Graph);
    let figures = Vec::from_iter(curves.iter().cloned().map(Figure::Curve));
    let (view, right_half) = match workspace.data.settings.dual_screen {
        DualScreen::Graphs => {
            return view.drawing(Box::new(|workspace, meter| {
                draw_dual(workspace, meter).map(|()| Tool::None)
            }));
        }
        DualScreen::GraphToTable => (
            view.beside(SideTable::of_traced_points(curves, &workspace.data)),
            Some(RightHalf::Table),
        ),
        _ if !afresh && figures == workspace.graph.figures => return view,
        _ => (view, None),
    };
    let work: Work = Box::new(move |workspace, meter| {
        workspace.right_half = right_half.clone();
        redraw(workspace, meter, &figures).map(|()| Tool::None)
    });
    view.drawing(work)
}

impl FormulaMode for Graphing {
    type Command = Command;
    const FORMULAS: Formulas = Formulas::Functions(Selection::Graph);
    const MAIN: (Command, usize) = (Command::Draw, 5);

    fn title(data: &Data) -> String {
        format!("Graph Func  :{}", data.settings.curve_kind.label())
    }

    fn soft_keys(data: &Data) -> Menu<FormulaCommand<Command>> {
        let key =
            |slot, command| SoftKey::action(&format!("GM{slot}"), FormulaCommand::Own(command));
        let recall = |slot| {
            key(slot, Command::Recall(slot)).filter(|_| data.graph_memories.contains_key(&slot))
        };
        let memories = vec![
            SoftKey::submenu(
                "STO",
                Slot::all().map(|slot| key(slot, Command::Store(slot))).collect(),
            ),
            SoftKey::submenu("RCL", Slot::all().map(recall).collect())
                .filter(|_| !data.graph_memories.is_empty()),
        ];
        vec![
            FormulaCommand::select_key(),
            FormulaCommand::delete_key(),
            SoftKey::submenu("TYPE", mapped(menus::curve_kinds(), FormulaCommand::Apply)),
            SoftKey::submenu("COLR", FormulaCommand::color_keys()),
            SoftKey::submenu("MEM", memories),
            SoftKey::action("DRAW", FormulaCommand::Own(Command::Draw)),
        ]
    }

    fn obey(&mut self, command: Command, _: &FormulaRow, system: &mut System) -> Go {
        match command {
            Command::Store(slot) if system.workspace.data.graph_memories.contains_key(&slot) => {
                return Go::confirm(format!("Replace GM{slot}?"), move |system| {
                    system.workspace.store_graphs(slot)
                });
            }
            Command::Store(slot) => system.workspace.store_graphs(slot),
            Command::Recall(slot) => {
                let data = &system.workspace.data;
                let is_stored = |curve: &Curve| {
                    let mut stored =
                        data.graph_memories.values().flat_map(|memory| memory.functions.values());
                    stored.any(|stored| stored.formulas == curve.formulas)
                };
                let question = (!data.functions.values().all(is_stored))
                    .then(|| format!("Replace all functions by those of GM{slot}?"));
                return Go::confirm_if(question, system, move |system| {
                    or_error(system.workspace.recall_graphs(slot))
                });
            }
            // What has been drawn stays, with its sketches, unless it would come out differently now.
            Command::Draw => {
                let settings = &system.workspace.data.settings;
                let now = Some((settings.angle, settings.connects_points));
                let afresh = std::mem::replace(&mut self.drawn_with, now) != now
                    || settings.draws_simultaneously;
                return Go::open(view(afresh, system).sweeping_in(settings));
            }
        }
        Go::Stay
    }

    fn open_tool(&mut self, key: Key, system: &mut System) -> Go {
        view(false, system).opened_by(key)
    }
}
