//! `cfx tactix invite`, `reply` and `show`: a game between two people, by its codes.

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Serialize;

use crate::cli::{print, print_json};
use crate::tactix::{IllegalMove, Line, LinkGame, PlayerName, Position, Range, Side, Size};

#[derive(Args)]
pub(super) struct InviteArgs {
    /// The rows and columns. A field of up to 36 numbers is fair
    #[arg(long, value_name = "HxW", default_value = "4x4")]
    size: Size,
    /// The largest number
    #[arg(long, value_name = "N", default_value = "9")]
    range: Range,
    /// Your name, of up to 8 characters
    #[arg(long)]
    name: Option<PlayerName>,
}

impl InviteArgs {
    pub fn run(&self, seed: u64) -> Result<()> {
        let names = [self.name.clone().unwrap_or_default(), PlayerName::default()];
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let game = LinkGame::deal(self.size, self.range, names, &mut rng, &mut || true);
        print(&format!("{}\n", game.ok().context("the search for a field was stopped")?))
    }
}

#[derive(Args)]
pub(super) struct ReplyArgs {
    /// The game's code or link
    code: String,
    /// The row or column to pick, 1 to 10
    line: u8,
    /// The mover's name, if the game does not have it yet
    #[arg(long)]
    name: Option<PlayerName>,
}

impl ReplyArgs {
    pub fn run(&self) -> Result<()> {
        let mut game = read(&self.code)?;
        ensure!(game.mover().is_some(), "the game is over");
        if let Some(name) = &self.name {
            game.name_the_mover(name.clone());
        }
        let played =
            Line::new(self.line).ok_or(IllegalMove::OffTheField).and_then(|line| game.play(line));
        played.map_err(|cause| anyhow!("line {}: {cause}; pick {}", self.line, choices(&game)))?;
        print(&format!("{game}\n"))
    }
}

#[derive(Args)]
pub(super) struct ShowArgs {
    /// The game's code or link
    code: String,
    /// Print the position, the scores, the names and who is to move as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct GameFacts<'a> {
    position: Option<&'a Position>,
    scores: [u32; 2],
    names: &'a [PlayerName; 2],
    to_move: Option<u8>,
}

impl ShowArgs {
    pub fn run(&self) -> Result<()> {
        let link = read(&self.code)?;
        let (game, mover) = (link.game(), link.mover());
        let scores = Side::BOTH.map(|side| game.score(side));
        if self.json {
            let (position, to_move) =
                (mover.map(|_| game.position()), mover.map(|side| side as u8 + 1));
            return print_json(&GameFacts { position, scores, names: &link.names, to_move });
        }
        let name = |side: Side| match link.name(side) {
            name if name.is_empty() => format!("Player {}", side as u8 + 1),
            name => name.to_string(),
        };
        let (position, line) = (game.position(), game.position().line().number());
        let standing = match (mover, game.leader()) {
            (Some(side @ Side::Columns), _) => {
                format!("{} takes from column {line}: row {}", name(side), choices(&link))
            }
            (Some(side), _) => {
                format!("{} takes from row {line}: column {}", name(side), choices(&link))
            }
            (None, Some(winner)) => format!("{} wins by {}", name(winner), game.difference()),
            (None, None) => "A draw".to_owned(),
        };
        let mut field = String::new();
        for cell in position.size().cells().filter(|_| mover.is_some()) {
            let number = position.number(cell).map_or("-".to_owned(), |number| number.to_string());
            let end = if cell.column.number() == position.size().width() { "\n" } else { "" };
            field += &format!("{number:>3}{end}");
        }
        let [first, second] = Side::BOTH.map(name);
        print(&format!("{field}{first} {}, {second} {}\n{standing}\n", scores[0], scores[1]))
    }
}

fn read(code: &str) -> Result<LinkGame> {
    code.parse().map_err(anyhow::Error::msg).context("cannot read the game")
}

/// Lists the lines that can be picked, of which there are at least two.
fn choices(game: &LinkGame) -> String {
    let mut lines = Vec::from_iter(game.game().position().moves().map(Line::number));
    let last = lines.pop().unwrap_or_default();
    format!("{} or {last}", lines.iter().join(", "))
}
