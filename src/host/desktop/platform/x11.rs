//! The system calls for X11, over a connection of our own beside the window library's.

use std::io::Write;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use tempfile::NamedTempFile;
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event;
use x11rb::protocol::xinerama::ConnectionExt as _;
use x11rb::protocol::xinput::{self, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux,
    ConnectionExt as _, EventMask, GetPropertyReply, PropMode, Screen,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::{Handle, WorkArea};
use crate::host::desktop::window::{Input, MouseEvent, placement};

const KEYPAD_SEPARATOR: u32 = 0xffac;
const DEAD_CIRCUMFLEX: u32 = 0xfe52;

const COMPOSE_RULES: &str = r#"
<dead_circumflex> : "^" asciicircum
<dead_tilde> : "~" asciitilde
<dead_acute> : "'" apostrophe
<dead_diaeresis> : "\"" quotedbl
"#;

/// Makes a dead key such as `^` type at once, not swallow the next key. Keep it while a window opens.
pub struct Preparation {
    _compose_rules: NamedTempFile,
}

impl Preparation {
    /// Call this before any other thread is started.
    #[expect(unsafe_code, reason = "Xlib takes these settings from the environment only")]
    pub fn make() -> Option<Self> {
        let mut rules = NamedTempFile::new().ok()?;
        rules.write_all(COMPOSE_RULES.as_bytes()).ok()?;
        // SAFETY: no other thread exists that could read the environment.
        unsafe {
            std::env::set_var("XCOMPOSEFILE", rules.path());
            // An input method would compose by its own rules.
            std::env::set_var("XMODIFIERS", "@im=none");
        }
        Some(Self { _compose_rules: rules })
    }
}

/// Does nothing, because a closed terminal sends a signal, which is caught like Ctrl-C.
pub fn on_console_close(_: fn()) {}

pub struct Desktop {
    connection: Arc<RustConnection>,
    screen: Screen,
    /// Receives a message whenever the window has an event, which ends `wait`.
    activity: Receiver<()>,
}

impl Desktop {
    pub fn connect(inputs: Sender<Input>) -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let screen = connection.setup().roots.get(screen)?.clone();
        let (connection, (wake, activity)) = (Arc::new(connection), mpsc::sync_channel(1));
        let listener = Arc::clone(&connection);
        std::thread::spawn(move || {
            while let Ok(event) = listener.wait_for_event() {
                if let Event::Expose(_) = event {
                    let _ = inputs.send(Input::Uncovered);
                } else if let Some(event) = mouse_event(event) {
                    let _ = inputs.send(Input::Mouse(event));
                }
                let _ = wake.try_send(());
            }
        });
        Some(Self { connection, screen, activity })
    }

    /// Returns the usable area of the monitor that is nearest to `point`, or else to the pointer.
    pub fn work_area(&self, point: Option<[i32; 2]>) -> Option<WorkArea> {
        let (root, whole) =
            (self.screen.root, [self.screen.width_in_pixels, self.screen.height_in_pixels]);
        let density = placement::density_in(&self.resources().unwrap_or_default());
        let area = |x: i32, y: i32, size: [u32; 2]| WorkArea { corner: [x, y], size, density };
        let screens =
            self.connection.xinerama_query_screens().ok().and_then(|asked| asked.reply().ok());
        let monitors = screens.into_iter().flat_map(|reply| reply.screen_info).map(|monitor| {
            area(
                monitor.x_org.into(),
                monitor.y_org.into(),
                [monitor.width.into(), monitor.height.into()],
            )
        });
        let free = match self.numbers(root, "_NET_WORKAREA")?[..] {
            [x, y, width, height, ..] => area(x as i32, y as i32, [width, height]),
            _ => area(0, 0, whole.map(u32::from)),
        };
        let pointer = self.connection.query_pointer(root).ok()?.reply().ok()?;
        let point = point.unwrap_or([pointer.root_x.into(), pointer.root_y.into()]);
        Some(placement::on_one_monitor(free, monitors, point))
    }

    /// Gives a new window its class and its icon, and listens to it.
    pub fn adopt(&mut self, window: Handle) -> Option<()> {
        const ALL_MASTER_DEVICES: u16 = 1;
        let (window, connection) = (window.addr() as u32, &self.connection);
        connection
            .change_property8(
                PropMode::REPLACE,
                window,
                AtomEnum::WM_CLASS,
                AtomEnum::STRING,
                b"cfx\0cfx9850g\0",
            )
            .ok()?;
        connection
            .change_property32(
                PropMode::REPLACE,
                window,
                self.atom("_NET_WM_ICON")?,
                AtomEnum::CARDINAL,
                &icon()?,
            )
            .ok()?;
        // Most of these only wake us. The window library reads the keys and the pointer's place.
        let events = EventMask::EXPOSURE
            | EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::POINTER_MOTION
            | EventMask::LEAVE_WINDOW
            | EventMask::STRUCTURE_NOTIFY;
        connection
            .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))
            .ok()?;
        // This takes the buttons over from the window library, which misses quick clicks.
        connection.xinput_xi_query_version(2, 0).ok()?.reply().ok()?;
        let mask = vec![XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE];
        let masks = [xinput::EventMask { deviceid: ALL_MASTER_DEVICES, mask }];
        connection.xinput_xi_select_events(window, &masks).ok()?.check().ok()
    }

    pub fn set_least_size(&mut self, window: Handle, [width, height]: [u32; 2]) -> Option<()> {
        let hints =
            WmSizeHints { min_size: Some((width as i32, height as i32)), ..WmSizeHints::new() };
        hints.set_normal_hints(&*self.connection, window.addr() as u32).ok()?.check().ok()
    }

    /// Moves the window's frame to `corner`, and gives its inside this size.
    pub fn place(&self, window: Handle, [x, y]: [i32; 2], [width, height]: [u32; 2]) -> Option<()> {
        // A window that is maximised in one direction would keep that side.
        const REMOVE: u32 = 0;
        let [state, across, down] = ["", "_MAXIMIZED_HORZ", "_MAXIMIZED_VERT"]
            .map(|ending| self.atom(&format!("_NET_WM_STATE{ending}")));
        let restore = ClientMessageEvent::new(
            32,
            window.addr() as u32,
            state?,
            [REMOVE, across?, down?, 0, 0],
        );
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection.send_event(false, self.screen.root, to_manager, restore).ok()?;
        let change = ConfigureWindowAux::new().x(x).y(y).width(width).height(height);
        self.connection.configure_window(window.addr() as u32, &change).ok()?.check().ok()
    }

    /// Returns the top left corner of the window's frame.
    pub fn corner(&self, window: Handle) -> Option<[i32; 2]> {
        let window = window.addr() as u32;
        let inside = self.connection.translate_coordinates(window, self.screen.root, 0, 0);
        let inside = inside.ok()?.reply().ok()?;
        let [left, top] = match self.numbers(window, "_NET_FRAME_EXTENTS")?[..] {
            [left, _, top, _] => [left, top],
            _ => [0, 0],
        };
        let [x, y] = [inside.dst_x, inside.dst_y].map(i32::from);
        Some([x.saturating_sub_unsigned(left), y.saturating_sub_unsigned(top)])
    }

    /// Always `None`, which means that the window library's answer can be used.
    pub fn size(&self, _: Handle) -> Option<[usize; 2]> {
        None
    }

    /// Whether the window is maximised or fills the screen.
    pub fn is_maximised(&self, window: Handle) -> bool {
        let states = self.numbers(window.addr() as u32, "_NET_WM_STATE").unwrap_or_default();
        let is = |name| {
            self.atom(&format!("_NET_WM_STATE_{name}")).is_some_and(|atom| states.contains(&atom))
        };
        is("MAXIMIZED_HORZ") && is("MAXIMIZED_VERT") || is("FULLSCREEN")
    }

    /// Sleeps for at most `longest`, and returns early if the user does anything.
    pub fn wait(&self, longest: Duration) {
        if self.activity.recv_timeout(longest) == Err(mpsc::RecvTimeoutError::Disconnected) {
            std::thread::sleep(longest);
        }
    }

    /// Always `None`, which means that the window library's answer can be used.
    pub fn has_focus(&self) -> Option<bool> {
        None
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
        let held = (0..=u8::MAX).filter(|&code| bits[usize::from(code / 8)] >> (code % 8) & 1 == 1);
        let symbols = |code| self.connection.get_keyboard_mapping(code, 1).ok()?.reply().ok();
        Some(held.filter_map(symbols).flat_map(|mapping| mapping.keysyms).collect())
    }

    fn property(&self, window: u32, name: &str) -> Option<GetPropertyReply> {
        const MOST_WORDS: u32 = 1 << 18;
        let name = self.atom(name)?;
        let asked = self.connection.get_property(false, window, name, AtomEnum::ANY, 0, MOST_WORDS);
        asked.ok()?.reply().ok()
    }

    /// Returns a property's numbers, of which a missing property has none.
    fn numbers(&self, window: u32, name: &str) -> Option<Vec<u32>> {
        Some(self.property(window, name)?.value32().into_iter().flatten().collect())
    }

    /// Returns the desktop's settings, as `xrdb -query` prints them.
    fn resources(&self) -> Option<String> {
        let bytes = self.property(self.screen.root, "RESOURCE_MANAGER")?.value;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn atom(&self, name: &str) -> Option<u32> {
        Some(self.connection.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom)
    }
}

fn mouse_event(event: Event) -> Option<MouseEvent> {
    const LEFT_BUTTON: u32 = 1;
    const RIGHT_BUTTON: u32 = 3;
    const WHEEL_UP: u32 = 4;
    const WHEEL_DOWN: u32 = 5;
    match event {
        Event::XinputButtonPress(press) => {
            let place = [press.event_x, press.event_y].map(|fixed| (fixed >> 16) as f32);
            match press.detail {
                LEFT_BUTTON => Some(MouseEvent::Down(place)),
                RIGHT_BUTTON => Some(MouseEvent::RightDown(place)),
                WHEEL_UP => Some(MouseEvent::Wheel(crate::Key::Up)),
                WHEEL_DOWN => Some(MouseEvent::Wheel(crate::Key::Down)),
                _ => None,
            }
        }
        Event::XinputButtonRelease(release) if release.detail == LEFT_BUTTON => {
            Some(MouseEvent::Up)
        }
        _ => None,
    }
}

/// Returns the icon as `_NET_WM_ICON` takes it: the width, the height, and then the pixels as ARGB.
fn icon() -> Option<Vec<u32>> {
    let png = std::io::Cursor::new(include_bytes!("../../../../packaging/icon.png"));
    let mut reader = png::Decoder::new(png).read_info().ok()?;
    let mut bytes = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut bytes).ok()?;
    let pixels = bytes.as_chunks().0.iter().map(|&rgba| u32::from_be_bytes(rgba).rotate_right(8));
    Some([frame.width, frame.height].into_iter().chain(pixels).collect())
}
