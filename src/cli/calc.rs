//! `cfx calc`: RUN without its screen.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;

use super::expressions::Expressions;
use super::{RunArgs, print};
use crate::basic::files::listing;
use crate::basic::workspace::Data;
use crate::basic::{
    Code, Interpreter, Meter, Model, Needs, Output, Program, Report, Status, Token, Value,
    Workspace, written,
};
use crate::number::Number;
use crate::number::{Angle, Digits};
use crate::support::text::quoted;
use itertools::Itertools;

/// The work that one expression may take, which is a few seconds.
const MOST_TICKS: u64 = 500;
/// What the LCD draws with glyphs of its own, as plain text has it.
const PLAIN_SIGNS: [(char, &str); 10] = [
    ('ᴇ', "E"),
    ('𝐢', "i"),
    ('ẍ', "x̄"),
    ('ẋ', "x̂"),
    ('𝗔', "A"),
    ('𝗕', "B"),
    ('𝗖', "C"),
    ('𝗗', "D"),
    ('𝗘', "E"),
    ('𝗙', "F"),
];

#[derive(Args)]
pub(super) struct CalcArgs {
    /// The unit of angles
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    angle: Angle,
    /// norm1, norm2, fix0 to fix9, or sci0 to sci9
    #[arg(long, value_name = "FORMAT", default_value = "norm1")]
    display: Digits,
    #[command(flatten)]
    expressions: Expressions,
}

impl CalcArgs {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        let mut workspace = Workspace::new(run.seed()?);
        workspace.data.settings.set_angle(self.angle);
        workspace.data.settings.format.digits = self.display;
        let texts = Vec::from_iter(
            self.expressions.0.iter().map(|text| text.trim_matches([' ', '\u{feff}'])),
        );
        let mut model = Model::Cfx9850g;
        for (text, tokens) in texts.iter().zip(listing::tokens_of_each(&texts)) {
            let tokens = tokens.map_err(|cause| anyhow!("Syn ERROR: {cause}"));
            tokens
                .and_then(|tokens| calculate(tokens, &mut model, &mut workspace))
                .with_context(|| quoted(text))?;
        }
        Ok(())
    }
}

fn shown(output: Output, data: &Data) -> Result<String> {
    let format = data.settings.format;
    let number = |number: Option<Number>| {
        number.map_or("ERROR".to_owned(), |number| format.show(number.into()))
    };
    Ok(match (output.report.map(|report| *report), output.shown) {
        (Some(Report::Summary(summary)), _) => {
            summary.rows.iter().map(|&(name, value)| format!("{name}={}", number(value))).join("\n")
        }
        (Some(Report::Table(kind)), _) => data.tables[&kind]
            .rows()
            .iter()
            .map(|row| row.iter().map(|cell| number(cell.0)).join("\t"))
            .join("\n"),
        (Some(Report::Animation(_)), _) => {
            bail!("it shows a moving graph; `cfx run` runs programs")
        }
        (None, Some(Value::Scalar(value))) => written(value, output.base, format).concat(),
        (None, Some(value)) => value.show(format),
        (None, None) => output.text.lines().join("\n"),
    })
}

fn calculate(tokens: Vec<Token>, model: &mut Model, workspace: &mut Workspace) -> Result<()> {
    ensure!(!tokens.is_empty(), "Syn ERROR: it is empty");
    let mut program = Program::new(Code::default(), tokens);
    program.is_base_n = workspace.data.settings.base.is_some();
    let program = Arc::new(program);
    // The expressions are one program, so a later model's command counts for those after it.
    *model = Needs::of(&program, workspace).model().max(*model);
    let mut interpreter = Interpreter::new(
        program,
        *model,
        Output::on(Default::default(), workspace.data.settings.base),
    );
    let mut meter = Meter::for_ticks(MOST_TICKS);
    loop {
        ensure!(
            interpreter.step(workspace, &mut meter) && !meter.is_spent(),
            "it takes too long; `cfx run` runs programs"
        );
        let status = interpreter.status().clone();
        match status {
            Status::Running => continue,
            Status::Paused | Status::Ended => {}
            Status::Failed(fault) => bail!("{}", fault.error),
            Status::Exchanging(_) => bail!("Com ERROR: it has no cable; `cfx run --port` has one"),
            Status::Asking(_) | Status::Pointing(_) | Status::Choosing(_) => {
                bail!("it waits for a key; `cfx run` runs programs")
            }
        }
        let shown = shown(std::mem::take(&mut interpreter.output), &workspace.data)?;
        if !shown.is_empty() {
            print(
                &(PLAIN_SIGNS
                    .iter()
                    .fold(shown, |shown, &(sign, plain)| shown.replace(sign, plain))
                    + "\n"),
            )?;
        }
        if let Status::Ended = status {
            return Ok(());
        }
        interpreter.resume();
    }
}
