//! Times the solver on six whole 6×6 games, and compares it with another solver if one is given. Then
//! times level 4, a demo, the review, the daily field, training puzzles and fair fields.
//!
//!     cargo bench --bench tactix -- [--baseline PROGRAM]
//!
//! The baseline is run as `PROGRAM solve`, and prints each position, its value and a move, with tabs.

mod timing;

use std::time::{Duration, Instant};

use cfx9850g::{Calculator, Key, Millis, Pen, RamStore};

const TICK: Duration = Duration::from_millis(10);

fn column(table: &str, index: usize) -> Vec<&str> {
    let rows = table.lines().filter(|row| !row.starts_with('#'));
    rows.filter_map(|row| row.split('\t').nth(index)).collect()
}

fn tap(calculator: &mut Calculator, key: Key, wait: Millis) {
    calculator.press(key);
    calculator.release(key);
    calculator.advance(wait);
}

/// Plays a 6×6 game and reviews it at the window's pace until the busy square goes.
/// Returns the calculator's time, the real time and the longest tick.
fn review(seed: u64) -> [Duration; 3] {
    let mut calculator = Calculator::new(seed, RamStore::default());
    // Two presses start the game, and each of the others takes the number under the cursor.
    for _ in 0..2 + 18 {
        tap(&mut calculator, Key::Exe, Millis(10_000));
    }
    tap(&mut calculator, Key::F5, Millis(0));

    let (start, mut passed, mut longest) = (Instant::now(), Duration::ZERO, Duration::ZERO);
    let is_busy = |calculator: &Calculator| {
        let lcd = calculator.lcd();
        (0..16).all(|index| lcd.pixel(124 + index % 4, index / 4) == Some(Pen::Blue))
    };
    assert!(is_busy(&calculator), "the review is not at work:\n{}", calculator.text());
    while is_busy(&calculator) {
        let before = Instant::now();
        calculator.advance(Millis(10));
        (passed, longest) = (passed + TICK, longest.max(before.elapsed()));
        std::thread::sleep(passed.saturating_sub(start.elapsed()));
    }
    [passed, start.elapsed(), longest]
}

fn main() {
    let openings = include_str!("../tests/data/openings-6x6.tsv");
    let (positions, values) = (column(openings, 0).join("\n"), column(openings, 1));

    let ours = timing::best_of(3, timing::CFX, &["tactix", "solve"], &positions);
    assert_eq!(column(&ours.output, 0), values);
    println!("solving {} openings: {:.2} s", values.len(), ours.seconds);
    if let (Some(program), _) = timing::arguments() {
        let theirs = timing::best_of(1, &program, &["solve"], &positions);
        assert_eq!(column(&theirs.output, 1), values);
        println!("baseline: {:.1} s; ratio {:.1}", theirs.seconds, theirs.seconds / ours.seconds);
    }

    for (size, moves) in [("6x6", 18), ("8x8", 32), ("10x10", 50)] {
        let duel = [
            "tactix",
            "duel",
            "4",
            "3",
            "--games",
            "4",
            "--seed",
            "1",
            "--threads",
            "1",
            "--size",
            size,
        ];
        let seconds = timing::best_of(1, timing::CFX, &duel, "").seconds / f64::from(4 * moves);
        println!("level 4 on {size}: {:.0} ms a move", 1000.0 * seconds);
    }

    let demo = "tactix --headless --seed 1 --size 10x10 --players 0 --level 3 --keys wait:200000 --print text";
    let demo = timing::best_of(10, timing::CFX, &Vec::from_iter(demo.split(' ')), "");
    assert!(demo.output.contains("SEC/MOVE"));
    println!("a whole 10x10 demo at level 3, headless: {:.1} ms", 1000.0 * demo.seconds);

    let reviews = Vec::from_iter((1..=12).map(review));
    for (index, name) in ["calculator time", "real time", "longest tick"].into_iter().enumerate() {
        let times = reviews.iter().map(|times| times[index]);
        let (mean, most) = (times.clone().sum::<Duration>() / 12, times.max().unwrap_or_default());
        println!("reviewing a 6x6 game, {name}: {mean:.1?} in the mean, {most:.1?} at most");
    }

    let days = (1..=31).map(|day| {
        let daily = ["tactix", "daily", "--json", "--date", &format!("2027-01-{day:02}")];
        timing::best_of(1, timing::CFX, &daily, "").seconds
    });
    let (sum, most) =
        days.fold((0.0, 0.0), |(sum, most), seconds| (sum + seconds, seconds.max(most)));
    println!("the daily field: {:.2} s in the mean, {most:.2} s at most", sum / 31.0);

    for command in [
        "train --json --rating 1000",
        "train --json --rating 1800",
        "train --json --rating 2400",
        "invite --size 4x4",
        "invite --size 6x6",
        "invite --size 6x6 --range 99",
    ] {
        let seeds = if command.contains("6x6") { 30 } else { 200 };
        let times = Vec::from_iter((0..seeds).map(|seed| {
            let words = format!("tactix {command} --seed {seed}");
            1000.0 * timing::best_of(1, timing::CFX, &Vec::from_iter(words.split(' ')), "").seconds
        }));
        let (mean, most) =
            (times.iter().sum::<f64>() / f64::from(seeds), times.into_iter().fold(0.0, f64::max));
        println!("{command}, over {seeds} seeds: {mean:.0} ms in the mean, {most:.0} ms at most");
    }
}
