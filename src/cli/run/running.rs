//! Running the calculator, in a window, in a terminal or in neither.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use chrono::NaiveDate;

use super::{Printout, RunArgs};
use crate::calculator::Speed;
use crate::cli::print;
use crate::host::console::{Console, Watcher};
use crate::host::desktop::actions::Actions;
use crate::host::desktop::folder::Folder;
use crate::host::desktop::gif_file::GifFile;
use crate::host::desktop::key_log::KeyLog;
use crate::host::desktop::memory_copy::MemoryCopy;
use crate::host::desktop::output::IfExists;
use crate::host::desktop::platform::Preparation;
use crate::host::desktop::port::Port;
use crate::host::desktop::terminal;
use crate::host::desktop::watched_store::WatchedStore;
use crate::host::desktop::window::{self, NoWindow, WindowOptions};
use crate::host::driver::Driver;
use crate::host::script::Script;
use crate::host::{date, interrupt, report};
use crate::support::language::Language;
use crate::{Calculator, RamStore, Store};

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
        self.run_watching(inputs, None, prepare)
    }

    /// The same, where the window and the terminal follow changes to the files.
    pub fn run_watching(
        &self,
        inputs: &[PathBuf],
        watcher: Option<Box<dyn Watcher>>,
        prepare: impl FnOnce(&mut Calculator, u64) -> Result<()>,
    ) -> Result<()> {
        ensure!(self.headless || !self.fail_on_error, "--fail-on-error needs --headless");
        // A program that `prepare` starts may bring a thread, so this comes first.
        let _preparation = (!self.headless && !self.terminal).then(Preparation::make);
        let (script, data_folder) = (self.script()?, self.data_folder());
        self.check_outputs(inputs, &script, data_folder.as_deref())?;
        let seed = self.seed.or(script.seed).map_or_else(super::fresh_seed, Ok)?;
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
        let locale = sys_locale::get_locale().filter(|_| !self.headless);
        let language = script.language.or(locale.as_deref().map(Language::of_locale));
        driver.set_language(language.unwrap_or_default());
        if let Some(panel) = self.panel {
            driver.set_panel(panel);
        }
        if let Some(name) = &self.port {
            driver.cable = Some(Box::new(Port::open(name, self.headless)?));
            driver.calculator.socket().port = Some(name.clone());
        }
        prepare(&mut driver.calculator, seed)?;
        let is_of_a_program = driver.calculator.status().is_running_a_file;
        if self.speed != Speed::default() {
            driver.set_speed(self.speed);
        }

        let result = self.host(
            &mut driver,
            script,
            given_date.is_none().then_some(first_date),
            data_folder,
            watcher,
        );
        // A signal or a closed terminal has left no time to ask.
        if !self.headless && driver.calculator.keep_edits() {
            report("your edits are kept in the calculator's memory");
        }
        let finished = driver.finish(result.is_err());
        for warning in driver.calculator.take_warnings() {
            report(&warning);
        }
        let refusals = result?;
        finished?;

        let calculator = &driver.calculator;
        if let Some(path) = &self.screenshot {
            driver.camera.save(&calculator.lcd(), path, IfExists::Replace)?;
        }
        match self.print {
            Some(Printout::Text) => print(&calculator.text())?,
            Some(Printout::Pixels) => print(&calculator.lcd().to_string())?,
            Some(Printout::Keys) => print(&(calculator.key_history().text() + "\n"))?,
            None => {}
        }
        let fault = calculator.status().fault.map(ToString::to_string).filter(|_| self.headless);
        let error = calculator.status().first_error.filter(|_| self.fail_on_error);
        let failure = match (fault, error) {
            (Some(fault), _) if is_of_a_program || self.fail_on_error => Some(fault),
            (_, Some(error)) => Some(format!("the LCD has shown: {error}")),
            (fault, None) => {
                fault.inspect(|fault| report(fault));
                None
            }
        };
        let unsaved =
            calculator.status().has_failed_to_save.then(|| "memory could not be saved".to_owned());
        let mut failures = Vec::from_iter(refusals.into_iter().chain(failure).chain(unsaved));
        let last = failures.pop();
        failures.iter().for_each(|failure| report(failure));
        last.map_or(Ok(()), |failure| Err(anyhow!(failure)))
    }

    fn driver(&self, seed: u64, store: impl Store + 'static) -> Result<Driver> {
        let (log, mut calculator) = match &self.log_keys {
            Some(path) => {
                let store = WatchedStore::new(store);
                (Some(KeyLog::new(path, seed, &store)?), Calculator::new(seed, store))
            }
            None => (None, Calculator::new(seed, store)),
        };
        let camera = self.camera(self.skin(&mut calculator)?);
        Ok(Driver::new(calculator, camera, log.map(|log| Box::new(log) as _)))
    }

    /// `followed_date` is today's, unless the run has been given a date. Returns why a headless run
    /// could not type or paste some texts.
    fn host(
        &self,
        driver: &mut Driver,
        mut script: Script,
        followed_date: Option<NaiveDate>,
        data_folder: Option<PathBuf>,
        watcher: Option<Box<dyn Watcher>>,
    ) -> Result<Vec<String>> {
        let keymap =
            (!self.headless || self.keymap.is_some()).then(|| self.keymap()).transpose()?;
        if let Some(path) = &self.record {
            driver.start_recording(GifFile::create(path, IfExists::Replace)?)?;
        }
        let Some(keymap) = keymap.filter(|_| !self.headless) else {
            interrupt::catch();
            if script.is_empty() {
                driver.let_finish();
                if driver.calculator.status().is_polling_keys {
                    report(
                        "stopped at Getkey, as the program reads the keys; --keys gives it some",
                    );
                } else if driver.calculator.status().is_busy && !interrupt::is_requested() {
                    report(
                        "stopped, though the program is still running; --keys with wait: gives it longer",
                    );
                }
            }
            script.play_to_end(driver)?;
            driver.let_transfer_finish();
            ensure!(!interrupt::is_requested(), "interrupted before the script's end");
            return Ok(script.take_refusals());
        };
        let mut console = Console::new(driver, script, keymap, followed_date);
        console.watcher = watcher;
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
                result => return result.map(|()| Vec::new()),
            }
        }
        terminal::run(&mut console, &mut actions).map(|()| Vec::new())
    }
}
