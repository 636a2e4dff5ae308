//! A list of fixed labels to pick one from.

use std::marker::PhantomData;

use super::{Context, Go, List, Picker, Question, SetUpKey};
use crate::hardware::{Key, Press};
use crate::ui::{Canvas, Font, ListCursor, Menu, SoftMenu, Style};

type OnPick<C, Command> = Box<dyn Fn(usize, Command, &mut C) -> Go<C>>;

/// `Answer` is for an `on_pick` that closes the list with a result.
pub(crate) struct Labels<C, Command, Answer = ()> {
    title: &'static str,
    /// A small text at the right of the title, which explains the remarks.
    pub legend: &'static str,
    labels: Vec<String>,
    /// Small texts at the right of the labels, as far as there are any.
    remarks: Vec<String>,
    soft_keys: Menu<Command>,
    /// The command of EXE, if that differs from the first soft key's.
    pub exe: Option<Command>,
    on_pick: OnPick<C, Command>,
    /// Whether a long label is drawn small instead of being cut.
    pub shrinks_labels: bool,
    pub set_up_key: SetUpKey,
    answer: PhantomData<Answer>,
}

impl<C, Command, Answer> Picker<Labels<C, Command, Answer>> {
    /// `on_pick` gets the entry's index and the soft key's command.
    pub fn of_labels(
        title: &'static str,
        labels: impl IntoIterator<Item = String>,
        soft_keys: Menu<Command>,
        on_pick: impl Fn(usize, Command, &mut C) -> Go<C> + 'static,
    ) -> Self {
        Self::new(Labels {
            title,
            legend: "",
            labels: labels.into_iter().collect(),
            remarks: Vec::new(),
            soft_keys,
            exe: None,
            on_pick: Box::new(on_pick),
            shrinks_labels: false,
            set_up_key: SetUpKey::Leaves,
            answer: PhantomData,
        })
    }

    pub fn with_remarks(mut self, remarks: impl IntoIterator<Item = String>) -> Self {
        self.list.remarks = remarks.into_iter().collect();
        self
    }
}

pub(crate) type LabelPicker<C, Command, Answer = ()> = Picker<Labels<C, Command, Answer>>;

impl<C, Command, Answer: 'static> Question for LabelPicker<C, Command, Answer> {
    type Answer = Answer;
}

impl<C: Context, Command: Clone + 'static, Answer: 'static> List<C> for Labels<C, Command, Answer> {
    type Command = Command;
    const FOLLOWS_MEMORY: bool = false;

    fn count(&self, _: &C) -> usize {
        self.labels.len()
    }

    fn draw_entry(&self, canvas: &mut Canvas, index: usize, row: i32, _: &C) {
        let (label, remark) = (&self.labels[index], self.remarks.get(index).map_or("", |r| r));
        let remark = canvas.text(118, 8 * row + 1, remark, Style::SMALL.right());
        let room = if remark.width > 0 { remark.x - 9 } else { 113 };
        if self.shrinks_labels && Font::Large.width(label) > room {
            canvas.text(7, 8 * row + 1, label, Style::SMALL);
        } else {
            canvas.locate(1, row, &Font::Large.abbreviate(label, room));
        }
    }

    fn draw_frame(&self, canvas: &mut Canvas, _: ListCursor, _: &C) {
        canvas.locate(0, 0, self.title);
        canvas.text(126, 1, self.legend, Style::SMALL.right());
    }

    fn soft_keys(&self, _: usize, _: &C) -> Menu<Command> {
        self.soft_keys.clone()
    }

    fn command(&self, press: Press, index: usize, context: &C) -> Option<Command> {
        let keys = self.soft_keys(index, context);
        let first_key = Key::ALL[keys.iter().position(Option::is_some)?];
        let command = self.exe.clone().or_else(|| SoftMenu::default().press(first_key, &keys));
        command.filter(|_| press.key == Key::Exe)
    }

    fn obey(&mut self, command: Command, index: usize, context: &mut C) -> Go<C> {
        if self.labels.is_empty() { Go::Stay } else { (self.on_pick)(index, command, context) }
    }

    fn set_up_key(&self) -> SetUpKey {
        self.set_up_key
    }
}
