//! How fast a battle is shown.

use serde::{Deserialize, Serialize};

use crate::hardware::{Millis, TICK};
use crate::memory::{Item, Loadable};

/// The original game's speed of 18.2 steps a second, given in steps per 10,000 seconds.
const ORIGINAL_PACE: u64 = 182_000;
/// The highest speed setting. The original game's speed is 0.
const FASTEST: i8 = 3;

/// A speed setting: how many times the original speed is doubled, or halved if it is negative.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i8")]
pub(super) struct Speed(i8);

impl TryFrom<i8> for Speed {
    type Error = String;

    fn try_from(value: i8) -> Result<Self, String> {
        let is_known = (-FASTEST..=FASTEST).contains(&value);
        is_known.then_some(Self(value)).ok_or(format!("a speed is from -{FASTEST} to {FASTEST}"))
    }
}

impl Speed {
    pub fn changed(self, by: i8) -> Self {
        Self((self.0 + by).clamp(-FASTEST, FASTEST))
    }

    /// Returns the speed as text, such as `×4` or `×1/2`.
    pub fn label(self) -> String {
        format!("×{}{}", if self.0 < 0 { "1/" } else { "" }, 1 << self.0.abs())
    }

    /// Returns the steps that pass in `time`, in units of 1÷[`PARTS_A_STEP`] of a step.
    fn parts_in(self, time: Millis) -> u64 {
        (ORIGINAL_PACE * time.0) << (FASTEST + self.0)
    }

    pub fn steps_in(self, time: Millis) -> u16 {
        (self.parts_in(time) / PARTS_A_STEP) as u16
    }
}

const PARTS_A_STEP: u64 = 10_000_000 << FASTEST;

/// Returns how many seconds `steps` take at the original game's speed.
pub(super) fn seconds_for(steps: u16) -> u64 {
    (u64::from(steps) * 10_000 + ORIGINAL_PACE / 2) / ORIGINAL_PACE
}

#[derive(Default)]
pub(super) struct Pace {
    pub speed: Speed,
    /// The part of a step that earlier ticks have left over.
    owed: u64,
}

impl Pace {
    pub fn at(speed: Speed) -> Self {
        Self { speed, owed: 0 }
    }

    pub fn steps_in_tick(&mut self) -> u64 {
        self.owed += self.speed.parts_in(TICK);
        let steps = self.owed / PARTS_A_STEP;
        self.owed %= PARTS_A_STEP;
        steps
    }
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WatchOptions {
    pub speed: Speed,
}

impl Item for WatchOptions {
    const NAME: &str = "snake-options.toml";
    const VERSION: i64 = 1;
}

impl Loadable for WatchOptions {
    fn take_in(&mut self, loaded: Self, replaced: &mut Vec<String>) {
        *self = loaded;
        replaced.push("the speed of battles".to_owned());
    }
}
