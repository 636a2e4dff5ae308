//! How an item is written: TOML, with its format's version on the first line.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use crate::text;

/// No item is read past this size. The largest that we write is about 1 KB.
pub(super) const SIZE_LIMIT: usize = 256 * 1024;

/// Something that is remembered under a fixed name.
pub(crate) trait Item: Serialize + DeserializeOwned {
    const NAME: &str;
    /// Raise this with every change that an earlier release could not read.
    const VERSION: i64;
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    Newer { version: i64 },
    Damaged { cause: String },
}

pub(super) fn encode<T: Item>(item: &T) -> Vec<u8> {
    let body = toml::to_string(item).expect("items are tables of plain values");
    format!("version = {}\n{body}", T::VERSION).into_bytes()
}

pub(super) fn decode<T: Item>(bytes: &[u8]) -> Result<T, Unreadable> {
    let damaged = |cause: String| Unreadable::Damaged { cause };
    if bytes.len() > SIZE_LIMIT {
        return Err(damaged(format!("it is larger than {} KB", SIZE_LIMIT / 1024)));
    }
    let source = text::decode(bytes);
    let invalid = |error| damaged(text::describe_toml_error(&source, &error));
    let mut table = with_lower_case_keys(source.parse().map_err(invalid)?);
    match table.remove("version") {
        Some(Value::Integer(version)) if version > T::VERSION => Err(Unreadable::Newer { version }),
        Some(Value::Integer(1..)) => table.try_into().map_err(invalid),
        _ => Err(damaged("it has no valid version line".to_owned())),
    }
}

fn with_lower_case_keys(table: Table) -> Table {
    fn lowered(value: Value) -> Value {
        match value {
            Value::Table(table) => Value::Table(with_lower_case_keys(table)),
            Value::Array(values) => Value::Array(values.into_iter().map(lowered).collect()),
            value => value,
        }
    }
    table.into_iter().map(|(key, value)| (key.to_lowercase(), lowered(value))).collect()
}

/// Stores a type as the text that it prints as and parses from.
macro_rules! stored_as_text {
    ($($name:ty),*) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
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
