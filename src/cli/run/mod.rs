//! The options of a run, and the files that they name.

mod outputs;
mod running;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use chrono::NaiveDate;
use clap::{Args, ValueEnum, value_parser};
use rand::TryRng;
use rand::rngs::SysRng;

use super::input;
use crate::basic::Workspace;
use crate::basic::workspace::WorkspaceSaver;
use crate::calculator::Speed;
use crate::hardware::Panel;
use crate::host::capture::{Camera, CaptureStyle};
use crate::host::desktop::folder::Folder;
use crate::host::front::Settings;
use crate::host::keymap::{self, Keymap};
use crate::host::script::{self, Script};
use crate::host::skin::{self, Skin};
use crate::host::{date, report};
use crate::memory::Memory;
use crate::support::text;
use crate::{Calculator, Lcd, RamStore};

#[derive(Args)]
#[command(next_help_heading = "Running the calculator")]
pub(super) struct RunArgs {
    /// No window: play the keys at full speed, write the outputs, and exit
    #[arg(long, global = true)]
    headless: bool,
    /// Draw in the terminal instead of a window
    #[arg(long, global = true, conflicts_with = "headless")]
    terminal: bool,
    /// With --headless: exit with status 1 if the LCD shows an error at any time, in any mode
    #[arg(long, global = true)]
    fail_on_error: bool,
    /// A key script to play first, such as "EXE wait:500 3"
    #[arg(long, global = true, value_name = "WORDS", allow_hyphen_values = true)]
    keys: Option<String>,
    /// A file with a key script, played before --keys ("-" is standard input)
    #[arg(long, global = true, value_name = "FILE")]
    script: Option<PathBuf>,
    /// At the end, print the LCD or the keys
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
    /// The colours of screenshots, recordings and copied pictures
    #[arg(
        long,
        global = true,
        value_name = "STYLE",
        value_enum,
        default_value_t,
        ignore_case = true
    )]
    capture_style: CaptureStyle,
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
    /// The serial port with the cable to a real calculator or another cfx (see `cfx ports`)
    #[arg(long, global = true, value_name = "DEVICE")]
    pub port: Option<String>,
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
    /// The calculator's keys that were pressed, by their legends
    Keys,
}

impl RunArgs {
    fn skin(&self, calculator: &mut Calculator) -> Result<&'static Skin> {
        let Some(wanted) = &self.skin else {
            let remembered = calculator
                .memory()
                .load::<Settings>()
                .unwrap_or_default()
                .skin
                .and_then(|name| Skin::built_in(&name));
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

    /// The saved programs and data.
    pub fn workspace(&self) -> Workspace {
        let (mut workspace, mut memory) = (Workspace::new(0), self.memory());
        WorkspaceSaver::default().load(&mut workspace, &mut memory);
        memory.take_warnings().iter().for_each(|warning| report(warning));
        workspace
    }

    fn camera(&self, skin: &'static Skin) -> Camera {
        Camera {
            skin,
            scale: self.capture_scale,
            with_case: self.capture_case,
            style: self.capture_style,
            folder: self.capture_dir.clone(),
        }
    }

    /// Draws a screen that is not our calculator's.
    pub fn png_of(&self, lcd: &Lcd) -> Result<Vec<u8>> {
        self.camera(Skin::usual()).png(lcd)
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
