//! Help pages: a heading, a few lines of small text, and room for a picture on the left.

use super::{Canvas, Font, Rect, SoftKey, SoftKeys, Style};
use crate::hardware::{Key, Pen};
use crate::number::Number;

pub(crate) struct Pager {
    page: usize,
    count: usize,
}

impl Pager {
    pub const PICTURE: Rect = Rect::new(0, 10, 44, 45);

    pub fn new(count: usize) -> Self {
        Self { page: 0, count }
    }

    pub fn at(self, page: usize) -> Self {
        Self { page, ..self }
    }

    pub fn page(&self) -> usize {
        self.page
    }

    /// Each soft key gives the page that it leads to. The page after the last one means closing.
    fn soft_keys(&self) -> SoftKeys<usize> {
        let back = self.page.checked_sub(1).and_then(|page| SoftKey::action("◁", page));
        let label = if self.page + 1 < self.count { "▷" } else { "OK" };
        SoftKeys([None, None, None, None, back, SoftKey::action(label, self.page + 1)])
    }

    /// Turns the page. Returns false if the key closes the pages.
    pub fn press(&mut self, key: Key) -> bool {
        let page = match key {
            Key::Exit => self.count,
            Key::Exe => self.page + 1,
            Key::Right | Key::Down => (self.page + 1).min(self.count - 1),
            Key::Left | Key::Up => self.page.saturating_sub(1),
            key => self.soft_keys().command(key).unwrap_or(self.page),
        };
        self.page = page.min(self.count - 1);
        page < self.count
    }

    pub fn draw(&self, canvas: &mut Canvas, heading: &str, text: &str, has_picture: bool) {
        let mut room = 126;
        if self.count > 1 {
            let place = format!("{}/{}", Number::from(self.page + 1), Number::from(self.count));
            room = canvas.text(127, 1, &place, Style::SMALL.right()).x - 2;
        }
        canvas.locate(0, 0, &Font::Large.abbreviate(heading, room));
        canvas.fill(Rect::new(0, 8, 128, 1), Pen::Green);

        let left = if has_picture { Self::PICTURE.right() + 3 } else { 1 };
        canvas.paragraph(Rect::new(left, 12, 127 - left, 43), text, Style::SMALL);
        self.soft_keys().draw(canvas);
        // Each page is a screen of its own, which a double tap must not skip.
        for slot in [4, 5] {
            canvas.name_soft_key(slot, &format!("page {}", self.page));
        }
    }
}
