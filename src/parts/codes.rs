//! Showing a code to pass on, and taking one in.

use std::str::FromStr;

use itertools::Itertools;

use super::{
    Context, Go, NameField, NamePrompt, Pasted, Screen, Services, TAKES_NO_TEXT, TextField,
};
use crate::hardware::{BACKSPACE, Key, Layer, Modifiers, Pen, Press};
use crate::support::code::{self, BadCode, GROUP};
use crate::support::text::quoted;
use crate::ui::{Canvas, Font, Pager, Rect, Style, cursor};

/// In the large font.
const GROUPS_A_ROW: usize = 3;
const CHARACTERS_A_ROW: usize = GROUPS_A_ROW * GROUP;
const ROWS: usize = 4;
/// The prompt has fewer rows, to leave room for the characters to click.
const ROWS_IN_PROMPT: usize = 3;
const LEFT_COLUMN: i32 = 2;

/// Draws `characters` in rows of groups, below the title.
fn draw_groups(canvas: &mut Canvas, characters: &[char]) {
    for (characters, row) in characters.chunks(CHARACTERS_A_ROW).zip(0..) {
        let cell = group_cell(0, row);
        let groups = characters.chunks(GROUP).map(String::from_iter).join("-");
        canvas.text(cell.x, cell.y, &groups, Style::LARGE);
    }
}

/// Draws every character of a code, and a Backspace, for a mouse or a finger.
fn draw_strip(canvas: &mut Canvas) {
    for (symbol, index) in code::SYMBOLS.chars().zip(0..) {
        let area = Rect::new(7 * (index % 16), 47 + 9 * (index / 16), 7, 8);
        canvas.text(area.middle_x(), area.y + 1, &symbol.to_string(), Style::SMALL.centred());
        if let Some((key, layer)) = Key::for_character(symbol) {
            let alpha = (layer == Layer::Alpha).then_some(Key::Alpha);
            canvas.clickable(area, alpha.into_iter().chain([key]));
        }
    }
    canvas.text(118, 48, "←", Style::SMALL);
    canvas.clickable(Rect::new(114, 47, 14, 8), [Key::Left, Key::Del]);
    canvas.text(116, 57, "EXE", Style::SMALL.pen(Pen::Green));
    canvas.clickable(Rect::new(114, 56, 14, 8), [Key::Exe]);
    canvas.fill(Rect::new(0, 46, 128, 1), Pen::Green);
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
    /// The lines in small text: a code that is too long for the large font, or its description.
    lines: Vec<String>,
    pager: Pager,
}

impl CodeView {
    const SMALL_ROWS: usize = 7;

    pub fn new(title: &str, code: String, advice: &'static str) -> Self {
        let is_long = code.split('-').count() > ROWS * GROUPS_A_ROW;
        let lines =
            if is_long { Font::Small.wrap(&code.replace('-', " "), 127) } else { Vec::new() };
        Self::of_lines(title, code, lines, advice)
    }

    /// For a code that nobody would read off the screen, which shows `description` in its place.
    pub fn described(title: &str, code: String, description: &str, advice: &'static str) -> Self {
        Self::of_lines(title, code, Font::Small.wrap(description, 127), advice)
    }

    fn of_lines(title: &str, code: String, lines: Vec<String>, advice: &'static str) -> Self {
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
            None => draw_groups(canvas, &Vec::from_iter(self.code.chars().filter(|&c| c != '-'))),
        }
        if self.pager.page() == 0 {
            canvas.text(1, 58, self.advice, Style::SMALL.pen(Pen::Green));
        }
    }

    fn text_to_copy(&self) -> Option<String> {
        Some(self.code.clone())
    }
}

/// What the prompt for a code says.
#[derive(Clone, Copy)]
pub(crate) struct CodeWords {
    pub title: &'static str,
    pub help: &'static str,
    pub other_kind: &'static str,
    pub mistyped: &'static str,
    pub mistyped_here: &'static str,
    pub unknown: &'static str,
}

impl CodeWords {
    pub const fn english(title: &'static str, other_kind: &'static str) -> Self {
        Self {
            title,
            help: "TYPE OR PASTE IT, THEN EXE",
            other_kind,
            mistyped: "MISTYPED OR CUT OFF: CHECK IT",
            mistyped_here: "MISTYPED: CHECK AT THE CURSOR",
            unknown: "IT IS FROM A NEWER VERSION",
        }
    }
}

/// The field for a code in a [`NamePrompt`]. It puts the hyphens in itself.
pub(crate) struct CodeField(NameField);

impl CodeField {
    fn new(start: &str) -> Self {
        Self(NameField::holding(start, code::LONGEST))
    }

    /// Makes the prompt for a code, of which `start` has been typed already.
    pub fn prompt<Code: FromStr<Err = BadCode>>(
        start: &str,
        words: CodeWords,
    ) -> NamePrompt<Services, Self, Code> {
        let accept = move |code: String, _: &mut Services| {
            code.parse().map_err(|cause| match cause {
                BadCode::OtherKind => words.other_kind,
                BadCode::Mistyped if code::likely_mistake(&code).is_some() => words.mistyped_here,
                BadCode::Mistyped => words.mistyped,
                BadCode::Unknown => words.unknown,
            })
        };
        NamePrompt::new(&[words.title], Self::new(start), accept).with_help(words.help)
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
    const STARTS_IN: Modifiers = Modifiers::NONE;
    const HAS_OWN_STRIP: bool = true;

    fn text(&self) -> String {
        self.0.text()
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn press(&mut self, press: Press) -> bool {
        // A code has no signs, so a sign's key gives its letter. Only the minus key is taken for a hyphen.
        let is_sign = |c: char| !c.is_ascii_alphanumeric() && c != BACKSPACE;
        let gives_letter = press.character().is_some_and(is_sign) && press.key != Key::Sub;
        let press = if gives_letter { Press { layer: Layer::Alpha, ..press } } else { press };
        press.typed.or(press.character()).is_some_and(is_sign)
            || press.key.soft_key_slot().is_some()
            || self.0.press(press)
    }

    fn draw(&self, canvas: &mut Canvas, _: i32, services: &Services) -> i32 {
        let (row, column) =
            (self.0.cursor() / CHARACTERS_A_ROW, self.0.cursor() % CHARACTERS_A_ROW);
        let first_row = (row + 1).saturating_sub(ROWS_IN_PROMPT);
        let text = self.text();
        let shown = text.chars().skip(first_row * CHARACTERS_A_ROW);
        draw_groups(canvas, &Vec::from_iter(shown.take(ROWS_IN_PROMPT * CHARACTERS_A_ROW)));
        draw_strip(canvas);
        let layer = services.modifiers.layer();
        cursor::draw(
            canvas,
            group_cell(column, row - first_row),
            layer,
            self.0.is_inserting(),
            services.idle,
        );
        group_cell(0, ROWS_IN_PROMPT - 1).bottom() + 1
    }

    fn point_at_mistake(&mut self) {
        self.0.set_cursor(code::likely_mistake(&self.text()).unwrap_or(self.0.cursor()));
    }

    fn to_type(&self, pasted: &str) -> Result<String, String> {
        let code = code::characters_of(pasted);
        match code.chars().find(|character| !character.is_ascii_alphanumeric()) {
            Some(sign) => Err(format!("a code has no {}", quoted(&sign.to_string()))),
            // A second paste would make a right code wrong.
            None if code == self.text() => Ok(String::new()),
            None => self.0.to_type(&code),
        }
    }
}
