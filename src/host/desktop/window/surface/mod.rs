//! What keys and clicks do to the front, and when it needs a new frame, since showing one is expensive.

mod help;
mod menu;
mod overlay;
mod view;

use anyhow::Result;

use crate::Millis;
use crate::host::console::Console;
use crate::host::front::{Pace, Tap, Target};
use crate::host::glass::Glass;
use crate::host::held_keys::Source;
use crate::host::keymap::{Action, Binding, PcKey};
use crate::host::messages::Message;
use crate::host::skin::{Area, Case, KeyLook, Point, Skin};
use crate::host::typing::Stroke;
use crate::ui::Rect;
use menu::{Menu, MenuReply};
use view::{Overlays, View};

/// In case a system loses the picture without telling us, it is presented this often regardless.
const REFRESH: Millis = Millis(3000);

pub(in crate::host::desktop) struct Surface {
    pub fade: bool,
    pub menu: Option<Menu>,
    view: View,
    glass: Glass,

    pointer: Option<Point>,
    /// What is under the pointer.
    pointed: Option<Target>,

    pace: Pace,
    presented_at: Millis,
}

impl Surface {
    pub fn new(console: &Console, size: [u32; 2], fade: bool) -> Self {
        let glass = Glass::new(console.driver.calculator.lcd());
        let view = View::new(console, size, &glass);
        Self {
            fade,
            menu: None,
            view,
            glass,

            pointer: None,
            pointed: None,

            pace: Pace::default(),
            presented_at: Millis::ZERO,
        }
    }

    pub fn case(&self) -> &Case {
        &self.view.case
    }

    pub fn is_pointing_at_something(&self) -> bool {
        matches!(self.pointed, Some(Target::Key(_) | Target::Action(_)))
            || self.view.pointed_part().is_some()
    }

    /// Opens the menu at `place`, or without one beside the menu's button.
    pub fn open_menu(&mut self, place: Option<Point>, console: &mut Console) {
        let case = &self.view.case;
        let [left, top, width, _] =
            case.in_pixels(case.skin.menu_button.unwrap_or(case.skin.help_hint));
        console.shows_help = false;
        console.last_tap.take_if(|_| place.is_some());
        self.menu = Some(Menu::new(
            console,
            self.fade,
            place.unwrap_or([left + width, top]),
            case.size(),
            case.zoom(),
        ));
    }

    /// The buttons on the case that are no keys of the calculator, with their labels.
    pub fn buttons(skin: &Skin) -> impl Iterator<Item = (Area, Action, &'static str)> + use<> {
        let menu = skin.menu_button.map(|area| (area, Action::Menu, "More"));
        [(skin.help_hint, Action::Help, "Help and PC keys")].into_iter().chain(menu)
    }

    pub fn target_at(&self, place: Point, shows_help: bool) -> Option<Target> {
        let (case, skin) = (&self.view.case, self.view.case.skin);
        if let Some(menu) = &self.menu {
            return menu.index_at(place).map(|index| Target::Action(menu.action(index)));
        }
        let button = Self::buttons(skin).find(|button| case.is_in(place, button.0));
        match (case.key_at(place), button) {
            (Some(key), _) => Some(Target::Key(key)),
            (_, Some((_, action, _))) => Some(Target::Action(action)),
            _ if shows_help => help::action_at(case, place).map(Target::Action),
            _ => case.lcd_area().pixel_at(place).map(Target::Lcd),
        }
    }

    /// Handles a PC key. Like `tap` and `click`, returns any action that the host has to carry out.
    pub fn press(
        &mut self,
        source: Source,
        pressed: PcKey,
        console: &mut Console,
    ) -> Result<Option<Action>> {
        console.last_tap = None;
        let binding = match self.menu.as_mut().map(|menu| menu.press(pressed)) {
            Some(MenuReply::Moved) => return Ok(None),
            Some(MenuReply::Closed(action)) => action.map(Binding::Host),
            Some(MenuReply::Ignored) | None => console.binding(pressed),
        };
        self.menu = None;
        binding.map_or(Ok(None), |binding| self.act(source, binding, console))
    }

    /// Handles a click by the mouse or a finger, unless it is the surplus half of a double tap.
    pub fn tap(
        &mut self,
        source: Source,
        (place, target): (Point, Option<Target>),
        console: &mut Console,
    ) -> Result<Option<Action>> {
        let (place, calculator) =
            (place.map(|at| at / self.case().zoom()), &console.driver.calculator);
        let tap = Tap::new(place, target, console.real_time(), calculator);
        if console.last_tap.as_ref().is_some_and(|last| tap.is_surplus_after(last, calculator)) {
            return Ok(None);
        }
        let hits_something = match target {
            Some(target) => target.does_something(calculator),
            None => self.menu.is_some() || console.shows_help,
        };
        let action = self.click(source, target, console);
        // Acting may take a while and delays a second tap, so time the double tap from now.
        console.last_tap = hits_something.then(|| tap.ended_at(console.real_time()));
        action
    }

    pub fn click(
        &mut self,
        source: Source,
        target: Option<Target>,
        console: &mut Console,
    ) -> Result<Option<Action>> {
        self.menu = None;
        match target {
            Some(Target::Key(key)) => self.act(source, Binding::Stroke(Stroke::Key(key)), console),
            Some(Target::Action(action)) => self.act(source, Binding::Host(action), console),
            Some(Target::Lcd(pixel)) => console.click_lcd(source, pixel).map(|()| None),
            None => {
                console.shows_help = false;
                Ok(None)
            }
        }
    }

    fn act(
        &mut self,
        source: Source,
        binding: Binding,
        console: &mut Console,
    ) -> Result<Option<Action>> {
        let mut action = console.act(source, binding)?;
        if action.take_if(|action| *action == Action::ToggleFade).is_some() {
            self.fade = console.toggle_fade();
        }
        if action.take_if(|action| *action == Action::ToggleKeys).is_some() {
            console.toggle_keys();
            self.view = View::new(console, self.case().size(), &self.glass);
        }
        Ok(action)
    }

    /// Makes the next frame redraw everything.
    pub fn redraw(&mut self) {
        self.view.mark_stale(self.view.whole());
    }

    /// Returns the picture, with each pixel as 0RGB.
    pub fn pixels(&self) -> &[u32] {
        self.view.pixels()
    }

    /// Returns the time at which to check the LCD again, if the user does nothing.
    pub fn next_look(&self) -> Millis {
        self.pace.next_look(!self.glass.is_settled())
    }

    /// Updates the picture. Returns the area that has changed, or `None` if there is nothing to present.
    pub fn next_frame(
        &mut self,
        now: Millis,
        after_input: bool,
        pointer: Option<Point>,
        message: Option<Message>,
        console: &Console,
    ) -> Option<Rect> {
        let mut is_active = after_input;
        let (calculator, elapsed) = (&console.driver.calculator, now - self.pace.looked_at);
        if after_input || now >= self.next_look() {
            self.pace.looked_at = now;
            if self.glass.follow(calculator.lcd(), elapsed, self.fade) {
                self.view.show_changes(&self.glass);
                is_active = true;
            }
            if is_active {
                self.pace.active_at = now;
            }
        }
        if std::mem::replace(&mut self.pointer, pointer) != pointer
            && let Some(menu) = &mut self.menu
        {
            menu.selected = pointer.and_then(|pointer| menu.index_at(pointer));
        }
        let pointed = pointer.and_then(|pointer| self.target_at(pointer, console.shows_help));
        if std::mem::replace(&mut self.pointed, pointed) != pointed || is_active {
            let part = match pointed {
                Some(Target::Lcd([x, y])) => {
                    let target = calculator.click_target(x, y);
                    target.filter(|target| !target.is_miss).map(|target| target.area)
                }
                _ => None,
            };
            self.view.point_at(part);
        }
        let lit = console.lit_key();
        self.view.show_keys(|key| match console.held_keys.looks_down(key, calculator) {
            _ if lit == Some(key) => KeyLook::Lit,
            true => KeyLook::Pressed,
            false if pointed == Some(Target::Key(key)) => KeyLook::Hovered,
            false => KeyLook::Resting,
        });
        self.view.show_key_history(calculator);
        let overlays = Overlays {
            help: console.shows_help,
            pointed_action: match pointed {
                Some(Target::Action(action)) if console.shows_help => Some(action),
                _ => None,
            },
            menu: self.menu.clone(),
            recording: console.driver.is_recording(),
            message,
        };
        self.view.show_overlays(&overlays, &console.keymap);

        let refresh = (now - self.presented_at >= REFRESH).then_some(Rect::new(0, 0, 0, 0));
        self.view.compose().or(refresh).inspect(|_| self.presented_at = now)
    }
}
