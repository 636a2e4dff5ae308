//! The host in a browser. The script in `web/page/` passes events in, and shows what is not on the case.

mod files;
mod input;
mod layout;
mod memory;
mod replay;
mod storage;

use anyhow::{Result, anyhow};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d, ImageData};

use input::Input;
use storage::BrowserStore;

use super::capture::Camera;
use super::console::Console;
use super::date;
use super::driver::Driver;
use super::front::{Surface, menu};
use super::keymap::{self, Action, Keymap, PcKey};
use super::script::Script;
use super::skin::Skin;
use crate::support::language::Language;
use crate::support::text;
use crate::ui::Rect;
use crate::{Calculator, Store};

#[wasm_bindgen]
pub struct Page {
    console: Console<'static>,
    store: BrowserStore,
    /// The calculator's front, or `None` until the script has called `fit`.
    screen: Option<Surface>,
    /// A skin that the user has switched to since the last `fit`.
    picked_skin: Option<&'static Skin>,
    input: Input,
    /// An action that the script has to carry out.
    request: Option<Action>,
    message: Option<Note>,
    pictures_taken: u32,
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
        Self {
            console,
            store,
            screen: None,
            picked_skin: None,
            input: Input::default(),
            request: None,
            message: None,
            pictures_taken: 0,
            offered_memory: None,
        }
    }

    /// Catches up with real time and draws what has changed. Returns the milliseconds to the next call.
    pub fn turn(&mut self, canvas: &CanvasRenderingContext2d) -> Result<f64, JsValue> {
        let now = self.console.catch_up().map_err(|error| error.to_string())?;
        self.message = (self.console.messages.current(now))
            .map(|message| Note { text: message.text.clone(), is_warning: message.is_warning });
        self.console.messages.report();
        let screen = self.screen.as_mut().ok_or("the page has no size yet")?;
        let had_input = std::mem::take(&mut self.input.has_come);
        let changed = screen.next_frame(now, had_input, self.input.mouse, None, &self.console);
        if let Some(area) = changed.filter(|area| area.width > 0 && area.height > 0) {
            present(screen, area, canvas)?;
        }
        Ok(self.console.longest_wait(screen.next_look()).as_secs_f64() * 1000.0)
    }

    /// Makes the next frame a complete one, since a browser may drop the picture of a hidden page.
    pub fn redraw(&mut self) {
        if let Some(screen) = &mut self.screen {
            screen.redraw();
        }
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

    pub fn menu(&self) -> Vec<MenuItem> {
        let fade = self.screen.as_ref().is_some_and(|screen| screen.fade);
        let item = |item: menu::Item| MenuItem {
            action: item.action.name().to_owned(),
            label: item.label,
            is_ticked: item.is_ticked,
            starts_group: item.starts_group,
        };
        menu::items(&self.console, fade).into_iter().map(item).collect()
    }

    /// Returns and clears the name of a pending action that only the script can carry out.
    pub fn take_request(&mut self) -> Option<String> {
        Some(self.request.take()?.name().to_owned())
    }

    /// Tells a visitor with an empty memory where to begin.
    pub fn greet(&mut self) {
        if self.store.names().is_ok_and(|names| names.is_empty()) {
            let advice = "Play TACTIX or SNAKE, or calculate in RUN.";
            self.console.messages.explain(advice.to_owned());
        }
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
        let skin = self.console.driver.camera.skin;
        let outcome = match action {
            None => return,
            Some(Action::PictureOfLcd) => self.download_picture(false),
            Some(Action::PictureOfCase) => self.download_picture(true),
            Some(Action::Record) => self.toggle_recording(),
            Some(Action::NextSkin) => return self.pick_skin(skin.next()),
            Some(Action::PreviousSkin) => return self.pick_skin(skin.previous()),
            Some(action) if action.is_offered() => return self.request = Some(action),
            Some(_) => Ok("That key is for the desktop version".to_owned()),
        };
        self.console.tell(outcome);
    }
}

fn driver(calculator: Calculator) -> Driver {
    let camera = Camera { skin: Skin::usual(), scale: None, with_case: false, folder: None };
    Driver::new(calculator, camera, None)
}

fn present(screen: &Surface, area: Rect, canvas: &CanvasRenderingContext2d) -> Result<(), JsValue> {
    let rows = screen.pixels().chunks(screen.case().size()[0] as usize).skip(area.y as usize);
    let mut rgba = Vec::with_capacity((area.width * area.height) as usize);
    for row in rows.take(area.height as usize) {
        let pixels = row[area.x as usize..area.right() as usize].iter();
        rgba.extend(pixels.map(|pixel| (pixel << 8 | 0xff).to_be_bytes()));
    }
    let picture =
        ImageData::new_with_u8_clamped_array(Clamped(rgba.as_flattened()), area.width as u32)?;
    canvas.put_image_data(&picture, area.x.into(), area.y.into())
}
