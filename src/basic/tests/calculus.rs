//! Calculus gives the right number or says why it gives none.

use itertools::Itertools;
use proptest::prelude::*;

use super::Bench;
use crate::basic::files::listing::tokens_of;
use crate::basic::graph::{Color, Curve, Figure, Goal, solve};
use crate::basic::{Meter, Value};
use crate::number::analysis::Found;
use crate::support::seeded::seeded;

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

/// All digits of a line's result, or its error.
fn calculated(line: &str) -> String {
    let bench = Bench::calculate(line);
    let cells = |value: &Value| value.cells().iter().join(",");
    let outcome = bench.outcome();
    let shown = bench.execution.interpreter.output.shown.as_ref();
    shown.filter(|_| !outcome.contains("ERROR")).map_or(outcome, cells)
}

/// What G-Solv finds, as `x,y` for a point and `from~to` for a stretch.
fn searched(goal: &str, range: &str, curves: &[&str]) -> String {
    let mut workspace = Bench::calculate(&format!("ViewWindow {range},1,-1,1,1")).workspace;
    let figure =
        |at: usize| Figure::from(Curve::function(&tokens_of(curves[at]).unwrap(), Color::Blue));
    let goal = match goal {
        "ROOT" => Goal::Root,
        "MIN" => Goal::Minimum,
        "MAX" => Goal::Maximum,
        _ => Goal::Intersection(figure(1)),
    };
    let solutions = solve(&mut workspace, &mut Meter::for_ticks(500), &figure(0), &goal).unwrap();
    let found = solutions.found.iter().map(|found| match found {
        Found::Point([x, y]) => format!("{},{}", x.in_full(), y.in_full()),
        Found::Stretch([from, to]) => format!("{}~{}", from.in_full(), to.in_full()),
    });
    let all = found.chain(solutions.doubt.map(|doubt| format!("{doubt:?}"))).join(" ");
    if all.is_empty() { "none".to_owned() } else { all }
}

/// Whether numbers agree to more than ten digits, so 0 is exact. An error's reason may be left out.
fn agrees(actual: &str, expected: &str) -> bool {
    if expected.contains("ERROR") {
        return actual.starts_with(expected);
    }
    let is_same =
        |(actual, expected): (&str, &str)| match (actual.parse::<f64>(), expected.parse::<f64>()) {
            (Ok(actual), Ok(expected)) => (actual - expected).abs() <= 5e-11 * expected.abs(),
            _ => actual == expected,
        };
    const SEPARATORS: [char; 3] = [' ', ',', '~'];
    actual.matches(SEPARATORS).eq(expected.matches(SEPARATORS))
        && actual.split(SEPARATORS).zip(expected.split(SEPARATORS)).all(is_same)
}

/// Checks each row against its last column, and reports all failures at once.
fn check_table(table: &str, run: impl Fn(&[&str]) -> String) {
    let failure = |row: Vec<&str>| {
        let actual = run(&row);
        (!agrees(&actual, row[row.len() - 1])).then(|| format!("{row:?}, but it gave {actual}"))
    };
    let failures = rows(table).filter_map(failure).join("\n");
    assert!(failures.is_empty() && rows(table).count() > 0, "\n{failures}");
}

#[test]
fn the_commands_agree_with_closed_forms() {
    check_table(include_str!("../../../tests/data/calculus.tsv"), |row| calculated(row[1]));
}

#[test]
fn g_solv_finds_every_point_and_no_other() {
    check_table(include_str!("../../../tests/data/g-solv.tsv"), |row| {
        searched(row[0], row[1], &row[2..])
    });
}

#[test]
fn a_result_that_is_lost_in_rounding_is_not_taken_for_zero() {
    for line in [
        "Solve(X²-2X+1+1E-40,0)",
        "Solve(tanh X=1,0)",
        "Solve((e^(X)+1)²=e^(2X)+2e^(X),0)",
        "Integral(sin X+1E-40,0,2pi)",
        "Integral(Xe^(-X²),-10,12)",
        "Integral(e^(-X²)cos (20X),-10,10)",
        "d/dx(X/(X+1),1E40)",
        "d/dx(e^(X)-X,1E-40)",
        "d/dx(sin X/X,1E-20)",
        "FMin(e^(-X²),-50,60)",
    ] {
        assert_eq!(calculated(line), "Ma ERROR: too many digits cancel", "{line}");
    }
}

/// The product of X−r for roots in hundredths, multiplied out.
fn polynomial(roots: &[i64]) -> String {
    let times_factor = |old: Vec<i64>, root: &i64| {
        let coefficient = |power: usize| old.get(power).copied().unwrap_or(0);
        (0..=old.len())
            .map(|power| coefficient(power.wrapping_sub(1)) - root * coefficient(power))
            .collect()
    };
    let term = |(power, factor): (usize, &i64)| {
        format!("{factor}E-{}*X^{power}", 2 * (roots.len() - power))
    };
    roots.iter().fold(vec![1], times_factor).iter().enumerate().map(term).join("+")
}

/// Functions, each with its derivative and its values. `#` stands for a number.
type Family = (&'static str, &'static str, fn(f64, f64) -> f64);
const FAMILIES: [Family; 7] = [
    ("sin (#X)", "#cos (#X)", |k, x| (k * x).sin()),
    ("atan (#X)", "#/(1+(#X)²)", |k, x| (k * x).atan()),
    ("Xe^(-X²/#)", "(1-2X²/#)e^(-X²/#)", |k, x| x * (-x * x / k).exp()),
    ("ln (X²+1/#)", "2X/(X²+1/#)", |k, x| (x * x + 1.0 / k).ln()),
    ("cbrt (X-1/#)", "1/3/(cbrt (X-1/#))²", |k, x| (x - 1.0 / k).cbrt()),
    ("Abs (X²-#)", "2X((X²>#)-(X²<#))", |k, x| (x * x - k).abs()),
    ("(X-1/#)ln Abs (X-1/#)", "1+ln Abs (X-1/#)", |k, x| (x - 1.0 / k) * (x - 1.0 / k).abs().ln()),
];

proptest! {
    #![proptest_config(seeded(26, 60))]

    #[test]
    fn a_polynomial_has_the_roots_that_it_was_made_from(
        first in -900..800_i64,
        gaps in prop::collection::vec(prop::sample::select(&[0, 0, 1, 2, 17][..]), 0..5),
        guess in -1000..1000_i64,
    ) {
        let roots = Vec::from_iter([0].iter().chain(&gaps).scan(first, |root, gap| {
            *root += gap;
            Some(*root)
        }));
        let f = polynomial(&roots);
        let all = roots.iter().dedup().map(|root| format!("{root}E-2,0")).join(" ");
        let found = searched("ROOT", "-10,10", &[&f]);
        prop_assert!(agrees(&found, &all), "{f}: {found}");
        let nearest = roots.iter().rev().min_by_key(|&root| (root - guess).abs()).unwrap();
        let solved = calculated(&format!("Solve({f},{guess}E-2)"));
        prop_assert!(agrees(&solved, &format!("{nearest}E-2")), "{f}: {solved}");
    }

    #[test]
    fn the_integral_of_a_derivative_is_the_rise(
        (f, rate, value) in prop::sample::select(&FAMILIES[..]),
        k in 1..40_u8,
        ends in prop::array::uniform2(-400..400_i32),
    ) {
        // A last digit of 3 or 7 keeps the ends off the families' kinks and poles.
        let [from, to] = ends.map(|end| f64::from(10 * end + 3) / 1000.0);
        let [f, rate] = [f, rate].map(|formula| formula.replace('#', &k.to_string()));
        let rise = value(k.into(), to) - value(k.into(), from);
        for integrand in [rate.clone(), format!("d/dx({f},X)")] {
            let area = calculated(&format!("Integral({integrand},{from},{to})"));
            let is_near = |area: f64| (area - rise).abs() <= 1e-12 * (1.0 + rise.abs());
            prop_assert!(area.parse().is_ok_and(is_near), "{integrand}: {area}, not {rise}");
        }
        let slopes = [format!("d/dx({f},{to})"), format!("{to}->X:{rate}")];
        let slopes = slopes.map(|line| calculated(&line));
        prop_assert!(agrees(&slopes[0], &slopes[1]), "{f}: {slopes:?}");
    }

    #[test]
    fn a_flat_minimum_is_where_it_was_put(
        place in -999..999_i32,
        half_power in 1..9_u8,
        level in -99..99_i32,
    ) {
        let lowest = calculated(&format!("FMin((X-{place}E-2)^{}+{level},-10,47)", 2 * half_power));
        prop_assert!(agrees(&lowest, &format!("{place}E-2,{level}")), "{lowest}");
    }
}
