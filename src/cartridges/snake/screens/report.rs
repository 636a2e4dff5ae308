//! The report on how a snake loses. Each of its situations opens in the debugger.

use std::cell::RefCell;
use std::rc::Rc;

use itertools::Itertools;

use super::card_view::arrow;
use super::debugger::{Debugger, NewCard};
use super::{Go, draw_banner, short};
use crate::hardware::{Key, Pen, Press};
use crate::parts::{List, Picker, Question, Screen, Services};
use crate::snake::contest::{Contest, Purpose};
use crate::snake::harm::Harm;
use crate::snake::report::{REPORT_ROUNDS, Report};
use crate::snake::series::Series;
use crate::ui::{Canvas, Font, ListCursor, Menu, Rect, SoftKey, Style};

/// Opens the report on the series' challenger. `then` gets the card, if the player makes one.
pub(super) fn open(series: &Series, then: fn(NewCard) -> Go) -> Go {
    let report = Report::new(series.challenger(), &series.entrants[1..], REPORT_ROUNDS);
    Go::ask(Reporting(Some(report)), move |report, _| {
        let first_tip = report.situations().iter().position(|situation| situation.helps);
        Go::ask(Picker::new(Situations(report)).at(first_tip.unwrap_or(0)), move |card, _| {
            then(card)
        })
    })
}

/// Shows while the report is being made.
struct Reporting(Option<Report>);

impl Question for Reporting {
    type Answer = Report;
}

impl Screen<Services> for Reporting {
    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        if matches!(press.key, Key::Ac | Key::Exit) { Go::Close } else { Go::Stay }
    }

    fn tick(&mut self, _: &mut Services) -> Go {
        self.0.take_if(|report| !report.work()).map_or(Go::Stay, Self::answer)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        draw_banner(canvas, "FINDING OUT HOW IT LOSES");
        canvas.busy_square();
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

struct Situations(Report);

impl Question for Picker<Situations> {
    type Answer = NewCard;
}

impl List<Services> for Situations {
    type Command = ();
    const FOLLOWS_MEMORY: bool = false;

    fn count(&self, _: &Services) -> usize {
        self.0.situations().len()
    }

    fn soft_keys(&self, _: usize, services: &Services) -> Menu<()> {
        vec![SoftKey::menu("SHOW", ()).filter(|_| self.count(services) > 0)]
    }

    fn command(&self, press: Press, _: usize, _: &Services) -> Option<()> {
        (press.key == Key::Exe).then_some(())
    }

    fn obey(&mut self, (): (), index: usize, _: &mut Services) -> Go {
        let situations = self.0.situations();
        let Some(situation) = situations.get(index) else { return Go::Stay };
        let ((battle, slot), way) = (self.0.replay(situation.example), situation.example.way);
        let advised = situation.helps.then_some(way);
        let message = match situation.harm {
            Harm::ShutIn => "THIS SHUTS IT IN",
            Harm::PassedUp => "IT COULD BITE HERE",
            Harm::Bitten => "ITS TAIL IS HUNTED",
        };
        let tip = advised.map_or(String::new(), |way| format!(". TIP: NEW {}", arrow(way)));
        let message = format!("{message}{tip}");
        let contest = Rc::new(RefCell::new(Contest::of(Purpose::Show, battle)));
        Go::ask(Debugger::new(contest, slot).advising(advised, message), |(_, new_card), _| {
            new_card.map_or(Go::Stay, Picker::<Self>::answer)
        })
    }

    fn draw_entry(&self, canvas: &mut Canvas, index: usize, row: i32, _: &Services) {
        let (situation, y) = (&self.0.situations()[index], 8 * row + 1);
        let harm = match situation.harm {
            Harm::ShutIn => "SHUT IN",
            Harm::PassedUp => "MISSED BITE",
            Harm::Bitten => "ATTACKED",
        };
        let card =
            situation.card.map_or("NO CARD".to_owned(), |index| format!("CARD {}", index + 1));
        canvas.text(25, y, &format!("{}×", situation.count), Style::SMALL.right());
        canvas.text(29, y, harm, Style::SMALL);
        canvas.text(76, y, &card, Style::SMALL);
        canvas.text(124, y, if situation.helps { "TIP" } else { "" }, Style::SMALL.right());
    }

    fn draw_frame(&self, canvas: &mut Canvas, _: ListCursor, services: &Services) {
        let (report, green) = (&self.0, Style::SMALL.pen(Pen::Green));
        canvas.locate(0, 0, "How it loses");
        canvas.text(127, 1, &format!("{} ROUNDS", report.rounds), green.right());
        if self.count(services) == 0 {
            canvas.text(2, 17, "NO CHOICE HAS HARMED IT.", Style::SMALL);
        }
        canvas.fill(Rect::new(0, 33, 128, 1), Pen::Green);
        // A count has no space before it, so that it stays on the line of its name.
        let mut bites =
            report.bitten_by().into_iter().map(|(name, bites)| format!("{}:{bites}", short(name)));
        let bites = Font::Small.wrap(&format!("BITTEN BY {}", bites.join(", ")), 126);
        let [shut_in, passed_up] = [Harm::ShutIn, Harm::PassedUp].map(|harm| report.count_of(harm));
        for (line, y) in bites.iter().zip([36, 42]) {
            canvas.text(1, y, line, Style::SMALL);
        }
        canvas.text(1, 49, &format!("SHUT IN {shut_in}×, MISSED BITE {passed_up}×"), Style::SMALL);
    }
}
