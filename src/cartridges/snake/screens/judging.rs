//! The screen that is shown while the many rounds of a verdict or a test are played.

use super::{Go, draw_banner};
use crate::hardware::{Key, Press};
use crate::parts::{Question, Screen, Services};
use crate::snake::series::Series;
use crate::ui::Canvas;

/// A tick's rounds take a few milliseconds. Judging a pen takes 0.2 s, and a comparison 0.4 s.
const ROUNDS_A_TICK: usize = 50;

pub(super) struct Judging {
    /// The series to play, and any series to compare it with. `None` once the screen has answered.
    series: Option<(Series, Option<Series>)>,
    text: String,
}

impl Judging {
    pub fn new(series: Series, other: Option<Series>) -> Self {
        // A name leaves no room for the verb.
        let verb = if series.pen.is_some() { "PLAYING " } else { "" };
        let text = format!("{verb}{} ROUNDS {}", series.round_count, series.venue());
        Self { series: Some((series, other)), text }
    }
}

impl Question for Judging {
    type Answer = (Series, Option<Series>);
}

impl Screen<Services> for Judging {
    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        match press.key {
            Key::Ac => Go::PassDown,
            // Players press these to skip a battle. If postponed, they would close the result unseen.
            Key::F6 | Key::Exit => Go::Stay,
            _ => Go::Postpone,
        }
    }

    fn tick(&mut self, _: &mut Services) -> Go {
        match &mut self.series {
            Some((series, _) | (_, Some(series))) if !series.is_over() => {
                series.play(ROUNDS_A_TICK);
                Go::Stay
            }
            played => played.take().map_or(Go::Close, Self::answer),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        draw_banner(canvas, &self.text);
        canvas.busy_square();
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
