//! Forms of numbers: the V-Window, and the zoom factors.

use crate::basic::graph::Window;
use crate::basic::workspace::{Data, Slot};
use crate::basic::{Error, Meter, Result, Token, Workspace, evaluate};
use crate::hardware::{Key, Press};
use crate::modes::Go;
use crate::modes::waiting::work_out;
use crate::number::{Angle, Number};
use crate::parts::{ErrorRow, Form, FormReply, Row, Screen, Sheet};
use crate::system::System;
use crate::ui::{Canvas, Menu, SoftKey, Typing};

const WINDOW_LABELS: [&str; 9] =
    ["Xmin", " max", " scale", "Ymin", " max", " scale", "Tθmin", " max", " pitch"];
const FACTOR_LABELS: [&str; 2] = ["Xfact", "Yfact"];

#[derive(Clone, Copy)]
enum Command {
    Preset(fn(Angle) -> Window),
    Store(Slot),
    Recall(Slot),
}

fn window_keys(data: &Data) -> Menu<Command> {
    let store = |slot| SoftKey::action(&format!("V·W{slot}"), Command::Store(slot));
    let recall = |slot| {
        SoftKey::action(&format!("V·W{slot}"), Command::Recall(slot))
            .filter(|_| data.windows.contains_key(&slot))
    };
    vec![
        SoftKey::action("INIT", Command::Preset(Window::initial)),
        SoftKey::action("TRIG", Command::Preset(Window::trigonometric)),
        SoftKey::action("STD", Command::Preset(Window::standard)),
        SoftKey::submenu("STO", Slot::all().map(store).collect()),
        SoftKey::submenu("RCL", Slot::all().map(recall).collect())
            .filter(|_| !data.windows.is_empty()),
    ]
}

pub(crate) struct NumberForm {
    /// Nine for the window, or two factors.
    numbers: Vec<Number>,
    form: Form,
}

impl NumberForm {
    pub fn window(system: &System) -> Self {
        let numbers = system.workspace.data.settings.window.numbers().to_vec();
        Self { numbers, form: Form::default() }
    }

    pub(super) fn factors(system: &System) -> Self {
        Self {
            numbers: system.workspace.data.settings.zoom_factors.to_vec(),
            form: Form::default(),
        }
    }

    fn as_window(&self) -> Option<Window> {
        <[Number; 9]>::try_from(&self.numbers[..]).ok().map(Window::from)
    }

    fn sheet(&self, data: &Data) -> Sheet<Command> {
        let (title, labels, soft_keys) = match self.as_window() {
            Some(_) => ("View Window", &WINDOW_LABELS[..], window_keys(data)),
            None => ("Factor", &FACTOR_LABELS[..], Menu::new()),
        };
        let row = |(label, number): (&&str, &Number)| {
            Row::new(label, number.within(13)).expression().soft_keys(soft_keys.clone())
        };
        Sheet::new(title, 6, labels.iter().zip(&self.numbers).map(row))
    }

    fn check(&self) -> Result<()> {
        let are_factors = self.numbers.iter().all(|&factor| factor > Number::ZERO);
        self.as_window().map_or(if are_factors { Ok(()) } else { Err(Error::Ma) }, Window::check)
    }

    fn obey(&mut self, command: Command, data: &mut Data) {
        match command {
            Command::Preset(window) => {
                self.numbers = window(data.settings.angle).numbers().to_vec()
            }
            Command::Store(slot) => {
                data.windows.extend(self.as_window().map(|window| (slot, window)))
            }
            Command::Recall(slot) => self.numbers = data.windows[&slot].numbers().to_vec(),
        }
    }

    /// Works out what was typed before `key`.
    fn enter(&mut self, typed: Vec<Token>, key: Key, system: &mut System) -> Go {
        let work = move |workspace: &mut Workspace, meter: &mut Meter| {
            evaluate(&typed, workspace, meter)?.real().map_err(|error| (error, 0))
        };
        work_out(self, system, work, move |this, result, _| {
            match result {
                Ok(number) => {
                    this.numbers[this.form.selected()] = number;
                    this.form.accept(key, this.numbers.len());
                }
                Err((error, at)) => this.form.refuse(error, at),
            }
            if key == Key::Exit && result.is_ok() { this.leave() } else { Go::Stay }
        })
    }

    fn leave(&self) -> Go {
        self.check()
            .map_or_else(|error| Go::open(ErrorRow::closed_by_any_key(error)), |()| Go::Close)
    }
}

impl Screen<System> for NumberForm {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        match self.form.press(press, &self.sheet(&system.workspace.data)) {
            FormReply::Command(command) => self.obey(command, &mut system.workspace.data),
            FormReply::Entered(typed) => return self.enter(typed, press.key, system),
            FormReply::Ignored if matches!(press.key, Key::Exe | Key::Exit) => return self.leave(),
            _ => {}
        }
        Go::Stay
    }

    fn save(&mut self, system: &mut System) {
        let workspace = &mut system.workspace;
        match (self.as_window(), &self.numbers[..]) {
            _ if self.check().is_err() => {}
            (Some(window), _) if window != workspace.data.settings.window => {
                workspace.set_window(window)
            }
            (_, &[x, y]) => workspace.data.settings.zoom_factors = [x, y],
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        self.form.draw(canvas, &self.sheet(&system.workspace.data), &system.services);
    }

    fn typing(&self) -> Option<Typing> {
        Some(self.form.typing())
    }
}
