//! The host with a window: its loop, what its clicks mean, and its size.

mod desktop;
mod keyboard;
mod mouse;
mod native;
mod overlay;
mod screen;
mod settings;
mod view;

use std::time::{Duration, Instant};

use anyhow::Result;

use desktop::{ComposeRules, Desktop};
use keyboard::{Event, Keyboard};
use mouse::{Mouse, MouseEvent};
use native::NativeWindow;
pub(crate) use native::NoWindow;
use screen::Screen;
pub(crate) use settings::Settings;

use super::console::Console;
use super::held_keys::Source;
use super::interrupt;
use super::keymap::{Action, Binding};
use super::skin::Point;
use super::typing::Stroke;
use crate::{Key, Millis};

/// Quick enough for a key to show within 16 ms. Waking up is most of what an idle window costs.
const POLL: Duration = Duration::from_millis(11);
/// Without X11 the mouse has no events, so a short click is seen only at this pace.
const POLL_FOR_CLICKS: Duration = Duration::from_millis(4);

/// A new size is remembered once the dragging has stopped for this long.
const RESIZE_REST: Millis = Millis(300);

pub(crate) struct WindowOptions {
    pub scale: Option<u32>,
    pub no_fade: bool,
}

/// Shows the calculator until the window is closed.
pub(crate) fn run(console: &mut Console, options: &WindowOptions) -> Result<()> {
    let _rules = ComposeRules::apply();
    let settings: Settings = console.driver.calculator.host_settings();
    let (skin, desktop) = (console.driver.camera.skin, Desktop::connect());
    let size = match options.scale {
        Some(scale) => skin.size_at_scale(scale),
        None => settings.opening_size(skin, desktop.as_ref().and_then(Desktop::screen_size)),
    };
    let mut host = Host {
        native: NativeWindow::open(size)?,
        screen: Screen::new(console, size, settings.fade && !options.no_fade),
        console,
        desktop,
        keyboard: Keyboard::default(),
        mouse: Mouse::default(),
        had_focus: false,
        resized_at: None,
    };
    host.desktop.as_ref().and_then(|desktop| desktop.watch_buttons(host.native.handle()));
    interrupt::catch();
    let result = host.run();
    host.remember_size();
    result
}

struct Host<'a, 'driver> {
    console: &'a mut Console<'driver>,
    native: NativeWindow,
    desktop: Option<Desktop>,
    screen: Screen,
    keyboard: Keyboard,
    mouse: Mouse,
    had_focus: bool,
    resized_at: Option<Millis>,
}

impl Host<'_, '_> {
    fn run(&mut self) -> Result<()> {
        while !self.console.is_quitting && !interrupt::has_come() {
            let begun = Instant::now();
            let now = self.console.catch_up()?;
            let had_input = self.read_keyboard(now)? | self.read_mouse(now)?;
            if !self.native.is_open() {
                self.follow_closing()?;
                continue;
            }
            self.follow_size(now);

            let size = self.screen.case().size();
            if let Some(pixels) =
                self.screen.next_frame(now, had_input, self.mouse.pointer, self.console)
            {
                self.native.present(pixels, size)?;
            }
            self.native.show_hand(self.screen.is_pointing_at_something());
            self.console.messages.report();
            let pause = if self.mouse.expects_a_click(now) { POLL_FOR_CLICKS } else { POLL };
            std::thread::sleep(pause.saturating_sub(begun.elapsed()));
        }
        Ok(())
    }

    /// The window library cannot take a closing back, so a warning needs a new window.
    fn follow_closing(&mut self) -> Result<()> {
        self.console.ask_to_quit();
        if !self.console.is_quitting {
            self.reopen(self.screen.case().size())?;
            self.screen = Screen::new(self.console, self.native.size(), self.screen.fade);
        }
        Ok(())
    }

    fn reopen(&mut self, size: [u32; 2]) -> Result<()> {
        self.native = NativeWindow::open(size)?;
        if let Some(desktop) = &self.desktop {
            desktop.watch_buttons(self.native.handle());
        }
        self.release_everything();
        Ok(())
    }

    /// True if anything was pressed or released.
    fn read_keyboard(&mut self, now: Millis) -> Result<bool> {
        let is_held =
            |character| self.desktop.as_ref().is_some_and(|desktop| desktop.is_held(character));
        let events = self.keyboard.read(&self.native.poll(), now, is_held);
        for &event in &events {
            match event {
                Event::Press(source, pressed) => match self.console.press(source, pressed)? {
                    Some(Action::NextSkin) => self.change_skin()?,
                    Some(Action::ToggleFade) => self.toggle_fade(),
                    _ => {}
                },
                Event::Release(source) => self.console.release(source),
            }
        }
        // A key that is let go in another window would stay down here.
        let has_focus = self.native.has_focus();
        if std::mem::replace(&mut self.had_focus, has_focus) && !has_focus {
            self.release_everything();
        }
        Ok(!events.is_empty())
    }

    fn release_everything(&mut self) {
        self.keyboard = Keyboard::default();
        self.console.held_keys.release_all(self.console.driver);
    }

    /// True if a button or the wheel was used.
    fn read_mouse(&mut self, now: Millis) -> Result<bool> {
        let events = self.mouse.read(&self.native, self.desktop.as_ref(), now);
        for &event in &events {
            match event {
                MouseEvent::Down(place) => self.click(place)?,
                MouseEvent::Up => self.console.release(Source::Mouse),
                MouseEvent::WheelUp => self.console.tap(Key::Up)?,
                MouseEvent::WheelDown => self.console.tap(Key::Down)?,
            }
        }
        Ok(!events.is_empty())
    }

    fn click(&mut self, place: Point) -> Result<()> {
        let case = self.screen.case();
        if let Some(key) = case.key_at(place) {
            self.console.act(Source::Mouse, Binding::Stroke(Stroke::Key(key)))?;
        } else if case.is_in(place, case.skin.help_hint) || self.console.shows_help {
            self.console.act(Source::Mouse, Binding::Host(Action::Help))?;
        } else if let Some([x, y]) = case.lcd_pixel_at(place) {
            self.console.click_lcd(x, y)?;
        }
        Ok(())
    }

    fn remember(&mut self, change: impl FnOnce(&mut Settings)) -> Settings {
        self.console.driver.calculator.change_host_settings(change)
    }

    fn toggle_fade(&mut self) {
        let fade = !self.screen.fade;
        self.screen.fade = fade;
        self.remember(|settings| settings.fade = fade);
        self.console
            .messages
            .inform(format!("The LCD's fade is {}", if fade { "on" } else { "off" }));
    }

    fn change_skin(&mut self) -> Result<()> {
        self.remember_size();
        let skin = self.console.driver.camera.skin.next();
        self.console.driver.camera.skin = skin;
        let settings = self.remember(|settings| settings.skin = skin.name.map(String::from));
        let size =
            settings.opening_size(skin, self.desktop.as_ref().and_then(Desktop::screen_size));
        // The window library cannot resize a window, so without X11 a new one is opened.
        if self
            .desktop
            .as_ref()
            .and_then(|desktop| desktop.resize(self.native.handle(), size))
            .is_none()
        {
            self.reopen(size)?;
        }
        self.screen = Screen::new(self.console, self.native.size(), self.screen.fade);
        Ok(())
    }

    fn follow_size(&mut self, now: Millis) {
        if self.native.size() != self.screen.case().size() {
            self.screen = Screen::new(self.console, self.native.size(), self.screen.fade);
            self.resized_at = Some(now);
        } else if self.resized_at.is_some_and(|then| now - then >= RESIZE_REST) {
            self.remember_size();
        }
    }

    fn remember_size(&mut self) {
        let case = self.screen.case();
        if let (Some(_), Some(name), size) = (self.resized_at.take(), case.skin.name, case.size()) {
            self.remember(|settings| _ = settings.sizes.insert(name.to_owned(), size));
        }
    }
}
