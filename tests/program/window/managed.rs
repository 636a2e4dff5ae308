//! The window's place and size under a window manager.

use std::fs;

use crate::desk::Desk;

fn managed_desk() -> Desk {
    let mut desk = Desk::new("us");
    desk.start_manager();
    desk
}

#[test]
#[ignore = "needs Xvfb, xdotool, Openbox and wmctrl"]
fn a_moved_window_opens_there_again_but_never_off_the_screen() {
    let mut desk = managed_desk();
    desk.open(&[]);
    desk.shell("wmctrl -r CFX-9850G -e 0,100,200,-1,-1");
    desk.wait_until("the move", |desk| desk.geometry()[0] < 120);
    let moved = desk.geometry();
    for _ in 0..2 {
        desk.close();
        desk.open(&[]);
        desk.wait_until("the same place", |desk| desk.geometry() == moved);
    }
    desk.close();
    fs::write(desk.path("memory/window.toml"), "version = 2\ncorner = [5000, -900]").unwrap();
    desk.open(&[]);
    desk.wait_until("the top right corner", |desk| {
        matches!(desk.geometry(), [1100..=1140, 0..=40, 460, 960])
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool, Openbox and wmctrl"]
fn a_maximised_window_stays_so_with_another_skin_and_is_restored_to_that_skins_size() {
    for state in ["maximized_vert,maximized_horz", "fullscreen"] {
        let mut desk = managed_desk();
        let settings = |desk: &Desk| fs::read_to_string(desk.path("memory/window.toml"));
        desk.open(&[]);
        desk.shell(&format!("wmctrl -r CFX-9850G -b add,{state}"));
        desk.wait_until("the whole width", |desk| desk.geometry()[2] == 1600);
        desk.xdotool("key Next");
        desk.wait_until("the wide skin", |desk| settings(desk).is_ok_and(|s| s.contains("wide")));
        desk.xdotool("sleep 0.5");
        assert_eq!(desk.geometry()[2], 1600, "{state}");
        desk.shell(&format!("wmctrl -r CFX-9850G -b remove,{state}"));
        desk.wait_until("the wide skin's size", |desk| desk.geometry()[2..] == [1296, 636]);
        desk.close();
        let settings = settings(&desk).unwrap();
        assert!(!settings.contains("classic") && !settings.contains("corner"), "{settings}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and xrdb"]
fn the_first_size_follows_the_desktops_scaling() {
    let mut desk = Desk::new("us");
    desk.shell("echo 'Xft.dpi: 120' | xrdb -nocpp -merge");
    desk.open(&[]);
    assert_eq!(desk.geometry()[2..], [575, 1200]);
}
