//! Tells the programs of later models from ours.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Slot;
use crate::basic::tokens::*;
use crate::basic::{Model, Program};

/// The number that an argument starts with, if it is written out.
pub(in crate::basic) fn number_in(argument: &[Token]) -> Option<i64> {
    let digits = argument.iter().take(4).map_while(|token| token.digit());
    digits.map(i64::from).reduce(|number, digit| 10 * number + digit)
}

/// The commands, the signs and the numbers of lists and pictures that only later models have.
pub(in crate::basic) fn later_features(program: &Program) -> &BTreeSet<String> {
    program.later_features.get_or_init(|| {
        let code = program.code();
        let feature = |(at, token): (usize, Token)| match token {
            LIST | STO_PICT | RCL_PICT | BG_PICT => {
                let number = number_in(&code[at + 1..])
                    .filter(|&number| number > Slot::<6>::COUNT as i64)?;
                Some(format!("{} {number}", token.name()))
            }
            _ => (token.is_of_a_later_model() && !token.is_later_character()).then(|| token.name()),
        };
        let signs = code
            .iter()
            .any(|token| token.is_later_character())
            .then(|| "signs in its texts".to_owned());
        outside_strings(code, 0).filter_map(feature).chain(signs).collect()
    })
}

/// Returns the model that a program is written for, given it and its subprograms.
pub(in crate::basic) fn model_of(programs: &[Arc<Program>]) -> Model {
    let is_later =
        |program: &Arc<Program>| program.has_later_mark() || !later_features(program).is_empty();
    if programs.iter().any(is_later) { Model::Later } else { Model::Cfx9850g }
}
