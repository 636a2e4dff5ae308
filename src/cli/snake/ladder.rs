//! `cfx snake ladder`.

use anyhow::Result;
use serde_json::json;

use super::print_json;
use crate::cli::print;
use crate::snake::ladder::{LADDER_ROUNDS, Verdict, judge};
use crate::snake::par::{original_of, par};
use crate::snake::progress::PENS;
use crate::snake::series::CHALLENGER;
use crate::snake::{Size, Snake};
use crate::support::parallel;

/// Judges every pen, also those above the first that is lost.
pub(super) fn run(snake: &Snake, as_json: bool) -> Result<()> {
    let pens = parallel::map(&Vec::from_iter(1..=PENS), |&pen| {
        let series = judge(snake, pen);
        let verdict = Verdict::of(&series);
        (pen, verdict, series.entrants[verdict.rival()].name.clone())
    });
    let in_a_row = pens.iter().take_while(|(_, verdict, _)| verdict.is_won()).count();
    let (size, original) = (Size::of(&snake.cards), original_of(snake).map(Snake::name));
    if as_json {
        let verdicts = pens.iter().map(|(pen, verdict, rival)| {
            json!({
                "pen": pen,
                "won": verdict.is_won(),
                "mean": verdict.means[CHALLENGER],
                "rival": rival,
                "margin": verdict.margin(),
                "par": par(*pen),
            })
        });
        return print_json(
            &json!({ "name": snake.name, "size": size, "copy_of": original, "pens": in_a_row, "rounds": LADDER_ROUNDS, "verdicts": Vec::from_iter(verdicts) }),
        );
    }
    let mut table =
        format!("Mean length in {LADDER_ROUNDS} rounds, and the lead over the best resident\n");
    for (pen, verdict, rival) in &pens {
        let result = if verdict.is_won() { "won" } else { "not won" };
        table += &format!(
            "Pen {pen}  {result:<8}{:>6.2}{:>+8.2}  {rival}\n",
            verdict.means[CHALLENGER],
            verdict.margin()
        );
    }
    if let Some(original) = original {
        table += &format!(
            "These are {original}'s cards, unedited, so they earn nothing on the calculator\n"
        );
    }
    print(&format!("{table}{} wins {in_a_row} of {PENS} pens in a row\n", snake.name))
}
