//! Writes the LCD to a GIF as it changes. Only one frame is ever held in memory.

use std::io;
use std::ops::Range;

use anyhow::{Context, Result};
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::capture::{Camera, CaptureStyle};

use crate::hardware::Drive;
use crate::ui::Rect;
use crate::{Lcd, Millis, Pen};

/// The shortest frame. GIF viewers slow down any frame that is shorter.
pub(super) const FRAME_INTERVAL: Millis = Millis(20);
const PENS: [Pen; 4] = [Pen::Clear, Pen::Blue, Pen::Green, Pen::Orange];
/// A longer frame is split, because a GIF stores a delay as 16 bits of hundredths of a second.
const LONGEST_FRAME: Millis = Millis(600_000);

/// The last frame's delay until its real one is known, in hundredths of a second.
const PROVISIONAL_DELAY: u16 = 100;
/// Where an encoded frame has its delay, in its graphic control extension.
pub(super) const DELAY: Range<usize> = 4..6;
/// The last byte of a GIF.
pub(super) const TRAILER: u8 = b';';

/// The destination of a GIF. It gets each frame twice: when it begins, and with its delay when it ends.
pub(crate) trait GifOutput {
    fn name(&self) -> &str;
    fn begin(&mut self, header: &[u8]) -> io::Result<()>;
    fn begin_frame(&mut self, frame: &[u8]) -> io::Result<()>;
    fn end_frame(&mut self, frame: &[u8]) -> io::Result<()>;
    fn finish(self: Box<Self>) -> io::Result<()>;
}

fn pen_colors(style: CaptureStyle, drive: Drive) -> Vec<u8> {
    PENS.map(|pen| style.color(drive, pen)).concat()
}

pub(super) struct Recorder {
    output: Box<dyn GifOutput>,
    /// The first failure, which `finish` reports.
    written: Result<()>,
    /// The encoder's buffer holds only the last frame.
    encoder: Encoder<Vec<u8>>,
    /// The whole picture, as palette indices. The pens come first in the palette.
    canvas: Vec<u8>,
    /// The file's global palette. A frame has its own if CONT has changed the pens since.
    palette: Vec<u8>,
    style: CaptureStyle,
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
        mut output: Box<dyn GifOutput>,
        camera: &Camera,
        drive: Drive,
        now: Millis,
    ) -> Result<Self> {
        let (picture, area) = camera.picture(&Lcd::blank());
        #[cfg_attr(browser, expect(unused_mut))]
        let (mut palette, mut canvas) =
            (pen_colors(camera.style, drive), vec![0; picture.pixels.len()]);
        #[cfg(feature = "host")]
        if camera.with_case {
            let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, 255];
            let pixels = Vec::from_iter(picture.pixels.iter().map(opaque));
            let colours = color_quant::NeuQuant::new(10, 256 - PENS.len(), pixels.as_flattened());
            palette.extend(colours.color_map_rgb());
            canvas =
                pixels.iter().map(|pixel| (PENS.len() + colours.index_of(pixel)) as u8).collect();
        }
        let size = picture.size();
        let mut begin = || {
            let mut encoder =
                Encoder::new(Vec::new(), size[0].try_into()?, size[1].try_into()?, &palette)?;
            encoder.set_repeat(Repeat::Infinite)?;
            output.begin(encoder.get_ref())?;
            anyhow::Ok(encoder)
        };
        Ok(Self {
            encoder: begin().with_context(|| format!("cannot write {}", output.name()))?,
            output,
            written: Ok(()),
            canvas,
            palette,
            style: camera.style,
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

    /// Completes the GIF, and returns the output's name.
    pub fn finish(mut self, last: Lcd) -> Result<String> {
        if self.shown.as_ref() != Some(&last) {
            self.add(last, FRAME_INTERVAL);
        }
        self.end_frame();
        let name = self.output.name().to_owned();
        let finished = self.written.and_then(|()| Ok(self.output.finish()?));
        finished.with_context(|| format!("cannot write {name}"))?;
        Ok(name)
    }

    fn write(&mut self, write: impl FnOnce(&mut Self) -> Result<()>) {
        if self.written.is_ok() {
            self.written = write(self);
        }
    }

    fn end_frame(&mut self) {
        let length = std::mem::replace(&mut self.shown_for, Millis::ZERO);
        if self.shown.is_some() {
            self.write(|recorder| {
                let frame = recorder.encoder.get_mut();
                frame[DELAY].copy_from_slice(&u16::try_from(length.0 / 10)?.to_le_bytes());
                Ok(recorder.output.end_frame(frame)?)
            });
        }
    }

    fn begin_frame(&mut self, lcd: Lcd) {
        // If the pens' colours have changed, every pixel has to be drawn again.
        self.shown.take_if(|shown| shown.drive != lcd.drive);
        let (changed, pens) = (self.paint(&lcd), pen_colors(self.style, lcd.drive));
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
            delay: PROVISIONAL_DELAY,
            dispose: DisposalMethod::Keep,
            palette: (!self.palette.starts_with(&pens))
                .then(|| [&pens, &self.palette[pens.len()..]].concat()),
            buffer: Vec::from_iter((area.y..area.bottom()).flat_map(row).copied()).into(),
            ..Frame::default()
        };
        self.write(|recorder| {
            recorder.encoder.get_mut().clear();
            recorder.encoder.write_frame(&frame)?;
            Ok(recorder.output.begin_frame(recorder.encoder.get_ref())?)
        });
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
