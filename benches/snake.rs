//! Times `cfx snake battle` on one core, and compares it with another engine if one is given.
//!
//!     cargo bench --bench snake -- [--baseline PROGRAM] [SNAKE FILES]
//!
//! The baseline is run as `PROGRAM battle --seed 1 --rounds 10000 FILES`, and must print the same JSON.

mod timing;

const ROUNDS: u32 = 10_000;

fn main() {
    let (baseline, mut snakes) = timing::arguments();
    if snakes.is_empty() {
        snakes = ["CHAMPION", "PYTHON", "STALKER", "HAWK"]
            .map(|name| format!("snakes/{name}.snake"))
            .into();
    }
    let rounds = ROUNDS.to_string();
    let mut battle = vec!["battle", "--seed", "1", "--rounds", &rounds];
    battle.extend(snakes.iter().map(String::as_str));

    let ours =
        timing::best_of(5, timing::CFX, &[&["snake"], &battle[..], &["--json"]].concat(), "");
    println!("cfx: {:.3} s, {:.0} rounds a second", ours.seconds, f64::from(ROUNDS) / ours.seconds);
    if let Some(program) = baseline {
        let theirs = timing::best_of(3, &program, &battle, "");
        assert!(theirs.output == ours.output, "the two engines disagree");
        println!(
            "baseline: {:.3} s, same output; ratio {:.1}",
            theirs.seconds,
            theirs.seconds / ours.seconds
        );
    }
}
