//! The options, as a list in the style of SET UP.

use super::{Go, Texts};
use crate::hardware::{Key, Press};
use crate::parts::{Form, FormReply, Row, Screen, Services, Sheet};
use crate::support::language::Language;
use crate::tactix::{Blinks, Level, Options, Players, Range, Side, Size, highscores};
use crate::ui::{Canvas, Menu, SoftKey};

/// A row of the form. Its value is a small number, so that all rows are changed alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Range,
    Height,
    Width,
    Players,
    Blinks,
    Level,
    Side,
    Language,
}

/// Language is at the top, where someone who cannot read the rest sees it. The cursor starts below it.
const SETTINGS: [Setting; 8] = [
    Setting::Language,
    Setting::Range,
    Setting::Height,
    Setting::Width,
    Setting::Players,
    Setting::Blinks,
    Setting::Level,
    Setting::Side,
];

impl Setting {
    fn value(self, options: &Options, texts: Texts) -> u8 {
        match self {
            Self::Range => options.range.get(),
            Self::Height => options.size.height(),
            Self::Width => options.size.width(),
            Self::Players => options.players.get(),
            Self::Blinks => options.blinks.get(),
            Self::Level => options.level.number(),
            Self::Side => options.side as u8 + 1,
            Self::Language => texts.0 as u8 + 1,
        }
    }

    /// Returns `options` with this setting changed to `value`, or `None` if the value is not allowed.
    pub fn with(self, value: u8, mut options: Options) -> Option<Options> {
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
                options.language = Some(*[Language::English, Language::German].get(index)?)
            }
        }
        Some(options)
    }

    fn values(self) -> Vec<u8> {
        (0..=99).filter(|&value| self.with(value, Options::default()).is_some()).collect()
    }

    fn name(self, texts: Texts) -> &'static str {
        let names = texts.say(
            ["Range", "Height", "Width", "Players", "Blinks", "Level", "You play", "Language"],
            [
                "Zahlenbereich",
                "Höhe",
                "Breite",
                "Mitspieler",
                "Blinken",
                "Spielstufe",
                "Du spielst",
                "Sprache",
            ],
        );
        names[self as usize]
    }

    fn explanation(self, options: &Options, texts: Texts) -> &'static str {
        let (english, german) = match (self, self.value(options, texts)) {
            (Self::Range, _) => ("THE NUMBERS ON THE FIELD", "DIE ZAHLEN AUF DEM FELD"),
            (Self::Height, _) => ("HOW MANY ROWS THE FIELD HAS", "SO VIELE ZEILEN HAT DAS FELD"),
            (Self::Width, _) => ("HOW MANY COLUMNS THE FIELD HAS", "SO VIELE SPALTEN HAT DAS FELD"),
            (Self::Players, 0) => {
                ("DEMO: THE COMPUTER PLAYS ITSELF", "DEMO: COMPUTER GEGEN COMPUTER")
            }
            (Self::Players, 1) => ("YOU AGAINST THE COMPUTER", "DU GEGEN DEN COMPUTER"),
            (Self::Players, _) => ("TWO PEOPLE TAKE TURNS", "ZWEI MENSCHEN IM WECHSEL"),
            (Self::Blinks, _) => ("HOW OFTEN A PICK BLINKS", "SO OFT BLINKT DIE GEWÄHLTE ZAHL"),
            (Self::Level, 1) => ("CPU TAKES THE LARGEST NUMBER", "NIMMT DIE GRÖSSTE ZAHL"),
            (Self::Level, 2) => ("CPU ALLOWS FOR YOUR REPLY", "BEDENKT DEINE ANTWORT"),
            (Self::Level, 3) => ("CPU LOOKS FIVE MOVES AHEAD", "DENKT FÜNF ZÜGE VORAUS"),
            (Self::Level, _) => ("CPU PLAYS THE ENDING PERFECTLY", "SPIELT DAS ENDSPIEL PERFEKT"),
            (Self::Side, 1) => ("YOU BEGIN", "DU BEGINNST"),
            (Self::Side, _) => ("THE COMPUTER BEGINS", "DER COMPUTER BEGINNT"),
            (Self::Language, _) => ("FOR TACTIX ONLY", "NUR FÜR TACTIX"),
        };
        texts.say(english, german)
    }

    /// Returns the level's name for the level row, and nothing for the other rows.
    fn remark(self, options: &Options, texts: Texts) -> &'static str {
        let names = texts
            .say(["GREEDY", "CAREFUL", "PLANNER", "MASTER"], ["GIERIG", "WACH", "PLANER", "PROFI"]);
        if self == Self::Level { names[usize::from(options.level.number()) - 1] } else { "" }
    }

    fn shown(self, options: &Options, texts: Texts) -> String {
        match self {
            Self::Range => format!("1-{}", options.range),
            Self::Players if options.is_demo() => "0 Demo".to_owned(),
            Self::Side => texts.say(["Columns", "Rows"], ["Spalte", "Zeile"])
                [options.side as usize]
                .to_owned(),
            Self::Language => texts.say("English", "Deutsch").to_owned(),
            _ => self.value(options, texts).to_string(),
        }
    }

    /// Makes the setting's row. Its command is the new value.
    pub fn row(self, options: &Options, texts: Texts) -> Row<u8> {
        Row::new(self.name(texts), self.shown(options, texts))
            .number(self.value(options, texts), self.values(), |value| value)
            .going_round()
            .remark(self.remark(options, texts).to_owned())
            .explanation(self.explanation(options, texts))
            .soft_keys(self.soft_keys(texts))
    }

    fn soft_keys(self, texts: Texts) -> Menu<u8> {
        let values = match self {
            Self::Range => vec![5, 9, 20, 30, 50, 99],
            Self::Blinks => vec![0, 1, 2, 3, 5, 9],
            _ => self.values(),
        };
        Menu::from_iter(values.into_iter().enumerate().map(|(index, value)| match self {
            Self::Side => {
                SoftKey::action(texts.say(["COL", "ROW"], ["SPAL", "ZEILE"])[index], value)
            }
            Self::Language => SoftKey::action(["ENG", "DEU"][index], value),
            _ => SoftKey::action(&value.to_string(), value),
        }))
    }
}

pub(super) struct OptionsForm {
    options: Options,
    texts: Texts,
    form: Form,
}

impl OptionsForm {
    pub fn new() -> Self {
        let mut form = Form::explaining();
        form.select(1);
        Self { options: Options::default(), texts: Texts::default(), form }
    }

    fn sheet(&self) -> Sheet<u8> {
        let (options, texts) = (&self.options, self.texts);
        let rows = SETTINGS.map(|setting| setting.row(options, texts));
        Sheet {
            warning: if highscores::check_options(options).is_err() {
                texts.say("EARNS NO HIGHSCORE", "OHNE HIGHSCORE")
            } else {
                ""
            },
            only: texts.say("ONLY", "NUR"),
            ..Sheet::new(texts.say("Options", "Optionen"), texts.say(11, 13), rows)
        }
    }
}

impl Screen<Services> for OptionsForm {
    fn show(&mut self, services: &mut Services) -> Go {
        self.options = services.memory.load().unwrap_or_default();
        self.texts = Texts::chosen(services);
        Go::Stay
    }

    fn follows_memory(&self) -> bool {
        true
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        match (self.form.press(press, &self.sheet()), press.key) {
            (FormReply::Command(value), _) => {
                let setting = SETTINGS[self.form.selected()];
                services.memory.update(|saved: &mut Options| {
                    *saved = setting.with(value, *saved).unwrap_or(*saved)
                });
                return self.show(services);
            }
            (FormReply::Ignored, Key::Exit | Key::Exe) => return Go::Close,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services) {
        self.form.draw(canvas, &self.sheet(), services);
    }
}
