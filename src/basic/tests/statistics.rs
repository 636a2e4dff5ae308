//! The digits of STAT and EQUA, against an independent library.

use super::Bench;
use crate::number::{Number, polynomial_roots};

/// Checks a number to 13 digits, three more than are shown.
#[track_caller]
fn assert_close(actual: Number, expected: &str, case: &str) {
    let expected = expected.parse::<Number>().unwrap().to_f64();
    let error = (actual.to_f64() - expected).abs();
    assert!(error <= 2e-13 * expected.abs(), "{case}: {}, and not {expected:e}", actual.in_full());
}

fn rows(table: &str) -> impl Iterator<Item = &str> {
    table.lines().filter(|row| !row.starts_with('#'))
}

#[test]
fn statistics_agree_with_the_reference_table() {
    let mut data = "";
    for row in rows(include_str!("../../../tests/data/statistics.tsv")) {
        let Some((statement, checks)) = row.strip_prefix('\t').and_then(|row| row.split_once('\t'))
        else {
            data = row;
            continue;
        };
        for (expression, expected) in checks.split('\t').map(|check| check.split_once(' ').unwrap())
        {
            let line = format!("{data}:{statement}:{expression}");
            let mut bench = Bench::calculate(&line);
            let actual = bench.interpreter().output.shown.as_ref().expect(&line).real().unwrap();
            assert_close(actual, expected, &line);
        }
    }
}

#[test]
fn roots_agree_with_the_reference_table() {
    for row in rows(include_str!("../../../tests/data/polynomials.tsv")) {
        let (coefficients, expected) = row.split_once('\t').unwrap();
        let coefficients =
            Vec::from_iter(coefficients.split(' ').map(|number| number.parse().unwrap()));
        let roots = polynomial_roots(&coefficients).expect(row);
        assert_eq!(2 * roots.len(), expected.split(' ').count(), "{row}");
        for (actual, expected) in roots
            .iter()
            .flat_map(|root| [root.parts().re, root.parts().im])
            .zip(expected.split(' '))
        {
            assert_close(actual, expected, row);
        }
    }
}
