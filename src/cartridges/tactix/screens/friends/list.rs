//! The list of the open games with friends, and of the running score against each friend.

use super::new_game::NewGame;
use super::{Turn, name_prompt, with_name};
use crate::hardware::{Key, Press};
use crate::parts::{CodeField, List, Pasted, Picker, Question, Services};
use crate::tactix::code::KIND;
use crate::tactix::friends::{FriendGame, Friends};
use crate::tactix::records::Tally;
use crate::tactix::screens::evaluation::Evaluation;
use crate::tactix::screens::{Go, Texts, codes};
use crate::ui::{Canvas, Font, ListCursor, Menu, Rect, SoftKey, Style};

#[derive(Clone, Copy)]
pub(in crate::cartridges::tactix) enum Command {
    Open,
    NewGame,
    AskForCode,
    /// A code's first letter has been typed.
    BeginCode,
    Rename,
    Delete,
}

#[derive(Default)]
pub(in crate::cartridges::tactix) struct FriendList {
    friends: Friends,
    /// The games that wait for the player, those that wait for a friend, and the last with each friend.
    rows: Vec<FriendGame>,
    texts: Texts,
}

impl Question for Picker<FriendList> {
    /// The start of a code that the player wants to enter.
    type Answer = String;
}

impl FriendList {
    pub fn open() -> Picker<Self> {
        Picker::new(Self::default())
    }

    fn give_up(&self, game: FriendGame) -> Go {
        let name = self.texts.friend(game.friend());
        let question = self.texts.say(
            format!("Take this game with {name} off the list?"),
            format!("Dieses Spiel mit {name} aus der Liste nehmen?"),
        );
        Go::confirm(self.texts.question(&question), move |services: &mut Services| {
            services.memory.update(|friends: &mut Friends| friends.remove(&game))
        })
    }
}

impl List<Services> for FriendList {
    type Command = Command;

    fn show(&mut self, cursor: &mut ListCursor, services: &mut Services) -> Go {
        let selected = self.rows.get(cursor.selected()).map(|game| game.link.id);
        (self.friends, self.texts) =
            (services.memory.load().unwrap_or_default(), Texts::chosen(services));
        let open = |is_mine| {
            self.friends
                .newest_first()
                .filter(move |game| !game.is_over() && game.is_my_turn() == is_mine)
        };
        self.rows = open(true).chain(open(false)).cloned().collect();
        for game in self.friends.newest_first().filter(|game| game.is_over()) {
            if !self.rows.iter().any(|row| row.is_over() && row.friend() == game.friend()) {
                self.rows.push(game.clone());
            }
        }
        cursor
            .select(self.rows.iter().position(|game| Some(game.link.id) == selected).unwrap_or(0));
        Go::Stay
    }

    fn count(&self, _: &Services) -> usize {
        self.rows.len()
    }

    fn draw_entry(&self, canvas: &mut Canvas, index: usize, row: i32, _: &Services) {
        let (texts, game) = (self.texts, &self.rows[index]);
        let [own, theirs] = [game.side, game.side.other()].map(|side| game.link.game().score(side));
        let standing = if game.is_over() {
            let Tally { wins, losses, .. } = self.friends.tally_against(game.friend());
            texts.say(format!("WON {wins}, LOST {losses}"), format!("SIEGE {wins}, VERL. {losses}"))
        } else if game.is_my_turn() {
            format!("{} {own}:{theirs}", texts.say("YOUR MOVE", "DEIN ZUG"))
        } else {
            format!("{} {own}:{theirs}", texts.say("THEIR MOVE", "GEGNER DRAN"))
        };
        let room = canvas.text(119, 8 * row + 1, &standing, Style::SMALL.right()).x - 2;
        canvas.locate(0, row, &Font::Large.fit(&texts.friend(game.friend()), room));
    }

    fn draw_frame(&self, canvas: &mut Canvas, _: ListCursor, _: &Services) {
        let texts = self.texts;
        canvas.locate(0, 0, texts.say("Friends", "Freunde"));
        if let Some(name) = self.friends.name.as_ref().filter(|name| !name.is_empty()) {
            canvas.text(
                126,
                1,
                &format!("{} {name}", texts.say("YOU:", "DU:")),
                Style::SMALL.right(),
            );
        }
        if self.rows.is_empty() {
            let how = texts.say(
                "MAKE A MOVE AND SEND IT AS A CODE OR A LINK. YOUR FRIEND ANSWERS IN THE SAME WAY.\nGOT A CODE? PASTE IT, OR PRESS F3.",
                "ZIEH UND SENDE DEN ZUG ALS CODE ODER LINK. DIE ANTWORT KOMMT GENAUSO ZURÜCK.\nCODE ERHALTEN? DRÜCKE F3.",
            );
            canvas.paragraph(Rect::new(1, 12, 126, 28), how, Style::SMALL.centred());
            let start = canvas.text(
                64,
                43,
                texts.say("EXE: New Game", "EXE: Neues Spiel"),
                Style::LARGE.centred(),
            );
            canvas.clickable(start.grown(3), [Key::Exe]);
        }
    }

    fn soft_keys(&self, index: usize, _: &Services) -> Menu<Command> {
        let (texts, game) = (self.texts, self.rows.get(index));
        let open = |game: &FriendGame| match game.is_my_turn() {
            true => SoftKey::action(texts.play_key(), Command::Open),
            false => SoftKey::menu(texts.say("SEE", "ZEIG"), Command::Open),
        };
        vec![
            game.and_then(open),
            SoftKey::menu(texts.new_key(), Command::NewGame),
            SoftKey::menu("CODE", Command::AskForCode),
            SoftKey::menu("NAME", Command::Rename),
            None,
            SoftKey::menu("DEL", Command::Delete)
                .filter(|_| game.is_some_and(|game| !game.is_over())),
        ]
    }

    fn command(&self, press: Press, _: usize, _: &Services) -> Option<Command> {
        match press.key {
            Key::Exe if self.rows.is_empty() => Some(Command::NewGame),
            Key::Exe => Some(Command::Open),
            _ => codes::starts_a_code(press).then_some(Command::BeginCode),
        }
    }

    fn obey(&mut self, command: Command, index: usize, services: &mut Services) -> Go {
        let texts = self.texts;
        let heading = texts.say("Games with friends", "Spiele mit Freunden");
        match (command, self.rows.get(index).cloned()) {
            (Command::Open, Some(game)) if game.is_over() => Go::open(Evaluation::of_old_game(
                game.as_match(services.memory.load().unwrap_or_default()),
                texts,
            )),
            (Command::Open, Some(game)) => Go::open(Turn::new(game, services)),
            (Command::Delete, Some(game)) => self.give_up(game),
            (Command::Open | Command::Delete, None) => Go::Stay,
            (Command::NewGame, _) => {
                with_name(heading, services, move |name, _| Go::open(NewGame::new(name, texts)))
            }
            (Command::AskForCode, _) => Picker::<Self>::answer(String::new()),
            (Command::BeginCode, _) => Picker::<Self>::answer(KIND.to_string()),
            (Command::Rename, _) => Go::open(name_prompt(heading, texts)),
        }
    }

    fn paste(
        _: &mut Picker<Self>,
        text: &str,
        _: &mut Services,
    ) -> Result<Pasted<Services>, String> {
        CodeField::paste_before_prompt(KIND, text)
    }
}
