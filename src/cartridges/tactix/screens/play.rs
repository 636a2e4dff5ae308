//! The game screen: taking turns at a pace that one can follow.

use super::evaluation::Evaluation;
use super::game_view::{GameView, Message};
use super::layout::Layout;
use super::live_field::{LiveField, THINKING};
use super::texts::signed;
use super::thinker::Thinker;
use super::{Go, Texts};
use crate::hardware::{Key, Millis, Press, TICK};
use crate::memory::Memory;
use crate::parts::{Question, Screen, Services};
use crate::tactix::Position;
use crate::tactix::highscores::{self, EntryId};
use crate::tactix::history::History;
use crate::tactix::matches::{Match, Occasion};
use crate::tactix::open_games::OpenGames;
use crate::ui::Canvas;

const DEMO_THINKING: Millis = Millis(700);
/// How long the empty field shows before the evaluation.
const ENDING: Millis = Millis(500);
/// The clock is saved this often, so a crash loses at most this much of its time.
const CLOCK_SAVE_INTERVAL: Millis = Millis(30_000);

#[derive(Clone, Copy)]
enum Help {
    Hint,
    Undo,
}

pub(super) struct Play {
    this_match: Match,
    field: LiveField,
    /// Whether AC has interrupted the computer's thinking.
    is_halted: bool,
    /// The running search for the computer's move, or for a hint.
    thinker: Option<Thinker>,
    /// The number of moves and the clock at the last save.
    saved: Option<(usize, Millis)>,
    /// The match as it was last saved, which is what the next save replaces.
    stored: Option<Match>,
    highscore: Option<EntryId>,
    /// Whether no game has been finished on this calculator yet.
    is_first_game: bool,
    texts: Texts,
}

/// A game that has ended, or that the player has left.
pub(super) struct Played {
    pub this_match: Match,
    /// The highscore entry that the game has earned.
    pub highscore: Option<EntryId>,
}

impl Question for Play {
    type Answer = Played;
}

/// Plays a match that is not the title's open game, and evaluates it.
pub(super) fn play_aside(game: Match, texts: Texts) -> Go {
    Go::ask(Play::new(game, texts), move |played, services| match played.this_match.is_over() {
        true => Go::ask(Evaluation::new(played, texts, services), move |next, _| {
            play_aside(next, texts)
        }),
        false => Go::Stay,
    })
}

impl Play {
    pub fn new(this_match: Match, texts: Texts) -> Self {
        Self {
            field: LiveField::new(
                Layout::for_game(this_match.game.opening()),
                this_match.options.blinks,
            ),
            this_match,
            is_halted: false,
            thinker: None,
            saved: None,
            stored: None,
            highscore: None,
            is_first_game: false,
            texts,
        }
    }

    fn leave(&mut self, services: &mut Services) -> Go {
        self.save(services);
        Self::answer(Played { this_match: self.this_match.clone(), highscore: self.highscore })
    }

    /// Warns if another window has changed the saved game. Play can go on, and the next move here saves
    /// this version as a separate game.
    fn look_for_other_window(&mut self, memory: &mut Memory) {
        let game = &self.this_match;
        let was_listed = game.is_listed_while_open() && game.is_worth_keeping() && !game.is_over();
        if OpenGames::load(memory).holds(game) {
            self.stored.get_or_insert_with(|| game.clone());
        } else if was_listed && self.stored.as_ref().is_some_and(|stored| stored.game == game.game)
        {
            let warning = "Another window has changed this Tactix game. EXIT leads to its version, \
                           and a move here keeps both.";
            memory.warn(warning.to_owned());
        }
    }

    fn position(&self) -> &Position {
        self.this_match.game.position()
    }

    fn can_hint(&self) -> bool {
        self.this_match.allows_help() && self.takes_moves()
    }

    fn can_undo(&self) -> bool {
        let game = &self.this_match;
        game.allows_help() && !game.is_over() && game.last_persons_move().is_some()
    }

    /// Gives a hint or an undo. Either one rules out a highscore, so this asks first if one is at stake.
    fn ask_for(&mut self, help: Help) -> Go {
        self.is_halted = false;
        if highscores::check_eligible(&self.this_match).is_err() {
            return self.give(help);
        }
        self.field.settle();
        let warning = self.texts.say(
            "With a hint or an undo, this game cannot enter the highscores. Go on?",
            "Mit Tipp oder Rücknahme gibt es keinen Highscore. Trotzdem?",
        );
        Self::ask(self.texts.question(warning), move |play, (), _| play.give(help))
    }

    fn give(&mut self, help: Help) -> Go {
        (self.this_match.assisted, self.saved, self.thinker) = (true, None, None);
        self.field.reset();
        match (help, self.this_match.last_persons_move()) {
            (Help::Hint, _) => {
                self.thinker = Some(Thinker::new(self.this_match.coach(), *self.position()))
            }
            (Help::Undo, Some(index)) => self.this_match.game.take_back_to(index),
            (Help::Undo, None) => {}
        }
        Go::Stay
    }

    /// Whether a person may move now. Only the computer's blinking move makes them wait, not a person's.
    fn takes_moves(&self) -> bool {
        let game = &self.this_match;
        let computer_blinks =
            self.field.blinking_move().is_some_and(|made| game.options.is_computer(made.side));
        !game.is_over() && !game.is_computers_turn() && !computer_blinks
    }

    fn is_thinking(&self) -> bool {
        let game = &self.this_match;
        self.field.waited().is_some()
            && !self.is_halted
            && game.is_computers_turn()
            && !game.is_over()
    }

    fn think(&mut self) {
        if self.is_thinking() && self.thinker.is_none() {
            self.thinker = Some(Thinker::new(self.this_match.opponent(), *self.position()));
        }
        let Some(line) = self.thinker.as_mut().and_then(Thinker::tick) else { return };
        let pause = if self.this_match.options.is_demo() { DEMO_THINKING } else { THINKING };
        if !self.this_match.is_computers_turn() {
            self.thinker = None;
            self.field.advise(line);
        } else if self.is_thinking() && self.field.waited() >= Some(pause) {
            self.thinker = None;
            self.field.pick(line, &mut self.this_match.game);
        }
    }

    fn progress(&self) -> (usize, Millis) {
        (self.this_match.game.moves().len(), self.this_match.clock)
    }

    fn message(&self) -> Option<Message> {
        let with_exe = |word| Some(Message::urgent(word, "EXE".to_owned()));
        match self.field.refusal() {
            _ if self.is_halted => with_exe("HALT"),
            None if self.field.is_advising() => with_exe(self.texts.hint_key()),
            _ => Message::of_field(&self.field, &self.this_match.game, self.texts)
                .or_else(|| self.takes_moves().then(|| self.reminder())),
        }
    }

    /// Returns a message with the margin to aim for, if there is one, and otherwise with the keys.
    fn reminder(&self) -> Message {
        let texts = self.texts;
        let (word, detail) = match self.this_match.occasion {
            Occasion::Ordinary => return Message::keys(self.position(), texts),
            Occasion::Daily { par, .. } => ("PAR", signed(par)),
            Occasion::Challenge { to_beat: margin }
            | Occasion::SecondTry { first_margin: margin, .. } => {
                (texts.say("BEAT", "ÜBER"), signed(margin))
            }
        };
        Message { word, detail, is_urgent: false }
    }
}

impl Screen<Services> for Play {
    fn show(&mut self, services: &mut Services) -> Go {
        let history: History = services.memory.load().unwrap_or_default();
        self.is_first_game =
            history.newest_first().next().is_none() && self.this_match.first_move() == 0;
        self.look_for_other_window(&mut services.memory);
        Go::Stay
    }

    fn follows_memory(&self) -> bool {
        !self.this_match.is_over()
    }

    /// A double tap counts twice here, because two people may press EXE one after the other.
    fn takes_twice(&self, key: Key, _: &Services) -> bool {
        key != Key::Exit
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        match press.key {
            Key::Exit if self.this_match.is_over() => return self.leave(services),
            _ if self.this_match.options.is_demo() => return Go::Close,
            Key::Exit => return self.leave(services),
            Key::F1 if self.can_hint() => return self.ask_for(Help::Hint),
            Key::F2 if self.can_undo() => return self.ask_for(Help::Undo),
            Key::Exe if self.is_halted => {
                self.is_halted = false;
                self.field.settle();
            }
            Key::Ac => {
                (self.is_halted, self.thinker) = (self.is_halted || self.is_thinking(), None)
            }
            _ if self.takes_moves() && self.field.press(press, &mut self.this_match.game) => {
                self.thinker = None
            }
            _ => {}
        }
        Go::Stay
    }

    fn tick(&mut self, services: &mut Services) -> Go {
        // Saving here rather than on the key press lets the move show before we wait for the disk.
        let (moves, clock) = self.progress();
        if self.saved.is_none_or(|saved| saved.0 != moves || clock - saved.1 >= CLOCK_SAVE_INTERVAL)
        {
            self.save(services);
        }
        if !self.this_match.is_over() {
            self.this_match.clock += TICK;
        }
        self.field.tick();
        self.think();
        let has_ended = self.this_match.is_over() && self.field.waited() >= Some(ENDING);
        if has_ended { self.leave(services) } else { Go::Stay }
    }

    fn save(&mut self, services: &mut Services) {
        if self.saved.replace(self.progress()) != Some(self.progress()) {
            let earlier = self.stored.replace(self.this_match.clone());
            self.highscore = self.this_match.save(earlier.as_ref(), services);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let texts = self.texts;
        GameView {
            this_match: &self.this_match,
            field: &self.field,
            takes_moves: self.takes_moves(),
            is_first_game: self.is_first_game,
            message: self.message(),
            offers: [
                self.can_hint().then(|| [texts.hint_key(), "?"]),
                self.can_undo().then(|| [texts.say("UNDO", "ZURÜCK"), "←"]),
            ],
            texts,
        }
        .draw(canvas);
        if self.this_match.options.is_demo() {
            canvas.clickable(Canvas::AREA, [Key::Exit]);
        } else if self.is_halted {
            canvas.clickable(Canvas::AREA, [Key::Exe]);
        }
        if self.is_thinking() || self.thinker.is_some() {
            canvas.busy_square();
        }
    }

    /// A demo ends on MENU, while other games resume.
    fn resumes(&self) -> bool {
        !self.this_match.options.is_demo()
    }
}
