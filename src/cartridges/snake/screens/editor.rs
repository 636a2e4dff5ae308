//! The card editor.

use super::card_view::{Grid, name_of, sign_of};
use super::help::Help;
use super::{Go, Watch};
use crate::hardware::{Key, Millis, Modifiers, Pen, Press};
use crate::number::Number;
use crate::parts::{Screen, Services};
use crate::snake::contest::Contest;
use crate::snake::draft::Draft;
use crate::snake::library::Entry;
use crate::snake::progress::Progress;
use crate::snake::reach::{Unreachable, unreachable};
use crate::snake::rules::{
    CARD_SIZE, Card, Colour, Direction, Placement, Point, Spot, Symbol, Test,
};
use crate::ui::{Canvas, LEFT_RIGHT, Menu, Rect, SoftKey, SoftMenu, Style, UP_DOWN, steps};

const GRID: Grid = Grid { origin: Point::new(2, 1), pitch: Point::new(11, 8) };
/// The page of soft keys with NOT, GRP and the like.
const EXPERT_PAGE: usize = 2;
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
}

pub(super) struct Editor {
    entry: Entry,
    draft: Draft,
    progress: Progress,
    cursor: Point,
    /// The test that was last placed or changed. EXE places it again.
    stamp: Test,
    menu: SoftMenu,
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
            menu: SoftMenu::default(),
        }
    }

    fn test(&self) -> Option<Test> {
        match self.draft.card().spot(self.cursor) {
            Spot::Test(test) => Some(test),
            _ => None,
        }
    }

    /// A key that could do nothing here is left blank.
    fn soft_keys(&self) -> Menu<Command> {
        let draft = &self.draft;
        let key =
            |label, command, is_of_use: bool| SoftKey::action(label, command).filter(|_| is_of_use);
        let [has_earlier, has_later] = [-1, 1].map(|step| draft.neighbour(step).is_some());
        let mut keys = vec![
            key("PREV", Command::Turn(-1), has_earlier),
            match has_later {
                true => key("NEXT", Command::Turn(1), true),
                false => key("ADD", Command::NewCard, draft.has_room()),
            },
            key("UNDO", Command::Undo, draft.can_undo()),
            SoftKey::menu("HELP", Command::Help),
            key("TRY", Command::Try, true),
            key("INS", Command::NewCard, draft.has_room()),
            key("COPY", Command::CopyCard, draft.has_room()),
            key("DEL", Command::DeleteCard, true),
            key("←MV", Command::MoveCard(-1), has_earlier),
            key("MV→", Command::MoveCard(1), has_later),
        ];
        if self.progress.expert {
            keys.extend([
                key("NOT", Command::Negate, self.test().is_some()),
                key("GRP", Command::NextGroup, self.test().is_some()),
                key("FRM", Command::ToggleFrame, true),
                key("HEAD", Command::MoveHead, self.cursor != draft.card().head()),
                key("STAY", Command::ToggleStay, true),
                key("EASY", Command::SetExpert(false), true),
            ]);
        } else {
            keys.push(key("PRO", Command::SetExpert(true), true));
        }
        keys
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

    fn obey(&mut self, command: Command, services: &mut Services) -> Go {
        let cursor = self.cursor;
        match command {
            Command::Turn(step) => self.draft.turn(step),
            Command::Undo => self.draft.undo(),
            Command::Try => {
                self.save(services);
                return Watch::open(Contest::trial(
                    &self.entry.snake,
                    &self.progress,
                    &mut services.rng,
                ));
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
                services.memory.update(|progress: &mut Progress| progress.expert = expert);
                self.progress.expert = expert;
                self.menu = SoftMenu::at_page(if expert { EXPERT_PAGE } else { 0 });
            }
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
        let is_grouping = self.progress.expert && self.menu.page() == EXPERT_PAGE;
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

    /// A click moves the cursor. On the cursor's cell it puts the last sign, or clears the cell.
    fn declare_cell_clicks(&self, canvas: &mut Canvas) {
        for place in Point::square(CARD_SIZE) {
            let across = steps(self.cursor.x as usize, place.x as usize, LEFT_RIGHT);
            let down = steps(self.cursor.y as usize, place.y as usize, UP_DOWN);
            let change = match self.draft.card().spot(place) {
                _ if place != self.cursor => None,
                Spot::Any => Some(Key::Exe),
                Spot::Test(_) => Some(Key::Del),
                Spot::Head => None,
            };
            let cell = GRID.cell(place);
            let area = Rect { x: cell.x - 1, height: GRID.pitch.y, ..cell };
            canvas.clickable(area, across.chain(down).chain(change));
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
            canvas.clickable(Rect::new(PANEL - 1, y, 47, 6), Key::for_digit(key as u8));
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

impl Screen<Services> for Editor {
    /// A-LOCK would turn the digits into letters.
    fn show(&mut self, services: &mut Services) -> Go {
        self.progress = services.memory.load().unwrap_or_default();
        services.modifiers = Modifiers::default();
        Go::Stay
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        let mut go = Go::Stay;
        match (press.key, press.digit()) {
            (_, Some(0)) | (Key::Del, _) => self.place(None),
            (_, Some(digit @ 1..=7)) => self.place_symbol(Symbol::ALL[usize::from(digit) - 1]),
            (Key::Exit, _) => go = Go::Close,
            (Key::Exe, _) => self.place(Some(self.stamp)),
            (Key::Up, _) => self.steer(Direction::Up),
            (Key::Right, _) => self.steer(Direction::Right),
            (Key::Down, _) => self.steer(Direction::Down),
            (Key::Left, _) => self.steer(Direction::Left),
            (Key::Add, _) => self.draft.turn(1),
            (Key::Sub, _) => self.draft.turn(-1),
            (key, _) => {
                if let Some(command) = self.menu.press(key, &self.soft_keys()) {
                    go = self.obey(command, services);
                }
            }
        }
        self.warning = unreachable(self.draft.cards(), self.draft.index());
        go
    }

    /// Saving here rather than on the key lets the change show before the disk is waited for.
    fn tick(&mut self, services: &mut Services) -> Go {
        self.save(services);
        Go::Stay
    }

    fn save(&mut self, services: &mut Services) {
        if self.entry.snake.cards != self.draft.cards() {
            self.entry.snake.cards = self.draft.cards().to_vec();
            // Other cards, other snake: a rating that came with the file no longer holds.
            self.entry.snake.passport.rating = Default::default();
            self.entry.save(&mut services.memory);
        }
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services) {
        GRID.draw_card(canvas, self.draft.card(), Placement::UPRIGHT);
        let cell = GRID.cell(self.cursor);
        // Around an inverse cell, only blinking makes the cursor stand out.
        if !self.test().is_some_and(|test| test.negated) || services.idle.in_first_half_of(BLINK) {
            let frame = Rect::new(cell.x - 1, cell.y - 1, cell.width + 1, cell.height + 2);
            canvas.outline(frame, Pen::Orange);
        }
        self.declare_cell_clicks(canvas);
        self.draw_panel(canvas);
        self.menu.draw(canvas, &self.soft_keys());
    }
}
