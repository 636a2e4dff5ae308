//! What the panel explains before each of the first two moves of a first game.

use super::Texts;
use crate::tactix::Side;
use crate::tactix::matches::Match;
use crate::ui::Font;

/// Returns the text to show, if any. `keys` names the keys to press. A small `font` gets a shorter text.
pub(super) fn lesson(this_match: &Match, keys: &str, font: Font, texts: Texts) -> Option<String> {
    let game = &this_match.game;
    let is_own = |side| !this_match.has_own_side() || side == this_match.own_side();
    let made = game.moves().iter().filter(|made| is_own(made.side)).count();
    let line = match game.position().mover() {
        Side::Columns => texts.say("ROW", "ZEILE"),
        Side::Rows => texts.say("COLUMN", "SPALTE"),
    };
    match (made, font) {
        (0, Font::Large) => Some(texts.say(
            format!("PICK A {line}, {keys}, TO GET ITS DARK NUMBER.\nHIGHEST SUM WINS."),
            format!("WÄHLE {line} {keys}: NIMM DIE DUNKLE ZAHL.\nMEHR PUNKTE SIEGEN."),
        )),
        (1, Font::Large) => Some(texts.say(
            format!("THE REPLY MUST COME FROM THE {line} THAT YOU PICK."),
            format!("IN DER {line}, DIE DU WÄHLST, ZIEHT DANN DER GEGNER."),
        )),
        (0, _) => {
            Some(texts.say(format!("PICK WITH KEY {keys}"), format!("NIMM MIT TASTE {keys}")))
        }
        _ => None,
    }
}
