//! The rules, with the start of a small game as their pictures.

use super::Texts;
use super::field_view::FieldView;
use super::layout::Layout;
use crate::tactix::Position;
use crate::ui::{Canvas, Font, Pager};

pub(super) const PAGE_COUNT: usize = 6;

const PICTURES: [&str; 4] = [
    "3,8,1,6/7,2,9,4/5,6,2,8/1,4,7,3 c1",
    "3,8,1,6/-,2,9,4/5,6,2,8/1,4,7,3 r2",
    "3,8,1,6/-,2,-,4/5,6,2,8/1,4,7,3 c3",
    "3,-,1,-/-,-,-,4/5,-,2,8/-,-,7,3 c2",
];

pub(super) fn pager() -> Pager {
    Pager::new(PAGE_COUNT)
}

pub(super) fn draw(canvas: &mut Canvas, pager: &Pager, texts: &Texts) {
    let picture = PICTURES.get(pager.page()).and_then(|text| text.parse::<Position>().ok());
    if let Some(position) = &picture
        && let Some(layout) = Layout::within(Pager::PICTURE, position, Font::Large)
    {
        FieldView::new(layout, position).draw(canvas);
    }
    let (heading, text) = texts.rules[pager.page()];
    pager.draw(canvas, heading, text, picture.is_some());
}
