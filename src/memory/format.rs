//! How an item is written: TOML, with its format's version on the first line.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::merge_fields;
use crate::support::text;

/// Something that is remembered under a fixed name.
pub(crate) trait Item: Serialize + DeserializeOwned + Clone + 'static {
    const NAME: &str;
    /// Raise this with every change that an earlier release could not read.
    const VERSION: i64;
    /// The most bytes that are read or written for the item. The games' items take about 1 KB.
    const SIZE_LIMIT: usize = 256 * 1024;
    /// The keys whose values are keywords, which are read in any letter case.
    const WORD_KEYS: &[&str] = &[];

    /// Joins this window's changes to `base` with another window's. An item that has a list in it, or
    /// fields that only make sense together, must override this.
    fn merge(base: &Self, ours: &Self, theirs: &Self, warnings: &mut Vec<String>) -> Self {
        merge_fields(Self::NAME, [base, ours, theirs], warnings)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("it is from a newer cfx (format version {version})")]
    Newer { version: i64 },
    #[error("{cause}")]
    Damaged { cause: String },
    /// The store failed to read the item, but may succeed next time.
    #[error("{cause}")]
    Unavailable { cause: String },
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        let cause = error.to_string();
        match error.kind() {
            io::ErrorKind::InvalidData => Self::Damaged { cause },
            _ => Self::Unavailable { cause },
        }
    }
}

pub(super) fn encode<T: Item>(item: &T) -> Vec<u8> {
    let body = toml::to_string(item).expect("items are tables of plain values");
    format!("version = {}\n{body}", T::VERSION).into_bytes()
}

pub(super) fn check_size<T: Item>(bytes: &[u8]) -> Result<(), String> {
    let too_large = || format!("it is larger than {} KB", T::SIZE_LIMIT / 1024);
    (bytes.len() <= T::SIZE_LIMIT).then_some(()).ok_or_else(too_large)
}

/// The item with every field at its default, if all have one.
pub(super) fn blank<T: Item>() -> Option<T> {
    Table::new().try_into().ok()
}

pub(super) fn decode<T: Item>(bytes: &[u8]) -> Result<T, Unreadable> {
    decode_with_version(bytes).map(|(item, _)| item)
}

pub(super) fn decode_with_version<T: Item>(bytes: &[u8]) -> Result<(T, i64), Unreadable> {
    let damaged = |cause: String| Unreadable::Damaged { cause };
    check_size::<T>(bytes).map_err(damaged)?;
    let source = text::decode(bytes);
    let invalid = |error| damaged(text::describe_toml_error(&source, &error));
    let mut table = with_lower_case_keys(source.parse().map_err(invalid)?, T::WORD_KEYS);
    match table.remove("version") {
        Some(Value::Integer(version)) if version > T::VERSION => Err(Unreadable::Newer { version }),
        Some(Value::Integer(version @ 1..)) => Ok((table.try_into().map_err(invalid)?, version)),
        _ => Err(damaged("it has no valid version line".to_owned())),
    }
}

fn with_lower_case_keys(table: Table, word_keys: &[&str]) -> Table {
    fn lowered(key: &str, value: Value, word_keys: &[&str]) -> Value {
        match value {
            Value::Table(table) => Value::Table(with_lower_case_keys(table, word_keys)),
            Value::Array(values) => Value::Array(
                values.into_iter().map(|value| lowered(key, value, word_keys)).collect(),
            ),
            Value::String(word) if word_keys.contains(&key) => word.trim().to_lowercase().into(),
            value => value,
        }
    }
    let entries = table.into_iter().map(|(key, value)| (key.to_lowercase(), value));
    entries.map(|(key, value)| (key.clone(), lowered(&key, value, word_keys))).collect()
}

/// Makes serde save a type as its printed text, or as a function's text, and load it by parsing.
macro_rules! stored_as_text {
    ($($name:ty $(as $spell:path)?),*) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let text = self;
                $(let text = &$spell(*text);)?
                serializer.collect_str(text)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(input)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}

pub(crate) use stored_as_text;
