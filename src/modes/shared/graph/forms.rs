//! The V-Window, and the zoom factors.

use crate::basic::graph::Window;
use crate::basic::workspace::{Data, DualScreen, Slot};
use crate::basic::{Error, Result};
use crate::hardware::Key;
use crate::modes::Go;
use crate::modes::shared::{Fields, FormScreen, number_row};
use crate::number::{Angle, Number};
use crate::parts::{ErrorRow, Sheet};
use crate::system::System;
use crate::ui::{Menu, SoftKey};

const WINDOW_LABELS: [&str; 9] =
    ["Xmin", " max", " scale", "Ymin", " max", " scale", "Tθmin", " max", " pitch"];

fn close_unless(check: Result<()>) -> Go {
    check.map_or_else(|error| Go::open(ErrorRow::closed_by_any_key(error)), |()| Go::Close)
}

#[derive(Clone, Copy)]
pub(in crate::modes) enum Command {
    Preset(fn(Angle) -> Window),
    Store(Slot),
    Recall(Slot),
    OtherHalf,
}

/// The form for the V-Window. Its values are taken over only once they are valid together.
pub(in crate::modes) struct WindowForm {
    window: Window,
    is_of_right_half: bool,
}

pub(in crate::modes) fn window_form(system: &System) -> FormScreen<WindowForm> {
    FormScreen::new(WindowForm {
        window: system.workspace.data.settings.window,
        is_of_right_half: false,
    })
}

impl WindowForm {
    fn soft_keys(&self, data: &Data) -> Menu<Command> {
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
            SoftKey::action(
                if self.is_of_right_half { "LEFT" } else { "RIGHT" },
                Command::OtherHalf,
            )
            .filter(|_| data.settings.dual_screen == DualScreen::Graphs),
        ]
    }
}

impl Fields for WindowForm {
    type Command = Command;
    const DROPS_TYPING: bool = true;

    fn sheet(&self, data: &Data) -> Sheet<Command> {
        let title = match (data.settings.dual_screen, self.is_of_right_half) {
            (DualScreen::Graphs, true) => "View Window:Right",
            (DualScreen::Graphs, false) => "View Window:Left",
            _ => "View Window",
        };
        let (rows, keys) =
            (WINDOW_LABELS.into_iter().zip(self.window.numbers()), self.soft_keys(data));
        Sheet::new(
            title,
            6,
            rows.map(|(label, number)| number_row(label, number).soft_keys(keys.clone())),
        )
    }

    fn set(&mut self, row: usize, number: Number, _: &mut Data) -> Result<()> {
        self.window = self.window.with_number(row, number);
        Ok(())
    }

    fn obey(&mut self, command: Command, _: usize, system: &mut System) -> Go {
        let data = &mut system.workspace.data;
        match command {
            Command::Preset(window) => self.window = window(data.settings.angle),
            Command::Store(slot) => {
                let (window, old) = (self.window, data.windows.get(&slot));
                let question =
                    old.is_some_and(|old| *old != window).then(|| format!("Replace V·W{slot}?"));
                return Go::confirm_if(question, system, move |system| {
                    system.workspace.data.windows.insert(slot, window);
                    Go::Stay
                });
            }
            Command::Recall(slot) => self.window = data.windows[&slot],
            Command::OtherHalf if self.window.check().is_err() => {
                return close_unless(self.window.check());
            }
            Command::OtherHalf => {
                self.save(system);
                let settings = &system.workspace.data.settings;
                self.is_of_right_half ^= true;
                self.window =
                    if self.is_of_right_half { settings.right_window } else { settings.window };
            }
        }
        Go::Stay
    }

    fn leave(&mut self, _: Key, _: &mut System) -> Go {
        close_unless(self.window.check())
    }

    fn save(&mut self, system: &mut System) {
        let workspace = &mut system.workspace;
        match self.is_of_right_half {
            _ if self.window.check().is_err() => {}
            true => workspace.data.settings.right_window = self.window,
            false if self.window != workspace.data.settings.window => {
                workspace.set_window(self.window)
            }
            false => {}
        }
    }
}

pub(super) struct Factors(pub [Number; 2]);

impl Factors {
    fn check(&self) -> Result<()> {
        if self.0.iter().all(|&factor| factor > Number::ZERO) { Ok(()) } else { Err(Error::Ma) }
    }
}

impl Fields for Factors {
    type Command = ();
    const DROPS_TYPING: bool = true;

    fn sheet(&self, _: &Data) -> Sheet<()> {
        Sheet::new("Factor", 6, [number_row("Xfact", self.0[0]), number_row("Yfact", self.0[1])])
    }

    fn set(&mut self, row: usize, number: Number, _: &mut Data) -> Result<()> {
        self.0[row] = number;
        Ok(())
    }

    fn leave(&mut self, _: Key, _: &mut System) -> Go {
        close_unless(self.check())
    }

    fn save(&mut self, system: &mut System) {
        if self.check().is_ok() {
            system.workspace.data.settings.zoom_factors = self.0;
        }
    }
}
