//! The host with a window: its loop, and what its keys and clicks do.

mod desktop;
mod hands;
mod keyboard;
mod native;
mod overlay;
mod screen;
mod settings;
mod view;

use std::time::{Duration, Instant};

use anyhow::Result;

use desktop::Desktop;
use hands::Hands;
use keyboard::{Event, Finger, Keyboard};
use native::NativeWindow;
use screen::Screen;
use settings::Settings;

use super::capture::Camera;
use super::keymap::{self, Action, Binding};
use super::script::Script;
use super::skin::{KeyLook, NATURAL_SCALE, Point, Skin};
use super::typing::Stroke;
use crate::hardware::TICK;
use crate::{Calculator, Key, Millis};

/// Quick enough for a key to show within 16 ms. Waking up is most of what an idle window costs.
const POLL: Duration = Duration::from_millis(11);
/// The mouse has no callback, so a short click is seen only at this pace.
const POLL_FOR_CLICKS: Duration = Duration::from_millis(4);
/// How long after the mouse was last used a click is expected.
const MOUSE_ATTENTION: Millis = Millis(1000);
/// After a longer stall, such as a suspended computer, calculator time falls behind.
const LONGEST_STEP: Millis = Millis(250);
/// A new size is remembered once the dragging has stopped for this long.
const RESIZE_REST: Millis = Millis(300);

pub(crate) struct WindowOptions {
    pub scale: Option<u32>,
    pub no_fade: bool,
}

/// Shows the calculator until the window is closed.
pub(crate) fn run(
    calculator: &mut Calculator,
    script: Script,
    camera: &Camera,
    options: &WindowOptions,
) -> Result<()> {
    let settings: Settings = calculator.memory().load().unwrap_or_default();
    let (skin, desktop) = (Skin::classic(), Desktop::connect());
    let size = match options.scale {
        Some(scale) => skin.size_at_scale(scale),
        None => {
            let screen = desktop.as_ref().and_then(Desktop::screen_size);
            settings.opening_size(skin.size_at_scale(NATURAL_SCALE), screen)
        }
    };
    let native = NativeWindow::open(size)?;
    let fade = settings.fade && !options.no_fade;
    let mut host = Host {
        screen: Screen::new(size, camera.panel, calculator.lcd(), fade),
        calculator,
        script,
        camera,
        native,
        desktop,
        keyboard: Keyboard::default(),
        hands: Hands::default(),
        pointer: None,
        hovered: None,
        expect_click_until: Millis::ZERO,
        button_was_down: false,
        had_focus: false,
        resized_at: None,
        quitting: false,
    };
    let result = host.run();
    host.remember_size();
    result
}

struct Host<'a> {
    calculator: &'a mut Calculator,
    script: Script,
    camera: &'a Camera,
    native: NativeWindow,
    desktop: Option<Desktop>,
    screen: Screen,
    keyboard: Keyboard,
    hands: Hands,
    pointer: Option<Point>,
    hovered: Option<Key>,
    expect_click_until: Millis,
    button_was_down: bool,
    had_focus: bool,
    resized_at: Option<Millis>,
    quitting: bool,
}

impl Host<'_> {
    fn run(&mut self) -> Result<()> {
        let (start, mut before) = (Instant::now(), Millis::ZERO);
        while self.native.is_open() && !self.quitting {
            let now = Millis(start.elapsed().as_millis() as u64);
            self.catch_up((now - before).min(LONGEST_STEP))?;
            before = now;

            let typed = self.read_keyboard(now)?;
            let clicked = self.read_mouse(now)?;
            self.follow_size(now);
            for warning in self.calculator.take_warnings() {
                self.screen.warn(warning);
            }
            self.draw(now, typed || clicked)?;

            let pause = if now < self.expect_click_until { POLL_FOR_CLICKS } else { POLL };
            let spent = start.elapsed() - Duration::from_millis(now.0);
            std::thread::sleep(pause.saturating_sub(spent));
        }
        Ok(())
    }

    /// On a slow computer calculator time falls behind, so that the window still answers.
    fn catch_up(&mut self, mut owed: Millis) -> Result<()> {
        let start = Instant::now();
        while owed > Millis::ZERO && start.elapsed() < POLL {
            self.script.play(self.calculator, owed.min(TICK), self.camera)?;
            owed = owed - TICK;
        }
        Ok(())
    }

    /// True if anything was pressed or released.
    fn read_keyboard(&mut self, now: Millis) -> Result<bool> {
        let is_held =
            |character| self.desktop.as_ref().is_some_and(|desktop| desktop.is_held(character));
        let events = self.keyboard.read(&self.native.poll(), now, is_held);
        for &event in &events {
            match event {
                Event::Press(finger, pressed) => {
                    if let Some(binding) = keymap::binding(pressed, self.screen.shows_help()) {
                        self.act(finger, binding)?;
                    }
                }
                Event::Release(finger) => self.hands.release(finger, self.calculator),
            }
        }
        // A key that is let go in another window would stay down here.
        let has_focus = self.native.has_focus();
        if std::mem::replace(&mut self.had_focus, has_focus) && !has_focus {
            self.keyboard = Keyboard::default();
            self.hands.release_all(self.calculator);
        }
        Ok(!events.is_empty())
    }

    /// True if the button went down or up.
    fn read_mouse(&mut self, now: Millis) -> Result<bool> {
        let (pointer, case) = (self.native.pointer(), self.screen.case());
        self.hovered = pointer.and_then(|pointer| case.key_at(pointer));
        let on_hint = pointer.is_some_and(|pointer| case.is_in(pointer, case.skin.help_hint));

        let is_down = self.native.is_button_down();
        if std::mem::replace(&mut self.pointer, pointer) != pointer || is_down {
            self.expect_click_until = now + MOUSE_ATTENTION;
        }
        if std::mem::replace(&mut self.button_was_down, is_down) == is_down {
            return Ok(false);
        }
        if !is_down {
            self.hands.release(Finger::Mouse, self.calculator);
        } else if let Some(key) = self.hovered {
            self.act(Finger::Mouse, Binding::Stroke(Stroke::Key(key)))?;
        } else if on_hint || self.screen.shows_help() {
            self.act(Finger::Mouse, Binding::Host(Action::Help))?;
        }
        Ok(true)
    }

    fn act(&mut self, finger: Finger, binding: Binding) -> Result<()> {
        // The script comes first, so a key skips to its end.
        if !self.script.is_finished() && matches!(binding, Binding::Stroke(_)) {
            self.script.play_to_end(self.calculator, self.camera)?;
        }
        self.screen.set_help(binding == Binding::Host(Action::Help) && !self.screen.shows_help());
        match binding {
            Binding::Stroke(stroke) => self.hands.press(finger, stroke, self.calculator),
            Binding::Host(Action::Help) => {}
            Binding::Host(Action::PictureOfLcd) => self.take_picture(false),
            Binding::Host(Action::PictureOfCase) => self.take_picture(true),
            Binding::Host(Action::ToggleFade) => self.toggle_fade(),
            Binding::Host(Action::Quit) => self.quitting = true,
        }
        Ok(())
    }

    fn take_picture(&mut self, with_case: bool) {
        match (Camera { with_case, ..self.camera.clone() }).save_numbered(&self.calculator.lcd()) {
            Ok(path) => self.screen.inform(format!("Saved {}", path.display())),
            Err(error) => self.screen.warn(format!("{error:#}")),
        }
    }

    fn toggle_fade(&mut self) {
        let fade = !self.screen.fade;
        self.screen.fade = fade;
        self.calculator.memory().update(|settings: &mut Settings| settings.fade = fade);
        self.screen.inform(format!("The LCD's fade is {}", if fade { "on" } else { "off" }));
    }

    fn follow_size(&mut self, now: Millis) {
        if self.native.size() != self.screen.case().size() {
            self.screen.resize(self.native.size());
            self.resized_at = Some(now);
        } else if self.resized_at.is_some_and(|then| now - then >= RESIZE_REST) {
            self.remember_size();
        }
    }

    fn remember_size(&mut self) {
        if self.resized_at.take().is_some() {
            let size = Some(self.screen.case().size());
            self.calculator.memory().update(|settings: &mut Settings| settings.size = size);
        }
    }

    fn draw(&mut self, now: Millis, after_input: bool) -> Result<()> {
        let look_of = |key| match self.hands.looks_down(key, self.calculator) {
            true => KeyLook::Pressed,
            false if self.hovered == Some(key) => KeyLook::Hovered,
            false => KeyLook::Resting,
        };
        let size = self.screen.case().size();
        match self.screen.next_frame(now, after_input, self.calculator, look_of) {
            Some(pixels) => self.native.present(pixels, size),
            None => Ok(()),
        }
    }
}
