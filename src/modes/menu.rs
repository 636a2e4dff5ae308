//! The MAIN MENU.

use crate::app::Tile;
use crate::hardware::{Key, Layer, Pen};
use crate::ui::{Canvas, Font, Rect, Style};

const TILES_PER_ROW: usize = 5;

pub(crate) struct MainMenu {
    tiles: &'static [Tile],
    pub selected: usize,
}

impl MainMenu {
    pub fn new(tiles: &'static [Tile]) -> Self {
        Self { tiles, selected: 0 }
    }

    /// Returns true if the selected tile is to be opened.
    pub fn press(&mut self, key: Key) -> bool {
        let count = self.tiles.len();
        let column = self.selected % TILES_PER_ROW;
        let last_in_column = (column..count).step_by(TILES_PER_ROW).next_back().unwrap_or(0);
        self.selected = match key {
            Key::Exe => return true,
            Key::Right => (self.selected + 1) % count,
            Key::Left => (self.selected + count - 1) % count,
            Key::Down if self.selected == last_in_column => column,
            Key::Down => self.selected + TILES_PER_ROW,
            Key::Up => self.selected.checked_sub(TILES_PER_ROW).unwrap_or(last_in_column),
            key => return self.select_by_shortcut(key),
        };
        false
    }

    fn select_by_shortcut(&mut self, key: Key) -> bool {
        let found = self.tiles.iter().position(|tile| is_shortcut(key, tile));
        self.selected = found.unwrap_or(self.selected);
        found.is_some()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.text(37, 0, "MAIN MENU", Style::LARGE);
        for band in [Rect::new(2, 0, 31, 7), Rect::new(94, 0, 31, 7)] {
            for (x, y) in band.points() {
                let stripes = [Pen::Blue, Pen::Orange, Pen::Clear, Pen::Clear];
                canvas.plot(x, y, stripes[(x + y) as usize % stripes.len()]);
            }
        }
        for (index, tile) in self.tiles.iter().enumerate() {
            let (column, row) = ((index % TILES_PER_ROW) as i32, (index / TILES_PER_ROW) as i32);
            let area = Rect::new(2 + 25 * column, 8 + 19 * row, 23, 18);
            draw_tile(canvas, tile, area, index == self.selected);
            canvas.clickable(area, Key::ALL.into_iter().filter(|&key| is_shortcut(key, tile)));
        }
    }
}

fn is_shortcut(key: Key, tile: &Tile) -> bool {
    [Layer::Plain, Layer::Alpha].map(|layer| key.character(layer)).contains(&Some(tile.shortcut))
}

fn draw_tile(canvas: &mut Canvas, tile: &Tile, area: Rect, selected: bool) {
    let badge = Rect::new(area.right() - 5, area.bottom() - 7, 5, 7);
    let shortcut = tile.shortcut.to_string();
    let label = Font::Small.condense(tile.label, area.width - 2);
    let inset = i32::from(selected);

    canvas.art(area.x + inset, area.y + 6 + inset, tile.icon);
    canvas.text(area.x + inset, area.y + inset, &label, Style::SMALL);
    if selected {
        canvas.invert(area, Pen::Blue);
        canvas.fill(badge, Pen::Clear);
        canvas.text(badge.x + 2, badge.y + 2, &shortcut, Style::SMALL);
    } else {
        let beside_label = if Font::Small.width(&label) > area.width - 3 { 6 } else { 1 };
        let right_shadow = Rect::new(area.right() - 2, area.y + beside_label, 2, 17 - beside_label);
        canvas.fill(right_shadow, Pen::Green);
        canvas.fill(Rect::new(area.x + 1, area.bottom() - 2, area.width - 1, 2), Pen::Green);
        canvas.fill(badge, Pen::Green);
        canvas.text(badge.x + 1, badge.y + 1, &shortcut, Style::SMALL.pen(Pen::Clear));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn tile(shortcut: char) -> Tile {
        Tile { shortcut, ..crate::cartridges::tactix::TILE }
    }

    static SEVEN: [Tile; 7] =
        [tile('F'), tile('G'), tile('1'), tile('5'), tile('B'), tile('C'), tile('D')];

    #[test]
    fn the_selection_wraps_and_shortcuts_open() {
        for (keys, selected, opens) in [
            ("LEFT", 6, false),
            ("LEFT RIGHT", 0, false),
            ("UP", 5, false),
            ("RIGHT DOWN EXE", 6, true),
            ("DOWN DOWN", 0, false),
            ("RIGHT RIGHT DOWN", 2, false),
            ("FRAC", 1, true),
            ("5", 3, true),
            ("RIGHT 9", 1, false),
        ] {
            let mut menu = MainMenu::new(&SEVEN);
            let opened: Vec<_> = keys.split(' ').map(|k| menu.press(k.parse().unwrap())).collect();
            assert_eq!((menu.selected, opened.contains(&true)), (selected, opens), "{keys}");
        }
    }
}
