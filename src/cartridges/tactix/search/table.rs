//! The transposition table. An entry is one word, so threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const CHECK_BITS: u32 = 34;
const VALUE_OFFSET: i32 = 1 << 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    pub value: i32,
    pub is_lower_bound: bool,
    pub is_upper_bound: bool,
    /// The depth is at least 1, which tells an entry from an empty word.
    pub depth: u32,
    pub best: usize,
}

impl Entry {
    /// Whether a search of this depth and window can return the value as it stands.
    #[inline(always)]
    pub fn settles(self, depth: u32, alpha: i32, beta: i32) -> bool {
        self.depth >= depth
            && (self.is_lower_bound || self.value <= alpha)
            && (self.is_upper_bound || self.value >= beta)
    }

    fn packed(self) -> u64 {
        let flags = u32::from(self.is_lower_bound) << 1 | u32::from(self.is_upper_bound);
        (((self.value + VALUE_OFFSET) as u32) << 13
            | flags << 11
            | (self.best as u32) << 7
            | self.depth)
            .into()
    }

    fn unpacked(word: u64) -> Self {
        Self {
            value: (word >> 13 & 0x1ffff) as i32 - VALUE_OFFSET,
            is_lower_bound: word >> 12 & 1 == 1,
            is_upper_bound: word >> 11 & 1 == 1,
            best: (word >> 7 & 15) as usize,
            depth: (word & 127) as u32,
        }
    }
}

/// A group of entries, aligned so that it never straddles a cache line.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub(super) struct Table {
    buckets: Vec<Bucket>,
    index_bits: u32,
}

impl Table {
    /// Makes an empty table of `32 << index_bits` bytes.
    pub fn new(index_bits: u32) -> Self {
        Self { buckets: (0..1 << index_bits).map(|_| Bucket::default()).collect(), index_bits }
    }

    /// Keys of up to this many bits are never mistaken for each other.
    pub fn key_bits(&self) -> u32 {
        self.index_bits + CHECK_BITS
    }

    /// Multiplying by an odd number permutes the keys, so index and check together lose nothing.
    #[inline(always)]
    fn locate(&self, key: u64) -> (&Bucket, u64) {
        let mixed = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let index = (mixed >> CHECK_BITS) as usize & (self.buckets.len() - 1);
        (&self.buckets[index], mixed << (64 - CHECK_BITS))
    }

    #[inline(always)]
    pub fn find(&self, key: u64) -> Option<Entry> {
        let (bucket, check) = self.locate(key);
        let is_it = |&word: &u64| (word ^ check) >> (64 - CHECK_BITS) == 0 && word != 0;
        bucket.0.iter().map(|slot| slot.load(Relaxed)).find(is_it).map(Entry::unpacked)
    }

    /// Stores an entry over the same key's entry, or else over the bucket's shallowest one.
    #[inline(always)]
    pub fn store(&self, key: u64, entry: Entry) {
        let (bucket, check) = self.locate(key);
        let worth = |slot: &&AtomicU64| match slot.load(Relaxed) {
            word if (word ^ check) >> (64 - CHECK_BITS) == 0 => 0,
            word => 1 + Entry::unpacked(word).depth,
        };
        bucket
            .0
            .iter()
            .min_by_key(worth)
            .unwrap_or(&bucket.0[0])
            .store(check | entry.packed(), Relaxed);
    }

    /// Starts to fetch a key's bucket, which is most of the cost of finding it.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        #[cfg(target_arch = "x86_64")]
        #[expect(unsafe_code, reason = "the standard library has no stable prefetch")]
        // SAFETY: every x86-64 has the instruction, and it cannot fault.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(self.locate(key).0).cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = key;
    }
}
