//! Running the calculator, in a window or without one.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum, value_parser};
use rand::TryRng;
use rand::rngs::SysRng;

use super::{input, print};
use crate::host::capture::Camera;
use crate::host::folder::Folder;
use crate::host::script::{self, Script};
use crate::host::window::{self, WindowOptions};
use crate::host::{Panel, report};
use crate::memory::Memory;
use crate::{Calculator, RamStore, text};

#[derive(Args)]
#[command(next_help_heading = "Running the calculator")]
pub(super) struct RunArgs {
    /// No window: play the keys at full speed, write the outputs, and exit
    #[arg(long, global = true)]
    headless: bool,
    /// A key script to play first, such as "EXE wait:500 3"
    #[arg(long, global = true, value_name = "WORDS", allow_hyphen_values = true)]
    keys: Option<String>,
    /// A file with a key script, played before --keys ("-" is standard input)
    #[arg(long, global = true, value_name = "FILE")]
    script: Option<PathBuf>,
    /// At the end, print the LCD
    #[arg(long, global = true, value_name = "FORM", ignore_case = true)]
    print: Option<Printout>,
    /// At the end, save the LCD as a PNG
    #[arg(long, global = true, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Picture pixels to an LCD pixel, 1 to 16 [default: 4, or 3 with the case]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u32).range(1..=16))]
    capture_scale: Option<u32>,
    /// Show the whole calculator in --screenshot and shot:
    #[arg(long, global = true)]
    capture_case: bool,
    /// Where F11 and F12 save [default: your pictures folder, else the current one]
    #[arg(long, global = true, value_name = "DIR")]
    capture_dir: Option<PathBuf>,
    /// Fix all chance
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Where memory is kept [default: $CFX_DATA_DIR, else your data folder; nowhere if headless]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Screen pixels to an LCD pixel, 1 to 16 [default: 3, or the window's last size]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u32).range(1..=16))]
    scale: Option<u32>,
    /// The LCD's colours
    #[arg(long, global = true, value_enum, default_value_t, ignore_case = true)]
    panel: Panel,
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
        let mut script = self.script()?;
        let seed = self.seed.or(script.seed).map_or_else(fresh_seed, Ok)?;
        let mut calculator = match self.data_folder() {
            Some(path) => Calculator::new(seed, Folder::new(path)),
            None => Calculator::new(seed, RamStore::default()),
        };
        prepare(&mut calculator);

        let camera = self.camera();
        let result = if self.headless {
            script.play_to_end(&mut calculator, &camera)
        } else {
            let options = WindowOptions { scale: self.scale, no_fade: self.no_fade };
            window::run(&mut calculator, script, &camera, &options)
        };
        calculator.save();
        calculator.take_warnings().iter().for_each(|warning| report(warning));
        result?;

        if let Some(path) = &self.screenshot {
            camera.save(&calculator.lcd(), path)?;
        }
        match self.print {
            Some(Printout::Text) => print(&calculator.text()),
            Some(Printout::Pixels) => print(&calculator.lcd().to_string()),
            None => Ok(()),
        }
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

    fn data_folder(&self) -> Option<PathBuf> {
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

    fn camera(&self) -> Camera {
        Camera {
            panel: self.panel,
            scale: self.capture_scale,
            with_case: self.capture_case,
            folder: self.capture_dir.clone(),
        }
    }
}

/// Small enough for Snake Battle's generator, and to be typed again.
fn fresh_seed() -> Result<u64> {
    Ok(SysRng.try_next_u32().context("the system has no random numbers; give --seed")?.into())
}
