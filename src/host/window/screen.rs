//! Decides when the window needs a new frame, since presenting is what costs.

use super::help;
use super::menu::Menu;
use super::view::{Overlays, View};
use crate::host::console::Console;
use crate::host::glass::Glass;
use crate::host::keymap::Action;
use crate::host::skin::{Case, KeyLook, Point};
use crate::ui::Rect;
use crate::{Key, Millis};

/// How often the LCD is looked at: while it changes, soon after that or after input, and at rest.
const FRAME: Millis = Millis(20);
const QUIET_FRAME: Millis = Millis(40);
const RESTING_FRAME: Millis = Millis(100);
/// The window rests once nothing has happened for this long.
const REST: Millis = Millis(1500);
/// In case a system loses the picture without telling us, it is presented this often regardless.
const REFRESH: Millis = Millis(3000);

/// What a click on a place in the window stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Key(Key),
    Action(Action),
    Lcd([i32; 2]),
}

pub(super) struct Screen {
    pub fade: bool,
    pub menu: Option<Menu>,
    view: View,
    glass: Glass,
    /// Whether the picture has to be put together and presented again.
    pub is_stale: bool,
    pointer: Option<Point>,
    /// What is under the pointer, and the part of the LCD there that can be clicked.
    pointed: Option<Target>,
    pointed_part: Option<Rect>,
    /// When there last was input, or a change on the LCD.
    active_at: Millis,
    looked_at: Millis,
    presented_at: Millis,
}

impl Screen {
    pub fn new(console: &Console, size: [u32; 2], fade: bool) -> Self {
        let glass = Glass::new(console.driver.calculator.lcd());
        let view = View::new(console.driver.camera.skin, size, &glass, &console.keymap);
        Self {
            fade,
            menu: None,
            view,
            glass,
            is_stale: true,
            pointer: None,
            pointed: None,
            pointed_part: None,
            active_at: Millis::ZERO,
            looked_at: Millis::ZERO,
            presented_at: Millis::ZERO,
        }
    }

    pub fn case(&self) -> &Case {
        &self.view.case
    }

    pub fn is_pointing_at_something(&self) -> bool {
        matches!(self.pointed, Some(Target::Key(_) | Target::Action(_)))
            || self.pointed_part.is_some()
    }

    /// Without a place, it opens beside its button.
    pub fn open_menu(&mut self, place: Option<Point>, console: &mut Console) {
        let case = &self.view.case;
        let [left, top, width, _] =
            case.in_pixels(case.skin.menu_button.unwrap_or(case.skin.help_hint));
        console.shows_help = false;
        self.menu = Some(Menu::new(
            console,
            self.fade,
            place.unwrap_or([left + width, top]),
            case.size(),
            case.zoom(),
        ));
    }

    pub fn target_at(&self, place: Point, shows_help: bool) -> Option<Target> {
        let (case, skin) = (&self.view.case, self.view.case.skin);
        if let Some(menu) = &self.menu {
            return menu.index_at(place).map(|index| Target::Action(menu.action(index)));
        }
        let buttons = [(Some(skin.help_hint), Action::Help), (skin.menu_button, Action::Menu)];
        let button =
            buttons.into_iter().find(|(area, _)| area.is_some_and(|area| case.is_in(place, area)));
        match (case.key_at(place), button) {
            (Some(key), _) => Some(Target::Key(key)),
            (_, Some((_, action))) => Some(Target::Action(action)),
            _ if shows_help => help::action_at(case, place).map(Target::Action),
            _ => case.lcd_area().pixel_at(place).map(Target::Lcd),
        }
    }

    /// When the LCD has to be looked at again, if the user does nothing.
    pub fn next_look(&self) -> Millis {
        self.looked_at
            + match self.looked_at - self.active_at {
                _ if !self.glass.is_settled() => FRAME,
                quiet if quiet < REST => QUIET_FRAME,
                _ => RESTING_FRAME,
            }
    }

    /// The pixels to present, if it is time to.
    pub fn next_frame(
        &mut self,
        now: Millis,
        after_input: bool,
        pointer: Option<Point>,
        console: &mut Console,
    ) -> Option<&[u32]> {
        let (calculator, elapsed) = (&console.driver.calculator, now - self.looked_at);
        if after_input || now >= self.next_look() {
            self.looked_at = now;
            if self.glass.follow(calculator.lcd(), elapsed, self.fade) {
                self.view.show_changes(&self.glass);
                self.is_stale = true;
            }
            if after_input || self.is_stale {
                self.active_at = now;
            }
        }
        if std::mem::replace(&mut self.pointer, pointer) != pointer
            && let Some(menu) = &mut self.menu
        {
            menu.selected = pointer.and_then(|pointer| menu.index_at(pointer));
        }
        let pointed = pointer.and_then(|pointer| self.target_at(pointer, console.shows_help));
        if std::mem::replace(&mut self.pointed, pointed) != pointed || self.is_stale || after_input
        {
            let part = match pointed {
                Some(Target::Lcd([x, y])) => {
                    calculator.click_target(x, y).map(|target| target.area)
                }
                _ => None,
            };
            self.is_stale |= std::mem::replace(&mut self.pointed_part, part) != part;
        }
        self.is_stale |=
            self.view.case.show_keys(|key| match console.held_keys.looks_down(key, calculator) {
                true => KeyLook::Pressed,
                false if pointed == Some(Target::Key(key)) => KeyLook::Hovered,
                false => KeyLook::Resting,
            });
        let overlays = Overlays {
            help: console.shows_help,
            pointed_action: match pointed {
                Some(Target::Action(action)) if console.shows_help => Some(action),
                _ => None,
            },
            menu: self.menu.clone(),
            recording: console.driver.is_recording(),
            message: console.messages.current(now).cloned(),
        };
        self.is_stale |= self.view.show_overlays(&overlays, &console.keymap);

        if std::mem::take(&mut self.is_stale) {
            self.view.compose(self.pointed_part);
        } else if now - self.presented_at < REFRESH {
            return None;
        }
        self.presented_at = now;
        Some(self.view.pixels())
    }
}
