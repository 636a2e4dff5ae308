//! The Windows build under Wine. `.ci/windows` builds it and runs these.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::common::{Picture, cfx};
use crate::desk::Desk;

/// A desk without a window manager, which would resize the window and take Alt+F4 itself.
struct Windows {
    desk: Desk,
}

fn exe() -> PathBuf {
    std::env::var_os("CFX_EXE").expect("CFX_EXE names cfx.exe").into()
}

fn work_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("target/windows")
}

fn wine_tool(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("WINEPREFIX", work_folder().join("prefix")).env("WINEDEBUG", "-all");
    command
        .env("WINEDLLOVERRIDES", "mscoree,mshtml=")
        .env_remove("CFX_DATA_DIR")
        .stdin(Stdio::null());
    command
}

fn wine(program: &str) -> Command {
    let mut command = wine_tool("wine");
    command.arg(exe().with_file_name(program));
    command
}

fn on_linux(keys: &str) -> String {
    let options = ["--headless", "--seed", "1", "--print", "pixels", "--keys", keys];
    String::from_utf8(cfx().args(options).output().unwrap().stdout).unwrap()
}

impl Windows {
    fn new(screen: &str) -> Self {
        let desk = Desk::with_screen("us", screen);
        assert!(desk.prepare(wine_tool("wine").arg("wineboot")).status().unwrap().success());
        Self { desk }
    }

    /// Opens the window, and waits for the main menu with the LCD at this place and scale.
    fn open(&mut self, command: Command, (left, top, scale): (usize, usize, usize)) {
        self.desk.open_with(command, &[]);
        let menu = on_linux("");
        self.desk.wait_until("the main menu", |desk| desk.picture().lcd(left, top, scale) == menu);
        self.desk.focus();
    }

    fn shell(&self, line: &str) -> bool {
        self.desk.prepare(wine("shell.exe").arg(line)).status().unwrap().success()
    }

    fn saved(&self, name: &str) -> String {
        fs::read_to_string(self.desk.path(&format!("memory/{name}"))).unwrap_or_default()
    }

    fn keep_picture(&self, name: &str) {
        let (picture, folder) = (self.desk.picture(), work_folder().join("pictures"));
        fs::create_dir_all(&folder).unwrap();
        let (width, height) = picture.size();
        let mut encoder = png::Encoder::new(
            fs::File::create(folder.join(name)).unwrap(),
            width as u32,
            height as u32,
        );
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(picture.pixels.as_flattened()).unwrap();
    }
}

/// Wine's server belongs to this test's display, so it ends with it.
impl Drop for Windows {
    fn drop(&mut self) {
        for flag in ["--kill", "--wait"] {
            let _ = wine_tool("wineserver").arg(flag).status();
        }
    }
}

const CLASSIC: (usize, usize, usize) = (38, 89, 3);
const WIDE: (usize, usize, usize) = (54, 124, 6);

#[test]
#[ignore = "needs Wine and cfx.exe"]
fn subcommands_print_and_scripts_give_the_pixels_that_they_give_on_linux() {
    let windows = Windows::new("800x600");
    let run = |arguments: &[&str]| {
        let output = windows.desk.prepare(wine("cfx.exe").args(arguments)).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        output.stdout
    };
    assert_eq!(run(&["calc", "6*7"]), b"42\n");
    for keys in [
        "TAN EXE 3 wait:3000 F1",
        "FRAC EXE wait:4000",
        "FRAC F3 F2 EXE 5 8 wait:500",
        "5 SIN XTT EXE F6 wait:2000",
    ] {
        let printed = run(&["--headless", "--seed", "1", "--print", "pixels", "--keys", keys]);
        assert_eq!(String::from_utf8(printed).unwrap(), on_linux(keys), "{keys}");
    }
    let picture = ["--headless", "--screenshot", "-"];
    assert!(run(&picture) == cfx().args(picture).output().unwrap().stdout);
}

#[test]
#[ignore = "needs Wine and cfx.exe"]
fn typing_quick_clicks_and_the_menu_work_and_alt_f4_closes_and_saves() {
    let mut windows = Windows::new("1920x1080");
    windows.open(wine("cfx.exe"), CLASSIC);
    let exe_key = [0xcc, 0x90, 0x55, 0xff];
    windows.desk.wait_until("our icon", |desk| {
        desk.property("_NET_WM_ICON").as_chunks().0.contains(&exe_key)
    });
    windows.desk.type_text("112*(3+4)>a");
    windows.desk.click(385, 887, 1);
    windows.desk.click(152, 757, 1);
    windows.desk.click(385, 887, 1);
    windows.desk.click(20, 0, 3);
    windows.desk.wait_until("the menu", |desk| desk.picture().pixels.contains(&[0xf2, 0xf2, 0xec]));
    windows.keep_picture("menu.png");
    windows.desk.click(100, 17, 1);
    windows.desk.wait_until("the screenshot", |desk| desk.path("pictures/cfx-001.png").exists());
    windows.desk.xdotool("key alt+F4");
    windows.desk.wait_for_the_end();

    let keys = "1 1 2 MUL LPAREN 3 ADD 4 RPAREN STORE ALPHA XTT EXE 5 EXE";
    let picture = Picture::open(&windows.desk.path("pictures/cfx-001.png")).lcd(0, 0, 4);
    // The cursor blinks in the fifth row.
    assert_eq!(picture[..129 * 32], on_linux(keys)[..129 * 32]);
    assert!(windows.saved("calculator.toml").contains("\"84\""));
}

#[test]
#[ignore = "needs Wine and cfx.exe"]
fn a_small_screen_shows_the_whole_calculator_and_a_minimised_size_is_not_saved() {
    let mut windows = Windows::new("1366x768");
    windows.open(wine("cfx.exe"), WIDE);
    windows.keep_picture("small-screen.png");
    let [left, top, width, height] = windows.desk.geometry();
    assert!(left >= 0 && top >= 0 && left + width <= 1366 && top + height <= 768);
    windows.desk.xdotool("key Next");
    windows.desk.wait_until("the lcd skin", |desk| desk.geometry()[2] < 600);
    assert!(windows.shell("minimise") && windows.shell("close"));
    windows.desk.wait_for_the_end();
    assert_eq!(
        windows.saved("window.toml"),
        "version = 2\nskin = \"lcd\"\nfade = true\n\n[sizes]\n"
    );
}

#[test]
#[ignore = "needs Wine and cfx.exe"]
fn a_double_click_leaves_no_console() {
    let mut windows = Windows::new("1920x1080");
    let mut double_click = wine("shell.exe");
    double_click.arg("start").arg(exe());
    windows.open(double_click, CLASSIC);
    windows.desk.wait_until("the console to go", |_| !windows.shell("has-console"));
    assert!(windows.shell("close"));
    windows.desk.wait_for_the_end();
}

#[test]
#[ignore = "needs Wine and cfx.exe"]
fn closing_the_console_that_it_was_started_from_ends_it_properly() {
    let mut windows = Windows::new("1920x1080");
    let mut in_console = wine("shell.exe");
    let path = format!("Z:{}", exe().display()).replace('/', "\\");
    in_console.args(["start", "cmd", "/c", &path, "--screenshot", "end.png"]);
    windows.open(in_console, CLASSIC);
    assert!(windows.shell("has-console") && windows.shell("close-console"));
    windows.desk.wait_until("the last screenshot", |desk| desk.path("end.png").exists());
}
