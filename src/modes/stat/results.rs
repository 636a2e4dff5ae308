//! The results of a calculation, in the guide's layout.

use super::graphs::draw_and;
use crate::basic::graph::{Curve, CurveKind, Figure, StatGraph, StatKind, StatLists, draw_figures};
use crate::basic::statistics::{Calculation, Summary, calculate, formula_of, observations};
use crate::basic::workspace::FunctionSlot;
use crate::basic::{Meter, Workspace};
use crate::hardware::{Key, Press};
use crate::modes::Go;
use crate::modes::shared::{or_error, over_a_program, try_to};
use crate::number::statistics::{Fit, Sample};
use crate::parts::{LabelPicker, Screen};
use crate::system::System;
use crate::ui::{Canvas, Rect, SoftKey, SoftKeys};

const VISIBLE_ROWS: usize = 6;
const VALUE_CHARACTERS: usize = 10;
const SIGN_COLUMN: usize = 5;

/// Where the calculation was asked for.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Lists(StatLists),
    Graph(StatGraph),
    Program { is_at_a_pause: bool },
}

pub(super) fn show(calculation: Calculation, origin: Origin, system: &mut System) -> Go {
    let source = match origin {
        Origin::Lists(source) | Origin::Graph(StatGraph { source, .. }) => source,
        Origin::Program { .. } => StatLists::default(),
    };
    let work = move |workspace: &mut Workspace, meter: &mut Meter| {
        let sample = Sample::new(observations(&workspace.data, source, calculation.has_y())?)?;
        calculate(calculation, &sample, &mut workspace.data.statistics, meter)
    };
    try_to(system, work, move |summary, _| Go::open(Results { summary, origin, first: 0 }))
}

#[derive(Clone, Copy)]
enum Command {
    Scroll(isize),
    Copy,
    Draw,
}

pub(in crate::modes) struct Results {
    summary: Summary,
    origin: Origin,
    /// The first row that shows.
    first: usize,
}

/// Asks which function the fit is to become.
fn copy(fit: &Fit, system: &System) -> Go {
    let (functions, formula) = match formula_of(fit) {
        Ok(formula) => (&system.workspace.data.functions, formula),
        Err(error) => return or_error(Err(error)),
    };
    let label = |slot| match functions.get(&slot) {
        Some(curve) => Curve { slot: Some(slot), ..curve.clone() }.equation(),
        None => format!("Y{slot}:"),
    };
    let store = move |index, (), system: &mut System| {
        let (slot, formula) = (FunctionSlot::at(index), formula.clone());
        let replaces = system
            .workspace
            .data
            .functions
            .get(&slot)
            .is_some_and(|old| old.formulas[0] != formula);
        Go::confirm_if(replaces.then(|| format!("Replace Y{slot}?")), system, move |system| {
            Curve::store(&mut system.workspace.data.functions, slot, CurveKind::Y, 0, formula);
            Go::Close
        })
    };
    let picker: LabelPicker<_, _> = LabelPicker::of_labels(
        "Copy To Graph Func",
        FunctionSlot::all().map(label),
        vec![SoftKey::action("STO", ())],
        store,
    );
    Go::open(
        picker.at(FunctionSlot::all().position(|slot| !functions.contains_key(&slot)).unwrap_or(0)),
    )
}

impl Results {
    pub fn of_a_program(summary: Summary, is_at_a_pause: bool) -> Self {
        Self { summary, origin: Origin::Program { is_at_a_pause }, first: 0 }
    }

    fn last_first(&self) -> usize {
        self.summary.rows.len().saturating_sub(VISIBLE_ROWS)
    }

    /// The guide's screen has no arrows, so the soft keys show that there is more.
    fn soft_keys(&self) -> SoftKeys<Command> {
        let (page, is_a_fit) =
            (VISIBLE_ROWS as isize, matches!(self.summary.calculation, Calculation::Regression(_)));
        SoftKeys(match self.origin {
            Origin::Program { .. } => Default::default(),
            origin => [
                SoftKey::action("↑", Command::Scroll(-page)).filter(|_| self.first > 0),
                SoftKey::action("↓", Command::Scroll(page))
                    .filter(|_| self.first < self.last_first()),
                None,
                None,
                SoftKey::menu("COPY", Command::Copy).filter(|_| is_a_fit),
                SoftKey::action("DRAW", Command::Draw)
                    .filter(|_| is_a_fit || matches!(origin, Origin::Graph(_))),
            ],
        })
    }

    /// Over the graph that it came from, or else over a scatter plot of its lists.
    fn draw_fit(&self, fit: Fit, system: &mut System) -> Go {
        match self.origin {
            Origin::Graph(graph) => {
                let figures = [Figure::Fit(fit, graph.color)];
                try_to(
                    system,
                    move |workspace, meter| draw_figures(workspace, meter, &figures),
                    |(), _| Go::Close,
                )
            }
            Origin::Lists(source) => {
                let graphs = [StatKind::Scatter, StatKind::Fit(fit.model)]
                    .map(|kind| (0, StatGraph { kind, source, ..StatGraph::new(true) }));
                draw_and(graphs.to_vec(), None, Go::replace, system)
            }
            Origin::Program { .. } => Go::Stay,
        }
    }
}

impl Screen<System> for Results {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        let command = match press.key {
            Key::Up => Some(Command::Scroll(-1)),
            Key::Down => Some(Command::Scroll(1)),
            key => self.soft_keys().command(key),
        };
        let is_a_fit = matches!(self.summary.calculation, Calculation::Regression(_));
        match (
            command,
            system.workspace.data.statistics.fit.clone().filter(|_| is_a_fit),
            self.origin,
        ) {
            (Some(Command::Scroll(rows)), ..) => {
                self.first = self.first.saturating_add_signed(rows).min(self.last_first())
            }
            (Some(Command::Copy), Some(fit), _) => return copy(&fit, system),
            (Some(Command::Draw), Some(fit), _) => return self.draw_fit(fit, system),
            (Some(_), None, _) => return Go::Close,
            (None, _, Origin::Program { is_at_a_pause }) => {
                return over_a_program(press.key, is_at_a_pause);
            }
            (None, ..) if matches!(press.key, Key::Exit | Key::Exe | Key::Ac) => return Go::Close,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let (Summary { calculation, rows }, format) =
            (&self.summary, system.workspace.data.settings.format);
        canvas.locate(0, 0, calculation.title());
        let indent = match calculation {
            Calculation::OneVariable => 0,
            Calculation::TwoVariable => 1,
            Calculation::Regression(model) => {
                canvas.locate(0, rows.len() as i32 + 1, model.formula());
                SIGN_COLUMN - 1
            }
        };
        for ((name, value), row) in rows.iter().skip(self.first).take(VISIBLE_ROWS).zip(1..) {
            let value = value
                .and_then(|value| format.cut(value.into(), VALUE_CHARACTERS))
                .unwrap_or("ERROR".to_owned());
            // The font has one sign for the -1 of xσn-1.
            let name = format!("{:<1$}", name.replace("-1", "₋"), SIGN_COLUMN - indent);
            canvas.locate(indent as i32, row, &format!("{name}={value}"));
        }
        canvas.clickable(Rect::new(0, 0, 128, 24), [Key::Up]);
        canvas.clickable(Rect::new(0, 32, 128, 24), [Key::Down]);
        self.soft_keys().draw(canvas);
    }
}
