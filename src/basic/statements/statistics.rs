//! The commands of STAT.

use super::printing::color_named;
use super::{Command, Flow, Statement};
use crate::basic::graph::{self, Mark, StatKind};
use crate::basic::meter::Price;
use crate::basic::statistics::{Calculation, calculate, observations};
use crate::basic::tokens::*;
use crate::basic::workspace::Statistics;
use crate::basic::{Error, Report, Result, Value, lists};
use crate::number::statistics::Sample;

pub(super) fn command(token: Token) -> Option<Command> {
    Some(match token {
        _ if among!(token, STAT_GRAPH_1..=STAT_GRAPH_3) => set_up_graph,
        DRAW_STAT => |s, _| {
            s.end()?;
            let graphs = s.eval.workspace.data.settings.stat_graphs.into_iter().enumerate();
            let graphs = Vec::from_iter(graphs.filter(|(_, graph)| graph.is_drawn));
            graph::draw_statistics(s.eval.workspace, s.eval.meter, &graphs, None)?;
            s.draw(Price::SCREEN, |_, _| Ok(()))
        },
        SCL => |s, _| {
            s.eval.workspace.data.statistics = Statistics::default();
            Ok(Flow::Next)
        },
        _ if Calculation::of(token).is_some() => calculation,
        _ => return None,
    })
}

/// Runs `LinearReg List1,List2,List3` or the like. The frequency may be 1 or left off. Without lists, it
/// uses those of CALC's SET.
fn calculation(s: &mut Statement, token: Token) -> Result<Flow> {
    let calculation = Calculation::of(token).ok_or(Error::Syn)?;
    let observations = if s.eval.is_at_statement_end() {
        let data = &s.eval.workspace.data;
        observations(
            data,
            data.settings.stat_lists[usize::from(calculation.has_y())],
            calculation.has_y(),
        )?
    } else {
        let xs = s.eval.expression()?.into_list()?;
        let ys = calculation
            .has_y()
            .then(|| s.eval.optional()?.ok_or(Error::Syn)?.into_list())
            .transpose()?;
        let frequencies = s
            .eval
            .optional()?
            .filter(|value| *value != 1.into())
            .map(Value::into_list)
            .transpose()?;
        lists::observations(&xs, ys.as_deref(), frequencies.as_deref())?
    };
    s.end()?;
    let results = &mut s.eval.workspace.data.statistics;
    let summary = calculate(calculation, &Sample::new(observations)?, results, s.eval.meter)?;
    s.report(Report::Summary(summary))
}

fn graph_kind(token: Token) -> Option<StatKind> {
    // A listing spells these two as it spells the functions.
    let token = match token {
        LOG => LOG_GRAPH,
        E_TO => EXP_GRAPH,
        token => token,
    };
    StatKind::all()
        .enumerate()
        .find(|&(index, _)| SCATTER.after(index) == token)
        .map(|(_, kind)| kind)
}

/// Runs `S-Gph1 DrawOn,xyLine,List1,List2,1,Dot,Blue`, as far as it is given. A kind that has no y list
/// or no marks leaves those out.
fn set_up_graph(s: &mut Statement, token: Token) -> Result<Flow> {
    let (index, eval) = (token.index_from(STAT_GRAPH_1), &mut s.eval);
    let mut graph = eval.workspace.data.settings.stat_graphs[index];
    graph.is_drawn =
        eval.take(|token| among!(token, DRAW_ON | DRAW_OFF).then_some(token == DRAW_ON))?;
    if eval.accept(COMMA) {
        graph.kind = eval.take(graph_kind)?;
    }
    for list in &mut graph.source.lists[..=usize::from(graph.kind.has_y())] {
        if eval.accept(COMMA) {
            *list = eval.list_slot()?;
        }
    }
    if eval.accept(COMMA) {
        graph.source.frequency = if eval.digits().is_ok() { None } else { Some(eval.list_slot()?) };
    }
    if graph.kind.has_marks() && eval.accept(COMMA) {
        graph.mark = eval.take(|token| {
            among!(token, SQUARE..=DOT).then(|| Mark::ALL[token.index_from(SQUARE)])
        })?;
    }
    if eval.accept(COMMA) {
        graph.color = eval.take(color_named)?;
    }
    s.end()?;
    s.eval.workspace.data.settings.stat_graphs[index] = graph;
    Ok(Flow::Next)
}
