//! A position in the search's own form: bit masks, with the table key and the estimate kept up to date.

use super::UNIT;
use super::evaluation::{Terms, Weights};
use crate::tactix::field::MAX_LINES;
use crate::tactix::{Position, Side};

/// This is more lines than a field has, so that any four bits are a valid index.
const LINES: usize = 16;
const LINE_KEY_BITS: u32 = 4;

/// The data that stays the same during a search. Arrays are indexed by side, line and crossing line.
pub(super) struct Field {
    gains: [[[i16; LINES]; LINES]; 2],
    keys: [[[u64; LINES]; LINES]; 2],
    pub terms: Terms,
    pub root: Node,
    pub masks: Masks,
}

/// For each side and line, a bit for each crossing line that has a number there.
pub(super) type Masks = [[u16; LINES]; 2];

/// The part of a position that is passed down by value.
#[derive(Debug, Clone, Copy)]
pub(super) struct Node {
    pub side: usize,
    pub line: usize,
    /// How many numbers are left on the field.
    pub left: u32,
    /// A key for the numbers taken since the base position, which also tells whose turn it is.
    taken: u64,
    /// The sum of all lines' terms.
    standing: i32,
}

impl Node {
    pub fn key(&self) -> u64 {
        self.taken << LINE_KEY_BITS | self.line as u64
    }
}

impl Field {
    /// Prepares a search. If the numbers are few enough, each gets its own bit among the `key_bits`.
    pub fn new(position: &Position, weights: &Weights, key_bits: u32) -> Self {
        Self::after(position, position, weights, key_bits)
    }

    /// Like `new`, but uses the keys of the earlier position `base`, so that the two can share a table.
    /// Each number of `base` must have a bit of its own.
    pub fn after(base: &Position, position: &Position, weights: &Weights, key_bits: u32) -> Self {
        let terms = Terms::new(position, weights);
        let (mut gains, mut keys, mut masks) =
            <([[[i16; _]; _]; 2], [[[u64; _]; _]; 2], Masks)>::default();
        let numbers = base.size().cells().filter_map(|cell| Some((cell, base.number(cell)?)));
        let (mut scatter, mut taken) = (0_u64, 0);
        for ((cell, number), index) in numbers.zip(0..) {
            scatter = (scatter ^ scatter >> 29).wrapping_add(1).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            if position.number(cell).is_none() {
                taken |= 1 << index;
                continue;
            }
            for side in Side::BOTH {
                let (line, crossing) = (cell.line(side).index(), cell.line(side.other()).index());
                gains[side as usize][line][crossing] = i16::from(number) * UNIT as i16;
                keys[side as usize][line][crossing] = if index + LINE_KEY_BITS < key_bits {
                    1 << index
                } else {
                    scatter >> LINE_KEY_BITS
                };
                masks[side as usize][line] |= 1 << crossing;
            }
        }
        let term = |side: usize, line: usize| {
            i32::from(terms.standing[side][line][usize::from(masks[side][line])])
        };
        let root = Node {
            side: position.mover() as usize,
            line: position.line().index(),
            left: position.numbers_left() as u32,
            taken,
            standing: (0..MAX_LINES).map(|line| term(0, line) + term(1, line)).sum(),
        };
        Self { gains, keys, terms, root, masks }
    }

    #[inline(always)]
    pub fn gain(&self, side: usize, line: usize, pick: usize) -> i32 {
        self.gains[side % 2][line % LINES][pick % LINES].into()
    }

    /// Returns the bits that taking a number flips in a node's key, apart from the line's bits.
    #[inline(always)]
    pub fn key(&self, side: usize, line: usize, pick: usize) -> u64 {
        self.keys[side % 2][line % LINES][pick % LINES] << LINE_KEY_BITS
    }

    /// The node after a pick, with the mask of its line. `masks` are those before the pick.
    #[inline(always)]
    pub fn child(&self, masks: &Masks, node: &Node, pick: usize) -> (Node, u16) {
        let (side, other) = (node.side % 2, 1 - node.side % 2);
        let (own, crossing) = (masks[side][node.line % LINES], masks[other][pick % LINES]);
        let term = |side: usize, line: usize, mask: u16| {
            i32::from(self.terms.standing[side][line][usize::from(mask) % 1024])
        };
        let (own_after, crossing_after) = (own ^ 1 << pick, crossing ^ 1 << node.line);
        let change = term(side, node.line, own_after) - term(side, node.line, own)
            + term(other, pick, crossing_after)
            - term(other, pick, crossing);
        let line = if crossing_after == 0 { line_after_jump(&masks[other], pick) } else { pick };
        let child = Node {
            side: other,
            line,
            left: node.left - 1,
            taken: node.taken ^ self.keys[side][node.line % LINES][pick % LINES],
            standing: node.standing + change,
        };
        (child, if line == pick { crossing_after } else { masks[other][line % LINES] })
    }

    /// Estimates the node's value for the mover, whose line has the numbers in `mask`.
    #[inline(always)]
    pub fn estimate(&self, node: &Node, mask: u16) -> i32 {
        let played = self.terms.played[node.side % 2][node.line][usize::from(mask) % 1024];
        let for_columns = node.standing + i32::from(played);
        if node.side == 0 { for_columns } else { -for_columns }
    }
}

/// Returns the next line after `empty` that has a number, or `empty` itself if there is none.
#[inline(always)]
pub(super) fn line_after_jump(masks: &[u16; LINES], empty: usize) -> usize {
    (empty + 1..MAX_LINES).chain(0..empty).find(|&line| masks[line] != 0).unwrap_or(empty)
}

/// Takes a number, or puts it back.
#[inline(always)]
pub(super) fn toggle(masks: &mut Masks, side: usize, line: usize, pick: usize) {
    masks[side % 2][line % LINES] ^= 1 << pick;
    masks[1 - side % 2][pick % LINES] ^= 1 << line;
}
