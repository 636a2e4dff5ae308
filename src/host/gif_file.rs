//! A GIF file that is complete after every frame, so that a killed run leaves one that can be viewed.

use std::io::{Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::Result;
use gif::{Encoder, Frame, Repeat};

use super::output::{IfExists, Output};
use crate::Millis;

const TRAILER: u8 = b';';
/// Where an encoded frame has its delay, in its graphic control extension.
const DELAY_OFFSET: usize = 4;
/// In hundredths of a second: the last frame's delay, until its real one is known.
const PROVISIONAL_DELAY: u16 = 100;

pub(super) struct GifFile {
    output: Output,
    encoder: Encoder<Vec<u8>>,
    /// The last frame, encoded, and its position in the file.
    frame: Vec<u8>,
    frame_position: u64,
}

impl GifFile {
    pub fn create(
        path: &Path,
        if_exists: IfExists,
        [width, height]: [usize; 2],
        palette: &[u8],
    ) -> Result<Self> {
        let mut encoder = Encoder::new(Vec::new(), width.try_into()?, height.try_into()?, palette)?;
        encoder.set_repeat(Repeat::Infinite)?;
        let header = std::mem::take(encoder.get_mut());
        let mut output = Output::create(path, if_exists)?;
        output.file.write_all(&header)?;
        Ok(Self { output, encoder, frame: Vec::new(), frame_position: header.len() as u64 })
    }

    /// Adds a frame, whose length `end_frame` gives later.
    pub fn begin_frame(&mut self, frame: Frame) -> Result<()> {
        self.encoder.write_frame(&Frame { delay: PROVISIONAL_DELAY, ..frame })?;
        self.frame_position += self.frame.len() as u64;
        self.frame = std::mem::take(self.encoder.get_mut());
        if self.output.is_stream() {
            return Ok(());
        }
        // The frame's first byte replaces the old trailer, so it is written last.
        self.write_at(1, &[&self.frame[1..], &[TRAILER]].concat())?;
        self.write_at(0, &self.frame[..1])?;
        Ok(self.output.keep_if_unfinished()?)
    }

    pub fn end_frame(&mut self, length: Millis) -> Result<()> {
        let delay = u16::try_from(length.0 / 10)?.to_le_bytes();
        if self.output.is_stream() {
            // A stream cannot be corrected, so it gets the frame only now.
            self.frame[DELAY_OFFSET..][..delay.len()].copy_from_slice(&delay);
            return Ok(self.output.file.write_all(&self.frame)?);
        }
        self.write_at(DELAY_OFFSET, &delay)
    }

    pub fn finish(mut self) -> Result<()> {
        if self.output.is_stream() {
            self.output.file.write_all(&[TRAILER])?;
        }
        Ok(self.output.finish()?)
    }

    /// `offset` counts from the start of the last frame.
    fn write_at(&self, offset: usize, bytes: &[u8]) -> Result<()> {
        let mut file = &self.output.file;
        file.seek(SeekFrom::Start(self.frame_position + offset as u64))?;
        Ok(file.write_all(bytes)?)
    }
}
