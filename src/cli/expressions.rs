//! The arguments of `cfx calc`: expressions, which may begin with a minus sign, among flags.
//!
//! A clap argument that takes many values and allows hyphens also takes every flag after its first
//! value. So each expression that a flag may follow is an argument of its own.

use std::ffi::OsString;

use clap::error::Result;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

const HELP: &str = "Such as \"sqrt 2*3->A\" or \"√2×3→A\". Each sees the variables and the Ans of \
                    those before it";
const REST: &str = "expressions";
const AFTER_DOUBLE_DASH: &str = "after --";

pub(super) struct Expressions(pub Vec<String>);

fn single_id(index: usize) -> String {
    format!("expression {index}")
}

fn expression(id: String) -> Arg {
    let refuse_flag = |word: &str| match word.strip_prefix("--") {
        Some(name) if name.starts_with(char::is_lowercase) => Err("there is no such option"),
        _ => Ok(word.to_owned()),
    };
    Arg::new(id).value_name("EXPR").allow_hyphen_values(true).value_parser(refuse_flag)
}

/// Gives `calc` enough single expressions to reach the last flag among `arguments`.
pub(super) fn allow_flags_between(calc: Command, arguments: &[OsString]) -> Command {
    let is_flag = |word: &OsString| word == "-h" || word.as_encoded_bytes().starts_with(b"--");
    let count = arguments.iter().rposition(is_flag).unwrap_or(0).max(1);
    calc.args((1..=count).map(|index| expression(single_id(index)).index(index).hide(true)))
        .mut_arg(single_id(1), |first| first.required_unless_present(AFTER_DOUBLE_DASH))
        .mut_arg(REST, |rest| rest.index(count + 1))
        .arg(Arg::new(AFTER_DOUBLE_DASH).index(count + 2).num_args(1..).last(true).hide(true))
}

impl Args for Expressions {
    fn augment_args(calc: Command) -> Command {
        calc.arg(expression(REST.to_owned()).num_args(1..).help(HELP))
            .override_usage("cfx calc [OPTIONS] <EXPR>...")
    }

    fn augment_args_for_update(calc: Command) -> Command {
        Self::augment_args(calc)
    }
}

impl FromArgMatches for Expressions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self> {
        let singles = (1..).map_while(|index| matches.try_get_one(&single_id(index)).ok()?);
        let others = [REST, AFTER_DOUBLE_DASH].map(|id| matches.get_many(id).unwrap_or_default());
        Ok(Self(singles.chain(others.into_iter().flatten()).cloned().collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<()> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
