//! Pictures of the LCD and of the whole calculator.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::glass::Glass;
use super::panel::{Panel, Rgb};
use super::skin::{Case, Skin};
use crate::Lcd;

const LCD_SCALE: u32 = 4;
const CASE_SCALE: u32 = 3;

#[derive(Debug, Clone)]
pub(crate) struct Camera {
    pub panel: Panel,
    /// Picture pixels to an LCD pixel.
    pub scale: Option<u32>,
    pub with_case: bool,
    /// Where the hotkeys save.
    pub folder: Option<PathBuf>,
}

impl Camera {
    /// Saves a PNG under a name that the user gave.
    pub fn save(&self, lcd: &Lcd, path: &Path) -> Result<()> {
        fs::write(path, self.png(lcd)?).with_context(|| format!("cannot write {}", path.display()))
    }

    /// Saves a PNG under the next free number in the capture folder.
    pub(super) fn save_numbered(&self, lcd: &Lcd) -> Result<PathBuf> {
        let pictures = || dirs::picture_dir().filter(|folder| folder.is_dir());
        let folder =
            std::path::absolute(self.folder.clone().or_else(pictures).unwrap_or(".".into()))?;
        let cannot_write = || format!("cannot save a picture in {}", folder.display());
        let png = self.png(lcd)?;
        fs::create_dir_all(&folder).with_context(cannot_write)?;
        for number in 1..100_000 {
            let path = folder.join(format!("cfx-{number:03}.png"));
            match File::create_new(&path).and_then(|mut file| file.write_all(&png)) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                result => return result.map(|()| path).with_context(cannot_write),
            }
        }
        bail!("{}: all numbers are in use", cannot_write())
    }

    fn png(&self, lcd: &Lcd) -> Result<Vec<u8>> {
        let (width, pixels) = if self.with_case { self.case(lcd) } else { self.flat(lcd) };
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, width, pixels.len() as u32 / width);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels.as_flattened())?;
        writer.finish()?;
        Ok(png)
    }

    /// The LCD alone has no grid or shadow, so that it can be scaled and compared.
    fn flat(&self, lcd: &Lcd) -> (u32, Vec<Rgb>) {
        let scale = self.scale.unwrap_or(LCD_SCALE) as usize;
        let rows = lcd.pixels().chunks(Lcd::WIDTH).flat_map(|row| std::iter::repeat_n(row, scale));
        let pixels =
            rows.flatten().flat_map(|&pen| std::iter::repeat_n(self.panel.color(pen), scale));
        ((Lcd::WIDTH * scale) as u32, pixels.collect())
    }

    fn case(&self, lcd: &Lcd) -> (u32, Vec<Rgb>) {
        let skin = Skin::classic();
        let case = Case::new(skin, skin.size_at_scale(self.scale.unwrap_or(CASE_SCALE)));
        let area = case.lcd_area();
        let mut picture = case.into_picture();
        Glass::new(self.panel, lcd.clone()).paint(&mut picture, area);
        let pixels =
            picture.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
        (picture.width(), pixels.collect())
    }
}
