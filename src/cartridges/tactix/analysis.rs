//! What moves are worth, in one position and through a whole game.
//!
//! A value is the mover's future takings less the opponent's, including the number taken.

use super::search::{self, Halted, Study, Supervisor, preference};
use super::{Game, Line, Position};
use crate::job::Job;

/// With this many numbers left, or fewer, values are exact.
const EXACT_UP_TO: usize = 36;

/// What each move of a position is worth.
#[derive(Debug, Clone)]
pub(crate) struct Values {
    /// Every legal line, lowest first.
    pub moves: Vec<(Line, i32)>,
    /// They come from a search to the end, not from an estimate.
    pub is_exact: bool,
    position: Position,
}

impl Values {
    /// Ties go to the larger number, then to the lower line. A finished position gives line 1 and 0.
    pub fn best(&self) -> (Line, i32) {
        let moves = self.moves.iter().copied();
        let best = moves.max_by_key(|&(line, value)| (value, preference(&self.position, line)));
        best.unwrap_or((Line::FIRST, 0))
    }

    pub fn of(&self, line: Line) -> Option<i32> {
        self.moves.iter().find(|&&(own, _)| own == line).map(|&(_, value)| value)
    }

    fn verdict(&self, played: Line) -> Option<Verdict> {
        Some(Verdict::new((played, self.of(played)?), self.best(), self.is_exact))
    }
}

/// What a move that was played was worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Verdict {
    /// The move played, if it lost nothing.
    pub best: Line,
    /// That of the position before the move.
    pub value: i32,
    /// The points that the move played gave away against `best`.
    pub loss: u32,
    /// It comes from a search to the end, not from an estimate.
    pub is_exact: bool,
}

impl Verdict {
    fn new((played, worth): (Line, i32), (best, value): (Line, i32), is_exact: bool) -> Self {
        let loss = value.abs_diff(worth);
        Self { best: if loss == 0 { played } else { best }, value, loss, is_exact }
    }
}

fn is_exact(position: &Position) -> bool {
    position.numbers_left() <= EXACT_UP_TO
}

/// Exact up to 36 numbers, and above that an estimate with level 4's budget.
pub(crate) fn values(position: &Position, supervisor: Supervisor) -> Result<Values, Halted> {
    let moves = match is_exact(position) {
        true => Study::new(position).worths(position, supervisor)?,
        false => search::estimates(position, supervisor)?,
    };
    Ok(Values { moves, is_exact: is_exact(position), position: *position })
}

/// The move that [`Values::best`] names up to 36 numbers, and above that level 4's.
pub(crate) fn perfect_move(position: &Position, supervisor: Supervisor) -> Result<Line, Halted> {
    if position.moves().count() <= 1 {
        Ok(position.moves().next().unwrap_or(Line::FIRST))
    } else if is_exact(position) {
        Ok(Study::new(position).best(position, None, supervisor)?.0)
    } else {
        search::best_move(position, supervisor)
    }
}

struct Step {
    before: Position,
    played: Line,
    verdict: Option<Verdict>,
    values: Option<Values>,
}

/// The verdicts on a game's moves, as they come in. Dropping it calls the work off.
pub(crate) struct GameAnalysis {
    steps: Vec<Step>,
    shown: usize,
    is_halted: bool,
    /// The step that is being judged, from the last to the first.
    judging: Option<(usize, Job<(Verdict, Option<Study>)>)>,
    study: Option<Study>,
    valuing: Option<(usize, Job<Values>)>,
}

impl GameAnalysis {
    pub fn new(game: &Game) -> Self {
        let mut position = *game.opening();
        let steps = game.moves().iter().map(|made| {
            let (before, played) = (position, made.line());
            position = position.after(played);
            Step { before, played, verdict: None, values: None }
        });
        Self {
            steps: steps.collect(),
            shown: 0,
            is_halted: false,
            judging: None,
            study: None,
            valuing: None,
        }
    }

    /// Pays for a tick's work. `shown` is the index of the move on the screen.
    pub fn tick(&mut self, shown: usize) {
        self.shown = shown;
        self.valuing.take_if(|(index, _)| *index != shown);
        if let Some(step) = self.steps.get_mut(shown).filter(|step| step.values.is_none()) {
            let position = step.before;
            let start = || (shown, Job::start(move |work| values(&position, work).ok()));
            if let Some(values) = self.valuing.get_or_insert_with(start).1.tick() {
                (step.verdict, step.values, self.valuing) =
                    (values.verdict(step.played), Some(values), None);
            }
        }
        if self.judging.is_none() && !self.is_halted {
            self.judging =
                self.steps.iter().rposition(|step| step.verdict.is_none()).map(|index| {
                    let (position, played, study) =
                        (self.steps[index].before, self.steps[index].played, self.study.take());
                    let later = self.verdict(index + 1).map(|verdict| verdict.value);
                    let base = self
                        .steps
                        .iter()
                        .map(|step| step.before)
                        .find(is_exact)
                        .unwrap_or(position);
                    (
                        index,
                        Job::start(move |work| {
                            let Some(later) = later.filter(|_| is_exact(&position)) else {
                                return Some((
                                    values(&position, work).ok()?.verdict(played)?,
                                    study,
                                ));
                            };
                            let study = study.unwrap_or_else(|| Study::new(&base));
                            let known = (played, position.gain(played) - later);
                            let best = study.best(&position, Some(known), work).ok()?;
                            Some((Verdict::new(known, best, true), Some(study)))
                        }),
                    )
                });
        }
        if let Some((index, job)) = &mut self.judging
            && let Some((verdict, study)) = job.tick()
        {
            (self.steps[*index].verdict, self.study) = (Some(verdict), study);
            self.judging = None;
        }
    }

    pub fn verdict(&self, index: usize) -> Option<Verdict> {
        self.steps.get(index)?.verdict
    }

    /// Those of the position before the move. They are sure to come only for the move that is shown.
    pub fn values(&self, index: usize) -> Option<&Values> {
        self.steps.get(index)?.values.as_ref()
    }

    /// Whether all verdicts are known.
    pub fn is_done(&self) -> bool {
        self.steps.iter().all(|step| step.verdict.is_some())
    }

    pub fn is_working(&self) -> bool {
        let lacks_values = self.steps.get(self.shown).is_some_and(|step| step.values.is_none());
        lacks_values || !(self.is_halted || self.is_done())
    }

    /// From now on only the move that is shown is worked on.
    pub fn halt(&mut self) {
        (self.is_halted, self.judging, self.study) = (true, None, None);
    }
}
