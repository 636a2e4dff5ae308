//! A puzzle: win against perfect defence. A wrong move is played out to its end.

use super::field_view::FieldView;
use super::layout::Layout;
use super::live_field::{LiveField, THINKING};
use super::{Go, Texts};
use crate::hardware::{Key, Pen, Press};
use crate::job::Job;
use crate::parts::{LabelPicker, Question, Screen, Services};
use crate::tactix::puzzle_attempt::{Attempt, PuzzleProgress};
use crate::tactix::puzzles::{self, Idea};
use crate::tactix::{Line, Options, analysis};
use crate::ui::{Canvas, Rect, SoftKey, SoftKeys, Style, fireworks};

#[derive(Clone, Copy)]
enum Command {
    Hint,
    Restart,
    List,
    Open(usize),
}

/// The best move in the position, and its value.
enum Best {
    Sought(Job<(Line, i32)>),
    Found(Line),
}

struct PuzzleScreen {
    index: usize,
    attempt: Attempt,
    field: LiveField,
    /// The best move in the current position, or `None` until it is needed.
    best: Option<Best>,
    progress: PuzzleProgress,
    options: Options,
}

/// Opens the puzzle with this index, counted from 0.
pub(crate) fn open_puzzle(index: usize, services: &mut Services) -> Go {
    Go::open(PuzzleScreen::new(index, services))
}

impl PuzzleScreen {
    fn new(index: usize, services: &mut Services) -> Self {
        let (attempt, options) =
            (Attempt::new(index), services.memory.load::<Options>().unwrap_or_default());
        let field = LiveField::new(Layout::for_study(attempt.game.opening()), options.blinks);
        Self {
            index,
            attempt,
            field,
            best: None,
            progress: services.memory.load().unwrap_or_default(),
            options,
        }
    }

    fn texts(&self) -> Texts {
        Texts(self.options.language)
    }

    fn takes_moves(&self) -> bool {
        self.attempt.is_players_turn() && self.field.blinking_move().is_none()
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        let (texts, count) = (self.texts(), puzzles::all().len());
        SoftKeys([
            SoftKey::action(texts.hint_key(), Command::Hint).filter(|_| self.takes_moves()),
            SoftKey::action(texts.say("REDO", "NEU"), Command::Restart)
                .filter(|_| !self.attempt.game.moves().is_empty()),
            None,
            SoftKey::menu(texts.say("LIST", "LISTE"), Command::List),
            SoftKey::action("◁", Command::Open((self.index + count - 1) % count)),
            SoftKey::action("▷", Command::Open((self.index + 1) % count)),
        ])
    }

    fn obey(&mut self, command: Command, services: &mut Services) -> Go {
        match command {
            Command::Hint => self.seek_best(),
            Command::Restart => *self = Self::new(self.index, services),
            Command::Open(index) => *self = Self::new(index, services),
            Command::List => return self.list(),
        }
        Go::Stay
    }

    fn list(&self) -> Go {
        type List = LabelPicker<Services, (), usize>;
        let texts = self.texts();
        let labels = puzzles::all().iter().zip(1..).map(|(puzzle, number)| {
            format!(
                "{number}: {} {}",
                puzzle.position.numbers_left(),
                texts.say("numbers", "Zahlen")
            )
        });
        let remark = |index| if self.progress.is_solved(index) { "OK" } else { "" }.to_owned();
        let soft_keys = vec![SoftKey::action(texts.play_key(), ())];
        let list =
            List::of_labels(texts.say("Puzzles", "Rätsel"), labels, soft_keys, |index, (), _| {
                List::answer(index)
            });
        let list = list.with_remarks((0..puzzles::all().len()).map(remark)).at(self.index);
        Self::ask(list, |screen, index, services| screen.obey(Command::Open(index), services))
    }

    fn seek_best(&mut self) {
        let position = *self.attempt.game.position();
        let work = move |work: &mut dyn FnMut() -> bool| {
            Some(analysis::values(&position, work).ok()?.best())
        };
        self.best = Some(Best::Sought(Job::start(work)));
    }

    /// Advances the search for the best move, which becomes the player's hint or the computer's move.
    fn think(&mut self) {
        match &mut self.best {
            None if self.attempt.is_over() || self.attempt.is_players_turn() => {}
            None => self.seek_best(),
            Some(Best::Sought(job)) => {
                let Some((line, value)) = job.tick() else { return };
                if self.attempt.is_players_turn() {
                    self.field.advise(line);
                    self.best = None;
                } else {
                    self.attempt.judge(value);
                    self.best = Some(Best::Found(line));
                }
            }
            Some(Best::Found(line)) if self.field.waited() >= Some(THINKING) => {
                self.field.pick(*line, &mut self.attempt.game);
                self.best = None;
            }
            Some(Best::Found(_)) => {}
        }
    }

    fn is_shown_as_over(&self) -> bool {
        self.attempt.is_over() && self.field.blinking_move().is_none()
    }

    /// Returns the panel's instruction or result, and a label for EXE when that key takes no number.
    fn advice(&self) -> (String, &'static str) {
        let (texts, attempt, by) = (self.texts(), &self.attempt, self.attempt.margin().abs());
        let again = texts.say("EXE: TRY AGAIN", "EXE: NOCHMAL");
        match (self.is_shown_as_over(), attempt.has_failed()) {
            (true, false) => (
                texts.say(format!("YOU WIN BY {by}."), format!("DU SIEGST MIT {by}.")),
                texts.say("EXE: NEXT ONE", "EXE: NÄCHSTES"),
            ),
            (true, true) if by == 0 => (
                texts.say("THAT MOVE ONLY DRAWS.", "DIESER ZUG GIBT NUR EIN REMIS.").to_owned(),
                again,
            ),
            (true, true) => (
                texts.say(
                    format!("THAT MOVE LOSES BY {by}."),
                    format!("DIESER ZUG VERLIERT MIT {by}."),
                ),
                again,
            ),
            (false, true) => (
                texts
                    .say(
                        "WRONG MOVE! WATCH THE BEST PLAY FROM HERE.",
                        "FALSCHER ZUG! SO GEHT ES BEI BESTEM SPIEL WEITER.",
                    )
                    .to_owned(),
                again,
            ),
            (false, false) => (self.task().to_owned(), ""),
        }
    }

    fn task(&self) -> &'static str {
        let (english, german) = match (self.attempt.game.moves().len(), self.attempt.puzzle.idea) {
            _ if self.field.is_advising() => {
                ("THE LIGHT CELL WINS. EXE TAKES IT.", "DAS HELLE FELD SIEGT. EXE NIMMT ES.")
            }
            (0, Some(Idea::PoisonedLine)) => (
                "TAKE A DARK ONE AND WIN.\nPOISON: A BIG NUMBER CAN HAND THE CPU A BIGGER ONE.",
                "ZIEH UND SIEGE.\nGIFT: EINE GROSSE ZAHL KANN DER CPU EINE GRÖSSERE SCHENKEN.",
            ),
            (0, Some(Idea::ForcedJump)) => (
                "TAKE A DARK ONE AND WIN.\nJUMP: EMPTY A COLUMN, AND THE CPU GETS THE NEXT ONE.",
                "ZIEH UND SIEGE.\nSPRUNG: WIRD EINE SPALTE LEER, ERHÄLT DIE CPU DIE NÄCHSTE.",
            ),
            (0, Some(Idea::Sacrifice)) => (
                "TAKE A DARK ONE AND WIN.\nSACRIFICE: GIVE POINTS NOW TO GET MORE LATER.",
                "ZIEH UND SIEGE.\nOPFER: GIB JETZT PUNKTE, UM SPÄTER MEHR ZU HOLEN.",
            ),
            (0, None) => (
                "TAKE A DARK NUMBER. ONLY ONE OF THEM ENDS IN A WIN.",
                "NIMM EINE DUNKLE ZAHL. NUR EINE DAVON FÜHRT ZUM SIEG.",
            ),
            (1, _) => ("", ""),
            _ => ("RIGHT SO FAR. PLAY ON TO THE END.", "BISHER RICHTIG. SPIEL BIS ZUM ENDE."),
        };
        self.texts().say(english, german)
    }

    fn draw_panel(&self, canvas: &mut Canvas) {
        let (texts, panel) = (self.texts(), self.field.layout.panel);
        let (left, right) = (panel.x + 2, panel.right() - 1);
        canvas.fill(Rect { width: 1, ..panel }, Pen::Green);
        canvas.text(
            left,
            1,
            &format!("{} {}", texts.say("PUZZLE", "RÄTSEL"), self.index + 1),
            Style::SMALL,
        );
        canvas.text(
            right,
            1,
            if self.progress.is_solved(self.index) { "OK" } else { "" },
            Style::SMALL.right(),
        );
        canvas.invert(Rect::new(panel.x + 1, 0, panel.width - 1, 7), Pen::Blue);
        let (scores, side) = (self.field.shown_scores(&self.attempt.game), self.attempt.side());
        canvas.text(
            left,
            9,
            &format!("{} {}", texts.say("YOU", "DU"), scores[side as usize]),
            Style::SMALL,
        );
        canvas.text(
            right,
            9,
            &format!("CPU {}", scores[side.other() as usize]),
            Style::SMALL.right(),
        );
        canvas.fill(Rect::new(panel.x, 16, panel.width, 1), Pen::Green);

        let (advice, exe) = self.advice();
        let mut area = Rect::new(left, 19, right - left + 1, 36);
        if let Some(age) = self.field.waited().filter(|_| self.attempt.is_solved()) {
            canvas.text(
                panel.middle_x(),
                21,
                texts.say("Solved!", "Gelöst!"),
                Style::LARGE.centred(),
            );
            area.y = 33;
            canvas.fill(Rect { x: 0, width: panel.x, ..panel }, Pen::Clear);
            for (offset, (x, y)) in (0..).zip([(2, 2), (32, 12), (10, 28)]) {
                fireworks::draw(canvas, Rect::new(x, y, 28, 26), age, offset);
            }
        }
        canvas.paragraph(area, &advice, Style::SMALL.tight());
        let exe = canvas.text(left, 48, exe, Style::SMALL.pen(Pen::Orange));
        canvas.clickable(exe.grown(1), (exe.width > 0).then_some(Key::Exe));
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
        match press.key {
            Key::Exit => return Go::Close,
            Key::Exe if self.attempt.has_failed() => {
                self.attempt.take_mistake_back();
                self.field.reset();
                self.best = None;
            }
            Key::Exe if self.is_shown_as_over() => {
                return self.obey(Command::Open(self.progress.next_open(self.index + 1)), services);
            }
            key if let Some(command) = self.soft_keys().command(key) => {
                return self.obey(command, services);
            }
            _ if self.takes_moves() && self.field.press(press, &mut self.attempt.game) => {
                self.best = None
            }
            _ => {}
        }
        Go::Stay
    }

    fn tick(&mut self, services: &mut Services) -> Go {
        self.field.tick();
        self.think();
        self.save(services);
        Go::Stay
    }

    fn save(&mut self, services: &mut Services) {
        if self.attempt.is_solved() && !self.progress.is_solved(self.index) {
            self.progress = services.memory.update(|progress: &mut PuzzleProgress| {
                progress.solve(self.index);
                progress.clone()
            });
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        self.field.view(&self.attempt.game, self.takes_moves()).draw(canvas);
        if self.takes_moves() {
            FieldView::new(self.field.layout, self.attempt.game.position()).declare_clicks(canvas);
        }
        self.draw_panel(canvas);
        self.soft_keys().draw(canvas);
    }
}
