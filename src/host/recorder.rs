//! Writes the LCD to a GIF as it changes. Only one frame is ever held in memory.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use color_quant::NeuQuant;
use gif::{DisposalMethod, Frame};

use super::capture::Camera;
use super::gif_file::GifFile;
use super::output::IfExists;
use crate::hardware::Drive;
use crate::ui::Rect;
use crate::{Lcd, Millis, Pen};

/// Viewers slow down any shorter frame.
pub(super) const FRAME_INTERVAL: Millis = Millis(20);
const PENS: [Pen; 4] = [Pen::Clear, Pen::Blue, Pen::Green, Pen::Orange];
/// A GIF counts a frame's delay in 16 bits of hundredths.
const LONGEST_FRAME: Millis = Millis(600_000);

fn pen_colors(drive: Drive) -> Vec<u8> {
    PENS.map(|pen| drive.color(pen)).concat()
}

pub(super) struct Recorder {
    path: PathBuf,
    /// After a failure, the error that `finish` reports.
    file: Result<GifFile>,
    /// The whole picture, as palette indices. The pens come first in the palette.
    canvas: Vec<u8>,
    /// The file's global palette. A frame has its own if CONT has changed the pens since.
    palette: Vec<u8>,
    size: [usize; 2],
    lcd_corner: [usize; 2],
    scale: usize,
    /// What the last frame shows, and for how long it has done so.
    shown: Option<Lcd>,
    shown_for: Millis,
    next_frame_at: Millis,
}

impl Recorder {
    pub fn new(
        path: &Path,
        if_exists: IfExists,
        camera: &Camera,
        drive: Drive,
        now: Millis,
    ) -> Result<Self> {
        let (picture, area) = camera.picture(&Lcd::blank());
        let mut palette = pen_colors(drive);
        let mut canvas = vec![0; picture.pixels.len()];
        if camera.with_case {
            let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, 255];
            let pixels = Vec::from_iter(picture.pixels.iter().map(opaque));
            let colours = NeuQuant::new(10, 256 - PENS.len(), pixels.as_flattened());
            palette.extend(colours.color_map_rgb());
            canvas =
                pixels.iter().map(|pixel| (PENS.len() + colours.index_of(pixel)) as u8).collect();
        }
        let size = picture.size();
        let file = GifFile::create(path, if_exists, size, &palette)
            .with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self {
            file: Ok(file),
            path: path.to_owned(),
            canvas,
            palette,
            size,
            lcd_corner: [area.x() as usize, area.y() as usize],
            scale: area.width() as usize / Lcd::WIDTH,
            shown: None,
            shown_for: Millis::ZERO,
            next_frame_at: now,
        })
    }

    pub fn next_frame_at(&self) -> Millis {
        self.next_frame_at
    }

    /// Records that the LCD shows `lcd` for the next `time`.
    pub fn add(&mut self, lcd: Lcd, time: Millis) {
        if self.shown.as_ref() != Some(&lcd) || self.shown_for >= LONGEST_FRAME {
            self.end_frame();
            self.begin_frame(lcd);
        }
        self.shown_for += time;
        self.next_frame_at += time;
    }

    pub fn finish(mut self, last: Lcd) -> Result<PathBuf> {
        if self.shown.as_ref() != Some(&last) {
            self.add(last, FRAME_INTERVAL);
        }
        self.end_frame();
        let finished = self.file.and_then(GifFile::finish);
        finished.with_context(|| format!("cannot write {}", self.path.display()))?;
        Ok(self.path)
    }

    fn write(&mut self, write: impl FnOnce(&mut GifFile) -> Result<()>) {
        if let Ok(file) = &mut self.file
            && let Err(error) = write(file)
        {
            self.file = Err(error);
        }
    }

    fn end_frame(&mut self) {
        let length = std::mem::replace(&mut self.shown_for, Millis::ZERO);
        if self.shown.is_some() {
            self.write(|file| file.end_frame(length));
        }
    }

    fn begin_frame(&mut self, lcd: Lcd) {
        // Other pen colours change every pixel.
        self.shown.take_if(|shown| shown.drive != lcd.drive);
        let (changed, pens) = (self.paint(&lcd), pen_colors(lcd.drive));
        let [width, height] = self.size;
        let whole = Rect::new(0, 0, width as i32, height as i32);
        let area =
            if self.shown.is_some() { changed.unwrap_or(Rect::new(0, 0, 1, 1)) } else { whole };
        let row =
            |y: i32| &self.canvas[y as usize * width + area.x as usize..][..area.width as usize];
        let frame = Frame {
            left: area.x as u16,
            top: area.y as u16,
            width: area.width as u16,
            height: area.height as u16,
            dispose: DisposalMethod::Keep,
            palette: (!self.palette.starts_with(&pens))
                .then(|| [&pens, &self.palette[pens.len()..]].concat()),
            buffer: Vec::from_iter((area.y..area.bottom()).flat_map(row).copied()).into(),
            ..Frame::default()
        };
        self.write(|file| file.begin_frame(frame));
        self.shown = Some(lcd);
    }

    /// Puts the pixels that differ from the last frame on the canvas, and returns their bounds.
    fn paint(&mut self, lcd: &Lcd) -> Option<Rect> {
        let ([left, top], scale) = (self.lcd_corner, self.scale);
        let mut changed: Option<Rect> = None;
        for (index, &pen) in lcd.pixels().iter().enumerate() {
            if self.shown.as_ref().is_none_or(|shown| shown.pixels()[index] != pen) {
                let (x, y) = (left + index % Lcd::WIDTH * scale, top + index / Lcd::WIDTH * scale);
                for row in y..y + scale {
                    self.canvas[row * self.size[0] + x..][..scale].fill(pen as u8);
                }
                let square = Rect::new(x as i32, y as i32, scale as i32, scale as i32);
                changed = Some(changed.map_or(square, |changed| changed.joined(square)));
            }
        }
        changed
    }
}
