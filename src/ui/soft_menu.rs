//! Soft keys with pages and sub-menus.

use super::{Canvas, Effect, SoftKey};
use crate::hardware::Key;

/// In a menu of more than six keys, F6 turns the page.
const KEYS_A_PAGE: usize = 5;

type Keys<'a, Command> = &'a [Option<SoftKey<Command>>];

/// Where the user is in a [`Menu`](super::Menu). The screen hands the menu to each call, so its
/// keys can follow the screen's state.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct SoftMenu {
    /// The index of each key that has opened a sub-menu, outermost first.
    path: Vec<usize>,
    page: usize,
}

fn page_count<Command>(keys: Keys<Command>) -> usize {
    if keys.len() > KEYS_A_PAGE + 1 { keys.len().div_ceil(KEYS_A_PAGE) } else { 1 }
}

impl SoftMenu {
    pub fn at_page(page: usize) -> Self {
        Self { path: Vec::new(), page }
    }

    /// The soft keys that choose the entry at `index`, from the menu's first page.
    pub fn keys_to<Command>(index: usize, menu: Keys<Command>) -> impl Iterator<Item = Key> {
        let page = if page_count(menu) > 1 { index / KEYS_A_PAGE } else { 0 };
        std::iter::repeat_n(Key::F6, page).chain([Key::ALL[index - page * KEYS_A_PAGE]])
    }

    pub fn page(&self) -> usize {
        self.page
    }

    /// The index of the outermost key whose sub-menu is open.
    pub fn opened_by(&self) -> Option<usize> {
        self.path.first().copied()
    }

    /// Goes back to the page that the open sub-menu was chosen on. Returns false if none is open.
    pub fn close_submenu(&mut self) -> bool {
        let Some(index) = self.path.pop() else { return false };
        self.page = index / KEYS_A_PAGE;
        true
    }

    /// The keys of the innermost open menu.
    fn open_keys<'a, Command>(&self, menu: Keys<'a, Command>) -> Keys<'a, Command> {
        self.path.iter().fold(menu, |keys, &index| match keys.get(index) {
            Some(Some(SoftKey { effect: Effect::Opens(inner), .. })) => inner,
            _ => &[],
        })
    }

    /// The page that shows, which is the first if the menu has become shorter.
    fn page_of<Command>(&self, keys: Keys<Command>) -> usize {
        if self.page < page_count(keys) { self.page } else { 0 }
    }

    /// Turns pages and opens sub-menus itself, and returns any command that was chosen.
    pub fn press<Command: Clone>(&mut self, key: Key, menu: Keys<Command>) -> Option<Command> {
        let keys = self.open_keys(menu);
        self.page = self.page_of(keys);
        let slot = key.soft_key_slot()?;
        if slot == KEYS_A_PAGE && page_count(keys) > 1 {
            self.page = (self.page + 1) % page_count(keys);
            return None;
        }
        let index = self.page * KEYS_A_PAGE + slot;
        match &keys.get(index)?.as_ref()?.effect {
            Effect::Gives(command) => return Some(command.clone()),
            Effect::Opens(_) => self.path.push(index),
        }
        self.page = 0;
        None
    }

    /// The command of the open menu's key with this label, on whichever page.
    pub fn labelled<Command: Clone>(&self, label: &str, menu: Keys<Command>) -> Option<Command> {
        match &self.open_keys(menu).iter().flatten().find(|key| key.label == label)?.effect {
            Effect::Gives(command) => Some(command.clone()),
            Effect::Opens(_) => None,
        }
    }

    pub fn draw<Command>(&self, canvas: &mut Canvas, menu: Keys<Command>) {
        let keys = self.open_keys(menu);
        let turn = SoftKey::action("▷", ()).filter(|_| page_count(keys) > 1);
        let room = KEYS_A_PAGE + usize::from(turn.is_none());
        let shown = keys.iter().skip(self.page_of(keys) * KEYS_A_PAGE).take(room);
        for (slot, key) in shown.enumerate() {
            if let Some(key) = key {
                key.draw(canvas, slot);
            }
        }
        if let Some(turn) = turn {
            turn.draw(canvas, KEYS_A_PAGE);
        }
    }
}
