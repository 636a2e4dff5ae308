//! Measuring one level against another.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Serialize;

use super::{Level, Position, Side, Size};
use crate::support::parallel;

/// The result of a duel, as the first of its two levels sees it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub(crate) struct DuelResult {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub mean_margin: f64,
}

pub(crate) struct Duel {
    pub levels: [Level; 2],
    pub size: Size,
    pub range: u8,
    /// The number of games. Each field is played twice, with the sides swapped.
    pub games: usize,
    pub seed: u64,
}

impl Duel {
    pub fn play(&self, on_game: impl Fn() + Sync) -> DuelResult {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let fields =
            (0..self.games.div_ceil(2)).map(|_| Position::random(self.size, self.range, &mut rng));
        let fields = Vec::from_iter(fields);
        let margins = parallel::map(0..self.games, |game| {
            let margin = self.margin(fields[game / 2], Side::BOTH[game % 2]);
            on_game();
            margin
        });

        let count = |sign| margins.iter().filter(|margin| margin.signum() == sign).count();
        let total: f64 = margins.iter().copied().map(f64::from).sum();
        DuelResult {
            wins: count(1),
            draws: count(0),
            losses: count(-1),
            mean_margin: total / self.games as f64,
        }
    }

    /// Plays one game with the first level as `side`, and returns that level's margin.
    fn margin(&self, mut position: Position, side: Side) -> i32 {
        let mut margin = 0;
        while let Some(line) = self.levels[usize::from(position.mover() != side)].choose(&position)
        {
            margin +=
                if position.mover() == side { position.gain(line) } else { -position.gain(line) };
            position = position.after(line);
        }
        margin
    }
}
