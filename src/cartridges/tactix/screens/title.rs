//! The title screen, where every game starts and to which it returns.

use chrono::NaiveDate;

use super::evaluation::Evaluation;
use super::friends::FriendList;
use super::last_games::LastGames;
use super::options_form::OptionsForm;
use super::play::Play;
use super::rules_pages::RulesPages;
use super::rush::RushStart;
use super::scores::ScoreList;
use super::{Go, Texts, codes, daily, open_code, open_puzzle, open_training};
use crate::hardware::{Key, Pen, Press};
use crate::parts::{CodeField, Notice, Pasted, Picker, Screen, Services};
use crate::tactix::challenge::Challenge;
use crate::tactix::code::KIND;
use crate::tactix::diary::{Day, Diary};
use crate::tactix::friends::Friends;
use crate::tactix::history::History;
use crate::tactix::matches::{Match, Opponent};
use crate::tactix::open_games::OpenGames;
use crate::tactix::puzzle_attempt::PuzzleProgress;
use crate::tactix::{Options, Players, Side};
use crate::ui::{Canvas, Font, Rect, SoftKey, SoftKeys, Style};

#[derive(Clone, Copy)]
enum Command {
    /// Continues the open game, or starts a new one if there is none.
    Continue,
    Options,
    Rules,
    Scores,
    Demo,
    NewGame,
    Puzzles,
    Daily,
    LastGames,
    Friends,
    Training,
    Rush,
}

/// These commands are on digit keys, because the original game's features take all six soft keys.
const DIGIT_KEYS: [(Key, Command); 6] = [
    (Key::One, Command::Puzzles),
    (Key::Two, Command::Daily),
    (Key::Three, Command::LastGames),
    (Key::Four, Command::Friends),
    (Key::Five, Command::Training),
    (Key::Six, Command::Rush),
];

#[derive(Default)]
pub(super) struct Title {
    options: Options,
    /// A game that the player has left with EXIT.
    paused: Option<Match>,
    /// The game that EXE continues: the paused game, or else the current one in memory.
    open_game: Option<Match>,
    /// The other open games, newest first.
    other_games: Vec<Match>,
    puzzles: PuzzleProgress,
    diary: Diary,
    friends: Friends,
    texts: Texts,
}

impl Title {
    pub fn play(game: Match, texts: Texts) -> Go {
        Self::ask(Play::new(game, texts), move |title, played, services| {
            let game = &played.this_match;
            if !game.options.is_demo() {
                title.paused = (!game.is_over()).then(|| game.clone());
            }
            match game.is_over() {
                true => {
                    Self::ask(Evaluation::new(played, texts, services), Self::begin_after_asking)
                }
                false => Go::Stay,
            }
        })
    }

    fn read_memory(&mut self, services: &mut Services) {
        let memory = &mut services.memory;
        let open = OpenGames::load(memory);
        // Another window may have continued the paused game, or given it up.
        self.paused.take_if(|game| !open.holds(game) && (game.kept || game.is_worth_keeping()));
        self.open_game = self.paused.clone().or(open.current.clone());
        let mut others = open;
        self.open_game.iter().for_each(|offered| others.remove(offered));
        others.clear_current();
        self.other_games = others.others.into_iter().rev().collect();
        self.options = memory.load().unwrap_or_default();
        (self.puzzles, self.diary) =
            (memory.load().unwrap_or_default(), memory.load().unwrap_or_default());
        (self.friends, self.texts) = (memory.load().unwrap_or_default(), Texts::chosen(services));
    }

    /// Starts `game`. If it is `kept`, it replaces the game that the title offers, and no other.
    fn begin(&mut self, game: Match, services: &mut Services) -> Go {
        if game.kept {
            self.paused = None;
            OpenGames::update(&mut services.memory, |open| {
                self.open_game.iter().for_each(|offered| open.remove(offered));
                open.clear_current();
            });
        }
        Self::play(game, self.texts)
    }

    /// Starts `game`, but asks first if it would replace a game that is worth keeping.
    fn begin_after_asking(&mut self, game: Match, services: &mut Services) -> Go {
        self.read_memory(services);
        if !game.kept || !self.open_game.as_ref().is_some_and(Match::is_worth_keeping) {
            return self.begin(game, services);
        }
        let question = self.texts.say(
            "Give up the open game and start a new one?",
            "Das offene Spiel aufgeben und neu beginnen?",
        );
        Self::ask(self.texts.question(question), |title, (), services| title.begin(game, services))
    }

    /// Opens the prompt for a friend's code. `start` is the part that has been typed already.
    fn ask_for_code(&self, start: &str) -> Go {
        Go::ask(codes::prompt(start, self.texts), open_code)
    }

    pub fn invite(challenge: Challenge, texts: Texts) -> Go {
        Self::ask(codes::invitation(&challenge, texts), move |title, (), services| {
            title.begin_after_asking(challenge.as_match(title.options), services)
        })
    }

    fn list_last_games(&self, services: &mut Services) -> Go {
        let (texts, history) = (self.texts, services.memory.load::<History>().unwrap_or_default());
        let games = Vec::from_iter(history.newest_first().cloned());
        if games.is_empty() && self.other_games.is_empty() {
            let (heading, text) = texts.say(
                ("No games yet", "THE LAST 50 GAMES THAT YOU FINISH ARE KEPT HERE, TO REVIEW THEM OR PLAY THEM AGAIN."),
                ("Noch keine Spiele", "HIER STEHEN DEINE LETZTEN 50 SPIELE, ZUM ANALYSIEREN UND WIEDERHOLEN."),
            );
            return Go::open(Notice::new(heading, text));
        }
        let games = [self.other_games.clone(), games].concat();
        Self::ask(Picker::new(LastGames { games, texts }), Self::begin_after_asking)
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        let texts = self.texts;
        SoftKeys([
            SoftKey::action(texts.play_key(), Command::Continue),
            SoftKey::menu("OPT", Command::Options),
            SoftKey::menu(texts.say("HELP", "INFO"), Command::Rules),
            SoftKey::menu("BEST", Command::Scores),
            SoftKey::action("DEMO", Command::Demo),
            SoftKey::action(texts.new_key(), Command::NewGame).filter(|_| self.open_game.is_some()),
        ])
    }

    fn obey(&mut self, command: Command, services: &mut Services) -> Go {
        self.read_memory(services);
        match command {
            Command::Continue => match self.open_game.clone() {
                Some(game) => Self::play(game, self.texts),
                None => self.begin(Match::new_game(self.options, &mut services.rng), services),
            },
            Command::Options => Go::open(OptionsForm::new()),
            Command::Rules => Go::open(RulesPages::new(self.texts)),
            Command::Scores => Go::open(ScoreList::open(None, self.texts, services)),
            Command::Demo => {
                let options = Options { players: Players::nearest(0), ..self.options };
                self.begin(Match::new_game(options, &mut services.rng), services)
            }
            Command::NewGame => {
                self.begin_after_asking(Match::new_game(self.options, &mut services.rng), services)
            }
            Command::Puzzles => open_puzzle(self.puzzles.next_open(0), services),
            Command::Daily => daily::open(services),
            Command::LastGames => self.list_last_games(services),
            Command::Friends => {
                Self::ask(FriendList::open(), |title, start, _| title.ask_for_code(&start))
            }
            Command::Training => open_training(None, services),
            Command::Rush => Go::open(RushStart::new(self.texts)),
        }
    }

    fn draw_invitation(&self, canvas: &mut Canvas) {
        let texts = self.texts;
        let (invitation, summary) = match &self.open_game {
            Some(open) => {
                let [first, second] = Side::BOTH.map(|side| open.game.score(side));
                let invitation =
                    format!("{} {first}:{second}", texts.say("EXE: Continue", "EXE: Weiter"));
                (invitation, texts.summary(&open.options, open.opponent()))
            }
            None => (
                texts.say("EXE: New Game", "EXE: Neues Spiel").to_owned(),
                texts.summary(&self.options, Opponent::Level(self.options.level)),
            ),
        };
        let font = if Font::Large.width(&invitation) < 122 { Font::Large } else { Font::Small };
        let invitation = canvas.text(64, 25, &invitation, Style::of(font).centred());
        let summary = canvas.text(64, 33, &summary, Style::SMALL.centred());
        let width = invitation.width.max(summary.width) + 10;
        let button = Rect::new(64 - width.min(128) / 2, 23, width.min(128), 17);
        canvas.outline(button, Pen::Blue);
        canvas.clickable(button, [Key::Exe]);
    }

    /// Returns what waits for the player most urgently, with the key that leads there.
    fn news(&self, today: Option<NaiveDate>) -> Option<(Key, String)> {
        let (texts, open) = (self.texts, self.other_games.len());
        let turns = Vec::from_iter(self.friends.newest_first().filter(|game| game.is_my_turn()));
        let unplayed = today.filter(|&date| self.diary.day(date).and_then(Day::result).is_none());
        let streak = unplayed.map_or(0, |date| self.diary.streak(date));
        let (key, english, german) = match turns[..] {
            [game] => {
                let name = texts.friend(game.friend());
                (Key::Four, format!("{name} WAITS FOR YOU"), format!("{name} WARTET AUF DICH"))
            }
            [_, ..] => {
                let count = turns.len();
                (
                    Key::Four,
                    format!("YOUR MOVE IN {count} GAMES"),
                    format!("{count} SPIELE WARTEN AUF DICH"),
                )
            }
            [] if streak > 0 => {
                let day = streak + 1;
                (Key::Two, format!("PLAY DAY {day} IN A ROW"), format!("SPIEL TAG {day} IN FOLGE"))
            }
            [] if open > 0 => {
                (Key::Three, format!("OPEN GAMES: {open}"), format!("OFFENE SPIELE: {open}"))
            }
            [] => return None,
        };
        Some((key, texts.say(english, german)))
    }

    /// Draws what waits for the player, or the credit if nothing does.
    fn draw_news(&self, canvas: &mut Canvas, services: &Services) {
        let Some((key, news)) = self.news(services.today) else {
            let credit = self.texts.say("A GAME BY SÖREN KACHE", "EIN SPIEL VON SÖREN KACHE");
            canvas.text(64, 17, credit, Style::SMALL.centred().pen(Pen::Green));
            return;
        };
        let news =
            canvas.text(64, 17, &format!("▶ {news} ◀"), Style::SMALL.centred().pen(Pen::Orange));
        canvas.clickable(news.grown(1), [key]);
    }

    fn draw_digit_keys(&self, canvas: &mut Canvas, services: &Services) {
        let (texts, today) = (self.texts, services.today.and_then(|date| self.diary.day(date)));
        let puzzles = match self.puzzles.solved_count() {
            0 => texts.say("PUZZLES", "RÄTSEL").to_owned(),
            _ => format!("{} {}", texts.say("PUZZLE", "RÄTSEL"), self.puzzles.next_open(0) + 1),
        };
        let labels = [
            puzzles.as_str(),
            match today.and_then(Day::result) {
                Some(_) => texts.say("DAILY OK", "HEUTE OK"),
                None => texts.say("DAILY", "TAGESFELD"),
            },
            texts.say("GAMES", "SPIELE"),
            texts.say("FRIENDS", "FREUNDE"),
            "TRAINING",
            texts.say("RUSH", "SPRINT"),
        ];
        let waiting = self.news(services.today).map(|(key, _)| key);
        for (index, ((key, _), label)) in DIGIT_KEYS.into_iter().zip(labels).enumerate() {
            let (x, y) = ([0, 47, 94][index % 3], [42, 49][index / 3]);
            canvas.key_hint(x, y, key, label);
            if waiting == Some(key) {
                canvas
                    .invert(Rect::new(x + 7, y - 1, Font::Small.width(label) + 4, 7), Pen::Orange);
            }
        }
    }
}

impl Screen<Services> for Title {
    fn show(&mut self, services: &mut Services) -> Go {
        self.read_memory(services);
        Go::Stay
    }

    fn follows_memory(&self) -> bool {
        true
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        let command = match press.key {
            Key::Exit => return Go::Close,
            Key::Exe => Some(Command::Continue),
            // A code can be typed or pasted right here.
            _ if codes::starts_a_code(press) => return self.ask_for_code(&KIND.to_string()),
            key if press.digit().is_some() => {
                DIGIT_KEYS.into_iter().find(|entry| entry.0 == key).map(|entry| entry.1)
            }
            key => self.soft_keys().command(key),
        };
        command.map_or(Go::Stay, |command| self.obey(command, services))
    }

    fn paste(&mut self, text: &str, _: &mut Services) -> Result<Pasted<Services>, String> {
        CodeField::paste_before_prompt(KIND, text)
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services) {
        draw_logo(canvas);
        self.draw_news(canvas, services);
        self.draw_invitation(canvas);
        self.draw_digit_keys(canvas, services);
        self.soft_keys().draw(canvas);
    }
}

/// Draws the game's name as if it were the active row of a field.
fn draw_logo(canvas: &mut Canvas) {
    let name = canvas.text(64, 1, "TACTIX", Style::of(Font::Headline).centred());
    canvas.invert(Rect::new(name.x - 4, 0, name.width + 8, 16), Pen::Blue);
    for ([left, right], y) in [(["7 2 9", "5 3 6"], 2), (["4 8 1", "1 8 4"], 9)] {
        canvas.text(name.x - 7, y, left, Style::SMALL.pen(Pen::Orange).right());
        canvas.text(name.right() + 7, y, right, Style::SMALL.pen(Pen::Orange));
    }
}
