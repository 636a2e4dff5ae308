//! The actions that need the desktop: picture files, the clipboard, folders and quitting.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use arboard::{Clipboard, ImageData};

use super::gif_file::GifFile;
use super::output::IfExists;
use crate::host::capture::{Camera, MOST_KEYS_IN_A_PICTURE, Picture};
use crate::host::console::Console;
use crate::host::driver::Driver;
use crate::host::keymap::Action;
use crate::host::skin::key_strip;

const NO_KEYS: &str = "There are no keys to copy";

/// Where the browser version is published, if the build was told.
const PAGE_ADDRESS: Option<&str> = option_env!("CFX_PAGE_ADDRESS");

pub(crate) struct Actions {
    /// The clipboard is kept open, because on X11 a copied picture is lost when it is dropped.
    clipboard: Option<Clipboard>,
    data_folder: Option<PathBuf>,
}

impl Actions {
    pub fn new(data_folder: Option<PathBuf>) -> Self {
        Self { clipboard: None, data_folder }
    }

    /// Carries out an action. The window handles its own first, so only a terminal passes those here.
    pub(super) fn carry_out(&mut self, action: Action, console: &mut Console) {
        let driver = &mut *console.driver;
        let outcome = match action {
            Action::Quit => return console.ask_to_quit(),
            Action::PictureOfLcd => take_picture(driver, false),
            Action::PictureOfCase => take_picture(driver, true),
            Action::Record => toggle_recording(driver),
            Action::OpenPictures => {
                driver.camera.folder().map_err(Into::into).and_then(open_folder)
            }
            Action::OpenData => self
                .data_folder
                .clone()
                .context("this run has no data folder")
                .and_then(open_folder),
            Action::Copy => self.copy(driver),
            Action::CopyKeys => self.copy_keys(driver),
            Action::CopyKeysPicture => self.copy_picture_of_keys(driver),
            Action::Paste => self.clipboard_text().and_then(|text| console.paste(&text)),
            _ => Ok("That key is for the window".to_owned()),
        };
        console.tell(outcome);
    }

    fn clipboard(&mut self) -> Result<&mut Clipboard> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok);
        Ok(self.clipboard.insert(clipboard.context("there is no clipboard")?))
    }

    fn clipboard_text(&mut self) -> Result<String> {
        self.clipboard()?.get_text().context("cannot paste")
    }

    fn copy(&mut self, driver: &Driver) -> Result<String> {
        if let Some(code) = driver.calculator.text_to_copy() {
            let link = link_to(&code, PAGE_ADDRESS);
            let copied = if link.is_some() { "Copied the link" } else { "Copied the code as text" };
            self.clipboard()?.set_text(link.unwrap_or(code)).context("cannot copy")?;
            return Ok(copied.to_owned());
        }
        let camera = Camera { with_case: false, ..driver.camera.clone() };
        self.copy_picture(&camera.picture(&driver.calculator.lcd()).0)?;
        Ok("Copied the LCD".to_owned())
    }

    fn copy_keys(&mut self, driver: &Driver) -> Result<String> {
        let text = driver.calculator.key_history().text();
        ensure!(!text.is_empty(), NO_KEYS);
        self.clipboard()?.set_text(text).context("cannot copy")?;
        Ok("Copied the keys as text".to_owned())
    }

    fn copy_picture_of_keys(&mut self, driver: &Driver) -> Result<String> {
        let keys = driver.calculator.key_history().last(MOST_KEYS_IN_A_PICTURE);
        let drawn = key_strip::picture(&keys, driver.camera.style).context(NO_KEYS)?;
        self.copy_picture(&Picture::from(&drawn))?;
        Ok(format!("Copied a picture of the last keys ({})", keys.len()))
    }

    fn copy_picture(&mut self, picture: &Picture) -> Result<()> {
        let [width, height] = picture.size();
        let bytes =
            picture.pixels.iter().flat_map(|&[red, green, blue]| [red, green, blue, 255]).collect();
        self.clipboard()?.set_image(ImageData { width, height, bytes }).context("cannot copy")
    }
}

/// The link that the page itself makes of a code. An empty address is none, as in web/build.sh.
fn link_to(code: &str, page: Option<&str>) -> Option<String> {
    let page = page.filter(|page| !page.is_empty())?;
    Some(format!("{}/#{code}", page.trim_end_matches('/')))
}

fn take_picture(driver: &Driver, with_case: bool) -> Result<String> {
    let camera = Camera { with_case, ..driver.camera.clone() };
    let path = camera.free_path("png")?;
    camera.save(&driver.calculator.lcd(), &path, IfExists::Fail)?;
    Ok(format!("Saved {}", path.display()))
}

fn toggle_recording(driver: &mut Driver) -> Result<String> {
    if let Some(name) = driver.stop_recording()? {
        return Ok(format!("Saved {name}"));
    }
    let path = driver.camera.free_path("gif")?;
    driver.start_recording(GifFile::create(&path, IfExists::Fail)?)?;
    Ok(format!("Recording to {}", path.display()))
}

fn open_folder(folder: PathBuf) -> Result<String> {
    let cannot_open = || format!("cannot open {}", folder.display());
    std::fs::create_dir_all(&folder).with_context(cannot_open)?;
    open::that_detached(std::path::absolute(&folder)?).with_context(cannot_open)?;
    Ok(format!("Opening {}", folder.display()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::code;

    #[test]
    fn a_code_becomes_a_link_only_with_an_address_and_reads_back() {
        let code = code::encode('T', b"a move");
        assert_eq!([link_to(&code, None), link_to(&code, Some(""))], [None, None]);
        for page in ["https://example.org/cfx", "https://example.org/cfx/"] {
            let link = link_to(&code, Some(page)).unwrap();
            assert_eq!(link, format!("https://example.org/cfx/#{code}"));
            assert_eq!(code::decode('T', &link).unwrap(), b"a move");
        }
    }
}
