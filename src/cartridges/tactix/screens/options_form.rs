//! The options, as a list in the style of SET UP.

use itertools::Itertools;

use super::{Next, Texts};
use crate::hardware::{Key, Pen, Press};
use crate::memory::Memory;
use crate::tactix::options::Language;
use crate::tactix::{Blinks, Level, Options, Players, Range, Side, Size, highscores};
use crate::ui::{Canvas, ListCursor, SoftKey, SoftKeys, Style, TypedNumber};

/// A row of the form. Its value is a small number, so that all rows are changed alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Range,
    Height,
    Width,
    Players,
    Blinks,
    Level,
    Side,
    Language,
}

const ROWS: [Row; 8] = [
    Row::Range,
    Row::Height,
    Row::Width,
    Row::Players,
    Row::Blinks,
    Row::Level,
    Row::Side,
    Row::Language,
];

impl Row {
    fn value(self, options: &Options) -> u8 {
        match self {
            Self::Range => options.range.get(),
            Self::Height => options.size.height(),
            Self::Width => options.size.width(),
            Self::Players => options.players.get(),
            Self::Blinks => options.blinks.get(),
            Self::Level => options.level.number(),
            Self::Side => options.side as u8 + 1,
            Self::Language => options.language as u8 + 1,
        }
    }

    /// `options` with this row at `value`, if the row allows it.
    fn with(self, value: u8, mut options: Options) -> Option<Options> {
        let index = usize::from(value).wrapping_sub(1);
        match self {
            Self::Range => options.range = Range::try_from(i64::from(value)).ok()?,
            Self::Height => options.size = Size::new(value, options.size.width())?,
            Self::Width => options.size = Size::new(options.size.height(), value)?,
            Self::Players => options.players = Players::try_from(i64::from(value)).ok()?,
            Self::Blinks => options.blinks = Blinks::try_from(i64::from(value)).ok()?,
            Self::Level => options.level = Level::new(value)?,
            Self::Side => options.side = *Side::BOTH.get(index)?,
            Self::Language => {
                options.language = *[Language::English, Language::German].get(index)?
            }
        }
        Some(options)
    }

    fn values(self) -> Vec<u8> {
        (0..=99).filter(|&value| self.with(value, Options::default()).is_some()).collect()
    }

    fn shown(self, options: &Options, texts: &Texts) -> String {
        match self {
            Self::Range => format!("1-{}", options.range),
            Self::Players if options.is_demo() => "0 Demo".to_owned(),
            Self::Side => texts.sides[options.side as usize].to_owned(),
            Self::Language => texts.language.to_owned(),
            _ => self.value(options).to_string(),
        }
    }

    fn soft_keys(self, texts: &Texts) -> SoftKeys<u8> {
        let values = match self {
            Self::Range => vec![5, 9, 20, 30, 50, 99],
            Self::Blinks => vec![0, 1, 2, 3, 5, 9],
            _ => self.values(),
        };
        SoftKeys::from_left(values.into_iter().enumerate().map(|(index, value)| match self {
            Self::Side => SoftKey::action(texts.side_keys[index], value),
            Self::Language => SoftKey::action(["ENG", "DEU"][index], value),
            _ => SoftKey::action(&value.to_string(), value),
        }))
    }
}

#[derive(Default)]
pub(super) struct OptionsForm {
    cursor: ListCursor,
    typed: TypedNumber,
    /// The last key was a digit that the row does not take.
    is_refused: bool,
}

impl OptionsForm {
    pub fn press(
        &mut self,
        press: Press,
        options: &mut Options,
        memory: &mut Memory,
    ) -> Option<Next> {
        if matches!(press.key, Key::Exit | Key::Exe) {
            return Some(Next::Title);
        }
        self.cursor.press(press.key, ROWS.len());
        let row = ROWS[self.cursor.selected()];
        let value = self.value_for(press, row, options);
        self.is_refused = value.is_none() && press.digit().is_some();
        let value = value?;
        *options = memory.update(|saved: &mut Options| {
            *saved = row.with(value, *saved).unwrap_or(*saved);
            *saved
        });
        None
    }

    fn value_for(&mut self, press: Press, row: Row, options: &Options) -> Option<u8> {
        let values = row.values();
        let typed = self.typed.press(press, |value| values.contains(&value));
        let index = values.iter().position(|&value| value == row.value(options))?;
        match (press.key, press.digit()) {
            (Key::Right, _) => Some(values[(index + 1) % values.len()]),
            (Key::Left, _) => Some(values[(index + values.len() - 1) % values.len()]),
            (_, Some(0)) if matches!(row, Row::Height | Row::Width) => Some(10),
            (_, Some(_)) => typed,
            (key, None) => row.soft_keys(Texts::of(options.language)).command(key),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, options: &Options) {
        let texts = Texts::of(options.language);
        canvas.locate(0, 0, texts.options);
        let warning = Style::SMALL.pen(Pen::Orange).right();
        if self.is_refused {
            let allowed = match &ROWS[self.cursor.selected()].values()[..] {
                [first, _, _, _, _, .., last] => format!("{first}-{last}"),
                few => few.iter().join(" "),
            };
            canvas.text(126, 1, &format!("{} {allowed}", texts.only), warning);
        } else if highscores::check_options(options).is_err() {
            canvas.text(126, 1, texts.no_highscore, warning);
        }
        self.cursor.draw(canvas, ROWS.len(), |canvas, index, row| {
            let (name, value) = (texts.option_names[index], ROWS[index].shown(options, texts));
            canvas.locate(0, row, &format!("{name:<0$}:{value}", texts.option_name_width));
        });
        ROWS[self.cursor.selected()].soft_keys(texts).draw(canvas);
    }
}
