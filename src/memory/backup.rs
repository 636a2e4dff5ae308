//! A whole memory as one file, which takes it from one computer or browser to another.

use std::collections::BTreeMap;

use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::files::is_device;
use super::format::{self, Unreadable};
use super::{FILE_SIZE_LIMIT, Item, Store};
use crate::support::text::{self, quoted};

const MOST_FILES: usize = 5000;
/// The longest file name in a backup, in bytes.
const LONGEST_NAME: usize = 200;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Listing", into = "Listing")]
pub(crate) struct Backup {
    pub(super) files: BTreeMap<String, Vec<u8>>,
    /// Whether a checksum has shown that the files are as they were saved.
    pub(super) is_verified: bool,
}

impl Item for Backup {
    const NAME: &str = "cfx-memory.toml";
    /// Version 1 files have neither the number of files nor the checksum.
    const VERSION: i64 = 2;
    const SIZE_LIMIT: usize = 32 << 20;
}

/// The errors of these methods are causes, worded for the user.
impl Backup {
    pub fn of(store: &dyn Store, is_wanted: fn(&str) -> bool) -> Result<Self, String> {
        let failure = |name: &str, error| format!("cannot read {}: {error}", store.describe(name));
        let (names, mut backup) =
            (store.names().map_err(|error| failure("", error))?, Self::default());
        for name in names.into_iter().filter(|name| is_wanted(name)) {
            if let Some(bytes) = store.read(&name).map_err(|error| failure(&name, error))? {
                check_file(&name, &bytes)?;
                backup.insert(name, bytes);
            }
        }
        // Refuse to make a backup that would be too large to load again.
        check_count(backup.files.len())
            .and_then(|()| format::check_size::<Self>(&backup.to_bytes()))
            .map_err(|cause| format!("the memory does not fit into one file: {cause}"))?;
        Ok(backup)
    }

    /// Whether the bytes are meant as a backup, even one that is cut or damaged.
    pub fn looks_like_one(bytes: &[u8]) -> bool {
        let source = text::decode(bytes).to_lowercase().replace([' ', '\t'], "");
        let has_line = |start| source.lines().any(|line| line.starts_with(start));
        let has_files = ["[[file]]", "file=[", "files="].into_iter().any(has_line);
        has_line("version=") && (has_files || source.trim().lines().count() == 1)
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self, String> {
        let refusal = |cause| match Self::looks_like_one(bytes) {
            true => format!("it is cut off or damaged: {cause}"),
            false => format!("it is no saved memory: {cause}"),
        };
        match format::decode_with_version::<Self>(bytes) {
            Ok((backup, version)) if backup.is_verified || version == 1 => Ok(backup),
            Ok(_) => Err(refusal("it has no checksum".to_owned())),
            Err(newer @ Unreadable::Newer { .. }) => Err(newer.to_string()),
            Err(trouble) => Err(refusal(trouble.to_string())),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        format::encode(self)
    }

    pub fn insert(&mut self, name: String, bytes: Vec<u8>) {
        self.files.insert(name, bytes);
    }

    /// Returns the file name under which memory is kept before a load. Loads count from 1.
    pub fn name_before(load: u32) -> String {
        format!("{}.before-{load}", Self::NAME)
    }

    /// The loads whose earlier memory is in the store, oldest first.
    pub fn loads_kept_in(store: &dyn Store) -> std::io::Result<Vec<u32>> {
        let load =
            |name: &String| name.strip_prefix(Self::NAME)?.strip_prefix(".before-")?.parse().ok();
        let mut loads = Vec::from_iter(store.names()?.iter().filter_map(load));
        loads.retain(|&load| load < u32::MAX);
        loads.sort_unstable();
        Ok(loads)
    }
}

/// Sums the files' names and contents, so that reformatting the backup does not change the checksum.
fn checksum(files: &BTreeMap<String, Vec<u8>>) -> String {
    let mut digest = CHECKSUM.digest();
    for part in files.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]) {
        digest.update(&(part.len() as u32).to_le_bytes());
        digest.update(part);
    }
    format!("{:08x}", digest.finalize())
}

fn check_count(count: usize) -> Result<(), String> {
    (count <= MOST_FILES).then_some(()).ok_or(format!("it holds more than {MOST_FILES} files"))
}

/// Refuses a file that is too large, or whose name is unsafe on some system or leaves the folder.
fn check_file(name: &str, bytes: &[u8]) -> Result<(), String> {
    let stem = name.split('.').next().unwrap_or_default();
    let is_unsafe = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
    if stem.is_empty() || is_device(stem) || name.contains(is_unsafe) || name.len() > LONGEST_NAME {
        return Err(format!("{} is not a file name that every system takes", quoted(name)));
    }
    if bytes.len() > FILE_SIZE_LIMIT {
        return Err(format!("{} is larger than {} KB", quoted(name), FILE_SIZE_LIMIT / 1024));
    }
    Ok(())
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Listing {
    files: Option<usize>,
    checksum: Option<String>,
    file: Vec<ListedFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ListedFile {
    name: String,
    text: Option<String>,
    base64: Option<String>,
}

impl From<Backup> for Listing {
    fn from(backup: Backup) -> Self {
        let listed = |(name, bytes): (String, Vec<u8>)| {
            // Decoding text changes some bytes. Files that it would change are written in base 64.
            let text = text::decode(&bytes);
            match text.as_bytes() == bytes {
                true => ListedFile { name, text: Some(text), base64: None },
                false => ListedFile { name, text: None, base64: Some(BASE64.encode(&bytes)) },
            }
        };
        Self {
            files: Some(backup.files.len()),
            checksum: Some(checksum(&backup.files)),
            file: backup.files.into_iter().map(listed).collect(),
        }
    }
}

impl TryFrom<Listing> for Backup {
    type Error = String;

    fn try_from(listing: Listing) -> Result<Self, String> {
        let count = listing.file.len();
        check_count(count)?;
        if let Some(saved) = listing.files.filter(|&saved| saved != count) {
            return Err(format!("it was saved with {saved} files, and now has {count}"));
        }
        let mut files = BTreeMap::new();
        for ListedFile { name, text, base64 } in listing.file {
            let bytes = match (text, base64) {
                (Some(text), None) => Some(text.into_bytes()),
                (None, Some(base64)) => BASE64.decode(base64.as_bytes()).ok(),
                _ => None,
            };
            let bytes = bytes.ok_or(format!("{} needs either text or base64", quoted(&name)))?;
            check_file(&name, &bytes)?;
            if files.insert(name.clone(), bytes).is_some() {
                return Err(format!("it holds {} twice", quoted(&name)));
            }
        }
        if listing.checksum.as_ref().is_some_and(|saved| *saved != checksum(&files)) {
            return Err("its checksum does not match".to_owned());
        }
        Ok(Self { files, is_verified: listing.checksum.is_some() })
    }
}
