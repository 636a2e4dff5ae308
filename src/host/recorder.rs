//! Writes the LCD to a GIF as it changes. Only one frame is ever held in memory.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::capture::Camera;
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
    encoder: Result<Encoder<BufWriter<File>>>,
    /// The whole picture, as palette indices. The pens come first in the palette.
    canvas: Vec<u8>,
    /// The file's own. A frame brings another if CONT has changed the pens since.
    palette: Vec<u8>,
    size: [usize; 2],
    lcd_corner: [usize; 2],
    scale: usize,
    /// The last frame in the file, and the one that is waiting for its length to be known.
    written: Option<Lcd>,
    waiting: Option<(Lcd, Millis)>,
    next_frame_at: Millis,
}

impl Recorder {
    pub fn new(path: &Path, camera: &Camera, drive: Drive, now: Millis) -> Result<Self> {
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
        let start = || {
            let [width, height] = [size[0].try_into()?, size[1].try_into()?];
            let mut encoder =
                Encoder::new(BufWriter::new(File::create(path)?), width, height, &palette)?;
            encoder.set_repeat(Repeat::Infinite)?;
            anyhow::Ok(encoder)
        };
        Ok(Self {
            encoder: Ok(start().with_context(|| format!("cannot write {}", path.display()))?),
            path: path.to_owned(),
            canvas,
            palette,
            size,
            lcd_corner: [area.x() as usize, area.y() as usize],
            scale: area.width() as usize / Lcd::WIDTH,
            written: None,
            waiting: None,
            next_frame_at: now,
        })
    }

    pub fn next_frame_at(&self) -> Millis {
        self.next_frame_at
    }

    /// The LCD shows this for so long.
    pub fn add(&mut self, lcd: Lcd, time: Millis) {
        self.next_frame_at += time;
        match &mut self.waiting {
            Some((waiting, length)) if *waiting == lcd && *length < LONGEST_FRAME => {
                *length += time
            }
            _ => {
                self.write_waiting();
                self.waiting = Some((lcd, time));
            }
        }
    }

    pub fn finish(mut self, last: Lcd) -> Result<PathBuf> {
        if self.waiting.as_ref().is_none_or(|(waiting, _)| *waiting != last) {
            self.add(last, FRAME_INTERVAL);
        }
        self.write_waiting();
        let closed = self.encoder.and_then(|encoder| Ok(encoder.into_inner()?.flush()?));
        closed.with_context(|| format!("cannot write {}", self.path.display()))?;
        Ok(self.path)
    }

    fn write_waiting(&mut self) {
        let Some((lcd, length)) = self.waiting.take() else { return };
        self.written.take_if(|written| written.drive != lcd.drive);
        let (changed, pens) = (self.paint(&lcd), pen_colors(lcd.drive));
        let [width, height] = self.size;
        let whole = Rect::new(0, 0, width as i32, height as i32);
        let area =
            if self.written.is_some() { changed.unwrap_or(Rect::new(0, 0, 1, 1)) } else { whole };
        let row =
            |y: i32| &self.canvas[y as usize * width + area.x as usize..][..area.width as usize];
        let frame = Frame {
            left: area.x as u16,
            top: area.y as u16,
            width: area.width as u16,
            height: area.height as u16,
            delay: (length.0 / 10) as u16,
            dispose: DisposalMethod::Keep,
            palette: (!self.palette.starts_with(&pens))
                .then(|| [&pens, &self.palette[pens.len()..]].concat()),
            buffer: Vec::from_iter((area.y..area.bottom()).flat_map(row).copied()).into(),
            ..Frame::default()
        };
        if let Ok(encoder) = &mut self.encoder
            && let Err(error) = encoder.write_frame(&frame)
        {
            self.encoder = Err(error.into());
        }
        self.written = Some(lcd);
    }

    /// Puts the pixels that differ from the last frame on the canvas, and returns their bounds.
    fn paint(&mut self, lcd: &Lcd) -> Option<Rect> {
        let ([left, top], scale) = (self.lcd_corner, self.scale);
        let mut changed: Option<Rect> = None;
        for (index, &pen) in lcd.pixels().iter().enumerate() {
            if self.written.as_ref().is_none_or(|written| written.pixels()[index] != pen) {
                let (x, y) = (left + index % Lcd::WIDTH * scale, top + index / Lcd::WIDTH * scale);
                (y..y + scale)
                    .for_each(|y| self.canvas[y * self.size[0] + x..][..scale].fill(pen as u8));
                let square = Rect::new(x as i32, y as i32, scale as i32, scale as i32);
                changed = Some(changed.map_or(square, |changed| changed.joined(square)));
            }
        }
        changed
    }
}
