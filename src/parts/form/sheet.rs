//! What a form shows: a table of rows, which its screen makes afresh from the values.

use crate::ui::{Effect, Menu, SoftKey};

pub(crate) struct Sheet<Command> {
    pub title: String,
    /// In small letters beside the title.
    pub warning: &'static str,
    /// The word before the allowed numbers, when another has been typed.
    pub only: &'static str,
    /// The column of the colons.
    pub label_width: usize,
    pub rows: Vec<Row<Command>>,
}

impl<Command> Sheet<Command> {
    pub fn new(
        title: &str,
        label_width: usize,
        rows: impl IntoIterator<Item = Row<Command>>,
    ) -> Self {
        Self {
            title: title.to_owned(),
            warning: "",
            only: "ONLY",
            label_width,
            rows: rows.into_iter().collect(),
        }
    }
}

/// How a row's value is changed, besides by its soft keys.
pub(super) enum Input<Command> {
    /// ◀ and ▶ go round the choices, of which there may be none.
    Choice { choices: Vec<Command>, current: usize },
    /// Digits type one of the allowed numbers, and ◀ and ▶ step through them.
    Number { allowed: Vec<(u8, Command)>, current: u8, goes_round: bool },
    /// The value is typed in the line editor.
    Expression,
}

pub(crate) struct Row<Command> {
    pub(super) label: String,
    /// Whether the row reads `A=1`, and not `A   :1`.
    is_equation: bool,
    pub(super) value: String,
    pub(super) remark: String,
    pub(super) explanation: &'static str,
    pub(super) input: Input<Command>,
    pub(super) soft_keys: Menu<Command>,
}

impl<Command> Row<Command> {
    /// A row that only its soft keys change.
    pub fn new(label: &str, value: impl ToString) -> Self {
        Self {
            label: label.to_owned(),
            is_equation: false,
            value: value.to_string(),
            remark: String::new(),
            explanation: "",
            input: Input::Choice { choices: Vec::new(), current: 0 },
            soft_keys: Menu::new(),
        }
    }

    pub fn choices(self, current: usize, choices: impl IntoIterator<Item = Command>) -> Self {
        Self { input: Input::Choice { choices: choices.into_iter().collect(), current }, ..self }
    }

    /// One of the `allowed` numbers, which have at most two digits and are in rising order.
    pub fn number(
        self,
        current: u8,
        allowed: impl IntoIterator<Item = u8>,
        command: impl Fn(u8) -> Command,
    ) -> Self {
        let allowed = allowed.into_iter().map(|number| (number, command(number))).collect();
        Self { input: Input::Number { allowed, current, goes_round: false }, ..self }
    }

    /// Lets a number go on from its highest value to its lowest, and back.
    pub fn going_round(mut self) -> Self {
        if let Input::Number { goes_round, .. } = &mut self.input {
            *goes_round = true;
        }
        self
    }

    pub fn expression(self) -> Self {
        Self { input: Input::Expression, ..self }
    }

    pub fn with_equals_sign(self) -> Self {
        Self { is_equation: true, ..self }
    }

    /// What stands before the value.
    pub(super) fn prefix(&self, label_width: usize) -> String {
        if self.is_equation {
            format!("{}=", self.label)
        } else {
            format!("{:<label_width$}:", self.label)
        }
    }

    pub fn soft_keys(self, soft_keys: Menu<Command>) -> Self {
        Self { soft_keys, ..self }
    }

    /// One line, which shows in a [`Form::explaining`](super::Form::explaining) while the row is selected.
    pub fn explanation(self, explanation: &'static str) -> Self {
        Self { explanation, ..self }
    }

    /// In small letters at the right.
    pub fn remark(self, remark: String) -> Self {
        Self { remark, ..self }
    }
}

impl<Command: Clone> Row<Command> {
    /// A soft key for each choice, which ◀ and ▶ go round too. Gaps do not count for `current`.
    pub fn keyed_choices(self, current: usize, keys: Menu<Command>) -> Self {
        let command = |key: &SoftKey<Command>| match &key.effect {
            Effect::Gives(command) => Some(command.clone()),
            Effect::Opens(_) => None,
        };
        self.choices(current, keys.iter().flatten().filter_map(command)).soft_keys(keys)
    }
}

impl<Command: Clone> Input<Command> {
    /// The command for the next value, or for the one before.
    pub fn neighbour(&self, is_next: bool) -> Option<Command> {
        let step = |index: usize, count: usize, goes_round: bool| {
            let index = index as isize + if is_next { 1 } else { -1 };
            let index = if goes_round { index.checked_rem_euclid(count as isize)? } else { index };
            usize::try_from(index).ok()
        };
        match self {
            Self::Choice { choices, current } => {
                choices.get(step(*current, choices.len(), true)?).cloned()
            }
            Self::Number { allowed, current, goes_round } => {
                let index = allowed.iter().position(|(number, _)| number == current)?;
                Some(allowed.get(step(index, allowed.len(), *goes_round)?)?.1.clone())
            }
            Self::Expression => None,
        }
    }
}
