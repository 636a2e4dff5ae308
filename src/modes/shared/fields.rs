//! A form on a screen of its own, whose expressions are worked out as they are entered.

use super::work_out;
use crate::basic::workspace::{Data, Range, Variable};
use crate::basic::{Meter, Result, Token, Workspace, evaluate};
use crate::hardware::{Key, Press};
use crate::modes::shared::graph::window_form;
use crate::modes::{Go, Pasted};
use crate::number::{Number, Scalar};
use crate::parts::editing::Editor;
use crate::parts::{Form, FormReply, Row, Screen, SetUpKey, Sheet};
use crate::system::System;
use crate::ui::Canvas;

pub(in crate::modes) trait Fields: Sized + 'static {
    type Command: Clone;
    /// Whether the keys for SET UP and the V-Window work on this form.
    const IS_FOR_A_GRAPH: bool = false;
    /// Whether a soft key drops what has been typed. If not, that is entered first.
    const DROPS_TYPING: bool = false;

    fn sheet(&self, data: &Data) -> Sheet<Self::Command>;

    fn obey(&mut self, _: Self::Command, _row: usize, _: &mut System) -> Go {
        Go::Stay
    }

    /// Takes the value of an expression row.
    fn set(&mut self, _row: usize, _: Number, _: &mut Data) -> Result<()> {
        Ok(())
    }

    /// For EXIT, and for EXE with nothing typed.
    fn leave(&mut self, _: Key, _: &mut System) -> Go {
        Go::Close
    }

    fn save(&mut self, _: &mut System) {}

    fn open(self) -> Go {
        Go::open(FormScreen::new(self))
    }
}

pub(in crate::modes) fn number_row<Command>(label: &str, value: impl Into<Scalar>) -> Row<Command> {
    Row::new(label, value.into().parts().re.within(13)).expression()
}

/// Returns the rows Start, End and pitch, as far as the range has them.
pub(in crate::modes) fn range_rows<Command>(
    range: Range,
    data: &Data,
) -> impl Iterator<Item = Row<Command>> {
    let rows = ["Start", "End", "pitch"].into_iter().zip(range.0);
    rows.map(|(label, &name)| number_row(label, data.variables[name]))
}

/// Stores the value of a row that shows a variable.
pub(in crate::modes) fn set_variable(
    name: Option<Variable>,
    number: Number,
    data: &mut Data,
) -> Result<()> {
    if let Some(name) = name {
        data.variables[name] = number.into();
    }
    Ok(())
}

pub(in crate::modes) struct FormScreen<F> {
    fields: F,
    form: Form,
}

impl<F: Fields> FormScreen<F> {
    pub fn new(fields: F) -> Self {
        Self { fields, form: Form::default() }
    }

    pub fn at(mut self, row: usize) -> Self {
        self.form.select(row);
        self
    }

    /// Works out what was typed before `press`, which then goes on to do what it does.
    fn enter(&mut self, typed: Vec<Token>, press: Press, system: &mut System) -> Go {
        let work = move |workspace: &mut Workspace, meter: &mut Meter| {
            evaluate(&typed, workspace, meter)?.real().map_err(|error| (error, 0))
        };
        work_out(self, system, work, move |this, result, system| {
            let (row, data) = (this.form.selected(), &mut system.workspace.data);
            if let Err((error, at)) = result
                .and_then(|number| this.fields.set(row, number, data).map_err(|error| (error, 0)))
            {
                this.form.refuse(error, at);
                return Go::Stay;
            }
            this.form.accept(press.key, this.fields.sheet(data).rows.len());
            if press.key == Key::Exit || press.key.soft_key_slot().is_some() {
                this.press(press, system)
            } else {
                Go::Stay
            }
        })
    }
}

impl<F: Fields> Screen<System> for FormScreen<F> {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        if let Some(typed) = self.form.typed_before(press).filter(|_| !F::DROPS_TYPING) {
            return self.enter(typed, press, system);
        }
        if press.is_shifted(Key::F3) && F::IS_FOR_A_GRAPH {
            return Go::open(window_form(system));
        }
        let go =
            match (self.form.press(press, &self.fields.sheet(&system.workspace.data)), press.key) {
                (FormReply::Command(command), _) => {
                    self.fields.obey(command, self.form.selected(), system)
                }
                (FormReply::Entered(typed), _) => self.enter(typed, press, system),
                (FormReply::Ignored, Key::Exe | Key::Exit) => self.fields.leave(press.key, system),
                _ => Go::Stay,
            };
        // A choice may have taken rows away.
        self.form.select(
            self.form.selected().min(self.fields.sheet(&system.workspace.data).rows.len() - 1),
        );
        go
    }

    fn save(&mut self, system: &mut System) {
        self.fields.save(system);
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        self.form.draw(canvas, &self.fields.sheet(&system.workspace.data), &system.services);
    }

    fn editor(&self) -> Option<&Editor> {
        Some(self.form.editor())
    }

    fn paste(&mut self, text: &str, system: &mut System) -> Result<Pasted, String> {
        self.form.paste(text, &self.fields.sheet(&system.workspace.data))
    }

    fn set_up_key(&self) -> SetUpKey {
        if F::IS_FOR_A_GRAPH { SetUpKey::Opens } else { SetUpKey::Leaves }
    }
}
