//! The serial port, which carries a transfer's bytes.

use std::io::{self, ErrorKind, Read, Write};
use std::time::Duration;

use anyhow::{Result, anyhow};
#[cfg(windows)]
use serialport::COMPort as Device;
use serialport::SerialPort;
#[cfg(unix)]
use serialport::TTYPort as Device;

use crate::calculator::{Failure, Transfer};
use crate::hardware::TICK;
use crate::host::driver::Cable;

const BAUD: u32 = 9600;
/// A transfer writes no faster than the line is, so a write waits only if the port is stuck.
const LONGEST_WRITE: Duration = Duration::from_secs(2);

pub(crate) struct Port {
    name: String,
    /// It is `None` after a failure. The next transfer opens it again, as the plug may be back.
    device: Option<Device>,
    /// Whether to let each tick really pass, because nothing else keeps the run to real time.
    keeps_time: bool,
}

fn open(name: &str) -> Result<Device, String> {
    // The defaults are what the unit needs: 8 bits, no parity, one stop bit and no flow control.
    serialport::new(name, BAUD).open_native().map_err(|error| {
        let remedy = match error.kind() {
            serialport::ErrorKind::Io(ErrorKind::PermissionDenied) => {
                "Close other programs that use it. On Linux, join the group that owns it, mostly dialout, and log in again"
            }
            _ => "Plug the cable in, close other programs that use it, and see `cfx ports` for its name",
        };
        format!("cannot open {name} as a serial port: {error}. {remedy}")
    })
}

impl Port {
    pub fn open(name: &str, keeps_time: bool) -> Result<Self> {
        let device = Some(open(name).map_err(|cause| anyhow!(cause))?);
        Ok(Self { name: name.to_owned(), device, keeps_time })
    }

    fn exchange(device: &mut Device, transfer: &mut Transfer) -> io::Result<()> {
        let mut incoming = [0; 4096];
        // Windows does not define what a time-out of 0 does.
        device.set_timeout(Duration::from_millis(1))?;
        let count = match device.read(&mut incoming) {
            Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => 0,
            count => count?,
        };
        let outgoing = transfer.exchange(&incoming[..count], TICK);
        device.set_timeout(LONGEST_WRITE)?;
        device.write_all(&outgoing)
    }
}

impl Cable for Port {
    fn carry(&mut self, transfer: &mut Transfer) {
        if self.keeps_time {
            std::thread::sleep(Duration::from_millis(TICK.0));
        }
        let carried =
            self.device.take().map_or_else(|| open(&self.name), Ok).and_then(|mut device| {
                let name = &self.name;
                Self::exchange(&mut device, transfer).map(|()| device).map_err(|error| {
                    format!("{name} is gone: {error}. Plug the cable in again, and try once more")
                })
            });
        match carried {
            Ok(device) => self.device = Some(device),
            Err(cause) => transfer.fail(Failure::Port(cause)),
        }
    }
}

impl Drop for Port {
    /// Closing may drop what has not left yet.
    fn drop(&mut self) {
        if let Some(device) = &mut self.device {
            let _ = device.flush();
            // A pseudo-terminal would stay reserved for as long as its other end is open.
            #[cfg(unix)]
            let _ = device.set_exclusive(false);
        }
    }
}
