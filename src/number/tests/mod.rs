//! Most cases are expressions as they would be typed, with what the display then shows.

mod commands;
mod display;
mod functions;
mod properties;

use super::{Angle, Format, Number};
use crate::basic::files::listing::tokens_of;
use crate::basic::{Meter, Result, Value, Workspace, evaluate};

const MA: &str = "Ma ERROR";

fn number(text: &str) -> Number {
    text.parse().unwrap()
}

fn calculate(unit: Angle, expression: &str) -> Result<Value> {
    let mut workspace = Workspace::new(1);
    workspace.data.settings.set_angle(unit);
    let tokens = tokens_of(expression).unwrap();
    evaluate(&tokens, &mut workspace, &mut Meter::for_ticks(500)).map_err(|(error, _)| error)
}

#[track_caller]
fn assert_shown(unit: Angle, cases: &[(&str, &str)]) {
    for &(expression, expected) in cases {
        let shown = calculate(unit, expression)
            .map_or_else(|error| error.to_string(), |value| value.show(Format::default()));
        assert_eq!(shown, expected, "{expression}");
    }
}
