//! A dynamic graph: one function, drawn for each value of one of its coefficients.

use std::collections::BTreeSet;

use super::{Curve, Picture, Selection, redraw, visible};
use crate::basic::workspace::{Data, DynamicMemory, FunctionSlot, Range, Variable};
use crate::basic::{Meter, Result, Workspace};
use crate::number::{Computed, Number};

/// The letters in a function besides its own variable, in alphabetical order.
pub(crate) fn coefficients(curve: &Curve) -> Vec<Variable> {
    let names = curve
        .formulas
        .iter()
        .flat_map(|formula| formula.iter().filter_map(|&token| Variable::of(token)));
    let letters = names.filter(|&name| name.is_letter() && name != curve.kind.variable());
    BTreeSet::from_iter(letters).into_iter().collect()
}

#[derive(Debug, Clone)]
pub(crate) struct Animation {
    pub curve: Curve,
    pub variable: Variable,
}

impl Animation {
    /// Makes the animation of the selected function. The error is a message for the LCD.
    pub fn of(data: &Data) -> Result<Self, &'static str> {
        let mut curves = Curve::selected(&data.functions, Selection::Dyna);
        // A function without letters, left from GRAPH, cannot be the one that is meant.
        if curves.iter().any(|curve| !coefficients(curve).is_empty()) {
            curves.retain(|curve| !coefficients(curve).is_empty());
        }
        let curve = curves.pop().ok_or("No function")?;
        if !curves.is_empty() {
            return Err("SEL only one function");
        }
        let (letters, chosen) = (coefficients(&curve), data.settings.dynamic.variable);
        let first = *letters.first().ok_or("No variable")?;
        Ok(Self { curve, variable: if letters.contains(&chosen) { chosen } else { first } })
    }

    /// Draws the frame for one value. The graph screen and the variables are left as they were.
    pub fn frame(
        &self,
        value: Number,
        workspace: &mut Workspace,
        meter: &mut Meter,
    ) -> Result<Picture> {
        let before = (workspace.graph.clone(), workspace.data.variables.clone());
        workspace.data.variables[self.variable] = value.into();
        let frame =
            redraw(workspace, meter, &[self.curve.clone().into()]).map(|()| visible(workspace));
        (workspace.graph, workspace.data.variables) = before;
        frame
    }

    pub fn store(&self, data: &mut Data) {
        let names = coefficients(&self.curve).into_iter().chain(Range::DYNA.0.iter().copied());
        let slot = self.curve.slot.unwrap_or_default();
        data.dynamic_memory = Some(DynamicMemory {
            slot,
            window: data.settings.window,
            curve: Curve { slot: None, ..self.curve.clone() },
            dynamic: data.settings.dynamic,
            variables: names.map(|name| (name, data.variables[name])).collect(),
        });
    }
}

/// Brings the stored function back into `place`, as the only selected one.
pub(crate) fn recall_animation(place: FunctionSlot, workspace: &mut Workspace) {
    let data = &mut workspace.data;
    let Some(memory) = data.dynamic_memory.clone() else { return };
    data.functions.insert(place, Curve { is_selected: true, ..memory.curve });
    for (&slot, curve) in &mut data.functions {
        curve.select(Selection::Dyna, slot == place);
    }
    for (name, value) in memory.variables {
        data.variables[name] = value;
    }
    data.settings.dynamic = memory.dynamic;
    workspace.set_window(memory.window);
}

/// Sets DYNA's range to the ticks of the y axis.
pub(crate) fn fit_range_to_window(data: &mut Data) -> Computed<()> {
    let y = data.settings.window.y;
    let pitch = if y.step.is_zero() { Number::ONE } else { y.step.abs() };
    let start = (-(-y.min.min(y.max) / pitch)?.floor() * pitch)?;
    let end = ((y.min.max(y.max) / pitch)?.floor() * pitch)?;
    for (&name, value) in Range::DYNA.0.iter().zip([start, end.max(start), pitch]) {
        data.variables[name] = value.into();
    }
    Ok(())
}
