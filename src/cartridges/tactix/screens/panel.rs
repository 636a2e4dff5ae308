//! The panel beside the field: the players, their scores, and what has just happened.

use super::Texts;
use super::field_view::pen_of;
use crate::hardware::{Key, Pen};
use crate::number::Number;
use crate::tactix::{Options, Side};
use crate::ui::{Canvas, Font, Rect, Style};

/// The busy square has the corner above.
const TOP: i32 = 4;
const LINE: i32 = 6;

/// A word and its detail. They share a line where there is room.
pub(super) struct Message {
    pub word: &'static str,
    pub detail: String,
    pub is_urgent: bool,
}

/// Its last two lines name the coach's keys, since a game has no soft-key row.
pub(super) struct Panel<'a> {
    pub area: Rect,
    pub options: &'a Options,
    pub mover: Option<Side>,
    pub scores: [u32; 2],
    pub last_number: Option<u8>,
    pub message: Option<Message>,
    /// Whether a hint and an undo can be had.
    pub offers: [bool; 2],
}

impl Panel<'_> {
    fn is_wide(&self) -> bool {
        self.area.width >= 38
    }

    pub fn draw(&self, canvas: &mut Canvas, texts: &Texts) {
        canvas.fill(Rect { width: 1, ..self.area }, Pen::Green);
        self.draw_offers(canvas, texts);
        let mut y = TOP;
        for side in Side::BOTH {
            y = self.draw_player(canvas, side, y, texts) + if self.is_wide() { 2 } else { 1 };
        }

        let (left, right) = (self.area.x + 2, self.area.right() - 1);
        // The narrow panel has room for the word "last" only while it has nothing urgent to say.
        let is_urgent = self.message.as_ref().is_some_and(|message| message.is_urgent);
        if let Some(number) = self.last_number {
            let (number, is_stacked) =
                (format!("+{}", Number::from(number)), !self.is_wide() && !is_urgent);
            canvas.text(
                right,
                if is_stacked { y + LINE } else { y },
                &number,
                Style::SMALL.right(),
            );
            if self.is_wide() || is_stacked {
                canvas.text(left, y, texts.last, Style::SMALL);
            }
            if is_stacked {
                return;
            }
        }
        if let Some(message) = &self.message {
            let (top, green) = (y + LINE + 1, Style::SMALL.pen(Pen::Green));
            let detail_y =
                if self.is_wide() || message.detail.is_empty() { top } else { top + LINE };
            canvas.text(left, top, &Font::Small.condense(message.word, right - left), green);
            let end = canvas.text(right, detail_y, &message.detail, green.right()).bottom();
            if is_urgent {
                canvas.invert(
                    Rect::new(left - 1, top - 1, self.area.width - 1, end - top + 2),
                    Pen::Orange,
                );
            }
        }
    }

    fn draw_offers(&self, canvas: &mut Canvas, texts: &Texts) {
        let labels = if self.is_wide() { [texts.hint, texts.undo] } else { ["?", "←"] };
        for index in (0..2).filter(|&index| self.offers[index]) {
            let (y, green) = (53 + LINE * index as i32, Style::SMALL.pen(Pen::Green));
            canvas.text(self.area.x + 2, y, ["F1", "F2"][index], green);
            canvas.text(self.area.right() - 1, y, labels[index], green.right());
            canvas.clickable(
                Rect::new(self.area.x + 1, y - 1, self.area.width - 1, LINE),
                [Key::ALL[index]],
            );
        }
    }

    /// Returns the first free row below.
    fn draw_player(&self, canvas: &mut Canvas, side: Side, top: i32, texts: &Texts) -> i32 {
        let (left, right) = (self.area.x + 2, self.area.right() - 1);
        let (small, name) = (Style::SMALL.pen(pen_of(side)), texts.player(side, self.options));
        let arrow = if side == Side::Columns { "↓" } else { "→" };

        let score_font = if self.is_wide() {
            let name = Font::Small.condense(&name.long.to_uppercase(), right - left);
            canvas.text(left, top + 1, &name, small);
            canvas.text(left, top + 9, arrow, small);
            Font::Large
        } else {
            canvas.text(left, top + 1, name.short, small);
            canvas.text(right, top + 1, arrow, small.right());
            Font::Small
        };
        if self.mover == Some(side) {
            canvas.invert(Rect::new(left - 1, top, self.area.width - 1, 7), pen_of(side));
        }
        let style = Style::of(score_font).pen(pen_of(side));
        canvas.number(right, top + 8, self.scores[side as usize], style).bottom()
    }
}
