//! Editing a lesson's cards, and its hint.

use crate::hardware::{Key, Modifiers, Press};
use crate::parts::{Question, Screen, Services};
use crate::snake::UndoSteps;
use crate::snake::lessons::{Lesson, LessonRecords};
use crate::snake::rules::{Card, Placement, Point};
use crate::snake::screens::Go;
use crate::snake::screens::card_editor::{CardEditor, FREE_ROW, OwnKeys, PANEL};
use crate::snake::screens::card_view::{Grid, frame_of};
use crate::snake::screens::debugger::NewCard;
use crate::ui::{Canvas, Pager, Rect, SoftKey, SoftMenu, Style};

#[derive(Clone, Copy)]
enum Command {
    Hint,
    Run,
}

pub(super) struct LessonEditor {
    lesson: &'static Lesson,
    cards: CardEditor,
    saved: Vec<Card>,
}

fn own_keys() -> OwnKeys<Command> {
    OwnKeys {
        first: [SoftKey::menu("HINT", Command::Hint), SoftKey::action("RUN", Command::Run)],
        last: None,
    }
}

impl LessonEditor {
    pub fn new(
        lesson: &'static Lesson,
        saved: Vec<Card>,
        new_card: Option<NewCard>,
        services: &mut Services,
    ) -> Self {
        let mut draft =
            UndoSteps::draft(lesson.id, &saved, lesson.most_cards, &mut services.memory);
        // The last card is the one to work on, or the one to add another after.
        draft.turn_to(saved.len());
        let mut cards = CardEditor::new(draft);
        (cards.is_pro, cards.menu) = (lesson.pro, SoftMenu::at_page(lesson.tool_page));
        if let Some((_, test)) = saved.iter().flat_map(Card::tests).last() {
            cards.choose_group(test.colour);
        }
        if let Some(new_card) = new_card {
            new_card.insert_into(&mut cards);
        }
        Self { lesson, cards, saved }
    }

    fn save_cards(&mut self, services: &mut Services) {
        if self.saved != self.cards.draft().cards() {
            self.saved = self.cards.draft().cards().to_vec();
            services
                .memory
                .update(|records: &mut LessonRecords| records.keep_cards(self.lesson, &self.saved));
        }
    }

    /// Returns the line under the heading. The first lesson takes a single key, which the line names.
    fn remark(&self) -> String {
        let draft = self.cards.draft();
        match self.lesson.first_key.as_deref() {
            Some(remark) if draft.card().is_blank() => remark.to_owned(),
            Some(_) => "NOW RUN IT".to_owned(),
            None if draft.card().is_blank() || self.cards.test().is_some() => String::new(),
            None => "EXIT: SCENE".to_owned(),
        }
    }
}

impl Question for LessonEditor {
    /// An answer means that the player wants to run the cards.
    type Answer = ();
}

impl Screen<Services> for LessonEditor {
    /// Turns off A-LOCK, which would turn the digits into letters.
    fn show(&mut self, services: &mut Services) -> Go {
        services.modifiers = Modifiers::default();
        Go::Stay
    }

    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        self.cards.advice = None;
        let command = match press.key {
            Key::Exit => return Go::Close,
            _ if press.digit() == Some(8) => Some(Command::Run),
            _ if press.digit() == Some(9) => Some(Command::Hint),
            _ => self.cards.press(press, own_keys()),
        };
        match command {
            Some(Command::Hint) => Go::open(Hint::new(self.lesson)),
            Some(Command::Run) => Self::answer(()),
            None => Go::Stay,
        }
    }

    fn tick(&mut self, services: &mut Services) -> Go {
        self.save_cards(services);
        Go::Stay
    }

    fn save(&mut self, services: &mut Services) {
        self.save_cards(services);
        UndoSteps::keep(self.lesson.id, self.cards.draft(), &mut services.memory);
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services) {
        self.cards.draw(canvas, own_keys(), self.remark(), services.idle);
        canvas.key_hint(PANEL - 1, FREE_ROW, Key::Eight, "RUN");
        canvas.key_hint(PANEL + 23, FREE_ROW, Key::Nine, "HɪNT");
    }
}

/// A lesson's hint: a page of text, followed by a page for each card of the answer.
pub(super) struct Hint {
    lesson: &'static Lesson,
    pager: Pager,
}

impl Hint {
    pub fn new(lesson: &'static Lesson) -> Self {
        Self { lesson, pager: Pager::new(1 + lesson.answer.len()) }
    }
}

impl Screen<Services> for Hint {
    /// On the first page EXE closes the hint, so that nobody sees the answer without asking for it.
    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        let is_done = press.key == Key::Exe && self.pager.page() == 0;
        if !is_done && self.pager.press(press.key) { Go::Stay } else { Go::Close }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        const GRID: Grid = Grid { origin: Point::new(2, 12), pitch: Point::new(10, 6) };
        let Some(index) = self.pager.page().checked_sub(1) else {
            self.pager.draw(canvas, "Hint", &self.lesson.hint, false);
            canvas.text(1, 58, "EXE: BACK", Style::SMALL);
            canvas.text(105, 58, "THE ANSWER:", Style::SMALL.right());
            return canvas.clickable(Rect::new(0, 56, 40, 8), [Key::Exe]);
        };
        let card = &self.lesson.answer[index];
        self.pager.draw(canvas, "The answer", "", false);
        GRID.draw_card(canvas, card, Placement::UPRIGHT);
        canvas.text(80, 24, &format!("CARD {}", index + 1), Style::SMALL);
        if self.lesson.pro {
            canvas.text(80, 32, frame_of(card), Style::SMALL);
        }
    }
}
