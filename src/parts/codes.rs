//! Showing a code to pass on, and taking one in.

use itertools::Itertools;

use super::{Context, Go, NameField, Pasted, Screen, Services, TAKES_NO_TEXT, TextField};
use crate::hardware::{BACKSPACE, Key, Pen, Press};
use crate::support::code::{GROUP, without_link};
use crate::support::text::quoted;
use crate::ui::{Canvas, Font, Pager, Rect, Style, cursor};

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
    title: String,
    code: String,
    /// One line on what to do with it.
    advice: &'static str,
    /// The lines in small text, for a code that is too long for the large font.
    lines: Vec<String>,
    pager: Pager,
}

impl CodeView {
    const SMALL_ROWS: usize = 7;

    pub fn new(title: &str, code: String, advice: &'static str) -> Self {
        let is_long = code.split('-').count() > ROWS * GROUPS_A_ROW;
        let lines =
            if is_long { Font::Small.wrap(&code.replace('-', " "), 127) } else { Vec::new() };
        let pager = Pager::new(lines.len().div_ceil(Self::SMALL_ROWS).max(1));
        Self { title: title.to_owned(), code, advice, lines, pager }
    }
}

impl<C: Context> Screen<C> for CodeView {
    fn press(&mut self, press: Press, _: &mut C) -> Go<C> {
        if press.key != Key::Ac && self.pager.press(press.key) { Go::Stay } else { Go::Close }
    }

    fn draw(&self, canvas: &mut Canvas, _: &C) {
        self.pager.draw(canvas, &self.title, "", false);
        match self.lines.chunks(Self::SMALL_ROWS).nth(self.pager.page()) {
            Some(lines) => {
                canvas.paragraph(Rect::new(1, 11, 127, 44), &lines.join("\n"), Style::SMALL.tight())
            }
            None => {
                draw_groups(canvas, &Vec::from_iter(self.code.chars().filter(|&c| c != '-')), 0)
            }
        }
        if self.pager.page() == 0 {
            canvas.text(1, 58, self.advice, Style::SMALL.pen(Pen::Green));
        }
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

    /// For a screen on which a code's first letter, its `kind`, opens the prompt for it.
    pub fn paste_before_prompt<C>(kind: char, text: &str) -> Result<Pasted<C>, String> {
        let code = Self::new("").to_type(text).ok().filter(|code| code.starts_with(kind));
        let code =
            code.ok_or_else(|| format!("{TAKES_NO_TEXT} but a code that starts with {kind}"))?;
        Ok(Pasted::ToType(code + if text.ends_with('\n') { "\n" } else { "" }))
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
        if is_sign && press.typed != Some(BACKSPACE) || press.key.soft_key_slot().is_some() {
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

    /// Mail programs break a long code into lines, and a sentence may end with it.
    fn to_type(&self, pasted: &str) -> Result<String, String> {
        let code = without_link(pasted)
            .trim_end()
            .trim_end_matches('.')
            .replace(|c: char| c == '-' || c.is_whitespace(), "");
        match code.chars().find(|character| !character.is_ascii_alphanumeric()) {
            Some(sign) => Err(format!("a code has no {}", quoted(&sign.to_string()))),
            None => self.0.to_type(&code.to_ascii_uppercase()),
        }
    }
}
