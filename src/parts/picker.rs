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
    soft_keys: Menu<Command>,
    /// So many entries at the top have these soft keys instead.
    first: (usize, Menu<Command>),
    /// What EXE does, if not the same as the first soft key.
    exe: Option<Command>,
    menu: SoftMenu,
    on_pick: OnPick<C, Command>,
    /// A long label is drawn small, and not cut.
    shrinks_labels: bool,
    set_up: Option<fn() -> Go<C>>,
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
            first: (0, Menu::new()),
            exe: None,
            shrinks_labels: false,
            set_up: None,
            answer: PhantomData,
        }
    }

    pub fn with_remarks(mut self, remarks: impl IntoIterator<Item = String>) -> Self {
        for (label, remark) in self.labels.iter_mut().zip(remarks) {
            label.1 = remark;
        }
        self
    }

    pub fn with_keys_for_the_first(self, count: usize, soft_keys: Menu<Command>) -> Self {
        Self { first: (count, soft_keys), ..self }
    }

    fn soft_keys(&self) -> &Menu<Command> {
        if self.cursor.selected() < self.first.0 { &self.first.1 } else { &self.soft_keys }
    }

    pub fn with_exe(self, command: Command) -> Self {
        Self { exe: Some(command), ..self }
    }

    pub fn shrinking_labels(self) -> Self {
        Self { shrinks_labels: true, ..self }
    }

    pub fn with_set_up(self, open: fn() -> Go<C>) -> Self {
        Self { set_up: Some(open), ..self }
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
        let soft_keys = self.soft_keys().clone();
        let key = match press.key {
            Key::Exit | Key::Ac => return Go::Close,
            Key::Menu if let Some(open) = self.set_up => return open(),
            Key::Exe if let Some(command) = self.exe.clone() => {
                return (self.on_pick)(self.cursor.selected(), command, context);
            }
            Key::Exe => Key::ALL[soft_keys.iter().position(Option::is_some).unwrap_or(0)],
            key => key,
        };
        match self.menu.press(key, &soft_keys).filter(|_| !self.labels.is_empty()) {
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
            if self.shrinks_labels && Font::Large.width(label) > room {
                canvas.text(7, 8 * row + 1, label, Style::SMALL);
            } else {
                canvas.locate(1, row, &Font::Large.abbreviate(label, room));
            }
        });
        self.menu.draw(canvas, self.soft_keys());
    }

    fn has_set_up(&self) -> bool {
        self.set_up.is_some()
    }
}
