//! The original game's rating system.

use serde::{Deserialize, Serialize};

use super::rules::START_LENGTH;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rating {
    pub points: i32,
    /// All rounds that the snake has played. The more there are, the less a battle moves the points.
    pub rounds: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: 1000, rounds: 0 }
    }
}

impl Rating {
    /// Returns the rating after `rounds` rounds (at least one) whose final lengths sum to `total`.
    pub fn after(self, rounds: u32, total: u32) -> Self {
        let lifetime = self.rounds.saturating_add(rounds);
        let above_par = i64::from(total) - i64::from(rounds) * START_LENGTH as i64;
        let change = match above_par / i64::from(lifetime) {
            0 => above_par.signum(),
            change => change,
        };
        Self { points: self.points.saturating_add(change as i32), rounds: lifetime }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_moves_by_the_truncated_quotient_but_at_least_one() {
        for (rounds_before, rounds, total, points) in [
            (0, 1, 25, 1015),
            (0, 2, 5, 993),
            (0, 3, 30, 1000),
            (100, 1, 11, 1001),
            (100, 1, 0, 999),
        ] {
            let before = Rating { points: 1000, rounds: rounds_before };
            assert_eq!(
                before.after(rounds, total),
                Rating { points, rounds: rounds_before + rounds }
            );
        }
    }
}
