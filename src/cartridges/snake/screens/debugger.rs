//! One snake's turns, one at a time: the card that decided, beside what the snake saw.

use super::card_editor::CardEditor;
use super::card_view::{Grid, arrow};
use super::watch::SharedContest;
use super::{Go, draw_banner, short};
use crate::hardware::{Key, Millis, Pen, Press};
use crate::parts::{Question, Screen, Services};
use crate::snake::SLOTS;
use crate::snake::battle::Battle;
use crate::snake::rules::{CARD_SIZE, Card, Direction, MAX_CARDS, Placement, Point, Set, Turn};
use crate::snake::sight::card_from_sight;
use crate::ui::{Canvas, Rect, SoftKey, SoftKeys, Style};

const CARD: Grid = Grid { origin: Point::new(1, 8), pitch: Point::new(10, 7) };
const SIGHT: Grid = Grid { origin: Point::new(79, 8), pitch: Point::new(7, 7) };
const MESSAGE_TIME: Millis = Millis(1500);

#[derive(Clone, Copy)]
enum Command {
    Back,
    Forward,
    /// Switches to another snake, moving this many slots at a time.
    OtherSnake(usize),
    NextBite,
    NewCard,
}

/// A card made from what a snake saw, and the index to insert it at so that it decides there.
pub(super) struct NewCard {
    index: usize,
    card: Card,
}

impl NewCard {
    pub fn insert_into(self, editor: &mut CardEditor) {
        editor.change(|draft| draft.insert_at(self.index, self.card));
        editor.advice = Some("CLEAR NEEDLESS SIGNS WITH 0");
    }
}

pub(super) struct Debugger {
    contest: SharedContest,
    slot: usize,
    /// The most cards that the snake may have.
    most_cards: usize,
    /// A message in reply to the last key, if that key needs one.
    message: Option<String>,
    /// A report's advice: the number of a turn, and any way to try in it. Only this snake is shown then.
    advice: Option<(usize, Option<Direction>)>,
}

impl Debugger {
    pub fn new(contest: SharedContest, slot: usize) -> Self {
        seek(&mut contest.borrow_mut().battle, slot);
        Self { contest, slot, most_cards: MAX_CARDS, message: None, advice: None }
    }

    pub fn with_most_cards(self, most_cards: usize) -> Self {
        Self { most_cards, ..self }
    }

    pub fn advising(self, way: Option<Direction>, message: String) -> Self {
        let advice = Some((self.contest.borrow().battle.turns_played(), way));
        Self { advice, message: Some(message), ..self }
    }

    /// The snake's turn, if its cards decide it and it has a way to go.
    fn open_turn(&self) -> Option<Turn> {
        let turn = turn_of(&self.contest.borrow().battle, self.slot)?;
        turn.decision.filter(|decision| !decision.candidates.is_empty()).map(|_| turn)
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        let has_room = self.contest.borrow().battle.cards(self.slot).len() < self.most_cards;
        SoftKeys::from_left([
            SoftKey::action("◁", Command::Back),
            SoftKey::action("▷", Command::Forward),
            SoftKey::action("WHO", Command::OtherSnake(1)).filter(|_| self.advice.is_none()),
            SoftKey::action("BITE", Command::NextBite),
            SoftKey::menu("NEW", Command::NewCard)
                .filter(|_| has_room && self.open_turn().is_some()),
        ])
    }

    /// Asks which way the snake should go, and answers with a card that makes it go that way.
    fn make_card(&mut self) -> Go {
        let battle = &self.contest.borrow().battle;
        let (count, board) = (battle.cards(self.slot).len(), battle.round().board().clone());
        let index = self.open_turn().and_then(|turn| turn.decision?.card).unwrap_or(count);
        let advised = self
            .advice
            .filter(|advice| advice.0 == battle.turns_played())
            .and_then(|advice| advice.1);
        Self::ask(
            WhichWay { legal: board.legal_moves(self.slot), advised },
            move |debugger, direction, _| {
                let card = card_from_sight(&board, debugger.slot, direction);
                Self::answer((debugger.slot, Some(NewCard { index, card })))
            },
        )
    }
}

impl Question for Debugger {
    /// The slot of the snake that was looked at last, and any card that was made for it.
    type Answer = (usize, Option<NewCard>);
}

impl Screen<Services> for Debugger {
    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        let command = match press.key {
            Key::Exit => return Self::answer((self.slot, None)),
            Key::Left => Some(Command::Back),
            Key::Right | Key::Exe => Some(Command::Forward),
            Key::Down | Key::Up if self.advice.is_some() => None,
            Key::Down => Some(Command::OtherSnake(1)),
            Key::Up => Some(Command::OtherSnake(SLOTS - 1)),
            key => self.soft_keys().command(key),
        };
        self.message = None;
        if let Some(Command::NewCard) = command {
            return self.make_card();
        }
        let battle = &mut self.contest.borrow_mut().battle;
        match command {
            Some(Command::Back) => battle.rewind_to(|battle| turn_of(battle, self.slot).is_some()),
            Some(Command::Forward) => step_forward(battle, self.slot),
            Some(Command::OtherSnake(step)) => {
                self.slot = battle.next_snake(self.slot, step);
                seek(battle, self.slot);
            }
            Some(Command::NextBite) => self.message = Some(go_to_bite(battle, self.slot)),
            Some(Command::NewCard) | None => {}
        }
        Go::Stay
    }

    fn tick(&mut self, services: &mut Services) -> Go {
        self.contest.borrow_mut().settle_if_decided(&mut services.memory);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services) {
        draw(canvas, &self.contest.borrow().battle, self.slot);
        match &self.message {
            Some(message) if services.idle < MESSAGE_TIME => draw_banner(canvas, message),
            _ => self.soft_keys().draw(canvas),
        }
    }
}

/// Asks for one of these directions, in place of the debugger's card.
struct WhichWay {
    legal: Set,
    advised: Option<Direction>,
}

impl WhichWay {
    fn soft_keys(&self) -> SoftKeys<Direction> {
        SoftKeys::from_left(self.legal.directions().map(|way| SoftKey::action(arrow(way), way)))
    }
}

impl Question for WhichWay {
    type Answer = Direction;
}

impl Screen<Services> for WhichWay {
    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        let by_arrow =
            [Key::Up, Key::Right, Key::Down, Key::Left].iter().position(|&key| key == press.key);
        let by_arrow =
            by_arrow.filter(|&way| self.legal.contains(way)).map(|way| Direction::ALL[way]);
        match by_arrow.or(self.soft_keys().command(press.key)) {
            Some(direction) => Self::answer(direction),
            None if matches!(press.key, Key::Exit | Key::Ac) => Go::Close,
            None => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        canvas.fill(Rect::new(0, 7, 74, 49), Pen::Clear);
        canvas.fill(Rect::new(0, 56, 128, 8), Pen::Clear);
        let advice = self.advised.map_or(String::new(), |way| format!("\nTIP: {}", arrow(way)));
        let text =
            &format!("A NEW CARD FROM THIS PICTURE.\n\nWHICH WAY SHOULD THE SNAKE GO?{advice}");
        canvas.paragraph(Rect::new(0, 14, 72, 40), text, Style::SMALL.pen(Pen::Orange));
        self.soft_keys().draw(canvas);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// Goes to the turn in which the snake next bites, or to its last choice before it is next bitten.
/// Returns a message that says what was found.
fn go_to_bite(battle: &mut Battle, slot: usize) -> String {
    let mut ahead = battle.clone();
    while let Some((bite, turns)) =
        ahead.next_bite(|bite| bite.biter == slot || bite.victim == slot)
    {
        for _ in 0..=turns {
            ahead.play_turn();
        }
        let has_choice = |battle: &Battle| battle.round().board().legal_moves(slot).len() > 1;
        let mut found = ahead.clone();
        found.rewind_to(|battle| {
            turn_of(battle, slot).is_some() && (bite.biter == slot || has_choice(battle))
        });
        if found.turns_played() > battle.turns_played() {
            *battle = found;
            return match bite.biter == slot {
                true => format!("THIS MOVE BITES {}", short(battle.name(bite.victim))),
                false => format!("AFTER THIS, {} BITES IT", short(battle.name(bite.biter))),
            };
        }
    }
    "NO MORE BITES IN THIS ROUND".to_owned()
}

fn turn_of(battle: &Battle, slot: usize) -> Option<Turn> {
    battle.upcoming().filter(|turn| turn.slot == slot)
}

/// Plays on to just before the snake's next turn, if it has one.
fn seek(battle: &mut Battle, slot: usize) {
    let can_move = |battle: &Battle| battle.round().board().movers().contains(slot);
    while can_move(battle) && turn_of(battle, slot).is_none() && battle.play_turn() {}
}

fn step_forward(battle: &mut Battle, slot: usize) {
    if !battle.play_turn() {
        battle.begin_next_round();
    }
    seek(battle, slot);
}

fn draw(canvas: &mut Canvas, battle: &Battle, slot: usize) {
    let (round, turn) = (battle.round(), turn_of(battle, slot));
    let step = round.steps() + u16::from(round.is_between_steps() && !battle.is_at_rounds_end());
    canvas.text(0, 0, &super::fit(battle.name(slot), 32), Style::SMALL);
    canvas.text(128, 0, &format!("STEP {step}"), Style::SMALL.right());
    canvas.text(77, 0, "SEES", Style::SMALL.pen(Pen::Green));
    canvas.fill(Rect::new(74, 0, 1, 55), Pen::Green);

    let mut head_on_card = Point::new(CARD_SIZE / 2, CARD_SIZE / 2);
    match turn.and_then(|turn| Some((turn, turn.decision?.card?))) {
        Some((turn, index)) => {
            let card = &battle.cards(slot)[index];
            let placement = draw_decision(canvas, battle, turn, card, index);
            head_on_card = Grid::place_when_laid(card.head(), placement);
        }
        None => {
            canvas.paragraph(Rect::new(0, 14, 72, 40), &explanation(battle, turn), Style::SMALL)
        }
    }
    if let Some(&head) = round.board().body(slot).front() {
        SIGHT.draw_sight(canvas, round.board(), slot, head - head_on_card);
    }
}

/// Draws the card that decided a turn, and returns the placement in which it fitted.
fn draw_decision(
    canvas: &mut Canvas,
    battle: &Battle,
    turn: Turn,
    card: &Card,
    index: usize,
) -> Placement {
    let candidates = turn.decision.map(|decision| decision.candidates).unwrap_or_default();
    let direction =
        turn.direction.unwrap_or(Direction::ALL[candidates.members().next().unwrap_or(0)]);
    let best = Placement::best(direction, card, battle.round().board(), turn.slot);
    let placement = best.map_or(Placement::UPRIGHT, |(placement, _)| placement);
    CARD.draw_card(canvas, card, placement);

    let action = turn.direction.map_or("STAY", arrow);
    canvas.text(35, 0, &format!("CARD {} {action}", index + 1), Style::SMALL);
    let is_tie = candidates.len() > 1 && !card.stays;
    let remark = match (is_tie, placement.mirrored) {
        (true, true) => "TIE,↔",
        (true, false) => "TIE",
        (false, true) => "FLIP",
        (false, false) => "",
    };
    canvas.text(128, 58, remark, Style::SMALL.pen(Pen::Orange).right());
    placement
}

fn explanation(battle: &Battle, turn: Option<Turn>) -> String {
    match turn {
        None if battle.is_at_rounds_end() => "THE ROUND IS OVER.".to_owned(),
        None => "BITTEN DOWN: IT HAS NO MORE TURNS.".to_owned(),
        Some(Turn { direction: None, decision: None, .. }) => "IT WAITS.".to_owned(),
        Some(Turn { direction: None, .. }) => "NO LEGAL MOVE.\nIT WAITS.".to_owned(),
        Some(Turn { direction: Some(direction), decision: None, .. }) => {
            format!("MOVES {}\nITS CARDS ARE NOT KNOWN.", arrow(direction))
        }
        Some(Turn { direction: Some(direction), decision: Some(decision), .. }) => {
            let how =
                if decision.candidates.len() == 1 { "ONLY ONE WAY:" } else { "CHANCE DECIDES:" };
            format!("NO CARD FITS.\n{how} {}\n\nF5 MAKES A CARD FOR THIS PLACE.", arrow(direction))
        }
    }
}
