//! Joining two windows' changes to the data. Where both have changed one list, matrix or formula,
//! this window's version keeps the place and the other moves to a free one.

use std::collections::BTreeMap;

use super::{Data, Equation, ListName, MatrixName, Recursion, Slot, Variable};
use crate::basic::graph_screen::Curve;
use crate::memory::{merge_entries, merge_fields, merge_value};

/// The warning's text when no place is free. The saver then keeps their memory as an earlier state.
pub(super) const NO_FREE_PLACE: &str = "No place is free for its version, but UNDO in MEM has it";

/// What both windows began with, this window's version, and the other's.
type Versions<'a, T> = [&'a T; 3];

/// Merges the data field by field. Going through TOML tables would stall the window on a full memory.
pub(super) fn merge(all: Versions<Data>, warnings: &mut Vec<String>) -> Data {
    let [base, ours, theirs] = all;
    let mut variables = ours.variables.clone();
    for name in Variable::all() {
        variables[name] =
            merge_value(base.variables[name], ours.variables[name], theirs.variables[name]);
    }
    let mut data = Data {
        settings: merge_fields("the settings", all.map(|data| &data.settings), warnings),
        variables,
        lists: keep_both(all.map(|data| &data.lists), |name, _| name.title(), warnings),
        list_titles: merge_entries(&base.list_titles, &ours.list_titles, &theirs.list_titles),
        matrices: keep_both(all.map(|data| &data.matrices), |name, _| name.title(), warnings),
        functions: keep_both_by(
            all.map(|data| &data.functions),
            |one, other| (one.kind, &one.formulas) == (other.kind, &other.formulas),
            function_title,
            warnings,
        ),
        formulas: keep_both(all.map(|data| &data.formulas), numbered("f"), warnings),
        windows: keep_both(all.map(|data| &data.windows), numbered("V-Window "), warnings),
        pictures: keep_both(all.map(|data| &data.pictures), numbered("Pict "), warnings),
        captures: keep_both(all.map(|data| &data.captures), numbered("Capt "), warnings),
        strings: keep_both(all.map(|data| &data.strings), numbered("Str "), warnings),
        statistics: merge_value(&base.statistics, &ours.statistics, &theirs.statistics).clone(),
        equations: merge_entries(&base.equations, &ours.equations, &theirs.equations),
        recursion: merge_recursion(all.map(|data| &data.recursion)),
        tables: merge_entries(&base.tables, &ours.tables, &theirs.tables),
        graph_memories: keep_both(all.map(|data| &data.graph_memories), numbered("GM"), warnings),
        dynamic_memory: merge_value(
            &base.dynamic_memory,
            &ours.dynamic_memory,
            &theirs.dynamic_memory,
        )
        .clone(),
    };
    // EQUA and RECUR have no spare places, so theirs go among the matrices and the formulas.
    for kind in [Equation::System, Equation::Polynomial] {
        if let Some(lost) = displaced(all.map(|data| data.equations.get(&kind)), PartialEq::eq) {
            let place = put_aside(lost, MatrixName::spares(None), &mut data.matrices);
            warnings.push(warning(equation_title(kind), place.map(MatrixName::title)));
        }
    }
    for index in 0..2 {
        let formulas = all.map(|data| Some(&data.recursion.sequences[index].formula));
        if let Some(lost) = displaced(formulas, PartialEq::eq).filter(|lost| !lost.is_empty()) {
            let place = put_aside(lost, Slot::all().collect(), &mut data.formulas);
            warnings.push(warning(sequence_title(index), place.map(|slot| format!("f{slot}"))));
        }
    }
    data
}

pub(super) fn function_title(slot: Slot<20>, curve: &Curve) -> String {
    format!("{}{slot}", curve.kind.names()[0])
}

pub(super) fn numbered<const LAST: u8, V>(kind: &str) -> impl Fn(Slot<LAST>, &V) -> String {
    move |slot, _| format!("{kind}{slot}")
}

pub(super) fn equation_title(kind: Equation) -> &'static str {
    match kind {
        Equation::System => "EQUA's system",
        Equation::Polynomial => "EQUA's polynomial",
    }
}

pub(super) fn sequence_title(index: usize) -> &'static str {
    ["the sequence a", "the sequence b"][index]
}

fn merge_recursion([base, ours, theirs]: Versions<Recursion>) -> Recursion {
    let mut merged = merge_value(base, ours, theirs).clone();
    for (index, sequence) in merged.sequences.iter_mut().enumerate() {
        let [base, ours, theirs] = [base, ours, theirs].map(|one| &one.sequences[index]);
        *sequence = merge_value(base, ours, theirs).clone();
        sequence.formula = merge_value(&base.formula, &ours.formula, &theirs.formula).clone();
    }
    merged
}

/// The name of a place, among others that hold the same kind of thing.
trait Place: Copy + Ord {
    /// Lists the places where a second version may go, the nearest first. Ans is not worth a copy.
    fn spares(of: Option<Self>) -> Vec<Self>;
}

impl<const LAST: u8> Place for Slot<LAST> {
    fn spares(_: Option<Self>) -> Vec<Self> {
        Self::all().collect()
    }
}

impl Place for MatrixName {
    fn spares(of: Option<Self>) -> Vec<Self> {
        Self::all().filter(|&name| name != Self::ANS && of != Some(Self::ANS)).collect()
    }
}

impl Place for ListName {
    /// Offers only the six lists of each file that LIST shows.
    fn spares(of: Option<Self>) -> Vec<Self> {
        let Some(Self::Stored { file, .. }) = of else { return Vec::new() };
        let in_file =
            |file| <Slot>::all().map(move |list| Self::Stored { file, list: list.widened() });
        [file].into_iter().chain(Slot::all()).flat_map(in_file).collect()
    }
}

/// The other window's version, if both have changed the value in different ways.
fn displaced<V>([base, ours, theirs]: [Option<&V>; 3], is_same: fn(&V, &V) -> bool) -> Option<&V> {
    let (ours, theirs) = (ours?, theirs?);
    let is_changed = |value| !base.is_some_and(|base| is_same(base, value));
    (is_changed(ours) && is_changed(theirs) && !is_same(ours, theirs)).then_some(theirs)
}

fn put_aside<K: Place, V: Clone>(value: &V, spares: Vec<K>, map: &mut BTreeMap<K, V>) -> Option<K> {
    let free = spares.into_iter().find(|place| !map.contains_key(place))?;
    map.insert(free, value.clone());
    Some(free)
}

fn warning(title: &str, place: Option<String>) -> String {
    let outcome =
        place.map_or(NO_FREE_PLACE.to_owned(), |place| format!("Its version is kept as {place}"));
    format!("Another window changed {title} too. {outcome}.")
}

fn keep_both<K: Place, V: Clone + PartialEq>(
    maps: Versions<BTreeMap<K, V>>,
    title: impl Fn(K, &V) -> String,
    warnings: &mut Vec<String>,
) -> BTreeMap<K, V> {
    keep_both_by(maps, V::eq, title, warnings)
}

/// Merges maps, and keeps both versions in a conflict. `is_same` ignores trifles such as a colour.
fn keep_both_by<K: Place, V: Clone + PartialEq>(
    maps @ [base, ours, theirs]: Versions<BTreeMap<K, V>>,
    is_same: fn(&V, &V) -> bool,
    title: impl Fn(K, &V) -> String,
    warnings: &mut Vec<String>,
) -> BTreeMap<K, V> {
    let mut merged = merge_entries(base, ours, theirs);
    for &key in ours.keys() {
        let versions = maps.map(|map| map.get(&key));
        if let [Some(old), Some(our), Some(their)] = versions
            && is_same(old, our)
            && !is_same(old, their)
        {
            merged.insert(key, their.clone());
        }
        let Some(their) = displaced(versions, is_same) else { continue };
        let spares = K::spares(Some(key));
        if spares.is_empty() {
            continue;
        }
        // The other window may have put our last version aside in the same way. Ours continues
        // that one, so its place is free, and taking turns makes no more copies.
        let is_our_last_version = |place: &&K| {
            versions[0].is_some()
                && theirs.get(place) == versions[0]
                && !base.contains_key(place)
                && !ours.contains_key(place)
        };
        let place = match spares.iter().find(is_our_last_version) {
            Some(&place) => merged.insert(place, their.clone()).and(Some(place)),
            None => put_aside(their, spares, &mut merged),
        };
        warnings.push(warning(&title(key, their), place.map(|place| title(place, their))));
    }
    merged
}
