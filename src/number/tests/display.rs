use super::*;
use crate::number::Scalar;

#[track_caller]
fn assert_formatted(engineering: bool, cases: &[(&str, &str, &str)]) {
    for &(digits, value, shown) in cases {
        let format = Format { digits: digits.parse().unwrap(), engineering };
        assert_eq!(format.show(value.parse().unwrap()), shown, "{value} in {digits}");
    }
}

#[test]
fn norm_fix_and_sci() {
    assert_formatted(
        false,
        &[
            ("norm1", "0", "0"),
            ("norm1", "-25.50", "-25.5"),
            ("norm1", "0.666666666666667", "0.6666666667"),
            ("norm1", "0.01", "0.01"),
            ("norm1", "0.005", "5.ᴇ-03"),
            ("norm1", "9999999999", "9999999999"),
            ("norm1", "9999999999.5", "1.ᴇ+10"),
            ("norm1", "1.2E12", "1.2ᴇ+12"),
            // Rounding up would need the exponent 100, which does not exist.
            ("norm1", "-9.99999999999999E99", "-9.999999999ᴇ+99"),
            ("norm2", "0.005", "0.005"),
            ("norm2", "1.28571428700000E-9", "0.00000000128"),
            ("norm2", "9E-10", "9.ᴇ-10"),
            ("fix0", "-2.5", "-3"),
            ("fix2", "-0.004", "0.00"),
            ("fix2", "0.005", "0.01"),
            ("fix3", "10", "10.000"),
            ("fix4", "16.6666666666667", "16.6667"),
            ("fix9", "123456.789", "123456.7890"),
            ("fix2", "1.2345E12", "1.23ᴇ+12"),
            ("sci5", "16.6666666666667", "1.6667ᴇ+01"),
            ("sci1", "95", "1.ᴇ+02"),
            ("sci3", "0", "0.00ᴇ+00"),
            ("sci0", "0.5", "5.000000000ᴇ-01"),
        ],
    );
}

#[test]
fn engineering_symbols() {
    assert_formatted(
        true,
        &[
            ("norm1", "0", "0"),
            ("norm1", "12345", "12.345k"),
            ("norm1", "-0.00047", "-470μ"),
            ("norm1", "999999.99999", "1M"),
            ("fix2", "1500", "1.50k"),
            ("sci2", "123456", "120k"),
            // These numbers are outside the range of the symbols.
            ("norm1", "1E-16", "1.ᴇ-16"),
            ("norm1", "1E21", "1.ᴇ+21"),
        ],
    );
}

#[test]
fn fractions_last_while_they_are_exact_and_fit() {
    assert_shown(
        Angle::Rad,
        &[
            ("2⌟5+3⌟1⌟4", "3⌟13⌟20"),
            ("-1⌟1⌟2", "-1⌟1⌟2"),
            ("4⌟2", "2"),
            ("(2⌟3)^-2", "2⌟1⌟4"),
            ("1⌟2+0.25", "0.75"),
            ("1⌟2578+1⌟4572", "6.066202547ᴇ-04"),
            ("1⌟0", MA),
        ],
    );
}

#[test]
fn fractions_change_their_form() {
    let scalar = |text: &str| text.parse::<Scalar>().unwrap();
    for (decimal, fraction) in [("0.75", "3/4"), ("-2.33333333333333", "-7/3"), ("5", "5")] {
        assert_eq!(scalar(decimal).in_other_form(), scalar(fraction));
        assert_eq!(scalar(fraction).in_other_form(), scalar(decimal));
    }
    assert_eq!(scalar("3.65").as_improper_fraction().unwrap(), "73⌟20");
    assert_eq!(Scalar::from(Number::PI).as_improper_fraction(), None);
}

#[test]
fn degrees_minutes_and_seconds() {
    for (degrees, shown) in [
        ("2.258", Some("2°15'28.8\"")),
        ("-0.0025", Some("-0°00'09\"")),
        ("0.9999999", Some("1°00'00\"")),
        ("1E6", None),
    ] {
        assert_eq!(Scalar::from(number(degrees)).as_sexagesimal().as_deref(), shown);
    }
}

#[test]
fn a_narrow_place_gets_fewer_digits() {
    assert_eq!(Number::PI.within(6), "3.1416");
    assert_eq!(number("-1.2345E20").within(8), "-1.23ᴇ20");
}
