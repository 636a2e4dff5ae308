//! How a statistics graph is set up.

use serde::{Deserialize, Serialize};

use super::Color;
use crate::basic::names::Slot;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mark {
    Square,
    Cross,
    Dot,
}

impl Mark {
    pub fn has_pixel(self, right: i32, down: i32) -> bool {
        match self {
            Self::Square => (right, down) != (0, 0),
            Self::Cross => right.abs() == down.abs(),
            Self::Dot => (right, down) == (0, 0),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct StatGraph {
    pub is_drawn: bool,
    pub is_joined: bool,
    pub lists: [Slot; 2],
    pub mark: Mark,
    pub color: Color,
}

impl StatGraph {
    pub fn new(is_drawn: bool) -> Self {
        let lists = [0, 1].map(Slot::at);
        Self { is_drawn, is_joined: false, lists, mark: Mark::Square, color: Color::Blue }
    }
}
