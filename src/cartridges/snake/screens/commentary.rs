//! A line of commentary on a battle. The line depends only on the bites, so it rewinds with them.

use super::short;
use crate::snake::battle::{Battle, Bite};

/// Returns the bite to report, and how many times in a row that snake has bitten that victim.
fn current_news(battle: &Battle, hold: u16) -> Option<(Bite, usize)> {
    let (mut news, mut since): (Option<(Bite, usize)>, u16) = (None, 0);
    for &bite in battle.bites() {
        match news {
            Some((old, count))
                if (old.biter, old.victim) == (bite.biter, bite.victim)
                    && bite.step - old.step <= 2 * hold + 1
                    && old.left > 1 =>
            {
                news = Some((bite, count + 1));
            }
            // A line stays long enough to be read, unless the new bite puts a snake out.
            Some((old, _))
                if old.left == 1 && bite.left != 1 && bite.step - old.step < 2 * hold => {}
            Some(_) if bite.left != 1 && bite.step - since < hold => {}
            _ => (news, since) = (Some((bite, 1)), bite.step),
        }
    }
    news.filter(|(bite, _)| battle.round().steps() - bite.step <= 2 * hold + 1)
}

/// Returns the current line, if there is one. `hold` is how many steps it takes to read a line.
pub(super) fn news(battle: &Battle, hold: u16) -> Option<String> {
    let (bite, count) = current_news(battle, hold)?;
    let [biter, victim] = [bite.biter, bite.victim].map(|slot| short(battle.name(slot)));
    Some(match (bite.left, count) {
        (0, _) => format!("{biter} ATE THE STUMP"),
        (1, _) => format!("{victim} IS OUT!"),
        (_, 1) => format!("{biter} BIT {victim}"),
        _ => format!("{biter} BIT {victim} ×{count}"),
    })
}

/// The steps since the last bite, or since the round began.
pub(super) fn quiet_steps(battle: &Battle) -> u16 {
    battle.round().steps() - battle.bites().last().map_or(0, |bite| bite.step)
}
