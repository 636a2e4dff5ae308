//! STAT: the list editor, with calculations and graphs on its soft keys.

mod forms;
mod graphs;
mod results;

pub(super) use results::Results;

use super::Go;
use super::list::Lists;
use super::shared::{Grid, ModeAction, setup};
use crate::app::{Start, Tile};
use crate::basic::statistics::Calculation;
use crate::number::statistics::Model;
use crate::ui::{Menu, SoftKey};

pub(crate) const TILE: Tile = Tile {
    label: "STAT",
    shortcut: '2',
    icon: "
        .......###.....
        .......#.#.....
        ...###.#.#.....
        ...#.#.#.#.ooo.
        ...#.#.#.#.o.o.
        ##.#.#.#.#.o.o.
        ##.#.#.#.#.o.o.
        ggggggggggggggg",
    start: Start::Mode(
        |_| Lists { first_page: Some(soft_keys) }.open(),
        Some(|| setup::open(setup::STAT)),
    ),
};

/// In the order of [`Model::ALL`].
const MODEL_LABELS: [&str; 8] = ["X", "Med", "X^2", "X^3", "X^4", "Log", "Exp", "Pwr"];

fn regression_keys<Command>(command: impl Fn(Calculation) -> Command) -> Menu<Command> {
    let key = |(label, model)| SoftKey::action(label, command(Calculation::Regression(model)));
    MODEL_LABELS.into_iter().zip(Model::ALL).map(key).collect()
}

/// Returns the first page of the list editor's keys.
fn soft_keys() -> Menu<ModeAction> {
    let form = |label, open: fn() -> Go| SoftKey::menu(label, ModeAction::new(move |_| open()));
    let draw = |label, index| {
        SoftKey::action(label, ModeAction::new(move |system| graphs::draw(&[index], system)))
    };
    let calculate = |calculation: Calculation| {
        ModeAction::new(move |system| {
            let lists = system.workspace.data.settings.stat_lists[usize::from(calculation.has_y())];
            results::show(calculation, results::Origin::Lists(lists), system)
        })
    };
    let graphs = vec![
        draw("GPH1", 0),
        draw("GPH2", 1),
        draw("GPH3", 2),
        form("SEL", forms::select_graphs),
        None,
        form("SET", forms::set_up_graphs),
    ];
    let calculations = vec![
        SoftKey::action("1VAR", calculate(Calculation::OneVariable)),
        SoftKey::action("2VAR", calculate(Calculation::TwoVariable)),
        SoftKey::submenu("REG", regression_keys(calculate)),
        None,
        None,
        form("SET", forms::set_up_lists),
    ];
    vec![SoftKey::submenu("GRPH", graphs), SoftKey::submenu("CALC", calculations), None, None, None]
}
