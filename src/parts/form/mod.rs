//! A form: rows of `label:value`, as in SET UP. It turns keys into its screen's commands.

mod sheet;

use itertools::Itertools;
use sheet::Input;
pub(crate) use sheet::{Row, Sheet};

use super::editing::{Editor, Reply};
use super::{Pasted, Services};
use crate::basic::{Error, Token};
use crate::hardware::{Key, Layer, Pen, Press};
use crate::ui::{Canvas, Font, ListCursor, SoftMenu, Style};

pub(crate) enum FormReply<Command> {
    Taken,
    Command(Command),
    /// The key ends the typing of this expression. The screen works it out, and then calls
    /// [`Form::accept`] or [`Form::refuse`].
    Entered(Vec<Token>),
    /// The key is for the screen, as EXE and EXIT are.
    Ignored,
}

/// The selected row, and what is being typed or chosen in it.
#[derive(Default)]
pub(crate) struct Form {
    cursor: ListCursor,
    menu: SoftMenu,
    editor: Editor,
    /// The last key, if it was a digit that may begin a number of two.
    tens: Option<u8>,
    /// The last key was a digit that the row does not take.
    has_refused_digit: bool,
    /// The last expression that had an error. EXIT drops it, where it would enter any other.
    refused: Vec<Token>,
}

impl Form {
    /// A form with a line for the selected row's explanation.
    pub fn explaining() -> Self {
        Self { cursor: ListCursor::above_a_spare_row(), ..Self::default() }
    }

    pub fn select(&mut self, row: usize) {
        self.cursor.select(row);
    }

    /// What has been typed, if `press` is one of the screen's soft keys and would drop it.
    pub fn typed_before(&self, press: Press) -> Option<Vec<Token>> {
        let is_own_key =
            press.key.soft_key_slot().is_some() && !self.editor.has_soft_keys(press.layer);
        (is_own_key && !self.editor.is_empty()).then(|| self.editor.line.tokens().to_vec())
    }

    pub fn selected(&self) -> usize {
        self.cursor.selected()
    }

    pub fn press<Command: Clone>(
        &mut self,
        press: Press,
        sheet: &Sheet<Command>,
    ) -> FormReply<Command> {
        let (row, tens) = (&sheet.rows[self.selected()], self.tens.take());
        self.has_refused_digit = false;
        let is_expression = matches!(row.input, Input::Expression);
        if is_expression && let Some(reply) = self.press_in_expression(press) {
            return reply;
        }
        let command = match (press.key, press.digit(), &row.input) {
            (Key::Up | Key::Down, ..) => {
                self.cursor.press(press.key, sheet.rows.len());
                // Rows of expressions share their soft keys.
                if !is_expression {
                    self.menu = SoftMenu::default();
                }
                None
            }
            (Key::Left | Key::Right, ..) => row.input.neighbour(press.key == Key::Right),
            (Key::Exit, ..) if self.menu.close_submenu() => None,
            (_, Some(digit), Input::Number { allowed, .. }) => {
                self.type_digit(tens, digit, allowed)
            }
            (_, Some(digit), _) => self.menu.labelled(&digit.to_string(), &row.soft_keys),
            (key, ..) if key.soft_key_slot().is_none() => return FormReply::Ignored,
            _ if is_expression && press.layer != Layer::Plain => None,
            (key, ..) => self.press_soft_key(key, row),
        };
        let Some(command) = command else { return FormReply::Taken };
        self.menu = SoftMenu::default();
        FormReply::Command(command)
    }

    /// A key that does something drops what has been typed.
    fn press_soft_key<Command: Clone>(&mut self, key: Key, row: &Row<Command>) -> Option<Command> {
        let before = self.menu.clone();
        let command = self.menu.press(key, &row.soft_keys);
        if command.is_some() || self.menu != before {
            self.editor.line.take();
        }
        command
    }

    /// `None` if the key has nothing to do with the typing.
    fn press_in_expression<Command>(&mut self, press: Press) -> Option<FormReply<Command>> {
        let changes_row = matches!(press.key, Key::Up | Key::Down) && !self.editor.has_error();
        if !changes_row && !matches!(self.editor.press(press), Reply::Ignored) {
            return Some(FormReply::Taken);
        }
        match press.key {
            Key::Ac => drop(self.editor.line.take()),
            Key::Exit if self.menu.close_submenu() => {}
            Key::Exit if !self.editor.is_empty() && self.editor.line.tokens() == self.refused => {
                drop(self.editor.line.take())
            }
            Key::Exe | Key::Exit | Key::Up | Key::Down if !self.editor.is_empty() => {
                return Some(FormReply::Entered(self.editor.line.tokens().to_vec()));
            }
            _ => return None,
        }
        Some(FormReply::Taken)
    }

    /// 4 and then 2 is 42, with no key to confirm. Where 10 is the most, 0 alone stands for it.
    fn type_digit<Command: Clone>(
        &mut self,
        tens: Option<u8>,
        digit: u8,
        allowed: &[(u8, Command)],
    ) -> Option<Command> {
        let find = |wanted: u8| allowed.iter().find(|(number, _)| *number == wanted);
        let both = tens.and_then(|tens| find(10 * tens + digit));
        let ten = allowed.last().filter(|(most, _)| (*most, digit) == (10, 0));
        let typed = both.or(find(digit)).or(ten);
        self.tens = both.is_none().then_some(digit);
        self.has_refused_digit = typed.is_none();
        typed.map(|(_, command)| command.clone())
    }

    /// The expression has been stored. The cursor goes where the `key` that ended it leads.
    pub fn accept(&mut self, key: Key, row_count: usize) {
        self.editor = Editor::default();
        match key {
            Key::Exe => self.cursor.select((self.selected() + 1).min(row_count - 1)),
            key => self.cursor.press(key, row_count),
        }
    }

    /// The expression has an error at this token, and stays to be mended.
    pub fn refuse(&mut self, error: Error, at: usize) {
        self.refused = self.editor.line.tokens().to_vec();
        self.editor.fail(error, at);
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    /// Each line goes into a row, from the selected one on.
    pub fn paste<Command, C>(
        &mut self,
        text: &str,
        sheet: &Sheet<Command>,
    ) -> Result<Pasted<C>, String> {
        let rows = sheet.rows[self.selected()..].iter();
        match rows.take_while(|row| matches!(row.input, Input::Expression)).count() {
            0 => Err("this row takes no text".to_owned()),
            count => self.editor.paste(text, count),
        }
    }

    /// A click on the selected row gives its next value.
    pub fn draw<Command: Clone>(
        &self,
        canvas: &mut Canvas,
        sheet: &Sheet<Command>,
        services: &Services,
    ) {
        let (selected, is_typing) = (&sheet.rows[self.selected()], !self.editor.is_empty());
        canvas.locate(0, 0, &Font::Large.abbreviate(&sheet.title, 126));
        canvas.text(126, 1, &self.warning(sheet), Style::SMALL.pen(Pen::Orange).right());
        let next = selected.input.neighbour(true).map(|_| Key::Right);
        self.cursor.draw_list(canvas, sheet.rows.len(), next, |canvas, index, y| {
            let row @ Row { value, remark, .. } = &sheet.rows[index];
            let value = if is_typing && index == self.selected() { "" } else { value };
            canvas.locate(0, y, &(row.prefix(sheet.label_width) + value));
            canvas.text(118, 8 * y + 1, remark, Style::SMALL.right());
        });
        canvas.text(1, 49, selected.explanation, Style::SMALL.pen(Pen::Green));
        if is_typing {
            let column = selected.prefix(sheet.label_width).chars().count();
            self.editor.draw_over_bar(canvas, column, self.cursor, services);
        }
        let is_expression = matches!(selected.input, Input::Expression);
        if is_expression && self.editor.has_soft_keys(services.modifiers.layer()) {
            self.editor.draw_bottom_row(canvas, services);
        } else {
            self.menu.draw(canvas, &selected.soft_keys);
        }
    }

    fn warning<Command>(&self, sheet: &Sheet<Command>) -> String {
        match &sheet.rows[self.selected()].input {
            Input::Number { allowed, .. } if self.has_refused_digit => match &allowed[..] {
                [(least, _), _, _, _, _, .., (most, _)] => format!("{} {least}-{most}", sheet.only),
                few => format!("{} {}", sheet.only, few.iter().map(|(number, _)| number).join(" ")),
            },
            _ => sheet.warning.to_owned(),
        }
    }
}
