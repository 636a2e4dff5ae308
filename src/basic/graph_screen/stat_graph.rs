//! How a statistics graph is set up.

use serde::{Deserialize, Serialize};

use super::Color;
use crate::basic::names::ListSlot;
use crate::basic::tokens::{SCATTER, Token};
use crate::number::statistics::Model;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mark {
    Square,
    Cross,
    Dot,
}

impl Mark {
    /// All marks, in the order of their tokens.
    pub const ALL: [Self; 3] = [Self::Square, Self::Cross, Self::Dot];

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
pub(crate) enum StatKind {
    Scatter,
    XyLine,
    Histogram,
    MedBox,
    MeanBox,
    Normal,
    Broken,
    #[serde(untagged)]
    Fit(Model),
}

impl StatKind {
    /// Returns all kinds, in the order of their tokens.
    pub fn all() -> impl Iterator<Item = Self> {
        use StatKind::*;
        [Scatter, XyLine, Histogram, MedBox, MeanBox, Normal, Broken]
            .into_iter()
            .chain(Model::ALL.map(Fit))
    }

    pub fn index(self) -> usize {
        Self::all().take_while(|&kind| kind != self).count()
    }

    pub fn token(self) -> Token {
        SCATTER.after(self.index())
    }

    pub fn has_marks(self) -> bool {
        matches!(self, Self::Scatter | Self::XyLine)
    }

    pub fn has_y(self) -> bool {
        self.has_marks() || matches!(self, Self::Fit(_))
    }

    pub fn has_bars(self) -> bool {
        matches!(self, Self::Histogram | Self::Broken)
    }
}

/// The lists that hold the data of a statistic.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StatLists {
    /// The lists of x and of y.
    pub lists: [ListSlot; 2],
    pub frequency: Option<ListSlot>,
}

impl Default for StatLists {
    fn default() -> Self {
        Self { lists: [0, 1].map(ListSlot::at), frequency: None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", from = "SavedStatGraph")]
pub(crate) struct StatGraph {
    pub is_drawn: bool,
    pub kind: StatKind,
    #[serde(flatten)]
    pub source: StatLists,
    pub mark: Mark,
    pub color: Color,
}

impl StatGraph {
    pub fn new(is_drawn: bool) -> Self {
        Self {
            is_drawn,
            kind: StatKind::Scatter,
            source: StatLists::default(),
            mark: Mark::Square,
            color: Color::Blue,
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct SavedStatGraph {
    is_drawn: bool,
    kind: Option<StatKind>,
    /// Version 1 files have this field instead of `kind`.
    #[serde(default)]
    is_joined: bool,
    #[serde(flatten)]
    source: StatLists,
    mark: Mark,
    color: Color,
}

impl From<SavedStatGraph> for StatGraph {
    fn from(saved: SavedStatGraph) -> Self {
        let SavedStatGraph { is_drawn, kind, is_joined, source, mark, color } = saved;
        let kind = kind.unwrap_or(if is_joined { StatKind::XyLine } else { StatKind::Scatter });
        Self { is_drawn, kind, source, mark, color }
    }
}
