//! Pictures of the LCD and of the whole calculator.

use std::path::PathBuf;

use anyhow::Result;
use tiny_skia::IntRect;

use super::glass::Glass;
use super::lcd_area::LcdArea;
use super::panel::Rgb;
#[cfg(feature = "host")]
use super::skin::{Case, Skin};
use crate::Lcd;

const LCD_SCALE: u32 = 4;

#[derive(Clone)]
pub(crate) struct Camera {
    #[cfg(feature = "host")]
    pub skin: &'static Skin,
    /// How many picture pixels wide an LCD pixel is.
    pub scale: Option<u32>,
    pub with_case: bool,
    /// The folder in which the hotkeys save pictures.
    pub folder: Option<PathBuf>,
}

pub(super) struct Picture {
    width: usize,
    pub pixels: Vec<Rgb>,
}

impl Picture {
    pub fn size(&self) -> [usize; 2] {
        [self.width, self.pixels.len() / self.width]
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        let (mut png, [width, height]) = (Vec::new(), self.size());
        let mut encoder = png::Encoder::new(&mut png, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(png)
    }
}

impl Camera {
    /// Returns the picture, and the LCD's area in it.
    pub(super) fn picture(&self, lcd: &Lcd) -> (Picture, IntRect) {
        #[cfg(feature = "host")]
        if self.with_case {
            return self.case(lcd);
        }
        self.flat(lcd)
    }

    /// Draws the LCD alone, without grid or shadow, so that the picture can be scaled and compared.
    fn flat(&self, lcd: &Lcd) -> (Picture, IntRect) {
        let scale = self.scale.unwrap_or(LCD_SCALE) as usize;
        let rows = lcd.pixels().chunks(Lcd::WIDTH).flat_map(|row| std::iter::repeat_n(row, scale));
        let pixels =
            rows.flatten().flat_map(|&pen| std::iter::repeat_n(lcd.drive.color(pen), scale));
        let picture = Picture { width: Lcd::WIDTH * scale, pixels: pixels.collect() };
        let [width, height] = picture.size();
        (
            picture,
            IntRect::from_xywh(0, 0, width as u32, height as u32).expect("the scale is at least 1"),
        )
    }

    #[cfg(feature = "host")]
    fn case(&self, lcd: &Lcd) -> (Picture, IntRect) {
        let case =
            Case::new(self.skin, self.skin.size_at_scale(self.scale.unwrap_or(self.skin.scale)));
        let area = LcdArea::whole_in(case.in_pixels(self.skin.glass));
        let mut picture = case.into_picture();
        Glass::new(lcd.clone()).paint(&mut picture, area);
        let pixels =
            picture.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
        let ([x, y], [width, height]) = (area.corner, area.size());
        let area = IntRect::from_xywh(x as i32, y as i32, width as u32, height as u32);
        (
            Picture { width: picture.width() as usize, pixels: pixels.collect() },
            area.expect("the scale is at least 1"),
        )
    }
}
