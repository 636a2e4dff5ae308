//! The highscores, the tally against each opponent, and entering a name for a highscore.

use super::texts::field_summary;
use super::{Go, Texts};
use crate::hardware::{Key, Pen, Press};
use crate::parts::{List, NameField, NamePrompt, Picker, Services};
use crate::tactix::highscores::{Entry, EntryId, FieldKind, Highscores};
use crate::tactix::matches::Opponent;
use crate::tactix::records::{Records, Tally};
use crate::ui::{Canvas, Font, ListCursor, Menu, Rect, SoftKey, Style};

const ROOM_BESIDE_SOFT_KEYS: i32 = 64;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum View {
    /// The best wins on one kind of field, or on any.
    Best(Option<FieldKind>),
    Records,
}

#[derive(Clone, Copy)]
pub(super) enum Command {
    Show(View),
    Name(EntryId),
    Leave,
}

pub(super) struct ScoreList {
    highscores: Highscores,
    records: Records,
    view: View,
    texts: Texts,
}

impl ScoreList {
    pub fn open(selected: Option<EntryId>, texts: Texts, services: &mut Services) -> Picker<Self> {
        let highscores: Highscores = services.memory.load().unwrap_or_default();
        let (kind, index) = selected.and_then(|entry| highscores.find(entry)).unwrap_or_default();
        Picker::new(Self { highscores, records: Records::default(), view: View::Best(kind), texts })
            .at(index)
    }

    fn entries(&self) -> Vec<&Entry> {
        if let View::Best(kind) = self.view { self.highscores.list(kind) } else { Vec::new() }
    }

    fn draw_best(&self, canvas: &mut Canvas, kind: Option<FieldKind>, cursor: ListCursor) {
        let (texts, entries) = (self.texts, self.highscores.list(kind));
        canvas.locate(
            0,
            0,
            &kind.map_or("Highscores".to_owned(), |(size, range)| field_summary(size, range)),
        );
        if entries.is_empty() {
            let advice = texts.say(
                "NO ENTRIES YET.\nBEAT THE COMPUTER AT LEVEL 2 OR MORE, ON A FIELD OF AT LEAST 6×6.",
                "NOCH KEIN EINTRAG.\nBESIEGE DEN COMPUTER AB STUFE 2 AUF EINEM FELD VON MINDESTENS 6×6.",
            );
            return canvas.paragraph(Rect::new(4, 18, 120, 36), advice, Style::SMALL.centred());
        }
        canvas.text(126, 1, texts.say("DIFFERENCE", "DIFFERENZ"), Style::SMALL.right());
        let entry = entries[cursor.selected()];
        let field = format!("{}×{} 1-{}", entry.size.height(), entry.size.width(), entry.range);
        let opponent = texts.opponent(Opponent::Level(entry.level));
        let mut played = format!("{field} {opponent}");
        if entry.name.is_empty() {
            // The NAME soft key covers the opponent's usual place, so show it beside the empty name.
            let y = Canvas::row(cursor.row()).y + 1;
            canvas.text(44, y, &opponent, Style::SMALL.pen(Pen::Clear));
            played = field;
        } else if Font::Small.width(&played) > ROOM_BESIDE_SOFT_KEYS {
            played = format!("{field} {} {}", texts.say("LV.", "ST."), entry.level.number());
        }
        canvas.text(0, 58, &played, Style::SMALL.pen(Pen::Green));
    }

    fn draw_records(&self, canvas: &mut Canvas) {
        const COLUMNS: [i32; 3] = [70, 99, 127];
        let texts = self.texts;
        canvas.locate(0, 0, texts.say("Your games", "Deine Spiele"));
        for (heading, right) in
            texts.say(["WON", "DRAWN", "LOST"], ["SIEG", "REMIS", "VERL."]).into_iter().zip(COLUMNS)
        {
            canvas.text(right, 9, heading, Style::SMALL.pen(Pen::Green).right());
        }
        for (opponent, row) in Opponent::ALL.into_iter().zip(2..) {
            let Tally { wins, draws, losses } = self.records.against(opponent);
            canvas.locate(0, row, &texts.opponent(opponent));
            for (count, right) in [wins, draws, losses].into_iter().zip(COLUMNS) {
                canvas.number(right, 8 * row, count, Style::LARGE);
            }
        }
    }
}

impl List<Services> for ScoreList {
    type Command = Command;

    fn show(&mut self, _: &mut ListCursor, services: &mut Services) -> Go {
        self.highscores = services.memory.load().unwrap_or_default();
        self.records = services.memory.load().unwrap_or_default();
        Go::Stay
    }

    fn count(&self, _: &Services) -> usize {
        self.entries().len()
    }

    /// The SIZE key steps through the kinds of field, and then back to the overall list.
    fn soft_keys(&self, index: usize, _: &Services) -> Menu<Command> {
        let (texts, kinds) = (self.texts, self.highscores.kinds());
        let lists = [None].into_iter().chain(kinds.iter().copied().map(Some)).map(View::Best);
        let list = |label, view| SoftKey::action(label, Command::Show(view));
        let (left, right) = match (self.view, lists.skip_while(|&view| view != self.view).nth(1)) {
            (View::Records, _) => (None, list("BEST", View::Best(None))),
            (_, next) => (
                match next {
                    Some(next) => list(texts.say("SIZE", "FELD"), next),
                    None => list(texts.say("ALL", "ALLE"), View::Best(None))
                        .filter(|_| !kinds.is_empty()),
                },
                list(texts.say("WINS", "SIEG"), View::Records),
            ),
        };
        let selected = self.entries().get(index).copied();
        let unnamed = selected.filter(|entry| entry.name.is_empty());
        let name = unnamed.and_then(|entry| SoftKey::menu("NAME", Command::Name(entry.id())));
        vec![None, None, name, left, right, SoftKey::action("OK", Command::Leave)]
    }

    fn command(&self, press: Press, _: usize, _: &Services) -> Option<Command> {
        (press.key == Key::Exe).then_some(Command::Leave)
    }

    fn obey(&mut self, command: Command, _: usize, _: &mut Services) -> Go {
        match command {
            Command::Leave => Go::Close,
            Command::Name(entry) => {
                Go::open(name_prompt("Highscore", entry, &self.highscores, self.texts))
            }
            Command::Show(view) => {
                self.view = view;
                Go::Stay
            }
        }
    }

    fn draw_entry(&self, canvas: &mut Canvas, index: usize, row: i32, _: &Services) {
        let (entry, y) = (self.entries()[index], Canvas::cell(0, row).y);
        let name = NameField::shortened(&entry.name);
        canvas.number(Canvas::cell(1, row).right(), y, index + 1, Style::LARGE);
        canvas.locate(3, row, if name.is_empty() { "---" } else { &name });
        canvas.number(Canvas::cell(18, row).right(), y, u32::from(entry.difference), Style::LARGE);
    }

    fn draw_frame(&self, canvas: &mut Canvas, cursor: ListCursor, _: &Services) {
        // A click on the selected entry would stand for EXE, which closes this list.
        canvas.clickable(Canvas::row(cursor.row()), []);
        match self.view {
            View::Best(kind) => self.draw_best(canvas, kind, cursor),
            View::Records => self.draw_records(canvas),
        }
    }
}

fn name_prompt(
    heading: &str,
    entry: EntryId,
    highscores: &Highscores,
    texts: Texts,
) -> NamePrompt<Services, NameField, ()> {
    let place = highscores
        .find(entry)
        .map(|(_, index)| format!("{} {}", texts.say("Place", "Platz"), index + 1));
    let lines = [heading, &place.unwrap_or_default(), texts.say("Your name", "Dein Name")];
    let prompt =
        NamePrompt::new(&lines, NameField::default(), move |name, services: &mut Services| {
            services.memory.update(|list: &mut Highscores| list.rename(entry, name));
            Ok(())
        });
    let help = texts.say("TYPE OR PICK LETTERS, THEN EXE", "TIPPEN ODER WÄHLEN, DANN EXE");
    prompt.with_help(help).accepting_each_key()
}

/// Asks for the name for a new entry, and then shows it in its list.
pub(super) fn sign(entry: EntryId, texts: Texts, services: &mut Services) -> Go {
    let highscores = services.memory.load().unwrap_or_default();
    let heading = texts.say("New highscore!", "Neuer Highscore!");
    Go::ask(name_prompt(heading, entry, &highscores, texts), move |(), services| {
        Go::open(ScoreList::open(Some(entry), texts, services))
    })
}
