//! An equation's coefficients, and its solutions.

use itertools::Itertools;

use crate::basic::workspace::{Data, Equation};
use crate::basic::{Error, Matrix, Meter, Result, Value, Workspace};
use crate::modes::Go;
use crate::modes::shared::{Grid, matrix_cells, or_error};
use crate::parts::Confirm;
use crate::system::System;
use crate::ui::{Cells, GridCursor, Layout, Menu, SoftKey};

const LETTERS: [&str; 7] = ["a", "b", "c", "d", "e", "f", "g"];
const UNKNOWNS: [&str; 6] = ["X", "Y", "Z", "T", "U", "V"];

fn form(equation: Equation, order: usize) -> String {
    let term = |index: usize| format!("{}ₙ{}", LETTERS[index], UNKNOWNS[index]);
    let left = match (equation, order) {
        (Equation::Polynomial, 2) => return "aX²+bX+c=0".to_owned(),
        (Equation::Polynomial, _) => return "aX³+bX²+cX+d=0".to_owned(),
        (_, ..=4) => (0..order).map(term).join("+"),
        _ => format!("{}+{}+...+{}", term(0), term(1), term(order - 1)),
    };
    format!("{left}={}ₙ", LETTERS[order])
}

fn under_the_form(equation: Equation, order: usize, matrix: &Matrix) -> Cells<'_> {
    Cells { layout: Layout::UNDER_A_TITLE, ..matrix_cells(&form(equation, order), matrix) }
}

#[derive(Clone, Copy)]
pub(super) enum Command {
    Solve,
    Delete,
    Clear,
}

/// The equation exists for as long as this is open.
#[derive(Clone, Copy)]
pub(super) struct Coefficients(pub Equation);

impl Coefficients {
    /// Makes them all 0, for an equation of this order. It asks first if any has been entered.
    pub fn clear(
        self,
        order: usize,
        system: &mut System,
        then: impl FnOnce() -> Go + 'static,
    ) -> Go {
        let has_numbers =
            system.workspace.data.equations.get(&self.0).is_some_and(|old| !old.is_zero());
        let question = has_numbers.then(|| "Erase the coefficients?".to_owned());
        Go::confirm_if(question, system, move |system| {
            system.workspace.data.clear_equation(self.0, order);
            then()
        })
    }
}

impl Grid for Coefficients {
    type Command = Command;

    fn cells<'a>(&'a self, _: GridCursor, data: &'a Data) -> Cells<'a> {
        let matrix = &data.equations[&self.0];
        let mut cells = under_the_form(self.0, Equation::order_of(matrix), matrix);
        for (column, letter) in cells.columns.iter_mut().zip(LETTERS) {
            column.0 = letter.to_owned();
        }
        if self.0 == Equation::Polynomial {
            cells.row_name = |_| String::new();
        }
        cells
    }

    fn is_editable(&self, _: GridCursor) -> bool {
        true
    }

    fn set(
        &self,
        at: GridCursor,
        value: Value,
        workspace: &mut Workspace,
        _: &mut Meter,
    ) -> Result<()> {
        // It must be real, but a fraction stays one.
        value.real()?;
        workspace.data.equations.get_mut(&self.0).ok_or(Error::Mem)?.set(
            at.row,
            at.column,
            value.scalar()?,
        );
        Ok(())
    }

    fn soft_keys(&self, _: GridCursor, _: &Data) -> Menu<Command> {
        vec![
            SoftKey::action("SOLV", Command::Solve),
            SoftKey::menu("DEL", Command::Delete),
            SoftKey::action("CLR", Command::Clear),
        ]
    }

    fn obey(&self, command: Command, _: GridCursor, system: &mut System) -> Go {
        let (equation, data) = (self.0, &mut system.workspace.data);
        match command {
            Command::Solve => match data.solutions(equation) {
                Ok(values) => Solutions { equation, values }.open(),
                Err(error) => or_error(Err(error)),
            },
            Command::Delete => Go::ask(Confirm::from("Delete the equation?"), move |(), system| {
                system.workspace.data.equations.remove(&equation);
                Go::Close
            }),
            Command::Clear => {
                self.clear(Equation::order_of(&data.equations[&equation]), system, || Go::Stay)
            }
        }
    }

    fn has_set_up(&self) -> bool {
        true
    }

    fn is_outdated(&self, data: &Data) -> bool {
        !data.equations.contains_key(&self.0)
    }
}

#[derive(Clone)]
struct Solutions {
    equation: Equation,
    values: Matrix,
}

impl Grid for Solutions {
    type Command = ();

    fn cells<'a>(&'a self, _: GridCursor, _: &'a Data) -> Cells<'a> {
        let mut cells = under_the_form(self.equation, self.values.size()[0], &self.values);
        match self.equation {
            Equation::System => {
                cells.columns[0].0.clear();
                cells.row_name = |row| UNKNOWNS[row].to_owned();
            }
            Equation::Polynomial => cells.columns[0].0 = "X".to_owned(),
        }
        cells
    }

    fn soft_keys(&self, _: GridCursor, _: &Data) -> Menu<()> {
        vec![SoftKey::action("REPT", ())]
    }

    fn obey(&self, (): (), _: GridCursor, _: &mut System) -> Go {
        Go::Close
    }

    fn has_set_up(&self) -> bool {
        true
    }
}
