//! Tactix on the LCD: which screen shows, and the ways between them.

mod evaluation;
mod field_view;
mod layout;
mod options_form;
mod panel;
mod play;
mod review;
mod rules_pages;
mod scores;
mod texts;
mod thinker;
mod title;

use evaluation::Evaluation;
use options_form::OptionsForm;
use play::Play;
use review::Review;
use scores::{NameEntry, ScoreList};
use texts::Texts;
use title::Title;

use super::highscores::EntryId;
use super::sitting::Sitting;
use super::{Options, Players, Position};
use crate::app::{App, Flow, System, Tile};
use crate::hardware::Press;
use crate::ui::{Canvas, Pager, Question, Typing};

pub(crate) const TILE: Tile = Tile {
    label: "TACTIX",
    shortcut: 'F',
    icon: "
        ......ggggg......
        ......ggggg......
        .###..g...g..ooo.
        ...#..g.g.g....o.
        ..##..g...g..ooo.
        ...#..ggg.g..o...
        .###..g...g..ooo.
        ......ggggg......
        ......ggggg......",
    start: |system| Box::new(Tactix::at_title(system)),
};

enum Screen {
    Title(Title),
    Options(OptionsForm),
    Rules(Pager),
    /// Asks before the open game makes way for this one.
    GiveUp(Box<Sitting>),
    Play(Box<Play>),
    /// Of the game that has just ended.
    Evaluation,
    Review(Review),
    Name(NameEntry),
    Scores(ScoreList),
}

/// Where a screen sends the player.
#[derive(Clone, Copy)]
enum Next {
    MainMenu,
    Title,
    Options,
    Rules,
    Scores(Option<EntryId>),
    Name(EntryId),
    /// Or the title, if no game has just ended.
    Evaluation,
    Review,
    /// The open game, or a new one if there is none.
    Continue,
    NewGame,
    Demo,
    /// Another game like the one that has just ended.
    Again,
    /// The same field again.
    Rematch {
        swapped: bool,
    },
}

pub(crate) struct Tactix {
    screen: Screen,
    options: Options,
    /// A game that the player has left with EXIT.
    paused: Option<Sitting>,
    /// The game that has just ended, until the player moves on from it.
    ended: Option<Evaluation>,
}

impl Tactix {
    pub fn at_title(system: &mut System) -> Self {
        let screen = Screen::Title(Title::new(None));
        let mut tactix = Self { screen, options: Options::default(), paused: None, ended: None };
        tactix.enter(system);
        tactix
    }

    /// Straight in a game that leaves the saved options and the saved game alone.
    pub fn in_game(options: Options, field: Option<Position>, system: &mut System) -> Self {
        let sitting = match field {
            Some(field) => Sitting::on_known_field(options, field),
            None => Sitting::on_new_field(options, &mut system.rng),
        };
        let options = system.memory.load().unwrap_or_default();
        Self { screen: Screen::playing(sitting), options, paused: None, ended: None }
    }

    fn texts(&self) -> &'static Texts {
        Texts::of(self.options.language)
    }

    fn give_up_question(&self) -> Question {
        let texts = self.texts();
        Question { text: texts.give_up.to_owned(), yes: texts.yes, no: texts.no }
    }

    fn open_game(&self, system: &mut System) -> Option<Sitting> {
        self.paused.clone().or_else(|| system.memory.load())
    }

    /// A game on a new field. All but a demo take the saved game's place.
    fn new_game(options: Options, system: &mut System) -> Sitting {
        Sitting { kept: !options.is_demo(), ..Sitting::on_new_field(options, &mut system.rng) }
    }

    fn begin(&mut self, sitting: Sitting) -> Screen {
        self.paused.take_if(|_| sitting.kept);
        self.ended = None;
        Screen::playing(sitting)
    }

    fn begin_after_asking(&mut self, sitting: Sitting, system: &mut System) -> Screen {
        let saved = system.memory.load::<Sitting>();
        let begun = self.paused.iter().chain(&saved).any(|open| !open.game.moves().is_empty());
        if begun && sitting.kept { Screen::GiveUp(Box::new(sitting)) } else { self.begin(sitting) }
    }

    fn go(&mut self, next: Next, system: &mut System) -> Flow {
        self.save(system);
        if let Screen::Play(play) = &self.screen {
            let sitting = play.sitting();
            if !sitting.options.is_demo() {
                self.paused = (!sitting.is_over()).then(|| sitting.clone());
            }
            self.ended = sitting.is_over().then(|| Evaluation::of(play));
        }
        self.screen = match (next, &mut self.ended) {
            (Next::MainMenu, _) => return Flow::MainMenu,
            (Next::Options, _) => Screen::Options(OptionsForm::default()),
            (Next::Rules, _) => Screen::Rules(rules_pages::pager()),
            (Next::Scores(entry), _) => Screen::Scores(ScoreList::new(entry, system)),
            (Next::Name(entry), ended) => {
                ended.iter_mut().for_each(|ended| ended.highscore = None);
                Screen::Name(NameEntry::new(entry, system))
            }
            (Next::Continue, _) => match self.open_game(system) {
                Some(sitting) => Screen::playing(sitting),
                None => self.begin(Self::new_game(self.options, system)),
            },
            (Next::NewGame, _) => match &self.screen {
                Screen::GiveUp(sitting) => self.begin(Sitting::clone(sitting)),
                _ => self.begin_after_asking(Self::new_game(self.options, system), system),
            },
            (Next::Demo, _) => self.begin(Self::new_game(
                Options { players: Players::nearest(0), ..self.options },
                system,
            )),
            (Next::Evaluation, Some(_)) => Screen::Evaluation,
            (Next::Review, Some(ended)) => Screen::Review(Review::new(&ended.sitting)),
            (Next::Again, Some(Evaluation { sitting, .. })) => {
                let again =
                    Sitting { kept: sitting.kept, ..Self::new_game(sitting.options, system) };
                self.begin_after_asking(again, system)
            }
            (Next::Rematch { swapped }, Some(ended)) => {
                let rematch = ended.sitting.rematch(swapped);
                self.begin_after_asking(rematch, system)
            }
            (Next::Title, _) | (_, None) => {
                (self.options, self.ended) = (system.memory.load().unwrap_or_default(), None);
                Screen::Title(Title::new(self.open_game(system).as_ref()))
            }
        };
        Flow::Stay
    }
}

impl Screen {
    fn playing(sitting: Sitting) -> Self {
        Self::Play(Box::new(Play::new(sitting)))
    }
}

impl App for Tactix {
    /// Comes back to the screen that MENU left. Only a demo has ended.
    fn enter(&mut self, system: &mut System) {
        match &self.screen {
            Screen::Play(play) if !play.sitting().options.is_demo() => {}
            Screen::Title(_) | Screen::Play(_) => _ = self.go(Next::Title, system),
            Screen::Name(_) => NameEntry::lock_letters(system),
            _ => {}
        }
    }

    fn press(&mut self, press: Press, system: &mut System) -> Flow {
        let (texts, key) = (self.texts(), press.key);
        let question = self.give_up_question();
        let next = match &mut self.screen {
            Screen::Title(title) => title.press(key, texts),
            Screen::Options(form) => form.press(press, &mut self.options, &mut system.memory),
            Screen::Rules(pager) => (!pager.press(key)).then_some(Next::Title),
            Screen::GiveUp(_) => {
                question.answer(key).map(|yes| if yes { Next::NewGame } else { Next::Title })
            }
            Screen::Play(play) => play.press(press, texts),
            Screen::Evaluation => self.ended.as_ref().and_then(|ended| ended.press(key, texts)),
            Screen::Review(review) => review.press(key, texts),
            Screen::Name(entry) => entry.press(press, system),
            Screen::Scores(list) => list.press(key),
        };
        next.map_or(Flow::Stay, |next| self.go(next, system))
    }

    fn tick(&mut self, system: &mut System) {
        if let Screen::Review(review) = &mut self.screen {
            review.tick();
        } else if let Screen::Play(play) = &mut self.screen
            && let Some(next) = play.tick(&mut system.memory)
        {
            self.go(next, system);
        }
    }

    fn save(&mut self, system: &mut System) {
        if let Screen::Play(play) = &mut self.screen {
            play.save(&mut system.memory);
        }
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let texts = self.texts();
        match &self.screen {
            Screen::Title(title) => title.draw(canvas, &self.options, texts),
            Screen::Options(form) => form.draw(canvas, &self.options),
            Screen::Rules(pager) => rules_pages::draw(canvas, pager, texts),
            Screen::GiveUp(_) => self.give_up_question().draw(canvas),
            Screen::Play(play) => play.draw(canvas, texts),
            Screen::Evaluation => self.ended.iter().for_each(|ended| ended.draw(canvas, texts)),
            Screen::Review(review) => review.draw(canvas, texts, system.idle),
            Screen::Name(entry) => entry.draw(canvas, system, texts),
            Screen::Scores(list) => list.draw(canvas, texts),
        }
    }

    fn typing(&self) -> Option<Typing> {
        match &self.screen {
            Screen::Name(entry) => Some(entry.field.typing()),
            _ => None,
        }
    }
}
