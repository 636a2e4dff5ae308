//! What a program takes for granted, because its author's calculator was set up that way.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::basic::graph::{COLUMNS, ROWS, Window};
use crate::basic::tokens::*;
use crate::basic::workspace::later::{model_of, number_in};
use crate::basic::workspace::{MatrixName, MemorySlot, Slot};
use crate::basic::{Model, Program, Workspace};
use crate::support::text::quoted;

/// This many `F-Line`s with whole numbers show that a program draws in pixel coordinates.
const LINES_THAT_PROVE_PIXELS: usize = 4;
const MOST_UNDEFINED: usize = 10;
/// The most tokens after a command that are looked at.
const LONGEST_ARGUMENTS: usize = 32;

/// A program and all the programs that it calls.
pub(crate) struct Needs(Vec<Arc<Program>>);

impl Needs {
    pub fn of(main: &Arc<Program>, workspace: &Workspace) -> Self {
        Self(workspace.programs.with_subprograms(main))
    }

    /// Returns the rest of the statement after each `wanted` command.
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

    /// Returns the model that the program is written for.
    pub fn model(&self) -> Model {
        model_of(&self.0)
    }

    /// Whether the program with this title is the main one, or is called directly or indirectly.
    pub fn includes(&self, title: &str) -> bool {
        self.0.iter().any(|program| program.title_ref() == title)
    }

    fn draws_beyond_the_screen(&self) -> bool {
        self.arguments(|token| among!(token, TEXT | PIXEL_ON..=PIXEL_TEST)).any(|argument| {
            // A row that would fit as a column is more likely to have been swapped with it.
            argument.split(|&token| token == COMMA).take(2).any(|place| {
                place.iter().all(|token| token.digit().is_some())
                    && number_in(place) > Some(COLUMNS.into())
            })
        })
    }

    pub fn has_colors(&self) -> bool {
        self.uses(|token| among!(token, ORANGE | GREEN | MAGENTA..=YELLOW))
    }

    /// Sets a window of one unit per pixel, if the program needs it. The user's settings return later.
    pub fn provide_pixel_window(&self, workspace: &mut Workspace) {
        if self.lacks_pixel_window(workspace) {
            workspace.lend_settings();
            workspace.set_window(Window::of_pixels(workspace.data.settings.window));
            workspace.data.settings.shows_axes = false;
        }
    }

    /// Whether the program relies on a window of one unit per pixel that nobody has set.
    pub fn lacks_pixel_window(&self, workspace: &Workspace) -> bool {
        let Window { x, y, .. } = workspace.data.settings.window;
        let is_set = [(x, COLUMNS), (y, ROWS)].into_iter().all(|(axis, pixels)| {
            (axis.max - axis.min).is_ok_and(|span| span.abs() == (pixels - 1).into())
        });
        let is_in_pixels = |numbers: &&[Token]| {
            numbers.len() > "1,1,1,1".len()
                && numbers.iter().all(|&token| among!(token, DIGIT_0..=DIGIT_9 | COMMA))
        };
        !is_set
            && !self
                .uses(|token| among!(token, VIEW_WINDOW | RCL_WINDOW | CLR_GRAPH | X_MIN..=Y_SCALE))
            && self.uses(|token| matches!(token, TEXT | PIXEL_ON))
            && self
                .arguments(|token| token == F_LINE)
                .filter(is_in_pixels)
                .nth(LINES_THAT_PROVE_PIXELS - 1)
                .is_some()
    }

    fn slots(&self, command: Token) -> BTreeSet<MemorySlot> {
        let slot = |argument: &[Token]| Slot::numbered(number_in(argument)?);
        self.arguments(move |token| token == command).filter_map(slot).collect()
    }

    /// Returns the matrices that the programs read, and those that they store whole.
    fn matrices(&self) -> [BTreeSet<MatrixName>; 2] {
        let name = |argument: &[Token]| {
            MatrixName::of(*argument.first()?).filter(|&name| name != MatrixName::ANS)
        };
        let stored = self.arguments(|token| token == STORE).filter_map(|target| match target {
            [MAT, _, OPEN_SQUARE, ..] => None,
            [MAT, rest @ ..] | [DIM, MAT, rest @ ..] => name(rest),
            _ => None,
        });
        [self.arguments(|token| token == MAT).filter_map(name).collect(), stored.collect()]
    }

    /// Returns a note for each missing matrix that another program makes, such as a game's save.
    fn matrices_made_elsewhere(&self, workspace: &Workspace) -> Vec<String> {
        let [read, stored] = self.matrices();
        let mut lacking = &read - &stored;
        lacking.retain(|name| !workspace.data.matrices.contains_key(name));
        let mut notes = Vec::new();
        for other in workspace.programs.own() {
            if lacking.is_empty() {
                break;
            }
            let made = Self(vec![Arc::clone(other)]).matrices();
            for name in lacking.extract_if(.., |name| made[1].contains(name)) {
                notes.push(format!(
                    "{} needs Mat {}; run {} first, from the Program List",
                    self.0[0].title(),
                    name.token().text(),
                    other.title()
                ));
            }
        }
        notes
    }

    /// Returns a note for each program, matrix, picture and window that is needed but missing.
    pub fn unmet(&self, workspace: &Workspace) -> Vec<String> {
        let data = &workspace.data;
        let kinds = [
            ("picture", RCL_PICT, STO_PICT, Vec::from_iter(data.pictures.keys().copied())),
            (
                "V-Window",
                RCL_WINDOW,
                STO_WINDOW,
                Vec::from_iter(data.windows.keys().map(|slot| slot.widened())),
            ),
            ("capture", RCL_CAPTURE, END, Vec::from_iter(data.captures.keys().copied())),
        ];
        let titles = BTreeSet::from_iter(self.0.iter().map(|program| program.title_ref()));
        let is_there =
            |title: &str| titles.contains(title) || titles.contains(&*title.to_ascii_uppercase());
        let undefined = self.0.iter().flat_map(|caller| {
            let calls = caller.calls().iter().filter(|called| !is_there(called));
            calls.map(move |called| {
                format!(
                    "{} calls {}, which is not there; it may be in another file",
                    caller.title(),
                    quoted(called)
                )
            })
        });
        let mut notes = Vec::from_iter(undefined.take(MOST_UNDEFINED));
        notes.extend(self.matrices_made_elsewhere(workspace));
        if self.draws_beyond_the_screen() {
            notes.push(format!(
                "{} draws on the fx-CG's larger screen, which is missing here",
                self.0[0].title()
            ));
        }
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
                    Some(other) => format!("run {} first, from the Program List", other.title()),
                    None => "nothing has stored it".to_owned(),
                };
                notes.push(format!("{} recalls {kind} {slot}; {remedy}", self.0[0].title()));
            }
        }
        notes
    }
}
