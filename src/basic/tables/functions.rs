//! The table of the selected functions.

use super::{Heading, cell};
use crate::basic::expression::Evaluator;
use crate::basic::graph::{
    Chart, Curve, CurveKind, Figure, Mark, Selection, Stop, point_on, slope_at,
};
use crate::basic::workspace::{Data, Range, Table, TableCell};
use crate::basic::{Error, Meter, Result, Value, Workspace, tokens};
use crate::number::{Computed, Number};

/// Returns the functions that are selected in TABLE, except X=c, which has no values to list.
pub(crate) fn selected(data: &Data) -> Vec<Curve> {
    let mut curves = Curve::selected(&data.functions, Selection::Table);
    curves.retain(|curve| curve.kind != CurveKind::X);
    curves
}

pub(crate) fn headings(curves: &[Curve], data: &Data) -> Vec<Heading> {
    let variable = curves.first().map_or(CurveKind::Y, |curve| curve.kind).variable();
    let mut headings =
        vec![Heading { name: variable.token().text().to_owned(), formula: String::new() }];
    for curve in curves {
        let number = curve.slot.map(|slot| slot.to_string()).unwrap_or_default();
        for (name, formula) in curve.kind.names().iter().zip(&curve.formulas) {
            let formula = format!("{name}{number}={}", tokens::text(formula));
            headings.push(Heading { name: format!("{name}{number}"), formula });
        }
        if data.settings.shows_derivative {
            headings.push(Heading { name: format!("Y'{number}"), formula: "dY/dX".to_owned() });
        }
    }
    headings
}

/// Works out a row of the table: the variable, and then each function's values there.
pub(crate) fn row(
    curves: &[Curve],
    at: Number,
    workspace: &mut Workspace,
    meter: &mut Meter,
) -> Result<Vec<TableCell>> {
    let mut row = vec![TableCell(Some(at))];
    for curve in curves {
        for formula in &curve.formulas[..curve.kind.names().len()] {
            let value = Evaluator::new(&[], 0, workspace, meter).formula_at(
                formula,
                curve.kind.variable(),
                at,
            );
            row.push(cell(value, meter)?);
        }
        if workspace.data.settings.shows_derivative {
            let slope = slope_at(workspace, meter, &curve.clone().into(), at);
            row.push(cell(slope.and_then(|slope| slope.map(Value::from).ok_or(Error::Ma)), meter)?);
        }
    }
    Ok(row)
}

pub(super) fn table(workspace: &mut Workspace, meter: &mut Meter) -> Result<Table> {
    let (curves, data) = (selected(&workspace.data), &mut workspace.data);
    Error::Mem.unless(!curves.is_empty())?;
    let values = match data.settings.table_list {
        Some(list) => {
            Computed::from_iter(data.list(data.list_name(list)).iter().map(|cell| cell.real()))?
        }
        None => Range::TABLE.values(&mut data.variables)?,
    };
    Table::check_size(values.len(), headings(&curves, data).len())?;
    Table::new(
        values.into_iter().map(|at| row(&curves, at, workspace, meter)).collect::<Result<_>>()?,
    )
}

/// Returns the functions' curves if `is_joined`, and otherwise only the table's points.
pub(crate) fn figures(
    table: &Table,
    is_joined: bool,
    workspace: &mut Workspace,
    meter: &mut Meter,
) -> Result<Vec<Figure>> {
    let mut figures = Vec::from_iter(selected(&workspace.data).into_iter().map(Figure::Curve));
    for figure in figures.iter_mut().filter(|_| !is_joined) {
        let mut stops = Vec::new();
        for at in table.rows().iter().filter_map(|row| row[0].0) {
            stops.extend(point_on(workspace, meter, figure, at)?.map(Stop::at));
        }
        let (title, color) = (figure.title(), figure.color());
        *figure = Chart { title, color, stops, mark: Some(Mark::Dot), ..Chart::default() }.into();
    }
    Ok(figures)
}
