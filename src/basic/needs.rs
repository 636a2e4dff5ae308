//! What a program takes for granted, because its author's calculator was set up that way.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::graph::Window;
use super::tokens::*;
use super::workspace::Slot;
use super::{Program, Workspace};

/// So many lines in pixels are no accident.
const TELLING_LINES: usize = 4;
/// In tokens. No more is looked at.
const LONGEST_ARGUMENTS: usize = 32;

/// A program with all that it calls.
pub(crate) struct Needs(Vec<Arc<Program>>);

impl Needs {
    pub fn of(main: &Arc<Program>, workspace: &Workspace) -> Self {
        Self(workspace.programs.with_subprograms(main))
    }

    /// Each command that is `wanted`, as the rest of its statement.
    fn arguments(&self, wanted: impl Fn(Token) -> bool + Copy) -> impl Iterator<Item = &[Token]> {
        self.0.iter().map(|program| program.code()).flat_map(move |code| {
            let commands = outside_strings(code, 0).filter(move |&(_, token)| wanted(token));
            commands.map(|(at, _)| {
                code[at + 1..code.len().min(at + LONGEST_ARGUMENTS)]
                    .split(|token| token.ends_statement())
                    .next()
                    .unwrap_or_default()
            })
        })
    }

    fn uses(&self, wanted: fn(Token) -> bool) -> bool {
        self.arguments(wanted).next().is_some()
    }

    pub fn has_colors(&self) -> bool {
        self.uses(|token| matches!(token, ORANGE | GREEN))
    }

    /// If it draws in a window that its author had set by hand, a unit to a pixel, sets that.
    pub fn provide_pixel_window(&self, workspace: &mut Workspace) -> bool {
        let is_in_pixels = |numbers: &&[Token]| {
            numbers.len() > "1,1,1,1".len()
                && numbers.iter().all(|&token| among!(token, DIGIT_0..=DIGIT_9 | COMMA))
        };
        let is_needed = !self
            .uses(|token| among!(token, VIEW_WINDOW | RCL_WINDOW | CLR_GRAPH | X_MIN..=Y_SCALE))
            && self.uses(|token| matches!(token, TEXT | PIXEL_ON))
            && self
                .arguments(|token| token == F_LINE)
                .filter(is_in_pixels)
                .nth(TELLING_LINES - 1)
                .is_some();
        if is_needed {
            workspace.set_window(Window::of_pixels(workspace.data.settings.window));
            workspace.data.settings.shows_axes = false;
        }
        is_needed
    }

    fn slots(&self, command: Token) -> BTreeSet<Slot> {
        let slot = |argument: &[Token]| Slot::numbered(argument.first()?.digit()?.into());
        self.arguments(move |token| token == command).filter_map(slot).collect()
    }

    /// A note for each picture and window that it recalls, but that is not there.
    pub fn unmet(&self, workspace: &Workspace) -> Vec<String> {
        let data = &workspace.data;
        let kinds = [
            ("picture", RCL_PICT, STO_PICT, Vec::from_iter(data.pictures.keys())),
            ("V-Window", RCL_WINDOW, STO_WINDOW, Vec::from_iter(data.windows.keys())),
        ];
        let mut notes = Vec::new();
        for (kind, recall, store, stored) in kinds {
            for slot in self
                .slots(recall)
                .difference(&self.slots(store))
                .filter(|slot| !stored.contains(slot))
            {
                let stores_it = |other: &&Arc<Program>| {
                    Self(vec![Arc::clone(other)]).slots(store).contains(slot)
                };
                let remedy = match workspace.programs.all().find(stores_it) {
                    Some(other) => format!("run {} first", other.title()),
                    None => "nothing has stored it".to_owned(),
                };
                notes.push(format!("{} recalls {kind} {slot}; {remedy}", self.0[0].title()));
            }
        }
        notes
    }
}
