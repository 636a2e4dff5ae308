//! What the window paints over the case: the help, the hint that leads to it, and messages.

use crate::Key;
use crate::host::keymap::{Action, Binding, HELP_CHARACTER, Ways};
use crate::host::skin::{Area, Brush, Case, Color, Point, Type};

const PAPER: Color = Color::rgb(0xf2f2ec);
const INK: Color = Color::rgb(0x16181a);
const NIGHT: Color = Color::rgb(0x101214);
/// Marks the letters that work only while the help shows.
const HELP_ONLY: Color = Color::rgb(0x7fd6ff);
const WARNING: Color = Color::rgb(0xffd27a);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Message {
    pub text: String,
    pub is_warning: bool,
}

pub(super) fn draw_hint(brush: &mut Brush, [left, top, _, height]: Area) {
    let middle = top + height / 2.0;
    let grey = Color::rgb(0xb4b7b8);
    brush.fill_rounded([left, middle - 8.0, 16.0, 16.0], 4.0, grey);
    brush.text_centred([left + 8.0, middle], &HELP_CHARACTER.to_string(), Type::plain(13.0, INK));
    brush.text([left + 22.0, middle], "Help and PC keys", Type::plain(12.0, grey));
}

/// The box grows downwards if `area` cannot hold the text.
pub(super) fn draw_message(brush: &mut Brush, [left, top, width, height]: Area, message: &Message) {
    let style = Type::plain(13.5, INK);
    let lines = crate::text::wrap(&message.text, |line| style.width(line) <= width - 24.0);
    let text_height = 17.0 * lines.len() as f32;
    let height = height.max(text_height + 12.0);
    let paper = if message.is_warning { WARNING } else { PAPER };
    brush.fill_rounded([left, top, width, height], 10.0, paper);
    let first_line = top + (height - text_height + 17.0) / 2.0;
    for (line, index) in lines.iter().zip(0_u16..) {
        brush.text([left + 12.0, first_line + 17.0 * f32::from(index)], line, style);
    }
}

pub(super) fn draw_help(brush: &mut Brush, case: &Case) {
    for (key, [x, y]) in case.key_centres() {
        let ways = Ways::to_press(key);
        let (text, color) = match (ways.direct.first(), ways.in_help) {
            (Some(name), _) => (short_name(name), PAPER),
            (None, letter) => (String::from_iter(letter), HELP_ONLY),
        };
        // Low on the key, so that its own legend stays readable.
        let centre = if Key::is_cursor(key) { [x, y] } else { [x + 14.0, y + 17.0] };
        draw_badge(brush, centre, &text, color);
    }

    let [left, top, width, height] = case.skin.glass;
    brush.fill_rounded([left - 12.0, top - 14.0, width + 24.0, height + 28.0], 8.0, NIGHT);
    let plain = Type::plain(13.0, PAPER);
    let mut y = top + 4.0;
    for (line, color) in [
        ("Click a key, or press the PC key that is marked on it.", PAPER),
        ("Letters, digits and signs are simply typed.", PAPER),
        ("Home is MENU too. Insert and Backspace edit text.", PAPER),
        ("A blue letter works while this help shows.", HELP_ONLY),
    ] {
        brush.text([left + 4.0, y], line, Type::plain(plain.size, color));
        y += 19.0;
    }
    y += 14.0;
    for action in Action::ALL {
        let ways = Ways::to(Binding::Host(action));
        if let Some(letter) = ways.in_help {
            draw_badge(brush, [left + 14.0, y], &letter.to_string(), HELP_ONLY);
        }
        if let Some(name) = ways.direct.first() {
            draw_badge(brush, [left + 48.0, y], name, PAPER);
        }
        brush.text([left + 78.0, y], action.description(), plain);
        y += 24.0;
    }
}

fn short_name(name: &str) -> String {
    let short = match name {
        "Escape" => "Esc",
        "Delete" => "Del",
        "Up" => "▲",
        "Down" => "▼",
        "Left" => "◀",
        "Right" => "▶",
        name => name,
    };
    short.to_owned()
}

fn draw_badge(brush: &mut Brush, [x, y]: Point, text: &str, color: Color) {
    let style = Type::plain(13.0, INK);
    let width = (style.width(text) + 8.0).max(18.0);
    brush.fill_rounded([x - width / 2.0 - 1.0, y - 9.5, width + 2.0, 19.0], 5.0, NIGHT);
    brush.fill_rounded([x - width / 2.0, y - 8.5, width, 17.0], 4.0, color);
    brush.text_centred([x, y - 0.5], text, style);
}
