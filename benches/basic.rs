//! Times Casio BASIC at full speed, and the drawing of six curves.
//!
//!     cargo bench --bench basic

#[expect(dead_code, reason = "this benchmark has no baseline")]
mod timing;

use std::time::Instant;

use cfx9850g::{Calculator, Key, Millis, RamStore};

const PASSES: u32 = 10_000_000;
const CURVES: &str =
    "SIN XTT EXE COS XTT EXE TAN XTT EXE 2 SIN 2 XTT EXE 3 COS 3 XTT EXE TAN 2 XTT EXE";

fn main() {
    let countdown = format!("{PASSES}->X\nLbl 1\nX-1->X\nX<>0=>Goto 1\n\"END\"");
    let arguments =
        ["run", "-", "--headless", "--speed", "max", "--keys", "wait:20000", "--print", "text"];
    let run = timing::best_of(5, timing::CFX, &arguments, &countdown);
    assert!(run.output.contains("END"), "the countdown has not ended");
    println!("countdown: {:.2} million passes a second", f64::from(PASSES) / run.seconds / 1e6);

    let mut calculator = Calculator::new(1, RamStore::default());
    let tap = |calculator: &mut Calculator, key| {
        calculator.press(key);
        calculator.release(key);
    };
    format!("5 {CURVES}").split(' ').for_each(|name| tap(&mut calculator, name.parse().unwrap()));
    tap(&mut calculator, Key::F6);
    calculator.advance(Millis(1000));
    let finished = calculator.lcd();
    let mut draw = |_| {
        // Within one visit, DRAW would show the graph that is there.
        tap(&mut calculator, Key::Menu);
        tap(&mut calculator, Key::Five);
        let (start, began) = (Instant::now(), calculator.now());
        tap(&mut calculator, Key::F6);
        while calculator.lcd() != finished {
            calculator.advance(Millis(10));
        }
        (start.elapsed(), calculator.now() - began)
    };
    let mut times = Vec::from_iter((0..21).map(&mut draw));
    times.sort();
    println!("six curves: {:.1?}, and {} ms of calculator time", times[10].0, times[10].1.0);
}
