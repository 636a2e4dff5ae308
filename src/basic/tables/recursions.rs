//! The terms of the two sequences, their graphs, and the web.

use super::{Heading, cell};
use crate::basic::expression::{Evaluator, Terms};
use crate::basic::graph::{Chart, Color, Curve, Figure, Mark, Stop, point_on};
use crate::basic::meter::Price;
use crate::basic::tokens::*;
use crate::basic::workspace::{Data, Range, Recursion, RecursionKind, Table, TableCell, Variable};
use crate::basic::{Error, Meter, Result, Workspace};
use crate::number::Number;

/// The most terms that are worked out. A recursion needs every term before the table's first.
const HIGHEST_INDEX: i64 = 100_000;
const SUM_NAMES: [&str; 2] = ["Σa", "Σb"];

pub(super) fn headings(data: &Data) -> Vec<Heading> {
    let recursion = &data.recursion;
    let name = recursion.kind.index_name().to_owned();
    let mut headings = vec![Heading { name, formula: String::new() }];
    for sequence in recursion.selected() {
        let (name, formula) = (recursion.target(sequence).text(), recursion.equation(sequence));
        headings.push(Heading { name: name.to_owned(), formula: formula.clone() });
        if data.settings.shows_sums {
            headings.push(Heading { name: format!("Σ{name}"), formula });
        }
    }
    headings
}

/// An index, and for a and for b the term and the sum so far.
type Step = (i64, [[TableCell; 2]; 2]);

fn steps(workspace: &mut Workspace, meter: &mut Meter) -> Result<Vec<Step>> {
    let (recursion, variables) = (workspace.data.recursion.clone(), &mut workspace.data.variables);
    Error::Mem.unless(!recursion.selected().is_empty())?;
    Range::RECUR.fill_if_unset(variables);
    let index = |name| variables[name].real()?.abs().trunc().to_integer().ok_or(Error::Mem);
    let (start, end, depth) =
        (index(Range::RECUR.0[0])?, index(Range::RECUR.0[1])?, recursion.kind.depth());
    let first = if depth == 0 { start } else { recursion.starts_at_one.into() };
    Error::Ma.unless(first <= start && start < end)?;
    Error::Mem.unless(end - first <= HIGHEST_INDEX)?;
    Table::check_size((end - start + 1) as usize, 1)?;
    let given = [0, 1].map(|sequence| {
        Vec::from_iter(recursion.first_terms(sequence).map(|name| variables[name].real().ok()))
    });

    let (mut steps, mut terms, mut sums) = (Vec::new(), Terms::default(), [Some(Number::ZERO); 2]);
    for (position, index) in (first..=end).enumerate() {
        meter.charge(Price::SAMPLE, 1)?;
        terms.index = (index - depth as i64).into();
        let mut new = [None; 2];
        for (sequence, term) in new.iter_mut().enumerate() {
            *term = match given[sequence].get(position) {
                Some(&given) => given,
                None => {
                    let mut eval = Evaluator::new(&[], 0, workspace, meter);
                    eval.terms = Some(&terms);
                    cell(eval.formula(&recursion.sequences[sequence].formula), meter)?.0
                }
            };
        }
        for (sequence, term) in new.into_iter().enumerate() {
            sums[sequence] = sums[sequence].zip(term).and_then(|(sum, term)| (sum + term).ok());
            let earlier = &mut terms.earlier[sequence];
            earlier.push(term);
            earlier.drain(..earlier.len().saturating_sub(depth));
        }
        if index >= start {
            steps.push((
                index,
                [0, 1].map(|sequence| [new[sequence], sums[sequence]].map(TableCell)),
            ));
        }
    }
    Ok(steps)
}

pub(super) fn table(workspace: &mut Workspace, meter: &mut Meter) -> Result<Table> {
    let (selected, width) =
        (workspace.data.recursion.selected(), 1 + usize::from(workspace.data.settings.shows_sums));
    let row = |(index, cells): Step| {
        let values = selected.iter().flat_map(|&sequence| cells[sequence].into_iter().take(width));
        [TableCell(Some(index.into()))].into_iter().chain(values).collect()
    };
    Table::new(steps(workspace, meter)?.into_iter().map(row).collect())
}

/// Returns charts of the terms, or of their sums, against n.
pub(crate) fn figures(
    of_sums: bool,
    is_joined: bool,
    workspace: &mut Workspace,
    meter: &mut Meter,
) -> Result<Vec<Figure>> {
    let (steps, recursion) = (steps(workspace, meter)?, &workspace.data.recursion);
    let chart = |sequence: usize| {
        let name = if of_sums { SUM_NAMES[sequence] } else { Recursion::TERMS[sequence].text() };
        let stop = |(index, cells): &Step| {
            Some(Stop::named(
                ["n", name],
                [(*index).into(), cells[sequence][usize::from(of_sums)].0?],
            ))
        };
        let (title, color) = (recursion.equation(sequence), recursion.sequences[sequence].color);
        Chart {
            title,
            color,
            stops: steps.iter().filter_map(stop).collect(),
            mark: Some(Mark::Dot),
            is_joined,
            ..Chart::default()
        }
        .into()
    };
    Ok(recursion.selected().into_iter().map(chart).collect())
}

/// Returns a sequence's formula as a curve, with X in place of the previous term.
fn curve(recursion: &Recursion, sequence: usize) -> Figure {
    let as_x = |&token: &Token| if token == Recursion::TERMS[sequence] { LETTER_X } else { token };
    let sequence = &recursion.sequences[sequence];
    Curve::function(&Vec::from_iter(sequence.formula.iter().map(as_x)), sequence.color).into()
}

/// What a web is drawn between: the curves, and the line y = x.
pub(crate) fn web_curves(recursion: &Recursion) -> Result<Vec<Figure>> {
    Error::Syn.unless(recursion.kind == RecursionKind::TwoTerm)?;
    let curves = recursion.selected().into_iter().map(|sequence| curve(recursion, sequence));
    Ok(curves.chain([Curve::function(&[LETTER_X], Color::Green).into()]).collect())
}

/// Returns up to `count` lines: to the curve, across to y = x, and so on while the formula has a value.
pub(crate) fn web(
    sequence: usize,
    count: usize,
    workspace: &mut Workspace,
    meter: &mut Meter,
) -> Result<Chart> {
    let data = &workspace.data;
    let (curve, title) = (curve(&data.recursion, sequence), data.recursion.equation(sequence));
    let mut points =
        vec![[data.variables[Variable::named(AN_START.after(sequence))].real()?, Number::ZERO]];
    for line in 0..count {
        let [x, y] = points[line];
        let next = if line.is_multiple_of(2) {
            point_on(workspace, meter, &curve, x)?
        } else {
            Some([y, y])
        };
        let Some(next) = next else { break };
        points.push(next);
    }
    let stops = points.into_iter().map(Stop::at).collect();
    Ok(Chart { title, color: curve.color(), stops, is_joined: true, ..Chart::default() })
}
