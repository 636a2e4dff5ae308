//! The command line, as outside scripts use it.

mod backups;
mod basic;
mod check;
mod help;
mod memory;
mod outputs;
mod program_codes;
mod recording;
mod running;
mod safety;
mod snake;
mod snake_sharing;
mod tactix;

use assert_cmd::Command;

use crate::common;

/// How a run of `cfx` ended.
struct Run {
    status: i32,
    output: String,
    errors: String,
}

/// Runs `cfx` in `folder`. The arguments are separated by `|`.
fn run_in(folder: &std::path::Path, arguments: &str, input: &[u8]) -> Run {
    let mut cfx = Command::from_std(common::cfx());
    let done =
        cfx.current_dir(folder).args(arguments.split('|')).write_stdin(input).output().unwrap();
    Run {
        status: done.status.code().unwrap(),
        output: String::from_utf8(done.stdout).unwrap(),
        errors: String::from_utf8(done.stderr).unwrap(),
    }
}

fn run(arguments: &str) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), arguments, b"")
}

impl Run {
    #[track_caller]
    fn succeeded(self) -> String {
        assert_eq!((self.status, self.errors.as_str()), (0, ""));
        self.output
    }

    #[track_caller]
    fn failed_with(self, cause: &str) {
        assert_eq!((self.status, self.errors.lines().count()), (1, 1), "{}", self.errors);
        assert!(self.errors.contains(cause), "{}", self.errors);
    }
}

/// Presses Ctrl-C on a child.
#[cfg(unix)]
fn interrupt(child: &std::process::Child) {
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).assert().success();
}
