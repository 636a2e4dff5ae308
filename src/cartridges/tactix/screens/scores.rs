//! The highscore list, and signing an entry in it.

use super::{Next, Texts};
use crate::app::System;
use crate::hardware::{Key, Modifiers, Pen, Press};
use crate::number::Number;
use crate::tactix::highscores::{EntryId, Highscores};
use crate::ui::{Canvas, ListCursor, NameField, Rect, SoftKey, SoftKeys, Style};

pub(super) struct ScoreList {
    highscores: Highscores,
    cursor: ListCursor,
}

impl ScoreList {
    pub fn new(selected: Option<EntryId>, system: &mut System) -> Self {
        let highscores: Highscores = system.memory.load().unwrap_or_default();
        let index = selected.and_then(|entry| highscores.index_of(entry));
        Self { highscores, cursor: ListCursor::at(index.unwrap_or(0)) }
    }

    fn soft_keys() -> SoftKeys<Next> {
        SoftKeys([None, None, None, None, None, SoftKey::action("OK", Next::Evaluation)])
    }

    pub fn press(&mut self, key: Key) -> Option<Next> {
        self.cursor.press(key, self.highscores.entries().len());
        match key {
            Key::Exit | Key::Exe => Some(Next::Evaluation),
            key => Self::soft_keys().command(key),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, texts: &Texts) {
        canvas.locate(0, 0, "Highscores");
        let entries = self.highscores.entries();
        self.cursor.draw(canvas, entries.len(), |canvas, index, row| {
            let (entry, y) = (&entries[index], Canvas::cell(0, row).y);
            let name: String = entry.name.chars().take(NameField::LENGTH).collect();
            canvas.number(Canvas::cell(1, row).right(), y, index + 1, Style::LARGE);
            canvas.locate(3, row, if name.is_empty() { "---" } else { &name });
            canvas.number(
                Canvas::cell(18, row).right(),
                y,
                u32::from(entry.difference),
                Style::LARGE,
            );
        });
        match entries.get(self.cursor.selected()) {
            Some(entry) => {
                let field = texts.field_summary(entry.size, entry.range);
                let played = format!("{field}  {}", texts.level_summary(entry.level));
                canvas.text(126, 1, &texts.difference.to_uppercase(), Style::SMALL.right());
                canvas.text(1, 58, &played, Style::SMALL.pen(Pen::Green));
            }
            None => canvas.paragraph(
                Rect::new(4, 18, 120, 36),
                texts.no_entries,
                Style::SMALL.centred(),
            ),
        }
        Self::soft_keys().draw(canvas);
    }
}

pub(super) struct NameEntry {
    entry: EntryId,
    place: Option<usize>,
    pub field: NameField,
}

impl NameEntry {
    pub fn new(entry: EntryId, system: &mut System) -> Self {
        Self::lock_letters(system);
        let highscores: Highscores = system.memory.load().unwrap_or_default();
        let place = highscores.index_of(entry).map(|index| index + 1);
        Self { entry, place, field: NameField::default() }
    }

    /// The calculator turns A-LOCK on whenever it asks for a name.
    pub fn lock_letters(system: &mut System) {
        system.modifiers = Modifiers::ALPHA_LOCK;
    }

    /// The name is saved letter by letter, so every way out keeps it.
    pub fn press(&mut self, press: Press, system: &mut System) -> Option<Next> {
        if matches!(press.key, Key::Exe | Key::Exit) {
            system.modifiers = Modifiers::default();
            return Some(Next::Scores(Some(self.entry)));
        }
        self.field.press(press);
        system.memory.update(|list: &mut Highscores| list.rename(self.entry, self.field.name()));
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, system: &System, texts: &Texts) {
        canvas.locate(0, 0, texts.new_highscore);
        if let Some(place) = self.place {
            canvas.locate(0, 1, &format!("{} {}", texts.place, Number::from(place)));
        }
        canvas.locate(0, 3, texts.your_name);
        self.field.draw(canvas, 4, system.modifiers.layer(), system.idle);
        canvas.text(1, 46, texts.name_help, Style::SMALL.pen(Pen::Green));
    }
}
