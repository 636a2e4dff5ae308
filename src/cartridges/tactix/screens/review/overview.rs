//! The review's first page: a summary in words, who stood to win at each move, and one move's verdict.

use crate::hardware::{Key, Pen};
use crate::tactix::Side;
use crate::tactix::analysis::GameAnalysis;
use crate::tactix::matches::Match;
use crate::tactix::report::{Report, outlook};
use crate::tactix::screens::Texts;
use crate::tactix::screens::texts::signed;
use crate::ui::{Canvas, LEFT_RIGHT, Rect, Style, steps};

const PLOT: Rect = Rect::new(16, 20, 112, 17);

pub(super) struct Overview<'a> {
    pub this_match: &'a Match,
    pub analysis: &'a GameAnalysis,
    pub shown: usize,
    pub texts: Texts,
}

impl Overview<'_> {
    fn name(&self, side: Side) -> String {
        self.texts.player(side, self.this_match).short
    }

    fn move_count(&self) -> usize {
        self.this_match.game.moves().len()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_summary(canvas);
        self.draw_plot(canvas);
        self.draw_verdict(canvas);
    }

    fn draw_summary(&self, canvas: &mut Canvas) {
        let (texts, game, count) = (self.texts, &self.this_match.game, self.move_count());
        let verdicts = Vec::from_iter((0..count).filter_map(|index| self.analysis.verdict(index)));
        if verdicts.len() < count {
            let done = verdicts.len();
            let progress = texts.say(
                format!("{done} OF {count} MOVES ANALYSED"),
                format!("{done} VON {count} ZÜGEN ANALYSIERT"),
            );
            canvas.text(0, 6, &progress, Style::SMALL);
            return;
        }
        let (report, own) = (Report::new(game, &verdicts), self.this_match.own_side());
        let for_both = |value: &dyn Fn(usize) -> String| {
            [own, own.other()]
                .map(|side| format!("{} {}", self.name(side), value(side as usize)))
                .join(", ")
        };
        let accuracy = for_both(&|side| format!("{}%", report.accuracy[side]));
        let dropped = for_both(&|side| report.points_dropped[side].to_string());
        canvas.text(
            0,
            0,
            &format!("{}: {accuracy}", texts.say("ACCURACY", "PRÄZISION")),
            Style::SMALL,
        );
        canvas.text(
            0,
            6,
            &format!("{}: {dropped}", texts.say("POINTS LOST", "VERSCHENKT")),
            Style::SMALL,
        );
        let Some(index) = report.turning_point else {
            canvas.text(
                0,
                12,
                texts.say("NO MOVE TURNED THE GAME.", "KEIN ZUG DREHTE DAS SPIEL."),
                Style::SMALL,
            );
            return;
        };
        let (number, who) = (index + 1, self.name(game.moves()[index].side));
        let turn = texts.say(
            format!("TURNING POINT: MOVE {number} ({who})"),
            format!("WENDEPUNKT: ZUG {number} ({who})"),
        );
        let area = canvas.text(0, 12, &turn, Style::SMALL.pen(Pen::Orange));
        canvas.clickable(area.grown(1), steps(self.shown, index, LEFT_RIGHT));
    }

    /// Draws a bar for each move: the final margin if both had played perfectly from just before it.
    fn draw_plot(&self, canvas: &mut Canvas) {
        let (own, green) = (self.this_match.own_side(), Style::SMALL.pen(Pen::Green));
        let outlook =
            |index| Some(outlook(&self.this_match.game, index, self.analysis.verdict(index)?, own));
        let margins = Vec::from_iter((0..self.move_count()).map(outlook));
        let largest =
            margins.iter().flatten().map(|margin| margin.unsigned_abs()).max().unwrap_or(0).max(1);
        let (axis, x_of) = (PLOT.middle_y(), |index: usize| {
            PLOT.x + PLOT.width * index as i32 / margins.len() as i32
        });
        canvas.text(0, axis - 6, &self.name(own), green);
        canvas.text(0, axis + 2, &self.name(own.other()), green);
        canvas.fill(Rect::new(0, axis, PLOT.right(), 1), Pen::Green);
        for (index, margin) in margins.iter().enumerate() {
            let strip = Rect { x: x_of(index), width: x_of(index + 1) - x_of(index), ..PLOT };
            canvas.clickable(strip, steps(self.shown, index, LEFT_RIGHT));
            let Some(margin) = *margin else { continue };
            let height =
                (margin.unsigned_abs() * (PLOT.height / 2) as u32).div_ceil(largest) as i32;
            let (y, pen) =
                if margin > 0 { (axis - height, Pen::Blue) } else { (axis + 1, Pen::Orange) };
            canvas.fill(Rect { y, height, width: (strip.width - 1).max(1), ..strip }, pen);
        }
        let middle = (x_of(self.shown) + x_of(self.shown + 1) - 1) / 2;
        canvas.art(middle - 2, PLOT.bottom() + 1, "..#.. .###. #####");
    }

    fn draw_verdict(&self, canvas: &mut Canvas) {
        let (texts, game) = (self.texts, &self.this_match.game);
        let who = self.name(game.moves()[self.shown].side);
        canvas.text(
            0,
            43,
            &format!("{} {}: {who}", texts.say("MOVE", "ZUG"), self.shown + 1),
            Style::SMALL,
        );
        let invitation = canvas.text(
            128,
            43,
            texts.say("EXE: SHOW IT", "EXE: ZEIGEN"),
            Style::SMALL.pen(Pen::Green).right(),
        );
        canvas.clickable(invitation.grown(1), [Key::Exe]);
        let Some(verdict) = self.analysis.verdict(self.shown) else { return };
        let word = if verdict.is_exact {
            texts.say("OUTLOOK", "AUSSICHT")
        } else {
            texts.say("ESTIMATE", "GESCHÄTZT")
        };
        let bar = signed(outlook(game, self.shown, verdict, self.this_match.own_side()));
        canvas.text(128, 49, &format!("{word} {bar}"), Style::SMALL.pen(Pen::Green).right());

        let mut before = game.clone();
        before.take_back_to(self.shown);
        let (judgement, pen) = match (verdict.loss, before.position().moves().count()) {
            (0, 1) => (texts.say("THE ONLY MOVE", "DER EINZIGE ZUG").to_owned(), Pen::Blue),
            (0, _) => (texts.say("NOTHING WAS BETTER", "NICHTS WAR BESSER").to_owned(), Pen::Blue),
            (loss, _) => {
                (format!("{}: {loss}", texts.say("POINTS LOST", "VERSCHENKT")), Pen::Orange)
            }
        };
        canvas.text(0, 49, &judgement, Style::SMALL.pen(pen));
    }
}
