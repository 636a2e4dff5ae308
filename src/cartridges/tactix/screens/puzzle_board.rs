//! A puzzle of any kind on the LCD: reach the goal against perfect defence. A wrong move is played out.

use super::Texts;
use super::layout::Layout;
use super::live_field::{LiveField, Refusal, THINKING};
use crate::hardware::{Key, Pen, Press};
use crate::job::Job;
use crate::parts::Services;
use crate::tactix::puzzle_attempt::Attempt;
use crate::tactix::{Line, Options, analysis};
use crate::ui::{Canvas, Rect, SoftKey, Style, fireworks};

/// The best move in the position, and its value.
enum Best {
    Sought(Job<(Line, i32)>),
    Found(Line),
}

pub(super) struct PuzzleBoard {
    pub attempt: Attempt,
    field: LiveField,
    /// The best move in the current position, or `None` until it is needed.
    best: Option<Best>,
    pub texts: Texts,
}

/// Names a goal, in one line of the panel.
pub(super) fn goal_text(goal: i32, texts: Texts) -> String {
    match goal {
        ..=0 => texts.say("SAVE THE DRAW", "HALTE REMIS").to_owned(),
        1 => texts.say("WIN THE GAME", "GEWINNE").to_owned(),
        _ => texts.say(format!("WIN BY {goal}"), format!("SIEGE MIT {goal}")),
    }
}

pub(super) fn refusal_text(refusal: Refusal, texts: Texts) -> &'static str {
    match refusal {
        Refusal::NeedsSecondExe => texts
            .say("EXE AGAIN TAKES THE BLINKING NUMBER.", "NOCH EIN EXE NIMMT DIE BLINKENDE ZAHL."),
        _ => texts.say("TAKE ONE OF THE DARK NUMBERS.", "NIMM EINE DER DUNKLEN ZAHLEN."),
    }
}

/// Draws the panel's edge and its dark heading, and returns the area for text.
pub(super) fn draw_heading(canvas: &mut Canvas, panel: Rect, [left, right]: [&str; 2]) -> Rect {
    let inner = Rect { x: panel.x + 2, width: panel.width - 3, ..panel };
    canvas.fill(Rect { width: 1, ..panel }, Pen::Green);
    canvas.text(inner.x, 1, left, Style::SMALL);
    canvas.text(inner.right(), 1, right, Style::SMALL.right());
    canvas.invert(Rect::new(panel.x + 1, 0, panel.width - 1, 7), Pen::Blue);
    inner
}

impl PuzzleBoard {
    pub fn new(attempt: Attempt, services: &mut Services) -> Self {
        let options: Options = services.memory.load().unwrap_or_default();
        let field = LiveField::new(Layout::for_study(attempt.game.opening()), options.blinks);
        Self { attempt, field, best: None, texts: Texts::chosen(services) }
    }

    fn takes_moves(&self) -> bool {
        self.attempt.is_players_turn() && self.field.blinking_move().is_none()
    }

    fn is_shown_as_over(&self) -> bool {
        self.attempt.is_over() && self.field.blinking_move().is_none()
    }

    /// Whether the field leaves room for sentences and soft keys. That of a large lost game does not.
    pub fn has_room_for_words(&self) -> bool {
        self.field.layout.has_room_for_soft_keys()
    }

    /// Returns the labels of F1 and F2, which [`Self::press`] acts on.
    pub fn soft_keys<Command>(&self) -> [Option<SoftKey<Option<Command>>>; 2] {
        [
            SoftKey::action(self.texts.hint_key(), None).filter(|_| self.takes_moves()),
            SoftKey::action(self.texts.say("REDO", "NOCH"), None)
                .filter(|_| self.attempt.moves_made() > 0),
        ]
    }

    /// Returns true if the key asks for the next puzzle, as EXE does once this one is solved.
    pub fn press(&mut self, press: Press) -> bool {
        match press.key {
            Key::Exe if self.attempt.has_failed() => self.go_back(Attempt::take_mistake_back),
            Key::Exe if self.is_shown_as_over() => return true,
            Key::F1 if self.takes_moves() => {
                self.attempt.is_flawed = true;
                self.seek_best();
            }
            Key::F2 => self.go_back(Attempt::restart),
            _ if self.takes_moves() && self.press_on_field(press) => self.best = None,
            _ => {}
        }
        false
    }

    /// One EXE too many after the last puzzle must not spoil the first try at this one.
    fn press_on_field(&mut self, press: Press) -> bool {
        match self.attempt.moves_made() {
            0 => self.field.press_with_care(press, &mut self.attempt.game),
            _ => self.field.press(press, &mut self.attempt.game),
        }
    }

    fn go_back(&mut self, how: fn(&mut Attempt)) {
        how(&mut self.attempt);
        self.field.reset();
        self.best = None;
    }

    fn seek_best(&mut self) {
        let position = *self.attempt.game.position();
        let work = move |work: &mut dyn FnMut() -> bool| {
            Some(analysis::values(&position, work).ok()?.best())
        };
        self.best = Some(Best::Sought(Job::start(work)));
    }

    /// Advances the search for the best move, which becomes the player's hint or the computer's move.
    pub fn tick(&mut self) {
        self.field.tick();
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

    /// Returns the panel's instruction or result. `task` is the instruction before the first move.
    fn advice(&self, task: &str) -> String {
        let (texts, attempt) = (self.texts, &self.attempt);
        let (margin, by) = (attempt.margin(), attempt.margin().abs());
        let both = |english: &str, german: &str| texts.say(english, german).to_owned();
        match (self.is_shown_as_over(), attempt.has_failed()) {
            (true, false) if margin == 0 => both("IT IS A DRAW.", "ES IST REMIS."),
            (true, false) => texts.say(format!("YOU WIN BY {by}."), format!("DU SIEGST MIT {by}.")),
            (true, true) if margin == 0 => {
                both("THAT MOVE ONLY DRAWS.", "DIESER ZUG GIBT NUR EIN REMIS.")
            }
            (true, true) if margin > 0 => texts.say(
                format!("THAT MOVE WINS BY ONLY {by}."),
                format!("DIESER ZUG SIEGT NUR MIT {by}."),
            ),
            (true, true) => texts
                .say(format!("THAT MOVE LOSES BY {by}."), format!("DIESER ZUG VERLIERT MIT {by}.")),
            (false, true) => both(
                "WRONG MOVE! WATCH THE BEST PLAY FROM HERE.",
                "FALSCHER ZUG! SO GEHT ES BEI BESTEM SPIEL WEITER.",
            ),
            _ if let Some(refusal) = self.field.refusal() => {
                refusal_text(refusal, texts).to_owned()
            }
            _ if self.field.is_advising() => both(
                "THE LIGHT CELL IS BEST. EXE TAKES IT.",
                "DAS HELLE FELD IST RICHTIG. EXE NIMMT ES.",
            ),
            _ if attempt.moves_made() == 0 => task.to_owned(),
            _ if attempt.moves_made() == 1 => String::new(),
            _ => {
                let go_on = texts.say(
                    "RIGHT SO FAR. PLAY ON TO THE END.",
                    "BISHER RICHTIG. SPIEL BIS ZUM ENDE.",
                );
                format!("{}.\n{go_on}", goal_text(attempt.goal, texts))
            }
        }
    }

    fn draw_narrow_panel(&self, canvas: &mut Canvas) {
        let (texts, attempt) = (self.texts, &self.attempt);
        let goal =
            if attempt.goal > 0 { texts.say("WIN", "SIEG") } else { texts.say("DRAW", "REMIS") };
        let inner = draw_heading(canvas, self.field.layout.panel, [goal, ""]);
        let (scores, side) = (self.field.shown_scores(&attempt.game), attempt.side());
        let [own, other] = [side, side.other()].map(|side| scores[side as usize].to_string());
        let (verdict, exe) = match attempt.has_failed() {
            true => (texts.say("NO!", "NEIN!"), "EXE"),
            false if self.is_shown_as_over() => (texts.say("YES!", "JA!"), "EXE"),
            false => ("", ""),
        };
        let lines = [texts.say("YOU", "DU"), &own, "CPU", &other, verdict, exe, "F1 ?", "F6 ▷"];
        let keys = [None, None, None, None, None, Some(Key::Exe), Some(Key::F1), Some(Key::F6)];
        for ((line, key), y) in lines.into_iter().zip(keys).zip((9..).step_by(7)) {
            let area = canvas.text(inner.x, y, line, Style::SMALL);
            canvas.clickable(area.grown(1), key.filter(|_| !line.is_empty()));
        }
    }

    /// Draws all but the soft keys. `task` is the instruction before the first move.
    pub fn draw(&self, canvas: &mut Canvas, heading: [&str; 2], task: &str) {
        let (texts, panel, game) = (self.texts, self.field.layout.panel, &self.attempt.game);
        self.field.view(game, self.takes_moves()).draw(canvas);
        if self.takes_moves() {
            self.field.declare_clicks(canvas, game.position());
        }
        if !self.has_room_for_words() {
            return self.draw_narrow_panel(canvas);
        }
        let inner = draw_heading(canvas, panel, heading);
        let (scores, side) = (self.field.shown_scores(game), self.attempt.side());
        canvas.text(
            inner.x,
            9,
            &format!("{} {}", texts.say("YOU", "DU"), scores[side as usize]),
            Style::SMALL,
        );
        canvas.text(
            inner.right(),
            9,
            &format!("CPU {}", scores[side.other() as usize]),
            Style::SMALL.right(),
        );
        canvas.fill(Rect::new(panel.x, 16, panel.width, 1), Pen::Green);

        let mut area = Rect::new(inner.x, 19, inner.width + 1, 36);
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
        canvas.paragraph(area, &self.advice(task), Style::SMALL.tight());
        let exe = match self.attempt.has_failed() {
            true => texts.say("EXE: TRY AGAIN", "EXE: NOCHMAL"),
            false if self.is_shown_as_over() => texts.say("EXE: NEXT ONE", "EXE: NÄCHSTES"),
            false => return,
        };
        let exe = canvas.text(inner.x, 48, exe, Style::SMALL.pen(Pen::Orange));
        canvas.clickable(exe.grown(1), [Key::Exe]);
    }
}
