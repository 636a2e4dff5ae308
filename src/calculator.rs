//! The machine as its hosts see it.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::app::{App, Flow, System, Tile};
use crate::basic::workspace::WorkspaceSaver;
use crate::basic::{Speed, Workspace};
use crate::cartridges::{snake, tactix};
use crate::hardware::{Key, Keypad, Layer, Lcd, Millis, Modifiers, Press, TICK};
use crate::memory::{Memory, Store};
use crate::modes::{MainMenu, cont, graph, link, mem, prgm, run};
use crate::ui::{Canvas, Typing};

/// The main menu: cartridges first, then the calculator's own modes.
const TILES: &[Tile] = &[
    tactix::TILE,
    snake::TILE,
    run::TILE,
    graph::TILE,
    prgm::TILE,
    link::TILE,
    cont::TILE,
    mem::TILE,
];

/// A CFX-9850G. Keys and time go in, pixels come out.
///
/// The same seed, memory and calls give the same pixels on any computer.
pub struct Calculator {
    system: System,
    now: Millis,
    is_on: bool,
    menu: MainMenu,
    /// One for each tile, once it has been opened.
    apps: Vec<Option<Box<dyn App>>>,
    /// The index of the app on the screen; `None` in the menu.
    open: Option<usize>,
}

impl Calculator {
    /// A calculator that is switched on and shows its main menu.
    pub fn new(seed: u64, store: impl Store + 'static) -> Self {
        let mut memory = Memory::new(Box::new(store));
        Self {
            system: System {
                rng: Xoshiro256PlusPlus::seed_from_u64(seed),
                drive: memory.load().unwrap_or_default(),
                memory,
                modifiers: Modifiers::default(),
                idle: Millis::ZERO,
                keypad: Keypad::default(),
                workspace: Workspace::new(seed),
                saver: WorkspaceSaver::default(),
                speed: Speed::default(),
            },
            now: Millis::ZERO,
            is_on: true,
            menu: MainMenu::new(TILES),
            apps: TILES.iter().map(|_| None).collect(),
            open: None,
        }
    }

    /// Pushes a key down. It acts at once; a key that is down already does nothing.
    pub fn press(&mut self, key: Key) {
        if self.system.keypad.push(key, self.now) {
            self.act_on(key);
        }
    }

    /// Lets a key go.
    pub fn release(&mut self, key: Key) {
        self.system.keypad.release(key);
    }

    /// Lets calculator time pass. How it is divided between calls makes no difference.
    pub fn advance(&mut self, time: Millis) {
        let end = self.now + time;
        for tick in self.now.0 / TICK.0..end.0 / TICK.0 {
            self.now = TICK * (tick + 1);
            self.tick();
        }
        self.now = end;
    }

    /// The calculator time that has passed since the start.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// What the panel shows.
    pub fn lcd(&self) -> Lcd {
        let mut lcd = self.draw().into_lcd();
        lcd.drive = self.system.drive;
        lcd
    }

    /// The text on the panel, in reading order. Clipped and overdrawn glyphs are left out.
    pub fn text(&self) -> String {
        self.draw().read_text()
    }

    /// Whether a key is held down.
    pub fn is_down(&self, key: Key) -> bool {
        self.system.keypad.is_down(key)
    }

    /// The state of SHIFT and ALPHA.
    pub fn modifiers(&self) -> Modifiers {
        self.system.modifiers
    }

    /// Writes what has not reached the store yet. Call it before the calculator is dropped.
    pub fn save(&mut self) {
        if let Some((app, system)) = self.app_mut() {
            app.save(system);
        }
        self.system.memory.save_unsaved();
    }

    /// What the user should be told about their memory since the last call, a line each.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.system.memory.take_warnings()
    }

    pub(crate) fn memory(&mut self) -> &mut Memory {
        &mut self.system.memory
    }

    pub(crate) fn system(&mut self) -> &mut System {
        &mut self.system
    }

    pub(crate) fn typing(&self) -> Option<Typing> {
        self.app()?.typing()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.app().is_some_and(|app| app.is_busy(&self.system))
    }

    /// Shows `tile`'s app as `start` makes it, without going through the menu.
    pub(crate) fn launch(&mut self, tile: &Tile, start: impl FnOnce(&mut System) -> Box<dyn App>) {
        let index = TILES.iter().position(|listed| listed.shortcut == tile.shortcut);
        self.menu.selected = index.expect("every app is listed in the menu");
        self.apps[self.menu.selected] = Some(start(&mut self.system));
        self.open = index;
    }

    fn app(&self) -> Option<&dyn App> {
        self.apps[self.open?].as_deref()
    }

    fn app_mut(&mut self) -> Option<(&mut dyn App, &mut System)> {
        Some((self.apps[self.open?].as_deref_mut()?, &mut self.system))
    }

    fn tick(&mut self) {
        self.system.memory.tick();
        if !self.is_on {
            return;
        }
        self.system.idle += TICK;
        if let Some(key) = self.system.keypad.due_repeat(self.now) {
            self.act_on(key);
        }
        if let Some((app, system)) = self.app_mut() {
            app.tick(system);
        }
    }

    fn act_on(&mut self, key: Key) {
        if !self.is_on {
            self.is_on = key == Key::Ac;
            return;
        }
        let press = Press { key, layer: self.system.modifiers.layer() };
        self.system.modifiers = self.system.modifiers.after(key);
        self.system.idle = Millis::ZERO;

        if key == Key::Ac && press.layer == Layer::Shift {
            self.save();
            self.is_on = false;
        } else if let Some((app, system)) = self.app_mut() {
            let is_for_the_menu = key == Key::Menu && !app.takes_menu_key(press.layer, system);
            if is_for_the_menu || app.press(press, system) == Flow::MainMenu {
                app.leave(system);
                system.modifiers = Modifiers::default();
                self.open = None;
            }
        } else if self.menu.press(key) {
            self.open_selected();
        }
    }

    fn open_selected(&mut self) {
        let index = self.menu.selected;
        self.system.modifiers = Modifiers::default();
        let app = self.apps[index].get_or_insert_with(|| (TILES[index].start)(&mut self.system));
        app.enter(&mut self.system);
        self.open = Some(index);
    }

    fn draw(&self) -> Canvas {
        let mut canvas = Canvas::new();
        match self.app() {
            _ if !self.is_on => {}
            Some(app) => app.draw(&mut canvas, &self.system),
            None => self.menu.draw(&mut canvas),
        }
        canvas
    }
}
