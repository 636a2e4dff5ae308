//! The rush: its rules and best score, and the run itself.

use super::field_view::FieldView;
use super::layout::Layout;
use super::live_field::LiveField;
use super::puzzle_board::{draw_heading, goal_text, refusal_text};
use super::training::make_puzzle;
use super::{Go, Texts};
use crate::hardware::{Key, Millis, Pen, Press, TICK};
use crate::job::Job;
use crate::parts::{Question, Screen, Services};
use crate::tactix::puzzles::rated::RatedPuzzle;
use crate::tactix::rush::{MISTAKES, Rush};
use crate::tactix::training::Training;
use crate::tactix::{Blinks, Game, Line};
use crate::ui::{Canvas, Font, Rect, SoftKey, SoftKeys, Style};

/// How long the solution shows after a right answer, and after a wrong one.
const AFTER_RIGHT: Millis = Millis(450);
const AFTER_WRONG: Millis = Millis(1500);

/// The screen before and after a rush.
pub(super) struct RushStart {
    best: u16,
    /// The last rush, and the best score before it.
    last: Option<(Rush, u16)>,
    texts: Texts,
}

impl RushStart {
    pub fn new(texts: Texts) -> Self {
        Self { best: 0, last: None, texts }
    }

    fn soft_keys(&self) -> SoftKeys<bool> {
        SoftKeys([
            SoftKey::action(self.texts.play_key(), true),
            None,
            None,
            None,
            None,
            SoftKey::action("OK", false),
        ])
    }
}

impl Screen<Services> for RushStart {
    fn show(&mut self, services: &mut Services) -> Go {
        self.best = services.memory.load::<Training>().unwrap_or_default().best_rush;
        Go::Stay
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        match (press.key, self.soft_keys().command(press.key)) {
            // After a rush EXE starts no other, since the player may still be pressing it.
            (Key::Exe, _) if self.last.is_some() => Go::Stay,
            (Key::Exe, _) | (_, Some(true)) => {
                Self::ask(Run::new(self.texts, services), |start, rush, _| {
                    start.last = Some((rush, start.best));
                    Go::Stay
                })
            }
            (Key::Exit, _) | (_, Some(false)) => Go::Close,
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let (texts, small) = (self.texts, Style::SMALL.centred());
        canvas.locate(0, 0, texts.say("Rush", "Sprint"));
        canvas.text(
            126,
            1,
            &format!("{} {}", texts.say("BEST", "REKORD"), self.best),
            Style::SMALL.right(),
        );
        canvas.fill(Rect::new(0, 8, 128, 1), Pen::Green);
        self.soft_keys().draw(canvas);
        let Some((rush, best_before)) = &self.last else {
            let rules = texts.say(
                "FIND THE BEST FIRST MOVE IN AS MANY PUZZLES AS YOU CAN. YOU HAVE THREE MINUTES, OR THREE MISTAKES.",
                "FINDE IN MÖGLICHST VIELEN RÄTSELN DEN BESTEN ERSTEN ZUG. NACH DREI MINUTEN ODER DREI FEHLERN IST SCHLUSS.",
            );
            canvas.paragraph(Rect::new(1, 12, 126, 28), rules, small);
            let start = canvas.text(64, 44, "EXE: Start", Style::LARGE.centred());
            return canvas.clickable(start.grown(3), [Key::Exe]);
        };
        let ending = match rush.mistakes {
            MISTAKES.. => texts.say("THREE MISTAKES.", "DREI FEHLER."),
            _ if rush.is_over() => texts.say("THE TIME IS UP.", "DIE ZEIT IST UM."),
            _ => texts.say("YOU HAVE STOPPED.", "ABGEBROCHEN."),
        };
        canvas.text(64, 12, ending, small);
        canvas.text(64, 21, &rush.solved.to_string(), Style::of(Font::Headline).centred());
        canvas.text(64, 38, texts.say("SOLVED", "GELÖST"), small);
        if rush.solved > *best_before {
            canvas.text(
                64,
                46,
                texts.say("YOUR NEW BEST!", "NEUER REKORD!"),
                small.pen(Pen::Orange),
            );
        }
    }
}

/// A puzzle on the screen.
struct Posed {
    puzzle: RatedPuzzle,
    game: Game,
    field: LiveField,
    /// The player's move and the right one, and how much longer they show.
    answer: Option<([Line; 2], Millis)>,
}

struct Run {
    rush: Rush,
    posed: Option<Posed>,
    /// The job that makes the next puzzle, and that puzzle once it is made.
    job: Option<Job<RatedPuzzle>>,
    next: Option<RatedPuzzle>,
    texts: Texts,
}

impl Question for Run {
    type Answer = Rush;
}

impl Run {
    fn new(texts: Texts, services: &mut Services) -> Self {
        let rush = Rush::default();
        Self {
            job: Some(make_puzzle(rush.rating(), services)),
            rush,
            posed: None,
            next: None,
            texts,
        }
    }

    fn judge(&mut self, services: &mut Services) {
        let Some(posed) = &mut self.posed else { return };
        let (Some(made), Some(solution)) = (posed.game.moves().first(), posed.puzzle.solution())
        else {
            return;
        };
        let is_right = made.line() == solution;
        posed.answer =
            Some(([made.line(), solution], if is_right { AFTER_RIGHT } else { AFTER_WRONG }));
        if is_right {
            self.rush.solved += 1;
            services.memory.update(|training: &mut Training| {
                training.best_rush = training.best_rush.max(self.rush.solved)
            });
        } else {
            self.rush.mistakes += 1;
        }
        self.job = Some(make_puzzle(self.rush.rating(), services));
    }

    fn draw_panel(&self, canvas: &mut Canvas, posed: &Posed) {
        let (texts, panel) = (self.texts, posed.field.layout.panel);
        let seconds = self.rush.time_left().0.div_ceil(1000);
        let clock = format!("{}:{:02}", seconds / 60, seconds % 60);
        let inner = draw_heading(canvas, panel, [texts.say("RUSH", "SPRINT"), &clock]);
        canvas.text(inner.x, 10, texts.say("SOLVED", "GELÖST"), Style::SMALL);
        canvas.number(inner.right(), 9, u32::from(self.rush.solved), Style::LARGE);
        canvas.text(inner.x, 18, texts.say("MISTAKES", "FEHLER"), Style::SMALL);
        canvas.text(
            inner.right(),
            18,
            &format!("{}/{MISTAKES}", self.rush.mistakes),
            Style::SMALL.right(),
        );
        canvas.fill(Rect::new(panel.x, 26, panel.width, 1), Pen::Green);
        let text = match posed.answer {
            Some(([made, solution], _)) if made == solution => {
                canvas.text(
                    panel.middle_x(),
                    35,
                    texts.say("Right!", "Richtig!"),
                    Style::LARGE.centred(),
                );
                return;
            }
            Some(_) => texts
                .say("WRONG! IT WAS THE LIGHT CELL.", "FALSCH! ES WAR DAS HELLE FELD.")
                .to_owned(),
            None if let Some(refusal) = posed.field.refusal() => {
                refusal_text(refusal, texts).to_owned()
            }
            None => {
                let task =
                    texts.say("WHICH DARK NUMBER DOES IT?", "WELCHE DUNKLE ZAHL SCHAFFT ES?");
                format!("{}.\n{task}", goal_text(posed.puzzle.margin.into(), texts))
            }
        };
        canvas.paragraph(Rect::new(inner.x, 30, inner.width + 1, 24), &text, Style::SMALL.tight());
    }
}

impl Screen<Services> for Run {
    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        if press.key == Key::Exit {
            return Self::answer(std::mem::take(&mut self.rush));
        }
        let open = self.posed.as_mut().filter(|posed| posed.answer.is_none());
        if open.is_some_and(|posed| posed.field.press_with_care(press, &mut posed.game)) {
            self.judge(services);
        }
        Go::Stay
    }

    fn takes_twice(&self, key: Key, _: &Services) -> bool {
        key != Key::Exit
    }

    fn tick(&mut self, _: &mut Services) -> Go {
        if let Some(puzzle) = self.job.as_mut().and_then(Job::tick) {
            (self.job, self.next) = (None, Some(puzzle));
        }
        // The clock stands still while the player waits for a puzzle.
        match &mut self.posed {
            Some(Posed { answer: Some((_, left)), .. }) if *left > Millis::ZERO => {
                (*left, self.rush.clock) = (*left - TICK, self.rush.clock + TICK)
            }
            _ if self.rush.is_over() => return Self::answer(std::mem::take(&mut self.rush)),
            Some(Posed { answer: None, field, .. }) => {
                field.tick();
                self.rush.clock += TICK;
            }
            _ => {
                let Some(puzzle) = self.next.take() else { return Go::Stay };
                let field = LiveField::new(Layout::for_study(&puzzle.position), Blinks::nearest(0));
                self.posed =
                    Some(Posed { puzzle, game: Game::new(puzzle.position), field, answer: None });
            }
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let Some(posed) = &self.posed else { return canvas.busy_square() };
        let position = &posed.puzzle.position;
        match posed.answer {
            Some(([_, solution], _)) => {
                let marked = Some(position.cell(solution));
                FieldView { marked, ..FieldView::new(posed.field.layout, position) }.draw(canvas);
            }
            None => {
                posed.field.view(&posed.game, true).draw(canvas);
                posed.field.declare_clicks(canvas, position);
            }
        }
        self.draw_panel(canvas, posed);
        canvas.text(
            1,
            58,
            self.texts.say("EXIT: STOP", "EXIT: AUFHÖREN"),
            Style::SMALL.pen(Pen::Green),
        );
    }
}
