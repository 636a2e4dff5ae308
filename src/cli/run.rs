//! Running the calculator, in a window, in a terminal or in neither.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use chrono::NaiveDate;
use clap::{Args, ValueEnum, value_parser};
use itertools::Itertools;
use rand::TryRng;
use rand::rngs::SysRng;

use super::overlap::UsedFiles;
use super::{input, print};
use crate::calculator::Speed;
use crate::hardware::Panel;
use crate::host::capture::Camera;
use crate::host::console::Console;
use crate::host::desktop::actions::Actions;
use crate::host::desktop::folder::Folder;
use crate::host::desktop::gif_file::GifFile;
use crate::host::desktop::key_log::KeyLog;
use crate::host::desktop::memory_copy::{self, MemoryCopy};
use crate::host::desktop::output::{self, IfExists};
use crate::host::desktop::platform::Preparation;
use crate::host::desktop::terminal;
use crate::host::desktop::window::{self, NoWindow, WindowOptions};
use crate::host::driver::Driver;
use crate::host::front::Settings;
use crate::host::keymap::{self, Keymap};
use crate::host::script::{self, Script};
use crate::host::skin::{self, Skin};
use crate::host::{date, interrupt, report};
use crate::memory::Memory;
use crate::support::text;
use crate::{Calculator, RamStore, Store};

#[derive(Args)]
#[command(next_help_heading = "Running the calculator")]
pub(super) struct RunArgs {
    /// No window: play the keys at full speed, write the outputs, and exit
    #[arg(long, global = true)]
    headless: bool,
    /// Draw in the terminal instead of a window
    #[arg(long, global = true, conflicts_with = "headless")]
    terminal: bool,
    /// With --headless: exit with status 1 if a Casio BASIC program ends in an error
    #[arg(long, global = true)]
    fail_on_error: bool,
    /// A key script to play first, such as "EXE wait:500 3"
    #[arg(long, global = true, value_name = "WORDS", allow_hyphen_values = true)]
    keys: Option<String>,
    /// A file with a key script, played before --keys ("-" is standard input)
    #[arg(long, global = true, value_name = "FILE")]
    script: Option<PathBuf>,
    /// At the end, print the LCD
    #[arg(long, global = true, value_name = "FORM", ignore_case = true)]
    print: Option<Printout>,
    /// At the end, save the LCD as a PNG ("-" is standard output)
    #[arg(long, global = true, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Record the LCD as a GIF
    #[arg(long, global = true, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write the seed and the keys as a script that replays this run
    #[arg(long, global = true, value_name = "FILE")]
    log_keys: Option<PathBuf>,
    /// Picture pixels to an LCD pixel, 1 to 16 [default: 4, or the skin's own with the case]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u32).range(1..=16))]
    capture_scale: Option<u32>,
    /// Show the whole calculator in screenshots and recordings
    #[arg(long, global = true)]
    capture_case: bool,
    /// Where the hotkeys save [default: your pictures folder, else the current one]
    #[arg(long, global = true, value_name = "DIR")]
    capture_dir: Option<PathBuf>,
    /// Seed all random choices, so that a run can be repeated
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// The day, for the daily field [default: today]
    #[arg(long, global = true, value_name = "YYYY-MM-DD", value_parser = date::parse)]
    date: Option<NaiveDate>,

    /// Where memory is kept [default: $CFX_DATA_DIR, else your data folder; nowhere if headless]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// classic, wide, lcd, or a skin file [default: the last one chosen in the window]
    #[arg(long, global = true, value_name = "NAME|FILE")]
    skin: Option<String>,
    /// Your own key bindings [default: keymap.toml in the data folder]
    #[arg(long, global = true, value_name = "FILE")]
    keymap: Option<PathBuf>,
    /// Screen pixels to an LCD pixel, 1 to 16 [default: the skin's own, or the window's last size]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u32).range(1..=16))]
    scale: Option<u32>,
    /// The LCD's colours, for this run [default: as set in CONT, at first mono]
    #[arg(long, global = true, value_enum, ignore_case = true)]
    panel: Option<Panel>,
    /// How fast Casio BASIC programs run
    #[arg(long, global = true, value_enum, default_value_t, ignore_case = true)]
    speed: Speed,
    /// Switch pixels at once, without the LCD's short fade
    #[arg(long, global = true)]
    no_fade: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Printout {
    /// The text, in reading order
    Text,
    /// 64 lines of 128 "#" and "."
    Pixels,
}

impl RunArgs {
    /// Runs a calculator, which `prepare` may first take to another screen than the menu.
    pub fn run(&self, prepare: impl FnOnce(&mut Calculator)) -> Result<()> {
        self.run_with(&[], |calculator, _| {
            prepare(calculator);
            Ok(())
        })
    }

    /// The same for a `prepare` that has read the files `inputs`, or that needs the run's seed,
    /// which may come from the script.
    pub fn run_with(
        &self,
        inputs: &[PathBuf],
        prepare: impl FnOnce(&mut Calculator, u64) -> Result<()>,
    ) -> Result<()> {
        ensure!(self.headless || !self.fail_on_error, "--fail-on-error needs --headless");
        // A program that `prepare` starts may bring a thread, so this comes first.
        let _preparation = (!self.headless && !self.terminal).then(Preparation::make);
        let (script, data_folder) = (self.script()?, self.data_folder());
        self.check_outputs(inputs, &script, data_folder.as_deref())?;
        let seed = self.seed.or(script.seed).map_or_else(fresh_seed, Ok)?;
        let logged_memory = match (&self.script, &self.data_dir) {
            (Some(log), None) => MemoryCopy::beside(log)?,
            _ => None,
        };
        let mut driver = match (logged_memory, data_folder.clone()) {
            (Some(memory), _) => self.driver(seed, memory)?,
            (None, Some(path)) => self.driver(seed, Folder::new(path))?,
            (None, None) => self.driver(seed, RamStore::default())?,
        };
        let given_date = self.date.or(script.first_date);
        let first_date = given_date.unwrap_or_else(date::today);
        driver.set_date(first_date);
        if let Some(panel) = self.panel {
            driver.set_panel(panel);
        }
        prepare(&mut driver.calculator, seed)?;
        if self.speed != Speed::default() {
            driver.set_speed(self.speed);
        }

        let result =
            self.host(&mut driver, script, given_date.is_none().then_some(first_date), data_folder);
        let finished = driver.finish(result.is_err());
        for warning in driver.calculator.take_warnings() {
            report(&warning);
        }
        result.and(finished)?;

        let calculator = &driver.calculator;
        if let Some(path) = &self.screenshot {
            driver.camera.save(&calculator.lcd(), path, IfExists::Replace)?;
        }
        match self.print {
            Some(Printout::Text) => print(&calculator.text())?,
            Some(Printout::Pixels) => print(&calculator.lcd().to_string())?,
            None => {}
        }
        if let Some(fault) = calculator.fault().filter(|_| self.headless) {
            ensure!(!self.fail_on_error, fault);
            report(&fault);
        }
        Ok(())
    }

    fn check_outputs(
        &self,
        inputs: &[PathBuf],
        script: &Script,
        data_folder: Option<&Path>,
    ) -> Result<()> {
        let mut inputs = inputs.to_vec();
        inputs.extend(self.keymap.clone());
        inputs.extend(
            self.skin.iter().filter(|skin| Skin::built_in(skin).is_none()).map(PathBuf::from),
        );
        inputs.extend(self.script.clone());
        let replayed_memory = self.script.as_deref().map(memory_copy::folder_beside);
        for path in replayed_memory.into_iter().chain(data_folder.map(PathBuf::from)) {
            let folder = Folder::new(path.clone());
            inputs.push(path);
            inputs.extend(folder.memory_files().into_iter().chain(folder.link_files()));
        }

        let to_standard_output = [&self.log_keys, &self.record, &self.screenshot]
            .into_iter()
            .flatten()
            .filter(|path| output::is_standard_output(path))
            .count();
        ensure!(
            to_standard_output + usize::from(self.print.is_some()) <= 1,
            "only one result can go to standard output"
        );
        let is_picture_shown = [&self.record, &self.screenshot]
            .into_iter()
            .flatten()
            .any(|path| output::is_standard_output(path));
        ensure!(
            !is_picture_shown || !io::stdout().is_terminal(),
            "a picture cannot be written to a terminal; redirect it to a file"
        );

        let mut files = UsedFiles::reading(inputs);
        if let Some(log) = &self.log_keys {
            files.add_output(log, "--log-keys")?;
            if !output::is_stream(log) {
                files.add_output(&memory_copy::folder_beside(log), "--log-keys")?;
            }
        }
        if let Some(path) = &self.record {
            files.add_output(path, "--record")?;
        }
        if let Some(path) = &self.screenshot {
            files.add_output(path, "--screenshot")?;
        }
        // A script may shoot one file again and again, to keep it up to date.
        script.shots().dedup().try_for_each(|path| files.check_output(path))
    }

    fn driver(&self, seed: u64, store: impl Store + 'static) -> Result<Driver> {
        let log =
            self.log_keys.as_deref().map(|path| KeyLog::new(path, seed, &store)).transpose()?;
        let mut calculator = Calculator::new(seed, store);
        let camera = Camera {
            skin: self.skin(&mut calculator)?,
            scale: self.capture_scale,
            with_case: self.capture_case,
            folder: self.capture_dir.clone(),
        };
        Ok(Driver::new(calculator, camera, log.map(|log| Box::new(log) as _)))
    }

    /// `followed_date` is today's, unless the run has been given a date.
    fn host(
        &self,
        driver: &mut Driver,
        mut script: Script,
        followed_date: Option<NaiveDate>,
        data_folder: Option<PathBuf>,
    ) -> Result<()> {
        let keymap =
            (!self.headless || self.keymap.is_some()).then(|| self.keymap()).transpose()?;
        if let Some(path) = &self.record {
            driver.start_recording(GifFile::create(path, IfExists::Replace)?)?;
        }
        let Some(keymap) = keymap.filter(|_| !self.headless) else {
            interrupt::catch();
            if script.is_empty() {
                driver.let_finish();
            }
            script.play_to_end(driver)?;
            ensure!(!interrupt::has_come(), "interrupted before the script's end");
            return Ok(());
        };
        let mut console = Console::new(driver, script, keymap, followed_date);
        let mut actions = Actions::new(data_folder);
        if !self.terminal {
            match window::run(
                &mut console,
                &mut actions,
                &WindowOptions {
                    scale: self.scale,
                    no_fade: self.no_fade,
                    has_skin: self.skin.is_some(),
                },
            ) {
                Err(error) if error.is::<NoWindow>() && terminal::is_available() => {}
                result => return result,
            }
        }
        terminal::run(&mut console, &mut actions)
    }

    fn skin(&self, calculator: &mut Calculator) -> Result<&'static Skin> {
        let Some(wanted) = &self.skin else {
            let remembered =
                calculator.host_settings::<Settings>().skin.and_then(|name| Skin::built_in(&name));
            return Ok(remembered.unwrap_or_else(Skin::usual));
        };
        if let Some(skin) = Skin::built_in(wanted) {
            return Ok(skin);
        }
        let names = skin::BUILT_IN.map(|skin| skin.0).join(", ");
        ensure!(Path::new(wanted).exists(), "the skin {wanted} is no file, and none of {names}");
        // It is needed until the program ends.
        Ok(Box::leak(Box::new(read_with(wanted.as_ref(), skin::SIZE_LIMIT, Skin::parse)?)))
    }

    pub fn keymap(&self) -> Result<Keymap> {
        let usual =
            || Some(self.data_folder()?.join(keymap::FILE_NAME)).filter(|path| path.is_file());
        match self.keymap.clone().or_else(usual) {
            Some(path) => read_with(&path, keymap::SIZE_LIMIT, Keymap::with_overrides),
            None => Keymap::with_overrides("").map_err(|cause| anyhow!(cause)),
        }
    }

    pub fn date(&self) -> NaiveDate {
        self.date.unwrap_or_else(date::today)
    }

    pub fn is_headless(&self) -> bool {
        self.headless
    }

    /// The seed that was given, or a new one.
    pub fn seed(&self) -> Result<u64> {
        self.seed.map_or_else(fresh_seed, Ok)
    }

    /// The memory that a calculator would have, for tools that look into it.
    pub fn memory(&self) -> Memory {
        match self.data_folder() {
            Some(path) => Memory::new(Box::new(Folder::new(path))),
            None => Memory::new(Box::new(RamStore::default())),
        }
    }

    fn script(&self) -> Result<Script> {
        let mut script = Script::default();
        if let Some(path) = &self.script {
            let text =
                input::read_bytes(path, script::SIZE_LIMIT).map(|bytes| text::decode(&bytes));
            text.and_then(|text| script.append(&text)).with_context(|| input::name_of(path))?;
        }
        script.append(self.keys.as_deref().unwrap_or_default()).context("--keys")?;
        Ok(script)
    }

    pub fn data_folder(&self) -> Option<PathBuf> {
        let from_environment = std::env::var_os("CFX_DATA_DIR").filter(|path| !path.is_empty());
        let given = self.data_dir.clone().or(from_environment.map(PathBuf::from));
        if given.is_some() || self.headless {
            return given;
        }
        Folder::usual_path().or_else(|| {
            report("you have no data folder, so nothing is saved; give --data-dir");
            None
        })
    }
}

fn read_with<T>(path: &Path, size_limit: usize, parse: fn(&str) -> Result<T, String>) -> Result<T> {
    let read = || {
        parse(&text::decode(&input::read_bytes(path, size_limit)?)).map_err(|cause| anyhow!(cause))
    };
    read().with_context(|| input::name_of(path))
}

/// Small enough for Snake Battle's generator, and to be typed again.
fn fresh_seed() -> Result<u64> {
    Ok(SysRng.try_next_u32().context("the system has no random numbers; give --seed")?.into())
}
