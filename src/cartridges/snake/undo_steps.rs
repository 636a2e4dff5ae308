//! The steps that UNDO can take back, kept for when an editor is opened again.

use serde::{Deserialize, Serialize};

use super::Snake;
use super::code::SnakeCode;
use super::draft::Draft;
use super::files::pattern;
use super::rules::Card;
use crate::memory::{Item, Memory};

/// These two limits keep the saved item within its size limit, even with the longest codes.
const KEPT_EDITORS: usize = 4;
const KEPT_STEPS: usize = 50;

/// The undo histories of recent editors, with the most recently used one last.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct UndoSteps {
    #[serde(rename = "editor")]
    editors: Vec<Steps>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Steps {
    /// What was edited: a snake's file name or a lesson's id.
    of: String,
    /// The cards after the last step. If they are changed elsewhere, the steps no longer apply.
    cards: SnakeCode,
    /// The undo history, oldest first: the current card's index and all the cards before each step.
    before: Vec<(usize, SnakeCode)>,
}

impl Item for UndoSteps {
    const NAME: &str = "snake-undo.toml";
    const VERSION: i64 = 1;

    fn merge(base: &Self, ours: &Self, theirs: &Self, _: &mut Vec<String>) -> Self {
        let mut merged = theirs.clone();
        for steps in ours.editors.iter().filter(|steps| !base.editors.contains(steps)) {
            merged.put(steps.clone());
        }
        merged
    }
}

fn code(cards: &[Card]) -> SnakeCode {
    SnakeCode(Snake::new("UNDO", cards.to_vec()))
}

impl UndoSteps {
    fn put(&mut self, steps: Steps) {
        self.editors.retain(|other| other.of != steps.of);
        self.editors.push(steps);
        self.editors.drain(..self.editors.len().saturating_sub(KEPT_EDITORS));
    }

    pub(super) fn keep(of: &str, draft: &Draft, memory: &mut Memory) {
        let mut before = Vec::from_iter(draft.steps().map(|(index, cards)| (index, code(cards))));
        before.drain(..before.len().saturating_sub(KEPT_STEPS));
        if !before.is_empty() {
            let steps = Steps { of: of.to_owned(), cards: code(draft.cards()), before };
            memory.update(|all: &mut Self| all.put(steps));
        }
    }

    /// Returns a draft of the cards, with their saved undo history if there is one.
    pub(super) fn draft(of: &str, cards: &[Card], most_cards: usize, memory: &mut Memory) -> Draft {
        let is_for_these = |steps: &Steps| {
            steps.of == of && steps.cards.0.cards.iter().map(pattern).eq(cards.iter().map(pattern))
        };
        let steps =
            memory.load::<Self>().unwrap_or_default().editors.into_iter().find(is_for_these);
        // Codes hold no comments, so take them from the current card with the same pattern, if any.
        let with_comments = |old: Card| {
            cards.iter().find(|card| pattern(card) == pattern(&old)).cloned().unwrap_or(old)
        };
        let step = |(index, code): (usize, SnakeCode)| {
            (index, code.0.cards.into_iter().map(with_comments).collect())
        };
        let before = steps.into_iter().flat_map(|steps| steps.before).map(step);
        Draft::new(cards.to_vec(), most_cards).after(before)
    }
}
