//! Small screens, several monitors, and the keys that desktops have.

use std::fs;

use super::{headless, wait_for_screen};
use crate::desk::Desk;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_first_start_on_a_low_screen_has_the_wide_skin_and_says_so_once() {
    let mut desk = Desk::with_screen("us", "1366x768");
    let menu = headless(&[], "");
    let shows_message = [(); 2].map(|()| {
        desk.open(&[]);
        let (picture, [left, top, width, height]) = (desk.picture(), desk.geometry());
        assert!(left >= 0 && top >= 0 && left + width <= 1366 && top + height <= 768);
        assert_eq!(picture.lcd(54, 124, 6), menu);
        desk.quit();
        picture.pixels[30 * picture.width + 400] == [0xf2, 0xf2, 0xec]
    });
    assert_eq!(shows_message, [true, false]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn just_under_its_own_size_the_lcd_still_fills_the_glass_and_takes_clicks() {
    let mut desk = Desk::new("us");
    desk.open(&["--screenshot", "end.png"]);
    desk.resize(450, 940);
    let ink_width = |desk: &Desk| {
        let picture = desk.picture();
        let row = &picture.pixels[96 * picture.width..][36..picture.width - 36];
        let is_ink = |pixel: &[u8; 3]| pixel[1] < 100;
        row.iter()
            .rposition(is_ink)
            .zip(row.iter().position(is_ink))
            .map_or(0, |(last, first)| last - first)
    };
    desk.wait_until("an LCD of nearly 3×", |desk| {
        (350..378).contains(&ink_width(desk)) && desk.picture().width == 450
    });
    desk.click(360, 175, 1);
    desk.quit();
    assert_eq!(super::Picture::open(&desk.path("end.png")).lcd(0, 0, 4), headless(&[], "5"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xrandr"]
fn with_two_monitors_the_window_stays_on_the_pointers() {
    let mut desk = Desk::with_screen("us", "3200x1100");
    desk.shell("xrandr --setmonitor left 1600/400x1100/300+0+0 screen && xrandr --setmonitor right 1600/400x1100/300+1600+0 none");
    desk.xdotool("mousemove 3000 500");
    desk.open(&[]);
    assert!(desk.geometry()[0] >= 1600);
    desk.xdotool("key Next");
    desk.wait_until("the wide skin", |desk| desk.geometry()[2] == 1296);
    assert!((1600..=3200 - 1296).contains(&desk.geometry()[0]));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_has_a_class_an_icon_and_a_least_size() {
    let mut desk = Desk::new("us");
    desk.open(&[]);
    let words = |name| {
        Vec::from_iter(
            desk.property(name).as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word)),
        )
    };
    assert_eq!(desk.property("WM_CLASS"), b"cfx\0cfx9850g\0");
    assert_eq!(
        (&words("_NET_WM_ICON")[..2], words("_NET_WM_ICON").len()),
        (&[128, 128][..], 2 + 128 * 128)
    );
    assert_eq!(words("WM_NORMAL_HINTS")[5..7], [154, 320]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn super_v_pastes_and_alt_f4_closes() {
    let mut desk = Desk::new("us");
    desk.open(&["--keys", "1"]);
    desk.shell("printf 35 | xclip -selection clipboard >/dev/null 2>&1");
    desk.xdotool("sleep 0.3 key super+v");
    wait_for_screen(&desk, &[], "1 3 5");
    desk.xdotool("key alt+F4");
    desk.wait_for_the_end();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_resting_window_loses_no_quick_click_or_key() {
    let mut desk = Desk::new("us");
    desk.open(&["--log-keys", "run.keys"]);
    desk.point_at(152, 757);
    for action in ["click 1", "key F9", "click 1"] {
        desk.xdotool(&format!("sleep 1.8 {action}"));
    }
    desk.quit();
    let log = fs::read_to_string(desk.path("run.keys")).unwrap();
    assert_eq!(
        Vec::from_iter(log.split_whitespace().filter(|word| word.starts_with("down:"))),
        ["down:5", "down:MENU", "down:5"]
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_that_was_hidden_shows_its_picture_again() {
    let mut desk = Desk::new("us");
    desk.open(&[]);
    let rest = desk.picture();
    desk.xdotool("search --name CFX-9850G windowunmap --sync windowmap --sync sleep 0.5");
    assert!(desk.picture() == rest);
}
