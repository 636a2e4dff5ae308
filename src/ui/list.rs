//! The selection in a scrolling list under a title.

use super::{Canvas, UP_DOWN, steps};
use crate::hardware::Key;

/// The number of text rows between the title and the soft keys.
const ROWS: usize = 6;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct ListCursor {
    selected: usize,
    top: usize,
    /// How many rows at the bottom are left free for the screen's own use.
    spare_rows: usize,
}

impl ListCursor {
    pub fn at(index: usize) -> Self {
        let mut cursor = Self::default();
        cursor.select(index);
        cursor
    }

    /// Makes a cursor for a screen that needs the last row for something else.
    pub fn above_a_spare_row() -> Self {
        Self { spare_rows: 1, ..Self::default() }
    }

    fn visible(self) -> usize {
        ROWS - self.spare_rows
    }

    pub fn selected(self) -> usize {
        self.selected
    }

    /// Returns the text row on which the selection is drawn.
    pub fn row(self) -> i32 {
        (self.selected - self.top) as i32 + 1
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index;
        self.top = self.top.clamp((index + 1).saturating_sub(self.visible()), index);
    }

    /// Follows ▲ and ▼, wrapping at the ends.
    pub fn press(&mut self, key: Key, length: usize) {
        match key {
            Key::Up if length > 0 => self.select((self.selected + length - 1) % length),
            Key::Down if length > 0 => self.select((self.selected + 1) % length),
            _ => {}
        }
    }

    /// Has `draw_item` draw each visible index on its grid row, then adds the arrows and the bar.
    /// A click selects a row, and one on the selected row stands for `second_click`.
    pub fn draw_list(
        self,
        canvas: &mut Canvas,
        length: usize,
        second_click: Option<Key>,
        mut draw_item: impl FnMut(&mut Canvas, usize, i32),
    ) {
        for (index, row) in (self.top..length).take(self.visible()).zip(1..) {
            draw_item(canvas, index, row);
            canvas.clickable(Canvas::row(row), steps(self.selected, index, UP_DOWN));
        }
        if self.selected < length {
            canvas.clickable(Canvas::row(self.row()), second_click);
        }
        let mut draw_arrow = |row, arrow, a_page_away| {
            let area = canvas.locate(20, row, arrow).grown(1);
            canvas.clickable(area, steps(self.selected, a_page_away, UP_DOWN));
        };
        if self.top > 0 {
            draw_arrow(1, "↑", self.top.saturating_sub(self.visible()));
        }
        if self.top + self.visible() < length {
            draw_arrow(self.visible() as i32, "↓", length.min(self.top + 2 * self.visible()) - 1);
        }
        if self.selected < length {
            canvas.bar(self.row());
        }
    }
}
