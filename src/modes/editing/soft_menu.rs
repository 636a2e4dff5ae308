//! Menus of tokens on the soft keys, with their pages and sub-menus.

use crate::basic::Token;
use crate::hardware::Key;
use crate::ui::{Canvas, SoftKey, SoftKeys};

pub(crate) type Menu = &'static [Entry];

#[derive(Debug, Clone, Copy)]
pub(crate) enum Entry {
    Blank,
    Tokens(&'static str, &'static [Token]),
    Submenu(&'static str, Menu),
    Deed(&'static str, Deed),
}

/// What a menu has its screen do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Deed {
    ShowSexagesimal,
    ToTop,
    ToBottom,
    Search,
}

/// The menus that are open, each at a page.
#[derive(Debug, Clone, Default)]
pub(crate) struct OpenMenus(Vec<(Menu, usize)>);

/// Above six entries, F6 turns the page.
const ENTRIES_A_PAGE: usize = 5;

impl OpenMenus {
    pub fn of(menu: Menu) -> Self {
        Self(vec![(menu, 0)])
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn open(&mut self, menu: Menu) {
        self.0.push((menu, 0));
    }

    pub fn close_last(&mut self) {
        self.0.pop();
    }

    /// An entry of the last menu, on whichever page.
    pub fn labelled(&self, wanted: &str) -> Option<Entry> {
        let is_wanted =
            |entry: &Entry| matches!(entry, Entry::Tokens(label, _) if *label == wanted);
        self.0.last()?.0.iter().copied().find(is_wanted)
    }

    /// A key gives its entry, or `None` for the next page.
    fn soft_keys(&self) -> SoftKeys<Option<Entry>> {
        let (menu, page) = self.0.last().copied().unwrap_or_default();
        let key = |&entry: &Entry| match entry {
            Entry::Blank => None,
            Entry::Tokens(label, _) => SoftKey::token(label, Some(entry)),
            Entry::Submenu(label, _) => SoftKey::menu(label, Some(entry)),
            Entry::Deed(label, _) => SoftKey::action(label, Some(entry)),
        };
        let mut keys = SoftKeys::from_left(menu.iter().skip(page * ENTRIES_A_PAGE).map(key));
        if menu.len() > ENTRIES_A_PAGE + 1 {
            keys.0[ENTRIES_A_PAGE] = SoftKey::action("▷", None);
        }
        keys
    }

    /// Turns pages and opens sub-menus itself, and returns any other entry that was chosen.
    pub fn press(&mut self, key: Key) -> Option<Entry> {
        match self.soft_keys().command(key)? {
            Some(Entry::Submenu(_, menu)) => self.open(menu),
            None => {
                let (menu, page) = self.0.last_mut()?;
                *page = (*page + 1) % menu.len().div_ceil(ENTRIES_A_PAGE);
            }
            chosen => return chosen,
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.soft_keys().draw(canvas);
    }
}
