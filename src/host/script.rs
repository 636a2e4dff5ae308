//! Key scripts: reading them, and playing them on a calculator.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use chrono::NaiveDate;
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::driver::Driver;
use super::{date, interrupt};
use crate::calculator::Speed;
use crate::hardware::Panel;
use crate::support::language::Language;
use crate::support::text::quoted;
use crate::{Key, Lcd, Millis};

/// The limit on a script's size in bytes, which is about a million keys.
pub(crate) const SIZE_LIMIT: usize = 4 << 20;
/// The most characters that one `type:` may have.
const LONGEST_TYPING: usize = 10_000;
const LONGEST_HOURS: u64 = 48;
/// How long a bare key name in a script holds the key down, and how long the script waits afterwards.
const TAP: Millis = Millis(50);

#[derive(Debug, PartialEq, Eq)]
enum Step {
    Down(Key),
    Up(Key),
    Click([i32; 2]),
    Type(String),
    /// Types a character and leaves its key down.
    Character(char),
    Paste(String),
    Undo,
    Wait(Millis),
    Shot(PathBuf),
    Speed(Speed),
    Panel(Panel),
    Date(NaiveDate),
}

/// The steps that are still to be played.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Script {
    pub seed: Option<u64>,
    /// The date from a `date:` that comes before any time has passed.
    pub first_date: Option<NaiveDate>,
    pub language: Option<Language>,
    steps: VecDeque<Step>,
    remaining: Millis,
    /// The reason for each step that was played but did nothing.
    refusals: Vec<String>,
}

impl Script {
    /// Adds the words of `text`. An error names the line.
    pub fn append(&mut self, text: &str) -> Result<()> {
        let text = text.replace("\r\n", "\n");
        for (line, number) in text.split(['\n', '\r']).zip(1..) {
            let words = line.split_once('#').map_or(line, |(words, _comment)| words);
            for word in words.split_whitespace() {
                self.append_word(word).with_context(|| format!("line {number}"))?;
            }
        }
        Ok(())
    }

    fn append_word(&mut self, word: &str) -> Result<()> {
        let Some((command, argument)) = word.split_once(':') else {
            let key = parse_key(word)?;
            self.steps.push_back(Step::Down(key));
            self.append_wait(TAP)?;
            self.steps.push_back(Step::Up(key));
            return self.append_wait(TAP);
        };
        let number = || {
            let parsed = argument.parse::<u64>();
            parsed.map_err(|_| anyhow!("{} needs a whole number after the colon", quoted(word)))
        };
        match command.to_lowercase().as_str() {
            "wait" => self.append_wait(Millis(number()?))?,
            "down" => self.steps.push_back(Step::Down(parse_key(argument)?)),
            "up" => self.steps.push_back(Step::Up(parse_key(argument)?)),
            "click" => {
                self.steps.push_back(Step::Click(parse_pixel(argument).with_context(|| {
                    format!("{} needs X,Y after the colon, from 0,0 to 127,63", quoted(word))
                })?));
                self.append_wait(TAP * 2)?;
            }
            command @ ("type" | "paste") if argument.is_empty() => {
                bail!("{command}: needs a text after the colon")
            }
            "char" => {
                let character = unescaped(argument).parse();
                let character = character
                    .map_err(|_| anyhow!("{} needs one character after the colon", quoted(word)))?;
                self.steps.push_back(Step::Character(character));
            }
            "paste" => self.steps.push_back(Step::Paste(unescaped(argument))),
            "type" => {
                let count = argument.chars().count();
                ensure!(
                    count <= LONGEST_TYPING,
                    "not typed: {count} characters, and the limit is {LONGEST_TYPING}"
                );
                self.steps.push_back(Step::Type(argument.to_owned()));
                self.append_wait(TAP * 2)?;
            }
            "memory" if argument.eq_ignore_ascii_case("undo") => self.steps.push_back(Step::Undo),
            "shot" if argument.is_empty() => bail!("shot: needs a file name after the colon"),
            // Standard output is for a run's one result, so here `-` is a file's name.
            "shot" if argument == "-" => self.steps.push_back(Step::Shot("./-".into())),
            "shot" => self.steps.push_back(Step::Shot(argument.into())),
            "speed" => self.steps.push_back(Step::Speed(match &*argument.to_lowercase() {
                "real" => Speed::Real,
                "max" => Speed::Max,
                _ => bail!("{} is neither speed:real nor speed:max", quoted(word)),
            })),
            "panel" => self.steps.push_back(Step::Panel(match &*argument.to_lowercase() {
                "mono" => Panel::Mono,
                "color" | "colour" => Panel::Color,
                _ => bail!("{} is neither panel:mono nor panel:color", quoted(word)),
            })),
            "date" if self.remaining == Millis::ZERO => {
                self.first_date = Some(date::parse(argument)?)
            }
            "date" => self.steps.push_back(Step::Date(date::parse(argument)?)),
            "language" if self.remaining == Millis::ZERO => {
                self.language = Some(argument.parse().map_err(anyhow::Error::msg)?)
            }
            "language" => bail!("language: is allowed only before any time has passed"),
            "seed" if *self == Self::default() => self.seed = Some(number()?),
            "seed" => bail!("seed: is allowed only as the first word"),
            _ => bail!(
                "{} is none of wait:, down:, up:, click:, type:, char:, paste:, memory:undo, shot:, speed:, panel:, date:, language: and seed:",
                quoted(word)
            ),
        }
        Ok(())
    }

    fn append_wait(&mut self, time: Millis) -> Result<()> {
        self.remaining += time;
        let limit = Millis(3_600_000) * LONGEST_HOURS;
        ensure!(self.remaining <= limit, "a script may last at most {LONGEST_HOURS} hours");
        self.steps.push_back(Step::Wait(time));
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Returns the files that the script's `shot:` words write.
    pub fn shots(&self) -> impl Iterator<Item = &Path> {
        self.steps.iter().filter_map(|step| match step {
            Step::Shot(path) => Some(path.as_path()),
            _ => None,
        })
    }

    /// Lets `time` pass on the calculator, playing the steps that fall into it.
    pub fn play(&mut self, driver: &mut Driver, mut time: Millis) -> Result<()> {
        while let Some(step) = self.steps.pop_front() {
            match step {
                Step::Down(key) => driver.press(key),
                Step::Up(key) => driver.release(key),
                Step::Click([x, y]) => {
                    for key in driver.calculator.keys_for_click(x, y) {
                        driver.tap(key);
                    }
                }
                Step::Type(text) => self.note_refusal("typed", &text, type_on(driver, &text)),
                Step::Undo => self
                    .refusals
                    .extend(driver.undo().err().map(|cause| format!("nothing is undone: {cause}"))),
                Step::Character(character) => _ = driver.type_character(character),
                Step::Paste(text) => self.note_refusal("pasted", &text, driver.paste(&text)),
                #[cfg(feature = "host")]
                Step::Shot(path) => {
                    let if_exists = super::desktop::output::IfExists::Replace;
                    driver.camera.save(&driver.calculator.lcd(), &path, if_exists)?
                }
                #[cfg(browser)]
                Step::Shot(_) => bail!("shot: needs a file, and a browser has none"),
                Step::Speed(speed) => driver.set_speed(speed),
                Step::Date(date) => driver.set_date(date),
                Step::Panel(panel) => driver.set_panel(panel),
                Step::Wait(wait) => {
                    let part = wait.min(time);
                    driver.advance(part);
                    (time, self.remaining) = (time - part, self.remaining - part);
                    if part < wait {
                        self.steps.push_front(Step::Wait(wait - part));
                        break;
                    }
                }
            }
        }
        driver.advance(time);
        Ok(())
    }

    fn note_refusal(&mut self, done: &str, text: &str, outcome: Result<(), String>) {
        self.refusals
            .extend(outcome.err().map(|cause| format!("{} is not {done}: {cause}", quoted(text))));
    }

    /// Returns the reasons why steps did nothing since the last call. The script went on without them.
    pub fn take_refusals(&mut self) -> Vec<String> {
        std::mem::take(&mut self.refusals)
    }

    /// Plays the rest at full speed. Ctrl-C, where it is caught, ends that early.
    pub fn play_to_end(&mut self, driver: &mut Driver) -> Result<()> {
        while !self.steps.is_empty() && !interrupt::is_requested() {
            self.play(driver, self.remaining.min(Millis(1000)))?;
        }
        Ok(())
    }
}

fn type_on(driver: &mut Driver, text: &str) -> Result<(), String> {
    driver.calculator.check_typing(text)?;
    for character in text.chars() {
        if let Some(key) = driver.type_character(character) {
            driver.release(key);
        }
    }
    Ok(())
}

/// Escapes a text as one word of a script, with `%20` for a space as in a link.
pub(super) fn escaped(text: &str) -> String {
    const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'%');
    utf8_percent_encode(text, ESCAPED).to_string()
}

fn unescaped(word: &str) -> String {
    percent_decode_str(word).decode_utf8_lossy().into_owned()
}

fn parse_pixel(text: &str) -> Option<[i32; 2]> {
    let (x, y) = text.split_once(',')?;
    let within = |text: &str, size| Some(text.parse().ok().filter(|&at: &usize| at < size)? as i32);
    Some([within(x, Lcd::WIDTH)?, within(y, Lcd::HEIGHT)?])
}

fn parse_key(name: &str) -> Result<Key> {
    name.parse().map_err(|unknown| anyhow!("{unknown} (`cfx keys` lists the names)"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Script, String> {
        let mut script = Script::default();
        script.append(text).map(|()| script).map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn a_name_is_a_press_a_wait_a_release_and_a_wait() {
        assert_eq!(parse("EXE"), parse("down:EXE wait:50 up:EXE wait:50"));
    }

    #[test]
    fn case_comments_and_line_ends_do_not_matter_but_a_file_name_keeps_its_case() {
        let script = parse("# first\r\n\r\n  SEED:7\texe# why\rShot:A.png ").unwrap();
        assert_eq!(Ok(&script), parse("seed:7 EXE shot:A.png").as_ref());
        assert_eq!(script.seed, Some(7));
        assert_eq!(script.steps.back(), Some(&Step::Shot("A.png".into())));
    }

    #[test]
    fn a_mistake_names_its_line_and_cause() {
        for (text, message) in [
            ("EXE\r\nENTER", "line 2: no key is called \"ENTER\""),
            ("down:", "line 1: no key is called \"\""),
            ("wait:-1", "line 1: \"wait:-1\" needs a whole number"),
            ("wait:18446744073709551615", "line 1: a script may last at most 48 hours"),
            ("EXE seed:1", "line 1: seed: is allowed only as the first word"),
            ("EXE language:german", "line 1: language: is allowed only before"),
            ("shot:", "line 1: shot: needs a file name"),
            ("panel:red", "line 1: \"panel:red\" is neither panel:mono nor panel:color"),
            ("click:128,0", "line 1: \"click:128,0\" needs X,Y"),
            ("click:5", "line 1: \"click:5\" needs X,Y"),
            ("type:", "line 1: type: needs a text"),
            (&format!("type:{}", "1".repeat(10_001)), "line 1: not typed: 10001 characters"),
            ("date:2026-02-30", "line 1: \"2026-02-30\" is no date"),
            ("hold:1", "line 1: \"hold:1\" is none of"),
        ] {
            let error = parse(text).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
