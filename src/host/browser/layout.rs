//! Which skin suits the page, how large it is drawn, and where its keys are.

use wasm_bindgen::prelude::wasm_bindgen;

use super::Page;
use crate::host::front::{Settings, Surface};
use crate::host::keymap::Action;
use crate::host::skin::{Area, Case, Skin};
use crate::{Key, Layer};

/// The canvas's longest side, in device pixels. Phones refuse canvases that are much larger.
const LONGEST_SIDE: f32 = 4096.0;
/// The least zoom at which a finger can hit a key, in CSS pixels per unit of the skin.
const LEAST_USABLE_ZOOM: f32 = 0.5;

/// The canvas's size and the controls on it. Lengths are in device pixels.
#[wasm_bindgen(getter_with_clone)]
pub struct Layout {
    pub width: u32,
    pub height: u32,
    /// The colour around the case, in CSS notation.
    pub backdrop: String,
    pub controls: Vec<Control>,
}

/// A key or a button on the case, as a screen reader needs it.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct Control {
    /// The name to pass to `Page::choose`.
    pub name: String,
    pub label: String,
    /// What the key does after SHIFT and after ALPHA.
    pub description: String,
    /// Left, top, width and height.
    pub area: Vec<f32>,
}

#[wasm_bindgen]
impl Page {
    /// Draws the case to fit a space of this many CSS pixels, each `density` device pixels wide.
    pub fn fit(&mut self, width: f32, height: f32, density: f32) -> Layout {
        let settings =
            self.console.driver.calculator.memory().load::<Settings>().unwrap_or_default();
        let remembered = settings.skin.and_then(|name| Skin::built_in(&name));
        let room = [width, height];
        let skin = self.picked_skin.take().unwrap_or_else(|| skin_for(room, remembered));
        let longest = LONGEST_SIDE / skin.size[0].max(skin.size[1]);
        // If the LCD were smaller than 1×, keys would be cut off.
        let zoom = (zoom_in(room, skin) * density).min(longest).max(1.0 / skin.scale as f32);
        let size @ [width, height] = skin.size.map(|side| (side * zoom).round() as u32);

        let is_drawn =
            |screen: &Surface| screen.case().size() == size && screen.case().skin.name == skin.name;
        self.console.driver.camera.skin = skin;
        let screen = self.screen.take().filter(is_drawn);
        let screen = screen.unwrap_or_else(|| Surface::new(&self.console, size, settings.fade));
        let screen = self.screen.insert(screen);
        screen.redraw();
        Layout { width, height, backdrop: skin.backdrop.css(), controls: controls(screen.case()) }
    }
}

impl Page {
    pub(super) fn pick_skin(&mut self, skin: &'static Skin) {
        let remember = |settings: &mut Settings| settings.skin = skin.name.map(String::from);
        self.console.driver.calculator.memory().update(remember);
        (self.picked_skin, self.request) = (Some(skin), Some(Action::NextSkin));
    }
}

fn zoom_in([width, height]: [f32; 2], skin: &Skin) -> f32 {
    (width / skin.size[0]).min(height / skin.size[1])
}

/// Prefers a usable remembered skin, then classic if it fits at full size or zooms as large as wide.
fn skin_for(room: [f32; 2], remembered: Option<&'static Skin>) -> &'static Skin {
    let (classic, wide) = (Skin::usual(), Skin::built_in("wide").expect("the skin is built in"));
    let best = if zoom_in(room, classic) >= zoom_in(room, wide).min(1.0) { classic } else { wide };
    remembered.filter(|skin| zoom_in(room, skin) >= LEAST_USABLE_ZOOM).unwrap_or(best)
}

fn controls(case: &Case) -> Vec<Control> {
    let control = |name: &str, label: &str, description, area: Area| Control {
        name: name.to_owned(),
        label: label.to_owned(),
        description,
        area: case.in_pixels(area).to_vec(),
    };
    let keys = case.key_areas().map(|(key, area)| {
        let legend = key.legend(Layer::Plain).filter(|_| !key.is_cursor());
        control(key.name(), legend.unwrap_or(key.name()), other_legends(key), area)
    });
    let buttons = Surface::buttons(case.skin)
        .map(|(area, action, label)| control(action.name(), label, String::new(), area));
    buttons.chain(keys).collect()
}

fn other_legends(key: Key) -> String {
    let layers = [(Key::Shift, Layer::Shift), (Key::Alpha, Layer::Alpha)];
    let legend = |(modifier, layer)| Some(format!("{modifier}: {}", key.legend(layer)?));
    Vec::from_iter(layers.into_iter().filter_map(legend)).join(", ")
}
