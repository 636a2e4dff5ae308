//! Going through a finished game with the coach.

use super::field_view::FieldView;
use super::layout::Layout;
use super::{Go, Texts};
use crate::hardware::{Key, Millis, Pen, Press};
use crate::number::Number;
use crate::parts::{Screen, Services};
use crate::tactix::matches::Match;
use crate::tactix::{GameAnalysis, Line, Move, Options, Position, Side, Verdict};
use crate::ui::{Canvas, Font, LEFT_RIGHT, Rect, SoftKey, SoftKeys, Style, steps};

const PLOT: Rect = Rect::new(14, 7, 113, 21);
const BLINK: Millis = Millis(700);

struct Step {
    before: Position,
    made: Move,
    /// The reviewed side's lead after the move.
    lead: i32,
    verdict: Option<Verdict>,
}

#[derive(Clone, Copy)]
enum Command {
    Show(usize),
    ToggleField,
    Leave,
}

pub(super) struct Review {
    steps: Vec<Step>,
    options: Options,
    /// The person against the computer, and else player 1.
    side: Side,
    shown: usize,
    shows_field: bool,
    analysis: GameAnalysis,
    texts: &'static Texts,
}

impl Review {
    pub fn new(this_match: &Match, texts: &'static Texts) -> Self {
        let options = this_match.options;
        let side = if options.is_against_computer() { options.side } else { Side::Columns };
        let (mut position, mut lead) = (*this_match.game.opening(), 0);
        let step = |&made: &Move| {
            let before = position;
            position = position.after(made.line());
            lead += i32::from(made.number) * if made.side == side { 1 } else { -1 };
            Step { before, made, lead, verdict: None }
        };
        let steps = this_match.game.moves().iter().map(step).collect();
        Self {
            steps,
            options,
            side,
            shown: 0,
            shows_field: false,
            analysis: GameAnalysis::new(&this_match.game),
            texts,
        }
    }

    /// The next move that lost points, going round.
    fn next_loss(&self) -> Option<usize> {
        let count = self.steps.len();
        (1..=count)
            .map(|ahead| (self.shown + ahead) % count)
            .find(|&index| self.is_marked(&self.steps[index]))
    }

    fn soft_keys(&self, texts: &Texts) -> SoftKeys<Command> {
        let count = self.steps.len();
        SoftKeys([
            SoftKey::action("◁", Command::Show((self.shown + count - 1) % count)),
            SoftKey::action("▷", Command::Show((self.shown + 1) % count)),
            self.next_loss()
                .and_then(|index| SoftKey::action(texts.loss_key, Command::Show(index))),
            SoftKey::menu(texts.field_key, Command::ToggleField),
            None,
            SoftKey::action("OK", Command::Leave),
        ])
    }

    /// Each loss is a mark below the plot: longer for more points.
    fn draw_plot(&self, canvas: &mut Canvas, texts: &Texts) {
        let name = texts.player(self.side, &self.options).long.to_uppercase();
        let lead = canvas.text(0, 0, &format!("{}: {name}", texts.lead), Style::SMALL);
        let end_of_pair = self.shown + (self.steps.len() - 1 - self.shown) % 2;
        canvas.number(lead.right() + 20, 0, self.steps[end_of_pair].lead, Style::SMALL);

        // The lead swings with every number taken, so it is drawn after each pair of moves.
        let largest = self
            .steps
            .iter()
            .rev()
            .step_by(2)
            .map(|step| step.lead.abs())
            .max()
            .unwrap_or(0)
            .max(1);
        let x_of =
            |moves: usize| PLOT.x + (PLOT.width - 1) * moves as i32 / self.steps.len() as i32;
        let y_of = |lead: i32| PLOT.middle_y() - PLOT.height / 2 * lead / largest;
        let green = Style::SMALL.pen(Pen::Green);
        canvas.text(0, PLOT.y, &Font::Small.fit(&Number::from(largest).to_string(), PLOT.x), green);
        canvas.text(0, y_of(0) - 2, "0", green);
        for x in (PLOT.x..PLOT.right()).step_by(2) {
            canvas.plot(x, y_of(0), Pen::Green);
        }

        let (mut from, worst) = ((PLOT.x, y_of(0)), self.worst_loss());
        for (index, step) in self.steps.iter().enumerate() {
            let x = x_of(index + 1);
            let strip = Rect::new(x_of(index) + 1, PLOT.y, x - x_of(index), PLOT.height + 6);
            canvas.clickable(strip, steps(self.shown, index, LEFT_RIGHT));
            if (self.steps.len() - index) % 2 == 1 {
                canvas.line(from, (x, y_of(step.lead)), Pen::Blue);
                from = (x, y_of(step.lead));
            }
            if let Some(verdict) = step.verdict.filter(|_| self.is_marked(step)) {
                let width = if self.steps.len() <= 40 { 2 } else { 1 };
                let height = (verdict.loss * 5).div_ceil(worst) as i32;
                canvas.fill(Rect::new(x, PLOT.bottom() + 6 - height, width, height), Pen::Orange);
            }
        }
        let x = x_of(self.shown + 1);
        for y in (PLOT.y..PLOT.bottom()).step_by(2) {
            canvas.plot(x, y, Pen::Green);
        }
        canvas.fill(Rect::new(0, PLOT.bottom() + 6, 128, 1), Pen::Green);
    }

    /// Whether a move lost points. Against the computer, only the person's count.
    fn is_marked(&self, step: &Step) -> bool {
        let is_of_interest = !self.options.is_against_computer() || step.made.side == self.side;
        is_of_interest && step.verdict.is_some_and(|verdict| verdict.loss > 0)
    }

    fn worst_loss(&self) -> u32 {
        let marked = self.steps.iter().filter(|step| self.is_marked(step));
        marked.filter_map(|step| Some(step.verdict?.loss)).max().unwrap_or(1)
    }

    fn draw_verdict(&self, canvas: &mut Canvas, texts: &Texts) {
        let Step { before, made, verdict, .. } = &self.steps[self.shown];
        let pick = |line: Line| {
            format!("{} ({} {})", Number::from(before.gain(line)), texts.key, line.digit())
        };
        let who = texts.player(made.side, &self.options).long.to_uppercase();
        canvas.text(
            0,
            37,
            &format!("{}. {who}: {}", Number::from(self.shown + 1), pick(made.line())),
            Style::SMALL,
        );
        let Some(verdict) = verdict else { return };
        let certainty = if verdict.is_exact { texts.exact } else { texts.estimate };
        canvas.text(128, 49, certainty, Style::SMALL.pen(Pen::Green).right());
        if verdict.loss > 0 {
            let orange = Style::SMALL.pen(Pen::Orange);
            canvas.text(0, 43, &format!("{}: {}", texts.better, pick(verdict.best)), orange);
            canvas.text(0, 49, &format!("{}: {}", texts.lost, Number::from(verdict.loss)), orange);
        } else {
            let is_forced = before.moves().count() == 1;
            canvas.text(
                0,
                43,
                if is_forced { texts.forced } else { texts.good_move },
                Style::SMALL,
            );
        }
    }

    /// The field before the move. The number taken blinks, and the cursor points to a better one.
    fn draw_field(&self, canvas: &mut Canvas, texts: &Texts, idle: Millis) {
        let Step { before, made, verdict, .. } = &self.steps[self.shown];
        let layout = Layout::for_game(&self.steps[0].before);
        let mistake = verdict.filter(|verdict| verdict.loss > 0);
        let mut field = FieldView::new(layout, before);
        field.flashed = idle.in_first_half_of(BLINK).then_some(made.cell);
        field.cursor = mistake.map(|verdict| verdict.best);
        field.draw(canvas);

        let panel = layout.panel;
        canvas.fill(Rect { width: 1, ..panel }, Pen::Green);
        let mut lines = vec![
            (format!("{}.", Number::from(self.shown + 1)), String::new()),
            (
                texts.player(made.side, &self.options).short.to_owned(),
                made.line().digit().to_string(),
            ),
        ];
        if let Some(verdict) = verdict {
            lines.push(match mistake {
                Some(mistake) => (texts.best.to_owned(), mistake.best.digit().to_string()),
                None => ("OK".to_owned(), String::new()),
            });
            lines.extend(
                mistake.map(|mistake| (format!("-{}", Number::from(mistake.loss)), String::new())),
            );
            lines.push((
                texts.short_certainty[usize::from(verdict.is_exact)].to_owned(),
                String::new(),
            ));
        }
        for ((label, value), y) in lines.iter().zip((6..).step_by(8)) {
            canvas.text(panel.x + 2, y, label, Style::SMALL);
            canvas.text(panel.right(), y, value, Style::SMALL.right());
        }
        let (left, green) = (panel.x + 2, Style::SMALL.pen(Pen::Green));
        let arrows = canvas.text(left, 52, "← →", green);
        let back = Rect::new(left - 1, 50, arrows.width / 2 + 2, 8);
        canvas.clickable(back, [Key::Left]);
        canvas.clickable(Rect { x: back.right(), ..back }, [Key::Right]);
        let exit = canvas.text(left, 58, "EXIT", green);
        canvas.clickable(Rect { height: 6, ..exit }, [Key::Exit]);
    }
}

impl Screen<Services> for Review {
    fn press(&mut self, Press { key, .. }: Press, _: &mut Services) -> Go {
        if key == Key::Ac {
            self.analysis.halt();
        }
        let key = match key {
            Key::Left | Key::Up => Key::F1,
            Key::Right | Key::Down => Key::F2,
            Key::Exit if !self.shows_field => Key::F6,
            Key::Exe | Key::Exit => Key::F4,
            key => key,
        };
        match self.soft_keys(self.texts).command(key) {
            Some(Command::Show(index)) => self.shown = index,
            Some(Command::ToggleField) => self.shows_field = !self.shows_field,
            Some(Command::Leave) => return Go::Close,
            None => {}
        }
        Go::Stay
    }

    fn tick(&mut self, _: &mut Services) -> Go {
        self.analysis.tick(self.shown);
        for (index, step) in self.steps.iter_mut().enumerate() {
            step.verdict = self.analysis.verdict(index);
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services) {
        let (texts, idle) = (self.texts, services.idle);
        if self.shows_field {
            self.draw_field(canvas, texts, idle);
        } else {
            self.draw_plot(canvas, texts);
            self.draw_verdict(canvas, texts);
            self.soft_keys(texts).draw(canvas);
        }
        if self.analysis.is_working() {
            canvas.busy_square();
        }
    }
}
