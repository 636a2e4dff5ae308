//! `cfx calc`: RUN without its screen.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;

use super::expressions::Expressions;
use super::{RunArgs, print};
use crate::basic::files::listing;
use crate::basic::{Code, Interpreter, Meter, Output, Program, Status, Token, Workspace};
use crate::number::{Angle, Digits};
use crate::support::text::quoted;

/// The work that one expression may take, which is a few seconds.
const MOST_TICKS: u64 = 500;
/// What the LCD draws with glyphs of its own, as plain text has it.
const PLAIN_SIGNS: [(char, &str); 2] = [('ᴇ', "E"), ('𝐢', "i")];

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
        for (text, tokens) in texts.iter().zip(listing::tokens_of_each(&texts)) {
            let tokens = tokens.map_err(|cause| anyhow!("Syn ERROR: {cause}"));
            tokens
                .and_then(|tokens| calculate(tokens, &mut workspace))
                .with_context(|| quoted(text))?;
        }
        Ok(())
    }
}

fn calculate(tokens: Vec<Token>, workspace: &mut Workspace) -> Result<()> {
    ensure!(!tokens.is_empty(), "Syn ERROR: it is empty");
    let mut interpreter =
        Interpreter::new(Arc::new(Program::new(Code::default(), tokens)), Output::default());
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
            Status::Asking(_) | Status::Pointing(_) => {
                bail!("it waits for a key; `cfx run` runs programs")
            }
        }
        let (output, format) =
            (std::mem::take(&mut interpreter.output), workspace.data.settings.format);
        let shown =
            output.shown.map_or_else(|| output.text.lines().join("\n"), |value| value.show(format));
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
