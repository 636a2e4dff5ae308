//! What a formula list holds: Y1 to Y20, or the two sequences.

use crate::basic::graph::{Color, Curve, CurveKind, Selection, Side};
use crate::basic::tokens::*;
use crate::basic::workspace::{Data, DualScreen, FunctionSlot, Recursion};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::modes) enum Formulas {
    Functions(Selection),
    Sequences,
}

#[derive(Clone, Copy)]
enum Owner {
    /// A parametric curve has two rows.
    Function {
        slot: FunctionSlot,
        kind: CurveKind,
        part: usize,
        selection: Selection,
    },
    Sequence(usize),
}

pub(in crate::modes) struct FormulaRow {
    owner: Owner,
    pub name: String,
    pub sign: &'static str,
    /// `None` in a free row.
    pub formula: Option<Code>,
    pub is_selected: bool,
    pub color: Color,
    /// What the X,θ,T key types.
    pub variable: Token,
    /// On a dual screen, R or B for the right side or both.
    pub side: &'static str,
}

impl Formulas {
    pub fn rows(self, data: &Data) -> Vec<FormulaRow> {
        let Self::Functions(selection) = self else {
            return Vec::from([0, 1].map(|index| sequence_row(&data.recursion, index)));
        };
        FunctionSlot::all().flat_map(|slot| function_rows(slot, selection, data)).collect()
    }
}

fn function_rows(
    slot: FunctionSlot,
    selection: Selection,
    data: &Data,
) -> impl Iterator<Item = FormulaRow> {
    let curve = data.functions.get(&slot);
    let kind = curve.map_or(data.settings.curve_kind, |curve| curve.kind);
    let is_dual = selection == Selection::Graph && data.settings.dual_screen == DualScreen::Graphs;
    let side = curve.filter(|_| is_dual).map_or(Side::Left, |curve| curve.side);
    kind.names().iter().enumerate().map(move |(part, name)| FormulaRow {
        owner: Owner::Function { slot, kind, part, selection },
        name: format!("{name}{slot}"),
        sign: kind.sign(),
        formula: curve.map(|curve| curve.formulas[part].clone()),
        is_selected: curve.is_some_and(|curve| curve.is_in(selection)),
        color: curve.map_or(Color::Blue, |curve| curve.color),
        variable: kind.key_variable(),
        side: ["", "R", "B"][side as usize],
    })
}

fn sequence_row(recursion: &Recursion, index: usize) -> FormulaRow {
    let sequence = &recursion.sequences[index];
    FormulaRow {
        owner: Owner::Sequence(index),
        name: recursion.target(index).text().to_owned(),
        sign: "=",
        formula: Some(sequence.formula.clone()).filter(|formula| !formula.is_empty()),
        is_selected: sequence.is_selected,
        color: sequence.color,
        variable: RECUR_N,
        side: "",
    }
}

/// The row has its own `Y1=`. With another `Y=` or `F(X)=`, the formula would be a comparison that is nearly always 0.
fn without_name(typed: &[Token]) -> &[Token] {
    match typed {
        [name, EQUAL, formula @ ..] if *name == Token::ascii('Y') => formula,
        [name, OPEN, LETTER_X, CLOSE, EQUAL, formula @ ..]
            if among!(*name, LETTER_A..=LETTER_Z) =>
        {
            formula
        }
        [FUNCTION_Y, digit, EQUAL, formula @ ..] if digit.digit().is_some() => formula,
        _ => typed,
    }
}

impl FormulaRow {
    pub fn slot(&self) -> Option<FunctionSlot> {
        if let Owner::Function { slot, .. } = self.owner { Some(slot) } else { None }
    }

    pub fn store(&self, typed: Vec<Token>, data: &mut Data) {
        match self.owner {
            Owner::Function { slot, kind, part, .. } => {
                let formula = if kind == CurveKind::Y { without_name(&typed) } else { &typed };
                Curve::store(&mut data.functions, slot, kind, part, Code(formula.to_vec()))
            }
            Owner::Sequence(index) => data.recursion.store(index, &typed),
        }
    }

    pub fn remove(&self, data: &mut Data) {
        match self.owner {
            Owner::Function { slot, .. } => drop(data.functions.remove(&slot)),
            Owner::Sequence(index) => data.recursion.store(index, &[]),
        }
    }

    pub fn toggle(&self, data: &mut Data) {
        match self.owner {
            Owner::Function { slot, selection, .. } => {
                data.functions
                    .entry(slot)
                    .and_modify(|curve| curve.select(selection, !self.is_selected));
            }
            Owner::Sequence(index) => data.recursion.sequences[index].is_selected ^= true,
        }
    }

    pub fn set_color(&self, color: Color, data: &mut Data) {
        match self.owner {
            Owner::Function { slot, .. } => {
                _ = data.functions.entry(slot).and_modify(|curve| curve.color = color)
            }
            Owner::Sequence(index) => data.recursion.sequences[index].color = color,
        }
    }
}
