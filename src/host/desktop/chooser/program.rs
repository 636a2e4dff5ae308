//! X11 has no dialog of its own, so the desktop's program for dialogs shows one. The calculator runs on.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Read, Seek};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, bail};

use super::TITLE;

/// Each prints the chosen paths, one a line, and has the status 1 after Cancel.
const PROGRAMS: [(&str, &[&str]); 2] = [
    ("zenity", &["--file-selection", "--multiple", "--separator=\n"]),
    ("kdialog", &["--getopenfilename", ".", "--multiple", "--separate-output"]),
];

pub(in crate::host::desktop) struct Dialog {
    child: Child,
    /// A pipe could fill up, as it is read only at the end.
    output: File,
}

impl Dialog {
    pub fn open() -> Result<Self> {
        let output = tempfile::tempfile().context("Cannot show a file chooser")?;
        let start = |(name, arguments): &(&str, &[&str])| {
            let mut command = Command::new(name);
            command.args(*arguments).args(["--title", TITLE]);
            command.stdin(Stdio::null()).stderr(Stdio::null());
            command.stdout(output.try_clone().ok()?).spawn().ok()
        };
        let child = PROGRAMS.iter().find_map(start).context(
            "There is no file chooser. Install zenity or kdialog, or start with: cfx run FILE",
        )?;
        Ok(Self { child, output })
    }

    /// Returns the chosen files, which are none after Cancel, or `None` while the dialog shows.
    pub fn answer(&mut self) -> Option<Result<Vec<PathBuf>>> {
        let status = self.child.try_wait().transpose()?;
        Some(status.map_err(Into::into).and_then(|status| match status.code() {
            Some(0) => self.chosen(),
            Some(1) => Ok(Vec::new()),
            _ => bail!("The file chooser has failed ({status})"),
        }))
    }

    fn chosen(&mut self) -> Result<Vec<PathBuf>> {
        let mut bytes = Vec::new();
        self.output.rewind()?;
        self.output.read_to_end(&mut bytes)?;
        let lines = bytes.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
        Ok(lines.map(|line| OsStr::from_bytes(line).into()).collect())
    }
}

/// The dialog closes with the window.
impl Drop for Dialog {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
