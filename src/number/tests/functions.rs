//! The functions' digits, exact results and ranges.

use super::*;
use crate::number::Scalar;

#[test]
fn functions_agree_with_the_reference_table() {
    let table = include_str!("../../../tests/data/functions.tsv");
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let [unit, expression, expected] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let angle = toml::Value::from(unit.to_lowercase()).try_into().unwrap();
        let value = calculate(angle, expression).expect(row);
        let parts = Vec::from_iter(value.cells().iter().flat_map(|cell| match cell {
            Scalar::Complex(complex) => vec![complex.re, complex.im],
            real => vec![real.real().unwrap()],
        }));
        assert_eq!(parts.len(), expected.split(' ').count(), "{row}");
        for (got, expected) in parts.into_iter().zip(expected.split(' ').map(number)) {
            assert_eq!(got.to_string(), expected.to_string(), "{row}");
            // Tidying may move the 15th digit by 9.
            let last_place = Number::literal(1, expected.magnitude() - 14).to_f64();
            let error = (got.to_f64() - expected.to_f64()).abs() / last_place;
            assert!(error < 11.0, "{row}: {}", got.in_full());
        }
    }
}

#[test]
fn exact_results_have_no_noise() {
    assert_shown(
        Angle::Rad,
        &[
            ("0.1+0.2-0.3", "0"),
            ("100Frac 0.37=37", "1"),
            ("Int (1/3*3)", "1"),
            ("Int (1/3+1/3+1/3)", "1"),
            ("10/3-3-1/3", "0"),
            ("sqrt 2*sqrt 3-sqrt 6", "0"),
            ("pi-4atan 1", "0"),
            ("Frac (ln 125/ln 5)", "0"),
            ("27^(2/3)=9", "1"),
            ("Intg -2.5", "-3"),
            // Cancelling 12 digits leaves a result, and whole numbers keep all 15.
            ("1+1E-12-1", "1.ᴇ-12"),
            ("999999999999999-999999999999998", "1"),
            ("3^31-617673396283946", "1"),
            ("50 nCr 25-126410606437751", "1"),
        ],
    );
}

#[test]
fn tidying_never_changes_a_digit_that_is_shown() {
    // The true value is 1.29796402849993…, just short of rounding up.
    assert_shown(Angle::Deg, &[("tan -307.612", "1.297964028")]);
}

#[test]
fn right_angles_are_exact() {
    assert_shown(Angle::Rad, &[("sin 100pi", "0"), ("cos (11pi/2)", "0"), ("tan (3pi/2)", MA)]);
    assert_shown(
        Angle::Deg,
        &[
            ("sin 180", "0"),
            ("sin 30=0.5", "1"),
            ("asin 0.5=30", "1"),
            ("tan -270", MA),
            ("Rec(2,90)", "{0,2}"),
        ],
    );
    assert_shown(Angle::Gra, &[("cos 100", "0"), ("acos -1=200", "1")]);
}

#[test]
fn ranges_end_where_they_should() {
    assert_shown(
        Angle::Rad,
        &[
            ("9.99999999999999E99+1E85", MA),
            ("1E-99/10", "0"),
            ("1/0", MA),
            ("1E50²", MA),
            ("exp 230.2585092", "9.999999006ᴇ+99"),
            ("exp 230.2585093", MA),
            ("exp -9E99", "0"),
            ("10^100", MA),
            ("ln 0", MA),
            ("log -1", MA),
            ("sinh -230.2585093", MA),
            ("cosh 230.2585093", MA),
            ("tanh 9E99", "1"),
            ("asinh 5E99", MA),
            ("acosh 1", "0"),
            ("acosh 0.999999999999999", MA),
            ("atanh 1", MA),
            ("asin 1.00000000000001", MA),
            ("69!", "1.711224524ᴇ+98"),
            ("70!", MA),
            ("0.5!", MA),
            ("3 nPr 4", MA),
            ("1E10 nCr 1", MA),
            ("9999999999 nCr 4999999999", MA),
            ("0^0", MA),
            ("0^-1", MA),
            ("0 xroot 2", MA),
            ("(-8)^(1/3)", "-2"),
            ("(-8)^(2/3)", MA),
            ("(-2)^3.9E-13", MA),
            ("9^9E99", MA),
            ("Pol(0,0)", MA),
            ("sin 157079633", MA),
        ],
    );
    assert_shown(Angle::Deg, &[("sin 8999999910", "-1"), ("sin 9E9", MA)]);
    assert_shown(Angle::Gra, &[("cos 9999999800", "-1"), ("cos 1E10", MA)]);
}

#[test]
fn complex_results() {
    assert_shown(
        Angle::Rad,
        &[
            ("sqrt -4", "2𝐢"),
            ("sqrt (3-4{i})", "2-𝐢"),
            ("{i}^2023", "-𝐢"),
            ("(1+{i})^-2", "-0.5𝐢"),
            ("(-1/2+sqrt 3/2*{i})^3", "1"),
            ("(1E99+1E99{i})/(1E99-1E99{i})", "𝐢"),
            ("(1+{i})/0", MA),
            ("{i}^0.5", MA),
        ],
    );
}
