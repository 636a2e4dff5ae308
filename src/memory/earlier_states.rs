//! The states that memory had before it was last changed in bulk.
//!
//! A state is a set of files, cut into pieces at places that depend on their content. States share equal
//! pieces, so a state costs little more room and time than what is new in it.

use std::collections::{BTreeMap, BTreeSet};

use crc::{CRC_64_XZ, Crc, Table};
use data_encoding::BASE64;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use super::{FILE_SIZE_LIMIT, Item};

const MOST_STATES: usize = 10;
/// The oldest states are dropped beyond this total size, since a browser gives a site only 5 MB.
const MOST_BYTES: usize = 2_000_000;
const QUICKEST_COMPRESSION: u8 = 1;

static CHECKSUM: Crc<u64, Table<16>> = Crc::<u64, Table<16>>::new(&CRC_64_XZ);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct EarlierStates {
    /// The states, newest first.
    #[serde(rename = "state")]
    states: Vec<EarlierState>,
    /// The pieces, deflated and in base 64. Each is stored under its checksum.
    pieces: BTreeMap<String, String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct EarlierState {
    /// The name of the step that came after this state, such as "Erase List 1".
    pub before: String,
    /// For each file, the checksums of its pieces with spaces between them.
    files: Vec<String>,
}

impl Item for EarlierStates {
    const NAME: &str = "earlier-states.toml";
    const VERSION: i64 = 1;
    const SIZE_LIMIT: usize = FILE_SIZE_LIMIT;

    fn merge(base: &Self, ours: &Self, theirs: &Self, _: &mut Vec<String>) -> Self {
        let mut merged = theirs.clone();
        merged
            .states
            .splice(..0, ours.states.iter().filter(|state| !base.states.contains(state)).cloned());
        merged.pieces.extend(ours.pieces.clone());
        merged.trim();
        merged
    }
}

fn name_of(piece: &[u8]) -> String {
    format!("{:016x}", CHECKSUM.checksum(piece))
}

/// Cuts a file into pieces. A piece ends after a long line, or after one line in 64, chosen by its
/// checksum. So a change in one place leaves the other pieces as they are.
fn pieces_of(mut file: &[u8]) -> impl Iterator<Item = &[u8]> {
    const SHORTEST_PIECE: usize = 512;
    std::iter::from_fn(move || {
        let mut length = 0;
        for line in file.split_inclusive(|&byte| byte == b'\n') {
            length += line.len();
            if line.len() > SHORTEST_PIECE
                || length > SHORTEST_PIECE && CHECKSUM.checksum(line).is_multiple_of(64)
            {
                break;
            }
        }
        file.split_off(..length).filter(|piece| !piece.is_empty())
    })
}

impl EarlierStates {
    /// Returns the states, newest first.
    pub fn all(&self) -> &[EarlierState] {
        &self.states
    }

    /// Adds a state as the newest, and removes any older state that has the same files.
    pub fn add(&mut self, before: &str, files: &[Vec<u8>]) {
        let mut store = |piece: &[u8]| {
            let name = name_of(piece);
            let packed = || BASE64.encode(&compress_to_vec(piece, QUICKEST_COMPRESSION));
            self.pieces.entry(name.clone()).or_insert_with(packed);
            name
        };
        let files: Vec<String> = files
            .iter()
            .map(|file| Vec::from_iter(pieces_of(file).map(&mut store)).join(" "))
            .collect();
        self.states.retain(|state| state.files != files);
        self.states.insert(0, EarlierState { before: before.to_owned(), files });
        self.trim();
    }

    pub fn remove(&mut self, state: &EarlierState) {
        if let Some(index) = self.states.iter().position(|listed| listed == state) {
            self.states.remove(index);
        }
    }

    /// Puts a state's files together again. Returns `None` if a piece is missing or damaged.
    pub fn files_of(&self, state: &EarlierState) -> Option<Vec<Vec<u8>>> {
        let unpack = |names: &String| {
            let mut file = Vec::new();
            for name in names.split_whitespace() {
                let packed = BASE64.decode(self.pieces.get(name)?.as_bytes()).ok()?;
                let piece =
                    decompress_to_vec_with_limit(&packed, FILE_SIZE_LIMIT - file.len()).ok()?;
                file.extend(Some(piece).filter(|piece| name_of(piece) == name)?);
            }
            Some(file)
        };
        state.files.iter().take(2).map(unpack).collect()
    }

    /// Drops the oldest states beyond the limits, and unused pieces. The newest state always stays.
    fn trim(&mut self) {
        self.states.truncate(MOST_STATES);
        loop {
            let names = self.states.iter().flat_map(|state| &state.files);
            let used =
                BTreeSet::from_iter(names.clone().flat_map(|names| names.split_whitespace()));
            self.pieces.retain(|name, _| used.contains(name.as_str()));
            let pieces = self.pieces.iter().flat_map(|(name, piece)| [name, piece]);
            if self.states.len() <= 1
                || names.chain(pieces).map(String::len).sum::<usize>() <= MOST_BYTES
            {
                return;
            }
            self.states.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::super::format::encode;
    use super::*;

    /// About 1 MB of lists that hardly compress.
    fn lists(seed: u64) -> Vec<String> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut list = |_| {
            String::from_iter((0..255).map(|_| format!("\"{}\", ", rng.random::<f64>()))) + "\n"
        };
        (0..180).map(&mut list).collect()
    }

    #[test]
    fn ten_states_of_a_full_memory_take_little_more_room_than_one() {
        let (mut states, mut lists, mut files) = (EarlierStates::default(), lists(1), Vec::new());
        for step in 0..12 {
            lists[step] = format!("changed in step {step}\n");
            files.push(vec![lists.concat().into_bytes(), Vec::new()]);
            states.add(&step.to_string(), &files[step]);
        }
        let kept =
            Vec::from_iter(states.all().iter().rev().map(|state| states.files_of(state).unwrap()));
        assert!(kept == files[2..]);
        assert!(encode(&states).len() < files[0][0].len());
    }

    #[test]
    fn states_that_share_nothing_keep_within_the_limit_and_the_newest_stay() {
        let mut states = EarlierStates::default();
        for seed in 0..5 {
            states.add(&seed.to_string(), &[lists(seed).concat().into_bytes()]);
        }
        assert!(encode(&states).len() < MOST_BYTES + 10_000);
        assert_eq!(
            Vec::from_iter(states.all().iter().take(2).map(|state| &state.before)),
            ["4", "3"]
        );
    }
}
