//! The title screen, which starts each game and takes it back.

use super::evaluation::Evaluation;
use super::options_form::OptionsForm;
use super::play::{Play, Played};
use super::rules_pages::RulesPages;
use super::scores::ScoreList;
use super::{Go, Texts};
use crate::hardware::{Key, Pen, Press};
use crate::number::Number;
use crate::parts::{Screen, Services};
use crate::tactix::matches::Match;
use crate::tactix::{Options, Players, Side};
use crate::ui::{Canvas, Font, Rect, SoftKey, SoftKeys, Style};

#[derive(Clone, Copy)]
enum Command {
    /// The open game, or a new one if there is none.
    Continue,
    Options,
    Rules,
    Scores,
    Demo,
    NewGame,
}

#[derive(Default)]
pub(super) struct Title {
    options: Options,
    /// A game that the player has left with EXIT.
    paused: Option<Match>,
    /// That game, or else the saved one.
    open_game: Option<Match>,
}

impl Title {
    pub fn play(game: Match, texts: &'static Texts) -> Go {
        Self::ask(Play::new(game, texts), move |title, Played { this_match, highscore }, _| {
            if !this_match.options.is_demo() {
                title.paused = (!this_match.is_over()).then(|| this_match.clone());
            }
            if !this_match.is_over() {
                return Go::Stay;
            }
            Self::ask(Evaluation::new(this_match, highscore, texts), Self::begin_after_asking)
        })
    }

    fn texts(&self) -> &'static Texts {
        Texts::of(self.options.language)
    }

    fn begin(&mut self, game: Match) -> Go {
        self.paused.take_if(|_| game.kept);
        Self::play(game, self.texts())
    }

    /// Asks first, if `game` would take the place of one that has been begun.
    fn begin_after_asking(&mut self, game: Match, services: &mut Services) -> Go {
        let saved = services.memory.load::<Match>();
        let is_begun = self.paused.iter().chain(&saved).any(|open| !open.game.moves().is_empty());
        if !is_begun || !game.kept {
            return self.begin(game);
        }
        Self::ask(self.texts().question(self.texts().give_up), |title, (), _| title.begin(game))
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        let texts = self.texts();
        SoftKeys([
            SoftKey::action(texts.play_key, Command::Continue),
            SoftKey::menu("OPT", Command::Options),
            SoftKey::menu(texts.help_key, Command::Rules),
            SoftKey::menu("BEST", Command::Scores),
            SoftKey::action("DEMO", Command::Demo),
            SoftKey::action(texts.new_key, Command::NewGame).filter(|_| self.open_game.is_some()),
        ])
    }

    fn obey(&mut self, command: Command, services: &mut Services) -> Go {
        match command {
            Command::Continue => match self.paused.clone().or_else(|| services.memory.load()) {
                Some(game) => Self::play(game, self.texts()),
                None => self.begin(Match::new_game(self.options, &mut services.rng)),
            },
            Command::Options => Go::open(OptionsForm::new(self.options)),
            Command::Rules => Go::open(RulesPages::new(self.texts())),
            Command::Scores => Go::open(ScoreList::new(None, self.texts(), services)),
            Command::Demo => {
                let options = Options { players: Players::nearest(0), ..self.options };
                self.begin(Match::new_game(options, &mut services.rng))
            }
            Command::NewGame => {
                self.begin_after_asking(Match::new_game(self.options, &mut services.rng), services)
            }
        }
    }
}

impl Screen<Services> for Title {
    fn show(&mut self, services: &mut Services) -> Go {
        self.options = services.memory.load().unwrap_or_default();
        self.open_game = self.paused.clone().or_else(|| services.memory.load());
        Go::Stay
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        let command = match press.key {
            Key::Exit => return Go::Close,
            Key::Exe => Some(Command::Continue),
            key => self.soft_keys().command(key),
        };
        command.map_or(Go::Stay, |command| self.obey(command, services))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let texts = self.texts();
        draw_logo(canvas);
        canvas.text(64, 24, texts.credit, Style::SMALL.centred().pen(Pen::Green));

        let (invitation, options) = match &self.open_game {
            Some(Match { game, options, .. }) => {
                let [first, second] = Side::BOTH.map(|side| Number::from(game.score(side)));
                (format!("{} {first}:{second}", texts.continue_game), options)
            }
            None => (texts.new_game.to_owned(), &self.options),
        };
        let font = if Font::Large.width(&invitation) < 128 { Font::Large } else { Font::Small };
        let invitation = canvas.text(64, 35, &invitation, Style::of(font).centred());
        let summary = canvas.text(64, 46, &texts.summary(options), Style::SMALL.centred());
        canvas.clickable(invitation.grown(2), [Key::Exe]);
        canvas.clickable(summary.grown(1), [Key::F2]);
        self.soft_keys().draw(canvas);
    }
}

/// The name as the active row of a field.
fn draw_logo(canvas: &mut Canvas) {
    let name = canvas.text(64, 4, "TACTIX", Style::of(Font::Headline).centred());
    canvas.invert(Rect::new(name.x - 4, 1, name.width + 8, 20), Pen::Blue);
    for (numbers, y) in [("7 2 9", 1), ("4 8 1", 8), ("6 3 5", 15)] {
        let mirrored: String = numbers.chars().rev().collect();
        canvas.text(name.x - 7, y, numbers, Style::SMALL.pen(Pen::Orange).right());
        canvas.text(name.right() + 7, 17 - y, &mirrored, Style::SMALL.pen(Pen::Orange));
    }
}
