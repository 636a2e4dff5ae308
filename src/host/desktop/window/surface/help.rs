//! The help, which marks the PC key on each calculator key and lists the window's actions.

use super::overlay::{NIGHT, PAPER, badge_width, draw_badge};
use crate::Key;
use crate::host::front::menu_items::short_name;
use crate::host::keymap::{ACTIONS, Action, Binding, Keymap};
use crate::host::skin::{Area, Brush, Case, Color, Point, TextStyle};

/// The colour of the letters that work only while the help shows.
const HELP_ONLY: Color = Color::rgb(0x7fd6ff);
const POINTED: Color = Color::rgb(0x34506e);
/// The panel is laid out at this size, and scaled to the glass.
const SIZE: Point = [418.0, 242.0];
const ROWS: usize = 7;

fn panel(case: &Case) -> Area {
    let [left, top, width, height] = case.skin.glass;
    [left - 6.0, top - 6.0, width + 12.0, height + 12.0]
}

/// The listed actions, each with its description and its place on the panel.
fn rows() -> impl Iterator<Item = (Action, &'static str, Area)> {
    let listed =
        ACTIONS.into_iter().filter(|entry| entry.0.is_offered() && !entry.0.is_for_the_menu());
    listed.enumerate().map(|(index, (action, _, description))| {
        let (x, y) = (4.0 + 212.0 * (index / ROWS) as f32, 100.0 + 20.0 * (index % ROWS) as f32);
        (action, description, [x, y, if index < ROWS { 210.0 } else { 198.0 }, 20.0])
    })
}

pub(super) fn action_at(case: &Case, pixel: Point) -> Option<Action> {
    let (zoom, [left, top]) = Brush::fit(SIZE, panel(case));
    let on_skin = |[x, y, width, height]: Area| {
        [left + zoom * x, top + zoom * y, zoom * width, zoom * height]
    };
    rows().find(|&(_, _, area)| case.is_in(pixel, on_skin(area))).map(|row| row.0)
}

pub(super) fn draw(brush: &mut Brush, case: &Case, keymap: &Keymap, pointed: Option<Action>) {
    let has_all_keys = case.key_centres().count() == Key::ALL.len();
    for (key, centre) in case.key_centres().filter(|_| has_all_keys) {
        mark_key(brush, key, centre, keymap);
    }
    brush.fill_rounded(panel(case), 8.0, NIGHT);
    let introduction = match has_all_keys {
        true => "Click a key, or press the PC key that is marked on it.\n\
                 You can also click on the screen, and scroll with the wheel.\n\
                 Letters, digits and signs are simply typed.\n\
                 Insert and Backspace edit text."
            .to_owned(),
        false => format!("Click the screen, or use these PC keys.   {}", keymap.key_summary()),
    };
    draw_panel(&mut brush.fitted(SIZE, panel(case)), &introduction, keymap, pointed);
}

fn mark_key(brush: &mut Brush, key: Key, [x, y]: Point, keymap: &Keymap) {
    let ways = keymap.ways_to_press(key);
    let direct = ways.direct.first().map(|name| (short_name(name), PAPER));
    // The mark goes low on the key, so that the key's own legend stays readable.
    let [mut x, y] = if key.is_cursor() { [x, y] } else { [x + 14.0, y + 17.0] };
    for (text, color) in direct.into_iter().chain(ways.in_help.map(|letter| (letter, HELP_ONLY))) {
        draw_badge(brush, [x, y], &text, color);
        x -= badge_width(&text) / 2.0 + 11.0;
    }
}

fn draw_panel(brush: &mut Brush, introduction: &str, keymap: &Keymap, pointed: Option<Action>) {
    let plain = TextStyle::plain(12.0, PAPER);
    let lines =
        crate::support::text::wrap(introduction, |line| plain.width(line) <= SIZE[0] - 16.0);
    for (line, index) in lines.iter().zip(0_u16..) {
        brush.text([8.0, 13.0 + 15.0 * f32::from(index)], line, plain);
    }
    let advice = if introduction.contains('[') {
        "Click an action. A blue or [bracketed] letter works while this shows."
    } else {
        "Click an action. A blue letter works while this help shows."
    };
    brush.text([8.0, 89.0], advice, TextStyle::plain(12.0, HELP_ONLY));
    for (action, description, area @ [x, top, _, height]) in rows() {
        if pointed == Some(action) {
            brush.fill_rounded(area, 4.0, POINTED);
        }
        let (ways, y) = (keymap.ways_to(Binding::Host(action)), top + height / 2.0);
        if let Some(letter) = ways.in_help {
            draw_badge(brush, [x + 13.0, y], &letter, HELP_ONLY);
        }
        if let Some(name) = ways.direct.first() {
            draw_badge(brush, [x + 51.0, y], &short_name(name), PAPER);
        }
        brush.text([x + 81.0, y], description, plain);
    }
}
