//! The card editor.

use super::card_view::{Grid, name_of, sign_of};
use super::contest::Contest;
use super::help::Help;
use super::{Go, Screen};
use crate::app::System;
use crate::hardware::{Key, Millis, Pen, Press};
use crate::number::Number;
use crate::snake::draft::Draft;
use crate::snake::library::Entry;
use crate::snake::progress::Progress;
use crate::snake::reach::{Unreachable, unreachable};
use crate::snake::rules::{
    CARD_SIZE, Card, Colour, Direction, Placement, Point, Spot, Symbol, Test,
};
use crate::ui::{Canvas, Rect, SoftKey, SoftKeys, Style};

const GRID: Grid = Grid { origin: Point::new(2, 1), pitch: Point::new(11, 8) };
const PANEL: i32 = 82;
const BLINK: Millis = Millis(600);

#[derive(Clone, Copy)]
enum Command {
    Turn(isize),
    Undo,
    Try,
    Help,
    NewCard,
    CopyCard,
    DeleteCard,
    MoveCard(isize),
    Negate,
    NextGroup,
    ToggleFrame,
    MoveHead,
    ToggleStay,
    SetExpert(bool),
    NextPage,
}

pub(super) struct Editor {
    entry: Entry,
    draft: Draft,
    progress: Progress,
    cursor: Point,
    /// The test that was last placed or changed. EXE places it again.
    stamp: Test,
    page: usize,
    /// Kept from the last key, because it takes too long to work out for every frame.
    warning: Option<Unreachable>,
}

impl Editor {
    pub fn new(entry: Entry) -> Self {
        let draft = Draft::new(entry.snake.cards.clone());
        let ahead = draft.card().head() + Direction::Up.offset();
        Self {
            cursor: Point::new(ahead.x, ahead.y.max(0)),
            warning: unreachable(draft.cards(), 0),
            entry,
            draft,
            progress: Progress::default(),
            stamp: Test { symbol: Symbol::EnemyTail, negated: false, colour: Colour::Grey },
            page: 0,
        }
    }

    fn test(&self) -> Option<Test> {
        match self.draft.card().spot(self.cursor) {
            Spot::Test(test) => Some(test),
            _ => None,
        }
    }

    fn page_count(&self) -> usize {
        if self.progress.expert { 4 } else { 3 }
    }

    /// A key that could do nothing here is left blank.
    fn soft_keys(&self) -> SoftKeys<Command> {
        let draft = &self.draft;
        let key =
            |label, command, is_of_use: bool| SoftKey::action(label, command).filter(|_| is_of_use);
        let [has_earlier, has_later] = [-1, 1].map(|step| draft.neighbour(step).is_some());
        let [a, b, c, d, e] = match (self.page, self.progress.expert) {
            (0, _) => [
                key("PREV", Command::Turn(-1), has_earlier),
                match has_later {
                    true => key("NEXT", Command::Turn(1), true),
                    false => key("ADD", Command::NewCard, draft.has_room()),
                },
                key("UNDO", Command::Undo, draft.can_undo()),
                SoftKey::menu("HELP", Command::Help),
                key("TRY", Command::Try, true),
            ],
            (1, _) => [
                key("INS", Command::NewCard, draft.has_room()),
                key("COPY", Command::CopyCard, draft.has_room()),
                key("DEL", Command::DeleteCard, true),
                key("←MV", Command::MoveCard(-1), has_earlier),
                key("MV→", Command::MoveCard(1), has_later),
            ],
            (2, true) => [
                key("NOT", Command::Negate, self.test().is_some()),
                key("GRP", Command::NextGroup, self.test().is_some()),
                key("FRM", Command::ToggleFrame, true),
                key("HEAD", Command::MoveHead, self.cursor != draft.card().head()),
                key("STAY", Command::ToggleStay, true),
            ],
            (_, true) => [key("EASY", Command::SetExpert(false), true), None, None, None, None],
            (_, false) => [key("PRO", Command::SetExpert(true), true), None, None, None, None],
        };
        SoftKeys([a, b, c, d, e, SoftKey::action("▷", Command::NextPage)])
    }

    fn place(&mut self, test: Option<Test>) {
        self.stamp = test.unwrap_or(self.stamp);
        let cursor = self.cursor;
        self.draft.edit(|card| card.set(cursor, test));
    }

    /// A cell keeps its group and negation. A new one joins the group that was used last.
    fn place_symbol(&mut self, symbol: Symbol) {
        let colour = if self.progress.expert { self.stamp.colour } else { Colour::Grey };
        let fresh = Test { symbol, negated: false, colour };
        self.place(Some(Test { symbol, ..self.test().unwrap_or(fresh) }));
    }

    fn steer(&mut self, direction: Direction) {
        let Point { x, y } = self.cursor + direction.offset();
        self.cursor = Point::new(x.rem_euclid(CARD_SIZE), y.rem_euclid(CARD_SIZE));
    }

    fn carry_out(&mut self, command: Command, system: &mut System) -> Go {
        let cursor = self.cursor;
        match command {
            Command::Turn(step) => self.draft.turn(step),
            Command::Undo => self.draft.undo(),
            Command::Try => {
                self.save(system);
                return Go::open(Contest::trial(&self.entry.snake, system));
            }
            Command::Help => return Go::open(Help::from_editor()),
            Command::NewCard => self.draft.insert(Card::default()),
            Command::CopyCard => self.draft.insert(self.draft.card().clone()),
            Command::DeleteCard => self.draft.delete(),
            Command::MoveCard(step) => self.draft.shift(step),
            Command::Negate => {
                self.place(self.test().map(|test| Test { negated: !test.negated, ..test }))
            }
            Command::NextGroup => {
                self.place(self.test().map(|test| Test { colour: next(test.colour), ..test }))
            }
            Command::ToggleFrame => self.draft.edit(Card::toggle_frame),
            Command::MoveHead => self.draft.edit(|card| card.move_head(cursor)),
            Command::ToggleStay => self.draft.edit(|card| card.stays = !card.stays),
            Command::SetExpert(expert) => {
                system.memory.update(|progress: &mut Progress| progress.expert = expert);
                (self.progress.expert, self.page) = (expert, if expert { 2 } else { 0 });
            }
            Command::NextPage => self.page = (self.page + 1) % self.page_count(),
        }
        Go::Stay
    }

    fn heading(&self) -> String {
        let card = self.draft.card();
        let [number, count] = [self.draft.index() + 1, self.draft.cards().len()].map(Number::from);
        match (
            self.progress.expert || card.frame.is_or() || card.stays,
            card.frame.is_or(),
            card.stays,
        ) {
            (false, ..) => format!("CARD {number}/{count}"),
            (true, true, true) => format!("{number}/{count} OR STAY"),
            (true, false, true) => format!("{number}/{count} STAY"),
            (true, true, false) => format!("{number}/{count} OR"),
            (true, false, false) => format!("{number}/{count} AND"),
        }
    }

    /// The line under the heading, and whether it is a warning.
    fn status(&self) -> (String, bool) {
        let is_grouping = self.progress.expert && self.page == 2;
        let fired = self.progress.fired(&self.entry.snake).get(self.draft.index());
        match (self.warning, self.test().filter(|_| is_grouping), fired) {
            (Some(Unreachable::NeverFits), ..) => ("NEVER FITS".to_owned(), true),
            (Some(Unreachable::HiddenBy(index)), ..) => {
                (format!("{} HIDES IT", Number::from(index + 1)), true)
            }
            (None, Some(Test { colour, .. }), _) => {
                let kind = if colour.is_or() { "OR" } else { "AND" };
                (format!("{}: {kind}", colour.name().to_uppercase()), false)
            }
            (None, None, Some(&count)) => (format!("FIRED {}", Number::from(count)), false),
            _ if self.draft.card().is_blank() => ("PRESS 1-7".to_owned(), false),
            _ => (String::new(), false),
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas) {
        canvas.fill(Rect::new(PANEL - 2, 0, 1, 55), Pen::Green);
        canvas.text(PANEL, 0, &self.heading(), Style::SMALL);
        let (status, is_warning) = self.status();
        canvas.text(PANEL, 7, &status, Style::SMALL.pen(Pen::Green));
        if is_warning {
            canvas.invert(Rect::new(PANEL - 1, 6, 47, 7), Pen::Orange);
        }
        for (symbol, key) in Symbol::ALL.into_iter().zip(1..) {
            let y = 8 + 6 * key;
            canvas.text(PANEL, y, &key.to_string(), Style::SMALL);
            canvas.art(PANEL + 5, y, sign_of(symbol));
            canvas.text(PANEL + 12, y, name_of(symbol), Style::SMALL);
            if self.test().is_some_and(|test| test.symbol == symbol) {
                canvas.art(124, y, "..o .oo ooo .oo ..o");
            }
        }
    }
}

/// The AND groups, then the OR groups.
fn next(colour: Colour) -> Colour {
    match colour {
        Colour::Grey => Colour::Black,
        Colour::Black => Colour::Red,
        Colour::Red => Colour::Green,
        Colour::Green => Colour::Blue,
        Colour::Blue => Colour::Grey,
    }
}

impl Screen for Editor {
    fn refresh(&mut self, system: &mut System) {
        self.progress = system.memory.load().unwrap_or_default();
        self.page = self.page.min(self.page_count() - 1);
    }

    fn press(&mut self, press: Press, system: &mut System) -> Go {
        let mut go = Go::Stay;
        match (press.key, press.digit()) {
            (_, Some(0)) | (Key::Del, _) => self.place(None),
            (_, Some(digit @ 1..=7)) => self.place_symbol(Symbol::ALL[usize::from(digit) - 1]),
            (Key::Exit, _) => go = Go::Back,
            (Key::Exe, _) => self.place(Some(self.stamp)),
            (Key::Up, _) => self.steer(Direction::Up),
            (Key::Right, _) => self.steer(Direction::Right),
            (Key::Down, _) => self.steer(Direction::Down),
            (Key::Left, _) => self.steer(Direction::Left),
            (Key::Add, _) => self.draft.turn(1),
            (Key::Sub, _) => self.draft.turn(-1),
            (key, _) => {
                if let Some(command) = self.soft_keys().command(key) {
                    go = self.carry_out(command, system);
                }
            }
        }
        self.warning = unreachable(self.draft.cards(), self.draft.index());
        go
    }

    /// Saving here rather than on the key lets the change show before the disk is waited for.
    fn tick(&mut self, system: &mut System) -> Go {
        self.save(system);
        Go::Stay
    }

    fn save(&mut self, system: &mut System) {
        if self.entry.snake.cards != self.draft.cards() {
            self.entry.snake.cards = self.draft.cards().to_vec();
            // Other cards, other snake: a rating that came with the file no longer holds.
            self.entry.snake.passport.rating = Default::default();
            self.entry.save(&mut system.memory);
        }
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        GRID.draw_card(canvas, self.draft.card(), Placement::UPRIGHT);
        let cell = GRID.cell(self.cursor);
        // Around an inverse cell, only blinking makes the cursor stand out.
        if !self.test().is_some_and(|test| test.negated) || system.idle.in_first_half_of(BLINK) {
            let frame = Rect::new(cell.x - 1, cell.y - 1, cell.width + 1, cell.height + 2);
            canvas.outline(frame, Pen::Orange);
        }
        self.draw_panel(canvas);
        self.soft_keys().draw(canvas);
    }
}
