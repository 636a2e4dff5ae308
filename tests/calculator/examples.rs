//! The worked examples of the guides to this family, entered through the keypad.

use crate::Unit;

#[test]
fn every_worked_example_of_the_modes_gives_its_result() {
    let rows = include_str!("../data/modes.tsv").lines().filter(|row| !row.starts_with('#'));
    let rows = Vec::from_iter(rows.map(|row| row.rsplit_once('\t').unwrap()));
    assert_eq!(rows.len(), 97);
    let fails = |&(_, script): &&(&str, &str)| {
        std::panic::catch_unwind(|| _ = Unit::new(1).script(script)).is_err()
    };
    assert_eq!(Vec::from_iter(rows.iter().filter(fails).map(|row| row.0)), [""; 0]);
}
