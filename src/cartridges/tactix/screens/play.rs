//! The game screen: taking turns at a pace that one can follow.

use super::field_view::FieldView;
use super::layout::Layout;
use super::panel::{Message, Panel};
use super::thinker::Thinker;
use super::{Go, Texts};
use crate::hardware::{Key, Millis, Press, TICK};
use crate::number::Number;
use crate::parts::{Question, Screen, Services};
use crate::tactix::highscores::{self, EntryId};
use crate::tactix::matches::Match;
use crate::tactix::{IllegalMove, Jump, Level, Line, Move, Position, Side};
use crate::ui::Canvas;

const BLINK: Millis = Millis(240);
const CURSOR_BLINK: Millis = Millis(700);
/// The computer waits before it moves, so that its line can be seen.
const THINKING: Millis = Millis(400);
const DEMO_THINKING: Millis = Millis(700);
/// How long the bar rests on the empty line before it jumps.
const JUMP: Millis = Millis(450);
const HINT: Millis = Millis(1500);
/// How long the empty field shows before the evaluation.
const ENDING: Millis = Millis(500);
/// A crash costs the clock at most this much.
const CLOCK_SAVE_INTERVAL: Millis = Millis(30_000);

#[derive(Clone, Copy)]
enum Phase {
    /// The move has been made, but its number still blinks in the position before it.
    Blinking {
        before: Position,
        made: Move,
    },
    Jumping(Jump),
    /// Someone is to move, or the game is over.
    Waiting,
    /// AC has broken off the computer's thinking.
    Halted,
}

#[derive(Clone, Copy)]
enum Help {
    Hint,
    Undo,
}

pub(super) struct Play {
    this_match: Match,
    layout: Layout,
    phase: Phase,
    phase_age: Millis,
    /// Where the cursor keys have gone this turn, and the game clock at that moment.
    steered: Option<(Line, Millis)>,
    /// The last impossible pick, and the game clock at which its hint goes.
    refusal: Option<(IllegalMove, Millis)>,
    /// At work on the computer's move, or on a hint.
    thinker: Option<Thinker>,
    advice: Option<Line>,
    /// The number of moves and the clock at the last save.
    saved: Option<(usize, Millis)>,
    highscore: Option<EntryId>,
    texts: &'static Texts,
}

/// A game that has ended, or that the player has left.
pub(super) struct Played {
    pub this_match: Match,
    /// The entry that it has earned.
    pub highscore: Option<EntryId>,
}

impl Question for Play {
    type Answer = Played;
}

impl Play {
    pub fn new(this_match: Match, texts: &'static Texts) -> Self {
        Self {
            layout: Layout::for_game(this_match.game.opening()),
            this_match,
            phase: Phase::Waiting,
            phase_age: Millis::ZERO,
            steered: None,
            refusal: None,
            thinker: None,
            advice: None,
            saved: None,
            highscore: None,
            texts,
        }
    }

    fn leave(&mut self, services: &mut Services) -> Go {
        self.save(services);
        Self::answer(Played { this_match: self.this_match.clone(), highscore: self.highscore })
    }

    fn position(&self) -> &Position {
        self.this_match.game.position()
    }

    fn can_undo(&self) -> bool {
        !self.this_match.is_over() && self.this_match.last_persons_move().is_some()
    }

    /// Help costs the highscore, so the player is asked while there is one to lose.
    fn ask_for(&mut self, help: Help) -> Go {
        if highscores::check_claim(&self.this_match).is_err() {
            return self.give(help);
        }
        self.begin(Phase::Waiting);
        Self::ask(self.texts.question(self.texts.help_costs_highscore), move |play, (), _| {
            play.give(help)
        })
    }

    fn give(&mut self, help: Help) -> Go {
        (self.this_match.assisted, self.saved) = (true, None);
        self.forget_turn();
        self.begin(Phase::Waiting);
        match help {
            Help::Hint => self.thinker = Some(Thinker::new(Level::FOUR, *self.position())),
            Help::Undo => self
                .this_match
                .game
                .take_back_to(self.this_match.last_persons_move().unwrap_or(usize::MAX)),
        }
        Go::Stay
    }

    fn forget_turn(&mut self) {
        (self.steered, self.refusal, self.thinker, self.advice) = (None, None, None, None);
    }

    /// Two people need not wait for each other's blinking, but the computer's turn includes its own.
    fn takes_moves(&self) -> bool {
        let computer_blinks = matches!(
            self.phase,
            Phase::Blinking { made, .. } if self.this_match.options.is_computer(made.side)
        );
        !self.this_match.is_over() && !self.this_match.is_computers_turn() && !computer_blinks
    }

    fn cursor(&self) -> Option<Line> {
        self.steered.map(|(line, _)| line).or_else(|| self.position().moves().next())
    }

    fn steer(&mut self, step: isize) {
        let moves: Vec<Line> = self.position().moves().collect();
        let index = moves.iter().position(|&line| Some(line) == self.cursor()).unwrap_or(0);
        let index = (index as isize + step).rem_euclid(moves.len() as isize);
        self.steered = Some((moves[index as usize], self.this_match.clock));
        self.begin(Phase::Waiting);
    }

    fn pick(&mut self, line: Line) {
        let before = *self.position();
        match self.this_match.game.play(line) {
            Ok(made) => {
                self.forget_turn();
                self.begin(Phase::Blinking { before, made });
                self.end_phase_if_due();
            }
            Err(illegal) => {
                self.refusal = Some((illegal, self.this_match.clock + HINT));
                self.begin(Phase::Waiting);
            }
        }
    }

    fn begin(&mut self, phase: Phase) {
        (self.phase, self.phase_age) = (phase, Millis::ZERO);
    }

    fn end_phase_if_due(&mut self) {
        let blinking = BLINK * self.this_match.options.blinks.get().into();
        match self.phase {
            Phase::Blinking { made, .. } if self.phase_age >= blinking => {
                self.begin(made.jump.map_or(Phase::Waiting, Phase::Jumping));
            }
            Phase::Jumping(_) if self.phase_age >= JUMP => self.begin(Phase::Waiting),
            _ => {}
        }
    }

    fn think(&mut self) {
        let options = self.this_match.options;
        if self.is_thinking() && self.thinker.is_none() {
            self.thinker = Some(Thinker::new(options.level, *self.position()));
        }
        let Some(line) = self.thinker.as_mut().and_then(Thinker::tick) else { return };
        if !self.this_match.is_computers_turn() {
            (self.thinker, self.advice) = (None, Some(line));
            self.steered = Some((line, self.this_match.clock));
        } else if self.is_thinking()
            && self.phase_age >= if options.is_demo() { DEMO_THINKING } else { THINKING }
        {
            self.pick(line);
        }
    }

    fn is_thinking(&self) -> bool {
        matches!(self.phase, Phase::Waiting)
            && self.this_match.is_computers_turn()
            && !self.this_match.is_over()
    }

    fn progress(&self) -> (usize, Millis) {
        (self.this_match.game.moves().len(), self.this_match.clock)
    }

    fn declare_clicks(&self, canvas: &mut Canvas) {
        if self.this_match.options.is_demo() {
            canvas.clickable(Canvas::AREA, [Key::Exit]);
        } else if matches!(self.phase, Phase::Halted) {
            canvas.clickable(Canvas::AREA, [Key::Exe]);
        } else if self.takes_moves() {
            for line in self.position().moves() {
                let cell = self.layout.cell(self.position().cell(line));
                canvas.clickable(cell, Key::for_digit(line.digit()));
            }
        }
    }

    fn message(&self, shown: &Position, last: Option<&Move>, texts: &Texts) -> Option<Message> {
        let urgent = |word, detail| Some(Message { word, detail, is_urgent: true });
        let keys = match shown.size().line_count(shown.mover().other()) {
            10 => "0-9".to_owned(),
            count => format!("1-{}", Number::from(count)),
        };
        match (self.refusal, last.and_then(|made| made.jump)) {
            _ if matches!(self.phase, Phase::Halted) => urgent("HALT", "EXE".to_owned()),
            (None, _) if let Some(line) = self.advice => {
                urgent(texts.hint, line.digit().to_string())
            }
            (Some((IllegalMove::Taken, _)), _) => urgent(texts.taken, String::new()),
            (Some((IllegalMove::OffTheField, _)), _) => urgent(texts.only, keys),
            (None, Some(Jump { from, to })) => {
                let [from, to] = [from, to].map(|line| Number::from(line.digit()));
                urgent(texts.jump, format!("{from}→{to}"))
            }
            _ if self.takes_moves() => {
                Some(Message { word: texts.key, detail: keys, is_urgent: false })
            }
            _ => None,
        }
    }
}

impl Screen<Services> for Play {
    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        if press.key == Key::Exit && self.this_match.is_over() {
            return self.leave(services);
        }
        if self.this_match.options.is_demo() {
            return Go::Close;
        }
        match (press.key, press.digit()) {
            (Key::Exit, _) => return self.leave(services),
            (Key::F1, _) if self.takes_moves() => return self.ask_for(Help::Hint),
            (Key::F2, _) if self.can_undo() => return self.ask_for(Help::Undo),
            (Key::Exe, _) if matches!(self.phase, Phase::Halted) => self.begin(Phase::Waiting),
            (Key::Ac, _) if self.is_thinking() => {
                self.thinker = None;
                self.begin(Phase::Halted);
            }
            (Key::Ac, _) => self.thinker = None,
            _ if !self.takes_moves() => {}
            (_, Some(digit)) => self.pick(Line::for_digit(digit)),
            (Key::Exe, _) if let Some(line) = self.cursor() => self.pick(line),
            (Key::Down | Key::Right, _) => self.steer(1),
            (Key::Up | Key::Left, _) => self.steer(-1),
            _ => {}
        }
        Go::Stay
    }

    fn tick(&mut self, services: &mut Services) -> Go {
        // Saving here rather than on the key lets the move show before the disk is waited for.
        let (moves, clock) = self.progress();
        if self.saved.is_none_or(|saved| saved.0 != moves || clock - saved.1 >= CLOCK_SAVE_INTERVAL)
        {
            self.save(services);
        }
        if !self.this_match.is_over() {
            self.this_match.clock += TICK;
        }
        self.refusal.take_if(|(_, until)| *until <= clock);
        self.phase_age += TICK;
        self.end_phase_if_due();

        self.think();
        let has_ended = self.this_match.is_over() && matches!(self.phase, Phase::Waiting);
        if has_ended && self.phase_age >= ENDING { self.leave(services) } else { Go::Stay }
    }

    fn save(&mut self, services: &mut Services) {
        if self.saved.replace(self.progress()) != Some(self.progress()) {
            self.highscore = self.this_match.save(&mut services.memory);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let (game, texts) = (&self.this_match.game, self.texts);
        let mut scores = Side::BOTH.map(|side| game.score(side));
        let (position, shown_moves) = match &self.phase {
            Phase::Blinking { before, made } => {
                scores[made.side as usize] -= u32::from(made.number);
                (before, &game.moves()[..game.moves().len() - 1])
            }
            _ => (game.position(), game.moves()),
        };
        let last = shown_moves.last();

        let mut field = FieldView::new(self.layout, position);
        field.last_taken = last.map(|made| made.cell);
        match self.phase {
            Phase::Blinking { made, .. } => {
                field.flashed = self.phase_age.in_first_half_of(BLINK).then_some(made.cell);
            }
            Phase::Jumping(jump) => field.active = Some(jump.from),
            Phase::Waiting if self.takes_moves() => {
                let lit = |&(_, since): &_| {
                    (self.this_match.clock - since).in_first_half_of(CURSOR_BLINK)
                };
                field.cursor = self.cursor();
                field.flashed = self.steered.filter(lit).map(|(line, _)| position.cell(line));
            }
            _ => {}
        }
        field.draw(canvas);
        self.declare_clicks(canvas);

        Panel {
            area: self.layout.panel,
            options: &self.this_match.options,
            mover: (!position.is_over()).then(|| position.mover()),
            scores,
            last_number: last.map(|made| made.number),
            message: self.message(position, last, texts),
            offers: [self.takes_moves(), self.can_undo()],
        }
        .draw(canvas, texts);
        if self.is_thinking() || self.thinker.is_some() {
            canvas.busy_square();
        }
    }

    /// MENU ends a demo.
    fn resumes(&self) -> bool {
        !self.this_match.options.is_demo()
    }
}
