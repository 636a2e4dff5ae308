//! Pictures of the LCD and of the whole calculator.

use std::path::PathBuf;

use anyhow::Result;
use tiny_skia::IntRect;

use super::glass::Glass;
use super::lcd_area::LcdArea;
use super::panel::Rgb;
#[cfg(feature = "host")]
use super::skin::{Brush, Case, Color, Skin};
use crate::hardware::Drive;
use crate::{Lcd, Pen};

const LCD_SCALE: u32 = 4;
/// A picture of the key history has only so many of its last keys, which fill half a page.
pub(super) const MOST_KEYS_IN_A_PICTURE: usize = 120;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "host", derive(clap::ValueEnum))]
pub(crate) enum CaptureStyle {
    /// The LCD's own colours
    #[default]
    Lcd,
    /// Black on white with no grid, for photocopies
    Print,
}

impl CaptureStyle {
    pub(super) fn color(self, drive: Drive, pen: Pen) -> Rgb {
        match (self, pen) {
            (Self::Lcd, _) => drive.color(pen),
            (Self::Print, Pen::Clear) => [255; 3],
            (Self::Print, _) => [0; 3],
        }
    }
}

#[derive(Clone)]
pub(crate) struct Camera {
    #[cfg(feature = "host")]
    pub skin: &'static Skin,
    /// How many picture pixels wide an LCD pixel is.
    pub scale: Option<u32>,
    pub with_case: bool,
    pub style: CaptureStyle,
    /// The folder in which the hotkeys save pictures.
    pub folder: Option<PathBuf>,
}

pub(super) struct Picture {
    width: usize,
    pub pixels: Vec<Rgb>,
}

#[cfg(feature = "host")]
impl From<&tiny_skia::Pixmap> for Picture {
    fn from(drawn: &tiny_skia::Pixmap) -> Self {
        let pixels = drawn.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
        Self { width: drawn.width() as usize, pixels: pixels.collect() }
    }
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
        let pixels = rows
            .flatten()
            .flat_map(|&pen| std::iter::repeat_n(self.style.color(lcd.drive, pen), scale));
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
        let glass = case.in_pixels(self.skin.glass);
        let (area, mut drawn) = (LcdArea::whole_in(glass), case.into_picture());
        let ([x, y], [width, height]) = (area.corner, area.size());
        match self.style {
            CaptureStyle::Lcd => Glass::new(lcd.clone()).paint(&mut drawn, area),
            CaptureStyle::Print => {
                Brush::in_pixels(&mut drawn).fill_rounded(glass, 0.0, Color::WHITE)
            }
        }
        let mut picture = Picture::from(&drawn);
        if self.style == CaptureStyle::Print {
            let flat = Self { scale: Some(area.scale as u32), ..self.clone() }.flat(lcd).0;
            let lines = picture.pixels.chunks_mut(picture.width).skip(y);
            for (line, row) in lines.zip(flat.pixels.chunks(width)) {
                line.iter_mut().skip(x).zip(row).for_each(|(pixel, &color)| *pixel = color);
            }
        }
        let area = IntRect::from_xywh(x as i32, y as i32, width as u32, height as u32);
        (picture, area.expect("the scale is at least 1"))
    }
}
