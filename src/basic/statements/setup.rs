//! The commands that change a setting.

use super::printing::color_after;
use super::{Command, Flow, Statement};
use crate::basic::graph::{CurveKind, Selection, Window};
use crate::basic::meter::Price;
use crate::basic::tokens::*;
use crate::basic::workspace::{DualScreen, Pace, Settings, Slot};
use crate::basic::{Error, Result};
use crate::number::{Angle, Digits};
use crate::support::bounded::Bounded;

const FLAT_WINDOW: &str = "the window has no width or no height";

pub(super) fn command(token: Token) -> Option<Command> {
    Some(match token {
        FIX | SCI | NORM => digits,
        BG_PICT => |s, _| {
            s.settings().background = Some(s.eval.slot()?);
            Ok(Flow::Next)
        },
        // Casio's later link software puts this in the place of File1 to File6.
        FILE => |s, _| {
            s.settings().list_file = s.eval.slot()?;
            Ok(Flow::Next)
        },
        VAR_LIST => |s, _| {
            s.settings().table_list = Some(s.eval.slot()?);
            Ok(Flow::Next)
        },
        VIEW_WINDOW => view_window,
        STO_WINDOW => |s, _| {
            let slot = s.eval.slot()?;
            s.end()?;
            let data = &mut s.eval.workspace.data;
            data.windows.insert(slot, data.settings.window);
            Ok(Flow::Next)
        },
        RCL_WINDOW => |s, _| {
            // Programs recall windows that their authors had stored by hand, and others have not.
            let (slot, data) = (s.eval.slot()?, &s.eval.workspace.data);
            let window = data.windows.get(&slot).copied();
            set_window(s, window.unwrap_or(Window::initial(data.settings.angle)))
        },
        CLR_GRAPH => |s, _| set_window(s, Window::initial(s.eval.workspace.data.settings.angle)),
        FACTOR => factor,
        _ if among!(token, SELECT_ON..=DYNA_ON | SELECT_OFF..=DYNA_OFF | ORANGE_GRAPH..=GREEN_GRAPH) => {
            function_look
        }
        STO_GMEM => |s, _| {
            let slot = s.eval.slot()?;
            s.end()?;
            s.eval.workspace.store_graphs(slot);
            Ok(Flow::Next)
        },
        RCL_GMEM => |s, _| {
            let slot = s.eval.slot()?;
            s.end()?;
            s.eval.workspace.recall_graphs(slot).map(|()| Flow::Next)
        },
        _ if switch(token).is_some() => |s, token| {
            s.end()?;
            if let Some(change) = switch(token) {
                change(s.settings(), token);
            }
            Ok(Flow::Next)
        },
        _ => return None,
    })
}

/// Looks up the change that a command without arguments makes to the settings.
fn switch(token: Token) -> Option<fn(&mut Settings, Token)> {
    Some(match token {
        _ if among!(token, DEG..=GRA) => {
            |s, t| s.set_angle([Angle::Deg, Angle::Rad, Angle::Gra][t.index_from(DEG)])
        }
        ENG => |s, _| s.format.engineering ^= true,
        AXES_ON | AXES_OFF => |s, t| s.shows_axes = t == AXES_ON,
        GRID_ON | GRID_OFF => |s, t| s.shows_grid = t == GRID_ON,
        LABEL_ON | LABEL_OFF => |s, t| s.shows_labels = t == LABEL_ON,
        COORD_ON | COORD_OFF => |s, t| s.shows_coordinates = t == COORD_ON,
        FUNC_ON | FUNC_OFF => |s, t| s.shows_formula = t == FUNC_ON,
        DERIV_ON | DERIV_OFF => |s, t| s.shows_derivative = t == DERIV_ON,
        CONNECTED | DOTTED => |s, t| s.connects_points = t == CONNECTED,
        STAT_WINDOW_AUTO | STAT_WINDOW_MANUAL => {
            |s, t| s.fits_window_to_statistics = t == STAT_WINDOW_AUTO
        }
        _ if among!(token, SKETCH_ORANGE..=SKETCH_GREEN) => {
            |s, t| s.sketch_color = color_after(SKETCH_ORANGE, t)
        }
        _ if among!(token, FILE_1..=FILE_6) => |s, t| s.list_file = Slot::at(t.index_from(FILE_1)),
        BG_NONE => |s, _| s.background = None,
        SIMUL_ON | SIMUL_OFF => |s, t| s.draws_simultaneously = t == SIMUL_ON,
        SUMS_ON | SUMS_OFF => |s, t| s.shows_sums = t == SUMS_ON,
        DUAL_OFF => |s, _| s.dual_screen = DualScreen::Off,
        DUAL_GRAPH => |s, _| s.dual_screen = DualScreen::Graphs,
        DUAL_TO_TABLE => |s, _| s.dual_screen = DualScreen::GraphToTable,
        DUAL_TABLE => |s, _| s.dual_screen = DualScreen::TableAndGraph,
        VAR_RANGE => |s, _| s.table_list = None,
        _ if among!(token, VAR_LIST_1..=VAR_LIST_6) => {
            |s, t| s.table_list = Some(Slot::at(t.index_from(VAR_LIST_1)))
        }
        DYNA_ENDLESS | DYNA_STOP => |s, t| s.dynamic.is_endless = t == DYNA_ENDLESS,
        _ if among!(token, NORMAL_SPEED..=STOP_AND_GO) => |s, t| {
            s.dynamic.pace =
                [Pace::Normal, Pace::Fast, Pace::Slow, Pace::StopAndGo][t.index_from(NORMAL_SPEED)]
        },
        // A later model's setting, which is always off here.
        LOCUS_OFF => |_, _| {},
        _ if CurveKind::chosen_by(token).is_some() => {
            |s, t| s.curve_kind = CurveKind::chosen_by(t).unwrap_or_default()
        }
        _ => return None,
    })
}

impl Statement<'_> {
    fn settings(&mut self) -> &mut Settings {
        &mut self.eval.workspace.data.settings
    }
}

fn digits(s: &mut Statement, token: Token) -> Result<Flow> {
    s.settings().format.digits = match token {
        FIX => Digits::Fix(Bounded::nearest(s.eval.argument(token, "number", 0..=9)? as i32)),
        SCI => Digits::Sci(Bounded::nearest(s.eval.argument(token, "number", 0..=9)? as i32)),
        _ if s.eval.is_at_statement_end() => s.settings().format.digits.after_norm(),
        _ => [Digits::Norm1, Digits::Norm2][s.eval.argument(token, "number", 1..=2)? as usize - 1],
    };
    Ok(Flow::Next)
}

fn set_window(s: &mut Statement, window: Window) -> Result<Flow> {
    s.end()?;
    window.check().map_err(|error| s.eval.because(error, FLAT_WINDOW))?;
    s.eval.meter.add(Price::SCREEN, 1);
    s.eval.workspace.set_window(window);
    Ok(Flow::Next)
}

/// Runs `ViewWindow`. A number that is left off stays as it is.
fn view_window(s: &mut Statement, _: Token) -> Result<Flow> {
    let (start, mut window) = (s.eval.at, s.settings().window);
    for index in 0..window.numbers().len() {
        if !s.eval.is_at_statement_end() && s.eval.peek() != COMMA {
            window = window.with_number(index, s.eval.real()?);
        }
        if !s.eval.accept(COMMA) {
            break;
        }
    }
    let given = s.eval.tokens[start..s.eval.at].split(|&token| token == COMMA);
    let is_given_whole = given.take(5).filter(|number| !number.is_empty()).count() == 5;
    if is_given_whole
        && !s.eval.is_unknown_from(start)
        && (window.x.min == window.x.max || window.y.min == window.y.max)
    {
        return Err(s.eval.mistake(Error::Ma, FLAT_WINDOW));
    }
    set_window(s, window)
}

fn factor(s: &mut Statement, _: Token) -> Result<Flow> {
    let x = s.eval.real()?;
    let factors = [x, s.eval.optional_real()?.unwrap_or(x)];
    let window = s.settings().window;
    set_window(s, window.zoomed(window.centre()?, factors)?)
}

fn function_look(s: &mut Statement, token: Token) -> Result<Flow> {
    let slot = s.eval.slot()?;
    if let Some(curve) = s.eval.workspace.data.functions.get_mut(&slot) {
        match token {
            SELECT_ON | SELECT_OFF => curve.select(Selection::Graph, token == SELECT_ON),
            TABLE_ON | TABLE_OFF => curve.select(Selection::Table, token == TABLE_ON),
            DYNA_ON | DYNA_OFF => curve.select(Selection::Dyna, token == DYNA_ON),
            _ => curve.color = color_after(ORANGE_GRAPH, token),
        }
    }
    Ok(Flow::Next)
}
