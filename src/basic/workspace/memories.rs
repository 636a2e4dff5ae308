//! What STAT, GMEM and DYNA's STO keep.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::settings::Dynamic;
use super::{FunctionSlot, Slot, Statistic, Variable, Workspace};
use crate::basic::graph_screen::{Curve, Window};
use crate::basic::{Error, Result};
use crate::number::statistics::{Fit, Normal};
use crate::number::{Number, Scalar};

/// The results of the last statistics.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Statistics {
    pub values: BTreeMap<Statistic, Number>,
    /// The distribution for `t(`. Both it and the fit for x̂ and ŷ have more digits than `values`.
    pub normal: Option<Normal>,
    pub fit: Option<Fit>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct GraphMemory {
    pub window: Window,
    #[serde(default)]
    pub functions: BTreeMap<FunctionSlot, Curve>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct DynamicMemory {
    pub slot: FunctionSlot,
    pub window: Window,
    pub curve: Curve,
    pub dynamic: Dynamic,
    /// The coefficients and the range.
    pub variables: BTreeMap<Variable, Scalar>,
}

impl Workspace {
    pub fn store_graphs(&mut self, slot: Slot) {
        let memory = GraphMemory {
            window: self.data.settings.window,
            functions: self.data.functions.clone(),
        };
        self.data.graph_memories.insert(slot, memory);
    }

    pub fn recall_graphs(&mut self, slot: Slot) -> Result<()> {
        let GraphMemory { window, functions } =
            self.data.graph_memories.get(&slot).ok_or(Error::Mem)?.clone();
        self.data.functions = functions;
        self.set_window(window);
        Ok(())
    }
}
