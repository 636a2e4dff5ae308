//! Choosing the part of the arena to show. The camera rests until a move gains a lot, and then glides.

use std::cmp::Reverse;

use itertools::iproduct;

use super::arena_view::ArenaView;
use crate::hardware::{Millis, TICK};
use crate::snake::battle::Battle;
use crate::snake::rules::Point;
use crate::ui::Rect;

/// The score for having each kind of cell in the picture.
const HEAD: i32 = 3;
const TAIL: i32 = 1;
const BITE: i32 = 5;
const FOLLOWED_HEAD: i32 = 40;
const FOLLOWED_TAIL: i32 = 6;
/// A bite attracts the camera for this many steps.
const BITE_STEPS: u16 = 20;
/// The gain in score that makes the camera move after a rest, and the gain that moves it at once.
const GAIN: i32 = 4;
const URGENT_GAIN: i32 = 9;
const REST: Millis = Millis(1200);

pub(super) struct Camera {
    pub view: ArenaView,
    /// The rows at the top that a caption may cover.
    covered: i32,
    /// The corner that the camera is gliding to.
    target: Point,
    rested: Millis,
}

/// Returns the cells that are worth showing, each with its score.
fn sights(battle: &Battle, followed: Option<usize>) -> Vec<(Point, i32)> {
    let board = battle.round().board();
    let ends = board.movers().members().flat_map(|slot| {
        let body = board.body(slot);
        let worths =
            if followed == Some(slot) { [FOLLOWED_HEAD, FOLLOWED_TAIL] } else { [HEAD, TAIL] };
        [body[0], body[body.len() - 1]].into_iter().zip(worths)
    });
    ends.chain(battle.bites_within(BITE_STEPS).take(1).map(|bite| (bite.cell, BITE))).collect()
}

impl Camera {
    pub fn new(area: Rect, cell: i32, covered: i32) -> Self {
        let corner = Point::new(0, 0);
        Self { view: ArenaView { area, cell, corner }, covered, target: corner, rested: REST }
    }

    /// Moves the camera to the best position at once, without gliding.
    pub fn jump(&mut self, battle: &Battle, followed: Option<usize>) {
        self.target = self.best_corner(&sights(battle, followed));
        self.view.corner = self.target;
    }

    pub fn tick(&mut self, battle: &Battle, followed: Option<usize>) {
        let sights = sights(battle, followed);
        let (worth, total) =
            (self.worth(self.target, &sights), sights.iter().map(|sight| sight.1).sum::<i32>());
        let wanted_gain = if self.rested >= REST { GAIN } else { URGENT_GAIN };
        if total - worth >= wanted_gain {
            let best = self.best_corner(&sights);
            if self.worth(best, &sights) - worth >= wanted_gain {
                (self.target, self.rested) = (best, Millis::ZERO);
            }
        }
        self.rested += TICK;
        // A pixel a tick keeps up with a snake at the original speed. Larger gaps close faster.
        let glide = |gap: i32| gap.signum() + gap / 24;
        let gap = self.target - self.view.corner;
        self.view.corner = self.view.corner + Point::new(glide(gap.x), glide(gap.y));
    }

    fn clear_view(&self, corner: Point) -> ArenaView {
        ArenaView { corner, ..self.view }.cut_at_top(self.covered)
    }

    fn worth(&self, corner: Point, sights: &[(Point, i32)]) -> i32 {
        let view = self.clear_view(corner);
        sights
            .iter()
            .filter(|&&(cell, _)| view.shows(cell, view.cell / 2))
            .map(|sight| sight.1)
            .sum()
    }

    /// Returns the corner with the best score. Ties go to the one that best centres the sights.
    fn best_corner(&self, sights: &[(Point, i32)]) -> Point {
        let ArenaView { area, cell, .. } = self.view;
        let stops = |first: i32, room: i32| {
            let last = ArenaView::side(cell) - room;
            (first..last).step_by(cell as usize).chain([last])
        };
        let merit = |&corner: &Point| {
            let view = self.clear_view(corner);
            let middle = Point::new(view.area.middle_x(), view.area.middle_y());
            let spread =
                sights.iter().filter(|&&(cell, _)| view.shows(cell, 0)).map(|&(cell, worth)| {
                    let Point { x, y } = view.on_lcd(view.middle(cell)) - middle;
                    worth * (x * x + y * y)
                });
            (self.worth(corner, sights), Reverse(spread.sum::<i32>()))
        };
        let corners = iproduct!(stops(0, area.width), stops(-self.covered, area.height));
        corners.map(|(x, y)| Point::new(x, y)).max_by_key(merit).unwrap_or(self.target)
    }
}

#[cfg(test)]
mod tests {
    use super::super::stage;
    use super::*;
    use crate::snake::Chance;
    use crate::snake::choice::showcase;
    use crate::snake::pace::Pace;

    /// Plays ten rounds, and returns four shares: ticks in which the camera moves, heads shown,
    /// ticks in which slot 0's head is shown, and bites shown.
    fn shares(followed: Option<usize>) -> [f64; 4] {
        let mut battle =
            Battle::new(showcase().map(|snake| Some(snake.clone())), 10, Chance::new(1));
        let (mut camera, mut pace, mut counts) =
            (stage::usual_camera(), Pace::default(), [(0, 0); 4]);
        let mut count = |index: usize, is_so: bool| {
            counts[index] = (counts[index].0 + u32::from(is_so), counts[index].1 + 1)
        };
        while !battle.is_at_rounds_end() || battle.begin_next_round() {
            let (before, known) = (camera.view.corner, battle.bites().len());
            (0..pace.steps_in_tick()).for_each(|_| battle.play_step());
            camera.tick(&battle, followed);
            count(0, camera.view.corner != before);
            for slot in battle.round().board().movers().members() {
                let is_shown = camera.view.shows(battle.round().board().body(slot)[0], 0);
                count(1, is_shown);
                if slot == 0 {
                    count(2, is_shown);
                }
            }
            battle.bites()[known..]
                .iter()
                .for_each(|bite| count(3, camera.view.shows(bite.cell, 0)));
        }
        counts.map(|(part, all)| f64::from(part) / f64::from(all))
    }

    #[test]
    fn the_camera_mostly_rests_and_keeps_the_action_or_the_chosen_snake_in_view() {
        let ([moving, heads, _, bites], [following, _, chosen, _]) =
            (shares(None), shares(Some(0)));
        assert!(moving < 0.15 && heads > 0.7 && bites > 0.85, "{moving} {heads} {bites}");
        assert!(following < 0.25 && chosen > 0.97, "{following} {chosen}");
    }
}
