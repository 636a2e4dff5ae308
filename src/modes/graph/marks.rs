//! What the tools lay over a graph: the pointer, coordinates and captions.

use crate::app::System;
use crate::basic::graph::Pixel;
use crate::hardware::{Key, Millis, Pen};
use crate::number::Number;
use crate::ui::{Canvas, Font, Rect, Style};

const BLINK: Millis = Millis(1000);
/// The top of the bottom line.
pub(super) const BOTTOM_LINE: i32 = 59;
pub(super) const LINE_HEIGHT: i32 = 6;

pub(crate) fn moved_pointer(pointer: Pixel, key: Key) -> Pixel {
    let moved = match key {
        Key::Left => pointer.moved(-1, 0),
        Key::Right => pointer.moved(1, 0),
        Key::Up => pointer.moved(0, -1),
        Key::Down => pointer.moved(0, 1),
        _ => pointer,
    };
    if moved.is_on_screen() { moved } else { pointer }
}

/// A cross with a clear border, so that it shows on an axis in one colour too.
pub(crate) fn draw_pointer(canvas: &mut Canvas, at: Pixel, idle: Millis) {
    if idle.in_first_half_of(BLINK) {
        for (reach, pen) in [(4, Pen::Clear), (2, Pen::Orange)] {
            canvas.line((at.column - reach, at.row), (at.column + reach, at.row), pen);
            canvas.line((at.column, at.row - reach), (at.column, at.row + reach), pen);
        }
        for (right, down) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            canvas.plot(at.column + right, at.row + down, Pen::Clear);
        }
    }
}

/// Small text on a cleared ground.
pub(super) fn caption(canvas: &mut Canvas, x: i32, y: i32, text: &str) {
    let text = Font::Small.fit(text, 128 - x);
    canvas.fill(Rect::new(x - 1, y - 1, Font::Small.width(&text) + 2, LINE_HEIGHT + 1), Pen::Clear);
    canvas.text(x, y, &text, Style::SMALL);
}

pub(super) fn named(name: &str, number: Option<Number>, system: &System) -> String {
    const ROOM: usize = 13;
    let shown = |number: Number| {
        let in_format = system.workspace.data.settings.format.show(number.into());
        if in_format.chars().count() <= ROOM { in_format } else { number.within(ROOM) }
    };
    format!("{name}={}", number.map_or("ERROR".to_owned(), shown))
}

/// Two values on the bottom line, unless Coord is off.
pub(crate) fn draw_coordinates(
    canvas: &mut Canvas,
    values: [(&str, Option<Number>); 2],
    system: &System,
) {
    if system.workspace.data.settings.shows_coordinates {
        canvas.fill(Rect::new(0, BOTTOM_LINE - 1, 128, LINE_HEIGHT), Pen::Clear);
        for ((name, number), x) in values.into_iter().zip([1, 65]) {
            caption(canvas, x, BOTTOM_LINE, &named(name, number, system));
        }
    }
}
