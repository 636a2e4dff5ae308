//! The statements that later models add.

use std::sync::Arc;

use crate::basic::graph::Stroke;
use crate::basic::meter::Price;
use crate::basic::statements::printing::color_named;
use crate::basic::statements::{Command, Flow, Statement, action, label_name};
use crate::basic::tokens::*;
use crate::basic::workspace::{MatrixName, MemorySlot};
use crate::basic::{Error, Result};

const MOST_ENTRIES: usize = 9;

/// What `Menu` offers.
#[derive(Debug)]
pub(crate) struct Choice {
    pub title: String,
    /// Each entry's text, and the name of the label that it jumps to.
    pub entries: Vec<(String, Token)>,
}

pub(super) fn command(token: Token) -> Option<Command> {
    Some(match token {
        MENU => menu,
        CLR_MAT => |s, _| {
            s.eval.accept(MAT);
            let only =
                (!s.eval.is_at_statement_end()).then(|| s.eval.take(MatrixName::of)).transpose()?;
            s.end()?;
            s.eval.workspace.data.matrices.retain(|&name, _| only.is_some_and(|only| only != name));
            Ok(Flow::Next)
        },
        RCL_CAPTURE => |s, _| {
            let slot: MemorySlot = s.eval.slot()?;
            let capture = s.eval.workspace.data.captures.get(&slot).ok_or(Error::Mem)?.clone();
            s.draw(Price::SCREEN, |_, _| Ok(()))
                .inspect(|_| s.output.capture = Some(Arc::new(capture)))
        },
        FORMULA_TO_STR => |s, _| s.eval.store_formula_as_string().map(|()| Flow::Next),
        LINE_COLOR => |s, _| {
            let color = s.eval.take(color_named)?;
            s.end()?;
            s.eval.workspace.data.settings.sketch_color = color;
            Ok(Flow::Next)
        },
        // These choose what our model does anyway, or only another form of the same value.
        SIMPLIFY_AUTO | NO_RESIDUALS | STANDARD_QUARTILES | DRAW_SPEED_NORMAL | DRAW_SPEED_HIGH
        | MIXED_FRACTIONS | IMPROPER_FRACTIONS | REAL_MODE | RECTANGULAR_MODE
        | OVERLAP_INEQUALITIES => |_, _| Ok(Flow::Next),
        ENG_ON | ENG_OFF => |s, token| {
            s.eval.workspace.data.settings.format.engineering = token == ENG_ON;
            Ok(Flow::Next)
        },
        _ if among!(token, LINES_NORMAL..=LINES_DOTTED | LINES_THIN) => |s, token| {
            s.output.stroke = stroke_after(LINES_NORMAL, token);
            Ok(Flow::Next)
        },
        _ if among!(token, SKETCH_NORMAL..=SKETCH_DOTTED | SKETCH_THIN) => stroked,
        _ => return None,
    })
}

/// Returns the line style that a token chooses. The fx-CG's thin line is our normal one.
fn stroke_after(first: Token, token: Token) -> Stroke {
    Stroke::ALL.get(token.index_from(first)).copied().unwrap_or_default()
}

/// Runs the one command that follows a prefix such as `SketchDot`, in that line style.
fn stroked(s: &mut Statement, prefix: Token) -> Result<Flow> {
    let draws_lines = |token: Token| {
        among!(token, LINE | GRAPH_Y..=GRAPH_PARAMETRIC | GRAPH_X | TANGENT..=PIXEL_CHANGE)
            || color_named(token).is_some()
    };
    let (command, token) =
        s.eval.take(|token| Some((action(token).filter(|_| draws_lines(token))?, token)))?;
    s.eval.workspace.graph.stroke = stroke_after(SKETCH_NORMAL, prefix);
    command(s, token)
}

/// `Menu "Title","first",1,"second",2` goes on at the label of the entry that the user picks.
fn menu(s: &mut Statement, _: Token) -> Result<Flow> {
    let (title, mut entries) = (text(&s.eval.text()?), Vec::new());
    while entries.len() < MOST_ENTRIES && s.eval.accept(COMMA) {
        let entry = text(&s.eval.text()?);
        s.eval.expect(COMMA)?;
        let name = label_name(s)?;
        if s.eval.is_dry() {
            super::control::label(s, name)?;
        }
        entries.push((entry, name));
    }
    s.end()?;
    Error::Syn.unless(!entries.is_empty())?;
    Ok(Flow::Choose(Arc::new(Choice { title, entries })))
}
