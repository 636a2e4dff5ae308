//! Properties that hold for any operands.

use proptest::prelude::*;

use super::*;
use crate::number::{Digits, Scalar};
use crate::support::seeded::seeded;

/// Generates numbers of any length and size, favouring the ordinary and the extreme ones.
fn any_number() -> impl Strategy<Value = Number> {
    const NINES: i64 = 999_999_999_999_999;
    let coefficient = prop_oneof![-12..12_i64, -NINES..NINES, Just(NINES), Just(NINES / 10 + 2)];
    (coefficient, prop_oneof![-115..100, -16..3, Just(0), Just(85)])
        .prop_filter_map("too large", |(digits, power)| Number::new(digits.into(), power).ok())
}

fn any_scalar() -> impl Strategy<Value = Scalar> {
    let fraction = |(above, below): (i32, i32)| Scalar::from(above).fraction(below.into()).unwrap();
    prop_oneof![
        any_number().prop_map(Scalar::Real),
        (-9999..9999, 1..9999).prop_map(fraction),
        (any_number(), any_number()).prop_map(|(re, im)| Scalar::complex(re, im)),
    ]
}

proptest! {
    #![proptest_config(seeded(15, 400))]

    #[test]
    fn text_and_floats_keep_every_digit(scalar in any_scalar(), x in any_number()) {
        prop_assert_eq!(scalar.to_string().parse(), Ok(scalar));
        prop_assert_eq!(Number::from_f64(x.to_f64()), Ok(x));
    }

    #[test]
    fn order_is_that_of_the_exact_values(x in any_number(), y in any_number()) {
        // A correctly rounded f64 tells any two numbers of 15 digits apart.
        let exact = |number: Number| number.in_full().parse::<f64>().unwrap();
        prop_assert_eq!(Some(x.cmp(&y)), exact(x).partial_cmp(&exact(y)));
    }

    #[test]
    fn short_decimals_are_exact(a in -999_999..999_999_i64, b in 1..999_999_i64, power in -9..9) {
        let (x, y) = (Number::literal(a, power), Number::literal(b, power + 3));
        let product = Number::literal(a * b, 2 * power + 3);
        prop_assert_eq!(x + y, Ok(Number::literal(a + 1000 * b, power)));
        prop_assert_eq!(x * y, Ok(product));
        prop_assert_eq!(product / y, Ok(x));
        prop_assert_eq!((y * y).and_then(Number::sqrt), Ok(y));
    }

    #[test]
    fn real_functions_give_a_number_in_range_or_none(x in any_number(), y in any_number()) {
        use Number as N;
        let unary = [N::sqrt, N::exp, N::ln, N::log, N::sinh, N::cosh, N::tanh, N::asinh, N::acosh];
        let mut results = Vec::from(unary.map(|f| f(x)));
        results.extend([x + y, x * y, x / y, x.atanh(), x.factorial()]);
        results.extend([N::pow, N::root, N::hypot, N::permutations, N::combinations].map(|f| f(x, y)));
        for unit in [Angle::Deg, Angle::Rad, Angle::Gra] {
            results.extend([Angle::sin, Angle::cos, Angle::tan].map(|f| f(unit, x)));
            results.extend([unit.asin(x), unit.acos(x), unit.atan(x), unit.direction(x, y)]);
        }
        for result in results.into_iter().flatten() {
            prop_assert_eq!(result.in_full().parse(), Ok(result));
        }
    }

    #[test]
    fn any_result_can_be_shown(a in any_scalar(), b in any_scalar(), count in 0..10, engineering: bool) {
        let counted = |name| format!("{name}{count}").parse().unwrap();
        let results = [Ok(a), a + b, a * b, a / b, a.pow(b), a.fraction(b), a.sqrt(), a.abs()];
        for result in results.into_iter().flatten() {
            _ = (result.as_improper_fraction(), result.as_sexagesimal());
            for digits in [Digits::Norm1, Digits::Norm2, counted("fix"), counted("sci")] {
                let parts = Format { digits, engineering }.show_parts(result);
                prop_assert!(parts.iter().all(|part| part.chars().count() <= 21), "{parts:?}");
            }
        }
    }
}
