//! What we ask of X11 directly, because the window library does not offer it.
//! Other systems do without.

#[cfg(not(all(unix, not(target_os = "macos"))))]
pub(super) use elsewhere::{ComposeRules, Desktop};
#[cfg(all(unix, not(target_os = "macos")))]
pub(super) use x11::{ComposeRules, Desktop};

#[cfg(all(unix, not(target_os = "macos")))]
mod x11 {
    use std::io::Write;

    use tempfile::NamedTempFile;
    use x11rb::connection::Connection;
    use x11rb::protocol::Event;
    use x11rb::protocol::xinput::{ConnectionExt as _, EventMask, XIEventMask};
    use x11rb::protocol::xproto::{ConfigureWindowAux, ConnectionExt};
    use x11rb::rust_connection::RustConnection;

    use crate::host::window::mouse::MouseEvent;

    const LEFT_BUTTON: u32 = 1;
    const WHEEL_UP: u32 = 4;
    const WHEEL_DOWN: u32 = 5;
    const KEYPAD_SEPARATOR: u32 = 0xffac;
    const DEAD_CIRCUMFLEX: u32 = 0xfe52;

    pub struct Desktop {
        connection: RustConnection,
        screen: usize,
    }

    impl Desktop {
        pub fn connect() -> Option<Self> {
            let (connection, screen) = x11rb::connect(None).ok()?;
            Some(Self { connection, screen })
        }

        pub fn screen_size(&self) -> Option<[u32; 2]> {
            let screen = self.connection.setup().roots.get(self.screen)?;
            Some([screen.width_in_pixels.into(), screen.height_in_pixels.into()])
        }

        /// Gives a window a new size, in the middle of the screen.
        pub fn resize(&self, window: usize, [width, height]: [u32; 2]) -> Option<()> {
            let [screen_width, screen_height] = self.screen_size()?;
            let [x, y] = [screen_width.saturating_sub(width), screen_height.saturating_sub(height)]
                .map(|room| room as i32 / 2);
            let change = ConfigureWindowAux::new().x(x).y(y).width(width).height(height);
            self.connection.configure_window(window as u32, &change).ok()?.check().ok()
        }

        /// Takes a window's mouse buttons over from the window library, which misses quick clicks.
        pub fn watch_buttons(&self, window: usize) -> Option<()> {
            const ALL_MASTER_DEVICES: u16 = 1;
            self.connection.xinput_xi_query_version(2, 0).ok()?.reply().ok()?;
            let mask = vec![XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE];
            let masks = [EventMask { deviceid: ALL_MASTER_DEVICES, mask }];
            self.connection.xinput_xi_select_events(window as u32, &masks).ok()?.check().ok()
        }

        pub fn mouse_events(&self) -> Vec<MouseEvent> {
            let events = std::iter::from_fn(|| self.connection.poll_for_event().ok()?);
            let translate = |event| match event {
                Event::XinputButtonPress(press) => match press.detail {
                    LEFT_BUTTON => Some(MouseEvent::Down(
                        [press.event_x, press.event_y].map(|fixed| (fixed >> 16) as f32),
                    )),
                    WHEEL_UP => Some(MouseEvent::WheelUp),
                    WHEEL_DOWN => Some(MouseEvent::WheelDown),
                    _ => None,
                },
                Event::XinputButtonRelease(release) if release.detail == LEFT_BUTTON => {
                    Some(MouseEvent::Up)
                }
                _ => None,
            };
            events.filter_map(translate).collect()
        }

        /// Whether a key that can type `character` is down right now.
        pub fn is_held(&self, character: char) -> bool {
            let types_it = |&symbol: &u32| match symbol {
                KEYPAD_SEPARATOR => character == ',',
                DEAD_CIRCUMFLEX => character == '^',
                latin_1 => latin_1 == u32::from(character),
            };
            self.held_symbols().is_some_and(|symbols| symbols.iter().any(types_it))
        }

        fn held_symbols(&self) -> Option<Vec<u32>> {
            let bits = self.connection.query_keymap().ok()?.reply().ok()?.keys;
            let held =
                (0..=u8::MAX).filter(|&code| bits[usize::from(code / 8)] >> (code % 8) & 1 == 1);
            let symbols = |code| self.connection.get_keyboard_mapping(code, 1).ok()?.reply().ok();
            Some(held.filter_map(symbols).flat_map(|mapping| mapping.keysyms).collect())
        }
    }

    /// Makes a dead `^` type itself at once instead of swallowing the next key.
    /// It has to live while a window opens.
    pub struct ComposeRules {
        _rules: NamedTempFile,
    }

    impl ComposeRules {
        #[expect(unsafe_code, reason = "Xlib takes these settings from the environment only")]
        pub fn apply() -> Option<Self> {
            let mut rules = NamedTempFile::new().ok()?;
            rules.write_all(b"<dead_circumflex> : \"^\" asciicircum\n").ok()?;
            // SAFETY: this is done once, before the program starts any other thread.
            unsafe {
                std::env::set_var("XCOMPOSEFILE", rules.path());
                // An input method would compose by its own rules.
                std::env::set_var("XMODIFIERS", "@im=none");
            }
            Some(Self { _rules: rules })
        }
    }
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
mod elsewhere {
    pub struct Desktop;

    impl Desktop {
        pub fn connect() -> Option<Self> {
            Some(Self)
        }

        pub fn screen_size(&self) -> Option<[u32; 2]> {
            None
        }

        pub fn resize(&self, _window: usize, _size: [u32; 2]) -> Option<()> {
            None
        }

        pub fn watch_buttons(&self, _window: usize) -> Option<()> {
            None
        }

        pub fn mouse_events(&self) -> Vec<crate::host::window::mouse::MouseEvent> {
            Vec::new()
        }

        pub fn is_held(&self, _character: char) -> bool {
            false
        }
    }

    pub struct ComposeRules;

    impl ComposeRules {
        pub fn apply() -> Option<Self> {
            Some(Self)
        }
    }
}
