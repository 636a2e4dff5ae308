//! Draws a game in progress, against the computer or a friend.

use super::Texts;
use super::lesson::lesson;
use super::live_field::{LiveField, Refusal};
use super::panel::Panel;
use crate::tactix::matches::Match;
use crate::tactix::{Game, IllegalMove, Jump, Position};
use crate::ui::{Canvas, Font};

/// A word and its detail, which share a line if there is room.
pub(super) struct Message {
    pub word: &'static str,
    pub detail: String,
    pub is_urgent: bool,
}

impl Message {
    pub fn urgent(word: &'static str, detail: String) -> Self {
        Self { word, detail, is_urgent: true }
    }

    /// Names the keys that pick a number.
    pub fn keys(position: &Position, texts: Texts) -> Self {
        Self { word: texts.say("KEY", "TASTE"), detail: keys(position), is_urgent: false }
    }

    /// Tells of a pick that was refused, or else of a jump.
    pub fn of_field(field: &LiveField, game: &Game, texts: Texts) -> Option<Self> {
        let (position, only) = (game.position(), texts.say("ONLY", "NUR"));
        let (word, detail) = match field.refusal() {
            Some(Refusal::Illegal(IllegalMove::Taken)) => {
                (texts.say("TAKEN", "LEER"), String::new())
            }
            Some(Refusal::Illegal(IllegalMove::OffTheField)) => (only, keys(position)),
            Some(Refusal::NeedsSecondExe) => (texts.say("AGAIN", "NOCH"), "EXE".to_owned()),
            Some(Refusal::BesideTheLine) => {
                let line = texts.say(["COL", "ROW"], ["SP.", "ZL."])[position.mover() as usize];
                (only, format!("{line} {}", position.line().digit()))
            }
            None => {
                let Jump { from, to } = field.shown_moves(game).last()?.jump?;
                (texts.say("JUMP", "SPRG."), format!("{}→{}", from.digit(), to.digit()))
            }
        };
        Some(Self::urgent(word, detail))
    }
}

/// The keys that pick a line, as in `1-6`.
fn keys(position: &Position) -> String {
    match position.size().line_count(position.mover().other()) {
        10 => "0-9".to_owned(),
        count => format!("1-{count}"),
    }
}

/// A game as it is played: the field, and the panel beside it.
pub(super) struct GameView<'a> {
    pub this_match: &'a Match,
    pub field: &'a LiveField,
    pub takes_moves: bool,
    /// Whether the first two moves are explained.
    pub is_first_game: bool,
    pub message: Option<Message>,
    /// What F1 and F2 do, if anything: as a word, and as a sign for the narrow panel.
    pub offers: [Option<[&'static str; 2]>; 2],
    pub texts: Texts,
}

impl GameView<'_> {
    pub fn draw(self, canvas: &mut Canvas) {
        let Self { this_match, field, takes_moves, is_first_game, message, offers, texts } = self;
        let (game, font) = (&this_match.game, field.layout.font);
        let mut view = field.view(game, takes_moves);
        // Small numbers are hard to read in the bar, so the panel repeats the one under the cursor.
        let cursor_cell = view.cursor.map(|line| view.position.cell(line));
        let magnified = cursor_cell.filter(|_| font == Font::Small);
        view.flashed = view.flashed.or(magnified);
        view.draw(canvas);
        if takes_moves {
            field.declare_clicks(canvas, game.position());
        }

        let is_urgent = message.as_ref().is_some_and(|message| message.is_urgent);
        let panel = Panel {
            area: field.layout.panel,
            this_match,
            mover: (!view.position.is_over()).then(|| view.position.mover()),
            scores: field.shown_scores(game),
            last_number: field.shown_moves(game).last().map(|made| made.number),
            cursor_number: magnified.and_then(|cell| view.position.number(cell)),
            message,
            offers,
            texts,
        };
        let teaches = is_first_game && takes_moves && !is_urgent;
        match teaches.then(|| lesson(this_match, &keys(game.position()), font, texts)).flatten() {
            Some(lesson) => panel.draw_lesson(canvas, &lesson),
            None => panel.draw(canvas),
        }
    }
}
