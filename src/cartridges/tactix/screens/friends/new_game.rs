//! Starting a game with a friend: choosing the field, and waiting while a fair one is dealt.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::Turn;
use crate::hardware::{Key, Press};
use crate::job::Job;
use crate::parts::{Form, FormReply, Screen, Services, Sheet};
use crate::tactix::fair_field::can_be_fair;
use crate::tactix::friends::{FriendGame, Friends};
use crate::tactix::screens::options_form::Setting;
use crate::tactix::screens::{Go, Texts};
use crate::tactix::{LinkGame, Options, PlayerName, Range, Side, Size};
use crate::ui::{Canvas, Style};

const SETTINGS: [Setting; 3] = [Setting::Height, Setting::Width, Setting::Range];

pub(super) struct NewGame {
    name: PlayerName,
    options: Options,
    form: Form,
    texts: Texts,
}

impl NewGame {
    /// Every turn costs a message, so the field offered first is small.
    pub fn new(name: PlayerName, texts: Texts) -> Self {
        let options = Options { size: Size::SMALL, ..Options::default() };
        Self { name, options, form: Form::default(), texts }
    }

    fn sheet(&self) -> Sheet<u8> {
        let texts = self.texts;
        let rows = SETTINGS.map(|setting| setting.row(&self.options, texts).explanation(""));
        let title = texts.say("A game with a friend", "Spiel mit Freunden");
        Sheet { only: texts.say("ONLY", "NUR"), ..Sheet::new(title, texts.say(11, 13), rows) }
    }
}

impl Screen<Services> for NewGame {
    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        match (self.form.press(press, &self.sheet()), press.key) {
            (FormReply::Command(value), _) => {
                let setting = SETTINGS[self.form.selected()];
                self.options = setting.with(value, self.options).unwrap_or(self.options);
                Go::Stay
            }
            (FormReply::Ignored, Key::Exe) => {
                let (names, Options { size, range, .. }) =
                    ([self.name.clone(), PlayerName::default()], self.options);
                Go::replace(Dealing::new(size, range, names, Side::Columns, services))
            }
            (FormReply::Ignored, Key::Exit | Key::Ac) => Go::Close,
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services) {
        self.form.draw(canvas, &self.sheet(), services);
        let fairness = match can_be_fair(self.options.size) {
            true => self.texts.say("THE FIELD WILL BE A FAIR ONE.", "DAS FELD IST FÜR BEIDE FAIR."),
            false => {
                self.texts.say("ONE SIDE MAY HAVE THE EDGE.", "EINE SEITE KANN IM VORTEIL SEIN.")
            }
        };
        canvas.text(64, 35, fairness, Style::SMALL.centred());
        let start = canvas.text(64, 44, "EXE: Start", Style::LARGE.centred());
        canvas.clickable(start.grown(3), [Key::Exe]);
    }
}

/// Starts a game like `finished` on a new field, with the sides swapped.
pub(in crate::cartridges::tactix) fn rematch(
    finished: &FriendGame,
    services: &mut Services,
) -> Dealing {
    let (link, side) = (&finished.link, finished.side.other());
    let mut names = Side::BOTH.map(|side| link.name(side.other()).clone());
    if let Some(name) = services.memory.load::<Friends>().unwrap_or_default().name {
        names[side as usize] = name;
    }
    Dealing::new(link.game().opening().size(), link.range, names, side, services)
}

pub(in crate::cartridges::tactix) struct Dealing {
    job: Job<LinkGame>,
    side: Side,
    texts: Texts,
}

impl Dealing {
    fn new(
        size: Size,
        range: Range,
        names: [PlayerName; 2],
        side: Side,
        services: &mut Services,
    ) -> Self {
        let mut rng = Xoshiro256PlusPlus::from_rng(&mut services.rng);
        let job = Job::start(move |work| LinkGame::deal(size, range, names, &mut rng, work).ok());
        Self { job, side, texts: Texts::chosen(services) }
    }
}

impl Screen<Services> for Dealing {
    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        if matches!(press.key, Key::Exit | Key::Ac) { Go::Close } else { Go::Stay }
    }

    fn tick(&mut self, services: &mut Services) -> Go {
        let Some(link) = self.job.tick() else { return Go::Stay };
        // Two runs with one seed deal the same game.
        if services.memory.load::<Friends>().unwrap_or_default().find(&link).is_some() {
            *self = Self::new(
                link.game().opening().size(),
                link.range,
                link.names,
                self.side,
                services,
            );
            return Go::Stay;
        }
        let game = FriendGame { link, side: self.side };
        game.save(services);
        Go::replace(Turn::new(game, services))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let text = self.texts.say("DEALING A FIELD...", "DAS FELD WIRD GEMACHT...");
        canvas.text(64, 28, text, Style::SMALL.centred());
        canvas.busy_square();
    }
}
