//! `→`, and the commands that change lists and matrices in place.

use super::{Command, Flow, Statement};
use crate::basic::expression::Place;
use crate::basic::graph::{Curve, CurveKind, LONGEST_FORMULA};
use crate::basic::meter::Price;
use crate::basic::output::Last;
use crate::basic::tokens::*;
use crate::basic::workspace::{FunctionSlot, ListName, ListSlot, MatrixName, Slot, Variable};
use crate::basic::{Error, LONGEST_SIDE, Result, RowOperation, Value};
use crate::number::Scalar;

pub(super) fn command(token: Token) -> Option<Command> {
    Some(match token {
        FILL => fill,
        SORT_UP | SORT_DOWN => sort,
        _ if among!(token, SCALE_ROW..=SWAP) => row_operation,
        CLR_LIST => clear_lists,
        MCL => |s, _| {
            s.end()?;
            for name in Variable::all().filter(|name| name.is_letter()) {
                s.eval.workspace.data.variables[name] = Scalar::ZERO;
            }
            Ok(Flow::Next)
        },
        _ => return None,
    })
}

/// Reads the target after an arrow, and stores `value` there.
#[inline]
pub(super) fn store(s: &mut Statement, value: Value) -> Result<Flow> {
    let is_size = s.eval.accept(DIM);
    let place = s.eval.place()?;
    let last = s.eval.accept(RANGE).then(|| s.eval.letter()).transpose()?;
    s.end()?;
    let value = if is_size { zeros(s, place, &value)? } else { value };
    match (place, last) {
        (_, None) => place.write(&value, &mut s.eval)?,
        (Place::Variable(first), Some(last)) if first <= last => {
            for name in Variable::all().filter(|name| (first..=last).contains(name)) {
                Place::Variable(name).write(&value, &mut s.eval)?;
            }
        }
        _ => return Err(s.eval.mistake(Error::Syn, "\"~\" must join two variables, as in A~Z")),
    }
    s.eval.meter.add(Price::SKIP, value.cells().len() - 1);
    s.output.last = Last::Stored(value);
    Ok(Flow::Next)
}

fn zeros(s: &mut Statement, place: Place, size: &Value) -> Result<Value> {
    let longest = s.eval.meter.model.longest_list();
    place.zeros(size, longest).map_err(|error| {
        let list = format!("a list's size is a number from 1 to {longest}");
        let matrix = format!("a matrix's is {{rows,columns}}, each 1 to {LONGEST_SIDE}");
        let text = format!("{list}, and {matrix}");
        match error {
            Error::Mem => error,
            Error::Syn if !s.eval.has_guessed() => s.eval.mistake(error, text),
            _ => s.eval.because(error, text),
        }
    })
}

/// Whether the token begins the name of a function memory or of a graph's function.
fn holds_a_formula(token: Token) -> bool {
    among!(token, F_MEMORY_1..=F_MEMORY_6 | FORMULA | FUNCTION_Y..=FUNCTION_X)
}

/// Whether `?` stores its answer as it was typed, in the place that begins with this token.
pub(in crate::basic) fn takes_text(token: Token) -> bool {
    token == STR || holds_a_formula(token)
}

/// Stores a string, as in `"X²"→Y1`, `"A+B"→f1`, `"2aₙ"→aₙ₊₁` or `"HI"→Str 1`. An empty one erases.
pub(super) fn store_text(s: &mut Statement, formula: &[Token]) -> Result<Flow> {
    match s.eval.peek() {
        STR => return s.eval.store_string(formula, false).map(|()| Flow::Next),
        LIST => return s.eval.name_list(formula).map(|()| Flow::Next),
        _ => {}
    }
    Error::Mem.unless(size(formula) <= LONGEST_FORMULA)?;
    if let Ok((sequence, kind)) = s.eval.take(super::tables::sequence_named) {
        s.end()?;
        let recursion = &mut s.eval.workspace.data.recursion;
        recursion.set_kind(kind);
        recursion.store(sequence, formula);
        return Ok(Flow::Next);
    }
    let target = s.eval.take(|token| holds_a_formula(token).then_some(token));
    let target = target.map_err(|_| s.eval.lacks("a place for a text, such as Y1 or Str 1,"))?;
    let formula = Code(formula.to_vec());
    if let Some(slot) = s.eval.formula_slot(target)? {
        s.end()?;
        let formulas = &mut s.eval.workspace.data.formulas;
        formulas.insert(slot, formula);
        formulas.retain(|_, formula| !formula.is_empty());
        return Ok(Flow::Next);
    }
    let slot = FunctionSlot::numbered(s.eval.digits()?).ok_or(Error::Arg)?;
    s.end()?;
    let data = &mut s.eval.workspace.data;
    let (family, chosen) = (CurveKind::named_by(target), data.settings.curve_kind);
    let kind = if chosen.family() == family { chosen } else { family };
    Curve::store(&mut data.functions, slot, kind, usize::from(target == FUNCTION_YT), formula);
    Ok(Flow::Next)
}

fn fill(s: &mut Statement, _: Token) -> Result<Flow> {
    let filling = s.eval.expression()?.scalar()?;
    s.eval.expect(COMMA)?;
    let place = s.eval.place()?;
    s.eval.close();
    s.end()?;
    Error::Syn.unless(matches!(place, Place::List(_) | Place::Matrix(_)))?;
    let filled = place.value(&mut s.eval)?.map(|_| Ok(filling))?;
    s.eval.meter.add(Price::SKIP, 3 * filled.cells().len());
    place.write(&filled, &mut s.eval).map(|()| Flow::Next)
}

fn sort(s: &mut Statement, token: Token) -> Result<Flow> {
    let mut names = Vec::new();
    while names.is_empty() || s.eval.accept(COMMA) {
        Error::Syn.unless(names.len() < Slot::<6>::COUNT)?;
        names.push(s.eval.list_name()?);
    }
    s.eval.close();
    s.end()?;
    let data = &mut s.eval.workspace.data;
    data.sort_lists(&names, token == SORT_UP)?;
    s.eval.meter.add(Price::CELL, 4 * data.list(names[0]).len() * names.len());
    Ok(Flow::Next)
}

fn row_operation(s: &mut Statement, token: Token) -> Result<Flow> {
    let (operation, mut factor) = (RowOperation::ALL[token.index_from(SCALE_ROW)], Scalar::ONE);
    if operation.has_factor() {
        factor = s.eval.expression()?.scalar()?;
        s.eval.expect(COMMA)?;
    }
    s.eval.accept(MAT);
    let name = s.eval.take(MatrixName::of)?;
    let (matrix, mut rows) = (Place::Matrix(name).value(&mut s.eval)?.into_matrix()?, Vec::new());
    for _ in 0..operation.row_count() {
        s.eval.expect(COMMA)?;
        rows.push(s.eval.integer(1..=matrix.size()[0] as i64)? as usize - 1);
    }
    s.eval.close();
    s.end()?;
    s.eval.meter.add(Price::SKIP, matrix.cells().len());
    let changed = matrix.with_row_operation(operation, factor, &rows)?;
    s.eval.workspace.data.set_matrix(name, changed).map(|()| Flow::Next)
}

fn clear_lists(s: &mut Statement, _: Token) -> Result<Flow> {
    if s.eval.accept(ANS) {
        s.end()?;
        s.eval.workspace.data.lists.remove(&ListName::Ans);
        return Ok(Flow::Next);
    }
    let only = (!s.eval.is_at_statement_end()).then(|| s.eval.slot()).transpose()?;
    s.end()?;
    let data = &mut s.eval.workspace.data;
    for slot in ListSlot::all().filter(|&slot| only.is_none_or(|only| only == slot)) {
        data.lists.remove(&data.list_name(slot));
    }
    Ok(Flow::Next)
}
