//! SET and SEL: which lists are used, and how they are drawn.

use super::{MODEL_LABELS, graphs};
use crate::basic::graph::{Color, Mark, StatKind, StatLists};
use crate::basic::workspace::{Data, Slot};
use crate::modes::Go;
use crate::modes::shared::Fields;
use crate::parts::{Row, Sheet};
use crate::system::System;
use crate::ui::{Menu, SoftKey};

/// A row with a soft key for each of the labelled choices.
fn choice_row<Choice, Command: Clone>(
    label: &str,
    (value, current): (&str, usize),
    choices: impl IntoIterator<Item = (impl AsRef<str>, Choice)>,
    command: impl Fn(Choice) -> Command,
) -> Row<Command> {
    let keys =
        choices.into_iter().map(|(label, choice)| SoftKey::action(label.as_ref(), command(choice)));
    Row::new(label, value).keyed_choices(current, keys.collect())
}

/// The rows for x, for y if there is one, and for the frequency. Each choice gives the changed lists.
fn list_rows<Command: Clone>(
    prefix: &str,
    source: StatLists,
    has_y: bool,
    command: impl Fn(StatLists) -> Command,
) -> Vec<Row<Command>> {
    let lists = || Slot::all().map(|slot: Slot| (format!("List{slot}"), slot.widened()));
    let axis_row = |axis: usize| {
        let (label, slot) = (format!("{prefix}{}List", ["X", "Y"][axis]), source.lists[axis]);
        choice_row(&label, (&format!("List{slot}"), slot.index()), lists(), |slot| {
            let mut changed = source;
            changed.lists[axis] = slot;
            command(changed)
        })
    };
    let (value, current) = source
        .frequency
        .map_or(("1".to_owned(), 0), |slot| (format!("List{slot}"), slot.index() + 1));
    let frequencies = [("1".to_owned(), None)]
        .into_iter()
        .chain(lists().map(|(label, slot)| (label, Some(slot))));
    let label = if prefix.is_empty() { "Frequency".to_owned() } else { format!("{prefix}Freq") };
    let frequency = choice_row(&label, (&value, current), frequencies, |frequency| {
        command(StatLists { frequency, ..source })
    });
    (0..=usize::from(has_y)).map(axis_row).chain([frequency]).collect()
}

pub(super) fn set_up_lists() -> Go {
    CalculationLists.open()
}

struct CalculationLists;

impl Fields for CalculationLists {
    type Command = (usize, StatLists);

    fn sheet(&self, data: &Data) -> Sheet<Self::Command> {
        let rows = |index: usize| {
            list_rows(
                ["1Var ", "2Var "][index],
                data.settings.stat_lists[index],
                index == 1,
                move |lists| (index, lists),
            )
        };
        Sheet::new("Lists For CALC", 11, (0..2).flat_map(rows))
    }

    fn obey(&mut self, (index, lists): Self::Command, _: usize, system: &mut System) -> Go {
        system.workspace.data.settings.stat_lists[index] = lists;
        Go::Stay
    }
}

pub(super) fn set_up_graphs() -> Go {
    GraphSetUp { index: 0 }.open()
}

#[derive(Clone, Copy)]
enum Change {
    Graph(usize),
    Kind(StatKind),
    Lists(StatLists),
    Mark(Mark),
    Color(Color),
}

struct GraphSetUp {
    index: usize,
}

fn kind_keys() -> Menu<Change> {
    let labels =
        ["Scat", "xy", "Hist", "Box", "ẍBox", "N·Dis", "Brkn"].into_iter().chain(MODEL_LABELS);
    let mut keys = Vec::from_iter(
        labels.zip(StatKind::all()).map(|(label, kind)| SoftKey::action(label, Change::Kind(kind))),
    );
    // The first page has only the two plots of points.
    keys.splice(2..2, [None, None, None]);
    keys
}

impl Fields for GraphSetUp {
    type Command = Change;

    fn sheet(&self, data: &Data) -> Sheet<Change> {
        let (graph, names) = (data.settings.stat_graphs[self.index], ["GPH1", "GPH2", "GPH3"]);
        let mut rows = vec![
            choice_row(
                "Graph",
                (names[self.index], self.index),
                names.into_iter().zip(0..),
                Change::Graph,
            ),
            Row::new("Graph Type", graph.kind.token().text())
                .keyed_choices(graph.kind.index(), kind_keys()),
        ];
        rows.extend(list_rows("", graph.source, graph.kind.has_y(), Change::Lists));
        if graph.kind.has_marks() {
            let value = (["Square", "Cross", "Dot"][graph.mark as usize], graph.mark as usize);
            rows.push(choice_row(
                "Mark Type",
                value,
                ["▫", "×", "·"].into_iter().zip(Mark::ALL),
                Change::Mark,
            ));
        }
        let colors = ["Blue", "Orng", "Grn"].into_iter().zip(Color::ALL);
        rows.push(choice_row(
            "Graph Color",
            (graph.color.name(), graph.color as usize),
            colors,
            Change::Color,
        ));
        Sheet::new(&format!("StatGraph{}", self.index + 1), 11, rows)
    }

    fn obey(&mut self, change: Change, _: usize, system: &mut System) -> Go {
        let graph = &mut system.workspace.data.settings.stat_graphs[self.index];
        match change {
            Change::Graph(index) => self.index = index,
            Change::Kind(kind) => graph.kind = kind,
            Change::Lists(lists) => graph.source = lists,
            Change::Mark(mark) => graph.mark = mark,
            Change::Color(color) => graph.color = color,
        }
        Go::Stay
    }
}

pub(super) fn select_graphs() -> Go {
    GraphSelection.open()
}

#[derive(Clone, Copy)]
enum Selecting {
    Turn(bool),
    Draw,
}

struct GraphSelection;

impl Fields for GraphSelection {
    type Command = Selecting;

    fn sheet(&self, data: &Data) -> Sheet<Selecting> {
        let turn = |label, is_on| SoftKey::action(label, Selecting::Turn(is_on));
        let keys = vec![
            turn("On", true),
            turn("Off", false),
            None,
            None,
            None,
            SoftKey::action("DRAW", Selecting::Draw),
        ];
        let rows = data.settings.stat_graphs.iter().zip(1..).map(|(graph, number)| {
            Row::new(
                &format!("StatGraph{number}"),
                if graph.is_drawn { "DrawOn" } else { "DrawOff" },
            )
            .choices(graph.is_drawn.into(), [false, true].map(Selecting::Turn))
            .soft_keys(keys.clone())
        });
        Sheet::new("Select Graphs", 11, rows)
    }

    fn obey(&mut self, command: Selecting, row: usize, system: &mut System) -> Go {
        let graphs = &mut system.workspace.data.settings.stat_graphs;
        match command {
            Selecting::Turn(is_on) => graphs[row].is_drawn = is_on,
            Selecting::Draw => {
                return graphs::draw(
                    &Vec::from_iter((0..3).filter(|&index| graphs[index].is_drawn)),
                    system,
                );
            }
        }
        Go::Stay
    }
}
