//! Training: endless puzzles near the player's rating, and between them puzzles from their lost games.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::puzzle_board::{PuzzleBoard, goal_text};
use super::texts::signed;
use super::{Go, Texts};
use crate::hardware::{Key, Press};
use crate::job::Job;
use crate::parts::{Notice, Screen, Services};
use crate::tactix::Game;
use crate::tactix::history::History;
use crate::tactix::matches::Match;
use crate::tactix::puzzle_attempt::Attempt;
use crate::tactix::puzzles::from_games::turning_point;
use crate::tactix::puzzles::rated::RatedPuzzle;
use crate::tactix::training::Training;
use crate::ui::{Canvas, SoftKey, SoftKeys, Style};

#[derive(Clone, Copy)]
enum Command {
    Explain,
    Next,
}

enum Source {
    Rated(RatedPuzzle),
    LostGame(Box<Match>),
}

enum Stage {
    Making(Job<RatedPuzzle>),
    Searching(Box<Match>, Job<Option<(Game, i32)>>),
    Solving(Source, Box<PuzzleBoard>),
}

struct TrainingScreen {
    stage: Stage,
    /// A rating to make puzzles for instead of the player's, which they then do not move.
    given_rating: Option<i16>,
    rating: i16,
    /// Whether this puzzle's first try has been saved, and by how much it has moved the rating.
    outcome: Option<Option<i32>>,
    texts: Texts,
}

pub(crate) fn open_training(given_rating: Option<i16>, services: &mut Services) -> Go {
    Go::open(TrainingScreen::new(given_rating, true, services))
}

/// Starts making a puzzle for a rating.
pub(super) fn make_puzzle(rating: i32, services: &mut Services) -> Job<RatedPuzzle> {
    let mut rng = Xoshiro256PlusPlus::from_rng(&mut services.rng);
    Job::start(move |work| RatedPuzzle::make(rating, &mut rng, work).ok())
}

impl Stage {
    fn rated(puzzle: RatedPuzzle, services: &mut Services) -> Self {
        let attempt = Attempt::new(Game::new(puzzle.position), puzzle.margin.into());
        Self::Solving(Source::Rated(puzzle), Box::new(PuzzleBoard::new(attempt, services)))
    }
}

impl TrainingScreen {
    /// Begins the next puzzle. One from a lost game comes first, if `may_use_game` and there is one.
    fn new(given_rating: Option<i16>, may_use_game: bool, services: &mut Services) -> Self {
        let training: Training = services.memory.load().unwrap_or_default();
        let history: History = services.memory.load().unwrap_or_default();
        let stage = match (given_rating, training.lost_games(&history).next(), training.waiting) {
            (None, Some(lost), _) if may_use_game => {
                let (game, side) = (lost.game.clone(), lost.own_side());
                let job = Job::start(move |work| turning_point(&game, side, work).ok());
                Stage::Searching(Box::new(lost.clone()), job)
            }
            (None, _, Some(puzzle)) if !puzzle.position.is_over() => Stage::rated(puzzle, services),
            _ => {
                Stage::Making(make_puzzle(given_rating.unwrap_or(training.rating).into(), services))
            }
        };
        Self {
            stage,
            given_rating,
            rating: training.rating,
            outcome: None,
            texts: Texts::chosen(services),
        }
    }

    /// Goes on to the next puzzle. Passing one over counts as a failed first try.
    fn next(&mut self, services: &mut Services) {
        if let Stage::Solving(_, board) = &mut self.stage {
            board.attempt.is_flawed |= !board.attempt.is_solved();
        }
        self.save(services);
        let was_rated = matches!(self.stage, Stage::Solving(Source::Rated(_), _));
        *self = Self::new(self.given_rating, was_rated, services);
    }

    fn soft_keys(&self, board: &PuzzleBoard) -> SoftKeys<Option<Command>> {
        let [hint, restart] = board.soft_keys();
        let next = if self.outcome.is_some() { "▷" } else { "SKIP" };
        SoftKeys([
            hint,
            restart,
            None,
            SoftKey::menu("INFO", Some(Command::Explain)),
            None,
            SoftKey::action(next, Some(Command::Next)),
        ])
    }

    fn explanation(&self) -> Notice {
        let text = self.texts.say(
            "SOLVE A PUZZLE AT THE FIRST TRY, AND YOUR RATING RISES. AFTER A MISTAKE, HINT OR SKIP IT FALLS.\n\n\
             YOUR LOST GAMES COME BACK AS PUZZLES, WHICH ARE NOT RATED.\n\
             A PUZZLE'S RATING IS ESTIMATED FROM HOW FAR ONE MUST LOOK AHEAD. IT IS NOT MEASURED ON PEOPLE.",
            "LÖST DU EIN RÄTSEL IM ERSTEN VERSUCH, STEIGT DEINE WERTUNG. FEHLER, TIPP UND SKIP SENKEN SIE.\n\n\
             VERLORENE SPIELE KOMMEN ALS RÄTSEL WIEDER, OHNE WERTUNG.\n\
             DIE WERTUNG EINES RÄTSELS IST AUS DER NÖTIGEN RECHENTIEFE GESCHÄTZT, NICHT AN MENSCHEN GEMESSEN.",
        );
        Notice::new("Training", text)
    }

    fn draw_puzzle(&self, canvas: &mut Canvas, source: &Source, board: &PuzzleBoard) {
        let (texts, goal) = (self.texts, goal_text(board.attempt.goal, self.texts));
        let [heading, task] = match source {
            Source::Rated(RatedPuzzle { rating, .. }) => [
                match self.given_rating {
                    Some(_) => "TRAINING".to_owned(),
                    None => format!("{} {}", texts.say("RATING", "WERT"), self.rating),
                },
                texts.say(
                    format!("{goal}.\nONLY ONE DARK NUMBER DOES IT.\n\nPUZZLE: ~{rating}"),
                    format!("{goal}.\nNUR EINE DUNKLE ZAHL SCHAFFT ES.\n\nRÄTSEL: ~{rating}"),
                ),
            ],
            Source::LostGame(_) => lost_game_task(board.attempt.goal, texts),
        };
        let change = self.outcome.flatten().map(signed).unwrap_or_default();
        board.draw(canvas, [&heading, &change], &task);
        if board.has_room_for_words() {
            self.soft_keys(board).draw(canvas);
        }
    }
}

/// Returns the heading and the instruction for a puzzle from a lost game.
fn lost_game_task(goal: i32, texts: Texts) -> [String; 2] {
    let task = texts.say(
        "IT WENT WRONG HERE. FIND A BETTER MOVE.",
        "HIER GING ES SCHIEF. FINDE EINEN BESSEREN ZUG.",
    );
    [
        texts.say("YOUR LOST GAME", "DEIN SPIEL").to_owned(),
        format!("{}.\n{task}", goal_text(goal, texts)),
    ]
}

fn mark_studied(lost: &Match, services: &mut Services) {
    let history: History = services.memory.load().unwrap_or_default();
    services.memory.update(|training: &mut Training| training.mark_studied(lost, &history));
}

impl Screen<Services> for TrainingScreen {
    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        self.save(services);
        let command = match &self.stage {
            _ if press.key == Key::Exit => return Go::Close,
            Stage::Solving(_, board) => self.soft_keys(board).command(press.key).flatten(),
            _ => return if press.key == Key::Ac { Go::Close } else { Go::Stay },
        };
        let wants_next = match (command, &mut self.stage) {
            (Some(Command::Explain), _) => return Go::open(self.explanation()),
            (None, Stage::Solving(_, board)) => board.press(press),
            _ => true,
        };
        if wants_next {
            self.next(services);
        }
        Go::Stay
    }

    /// A double tap must not pass the next puzzle over.
    fn takes_twice(&self, key: Key, _: &Services) -> bool {
        key.is_cursor()
    }

    fn tick(&mut self, services: &mut Services) -> Go {
        match &mut self.stage {
            Stage::Making(job) => {
                let Some(puzzle) = job.tick() else { return Go::Stay };
                if self.given_rating.is_none() {
                    services
                        .memory
                        .update(|training: &mut Training| training.waiting = Some(puzzle));
                }
                self.stage = Stage::rated(puzzle, services);
            }
            Stage::Searching(lost, job) => match job.tick() {
                Some(Some((game, goal))) => {
                    let board = Box::new(PuzzleBoard::new(Attempt::new(game, goal), services));
                    let [heading, task] = lost_game_task(goal, self.texts);
                    let notice =
                        (!board.has_room_for_words()).then(|| Notice::new(&heading, &task));
                    self.stage = Stage::Solving(Source::LostGame(lost.clone()), board);
                    return notice.map_or(Go::Stay, Go::open);
                }
                Some(None) => {
                    mark_studied(lost, services);
                    *self = Self::new(self.given_rating, false, services);
                }
                None => {}
            },
            Stage::Solving(_, board) => board.tick(),
        }
        self.save(services);
        Go::Stay
    }

    fn save(&mut self, services: &mut Services) {
        let Stage::Solving(source, board) = &self.stage else { return };
        let Some(is_solved) = board.attempt.first_try().filter(|_| self.outcome.is_none()) else {
            return;
        };
        self.outcome = Some(None);
        match source {
            Source::Rated(_) if self.given_rating.is_some() => {}
            Source::Rated(puzzle) => services.memory.update(|training: &mut Training| {
                (self.outcome, self.rating) =
                    (Some(training.rate(puzzle, is_solved)), training.rating);
            }),
            Source::LostGame(lost) => mark_studied(lost, services),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let text = match &self.stage {
            Stage::Solving(source, board) => return self.draw_puzzle(canvas, source, board),
            Stage::Making(_) => "",
            Stage::Searching(..) => {
                self.texts.say("LOOKING AT YOUR LOST GAME...", "DEIN SPIEL WIRD UNTERSUCHT...")
            }
        };
        canvas.text(64, 28, text, Style::SMALL.centred());
        canvas.busy_square();
    }
}
