//! Choosing a battle's snakes and rounds.

use super::contest::Contest;
use super::{Go, Screen, Watch, short};
use crate::app::System;
use crate::hardware::{Key, Pen, Press};
use crate::snake::library::{BUILT_IN, Entry, Library};
use crate::snake::progress::{Progress, Rounds, Setup};
use crate::snake::{SLOTS, Snake};
use crate::ui::{Canvas, ListCursor, SoftKey, SoftKeys, Style, TypedNumber};

const ROWS: usize = SLOTS + 1;

/// Four built-in snakes that are lively to watch.
pub(super) fn showcase() -> [&'static Snake; SLOTS] {
    ["HAWK", "STALKER", "HOUND", "SKIRTER"].map(|name| {
        BUILT_IN.iter().find(|snake| snake.name == name).expect("the snake is built in")
    })
}

pub(super) fn saved(progress: &Progress) -> Setup {
    let usual =
        || Setup { snakes: showcase().map(|snake| snake.name.clone()), rounds: Rounds::nearest(3) };
    progress.battle.clone().unwrap_or_else(usual)
}

pub(super) fn begin_saved(system: &mut System) -> Watch {
    let mut form = SetupForm::default();
    form.refresh(system);
    form.begin(system)
}

#[derive(Default)]
pub(super) struct SetupForm {
    library: Library,
    /// Indices into the library.
    chosen: [Option<usize>; SLOTS],
    rounds: u8,
    cursor: ListCursor,
    typed: TypedNumber,
    /// The list of all snakes, while one is being picked from it.
    picker: Option<ListCursor>,
}

#[derive(Clone, Copy)]
enum Command {
    Pick,
    Clear,
    Rounds(u8),
    Fight,
}

impl SetupForm {
    fn begin(&self, system: &mut System) -> Watch {
        let snakes =
            self.chosen.iter().flatten().map(|&index| self.library.entries[index].snake.clone());
        Contest::Rated.begin(snakes.collect(), self.rounds.into(), system)
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        let rounds = |count: u8| SoftKey::action(&count.to_string(), Command::Rounds(count));
        let fight = SoftKey::action("PLAY", Command::Fight);
        if self.cursor.selected() == SLOTS {
            return SoftKeys([rounds(1), rounds(3), rounds(5), rounds(10), rounds(50), fight]);
        }
        let clear = SoftKey::action("NONE", Command::Clear).filter(|_| self.may_clear());
        SoftKeys([SoftKey::menu("LIST", Command::Pick), clear, None, None, None, fight])
    }

    /// A battle needs one snake at least.
    fn may_clear(&self) -> bool {
        let others =
            self.chosen.iter().enumerate().filter(|&(row, _)| row != self.cursor.selected());
        { others }.any(|(_, chosen)| chosen.is_some())
    }

    /// Moves the selected row's value on by `step`, going round.
    fn turn(&mut self, step: isize) {
        let row = self.cursor.selected();
        if row == SLOTS {
            self.rounds = Rounds::nearest(i32::from(self.rounds) + step as i32).get();
            return;
        }
        let none = self.may_clear().then_some(None);
        let choices = Vec::from_iter((0..self.library.entries.len()).map(Some).chain(none));
        let index = choices.iter().position(|&choice| choice == self.chosen[row]).unwrap_or(0);
        self.chosen[row] =
            choices[(index as isize + step).rem_euclid(choices.len() as isize) as usize];
    }

    fn store(&self, system: &mut System) {
        let name =
            |chosen: Option<usize>| chosen.map(|index| self.library.entries[index].id().to_owned());
        let snakes = self.chosen.map(|chosen| name(chosen).unwrap_or_default());
        let setup = Setup { snakes, rounds: Rounds::nearest(self.rounds.into()) };
        system.memory.update(|progress: &mut Progress| progress.battle = Some(setup));
    }

    fn press_in_form(&mut self, press: Press, system: &mut System) -> Go {
        let row = self.cursor.selected();
        if let Some(rounds) = self.typed.press(press, |rounds| row == SLOTS && rounds > 0) {
            self.rounds = rounds;
        }
        match (press.key, self.soft_keys().command(press.key)) {
            (Key::Exit, _) => return Go::Back,
            (Key::Exe, _) | (_, Some(Command::Fight)) => return Go::open(self.begin(system)),
            (Key::Left, _) => self.turn(-1),
            (Key::Right, _) => self.turn(1),
            (_, Some(Command::Pick)) => {
                self.picker = Some(ListCursor::at(self.chosen[row].unwrap_or(0)))
            }
            (_, Some(Command::Clear)) => self.chosen[row] = None,
            (_, Some(Command::Rounds(rounds))) => self.rounds = rounds,
            (key, None) => self.cursor.press(key, ROWS),
        }
        Go::Stay
    }
}

pub(super) fn draw_origin(canvas: &mut Canvas, entry: &Entry, right: i32, row: i32) {
    let origin = match entry.pen() {
        Some(pen) => format!("PEN {pen}"),
        None => if entry.is_editable() { "MINE" } else { "SNK" }.to_owned(),
    };
    canvas.text(right, Canvas::cell(0, row).y + 1, &origin, Style::SMALL.right());
}

impl Screen for SetupForm {
    fn refresh(&mut self, system: &mut System) {
        let setup = saved(&system.memory.load().unwrap_or_default());
        self.library = Library::load(&mut system.memory);
        let find = |id: &str| self.library.entries.iter().position(|entry| entry.id() == id);
        self.chosen = setup.snakes.each_ref().map(|id| find(id));
        if self.chosen == [None; SLOTS] {
            self.chosen = showcase().map(|snake| find(&snake.name));
        }
        (self.rounds, self.picker) = (setup.rounds.get(), None);
    }

    fn press(&mut self, press: Press, system: &mut System) -> Go {
        let before = (self.chosen, self.rounds);
        let mut go = Go::Stay;
        match (&mut self.picker, press.key) {
            (None, _) => go = self.press_in_form(press, system),
            (Some(_), Key::Exit) => self.picker = None,
            (Some(picker), Key::Exe | Key::F6) => {
                self.chosen[self.cursor.selected()] = Some(picker.selected());
                self.picker = None;
            }
            (Some(picker), key) => picker.press(key, self.library.entries.len()),
        }
        if before != (self.chosen, self.rounds) {
            self.store(system);
        }
        go
    }

    fn draw(&self, canvas: &mut Canvas, _: &System) {
        let entries = &self.library.entries;
        if let Some(picker) = self.picker {
            canvas.locate(0, 0, "Pick a snake");
            picker.draw(canvas, entries.len(), |canvas, index, row| {
                canvas.locate(1, row, &short(&entries[index].snake.name));
                draw_origin(canvas, &entries[index], 118, row);
            });
            return SoftKeys([None, None, None, None, None, SoftKey::action("OK", ())])
                .draw(canvas);
        }
        canvas.locate(0, 0, "Battle");
        if self.chosen.iter().flatten().count() == 1 {
            canvas.text(126, 1, "PRACTICE, UNRATED", Style::SMALL.pen(Pen::Orange).right());
        }
        self.cursor.draw(canvas, ROWS, |canvas, index, row| {
            let Some(chosen) = self.chosen.get(index) else {
                canvas.locate(0, row, &format!("Rounds :{}", self.rounds));
                return;
            };
            let name = chosen.map_or("-".to_owned(), |chosen| short(&entries[chosen].snake.name));
            canvas.locate(0, row, &format!("Snake {row}:{name}"));
            chosen.iter().for_each(|&chosen| draw_origin(canvas, &entries[chosen], 125, row));
        });
        self.soft_keys().draw(canvas);
    }
}
