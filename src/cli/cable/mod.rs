//! `cfx send`, `cfx receive` and `cfx ports`.

mod receive;
mod send;

use anyhow::{Context, Result};
pub(super) use receive::ReceiveArgs;
pub(super) use send::SendArgs;
use serialport::SerialPortType;

use super::{RunArgs, batch, print};
use crate::basic::cable::{Failure, Transfer};
use crate::host::desktop::port::Port;
use crate::host::driver::Cable;
use crate::host::{interrupt, report};
use crate::support::text::printable;

pub(super) fn list_ports() -> Result<()> {
    let ports = serialport::available_ports().context("cannot list the serial ports")?;
    if ports.is_empty() {
        report("there is no serial port; plug the cable in");
    }
    print(&String::from_iter(ports.iter().map(|port| {
        let product = match &port.port_type {
            SerialPortType::UsbPort(usb) => {
                format!("\t{}", printable(usb.product.as_deref().unwrap_or("USB")))
            }
            _ => String::new(),
        };
        format!("{}{product}\n", printable(&port.port_name))
    })))
}

fn port(run: &RunArgs) -> Result<Port> {
    Port::open(
        run.port.as_deref().context("give the cable's port with --port; `cfx ports` lists them")?,
        true,
    )
}

/// Runs a transfer to its end. `may_overwrite` is asked about each name that the other side has already.
fn carry_out(
    transfer: &mut Transfer,
    mut port: Port,
    may_overwrite: impl Fn(&str) -> bool,
) -> Result<(), Failure> {
    interrupt::catch();
    let mut bar = None;
    loop {
        if interrupt::is_requested() {
            transfer.fail(Failure::Cancelled);
        }
        port.carry(transfer);
        if let Some(outcome) = transfer.outcome() {
            return outcome;
        }
        if let Some((name, done, all)) = transfer.progress() {
            let bar = bar.get_or_insert_with(|| batch::progress_bar(all, "bytes"));
            bar.update(|state| {
                state.set_len(all as u64);
                state.set_pos(done as u64);
            });
            bar.set_message(printable(name));
        }
        if let Some(name) = transfer.question().map(str::to_owned) {
            bar = None;
            transfer.overwrite(may_overwrite(&name));
        }
    }
}
