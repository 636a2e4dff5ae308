//! Running `cfx` and reading its pictures.

use std::io::Cursor;
use std::path::Path;

/// `cfx`, cut off from the display, the memory and the language of whoever runs the tests.
pub fn cfx() -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_cfx"));
    command.env_remove("DISPLAY").env_remove("CFX_DATA_DIR").env("LANGUAGE", "en");
    command
}

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn open(path: &Path) -> Self {
        let file = Cursor::new(std::fs::read(path).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        Self { width, pixels: bytes.as_chunks().0.to_vec() }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.pixels.len() / self.width)
    }

    /// The LCD as `--print pixels` gives it, if it stands at `left`, `top` and has this scale.
    pub fn lcd(&self, left: usize, top: usize, scale: usize) -> String {
        let pixel = |x: usize, y: usize| {
            let [_, green, _] = self.pixels[(top + y * scale) * self.width + left + x * scale];
            if green < 100 { '#' } else { '.' }
        };
        (0..64).flat_map(|y| (0..128).map(move |x| pixel(x, y)).chain(['\n'])).collect()
    }
}

/// Each frame of a whole GIF as it is seen, with its delay in hundredths of a second.
pub fn frames_of(path: &Path) -> Vec<(Picture, u16)> {
    let bytes = std::fs::read(path).unwrap();
    assert_eq!(bytes.last(), Some(&b';'), "the GIF has no trailer");
    let mut decoder = gif::Decoder::new(&bytes[..]).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks().0.to_vec();
    let width = usize::from(decoder.width());
    let mut picture =
        Picture { width, pixels: vec![[0; 3]; width * usize::from(decoder.height())] };
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let palette = frame.palette.as_ref().map_or(&palette[..], |own| own.as_chunks().0);
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
            for (&index, x) in row.iter().zip(usize::from(frame.left)..) {
                picture.pixels[y * width + x] = palette[usize::from(index)];
            }
        }
        frames.push((picture.clone(), frame.delay));
    }
    frames
}
