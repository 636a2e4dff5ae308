//! A lesson: its scenes beside the task, and the player's cards played out in them.

use std::cell::RefCell;
use std::rc::Rc;

use super::arena_view::{ArenaView, LARGE_CELL};

use super::debugger::{Debugger, NewCard};
use super::lesson_editor::{Hint, LessonEditor};
use super::{Go, lesson_texts};
use crate::hardware::{Key, Millis, Pen, Press, TICK};
use crate::parts::{Confirm, Notice, Picker, Question, Screen, Services};

use crate::snake::battle::Battle;
use crate::snake::contest::{Contest, Purpose};
use crate::snake::lessons::{
    Failure, Goal, LESSONS, Lesson, LessonRecords, Mistake, PUPIL, SCENE_SIZE, Size,
};
use crate::snake::rules::{Card, Point};
use crate::ui::{Canvas, Font, Rect, SoftKey, SoftKeys, Style};

const PICTURE: Rect = Rect::new(0, 0, LARGE_CELL * SCENE_SIZE + 1, LARGE_CELL * SCENE_SIZE + 1);
const TEXT: Rect = Rect::new(58, 10, 70, 45);
const FLAG: &str = ".ooo. .oooo .oo.. .#... .#...";
const STEP_TIME: Millis = Millis(300);
/// How long a scene's start and its end are shown while it runs.
const PAUSE: Millis = Millis(600);
/// How long the task shows each of its scenes.
const SCENE_TIME: Millis = Millis(3000);

#[derive(Clone, Copy)]
enum Phase {
    Task,
    /// With how this scene will end.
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
    /// The player's cards in that scene.
    battle: Battle,
    /// Until the next step or scene.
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

    /// A pass is entered at once, whether or not it is watched to its end.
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
            Command::Edit => return self.edit(None),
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

    fn edit(&mut self, new_card: Option<NewCard>) -> Go {
        self.begin_scene(self.scene, false);
        Self::ask(
            LessonEditor::new(self.lesson(), self.cards(), new_card),
            |screen, (), services| {
                screen.run(services);
                Go::Stay
            },
        )
    }

    fn debug(&self) -> Go {
        let contest = Rc::new(RefCell::new(Contest::of(Purpose::Show, self.battle.clone())));
        let debugger = Debugger::new(contest, PUPIL).with_most_cards(self.lesson().most_cards);
        Self::ask(debugger, |screen, (_, new_card), _| match new_card {
            Some(new_card) => screen.edit(Some(new_card)),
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
        type List = Picker<Services, (), usize>;
        let labels =
            LESSONS.iter().zip(1..).map(|(lesson, number)| format!("{number} {}", lesson.title));
        let remarks = LESSONS
            .iter()
            .map(|lesson| lesson_texts::standing(lesson, self.records.best(lesson)).to_owned());
        let list =
            List::new("Lessons", labels, vec![SoftKey::action("OPEN", ())], |index, (), _| {
                List::answer(index)
            });
        Self::ask(list.with_remarks(remarks).at(self.index), |screen, index, _| {
            *screen = Self::new(index, screen.records.clone());
            Go::Stay
        })
    }

    fn draw_picture(&self, canvas: &mut Canvas) {
        let scene = &self.lesson().scenes[self.scene];
        let corner = Point::new(LARGE_CELL * scene.corner.x + 1, LARGE_CELL * scene.corner.y + 1);
        let (view, board) =
            (ArenaView { area: PICTURE, cell: LARGE_CELL, corner }, self.battle.round().board());
        view.draw(canvas, &self.battle);
        if let Goal::Flag(flag) = scene.goal
            && board.occupant(flag).is_none()
        {
            view.draw_sign(canvas, flag, FLAG);
        }
        if let Phase::Failed(_, mistake) = self.phase
            && let Some(way) = mistake.turn.direction
        {
            view.draw_sign(
                canvas,
                board.body(PUPIL)[0] + way.offset(),
                "o...o .o.o. ..o.. .o.o. o...o",
            );
        }
        canvas.fill(Rect::new(PICTURE.right(), 0, 1, PICTURE.height), Pen::Green);
    }

    fn draw_words(&self, canvas: &mut Canvas) {
        let (lesson, small, green) =
            (self.lesson(), Style::SMALL.tight(), Style::SMALL.pen(Pen::Green));
        let (scene, count) = (&lesson.scenes[self.scene], lesson.scenes.len());
        let title = format!("{} {}", self.index + 1, lesson.title);
        let (heading, text) = match self.phase {
            Phase::Task => (title, lesson.task.clone()),
            Phase::Running(_) => (title, format!("\nSTEP {}", self.battle.round().steps())),
            Phase::Failed(failure, mistake) => {
                let (heading, text) = lesson_texts::failure(failure, mistake, &self.cards());
                (heading.to_owned(), text)
            }
            Phase::Passed => ("Passed!".to_owned(), lesson.learned.clone()),
        };
        let (font, heading) = match Font::Large.width(&heading) < TEXT.width {
            true => (Font::Large, heading),
            false => (Font::Small, heading.to_uppercase()),
        };
        canvas.text(TEXT.middle_x(), 4 - font.height() / 2, &heading, Style::of(font).centred());
        canvas.invert(Rect::new(TEXT.x - 2, 0, TEXT.width + 2, 9), Pen::Blue);
        canvas.paragraph(TEXT, &text, small);
        if let Phase::Passed = self.phase {
            let (own, ours) = (Size::of(&self.cards()), lesson.our_best());
            canvas.text(106, 37, "CARDS", green.right());
            canvas.text(128, 37, "CELLS", green.right());
            for (who, size, y) in [("YOU", own, 43), ("OUR BEST", ours, 49)] {
                canvas.text(TEXT.x, y, who, small);
                canvas.number(100, y, size.cards, small);
                canvas.number(121, y, size.cells, small);
            }
            return;
        }
        if count > 1 {
            canvas.text(TEXT.x, 43, &format!("SCENE {} OF {count}:", self.scene + 1), green);
        }
        canvas.text(TEXT.x, 49, &lesson_texts::goal(scene), green);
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_text_has_room() {
        let lines = |text: &str| Font::Small.wrap(text, TEXT.width).len();
        for lesson in LESSONS.iter() {
            assert!(lines(&lesson.task) <= 5 && lines(&lesson.learned) <= 4, "{}", lesson.id);
            assert!(Font::Small.wrap(&lesson.hint, 126).len() <= 6, "{}", lesson.id);
            for (index, scene) in lesson.scenes.iter().enumerate() {
                assert_eq!(lines(&lesson_texts::goal(scene)), 1, "{}", lesson.id);
                if let Some((failure, mistake)) = lesson.attempt(index, &lesson.start).failure {
                    let (_, text) = lesson_texts::failure(failure, mistake, &lesson.start);
                    assert!(lines(&text) <= 5, "{text}");
                }
            }
        }
    }
}
