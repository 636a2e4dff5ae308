//! Carries out a program's `Send(` and `Receive(`.

use crate::basic::cable::{FREE_MEMORY, Parcels, Transfer};
use crate::basic::files::Item;
use crate::basic::{Exchange, Matrix, Subject};
use crate::system::System;

/// The error is the cause of a Com ERROR.
pub(super) fn begin(exchange: Exchange, system: &mut System) -> Result<(), String> {
    // Of a list or a matrix only the name is needed, as neither is ever sent.
    let item = match exchange.subject {
        Subject::Variable(name) => Item::Variable(name, system.workspace.data.variables[name]),
        Subject::List(slot) => Item::List(slot, Vec::new()),
        Subject::Matrix(name) => {
            Item::Matrix(name, Matrix::zeros(1, 1).map_err(|error| error.to_string())?)
        }
    };
    system.socket.begin(match exchange.is_sending {
        true => Transfer::sending_from_a_program(Parcels::of(&[item], FREE_MEMORY)?),
        false => Transfer::requesting(&item),
    });
    Ok(())
}

/// Returns the outcome, once there is one. An answer is stored under the name that was asked for.
pub(super) fn follow(exchange: Exchange, system: &mut System) -> Option<Result<(), String>> {
    // A program has nobody to ask, and sends in order to replace.
    if let Some(transfer) = system.socket.running() {
        transfer.overwrite(true);
    }
    let (outcome, mut transfer) = system.socket.take_ended()?;
    let item = match (outcome, exchange.subject, transfer.arrivals.archive.items.pop()) {
        (Err(failure), ..) => return Some(Err(failure.to_string())),
        _ if exchange.is_sending => return Some(Ok(())),
        (_, Subject::Variable(name), Some(Item::Variable(_, value))) => Item::Variable(name, value),
        (_, Subject::List(slot), Some(Item::List(_, cells))) => Item::List(slot, cells),
        (_, Subject::Matrix(name), Some(Item::Matrix(_, matrix))) => Item::Matrix(name, matrix),
        _ => return Some(Err("the other side has not sent what was asked for".to_owned())),
    };
    Some(item.store(&mut system.workspace))
}
