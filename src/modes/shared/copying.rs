//! LMEM, which copies a table's column into a list.

use super::or_error;
use crate::basic::Result;
use crate::basic::workspace::Slot;
use crate::modes::Go;
use crate::number::Scalar;
use crate::system::System;

pub(in crate::modes) fn copy_to_list(
    column: Result<Vec<Scalar>>,
    list: Slot,
    system: &mut System,
) -> Go {
    let (data, name) = (&system.workspace.data, system.workspace.data.list_name(list));
    let replaces = column.as_ref().is_ok_and(|column| !column.starts_with(data.list(name)));
    Go::confirm_if(replaces.then(|| format!("Replace List {list}?")), system, move |system| {
        or_error(column.and_then(|column| system.workspace.data.set_list(name, column)))
    })
}
