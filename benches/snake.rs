//! Times `cfx snake battle` on one core, with the processor's best instructions and with the portable
//! ones, and compares both with another engine if one is given.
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
            .map(|name| format!("src/cartridges/snake/built_in/{name}.snake"))
            .into();
    }
    let rounds = ROUNDS.to_string();
    let mut battle = vec!["battle", "--seed", "1", "--rounds", &rounds];
    battle.extend(snakes.iter().map(String::as_str));

    let baseline = baseline.map(|program| timing::best_of(3, &program, &battle, ""));
    if let Some(theirs) = &baseline {
        println!("baseline: {}", speed(theirs));
    }
    for (name, flags) in [("cfx", &["--json"][..]), ("cfx --portable", &["--json", "--portable"])] {
        let ours = timing::best_of(5, timing::CFX, &[&["snake"], &battle[..], flags].concat(), "");
        let comparison = baseline.as_ref().map(|theirs| {
            assert!(theirs.output == ours.output, "{name} and the baseline disagree");
            format!(", same output; ratio {:.1}", theirs.seconds / ours.seconds)
        });
        println!("{name}: {}{}", speed(&ours), comparison.unwrap_or_default());
    }
}

fn speed(timed: &timing::Timed) -> String {
    format!("{:.3} s, {:.0} rounds a second", timed.seconds, f64::from(ROUNDS) / timed.seconds)
}
