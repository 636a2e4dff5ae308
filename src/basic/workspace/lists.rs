//! Changing the stored lists.

use super::{Data, ListName};
use crate::basic::{Error, Model, Result};
use crate::number::{Computed, Scalar};

/// The most cells that a list may have on any model.
pub(crate) const LONGEST_LIST: usize = Model::Later.longest_list();
/// The most cells in all lists together, so that the saved file stays within its limit.
const MOST_LIST_CELLS: usize = 30_000;

impl Data {
    /// Fails unless the other lists leave room for the list `but` to have `length` cells.
    fn check_room(&self, but: ListName, length: usize) -> Result<()> {
        let others = self.lists.iter().filter(|(name, _)| ![but, ListName::Ans].contains(name));
        Error::Mem
            .unless(others.map(|(_, list)| list.len()).sum::<usize>() + length <= MOST_LIST_CELLS)
    }

    pub fn set_list(&mut self, name: ListName, list: Vec<Scalar>) -> Result<()> {
        self.check_room(name, list.len()).map(|()| drop(self.lists.insert(name, list)))
    }

    /// Returns a list's cells. A list that does not exist has none.
    pub fn list(&self, name: ListName) -> &[Scalar] {
        self.lists.get(&name).map_or(&[], Vec::as_slice)
    }

    /// Sets a cell. Setting the one just past the end makes the list longer.
    pub fn set_list_cell(
        &mut self,
        name: ListName,
        index: usize,
        cell: Scalar,
        model: Model,
    ) -> Result<()> {
        match self.lists.get_mut(&name).and_then(|list| list.get_mut(index)) {
            Some(old) => *old = cell,
            None => self.insert_list_cell(name, index, cell, model)?,
        }
        Ok(())
    }

    pub fn insert_list_cell(
        &mut self,
        name: ListName,
        index: usize,
        cell: Scalar,
        model: Model,
    ) -> Result<()> {
        let length = self.list(name).len();
        Error::Dim.unless((index..model.longest_list()).contains(&length))?;
        self.check_room(name, length + 1)?;
        self.lists.entry(name).or_default().insert(index, cell);
        Ok(())
    }

    pub fn remove_list_cell(&mut self, name: ListName, index: usize) {
        if let Some(list) = self.lists.get_mut(&name).filter(|list| index < list.len()) {
            list.remove(index);
        }
        self.lists.retain(|_, list| !list.is_empty());
    }

    /// Sorts the first list, and puts the others in the same order.
    pub fn sort_lists(&mut self, names: &[ListName], is_ascending: bool) -> Result<()> {
        let lists = Vec::from_iter(names.iter().map(|&name| self.list(name).to_vec()));
        Error::Mem.unless(lists.iter().all(|list| !list.is_empty()))?;
        let keys = lists[0].iter().map(|cell| cell.real()).collect::<Computed<Vec<_>>>()?;
        Error::Dim.unless(lists.iter().all(|list| list.len() == keys.len()))?;
        let mut order = Vec::from_iter(0..keys.len());
        order.sort_by_key(|&index| if is_ascending { keys[index] } else { -keys[index] });
        for (&name, list) in names.iter().zip(lists) {
            self.lists.insert(name, order.iter().map(|&index| list[index]).collect());
        }
        Ok(())
    }
}
