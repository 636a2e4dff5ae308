//! What the menus hold. An entry that does not work here is left out, and its key is left blank.

use crate::basic::tokens::*;
use crate::ui::{Menu, SoftKey};

pub(crate) type TokenMenu = Menu<Entry>;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Entry {
    Tokens(&'static [Token]),
    Action(MenuAction),
}

/// What a menu has its screen do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MenuAction {
    ShowSexagesimal,
    ToTop,
    ToBottom,
    Search,
}

/// `"label" TOKEN` types a token, and `TOKEN + 1` is the next of its run. `"label" => menu()` opens
/// a menu, `"label" (ACTION)` acts, and `_` leaves a gap.
macro_rules! menu {
    ($($label:tt $($token:ident $(+ $steps:literal)?)? $(($action:expr))? $(=> $menu:expr)?),* $(,)?) => {
        vec![$(entry!($label $($token $(+ $steps)?)? $(($action))? $(=> $menu)?)),*]
    };
}

macro_rules! entry {
    (_) => { None };
    ($label:literal => $menu:expr) => { SoftKey::submenu($label, $menu) };
    ($label:literal ($action:expr)) => { SoftKey::action($label, Entry::Action($action)) };
    ($label:literal $token:ident $(+ $steps:literal)?) => { SoftKey::token($label, Entry::Tokens(&[Token($token.0 $(+ $steps)?)])) };
}

/// A menu of `command` with each of some digits.
macro_rules! numbered {
    ($command:expr; $($digit:literal)*) => {
        vec![$(SoftKey::token(stringify!($digit), Entry::Tokens(&[$command, Token(DIGIT_0.0 + $digit)]))),*]
    };
}

// These come after the macros, which they use.
mod calculating;
mod programming;
mod settings;

pub(crate) use calculating::*;
pub(crate) use programming::*;
pub(crate) use settings::*;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basic::is_supported;
    use crate::ui::Effect;

    fn check(menu: TokenMenu) {
        for key in menu.into_iter().flatten() {
            assert!(key.fits(), "{} is too wide", key.label);
            match key.effect {
                Effect::Opens(inner) => check(inner),
                Effect::Gives(Entry::Tokens(tokens)) => {
                    assert!("*/#".contains(&key.label) || is_supported(tokens[0]), "{}", key.label);
                }
                Effect::Gives(Entry::Action(_)) => {}
            }
        }
    }

    #[test]
    fn every_entry_works_and_its_label_fits() {
        for menu in [
            optn,
            vars,
            prgm,
            sketch,
            zoom,
            window,
            set_up,
            editor,
            displays,
            backgrounds,
            base_n_editor,
            base_n_prgm,
            bases,
            dual_graphs,
            dual_tables,
            dynamic_types,
        ] {
            check(menu());
        }
    }
}
