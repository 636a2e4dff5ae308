//! Everything that the workspace saves, except the programs.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, de};

use super::lists::LONGEST_LIST;
use super::memories::GraphMemory;
use super::{
    DynamicMemory, Equation, FunctionSlot, ListName, MatrixName, MemorySlot, Recursion, Settings,
    Slot, Statistics, Table, TableKind, Variable,
};
use crate::basic::graph_screen::{Curve, Picture, Window};
use crate::basic::matrix::MOST_CELLS;
use crate::basic::{Code, Error, Matrix, Result, Value};
use crate::memory::stored_as_text;
use crate::number::Scalar;

stored_as_text!(Scalar, Code);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Data {
    pub settings: Settings,
    pub variables: Variables,
    #[serde(deserialize_with = "lists_of_a_legal_length")]
    pub lists: BTreeMap<ListName, Vec<Scalar>>,
    /// The names that later models give to lists.
    pub list_titles: BTreeMap<ListName, Code>,
    pub matrices: BTreeMap<MatrixName, Matrix>,
    pub functions: BTreeMap<FunctionSlot, Curve>,
    /// f1 to f6, which later models call fn1 to fn20.
    pub formulas: BTreeMap<MemorySlot, Code>,
    pub windows: BTreeMap<Slot, Window>,
    pub pictures: BTreeMap<MemorySlot, Picture>,
    /// Later models' pictures of the whole screen.
    pub captures: BTreeMap<MemorySlot, Picture>,
    /// Later models' Str 1 to Str 20. None is empty.
    pub strings: BTreeMap<MemorySlot, Code>,
    pub statistics: Statistics,
    #[serde(deserialize_with = "super::equations::of_legal_sizes")]
    pub equations: BTreeMap<Equation, Matrix>,
    pub recursion: Recursion,
    pub tables: BTreeMap<TableKind, Table>,
    pub graph_memories: BTreeMap<Slot, GraphMemory>,
    pub dynamic_memory: Option<DynamicMemory>,
}

impl Data {
    /// Returns the full name of a list in the list file that is in use.
    pub fn list_name<const LAST: u8>(&self, list: Slot<LAST>) -> ListName {
        ListName::Stored { file: self.settings.list_file, list: list.widened() }
    }

    pub fn set_matrix(&mut self, name: MatrixName, matrix: Matrix) -> Result<()> {
        let others =
            self.matrices.iter().filter(|(other, _)| ![name, MatrixName::ANS].contains(other));
        let cells: usize = others.map(|(_, other)| other.cells().len()).sum();
        Error::Mem.unless(name == MatrixName::ANS || cells + matrix.cells().len() <= MOST_CELLS)?;
        self.matrices.insert(name, matrix);
        Ok(())
    }

    pub fn set_string(&mut self, slot: MemorySlot, text: Code) {
        self.strings.insert(slot, text);
        self.strings.retain(|_, text| !text.is_empty());
    }

    pub(super) fn answers(&self) -> Vec<Value> {
        let list = self.lists.get(&ListName::Ans).cloned().map(Value::List);
        let matrix = self.matrices.get(&MatrixName::ANS).cloned().map(Value::Matrix);
        [Value::Scalar(self.variables[Variable::ANS])]
            .into_iter()
            .chain(list)
            .chain(matrix)
            .collect()
    }

    pub(super) fn clear_answers(&mut self) {
        self.variables[Variable::ANS] = Scalar::ZERO;
        self.lists.remove(&ListName::Ans);
        self.matrices.remove(&MatrixName::ANS);
    }

    /// Whether the two differ in no more than settings, variables and results.
    pub(super) fn has_same_entries(&self, other: &Self) -> bool {
        let entries = |data: &Self| {
            let (settings, variables, statistics) = Default::default();
            let mut entries = Self { settings, variables, statistics, ..data.clone() };
            entries.clear_answers();
            entries
        };
        entries(self) == entries(other)
    }

    /// Stores a result in Ans. Numbers, lists and matrices each have their own Ans.
    #[inline]
    pub fn set_ans(&mut self, value: &Value) {
        match value {
            Value::Scalar(scalar) => self.variables[Variable::ANS] = *scalar,
            Value::List(list) => drop(self.lists.insert(ListName::Ans, list.clone())),
            Value::Matrix(matrix) => drop(self.matrices.insert(MatrixName::ANS, matrix.clone())),
        }
    }
}

fn lists_of_a_legal_length<'de, D: Deserializer<'de>>(
    input: D,
) -> Result<BTreeMap<ListName, Vec<Scalar>>, D::Error> {
    let lists = BTreeMap::<ListName, Vec<Scalar>>::deserialize(input)?;
    match lists.iter().find(|(_, list)| !(1..=LONGEST_LIST).contains(&list.len())) {
        Some((name, _)) => {
            Err(de::Error::custom(format!("{name} needs 1 to {LONGEST_LIST} cells")))
        }
        None => Ok(lists),
    }
}

/// The values of all variables. Only those that are not 0 are saved.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Variable, Scalar>", into = "BTreeMap<Variable, Scalar>")]
pub(crate) struct Variables([Scalar; Variable::COUNT]);

impl Variables {
    pub fn in_use(&self) -> impl Iterator<Item = (Variable, Scalar)> {
        Variable::all().zip(self.0).filter(|(_, value)| !value.is_zero())
    }
}

impl Default for Variables {
    fn default() -> Self {
        Self([Scalar::ZERO; Variable::COUNT])
    }
}

impl Index<Variable> for Variables {
    type Output = Scalar;

    fn index(&self, name: Variable) -> &Scalar {
        &self.0[usize::from(name.0)]
    }
}

impl IndexMut<Variable> for Variables {
    fn index_mut(&mut self, name: Variable) -> &mut Scalar {
        &mut self.0[usize::from(name.0)]
    }
}

impl From<BTreeMap<Variable, Scalar>> for Variables {
    fn from(saved: BTreeMap<Variable, Scalar>) -> Self {
        Self(std::array::from_fn(|index| {
            saved.get(&Variable(index as u8)).copied().unwrap_or_default()
        }))
    }
}

impl From<Variables> for BTreeMap<Variable, Scalar> {
    fn from(variables: Variables) -> Self {
        variables.in_use().collect()
    }
}
