//! Editing one of the player's snakes, and trying it out.

use super::all_cards::AllCards;
use super::card_editor::{CardEditor, FREE_ROW, OwnKeys, PANEL, PRO_PAGE};
use super::debugger::NewCard;
use super::help::Help;
use super::judging::Judging;
use super::test_result::{Edit, TestResult};
use super::{Go, Watch};
use crate::hardware::{Key, Modifiers, Press};
use crate::parts::{Question, Screen, Services};
use crate::snake::comparison::{TEST_ROUNDS, Versions};
use crate::snake::contest::Contest;
use crate::snake::library::Entry;
use crate::snake::progress::Progress;
use crate::snake::rules::{Card, MAX_CARDS};
use crate::snake::series::Series;
use crate::snake::{Snake, UndoSteps};
use crate::ui::{Canvas, SoftKey, SoftMenu};

#[derive(Clone, Copy)]
enum Command {
    Help,
    Try,
    SetPro(bool),
}

pub(super) struct Editor {
    entry: Entry,
    cards: CardEditor,
    progress: Progress,
    versions: Versions,
}

impl Editor {
    pub fn new(entry: Entry, new_card: Option<NewCard>, services: &mut Services) -> Self {
        let draft =
            UndoSteps::draft(entry.id(), &entry.snake.cards, MAX_CARDS, &mut services.memory);
        let cards = CardEditor::new(draft);
        let versions = Versions::new(&entry.snake.cards);
        let mut editor = Self { entry, cards, progress: Progress::default(), versions };
        if let Some(new_card) = new_card {
            new_card.insert_into(&mut editor.cards);
        }
        editor
    }

    fn own_keys(&self) -> OwnKeys<Command> {
        let is_pro = self.cards.is_pro;
        OwnKeys {
            first: [SoftKey::menu("HELP", Command::Help), SoftKey::action("TRY", Command::Try)],
            last: SoftKey::action(if is_pro { "EASY" } else { "PRO" }, Command::SetPro(!is_pro)),
        }
    }

    fn obey(&mut self, command: Command, services: &mut Services) -> Go {
        match command {
            Command::Help => Go::open(Help::from_editor()),
            Command::Try => {
                self.save(services);
                let trial = Contest::trial(&self.entry.snake, &self.progress, &mut services.rng);
                Self::ask(Watch::new(trial, services), |editor, new_card, _| {
                    new_card.insert_into(&mut editor.cards);
                    Go::Stay
                })
            }
            Command::SetPro(is_pro) => {
                services.memory.update(|progress: &mut Progress| progress.expert = is_pro);
                self.cards.is_pro = is_pro;
                self.cards.menu = SoftMenu::at_page(if is_pro { PRO_PAGE } else { 0 });
                Go::Stay
            }
        }
    }

    /// Returns a screen that plays the current cards, and any `other` cards, in the next pen.
    fn judging(&self, other: Option<&[Card]>) -> Judging {
        let series = |cards: &[Card]| {
            let snake = Snake::new(&self.entry.snake.name, cards.to_vec());
            Series::new(&snake, self.progress.next_pen(&snake), TEST_ROUNDS)
        };
        Judging::new(series(self.cards.draft().cards()), other.map(series))
    }

    fn test(&mut self) -> Go {
        self.versions.note_test(self.cards.draft().cards());
        Self::ask(self.judging(self.versions.last()), |_, (now, before), services| {
            now.note_fired(&mut services.memory);
            Self::ask(TestResult::new(now, before), |editor, edit, _| {
                match edit {
                    Edit::Insert(new_card) => new_card.insert_into(&mut editor.cards),
                    Edit::Restore(cards) => {
                        editor.versions = Versions::new(&cards);
                        editor.cards.change(|draft| draft.replace(cards));
                    }
                }
                Go::Stay
            })
        })
    }

    fn show_all_cards(&self) -> Go {
        Self::ask(self.judging(None), |editor, (series, _), services| {
            series.note_fired(&mut services.memory);
            Self::ask(AllCards::new(series, editor.cards.draft().index()), |editor, index, _| {
                editor.cards.change(|draft| draft.turn_to(index));
                Go::Stay
            })
        })
    }

    fn fired_remark(&self) -> String {
        match self.progress.fired(&self.entry.snake).get(self.cards.draft().index()) {
            None => String::new(),
            Some(count @ ..10_000) => format!("FIRED {count}"),
            Some(count) => format!("FIRED {}K", count / 1000),
        }
    }
}

impl Question for Editor {
    /// The player has left it.
    type Answer = ();
}

impl Screen<Services> for Editor {
    /// Reloads the progress, and turns off A-LOCK, which would turn the digits into letters.
    fn show(&mut self, services: &mut Services) -> Go {
        self.progress = services.memory.load().unwrap_or_default();
        (self.cards.is_pro, services.modifiers) = (self.progress.expert, Modifiers::default());
        Go::Stay
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        self.cards.advice = None;
        match (press.key, press.digit()) {
            (Key::Exit, _) => Self::answer(()),
            (_, Some(8)) => self.test(),
            (_, Some(9)) => self.show_all_cards(),
            _ => match self.cards.press(press, self.own_keys()) {
                Some(command) => self.obey(command, services),
                None => Go::Stay,
            },
        }
    }

    /// Saves the cards. Doing so here, not on the key press, shows an edit without waiting for disk.
    fn tick(&mut self, services: &mut Services) -> Go {
        self.entry.save_cards(self.cards.draft().cards(), &mut services.memory);
        Go::Stay
    }

    fn save(&mut self, services: &mut Services) {
        self.entry.save_cards(self.cards.draft().cards(), &mut services.memory);
        UndoSteps::keep(self.entry.id(), self.cards.draft(), &mut services.memory);
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services) {
        self.cards.draw(canvas, self.own_keys(), self.fired_remark(), services.idle);
        canvas.key_hint(PANEL - 1, FREE_ROW, Key::Eight, "TEST");
        canvas.key_hint(PANEL + 26, FREE_ROW, Key::Nine, "ALL");
    }
}
