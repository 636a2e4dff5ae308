//! A list to pick one entry from.

use std::marker::PhantomData;

use super::{Context, Go, Question, Screen};
use crate::hardware::{Key, Press};
use crate::ui::{Canvas, Font, ListCursor, Menu, SoftMenu, Style};

type OnPick<C, Command> = Box<dyn Fn(usize, Command, &mut C) -> Go<C>>;

/// `Answer` is for an `on_pick` that closes the list with a result.
pub(crate) struct Picker<C, Command, Answer = ()> {
    title: &'static str,
    /// Each with a small remark at the right, which may be empty.
    labels: Vec<(String, String)>,
    cursor: ListCursor,
    /// EXE is the first of them.
    soft_keys: Menu<Command>,
    menu: SoftMenu,
    on_pick: OnPick<C, Command>,
    answer: PhantomData<Answer>,
}

impl<C, Command, Answer> Picker<C, Command, Answer> {
    /// `on_pick` gets the entry's index and the soft key's command.
    pub fn new(
        title: &'static str,
        labels: impl IntoIterator<Item = String>,
        soft_keys: Menu<Command>,
        on_pick: impl Fn(usize, Command, &mut C) -> Go<C> + 'static,
    ) -> Self {
        let labels = labels.into_iter().map(|label| (label, String::new())).collect();
        let (cursor, menu) = Default::default();
        Self {
            title,
            labels,
            cursor,
            soft_keys,
            menu,
            on_pick: Box::new(on_pick),
            answer: PhantomData,
        }
    }

    pub fn with_remarks(mut self, remarks: impl IntoIterator<Item = String>) -> Self {
        for (label, remark) in self.labels.iter_mut().zip(remarks) {
            label.1 = remark;
        }
        self
    }

    pub fn at(self, index: usize) -> Self {
        Self { cursor: ListCursor::at(index), ..self }
    }
}

impl<C, Command, Answer: 'static> Question for Picker<C, Command, Answer> {
    type Answer = Answer;
}

impl<C: Context, Command: Clone + 'static, Answer: 'static> Screen<C>
    for Picker<C, Command, Answer>
{
    fn press(&mut self, press: Press, context: &mut C) -> Go<C> {
        self.cursor.press(press.key, self.labels.len());
        let key = match press.key {
            Key::Exit | Key::Ac => return Go::Close,
            Key::Exe => Key::ALL[self.soft_keys.iter().position(Option::is_some).unwrap_or(0)],
            key => key,
        };
        match self.menu.press(key, &self.soft_keys).filter(|_| !self.labels.is_empty()) {
            Some(command) => (self.on_pick)(self.cursor.selected(), command, context),
            None => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &C) {
        canvas.locate(0, 0, self.title);
        self.cursor.draw(canvas, self.labels.len(), Some(Key::Exe), |canvas, index, row| {
            let (label, remark) = &self.labels[index];
            let remark = canvas.text(118, 8 * row + 1, remark, Style::SMALL.right());
            let room = if remark.width > 0 { remark.x - 9 } else { 113 };
            canvas.locate(1, row, &Font::Large.abbreviate(label, room));
        });
        self.menu.draw(canvas, &self.soft_keys);
    }
}
