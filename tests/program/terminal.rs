//! The terminal host, in tmux. Run with `cargo test terminal:: -- --ignored`.

use std::process::Command;
use std::time::{Duration, Instant};

const CFX: &str = env!("CARGO_BIN_EXE_cfx");

/// A private tmux server that runs `cfx` between two looks at the terminal's settings.
struct Pane(tempfile::TempDir);

impl Pane {
    fn open(columns: &str, rows: &str, arguments: &str) -> Self {
        Self::open_in(tempfile::tempdir().unwrap(), columns, rows, arguments)
    }

    fn open_in(folder: tempfile::TempDir, columns: &str, rows: &str, arguments: &str) -> Self {
        let pane = Self(folder);
        let script = format!(
            "stty -g > before; sh -c 'echo $$ > pid; exec \"$0\" --seed 1 --data-dir memory {arguments}' '{CFX}'; \
             status=$?; [ \"$(stty -g)\" = \"$(cat before)\" ] && echo restored $status; sleep 60"
        );
        pane.tmux(&["new-session", "-d", "-x", columns, "-y", rows, "sh", "-c", &script]);
        pane.wait_for("Ctrl+C quit");
        pane
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.args(["-u", "-f", "/dev/null", "-S", "socket"]).args(arguments).current_dir(&self.0);
        String::from_utf8(
            tmux.env_remove("DISPLAY").env("LC_ALL", "C.UTF-8").output().unwrap().stdout,
        )
        .unwrap()
    }

    fn send(&self, keys: &str) {
        self.tmux(&Vec::from_iter(["send-keys"].into_iter().chain(keys.split(' '))));
    }

    #[track_caller]
    fn wait_until(&self, has_happened: impl Fn(&str) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(20);
        loop {
            let screen = self.tmux(&["capture-pane", "-p"]);
            if has_happened(&screen) {
                return;
            }
            assert!(Instant::now() < deadline, "the terminal shows\n{screen}");
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    #[track_caller]
    fn wait_for(&self, text: &str) {
        self.wait_until(|screen| screen.contains(text));
    }
}

impl Drop for Pane {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

/// The LCD as `--print pixels` gives it, from half blocks or from Braille.
fn pixels(screen: &str, is_braille: bool) -> String {
    let lines = Vec::from_iter(screen.lines().map(|line| Vec::from_iter(line.chars())));
    let at = |column: usize, row: usize| {
        lines.get(row).and_then(|line| line.get(column)).map_or(' ', |&cell| cell)
    };
    let is_dark = |x: usize, y: usize| match is_braille {
        true => {
            at(x / 2, y / 4) > '⠀'
                && at(x / 2, y / 4) as u32 >> [[0, 1, 2, 6], [3, 4, 5, 7]][x % 2][y % 4] & 1 == 1
        }
        false => ['█', ['▀', '▄'][y % 2]].contains(&at(x, y / 2)),
    };
    (0..64)
        .flat_map(|y| (0..128).map(move |x| if is_dark(x, y) { '#' } else { '.' }).chain(['\n']))
        .collect()
}

#[test]
#[ignore = "needs tmux"]
fn without_a_display_it_plays_in_half_blocks_or_braille() {
    let mut headless = Command::new(CFX);
    headless.args([
        "--headless",
        "--seed",
        "1",
        "--print",
        "pixels",
        "--keys",
        "TAN F2 F6 DOWN 0 EXE EXE 3 wait:3000",
    ]);
    let expected =
        String::from_utf8(headless.env_remove("CFX_DATA_DIR").output().unwrap().stdout).unwrap();
    for (columns, rows, is_braille) in [("130", "36", false), ("80", "24", true)] {
        let pane = Pane::open(columns, rows, "");
        pane.send("f F2 F6 Down 0 Enter Enter 3");
        pane.wait_until(|screen| pixels(screen, is_braille) == expected);
    }
}

#[test]
#[ignore = "needs tmux"]
fn every_way_out_restores_the_terminal_and_finishes_the_recording() {
    for way in ["C-c", "? q", "TERM", "HUP"] {
        let pane = Pane::open("80", "24", "--terminal --record a.gif");
        match way {
            "TERM" | "HUP" => {
                let kill = Command::new("sh")
                    .args(["-c", &format!("kill -{way} $(cat pid)")])
                    .current_dir(&pane.0)
                    .status();
                assert!(kill.unwrap().success());
            }
            keys => pane.send(keys),
        }
        pane.wait_for("restored 0");
        assert_eq!(pane.tmux(&["display", "-p", "#{alternate_on}#{cursor_flag}"]), "01\n");
        assert_eq!(std::fs::read(pane.0.path().join("a.gif")).unwrap().last(), Some(&b';'));
    }
}

#[test]
#[ignore = "needs tmux"]
fn an_error_restores_the_terminal_and_stays_readable() {
    let pane = Pane::open("80", "24", "--terminal --keys \"wait:600000 shot:gone/a.png\"");
    pane.send("?");
    pane.wait_for("[q] Quit");
    pane.send("Enter");
    pane.wait_for("restored 1");
    pane.wait_for("cannot write gone/a.png");
}

#[test]
#[ignore = "needs tmux"]
fn a_program_restarts_however_its_file_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let [file, other] = ["game.txt", "game.new"].map(|name| folder.path().join(name));
    let save = |path, row: u8| std::fs::write(path, format!("{row}->A:Locate 1,A,1")).unwrap();
    save(&file, 1);
    let pane = Pane::open_in(folder, "150", "45", "--terminal run game.txt");
    save(&file, 8);
    pane.wait_for("row is 8");
    save(&other, 9);
    std::fs::rename(&other, &file).unwrap();
    pane.wait_for("row is 9");
    std::fs::write(&file, "1->A\n\u{20ac}").unwrap();
    pane.wait_for("Not restarted: game.txt: line 2");
    std::fs::remove_file(&file).unwrap();
    pane.wait_until(|screen| screen.contains("Not restarted") && !screen.contains("line 2"));
    save(&file, 10);
    pane.wait_for("row is 10");
}
