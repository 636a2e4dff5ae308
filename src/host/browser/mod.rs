//! The host in a browser. The script in `web/page/` passes events in, and shows what is not on the case.

mod files;
mod input;
mod key_history;
mod lcd;
mod memory;
mod replay;
mod storage;

use anyhow::{Result, anyhow};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::CanvasRenderingContext2d;

use input::Input;
use lcd::LcdCanvas;
use storage::BrowserStore;

use super::capture::Camera;
use super::console::Console;
use super::date;
use super::driver::Driver;
use super::front::{Pace, Settings, menu_items};
use super::keymap::{self, Action, Keymap, PcKey};
use super::script::Script;
use crate::calculator::backups;
use crate::support::language::Language;
use crate::support::text;
use crate::{Calculator, Store};

#[wasm_bindgen]
pub struct Page {
    console: Console<'static>,
    store: BrowserStore,
    lcd: LcdCanvas,
    pace: Pace,
    fade: bool,
    input: Input,
    /// An action that the script has to carry out.
    request: Option<Action>,
    message: Option<Note>,
    /// A backup that waits for the user's answer to whether to load it.
    offered_memory: Option<crate::memory::CheckedBackup>,
}

#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct Note {
    pub text: String,
    pub is_warning: bool,
}

#[wasm_bindgen(getter_with_clone)]
pub struct MenuItem {
    /// The name to pass to `Page::choose`.
    pub action: String,
    pub label: String,
    pub is_ticked: bool,
    pub starts_group: bool,
}

#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32, locale: &str) -> Self {
        let (store, today) = (BrowserStore::open(), date::today());
        let own_keys = store.read(keymap::FILE_NAME).ok().flatten().unwrap_or_default();
        let (keymap, fault) = match Keymap::with_overrides(&text::decode(&own_keys)) {
            Ok(keymap) => (keymap, None),
            Err(cause) => {
                (Keymap::with_overrides("").expect("the defaults are valid"), Some(cause))
            }
        };
        // The driver is leaked, because it is needed for as long as the page is open.
        let driver = Box::leak(Box::new(driver(Calculator::new(seed.into(), store.clone()))));
        driver.set_date(today);
        driver.set_language(Language::of_locale(locale));
        let mut console = Console::new(driver, Script::default(), keymap, Some(today));
        // A browser keeps Ctrl+T for itself.
        console.keymap.unbind(PcKey::control('t'));
        if let Some(cause) = fault {
            console.messages.warn(format!("Your {} is not used: {cause}.", keymap::FILE_NAME));
        }
        if store.is_refused() {
            console.messages.warn(storage::REFUSED.to_owned());
        }
        let calculator = &mut console.driver.calculator;
        Self {
            lcd: LcdCanvas::new(calculator.lcd(), [0.0; 2]),
            pace: Pace::default(),
            fade: calculator.memory().load::<Settings>().unwrap_or_default().fade,
            console,
            store,
            input: Input::default(),
            request: None,
            message: None,
            offered_memory: None,
        }
    }

    /// Catches up with real time and draws what has changed. Returns the milliseconds to the next call.
    pub fn turn(&mut self, canvas: &CanvasRenderingContext2d) -> Result<f64, JsValue> {
        let now = self.console.catch_up().map_err(|error| error.to_string())?;
        self.message = (self.console.messages.current(now))
            .map(|message| Note { text: message.text.clone(), is_warning: message.is_warning });
        self.console.messages.report();
        let had_input = std::mem::take(&mut self.input.has_come);
        if had_input || self.lcd.is_lost || now >= self.pace.next_look(!self.lcd.glass.is_settled())
        {
            let elapsed = now - std::mem::replace(&mut self.pace.looked_at, now);
            if self.lcd.show(self.console.driver.calculator.lcd(), (elapsed, self.fade), canvas)?
                || had_input
            {
                self.pace.active_at = now;
            }
        }
        let next_look = self.pace.next_look(!self.lcd.glass.is_settled());
        Ok(self.console.longest_wait(next_look).as_secs_f64() * 1000.0)
    }

    pub fn is_asking_for_text(&self) -> bool {
        self.console.driver.calculator.status().is_asking_for_text
    }

    pub fn is_recording(&self) -> bool {
        self.console.driver.is_recording()
    }

    /// Returns the help on the PC keys, while the help shows.
    pub fn help(&self) -> Option<String> {
        self.console.shows_help.then(|| self.console.keymap.help(&[]))
    }

    /// Remembers a skin by its name, or with none that the page is to choose.
    pub fn remember_skin(&mut self, name: Option<String>) {
        self.console
            .driver
            .calculator
            .memory()
            .update(|settings: &mut Settings| settings.skin = name);
    }

    /// Describes the open mode, for `return_to` after a reload.
    pub fn place(&mut self) -> String {
        text::decode(&self.console.driver.calculator.place())
    }

    pub fn return_to(&mut self, place: &str) {
        self.console.driver.calculator.return_to(place.as_bytes());
    }

    pub fn has_memory(&self) -> bool {
        self.store.names().is_ok_and(|names| !names.is_empty())
    }

    /// Whether memory has something whose loss would hurt.
    pub fn has_much_to_lose(&self) -> bool {
        self.store
            .names()
            .is_ok_and(|names| names.iter().any(|name| backups::is_hard_to_replace(name)))
    }

    pub fn text(&self) -> String {
        self.console.driver.calculator.text()
    }

    /// Returns the shareable code that the LCD shows, if there is one.
    pub fn code(&self) -> Option<String> {
        self.console.driver.calculator.text_to_copy()
    }

    pub fn message(&self) -> Option<Note> {
        self.message.clone()
    }

    pub fn tell(&mut self, text: String, is_warning: bool) {
        self.console.tell(if is_warning { Err(anyhow!(text)) } else { Ok(text) });
    }

    pub fn dismiss_message(&mut self) {
        self.console.messages.dismiss();
    }

    pub fn menu(&self, next_skin: &str, previous_skin: &str) -> Vec<MenuItem> {
        let item = |item: menu_items::Item| MenuItem {
            action: item.action.name().to_owned(),
            label: item.label,
            is_ticked: item.is_ticked,
            starts_group: item.starts_group,
        };
        menu_items::items(&self.console, self.fade, [next_skin, previous_skin])
            .into_iter()
            .map(item)
            .collect()
    }

    /// Returns and clears the name of a pending action that only the script can carry out.
    pub fn take_request(&mut self) -> Option<String> {
        Some(self.request.take()?.name().to_owned())
    }

    /// Queues advice, which goes with the next key.
    pub fn advise(&mut self, text: String) {
        self.console.messages.suggest(text);
    }

    /// Opens what a link points to. `target` is the part after the `#`.
    pub fn open_link(&mut self, target: &str) {
        let opened = self.console.driver.calculator.open_link(target);
        self.refuse_on_error(opened);
    }

    /// Saves memory. Returns false if closing the page would still lose something.
    pub fn save(&mut self) -> bool {
        self.save_memory();
        self.store.holds_everything() && !self.console.driver.is_recording()
    }
}

impl Page {
    fn refuse_on_error(&mut self, outcome: Result<(), impl ToString>) {
        self.input.has_come = true;
        if let Err(error) = outcome {
            self.console.messages.refuse(error.to_string());
        }
    }

    fn carry_out(&mut self, action: Option<Action>) {
        let outcome = match action {
            None => return,
            Some(Action::PictureOfLcd) => self.download_picture(),
            Some(Action::Record) => self.toggle_recording(),
            Some(Action::ToggleFade) => return self.fade = self.console.toggle_fade(),
            Some(Action::ToggleKeys) => return self.console.toggle_keys(),
            Some(action) if action.is_offered() => return self.request = Some(action),
            Some(_) => Ok("That key is for the desktop version".to_owned()),
        };
        self.console.tell(outcome);
    }
}

fn driver(calculator: Calculator) -> Driver {
    let camera = Camera { scale: None, with_case: false, style: Default::default(), folder: None };
    Driver::new(calculator, camera, None)
}
