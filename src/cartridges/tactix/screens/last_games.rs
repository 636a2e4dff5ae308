//! The list of the last finished games.

use super::evaluation::Evaluation;
use super::review::Review;

use super::{Go, Texts};
use crate::parts::{Picker, Question, Services};
use crate::tactix::matches::{Match, Occasion};
use crate::ui::SoftKey;

#[derive(Clone, Copy)]
pub(super) enum Command {
    Evaluate,
    Rematch,
    Review,
}

/// It answers with the game to play next.
type LastGames = Picker<Services, Command, Match>;

fn label(finished: &Match, texts: Texts) -> String {
    match (finished.game.leader(), finished.options.is_against_computer()) {
        (None, _) => texts.say("Draw", "Remis").to_owned(),
        (Some(side), true) => {
            let is_won = side == finished.own_side();
            let word = if is_won { texts.say("Won", "Sieg") } else { texts.say("Lost", "Verl.") };
            format!("{word} {}", finished.game.difference())
        }
        (Some(side), false) => format!(
            "{} +{}",
            texts.player(side, &finished.options).short,
            finished.game.difference()
        ),
    }
}

pub(super) fn list(games: Vec<Match>, texts: Texts) -> LastGames {
    let labels = Vec::from_iter(games.iter().map(|game| label(game, texts)));
    let remarks = Vec::from_iter(games.iter().map(|game| match game.occasion {
        // The history keeps no date, but only the daily field has this opponent.
        Occasion::Ordinary if game.has_perfect_opponent => {
            texts.say("DAILY FIELD", "TAGESFELD").to_owned()
        }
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
    };
    Picker::new(texts.say("Last games", "Letzte Spiele"), labels, soft_keys, on_pick)
        .with_remarks(remarks)
}
