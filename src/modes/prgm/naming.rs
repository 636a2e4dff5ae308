//! The field for a new program: its name, whether it is for base-n, and its password.

use crate::basic::Program;
use crate::hardware::{Key, Press};
use crate::parts::editing::TokenField;
use crate::parts::{Services, TextField};
use crate::ui::{Canvas, SoftKey, SoftKeys, Style};

#[derive(Clone, Copy)]
enum Command {
    BaseN(bool),
    Password,
}

pub(super) struct NewProgram {
    name: TokenField,
    is_base_n: bool,
    /// Once it has been asked for, it gets the keys.
    password: Option<TokenField>,
}

impl Default for NewProgram {
    fn default() -> Self {
        Self { name: TokenField::new(&[]), is_base_n: false, password: None }
    }
}

impl NewProgram {
    fn field(&self) -> &TokenField {
        self.password.as_ref().unwrap_or(&self.name)
    }

    /// They cover some of the field's signs.
    fn soft_keys(&self) -> SoftKeys<Command> {
        let keys = [
            SoftKey::action("RUN", Command::BaseN(false)),
            SoftKey::action("BASE", Command::BaseN(true)),
            None,
            None,
            SoftKey::menu("PASS", Command::Password),
        ];
        SoftKeys::from_left(
            keys.into_iter().filter(|_| self.password.is_none() && !self.name.is_in_a_menu()),
        )
    }
}

impl TextField for NewProgram {
    type Text = Program;

    fn text(&self) -> Program {
        let mut program = Program::new(self.name.text(), Vec::new());
        program.is_base_n = self.is_base_n;
        program.password =
            self.password.as_ref().map(|password| password.text().trimmed()).unwrap_or_default();
        program
    }

    fn is_empty(&self) -> bool {
        self.name.is_empty()
    }

    fn press(&mut self, press: Press) -> bool {
        match self.soft_keys().command(press.key) {
            Some(Command::BaseN(is_base_n)) => self.is_base_n = is_base_n,
            Some(Command::Password) => self.password = Some(TokenField::new(&[])),
            None if self.password.as_mut().unwrap_or(&mut self.name).press(press) => {}
            // EXIT leads from the password back to the name.
            None => return press.key == Key::Exit && self.password.take().is_some(),
        }
        true
    }

    fn draw(&self, canvas: &mut Canvas, row: i32, services: &Services) -> i32 {
        let remark = match (&self.password, self.is_base_n) {
            (Some(_), _) => "← its password",
            (None, true) => "for base-n",
            (None, false) => "",
        };
        canvas.text(64, Canvas::row(row).y + 1, remark, Style::SMALL);
        let bottom = self.field().draw(canvas, row, services);
        self.soft_keys().draw(canvas);
        bottom
    }

    fn to_type(&self, pasted: &str) -> Result<String, String> {
        self.field().to_type(pasted)
    }
}
