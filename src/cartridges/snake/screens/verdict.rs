//! The verdict on a pen or a friend's snake, and the celebration at the top of the ladder.

use super::debugger::NewCard;
use super::{Go, Watch, draw_headline, fit, friends, par_view, sharing, short};
use crate::hardware::{Key, Millis, Pen, Press, TICK};
use crate::parts::{Pasted, Question, Screen, Services};
use crate::snake::comparison::as_shown;
use crate::snake::contest::{Contest, Purpose};
use crate::snake::ladder::{self, LADDER_ROUNDS, Verdict};
use crate::snake::par::PenRecords;
use crate::snake::progress::PENS;
use crate::snake::series::{CHALLENGER, Series};
use crate::ui::{Canvas, Font, Rect, SoftKey, SoftKeys, Style, fireworks};

const CUP: &str = "
    ...ooooooooooooooo...
    oooo.oooooooooooooooo
    o..o.oooooooooooo...o
    o..o.oooooooooooo...o
    o..o.oooooooooooo...o
    .o.oo.ooooooooooo..o.
    ..ooo.ooooooooooooo..
    ....oo.oooooooooo....
    .....ooooooooooo.....
    .......ooooooo.......
    .........ooo.........
    .........ooo.........
    ........ooooo........
    .....###########.....
    .....###########.....";

#[derive(Clone, Copy)]
enum Command {
    Edit,
    Report,
    Watch,
    Table,
    Send,
    Leave,
}

pub(super) struct VerdictScreen {
    series: Series,
    records: PenRecords,
    /// The time since the top was reached, until a key ends the celebration.
    celebration: Option<Millis>,
    /// Whether a soft key leads to the table of friends.
    pub offers_table: bool,
}

/// Draws a mean length as a bar and a number. `longest` is the largest mean on the screen.
pub(super) fn draw_mean(canvas: &mut Canvas, y: i32, label: &str, mean: f64, longest: f64) {
    let bar = (60.0 * mean / longest.max(20.0)).ceil() as i32;
    canvas.text(2, y, &Font::Small.fit(label, 42), Style::SMALL);
    canvas.fill(Rect::new(46, y + 1, bar, 3), Pen::Green);
    canvas.text(126, y, &format!("{mean:.2}"), Style::SMALL.right());
}

/// Describes the challenger's lead or deficit, such as `1.20 BEHIND HOUND`.
pub(super) fn describe_margin(series: &Series) -> String {
    let verdict = Verdict::of(series);
    let (rival, margin) = (short(series.entrants[verdict.rival()].name()), verdict.margin());
    // Even the smallest lead must not show as 0.00.
    let gap = (as_shown(verdict.means[CHALLENGER]) - as_shown(verdict.means[verdict.rival()]))
        .abs()
        .max(0.01);
    match margin {
        0.0 => format!("LEVEL WITH {rival}"),
        0.0.. => format!("{gap:.2} AHEAD OF {rival}"),
        _ => format!("{gap:.2} BEHIND {rival}"),
    }
}

pub(super) fn typical_round(series: &Series, services: &mut Services) -> Watch {
    Watch::new(Contest::of(Purpose::Example, ladder::typical_round(series)), services)
}

impl VerdictScreen {
    pub fn new(series: Series) -> Self {
        let is_at_top = ladder::earned_pen(&series) == Some(PENS);
        Self {
            series,
            records: PenRecords::default(),
            celebration: is_at_top.then_some(Millis::ZERO),
            offers_table: false,
        }
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        let is_verdict = |_: &SoftKey<Command>| self.celebration.is_none();
        SoftKeys([
            SoftKey::menu("EDIT", Command::Edit).filter(is_verdict),
            SoftKey::menu("WHY", Command::Report).filter(|_| !Verdict::of(&self.series).is_won()),
            SoftKey::action("VIEW", Command::Watch).filter(is_verdict),
            SoftKey::menu("RANK", Command::Table).filter(|_| self.offers_table),
            SoftKey::menu("SEND", Command::Send).filter(|_| self.series.pen.is_none()),
            SoftKey::action("OK", Command::Leave),
        ])
    }

    fn draw_celebration(&self, canvas: &mut Canvas, age: Millis) {
        draw_headline(canvas, "Top of the ladder!");
        canvas.art(54, 13, CUP);
        for (x, offset) in [(2, 0), (26, 3), (77, 1), (101, 2)] {
            fireworks::draw(canvas, Rect::new(x, 10, 25, 22), age, offset);
        }
        canvas.text(64, 33, &short(self.series.challenger().name()), Style::LARGE.centred());
        canvas.text(64, 43, "HAS WON ALL EIGHT PENS.", Style::SMALL.centred());
        canvas.text(64, 49, "SEND ITS CODE TO A FRIEND!", Style::SMALL.pen(Pen::Green).centred());
    }

    fn draw_verdict(&self, canvas: &mut Canvas) {
        let (series, verdict) = (&self.series, Verdict::of(&self.series));
        let won_pen = series.pen.filter(|_| verdict.is_won());
        let headline = match series.pen {
            Some(pen) if ladder::earned_pen(series).is_some() => format!("Pen {pen} is won!"),
            Some(pen) if verdict.is_won() => format!("Pen {pen} does not count"),
            Some(pen) => format!("Pen {pen} is not won"),
            None if verdict.margin() == 0.0 => "A draw".to_owned(),
            None => format!("{} wins", short(series.entrants[verdict.standings()[0]].name())),
        };
        draw_headline(canvas, &headline);
        canvas.text(
            126,
            11,
            &format!("MEAN LENGTH IN {LADDER_ROUNDS} ROUNDS"),
            Style::SMALL.pen(Pen::Green).right(),
        );
        // A won pen needs room for par below the means.
        let rows = if won_pen.is_some() { [18, 25, 31, 37] } else { [18, 25, 32, 39] };
        for (entrant, y) in verdict.standings().into_iter().zip(rows) {
            draw_mean(
                canvas,
                y,
                &fit(series.entrants[entrant].name(), 42),
                verdict.means[entrant],
                verdict.means[verdict.standings()[0]],
            );
            if entrant == CHALLENGER {
                canvas.invert(Rect::new(0, y - 1, 128, 7), Pen::Blue);
            }
        }
        if let Some(pen) = won_pen {
            return par_view::draw(canvas, series.challenger(), pen, &self.records);
        }
        canvas.text(
            64,
            48,
            &format!("YOU ARE {}.", describe_margin(series)),
            Style::SMALL.pen(Pen::Orange).centred(),
        );
    }
}

impl Question for VerdictScreen {
    /// An answer asks to edit the challenger, and may carry a new card from the debugger.
    type Answer = Option<NewCard>;
}

impl Screen<Services> for VerdictScreen {
    fn show(&mut self, services: &mut Services) -> Go {
        self.records = services.memory.load().unwrap_or_default();
        Go::Stay
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        let key = if matches!(press.key, Key::Exe | Key::Exit) { Key::F6 } else { press.key };
        match self.soft_keys().command(key) {
            Some(Command::Edit) => Self::answer(None),
            Some(Command::Watch) => {
                Go::ask(typical_round(&self.series, services), |card, _| Self::answer(Some(card)))
            }
            Some(Command::Report) => {
                super::report::open(&self.series, |card| Self::answer(Some(card)))
            }
            Some(Command::Table) => friends::open(services),
            Some(Command::Send) => sharing::show_code(self.series.challenger()),
            Some(Command::Leave) if self.celebration.take().is_none() => Go::Close,
            _ => sharing::begin_code(press).unwrap_or(Go::Stay),
        }
    }

    /// A friend may answer with a new version while the verdict still shows.
    fn paste(&mut self, text: &str, _: &mut Services) -> Result<Pasted<Services>, String> {
        sharing::paste_code(text)
    }

    fn tick(&mut self, _: &mut Services) -> Go {
        self.celebration = self.celebration.map(|age| age + TICK);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        match self.celebration {
            Some(age) => self.draw_celebration(canvas, age),
            None => self.draw_verdict(canvas),
        }
        self.soft_keys().draw(canvas);
    }
}
