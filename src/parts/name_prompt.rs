//! Asks for a name, a password or a code.

use super::{Context, Go, Pasted, Question, Screen, Services};
use crate::hardware::{Key, Layer, Modifiers, Pen, Press};
use crate::support::text::quoted;
use crate::ui::{Canvas, Font, Rect, Style};

/// The most characters in a name.
pub(super) const NAME_LENGTH: usize = 8;

const ALPHABET_Y: i32 = 49;

/// Draws them around a name, and returns the first pixel row below.
pub(super) fn draw_brackets(canvas: &mut Canvas, row: i32) -> i32 {
    canvas.locate(0, row, "[");
    canvas.locate(1 + NAME_LENGTH as i32, row, "]");
    Canvas::row(row).bottom()
}

/// The error names the first character that a name cannot have.
pub(super) fn check_name(name: &str, is_refused: impl Fn(char) -> bool) -> Result<(), String> {
    match name.chars().find(|&character| is_refused(character)) {
        Some(character) => Err(format!("a name cannot have {}", quoted(&character.to_string()))),
        None => Ok(()),
    }
}

/// For a mouse without a keypad.
fn draw_alphabet(canvas: &mut Canvas) {
    let letter_of =
        |key: Key| Some((key, key.character(Layer::Alpha).filter(char::is_ascii_uppercase)?));
    let mut x = 2;
    for (key, letter) in Key::ALL.into_iter().filter_map(letter_of) {
        let area = canvas.text(x, ALPHABET_Y, &letter.to_string(), Style::SMALL);
        canvas.clickable(Rect { width: area.width + 1, x, ..area.grown(1) }, [Key::Alpha, key]);
        x = area.right() + 1;
    }
    let arrow = canvas.text(x + 6, ALPHABET_Y, "←", Style::SMALL);
    canvas.clickable(arrow.grown(1), [Key::Left, Key::Del]);
}

/// The text in a prompt. A game's names are characters, and a program's are tokens.
pub(crate) trait TextField: 'static {
    type Text;
    /// The state of SHIFT and ALPHA when the prompt opens. The calculator asks for names with A-LOCK on.
    const STARTS_IN: Modifiers = Modifiers::ALPHA_LOCK;
    /// Whether the field draws its own characters to click, in the place of the prompt's note and alphabet.
    const HAS_OWN_STRIP: bool = false;

    fn text(&self) -> Self::Text;

    fn is_empty(&self) -> bool;

    /// Returns false for an EXE or an EXIT that the field has no use for.
    fn press(&mut self, press: Press) -> bool;

    /// Draws the text from `row` on, with its cursor and its soft keys. Returns the pixel row below it.
    fn draw(&self, canvas: &mut Canvas, row: i32, services: &Services) -> i32;

    /// The characters to type for a pasted text, if the field takes them all.
    fn to_type(&self, pasted: &str) -> Result<String, String>;

    /// Is called when the text has been refused, so that the cursor can go to the mistake.
    fn point_at_mistake(&mut self) {}
}

/// Takes the text and makes the answer from it, or says why it cannot.
type Accept<C, Text, Answer> = Box<dyn Fn(Text, &mut C) -> Result<Answer, &'static str>>;

pub(crate) struct NamePrompt<C, Field: TextField, Answer> {
    /// The rows above the field.
    lines: Vec<String>,
    field: Field,
    accept: Accept<C, Field::Text, Answer>,
    help: &'static str,
    /// What EXE does while the field is empty. Without this it does nothing.
    when_empty: Option<String>,
    accepts_each_key: bool,
    refusal: &'static str,
}

impl<C, Field: TextField, Answer> NamePrompt<C, Field, Answer> {
    pub fn new(
        lines: &[&str],
        field: Field,
        accept: impl Fn(Field::Text, &mut C) -> Result<Answer, &'static str> + 'static,
    ) -> Self {
        Self {
            lines: lines.iter().map(|&line| line.to_owned()).collect(),
            field,
            accept: Box::new(accept),
            help: "TYPE OR PICK LETTERS, THEN EXE",
            when_empty: None,
            accepts_each_key: false,
            refusal: "",
        }
    }

    pub fn with_help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    /// Lets EXE accept an empty field. `note` says what that does.
    pub fn allowing_empty(self, note: String) -> Self {
        Self { when_empty: Some(note), ..self }
    }

    /// Accepts the text after each key, so that every way out keeps it. EXIT is then like EXE.
    pub fn accepting_each_key(self) -> Self {
        Self { accepts_each_key: true, ..self }.allowing_empty(String::new())
    }
}

impl<C, Field: TextField, Answer: 'static> Question for NamePrompt<C, Field, Answer> {
    type Answer = Answer;
}

impl<C: Context, Field: TextField, Answer: 'static> Screen<C> for NamePrompt<C, Field, Answer> {
    fn show(&mut self, context: &mut C) -> Go<C> {
        context.services_mut().modifiers = Field::STARTS_IN;
        Go::Stay
    }

    fn press(&mut self, press: Press, context: &mut C) -> Go<C> {
        self.refusal = "";
        let is_done = !self.field.press(press);
        if is_done && press.key == Key::Exit && !self.accepts_each_key {
            return Go::Close;
        }
        let is_allowed = !self.field.is_empty() || self.when_empty.is_some();
        if is_allowed && (is_done || self.accepts_each_key) {
            match (self.accept)(self.field.text(), context) {
                Ok(answer) if is_done => return Self::answer(answer),
                Ok(_) => {}
                Err(refusal) => {
                    self.refusal = refusal;
                    self.field.point_at_mistake();
                }
            }
        }
        Go::Stay
    }

    fn close(&mut self, context: &mut C) {
        context.services_mut().modifiers = Modifiers::default();
    }

    fn draw(&self, canvas: &mut Canvas, context: &C) {
        for (line, row) in self.lines.iter().zip(0..) {
            canvas.locate(0, row, &Font::Large.fit(line, 126));
        }
        let bottom = self.field.draw(canvas, self.lines.len() as i32, context.services());

        let green = Style::SMALL.pen(Pen::Green);
        let help = if Field::HAS_OWN_STRIP && !self.refusal.is_empty() { "" } else { self.help };
        let mut explanation = canvas.text(1, bottom + 2, help, green);
        let note_y = explanation.y + if Field::HAS_OWN_STRIP { 0 } else { 7 };
        if !self.refusal.is_empty() {
            canvas.text(1, note_y, self.refusal, Style::SMALL.pen(Pen::Orange));
        } else if let Some(note) = self.when_empty.as_ref().filter(|note| !note.is_empty())
            && self.field.is_empty()
        {
            explanation = explanation.joined(canvas.text(1, note_y, note, green));
        }
        canvas.clickable(explanation.grown(1), [Key::Exe]);
        if note_y + 7 <= ALPHABET_Y && !Field::HAS_OWN_STRIP {
            draw_alphabet(canvas);
        }
    }

    fn takes_any_character(&self) -> bool {
        true
    }

    fn paste(&mut self, text: &str, _: &mut C) -> Result<Pasted<C>, String> {
        let line_end = if text.ends_with('\n') { "\n" } else { "" };
        Ok(Pasted::ToType(self.field.to_type(text.trim())? + line_end))
    }
}
