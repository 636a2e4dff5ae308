//! The real window, under Xvfb. Run with `cargo test window:: -- --ignored`.

mod key_history;
mod laptops;
mod managed;
mod menu;

use std::collections::BTreeMap;
use std::fs;

use crate::common::{Picture, cfx};
use crate::desk::Desk;

/// Two people on the largest field, so that every digit is a move and none waits for the computer.
const GAME: [&str; 7] = ["tactix", "--size", "10x10", "--players", "2", "--blink", "0"];

/// Each key of the calculator, and the PC keys that press it.
const BINDINGS: &str = "F1:F1 F2:F2 F3:F3 F4:F4 F5:F5 F6:F6 OPTN:F8 OPTN:?o MENU:?h VARS:?v MENU:F9 MENU:Home UP:Up \
    LEFT:Left RIGHT:Right DOWN:Down SQUARE:?u POWER:Prior EXIT:Escape XTT:?x LOG:?g LN:?n SIN:?s COS:?c \
    TAN:?t FRAC:?f FD:?d LPAREN:parenleft RPAREN:parenright COMMA:comma STORE:greater 7:7 8:8 9:9 \
    DEL:Delete AC:End AC:?b 4:4 5:5 6:6 MUL:asterisk DIV:slash 1:1 2:2 3:3 ADD:plus SUB:minus 0:0 DOT:period \
    EXP:?e NEG:underscore EXE:Return EXE:KP_Enter 5:KP_5 ADD:KP_Add SUB:KP_Subtract MUL:KP_Multiply \
    DIV:KP_Divide ALPHA:F7 ALPHA:?l SHIFT:Tab";

/// Where each key's centre is in a window of the default size.
fn key_centres() -> BTreeMap<String, (usize, usize)> {
    let skin: toml::Table = include_str!("../../../skins/classic.toml").parse().unwrap();
    let centre = |(name, key): (&String, &toml::Value)| {
        let [x, y]: [f64; 2] = key["at"].clone().try_into().unwrap();
        (name.clone(), (x as usize, y as usize))
    };
    skin["keys"].as_table().unwrap().iter().map(centre).collect()
}

/// The keys that are darker (`Less`) or lighter than at rest.
fn keys_that_differ(rest: &Picture, now: &Picture, way: std::cmp::Ordering) -> Vec<String> {
    let brightness = |picture: &Picture, (x, y): (usize, usize)| -> u32 {
        let rows = (y - 9..y + 9).map(|y| &picture.pixels[y * picture.width..][x - 9..x + 9]);
        rows.flatten().flatten().map(|&channel| u32::from(channel)).sum()
    };
    // A redrawn key may differ from its first drawing by a rounding error.
    let differs = |centre| {
        let (now, rest) = (brightness(now, centre), brightness(rest, centre));
        now.abs_diff(rest) > 500 && now.cmp(&rest) == way
    };
    key_centres().into_iter().filter(|&(_, centre)| differs(centre)).map(|(name, _)| name).collect()
}

#[track_caller]
fn wait_for_pressed(desk: &Desk, rest: &Picture, name: &str) {
    let pressed = |desk: &Desk| keys_that_differ(rest, &desk.picture(), std::cmp::Ordering::Less);
    desk.wait_until(&format!("{name} alone to look pressed"), |desk| pressed(desk) == [name]);
}

fn headless(arguments: &[&str], keys: &str) -> String {
    let options = ["--headless", "--seed", "1", "--print", "pixels", "--keys", keys];
    String::from_utf8(cfx().args(options).args(arguments).output().unwrap().stdout).unwrap()
}

/// Waits until the window shows what a headless run shows after these keys.
#[track_caller]
fn wait_for_screen(desk: &Desk, arguments: &[&str], keys: &str) {
    let expected = headless(arguments, &format!("{keys} wait:2000"));
    desk.wait_until(&format!("the screen after {keys}"), |desk| {
        desk.picture().lcd(38, 89, 3) == expected
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn no_digit_is_lost_doubled_or_reordered_on_any_layout() {
    let digits = "1223344556677889900";
    for layout in ["us", "de", "fr"] {
        let mut desk = Desk::new(layout);
        desk.open(&GAME);
        desk.type_text(digits);
        let keys = String::from_iter(digits.chars().flat_map(|digit| [digit, ' ']));
        wait_for_screen(&desk, &GAME, &keys);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn overlapping_presses_count_and_a_held_digit_is_one_move() {
    for layout in ["us", "fr"] {
        let mut desk = Desk::new(layout);
        desk.open(&GAME);
        desk.xdotool("keydown 1 keydown 2 keydown 3 keyup 1 keyup 2 keyup 3 keydown 4 sleep 1.2 keyup 4 key 5");
        wait_for_screen(&desk, &GAME, "1 2 3 4 5");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_dead_circumflex_presses_power_and_swallows_nothing() {
    let mut desk = Desk::new("de");
    desk.open(&GAME);
    let rest = desk.picture();
    desk.xdotool("keydown dead_circumflex");
    wait_for_pressed(&desk, &rest, "POWER");
    desk.xdotool("keyup dead_circumflex key 2 dead_circumflex 4");
    wait_for_screen(&desk, &GAME, "2 4");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn typed_and_pasted_text_is_read_as_a_listing_and_its_log_replays() {
    for (layout, power) in
        [("us", "asciicircum"), ("de", "dead_circumflex"), ("fr", "dead_circumflex")]
    {
        let mut desk = Desk::new(layout);
        desk.open(&["--keys", "1", "--log-keys", "run.keys"]);
        desk.type_text("?->a");
        desk.xdotool("key Return 1 Return");
        desk.type_text("6.67e-11*2e11+0*pi");
        desk.xdotool(&format!("key BackSpace Return 2 {power} 3 Return"));
        desk.shell("printf '10−3²\\n' | xclip -selection clipboard >/dev/null 2>&1");
        desk.xdotool("sleep 0.3 key ctrl+v");
        let keys = "1 type:?->a EXE 1 EXE 6 DOT 6 7 EXP NEG 1 1 MUL 2 EXP 1 1 ADD 0 MUL ALPHA 4 ALPHA LPAREN EXE \
                    2 POWER 3 EXE 1 0 SUB 3 SQUARE EXE";
        wait_for_screen(&desk, &[], keys);
        desk.quit();
        let log = desk.path("run.keys");
        assert_eq!(
            headless(&["--script", log.to_str().unwrap()], "AC UP"),
            headless(&[], &format!("{keys} AC UP"))
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn all_50_keys_are_reached_from_each_layout() {
    let bindings = Vec::from_iter(BINDINGS.split(' ').map(|pair| pair.split_once(':').unwrap()));
    assert!(key_centres().keys().all(|key| bindings.iter().any(|(name, _)| name == key)));
    for layout in ["us", "de", "fr"] {
        let mut desk = Desk::new(layout);
        desk.open(&[]);
        let rest = desk.picture();
        for &(name, binding) in &bindings {
            let pc_key = binding.trim_start_matches('?');
            let help = if pc_key == binding { "" } else { "key question" };
            desk.xdotool(&format!("{help} keydown {pc_key}"));
            wait_for_pressed(&desk, &rest, name);
            desk.xdotool(&format!("keyup {pc_key}"));
        }
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn each_of_the_50_keys_answers_hover_and_click() {
    let mut desk = Desk::new("us");
    desk.open(&[]);
    let rest = desk.picture();
    assert_eq!((rest.size(), key_centres().len()), ((460, 960), 50));
    for (name, (x, y)) in key_centres() {
        desk.point_at(x, y);
        let lit =
            |desk: &Desk| keys_that_differ(&rest, &desk.picture(), std::cmp::Ordering::Greater);
        desk.wait_until(&format!("{name} to light up"), |desk| lit(desk) == [name.as_str()]);
        desk.xdotool("mousedown 1");
        wait_for_pressed(&desk, &rest, &name);
        desk.xdotool("mouseup 1");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn clicks_play_the_game() {
    let mut desk = Desk::new("us");
    desk.open(&GAME);
    let (rest, keys) = (desk.picture(), "0 7 DOWN EXE 3");
    for name in keys.split(' ') {
        let (x, y) = key_centres()[name];
        desk.point_at(x, y);
        desk.xdotool("sleep 0.2 mousedown 1");
        wait_for_pressed(&desk, &rest, name);
        desk.xdotool("mouseup 1");
    }
    wait_for_screen(&desk, &GAME, keys);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_part_of_the_lcd_lights_up_and_its_click_shows_on_the_keypad_and_in_the_log() {
    let mut desk = Desk::new("us");
    desk.open(&["--log-keys", "run.keys"]);
    let rest = desk.picture();
    let tile = |picture: &Picture| picture.pixels[(89 + 3 * 9) * 460 + 38 + 3 * 27];
    desk.point_at(38 + 3 * 35, 89 + 3 * 15);
    desk.wait_until("the light", |desk| tile(&desk.picture()) > tile(&rest));
    desk.point_at(38 + 3 * 10, 89 + 3 * 15);
    desk.xdotool("mousedown 1");
    wait_for_pressed(&desk, &rest, "TAN");
    desk.xdotool("mouseup 1 mousemove 0 0");
    wait_for_screen(&desk, &[], "TAN");
    desk.point_at(2, 2);
    desk.quit();
    assert!(fs::read_to_string(desk.path("run.keys")).unwrap().contains("down:TAN"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_lcd_skin_is_played_by_clicks_and_the_wheel() {
    let mut desk = Desk::new("us");
    desk.open(&["--skin", "lcd"]);
    let click = |x, y, buttons: &str| {
        desk.point_at(x, y);
        desk.xdotool(buttons);
    };
    let on_lcd = |x: usize, y: usize, buttons| click(14 + 4 * x, 34 + 4 * y, buttons);
    on_lcd(10, 15, "click 1");
    on_lcd(30, 60, "click 1 click 5 click 5 click 4");
    on_lcd(30, 60, "click 1");
    click(381, 14, "click 1");
    on_lcd(64, 27, "click 1");
    let expected = headless(&[], "TAN F2 DOWN F2 EXIT EXE");
    desk.wait_until("the game", |desk| desk.picture().lcd(14, 34, 4) == expected);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_sum_is_typed_corrected_and_finished_with_the_quickest_clicks() {
    let mut desk = Desk::new("us");
    desk.open(&["--keys", "1"]);
    desk.xdotool("sleep 0.3 type 2*(3+5");
    desk.xdotool("key BackSpace type 4)^");
    for name in ["2", "EXE"] {
        let (x, y) = key_centres()[name];
        desk.point_at(x, y);
        desk.xdotool("click 1");
    }
    wait_for_screen(&desk, &[], "1 2 MUL LPAREN 3 ADD 4 RPAREN POWER 2 EXE");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_name_is_typed_and_corrected_after_a_script() {
    let mut desk = Desk::new("de");
    let win = fs::canonicalize("tests/screens/tactix-win.keys").unwrap();
    desk.open(&["tactix", "--script", win.to_str().unwrap()]);
    desk.xdotool("key Return BackSpace");
    desk.type_text("Zoy 9+x");
    desk.xdotool("key BackSpace Left Left Left Left BackSpace Insert e Return");
    let saved = |desk: &Desk| fs::read_to_string(desk.path("memory/tactix-highscores.toml"));
    desk.wait_until("the name", |desk| saved(desk).is_ok_and(|file| file.contains("\"ZEY 9+\"")));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_resized_window_redraws_and_opens_at_that_size_again() {
    let mut desk = Desk::new("us");
    desk.open(&[]);
    let menu = headless(&[], "");
    for ((width, height), (left, top, scale)) in
        [((900, 640), (321, 59, 2)), ((690, 1280), (89, 119, 4))]
    {
        desk.resize(width, height);
        desk.wait_until("the redrawn LCD", |desk| desk.picture().lcd(left, top, scale) == menu);
    }
    desk.quit();
    desk.open(&[]);
    assert_eq!(desk.picture().size(), (690, 1280));
    desk.quit();
    desk.open(&["--scale", "2"]);
    assert_eq!(desk.picture().size(), (307, 640));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn pictures_are_announced_and_never_overwrite() {
    let mut desk = Desk::new("us");
    fs::create_dir(desk.path("pictures")).unwrap();
    fs::write(desk.path("pictures/cfx-001.png"), "mine").unwrap();
    desk.open(&[]);
    let before = desk.picture();
    desk.xdotool("key F12 F11");
    desk.wait_until("a message", |desk| {
        desk.picture().pixels[..460 * 60] != before.pixels[..460 * 60]
    });
    desk.quit();

    assert_eq!(fs::read(desk.path("pictures/cfx-001.png")).unwrap(), b"mine");
    assert_eq!(Picture::open(&desk.path("pictures/cfx-002.png")).lcd(0, 0, 4), headless(&[], ""));
    assert_eq!(Picture::open(&desk.path("pictures/cfx-003.png")).size(), (460, 960));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_click_on_the_hint_opens_the_help_and_escape_only_closes_it() {
    let mut desk = Desk::new("us");
    desk.open(&GAME);
    let rest = desk.picture();
    desk.point_at(100, 924);
    desk.xdotool("mousedown 1");
    desk.wait_until("the help", |desk| desk.picture().lcd(38, 89, 3) != rest.lcd(38, 89, 3));
    desk.xdotool("mouseup 1 key Escape");
    desk.wait_until("the game", |desk| desk.picture() == rest);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_skins_go_round_and_the_choice_is_remembered() {
    let mut desk = Desk::new("us");
    desk.open(&[]);
    let shows = |desk: &Desk, size, (left, top, scale), keys| {
        let lcd = headless(&[], keys);
        desk.wait_until("the skin", |desk| {
            let picture = desk.picture();
            picture.size() == size && picture.lcd(left, top, scale) == lcd
        });
    };
    // Without a window manager, keys go to the window under the pointer.
    desk.xdotool("mousemove 800 700 key Next");
    shows(&desk, (1296, 636), (54, 124, 6), "");
    desk.point_at(385 + 842, 887 - 324);
    desk.xdotool("sleep 0.2 mousedown 1");
    shows(&desk, (1296, 636), (54, 124, 6), "EXE");
    desk.xdotool("mouseup 1 mousemove 800 700 key Next");
    shows(&desk, (540, 304), (14, 34, 4), "EXE");
    desk.quit();
    desk.open(&[]);
    shows(&desk, (540, 304), (14, 34, 4), "");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn closing_the_window_finishes_a_recording_and_a_log_that_replays_to_the_same_pixels() {
    let mut desk = Desk::new("us");
    desk.open(&["--log-keys", "run.keys", "--screenshot", "end.png"]);
    desk.xdotool("key F10 g F2 keydown Down sleep 0.8 keyup Down key Return sleep 0.7");
    desk.wait_until("the red mark", |desk| desk.picture().pixels.contains(&[0xff, 0x5a, 0x4d]));
    desk.close();

    let end = Picture::open(&desk.path("end.png")).lcd(0, 0, 4);
    assert_eq!(
        crate::common::frames_of(&desk.path("pictures/cfx-001.gif")).pop().unwrap().0.lcd(0, 0, 4),
        end
    );
    let replay = cfx()
        .args(["--headless", "--print", "pixels", "--script"])
        .arg(desk.path("run.keys"))
        .output();
    assert_eq!(String::from_utf8(replay.unwrap().stdout).unwrap(), end);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn the_clipboard_takes_the_lcd_and_a_stray_paste_plays_no_move() {
    let mut desk = Desk::new("us");
    desk.open(&GAME);
    let xclip = |words: &str| desk.shell(&format!("cd '{}' && {words}", desk.path("").display()));
    xclip("printf '3 5\\r\\n0' | xclip -selection clipboard >/dev/null 2>&1");
    desk.xdotool("sleep 0.3 key ctrl+v sleep 0.5 key 7");
    wait_for_screen(&desk, &GAME, "7");

    desk.xdotool("key ctrl+c");
    xclip(
        "timeout 20 sh -c 'until xclip -selection clipboard -o -t TARGETS | grep -q png; do sleep 0.05; done'",
    );
    xclip("xclip -selection clipboard -o -t image/png > copied.png");
    let copied = fs::read(desk.path("copied.png")).unwrap();
    let size = png::Decoder::new(std::io::Cursor::new(copied)).read_info().unwrap().info().size();
    assert_eq!(size, (512, 256));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn closing_with_unsaved_changes_takes_a_second_closing_which_tries_to_save_again() {
    let mut desk = Desk::new("us");
    fs::write(desk.path("memory"), "a file is in the way").unwrap();
    desk.open(&[]);
    let menu = desk.picture().lcd(38, 89, 3);
    desk.xdotool("key Return F2 F3 Home");
    desk.wait_until("the banner", |desk| {
        let lcd = desk.picture().lcd(38, 89, 3);
        lcd[..129] != menu[..129] && lcd[129 * 8..] == menu[129 * 8..]
    });
    desk.close_in_vain();
    desk.wait_until("the warning's frame", |desk| {
        desk.picture().lcd(38, 89, 3).ends_with("####\n")
    });
    fs::remove_file(desk.path("memory")).unwrap();
    desk.close();
    assert!(
        fs::read_to_string(desk.path("memory/tactix-options.toml")).unwrap().contains("range = 20")
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_double_click_on_del_does_not_answer_its_question() {
    let mut desk = Desk::new("us");
    let keys = "1 7 STORE ALPHA XTT EXE MENU COS DOWN";
    desk.open(&["--keys", keys]);
    wait_for_screen(&desk, &[], keys);
    desk.point_at(38 + 3 * 10, 89 + 3 * 60);
    desk.xdotool("click --repeat 2 --delay 30 1");
    desk.point_at(2, 2);
    desk.xdotool("sleep 0.3");
    wait_for_screen(&desk, &[], &format!("{keys} F1"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_double_click_on_code_does_not_close_it_again() {
    let mut desk = Desk::new("us");
    desk.open(&["snake", "--keys", "F3"]);
    wait_for_screen(&desk, &["snake"], "F3");
    desk.point_at(38 + 3 * 115, 89 + 3 * 60);
    desk.xdotool("click --repeat 2 --delay 200 1");
    desk.point_at(2, 2);
    desk.xdotool("sleep 0.3");
    wait_for_screen(&desk, &["snake"], "F3 F6");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_code_is_copied_as_text_and_pasted_at_the_title() {
    let mut desk = Desk::new("us");
    desk.open(&["tactix", "--size", "2x2", "--blink", "0", "--keys", "1 wait:900 2 wait:2000 ADD"]);
    wait_for_screen(&desk, &["tactix", "--size", "2x2"], "1 wait:3000 2 wait:3000 ADD");
    desk.xdotool("key ctrl+c");
    desk.shell(
        "timeout 20 sh -c 'until xclip -selection clipboard -o | grep -q ^T; do sleep 0.05; done'",
    );
    desk.xdotool("key Escape Escape ctrl+v Return F1");
    desk.wait_until("the challenge", |desk| {
        fs::read_to_string(desk.path("memory/tactix-game.toml"))
            .is_ok_and(|game| game.contains("to_beat"))
    });
}
