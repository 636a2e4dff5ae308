//! Snakes and recordings as files: our `.snake`, and the original's `.SNK` and `.REC`.

mod recording;
mod snk;
mod text;

pub(crate) use recording::Recording;
pub(super) use text::pattern;

use super::Snake;

/// The size limit of a snake file, in bytes. Nine cards take about 2 KB.
pub(crate) const SNAKE_SIZE_LIMIT: usize = 64 * 1024;
/// The size limit of a recording, in bytes. A round takes at most 2.2 KB.
pub(crate) const RECORDING_SIZE_LIMIT: usize = crate::memory::FILE_SIZE_LIMIT;
/// The length limit of a name, in characters. The LCD shows eight.
const LONGEST_NAME: usize = 32;

/// Why a file is not a valid snake or recording, with the line or byte at which the fault was found.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FileError(String);

macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::snake::files::FileError(format!($($message)*)))
    };
}
use refuse;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Snk,
    Recording,
}

impl Format {
    /// Tells a file's format from its extension, in any letter case.
    pub fn of(file_name: &str) -> Option<Self> {
        match file_name.rsplit_once('.')?.1.to_ascii_lowercase().as_bytes() {
            b"snake" => Some(Self::Text),
            b"snk" => Some(Self::Snk),
            b"rec" | [b'r', b'e', b'0'..=b'8'] => Some(Self::Recording),
            _ => None,
        }
    }
}

impl Snake {
    /// Reads a `.snake` or a `.SNK` file. If the file gives no name, `file_name` supplies one.
    pub fn from_file(file_name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() > SNAKE_SIZE_LIMIT {
            refuse!("it is larger than {} KB", SNAKE_SIZE_LIMIT / 1024);
        }
        let mut snake = match Format::of(file_name) {
            Some(Format::Snk) => snk::read(bytes)?,
            Some(Format::Recording) => refuse!("it is a recording, which holds no cards"),
            _ if snk::is_snk(bytes) => snk::read(bytes)?,
            _ => crate::support::text::decode(bytes).parse()?,
        };
        if snake.name.is_empty() {
            snake.name = tidy_name(file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem));
        }
        Ok(snake)
    }

    /// Encodes the snake as a `.SNK` file of the original game. Fails if it has a stay card.
    pub fn to_snk(&self) -> Result<Vec<u8>, FileError> {
        snk::write(self)
    }
}

/// Removes control characters and `;`, so that text is safe in a terminal and in a `.snake` line.
fn tidy(text: &str) -> String {
    text.replace(char::is_control, " ").replace(';', ",").trim().to_owned()
}

pub(crate) fn tidy_name(text: &str) -> String {
    String::from_iter(tidy(text).chars().take(LONGEST_NAME)).trim_end().to_owned()
}
