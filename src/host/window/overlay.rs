//! What the window paints over the case: the help, the hint that leads to it, and messages.

use crate::Key;
use crate::host::keymap::{ACTIONS, Binding, Keymap};
use crate::host::messages::Message;
use crate::host::skin::{Area, Brush, Case, Color, Point, Type};

const PAPER: Color = Color::rgb(0xf2f2ec);
const INK: Color = Color::rgb(0x16181a);
const NIGHT: Color = Color::rgb(0x101214);
/// Marks the letters that work only while the help shows.
const HELP_ONLY: Color = Color::rgb(0x7fd6ff);
const WARNING: Color = Color::rgb(0xffd27a);

const RECORDING: Color = Color::rgb(0xff5a4d);
/// The help's panel is laid out at this size, and scaled to the glass.
const HELP_SIZE: Point = [418.0, 222.0];

pub(super) fn draw_hint(brush: &mut Brush, [left, top, _, height]: Area, help_key: &str) {
    let (middle, grey) = (top + height / 2.0, Color::rgb(0xb4b7b8));
    let width = badge_width(help_key);
    draw_badge(brush, [left + width / 2.0, middle], help_key, grey);
    brush.text([left + width + 6.0, middle], "Help and PC keys", Type::plain(12.0, grey));
}

pub(super) fn draw_recording_mark(brush: &mut Brush, [left, top, width, _]: Area) {
    draw_badge(brush, [left + width - 26.0, top + 12.0], "• REC", RECORDING);
}

/// The box grows downwards if `area` cannot hold the text.
pub(super) fn draw_message(brush: &mut Brush, [left, top, width, height]: Area, message: &Message) {
    let style = Type::plain(13.5, INK);
    let lines = crate::support::text::wrap(&message.text, |line| style.width(line) <= width - 66.0);
    let text_height = 17.0 * lines.len() as f32;
    let height = height.max(text_height + 12.0);
    let paper = if message.is_warning { WARNING } else { PAPER };
    brush.fill_rounded([left, top, width, height], 10.0, paper);
    let first_line = top + (height - text_height + 17.0) / 2.0;
    for (line, index) in lines.iter().zip(0_u16..) {
        brush.text([left + 12.0, first_line + 17.0 * f32::from(index)], line, style);
    }
}

pub(super) fn draw_help(brush: &mut Brush, case: &Case, keymap: &Keymap) {
    let has_all_keys = case.key_centres().count() == Key::ALL.len();
    for (key, [x, y]) in case.key_centres().filter(|_| has_all_keys) {
        let ways = keymap.ways_to_press(key);
        let (text, color) = match (ways.direct.first(), ways.in_help) {
            (Some(name), _) => (short_name(name), PAPER),
            (None, letter) => (letter.unwrap_or_default(), HELP_ONLY),
        };
        // Low on the key, so that its own legend stays readable.
        let centre = if key.is_cursor() { [x, y] } else { [x + 14.0, y + 17.0] };
        draw_badge(brush, centre, &text, color);
    }

    let [left, top, width, height] = case.skin.glass;
    let panel = [left - 6.0, top - 6.0, width + 12.0, height + 12.0];
    brush.fill_rounded(panel, 8.0, NIGHT);
    let introduction = match has_all_keys {
        true => "Click a key, or press the PC key that is marked on it.\n\
                 You can also click on the screen, and scroll with the wheel.\n\
                 Letters, digits and signs are simply typed.\n\
                 Insert and Backspace edit text."
            .to_owned(),
        false => keymap.key_summary() + "\nYou can click on the screen, and scroll with the wheel.",
    };
    draw_help_panel(&mut brush.fitted(HELP_SIZE, panel), &introduction, keymap);
}

fn draw_help_panel(brush: &mut Brush, introduction: &str, keymap: &Keymap) {
    let plain = Type::plain(12.0, PAPER);
    let lines =
        crate::support::text::wrap(introduction, |line| plain.width(line) <= HELP_SIZE[0] - 16.0);
    for (line, index) in lines.iter().zip(0_u16..) {
        brush.text([8.0, 14.0 + 16.0 * f32::from(index)], line, plain);
    }
    brush.text(
        [8.0, 96.0],
        "A blue or [bracketed] letter works while this help shows.",
        Type::plain(12.0, HELP_ONLY),
    );
    for ((action, _, description), index) in ACTIONS.into_iter().zip(0_u16..) {
        let (x, y) = (8.0 + 218.0 * f32::from(index / 5), 120.0 + 22.0 * f32::from(index % 5));
        let ways = keymap.ways_to(Binding::Host(action));
        if let Some(letter) = ways.in_help {
            draw_badge(brush, [x + 9.0, y], &letter, HELP_ONLY);
        }
        if let Some(name) = ways.direct.first() {
            draw_badge(brush, [x + 47.0, y], &short_name(name), PAPER);
        }
        brush.text([x + 77.0, y], description, plain);
    }
}

fn short_name(name: &str) -> String {
    let short = match name {
        "Escape" => "Esc",
        "Delete" => "Del",
        "PageDown" => "PgDn",
        "Up" => "▲",
        "Down" => "▼",
        "Left" => "◀",
        "Right" => "▶",
        name => name,
    };
    short.to_owned()
}

fn badge_width(text: &str) -> f32 {
    (Type::plain(13.0, INK).width(text) + 8.0).max(18.0)
}

fn draw_badge(brush: &mut Brush, [x, y]: Point, text: &str, color: Color) {
    let style = Type::plain(13.0, INK);
    let width = badge_width(text);
    brush.fill_rounded([x - width / 2.0 - 1.0, y - 9.5, width + 2.0, 19.0], 5.0, NIGHT);
    brush.fill_rounded([x - width / 2.0, y - 8.5, width, 17.0], 4.0, color);
    brush.text_centred([x, y - 0.5], text, style);
}
