//! A whole memory as one file, which takes it from one computer or browser to another.

use std::collections::BTreeMap;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::files::is_device;
use super::format::{self, Unreadable};
use super::{FILE_SIZE_LIMIT, Item, Store};
use crate::support::text::quoted;

const MOST_FILES: usize = 5000;
/// In bytes.
const LONGEST_NAME: usize = 200;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Listing", into = "Listing")]
pub(crate) struct Backup(BTreeMap<String, Vec<u8>>);

impl Item for Backup {
    const NAME: &str = "cfx-memory.toml";
    const VERSION: i64 = 1;
    const SIZE_LIMIT: usize = 32 << 20;
}

/// Every error is a cause, for the user.
impl Backup {
    pub fn of(store: &dyn Store, is_wanted: fn(&str) -> bool) -> Result<Self, String> {
        let failure = |name: &str, error| format!("cannot read {}: {error}", store.describe(name));
        let (names, mut files) =
            (store.names().map_err(|error| failure("", error))?, BTreeMap::new());
        for name in names.into_iter().filter(|name| is_wanted(name)) {
            if let Some(bytes) = store.read(&name).map_err(|error| failure(&name, error))? {
                check_file(&name, &bytes)?;
                files.insert(name, bytes);
            }
        }
        Ok(Self(files))
    }

    pub fn parse(bytes: &[u8], is_wanted: fn(&str) -> bool) -> Result<Self, String> {
        let backup: Self = format::decode(bytes).map_err(|trouble| match trouble {
            Unreadable::Newer { version } => {
                format!("it is from a newer cfx (format version {version})")
            }
            Unreadable::Damaged { cause } | Unreadable::Unavailable { cause } => {
                format!("it is no saved memory: {cause}")
            }
        })?;
        match backup.0.keys().find(|name| !is_wanted(name)) {
            Some(name) => Err(format!("it holds {}, which is no part of memory", quoted(name))),
            None => Ok(backup),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        format::encode(self)
    }

    #[cfg(browser)]
    pub fn insert(&mut self, name: String, bytes: Vec<u8>) {
        self.0.insert(name, bytes);
    }

    pub fn replaces_any_of(&self, present: &Self) -> bool {
        // Some file systems ignore letter case.
        let lowered = present.0.iter().map(|(name, bytes)| (name.to_lowercase(), bytes));
        let present = BTreeMap::from_iter(lowered);
        let differs = |(name, new): (&String, &Vec<u8>)| {
            present.get(&name.to_lowercase()).is_some_and(|&old| old != new)
        };
        self.0.iter().any(differs)
    }

    /// Its files replace those of their names. The store's others stay.
    pub fn restore(&self, store: &mut dyn Store) -> Result<(), String> {
        self.0.iter().try_for_each(|(name, bytes)| {
            let written = store.write(name, bytes);
            written.map_err(|error| format!("cannot write {}: {error}", store.describe(name)))
        })
    }
}

/// A name must stay in its folder on any system.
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
            // Reading a text file changes some characters, so only the others are written as text.
            let text = crate::support::text::decode(&bytes);
            match text.as_bytes() == bytes {
                true => ListedFile { name, text: Some(text), base64: None },
                false => ListedFile { name, text: None, base64: Some(BASE64.encode(&bytes)) },
            }
        };
        Self { file: backup.0.into_iter().map(listed).collect() }
    }
}

impl TryFrom<Listing> for Backup {
    type Error = String;

    fn try_from(listing: Listing) -> Result<Self, String> {
        if listing.file.len() > MOST_FILES {
            return Err(format!("it holds more than {MOST_FILES} files"));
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
        Ok(Self(files))
    }
}
