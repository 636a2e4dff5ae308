//! SET UP. A choice runs the command that a program would use for it.

use super::editing::{Entry, Menu, OpenMenus, menus};
use super::stack::{Go, Screen};
use crate::app::System;
use crate::basic::workspace::Settings;
use crate::basic::{Token, apply_setting};
use crate::hardware::{Key, Press};
use crate::number::Digits;
use crate::ui::{Canvas, ListCursor};

type Row = (&'static str, Menu, fn(&Settings) -> String);

const ROWS: [Row; 13] = [
    ("Func Type", menus::CURVE_KINDS, |s| s.curve_kind.label()),
    ("Draw Type", menus::DRAW_TYPES, |s| {
        if s.connects_points { "Connect" } else { "Plot" }.to_owned()
    }),
    ("Derivative", menus::DERIVATIVES, |s| on_or_off(s.shows_derivative)),
    ("Angle", menus::ANGLES, |s| format!("{:?}", s.angle)),
    ("Coord", menus::COORDINATES, |s| on_or_off(s.shows_coordinates)),
    ("Grid", menus::GRID, |s| on_or_off(s.shows_grid)),
    ("Axes", menus::AXES, |s| on_or_off(s.shows_axes)),
    ("Label", menus::LABELS, |s| on_or_off(s.shows_labels)),
    ("Graph Func", menus::FORMULAS, |s| on_or_off(s.shows_formula)),
    ("Background", menus::BACKGROUNDS, |s| {
        s.background.map_or("None".to_owned(), |slot| format!("Pict{slot}"))
    }),
    ("Plot/Line", menus::SKETCH_COLORS, |s| format!("{:?}", s.sketch_color)),
    ("List File", menus::LIST_FILES, |s| format!("File{}", s.list_file)),
    ("Display", menus::DISPLAYS, display),
];

fn on_or_off(is_on: bool) -> String {
    if is_on { "On" } else { "Off" }.to_owned()
}

fn display(settings: &Settings) -> String {
    let digits = match settings.format.digits {
        Digits::Fix(count) => format!("Fix{count}"),
        Digits::Sci(count) => format!("Sci{count}"),
        norm => format!("{norm:?}"),
    };
    digits + if settings.format.engineering { "/E" } else { "" }
}

/// Runs a command that changes a setting.
pub(super) fn apply(command: &[Token], system: &mut System) {
    apply_setting(command, &mut system.workspace);
}

pub(super) struct SetUp {
    cursor: ListCursor,
    choices: OpenMenus,
}

impl Default for SetUp {
    fn default() -> Self {
        Self { cursor: ListCursor::default(), choices: OpenMenus::of(ROWS[0].1) }
    }
}

impl Screen for SetUp {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        let is_choosing_a_number = self.choices.depth() > 1;
        match press.key {
            Key::Exit if is_choosing_a_number => {}
            Key::Exit | Key::Exe | Key::Ac | Key::Menu => return Go::Close,
            Key::Up | Key::Down => self.cursor.press(press.key, ROWS.len()),
            key => match self
                .choices
                .press(key)
                .or_else(|| self.choices.labelled(&press.digit()?.to_string()))
            {
                Some(Entry::Tokens(_, command)) => apply(command, system),
                _ => return Go::Stay,
            },
        }
        self.choices = OpenMenus::of(ROWS[self.cursor.selected()].1);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        canvas.locate(0, 0, "Set Up");
        self.cursor.draw(canvas, ROWS.len(), |canvas, index, row| {
            let (label, _, value) = ROWS[index];
            canvas.locate(
                0,
                row,
                &format!("{label:<11}:{}", value(&system.workspace.data.settings)),
            );
        });
        self.choices.draw(canvas);
    }

    fn has_set_up(&self) -> bool {
        true
    }
}
