//! The machine as its hosts see it.

pub(crate) mod backups;
mod double_taps;
mod going_back;
mod key_history;
mod launching;
mod opening;
mod place;
mod quitting;
mod status;
mod text_input;
mod unsaved;

use chrono::NaiveDate;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub(crate) use double_taps::KeyMeaning;
pub(crate) use key_history::PressedKey;
use key_history::{KeyHistory, Step};
use unsaved::UnsavedWarning;

use crate::app::{App, Tile};
pub(crate) use crate::basic::Speed;
use crate::basic::Workspace;
use crate::basic::cable::Socket;
pub(crate) use crate::basic::cable::{Failure, Transfer};
pub(crate) use crate::basic::files::MOST_FILES;
pub(crate) use crate::basic::workspace::StoredFiles;
use crate::basic::workspace::WorkspaceSaver;
use crate::cartridges::{snake, tactix};
use crate::hardware::{Key, Keypad, Layer, Lcd, Millis, Modifiers, Panel, Press, TICK};
use crate::memory::{Memory, Store};
pub(crate) use crate::modes::opening::{Contents, GivenFile};
pub(crate) use crate::modes::prgm::{Wanted, code_of_files};
use crate::modes::{
    MainMenu, conics, cont, dyna, equa, graph, link, list, mat, mem, prgm, recur, run, stat, table,
};
use crate::parts::Services;
use crate::support::language::Language;
use crate::system::System;
use crate::ui::{Canvas, ClickTarget};

/// The main menu: cartridges first, then the calculator's own modes in their real order.
const TILES: &[Tile] = &[
    tactix::TILE,
    snake::TILE,
    run::TILE,
    stat::TILE,
    mat::TILE,
    list::TILE,
    graph::TILE,
    dyna::TILE,
    table::TILE,
    recur::TILE,
    conics::TILE,
    equa::TILE,
    prgm::TILE,
    link::TILE,
    cont::TILE,
    mem::TILE,
];

/// Screens are brought up to date this long after the last key, and from then on at the interval.
/// So none changes under the fingers of someone who is typing.
const FIRST_REFRESH: Millis = Millis(500);
const REFRESH_INTERVAL: Millis = Millis(1000);

/// A CFX-9850G. Keys and time go in, pixels come out.
///
/// The same seed, memory and calls give the same pixels on any computer.
pub struct Calculator {
    system: System,
    now: Millis,
    is_on: bool,
    menu: MainMenu,
    /// The apps, in the order of their tiles.
    apps: Vec<App>,
    /// The index of the app on the screen; `None` in the menu.
    open: Option<usize>,
    warning: UnsavedWarning,
    /// The user wants to quit, and is asked about their edits.
    is_offering_to_keep: bool,
    /// The first error that the LCD has shown.
    first_error: Option<String>,
    key_history: KeyHistory,
}

impl Calculator {
    /// A calculator that is switched on and shows its main menu.
    pub fn new(seed: u64, store: impl Store + 'static) -> Self {
        let mut memory = Memory::new(Box::new(store));
        Self {
            system: System {
                fault: None,
                advice: Vec::new(),
                drive: memory.load().unwrap_or_default(),
                services: Services {
                    rng: Xoshiro256PlusPlus::seed_from_u64(seed),
                    memory,
                    modifiers: Modifiers::default(),
                    idle: Millis::ZERO,
                    today: None,
                    language: Language::default(),
                },
                keypad: Keypad::default(),
                socket: Socket::default(),
                workspace: Workspace::new(seed),
                saver: WorkspaceSaver::default(),
                speed: Speed::default(),
            },
            now: Millis::ZERO,
            is_on: true,
            menu: MainMenu::new(TILES),
            apps: TILES.iter().map(|tile| App::new(tile.start)).collect(),
            open: None,
            warning: UnsavedWarning::default(),
            is_offering_to_keep: false,
            first_error: None,
            key_history: KeyHistory::default(),
        }
    }

    /// Pushes a key down. The key acts at once; one that is down already does nothing.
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

    /// Tells the calculator the day, which Tactix's daily field goes by. The month and the day count from 1.
    /// Returns false, and changes nothing, if there is no such day in the years 1 to 9999.
    pub fn set_date(&mut self, year: i32, month: u32, day: u32) -> bool {
        let date = NaiveDate::from_ymd_opt(year, month, day).filter(|_| (1..=9999).contains(&year));
        if date.is_some() && std::mem::replace(&mut self.system.services.today, date) != date {
            self.refresh();
        }
        date.is_some()
    }

    /// The calculator time that has passed since the start.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// What the panel shows.
    pub fn lcd(&self) -> Lcd {
        let mut lcd = self.draw(Canvas::new()).into_lcd();
        lcd.drive = self.system.drive;
        lcd
    }

    /// The text on the panel, in reading order. Clipped and overdrawn glyphs are left out.
    pub fn text(&self) -> String {
        self.draw(Canvas::new()).read_text()
    }

    /// The code on the screen, if there is one. A host's copy action takes it instead of a picture.
    pub fn text_to_copy(&self) -> Option<String> {
        self.app().filter(|_| self.is_on)?.text_to_copy()
    }

    /// The keys that a click on this pixel stands for, to be pressed and released in this order.
    /// There are none where nothing can be clicked.
    pub fn keys_for_click(&self, x: i32, y: i32) -> Vec<Key> {
        self.click_target(x, y).map(|target| target.keys).unwrap_or_default()
    }

    /// Whether a key is held down.
    pub(crate) fn is_down(&self, key: Key) -> bool {
        self.system.keypad.is_down(key)
    }

    /// The state of SHIFT and ALPHA.
    pub(crate) fn modifiers(&self) -> Modifiers {
        self.system.services.modifiers
    }

    /// Writes what has not reached the store yet. Call it before the calculator is dropped.
    pub fn save(&mut self) {
        if let Some((app, system)) = self.app_mut() {
            app.save(system);
        }
        self.system.services.memory.save_unsaved();
        self.warning.restart_banner();
    }

    /// What the user should be told about their memory since the last call, a line each.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.system.services.memory.take_warnings()
    }

    pub(crate) fn take_advice(&mut self) -> Vec<String> {
        std::mem::take(&mut self.system.advice)
    }

    /// A host keeps its own settings in this memory, to have them saved with the same care.
    pub(crate) fn memory(&mut self) -> &mut Memory {
        &mut self.system.services.memory
    }

    pub(crate) fn click_target(&self, x: i32, y: i32) -> Option<ClickTarget> {
        let target = self.draw(Canvas::with_pointer(x, y)).into_click_target()?;
        Some(target.under(self.modifiers()))
    }

    pub(crate) fn socket(&mut self) -> &mut Socket {
        &mut self.system.socket
    }

    pub(crate) fn set_language(&mut self, language: Language) {
        self.system.services.language = language;
    }

    pub(crate) fn set_speed(&mut self, speed: Speed) {
        self.system.speed = speed;
    }

    /// Sets the panel for this run only. CONT sets the one that is remembered.
    pub(crate) fn set_panel(&mut self, panel: Panel) {
        self.system.drive.panel = panel;
    }

    fn app(&self) -> Option<&App> {
        Some(&self.apps[self.open?])
    }

    fn app_mut(&mut self) -> Option<(&mut App, &mut System)> {
        Some((&mut self.apps[self.open?], &mut self.system))
    }

    fn tick(&mut self) {
        self.system.services.memory.tick();
        self.warning.follow(self.system.services.memory.has_unsaved(), self.now);
        if !self.is_on {
            return;
        }
        self.system.services.idle += TICK;
        if let Some(key) = self.system.keypad.due_repeat(self.now) {
            self.act_on(key);
        }
        if let Some((app, system)) = self.app_mut() {
            app.tick(system);
        }
        self.note_pasted_pieces();
        if self.system.services.idle.0 % REFRESH_INTERVAL.0 == FIRST_REFRESH.0 {
            self.refresh();
        }
        self.note_error();
    }

    fn refresh(&mut self) {
        if let Some((app, system)) = self.app_mut() {
            app.refresh(system);
        }
    }

    fn note_error(&mut self) {
        if self.first_error.is_none() {
            self.first_error = self.app().and_then(App::error);
        }
    }

    fn act_on(&mut self, key: Key) {
        self.deliver(Press::new(key, self.modifiers().layer()));
    }

    /// Passes a press on, and notes it in the history of keys.
    fn deliver(&mut self, press: Press) {
        match press.typed {
            Some(character) if self.is_on => {
                let before = self.before_typing();
                self.pass_on(press);
                self.note_typing(character, before);
            }
            _ => {
                self.note_step(Step::Key(press.key, press.layer));
                self.pass_on(press);
            }
        }
        self.note_pasted_pieces();
    }

    fn pass_on(&mut self, press: Press) {
        let key = press.key;
        self.warning.end_quit_warning();
        self.is_offering_to_keep = false;
        if !self.is_on {
            self.is_on = key == Key::Ac;
            return;
        }
        self.system.services.modifiers = self.system.services.modifiers.after(key);
        self.system.services.idle = Millis::ZERO;

        if key == Key::Ac && press.layer == Layer::Shift {
            self.save();
            self.is_on = false;
        } else if let Some((app, system)) = self.app_mut() {
            if !app.press(press, system) {
                self.leave_app();
            }
        } else if self.menu.press(key) {
            self.open_selected();
        }
        self.note_error();
    }

    fn leave_app(&mut self) {
        if let Some((app, system)) = self.app_mut() {
            app.leave(system);
            system.socket.cancel();
            system.services.modifiers = Modifiers::default();
        }
        self.open = None;
    }

    fn open_selected(&mut self) {
        let index = self.menu.selected();
        self.system.services.modifiers = Modifiers::default();
        self.apps[index].enter(&mut self.system);
        self.open = Some(index);
    }

    fn draw(&self, mut canvas: Canvas) -> Canvas {
        match self.app() {
            _ if !self.is_on => {}
            Some(app) => app.draw(&mut canvas, &self.system),
            None => self.menu.draw(&mut canvas, self.system.services.idle),
        }
        if self.system.services.memory.has_unsaved() {
            self.warning.draw(&mut canvas, self.open.is_none() || !self.is_on, self.now);
        }
        if self.is_offering_to_keep {
            self.draw_offer_to_keep(&mut canvas);
        }
        canvas
    }
}
