//! Three-way merges: `ours` and `theirs` are two windows' changes to `base`.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

/// Returns the side that has changed the value. If both have, ours wins, as it is saved later.
pub(crate) fn merge_value<V: PartialEq>(base: V, ours: V, theirs: V) -> V {
    if ours == base { theirs } else { ours }
}

/// Merges a value that may be absent. A change wins over a removal.
fn merge_entry<V: PartialEq>(base: Option<V>, ours: Option<V>, theirs: Option<V>) -> Option<V> {
    match ours {
        _ if theirs == base => ours,
        _ if ours == base => theirs,
        _ => ours.or(theirs),
    }
}

/// Merges three maps key by key.
pub(crate) fn merge_entries<K: Ord + Clone, V: PartialEq + Clone>(
    base: &BTreeMap<K, V>,
    ours: &BTreeMap<K, V>,
    theirs: &BTreeMap<K, V>,
) -> BTreeMap<K, V> {
    // Collecting into a map would compile a sort for each of the many types.
    let mut merged = BTreeMap::new();
    for key in ours.keys().chain(theirs.keys()) {
        if let Some(value) = merge_entry(base.get(key), ours.get(key), theirs.get(key)) {
            merged.insert(key.clone(), value.clone());
        }
    }
    merged
}

/// Merges an item field by field, and key by key within a field that is a table. If the result is not a
/// valid `T`, this returns ours, with a warning about `name`.
pub(crate) fn merge_fields<T: Serialize + DeserializeOwned + Clone>(
    name: &str,
    [base, ours, theirs]: [&T; 3],
    warnings: &mut Vec<String>,
) -> T {
    let tables = [base, ours, theirs].map(|item| Table::try_from(item).expect("items are tables"));
    merge_tables(tables.each_ref(), true).try_into().unwrap_or_else(|_| {
        warnings.push(format!("Another window changed {name} too. This window's version is kept."));
        ours.clone()
    })
}

/// Merges two levels of tables. Deeper tables are taken whole, since they may be variants of an enum.
fn merge_tables(tables @ [_, ours, theirs]: [&Table; 3], is_top_level: bool) -> Table {
    let field = |key: &String| {
        let value = match tables.map(|table| table.get(key)) {
            [Some(Value::Table(base)), Some(Value::Table(ours)), Some(Value::Table(theirs))]
                if is_top_level =>
            {
                merge_tables([base, ours, theirs], false).into()
            }
            [base, ours, theirs] => merge_entry(base, ours, theirs)?.clone(),
        };
        Some((key.clone(), value))
    };
    ours.keys().chain(theirs.keys()).filter_map(field).collect()
}
