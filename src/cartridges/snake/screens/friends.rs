//! The fight with a friend's snake, and the table of the player's snakes and their friends'.

use super::judging::Judging;
use super::verdict::VerdictScreen;
use super::{Go, draw_banner, naming, setup, sharing, short};
use crate::hardware::{Key, Pen, Press};
use crate::parts::{Confirm, LabelPicker, List, Pasted, Picker, Question, Screen, Services};
use crate::snake::Snake;
use crate::snake::ladder::{self, LADDER_ROUNDS};
use crate::snake::league::{self, League, Standing};
use crate::snake::library::{Entry, Library};
use crate::snake::series::Series;
use crate::ui::{Canvas, ListCursor, Menu, SoftKey, Style};

/// Opens the table, or the prompt for a code while no friend's snake is here.
pub(super) fn open(services: &mut Services) -> Go {
    if Library::load(&mut services.memory).friends().next().is_none() {
        return sharing::ask_for_code("");
    }
    Go::open(Picker::new(Table::default()))
}

/// Fights a snake that has just arrived.
pub(super) fn welcome(friend: Snake, services: &mut Services) -> Go {
    fight(friend, true, services)
}

/// Judges a duel with one of the player's snakes, and asks which if there are several.
fn fight(friend: Snake, offers_table: bool, services: &mut Services) -> Go {
    let progress = services.memory.load().unwrap_or_default();
    let own = Library::load(&mut services.memory).challengers(&progress);
    match &own[..] {
        [] => {
            let text = format!("{} is kept. To fight it, make a snake now?", short(&friend.name));
            Go::ask(Confirm::from(text), move |(), services| {
                naming::new_snake_and(services, move |services| {
                    fight(friend, offers_table, services)
                })
            })
        }
        [only] => judge(only.clone(), friend, offers_table),
        _ => {
            type Choice = LabelPicker<Services, (), usize>;
            let names = own.iter().map(|entry| short(&entry.snake.name));
            let soft_keys = vec![SoftKey::action("PLAY", ())];
            let picker = Choice::of_labels("Which of yours?", names, soft_keys, |index, (), _| {
                Choice::answer(index)
            });
            Go::ask(picker, move |index, _| judge(own[index].clone(), friend, offers_table))
        }
    }
}

fn judge(own: Entry, friend: Snake, offers_table: bool) -> Go {
    let series = Series::against(&own.snake, &[friend], LADDER_ROUNDS);
    Go::ask(Judging::new(series, None), move |(series, _), services| {
        ladder::enter_result(&series, &mut services.memory);
        let mut verdict = VerdictScreen::new(series);
        verdict.offers_table = offers_table;
        Go::ask(verdict, |new_card, services| naming::edit(own, new_card, services))
    })
}

/// The banner that is shown while the table's duels are played. EXIT gives them up.
struct Duels(League);

impl Question for Duels {
    type Answer = Vec<Standing>;
}

impl Screen<Services> for Duels {
    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        if matches!(press.key, Key::Exit | Key::Ac) { Go::PassDown } else { Go::Postpone }
    }

    fn tick(&mut self, _: &mut Services) -> Go {
        self.0.play();
        match self.0.duels_left() {
            0 => Self::answer(std::mem::take(&mut self.0.standings)),
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        draw_banner(canvas, &format!("DUELS TO PLAY: {}", self.0.duels_left()));
        canvas.busy_square();
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy)]
enum Command {
    Fight,
    Send,
    Take,
    /// Any other key, which may be the first of a typed code.
    Other(Press),
}

#[derive(Default)]
struct Table {
    /// The snakes for which the duels were last started.
    entrants: Vec<Entry>,
    /// How many snakes there is no room for.
    left_out: usize,
    standings: Vec<Standing>,
}

impl List<Services> for Table {
    type Command = Command;

    fn count(&self, _: &Services) -> usize {
        self.standings.len()
    }

    fn show(&mut self, _: &mut ListCursor, services: &mut Services) -> Go {
        let library = Library::load(&mut services.memory);
        let entrants = league::entrants(&library, &services.memory.load().unwrap_or_default());
        self.left_out = library.saved().len() - entrants.len();
        if entrants == self.entrants {
            return Go::Stay;
        }
        (self.entrants, self.standings) = (entrants.clone(), Vec::new());
        Picker::<Self>::ask(Duels(League::new(entrants)), |table, standings, _| {
            table.list.standings = standings;
            Go::Stay
        })
    }

    fn soft_keys(&self, index: usize, _: &Services) -> Menu<Command> {
        let first = self.standings.get(index).and_then(|row| match row.entry.is_friends() {
            true => SoftKey::action("PLAY", Command::Fight),
            false => SoftKey::menu("SEND", Command::Send),
        });
        vec![first, SoftKey::menu("TAKE", Command::Take)]
    }

    fn command(&self, press: Press, index: usize, _: &Services) -> Option<Command> {
        Some(match self.standings.get(index).filter(|_| press.key == Key::Exe) {
            Some(row) if row.entry.is_friends() => Command::Fight,
            Some(_) => Command::Send,
            None => Command::Other(press),
        })
    }

    fn obey(&mut self, command: Command, index: usize, services: &mut Services) -> Go {
        match command {
            Command::Fight => fight(self.standings[index].entry.snake.clone(), false, services),
            Command::Send => sharing::show_code(&self.standings[index].entry.snake),
            Command::Take => sharing::ask_for_code(""),
            Command::Other(press) => sharing::begin_code(press).unwrap_or(Go::Stay),
        }
    }

    fn paste(
        _: &mut Picker<Self>,
        text: &str,
        _: &mut Services,
    ) -> Result<Pasted<Services>, String> {
        sharing::paste_code(text)
    }

    fn draw_frame(&self, canvas: &mut Canvas, _: ListCursor, _: &Services) {
        let legend = Style::SMALL.pen(Pen::Green).right();
        canvas.locate(0, 0, "Friends");
        canvas.text(95, 1, "DUELS WON", legend);
        canvas.text(118, 1, "MEAN", legend);
        if self.left_out > 0 {
            canvas.text(126, 58, &format!("NO ROOM FOR {}", self.left_out), legend);
        }
    }

    fn draw_entry(&self, canvas: &mut Canvas, index: usize, row: i32, _: &Services) {
        let (Standing { entry, wins, mean }, y) = (&self.standings[index], 8 * row + 1);
        let is_level = |other: &Standing| other.wins == *wins && (other.mean - mean).abs() < 1e-9;
        let rank = self.standings.iter().position(is_level).unwrap_or(index) + 1;
        let right = Style::SMALL.right();
        canvas.text(8, y, &rank.to_string(), right);
        canvas.text(12, y, &super::fit(&entry.snake.name, 44), Style::SMALL);
        canvas.text(59, y, &setup::origin(entry), Style::SMALL);
        canvas.text(95, y, &wins.to_string(), right);
        if self.standings.len() > 1 {
            canvas.text(118, y, &format!("{mean:.2}"), right);
        }
    }
}
