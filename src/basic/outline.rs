//! Where a program's labels and block words are.
//!
//! Real programs do not nest their blocks: they jump in and out, and leave IfEnd off. So nothing is
//! paired up in advance. Each word looks for its partner when it is run.

use super::tokens::*;

#[derive(Debug, Clone, Copy)]
struct Mark {
    at: usize,
    token: Token,
    /// Whether this is an If straight after an Else.
    is_chained: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Outline {
    marks: Vec<Mark>,
    /// The place of each label, indexed by the one-byte code of its name.
    labels: Box<[Option<usize>; 256]>,
}

impl Outline {
    pub fn of(code: &[Token]) -> Self {
        let (mut marks, mut labels) = (Vec::new(), Box::new([None; 256]));
        let mut previous = (0, END);
        for (at, token) in outside_strings(code, 0).filter(|&(_, token)| token != SPACE) {
            if previous.1 == LBL
                && let Some(place) = labels.get_mut(usize::from(token.0))
            {
                place.get_or_insert(previous.0);
            }
            if among!(token, IF | ELSE | IF_END | FOR | NEXT..=LOOP_WHILE) {
                marks.push(Mark { at, token, is_chained: token == IF && previous.1 == ELSE });
            }
            previous = (at, token);
        }
        Self { marks, labels }
    }

    pub fn mark_count(&self) -> usize {
        self.marks.len()
    }

    /// Returns the place of the first block word from `at` on.
    pub fn next_word(&self, at: usize) -> Option<usize> {
        self.around(at).1.first().map(|mark| mark.at)
    }

    pub fn has(&self, word: Token) -> bool {
        self.marks.iter().any(|mark| mark.token == word)
    }

    /// Returns the place of the first label with this name.
    pub fn label(&self, name: Token) -> Option<usize> {
        *self.labels.get(usize::from(name.0))?
    }

    fn around(&self, at: usize) -> (&[Mark], &[Mark]) {
        self.marks.split_at(self.marks.partition_point(|mark| mark.at < at))
    }

    /// Finds the IfEnd, or with `or_else` the Else, that ends the branch around `at`.
    pub fn branch_end(&self, at: usize, or_else: bool, is_strictly_nested: bool) -> Option<usize> {
        let search = |opens: fn(&Mark) -> bool| {
            let is_wanted = |token| token == IF_END || (or_else && token == ELSE);
            first_unmatched(self.around(at).1.iter(), opens, |token| token == IF_END, is_wanted)
        };
        // Where the count does not come out, a chain of `Else If` shares one IfEnd.
        search(|mark| mark.token == IF).or_else(|| {
            search(|mark| mark.token == IF && !mark.is_chained).filter(|_| !is_strictly_nested)
        })
    }

    /// Finds the `closer` of the loop around `at` that began with `opener`.
    pub fn loop_end(&self, at: usize, opener: Token, closer: Token) -> Option<usize> {
        partner(self.around(at).1.iter(), opener, closer)
    }

    /// Finds the `opener` of the loop whose `closer` is at `at`.
    pub fn loop_start(&self, at: usize, opener: Token, closer: Token) -> Option<usize> {
        partner(self.around(at).0.iter().rev(), closer, opener)
    }

    /// Finds the end of the innermost loop of any kind around `at`.
    pub fn any_loop_end(&self, at: usize) -> Option<usize> {
        let after = self.around(at).1;
        let opens = |mark: &Mark| matches!(mark.token, FOR | WHILE | DO);
        let closes = |token| matches!(token, NEXT | WHILE_END | LOOP_WHILE);
        first_unmatched(after.iter(), opens, closes, closes)
            .or_else(|| first_unmatched(after.iter(), |_| false, closes, closes))
    }
}

/// Finds a loop word's partner by counting nested loops, or takes the nearest if they do not pair up.
fn partner<'a>(
    marks: impl Iterator<Item = &'a Mark> + Clone,
    nesting: Token,
    wanted: Token,
) -> Option<usize> {
    let is_wanted = |token| token == wanted;
    first_unmatched(marks.clone(), |mark| mark.token == nesting, is_wanted, is_wanted)
        .or_else(|| first_unmatched(marks, |_| false, is_wanted, is_wanted))
}

fn first_unmatched<'a>(
    marks: impl Iterator<Item = &'a Mark>,
    opens: impl Fn(&Mark) -> bool,
    closes: impl Fn(Token) -> bool,
    is_wanted: impl Fn(Token) -> bool,
) -> Option<usize> {
    let mut depth = 0_usize;
    for mark in marks {
        if depth == 0 && is_wanted(mark.token) {
            return Some(mark.at);
        }
        depth = (depth + usize::from(opens(mark))).saturating_sub(closes(mark.token).into());
    }
    None
}
