//! Small things that the window paints over the case: its two buttons, messages, and badges.

use crate::host::messages::Message;
use crate::host::skin::{Area, Brush, Color, Point, TextStyle};

pub(super) const PAPER: Color = Color::rgb(0xf2f2ec);
pub(super) const INK: Color = Color::rgb(0x16181a);
pub(super) const NIGHT: Color = Color::rgb(0x101214);

const WARNING: Color = Color::rgb(0xffd27a);

const RECORDING: Color = Color::rgb(0xff5a4d);

pub(super) fn draw_button(
    brush: &mut Brush,
    [left, top, _, height]: Area,
    sign: &str,
    label: &str,
) {
    let (middle, grey) = (top + height / 2.0, Color::rgb(0xb4b7b8));
    let width = badge_width(sign);
    draw_badge(brush, [left + width / 2.0, middle], sign, grey);
    brush.text([left + width + 6.0, middle], label, TextStyle::plain(12.0, grey));
}

pub(super) fn draw_recording_mark(brush: &mut Brush, [left, top, width, _]: Area) {
    draw_badge(brush, [left + width - 26.0, top + 12.0], "• REC", RECORDING);
}

/// Draws a message in a box, which grows downwards if the given area cannot hold the text.
pub(super) fn draw_message(brush: &mut Brush, [left, top, width, height]: Area, message: &Message) {
    let style = TextStyle::plain(13.5, INK);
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

pub(super) fn badge_width(text: &str) -> f32 {
    (TextStyle::plain(13.0, INK).width(text) + 8.0).max(18.0)
}

pub(super) fn draw_badge(brush: &mut Brush, [x, y]: Point, text: &str, color: Color) {
    let style = TextStyle::plain(13.0, INK);
    let width = badge_width(text);
    brush.fill_rounded([x - width / 2.0 - 1.0, y - 9.5, width + 2.0, 19.0], 5.0, NIGHT);
    brush.fill_rounded([x - width / 2.0, y - 8.5, width, 17.0], 4.0, color);
    brush.text_centred([x, y - 0.5], text, style);
}
