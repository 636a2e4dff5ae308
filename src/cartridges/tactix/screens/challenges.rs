//! Giving a friend a code for a finished game, and taking theirs.

use super::texts::field_summary;
use super::{Go, Texts};
use crate::parts::{CodeField, CodeView, Confirm, NamePrompt, Services};
use crate::support::code::BadCode;
use crate::tactix::challenge::Challenge;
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
pub(super) fn prompt(start: &str, texts: Texts) -> NamePrompt<Services, CodeField, Challenge> {
    let accept = move |code: String, _: &mut Services| {
        Challenge::from_code(&code).map_err(|cause| match cause {
            BadCode::OtherKind => {
                texts.say("A TACTIX CODE STARTS WITH T", "EIN TACTIX-CODE BEGINNT MIT T")
            }
            BadCode::Mistyped => texts.say("MISTYPED: PLEASE CHECK IT", "VERTIPPT: BITTE PRÜFEN"),
            BadCode::Unknown => {
                texts.say("IT IS FROM A NEWER VERSION", "AUS EINER NEUEREN VERSION")
            }
        })
    };
    NamePrompt::new(
        &[texts.say("A friend's code", "Code eines Freundes")],
        CodeField::new(start),
        accept,
    )
    .with_help(texts.say("TYPE OR PASTE IT, THEN EXE", "TIPPEN ODER EINFÜGEN, DANN EXE"))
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
