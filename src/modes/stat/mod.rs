//! STAT: the list editor, with calculations and graphs on its soft keys.

mod forms;
mod graphs;
mod results;

pub(super) use results::Results;

use super::Go;
use super::list::Lists;
use super::shared::Grid;
use crate::app::{Start, Tile};
use crate::basic::statistics::Calculation;
use crate::number::statistics::Model;
use crate::system::System;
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
    start: Start::Mode(|_| Lists { has_statistics: true }.open()),
};

/// In the order of [`Model::ALL`].
const MODEL_LABELS: [&str; 8] = ["X", "Med", "X^2", "X^3", "X^4", "Log", "Exp", "Pwr"];

#[derive(Clone, Copy)]
pub(super) enum Command {
    Draw(usize),
    SelectGraphs,
    SetUpGraphs,
    Calculate(Calculation),
    SetUpLists,
}

fn regression_keys<Command>(command: impl Fn(Calculation) -> Command) -> Menu<Command> {
    let key = |(label, model)| SoftKey::action(label, command(Calculation::Regression(model)));
    MODEL_LABELS.into_iter().zip(Model::ALL).map(key).collect()
}

/// The first page of the list editor's keys.
pub(super) fn soft_keys() -> Menu<Command> {
    let draw = |index: usize| SoftKey::action(&format!("GPH{}", index + 1), Command::Draw(index));
    let graphs = vec![
        draw(0),
        draw(1),
        draw(2),
        SoftKey::menu("SEL", Command::SelectGraphs),
        None,
        SoftKey::menu("SET", Command::SetUpGraphs),
    ];
    let calculations = vec![
        SoftKey::action("1VAR", Command::Calculate(Calculation::OneVariable)),
        SoftKey::action("2VAR", Command::Calculate(Calculation::TwoVariable)),
        SoftKey::submenu("REG", regression_keys(Command::Calculate)),
        None,
        None,
        SoftKey::menu("SET", Command::SetUpLists),
    ];
    vec![SoftKey::submenu("GRPH", graphs), SoftKey::submenu("CALC", calculations), None, None, None]
}

pub(super) fn obey(command: Command, system: &mut System) -> Go {
    match command {
        Command::Draw(index) => graphs::draw(&[index], system),
        Command::SelectGraphs => forms::select_graphs(),
        Command::SetUpGraphs => forms::set_up_graphs(),
        Command::SetUpLists => forms::set_up_lists(),
        Command::Calculate(calculation) => {
            let source =
                system.workspace.data.settings.stat_lists[usize::from(calculation.has_y())];
            results::show(calculation, results::Origin::Lists(source), system)
        }
    }
}
