//! The window's menu and the help's actions, by mouse alone.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::{GAME, headless, wait_for_screen};
use crate::common::{Picture, cfx, frames_of};
use crate::desk::Desk;

const ITEMS: [&str; 18] = [
    "picture",
    "copy",
    "case",
    "record",
    "paste",
    "undo",
    "skin",
    "skin-back",
    "panel",
    "fade",
    "speed",
    "print",
    "keys",
    "file",
    "pictures",
    "data",
    "help",
    "quit",
];

fn choose(desk: &Desk, item: &str) {
    desk.click(20, 0, 3);
    desk.click(100, 17 + 22 * ITEMS.iter().position(|&name| name == item).unwrap(), 1);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_right_click_leads_to_pictures_recordings_the_clipboard_and_the_end() {
    let mut desk = Desk::new("us");
    desk.open(&["--keys", "1"]);
    desk.shell("printf 35 | xclip -selection clipboard >/dev/null 2>&1; sleep 0.3");
    for item in ["record", "paste", "picture", "case", "copy", "record"] {
        choose(&desk, item);
    }
    desk.point_at(2, 2);
    wait_for_screen(&desk, &[], "1 3 5");
    desk.shell("timeout 20 sh -c 'until xclip -selection clipboard -o -t TARGETS | grep -q png; do sleep 0.05; done'");
    choose(&desk, "quit");
    desk.wait_for_the_end();
    let sizes = ["001", "002"]
        .map(|number| Picture::open(&desk.path(&format!("pictures/cfx-{number}.png"))).size());
    assert_eq!(sizes, [(512, 256), (460, 960)]);
    assert!(frames_of(&desk.path("pictures/cfx-001.gif")).len() > 1);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_menu_sets_the_panel_the_speed_and_the_skin_and_opens_the_folders() {
    let mut desk = Desk::new("us");
    let opener = desk.path("xdg-open");
    fs::write(&opener, "#!/bin/sh\necho \"$1\" >>opened\n").unwrap();
    fs::set_permissions(&opener, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = cfx();
    command.env("PATH", desk.path(""));
    desk.open_with(command, &["--log-keys", "run.keys"]);
    for item in ["panel", "fade", "speed", "pictures", "data", "skin"] {
        choose(&desk, item);
    }
    desk.wait_until("the wide skin", |desk| desk.geometry()[2] == 1296);
    let read = |desk: &Desk, name| fs::read_to_string(desk.path(name)).unwrap_or_default();
    desk.wait_until("the folders", |desk| {
        ["/pictures\n", "/memory\n"].iter().all(|end| read(desk, "opened").contains(end))
    });
    choose(&desk, "skin-back");
    desk.wait_until("the classic skin", |desk| desk.geometry()[2] == 460);
    desk.close();
    assert!(read(&desk, "memory/display.toml").contains("color"));
    assert!(read(&desk, "memory/window.toml").contains("fade = false"));
    assert!(read(&desk, "run.keys").contains("speed:max"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_menu_opens_the_file_that_the_desktops_chooser_names() {
    let mut desk = Desk::new("us");
    fs::write(desk.path("my game.txt"), "6×7").unwrap();
    let chooser = desk.path("zenity");
    fs::write(&chooser, "#!/bin/sh\necho \"$PWD/my game.txt\"\n").unwrap();
    fs::set_permissions(&chooser, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = cfx();
    command.env("PATH", desk.path(""));
    desk.open_with(command, &[]);
    choose(&desk, "file");
    desk.wait_until("the program", |desk| {
        fs::read_to_string(desk.path("memory/programs.toml")).is_ok_and(|s| s.contains("MY GAME"))
    });
    desk.close();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_button_opens_the_menu_and_leaving_it_presses_nothing() {
    let mut desk = Desk::new("us");
    desk.open(&GAME);
    let rest = desk.picture();
    for way_out in ["key Escape", "click 1"] {
        desk.click(195, 924, 1);
        desk.wait_until("the menu", |desk| desk.picture().pixels.contains(&[0xf2, 0xf2, 0xec]));
        desk.point_at(385, 757);
        desk.xdotool(way_out);
        desk.point_at(2, 2);
        desk.wait_until("the menu to go", |desk| {
            !desk.picture().pixels.contains(&[0xf2, 0xf2, 0xec])
        });
    }
    desk.xdotool("key question z Down Return");
    desk.quit();
    assert_eq!(Picture::open(&desk.path("pictures/cfx-001.png")).lcd(0, 0, 4), rest.lcd(38, 89, 3));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_action_in_the_help_can_be_clicked() {
    let mut desk = Desk::new("us");
    desk.open(&[]);
    choose(&desk, "help");
    desk.click(140, 168, 1);
    desk.quit();
    assert_eq!(Picture::open(&desk.path("pictures/cfx-001.png")).lcd(0, 0, 4), headless(&[], ""));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn ctrl_z_undoes_an_erasure_and_the_menu_takes_that_back() {
    let mut desk = Desk::new("us");
    desk.open(&["--keys", "4 7 EXE 8 EXE UP UP F4 F1"]);
    wait_for_screen(&desk, &[], "4");
    desk.xdotool("key ctrl+z");
    wait_for_screen(&desk, &[], "4 7 EXE 8 EXE UP UP");
    choose(&desk, "undo");
    desk.point_at(2, 2);
    wait_for_screen(&desk, &[], "4");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn closing_offers_to_keep_what_was_edited_under_run() {
    for (answer, is_kept) in [("F1", true), ("alt+F4", true), ("Escape alt+F4 F6", false)] {
        let mut desk = Desk::new("us");
        fs::write(desk.path("a.txt"), "1").unwrap();
        desk.open(&["run", "a.txt", "--keys", "EXIT F2 type:42"]);
        desk.xdotool(&format!("sleep 1 key alt+F4 sleep 0.3 key --delay 200 {answer}"));
        desk.wait_for_the_end();
        let saved = fs::read_to_string(desk.path("memory/programs.toml")).unwrap_or_default();
        assert_eq!(saved.contains("\"42\""), is_kept, "{answer}");
        assert_eq!(fs::read_to_string(desk.path("a.txt")).unwrap(), "1");
    }
}
