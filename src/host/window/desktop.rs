//! What we ask of X11 directly, because the window library does not offer it.
//! Other systems need none of it but the screen's size, and do without that.

#[cfg(not(all(unix, not(target_os = "macos"))))]
pub(super) use elsewhere::{DeadKeyCure, Desktop};
#[cfg(all(unix, not(target_os = "macos")))]
pub(super) use x11::{DeadKeyCure, Desktop};

#[cfg(all(unix, not(target_os = "macos")))]
mod x11 {
    use std::io::Write;

    use tempfile::NamedTempFile;
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::ConnectionExt;
    use x11rb::rust_connection::RustConnection;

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
    /// It has to live while the window opens.
    pub struct DeadKeyCure {
        _rules: NamedTempFile,
    }

    impl DeadKeyCure {
        #[expect(unsafe_code, reason = "Xlib takes these settings from the environment only")]
        pub fn apply() -> Option<Self> {
            let mut rules = NamedTempFile::new().ok()?;
            rules.write_all(b"<dead_circumflex> : \"^\" asciicircum\n").ok()?;
            // SAFETY: the window opens before the program starts any other thread.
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

        pub fn is_held(&self, _character: char) -> bool {
            false
        }
    }

    pub struct DeadKeyCure;

    impl DeadKeyCure {
        pub fn apply() -> Option<Self> {
            Some(Self)
        }
    }
}
