//! CONICS: choosing one of the nine forms, and its coefficients.

use super::Go;
use super::shared::graph::GraphView;
use super::shared::setup;
use super::shared::{Fields, number_row, set_variable, try_to};
use crate::app::{Start, Tile};
use crate::basic::graph::{Color, Conic, ConicForm, Figure, redraw};
use crate::basic::workspace::{Data, Variable};
use crate::basic::{Meter, Result, Workspace};
use crate::hardware::Key;
use crate::number::{Computed, Number};
use crate::parts::{LabelPicker, SetUpKey, Sheet};
use crate::system::System;
use crate::ui::SoftKey;

pub(crate) const TILE: Tile = Tile {
    label: "CONICS",
    shortcut: '9',
    icon: "
        o....######....o
        .o.##......##.o.
        ..o..........o..
        .#o...g..g...o#.
        ..o..........o..
        .o.##......##.o.
        o....######....o",
    start: Start::Mode(|_| choose_form(), Some(|| setup::open(setup::CONICS))),
};

/// The small font has these signs, in the order of the forms.
const SKETCHES: &str = "⊂⊂∪∪○○⬭≻≍";

fn choose_form() -> Go {
    let forms = Vec::from_iter(ConicForm::all());
    let labels = Vec::from_iter(forms.iter().map(|form| form.formula().to_owned()));
    let open = move |index: usize, (), _: &mut System| {
        Coefficients { form: forms[index], color: Color::Blue }.open()
    };
    let mut picker: LabelPicker<_, _> =
        LabelPicker::of_labels("Select Equation", labels, vec![SoftKey::menu("SEL", ())], open);
    (picker.list.shrinks_labels, picker.list.set_up_key) = (true, SetUpKey::Opens);
    Go::open(picker.with_remarks(SKETCHES.chars().map(String::from)))
}

#[derive(Clone, Copy)]
enum Command {
    Color(Color),
    Draw,
}

struct Coefficients {
    form: ConicForm,
    color: Color,
}

impl Fields for Coefficients {
    type Command = Command;
    const IS_FOR_A_GRAPH: bool = true;

    fn sheet(&self, data: &Data) -> Sheet<Command> {
        let colors = ["Blue", "Orng", "Grn"]
            .into_iter()
            .zip(Color::ALL)
            .map(|(label, color)| SoftKey::action(label, Command::Color(color)));
        let keys =
            Vec::from_iter(colors.chain([None, None, SoftKey::action("DRAW", Command::Draw)]));
        let row = |(index, name): (usize, Variable)| {
            let remark =
                if index == 0 && self.color != Color::Blue { self.color.name() } else { "" };
            number_row(name.token().text(), data.variables[name])
                .with_equals_sign()
                .remark(remark.to_owned())
                .soft_keys(keys.clone())
        };
        Sheet::new(self.form.formula(), 1, self.form.letters().enumerate().map(row))
    }

    fn set(&mut self, row: usize, number: Number, data: &mut Data) -> Result<()> {
        set_variable(self.form.letters().nth(row), number, data)
    }

    fn obey(&mut self, command: Command, _: usize, system: &mut System) -> Go {
        if let Command::Color(color) = command {
            self.color = color;
            return Go::Stay;
        }
        let Self { form, color } = *self;
        let work = move |workspace: &mut Workspace, meter: &mut Meter| {
            let values = Computed::<Vec<_>>::from_iter(
                form.letters().map(|name| workspace.data.variables[name].real()),
            )?;
            redraw(workspace, meter, &[Figure::Conic(Conic::new(form, &values, color)?)])
        };
        try_to(system, work, |(), _| Go::open(GraphView::default()))
    }

    fn leave(&mut self, key: Key, system: &mut System) -> Go {
        if key == Key::Exe { self.obey(Command::Draw, 0, system) } else { Go::Close }
    }
}
