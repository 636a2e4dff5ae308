//! What moves are worth, in one position and through a whole game.
//!
//! A move's value is the points that the mover takes from then on, that move included, less the other's.

use super::search::{self, Halted, Study, Supervisor, preference};
use super::{Game, Line, Position};
use crate::job::Job;

/// With this many numbers left, or fewer, values are exact.
pub(super) const EXACT_UP_TO: usize = 36;

/// What each move of a position is worth.
#[derive(Debug, Clone)]
pub(crate) struct Values {
    /// Every legal line with its value, lowest line first.
    pub moves: Vec<(Line, i32)>,
    /// Whether the values come from a search to the end of the game, rather than from an estimate.
    pub is_exact: bool,
    position: Position,
}

impl Values {
    /// The best move and its value, with ties broken by [`preference`]. A finished game gives line 1, 0.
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

/// How a move that was played compares with the best move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Verdict {
    /// The best move. If the move played lost nothing, this is that move.
    pub best: Line,
    /// The value of the position before the move.
    pub value: i32,
    /// The points that the move played gave away against `best`.
    pub loss: u32,
    /// Whether the values come from a search to the end of the game, rather than from an estimate.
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

/// Returns every move's value: exact with up to 36 numbers left, else estimated on level 4's budget.
pub(crate) fn values(position: &Position, supervisor: Supervisor) -> Result<Values, Halted> {
    let moves = match is_exact(position) {
        true => Study::new(position).worths(position, supervisor)?,
        false => search::estimates(position, supervisor)?,
    };
    Ok(Values { moves, is_exact: is_exact(position), position: *position })
}

/// Returns the move that [`Values::best`] names with up to 36 numbers left, and else level 4's move.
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

enum Finding {
    Values(Values),
    /// A verdict, and the study that found it. The study's table speeds up judging the move before.
    Verdict(Verdict, Box<Study>),
}

/// A running job for the step with this index.
struct Task {
    index: usize,
    job: Job<Finding>,
}

/// Judges a game's moves in the background. Dropping the analysis cancels the work.
///
/// Two tasks run side by side. They share no table, or the tick of a result would vary by computer.
pub(crate) struct GameAnalysis {
    steps: Vec<Step>,
    shown: usize,
    is_halted: bool,
    /// This task judges moves from last to first, since each verdict gives the previous move's value.
    judging: Option<Task>,
    study: Option<Box<Study>>,
    /// This task finds the values for the move that is shown, and then helps with the estimates.
    valuing: Option<Task>,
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

    /// Does one tick's work. `shown` is the index of the move on the screen.
    pub fn tick(&mut self, shown: usize) {
        self.shown = shown;
        self.collect_findings();
        // A task that starts now can work until the next tick, which then need not wait for it.
        self.start_tasks();
    }

    fn collect_findings(&mut self) {
        for slot in [&mut self.judging, &mut self.valuing] {
            let Some(task) = slot else { continue };
            let Some(finding) = task.job.tick() else { continue };
            let step = &mut self.steps[task.index];
            match finding {
                Finding::Values(values) => {
                    (step.verdict, step.values) = (values.verdict(step.played), Some(values));
                }
                Finding::Verdict(verdict, study) => {
                    (step.verdict, self.study) = (Some(verdict), Some(study));
                }
            }
            *slot = None;
        }
        // Stop judging a move whose verdict the other task has already found.
        self.judging.take_if(|task| self.steps[task.index].verdict.is_some());
    }

    fn start_tasks(&mut self) {
        if self.judging.is_none() && !self.is_halted {
            let index = self.steps.iter().rposition(|step| step.verdict.is_none());
            let study = self.study.take();
            self.judging = index.map(|index| self.start_judging(index, study));
        }
        let wanted = self.next_to_value();
        if wanted != self.valuing.as_ref().map(|task| task.index) {
            self.valuing = wanted.map(|index| self.start_valuing(index));
        }
    }

    fn lacks_shown_values(&self) -> bool {
        self.steps.get(self.shown).is_some_and(|step| step.values.is_none())
    }

    fn next_to_value(&self) -> Option<usize> {
        if self.lacks_shown_values() {
            return Some(self.shown);
        }
        let first = self.steps.iter().position(|step| step.verdict.is_none());
        first.filter(|&index| !self.is_halted && !is_exact(&self.steps[index].before))
    }

    fn start_valuing(&self, index: usize) -> Task {
        let position = self.steps[index].before;
        Task {
            index,
            job: Job::start(move |work| values(&position, work).ok().map(Finding::Values)),
        }
    }

    fn start_judging(&self, index: usize, study: Option<Box<Study>>) -> Task {
        let Step { before, played, .. } = self.steps[index];
        let Some(next) = self.verdict(index + 1).filter(|_| is_exact(&before)) else {
            return self.start_valuing(index);
        };
        let known = (played, before.gain(played) - next.value);
        let base = self.steps.iter().map(|step| step.before).find(is_exact).unwrap_or(before);
        let job = Job::start(move |work| {
            let study = study.unwrap_or_else(|| Box::new(Study::new(&base)));
            let best = study.best(&before, Some(known), work).ok()?;
            Some(Finding::Verdict(Verdict::new(known, best, true), study))
        });
        Task { index, job }
    }

    pub fn verdict(&self, index: usize) -> Option<Verdict> {
        self.steps.get(index)?.verdict
    }

    /// Returns the values of the position before a move. Only the shown move is sure to get them.
    pub fn values(&self, index: usize) -> Option<&Values> {
        self.steps.get(index)?.values.as_ref()
    }

    /// Whether all verdicts are known.
    pub fn is_done(&self) -> bool {
        self.steps.iter().all(|step| step.verdict.is_some())
    }

    pub fn is_working(&self) -> bool {
        self.lacks_shown_values() || !(self.is_halted || self.is_done())
    }

    /// Stops judging the whole game. From now on, only the move that is shown is analysed.
    pub fn halt(&mut self) {
        (self.is_halted, self.judging, self.study) = (true, None, None);
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::tactix::{Level, Size, Solver};

    /// A game of level 1 against itself, which has many mistakes.
    fn game(height: u8, width: u8, range: u8) -> Game {
        let (size, mut rng) =
            (Size::new(height, width).unwrap(), Xoshiro256PlusPlus::seed_from_u64(1));
        let mut game = Game::new(Position::random(size, range, &mut rng));
        while let Some(line) = Level::ONE.choose(game.position()) {
            game.play(line).unwrap();
        }
        game
    }

    /// Runs the analysis until it is idle, and returns the number of ticks that this took.
    fn finish(analysis: &mut GameAnalysis, shown: usize) -> usize {
        let is_idle = |_: &usize| {
            analysis.tick(shown);
            !analysis.is_working()
        };
        (1..10_000).find(is_idle).unwrap()
    }

    #[test]
    fn verdicts_and_perfect_moves_agree_with_the_solver_also_where_moves_tie() {
        let mut unfinished = game(4, 6, 9);
        unfinished.take_back_to(5);
        for game in [game(6, 6, 9), game(4, 6, 3), game(2, 2, 9), unfinished] {
            let mut analysis = GameAnalysis::new(&game);
            finish(&mut analysis, usize::MAX);
            assert!(analysis.is_done());
            for (index, step) in analysis.steps.iter().enumerate() {
                let values = values(&step.before, &mut || true).unwrap();
                assert_eq!(Solver::new(1).analyse(&step.before, |_| true).unwrap(), values.moves);
                assert_eq!(analysis.verdict(index), values.verdict(step.played));
                assert_eq!(perfect_move(&step.before, &mut || true), Ok(values.best().0));
                assert!(values.is_exact);
            }
        }
    }

    #[test]
    fn ties_go_to_the_larger_number_and_then_to_the_lower_line() {
        for (position, best) in [("1,1/2,2 c1", (Line(1), 0)), ("2,2/2,2 c1", (Line(0), 0))] {
            assert_eq!(values(&position.parse().unwrap(), &mut || true).unwrap().best(), best);
        }
    }

    #[test]
    fn a_finished_position_and_a_game_without_moves_have_nothing_to_judge() {
        let over = *game(2, 2, 9).position();
        assert_eq!(values(&over, &mut || true).unwrap().moves, []);
        let mut analysis = GameAnalysis::new(&Game::new(over));
        assert_eq!((finish(&mut analysis, 0), analysis.verdict(0)), (1, None));
    }

    #[test]
    fn a_large_game_is_estimated_until_36_numbers_are_left() {
        let mut analysis = GameAnalysis::new(&game(4, 10, 9));
        finish(&mut analysis, 20);
        let first_exact = (0..40).find(|&index| analysis.verdict(index).unwrap().is_exact);
        assert_eq!((first_exact, analysis.is_done()), (Some(4), true));
        assert_eq!(analysis.values(0).unwrap().moves.len(), 4);
    }

    #[test]
    fn a_whole_game_takes_the_same_ticks_each_time() {
        let game = game(6, 6, 9);
        let ticks = [(); 2].map(|()| finish(&mut GameAnalysis::new(&game), 0));
        assert_eq!(ticks[0], ticks[1]);
    }

    #[test]
    fn once_halted_only_the_move_that_is_shown_is_worked_on() {
        let mut analysis = GameAnalysis::new(&game(4, 6, 9));
        analysis.tick(2);
        analysis.halt();
        finish(&mut analysis, 2);
        finish(&mut analysis, 7);
        let judged = (0..24).filter(|&index| analysis.verdict(index).is_some());
        assert_eq!(Vec::from_iter(judged), [2, 7]);
        assert!(analysis.values(7).is_some() && !analysis.is_done());
    }
}
