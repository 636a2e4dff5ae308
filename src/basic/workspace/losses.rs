//! The one rule for when a key has erased or replaced something in bulk, in whichever mode.

use std::collections::{BTreeMap, BTreeSet};

use super::merging::{equation_title, function_title, numbered, sequence_title};
use super::undo_history::State;
use super::{ListName, MatrixName, Variable};
use crate::basic::Matrix;
use crate::number::Scalar;

/// Changing this many variables is a bulk loss. Storing one, or tracing a graph, changes fewer.
const VARIABLES_IN_BULK: usize = 3;

/// What has happened to something that was there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Erased,
    Replaced,
    /// One cell or one formula has changed, as typing does it.
    Edited,
}

/// A name for the step from `old` to `new`, such as "Erase List 1", unless it has lost no more
/// than typing does.
pub(super) fn name_of_loss(old: &State, new: &State) -> Option<String> {
    let mut changes = changes(old, new);
    changes.sort_by_key(|change| change.0);
    let more = if changes.len() > 1 { format!(" +{}", changes.len() - 1) } else { String::new() };
    match changes.first()? {
        (Change::Edited, _) if changes.len() == 1 => None,
        (Change::Erased, title) => Some(format!("Erase {title}{more}")),
        (_, title) => Some(format!("Change {title}{more}")),
    }
}

fn in_map<K: Copy + Ord, V: PartialEq>(
    [old, new]: [&BTreeMap<K, V>; 2],
    title: impl Fn(K, &V) -> String,
    change: impl Fn(K, &V, &V) -> Option<Change>,
) -> Vec<(Change, String)> {
    let changed = |(&key, old): (&K, &V)| {
        let change = match new.get(&key) {
            None => Change::Erased,
            Some(new) => (new != old).then(|| change(key, old, new))??,
        };
        Some((change, title(key, old)))
    };
    old.iter().filter_map(changed).collect()
}

/// Classifies a change to a list. Cells that were only inserted are no loss.
fn in_cells(old: &[Scalar], new: &[Scalar]) -> Option<Change> {
    let same_at_start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let [old, new] = [old, new].map(|cells| cells[same_at_start..].iter().rev());
    match old.len() - old.clone().zip(new).take_while(|(old, new)| old == new).count() {
        0 => None,
        1 => Some(Change::Edited),
        _ => Some(Change::Replaced),
    }
}

fn in_matrix(old: &Matrix, new: &Matrix) -> Option<Change> {
    let lost =
        old.cells().iter().zip(new.cells()).filter(|(old, new)| !old.is_zero() && old != new);
    match lost.count() {
        _ if old.size() != new.size() => Some(Change::Replaced).filter(|_| !old.is_zero()),
        0 => None,
        1 => Some(Change::Edited),
        _ => Some(Change::Replaced),
    }
}

fn replaced<K, V>(_: K, _: &V, _: &V) -> Option<Change> {
    Some(Change::Replaced)
}

fn edited<K, V>(_: K, _: &V, _: &V) -> Option<Change> {
    Some(Change::Edited)
}

fn changes(old: &State, new: &State) -> Vec<(Change, String)> {
    let ([before, after], mut changes) = ([&old.data, &new.data], in_programs(old, new));
    let both = [before, after];
    changes.extend(
        [
            in_map(
                both.map(|data| &data.lists),
                |name, _| name.title().replace("File 1, ", ""),
                |name, old, new| in_cells(old, new).filter(|_| name != ListName::Ans),
            ),
            in_map(
                both.map(|data| &data.matrices),
                |name, _| name.title(),
                |name, old, new| in_matrix(old, new).filter(|_| name != MatrixName::ANS),
            ),
            in_map(
                both.map(|data| &data.equations),
                |kind, _| equation_title(kind).to_owned(),
                |_, old, new| in_matrix(old, new),
            ),
            in_map(both.map(|data| &data.functions), function_title, |_, old, new| {
                (old.formulas != new.formulas).then_some(Change::Edited)
            }),
            in_map(both.map(|data| &data.formulas), numbered("f"), edited),
            in_map(both.map(|data| &data.strings), numbered("Str "), edited),
            in_map(both.map(|data| &data.windows), numbered("V-Window "), replaced),
            in_map(both.map(|data| &data.pictures), numbered("Pict "), replaced),
            in_map(both.map(|data| &data.captures), numbered("Capt "), replaced),
            in_map(both.map(|data| &data.graph_memories), numbered("GM"), replaced),
            // A table is made again from its formulas all the time.
            in_map(both.map(|data| &data.tables), |_, _| "a table".to_owned(), |_, _, _| None),
        ]
        .concat(),
    );
    for index in 0..2 {
        let [old, new] = both.map(|data| &data.recursion.sequences[index].formula);
        let change = if new.is_empty() { Change::Erased } else { Change::Edited };
        changes.extend(
            (!old.is_empty() && old != new).then(|| (change, sequence_title(index).to_owned())),
        );
    }
    if before.dynamic_memory.is_some() && before.dynamic_memory != after.dynamic_memory {
        changes.push((Change::Replaced, "DYNA's memory".to_owned()));
    }
    let is_lost = |&(name, value): &(Variable, Scalar)| {
        name.is_letter()
            && ![Variable::X, Variable::Y].contains(&name)
            && after.variables[name] != value
    };
    if before.variables.in_use().filter(is_lost).count() >= VARIABLES_IN_BULK {
        changes.push((Change::Replaced, "variables".to_owned()));
    }
    changes
}

fn in_programs(old: &State, new: &State) -> Vec<(Change, String)> {
    let [old, new] = [&old.programs.0, &new.programs.0];
    if old == new {
        return Vec::new();
    }
    // A program that is edited or renamed keeps its place in the list.
    if old.len() == new.len() {
        let changed = old.iter().zip(new).filter(|(old, new)| old != new);
        return changed.map(|(old, _)| (Change::Edited, old.title())).collect();
    }
    let titles = BTreeSet::from_iter(new.iter().map(|program| program.title_ref()));
    let gone = old.iter().filter(|program| !titles.contains(program.title_ref()));
    gone.map(|program| (Change::Erased, program.title())).collect()
}
