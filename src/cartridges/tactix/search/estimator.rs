//! The depth-limited search, which estimates the positions where it stops.
//!
//! Level 4's budget counts this search's nodes, so changing their order or number changes its moves.

use super::board::{Field, Masks, Node, toggle};
use super::table::{Entry, Table};
use super::{Halted, INFINITE, Supervisor};
use crate::support::bits::ones_in;
use crate::tactix::field::MAX_LINES;

/// The number of nodes between two calls of the supervisor.
pub(super) const WORK_UNIT: u64 = 1 << 15;

/// The least depth at which a value is stored in the table.
const REMEMBERED_FROM: u32 = 3;

#[derive(Clone, Copy)]
struct Choice {
    pick: usize,
    child: Node,
    promise: i32,
}

pub(super) struct Estimator<'a> {
    field: &'a Field,
    table: &'a Table,
    supervisor: Supervisor<'a>,
    masks: Masks,
    pub nodes: u64,
    reported: u64,
}

impl<'a> Estimator<'a> {
    pub fn new(field: &'a Field, table: &'a Table, supervisor: Supervisor<'a>) -> Self {
        Self { field, table, supervisor, masks: field.masks, nodes: 0, reported: 0 }
    }

    /// Returns the value of a pick at the root: exact between `alpha` and `beta`, else only a bound.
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
        let reply = self.search(child, depth - 1, gain - beta, gain - alpha)?;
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
            let mut best = None;
            for pick in ones_in(mask.into()) {
                best = best.max(Some(self.choice(node, pick).promise));
            }
            return Ok(best.unwrap_or(0));
        }
        self.report_work()?;

        let uses_table = depth >= REMEMBERED_FROM;
        let known = if uses_table { self.table.find(node.key()) } else { None };
        if let Some(entry) = known.filter(|entry| entry.settles(depth, alpha, beta)) {
            return Ok(entry.value);
        }

        let mut choices = [Choice { pick: 0, child: *node, promise: 0 }; MAX_LINES];
        let choices = &mut choices[..mask.count_ones() as usize];
        let earlier_best = known.filter(|entry| entry.is_lower_bound).map(|entry| entry.best);
        for (choice, pick) in choices.iter_mut().zip(ones_in(mask.into())) {
            *choice = self.choice(node, pick);
            if earlier_best == Some(pick) {
                choice.promise = INFINITE;
            }
            if uses_table {
                self.table.prefetch(choice.child.key());
            }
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
        let (mut best, mut index) = ((-INFINITE, 0), 0);
        // Once beta is reached the opponent will avoid this node, so the other choices do not matter.
        while index < choices.len() && best.0 < beta {
            let next = (index..choices.len()).max_by_key(|&other| choices[other].promise);
            choices.swap(index, next.unwrap_or(index));
            let Choice { pick, child, .. } = choices[index];

            // A later choice first gets a cheap test of whether it is better at all.
            let floor = alpha.max(best.0);
            let ceiling = if index == 0 { beta } else { floor + 1 };
            let mut value = self.try_pick(node, pick, &child, depth, floor, ceiling)?;
            if ceiling <= value && value < beta {
                value = self.try_pick(node, pick, &child, depth, floor, beta)?;
            }
            if value > best.0 {
                best = (value, pick);
            }
            index += 1;
        }
        Ok(best)
    }

    #[inline(always)]
    fn choice(&self, node: &Node, pick: usize) -> Choice {
        let (child, replies) = self.field.child(&self.masks, node, pick);
        let promise =
            self.field.gain(node.side, node.line, pick) - self.field.estimate(&child, replies);
        Choice { pick, child, promise }
    }
}
