//! A mode or a cartridge: its tile in the main menu, and its stack of screens.

use crate::hardware::{Key, Layer, Millis, Modifiers, Press, TICK};
use crate::parts::editing::Editor;
use crate::parts::{Go, PastedPiece, Screen, Services, SetUpKey, Stack};
use crate::system::System;
use crate::ui::Canvas;

/// How long a change to the workspace may wait to be saved. A running program makes them all the time.
const SAVE_INTERVAL: Millis = Millis(1000);
const SAVE_INTERVAL_AT_WORK: Millis = Millis(10_000);

/// An app's entry in the main menu.
pub(crate) struct Tile {
    pub label: &'static str,
    /// A digit, or the ALPHA letter of the key that opens the app.
    pub shortcut: char,
    /// Text art for [`Canvas::art`], up to 20×10. The shortcut covers the last 4×5 of it.
    pub icon: &'static str,
    pub start: Start,
}

/// The function that opens the first screen, and for a mode the one that opens its SET UP.
#[derive(Clone, Copy)]
pub(crate) enum Start {
    Mode(fn(&mut System) -> Go<System>, OpenSetUp),
    Cartridge(fn(&mut Services) -> Go<Services>),
}

type OpenSetUp = Option<fn() -> Go<System>>;

pub(crate) enum App {
    Mode {
        start: fn(&mut System) -> Go<System>,
        set_up: OpenSetUp,
        stack: Stack<System>,
        since_save: Millis,
    },
    Cartridge {
        start: fn(&mut Services) -> Go<Services>,
        stack: Stack<Services>,
    },
}

/// Every input to a mode goes through here, so that whatever it erases can be brought back.
fn in_a_step<R>(
    stack: &mut Stack<System>,
    system: &mut System,
    input: impl FnOnce(&mut Stack<System>, &mut System) -> R,
) -> R {
    system.saver.undo_history.begin_step(&system.workspace);
    let result = input(stack, system);
    end_finished_step(stack, system);
    result
}

fn end_finished_step(stack: &Stack<System>, system: &mut System) {
    if system.saver.undo_history.is_in_a_step() && !stack.has_unfinished_work() {
        system.end_step();
    }
}

impl App {
    pub fn new(start: Start) -> Self {
        match start {
            Start::Mode(start, set_up) => {
                Self::Mode { start, set_up, stack: Stack::default(), since_save: Millis::ZERO }
            }
            Start::Cartridge(start) => Self::Cartridge { start, stack: Stack::default() },
        }
    }

    /// Called each time that the app is opened from the menu.
    pub fn enter(&mut self, system: &mut System) {
        match self {
            Self::Mode { start, stack, .. } => {
                system.refresh_workspace();
                stack.enter(*start, system);
            }
            Self::Cartridge { start, stack } => stack.enter(*start, &mut system.services),
        }
    }

    /// Returns false if the key leads back to the main menu.
    pub fn press(&mut self, press: Press, system: &mut System) -> bool {
        let menu_key = (press.key == Key::Menu).then(|| self.menu_key(press.layer, system));
        let would_quit = menu_key == Some(SetUpKey::Leaves) || press.is_shifted(Key::Exit);
        match (self, menu_key) {
            // A friend's program is left by way of the offer to keep it.
            (Self::Mode { stack, .. }, _) if would_quit && system.saver.is_in_a_trial() => {
                while system.saver.is_in_a_trial() && stack.top().is_some() {
                    stack.follow(Go::Close, system);
                }
                system.services.modifiers = Modifiers::default();
                true
            }
            (_, Some(SetUpKey::Leaves)) => false,
            (
                Self::Mode { stack, set_up: Some(set_up), .. },
                Some(key @ (SetUpKey::Opens | SetUpKey::ClosesAndOpens)),
            ) => {
                if key == SetUpKey::ClosesAndOpens {
                    stack.follow(Go::Close, system);
                }
                stack.follow(set_up(), system);
                true
            }
            (Self::Mode { stack, .. }, _) => in_a_step(stack, system, |stack, system| {
                if press.is_shifted(Key::Exit) {
                    stack.close_all_but_first(system);
                    system.services.modifiers = Modifiers::default();
                }
                stack.press(press, system)
            }),
            (Self::Cartridge { stack, .. }, _) => stack.press(press, &mut system.services),
        }
    }

    pub fn tick(&mut self, system: &mut System) {
        let interval = if self.is_at_work() { SAVE_INTERVAL_AT_WORK } else { SAVE_INTERVAL };
        match self {
            Self::Mode { stack, since_save, .. } => {
                stack.tick(system);
                end_finished_step(stack, system);
                *since_save += TICK;
                if *since_save >= interval {
                    self.save(system);
                }
            }
            Self::Cartridge { stack, .. } => stack.tick(&mut system.services),
        }
    }

    /// Takes in the date and what other windows have saved, unless that would disturb a screen.
    pub fn refresh(&mut self, system: &mut System) {
        let modifiers = system.services.modifiers;
        match self {
            // A mode's screens share the workspace, so those that are covered have a say too.
            Self::Mode { stack, .. } if stack.all_follow_memory() => {
                let System { saver, workspace, services, .. } = system;
                saver.refresh_but_for_ans(workspace, &mut services.memory);
                stack.show_again(system);
            }
            Self::Cartridge { stack, .. } if stack.top().is_some_and(Screen::follows_memory) => {
                stack.show_again(&mut system.services)
            }
            _ => {}
        }
        system.services.modifiers = modifiers;
    }

    pub fn save(&mut self, system: &mut System) {
        match self {
            Self::Mode { stack, since_save, .. } => {
                stack.save(system);
                system.save_workspace();
                *since_save = Millis::ZERO;
            }
            Self::Cartridge { stack, .. } => stack.save(&mut system.services),
        }
    }

    /// Closes a mode's screens but for the first, and stops its work, so that all of memory may change.
    /// The first screen is shown again, so that it reads memory anew.
    pub fn go_to_first_screen(&mut self, system: &mut System) {
        let Self::Mode { stack, start, .. } = self else { return };
        stack.close_all_but_first(system);
        if stack.has_unfinished_work() {
            stack.leave(system);
            stack.enter(*start, system);
        }
        system.end_step();
    }

    /// The user goes to the main menu.
    pub fn leave(&mut self, system: &mut System) {
        match self {
            Self::Mode { stack, .. } => {
                stack.leave(system);
                system.end_step();
            }
            Self::Cartridge { stack, .. } => stack.leave(&mut system.services),
        }
        self.save(system);
    }

    pub fn draw(&self, canvas: &mut Canvas, system: &System) {
        match self {
            Self::Mode { stack, .. } => stack.draw(canvas, system),
            Self::Cartridge { stack, .. } => stack.draw(canvas, &system.services),
        }
    }

    pub fn editor(&self) -> Option<&Editor> {
        self.top_of_mode()?.editor()
    }

    /// A mode may open a prompt for a character, or keep it for a program's next question.
    pub fn takes_any_character(&self) -> bool {
        matches!(self, Self::Mode { .. }) || self.is_asking_for_text()
    }

    pub fn is_asking_for_text(&self) -> bool {
        match self {
            Self::Mode { stack, .. } => stack.top().is_some_and(Screen::takes_any_character),
            Self::Cartridge { stack, .. } => stack.top().is_some_and(Screen::takes_any_character),
        }
    }

    pub fn paste(&mut self, text: &str, system: &mut System) -> Result<(), String> {
        match self {
            Self::Mode { stack, .. } => {
                in_a_step(stack, system, |stack, system| stack.paste(text, system))
            }
            Self::Cartridge { stack, .. } => stack.paste(text, &mut system.services),
        }
    }

    pub fn take_pasted(&mut self) -> Vec<PastedPiece> {
        match self {
            Self::Mode { stack, .. } => stack.take_pasted(),
            Self::Cartridge { stack, .. } => stack.take_pasted(),
        }
    }

    /// The error that the LCD shows.
    pub fn error(&self) -> Option<String> {
        self.top_of_mode()?.error()
    }

    /// Returns the number of the screen that the key is meant for, if a double tap counts twice there.
    pub fn screen_that_takes_twice(&self, key: Key, system: &System) -> Option<u64> {
        match self {
            Self::Mode { stack, .. } => stack.screen_that_takes_twice(key, system),
            Self::Cartridge { stack, .. } => stack.screen_that_takes_twice(key, &system.services),
        }
    }

    pub fn text_to_copy(&self) -> Option<String> {
        match self {
            Self::Mode { stack, .. } => stack.top()?.text_to_copy(),
            Self::Cartridge { stack, .. } => stack.top()?.text_to_copy(),
        }
    }

    fn top_of_mode(&self) -> Option<&dyn Screen<System>> {
        if let Self::Mode { stack, .. } = self { stack.top() } else { None }
    }

    pub fn is_at_work(&self) -> bool {
        self.top_of_mode().is_some_and(Screen::is_at_work)
    }

    /// What MENU does in this layer. To a program that reads the keys, MENU is one of them.
    fn menu_key(&self, layer: Layer, system: &System) -> SetUpKey {
        match self.top_of_mode() {
            _ if self.is_at_work() && system.workspace.getkey.is_polled => SetUpKey::IsPassedOn,
            Some(top) if layer == Layer::Shift && !self.is_at_work() => top.set_up_key(),
            _ => SetUpKey::Leaves,
        }
    }
}
