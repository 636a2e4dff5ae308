//! Training, the rush, and the marks of the numbered puzzles.

use std::cmp::Reverse;

use cfx9850g::tactix::{Line, Position};

use crate::Unit;
use crate::tactix_review::values;

/// Sorts the moves as the defence does: ties go to the larger number, and then to the lower line.
fn best_first(position: &Position) -> Vec<Line> {
    let mut moves = Vec::from_iter(position.moves().zip(values(position)));
    moves.sort_by_key(|&(_, (number, value))| Reverse((value, number)));
    moves.into_iter().map(|(line, _)| line).collect()
}

impl Unit {
    fn training(&self, field: &str) -> i64 {
        self.item("tactix-training.toml").unwrap()[field].as_integer().unwrap()
    }

    fn waiting_puzzle(&self) -> Position {
        self.item("tactix-training.toml").unwrap()["waiting"]["position"]
            .as_str()
            .unwrap()
            .parse()
            .unwrap()
    }

    fn pick(&mut self, line: Line) -> &mut Self {
        self.keys(&line.number().to_string())
    }

    fn solve(&mut self, mut position: Position) -> &mut Self {
        let side = position.mover();
        while !position.is_over() {
            let best = *best_first(&position).first().unwrap();
            if position.mover() == side {
                self.pick(best).wait(4000);
            }
            position.play(best).unwrap();
        }
        self.shows("Solved!")
    }

    /// Tries one of the moves that a click can make, and returns whether it is right.
    fn try_move(&mut self, index: usize) -> bool {
        let pixels = (0..64).flat_map(|x| (0..55).map(move |y| (x, y))).step_by(5);
        let keys = pixels.flat_map(|(x, y)| self.calculator.keys_for_click(x, y));
        let mut digits = Vec::from_iter(keys.filter(|key| key.to_string().parse::<u8>().is_ok()));
        digits.sort();
        digits.dedup();
        self.tap(digits[index % digits.len()]);
        let is_right = self.calculator.text().contains("Right!");
        self.wait(2500);
        is_right
    }
}

#[test]
fn only_a_first_try_moves_the_rating() {
    let mut unit = Unit::in_tactix(1, "");
    let first = unit.keys("5").wait(1000).shows("RATING 900").waiting_puzzle();
    assert_eq!(unit.restarted().keys("EXE 5").wait(1000).waiting_puzzle(), first);
    let raised = unit.solve(first).training("rating");
    assert!((940..=960).contains(&raised), "{raised}");
    assert_eq!(unit.keys("F2").solve(first).training("rating"), raised);

    let second = unit.keys("EXE").wait(1000).waiting_puzzle();
    let worst = *best_first(&second).last().unwrap();
    let lowered = unit.pick(worst).wait(300).shows("WRONG MOVE").training("rating");
    assert!(lowered < raised - 25, "{lowered}");
    assert_eq!(unit.keys("EXE").solve(second).training("rating"), lowered);

    let hinted = unit.keys("EXE").wait(1000).keys("F1").training("rating");
    let skipped = unit.keys("F6").wait(1000).keys("F6").training("rating");
    assert!(skipped < hinted && hinted < lowered);
    assert_eq!(unit.training("rated"), 4);
}

#[test]
fn a_lost_game_comes_back_once_at_its_turning_point_and_is_not_rated() {
    for (options, task) in
        [("size = '4x4'", "YOUR LOST GAME"), ("size = '6x6'\nrange = 99", "FIND A")]
    {
        let mut unit = Unit::in_tactix(3, options);
        unit.keys("EXE")
            .play_carelessly()
            .shows("Computer wins")
            .keys("EXE 5")
            .wait(20_000)
            .shows(task);
        if task == "FIND A" {
            unit.keys("EXE");
        }
        while !["Solved!", "YES!"].iter().any(|end| unit.calculator.text().contains(end)) {
            unit.keys("F1").wait(3000).keys("EXE").wait(5000);
        }
        unit.keys("EXE")
            .wait(1000)
            .shows("RATING 900")
            .keys("EXIT 5")
            .wait(1000)
            .shows("RATING 900");
    }
}

#[test]
fn a_rush_ends_after_three_mistakes_or_three_minutes_and_keeps_the_best_score() {
    let mut best = 0;
    let mut unit = Unit::in_tactix(1, "");
    unit.keys("6");
    for index in 0..4 {
        let (mut solved, mut mistakes) = (0, 0);
        unit.keys("F1").wait(500);
        while mistakes < 3 {
            *if unit.try_move(index) { &mut solved } else { &mut mistakes } += 1;
        }
        best = best.max(solved);
        unit.shows(&format!("BEST {best}\nTHREE MISTAKES.\n{solved}\n"));
    }
    assert!(best > 0);
    unit.keys("F1").wait(179_000).shows("0:01").wait(1200).shows("THE TIME IS UP.");
    unit.restarted().keys("EXE 6").shows(&format!("BEST {best}"));
}

#[test]
fn a_numbered_puzzle_gets_its_star_only_without_a_mistake_or_a_hint() {
    let mut unit = Unit::in_tactix(1, "");
    unit.keys("1 1").wait(300);
    let mut unit = unit.restarted();
    unit.keys("EXE 1").solve("4,7/3,1 c1".parse().unwrap()).shows("PUZZLE 1 OK").keys("EXE");
    unit.solve("7,-,9,-/-,-,-,-/4,1,-,-/-,5,7,- c1".parse().unwrap()).shows("PUZZLE 2 ★OK");
    unit.keys("EXE F1").wait(500).solve("7,-,4,5/-,-,9,1 r1".parse().unwrap()).shows("PUZZLE 3 OK");
}

#[test]
fn a_click_beside_the_dark_line_is_answered() {
    for (keys, answer) in [("EXE", "ONLY COL 1"), ("1", "DARK NUMBERS")] {
        let mut unit = Unit::in_tactix(1, "");
        for key in unit.keys(keys).calculator.keys_for_click(42, 30) {
            unit.tap(key);
        }
        unit.shows(answer);
    }
}
