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

pub(super) const AREAS: [Area; 8] = [
    Area { name: "Programs", contents: programs, erase: |w| w.programs.remove_all() },
    Area { name: "Variables", contents: variables, erase: |w| w.data.variables = <_>::default() },
    Area { name: "Lists", contents: lists, erase: |w| w.data.lists.clear() },
    Area { name: "Matrices", contents: matrices, erase: |w| w.data.matrices.clear() },
    Area { name: "Functions", contents: functions, erase: |w| w.data.functions.clear() },
    Area { name: "Formulas", contents: formulas, erase: |w| w.data.formulas.clear() },
    Area { name: "V-Windows", contents: windows, erase: |w| w.data.windows.clear() },
    Area { name: "Pictures", contents: pictures, erase: |w| w.data.pictures.clear() },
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

fn functions(workspace: &Workspace) -> Contents {
    let all = workspace.data.functions.iter();
    let size = |curve: &Curve| curve.formulas.iter().map(|formula| tokens::size(formula)).sum();
    let curves = all.map(|(&slot, curve)| Curve { slot: Some(slot), ..curve.clone() });
    curves.map(|curve| (curve.equation(), size(&curve))).collect()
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
    workspace.data.pictures.keys().map(|slot| (format!("Picture {slot}"), PICTURE_BYTES)).collect()
}
