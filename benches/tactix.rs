//! Times the solver on six whole 6×6 games, and compares it with another solver if one is given.
//!
//!     cargo bench --bench tactix -- [--baseline PROGRAM]
//!
//! The baseline is run as `PROGRAM solve`, and prints each position, its value and a move, with tabs.

mod timing;

fn column(table: &str, index: usize) -> Vec<&str> {
    let rows = table.lines().filter(|row| !row.starts_with('#'));
    rows.filter_map(|row| row.split('\t').nth(index)).collect()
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
    assert!(demo.output.contains("Difference"));
    println!("a whole 10x10 demo at level 3, headless: {:.1} ms", 1000.0 * demo.seconds);
}
