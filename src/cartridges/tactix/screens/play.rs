//! The game screen: taking turns at a pace that one can follow.

use super::field_view::FieldView;
use super::layout::Layout;
use super::panel::{Message, Panel};
use super::thinker::Thinker;
use super::{Next, Texts};
use crate::hardware::{Key, Millis, Press, TICK};
use crate::memory::Memory;
use crate::number::Number;
use crate::tactix::highscores::{self, EntryId, Highscores};
use crate::tactix::sitting::Sitting;
use crate::tactix::{IllegalMove, Jump, Level, Line, Move, Position, Side};
use crate::ui::{Canvas, Question};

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
    /// Help costs the highscore, and the player is being told.
    Asking(Help),
}

#[derive(Clone, Copy)]
enum Help {
    Hint,
    Undo,
}

pub(super) struct Play {
    sitting: Sitting,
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
}

impl Play {
    pub fn new(sitting: Sitting) -> Self {
        Self {
            layout: Layout::for_game(sitting.game.opening()),
            sitting,
            phase: Phase::Waiting,
            phase_age: Millis::ZERO,
            steered: None,
            refusal: None,
            thinker: None,
            advice: None,
            saved: None,
            highscore: None,
        }
    }

    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    /// The entry that the finished game has earned.
    pub fn highscore(&self) -> Option<EntryId> {
        self.highscore
    }

    fn position(&self) -> &Position {
        self.sitting.game.position()
    }

    pub fn press(&mut self, press: Press, texts: &Texts) -> Option<Next> {
        if let Phase::Asking(help) = self.phase {
            let agrees = Self::warning(texts).answer(press.key)?;
            self.begin(Phase::Waiting);
            if agrees {
                self.give(help);
            }
            return None;
        }
        if press.key == Key::Exit && self.sitting.is_over() {
            return Some(Next::Evaluation);
        }
        if press.key == Key::Exit || self.sitting.options.is_demo() {
            return Some(Next::Title);
        }
        match (press.key, press.digit()) {
            (Key::F1, _) if self.takes_moves() => self.ask_for(Help::Hint),
            (Key::F2, _) if self.can_undo() => self.ask_for(Help::Undo),
            (Key::Exe, _) if matches!(self.phase, Phase::Halted) => self.begin(Phase::Waiting),
            (Key::Ac, _) if self.is_thinking() => {
                self.thinker = None;
                self.begin(Phase::Halted);
            }
            (Key::Ac, _) => self.thinker = None,
            _ if !self.takes_moves() => {}
            (_, Some(digit)) => self.pick(Line::for_digit(digit)),
            (Key::Exe, _) => self.pick(self.cursor()?),
            (Key::Down | Key::Right, _) => self.steer(1),
            (Key::Up | Key::Left, _) => self.steer(-1),
            _ => {}
        }
        None
    }

    fn warning(texts: &Texts) -> Question {
        Question { text: texts.help_costs_highscore.to_owned(), yes: texts.yes, no: texts.no }
    }

    fn can_undo(&self) -> bool {
        !self.sitting.is_over() && self.sitting.last_persons_move().is_some()
    }

    fn ask_for(&mut self, help: Help) {
        match highscores::check_claim(&self.sitting) {
            Ok(()) => self.begin(Phase::Asking(help)),
            Err(_) => self.give(help),
        }
    }

    fn give(&mut self, help: Help) {
        (self.sitting.assisted, self.saved) = (true, None);
        self.forget_turn();
        self.begin(Phase::Waiting);
        match help {
            Help::Hint => self.thinker = Some(Thinker::new(Level::FOUR, *self.position())),
            Help::Undo => self
                .sitting
                .game
                .take_back_to(self.sitting.last_persons_move().unwrap_or(usize::MAX)),
        }
    }

    fn forget_turn(&mut self) {
        (self.steered, self.refusal, self.thinker, self.advice) = (None, None, None, None);
    }

    /// Two people need not wait for each other's blinking, but the computer's turn includes its own.
    fn takes_moves(&self) -> bool {
        let computer_blinks = matches!(
            self.phase,
            Phase::Blinking { made, .. } if self.sitting.options.is_computer(made.side)
        );
        !self.sitting.is_over() && !self.sitting.is_computers_turn() && !computer_blinks
    }

    fn cursor(&self) -> Option<Line> {
        self.steered.map(|(line, _)| line).or_else(|| self.position().moves().next())
    }

    fn steer(&mut self, step: isize) {
        let moves: Vec<Line> = self.position().moves().collect();
        let index = moves.iter().position(|&line| Some(line) == self.cursor()).unwrap_or(0);
        let index = (index as isize + step).rem_euclid(moves.len() as isize);
        self.steered = Some((moves[index as usize], self.sitting.clock));
        self.begin(Phase::Waiting);
    }

    fn pick(&mut self, line: Line) {
        let before = *self.position();
        match self.sitting.game.play(line) {
            Ok(made) => {
                self.forget_turn();
                self.begin(Phase::Blinking { before, made });
                self.end_phase_if_due();
            }
            Err(illegal) => {
                self.refusal = Some((illegal, self.sitting.clock + HINT));
                self.begin(Phase::Waiting);
            }
        }
    }

    fn begin(&mut self, phase: Phase) {
        (self.phase, self.phase_age) = (phase, Millis::ZERO);
    }

    fn end_phase_if_due(&mut self) {
        let blinking = BLINK * self.sitting.options.blinks.get().into();
        match self.phase {
            Phase::Blinking { made, .. } if self.phase_age >= blinking => {
                self.begin(made.jump.map_or(Phase::Waiting, Phase::Jumping));
            }
            Phase::Jumping(_) if self.phase_age >= JUMP => self.begin(Phase::Waiting),
            _ => {}
        }
    }

    pub fn tick(&mut self, memory: &mut Memory) -> Option<Next> {
        // Saving here rather than on the key lets the move show before the disk is waited for.
        let (moves, clock) = self.progress();
        if self.saved.is_none_or(|saved| saved.0 != moves || clock - saved.1 >= CLOCK_SAVE_INTERVAL)
        {
            self.save(memory);
        }
        if !self.sitting.is_over() && !matches!(self.phase, Phase::Asking(_)) {
            self.sitting.clock += TICK;
        }
        self.refusal.take_if(|(_, until)| *until <= clock);
        self.phase_age += TICK;
        self.end_phase_if_due();

        self.think();
        let has_ended = self.sitting.is_over() && matches!(self.phase, Phase::Waiting);
        (has_ended && self.phase_age >= ENDING).then_some(Next::Evaluation)
    }

    fn think(&mut self) {
        let options = self.sitting.options;
        if self.is_thinking() && self.thinker.is_none() {
            self.thinker = Some(Thinker::new(options.level, *self.position()));
        }
        let Some(line) = self.thinker.as_mut().and_then(Thinker::tick) else { return };
        if !self.sitting.is_computers_turn() {
            (self.thinker, self.advice) = (None, Some(line));
            self.steered = Some((line, self.sitting.clock));
        } else if self.is_thinking()
            && self.phase_age >= if options.is_demo() { DEMO_THINKING } else { THINKING }
        {
            self.pick(line);
        }
    }

    fn is_thinking(&self) -> bool {
        matches!(self.phase, Phase::Waiting)
            && self.sitting.is_computers_turn()
            && !self.sitting.is_over()
    }

    fn progress(&self) -> (usize, Millis) {
        (self.sitting.game.moves().len(), self.sitting.clock)
    }

    pub fn save(&mut self, memory: &mut Memory) {
        if self.saved.replace(self.progress()) == Some(self.progress()) {
            return;
        }
        // The highscore is written before the game is cleared: a crash between the two loses nothing.
        if self.sitting.is_over() && highscores::check_game(&self.sitting).is_ok() {
            let (difference, options) = (self.sitting.game.difference(), &self.sitting.options);
            self.highscore =
                memory.update(|list: &mut Highscores| list.enter(difference as u16, options));
        }
        self.sitting.save(memory);
    }

    pub fn draw(&self, canvas: &mut Canvas, texts: &Texts) {
        if let Phase::Asking(_) = self.phase {
            return Self::warning(texts).draw(canvas);
        }
        let game = &self.sitting.game;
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
                let lit =
                    |&(_, since): &_| (self.sitting.clock - since).in_first_half_of(CURSOR_BLINK);
                field.cursor = self.cursor();
                field.flashed = self.steered.filter(lit).map(|(line, _)| position.cell(line));
            }
            _ => {}
        }
        field.draw(canvas);

        Panel {
            area: self.layout.panel,
            options: &self.sitting.options,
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
