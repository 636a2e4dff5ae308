//! How small a snake can win each pen: our par, and the player's best.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Snake;
use super::files::pattern;
use super::lessons::Size;
use super::library::BUILT_IN;
use super::progress::PENS;
use crate::memory::{Item, Loadable};

/// The smallest snake that we know to win each pen. They are left for the player to find.
const WINNERS: [&str; PENS as usize] = [
    include_str!("par/1.snake"),
    include_str!("par/2.snake"),
    include_str!("par/3.snake"),
    include_str!("par/4.snake"),
    include_str!("par/5.snake"),
    include_str!("par/6.snake"),
    include_str!("par/7.snake"),
    include_str!("par/8.snake"),
];

/// A player may well draw a built-in snake of up to this many cells without having seen it.
const OBVIOUS_CELLS: usize = 8;

fn winner(pen: u8) -> Snake {
    WINNERS[usize::from(pen - 1)].parse().expect("the winners are valid")
}

/// Returns the size of our smallest winner of a pen. Pens are numbered from 1.
pub(crate) fn par(pen: u8) -> Size {
    Size::of(&winner(pen).cards)
}

/// Returns the built-in snake of which `snake` is an unedited copy, under whatever name.
pub(crate) fn original_of(snake: &Snake) -> Option<&'static Snake> {
    BUILT_IN.iter().find(|original| {
        // Only the comment tells a copy of an obvious snake from the player's own work.
        let is_telling = Size::of(&original.cards).cells > OBVIOUS_CELLS
            || original.passport.comments == snake.passport.comments;
        is_telling && original.cards.iter().map(pattern).eq(snake.cards.iter().map(pattern))
    })
}

/// The size of the player's smallest winner of each pen, whichever snake that was.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct PenRecords {
    best: BTreeMap<String, Size>,
}

impl Item for PenRecords {
    const NAME: &str = "snake-pens.toml";
    const VERSION: i64 = 1;

    fn merge(_: &Self, ours: &Self, theirs: &Self, _: &mut Vec<String>) -> Self {
        let mut merged = theirs.clone();
        for (pen, &size) in &ours.best {
            merged.note_win(pen, size);
        }
        merged
    }
}

impl Loadable for PenRecords {
    fn take_in(&mut self, loaded: Self, _: &mut Vec<String>) {
        *self = Self::merge(&Self::default(), &loaded, self, &mut Vec::new());
    }
}

impl PenRecords {
    pub fn best(&self, pen: u8) -> Option<Size> {
        self.best.get(&pen.to_string()).copied()
    }

    pub fn note_win(&mut self, pen: impl ToString, size: Size) {
        let best = self.best.entry(pen.to_string()).or_insert(size);
        *best = size.min(*best);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snake::ladder::{Verdict, judge};

    #[test]
    fn every_par_is_the_size_of_a_snake_that_earns_the_pen() {
        crate::support::parallel::map(&Vec::from_iter(1..=PENS), |&pen| {
            let snake = winner(pen);
            assert!(Verdict::of(&judge(&snake, pen)).is_won(), "pen {pen}");
            assert_eq!(original_of(&snake), None, "pen {pen}");
        });
    }

    #[test]
    fn a_copy_is_known_under_any_name_until_a_card_is_edited() {
        for original in BUILT_IN.iter() {
            let mut copy = Snake { name: "MINE".to_owned(), ..original.clone() };
            copy.cards[0].notes.push("A note is no edit.".to_owned());
            assert_eq!(original_of(&copy), Some(original));
            copy.cards[0].toggle_frame();
            assert_eq!(original_of(&copy), None);
        }
    }

    #[test]
    fn without_its_comment_only_an_obvious_snake_counts_as_the_players_own() {
        for (name, is_copy) in [("NIBBLER", false), ("SNIFFER", false), ("CHAMPION", true)] {
            let original = BUILT_IN.iter().find(|snake| snake.name == name).unwrap();
            let drawn = Snake::new("MINE", original.cards.clone());
            assert_eq!(original_of(&drawn).is_some(), is_copy, "{name}");
        }
    }

    #[test]
    fn merging_and_loading_keep_the_smaller_win_of_each_pen() {
        let records = |wins: &[(u8, usize, usize)]| {
            let mut records = PenRecords::default();
            for &(pen, cards, cells) in wins {
                records.note_win(pen, Size { cards, cells });
            }
            records
        };
        let mut ours = records(&[(1, 1, 9), (1, 3, 3), (2, 2, 8)]);
        let theirs = records(&[(1, 2, 2), (2, 2, 7), (3, 4, 4)]);
        let both = records(&[(1, 1, 9), (2, 2, 7), (3, 4, 4)]);
        assert_eq!(PenRecords::merge(&records(&[]), &ours, &theirs, &mut Vec::new()), both);
        ours.take_in(theirs, &mut Vec::new());
        assert_eq!(ours, both);
    }
}
