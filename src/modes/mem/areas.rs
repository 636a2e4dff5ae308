//! The areas of memory: what each holds, and how it is erased.

use itertools::Itertools;

use crate::basic::graph::Curve;

use crate::basic::{Value, Workspace, tokens};

/// Sizes are those of the real unit.
const NUMBER_BYTES: usize = 10;
const PICTURE_BYTES: usize = 4096;

/// A line about each thing in an area, and its bytes.
type Contents = Vec<(String, usize)>;

pub(super) struct Area {
    pub name: &'static str,
    pub contents: fn(&Workspace) -> Contents,
    pub erase: fn(&mut Workspace),
}

pub(super) const AREAS: [Area; 15] = [
    Area { name: "Programs", contents: programs, erase: |w| w.programs.remove_all() },
    Area { name: "Variables", contents: variables, erase: |w| w.data.variables = <_>::default() },
    Area {
        name: "Lists",
        contents: lists,
        erase: |w| (w.data.lists, w.data.list_titles) = <_>::default(),
    },
    Area { name: "Matrices", contents: matrices, erase: |w| w.data.matrices.clear() },
    Area { name: "Functions", contents: functions, erase: |w| w.data.functions.clear() },
    Area { name: "Formulas", contents: formulas, erase: |w| w.data.formulas.clear() },
    Area { name: "V-Windows", contents: windows, erase: |w| w.data.windows.clear() },
    Area {
        name: "Pictures",
        contents: pictures,
        erase: |w| (w.data.pictures, w.data.captures) = <_>::default(),
    },
    Area {
        name: "Statistics",
        contents: statistics,
        erase: |w| w.data.statistics = <_>::default(),
    },
    Area { name: "Equations", contents: equations, erase: |w| w.data.equations.clear() },
    Area { name: "Tables", contents: tables, erase: |w| w.data.tables.clear() },
    Area { name: "Recursions", contents: recursions, erase: |w| w.data.recursion = <_>::default() },
    Area { name: "Graph Mems", contents: graph_memories, erase: |w| w.data.graph_memories.clear() },
    Area { name: "Dyna Graphs", contents: dynamic_graph, erase: |w| w.data.dynamic_memory = None },
    Area { name: "Strings", contents: strings, erase: |w| w.data.strings.clear() },
];

fn programs(workspace: &Workspace) -> Contents {
    let sizes = workspace.programs.own().iter().map(|program| (program.title(), program.size()));
    sizes.map(|(title, size)| (format!("{title}: {size} bytes"), size)).collect()
}

fn numbers(name: &str, value: Value, workspace: &Workspace) -> (String, usize) {
    const MOST_CELLS_SHOWN: usize = 36;
    let shown = match value.cells().len() {
        ..=MOST_CELLS_SHOWN => format!("{name}={}", value.show(workspace.data.settings.format)),
        count => format!("{name}: {count} cells"),
    };
    (shown, NUMBER_BYTES * value.cells().len())
}

fn variables(workspace: &Workspace) -> Contents {
    let all = workspace.data.variables.in_use();
    all.map(|(name, value)| numbers(name.token().text(), value.into(), workspace)).collect()
}

fn lists(workspace: &Workspace) -> Contents {
    let all = workspace.data.lists.iter();
    all.map(|(name, list)| numbers(&name.title(), Value::List(list.clone()), workspace)).collect()
}

fn matrices(workspace: &Workspace) -> Contents {
    let all = workspace.data.matrices.iter();
    let named = all.map(|(name, matrix)| (format!("Mat {}", name.token().text()), matrix.clone()));
    named.map(|(name, matrix)| numbers(&name, Value::Matrix(matrix), workspace)).collect()
}

fn size_of(curve: &Curve) -> usize {
    curve.formulas.iter().map(|formula| tokens::size(formula)).sum()
}

fn functions(workspace: &Workspace) -> Contents {
    let all = workspace.data.functions.iter();

    let curves = all.map(|(&slot, curve)| Curve { slot: Some(slot), ..curve.clone() });
    curves.map(|curve| (curve.equation(), size_of(&curve))).collect()
}

fn formulas(workspace: &Workspace) -> Contents {
    let all = workspace.data.formulas.iter();
    all.map(|(slot, code)| (format!("f{slot}={}", tokens::text(code)), tokens::size(code)))
        .collect()
}

fn windows(workspace: &Workspace) -> Contents {
    let all = workspace.data.windows.iter().map(|(slot, window)| (slot, window.numbers()));
    let line = |slot, ranges: &[_]| format!("{slot}: {}", ranges.iter().join(", "));
    all.map(|(slot, numbers)| (line(slot, &numbers[..6]), NUMBER_BYTES * numbers.len())).collect()
}

fn pictures(workspace: &Workspace) -> Contents {
    let pictures = workspace.data.pictures.keys().map(|slot| format!("Picture {slot}"));
    let captures = workspace.data.captures.keys().map(|slot| format!("Capture {slot}"));
    pictures.chain(captures).map(|name| (name, PICTURE_BYTES)).collect()
}

fn strings(workspace: &Workspace) -> Contents {
    let all = workspace.data.strings.iter();
    all.map(|(slot, text)| (format!("Str {slot}={}", tokens::text(text)), tokens::size(text)))
        .collect()
}

fn statistics(workspace: &Workspace) -> Contents {
    let all = workspace.data.statistics.values.iter();
    all.map(|(name, &value)| numbers(name.token().text(), value.into(), workspace)).collect()
}

fn equations(workspace: &Workspace) -> Contents {
    let all = workspace.data.equations.iter();
    all.map(|(&kind, matrix)| {
        numbers(["Sim Coef", "Ply Coef"][kind as usize], Value::Matrix(matrix.clone()), workspace)
    })
    .collect()
}

fn tables(workspace: &Workspace) -> Contents {
    let all = workspace
        .data
        .tables
        .iter()
        .map(|(&kind, table)| (["TABLE", "RECUR"][kind as usize], table.rows()));
    all.map(|(mode, rows)| {
        (format!("{mode}: {} rows", rows.len()), NUMBER_BYTES * rows.len() * rows[0].len())
    })
    .collect()
}

fn recursions(workspace: &Workspace) -> Contents {
    let recursion = &workspace.data.recursion;
    let sizes =
        recursion.sequences.iter().map(|sequence| tokens::size(&sequence.formula)).enumerate();
    sizes
        .filter(|&(_, size)| size > 0)
        .map(|(index, size)| (recursion.equation(index), size))
        .collect()
}

fn graph_memories(workspace: &Workspace) -> Contents {
    let all = workspace.data.graph_memories.iter();
    all.map(|(slot, memory)| {
        let size = NUMBER_BYTES * memory.window.numbers().len()
            + memory.functions.values().map(size_of).sum::<usize>();
        (format!("GM{slot}: {} functions", memory.functions.len()), size)
    })
    .collect()
}

fn dynamic_graph(workspace: &Workspace) -> Contents {
    let stored = workspace.data.dynamic_memory.iter();
    stored
        .map(|memory| {
            (
                memory.curve.equation(),
                size_of(&memory.curve) + NUMBER_BYTES * memory.variables.len(),
            )
        })
        .collect()
}
