//! SET UP. A choice runs the command that a program would use for it, where there is one.

use Setting::*;

use crate::basic::apply_setting;
use crate::basic::workspace::Settings;
use crate::hardware::{Key, Press};
use crate::modes::Go;
use crate::number::{Base, Digits, Format};
use crate::parts::editing::{Entry, menus};
use crate::parts::{Form, FormReply, Row, Screen, SetUpKey, Sheet};
use crate::system::System;
use crate::ui::{Canvas, SoftKey, mapped};

#[derive(Debug, Clone, Copy)]
pub(in crate::modes) enum Setting {
    Mode,
    FuncType,
    DrawType,
    Derivative,
    Angle,
    Coord,
    Grid,
    Axes,
    Label,
    GraphFunc,
    Background,
    PlotLine,
    ListFile,
    Display,
    StatWind,
    DualGraph,
    DualTable,
    SimulGraph,
    DynamicType,
    Variable,
    Sums,
    Slope,
}

#[rustfmt::skip]
mod rows {
    use super::*;

    pub const RUN: &[Setting] = &[
        Mode, FuncType, DrawType, Derivative, Angle, Coord, Grid, Axes, Label, Display,
    ];
    pub const GRAPH: &[Setting] = &[
        DrawType, GraphFunc, DualGraph, SimulGraph, Derivative, Background, PlotLine, Angle, Coord,
        Grid, Axes, Label, Display,
    ];
    pub const STAT: &[Setting] = &[
        StatWind, GraphFunc, Background, PlotLine, Angle, Coord, Grid, Axes, Label, Display,
    ];
    pub const MAT: &[Setting] = &[Angle, Display];
    pub const LIST: &[Setting] = &[ListFile, Angle, Display];
    pub const DYNA: &[Setting] = &[
        DynamicType, DrawType, GraphFunc, Background, PlotLine, Angle, Coord, Grid, Axes, Label, Display,
    ];
    pub const TABLE: &[Setting] = &[
        Variable, GraphFunc, DualTable, SimulGraph, Derivative, Background, PlotLine, Angle, Coord,
        Grid, Axes, Label, Display,
    ];
    pub const RECUR: &[Setting] = &[
        Sums, DrawType, GraphFunc, Background, PlotLine, Angle, Coord, Grid, Axes, Label, Display,
    ];
    pub const CONICS: &[Setting] = &[
        GraphFunc, Slope, Background, PlotLine, Angle, Coord, Grid, Axes, Label, Display,
    ];
}
pub(in crate::modes) use rows::*;

#[derive(Clone, Copy)]
enum Choice {
    Command(Entry),
    Change(fn(&mut Settings)),
}

fn row(setting: Setting, s: &Settings) -> Row<Choice> {
    let row = |label, value: &str, commands| {
        Row::new(label, value).soft_keys(mapped(commands, Choice::Command))
    };
    let on_or_off = |is_on| if is_on { "On" } else { "Off" };
    let change = |label, change| SoftKey::token(label, Choice::Change(change));
    let dual_screen = ["Off", "Graph", "G to T", "T+G"][s.dual_screen as usize];
    match setting {
        Mode => {
            let keys =
                [vec![change("Cmp", |s| s.base = None)], mapped(menus::bases(), Choice::Command)];
            Row::new("Mode", s.base.map_or("Comp", Base::name)).soft_keys(keys.concat())
        }
        FuncType => row("Func Type", &s.curve_kind.label(), menus::curve_kinds()),
        DrawType => row(
            "Draw Type",
            if s.connects_points { "Connect" } else { "Plot" },
            menus::draw_types(),
        ),
        Derivative => row("Derivative", on_or_off(s.shows_derivative), menus::derivatives()),
        Angle => row("Angle", ["Deg", "Rad", "Gra"][s.angle as usize], menus::angles()),
        Coord => row("Coord", on_or_off(s.shows_coordinates), menus::coordinates()),
        Grid => row("Grid", on_or_off(s.shows_grid), menus::grid()),
        Axes => row("Axes", on_or_off(s.shows_axes), menus::axes()),
        Label => row("Label", on_or_off(s.shows_labels), menus::labels()),
        GraphFunc => row("Graph Func", on_or_off(s.shows_formula), menus::formulas()),
        Background => {
            let background = s.background.map_or("None".to_owned(), |slot| format!("Pict{slot}"));
            row("Background", &background, menus::backgrounds())
        }
        PlotLine => row("Plot/Line", s.sketch_color.name(), menus::sketch_colors()),
        ListFile => row("List File", &format!("File{}", s.list_file), menus::list_files()),
        Display => row("Display", &display(s.format), menus::displays()),
        StatWind => row(
            "Stat Wind",
            if s.fits_window_to_statistics { "Auto" } else { "Manual" },
            menus::stat_windows(),
        ),
        DualGraph => row("Dual Screen", dual_screen, menus::dual_graphs()),
        DualTable => row("Dual Screen", dual_screen, menus::dual_tables()),
        SimulGraph => row("Simul Graph", on_or_off(s.draws_simultaneously), menus::simultaneous()),
        DynamicType => row(
            "Dynamic",
            if s.dynamic.is_endless { "Cnt" } else { "Stop" },
            menus::dynamic_types(),
        ),
        Variable => {
            let source = s.table_list.map_or("Range".to_owned(), |slot| format!("List{slot}"));
            row("Variable", &source, menus::table_variables())
        }
        Sums => row("Σ Display", on_or_off(s.shows_sums), menus::sums()),
        Slope => Row::new("Slope", on_or_off(s.shows_slope)).soft_keys(vec![
            change("On", |s| s.shows_slope = true),
            change("Off", |s| s.shows_slope = false),
        ]),
    }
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

struct SetUp {
    settings: &'static [Setting],
    form: Form,
}

pub(in crate::modes) fn open(settings: &'static [Setting]) -> Go {
    Go::open(SetUp { settings, form: Form::default() })
}

impl SetUp {
    fn sheet(&self, system: &System) -> Sheet<Choice> {
        Sheet::new(
            "Set Up",
            11,
            self.settings.iter().map(|&setting| row(setting, &system.workspace.data.settings)),
        )
    }
}

impl Screen<System> for SetUp {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        match (self.form.press(press, &self.sheet(system)), press.key) {
            (FormReply::Command(Choice::Command(Entry::Tokens(command))), _) => {
                apply_setting(command, &mut system.workspace)
            }
            (FormReply::Command(Choice::Change(change)), _) => {
                change(&mut system.workspace.data.settings)
            }
            (FormReply::Ignored, Key::Exit | Key::Exe | Key::Ac | Key::Menu) => return Go::Close,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        self.form.draw(canvas, &self.sheet(system), &system.services);
    }

    fn set_up_key(&self) -> SetUpKey {
        SetUpKey::IsPassedOn
    }

    fn follows_memory(&self) -> bool {
        true
    }
}
