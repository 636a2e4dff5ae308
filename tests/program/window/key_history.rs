//! The strip of the last keys.

use std::fs;

use crate::common::Picture;
use crate::desk::Desk;

const DECK: [u8; 3] = [0x3a, 0x3c, 0x3e];
const LIGHT: [u8; 3] = [0xff, 0xe9, 0x4d];
const GLASS: [u8; 3] = [0xb9, 0xc6, 0xa0];

/// The rows of the strip, which begins where the right edge takes its colour.
fn strip(picture: &Picture) -> &[[u8; 3]] {
    let rows =
        picture.pixels.chunks(picture.width).rev().take_while(|row| row.last() == Some(&DECK));
    &picture.pixels[picture.pixels.len() - rows.count() * picture.width..]
}

fn is_empty(desk: &Desk) -> bool {
    let picture = desk.picture();
    !strip(&picture).is_empty() && strip(&picture).iter().all(|&pixel| pixel == DECK)
}

/// Chooses the menu's item that is so many rows from its end.
fn choose_from_the_end(desk: &Desk, rows: usize) {
    desk.xdotool(&format!("key question z {} Return", "Up ".repeat(rows)));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn the_last_keys_show_below_the_lcd_and_are_copied_cleared_and_remembered() {
    for skin in ["classic", "lcd"] {
        let mut desk = Desk::new("us");
        desk.open(&["--skin", skin]);
        assert!(strip(&desk.picture()).is_empty());
        desk.xdotool("key ctrl+k");
        desk.wait_until("an empty strip", is_empty);
        desk.type_text("1sqrt4");
        desk.wait_until("a lit key", |desk| strip(&desk.picture()).contains(&LIGHT));
        desk.wait_until("the light to go", |desk| !desk.picture().pixels.contains(&LIGHT));
        let picture = desk.picture();
        assert!(picture.pixels.contains(&GLASS) && !strip(&picture).contains(&GLASS));

        let clipboard_has = |option: &str, text: &str| {
            desk.shell(&format!(
                "timeout 20 sh -c 'until xclip -selection clipboard -o {option} | grep -qx \"{text}\"; do sleep 0.05; done'"
            ))
        };
        choose_from_the_end(&desk, 7);
        clipboard_has("", "1 SHIFT x² 4");
        choose_from_the_end(&desk, 6);
        clipboard_has("-t TARGETS", "image/png");
        choose_from_the_end(&desk, 8);
        desk.wait_until("a cleared strip", is_empty);
        desk.close();

        desk.open(&["--skin", skin]);
        desk.wait_until("the strip again", is_empty);
        desk.xdotool("key ctrl+k");
        desk.wait_until("the strip to go", |desk| strip(&desk.picture()).is_empty());
        desk.close();
        assert!(!fs::read_to_string(desk.path("memory/window.toml")).unwrap().contains("key"));
    }
}
