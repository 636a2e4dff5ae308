//! The original's `.REC` recordings.

use super::snk::{self, PASSPORT_BYTES};
use super::{FileError, RECORDING_SIZE_LIMIT, refuse};
use crate::snake::Outcome;
use crate::snake::rules::{Direction, Round, SLOTS, Set, Turn};

const END_OF_PASSPORTS: u8 = 0x0c;
const END_OF_ROUND: usize = 0xe;
const END_OF_RECORDING: usize = 0xd;

#[derive(Debug, Clone)]
pub(crate) struct Recording {
    pub names: [Option<String>; SLOTS],
    pub rounds: Vec<RecordedRound>,
}

#[derive(Debug, Clone)]
pub(crate) struct RecordedRound {
    /// The turns in order. Each has been checked to be legal.
    pub turns: Vec<Turn>,
    pub outcome: Outcome,
}

/// A reader of half bytes, which takes the high half first.
struct Nibbles<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Nibbles<'_> {
    fn peek(&self) -> Result<usize, FileError> {
        let Some(byte) = self.bytes.get(self.at / 2) else { refuse!("the recording is cut off") };
        Ok(usize::from(if self.at.is_multiple_of(2) { byte >> 4 } else { byte & 15 }))
    }

    fn next(&mut self) -> Result<usize, FileError> {
        self.peek().inspect(|_| self.at += 1)
    }
}

impl Recording {
    pub fn read(stored: &[u8]) -> Result<Self, FileError> {
        if stored.len() > RECORDING_SIZE_LIMIT {
            refuse!("it is larger than {} KB", RECORDING_SIZE_LIMIT / 1024);
        }
        let mut recording = Self { names: Default::default(), rounds: Vec::new() };
        let start = recording.read_passports(stored)?;
        let mut nibbles = Nibbles { bytes: stored, at: 2 * start };
        while recording.rounds.is_empty() || nibbles.peek() != Ok(END_OF_RECORDING) {
            match read_round(&mut nibbles, recording.present()) {
                Ok(round) => recording.rounds.push(round),
                Err(cause) => {
                    refuse!(
                        "round {}, byte {}: {cause}",
                        recording.rounds.len() + 1,
                        nibbles.at / 2
                    )
                }
            }
        }
        Ok(recording)
    }

    pub fn present(&self) -> Set {
        Set::of(|slot| self.names[slot].is_some())
    }

    /// Reads the snakes' names, and returns the byte offset at which the turns begin.
    fn read_passports(&mut self, stored: &[u8]) -> Result<usize, FileError> {
        let plain = Vec::from_iter(snk::unchain(stored).take(SLOTS * (1 + PASSPORT_BYTES) + 1));
        let mut at = 0;
        while at == 0 || plain.get(at) != Some(&END_OF_PASSPORTS) {
            let Some([slot, passport @ ..]) = plain.get(at..=at + PASSPORT_BYTES) else {
                refuse!("byte {}: the list of snakes is cut off or has no end", at + 1);
            };
            let Some(name @ None) = self.names.get_mut(usize::from(*slot)) else {
                refuse!("byte {}: {slot} is not a free slot, so this is no recording", at + 1);
            };
            *name = Some(snk::name_in(passport));
            at += 1 + PASSPORT_BYTES;
        }
        Ok(at + 2)
    }
}

/// Reads a round by replaying it, since only the board can tell whether a direction follows a slot.
fn read_round(nibbles: &mut Nibbles, present: Set) -> Result<RecordedRound, FileError> {
    let (mut round, mut turns) = (Round::new(present), Vec::new());
    loop {
        let slot = nibbles.next()?;
        if slot == END_OF_ROUND {
            break;
        }
        if round.is_over() || slot >= SLOTS || !round.due().contains(slot) {
            refuse!("slot {slot} has no turn here");
        }
        let legal = round.board().legal_moves(slot);
        let direction = match (!legal.is_empty()).then(|| nibbles.next()).transpose()? {
            None => None,
            Some(index @ ..4) if legal.contains(index) => Some(Direction::ALL[index]),
            Some(index) => refuse!("the snake in slot {slot} cannot move in direction {index}"),
        };
        let turn = Turn { slot, decision: None, direction };
        round.play(turn);
        turns.push(turn);
    }
    // Skip the scores, which take two bytes each. We do not know whether they add up over rounds,
    // and the board gives them anyway.
    nibbles.at += 4 * present.len();
    Ok(RecordedRound { turns, outcome: round.outcome() })
}
