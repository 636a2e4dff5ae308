//! One snake's turns, one at a time: the card that decided, beside what the snake saw.

use super::card_view::Grid;
use super::watch::SharedContest;
use super::{Go, short};
use crate::hardware::{Key, Pen, Press};
use crate::number::Number;
use crate::parts::{Question, Screen, Services};
use crate::snake::SLOTS;
use crate::snake::battle::Battle;
use crate::snake::rules::{CARD_SIZE, Card, Direction, Placement, Point, Turn};
use crate::ui::{Canvas, Font, Rect, SoftKey, SoftKeys, Style};

const CARD: Grid = Grid { origin: Point::new(1, 8), pitch: Point::new(10, 7) };
const SIGHT: Grid = Grid { origin: Point::new(79, 8), pitch: Point::new(7, 7) };

#[derive(Clone, Copy)]
enum Command {
    Back,
    Forward,
    /// So many slots on.
    OtherSnake(usize),
}

fn soft_keys() -> SoftKeys<Command> {
    SoftKeys::from_left([
        SoftKey::action("◁", Command::Back),
        SoftKey::action("▷", Command::Forward),
        SoftKey::action("WHO", Command::OtherSnake(1)),
    ])
}

pub(super) struct Debugger {
    contest: SharedContest,
    slot: usize,
}

impl Debugger {
    pub fn new(contest: SharedContest, slot: usize) -> Self {
        seek(&mut contest.borrow_mut().battle, slot);
        Self { contest, slot }
    }
}

impl Question for Debugger {
    /// The slot of the snake that was looked at last.
    type Answer = usize;
}

impl Screen<Services> for Debugger {
    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        let command = match press.key {
            Key::Exit => return Self::answer(self.slot),
            Key::Left => Some(Command::Back),
            Key::Right | Key::Exe => Some(Command::Forward),
            Key::Down => Some(Command::OtherSnake(1)),
            Key::Up => Some(Command::OtherSnake(SLOTS - 1)),
            key => soft_keys().command(key),
        };
        let battle = &mut self.contest.borrow_mut().battle;
        match command {
            Some(Command::Back) => battle.rewind_to(|battle| turn_of(battle, self.slot).is_some()),
            Some(Command::Forward) => step_forward(battle, self.slot),
            Some(Command::OtherSnake(step)) => {
                self.slot = battle.next_snake(self.slot, step);
                seek(battle, self.slot);
            }
            None => {}
        }
        Go::Stay
    }

    fn tick(&mut self, services: &mut Services) -> Go {
        self.contest.borrow_mut().settle_if_decided(&mut services.memory);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        draw(canvas, &self.contest.borrow().battle, self.slot);
    }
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

fn arrow(direction: Direction) -> &'static str {
    ["↑", "→", "↓", "←"][direction as usize]
}

fn draw(canvas: &mut Canvas, battle: &Battle, slot: usize) {
    let (round, turn) = (battle.round(), turn_of(battle, slot));
    let step = round.steps() + u16::from(round.is_between_steps() && !battle.is_at_rounds_end());
    canvas.text(0, 0, &Font::Small.fit(&short(battle.name(slot)), 40), Style::SMALL);
    canvas.text(128, 0, &format!("STEP {}", Number::from(u32::from(step))), Style::SMALL.right());
    canvas.fill(Rect::new(74, 7, 1, 48), Pen::Green);
    soft_keys().draw(canvas);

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
        SIGHT.draw_sight(
            canvas,
            round.board(),
            slot,
            head - head_on_card,
            Point::new(CARD_SIZE, CARD_SIZE),
        );
    }
}

/// Returns how the card lay.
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
    canvas.text(44, 0, &format!("CARD {} {action}", Number::from(index + 1)), Style::SMALL);
    let is_tie = candidates.len() > 1 && !card.stays;
    let remark = match (is_tie, placement.mirrored) {
        (true, true) => "TIE, MIRRORED",
        (true, false) => "TIE: BY CHANCE",
        (false, true) => "MIRRORED",
        (false, false) => "",
    };
    canvas.text(128, 58, remark, Style::SMALL.pen(Pen::Orange).right());
    placement
}

fn explanation(battle: &Battle, turn: Option<Turn>) -> String {
    match turn {
        None if battle.is_at_rounds_end() => "THE ROUND IS OVER.".to_owned(),
        None => "BITTEN DOWN: IT HAS NO MORE TURNS.".to_owned(),
        Some(Turn { direction: None, .. }) => "NO LEGAL MOVE.\nIT WAITS.".to_owned(),
        Some(Turn { direction: Some(direction), decision: None, .. }) => {
            format!("MOVES {}\nA RECORDING HOLDS NO CARDS.", arrow(direction))
        }
        Some(Turn { direction: Some(direction), decision: Some(decision), .. }) => {
            let how =
                if decision.candidates.len() == 1 { "ONLY ONE WAY:" } else { "CHANCE DECIDES:" };
            format!("NO CARD FITS.\n{how} {}", arrow(direction))
        }
    }
}
