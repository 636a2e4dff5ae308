//! SET UP, and the other choices that outlive a program.

use serde::{Deserialize, Serialize};

use super::{MemorySlot, Slot, Variable};
use crate::basic::graph_screen::{Color, CurveKind, StatGraph, StatLists, Window};
use crate::number::{Angle, Base, Format, Number};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DualScreen {
    #[default]
    Off,
    Graphs,
    GraphToTable,
    TableAndGraph,
}

/// The speed of a dynamic graph.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pace {
    StopAndGo,
    Slow,
    Normal,
    Fast,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Dynamic {
    /// The coefficient that moves, if the function has it.
    pub variable: Variable,
    pub pace: Pace,
    pub is_endless: bool,
}

impl Default for Dynamic {
    fn default() -> Self {
        Self { variable: Variable::A, pace: Pace::Normal, is_endless: false }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Settings {
    pub angle: Angle,
    pub format: Format,
    pub window: Window,
    pub zoom_factors: [Number; 2],
    /// The kind of the next function that is entered.
    pub curve_kind: CurveKind,
    pub connects_points: bool,
    pub shows_formula: bool,
    pub shows_derivative: bool,
    pub shows_coordinates: bool,
    pub shows_grid: bool,
    pub shows_axes: bool,
    pub shows_labels: bool,
    /// The colour of anything that is drawn without one of its own, except text and curves.
    pub sketch_color: Color,
    pub background: Option<MemorySlot>,
    pub list_file: Slot,
    pub fits_window_to_statistics: bool,
    pub stat_graphs: [StatGraph; 3],
    /// What STAT's CALC uses for one variable, and for two.
    pub stat_lists: [StatLists; 2],
    /// The number base of RUN. `None` is Comp.
    pub base: Option<Base>,
    pub dual_screen: DualScreen,
    pub right_window: Window,
    pub draws_simultaneously: bool,
    /// The list that TABLE runs through, in place of its range.
    pub table_list: Option<Slot>,
    pub shows_sums: bool,
    /// Whether the slope is shown while a conic is traced.
    pub shows_slope: bool,
    pub dynamic: Dynamic,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            angle: Angle::default(),
            format: Format::default(),
            window: Window::initial(Angle::default()),
            zoom_factors: [Number::from(2); 2],
            curve_kind: CurveKind::default(),
            connects_points: true,
            shows_formula: true,
            shows_derivative: false,
            shows_coordinates: true,
            shows_grid: false,
            shows_axes: true,
            shows_labels: false,
            sketch_color: Color::default(),
            background: None,
            list_file: Slot::default(),
            fits_window_to_statistics: true,
            stat_graphs: [true, false, false].map(StatGraph::new),
            stat_lists: Default::default(),
            base: None,
            dual_screen: DualScreen::Off,
            right_window: Window::initial(Angle::default()),
            draws_simultaneously: false,
            table_list: None,
            shows_sums: false,
            shows_slope: false,
            dynamic: Dynamic::default(),
        }
    }
}

impl Settings {
    /// Sets the angle unit. A sweep of one full turn stays one full turn.
    pub fn set_angle(&mut self, angle: Angle) {
        if self.window.sweep == Window::initial(self.angle).sweep {
            self.window.sweep = Window::initial(angle).sweep;
        }
        self.angle = angle;
    }
}
