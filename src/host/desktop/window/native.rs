//! The operating system's window. Only this module knows minifb.

use std::sync::mpsc::Sender;

use anyhow::{Result, anyhow};
use minifb::{CursorStyle, InputCallback, Key, MouseMode, ScaleMode, Window, WindowOptions};

use super::Input;
use super::keyboard::{KeyEvent, Physical, Role};
use crate::host::desktop::platform::Handle;
use crate::host::keymap::NamedKey;
use crate::host::skin::Point;

const TITLE: &str = "CFX-9850G";

#[derive(Debug, thiserror::Error)]
#[error(
    "cannot open a window ({0}). Start cfx on a desktop (Linux needs DISPLAY, libx11-6 and \
     libxcursor1) or in a terminal, or run it without either: cfx --headless --keys EXE --print text"
)]
pub(crate) struct NoWindow(pub(super) String);

pub(super) struct NativeWindow {
    window: Window,
    /// On Windows the library repaints from the last pixels that it was given, at any later time. So it
    /// gets this copy, which is dropped after the window.
    shown: Vec<u32>,
    shows_hand: bool,
    /// The wheel's movement is added up here, because the window library forgets it at each update.
    wheel_notches: f32,
}

impl NativeWindow {
    /// Opens a window whose keyboard events go to `inputs`.
    pub fn open([width, height]: [u32; 2], inputs: Sender<Input>) -> Result<Self> {
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
        let mut window =
            Window::new(TITLE, width as usize, height as usize, options).map_err(|error| {
                let cause = match error {
                    minifb::Error::WindowCreate(cause) => cause,
                    other => other.to_string(),
                };
                NoWindow(cause)
            })?;
        // We do our own waiting.
        window.set_target_fps(0);
        // Polling for keys would lose the quick ones; the callback sees all, in order.
        window.set_input_callback(Box::new(Listener(inputs)));
        // On Windows, the library notices no resize before its first update.
        window.update();
        Ok(Self { window, shown: Vec::new(), shows_hand: false, wheel_notches: 0.0 })
    }

    /// Reads the system's events.
    pub fn poll(&mut self) {
        self.window.update();
        self.note_wheel();
    }

    pub fn present(&mut self, pixels: &[u32], [width, height]: [u32; 2]) -> Result<()> {
        let pixels = if cfg!(windows) {
            pixels.clone_into(&mut self.shown);
            &self.shown
        } else {
            pixels
        };
        let presented = self.window.update_with_buffer(pixels, width as usize, height as usize);
        self.note_wheel();
        presented.map_err(|error| anyhow!("cannot draw the window: {error}"))
    }

    pub fn handle(&self) -> Handle {
        self.window.get_window_handle()
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    pub fn has_focus(&mut self) -> bool {
        self.window.is_active()
    }

    pub fn size(&self) -> [usize; 2] {
        self.window.get_size().into()
    }

    /// Returns the pointer's place, which may be outside the window.
    pub fn pointer(&self) -> Option<Point> {
        self.window.get_mouse_pos(MouseMode::Pass).map(Point::from)
    }

    fn note_wheel(&mut self) {
        const UNITS_A_NOTCH: f32 = if cfg!(windows) { 12.0 } else { 1.0 };
        self.wheel_notches +=
            self.window.get_scroll_wheel().map_or(0.0, |(_, up)| up / UNITS_A_NOTCH);
    }

    /// How far the wheel has turned upwards since the last call.
    pub fn take_wheel_notches(&mut self) -> f32 {
        std::mem::take(&mut self.wheel_notches)
    }

    /// Switches between the arrow and the hand, which shows that a click would do something.
    pub fn show_hand(&mut self, shows_hand: bool) {
        if std::mem::replace(&mut self.shows_hand, shows_hand) != shows_hand {
            self.window.set_cursor_style(if shows_hand {
                CursorStyle::OpenHand
            } else {
                CursorStyle::Arrow
            });
        }
    }
}

struct Listener(Sender<Input>);

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        if let Some(character) = char::from_u32(code) {
            let _ = self.0.send(Input::Key(KeyEvent::Character(character)));
        }
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        let physical = Physical(key as u8);
        let event =
            if is_down { KeyEvent::Down(physical, role(key)) } else { KeyEvent::Up(physical) };
        let _ = self.0.send(Input::Key(event));
    }
}

fn role(key: Key) -> Role {
    let offset_in =
        |first: Key, last: Key| (first..=last).contains(&key).then(|| key as u8 - first as u8);
    if let Some(offset) = offset_in(Key::F1, Key::F12) {
        return Role::Named(NamedKey::Function(offset + 1));
    }
    if let Some(digit) = offset_in(Key::NumPad0, Key::NumPad9) {
        return Role::Numpad(char::from(b'0' + digit));
    }
    Role::Named(match key {
        Key::Enter | Key::NumPadEnter => NamedKey::Enter,
        Key::Escape => NamedKey::Escape,
        Key::Tab => NamedKey::Tab,
        Key::Backspace => NamedKey::Backspace,
        Key::Delete => NamedKey::Delete,
        Key::Insert => NamedKey::Insert,
        Key::Home => NamedKey::Home,
        Key::End => NamedKey::End,
        Key::PageUp => NamedKey::PageUp,
        Key::PageDown => NamedKey::PageDown,
        Key::Up => NamedKey::Up,
        Key::Down => NamedKey::Down,
        Key::Left => NamedKey::Left,
        Key::Right => NamedKey::Right,
        Key::NumPadDot => return Role::Numpad('.'),
        Key::LeftCtrl | Key::RightCtrl | Key::LeftSuper | Key::RightSuper => return Role::Control,
        Key::LeftAlt | Key::RightAlt => return Role::Alt,
        Key::LeftShift | Key::RightShift | Key::CapsLock | Key::NumLock => {
            return Role::OtherModifier;
        }
        _ => {
            return Role::Typing(offset_in(Key::A, Key::Z).map(|offset| char::from(b'a' + offset)));
        }
    })
}
