//! The list of the open games that the title does not offer, and of the last finished ones.

use chrono::{Datelike, NaiveDate};

use super::evaluation::Evaluation;
use super::review::Review;
use super::texts::field_summary;
use super::{Go, Texts, friends};
use crate::hardware::{Key, Press};
use crate::parts::{List, Picker, Question, Services};
use crate::tactix::matches::{Match, Occasion};
use crate::tactix::open_games::OpenGames;
use crate::ui::{Canvas, Font, ListCursor, Menu, SoftKey, Style};

const MONTHS: [&str; 12] =
    ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"];

#[derive(Clone, Copy)]
pub(super) enum Command {
    /// Continues an open game, or shows a finished one's result.
    Open,
    Rematch,
    Review,
    Delete,
}

pub(super) struct LastGames {
    pub games: Vec<Match>,
    pub texts: Texts,
}

impl Question for Picker<LastGames> {
    /// The game to play next.
    type Answer = Match;
}

/// Asks whether to give up `game`. On yes, deletes the game and runs `next`.
pub(super) fn give_up(game: Match, texts: Texts, next: fn() -> Go) -> Go {
    let question = texts.say("Give up this game?", "Dieses Spiel aufgeben?");
    Go::ask(texts.question(question), move |(), services| {
        OpenGames::update(&mut services.memory, |open| open.remove(&game));
        next()
    })
}

impl LastGames {
    fn result(&self, listed: &Match) -> String {
        let (texts, by) = (self.texts, listed.game.difference());
        match listed.game.leader() {
            _ if !listed.is_over() => texts.say("Open", "Offen").to_owned(),
            None => texts.say("Draw", "Remis").to_owned(),
            Some(side) if !listed.has_own_side() => {
                format!("{} +{by}", texts.player(side, listed).short)
            }
            Some(side) if side == listed.own_side() => format!("{} {by}", texts.say("Won", "Sieg")),
            Some(_) => format!("{} {by}", texts.say("Lost", "Verl.")),
        }
    }

    fn opponent(&self, listed: &Match) -> String {
        let texts = self.texts;
        match (&listed.friend, listed.occasion) {
            (Some(game), _) => texts.friend(game.friend()),
            (_, Occasion::Daily { is_first_attempt: true, .. }) => {
                texts.say("DAILY", "TAGESF.").into()
            }
            (_, Occasion::Daily { .. }) => texts.say("PRACTICE", "ÜBUNG").into(),
            _ if listed.options.is_against_computer() => texts.opponent(listed.opponent()),
            _ => texts.say("2 PLAYERS", "ZU ZWEIT").into(),
        }
    }

    /// Formats a day within the last year by its month and day, and an earlier one by its year.
    fn day(&self, date: NaiveDate, today: Option<NaiveDate>) -> String {
        let (day, month) = (date.day(), date.month());
        match today.is_some_and(|today| (today - date).num_days() >= 365) {
            true => date.year().to_string(),
            false => self
                .texts
                .say(format!("{} {day}", MONTHS[month as usize - 1]), format!("{day}.{month}.")),
        }
    }
}

impl List<Services> for LastGames {
    type Command = Command;
    const FOLLOWS_MEMORY: bool = false;

    fn count(&self, _: &Services) -> usize {
        self.games.len()
    }

    fn draw_entry(&self, canvas: &mut Canvas, index: usize, row: i32, services: &Services) {
        let (listed, y) = (&self.games[index], 8 * row + 1);
        let field_day =
            if let Occasion::Daily { date, .. } = listed.occasion { Some(date) } else { None };
        let day = listed.finished_on.or(field_day).map(|date| self.day(date, services.today));
        let day = canvas.text(119, y, &day.unwrap_or_default(), Style::SMALL.right());
        let left = canvas.locate(0, row, &self.result(listed)).right().max(49) + 3;
        canvas.text(
            left,
            y,
            &Font::Small.fit(&self.opponent(listed), day.x - left - 2),
            Style::SMALL,
        );
    }

    fn draw_frame(&self, canvas: &mut Canvas, cursor: ListCursor, _: &Services) {
        canvas.locate(0, 0, self.texts.say("Last games", "Letzte Spiele"));
        let options = self.games[cursor.selected()].options;
        canvas.text(126, 1, &field_summary(options.size, options.range), Style::SMALL.right());
    }

    fn soft_keys(&self, index: usize, _: &Services) -> Menu<Command> {
        let (texts, listed) = (self.texts, &self.games[index]);
        if !listed.is_over() {
            return vec![
                SoftKey::action(texts.play_key(), Command::Open),
                SoftKey::menu("DEL", Command::Delete),
            ];
        }
        let rematch = if listed.friend.is_some() { texts.new_key() } else { texts.rematch_key() };
        vec![
            SoftKey::menu(texts.say("SEE", "ZEIG"), Command::Open),
            SoftKey::action(rematch, Command::Rematch),
            None,
            None,
            SoftKey::menu(texts.review_key(), Command::Review),
        ]
    }

    fn command(&self, press: Press, _: usize, _: &Services) -> Option<Command> {
        (press.key == Key::Exe).then_some(Command::Open)
    }

    fn obey(&mut self, command: Command, index: usize, services: &mut Services) -> Go {
        let (texts, listed, answer) =
            (self.texts, self.games[index].clone(), Picker::<Self>::answer);
        match command {
            Command::Open if listed.is_over() => {
                Go::ask(Evaluation::of_old_game(listed, texts), move |next, _| answer(next))
            }
            Command::Open => answer(listed),
            Command::Rematch if let Some(game) = &listed.friend => {
                Go::replace(friends::rematch(game, services))
            }
            Command::Rematch => answer(listed.rematch(false)),
            Command::Review => Go::open(Review::new(&listed, texts)),
            Command::Delete => give_up(listed, texts, || Go::Close),
        }
    }
}
