//! The menu, which a right click or the button on the case opens.

use super::overlay::{INK, NIGHT, PAPER};
use crate::host::console::Console;
use crate::host::front::menu_items::{Item, items};
use crate::host::keymap::{Action, NamedKey, PcKey};
use crate::host::skin::{Area, Brush, Color, Point, TextStyle};

/// These lengths are in the menu's own units, which are pixels in a window of the usual size.
const WIDTH: f32 = 258.0;
const ROW: f32 = 22.0;
const MARGIN: f32 = 4.0;
const SELECTION: Color = Color::rgb(0x3f76b8);
const FAINT: Color = Color::rgb(0x6c7074);

#[derive(Debug, Clone, PartialEq)]
pub(in crate::host::desktop) struct Menu {
    items: Vec<Item>,
    /// The top left corner, in the window's pixels.
    corner: Point,
    zoom: f32,
    pub selected: Option<usize>,
}

pub(in crate::host::desktop) enum MenuReply {
    Moved,
    Closed(Option<Action>),
    /// The key is not one of the menu's.
    Ignored,
}

impl Menu {
    /// Makes a menu beside `place` that lies wholly within the window. `zoom` is the case's zoom.
    pub fn new(console: &Console, fade: bool, place: Point, window: [u32; 2], zoom: f32) -> Self {
        let skin = console.driver.camera.skin;
        let skins = [skin.next(), skin.previous()].map(|skin| skin.name.unwrap_or_default());
        let (items, window) = (items(console, fade, skins), window.map(|side| side as f32));
        let size = [WIDTH, ROW * items.len() as f32 + 2.0 * MARGIN];
        let zoom = zoom.max(1.0).min(window[0] / size[0]).min(window[1] / size[1]);
        let along = |axis: usize| {
            let (side, after) = (zoom * size[axis], place[axis] + 2.0);
            // Keep the menu clear of the pointer if possible, so that a second click chooses nothing.
            let start = if after + side <= window[axis] { after } else { place[axis] - 2.0 - side };
            start.min(window[axis] - side).max(0.0).floor()
        };
        Self { items, corner: [along(0), along(1)], zoom, selected: None }
    }

    pub fn index_at(&self, pixel: Point) -> Option<usize> {
        let [x, y] = [0, 1].map(|axis| (pixel[axis] - self.corner[axis]) / self.zoom);
        let row = (y - MARGIN) / ROW;
        ((0.0..WIDTH).contains(&x) && (0.0..self.items.len() as f32).contains(&row))
            .then_some(row as usize)
    }

    pub fn action(&self, index: usize) -> Action {
        self.items[index].action
    }

    pub fn press(&mut self, pressed: PcKey) -> MenuReply {
        let count = self.items.len();
        self.selected = Some(match pressed {
            PcKey::Named(NamedKey::Down) => self.selected.map_or(0, |index| (index + 1) % count),
            PcKey::Named(NamedKey::Up) => (self.selected.unwrap_or(0) + count - 1) % count,
            PcKey::Named(NamedKey::Enter) => {
                return MenuReply::Closed(self.selected.map(|index| self.action(index)));
            }
            PcKey::Named(NamedKey::Escape) => return MenuReply::Closed(None),
            _ => return MenuReply::Ignored,
        });
        MenuReply::Moved
    }

    /// Draws the menu. `brush` must paint in the window's pixels.
    pub fn draw(&self, brush: &mut Brush) {
        let size = [WIDTH, ROW * self.items.len() as f32 + 2.0 * MARGIN];
        let area: Area = [self.corner[0], self.corner[1], self.zoom * size[0], self.zoom * size[1]];
        let mut brush = brush.fitted(size, area);
        brush.fill_rounded([0.0, 0.0, size[0], size[1]], 7.0, NIGHT);
        brush.fill_rounded([1.0, 1.0, size[0] - 2.0, size[1] - 2.0], 6.0, PAPER);
        for (index, item) in self.items.iter().enumerate() {
            let top = MARGIN + ROW * index as f32;
            if item.starts_group && index > 0 {
                brush.fill_rounded([8.0, top, WIDTH - 16.0, 1.0], 0.0, Color::rgb(0xc4c6c2));
            }
            let is_selected = self.selected == Some(index);
            if is_selected {
                brush.fill_rounded(
                    [MARGIN, top + 1.0, WIDTH - 2.0 * MARGIN, ROW - 1.0],
                    4.0,
                    SELECTION,
                );
            }
            let [label, shortcut] = [TextStyle::plain(13.0, INK), TextStyle::plain(12.0, FAINT)]
                .map(|style| if is_selected { TextStyle::plain(style.size, PAPER) } else { style });
            let middle = top + ROW / 2.0 + 0.5;
            brush.text([9.0, middle], if item.is_ticked { "✓" } else { "" }, label);
            brush.text([26.0, middle], &item.label, label);
            brush.text(
                [WIDTH - 10.0 - shortcut.width(&item.shortcut), middle],
                &item.shortcut,
                shortcut,
            );
        }
    }
}
