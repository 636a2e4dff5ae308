//! The list of the open games that the title does not offer, and of the last finished ones.

use super::evaluation::Evaluation;
use super::review::Review;

use super::{Go, Texts};
use crate::parts::{LabelPicker, Question, Services};
use crate::tactix::matches::{Match, Occasion};
use crate::tactix::open_games::OpenGames;
use crate::ui::SoftKey;

#[derive(Clone, Copy)]
pub(super) enum Command {
    Evaluate,
    Rematch,
    Review,
    Continue,
    Delete,
}

/// The list of games, which answers with the game to play next.
type LastGames = LabelPicker<Services, Command, Match>;

fn label(listed: &Match, texts: Texts) -> String {
    match (listed.game.leader(), listed.options.is_against_computer()) {
        _ if !listed.is_over() => texts.say("Open", "Offen").to_owned(),
        (None, _) => texts.say("Draw", "Remis").to_owned(),
        (Some(side), true) => {
            let is_won = side == listed.own_side();
            let word = if is_won { texts.say("Won", "Sieg") } else { texts.say("Lost", "Verl.") };
            format!("{word} {}", listed.game.difference())
        }
        (Some(side), false) => {
            format!("{} +{}", texts.player(side, &listed.options).short, listed.game.difference())
        }
    }
}

/// Asks whether to give up `game`. On yes, deletes the game and runs `next`.
pub(super) fn give_up(game: Match, texts: Texts, next: fn() -> Go) -> Go {
    let question = texts.say("Give up this game?", "Dieses Spiel aufgeben?");
    Go::ask(texts.question(question), move |(), services| {
        OpenGames::update(&mut services.memory, |open| open.remove(&game));
        next()
    })
}

pub(super) fn list(open: Vec<Match>, finished: Vec<Match>, texts: Texts) -> LastGames {
    let (open_count, games) = (open.len(), [open, finished].concat());
    let labels = Vec::from_iter(games.iter().map(|game| label(game, texts)));
    let remarks = Vec::from_iter(games.iter().map(|game| match game.occasion {
        // The history keeps no date, but only the daily field has this opponent.
        Occasion::Ordinary if game.has_perfect_opponent => {
            texts.say("DAILY FIELD", "TAGESFELD").to_owned()
        }
        Occasion::Daily { date, .. } => date.to_string(),
        _ => texts.summary(&game.options, game.opponent()),
    }));
    let soft_keys = vec![
        SoftKey::menu(texts.say("SEE", "ZEIG"), Command::Evaluate),
        SoftKey::action(texts.rematch_key(), Command::Rematch),
        None,
        None,
        SoftKey::menu(texts.review_key(), Command::Review),
    ];
    let on_pick = move |index: usize, command, _: &mut Services| match command {
        Command::Evaluate => {
            Go::ask(Evaluation::of_old_game(games[index].clone(), texts), |next, _| {
                LastGames::answer(next)
            })
        }
        Command::Rematch => LastGames::answer(games[index].rematch(false)),
        Command::Review => Go::open(Review::new(&games[index], texts)),
        Command::Continue => LastGames::answer(games[index].clone()),
        Command::Delete => give_up(games[index].clone(), texts, || Go::Close),
    };
    let open_keys = vec![
        SoftKey::action(texts.play_key(), Command::Continue),
        SoftKey::menu("DEL", Command::Delete),
    ];
    let mut picker = LabelPicker::of_labels(
        texts.say("Last games", "Letzte Spiele"),
        labels,
        soft_keys,
        on_pick,
    );
    picker.list.keys_at_the_top = (open_count, open_keys);
    picker.with_remarks(remarks)
}
