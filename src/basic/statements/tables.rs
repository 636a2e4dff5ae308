//! The commands of TABLE, RECUR and DYNA.

use super::{Command, Flow, Statement};
use crate::basic::graph::{Animation, Figure, redraw};
use crate::basic::meter::Price;
use crate::basic::tables::{self, functions, recursions};
use crate::basic::tokens::*;
use crate::basic::workspace::{Range, Recursion, RecursionKind, TableKind};
use crate::basic::{Error, Report, Result};

/// The number of lines that `DrawWeb` draws by default.
const USUAL_WEB: i64 = 30;
const LONGEST_WEB: i64 = 10_000;

pub(super) fn command(token: Token) -> Option<Command> {
    Some(match token {
        SHOW_TABLE | SHOW_RECURSION => |s, token| {
            let kind =
                if token == SHOW_TABLE { TableKind::Functions } else { TableKind::Recursion };
            s.end()?;
            tables::make(kind, s.eval.workspace, s.eval.meter)?;
            s.report(Report::Table(kind))
        },
        DRAW_TABLE_CURVES | DRAW_TABLE_POINTS => |s, token| {
            s.end()?;
            tables::make(TableKind::Functions, s.eval.workspace, s.eval.meter)?;
            let table = s.eval.workspace.data.tables[&TableKind::Functions].clone();
            let figures = functions::figures(
                &table,
                token == DRAW_TABLE_CURVES,
                s.eval.workspace,
                s.eval.meter,
            )?;
            show(s, &figures)
        },
        _ if among!(token, DRAW_TERMS_JOINED..=DRAW_SUMS) => |s, token| {
            s.end()?;
            let (of_sums, is_joined) =
                (token >= DRAW_SUMS_JOINED, matches!(token, DRAW_TERMS_JOINED | DRAW_SUMS_JOINED));
            let figures = recursions::figures(of_sums, is_joined, s.eval.workspace, s.eval.meter)?;
            show(s, &figures)
        },
        DRAW_WEB => web,
        _ if among!(token, GENERAL_TYPE..=THREE_TERM_TYPE) => |s, token| {
            s.end()?;
            s.eval
                .workspace
                .data
                .recursion
                .set_kind(RecursionKind::ALL[token.index_from(GENERAL_TYPE)]);
            Ok(Flow::Next)
        },
        RECUR_ON | RECUR_OFF => |s, token| {
            let (sequence, _) = s.eval.take(sequence_named)?;
            s.eval.workspace.data.recursion.sequences[sequence].is_selected = token == RECUR_ON;
            Ok(Flow::Next)
        },
        D_VAR => |s, _| {
            s.eval.workspace.data.settings.dynamic.variable = s.eval.letter()?;
            Ok(Flow::Next)
        },
        // The animation runs until it is stopped, so it needs no ◢.
        DRAW_DYNA => |s, _| {
            s.end()?;
            let animation = Animation::of(&s.eval.workspace.data).map_err(|_| Error::Arg)?;
            Range::DYNA.values(&mut s.eval.workspace.data.variables)?;
            s.eval.accept(DISPLAY);
            s.report(Report::Animation(animation)).map(|_| Flow::Pause)
        },
        _ => return None,
    })
}

/// Which sequence a token such as aₙ₊₁ belongs to, and the kind of recursion that has it as its target.
pub(super) fn sequence_named(token: Token) -> Option<(usize, RecursionKind)> {
    let kind =
        |term: Token| RecursionKind::ALL.into_iter().find(|kind| term.after(kind.depth()) == token);
    Recursion::TERMS
        .into_iter()
        .enumerate()
        .find_map(|(sequence, term)| Some((sequence, kind(term)?)))
}

fn show(s: &mut Statement, figures: &[Figure]) -> Result<Flow> {
    redraw(s.eval.workspace, s.eval.meter, figures)?;
    s.draw(Price::FREE, |_, _| Ok(()))
}

/// Runs `DrawWeb aₙ₊₁,30`, whose number of lines may be left off.
fn web(s: &mut Statement, _: Token) -> Result<Flow> {
    let (sequence, _) = s.eval.take(sequence_named)?;
    let lines = if s.eval.accept(COMMA) { s.eval.integer(0..=LONGEST_WEB)? } else { USUAL_WEB };
    s.end()?;
    let mut figures = recursions::web_curves(&s.eval.workspace.data.recursion)?;
    figures.push(recursions::web(sequence, lines as usize, s.eval.workspace, s.eval.meter)?.into());
    show(s, &figures)
}
