//! Giving a friend the code of a challenge, and taking any code of theirs.

use super::texts::field_summary;
use super::{Go, Texts};
use crate::hardware::{Layer, Press};
use crate::parts::{CodeField, CodeView, CodeWords, Confirm, NamePrompt, Services};
use crate::tactix::challenge::Challenge;
use crate::tactix::code::{Code, KIND};
use crate::tactix::matches::Match;

pub(super) fn show_code(finished: &Match, texts: Texts) -> Go {
    let Some(challenge) = Challenge::of(finished) else { return Go::Stay };
    Go::open(CodeView::new(
        texts.say("Challenge a friend", "Freunde fordern"),
        challenge.code(),
        texts.say("SEND THEM THIS CODE", "SCHICK IHNEN DEN CODE"),
    ))
}

/// Makes the prompt for a friend's code. `start` is the part that has been typed already.
pub(super) fn prompt(start: &str, texts: Texts) -> NamePrompt<Services, CodeField, Code> {
    let german = CodeWords {
        title: "Code eines Freundes",
        help: "TIPPEN ODER EINFÜGEN, DANN EXE",
        other_kind: "EIN TACTIX-CODE BEGINNT MIT T",
        mistyped: "VERTIPPT ODER UNVOLLSTÄNDIG",
        mistyped_here: "VERTIPPT: PRÜFE AM CURSOR",
        unknown: "AUS EINER NEUEREN VERSION",
    };
    let english = CodeWords::english("A friend's code", "A TACTIX CODE STARTS WITH T");
    CodeField::prompt(start, texts.say(english, german))
}

/// Whether the key has the first letter of a code, with or without ALPHA.
pub(super) fn starts_a_code(press: Press) -> bool {
    press.key.character(Layer::Alpha) == Some(KIND)
}

/// Makes the question that offers a challenge and shows the result to beat.
pub(super) fn invitation(challenge: &Challenge, texts: Texts) -> Confirm {
    let by = challenge.margin.abs();
    let result = match challenge.margin {
        1.. => texts.say(format!("won by {by}"), format!("siegte mit {by}")),
        0 => texts.say("drew", "spielte remis").to_owned(),
        _ => texts.say(format!("lost by {by}"), format!("verlor mit {by}")),
    };
    let help = if challenge.assisted { texts.say(", with help", ", mit Hilfe") } else { "" };
    let (field, opponent) = (
        field_summary(challenge.field.size(), challenge.range).replace("  ", " "),
        texts.opponent(challenge.opponent),
    );
    let text = texts.say(
        format!("{field} {opponent}\nTactix: a friend\n{result}{help}.\nCan you beat that?"),
        format!("{field} {opponent}\nDein Freund\n{result}{help}.\nSchaffst du mehr?"),
    );
    Confirm { yes: texts.play_key(), ..texts.question(&text) }
}
