//! The host with a window: its loop, its input and its size.

mod frame;
mod keyboard;
mod native;
pub(super) mod placement;
mod surface;

use std::time::Duration;

use anyhow::Result;

use frame::{Connection, Frame};
pub(super) use keyboard::KeyEvent;
use keyboard::{Event, Keyboard};
use surface::Surface;

pub(crate) use native::NoWindow;

use super::actions::Actions;
use super::chooser::{self, Dialog};
use crate::host::console::Console;
use crate::host::front::{Settings, Wheel};
use crate::host::held_keys::Source;
use crate::host::interrupt;
use crate::host::keymap::Action;
use crate::host::skin::{Point, Skin};

use crate::{Key, Millis};

/// A new size is remembered once the dragging has stopped for this long.
const RESIZE_REST: Millis = Millis(300);
/// The loop's shortest sleep. A mouse may report a thousand moves a second, and not each needs a turn.
const SHORTEST_WAIT: Duration = Duration::from_millis(2);

#[derive(Debug, Clone, Copy)]
pub(super) enum Input {
    Key(KeyEvent),
    Mouse(MouseEvent),
    /// X11 has lost a part of the picture. The other systems keep it.
    #[cfg_attr(any(windows, target_os = "macos"), expect(dead_code))]
    Uncovered,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum MouseEvent {
    /// The left button was pressed at this pixel of the window.
    Down(Point),
    Up,
    RightDown(Point),
    /// A step of the wheel, as the key ▲ or ▼.
    Wheel(Key),
}

pub(crate) struct WindowOptions {
    pub scale: Option<u32>,
    pub no_fade: bool,
    /// Whether the skin comes from the command line.
    pub has_skin: bool,
}

/// Shows the calculator until the window is closed.
pub(crate) fn run(
    console: &mut Console,
    actions: &mut Actions,
    options: &WindowOptions,
) -> Result<()> {
    let settings = console.driver.calculator.memory().load::<Settings>().unwrap_or_default();
    let connection = Connection::open(settings.corner)?;
    let area = connection.work_area();
    let is_first_start = !options.has_skin
        && options.scale.is_none()
        && settings.skin.is_none()
        && settings.sizes.is_empty();
    let usual_skin = console.driver.camera.skin;
    let skin = if is_first_start { placement::first_skin(area) } else { usual_skin };
    let size = match options.scale {
        Some(scale) => skin.size_at_scale(scale),
        None => placement::opening_size(&settings, skin, area),
    };
    let frame = Frame::open(connection, skin, size)?;
    console.driver.camera.skin = skin;
    let mut host = Host {
        frame,
        screen: Surface::new(console, size, settings.fade && !options.no_fade),
        console,
        actions,
        keyboard: Keyboard::default(),
        wheel: Wheel::default(),
        had_focus: false,
        resized_at: None,
        has_other_skins_size: false,
        dialog: None,
    };
    if skin.name != usual_skin.name {
        host.remember_skin(skin);
        host.console.messages.suggest(host.console.keymap.how_to_switch_skins());
    }
    interrupt::catch();
    let result = host.run();
    host.remember_size();
    host.remember_corner();
    result
}

struct Host<'a, 'driver> {
    console: &'a mut Console<'driver>,
    actions: &'a mut Actions,
    frame: Frame,
    screen: Surface,
    keyboard: Keyboard,
    wheel: Wheel,
    had_focus: bool,
    resized_at: Option<Millis>,
    /// Whether the skin changed while the window was maximised, so that it will return to a wrong size.
    has_other_skins_size: bool,
    /// The file chooser, while it shows.
    dialog: Option<Dialog>,
}

impl Host<'_, '_> {
    fn run(&mut self) -> Result<()> {
        while !self.console.is_quitting && !interrupt::is_requested() {
            let now = self.console.catch_up()?;
            let had_input = self.read_input(now)? | self.follow_dialog();
            if !self.frame.native.is_open() {
                self.follow_closing()?;
                continue;
            }
            self.follow_size(now)?;

            let (size, pointer) = (self.screen.case().size(), self.frame.pointer());
            let message = self.console.messages.current(now).cloned();
            let has_presented =
                self.screen.next_frame(now, had_input, pointer, message, self.console).is_some();
            // Presenting reads the system's events too, so the loop must look at them before it waits.
            if has_presented {
                self.frame.native.present(self.screen.pixels(), size)?;
            }
            self.frame.native.show_hand(self.screen.is_pointing_at_something());
            self.console.messages.report();
            if !has_presented {
                let wait = self.console.longest_wait(self.screen.next_look());
                std::thread::sleep(wait.min(SHORTEST_WAIT));
                self.frame.wait(wait.saturating_sub(SHORTEST_WAIT));
            }
        }
        Ok(())
    }

    /// Handles the close button. The library cannot undo a close, so a warning needs a new window.
    fn follow_closing(&mut self) -> Result<()> {
        self.console.ask_to_quit();
        if !self.console.is_quitting {
            self.remember_corner();
            let size = self.screen.case().size();
            self.frame.reopen(self.screen.case().skin, size)?;
            self.release_everything();
            self.screen = Surface::new(self.console, size, self.screen.fade);
        }
        Ok(())
    }

    /// Handles all pending input. Returns true if a key, a button or the wheel was used.
    fn read_input(&mut self, now: Millis) -> Result<bool> {
        let (mut keys, mut had_input) = (Vec::new(), false);
        let mut inputs = self.frame.poll();
        let steps = self.wheel.turn(self.frame.native.take_wheel_notches(), now);
        inputs.extend(steps.map(|key| Input::Mouse(MouseEvent::Wheel(key))));
        for input in inputs {
            had_input = true;
            match input {
                Input::Key(event) => keys.push(event),
                Input::Uncovered => self.screen.redraw(),
                Input::Mouse(event) => {
                    self.use_keys(&std::mem::take(&mut keys), now)?;
                    self.use_mouse(event)?;
                }
            }
        }
        had_input |= self.use_keys(&keys, now)?;
        // A key that is let go in another window would stay down here.
        let has_focus = self.frame.has_focus();
        if std::mem::replace(&mut self.had_focus, has_focus) && !has_focus {
            self.release_everything();
            self.screen.menu = None;
        }
        Ok(had_input)
    }

    /// Handles keyboard events. Returns true if anything was pressed or released.
    fn use_keys(&mut self, raw: &[KeyEvent], now: Millis) -> Result<bool> {
        let events = self.keyboard.read(raw, now, |character| self.frame.is_held(character));
        for &event in &events {
            match event {
                Event::Press(source, pressed) => {
                    let action = self.screen.press(source, pressed, self.console)?;
                    self.carry_out(action)?;
                }
                Event::Release(source) => self.console.release(source),
                Event::Close => self.console.ask_to_quit(),
            }
        }
        Ok(!events.is_empty())
    }

    fn release_everything(&mut self) {
        self.keyboard = Keyboard::default();
        self.console.held_keys.release_all(self.console.driver);
    }

    fn use_mouse(&mut self, event: MouseEvent) -> Result<()> {
        match event {
            MouseEvent::Down(place) => {
                let target = self.screen.target_at(place, self.console.shows_help);
                let action = self.screen.tap(Source::MOUSE, (place, target), self.console)?;
                self.carry_out(action)?;
            }
            MouseEvent::RightDown(place) => self.screen.open_menu(Some(place), self.console),
            MouseEvent::Up => self.console.release(Source::MOUSE),
            MouseEvent::Wheel(_) if self.screen.menu.is_some() => {}
            MouseEvent::Wheel(key) => self.console.tap(key)?,
        }
        Ok(())
    }

    fn carry_out(&mut self, action: Option<Action>) -> Result<()> {
        let skin = self.screen.case().skin;
        match action {
            Some(Action::NextSkin) => self.change_skin(skin.next())?,
            Some(Action::PreviousSkin) => self.change_skin(skin.previous())?,
            Some(Action::Menu) => self.screen.open_menu(None, self.console),
            Some(Action::OpenFile) => self.open_dialog(),
            Some(action) => self.actions.carry_out(action, self.console),
            None => {}
        }
        Ok(())
    }

    /// A dialog that shows already may be hidden behind other windows, so a new one replaces it.
    fn open_dialog(&mut self) {
        self.release_everything();
        self.console.driver.calculator.save();
        match Dialog::open() {
            Ok(dialog) => self.dialog = Some(dialog),
            Err(error) => self.console.tell(Err(error)),
        }
    }

    /// Opens the chosen files. Returns true if the dialog has just closed.
    fn follow_dialog(&mut self) -> bool {
        let Some(chosen) = self.dialog.as_mut().and_then(Dialog::answer) else { return false };
        self.dialog = None;
        let opened = chosen.and_then(|paths| match paths.is_empty() {
            true => Ok(()),
            false => chooser::open(&paths, &mut self.console.driver.calculator),
        });
        if let Err(error) = opened {
            self.console.tell(Err(error));
        }
        true
    }

    fn remember(&mut self, change: impl FnOnce(&mut Settings)) {
        self.console.driver.calculator.memory().update(change);
    }

    fn remember_skin(&mut self, skin: &Skin) {
        self.remember(|settings| settings.skin = skin.name.map(String::from));
    }

    fn change_skin(&mut self, skin: &'static Skin) -> Result<()> {
        self.remember_size();
        self.console.driver.camera.skin = skin;
        self.remember_skin(skin);
        self.fit_to_skin()
    }

    /// Gives the window its skin's size. A maximised window gets that once it is restored.
    fn fit_to_skin(&mut self) -> Result<()> {
        self.remember_corner();
        let (skin, mut size) = (self.console.driver.camera.skin, self.screen.case().size());
        self.has_other_skins_size = self.frame.is_maximised();
        if self.has_other_skins_size {
            self.frame.set_least_size(skin);
        } else {
            let settings = self.console.driver.calculator.memory().load().unwrap_or_default();
            size = placement::opening_size(&settings, skin, self.frame.connection.work_area());
            if !self.frame.resize(skin, size)? {
                self.release_everything();
            }
        }
        self.frame.native.poll();
        self.screen =
            Surface::new(self.console, self.frame.size().unwrap_or(size), self.screen.fade);
        Ok(())
    }

    fn follow_size(&mut self, now: Millis) -> Result<()> {
        if let Some(size) = self.frame.size().filter(|&size| size != self.screen.case().size()) {
            self.screen = Surface::new(self.console, size, self.screen.fade);
            self.resized_at = Some(now);
        } else if self.resized_at.is_some_and(|then| now - then >= RESIZE_REST) {
            self.remember_size();
            if self.has_other_skins_size {
                self.fit_to_skin()?;
            }
        }
        Ok(())
    }

    fn remember_corner(&mut self) {
        if let Some(corner) = self.frame.take_move() {
            self.remember(|settings| settings.corner = Some(corner));
        }
    }

    /// Remembers a size that the user has dragged the window to.
    fn remember_size(&mut self) {
        let case = self.screen.case();
        if let (Some(_), Some(name), size) = (self.resized_at.take(), case.skin.name, case.size())
            && !self.has_other_skins_size
            && !self.frame.is_maximised()
        {
            self.remember(|settings| _ = settings.sizes.insert(name.to_owned(), size));
        }
    }
}
