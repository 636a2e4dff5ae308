//! What is still to be written, and how long the other side has been silent.

use std::collections::VecDeque;

use crate::hardware::Millis;

/// 9600 baud, at ten bits for a byte.
const BYTES_A_SECOND: u64 = 960;
/// This much is handed to the port ahead of time. It bridges a host's pauses, and no write blocks.
const LEAD: Millis = Millis(250);

#[derive(Default)]
pub(super) struct Line {
    output: VecDeque<u8>,
    /// How long the bytes that have been handed out still take, in microseconds.
    busy_micros: u64,
    /// The time since the last byte that meant something, in either direction.
    pub silence: Millis,
}

impl Line {
    pub fn say(&mut self, bytes: &[u8]) {
        self.output.extend(bytes);
        self.silence = Millis::ZERO;
    }

    pub fn pass(&mut self, time: Millis) {
        self.busy_micros = self.busy_micros.saturating_sub(1000 * time.0);
        if self.is_idle() {
            self.silence += time;
        }
    }

    pub fn take_output(&mut self) -> Vec<u8> {
        let room = (1000 * LEAD.0).saturating_sub(self.busy_micros) * BYTES_A_SECOND / 1_000_000;
        let count = self.output.len().min(room as usize);
        self.busy_micros += count as u64 * 1_000_000 / BYTES_A_SECOND;
        self.output.drain(..count).collect()
    }

    pub fn drop_output(&mut self) {
        self.output.clear();
    }

    pub fn unwritten(&self) -> usize {
        self.output.len()
    }

    pub fn is_idle(&self) -> bool {
        self.output.is_empty()
    }
}
