//! `cfx tactix`.

mod by_link;
mod fields;
mod tools;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::RunArgs;
use crate::tactix::{
    Blinks, Level, Options, Players, Position, Range, Side, Size, TILE, extra_game,
};

#[derive(Args)]
pub(super) struct TactixArgs {
    #[command(subcommand)]
    tool: Option<tools::Tool>,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "A new game at once, which leaves the saved options and game alone")]
struct GameArgs {
    /// Height and width, each even and from 2 to 10
    #[arg(long, value_name = "HxW")]
    size: Option<Size>,
    /// The largest number, 2 to 99
    #[arg(long, value_name = "N")]
    range: Option<Range>,
    /// 0 for the demo, 1 against the computer, or 2
    #[arg(long, value_name = "N")]
    players: Option<Players>,
    /// The computer's strength, 1 to 4
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// How often a chosen number blinks, 0 to 9
    #[arg(long, value_name = "N")]
    blink: Option<Blinks>,
    /// What you play against the computer
    #[arg(long, value_name = "columns|rows")]
    side: Option<Side>,
    /// Play from a position such as "1,2/3,9 c1", instead of --size and --range
    #[arg(long, value_name = "POS", allow_hyphen_values = true)]
    position: Option<String>,
}

impl TactixArgs {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        match &self.tool {
            Some(tool) => tool.run(run),
            None => self.game.play(run),
        }
    }
}

impl GameArgs {
    fn play(&self, run: &RunArgs) -> Result<()> {
        let field =
            self.position.as_deref().map(parse_playable).transpose().context("--position")?;
        run.run(|calculator| match *self == Self::default() {
            true => calculator.open_tile(&TILE),
            false => calculator.open_cartridge(&TILE, |services| {
                extra_game(|saved| self.over(saved), field, services)
            }),
        })
    }

    fn over(&self, saved: Options) -> Options {
        Options {
            size: self.size.unwrap_or(saved.size),
            range: self.range.unwrap_or(saved.range),
            players: self.players.unwrap_or(saved.players),
            level: self.level.unwrap_or(saved.level),
            blinks: self.blink.unwrap_or(saved.blinks),
            side: self.side.unwrap_or(saved.side),
            ..saved
        }
    }
}

fn parse_playable(text: &str) -> Result<Position> {
    let position: Position = text.parse()?;
    ensure!(!position.is_over(), "the field is empty, so there is no move");
    Ok(position)
}
