//! Files that come into the page, and files that it offers as downloads.

use std::io;

use anyhow::Result;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Page;
use crate::Store;
use crate::host::recorder::{GifOutput, TRAILER};
use crate::memory::{Backup, FILE_SIZE_LIMIT, Item};

#[wasm_bindgen(raw_module = "./downloads.js")]
extern "C" {
    pub(super) fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = pictureName)]
    fn picture_name(extension: &str) -> String;
    #[wasm_bindgen(js_name = chooseFiles)]
    fn choose_files();
}

/// A file that has been dropped or chosen.
#[wasm_bindgen]
pub struct GivenFile {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
}

#[wasm_bindgen]
impl GivenFile {
    #[wasm_bindgen(constructor)]
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        Self { name, bytes }
    }

    /// Returns how many bytes of a file are enough to open it, or to see that it is too large. Only a
    /// file that is given alone may be a backup of memory, which has its own limit.
    pub fn bytes_to_read(is_alone: bool) -> usize {
        1 + if is_alone { Backup::SIZE_LIMIT } else { FILE_SIZE_LIMIT }
    }
}

pub(super) fn as_pairs(files: Vec<GivenFile>) -> Vec<(String, Vec<u8>)> {
    files.into_iter().map(|file| (file.name, file.bytes)).collect()
}

#[wasm_bindgen]
impl Page {
    /// Opens files. Returns a question if a backup would replace something; on yes, call `load_memory`.
    pub fn open_files(&mut self, files: Vec<GivenFile>) -> Option<String> {
        if let [file] = &files[..]
            && Backup::looks_like_one(&file.bytes)
        {
            return self.open_memory(file);
        }
        let opened = self.console.driver.calculator.open_files(as_pairs(files));
        self.refuse_on_error(opened);
        None
    }

    /// The LCD as a PNG.
    pub fn picture(&self) -> Result<Vec<u8>, String> {
        let picture = self.console.driver.camera.picture(&self.console.driver.calculator.lcd()).0;
        picture.png().map_err(|error| error.to_string())
    }
}

impl Page {
    pub(super) fn download_picture(&mut self) -> Result<String> {
        let name = picture_name("png");
        download(&name, &self.picture().map_err(anyhow::Error::msg)?);
        Ok(format!("Downloaded {name}"))
    }

    pub(super) fn toggle_recording(&mut self) -> Result<String> {
        if let Some(name) = self.console.driver.stop_recording()? {
            return Ok(format!("Downloaded {name}"));
        }
        let gif = Gif::new(picture_name("gif"), |name, bytes| download(name, &bytes));
        self.console.driver.start_recording(gif)?;
        Ok("Recording. Stop it in the More menu".to_owned())
    }
}

/// A function that receives a finished file's name and contents.
type Receiver = Box<dyn FnOnce(&str, Vec<u8>)>;

/// A recording that is kept in RAM until it is finished.
pub(super) struct Gif {
    name: String,
    bytes: Vec<u8>,
    receiver: Receiver,
}

impl Gif {
    pub fn new(name: String, receiver: impl FnOnce(&str, Vec<u8>) + 'static) -> Box<Self> {
        Box::new(Self { name, bytes: Vec::new(), receiver: Box::new(receiver) })
    }
}

impl GifOutput for Gif {
    fn name(&self) -> &str {
        &self.name
    }

    fn begin(&mut self, header: &[u8]) -> io::Result<()> {
        io::Write::write_all(&mut self.bytes, header)
    }

    fn begin_frame(&mut self, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn end_frame(&mut self, frame: &[u8]) -> io::Result<()> {
        io::Write::write_all(&mut self.bytes, frame)
    }

    fn finish(mut self: Box<Self>) -> io::Result<()> {
        self.bytes.push(TRAILER);
        (self.receiver)(&self.name, self.bytes);
        Ok(())
    }
}

/// LINK's folder in a browser. A file that is sent there is downloaded, and receiving opens the file chooser.
pub(super) struct Downloads;

impl Store for Downloads {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(Vec::new())
    }

    fn read(&self, _: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        download(name, bytes);
        Ok(())
    }

    fn remove(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn set_aside(&mut self, _: &str) -> io::Result<String> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn ask_for_files(&self) -> bool {
        choose_files();
        true
    }

    fn describe(&self, name: &str) -> String {
        match name {
            "" => "Downloads for TRAN, and the one that you choose for RECV.".to_owned(),
            name => format!("Downloads/{name}"),
        }
    }
}
