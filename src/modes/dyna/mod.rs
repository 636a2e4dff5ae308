//! DYNA: the list of functions, with the built-in forms.

mod forms;
mod playing;

pub(super) use playing::Playing;

use super::Go;
use super::shared::setup;
use super::shared::{FormulaCommand, FormulaList, FormulaMode, FormulaRow, Formulas};
use crate::app::{Start, Tile};
use crate::basic::Code;
use crate::basic::files::listing::tokens_of;
use crate::basic::graph::{Animation, Curve, CurveKind, Selection, recall_animation};
use crate::basic::workspace::{Data, FunctionSlot, Range};
use crate::parts::editing::menus;
use crate::parts::{ErrorRow, LabelPicker};
use crate::system::System;
use crate::ui::{Menu, SoftKey, mapped};

pub(crate) const TILE: Tile = Tile {
    label: "DYNA",
    shortcut: '6',
    icon: "
        .....#....o.....
        ....#....o......
        ....#...o....gg.
        ...#...o...gg...
        ...#..o..gg.....
        ..#..o.gg.......
        ..#.ogg.........
        .#gg............",
    start: Start::Mode(
        |_| Go::open(FormulaList::<Animating>::default()),
        Some(|| setup::open(setup::DYNA)),
    ),
};

const BUILT_IN: [&str; 7] =
    ["AX+B", "A(X+B)²+C", "AX²+BX+C", "AX^3+BX²+CX+D", "Asin (BX+C)", "Acos (BX+C)", "Atan (BX+C)"];

#[derive(Clone, Copy)]
enum Command {
    Coefficients,
    BuiltIn,
    Recall,
}

#[derive(Default)]
struct Animating;

/// The `wanted` place if it is free or has this formula, and else the first such. If there is none,
/// the wanted one with a question.
fn place_for(formula: &Code, wanted: FunctionSlot, data: &Data) -> (FunctionSlot, Option<String>) {
    let has_it = |slot: &FunctionSlot| {
        data.functions.get(slot).is_some_and(|curve| curve.formulas[0] == *formula)
    };
    let is_free = |slot: &FunctionSlot| !data.functions.contains_key(slot);
    let places = || [wanted].into_iter().chain(FunctionSlot::all());
    match places().find(has_it).or_else(|| places().find(is_free)) {
        Some(slot) => (slot, None),
        None => (wanted, Some(format!("No place is free. Replace Y{wanted}?"))),
    }
}

/// The chosen form becomes the only selected function.
fn choose_built_in(wanted: FunctionSlot) -> Go {
    let store = move |index: usize, (), system: &mut System| {
        let formula = Code(tokens_of(BUILT_IN[index]).expect("the built-in forms are valid"));
        let (slot, question) = place_for(&formula, wanted, &system.workspace.data);
        Go::confirm_if(question, system, move |system| {
            let functions = &mut system.workspace.data.functions;
            for curve in functions.values_mut() {
                curve.select(Selection::Dyna, false);
            }
            Curve::store(functions, slot, CurveKind::Y, 0, formula);
            Go::Close
        })
    };
    let labels = BUILT_IN.map(|formula| format!("Y={formula}"));
    Go::open(LabelPicker::<_, _>::of_labels(
        "Built-In",
        labels,
        vec![SoftKey::action("SEL", ())],
        store,
    ))
}

impl FormulaMode for Animating {
    type Command = Command;
    const FORMULAS: Formulas = Formulas::Functions(Selection::Dyna);
    const MAIN: (Command, usize) = (Command::Coefficients, 3);

    fn title(data: &Data) -> String {
        format!("Dynamic Func:{}", data.settings.curve_kind.label())
    }

    fn soft_keys(data: &Data) -> Menu<FormulaCommand<Command>> {
        vec![
            FormulaCommand::select_key(),
            FormulaCommand::delete_key(),
            SoftKey::submenu("TYPE", mapped(menus::function_kinds(), FormulaCommand::Apply)),
            SoftKey::menu("VAR", FormulaCommand::Own(Command::Coefficients)),
            SoftKey::menu("B·IN", FormulaCommand::Own(Command::BuiltIn)),
            SoftKey::action("RCL", FormulaCommand::Own(Command::Recall))
                .filter(|_| data.dynamic_memory.is_some()),
        ]
    }

    fn obey(&mut self, command: Command, row: &FormulaRow, system: &mut System) -> Go {
        match (command, &system.workspace.data.dynamic_memory) {
            (Command::BuiltIn, _) => choose_built_in(row.slot().unwrap_or_default()),
            (Command::Recall, Some(memory)) => {
                let (slot, question) =
                    place_for(&memory.curve.formulas[0], memory.slot, &system.workspace.data);
                Go::confirm_if(question, system, move |system| {
                    recall_animation(slot, &mut system.workspace);
                    with_animation(system, |animation, system| {
                        Playing::start(animation, Go::open, system)
                    })
                })
            }
            _ => with_animation(system, |animation, _| forms::coefficients(animation)),
        }
    }
}

fn with_animation(system: &mut System, then: fn(Animation, &mut System) -> Go) -> Go {
    Range::DYNA.fill_if_unset(&mut system.workspace.data.variables);
    match Animation::of(&system.workspace.data) {
        Ok(animation) => then(animation, system),
        Err(cause) => Go::open(ErrorRow::saying(cause)),
    }
}
