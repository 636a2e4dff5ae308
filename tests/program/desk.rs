//! A private X server with `cfx` on it, and xdotool for hands.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, ImageFormat, MapState,
};
use x11rb::rust_connection::RustConnection;

use crate::common::{Picture, cfx};

const PATIENCE: Duration = Duration::from_secs(20);

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desk {
    calculator: Option<Running>,
    pub connection: RustConnection,
    manager: Option<Running>,
    _server: Running,
    display: String,
    folder: tempfile::TempDir,
    window: u32,
}

impl Desk {
    pub fn new(layout: &str) -> Self {
        Self::with_screen(layout, "1600x1400")
    }

    pub fn with_screen(layout: &str, size: &str) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            &format!("{size}x24"),
        ]);
        let mut server = Running(
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        let desk = Self {
            calculator: None,
            connection: x11rb::connect(Some(&display)).unwrap().0,
            manager: None,
            _server: server,
            display,
            folder: tempfile::tempdir().unwrap(),
            window: 0,
        };
        // The first key makes xdotool's keyboard the current one, which the layout must be set on.
        desk.xdotool("key Shift_L mousemove 0 0");
        desk.tool("setxkbmap", &[layout]);
        desk
    }

    /// Starts a window manager, which gives windows a frame and can maximise them.
    pub fn start_manager(&mut self) {
        let mut openbox = Command::new("openbox");
        openbox.args(["--sm-disable", "--startup", "touch managed"]).stdout(Stdio::null());
        // Openbox runs that command in the home folder.
        for variable in ["HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"] {
            openbox.env(variable, self.folder.path());
        }
        let started = self.prepare(&mut openbox).spawn();
        self.manager = Some(Running(started.expect("Openbox is installed")));
        self.wait_until("the window manager", |desk| desk.path("managed").exists());
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Starts `cfx` and points at its corner. Returns how long its first frame took.
    pub fn open(&mut self, arguments: &[&str]) -> Duration {
        self.open_with(cfx(), arguments)
    }

    /// Gives a command this desk's display and folder.
    pub fn prepare<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.display).current_dir(&self.folder)
    }

    /// The same with another command that runs `cfx`.
    pub fn open_with(&mut self, mut command: Command, arguments: &[&str]) -> Duration {
        command.args(["--seed", "1", "--data-dir", "memory", "--capture-dir", "pictures"]);
        self.prepare(command.args(arguments));
        self.wait_until("the last window to go", |desk| desk.find_window().is_none());
        let start = Instant::now();
        self.calculator = Some(Running(command.spawn().unwrap()));
        // While a window manager frames the window, a second search may miss it.
        let mut found = None;
        self.wait_until("the window", |desk| {
            found = desk.find_window();
            found.is_some()
        });
        self.window = found.unwrap();
        self.wait_until("the first frame", |desk| {
            desk.part_of_picture(0, 0, 1, 1).pixels != [[0; 3]]
        });
        let time = start.elapsed();
        if self.manager.is_some() {
            self.wait_until("the manager to list it", |desk| desk.find_window().is_some());
        }
        self.tool("xdotool", &["search", "--name", "CFX-9850G"]);
        self.point_at(2, 2);
        time
    }

    fn find_window(&self) -> Option<u32> {
        let root = self.connection.setup().roots[0].root;
        let is_shown = |&window: &u32| {
            let attributes = self.connection.get_window_attributes(window).unwrap().reply();
            attributes.is_ok_and(|attributes| attributes.map_state == MapState::VIEWABLE)
                && self.property_of(window, "WM_NAME") == b"CFX-9850G"
        };
        let children = self.connection.query_tree(root).unwrap().reply().unwrap().children;
        let managed = self.property_of(root, "_NET_CLIENT_LIST");
        let managed = managed.as_chunks().0.iter().map(|&id| u32::from_ne_bytes(id));
        children.into_iter().chain(managed).find(is_shown)
    }

    fn atom(&self, name: &str) -> u32 {
        self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    fn property_of(&self, window: u32, name: &str) -> Vec<u8> {
        let asked =
            self.connection.get_property(false, window, self.atom(name), AtomEnum::ANY, 0, 1 << 20);
        asked.unwrap().reply().map(|reply| reply.value).unwrap_or_default()
    }

    pub fn property(&self, name: &str) -> Vec<u8> {
        self.property_of(self.window, name)
    }

    /// The window's left, top, width and height on the screen.
    pub fn geometry(&self) -> [i32; 4] {
        let place = self.connection.get_geometry(self.window).unwrap().reply().unwrap();
        let corner = self.connection.translate_coordinates(self.window, place.root, 0, 0);
        let corner = corner.unwrap().reply().unwrap();
        [corner.dst_x.into(), corner.dst_y.into(), place.width.into(), place.height.into()]
    }

    pub fn focus(&self) {
        self.xdotool(&format!("windowfocus {}", self.window));
    }

    pub fn click(&self, x: usize, y: usize, button: u8) {
        self.xdotool(&format!("mousemove --window {} {x} {y} click {button}", self.window));
    }

    #[allow(dead_code, reason = "only the benchmark uses it")]
    pub fn process_id(&self) -> u32 {
        self.calculator.as_ref().unwrap().0.id()
    }

    pub fn quit(&mut self) {
        self.type_text("?q");
        self.wait_for_the_end();
    }

    /// Asks the window to close, as a window manager does.
    pub fn close(&mut self) {
        self.ask_to_close();
        self.wait_for_the_end();
    }

    /// Waits for the window that opens in the closed one's place.
    pub fn close_in_vain(&mut self) {
        self.ask_to_close();
        self.wait_until("a new window", |desk| {
            desk.find_window().is_some_and(|new| new != desk.window)
        });
        self.window = self.find_window().unwrap();
    }

    fn ask_to_close(&self) {
        let event = ClientMessageEvent::new(
            32,
            self.window,
            self.atom("WM_PROTOCOLS"),
            [self.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0],
        );
        self.connection
            .send_event(false, self.window, EventMask::NO_EVENT, event)
            .unwrap()
            .check()
            .unwrap();
    }

    pub fn wait_for_the_end(&mut self) {
        let mut calculator = self.calculator.take().unwrap();
        self.wait_until("cfx to end", |_| calculator.0.try_wait().unwrap().is_some());
        assert!(calculator.0.wait().unwrap().success());
    }

    fn tool(&self, program: &str, arguments: &[&str]) -> String {
        let done =
            Command::new(program).args(arguments).env("DISPLAY", &self.display).output().unwrap();
        assert!(done.status.success(), "{program} {arguments:?}: {done:?}");
        String::from_utf8(done.stdout).unwrap()
    }

    pub fn shell(&self, line: &str) {
        self.tool("sh", &["-c", line]);
    }

    pub fn xdotool(&self, words: &str) {
        self.tool("xdotool", &Vec::from_iter(words.split_whitespace()));
    }

    pub fn type_text(&self, text: &str) {
        self.tool("xdotool", &["type", "--delay", "0", "--", text]);
    }

    pub fn point_at(&self, x: usize, y: usize) {
        self.xdotool(&format!("mousemove --window {} {x} {y}", self.window));
    }

    pub fn resize(&self, width: usize, height: usize) {
        self.xdotool(&format!("windowmove {0} 0 0 windowsize {0} {width} {height}", self.window));
        self.point_at(2, 2);
    }

    pub fn picture(&self) -> Picture {
        let size = self.connection.get_geometry(self.window).unwrap().reply().unwrap();
        self.part_of_picture(0, 0, size.width, size.height)
    }

    pub fn part_of_picture(&self, x: i16, y: i16, width: u16, height: u16) -> Picture {
        let image =
            self.connection.get_image(ImageFormat::Z_PIXMAP, self.window, x, y, width, height, !0);
        let bytes = image.unwrap().reply().unwrap().data;
        let pixels = bytes.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]);
        Picture { width: width.into(), pixels: pixels.collect() }
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, mut has_happened: impl FnMut(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !has_happened(self) {
            assert!(Instant::now() < deadline, "waited in vain for {what}");
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}
