//! The numbered puzzles.

use super::Go;
use super::puzzle_board::PuzzleBoard;
use crate::hardware::{Key, Press};
use crate::parts::{LabelPicker, Question, Screen, Services};
use crate::tactix::Game;
use crate::tactix::puzzle_attempt::{Attempt, PuzzleProgress};
use crate::tactix::puzzles::{self, Idea};
use crate::ui::{Canvas, SoftKey, SoftKeys};

#[derive(Clone, Copy)]
enum Command {
    List,
    Open(usize),
}

struct PuzzleScreen {
    index: usize,
    board: PuzzleBoard,
    progress: PuzzleProgress,
    /// How the first try stood at the last save, and whether the puzzle was solved.
    saved: (Option<bool>, bool),
}

/// Opens the puzzle with this index, counted from 0.
pub(crate) fn open_puzzle(index: usize, services: &mut Services) -> Go {
    Go::open(PuzzleScreen::new(index, services))
}

impl PuzzleScreen {
    fn new(index: usize, services: &mut Services) -> Self {
        let board =
            PuzzleBoard::new(Attempt::new(Game::new(puzzles::all()[index].position), 1), services);
        Self {
            index,
            board,
            progress: services.memory.load().unwrap_or_default(),
            saved: (None, false),
        }
    }

    fn soft_keys(&self) -> SoftKeys<Option<Command>> {
        let ([hint, restart], count) = (self.board.soft_keys(), puzzles::all().len());
        SoftKeys([
            hint,
            restart,
            None,
            SoftKey::menu(self.board.texts.say("LIST", "LISTE"), Some(Command::List)),
            SoftKey::action("◁", Some(Command::Open((self.index + count - 1) % count))),
            SoftKey::action("▷", Some(Command::Open((self.index + 1) % count))),
        ])
    }

    fn open(&mut self, index: usize, services: &mut Services) -> Go {
        *self = Self::new(index, services);
        Go::Stay
    }

    /// Returns a puzzle's mark, which has a star if it was solved at the first try.
    fn mark(&self, index: usize) -> &'static str {
        match self.progress.is_solved(index) {
            true if self.progress.was_solved_at_first_try(index) => "★OK",
            true => "OK",
            false => "",
        }
    }

    fn list(&self) -> Go {
        type List = LabelPicker<Services, (), usize>;
        let texts = self.board.texts;
        let labels = puzzles::all().iter().zip(1..).map(|(puzzle, number)| {
            format!(
                "{number}: {} {}",
                puzzle.position.numbers_left(),
                texts.say("numbers", "Zahlen")
            )
        });
        let soft_keys = vec![SoftKey::action(texts.play_key(), ())];
        let mut list =
            List::of_labels(texts.say("Puzzles", "Rätsel"), labels, soft_keys, |index, (), _| {
                List::answer(index)
            });
        list.list.legend = texts.say("★ AT THE FIRST TRY", "★ IM ERSTEN VERSUCH");
        let marks = (0..puzzles::all().len()).map(|index| self.mark(index).to_owned());
        Self::ask(list.with_remarks(marks).at(self.index), Self::open)
    }

    fn task(&self) -> &'static str {
        let (english, german) = match puzzles::all()[self.index].idea {
            Some(Idea::PoisonedLine) => (
                "TAKE A DARK ONE AND WIN.\nPOISON: A BIG NUMBER CAN HAND THE CPU A BIGGER ONE.",
                "ZIEH UND SIEGE.\nGIFT: EINE GROSSE ZAHL KANN DER CPU EINE GRÖSSERE SCHENKEN.",
            ),
            Some(Idea::ForcedJump) => (
                "TAKE A DARK ONE AND WIN.\nJUMP: EMPTY A COLUMN, AND THE CPU GETS THE NEXT ONE.",
                "ZIEH UND SIEGE.\nSPRUNG: WIRD EINE SPALTE LEER, ERHÄLT DIE CPU DIE NÄCHSTE.",
            ),
            Some(Idea::Sacrifice) => (
                "TAKE A DARK ONE AND WIN.\nSACRIFICE: GIVE POINTS NOW TO GET MORE LATER.",
                "ZIEH UND SIEGE.\nOPFER: GIB JETZT PUNKTE, UM SPÄTER MEHR ZU HOLEN.",
            ),
            None => (
                "TAKE A DARK NUMBER. ONLY ONE OF THEM ENDS IN A WIN.",
                "NIMM EINE DUNKLE ZAHL. NUR EINE DAVON FÜHRT ZUM SIEG.",
            ),
        };
        self.board.texts.say(english, german)
    }
}

impl Screen<Services> for PuzzleScreen {
    fn show(&mut self, services: &mut Services) -> Go {
        self.progress = services.memory.load().unwrap_or_default();
        Go::Stay
    }

    fn follows_memory(&self) -> bool {
        true
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        self.save(services);
        match self.soft_keys().command(press.key).flatten() {
            Some(Command::List) => self.list(),
            Some(Command::Open(index)) => self.open(index, services),
            None if press.key == Key::Exit => Go::Close,
            None if self.board.press(press) => {
                self.open(self.progress.next_open(self.index + 1), services)
            }
            None => Go::Stay,
        }
    }

    fn tick(&mut self, services: &mut Services) -> Go {
        self.board.tick();
        self.save(services);
        Go::Stay
    }

    fn save(&mut self, services: &mut Services) {
        let attempt = &self.board.attempt;
        let standing = (attempt.first_try(), attempt.is_solved());
        if std::mem::replace(&mut self.saved, standing) != standing {
            self.progress = services.memory.update(|progress: &mut PuzzleProgress| {
                progress.follow(self.index, attempt);
                progress.clone()
            });
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let heading = format!("{} {}", self.board.texts.say("PUZZLE", "RÄTSEL"), self.index + 1);
        self.board.draw(canvas, [&heading, self.mark(self.index)], self.task());
        self.soft_keys().draw(canvas);
    }
}
