//! The places in memory that a value can be read from and stored in.

use super::{Evaluator, spoken};
use crate::basic::graph_screen::CurveKind;
use crate::basic::matrix::LONGEST_SIDE;
use crate::basic::meter::Price;
use crate::basic::tokens::*;
use crate::basic::workspace::{
    FunctionSlot, LONGEST_LIST, ListName, ListSlot, MatrixName, MemorySlot, Slot, Variable,
};
use crate::basic::{Error, Matrix, Model, Result, Value, Workspace};
use crate::number::Scalar;

/// A place that holds a value. Its indices count from 0.
#[derive(Debug, Clone, Copy)]
pub(in crate::basic) enum Place {
    Variable(Variable),
    /// One of the V-Window's numbers, in the order of `ViewWindow`'s arguments.
    Window(usize),
    RightWindow(usize),
    ZoomFactor(usize),
    List(ListName),
    ListCell(ListName, usize),
    Matrix(MatrixName),
    MatrixCell(MatrixName, [usize; 2]),
}

impl Evaluator<'_> {
    #[inline]
    pub fn place(&mut self) -> Result<Place> {
        if let Ok(variable) = self.take(Variable::of) {
            return Ok(Place::Variable(variable));
        }
        match self.peek() {
            token if among!(token, LIST | LIST_1..=LIST_6) => {
                let name = self.list_name()?;
                Ok(self
                    .indices()?
                    .map_or(Place::List(name), |[index]| Place::ListCell(name, index)))
            }
            MAT => {
                self.advance();
                let name = self.take(MatrixName::of).map_err(|_| self.lacks("a letter"))?;
                Ok(self
                    .indices()?
                    .map_or(Place::Matrix(name), |cell| Place::MatrixCell(name, cell)))
            }
            _ => self
                .take(|token| match token {
                    _ if among!(token, X_MIN..=X_SCALE) => {
                        Some(Place::Window(token.index_from(X_MIN)))
                    }
                    _ if among!(token, Y_MIN..=Y_SCALE) => {
                        Some(Place::Window(3 + token.index_from(Y_MIN)))
                    }
                    _ if among!(token, T_MIN..=T_PITCH) => {
                        Some(Place::Window(6 + token.index_from(T_MIN)))
                    }
                    X_FACTOR | Y_FACTOR => Some(Place::ZoomFactor(token.index_from(X_FACTOR))),
                    _ => right_window_index(token).map(Place::RightWindow),
                })
                .map_err(|_| self.lacks("a variable, a list or a matrix")),
        }
    }

    /// Reads a list's name and returns its number, whichever file is in use.
    pub fn list_slot(&mut self) -> Result<ListSlot> {
        let token = self.peek();
        if among!(token, LIST_1..=LIST_6) {
            self.advance();
            return Ok(Slot::at(token.index_from(LIST_1)));
        }
        self.expect(LIST)?;
        if self.peek() == QUOTE { self.named_list() } else { self.slot_in_a_name() }
    }

    /// Reads the number in a name such as `List 1`, which is written as digits or as a variable.
    pub fn slot_in_a_name<const LAST: u8>(&mut self) -> Result<Slot<LAST>> {
        let start = self.at;
        let number = match self.take(Variable::of_letter) {
            Ok(variable) => self.workspace.data.variables[variable].real()?,
            Err(_) => self.digits().map_err(|_| self.lacks("a number"))?.into(),
        };
        number.to_integer().and_then(Slot::numbered).map_or_else(
            || {
                let what = format!("the number after {}", spoken(self.token_before(start)));
                self.out_of_range(Error::Arg, (start, number), &what, 1..=LAST.into())
                    .map(|_| Slot::at(0))
            },
            Ok,
        )
    }

    /// Returns the slot of f1 to f6, or a later model's fn1 to fn20, after `token` has been read.
    pub fn formula_slot(&mut self, token: Token) -> Result<Option<MemorySlot>> {
        Ok(match token {
            FORMULA => Some(self.slot_in_a_name()?),
            _ => among!(token, F_MEMORY_1..=F_MEMORY_6)
                .then(|| Slot::at(token.index_from(F_MEMORY_1))),
        })
    }

    pub fn list_name(&mut self) -> Result<ListName> {
        if self.peek() == LIST && self.tokens.get(self.at + 1) == Some(&ANS) {
            self.at += 2;
            return Ok(ListName::Ans);
        }
        let list = self.list_slot()?;
        Ok(self.workspace.data.list_name(list))
    }

    pub(super) fn indices<const COUNT: usize>(&mut self) -> Result<Option<[usize; COUNT]>> {
        if !self.accept(OPEN_SQUARE) {
            return Ok(None);
        }
        let (start, numbers) = (self.at, self.pending(0, 1, Self::reals::<COUNT>)?);
        self.accept(CLOSE_SQUARE);
        let mut indices = [0; COUNT];
        for (index, number) in indices.iter_mut().zip(numbers) {
            *index = count(number.into(), LONGEST_LIST).or_else(|error| {
                let range = 1..=LONGEST_LIST as i64;
                self.out_of_range(error, (start, number), "an index", range).map(|_| 1)
            })? - 1;
        }
        Ok(Some(indices))
    }
}

/// Returns the token's index in a dual graph's right window, in the order of `ViewWindow`'s arguments.
pub(super) fn right_window_index(token: Token) -> Option<usize> {
    let axis = [RIGHT_X_MIN, RIGHT_Y_MIN, RIGHT_T_MIN]
        .into_iter()
        .enumerate()
        .find(|(_, first)| (*first..=first.after(2)).contains(&token));
    axis.map(|(axis, first)| 3 * axis + token.index_from(first))
}

/// Converts a number to a size or an index, from 1 to `most`.
fn count(scalar: Scalar, most: usize) -> Result<usize> {
    let whole = scalar.real()?.to_integer().and_then(|whole| usize::try_from(whole).ok());
    whole.filter(|whole| (1..=most).contains(whole)).ok_or(Error::Dim)
}

pub(super) fn cell_index(matrix: &Matrix, [row, column]: [usize; 2]) -> Result<usize> {
    let [rows, columns] = matrix.size();
    Error::Dim.unless(row < rows && column < columns).map(|()| row * columns + column)
}

impl Place {
    pub fn read(self, workspace: &Workspace) -> Result<Value> {
        let data = &workspace.data;
        let list = |name| data.lists.get(&name).ok_or(Error::Mem);
        let matrix = |name| data.matrices.get(&name).ok_or(Error::Mem);
        Ok(match self {
            Self::Variable(name) => data.variables[name].into(),
            Self::Window(index) => data.settings.window.numbers()[index].into(),
            Self::RightWindow(index) => data.settings.right_window.numbers()[index].into(),
            Self::ZoomFactor(index) => data.settings.zoom_factors[index].into(),
            Self::List(name) => Value::List(list(name)?.clone()),
            Self::ListCell(name, index) => (*list(name)?.get(index).ok_or(Error::Dim)?).into(),
            Self::Matrix(name) => Value::Matrix(matrix(name)?.clone()),
            Self::MatrixCell(name, cell) => {
                let matrix = matrix(name)?;
                matrix.cells()[cell_index(matrix, cell)?].into()
            }
        })
    }

    /// Like [`Self::read`], with an explanation of any error.
    pub fn value(self, eval: &mut Evaluator) -> Result<Value> {
        if eval.is_dry() {
            return self.stand_in();
        }
        self.read(eval.workspace).map_err(|error| eval.unusable(error, self))
    }

    #[inline]
    pub fn write(self, value: &Value, eval: &mut Evaluator) -> Result<()> {
        self.overwrite(value, eval).map_err(|error| eval.unusable(error, self))
    }

    #[inline]
    fn overwrite(self, value: &Value, eval: &mut Evaluator) -> Result<()> {
        let (workspace, model) = (&mut *eval.workspace, eval.meter.model);
        let data = &mut workspace.data;
        match self {
            Self::Variable(name) => data.variables[name] = value.scalar()?,
            Self::Window(index) => {
                let window = data.settings.window.with_number(index, value.real()?);
                // The sweep is no part of the picture's geometry, and programs use it as they draw.
                if (window.x, window.y) == (data.settings.window.x, data.settings.window.y) {
                    data.settings.window = window;
                } else {
                    workspace.set_window(window);
                }
            }
            Self::RightWindow(index) => {
                data.settings.right_window =
                    data.settings.right_window.with_number(index, value.real()?)
            }
            Self::ZoomFactor(index) => data.settings.zoom_factors[index] = value.real()?,
            Self::List(name) => data.set_list(name, value.clone().into_list()?)?,
            Self::ListCell(name, index) => {
                data.set_list_cell(name, index, value.scalar()?, model)?
            }
            Self::Matrix(name) => data.set_matrix(name, value.clone().into_matrix()?)?,
            Self::MatrixCell(name, cell) => {
                let matrix = data.matrices.get_mut(&name).ok_or(Error::Mem)?;
                let index = cell_index(matrix, cell)?;
                matrix.cells_mut()[index] = value.scalar()?;
            }
        }
        Ok(())
    }

    /// Returns the list or matrix of zeros that `size→Dim` stores in this place.
    pub fn zeros(self, size: &Value, longest_list: usize) -> Result<Value> {
        match (self, size) {
            (Self::List(_), &Value::Scalar(length)) => {
                Ok(Value::List(vec![Scalar::ZERO; count(length, longest_list)?]))
            }
            (Self::Matrix(_), Value::List(sides)) => match sides[..] {
                [rows, columns] => {
                    Matrix::zeros(count(rows, LONGEST_SIDE)?, count(columns, LONGEST_SIDE)?)
                        .map(Value::Matrix)
                }
                _ => Err(Error::Dim),
            },
            _ => Err(Error::Syn),
        }
    }
}

#[inline]
pub(super) fn variable(eval: &mut Evaluator, _: Token) -> Result<Value> {
    let name = eval.take(Variable::of)?;
    Ok(Value::Scalar(eval.workspace.data.variables[name]))
}

pub(super) fn stored(eval: &mut Evaluator, _: Token) -> Result<Value> {
    let value = eval.place()?.value(eval)?;
    eval.meter.charge(Price::SKIP, value.cells().len()).map(|()| value)
}

/// Evaluates f1 to f6 or a graph function. Without an argument, it uses the variables as they are.
pub(super) fn formula(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let formula = named_formula(eval, token)?;
    let Some(name) = opens_an_argument(eval, token) else { return eval.formula(&formula) };
    let argument = eval.pending(0, 1, Evaluator::expression)?;
    eval.close();
    let before = eval.workspace.data.variables[name];
    let mut at = |&place: &Scalar| {
        eval.workspace.data.variables[name] = place;
        eval.formula(&formula)
    };
    let value = match &argument {
        Value::Scalar(place) => at(place),
        Value::List(places) => {
            places.iter().map(|place| at(place)?.scalar()).collect::<Result<_>>().map(Value::List)
        }
        Value::Matrix(_) => Err(Error::Syn),
    };
    eval.workspace.data.variables[name] = before;
    value
}

/// Takes the bracket of `Y1(K)`, and returns the variable that K stands for. Only later models read this
/// as the function at K; on ours it is a product.
pub(super) fn opens_an_argument(eval: &mut Evaluator, token: Token) -> Option<Variable> {
    let is_a_function = among!(token, FUNCTION_Y..=FUNCTION_X) && eval.meter.model == Model::Later;
    (is_a_function && eval.accept(OPEN)).then(|| CurveKind::named_by(token).variable())
}

pub(super) fn names_a_formula(token: Token) -> bool {
    among!(token, F_MEMORY_1..=F_MEMORY_6 | FORMULA | FUNCTION_Y..=FUNCTION_X)
}

/// Reads a name such as Y1, and returns the formula that it stands for.
pub(super) fn named_formula(eval: &mut Evaluator, token: Token) -> Result<Code> {
    let start = eval.at;
    eval.advance();
    let formula = if let Some(slot) = eval.formula_slot(token)? {
        eval.workspace.data.formulas.get(&slot)
    } else {
        let slot = FunctionSlot::numbered(eval.digits()?).ok_or(Error::Arg)?;
        let curve = eval.workspace.data.functions.get(&slot);
        let curve = curve.filter(|curve| curve.kind.family() == CurveKind::named_by(token));
        curve.map(|curve| &curve.formulas[usize::from(token == FUNCTION_YT)])
    };
    formula.cloned().ok_or_else(|| {
        let name = text(&eval.tokens[start..eval.at]);
        eval.because(Error::Syn, format!("{} holds no formula", name.trim()))
    })
}
