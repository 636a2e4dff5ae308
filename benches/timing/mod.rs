//! Timing whole commands by the wall clock.

use std::time::Instant;

pub const CFX: &str = env!("CARGO_BIN_EXE_cfx");

pub struct Timed {
    pub seconds: f64,
    pub output: String,
}

/// The program after `--baseline`, and the other arguments.
pub fn arguments() -> (Option<String>, Vec<String>) {
    let mut arguments = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    let at = arguments.iter().position(|word| word == "--baseline");
    (at.and_then(|at| arguments.drain(at..at + 2).nth(1)), arguments)
}

pub fn best_of(runs: usize, program: &str, arguments: &[&str], input: &str) -> Timed {
    let run = |_| {
        let start = Instant::now();
        let done =
            assert_cmd::Command::new(program).args(arguments).write_stdin(input).assert().success();
        let seconds = start.elapsed().as_secs_f64();
        Timed { seconds, output: String::from_utf8_lossy(&done.get_output().stdout).into_owned() }
    };
    (0..runs).map(run).min_by(|a, b| a.seconds.total_cmp(&b.seconds)).expect("there is a run")
}
