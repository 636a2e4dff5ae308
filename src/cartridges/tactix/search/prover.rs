//! The exact search, which only ever tests whether a value reaches a target.

use super::board::{Field, Masks, line_after_jump, toggle};
use super::crowd::BusyNodes;
use super::evaluation::MASKS;
use super::outlook::{Outlook, Outlooks};
use super::table::{Entry, Table};
use super::{Halted, INFINITE, Supervisor};
use crate::support::bits::ones_in;
use crate::tactix::field::MAX_LINES;

/// The number of nodes between two calls of the supervisor. This takes about as long as `WORK_UNIT`.
pub(super) const PROOF_UNIT: u64 = 1 << 13;

// These constants were found by timing the solver. The first two are counts of numbers left.
/// With fewer numbers left, the table is not used: a cache miss costs more than searching again.
const REMEMBERED_FROM: u32 = 9;
const SHARED_FROM: u32 = 18;
/// In ordering picks, each reply that a pick allows costs a typical residual divided by this. A
/// refutation that leaves the opponent few choices is quicker to prove than the best one.
const REPLIES_A_RESIDUAL: i32 = 3;

/// The number of bits set in each mask. Not every x86-64 has an instruction that counts them.
const COUNTS: [u8; MASKS] = {
    let (mut counts, mut mask) = ([0; _], 0);
    while mask < MASKS {
        counts[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    counts
};

#[derive(Clone, Copy)]
struct Node {
    /// The numbers taken, and in the lowest four bits the line to take from.
    key: u64,
    /// The sum of all lines' standing terms.
    standing: Outlook,
}

impl Node {
    fn line(self) -> usize {
        self.key as usize % 16
    }
}

/// A pick in the lowest four bits and its promise above, so that ordering needs no branches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(i32);

impl Rank {
    fn new(promise: i32, pick: usize) -> Self {
        Self(promise << 4 | pick as i32)
    }

    fn pick(self) -> usize {
        self.0 as usize % 16
    }
}

pub(super) struct Prover<'a> {
    field: &'a Field,
    outlooks: &'a Outlooks,
    table: &'a Table,
    crowd: Option<&'a BusyNodes>,
    supervisor: Supervisor<'a>,
    masks: Masks,
    reply_cost: i32,
    nodes: u64,
}

impl<'a> Prover<'a> {
    pub fn new(
        field: &'a Field,
        outlooks: &'a Outlooks,
        table: &'a Table,
        supervisor: Supervisor<'a>,
    ) -> Self {
        let (masks, reply_cost) = (field.masks, field.terms.spread / REPLIES_A_RESIDUAL);
        Self { field, outlooks, table, crowd: None, supervisor, masks, reply_cost, nodes: 0 }
    }

    pub fn among(self, crowd: Option<&'a BusyNodes>) -> Self {
        Self { crowd, ..self }
    }

    /// Returns a bound on the root's value if play begins with `picks`. The result is a lower bound if
    /// it reaches `target`, and otherwise an upper bound.
    pub fn bound(&mut self, picks: &[usize], target: i32) -> Result<i32, Halted> {
        self.masks = self.field.masks;
        let root = self.field.root;
        let node = Node { key: root.key(), standing: self.outlooks.root };
        self.follow(root.side, node, root.left, picks, target)
    }

    fn follow(
        &mut self,
        side: usize,
        node: Node,
        left: u32,
        picks: &[usize],
        target: i32,
    ) -> Result<i32, Halted> {
        let Some((&pick, later)) = picks.split_first() else {
            return self.search_for(side, node, left, target);
        };
        let (gain, child) =
            (self.field.gain(side, node.line(), pick), self.child(side, node, pick).0);
        toggle(&mut self.masks, side, node.line(), pick);
        Ok(gain - self.follow(1 - side, child, left - 1, later, gain - target + 1)?)
    }

    /// Calls the search's copy that is compiled for `side`, in which signs and offsets are constant.
    #[inline(always)]
    fn search_for(
        &mut self,
        side: usize,
        node: Node,
        left: u32,
        target: i32,
    ) -> Result<i32, Halted> {
        match side {
            0 => self.search::<0>(node, left, target),
            _ => self.search::<1>(node, left, target),
        }
    }

    fn search<const SIDE: usize>(
        &mut self,
        node: Node,
        left: u32,
        target: i32,
    ) -> Result<i32, Halted> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(PROOF_UNIT) && !(self.supervisor)() {
            return Err(Halted);
        }
        let (line, mask) = (node.line(), self.masks[SIDE][node.line()]);
        if mask == 0 {
            return Ok(0);
        }
        let uses_table = left >= REMEMBERED_FROM && mask & (mask - 1) != 0;
        // An entry of less depth is an estimate.
        let known = uses_table.then(|| self.table.find(node.key)).flatten();
        let known = known.filter(|entry| entry.depth == left);
        if let Some(entry) = known.filter(|entry| entry.settles(left, target - 1, target)) {
            return Ok(entry.value);
        }
        let earlier_best = known.filter(|entry| entry.is_lower_bound).map(|entry| entry.best);

        let (mut children, mut ranks) = ([node; MAX_LINES], [Rank(0); MAX_LINES]);
        let (mut count, mut best) = (0, -INFINITE);
        for pick in ones_in(mask.into()) {
            let (child, replies) = self.child(SIDE, node, pick);
            let outlook = child.standing + self.outlooks.played(1 - SIDE, child.line(), replies);
            let (least, estimate, most) = outlook.seen_by(SIDE);
            let gain = self.field.gain(SIDE, line, pick);
            // The mover can make sure of `least`, and the opponent can hold them to `most`.
            if gain + least >= target {
                return Ok(gain + least);
            }
            if gain + most < target {
                best = best.max(gain + most);
                continue;
            }
            if left > REMEMBERED_FROM {
                self.table.prefetch(child.key);
            }
            let cost = i32::from(COUNTS[usize::from(replies) % MASKS]) * self.reply_cost;
            let promise =
                if earlier_best == Some(pick) { INFINITE } else { gain + estimate - cost };
            (children[pick], ranks[count]) = (child, Rank::new(promise, pick));
            count += 1;
        }

        let (value, pick) =
            self.best_of::<SIDE>(line, &children, &mut ranks[..count], left, target)?;
        let value = value.max(best);
        if uses_table {
            let (is_lower_bound, is_upper_bound) = (value >= target, value < target);
            let entry = Entry { value, is_lower_bound, is_upper_bound, depth: left, best: pick };
            self.table.store(node.key, entry);
        }
        Ok(value)
    }

    /// Searches the most promising picks first, and returns the best bound and the last pick tried.
    #[inline(always)]
    fn best_of<const SIDE: usize>(
        &mut self,
        line: usize,
        children: &[Node; MAX_LINES],
        ranks: &mut [Rank],
        left: u32,
        target: i32,
    ) -> Result<(i32, usize), Halted> {
        let (mut best, mut pick, mut index) = (-INFINITE, 0, 0);
        // One pick that reaches the target answers the question.
        while index < ranks.len() && best < target {
            for other in index + 1..ranks.len() {
                let (one, another) = (ranks[index], ranks[other]);
                (ranks[index], ranks[other]) = (one.max(another), one.min(another));
            }
            pick = ranks[index].pick();
            let (child, put_off) = (children[pick], Rank::new(-INFINITE, pick));

            // The first pick usually settles a node, so all threads go into it together.
            let crowd = self.crowd.filter(|_| index > 0 && left >= SHARED_FROM);
            if crowd.is_some_and(|crowd| !crowd.enter(child.key)) && ranks[index] != put_off {
                ranks[index] = put_off;
                continue;
            }
            let gain = self.field.gain(SIDE, line, pick);
            toggle(&mut self.masks, SIDE, line, pick);
            best = best.max(gain - self.search_for(1 - SIDE, child, left - 1, gain - target + 1)?);
            toggle(&mut self.masks, SIDE, line, pick);
            crowd.inspect(|crowd| crowd.leave(child.key));
            index += 1;
        }
        Ok((best, pick))
    }

    /// The node after a pick, with the mask of its line.
    #[inline(always)]
    fn child(&self, side: usize, node: Node, pick: usize) -> (Node, u16) {
        let (line, other, pick) = (node.line(), 1 - side, pick % 16);
        let (own, crossing) = (self.masks[side][line], self.masks[other][pick]);
        let (own_after, mut replies) = (own ^ 1 << pick, crossing ^ 1 << line);
        let term = |side, line, mask| self.outlooks.standing(side, line, mask);
        let standing = node.standing - term(side, line, own) + term(side, line, own_after)
            - term(other, pick, crossing)
            + term(other, pick, replies);
        let mut next = pick;
        if replies == 0 {
            next = line_after_jump(&self.masks[other], pick);
            replies = if next == pick { 0 } else { self.masks[other][next] };
        }
        let key = node.key ^ self.field.key(side, line, pick) ^ (line ^ next) as u64;
        (Node { key, standing }, replies)
    }
}
