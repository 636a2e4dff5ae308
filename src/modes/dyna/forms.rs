//! A dynamic graph's coefficients, and its range.

use super::Playing;
use crate::basic::Result;
use crate::basic::graph::{self, Animation};
use crate::basic::workspace::{Data, Pace, Range, Variable};
use crate::hardware::Key;
use crate::modes::Go;
use crate::modes::shared::range_rows;
use crate::modes::shared::{Fields, FormScreen, number_row, or_error, set_variable};
use crate::number::Number;
use crate::parts::{Notice, Row, Sheet};
use crate::system::System;
use crate::ui::{Menu, SoftKey};

const PACES: [(&str, Pace); 4] =
    [("Step", Pace::StopAndGo), ("Slow", Pace::Slow), ("Nrm", Pace::Normal), ("Fast", Pace::Fast)];

fn pace_keys<Command>(command: fn(Pace) -> Command) -> Menu<Command> {
    PACES.into_iter().map(|(label, pace)| SoftKey::action(label, command(pace))).collect()
}

/// The cursor starts on the first coefficient.
pub(super) fn coefficients(animation: Animation) -> Go {
    Go::open(FormScreen::new(Coefficients(animation)).at(1))
}

#[derive(Clone, Copy)]
enum Command {
    /// Without a letter, the one under the cursor.
    Select(Option<Variable>),
    Range,
    Pace(Pace),
    FitRange,
    Play,
}

struct Coefficients(Animation);

impl Coefficients {
    /// The first row tells which of them moves.
    fn letter_in(&self, row: usize) -> Option<Variable> {
        graph::coefficients(&self.0.curve).get(row.checked_sub(1)?).copied()
    }
}

impl Fields for Coefficients {
    type Command = Command;
    const IS_FOR_A_GRAPH: bool = true;

    fn sheet(&self, data: &Data) -> Sheet<Command> {
        let (letters, moving) = (graph::coefficients(&self.0.curve), self.0.variable);
        let keys = vec![
            SoftKey::action("SEL", Command::Select(None)),
            SoftKey::menu("RANG", Command::Range),
            SoftKey::submenu("SPD", pace_keys(Command::Pace)),
            None,
            SoftKey::action("AUTO", Command::FitRange),
            SoftKey::action("DYNA", Command::Play),
        ];
        let current = letters.iter().position(|&name| name == moving).unwrap_or(0);
        let first = Row::new("Dynamic Var", moving.token().text())
            .choices(current, letters.iter().map(|&name| Command::Select(Some(name))))
            .remark(
                ["Step", "Slow", "Normal", "Fast"][data.settings.dynamic.pace as usize].to_owned(),
            );
        let values = letters
            .iter()
            .map(|&name| number_row(name.token().text(), data.variables[name]).with_equals_sign());
        Sheet::new(
            &self.0.curve.equation(),
            12,
            [first].into_iter().chain(values).map(|row| row.soft_keys(keys.clone())),
        )
    }

    fn set(&mut self, row: usize, number: Number, data: &mut Data) -> Result<()> {
        set_variable(self.letter_in(row), number, data)
    }

    fn obey(&mut self, command: Command, row: usize, system: &mut System) -> Go {
        let data = &mut system.workspace.data;
        let range = || DynamicRange { animation: self.0.clone(), has_played: false }.open();
        match command {
            Command::Range => return range(),
            Command::FitRange => {
                return graph::fit_range_to_window(data)
                    .map_or_else(|error| or_error(Err(error.into())), |()| range());
            }
            Command::Play => return Playing::start(self.0.clone(), Go::open, system),
            Command::Pace(pace) => data.settings.dynamic.pace = pace,
            Command::Select(name) => {
                self.0.variable = name.or(self.letter_in(row)).unwrap_or(self.0.variable);
                data.settings.dynamic.variable = self.0.variable;
            }
        }
        Go::Stay
    }

    fn leave(&mut self, key: Key, system: &mut System) -> Go {
        if key == Key::Exe { self.obey(Command::Play, 0, system) } else { Go::Close }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Afterwards {
    PlayAgain(Pace),
    Store,
    Discard,
}

pub(super) struct DynamicRange {
    pub animation: Animation,
    /// After AC it has keys to play again.
    pub has_played: bool,
}

impl Fields for DynamicRange {
    type Command = Afterwards;

    fn sheet(&self, data: &Data) -> Sheet<Afterwards> {
        let last = vec![
            SoftKey::action("STO", Afterwards::Store),
            SoftKey::action("DEL", Afterwards::Discard),
        ];
        let keys = if self.has_played {
            [pace_keys(Afterwards::PlayAgain), last].concat()
        } else {
            Menu::new()
        };
        let title = format!("Dynamic Range {}", self.animation.variable.token().text());
        Sheet::new(&title, 5, range_rows(Range::DYNA, data).map(|row| row.soft_keys(keys.clone())))
    }

    fn set(&mut self, row: usize, number: Number, data: &mut Data) -> Result<()> {
        set_variable(Range::DYNA.0.get(row).copied(), number, data)
    }

    fn obey(&mut self, command: Afterwards, _: usize, system: &mut System) -> Go {
        match command {
            Afterwards::PlayAgain(pace) => {
                system.workspace.data.settings.dynamic.pace = pace;
                Playing::start(self.animation.clone(), Go::replace, system)
            }
            Afterwards::Store => {
                let (animation, stored) =
                    (self.animation.clone(), &system.workspace.data.dynamic_memory);
                let is_other = stored
                    .as_ref()
                    .is_some_and(|stored| stored.curve.formulas != animation.curve.formulas);
                let question = is_other.then(|| "Replace the stored graph?".to_owned());
                Go::confirm_if(question, system, move |system| {
                    animation.store(&mut system.workspace.data);
                    Go::open(Notice::new("Stored", "RCL in the list of functions plays it again."))
                })
            }
            Afterwards::Discard => Go::Close,
        }
    }
}
