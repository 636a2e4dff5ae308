//! The highscore list, and signing an entry in it.

use super::{Go, Texts};
use crate::hardware::{Key, Pen, Press};
use crate::parts::{NameField, NamePrompt, Screen, Services};
use crate::tactix::highscores::{EntryId, Highscores};
use crate::ui::{Canvas, ListCursor, Rect, SoftKey, SoftKeys, Style};

pub(super) struct ScoreList {
    highscores: Highscores,
    cursor: ListCursor,
    texts: &'static Texts,
}

impl ScoreList {
    pub fn new(selected: Option<EntryId>, texts: &'static Texts, services: &mut Services) -> Self {
        let highscores: Highscores = services.memory.load().unwrap_or_default();
        let index = selected.and_then(|entry| highscores.index_of(entry));
        Self { highscores, cursor: ListCursor::at(index.unwrap_or(0)), texts }
    }

    fn soft_keys() -> SoftKeys<()> {
        SoftKeys([None, None, None, None, None, SoftKey::action("OK", ())])
    }
}

impl Screen<Services> for ScoreList {
    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        self.cursor.press(press.key, self.highscores.entries().len());
        let is_done = matches!(press.key, Key::Exit | Key::Exe)
            || Self::soft_keys().command(press.key).is_some();
        if is_done { Go::Close } else { Go::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let texts = self.texts;
        canvas.locate(0, 0, "Highscores");
        let entries = self.highscores.entries();
        self.cursor.draw(canvas, entries.len(), None, |canvas, index, row| {
            let (entry, y) = (&entries[index], Canvas::cell(0, row).y);
            let name = NameField::shortened(&entry.name);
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

/// Asks for the name for an entry, and then shows it in the list.
pub(super) fn sign(entry: EntryId, texts: &'static Texts, services: &mut Services) -> Go {
    let highscores: Highscores = services.memory.load().unwrap_or_default();
    let place = highscores.index_of(entry).map(|index| format!("{} {}", texts.place, index + 1));
    let lines = [texts.new_highscore, &place.unwrap_or_default(), "", texts.your_name];
    let prompt =
        NamePrompt::new(&lines, NameField::default(), move |name, services: &mut Services| {
            services.memory.update(|list: &mut Highscores| list.rename(entry, name));
            Ok(())
        });
    Go::ask(prompt.with_help(texts.name_help).accepting_each_key(), move |(), services| {
        Go::open(ScoreList::new(Some(entry), texts, services))
    })
}
