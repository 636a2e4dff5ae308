//! A dynamic graph while its frames are worked out, and while it plays.

use itertools::Itertools;

use super::forms::DynamicRange;
use crate::basic::graph::{Animation, Picture};
use crate::basic::workspace::{Pace, Range};
use crate::basic::{Meter, Result, Workspace};
use crate::hardware::{Key, Millis, Pen, Press, TICK};
use crate::modes::Go;
use crate::modes::shared::graph::{Marks, window_form};
use crate::modes::shared::{FormScreen, or_error, work_out};
use crate::number::Number;
use crate::parts::{ErrorRow, Screen};
use crate::system::System;
use crate::ui::{Canvas, Font, Rect, Style};

/// How many frames are worked out in one go.
const BATCH: usize = 10;
/// From the start to the end and back, unless it is endless.
const ROUNDS: usize = 10;

fn frame_time(pace: Pace) -> Option<Millis> {
    match pace {
        Pace::StopAndGo => None,
        Pace::Slow => Some(Millis(600)),
        Pace::Normal => Some(Millis(300)),
        Pace::Fast => Some(Millis(150)),
    }
}

pub(in crate::modes) struct Playing {
    animation: Animation,
    values: Vec<Number>,
    frames: Vec<Picture>,
    /// How many frames have passed, and how long the present one has shown.
    steps: usize,
    age: Millis,
    is_over_a_program: bool,
}

impl Playing {
    fn new(animation: Animation, is_over_a_program: bool, system: &mut System) -> Result<Self> {
        let values = Range::DYNA.values(&mut system.workspace.data.variables)?;
        Ok(Self {
            animation,
            values,
            frames: Vec::new(),
            steps: 0,
            age: Millis::ZERO,
            is_over_a_program,
        })
    }

    /// `go` opens it, unless the range is refused.
    pub(super) fn start(animation: Animation, go: fn(Self) -> Go, system: &mut System) -> Go {
        Self::new(animation, false, system).map_or_else(|error| or_error(Err(error)), go)
    }

    pub fn over_a_program(animation: Animation, system: &mut System) -> Go {
        Self::new(animation, true, system).map_or_else(|error| or_error(Err(error)), Go::open)
    }

    fn is_ready(&self) -> bool {
        self.frames.len() == self.values.len()
    }

    fn steps_a_round(&self) -> usize {
        (2 * (self.values.len() - 1)).max(1)
    }

    fn work_out_more(&mut self, system: &mut System) -> Go {
        let (animation, values) = (
            self.animation.clone(),
            Vec::from_iter(self.values.iter().copied().skip(self.frames.len()).take(BATCH)),
        );
        let work = move |workspace: &mut Workspace, meter: &mut Meter| {
            Result::<Vec<_>>::from_iter(
                values.iter().map(|&value| animation.frame(value, workspace, meter)),
            )
        };
        work_out(self, system, work, |this, frames, _| match frames {
            Ok(frames) => {
                this.frames.extend(frames);
                Go::Stay
            }
            Err(error) => Go::ask(ErrorRow::new(error), |(), _| Go::Close),
        })
    }

    fn stop(&self) -> Go {
        let range = DynamicRange { animation: self.animation.clone(), has_played: true };
        if self.is_over_a_program { Go::Close } else { Go::replace(FormScreen::new(range)) }
    }

    fn step(&mut self, system: &System) -> Go {
        (self.steps, self.age) = (self.steps + 1, Millis::ZERO);
        let has_ended = self.steps > ROUNDS * self.steps_a_round()
            && !system.workspace.data.settings.dynamic.is_endless;
        if has_ended { self.stop() } else { Go::Stay }
    }
}

impl Screen<System> for Playing {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        match press.key {
            Key::Ac if self.is_over_a_program => Go::PassDown,
            Key::Ac => self.stop(),
            Key::Exit => Go::Close,
            Key::F3 if !self.is_over_a_program => Go::replace(window_form(system)),
            Key::Exe
                if self.is_ready()
                    && system.workspace.data.settings.dynamic.pace == Pace::StopAndGo =>
            {
                self.step(system)
            }
            Key::Exe if self.is_over_a_program => Go::PassDown,
            _ => Go::Stay,
        }
    }

    fn tick(&mut self, system: &mut System) -> Go {
        if !self.is_ready() {
            return self.work_out_more(system);
        }
        self.age += TICK;
        let is_due = frame_time(system.workspace.data.settings.dynamic.pace)
            .is_some_and(|time| self.age >= time);
        if is_due { self.step(system) } else { Go::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let settings = &system.workspace.data.settings;
        if !self.is_ready() {
            canvas.locate(1, 2, "One Moment Please!");
            canvas.outline(Rect::new(12, 32, 104, 8), Pen::Blue);
            return canvas.fill(
                Rect::new(14, 34, (100 * self.frames.len() / self.values.len()) as i32, 4),
                Pen::Blue,
            );
        }
        let along = self.steps % self.steps_a_round();
        let index = along.min(self.steps_a_round() - along);
        self.frames[index].draw(canvas);
        for y in [0, 56] {
            canvas.fill(Rect::new(0, y, 128, 8), Pen::Clear);
        }
        if settings.shows_formula {
            canvas.locate(0, 0, &Font::Large.abbreviate(&self.animation.curve.equation(), 126));
        }
        canvas.locate(
            1,
            7,
            &format!(
                "{}={}",
                self.animation.variable.token().text(),
                self.values[index].within(10)
            ),
        );
        if self.frames.len() > 1 && self.frames.iter().all_equal() && !self.is_over_a_program {
            Marks { heading: "Nothing moves. F3: V-Window".to_owned(), ..Marks::default() }
                .draw(canvas, system.services.idle);
        }
        if settings.dynamic.pace == Pace::StopAndGo {
            canvas.text(127, 58, "EXE: NEXT", Style::SMALL.right());
        }
        canvas.clickable(
            Canvas::AREA,
            [if settings.dynamic.pace == Pace::StopAndGo { Key::Exe } else { Key::Ac }],
        );
    }
}
