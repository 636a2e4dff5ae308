//! The daily field: its par, the streak, and the earlier days.

use chrono::NaiveDate;

use super::last_games::give_up;
use super::play::play_aside;
use super::review::Review;
use super::texts::signed;
use super::{Go, Texts};
use crate::hardware::{Key, Pen, Press};
use crate::job::Job;
use crate::parts::{LabelPicker, Notice, Screen, Services};
use crate::tactix::daily_field::daily_field;
use crate::tactix::diary::{Day, Diary, day_number};
use crate::tactix::matches::Match;
use crate::tactix::open_games::OpenGames;
use crate::tactix::{Options, Position};
use crate::ui::{Canvas, Rect, SoftKey, SoftKeys, Style};

#[derive(Clone, Copy)]
enum Command {
    Play,
    EarlierDays,
    Review,
    GiveUpPractice,
}

pub(super) struct Daily {
    date: NaiveDate,
    diary: Diary,
    /// The open practice game on the day's field.
    practice: Option<Match>,
    options: Options,
    texts: Texts,
    /// The job that searches for the day's field and its par.
    job: Option<Job<(Position, i32)>>,
    /// Whether to start the game as soon as the field is ready.
    is_play_wanted: bool,
    /// Whether a link opened this. A link saves nothing unasked, so the field is saved only once played.
    is_from_link: bool,
    found: Option<(NaiveDate, Position, i32)>,
}

pub(super) fn open(services: &mut Services) -> Go {
    open_daily(services, |daily| daily)
}

pub(crate) fn offer_daily_field(services: &mut Services) -> Go {
    open_daily(services, |daily| Daily { is_from_link: true, ..daily })
}

/// Starts the daily game at once, for the command line. Making the field blocks, with no busy square.
pub(crate) fn play_daily_field(services: &mut Services) -> Go {
    let diary: Diary = services.memory.load().unwrap_or_default();
    if let Some(date) = services.today.filter(|&date| diary.day(date).is_none())
        && let Ok((field, par)) = daily_field(day_number(date), &mut || true)
    {
        services.memory.update(|diary: &mut Diary| diary.open_day(date, field, par));
    }
    open_daily(services, |daily| Daily { is_play_wanted: true, ..daily })
}

fn open_daily(services: &mut Services, adjust: fn(Daily) -> Daily) -> Go {
    let options: Options = services.memory.load().unwrap_or_default();
    let texts = Texts::chosen(services);
    let Some(date) = services.today else {
        let cause = texts.say(
            "THE CALCULATOR HAS NOT BEEN TOLD THE DATE.",
            "DER RECHNER KENNT DAS DATUM NICHT.",
        );
        return Go::open(Notice::new(title(texts), cause));
    };
    Go::open(adjust(Daily {
        date,
        diary: Diary::default(),
        practice: None,
        options,
        texts,
        job: None,
        is_play_wanted: false,
        is_from_link: false,
        found: None,
    }))
}

fn title(texts: Texts) -> &'static str {
    texts.say("Daily field", "Tagesfeld")
}

impl Daily {
    fn today(&self) -> Option<&Day> {
        self.diary.day(self.date)
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        let (texts, has_history) = (self.texts, self.diary.played_newest_first().next().is_some());
        SoftKeys([
            SoftKey::action(texts.play_key(), Command::Play),
            SoftKey::menu(texts.say("DAYS", "TAGE"), Command::EarlierDays).filter(|_| has_history),
            None,
            None,
            SoftKey::menu(texts.review_key(), Command::Review)
                .filter(|_| self.today().and_then(Day::result).is_some()),
            SoftKey::menu("DEL", Command::GiveUpPractice).filter(|_| self.practice.is_some()),
        ])
    }

    /// Lists the days played. Only finished games can be reviewed, since a review shows the best moves.
    fn earlier_days(&self) -> Go {
        let (texts, options) = (self.texts, self.options);
        let days =
            Vec::from_iter(self.diary.played_newest_first().map(|(date, day)| (date, day.clone())));
        let labels = Vec::from_iter(days.iter().map(|(date, _)| date.to_string()));
        let remark = |(_, day): &(_, Day)| match day.result() {
            Some(margin) => format!("{}  PAR {}", signed(margin), signed(day.par)),
            None => texts.say("OPEN", "OFFEN").to_owned(),
        };
        let remarks = Vec::from_iter(days.iter().map(remark));
        let soft_keys = vec![SoftKey::menu(texts.review_key(), ())];
        let review = move |index: usize, (), _: &mut Services| match &days[index] {
            (date, day) if day.result().is_some() => {
                Go::open(Review::new(&day.as_match(*date, options), texts))
            }
            _ => Go::open(Notice::new(
                title(texts),
                texts.say("THIS GAME WAS NOT FINISHED.", "DIESES SPIEL WURDE NICHT BEENDET."),
            )),
        };
        let list = LabelPicker::<_, _>::of_labels(
            texts.say("First attempts", "Erste Versuche"),
            labels,
            soft_keys,
            review,
        );
        Go::open(list.with_remarks(remarks))
    }

    fn draw_today(&self, canvas: &mut Canvas, day: &Day) {
        let (texts, par, small) = (self.texts, day.par, Style::SMALL.centred());
        let is_begun = !day.first_attempt.moves().is_empty();
        let (standing, action) = match day.result().map(signed) {
            Some(margin) => (
                texts.say(
                    format!("YOUR RESULT TODAY: {margin}"),
                    format!("DEIN ERGEBNIS HEUTE: {margin}"),
                ),
                match self.practice {
                    Some(_) => texts.say("EXE: Resume practice", "EXE: Weiter üben"),
                    None => texts.say("EXE: Practise", "EXE: Üben"),
                },
            ),
            None => (
                texts.say("YOUR FIRST ATTEMPT COUNTS.", "DER ERSTE VERSUCH ZÄHLT.").to_owned(),
                if is_begun {
                    texts.say("EXE: Continue", "EXE: Weiter")
                } else {
                    texts.say("EXE: Play", "EXE: Spielen")
                },
            ),
        };
        let goal = texts.say(
            format!("YOU CAN WIN BY {par}. THAT IS PAR."),
            format!("DU KANNST MIT {par} SIEGEN: PAR."),
        );
        canvas.text(
            64,
            11,
            texts.say("THE COMPUTER PLAYS PERFECTLY.", "DER COMPUTER SPIELT PERFEKT."),
            small,
        );
        canvas.text(64, 18, &goal, small);
        canvas.text(64, 25, &standing, small.pen(Pen::Orange));
        let invitation = canvas.text(64, 35, action, Style::LARGE.centred());
        canvas.clickable(invitation.grown(2), [Key::Exe]);
    }
}

impl Screen<Services> for Daily {
    fn show(&mut self, services: &mut Services) -> Go {
        self.date = services.today.unwrap_or(self.date);
        let may_store = self.is_play_wanted || !self.is_from_link;
        if let Some((date, field, par)) = self.found.take_if(|_| may_store) {
            services.memory.update(|diary: &mut Diary| diary.open_day(date, field, par));
        }
        (self.diary, self.job) = (services.memory.load().unwrap_or_default(), None);
        if let Some((date, field, par)) = self.found {
            self.diary.open_day(date, field, par);
        }
        let is_done = self.today().and_then(Day::result).is_some();
        let open = OpenGames::load(&mut services.memory);
        self.practice = open.practice(self.date).filter(|_| is_done).cloned();
        match self.diary.day(self.date) {
            Some(day) if std::mem::take(&mut self.is_play_wanted) => {
                let next = || day.next_match(self.date, self.options);
                return play_aside(self.practice.clone().unwrap_or_else(next), self.texts);
            }
            Some(_) => {}
            None => {
                let number = day_number(self.date);
                self.job = Some(Job::start(move |work| daily_field(number, work).ok()));
            }
        }
        Go::Stay
    }

    fn follows_memory(&self) -> bool {
        self.job.is_none()
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        let command = match press.key {
            Key::Exit => return Go::Close,
            Key::Ac if self.job.is_some() => return Go::Close,
            Key::Exe => Some(Command::Play),
            key => self.soft_keys().command(key),
        };
        match (command, self.today()) {
            (Some(Command::Play), today) => {
                let is_ready = today.is_some();
                self.is_play_wanted = true;
                if is_ready { self.show(services) } else { Go::Stay }
            }
            (Some(Command::EarlierDays), _) => self.earlier_days(),
            (Some(Command::GiveUpPractice), _) if let Some(game) = self.practice.clone() => {
                give_up(game, self.texts, || Go::Stay)
            }
            (Some(Command::Review), Some(day)) => {
                Go::open(Review::new(&day.as_match(self.date, self.options), self.texts))
            }
            _ => Go::Stay,
        }
    }

    fn tick(&mut self, services: &mut Services) -> Go {
        let Some((field, par)) = self.job.as_mut().and_then(Job::tick) else { return Go::Stay };
        self.found = Some((self.date, field, par));
        self.show(services)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let (texts, small) = (self.texts, Style::SMALL.centred());
        canvas.locate(0, 0, title(texts));
        canvas.text(122, 1, &self.date.to_string(), Style::SMALL.right());
        canvas.fill(Rect::new(0, 8, 128, 1), Pen::Green);
        match self.today() {
            Some(day) => self.draw_today(canvas, day),
            None => {
                canvas.text(
                    64,
                    25,
                    texts.say("MAKING TODAY'S FIELD...", "DAS FELD WIRD GEMACHT..."),
                    small,
                );
                canvas.busy_square();
            }
        }
        let (streak, [wins, days]) = (self.diary.streak(self.date), self.diary.wins_and_days());
        let tally = texts.say(
            format!("DAYS IN A ROW {streak}   WON {wins}/{days}"),
            format!("TAGE IN FOLGE {streak}  SIEGE {wins}/{days}"),
        );
        canvas.text(64, 47, &tally, small.pen(Pen::Green));
        self.soft_keys().draw(canvas);
    }
}
