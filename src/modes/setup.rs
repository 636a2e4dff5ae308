//! SET UP. A choice runs the command that a program would use for it.

use super::Go;
use crate::basic::apply_setting;
use crate::basic::workspace::Settings;
use crate::hardware::{Key, Press};
use crate::number::{Digits, Format};
use crate::parts::editing::{Entry, menus};
use crate::parts::{Form, FormReply, Row, Screen, Sheet};
use crate::system::System;
use crate::ui::Canvas;

fn sheet(s: &Settings) -> Sheet<Entry> {
    let on_or_off = |is_on| if is_on { "On" } else { "Off" };
    let background = s.background.map_or("None".to_owned(), |slot| format!("Pict{slot}"));
    let row = |label, value: &str, choices| Row::new(label, value).soft_keys(choices);
    let rows = [
        row("Func Type", &s.curve_kind.label(), menus::curve_kinds()),
        row("Draw Type", if s.connects_points { "Connect" } else { "Plot" }, menus::draw_types()),
        row("Derivative", on_or_off(s.shows_derivative), menus::derivatives()),
        row("Angle", ["Deg", "Rad", "Gra"][s.angle as usize], menus::angles()),
        row("Coord", on_or_off(s.shows_coordinates), menus::coordinates()),
        row("Grid", on_or_off(s.shows_grid), menus::grid()),
        row("Axes", on_or_off(s.shows_axes), menus::axes()),
        row("Label", on_or_off(s.shows_labels), menus::labels()),
        row("Graph Func", on_or_off(s.shows_formula), menus::formulas()),
        row("Background", &background, menus::backgrounds()),
        row(
            "Plot/Line",
            ["Blue", "Orange", "Green"][s.sketch_color as usize],
            menus::sketch_colors(),
        ),
        row("List File", &format!("File{}", s.list_file), menus::list_files()),
        row("Display", &display(s.format), menus::displays()),
    ];
    Sheet::new("Set Up", 11, rows)
}

fn display(format: Format) -> String {
    let digits = match format.digits {
        Digits::Norm1 => "Norm1".to_owned(),
        Digits::Norm2 => "Norm2".to_owned(),
        Digits::Fix(count) => format!("Fix{count}"),
        Digits::Sci(count) => format!("Sci{count}"),
    };
    digits + if format.engineering { "/E" } else { "" }
}

#[derive(Default)]
pub(super) struct SetUp {
    form: Form,
}

impl Screen<System> for SetUp {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        match (self.form.press(press, &sheet(&system.workspace.data.settings)), press.key) {
            (FormReply::Command(Entry::Tokens(command)), _) => {
                apply_setting(command, &mut system.workspace);
            }
            (FormReply::Ignored, Key::Exit | Key::Exe | Key::Ac | Key::Menu) => return Go::Close,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        self.form.draw(canvas, &sheet(&system.workspace.data.settings), &system.services);
    }

    fn has_set_up(&self) -> bool {
        true
    }
}
