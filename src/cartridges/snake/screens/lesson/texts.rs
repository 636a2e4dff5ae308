//! What a lesson says about its goal and about an attempt.

use crate::snake::lessons::{Failure, Goal, Lesson, Mistake, Move, Scene, Size};
use crate::snake::rules::Card;
use crate::snake::screens::card_view::arrow;

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "S" })
}

pub(super) fn goal(scene: &Scene) -> String {
    let steps = counted(scene.steps.into(), "STEP");
    match scene.goal {
        Goal::Bites(bites) => format!("{} IN {steps}", counted(bites, "BITE")),
        Goal::Flag(_) => format!("FLAG IN {steps}"),
        Goal::Survive => format!("SAFE FOR {steps}"),
    }
}

/// Returns the heading for a failure, and a sentence about the move that caused it.
pub(super) fn failure(
    failure: Failure,
    mistake: Mistake,
    cards: &[Card],
) -> (&'static str, String) {
    let heading = match failure {
        Failure::Bitten => "Bitten",
        Failure::Stuck => "Stuck",
        Failure::LeftThePicture => "Ran off",
        Failure::OutOfSteps => "Missed",
    };
    let name = |way: Move| way.map_or("WAITING", arrow);
    let (decision, went) = (mistake.turn.decision, name(mistake.turn.direction));
    let is_tie = mistake.turn.direction.is_some()
        && decision.is_some_and(|decision| decision.candidates.len() > 1);
    let cause = match decision.and_then(|decision| decision.card) {
        None => "NO CARD FIT. CHANCE".to_owned(),
        Some(card) if is_tie && cards[card].is_blank() => {
            format!("CARD {} WAS BLANK. CHANCE", card + 1)
        }
        Some(card) if is_tie => format!("CARD {} FIT SEVERAL WAYS. CHANCE", card + 1),
        Some(card) => format!("CARD {}", card + 1),
    };
    (
        heading,
        format!(
            "AT STEP {}, {cause} CHOSE {went}, BUT IT NEEDED {}.",
            mistake.step,
            name(mistake.better)
        ),
    )
}

/// Returns the mark that a lesson has in the list of lessons.
pub(super) fn standing(lesson: &Lesson, best: Option<Size>) -> &'static str {
    match best {
        None => "",
        Some(best) if best <= lesson.our_best() => "BEST",
        Some(_) => "OK",
    }
}
