//! A lesson: its scenes beside the task, and the player's cards played out in them.

mod editor;
mod texts;
mod view;

use std::cell::RefCell;
use std::rc::Rc;

use editor::{Hint, LessonEditor};

use super::debugger::{Debugger, NewCard};

use super::Go;
use crate::hardware::{Key, Millis, Press, TICK};
use crate::parts::{Confirm, LabelPicker, Notice, Question, Screen, Services};

use crate::snake::battle::Battle;
use crate::snake::contest::{Contest, Purpose};
use crate::snake::lessons::{Failure, LESSONS, Lesson, LessonRecords, Mistake, PUPIL, Size};
use crate::snake::rules::Card;
use crate::ui::{Canvas, SoftKey, SoftKeys};

const STEP_TIME: Millis = Millis(300);
/// How long a scene's start and its end are shown while it runs.
const PAUSE: Millis = Millis(600);
/// How long the task shows each of its scenes.
const SCENE_TIME: Millis = Millis(3000);

#[derive(Clone, Copy)]
enum Phase {
    Task,
    /// A scene is playing. The value is the failure that it will end in, if any.
    Running(Option<(Failure, Mistake)>),
    Failed(Failure, Mistake),
    Passed,
}

#[derive(Clone, Copy)]
enum Command {
    Edit,
    Hint,
    Why,
    Reset,
    List,
    Run,
    Skip,
    Next,
}

struct LessonScreen {
    index: usize,
    records: LessonRecords,
    phase: Phase,
    scene: usize,
    /// The replay of the player's cards in the current scene.
    battle: Battle,
    /// The time left until the next step or scene.
    wait: Millis,
}

/// Opens the first lesson that is not passed yet.
pub(super) fn open_next(services: &mut Services) -> Go {
    let records: LessonRecords = services.memory.load().unwrap_or_default();
    Go::open(LessonScreen::new(records.first_open().unwrap_or(0), records))
}

impl LessonScreen {
    fn new(index: usize, records: LessonRecords) -> Self {
        let battle = LESSONS[index].attempt(0, &records.cards(&LESSONS[index])).battle;
        Self { index, records, phase: Phase::Task, scene: 0, battle, wait: SCENE_TIME }
    }

    fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.index]
    }

    fn cards(&self) -> Vec<Card> {
        self.records.cards(self.lesson())
    }

    /// Shows a scene at its start, running or as part of the task.
    fn begin_scene(&mut self, scene: usize, runs: bool) {
        let attempt = self.lesson().attempt(scene, &self.cards());
        (self.phase, self.wait) =
            if runs { (Phase::Running(attempt.failure), PAUSE) } else { (Phase::Task, SCENE_TIME) };
        (self.scene, self.battle) = (scene, attempt.battle);
    }

    /// Runs the cards. A pass is saved at once, whether or not the player watches to the end.
    fn run(&mut self, services: &mut Services) {
        self.records = services.memory.load().unwrap_or_default();
        let (lesson, cards) = (self.lesson(), self.cards());
        if lesson.is_passed_by(&cards) {
            self.update(services, |records| records.note_solution(lesson.id, Size::of(&cards)));
        }
        self.begin_scene(0, true);
    }

    fn update(&mut self, services: &mut Services, change: impl FnOnce(&mut LessonRecords)) {
        self.records = services.memory.update(|records: &mut LessonRecords| {
            change(records);
            records.clone()
        });
    }

    /// Plays a step, or goes on from a scene's end.
    fn run_on(&mut self, failure: Option<(Failure, Mistake)>) {
        match failure {
            _ if !self.battle.is_at_rounds_end() => {
                self.battle.play_step();
                self.wait = if self.battle.is_at_rounds_end() { PAUSE } else { STEP_TIME };
            }
            Some((failure, mistake)) => {
                self.battle.show_round(0);
                for _ in 1..mistake.step {
                    self.battle.play_step();
                }
                self.phase = Phase::Failed(failure, mistake);
            }
            None if self.scene + 1 < self.lesson().scenes.len() => {
                self.begin_scene(self.scene + 1, true)
            }
            None => self.phase = Phase::Passed,
        }
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        if let Phase::Running(_) = self.phase {
            return SoftKeys([
                None,
                None,
                None,
                None,
                None,
                SoftKey::action("SKIP", Command::Skip),
            ]);
        }
        let is_passed = self.records.best(self.lesson()).is_some();
        SoftKeys([
            SoftKey::menu("EDIT", Command::Edit),
            SoftKey::menu("HINT", Command::Hint),
            match self.phase {
                Phase::Failed(..) => SoftKey::menu("WHY", Command::Why),
                _ => SoftKey::action("REDO", Command::Reset)
                    .filter(|_| self.cards() != self.lesson().start),
            },
            SoftKey::menu("LIST", Command::List),
            SoftKey::action("RUN", Command::Run),
            SoftKey::action("NEXT", Command::Next).filter(|_| is_passed),
        ])
    }

    fn obey(&mut self, command: Command, services: &mut Services) -> Go {
        match command {
            Command::Edit => return self.edit(None, services),
            Command::Hint => return Go::open(Hint::new(self.lesson())),
            Command::Why => return self.debug(),
            Command::List => return self.list(),
            Command::Reset => return self.ask_to_reset(),
            Command::Run => self.run(services),
            Command::Skip => {
                while let Phase::Running(failure) = self.phase {
                    self.run_on(failure);
                }
            }
            Command::Next if self.index + 1 < LESSONS.len() => {
                *self = Self::new(self.index + 1, self.records.clone())
            }
            Command::Next => {
                let text = "THAT WAS THE LAST LESSON. ON THE TITLE, EDIT AND THEN NEW MAKE A SNAKE OF YOUR OWN. \
                            TEST IT AFTER EACH EDIT, AND TAKE IT UP THE LADDER.";
                return Go::replace(Notice::new("Well done!", text));
            }
        }
        Go::Stay
    }

    fn edit(&mut self, new_card: Option<NewCard>, services: &mut Services) -> Go {
        self.begin_scene(self.scene, false);
        Self::ask(
            LessonEditor::new(self.lesson(), self.cards(), new_card, services),
            |screen, (), services| {
                screen.run(services);
                Go::Stay
            },
        )
    }

    fn debug(&self) -> Go {
        let contest = Rc::new(RefCell::new(Contest::of(Purpose::Show, self.battle.clone())));
        let debugger = Debugger::new(contest, PUPIL).with_most_cards(self.lesson().most_cards);
        Self::ask(debugger, |screen, (_, new_card), services| match new_card {
            Some(new_card) => screen.edit(Some(new_card), services),
            None => Go::Stay,
        })
    }

    fn ask_to_reset(&self) -> Go {
        Self::ask(
            Confirm::from("Go back to this lesson's starting cards?"),
            |screen, (), services| {
                let lesson = screen.lesson();
                screen.update(services, |records| records.keep_cards(lesson, &lesson.start));
                screen.begin_scene(0, false);
                Go::Stay
            },
        )
    }

    fn list(&self) -> Go {
        type List = LabelPicker<Services, (), usize>;
        let labels =
            LESSONS.iter().zip(1..).map(|(lesson, number)| format!("{number} {}", lesson.title));
        let remarks = LESSONS
            .iter()
            .map(|lesson| texts::standing(lesson, self.records.best(lesson)).to_owned());
        let list = List::of_labels(
            "Lessons",
            labels,
            vec![SoftKey::action("OPEN", ())],
            |index, (), _| List::answer(index),
        );
        Self::ask(list.with_remarks(remarks).at(self.index), |screen, index, _| {
            *screen = Self::new(index, screen.records.clone());
            Go::Stay
        })
    }
}

impl Screen<Services> for LessonScreen {
    fn show(&mut self, services: &mut Services) -> Go {
        self.records = services.memory.load().unwrap_or_default();
        Go::Stay
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        let count = self.lesson().scenes.len();
        let command = match (press.key, self.phase) {
            (Key::Exe | Key::Exit | Key::Ac, Phase::Running(_)) => Some(Command::Skip),
            (Key::Exit, _) => return Go::Close,
            (Key::Exe, Phase::Passed) => Some(Command::Next),
            (Key::Exe, _) => Some(Command::Edit),
            (Key::Left | Key::Right, _) => {
                self.begin_scene(
                    (self.scene + if press.key == Key::Left { count - 1 } else { 1 }) % count,
                    false,
                );
                None
            }
            (Key::Eight, _) => Some(Command::Run),
            (key, _) => self.soft_keys().command(key),
        };
        command.map_or(Go::Stay, |command| self.obey(command, services))
    }

    fn tick(&mut self, _: &mut Services) -> Go {
        self.wait = self.wait - TICK;
        match self.phase {
            _ if self.wait > Millis::ZERO => {}
            Phase::Task => self.begin_scene((self.scene + 1) % self.lesson().scenes.len(), false),
            Phase::Running(failure) => self.run_on(failure),
            Phase::Failed(..) | Phase::Passed => {}
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        self.draw_picture(canvas);
        self.draw_words(canvas);
        self.soft_keys().draw(canvas);
    }

    /// Ignores other windows' saves during a run and its result, which belong to the cards that ran.
    fn follows_memory(&self) -> bool {
        !matches!(self.phase, Phase::Running(_) | Phase::Failed(..) | Phase::Passed)
    }
}
