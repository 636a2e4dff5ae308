//! The field during play: the cursor, and the blinking and jumps that make moves easy to follow.

use super::field_view::FieldView;
use super::layout::Layout;
use crate::hardware::{Key, Millis, Press, TICK};
use crate::tactix::{Blinks, Game, IllegalMove, Jump, Line, Move, Position};
use crate::ui::Canvas;

/// The computer waits before it moves, so that its line can be seen.
pub(super) const THINKING: Millis = Millis(400);
const BLINK: Millis = Millis(240);
const CURSOR_BLINK: Millis = Millis(700);
/// How long the bar rests on the empty line before it jumps.
const JUMP: Millis = Millis(450);
/// How long the message about an impossible pick shows.
const REFUSAL: Millis = Millis(1500);

/// The key that a click beside the dark line stands for.
const MISS: Key = Key::Dot;

/// Why a pick has taken no number.
#[derive(Clone, Copy)]
pub(super) enum Refusal {
    Illegal(IllegalMove),
    BesideTheLine,
    /// EXE has only lit the number, and takes it the next time.
    NeedsSecondExe,
}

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
}

/// The field's cursor and animation. The screen that uses them owns the game and decides who moves.
pub(super) struct LiveField {
    pub layout: Layout,
    blinks: Blinks,
    phase: Phase,
    phase_age: Millis,
    /// The line that the cursor keys have selected in this turn.
    steered: Option<Line>,
    /// The last impossible pick, and how much longer its message shows.
    refusal: Option<(Refusal, Millis)>,
    advice: Option<Line>,
}

impl LiveField {
    pub fn new(layout: Layout, blinks: Blinks) -> Self {
        let (phase, phase_age) = (Phase::Waiting, Millis::ZERO);
        Self { layout, blinks, phase, phase_age, steered: None, refusal: None, advice: None }
    }

    /// How long the field has waited for a move, or `None` while the last move is still being shown.
    pub fn waited(&self) -> Option<Millis> {
        matches!(self.phase, Phase::Waiting).then_some(self.phase_age)
    }

    pub fn blinking_move(&self) -> Option<Move> {
        if let Phase::Blinking { made, .. } = self.phase { Some(made) } else { None }
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal.map(|(refusal, _)| refusal)
    }

    pub fn is_advising(&self) -> bool {
        self.advice.is_some() && self.advice == self.steered
    }

    /// The pick that EXE would make.
    pub fn cursor(&self, position: &Position) -> Option<Line> {
        self.steered.or_else(|| position.moves().next())
    }

    /// Marks a number, and moves the cursor there.
    pub fn advise(&mut self, line: Line) {
        (self.advice, self.steered) = (Some(line), Some(line));
    }

    /// Ends any blinking, and starts waiting afresh.
    pub fn settle(&mut self) {
        self.begin(Phase::Waiting);
    }

    /// Clears the cursor, the hint and any animation, such as after a move is taken back.
    pub fn reset(&mut self) {
        *self = Self::new(self.layout, self.blinks);
    }

    /// Handles a key of the person who is to move. Returns true if the key made a move.
    pub fn press(&mut self, press: Press, game: &mut Game) -> bool {
        let line = match (press.key, press.digit()) {
            (_, Some(digit)) => Some(Line::for_digit(digit)),
            (MISS, _) => {
                self.refusal = Some((Refusal::BesideTheLine, REFUSAL));
                None
            }
            (Key::Exe, _) => self.cursor(game.position()),
            (key, _) if key.is_cursor() => {
                self.steer(
                    if matches!(key, Key::Down | Key::Right) { 1 } else { -1 },
                    game.position(),
                );
                None
            }
            _ => None,
        };
        line.is_some_and(|line| self.pick(line, game))
    }

    /// Like `press`, where a move cannot be taken back: EXE first lights the number that it would take.
    pub fn press_with_care(&mut self, press: Press, game: &mut Game) -> bool {
        if press.key == Key::Exe && self.steered.is_none() {
            self.steer(0, game.position());
            self.refusal = Some((Refusal::NeedsSecondExe, REFUSAL));
            return false;
        }
        self.press(press, game)
    }

    fn steer(&mut self, step: isize, position: &Position) {
        let moves: Vec<Line> = position.moves().collect();
        let index = moves.iter().position(|&line| Some(line) == self.cursor(position)).unwrap_or(0);
        self.steered =
            Some(moves[(index as isize + step).rem_euclid(moves.len() as isize) as usize]);
        self.settle();
    }

    /// Plays `line` and starts its animation. Returns false if the move is impossible.
    pub fn pick(&mut self, line: Line, game: &mut Game) -> bool {
        let (before, played) = (*game.position(), game.play(line));
        match played {
            Ok(made) => {
                self.reset();
                self.begin(Phase::Blinking { before, made });
                self.end_phase_if_due();
            }
            Err(illegal) => {
                self.refusal = Some((Refusal::Illegal(illegal), REFUSAL));
                self.settle();
            }
        }
        played.is_ok()
    }

    fn begin(&mut self, phase: Phase) {
        (self.phase, self.phase_age) = (phase, Millis::ZERO);
    }

    fn end_phase_if_due(&mut self) {
        match self.phase {
            Phase::Blinking { made, .. } if self.phase_age >= BLINK * self.blinks.get().into() => {
                self.begin(made.jump.map_or(Phase::Waiting, Phase::Jumping));
            }
            Phase::Jumping(_) if self.phase_age >= JUMP => self.settle(),
            _ => {}
        }
    }

    pub fn tick(&mut self) {
        self.refusal = self
            .refusal
            .filter(|&(_, left)| left > Millis::ZERO)
            .map(|(why, left)| (why, left - TICK));
        self.phase_age += TICK;
        self.end_phase_if_due();
    }

    /// Returns the moves that the screen shows as made. A move whose number still blinks is left out.
    pub fn shown_moves<'a>(&self, game: &'a Game) -> &'a [Move] {
        &game.moves()[..game.moves().len() - usize::from(self.blinking_move().is_some())]
    }

    /// Returns each side's score from [`Self::shown_moves`].
    pub fn shown_scores(&self, game: &Game) -> [u32; 2] {
        let mut scores = [0; 2];
        for made in self.shown_moves(game) {
            scores[made.side as usize] += u32::from(made.number);
        }
        scores
    }

    /// Makes the numbers that can be taken clickable, and gives an answer to a click on any other.
    pub fn declare_clicks(&self, canvas: &mut Canvas, position: &Position) {
        canvas.answers_misses(self.layout.field, MISS);
        FieldView::new(self.layout, position).declare_clicks(canvas);
    }

    pub fn view<'a>(&'a self, game: &'a Game, takes_moves: bool) -> FieldView<'a> {
        let position =
            if let Phase::Blinking { before, .. } = &self.phase { before } else { game.position() };
        let mut view = FieldView::new(self.layout, position);
        view.last_taken = self.shown_moves(game).last().map(|made| made.cell);
        match self.phase {
            Phase::Blinking { made, .. } => {
                view.flashed = self.phase_age.in_first_half_of(BLINK).then_some(made.cell);
            }
            Phase::Jumping(jump) => view.active = Some(jump.from),
            Phase::Waiting if takes_moves => {
                let is_lit = self.phase_age.in_first_half_of(CURSOR_BLINK);
                if let Some((Refusal::BesideTheLine, left)) = self.refusal
                    && left > REFUSAL - BLINK * 2
                    && left.in_first_half_of(BLINK)
                {
                    view.active = None;
                    return view;
                }
                view.cursor = self.cursor(position);
                view.flashed = self.steered.filter(|_| is_lit).map(|line| position.cell(line));
                view.marked = self.advice.map(|line| position.cell(line));
            }
            Phase::Waiting => {}
        }
        view
    }
}
