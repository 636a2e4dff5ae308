//! The calculator's socket, which holds the transfer that a screen has begun.

use super::{Failure, Transfer};

#[derive(Default)]
pub(crate) struct Socket {
    /// The name of the host's port, if a cable is plugged in.
    pub port: Option<String>,
    transfer: Option<Transfer>,
}

impl Socket {
    pub fn begin(&mut self, mut transfer: Transfer) {
        if self.port.is_none() {
            transfer.fail(Failure::NoCable);
        }
        self.transfer = Some(transfer);
    }

    pub fn transfer(&self) -> Option<&Transfer> {
        self.transfer.as_ref()
    }

    /// Returns the transfer for as long as it needs the port.
    pub fn running(&mut self) -> Option<&mut Transfer> {
        self.transfer.as_mut().filter(|transfer| transfer.outcome().is_none())
    }

    /// Returns the transfer once it has ended.
    pub fn take_ended(&mut self) -> Option<(Result<(), Failure>, Transfer)> {
        Some((self.transfer.as_ref()?.outcome()?, self.transfer.take()?))
    }

    /// The transfer stays until it has told the other side.
    pub fn cancel(&mut self) {
        if let Some(transfer) = self.running() {
            transfer.fail(Failure::Cancelled);
        }
    }
}
