//! What a lesson says about its goal and about an attempt.

use super::card_view::arrow;
use crate::snake::lessons::{Failure, Goal, Lesson, Mistake, Move, Scene, Size};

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

/// A heading, and the move that caused it.
pub(super) fn failure(failure: Failure, mistake: Mistake) -> (&'static str, String) {
    let heading = match failure {
        Failure::Bitten => "Bitten",
        Failure::Stuck => "Stuck",
        Failure::LeftThePicture => "Ran off",
        Failure::OutOfSteps => "Too slow",
    };
    let go = |way: Move| way.map_or("WAIT".to_owned(), |way| format!("GO {}", arrow(way)));
    let (decision, went) = (mistake.turn.decision, go(mistake.turn.direction));
    let is_tie = mistake.turn.direction.is_some()
        && decision.is_some_and(|decision| decision.candidates.len() > 1);
    let cause = match decision.and_then(|decision| decision.card) {
        None => format!("NO CARD FIT, SO CHANCE MADE IT {went}."),
        Some(card) if is_tie => format!("CARD {} WAS TIED, SO CHANCE MADE IT {went}.", card + 1),
        Some(card) => format!("CARD {} MADE IT {went}.", card + 1),
    };
    (heading, format!("AT STEP {} {cause}\nIT HAD TO {}.", mistake.step, go(mistake.better)))
}

/// For the list of lessons.
pub(super) fn standing(lesson: &Lesson, best: Option<Size>) -> &'static str {
    match best {
        None => "",
        Some(best) if best <= lesson.our_best() => "BEST",
        Some(_) => "OK",
    }
}
