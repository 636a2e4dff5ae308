//! The rules, with the start of a small game as their pictures.

use super::field_view::FieldView;
use super::layout::Layout;
use super::{Go, Texts};
use crate::hardware::Press;
use crate::parts::{Screen, Services};
use crate::tactix::Position;
use crate::ui::{Canvas, Font, Pager};

pub(super) const PAGE_COUNT: usize = 6;

const PICTURES: [&str; 4] = [
    "3,8,1,6/7,2,9,4/5,6,2,8/1,4,7,3 c1",
    "3,8,1,6/-,2,9,4/5,6,2,8/1,4,7,3 r2",
    "3,8,1,6/-,2,-,4/5,6,2,8/1,4,7,3 c3",
    "3,-,1,-/-,-,-,4/5,-,2,8/-,-,7,3 c2",
];

pub(super) struct RulesPages {
    pager: Pager,
    texts: &'static Texts,
}

impl RulesPages {
    pub fn new(texts: &'static Texts) -> Self {
        Self { pager: Pager::new(PAGE_COUNT), texts }
    }
}

impl Screen<Services> for RulesPages {
    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        if self.pager.press(press.key) { Go::Stay } else { Go::Close }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let Self { pager, texts } = self;
        let picture = PICTURES.get(pager.page()).and_then(|text| text.parse::<Position>().ok());
        if let Some(position) = &picture
            && let Some(layout) = Layout::within(Pager::PICTURE, position, Font::Large)
        {
            FieldView::new(layout, position).draw(canvas);
        }
        let (heading, text) = texts.rules[pager.page()];
        pager.draw(canvas, heading, text, picture.is_some());
    }
}
