//! The MAIN MENU: the real unit's fourteen tiles, and above them a row with the two games.

use crate::app::Tile;
use crate::hardware::{Key, Layer, Millis, Pen};
use crate::ui::{Canvas, Font, Rect, Style};

/// They come first in the list of tiles.
const GAMES: usize = 2;
const TILES_PER_ROW: usize = 5;
/// The columns that each game lies above begin here.
const GAME_COLUMNS: [usize; GAMES] = [0, 3];
/// The real menu shows unchanged at first. Whoever hesitates is then told where the games are.
const HINT_DELAY: Millis = Millis(3000);

pub(crate) struct MainMenu {
    tiles: &'static [Tile],
    selected: usize,
    /// Whether the games have scrolled out, and the real menu shows.
    is_scrolled: bool,
}

/// A tile's row, with the games in row 0, and its first column.
fn place(index: usize) -> [usize; 2] {
    match index.checked_sub(GAMES) {
        None => [0, GAME_COLUMNS[index]],
        Some(mode) => [1 + mode / TILES_PER_ROW, mode % TILES_PER_ROW],
    }
}

impl MainMenu {
    pub fn new(tiles: &'static [Tile]) -> Self {
        Self { tiles, selected: 0, is_scrolled: false }
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    /// The menu scrolls only if it must, so that the games stay in sight.
    pub fn select(&mut self, index: usize) {
        self.selected = index;
        self.is_scrolled = match place(index)[0] {
            0 => false,
            1 | 2 => self.is_scrolled,
            _ => true,
        };
    }

    /// Returns true if the selected tile is to be opened.
    pub fn press(&mut self, key: Key) -> bool {
        let (count, column) = (self.tiles.len(), place(self.selected)[1]);
        let game = GAME_COLUMNS.partition_point(|&first| first <= column) - 1;
        let mut in_column = Vec::from_iter(
            [game].into_iter().chain((GAMES + column..count).step_by(TILES_PER_ROW)),
        );
        in_column.rotate_left(place(self.selected)[0]);
        self.selected = match key {
            Key::Exe => return true,
            Key::Right => (self.selected + 1) % count,
            Key::Left => (self.selected + count - 1) % count,
            Key::Down => in_column[1],
            Key::Up => in_column[in_column.len() - 1],
            key => {
                let found = self.tiles.iter().position(|tile| is_shortcut(key, tile));
                self.select(found.unwrap_or(self.selected));
                return found.is_some();
            }
        };
        self.is_scrolled = self.selected >= GAMES;
        false
    }

    pub fn draw(&self, canvas: &mut Canvas, idle: Millis) {
        canvas.text(37, 0, "MAIN MENU", Style::LARGE);
        for band in [Rect::new(2, 0, 31, 7), Rect::new(94, 0, 31, 7)] {
            for (x, y) in band.points() {
                let stripes = [Pen::Blue, Pen::Orange, Pen::Clear, Pen::Clear];
                canvas.plot(x, y, stripes[(x + y) as usize % stripes.len()]);
            }
        }
        for (index, tile) in self.tiles.iter().enumerate() {
            let [row, column] = place(index).map(|steps| steps as i32);
            let (row, is_game) = (row - i32::from(self.is_scrolled), index < GAMES);
            let (x, width) =
                if is_game { (2 + 63 * index as i32, 60) } else { (2 + 25 * column, 23) };
            if (0..3).contains(&row) {
                let area = Rect::new(x, 8 + 19 * row, width, 18);
                draw_tile(canvas, tile, area, is_game, index == self.selected);
                canvas.clickable(area, Key::ALL.into_iter().filter(|&key| is_shortcut(key, tile)));
            }
        }
        self.draw_way_to_the_hidden_row(canvas, idle);
    }

    fn draw_way_to_the_hidden_row(&self, canvas: &mut Canvas, idle: Millis) {
        if !self.is_scrolled {
            let area = Rect::new(94, 0, 34, 7);
            canvas.fill(area, Pen::Clear);
            canvas.text(125, 1, "MORE ↓", Style::SMALL.right());
            return canvas.clickable(area, [Key::Down]);
        }
        let free_place = Rect::new(102, 46, 23, 18);
        for area in [Canvas::row(0), free_place] {
            canvas.clickable(area, std::iter::repeat_n(Key::Up, place(self.selected)[0]));
        }
        if idle >= HINT_DELAY {
            canvas.paragraph(Rect::new(101, 49, 26, 13), "↑\nGAMES", Style::SMALL.centred());
        }
    }
}

fn is_shortcut(key: Key, tile: &Tile) -> bool {
    [Layer::Plain, Layer::Alpha].map(|layer| key.character(layer)).contains(&Some(tile.shortcut))
}

fn draw_tile(canvas: &mut Canvas, tile: &Tile, area: Rect, is_wide: bool, selected: bool) {
    let badge = Rect::new(area.right() - 5, area.bottom() - 7, 5, 7);
    let shortcut = tile.shortcut.to_string();
    let label = Font::Small.condense(tile.label, area.width - 2);
    let inset = i32::from(selected);
    if is_wide {
        canvas.text(area.x + 1, area.y + 4 + inset, tile.label, Style::LARGE);
        canvas.art(area.x + 38, area.y + 3 + inset, tile.icon);
    } else {
        canvas.art(area.x + inset, area.y + 6 + inset, tile.icon);
        canvas.text(area.x + inset, area.y + inset, &label, Style::SMALL);
    }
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
