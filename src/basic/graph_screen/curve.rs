//! A function as the Y= list holds it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Color;
use crate::basic::names::{FunctionSlot, Variable};
use crate::basic::tokens::*;

/// The most bytes in a stored formula or in a line that is typed.
pub(crate) const LONGEST_FORMULA: usize = 255;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CurveKind {
    #[default]
    Y,
    Polar,
    Parametric,
    X,
    Above,
    Below,
    AtLeast,
    AtMost,
}

/// Each kind of curve, with the command that chooses it, the one that draws it, and its sign.
const KINDS: [(CurveKind, Token, Token, &str); 8] = [
    (CurveKind::Y, Y_TYPE, GRAPH_Y, "="),
    (CurveKind::Polar, POLAR_TYPE, GRAPH_POLAR, "="),
    (CurveKind::Parametric, PARAMETRIC_TYPE, GRAPH_PARAMETRIC, "="),
    (CurveKind::X, X_TYPE, GRAPH_X, "="),
    (CurveKind::Above, ABOVE_TYPE, GRAPH_ABOVE, ">"),
    (CurveKind::Below, BELOW_TYPE, GRAPH_BELOW, "<"),
    (CurveKind::AtLeast, AT_LEAST_TYPE, GRAPH_AT_LEAST, "≥"),
    (CurveKind::AtMost, AT_MOST_TYPE, GRAPH_AT_MOST, "≤"),
];

impl CurveKind {
    pub fn chosen_by(token: Token) -> Option<Self> {
        KINDS.iter().find(|kind| kind.1 == token).map(|kind| kind.0)
    }

    pub fn drawn_by(token: Token) -> Option<Self> {
        KINDS.iter().find(|kind| kind.2 == token).map(|kind| kind.0)
    }

    /// The family that `Y`, `r`, `Xt`, `Yt` or `X` before a number refers to.
    pub fn named_by(token: Token) -> Self {
        match token {
            FUNCTION_R => Self::Polar,
            FUNCTION_XT | FUNCTION_YT => Self::Parametric,
            FUNCTION_X => Self::X,
            _ => Self::Y,
        }
    }

    /// Returns Y for the inequalities, and the kind itself for any other.
    pub fn family(self) -> Self {
        if matches!(self, Self::Polar | Self::Parametric | Self::X) { self } else { Self::Y }
    }

    /// The names of a curve's one or two formulas.
    pub fn names(self) -> &'static [&'static str] {
        match self.family() {
            Self::Polar => &["r"],
            Self::Parametric => &["Xt", "Yt"],
            Self::X => &["X"],
            _ => &["Y"],
        }
    }

    pub fn sign(self) -> &'static str {
        KINDS[self as usize].3
    }

    pub fn label(self) -> String {
        match self {
            Self::Parametric => "Parm".to_owned(),
            Self::X => "X=c".to_owned(),
            _ => format!("{}{}", self.names()[0], self.sign()),
        }
    }

    /// What the X,θ,T key types.
    pub fn key_variable(self) -> Token {
        if self == Self::X { LETTER_X } else { self.variable().token() }
    }

    /// The variable that runs through its values while the curve is drawn.
    pub fn variable(self) -> Variable {
        match self {
            Self::Polar => Variable::THETA,
            Self::Parametric => Variable::T,
            Self::X => Variable::Y,
            _ => Variable::X,
        }
    }
}

/// The three modes that share the functions. Each has its own selection of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Selection {
    Graph,
    Table,
    Dyna,
}

/// Where a function is drawn on a dual screen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    #[default]
    Left,
    Right,
    Both,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Curve {
    pub kind: CurveKind,
    /// The curve's formulas. Only a parametric curve has a second one.
    pub formulas: [Code; 2],
    /// Whether the function is selected in GRAPH.
    pub is_selected: bool,
    /// These two flags are negated, so that a file without them has its functions on in both modes.
    pub is_off_in_table: bool,
    pub is_off_in_dyna: bool,
    pub side: Side,
    pub color: Color,
    /// The function's place in the list. This is set only on a copy that was taken from there.
    #[serde(skip)]
    pub slot: Option<FunctionSlot>,
}

impl Curve {
    /// Makes a curve of the kind `Y=` from a formula.
    pub fn function(formula: &[Token], color: Color) -> Self {
        Self { formulas: [Code(formula.to_vec()), Code::default()], color, ..Self::default() }
    }

    pub fn is_in(&self, selection: Selection) -> bool {
        [self.is_selected, !self.is_off_in_table, !self.is_off_in_dyna][selection as usize]
    }

    pub fn select(&mut self, selection: Selection, is_selected: bool) {
        match selection {
            Selection::Graph => (self.is_selected, self.side) = (is_selected, Side::Left),
            Selection::Table => self.is_off_in_table = !is_selected,
            Selection::Dyna => self.is_off_in_dyna = !is_selected,
        }
    }

    /// Stores one formula, and selects the function. One without a formula is removed.
    pub fn store(
        functions: &mut BTreeMap<FunctionSlot, Self>,
        slot: FunctionSlot,
        kind: CurveKind,
        part: usize,
        formula: Code,
    ) {
        let curve = functions.entry(slot).or_default();
        if curve.kind.family() != kind.family() {
            curve.formulas = Default::default();
        }
        (curve.kind, curve.formulas[part]) = (kind, formula);
        for selection in [Selection::Graph, Selection::Table, Selection::Dyna] {
            curve.select(selection, true);
        }
        functions.retain(|_, curve| curve.formulas.iter().any(|formula| !formula.is_empty()));
    }

    pub fn selected(functions: &BTreeMap<FunctionSlot, Self>, selection: Selection) -> Vec<Self> {
        let selected = functions.iter().filter(|(_, curve)| curve.is_in(selection));
        // What is drawn is compared with these, and the flags make no difference to that.
        selected
            .map(|(&slot, Self { kind, formulas, color, .. })| Self {
                slot: Some(slot),
                kind: *kind,
                formulas: formulas.clone(),
                color: *color,
                ..Self::default()
            })
            .collect()
    }

    /// Returns the function as text, such as `Y1=X²`.
    pub fn equation(&self) -> String {
        let number = self.slot.map(|slot| slot.to_string()).unwrap_or_default();
        let part = |(name, formula): (&&str, &Code)| {
            format!("{name}{number}{}{}", self.kind.sign(), text(formula))
        };
        Vec::from_iter(self.kind.names().iter().zip(&self.formulas).map(part)).join(",")
    }
}
