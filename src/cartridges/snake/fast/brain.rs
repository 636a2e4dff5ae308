//! A snake's cards as tables.

use std::cmp::Reverse;

use itertools::Itertools;

use super::arena::Arena;
use super::lanes::{Block, CHANGE_ROWS, Eye, KINDS, Lanes, SIGHT, VIEW};
use crate::snake::Snake;
use crate::snake::rules::{
    ARENA_SIZE, Card, Colour, Direction, MAX_CARDS, Placement, Point, Set, Symbol, Test,
};

/// A card needs at most this many counters, which is one block's worth.
const COUNTERS_A_BLOCK: usize = 4;
const VIEW_CELLS: usize = (VIEW * VIEW) as usize;
/// What each kind of segment reads as. No test lies on a snake's own head.
const READS_AS: [Symbol; KINDS as usize] = [
    Symbol::EnemyHead,
    Symbol::EnemyBody,
    Symbol::EnemyTail,
    Symbol::Empty,
    Symbol::OwnBody,
    Symbol::OwnTail,
];

/// A snake, prepared for the fast engine.
pub struct Brain {
    rules: Vec<Rule>,
    /// Blocks in a row of each table.
    width: usize,
    /// The hits that each counter needs to be worth anything.
    needs: Vec<Block>,
    /// The counts on an empty arena, by how near the walls are.
    bare: Vec<Block>,
    /// What a segment changes, by its kind and its place in the view.
    changes: Vec<Block>,
    horizons: [u8; 16],
    may_stay: bool,
}

/// A card, as its counters, which all lie in one block.
struct Rule {
    block: usize,
    /// A byte of ones for each of the block's counters that is this card's.
    own: u32,
    /// The same, with eight bytes to a counter.
    own_lanes: [u64; COUNTERS_A_BLOCK],
    /// All ones under an AND frame.
    is_and: u32,
    stays: bool,
}

impl Rule {
    fn new(card: &Card, first_counter: usize, counters: usize) -> Self {
        let place = first_counter % COUNTERS_A_BLOCK;
        let is_own: [bool; _] =
            std::array::from_fn(|index| (place..place + counters).contains(&index));
        Self {
            block: first_counter / COUNTERS_A_BLOCK,
            own: u32::from_le_bytes(is_own.map(|own| if own { u8::MAX } else { 0 })),
            own_lanes: is_own.map(|own| if own { u64::MAX } else { 0 }),
            is_and: if card.frame.is_or() { 0 } else { u32::MAX },
            stays: card.stays,
        }
    }

    /// A bit for each placement in which the card fits, given those in which each counter is reached.
    #[inline(always)]
    fn fitting(&self, reached: u32) -> u8 {
        // All reached is the same as none missed, so both frames come down to an OR.
        let any = (reached ^ self.is_and) & self.own;
        let any = any | any >> 16;
        ((any | any >> 8) ^ self.is_and) as u8
    }
}

/// Packs the cards into few blocks, the largest first. Gives each card's first counter.
fn pack(sizes: &[usize]) -> Vec<usize> {
    let (mut filled, mut firsts) = ([0; MAX_CARDS], vec![0; sizes.len()]);
    for card in (0..sizes.len()).sorted_by_key(|&card| Reverse(sizes[card])) {
        let block =
            filled.iter().take_while(|&&used| used + sizes[card] > COUNTERS_A_BLOCK).count();
        firsts[card] = COUNTERS_A_BLOCK * block + filled[block];
        filled[block] += sizes[card];
    }
    firsts
}

/// Tests that are counted together.
struct Counter {
    tests: Vec<(Point, Test)>,
    need: u8,
}

/// Under an AND frame all AND groups stand or fall together, and under an OR frame so do the OR groups.
fn counters_of(card: &Card) -> Vec<Counter> {
    let joined = if card.frame.is_or() { Colour::Green } else { Colour::Black };
    let group =
        |test: Test| if test.colour.is_or() == joined.is_or() { joined } else { test.colour };
    let counter = |colour: Colour| {
        let tests = Vec::from_iter(card.tests().filter(|&(_, test)| group(test) == colour));
        let need = if colour.is_or() { 1 } else { tests.len() as u8 };
        (!tests.is_empty()).then_some(Counter { tests, need })
    };
    match card.is_blank() {
        true => vec![Counter { tests: Vec::new(), need: 0 }],
        false => Colour::ALL.into_iter().filter_map(counter).collect(),
    }
}

/// Heads that are out of sight of both walls see the same, and share an entry.
#[inline(always)]
fn wall_class(coordinate: u16) -> usize {
    let far_side = ARENA_SIZE as u16 - 1 - SIGHT;
    usize::from(coordinate.min(SIGHT) + coordinate.saturating_sub(far_side))
}

impl Brain {
    /// Works out the tables, which takes about as long as a few rounds.
    pub fn new(snake: &Snake) -> Self {
        Self::of_cards(&snake.cards)
    }

    pub(crate) fn of_cards(cards: &[Card]) -> Self {
        let counters = Vec::from_iter(cards.iter().map(counters_of));
        let sizes = Vec::from_iter(counters.iter().map(Vec::len));
        let firsts = pack(&sizes);
        let rule = |index: usize| Rule::new(&cards[index], firsts[index], sizes[index]);
        let rules = Vec::from_iter((0..cards.len()).map(rule));
        let width = match rules.iter().map(|rule| rule.block + 1).max().unwrap_or(1) {
            width @ ..=6 => width,
            _ => MAX_CARDS,
        };
        let table = |rows: usize| vec![Block::ZERO; rows * width];
        let (needs, bare, changes) = (table(1), table(VIEW_CELLS), table(CHANGE_ROWS));
        let may_stay = cards.iter().any(|card| card.stays);
        let mut brain = Self { rules, width, needs, bare, changes, horizons: [0; _], may_stay };
        for (counter, index) in
            counters.iter().zip(firsts).flat_map(|(own, first)| own.iter().zip(first..))
        {
            for way in 0..8 {
                let placement =
                    Placement { direction: Direction::ALL[way % 4], mirrored: way >= 4 };
                brain.enter(8 * index + way, counter, placement);
            }
        }
        brain
    }

    fn enter(&mut self, lane: usize, counter: &Counter, placement: Placement) {
        let width = self.width;
        let add = |table: &mut [Block], row: usize, amount: i8| {
            let count = &mut table[row * width + lane / 32].0[lane % 32];
            *count = count.wrapping_add_signed(amount);
        };
        add(&mut self.needs, 0, counter.need as i8);

        let (sight, view) = (i32::from(SIGHT), i32::from(VIEW));
        let mut bare = [0; VIEW_CELLS];
        for &(offset, test) in &counter.tests {
            let offset = placement.apply(offset);
            let [on_empty, on_wall] =
                [Symbol::Empty, Symbol::Wall].map(|read| i8::from(test.hits(read)));
            // The wall classes are the cells of an arena that is just as large as the view.
            for (index, count) in bare.iter_mut().enumerate() {
                let cell = Point::new(index as i32 % view, index as i32 / view) + offset;
                *count += if cell.is_within(view) { on_empty } else { on_wall };
            }
            let cell = ((offset.y + sight) * view + offset.x + sight) as usize;
            for (kind, &read) in READS_AS.iter().enumerate() {
                let change = i8::from(test.hits(read)) - on_empty;
                add(&mut self.changes, kind * VIEW_CELLS + cell, change);
                if change != 0 {
                    let distance = offset.x.abs().max(offset.y.abs()) as u8;
                    self.horizons[kind] = self.horizons[kind].max(distance + 1);
                }
            }
        }
        for (row, &count) in bare.iter().enumerate() {
            add(&mut self.bare, row, count);
        }
    }

    /// The candidate directions, or `None` if a stay card decides.
    #[inline(always)]
    pub(super) fn decide(
        &self,
        lanes: impl Lanes,
        arena: &Arena,
        slot: usize,
        legal: Set,
    ) -> Option<Set> {
        // With one way to go, only a stay card could make a difference.
        if legal.0.is_power_of_two() && !self.may_stay {
            return Some(legal);
        }
        match self.judge(lanes, arena, slot, legal) {
            Some((card, best)) => (!self.rules[card].stays).then_some(best),
            None => Some(legal),
        }
    }

    /// The first card that fits, and its best directions.
    #[inline(always)]
    pub(super) fn judge(
        &self,
        lanes: impl Lanes,
        arena: &Arena,
        slot: usize,
        legal: Set,
    ) -> Option<(usize, Set)> {
        // With the width known to the compiler, the sums stay in registers.
        match self.width {
            1 => self.judge_at_width::<1>(lanes, arena, slot, legal),
            2 => self.judge_at_width::<2>(lanes, arena, slot, legal),
            3 => self.judge_at_width::<3>(lanes, arena, slot, legal),
            4 => self.judge_at_width::<4>(lanes, arena, slot, legal),
            5 => self.judge_at_width::<5>(lanes, arena, slot, legal),
            6 => self.judge_at_width::<6>(lanes, arena, slot, legal),
            _ => self.judge_at_width::<MAX_CARDS>(lanes, arena, slot, legal),
        }
    }

    #[inline(always)]
    fn judge_at_width<const WIDTH: usize>(
        &self,
        lanes: impl Lanes,
        arena: &Arena,
        slot: usize,
        legal: Set,
    ) -> Option<(usize, Set)> {
        let (x, y) = arena.head(slot);
        let eye = Eye { slot: slot as u16, x, y, horizons: &self.horizons };
        let bare =
            self.bare.as_chunks::<WIDTH>().0[wall_class(y) * usize::from(VIEW) + wall_class(x)];
        let changes = self.changes.as_chunks::<WIDTH>().0.first_chunk()?;
        let mut counts = lanes.add_changes(bare, changes, &arena.segments, eye);

        let mut reached = [0; WIDTH];
        for block in 0..WIDTH {
            (counts[block], reached[block]) = lanes.reach(counts[block], self.needs[block]);
        }
        for (card, rule) in self.rules.iter().enumerate() {
            let fitting = rule.fitting(reached[rule.block]) & (legal.0 * 0x11);
            if fitting != 0 {
                let worths = counts[rule.block].0.as_chunks().0.iter().zip(rule.own_lanes);
                let scores = worths.map(|(&worth, own)| u64::from_le_bytes(worth) & own).sum();
                return Some((card, Set(lanes.best_directions(scores, fitting))));
            }
        }
        None
    }
}
