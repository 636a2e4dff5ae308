//! The ladder: eight pens of rising strength, as in Gamos' postal championship.

use super::judging::Judging;
use super::verdict::VerdictScreen;
use super::{Go, naming, par_view, short};
use crate::hardware::{Key, Pen, Press};

use crate::parts::{Screen, Services};
use crate::snake::Snake;
use crate::snake::ladder::{self, LADDER_ROUNDS};
use crate::snake::library::{Entry, Library, residents};
use crate::snake::par::PenRecords;
use crate::snake::progress::{PENS, Progress};
use crate::snake::series::Series;
use crate::ui::{Canvas, LEFT_RIGHT, Rect, SoftKey, SoftKeys, Style, steps};

#[derive(Clone, Copy)]
enum Command {
    Fight,
    OtherSnake(isize),
    NewSnake,
}

#[derive(Default)]
pub(super) struct Ladder {
    /// The player's own snakes.
    snakes: Vec<Entry>,
    progress: Progress,
    records: PenRecords,
    challenger: usize,
    /// The selected pen, numbered from 1.
    pen: u8,
}

impl Ladder {
    fn pens_won(&self) -> u8 {
        self.snakes.get(self.challenger).map_or(0, |entry| self.progress.pens_won(&entry.snake))
    }

    fn highest_open_pen(&self) -> u8 {
        (self.pens_won() + 1).min(PENS)
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        SoftKeys::from_left(match self.snakes.len() {
            0 => [SoftKey::menu("NEW", Command::NewSnake), None],
            count => [
                SoftKey::action("PLAY", Command::Fight),
                SoftKey::action("WHO", Command::OtherSnake(1)).filter(|_| count > 1),
            ],
        })
    }

    fn fight(&self) -> Go {
        let entry = self.snakes[self.challenger].clone();
        let series = Series::new(&entry.snake, self.pen, LADDER_ROUNDS);
        Go::ask(Judging::new(series, None), |(series, _), services| {
            ladder::enter_result(&series, &mut services.memory);
            Go::ask(VerdictScreen::new(series), |new_card, services| {
                naming::edit(entry, new_card, services)
            })
        })
    }

    /// Draws the pens as rising stairs, with those that are won filled in.
    fn draw_pens(&self, canvas: &mut Canvas) {
        for pen in 1..=PENS {
            let height = 8 + i32::from(pen);
            let step = Rect::new(16 * i32::from(pen) - 16, 26 - height, 15, height);
            canvas.text(step.middle_x(), 19, &pen.to_string(), Style::SMALL.centred());
            match pen <= self.pens_won() {
                true => canvas.invert(step, Pen::Green),
                false => canvas.outline(step, Pen::Green),
            }
            if pen == self.pen {
                canvas.art(step.middle_x() - 2, 27, "..o.. .ooo. ooooo");
                canvas.clickable(step, [Key::Exe]);
            } else if pen <= self.highest_open_pen() {
                canvas.clickable(step, steps(self.pen.into(), pen.into(), LEFT_RIGHT));
            }
        }
    }
}

impl Screen<Services> for Ladder {
    fn show(&mut self, services: &mut Services) -> Go {
        let open_before = self.highest_open_pen();
        let (own, is_first_visit) =
            (Library::load(&mut services.memory).own(), self.snakes.is_empty());
        self.progress = services.memory.load().unwrap_or_default();
        self.records = services.memory.load().unwrap_or_default();
        if is_first_visit {
            // Select the snake that has won the most pens. In a tie, prefer one that can be edited.
            let promise = |&index: &usize| {
                (self.progress.pens_won(&own[index].snake), own[index].is_editable())
            };
            self.challenger = (0..own.len()).rev().max_by_key(promise).unwrap_or(0);
        }
        let known = self.snakes.get(self.challenger).map(Entry::id);
        let same = own.iter().position(|entry| Some(entry.id()) == known);
        self.challenger = same.unwrap_or(self.challenger.min(own.len().saturating_sub(1)));
        self.snakes = own;
        if same.is_none() || self.highest_open_pen() != open_before {
            self.pen = self.highest_open_pen();
        }
        Go::Stay
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        let command = match press.key {
            Key::Exit => return Go::Close,
            Key::Left | Key::Right => {
                let pen = if press.key == Key::Left { self.pen - 1 } else { self.pen + 1 };
                self.pen = pen.clamp(1, self.highest_open_pen());
                None
            }
            Key::Up => Some(Command::OtherSnake(-1)),
            Key::Down => Some(Command::OtherSnake(1)),
            Key::Exe => self.soft_keys().command(Key::F1),
            key => self.soft_keys().command(key),
        };
        match command {
            Some(Command::Fight) => self.fight(),
            Some(Command::NewSnake) => naming::new_snake(services),
            Some(Command::OtherSnake(step)) => {
                let count = self.snakes.len().max(1) as isize;
                self.challenger = (self.challenger as isize + step).rem_euclid(count) as usize;
                self.pen = self.highest_open_pen();
                Go::Stay
            }
            None => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let challenger = self.snakes.get(self.challenger).map(|entry| short(&entry.snake.name));
        canvas.labelled(0, "Ladder", challenger.as_deref().unwrap_or_default());
        self.draw_pens(canvas);
        let names = Vec::from_iter(residents(self.pen).iter().map(Snake::name));
        canvas.text(64, 31, &names.join("  "), Style::SMALL.centred());
        let green = Style::SMALL.pen(Pen::Green).centred();
        if let Some(entry) = self.snakes.get(self.challenger) {
            let goal = match self.pens_won() {
                PENS => "ALL EIGHT PENS ARE WON!".to_owned(),
                _ => format!("BE THE LONGEST OVER {LADDER_ROUNDS} ROUNDS"),
            };
            canvas.text(64, 37, &goal, green);
            par_view::draw(canvas, &entry.snake, self.pen, &self.records);
        } else {
            let text = "YOU NEED A SNAKE OF YOUR OWN.\nEXE MAKES ONE.";
            canvas.paragraph(Rect::new(0, 42, 128, 13), text, green);
        }
        self.soft_keys().draw(canvas);
    }

    fn follows_memory(&self) -> bool {
        true
    }
}
