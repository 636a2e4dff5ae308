//! The card grid with its cursor and tools, shared by the snake editor and the lesson editor.

use super::card_view::{Grid, frame_of, sign_of};
use super::draw_banner;
use crate::hardware::{Key, Millis, Pen, Press};
use crate::snake::draft::Draft;
use crate::snake::reach::{Unreachable, unreachable};
use crate::snake::rules::{
    CARD_SIZE, Card, Colour, Direction, Placement, Point, Spot, Symbol, Test,
};
use crate::ui::{Canvas, LEFT_RIGHT, Menu, Rect, SoftKey, SoftMenu, Style, UP_DOWN, steps};

const GRID: Grid = Grid { origin: Point::new(2, 1), pitch: Point::new(11, 8) };
/// The page of soft keys with NOT, GRP and the like.
pub(super) const PRO_PAGE: usize = 2;
pub(super) const PANEL: i32 = 82;
/// The y of the panel's last row, which the screen that holds the editor draws.
pub(super) const FREE_ROW: i32 = 48;
/// A status of two lines alternates between them, showing each for half of this time.
const TWO_LINES: Millis = Millis(3000);
const ADVICE_TIME: Millis = Millis(3000);
const BLINK: Millis = Millis(600);

#[derive(Clone, Copy)]
enum Tool {
    Turn(isize),
    Undo,
    NewCard,
    CopyCard,
    DeleteCard,
    MoveCard(isize),
    Negate,
    NextGroup,
    ToggleFrame,
    MoveHead,
    ToggleStay,
}

#[derive(Clone, Copy)]
enum Command<Own> {
    Tool(Tool),
    Own(Own),
}

/// The soft keys of the screen that holds the editor.
pub(super) struct OwnKeys<Own> {
    /// The keys for F4 and F5 of the first page.
    pub first: [Option<SoftKey<Own>>; 2],
    /// The key that follows all the tools.
    pub last: Option<SoftKey<Own>>,
}

pub(super) struct CardEditor {
    draft: Draft,
    /// Whether the editor offers the PRO tools.
    pub is_pro: bool,
    pub menu: SoftMenu,
    /// A message that is shown in place of the soft keys, for a while or until the screen that
    /// holds the editor clears it at the next key.
    pub advice: Option<&'static str>,
    cursor: Point,
    /// The test that was last placed or changed. EXE places it again.
    stamp: Test,
    /// Why the current card can never decide. This is cached, being too slow to find for each frame.
    warning: Option<Unreachable>,
}

impl CardEditor {
    pub fn new(draft: Draft) -> Self {
        let ahead = draft.card().head() + Direction::Up.offset();
        Self {
            cursor: Point::new(ahead.x, ahead.y.max(0)),
            warning: unreachable(draft.cards(), draft.index()),
            draft,
            is_pro: false,
            stamp: Test { symbol: Symbol::EnemyTail, negated: false, colour: Colour::Grey },
            menu: SoftMenu::default(),
            advice: None,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        change(&mut self.draft);
        self.warning = unreachable(self.draft.cards(), self.draft.index());
    }

    /// Sets the group that newly placed signs join.
    pub fn choose_group(&mut self, colour: Colour) {
        self.stamp.colour = colour;
    }

    pub fn test(&self) -> Option<Test> {
        match self.draft.card().spot(self.cursor) {
            Spot::Test(test) => Some(test),
            _ => None,
        }
    }

    /// Returns the soft keys. A key that would do nothing at the moment is left blank.
    fn soft_keys<Own>(&self, own: OwnKeys<Own>) -> Menu<Command<Own>> {
        let draft = &self.draft;
        let key = |label, tool, is_of_use: bool| {
            SoftKey::action(label, Command::Tool(tool)).filter(|_| is_of_use)
        };
        let [has_earlier, has_later] = [-1, 1].map(|step| draft.neighbour(step).is_some());
        let [fourth, fifth] = own.first.map(|key| Some(key?.map(Command::Own)));
        let mut keys = vec![
            key("PREV", Tool::Turn(-1), has_earlier),
            match has_later {
                true => key("NEXT", Tool::Turn(1), true),
                false => key("ADD", Tool::NewCard, draft.has_room()),
            },
            key("UNDO", Tool::Undo, draft.can_undo()),
            fourth,
            fifth,
            key("INS", Tool::NewCard, draft.has_room()),
            key("COPY", Tool::CopyCard, draft.has_room()),
            key("DEL", Tool::DeleteCard, true),
            key("←MV", Tool::MoveCard(-1), has_earlier),
            key("MV→", Tool::MoveCard(1), has_later),
        ];
        if self.is_pro {
            keys.extend([
                key("NOT", Tool::Negate, self.test().is_some()),
                key("GRP", Tool::NextGroup, self.test().is_some()),
                key("FRM", Tool::ToggleFrame, true),
                key("HEAD", Tool::MoveHead, self.cursor != draft.card().head()),
                key("STAY", Tool::ToggleStay, true),
            ]);
        }
        keys.extend(own.last.map(|key| Some(key.map(Command::Own))));
        keys
    }

    /// Handles an editing key. For one of the screen's own soft keys, returns its command instead.
    pub fn press<Own: Clone>(&mut self, press: Press, own: OwnKeys<Own>) -> Option<Own> {
        match (press.key, press.digit()) {
            (_, Some(0)) | (Key::Del, _) => self.place(None),
            (_, Some(digit @ 1..=7)) => self.place_symbol(Symbol::ALL[usize::from(digit) - 1]),
            (Key::Exe, _) => self.place(Some(self.stamp)),
            (Key::Up, _) => self.steer(Direction::Up),
            (Key::Right, _) => self.steer(Direction::Right),
            (Key::Down, _) => self.steer(Direction::Down),
            (Key::Left, _) => self.steer(Direction::Left),
            (Key::Add, _) => self.use_tool(Tool::Turn(1)),
            (Key::Sub, _) => self.use_tool(Tool::Turn(-1)),
            (key, _) => match self.menu.press(key, &self.soft_keys(own))? {
                Command::Tool(tool) => self.use_tool(tool),
                Command::Own(own) => return Some(own),
            },
        }
        None
    }

    fn place(&mut self, test: Option<Test>) {
        self.stamp = test.unwrap_or(self.stamp);
        let cursor = self.cursor;
        self.change(|draft| draft.edit(|card| card.set(cursor, test)));
    }

    /// Sets the cell's symbol. A test keeps its group and negation; a new one joins the last group.
    fn place_symbol(&mut self, symbol: Symbol) {
        let colour = if self.is_pro { self.stamp.colour } else { Colour::Grey };
        let fresh = Test { symbol, negated: false, colour };
        self.place(Some(Test { symbol, ..self.test().unwrap_or(fresh) }));
    }

    fn steer(&mut self, direction: Direction) {
        let Point { x, y } = self.cursor + direction.offset();
        self.cursor = Point::new(x.rem_euclid(CARD_SIZE), y.rem_euclid(CARD_SIZE));
    }

    fn use_tool(&mut self, tool: Tool) {
        let (cursor, test) = (self.cursor, self.test());
        match tool {
            Tool::Turn(step) => self.change(|draft| draft.turn(step)),
            Tool::Undo => self.change(Draft::undo),
            Tool::NewCard => self.change(|draft| draft.insert(Card::default())),
            Tool::CopyCard => self.change(|draft| draft.insert(draft.card().clone())),
            Tool::DeleteCard => self.change(Draft::delete),
            Tool::MoveCard(step) => self.change(|draft| draft.shift(step)),
            Tool::Negate => self.place(test.map(|test| Test { negated: !test.negated, ..test })),
            Tool::NextGroup => {
                self.place(test.map(|test| Test { colour: next(test.colour), ..test }))
            }
            Tool::ToggleFrame => self.change(|draft| draft.edit(Card::toggle_frame)),
            Tool::MoveHead => self.change(|draft| draft.edit(|card| card.move_head(cursor))),
            Tool::ToggleStay => self.change(|draft| draft.edit(|card| card.stays = !card.stays)),
        }
    }

    fn heading(&self) -> String {
        let (card, number, count) =
            (self.draft.card(), self.draft.index() + 1, self.draft.cards().len());
        match frame_of(card) {
            "AND" if !self.is_pro => format!("CARD {number}/{count}"),
            frame => format!("{number}/{count} {frame}"),
        }
    }

    /// Returns the line under the heading, and whether it is a warning. `remark` is the fallback.
    fn status(&self, remark: String, idle: Millis) -> (String, bool) {
        let is_grouping = self.is_pro && self.menu.page() == PRO_PAGE;
        match (self.warning, self.test().filter(|_| is_grouping)) {
            (Some(Unreachable::NeverFits), _) => {
                let text =
                    if idle.in_first_half_of(TWO_LINES) { "NEVER FITS" } else { "↑ BLOCKED" };
                (text.to_owned(), true)
            }
            (Some(Unreachable::HiddenBy(index)), _) => (format!("HIDDEN BY {}", index + 1), true),
            (None, Some(Test { colour, .. })) => {
                let kind = if colour.is_or() { "OR" } else { "AND" };
                (format!("{}: {kind}", colour.name().to_uppercase()), false)
            }
            _ if remark.is_empty() && self.draft.card().is_blank() => {
                ("PRESS 1-7".to_owned(), false)
            }
            _ if remark.is_empty() && self.test().is_some() => ("0 CLEARS IT".to_owned(), false),
            _ => (remark, false),
        }
    }

    /// Makes a click move the cursor or, on the cursor's cell, place the last sign or clear the cell.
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

    /// Draws the legend of signs and keys, with the snake's own body and tail beside the enemy's.
    fn draw_signs(&self, canvas: &mut Canvas) {
        const OWN: i32 = PANEL + 35;
        let places = [
            (PANEL, 0, "EMPTY"),
            (PANEL, 1, "WALL"),
            (PANEL, 2, "HEAD"),
            (PANEL, 3, "BODY"),
            (PANEL, 4, "TAIL"),
            (OWN, 3, ""),
            (OWN, 4, ""),
        ];
        for ((symbol, digit), (x, row, name)) in Symbol::ALL.into_iter().zip(1..).zip(places) {
            let y = 14 + 6 * row + i32::from(row > 1) * 2;
            canvas.text(x, y, &digit.to_string(), Style::SMALL);
            canvas.art(x + 5, y, sign_of(symbol));
            canvas.text(x + 12, y, name, Style::SMALL);
            canvas.clickable(
                Rect::new(x - 1, y, if x == OWN { 12 } else { 34 }, 6),
                Key::for_digit(digit),
            );
        }
        canvas.text(OWN + 1, 26, "MY", Style::SMALL);
        canvas.fill(Rect::new(OWN - 2, 26, 1, 19), Pen::Green);
    }

    pub fn draw<Own>(&self, canvas: &mut Canvas, own: OwnKeys<Own>, remark: String, idle: Millis) {
        GRID.draw_card(canvas, self.draft.card(), Placement::UPRIGHT);
        let cell = GRID.cell(self.cursor);
        // Around an inverse cell, only blinking makes the cursor stand out.
        if !self.test().is_some_and(|test| test.negated) || idle.in_first_half_of(BLINK) {
            let frame = Rect::new(cell.x - 1, cell.y - 1, cell.width + 1, cell.height + 2);
            canvas.outline(frame, Pen::Orange);
        }
        self.declare_cell_clicks(canvas);

        canvas.fill(Rect::new(PANEL - 3, 0, 1, 55), Pen::Green);
        canvas.text(PANEL, 0, &self.heading(), Style::SMALL);
        let (status, is_warning) = self.status(remark, idle);
        canvas.text(PANEL, 7, &status, Style::SMALL.pen(Pen::Green));
        if is_warning {
            canvas.invert(Rect::new(PANEL - 1, 6, 47, 7), Pen::Orange);
        }
        self.draw_signs(canvas);
        match self.advice.filter(|_| idle < ADVICE_TIME) {
            Some(advice) => draw_banner(canvas, advice),
            None => self.menu.draw(canvas, &self.soft_keys(own)),
        }
    }
}

/// Returns the next group in the cycle, which has the AND groups first and then the OR groups.
fn next(colour: Colour) -> Colour {
    match colour {
        Colour::Grey => Colour::Black,
        Colour::Black => Colour::Red,
        Colour::Red => Colour::Green,
        Colour::Green => Colour::Blue,
        Colour::Blue => Colour::Grey,
    }
}
