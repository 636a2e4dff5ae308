//! Games with a distant friend: opening a link, playing a turn, and sending the answer.

mod list;
mod new_game;
mod turn;

pub(super) use list::FriendList;
pub(super) use new_game::rematch;
use turn::Turn;

use super::{Go, Texts};
use crate::parts::{CodeView, LabelPicker, NameField, NamePrompt, Notice, Question, Services};
use crate::tactix::friends::{Arrival, FriendGame, Friends};
use crate::tactix::{LinkGame, PlayerName, Side};
use crate::ui::SoftKey;

pub(super) fn show_code(game: &FriendGame, texts: Texts) -> Go {
    let name = game.friend();
    let heading = match name.is_empty() {
        true => texts.say("Send this to a friend", "Sende diesen Code").to_owned(),
        false => texts.say(format!("Send this to {name}"), format!("Sende das an {name}")),
    };
    let played = game.link.game();
    let advice = match played.lead(game.side) {
        _ if played.moves().is_empty() => texts.say("THEY BEGIN THIS TIME", "DER GEGNER BEGINNT"),
        _ if !game.is_over() => texts.say("THEN OPEN OR PASTE THEIRS", "ÖFFNE DANN DIE ANTWORT"),
        1.. => texts.say("YOU WON! LET THEM SEE IT", "GEWONNEN! ZEIG DAS ENDE"),
        0 => texts.say("A DRAW. LET THEM SEE IT", "REMIS. ZEIG DAS ENDE"),
        _ => texts.say("YOU LOST. LET THEM SEE IT", "VERLOREN. ZEIG DAS ENDE"),
    };
    Go::open(CodeView::new(&heading, game.link.to_string(), advice))
}

/// Makes the prompt for the player's name, which it saves.
fn name_prompt(heading: &str, texts: Texts) -> NamePrompt<Services, NameField, PlayerName> {
    let accept = move |typed: String, services: &mut Services| {
        let name: PlayerName = typed.parse().or(Err(texts.say("NOT A NAME", "KEIN NAME")))?;
        services.memory.update(|friends: &mut Friends| friends.name = Some(name.clone()));
        Ok(name)
    };
    NamePrompt::new(&[heading, texts.say("Your name", "Dein Name")], NameField::default(), accept)
        .with_help(texts.say("TYPE OR PICK LETTERS, THEN EXE", "TIPPEN ODER WÄHLEN, DANN EXE"))
        .allowing_empty(
            texts.say("OR JUST EXE, FOR NO NAME", "ODER NUR EXE, OHNE NAMEN").to_owned(),
        )
}

/// Goes on with the player's name, which is asked for if it never has been.
fn with_name(
    heading: &str,
    services: &mut Services,
    then: impl FnOnce(PlayerName, &mut Services) -> Go + 'static,
) -> Go {
    match services.memory.load::<Friends>().unwrap_or_default().name {
        Some(name) => then(name, services),
        None => Go::ask(name_prompt(heading, Texts::chosen(services)), then),
    }
}

pub(super) fn open_link(link: LinkGame, services: &mut Services) -> Go {
    let friends: Friends = services.memory.load().unwrap_or_default();
    match friends.find(&link) {
        Some(stored) => open_known_game(stored.clone(), link, services),
        None => open_unknown_game(link, friends.name, services),
    }
}

fn open_known_game(stored: FriendGame, link: LinkGame, services: &mut Services) -> Go {
    let (texts, arrival) = (Texts::chosen(services), stored.arrival_of(&link));
    let take_moves = |game: FriendGame, services: &mut Services| {
        game.save(services);
        Go::open(Turn::new(game, services))
    };
    match arrival {
        Arrival::Answer => take_moves(stored.continued_by(link), services),
        Arrival::MovedElsewhere => {
            let question = texts.say(
                "This link has moves for your side that were not made here. Are they yours?",
                "Der Link hat Züge für dich, die nicht von hier stammen. Sind es deine?",
            );
            Go::ask(texts.question(question), move |(), services| {
                take_moves(stored.continued_by(link), services)
            })
        }
        _ => {
            let notice = notice(arrival, &stored, texts);
            Go::open(Turn::new(stored, services).after(notice))
        }
    }
}

/// Works out which side is the player's. Nothing is saved until they move, or ask for it.
fn open_unknown_game(link: LinkGame, name: Option<PlayerName>, services: &mut Services) -> Go {
    let (texts, receiver) = (Texts::chosen(services), link.receiver());
    let is_mine =
        |side: Side| !link.name(side).is_empty() && name.as_ref() == Some(link.name(side));
    if !is_mine(receiver.other()) {
        return join(link, services);
    }
    if !is_mine(receiver) && !link.name(receiver).is_empty() {
        return open_own_link(link, services);
    }
    // The sender has the player's name, and may be a namesake.
    type Choice = LabelPicker<Services, (), bool>;
    let labels =
        texts.say(["I did", "A friend of my name"], ["Ich selbst", "Jemand gleichen Namens"]);
    let mut choice = Choice::of_labels(
        texts.say("Who sent this link?", "Wer hat das gesendet?"),
        labels.map(String::from),
        vec![SoftKey::action("OK", ())],
        |index, (), _| Choice::answer(index == 0),
    );
    choice.list.shrinks_labels = true;
    Go::ask(
        choice,
        |is_own, services| {
            if is_own { open_own_link(link, services) } else { join(link, services) }
        },
    )
}

fn open_own_link(link: LinkGame, services: &mut Services) -> Go {
    let game = FriendGame { side: link.receiver().other(), link };
    let notice = notice(Arrival::Own, &game, Texts::chosen(services));
    Go::open(Turn::new(game, services).after(notice))
}

/// Takes the side that the link is meant for.
fn join(mut link: LinkGame, services: &mut Services) -> Go {
    let (texts, side) = (Texts::chosen(services), link.receiver());
    let is_invitation = link.game().moves().is_empty() && link.name(side.other()).is_empty();
    if link.mover().is_none() || !link.name(side).is_empty() && !is_invitation {
        return Go::open(Turn::new(FriendGame { link, side }, services));
    }
    let sender = texts.friend(link.name(if is_invitation { side } else { side.other() }));
    let heading = texts.say(format!("Tactix with {sender}"), format!("Tactix mit {sender}"));
    with_name(&heading, services, move |name, services| {
        link.name_the_mover(name);
        Go::open(Turn::new(FriendGame { link, side }, services))
    })
}

/// Says what a link is that brings no new move.
fn notice(arrival: Arrival, game: &FriendGame, texts: Texts) -> Notice {
    let standing = match (game.is_over(), game.is_my_turn()) {
        (true, _) => texts.say("THE GAME IS OVER.", "DAS SPIEL IST ZU ENDE."),
        (_, true) => texts.say("IT IS YOUR MOVE.", "DU BIST AM ZUG."),
        _ => texts.say("IT IS YOUR FRIEND'S MOVE.", "DEIN GEGNER IST AM ZUG."),
    };
    let (heading, text) = match arrival {
        Arrival::Own => texts.say(
            ("Your own link", "SEND IT TO YOUR FRIEND. F2 IN THE GAME SHOWS ITS CODE."),
            ("Dein eigener Link", "SENDE IHN AN DEINEN GEGNER. F2 IM SPIEL ZEIGT DEN CODE."),
        ),
        Arrival::Old => texts.say(
            ("An old link", "IT LACKS THE LATEST MOVES."),
            ("Ein alter Link", "IHM FEHLEN DIE LETZTEN ZÜGE."),
        ),
        Arrival::Contradiction(_) => texts.say(
            (
                "This does not match",
                "IN THIS LINK IS NOT THE ONE THAT YOU HAVE SEEN. YOUR GAME IS KEPT AS IT IS.",
            ),
            (
                "Das passt nicht",
                "IST IN DIESEM LINK ANDERS ALS BEI DIR. DEIN SPIEL BLEIBT, WIE ES IST.",
            ),
        ),
        _ => texts.say(
            ("Nothing new", "YOU HAVE OPENED THIS LINK BEFORE."),
            ("Nichts Neues", "DIESEN LINK HAST DU SCHON GEÖFFNET."),
        ),
    };
    let subject = match arrival {
        Arrival::Contradiction(Some(number)) => format!("{} {number} ", texts.say("MOVE", "ZUG")),
        Arrival::Contradiction(None) => texts.say("THE FIELD ", "DAS FELD ").to_owned(),
        _ => String::new(),
    };
    Notice::new(heading, &format!("{subject}{text}\n{standing}"))
}
