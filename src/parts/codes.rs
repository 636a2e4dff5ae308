//! Showing a code to pass on, and taking one in.

use itertools::Itertools;

use super::{Context, Go, NameField, Screen, Services, TextField};
use crate::hardware::{Key, Pen, Press};
use crate::support::code::GROUP;
use crate::ui::{Canvas, Rect, SoftKey, SoftKeys, Style, Typing, cursor};

/// In the large font.
const GROUPS_A_ROW: usize = 3;
const CHARACTERS_A_ROW: usize = GROUPS_A_ROW * GROUP;
const ROWS: usize = 4;
const LEFT_COLUMN: i32 = 2;

/// Draws the rows of `characters` from `first_row` on, below the title.
fn draw_groups(canvas: &mut Canvas, characters: &[char], first_row: usize) {
    for (characters, row) in characters.chunks(CHARACTERS_A_ROW).skip(first_row).take(ROWS).zip(0..)
    {
        let cell = group_cell(0, row);
        let groups = characters.chunks(GROUP).map(String::from_iter).join("-");
        canvas.text(cell.x, cell.y, &groups, Style::LARGE);
    }
}

fn group_cell(column: usize, row: usize) -> Rect {
    let cell = Canvas::cell(LEFT_COLUMN + (column + column / GROUP) as i32, 0);
    Rect { y: 11 + 9 * row as i32, ..cell }
}

/// While it shows, the host's copy action takes the code as text.
pub(crate) struct CodeView {
    pub title: &'static str,
    pub code: String,
    /// One line on what to do with it.
    pub advice: &'static str,
}

fn soft_keys() -> SoftKeys<()> {
    SoftKeys([None, None, None, None, None, SoftKey::action("OK", ())])
}

impl<C: Context> Screen<C> for CodeView {
    fn press(&mut self, press: Press, _: &mut C) -> Go<C> {
        let is_done = matches!(press.key, Key::Exe | Key::Exit | Key::Ac);
        if is_done || soft_keys().command(press.key).is_some() { Go::Close } else { Go::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, _: &C) {
        canvas.locate(0, 0, self.title);
        canvas.fill(Rect::new(0, 8, 128, 1), Pen::Green);
        let characters = Vec::from_iter(self.code.chars().filter(|&c| c != '-'));
        if characters.len() <= ROWS * CHARACTERS_A_ROW {
            draw_groups(canvas, &characters, 0);
        } else {
            let groups = self.code.replace('-', " ");
            canvas.paragraph(Rect::new(1, 10, 127, 45), &groups, Style::SMALL.tight());
        }
        canvas.text(1, 58, self.advice, Style::SMALL.pen(Pen::Green));
        soft_keys().draw(canvas);
    }

    fn text_to_copy(&self) -> Option<String> {
        Some(self.code.clone())
    }
}

/// The field for a code in a [`NamePrompt`](super::NamePrompt). It puts the hyphens in itself.
pub(crate) struct CodeField(NameField);

impl CodeField {
    /// More than any code has.
    const LONGEST: usize = 900;

    pub fn new(start: &str) -> Self {
        Self(NameField::holding(start, Self::LONGEST))
    }
}

impl TextField for CodeField {
    type Text = String;

    fn text(&self) -> String {
        self.0.text()
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn press(&mut self, press: Press) -> bool {
        let is_sign = press.character().is_some_and(|c| !c.is_ascii_alphanumeric());
        if is_sign || press.key.soft_key_slot().is_some() {
            return true;
        }
        self.0.press(press)
    }

    fn draw(&self, canvas: &mut Canvas, _: i32, services: &Services) -> i32 {
        let (row, column) =
            (self.0.cursor() / CHARACTERS_A_ROW, self.0.cursor() % CHARACTERS_A_ROW);
        let first_row = (row + 1).saturating_sub(ROWS);
        draw_groups(canvas, &Vec::from_iter(self.text().chars()), first_row);
        let layer = services.modifiers.layer();
        cursor::draw(
            canvas,
            group_cell(column, row - first_row),
            layer,
            self.0.is_inserting(),
            services.idle,
        );
        group_cell(0, ROWS - 1).bottom() + 2
    }

    fn typing(&self) -> Typing {
        Typing { signs: ['\0'; 6], ..self.0.typing() }
    }
}
