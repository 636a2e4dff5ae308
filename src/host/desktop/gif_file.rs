//! A GIF file that is complete after every frame, so that a killed run leaves one that can be viewed.

use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::output::{IfExists, Output};
use crate::host::recorder::{DELAY, GifOutput, TRAILER};

pub(crate) struct GifFile {
    output: Output,
    name: String,
    /// The file position of the frame that has not been ended yet.
    frame_position: u64,
}

impl GifFile {
    pub fn create(path: &Path, if_exists: IfExists) -> Result<Box<Self>> {
        let name = path.display().to_string();
        let output =
            Output::create(path, if_exists).with_context(|| format!("cannot write {name}"))?;
        Ok(Box::new(Self { output, name, frame_position: 0 }))
    }

    /// Writes `bytes` at `offset` from the start of the last frame.
    fn write_at(&self, offset: usize, bytes: &[u8]) -> io::Result<()> {
        let mut file = &self.output.file;
        file.seek(SeekFrom::Start(self.frame_position + offset as u64))?;
        file.write_all(bytes)
    }
}

impl GifOutput for GifFile {
    fn name(&self) -> &str {
        &self.name
    }

    fn begin(&mut self, header: &[u8]) -> io::Result<()> {
        self.frame_position = header.len() as u64;
        self.output.file.write_all(header)
    }

    fn begin_frame(&mut self, frame: &[u8]) -> io::Result<()> {
        // A stream cannot be corrected, so it gets the frame only at its end.
        if self.output.is_stream() {
            return Ok(());
        }
        // The frame's first byte replaces the old trailer, so it is written last.
        self.write_at(1, &[&frame[1..], &[TRAILER]].concat())?;
        self.write_at(0, &frame[..1])?;
        self.output.keep_if_unfinished()
    }

    fn end_frame(&mut self, frame: &[u8]) -> io::Result<()> {
        if self.output.is_stream() {
            return self.output.file.write_all(frame);
        }
        self.write_at(DELAY.start, &frame[DELAY])?;
        self.frame_position += frame.len() as u64;
        Ok(())
    }

    fn finish(mut self: Box<Self>) -> io::Result<()> {
        if self.output.is_stream() {
            self.output.file.write_all(&[TRAILER])?;
        }
        self.output.finish()
    }
}
