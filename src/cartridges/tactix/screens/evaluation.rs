//! The evaluation of a finished game.

use super::play::Played;
use super::review::Review;
use super::scores::{self, ScoreList};
use super::texts::{field_summary, signed};
use super::{Go, Texts, codes, friends};
use crate::hardware::{Key, Millis, Pen, Press, TICK};
use crate::number::{Digits, Format, Number};
use crate::parts::{Question, Screen, Services};
use crate::support::bounded::Bounded;
use crate::tactix::challenge::Challenge;
use crate::tactix::diary::Diary;
use crate::tactix::friends::Friends;
use crate::tactix::highscores::{self, EntryId, Highscores, Unranked};
use crate::tactix::matches::{Match, Occasion};
use crate::tactix::records::Tally;
use crate::ui::{Canvas, Font, Rect, SoftKey, SoftKeys, Style, fireworks};

/// These two keys are not digits, because a player may still be pressing digits when the game ends.
const CODE_KEY: Key = Key::Add;
const SIGN_KEY: Key = Key::Sub;

#[derive(Clone, Copy)]
enum Command {
    Sign(EntryId),
    /// Another game like this one.
    Again,
    /// The same field again.
    Rematch {
        swapped: bool,
    },
    Scores,
    Review,
    Code,
    Leave,
}

/// What the game has earned in the highscores.
#[derive(Clone, Copy, PartialEq)]
enum HighscoreStatus {
    /// The game is in the overall top ten, and its entry has no name yet.
    Unsigned(EntryId),
    /// The game is in the top ten only for this kind of field, and its entry has no name yet.
    UnsignedInItsKind(EntryId),
    Nothing,
    /// There is nothing to announce: the player has been asked for a name, or the game is an old one.
    NothingToAnnounce,
}

pub(super) struct Evaluation {
    this_match: Match,
    ranking: HighscoreStatus,
    /// The running score, in a game with a friend.
    tally: Option<Tally>,
    age: Millis,
    texts: Texts,
}

impl Evaluation {
    pub fn new(
        Played { mut this_match, highscore }: Played,
        texts: Texts,
        services: &mut Services,
    ) -> Self {
        let list: Highscores = services.memory.load().unwrap_or_default();
        let ranking = match highscore.and_then(|entry| Some((entry, list.find(entry)?.0))) {
            Some((entry, None)) => HighscoreStatus::Unsigned(entry),
            Some((entry, Some(_))) => HighscoreStatus::UnsignedInItsKind(entry),
            None => HighscoreStatus::Nothing,
        };
        if let Occasion::Daily { date, is_first_attempt, .. } = &mut this_match.occasion {
            // Another window may have played the first attempt differently.
            let diary: Diary = services.memory.load().unwrap_or_default();
            *is_first_attempt &=
                diary.day(*date).is_some_and(|day| day.first_attempt == this_match.game);
        }
        Self { ranking, ..Self::of_old_game(this_match, texts) }
    }

    pub fn of_old_game(this_match: Match, texts: Texts) -> Self {
        Self {
            this_match,
            ranking: HighscoreStatus::NothingToAnnounce,
            tally: None,
            age: Millis::ZERO,
            texts,
        }
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        let (texts, options) = (self.texts, &self.this_match.options);
        let review = SoftKey::menu(texts.review_key(), Command::Review);
        let rematch = |label, swapped| SoftKey::action(label, Command::Rematch { swapped });
        let (same, leave) =
            (rematch(texts.rematch_key(), false), SoftKey::action("OK", Command::Leave));
        SoftKeys(match (self.ranking, self.this_match.occasion) {
            (HighscoreStatus::Unsigned(entry), _) => {
                [SoftKey::menu("NAME", Command::Sign(entry)), None, None, None, review, None]
            }
            _ if self.this_match.friend.is_some() => {
                [SoftKey::action(texts.new_key(), Command::Again), None, None, None, review, leave]
            }
            (_, Occasion::SecondTry { .. }) => [None, same, None, None, None, leave],
            (_, Occasion::Daily { .. }) => [None, same, None, None, review, leave],
            _ => [
                SoftKey::action(texts.new_key(), Command::Again),
                same.filter(|_| !options.is_demo()),
                rematch(texts.say("SWAP", "DREH"), true).filter(|_| options.is_against_computer()),
                SoftKey::menu("BEST", Command::Scores),
                review,
                leave,
            ],
        })
    }

    fn is_won_by_a_person(&self) -> bool {
        match self.this_match.has_own_side() {
            true => self.this_match.margin() > 0,
            false => self.this_match.margin() != 0 && !self.this_match.options.is_demo(),
        }
    }

    fn headline(&self) -> String {
        let (texts, game) = (self.texts, &self.this_match.game);
        let Some(winner) = game.leader() else {
            return texts.say("A draw", "Unentschieden").to_owned();
        };
        let (name, by) = (texts.player(winner, &self.this_match).long, game.difference());
        match self.this_match.has_own_side() && self.is_won_by_a_person() {
            true => texts.say(format!("You win by {by}!"), format!("Du gewinnst mit {by}!")),
            false => texts.say(format!("{name} wins by {by}"), format!("{name} siegt mit {by}")),
        }
    }

    /// Returns the line that puts the result in context, such as a comparison with par.
    fn remark(&self) -> String {
        let (texts, margin) = (self.texts, self.this_match.margin());
        match self.this_match.occasion {
            _ if self.this_match.friend.is_some() => {
                texts.say("NEW: REMATCH   WHY: REVIEW", "NEU: REVANCHE   LERN: ANALYSE").to_owned()
            }
            Occasion::Ordinary => self.remark_on_highscore(),
            Occasion::Challenge { to_beat } => {
                let (theirs, comparison) = (signed(to_beat), (margin - to_beat).signum() + 1);
                let verdicts = texts.say(
                    ["YOU ARE BEHIND", "YOU ARE LEVEL", "YOU BEAT THAT!"],
                    ["DU LIEGST HINTEN", "GLEICHSTAND", "GESCHLAGEN!"],
                );
                format!(
                    "{} {theirs}: {}",
                    texts.say("FRIEND", "FREUND"),
                    verdicts[comparison as usize]
                )
            }
            Occasion::Daily { par, is_first_attempt, .. } => {
                let standing = match (margin == par, is_first_attempt) {
                    (_, false) => texts.say("PRACTICE:", "ÜBUNG:"),
                    (true, true) => texts.say("A PERFECT GAME!", "FEHLERFREI!"),
                    (false, true) => texts.say("YOUR RESULT:", "DEIN ERGEBNIS:"),
                };
                format!("{standing} {}, PAR {}", signed(margin), signed(par))
            }
            Occasion::SecondTry { first_margin, .. } => {
                let [first, now] = [first_margin, margin].map(signed);
                texts.say(
                    format!("FIRST TIME {first}, NOW {now}"),
                    format!("ZUVOR {first}, JETZT {now}"),
                )
            }
        }
    }

    /// Announces a highscore, or tells a winner why there is none.
    fn remark_on_highscore(&self) -> String {
        let Match { options, .. } = &self.this_match;
        let has_won = options.is_against_computer()
            && self.is_won_by_a_person()
            && self.ranking != HighscoreStatus::NothingToAnnounce;
        let (english, german) = match (self.ranking, highscores::check_game(&self.this_match)) {
            (HighscoreStatus::Unsigned(_), _) => {
                ("NEW HIGHSCORE! PRESS EXE", "NEUER HIGHSCORE! DRÜCKE EXE")
            }
            (HighscoreStatus::UnsignedInItsKind(_), _) => {
                let kind = field_summary(options.size, options.range);
                return self
                    .texts
                    .say(format!("IN THE BEST TEN ON {kind}!"), format!("TOP ZEHN AUF {kind}!"));
            }
            (_, Ok(())) if has_won => {
                ("NOT ENOUGH FOR THE BEST TEN", "ZU WENIG FÜR DIE BESTEN ZEHN")
            }
            (_, Err(Unranked::Assisted)) if has_won => {
                ("NO HIGHSCORE WITH HINT OR UNDO", "KEIN HIGHSCORE NACH HILFE")
            }
            (_, Err(Unranked::LevelTooLow)) if has_won => {
                ("HIGHSCORES START AT LEVEL 2", "HIGHSCORES ERST AB STUFE 2")
            }
            (_, Err(Unranked::FieldTooSmall)) if has_won => {
                ("HIGHSCORES START AT 6×6", "HIGHSCORES ERST AB 6×6")
            }
            (_, Err(Unranked::KnownField)) if has_won => {
                ("NO HIGHSCORE ON A KNOWN FIELD", "KEIN HIGHSCORE: FELD BEKANNT")
            }
            _ if options.is_against_computer() => {
                ("SWAP: OTHER SIDE   WHY: REVIEW", "DREH: TAUSCHEN   LERN: ANALYSE")
            }
            _ => ("", ""),
        };
        self.texts.say(english, german).to_owned()
    }

    /// Draws both scores, with that of [`Match::own_side`] on the left.
    fn draw_scores(&self, canvas: &mut Canvas) {
        let (game, own) = (&self.this_match.game, self.this_match.own_side());
        let (headline, small) = (Style::of(Font::Headline), Style::SMALL.pen(Pen::Green));
        let name = |side| self.texts.player(side, &self.this_match).long.to_uppercase();
        canvas.text(58, 11, &name(own), small.right());
        canvas.text(70, 11, &name(own.other()), small);
        let left = canvas.text(58, 18, &game.score(own).to_string(), headline.right());
        canvas.text(65, 18, ":", headline.centred());
        let right = canvas.text(70, 18, &game.score(own.other()).to_string(), headline);
        if self.is_won_by_a_person() {
            let room = (left.x - 1).min(127 - right.right()).min(24);
            for (x, offset) in [(0, 0), (128 - room, 1)] {
                fireworks::draw(canvas, Rect::new(x, 10, room, 24), self.age, offset);
            }
        }
    }

    /// Returns the running score against a friend, and for any other game its times.
    fn figures(&self) -> String {
        if let Some(Tally { wins, draws, losses }) = self.tally {
            return self.texts.say(
                format!("SO FAR WON {wins} DRAWN {draws} LOST {losses}"),
                format!("SIEGE {wins}  REMIS {draws}  VERLOREN {losses}"),
            );
        }
        let Match { game, clock, .. } = &self.this_match;
        let moves = game.moves().len() - self.this_match.first_move();
        let average = Number::ratio(clock.0 as i64, 1000 * moves as i64).unwrap_or(Number::ZERO);
        let average = Format { digits: Digits::Fix(Bounded::nearest(1)), ..Format::default() }
            .show(average.into());
        let (minutes, seconds) = (clock.0 / 60_000, clock.0 / 1000 % 60);
        let [duration, a_move] = self.texts.say(["TIME", "SEC/MOVE"], ["DAUER", "SEK/ZUG"]);
        format!("{duration} {minutes}:{seconds:02}   {a_move} {average}")
    }
}

impl Question for Evaluation {
    /// The game to play next.
    type Answer = Match;
}

impl Screen<Services> for Evaluation {
    fn show(&mut self, services: &mut Services) -> Go {
        self.tally = self.this_match.friend.as_ref().map(|game| {
            services.memory.load::<Friends>().unwrap_or_default().tally_against(game.friend())
        });
        Go::Stay
    }

    fn text_to_copy(&self) -> Option<String> {
        let game = self.this_match.friend.as_ref().filter(|game| game.is_to_be_sent())?;
        Some(game.link.to_string())
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        let command = match (press.key, self.ranking) {
            (Key::Exe, HighscoreStatus::Unsigned(entry))
            | (SIGN_KEY, HighscoreStatus::UnsignedInItsKind(entry)) => Some(Command::Sign(entry)),
            (Key::Exe | Key::Exit, _) => Some(Command::Leave),
            (CODE_KEY, _) => Some(Command::Code),
            (key, _) => self.soft_keys().command(key),
        };
        match command {
            Some(Command::Sign(entry)) => {
                self.ranking = HighscoreStatus::NothingToAnnounce;
                scores::sign(entry, self.texts, services)
            }
            Some(Command::Again) if let Some(game) = &self.this_match.friend => {
                Go::replace(friends::rematch(game, services))
            }
            Some(Command::Code) if let Some(game) = &self.this_match.friend => {
                friends::show_code(game, self.texts)
            }
            Some(Command::Again) => Self::answer(self.this_match.again(&mut services.rng)),
            Some(Command::Rematch { swapped }) => Self::answer(self.this_match.rematch(swapped)),
            Some(Command::Scores) => Go::open(ScoreList::open(None, self.texts, services)),
            Some(Command::Review) => Go::open(Review::new(&self.this_match, self.texts)),
            Some(Command::Code) => codes::show_code(&self.this_match, self.texts),
            Some(Command::Leave) => Go::Close,
            None => Go::Stay,
        }
    }

    fn tick(&mut self, _: &mut Services) -> Go {
        self.age += TICK;
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let headline = self.headline();
        let (font, y) =
            if Font::Large.width(&headline) < 127 { (Font::Large, 1) } else { (Font::Small, 2) };
        canvas.text(64, y, &headline, Style::of(font).centred());
        canvas.invert(
            Rect::new(0, 0, 128, 9),
            if self.is_won_by_a_person() { Pen::Orange } else { Pen::Blue },
        );
        self.draw_scores(canvas);
        canvas.text(64, 35, &self.figures(), Style::SMALL.centred());
        let remark = canvas.text(64, 42, &self.remark(), Style::SMALL.pen(Pen::Orange).centred());
        if self.this_match.friend.as_ref().is_some_and(|game| game.is_to_be_sent()) {
            let label = self.texts.say("SEND THE LAST MOVE", "DEN LETZTEN ZUG SENDEN");
            canvas.key_hint(2, 49, CODE_KEY, label);
        } else if Challenge::of(&self.this_match).is_some() {
            canvas.key_hint(
                2,
                49,
                CODE_KEY,
                self.texts.say("CODE FOR A FRIEND", "CODE FÜR FREUNDE"),
            );
        }
        match self.ranking {
            HighscoreStatus::Unsigned(_) => canvas.clickable(remark.grown(1), [Key::Exe]),
            HighscoreStatus::UnsignedInItsKind(_) => canvas.key_hint(96, 49, SIGN_KEY, "NAME"),
            _ => {}
        }
        self.soft_keys().draw(canvas);
    }
}
