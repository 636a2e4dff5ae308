//! The one list screen: a title, rows with a cursor, and soft keys for the selected row.

use super::{Context, Go, Pasted, Screen, SetUpKey, TAKES_NO_TEXT};
use crate::hardware::{Key, Press};
use crate::ui::{Canvas, ListCursor, Menu, SoftMenu};

/// What a [`Picker`] shows, and what its keys do. Each `index` is that of the selected row.
pub(crate) trait List<C: Context>: 'static {
    type Command: Clone;
    /// Whether EXIT and AC close the list. The first screen of a mode stays open.
    const CLOSES: bool = true;
    /// Whether the rows are read from memory, so that they can follow another window's changes.
    const FOLLOWS_MEMORY: bool = true;

    fn count(&self, context: &C) -> usize;

    /// Draws one entry on a row of the text grid.
    fn draw_entry(&self, canvas: &mut Canvas, index: usize, row: i32, context: &C);

    /// Draws the title and whatever else stands around the entries, after those have been drawn.
    fn draw_frame(&self, canvas: &mut Canvas, cursor: ListCursor, context: &C);

    /// Returns the soft keys. The DEL key does the same as one that is labelled DEL.
    fn soft_keys(&self, _index: usize, _: &C) -> Menu<Self::Command> {
        Menu::new()
    }

    /// Returns the command of a key that is no soft key, such as EXE.
    fn command(&self, _: Press, _index: usize, _: &C) -> Option<Self::Command> {
        None
    }

    fn obey(&mut self, _: Self::Command, _index: usize, _: &mut C) -> Go<C> {
        Go::Stay
    }

    /// Is called whenever the list comes to the top, and may move the cursor.
    fn show(&mut self, _: &mut ListCursor, _: &mut C) -> Go<C> {
        Go::Stay
    }

    fn paste(_: &mut Picker<Self>, _text: &str, _: &mut C) -> Result<Pasted<C>, String>
    where
        Self: Sized,
    {
        Err(TAKES_NO_TEXT.to_owned())
    }

    fn set_up_key(&self) -> SetUpKey {
        SetUpKey::Leaves
    }
}

pub(crate) struct Picker<L> {
    pub list: L,
    cursor: ListCursor,
    menu: SoftMenu,
}

impl<L> Picker<L> {
    pub fn new(list: L) -> Self {
        Self { list, cursor: ListCursor::default(), menu: SoftMenu::default() }
    }

    pub fn at(self, index: usize) -> Self {
        Self { cursor: ListCursor::at(index), ..self }
    }

    pub fn selected(&self) -> usize {
        self.cursor.selected()
    }
}

impl<C: Context, L: List<C>> Screen<C> for Picker<L> {
    fn show(&mut self, context: &mut C) -> Go<C> {
        let go = self.list.show(&mut self.cursor, context);
        self.cursor.select(self.selected().min(self.list.count(context).saturating_sub(1)));
        go
    }

    fn press(&mut self, press: Press, context: &mut C) -> Go<C> {
        self.cursor.press(press.key, self.list.count(context));
        let soft_keys = self.list.soft_keys(self.selected(), context);
        let command = match press.key {
            Key::Exit | Key::Ac if L::CLOSES => return Go::Close,
            Key::Del => self.menu.labelled("DEL", &soft_keys),
            key => self.menu.press(key, &soft_keys),
        };
        let command = command.or_else(|| self.list.command(press, self.selected(), context));
        let go = command.map(|command| self.list.obey(command, self.cursor.selected(), context));
        // The command may have shortened the list.
        if self.selected() >= self.list.count(context) {
            self.cursor.select(0);
        }
        go.unwrap_or(Go::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, context: &C) {
        self.cursor.draw_list(
            canvas,
            self.list.count(context),
            Some(Key::Exe),
            |canvas, index, row| self.list.draw_entry(canvas, index, row, context),
        );
        self.menu.draw(canvas, &self.list.soft_keys(self.selected(), context));
        self.list.draw_frame(canvas, self.cursor, context);
    }

    fn paste(&mut self, text: &str, context: &mut C) -> Result<Pasted<C>, String> {
        L::paste(self, text, context)
    }

    fn follows_memory(&self) -> bool {
        L::FOLLOWS_MEMORY
    }

    fn set_up_key(&self) -> SetUpKey {
        self.list.set_up_key()
    }
}
