//! The panel beside the field: the players, their scores, and what has just happened.

use super::Texts;
use super::field_view::pen_of;
use super::game_view::Message;
use crate::hardware::{Key, Pen};
use crate::tactix::Side;
use crate::tactix::matches::Match;
use crate::ui::{Canvas, Font, Rect, Style};

/// The panel's content starts at this pixel row, below the busy square.
const TOP: i32 = 4;
const LINE: i32 = 6;

/// The side panel. A game has no soft-key row, so the last two lines say what F1 and F2 do.
pub(super) struct Panel<'a> {
    pub area: Rect,
    pub this_match: &'a Match,
    pub mover: Option<Side>,
    pub scores: [u32; 2],
    pub last_number: Option<u8>,
    /// The number under the cursor, if the panel is to repeat it in large digits.
    pub cursor_number: Option<u8>,
    pub message: Option<Message>,
    /// What F1 and F2 do, if anything: as a word, and as a sign for the narrow panel.
    pub offers: [Option<[&'static str; 2]>; 2],
    pub texts: Texts,
}

impl Panel<'_> {
    fn is_wide(&self) -> bool {
        self.area.width >= 38
    }

    /// The area for text, to the right of the dividing line.
    fn inner(&self) -> Rect {
        Rect { x: self.area.x + 2, width: self.area.width - 3, ..self.area }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_frame(canvas);
        let mut y = TOP;
        for side in Side::BOTH {
            y = self.draw_player(canvas, side, y) + if self.is_wide() { 2 } else { 1 };
        }
        let is_urgent = self.message.as_ref().is_some_and(|message| message.is_urgent);
        // The narrow panel has room for one large thing or two lines, and one line more.
        match (self.cursor_number, self.is_wide() || is_urgent) {
            (Some(number), _) if self.is_wide() && !is_urgent => {
                self.draw_magnified(canvas, number, y)
            }
            (Some(number), true) if !self.is_wide() => {
                self.draw_magnified(canvas, number, y);
                self.draw_message_word(canvas, y + 13);
            }
            (Some(number), false) => {
                self.draw_magnified(canvas, number, y + 1);
                self.draw_last_number(canvas, y + 14, false);
            }
            (_, true) => {
                self.draw_last_number(canvas, y, self.is_wide());
                self.draw_message(canvas, y + LINE + 1);
            }
            (None, false) if self.last_number.is_some() => {
                canvas.text(self.inner().x, y, self.last_word(), Style::SMALL);
                self.draw_last_number(canvas, y + LINE, false);
            }
            (None, false) => self.draw_message(canvas, y + LINE + 1),
        }
    }

    /// Draws a lesson's text in place of the scores.
    pub fn draw_lesson(&self, canvas: &mut Canvas, text: &str) {
        self.draw_frame(canvas);
        let height = if self.cursor_number.is_some() { 41 } else { 52 };
        let area = Rect { y: 2, height, width: self.area.width - 2, ..self.inner() };
        canvas.paragraph(area, text, Style::SMALL.tight());
        if let Some(number) = self.cursor_number {
            self.draw_magnified(canvas, number, 41);
        }
    }

    fn last_word(&self) -> &'static str {
        self.texts.say("LAST", "ZUVOR")
    }

    fn draw_last_number(&self, canvas: &mut Canvas, y: i32, with_word: bool) {
        let Some(number) = self.last_number else { return };
        canvas.text(self.inner().right(), y, &format!("+{number}"), Style::SMALL.right());
        if with_word {
            canvas.text(self.inner().x, y, self.last_word(), Style::SMALL);
        }
    }

    /// Draws the number under the cursor in large digits. A click on them takes the number.
    fn draw_magnified(&self, canvas: &mut Canvas, number: u8, top: i32) {
        let middle = self.inner().middle_x();
        let frame = Rect::new(middle - 8, top, 17, 11);
        canvas.text(middle, top + 2, &number.to_string(), Style::LARGE.centred());
        canvas.outline(frame, Pen::Green);
        canvas.clickable(frame, [Key::Exe]);
    }

    fn draw_message(&self, canvas: &mut Canvas, top: i32) {
        let Some(message) = &self.message else { return };
        let detail_y = if self.is_wide() || message.detail.is_empty() { top } else { top + LINE };
        canvas.text(
            self.inner().right(),
            detail_y,
            &message.detail,
            Style::SMALL.pen(Pen::Green).right(),
        );
        self.draw_message_word(canvas, top);
        if message.is_urgent && detail_y > top {
            canvas.invert(
                Rect::new(self.area.x + 1, top + LINE, self.area.width - 1, LINE),
                Pen::Orange,
            );
        }
    }

    fn draw_message_word(&self, canvas: &mut Canvas, top: i32) {
        let Some(message) = &self.message else { return };
        let word = Font::Small.condense(message.word, self.inner().width);
        canvas.text(self.inner().x, top, &word, Style::SMALL.pen(Pen::Green));
        if message.is_urgent {
            canvas.invert(Rect::new(self.area.x + 1, top - 1, self.area.width - 1, 7), Pen::Orange);
        }
    }

    /// Draws the dividing line, and the labels of F1 and F2.
    fn draw_frame(&self, canvas: &mut Canvas) {
        canvas.fill(Rect { width: 1, ..self.area }, Pen::Green);
        for (index, offer) in self.offers.into_iter().enumerate() {
            let Some([word, sign]) = offer else { continue };
            let (y, green) = (53 + LINE * index as i32, Style::SMALL.pen(Pen::Green));
            canvas.text(self.area.x + 2, y, ["F1", "F2"][index], green);
            canvas.text(
                self.area.right() - 1,
                y,
                if self.is_wide() { word } else { sign },
                green.right(),
            );
            canvas.clickable(
                Rect::new(self.area.x + 1, y - 1, self.area.width - 1, LINE),
                [Key::ALL[index]],
            );
        }
    }

    /// Draws a player's name and score, and returns the first free pixel row below them.
    fn draw_player(&self, canvas: &mut Canvas, side: Side, top: i32) -> i32 {
        let (left, right) = (self.area.x + 2, self.area.right() - 1);
        let (small, name) =
            (Style::SMALL.pen(pen_of(side)), self.texts.player(side, self.this_match));
        let arrow = if side == Side::Columns { "↓" } else { "→" };

        let score_font = if self.is_wide() {
            let name = Font::Small.condense(&name.long.to_uppercase(), right - left);
            canvas.text(left, top + 1, &Font::Small.fit(&name, right - left), small);
            canvas.text(left, top + 9, arrow, small);
            Font::Large
        } else {
            canvas.text(left, top + 1, &name.short, small);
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
