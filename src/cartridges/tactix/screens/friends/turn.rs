//! A turn in a game by link: the friend's moves are shown, the player answers, and the code appears.

use super::show_code;
use crate::hardware::{Key, Millis, Press};
use crate::parts::{Notice, Screen, Services};
use crate::tactix::friends::{FriendGame, Friends};
use crate::tactix::history::History;
use crate::tactix::matches::Match;
use crate::tactix::screens::evaluation::Evaluation;
use crate::tactix::screens::game_view::{GameView, Message};
use crate::tactix::screens::layout::Layout;
use crate::tactix::screens::live_field::{LiveField, THINKING};
use crate::tactix::screens::rules_pages::RulesPages;
use crate::tactix::screens::{Go, Texts, codes};
use crate::ui::Canvas;

/// How long the field shows before the friend's first move, so that one can find one's way on it.
const FIRST_LOOK: Millis = Millis(900);

pub(super) struct Turn {
    game: FriendGame,
    /// The game as far as its moves have been shown.
    shown: Match,
    field: LiveField,
    pause: Millis,
    /// What to say before anything else.
    notice: Option<Notice>,
    /// Whether the code is to appear once all moves have been shown.
    will_show_code: bool,
    /// Whether the game is saved, or the player has been asked whether to save it.
    is_settled: bool,
    is_leaving: bool,
    is_first_game: bool,
    texts: Texts,
}

impl Turn {
    pub fn new(game: FriendGame, services: &mut Services) -> Self {
        let mut shown = game.as_match(services.memory.load().unwrap_or_default());
        shown.game.take_back_to(game.link.moves_seen_by(game.side));
        let history: History = services.memory.load().unwrap_or_default();
        let is_first_game = history.newest_first().next().is_none();
        Self {
            field: LiveField::new(Layout::for_game(shown.game.opening()), shown.options.blinks),
            will_show_code: game.link.game().moves().is_empty() && game.is_to_be_sent(),
            game,
            shown,
            pause: FIRST_LOOK,
            notice: None,
            is_settled: false,
            is_leaving: false,
            is_first_game,
            texts: Texts::chosen(services),
        }
    }

    pub fn after(self, notice: Notice) -> Self {
        Self { notice: Some(notice), ..self }
    }

    fn has_shown_all(&self) -> bool {
        self.shown.game.moves().len() == self.game.link.game().moves().len()
    }

    fn takes_moves(&self) -> bool {
        self.game.is_my_turn() && self.has_shown_all() && self.field.blinking_move().is_none()
    }

    /// Saves the move that the player has just made on the shown game.
    fn save_move(&mut self, services: &mut Services) -> Go {
        let (mut next, made) = (self.game.clone(), self.shown.game.moves().last());
        if made.is_some_and(|made| next.link.play(made.line()).is_ok()) && next.save(services) {
            (self.will_show_code, self.is_settled, self.pause) =
                (next.is_to_be_sent(), true, THINKING);
            self.game = next;
            return Go::Stay;
        }
        self.show(services)
    }

    /// Asks whether to save a game that a link has brought, unless that is settled.
    fn offer_to_keep(&mut self) -> Option<Go> {
        let (name, game) = (self.texts.friend(self.game.friend()), self.game.clone());
        let question = self.texts.say(
            format!("Keep this game with {name} in your list?"),
            format!("Dieses Spiel mit {name} in deiner Liste behalten?"),
        );
        (!std::mem::replace(&mut self.is_settled, true)).then(|| {
            Go::confirm(self.texts.question(&question), move |services| _ = game.save(services))
        })
    }

    fn message(&self) -> Option<Message> {
        let (texts, game) = (self.texts, &self.shown.game);
        let calm = |word| Some(Message { word, detail: String::new(), is_urgent: false });
        Message::of_field(&self.field, game, texts).or_else(|| match self.has_shown_all() {
            true if self.takes_moves() => Some(Message::keys(game.position(), texts)),
            true if self.game.is_to_be_sent() && !self.will_show_code => {
                calm(texts.say("WAIT", "WARTE"))
            }
            false if game.position().forced_move().is_some() => calm("AUTO"),
            _ => None,
        })
    }
}

impl Screen<Services> for Turn {
    /// Takes in what another window has played.
    fn show(&mut self, services: &mut Services) -> Go {
        if self.is_leaving {
            return Go::Close;
        }
        let friends: Friends = services.memory.load().unwrap_or_default();
        if let Some(stored) = friends.find(&self.game.link) {
            if !stored.link.game().moves().starts_with(self.shown.game.moves()) {
                let (heading, text) = self.texts.say(
                    (
                        "Moved already",
                        "YOU HAVE MADE THIS MOVE IN ANOTHER WINDOW. THAT ONE COUNTS.",
                    ),
                    (
                        "Schon gezogen",
                        "DU HAST IN EINEM ANDEREN FENSTER GEZOGEN. DER ZUG DORT GILT.",
                    ),
                );
                *self = Self::new(stored.clone(), services).after(Notice::new(heading, text));
            }
            (self.game, self.is_settled) = (stored.clone(), true);
        }
        self.notice.take().map_or(Go::Stay, Go::open)
    }

    fn follows_memory(&self) -> bool {
        true
    }

    /// A move cannot be taken back, so no double tap makes two.
    fn takes_twice(&self, key: Key, _: &Services) -> bool {
        key.is_cursor()
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        match press.key {
            Key::F1 => Go::open(RulesPages::new(self.texts)),
            Key::F2 | Key::Exe | Key::Exit if self.will_show_code => {
                self.will_show_code = false;
                show_code(&self.game, self.texts)
            }
            Key::Exit => {
                self.is_leaving = true;
                self.offer_to_keep().unwrap_or(Go::Close)
            }
            Key::F2 | Key::Exe if self.game.is_to_be_sent() => show_code(&self.game, self.texts),
            _ if codes::starts_a_code(press) && self.is_settled => Go::PassDown,
            _ if self.takes_moves() && self.field.press_with_care(press, &mut self.shown.game) => {
                self.save_move(services)
            }
            _ => Go::Stay,
        }
    }

    fn tick(&mut self, _: &mut Services) -> Go {
        self.field.tick();
        if self.field.waited() < Some(self.pause) {
            return Go::Stay;
        }
        self.pause = THINKING;
        if let Some(next) = self.game.link.game().moves().get(self.shown.game.moves().len()) {
            self.field.pick(next.line(), &mut self.shown.game);
        } else if std::mem::take(&mut self.will_show_code) {
            return show_code(&self.game, self.texts);
        } else if self.game.is_over() {
            let evaluation =
                Evaluation::of_old_game(self.game.as_match(self.shown.options), self.texts);
            return self.offer_to_keep().unwrap_or(Go::replace(evaluation));
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let texts = self.texts;
        GameView {
            this_match: &self.shown,
            field: &self.field,
            takes_moves: self.takes_moves(),
            is_first_game: self.is_first_game,
            message: self.message(),
            offers: [
                Some([texts.say("RULES", "REGELN"), "?"]),
                self.game.is_to_be_sent().then(|| [texts.say("SEND", "SENDEN"), "→"]),
            ],
            texts,
        }
        .draw(canvas);
    }

    fn text_to_copy(&self) -> Option<String> {
        self.game.is_to_be_sent().then(|| self.game.link.to_string())
    }
}
