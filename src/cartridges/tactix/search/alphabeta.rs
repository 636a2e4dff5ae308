//! The search itself. With a depth of at least the numbers left, it is exact.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::board::{Field, Masks, Node, line_after_jump, toggle};
use super::table::{Entry, Table};
use super::{Halted, INFINITE, Supervisor};
use crate::support::bits::ones_in;
use crate::tactix::field::MAX_LINES;

/// Nodes between two calls of the supervisor.
pub(super) const WORK_UNIT: u64 = 1 << 15;

// These were found by timing the solver. The first four count numbers left.
/// From here down, moves are neither ordered nor remembered.
const LAST_PLIES: u32 = 6;
/// Below this, a cache miss costs more than searching again.
const REMEMBERED_FROM: u32 = 10;
const CHILDREN_LOOKED_UP_FROM: u32 = 14;
const SHARED_FROM: u32 = 18;
/// The least depth at which an estimate is remembered.
const ESTIMATE_REMEMBERED_FROM: u32 = 3;
/// What each reply counts against a pick in an exact search, in typical residuals. A refutation that
/// leaves the opponent few choices is quicker to prove than the best one.
const REPLY_COST: i32 = 2;

/// The nodes that threads are at work on, so that the others can do something else first.
pub(super) struct Crowd([AtomicU64; 4096]);

impl Crowd {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; _])
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 52) as usize]
    }
}

#[derive(Clone, Copy)]
struct Choice {
    pick: usize,
    child: Node,
    promise: i32,
}

pub(super) struct Searcher<'a> {
    field: &'a Field,
    table: &'a Table,
    crowd: Option<&'a Crowd>,
    supervisor: Supervisor<'a>,
    masks: Masks,
    pub nodes: u64,
    reported: u64,
}

impl<'a> Searcher<'a> {
    pub fn new(field: &'a Field, table: &'a Table, supervisor: Supervisor<'a>) -> Self {
        Self { field, table, crowd: None, supervisor, masks: field.masks, nodes: 0, reported: 0 }
    }

    pub fn among(self, crowd: Option<&'a Crowd>) -> Self {
        Self { crowd, ..self }
    }

    /// What a pick at the root is worth: exact between `alpha` and `beta`, and a bound outside.
    pub fn value_of(
        &mut self,
        pick: usize,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halted> {
        self.masks = self.field.masks;
        let root = self.field.root;
        let child = self.field.child(&self.masks, &root, pick).0;
        self.try_pick(&root, pick, &child, depth.min(root.left), alpha, beta)
    }

    /// A bound on a root pick's exact worth after a given reply: a lower one if it reaches `target`.
    pub fn value_with_reply(
        &mut self,
        pick: usize,
        reply: usize,
        target: i32,
    ) -> Result<i32, Halted> {
        let (field, root) = (self.field, self.field.root);
        self.masks = field.masks;
        let (child, gain) =
            (field.child(&self.masks, &root, pick).0, field.gain(root.side, root.line, pick));
        toggle(&mut self.masks, root.side, root.line, pick);
        let next = field.child(&self.masks, &child, reply).0;
        Ok(gain
            - self.try_pick(&child, reply, &next, child.left, gain - target, gain - target + 1)?)
    }

    #[inline(always)]
    fn try_pick(
        &mut self,
        node: &Node,
        pick: usize,
        child: &Node,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halted> {
        let gain = self.field.gain(node.side, node.line, pick);
        toggle(&mut self.masks, node.side, node.line, pick);
        let reply = if depth == node.left && child.left <= LAST_PLIES {
            self.finish(child.side, child.line, child.left, gain - beta, gain - alpha)
        } else {
            self.search(child, depth - 1, gain - beta, gain - alpha)?
        };
        toggle(&mut self.masks, node.side, node.line, pick);
        Ok(gain - reply)
    }

    fn search(&mut self, node: &Node, depth: u32, alpha: i32, beta: i32) -> Result<i32, Halted> {
        self.nodes += 1;
        let mask = self.masks[node.side % 2][node.line % 16];
        if depth == 0 {
            return Ok(self.field.estimate(node, mask));
        }
        if mask.is_power_of_two() {
            let pick = mask.trailing_zeros() as usize;
            let child = self.field.child(&self.masks, node, pick).0;
            return self.try_pick(node, pick, &child, depth, alpha, beta);
        }
        if depth == 1 {
            self.nodes += 2;
            return Ok(ones_in(mask.into())
                .map(|pick| self.choice(node, pick).0.promise)
                .max()
                .unwrap_or(0));
        }
        self.report_work()?;

        let is_exact = depth == node.left;
        let uses_table = depth >= if is_exact { REMEMBERED_FROM } else { ESTIMATE_REMEMBERED_FROM };
        let known = if uses_table { self.table.find(node.key()) } else { None };
        if let Some(entry) = known.filter(|entry| entry.settles(depth, alpha, beta)) {
            return Ok(entry.value);
        }

        let mut choices = [Choice { pick: 0, child: *node, promise: 0 }; MAX_LINES];
        let choices = &mut choices[..mask.count_ones() as usize];
        let reply_cost = if is_exact { REPLY_COST * self.field.spread } else { 0 };
        let earlier_best = known.filter(|entry| entry.is_lower_bound).map(|entry| entry.best);
        for (choice, pick) in choices.iter_mut().zip(ones_in(mask.into())) {
            let replies;
            (*choice, replies) = self.choice(node, pick);
            choice.promise -= replies.count_ones() as i32 * reply_cost;
            if earlier_best == Some(pick) {
                choice.promise = INFINITE;
            }
            if uses_table {
                self.table.prefetch(choice.child.key());
            }
        }
        if is_exact
            && depth >= CHILDREN_LOOKED_UP_FROM
            && let Some(value) = self.known_refutation(node, choices, beta)
        {
            return Ok(value);
        }

        let (value, best) = self.best_of(node, choices, depth, alpha, beta)?;
        if uses_table && known.is_none_or(|entry| entry.depth <= depth) {
            let (is_lower_bound, is_upper_bound) = (value > alpha, value < beta);
            self.table
                .store(node.key(), Entry { value, is_lower_bound, is_upper_bound, depth, best });
        }
        Ok(value)
    }

    #[inline(always)]
    fn report_work(&mut self) -> Result<(), Halted> {
        while self.nodes - self.reported >= WORK_UNIT {
            self.reported += WORK_UNIT;
            (self.supervisor)().then_some(()).ok_or(Halted)?;
        }
        Ok(())
    }

    /// An exact upper bound on a child is a lower bound on this node, with no search at all.
    #[inline(always)]
    fn known_refutation(&self, node: &Node, choices: &[Choice], beta: i32) -> Option<i32> {
        choices.iter().find_map(|&Choice { pick, child, .. }| {
            let entry = self.table.find(child.key())?;
            let value = self.field.gain(node.side, node.line, pick) - entry.value;
            (entry.is_upper_bound && entry.depth == child.left && value >= beta).then_some(value)
        })
    }

    /// Searches the choices, most promising first, and returns the best value and its pick.
    #[inline(always)]
    fn best_of(
        &mut self,
        node: &Node,
        choices: &mut [Choice],
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<(i32, usize), Halted> {
        let crowd = self.crowd.filter(|_| depth == node.left && depth >= SHARED_FROM);
        let (mut best, mut index) = ((-INFINITE, 0), 0);
        // At beta the opponent has a better way than this node, so the other choices do not matter.
        while index < choices.len() && best.0 < beta {
            let next = (index..choices.len()).max_by_key(|&other| choices[other].promise);
            choices.swap(index, next.unwrap_or(index));
            let Choice { pick, child, promise } = choices[index];

            // The first choice usually settles a node, so all threads go into it together.
            let claim = crowd.filter(|_| index > 0).map(|crowd| crowd.slot(child.key()));
            if claim.is_some_and(|slot| slot.swap(child.key(), Relaxed) == child.key())
                && promise > -INFINITE
            {
                choices[index].promise = -INFINITE;
                continue;
            }
            // A later choice is first only asked whether it is better at all.
            let floor = alpha.max(best.0);
            let ceiling = if index == 0 { beta } else { floor + 1 };
            let mut value = self.try_pick(node, pick, &child, depth, floor, ceiling)?;
            if ceiling <= value && value < beta {
                value = self.try_pick(node, pick, &child, depth, floor, beta)?;
            }
            claim.inspect(|slot| slot.store(0, Relaxed));
            if value > best.0 {
                best = (value, pick);
            }
            index += 1;
        }
        Ok(best)
    }

    #[inline(always)]
    fn choice(&self, node: &Node, pick: usize) -> (Choice, u16) {
        let (child, replies) = self.field.child(&self.masks, node, pick);
        let promise =
            self.field.gain(node.side, node.line, pick) - self.field.estimate(&child, replies);
        (Choice { pick, child, promise }, replies)
    }

    /// The last plies, where ordering and remembering cost more than they save.
    fn finish(&mut self, side: usize, line: usize, left: u32, mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let mut best = if left == 0 { 0 } else { -INFINITE };
        for pick in ones_in(self.masks[side % 2][line % 16].into()) {
            let mut value = self.field.gain(side, line, pick);
            if left > 1 {
                toggle(&mut self.masks, side, line, pick);
                let lines = &self.masks[1 - side % 2];
                let next = if lines[pick % 16] == 0 { line_after_jump(lines, pick) } else { pick };
                value -= self.finish(1 - side % 2, next, left - 1, value - beta, value - alpha);
                toggle(&mut self.masks, side, line, pick);
            }
            if value >= beta {
                return value;
            }
            (best, alpha) = (best.max(value), alpha.max(value));
        }
        best
    }
}
