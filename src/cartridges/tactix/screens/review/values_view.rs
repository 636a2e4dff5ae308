//! The field before a move, beside the value of each number that can be taken.

use super::BEST_LINE_KEY;
use crate::hardware::{Key, Millis, Pen};
use crate::tactix::analysis::Values;
use crate::tactix::screens::Texts;
use crate::tactix::screens::field_view::FieldView;
use crate::tactix::screens::layout::Layout;
use crate::tactix::screens::texts::signed;
use crate::tactix::{Game, Line};
use crate::ui::{Canvas, Font, Rect, Style};

const BLINK: Millis = Millis(700);
const LINE: i32 = 6;
const BELOW_BUSY_SQUARE: i32 = 5;

/// Formats a value, with a tilde before it if it is an estimate.
pub(super) fn marked(value: i32, is_exact: bool) -> String {
    if is_exact { signed(value) } else { format!("~{}", signed(value)) }
}

/// The field beside its moves' values. The best move is marked in both, and the move played blinks.
pub(super) struct ValuesView<'a> {
    pub layout: Layout,
    pub game: &'a Game,
    pub heading: String,
    /// The moves' values, or `None` while they are being worked out.
    pub values: Option<&'a Values>,
    pub played: Option<Line>,
    /// A text that takes the place of the key hint.
    pub footer: Option<String>,
    pub texts: Texts,
}

impl ValuesView<'_> {
    /// Returns the best move, preferring the move that was played if it is as good.
    fn best(&self) -> Option<Line> {
        let values = self.values.filter(|values| !values.moves.is_empty())?;
        let (best, most) = values.best();
        self.played.filter(|&played| values.of(played) == Some(most)).or(Some(best))
    }

    pub fn draw(&self, canvas: &mut Canvas, idle: Millis) {
        let position = self.game.position();
        let mut field = FieldView::new(self.layout, position);
        field.last_taken = self.game.moves().last().map(|made| made.cell);
        field.marked = self.best().map(|line| position.cell(line));
        field.flashed =
            self.played.filter(|_| !idle.in_first_half_of(BLINK)).map(|line| position.cell(line));
        field.cursor = self.played;
        field.draw(canvas);
        field.declare_clicks(canvas);
        self.draw_panel(canvas);
    }

    /// Draws the list of values. The headings and the key hint show only if lines are left for them.
    fn draw_panel(&self, canvas: &mut Canvas) {
        let (panel, texts) = (self.layout.panel, self.texts);
        let (left, is_wide) = (panel.x + 2, panel.width >= 60);
        canvas.fill(Rect { width: 1, ..panel }, Pen::Green);
        let count = self.game.position().moves().count() as i32;
        let (spare_lines, mut y) = (panel.height / LINE - count, BELOW_BUSY_SQUARE);
        if spare_lines >= 1 {
            // If the heading is too wide, drop its first words, which matter least.
            let mut endings = std::iter::successors(Some(self.heading.as_str()), |rest| {
                Some(rest.split_once(' ')?.1)
            });
            let heading = endings.find(|ending| Font::Small.width(ending) < panel.width - 2);
            canvas.text(left, 0, heading.unwrap_or_default(), Style::SMALL);
            y = LINE + 1;
        }
        if spare_lines >= 2 && count > 0 {
            let is_estimate = self.values.is_some_and(|values| !values.is_exact);
            let title = match (is_wide, is_estimate) {
                (true, false) => texts.say("KEY: NET GAIN", "TASTE: NETTO"),
                (true, true) => texts.say("KEY: ESTIMATE", "TASTE: GESCHÄTZT"),
                (false, false) => texts.say("GAIN", "WERT"),
                (false, true) => texts.say("EST.", "CA."),
            };
            canvas.text(left, LINE, title, Style::SMALL.pen(Pen::Green));
            y += LINE;
        }
        for (line, y) in self.game.position().moves().zip((y..).step_by(LINE as usize)) {
            self.draw_value(canvas, line, y, !is_wide && spare_lines >= 2);
        }
        let bottom = panel.height - LINE;
        match &self.footer {
            _ if spare_lines < 3 || count == 0 => {}
            Some(footer) if is_wide => {
                canvas.text(left, bottom, footer, Style::SMALL.pen(Pen::Orange));
            }
            _ => {
                let label = if is_wide { texts.say("PLAY THE BEST", "BESTER ZUG") } else { "" };
                canvas.key_hint(left, bottom, BEST_LINE_KEY, label);
            }
        }
    }

    /// Draws one move's key and value. In a narrow panel, a title that says EST. saves the tilde.
    fn draw_value(&self, canvas: &mut Canvas, line: Line, y: i32, is_under_title: bool) {
        let (panel, texts) = (self.layout.panel, self.texts);
        let value = self
            .values
            .and_then(|values| Some(marked(values.of(line)?, values.is_exact || is_under_title)));
        let (key, value) = (line.digit().to_string(), value.unwrap_or_default());
        canvas.clickable(
            Rect::new(panel.x + 1, y, panel.width - 1, LINE),
            Key::for_digit(line.digit()),
        );
        if panel.width < 38 {
            // The field's edge has the keys too, so a long value may take its key's place.
            if canvas.text(panel.right(), y, &value, Style::SMALL.right()).x > panel.x + 5 {
                canvas.text(panel.x + 2, y, &key, Style::of(Font::Tiny).pen(Pen::Green));
            }
            return;
        }
        if self.best() == Some(line) {
            canvas.art(panel.x + 1, y, "#.. ##. ### ##. #..");
        }
        canvas.text(panel.x + 5, y, &format!("{key}:"), Style::SMALL.pen(Pen::Green));
        let value = canvas.text(panel.x + 31, y, &value, Style::SMALL.right());
        let tag = match (self.played == Some(line), self.best() == Some(line), panel.width >= 60) {
            (true, _, true) => texts.say("PLAYED", "GEWÄHLT"),
            (false, true, true) => texts.say("BEST", "BESSER"),
            (true, _, false) => "←",
            _ => "",
        };
        canvas.text(value.right() + 3, y, tag, Style::SMALL.pen(Pen::Orange));
    }
}
