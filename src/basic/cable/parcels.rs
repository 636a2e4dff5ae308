//! What is to be sent, checked against what a real unit can take.

use std::collections::VecDeque;

use crate::basic::files::Item;
use crate::basic::files::cas::writing;

/// The most that is free on a CFX-9850G, in bytes.
pub(crate) const FREE_MEMORY: usize = 28 * 1024;
const PICTURE_SIZE: usize = 4096;

pub(super) struct Parcel {
    pub name: String,
    /// The header, and then the data packets.
    pub packets: Vec<Vec<u8>>,
}

impl Parcel {
    pub fn length(&self) -> usize {
        self.packets.iter().map(Vec::len).sum()
    }
}

#[derive(Default)]
pub(crate) struct Parcels {
    pub(super) queue: VecDeque<Parcel>,
    /// Whether the one parcel asks the other side to send.
    pub(super) is_request: bool,
    /// A note for each item that cannot be sent.
    pub left_out: Vec<String>,
}

impl Parcels {
    /// Fails if nothing can be sent, or if it needs more than `memory` bytes.
    pub fn of(items: &[Item], memory: usize) -> Result<Self, String> {
        let (mut parcels, mut size) = (Self::default(), 0);
        for item in items {
            match writing::packets_of(item) {
                Ok(packets) => parcels.queue.push_back(Parcel { name: item.to_string(), packets }),
                Err(cause) => {
                    parcels.left_out.push(format!("{item} is not sent, as {cause}"));
                    continue;
                }
            }
            size += match item {
                Item::Program(program) => program.size(),
                Item::Picture(..) => PICTURE_SIZE,
                _ => 0,
            };
        }
        if size > memory {
            return Err(format!(
                "it takes {size} bytes, and the unit's memory has room for {memory} at most"
            ));
        }
        match parcels.queue.is_empty() {
            true => Err(parcels
                .left_out
                .into_iter()
                .next()
                .unwrap_or("there is nothing to send".to_owned())),
            false => Ok(parcels),
        }
    }

    pub(super) fn request(name: String, header: Vec<u8>) -> Self {
        let queue = [Parcel { name, packets: vec![header] }].into();
        Self { queue, is_request: true, ..Self::default() }
    }
}
