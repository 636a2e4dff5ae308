//! Times Casio BASIC at full speed, the drawing of six curves, fits, tables, calculus, TACTIX's
//! moves, and typing with memory full.
//!
//!     cargo bench --bench basic

#[expect(dead_code, reason = "this benchmark has no baseline")]
mod timing;

use std::time::{Duration, Instant};

use cfx9850g::{Calculator, Key, Millis, RamStore, Store};

const PASSES: u32 = 10_000_000;
const CURVES: &str =
    "SIN XTT EXE COS XTT EXE TAN XTT EXE 2 SIN 2 XTT EXE 3 COS 3 XTT EXE TAN 2 XTT EXE";

/// 32 bytes in memory.
const PROGRAM_LINES: &str = "Locate 1,2,\"SCORE\"\nX-1->X\nX<>0=>Goto 1\nsin A->B\n";

fn main() {
    countdown();
    curves();
    modes();
    calculus();
    for (level, side) in (1..=3).flat_map(|level| [(level, 6), (level, 10)]) {
        tactix_moves(level, side);
    }
    for (what, listing) in
        [("one program", programs(1, 8000)), ("1,000 programs", programs(1000, 7))]
    {
        let store = full_memory(&listing);
        typing(&format!("editor, {what}"), &store, "LOG F2", "1 ADD 2 EXE");
        typing(&format!("Program List, {what}"), &store, "LOG", "DOWN UP");
    }
    going_back(&full_memory(&programs(999, 7)));
    typing("RUN", &full_memory(&programs(1, 8000)), "1", "1 ADD SHIFT NEG EXE");
}

fn tap(calculator: &mut Calculator, key: Key) {
    calculator.press(key);
    calculator.release(key);
}

fn keys(names: &str) -> impl Iterator<Item = Key> + Clone {
    names.split(' ').map(|name| name.parse().unwrap())
}

fn programs(count: usize, repeats: usize) -> String {
    (0..count).map(|index| format!("@@ Prog P{index}\n{}", PROGRAM_LINES.repeat(repeats))).collect()
}

/// The programs, and all the lists, matrices and pictures that fit.
fn full_memory(listing: &str) -> RamStore {
    let numbers = |count: usize| format!("[{}]", vec!["\"0.142857142857143\""; count].join(","));
    let mut data = "version = 1\n".to_owned();
    for slot in 1..=6 {
        data += &format!("pictures.{slot} = \"{}\"\n", format!("{} ", "1".repeat(127)).repeat(63));
        for file in 1..=6 {
            data += &format!("lists.file{file}-list{slot} = {}\n", numbers(255));
        }
    }
    for name in ["a", "ans"] {
        data += &format!("matrices.{name} = [{}]\n", vec![numbers(128); 100].join(","));
    }
    let mut store = RamStore::default();
    store.write("calculator.toml", data.as_bytes()).unwrap();
    store.link_folder().write("all.txt", listing.as_bytes()).unwrap();
    let mut calculator = Calculator::new(1, store.clone());
    keys("LN F2 EXE").for_each(|key| tap(&mut calculator, key));
    assert!(calculator.text().contains("Received"), "{}", calculator.text());
    assert_eq!(calculator.take_warnings(), [""; 0]);
    store
}

/// Types ten keys a second for five seconds, with a frame every 10 ms.
fn typing(what: &str, store: &RamStore, opening: &str, typed: &str) {
    let mut calculator = Calculator::new(1, store.clone());
    let mut frame = |key: Option<Key>| {
        let start = Instant::now();
        if let Some(key) = key {
            tap(&mut calculator, key);
        }
        calculator.advance(Millis(10));
        std::hint::black_box(calculator.lcd());
        start.elapsed()
    };
    let first_opening = keys(opening).map(|key| frame(Some(key))).max().unwrap();
    let frames =
        keys(typed).cycle().take(50).flat_map(|key| [Some(key)].into_iter().chain([None; 9]));
    let worst = frames.map(&mut frame).max().unwrap();
    let reopening = keys(&format!("MENU {opening}")).map(|key| frame(Some(key))).max().unwrap();
    let idle: Duration = (0..100).map(|_| frame(None)).sum();
    println!(
        "{what}: worst frame {worst:.1?}, idle second {idle:.1?}, \
         first opening {first_opening:.1?}, reopening {reopening:.1?}"
    );
}

/// A program changes a variable, so that memory is kept as it was; then that is undone.
fn going_back(store: &RamStore) {
    let mut calculator = Calculator::new(1, store.clone());
    keys("LOG F3 1 EXE").for_each(|key| tap(&mut calculator, key));
    calculator.paste("A+1->A").unwrap();
    tap(&mut calculator, Key::Exit);
    calculator.save();
    let mut run = || {
        let start = Instant::now();
        tap(&mut calculator, Key::Exe);
        calculator.advance(Millis(100));
        let time = start.elapsed();
        calculator.save();
        time
    };
    let (first, later) = (run(), (0..10).map(|_| run()).max().unwrap());
    let start = Instant::now();
    assert_eq!(calculator.undo().as_deref(), Ok("Prog U"));
    let size = store.read("earlier-states.toml").unwrap().unwrap().len() / 1024;
    println!(
        "keeping a state: first {first:.1?}, later {later:.1?}, undo {:.1?}, ten in {size} KB",
        start.elapsed()
    );
}

/// Plays five demos of the built-in TACTIX at the real pace, and times each move from `>` to `>`.
fn tactix_moves(level: u8, side: u8) {
    let mut seconds = Vec::new();
    for seed in 1..=5 {
        let mut calculator = Calculator::new(seed, RamStore::default());
        let level_key = ["LEFT ", "", "RIGHT "][usize::from(level - 1)];
        let size = "RIGHT ".repeat(usize::from(side - 6) / 2);
        let options =
            format!("LOG EXE LEFT DOWN {level_key}DOWN {size}DOWN {size}DOWN LEFT LEFT EXE");
        for key in keys(&options) {
            calculator.advance(Millis(5000));
            calculator.press(key);
            calculator.advance(Millis(50));
            calculator.release(key);
        }
        let mut turns = Vec::new();
        while !calculator.text().contains("EXE:AGAIN") {
            if calculator.text().contains([">P1", ">P2"][turns.len() % 2]) {
                turns.push(calculator.now().0 as f64 / 1000.0);
            }
            calculator.advance(Millis(50));
        }
        assert_eq!(turns.len(), usize::from(side * side));
        seconds.extend(turns.windows(2).map(|turn| turn[1] - turn[0]));
    }
    let (mean, longest) = (
        seconds.iter().sum::<f64>() / seconds.len() as f64,
        seconds.iter().copied().fold(0.0, f64::max),
    );
    println!("TACTIX at level {level} on {side}×{side}: mean {mean:.1} s, longest {longest:.1} s");
}

fn countdown() {
    let countdown = format!("{PASSES}->X\nLbl 1\nX-1->X\nX<>0=>Goto 1\n\"END\"");
    let arguments =
        ["run", "-", "--headless", "--speed", "max", "--keys", "wait:20000", "--print", "text"];
    let run = timing::best_of(5, timing::CFX, &arguments, &countdown);
    assert!(run.output.contains("END"), "the countdown has not ended");
    println!("countdown: {:.2} million passes a second", f64::from(PASSES) / run.seconds / 1e6);
}

fn curves() {
    let mut calculator = Calculator::new(1, RamStore::default());
    keys(&format!("5 {CURVES}")).for_each(|key| tap(&mut calculator, key));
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

/// The median time from the last of some keys until the screen is no longer busy and shows `end`.
fn time_of(data: &str, opening: &str, last_keys: &str, end: &str) -> Duration {
    let mut store = RamStore::default();
    store.write("calculator.toml", format!("version = 2\n{data}").as_bytes()).unwrap();
    let run = |_| {
        let mut calculator = Calculator::new(1, store.clone());
        keys(opening).for_each(|key| tap(&mut calculator, key));
        let start = Instant::now();
        keys(last_keys).for_each(|key| tap(&mut calculator, key));
        while !calculator.text().contains(end) {
            assert!(calculator.now() < Millis(5000), "{}", calculator.text());
            calculator.advance(Millis(10));
        }
        start.elapsed()
    };
    let mut times = Vec::from_iter((0..21).map(run));
    times.sort();
    times[10]
}

fn modes() {
    let list = |value: fn(f64) -> f64| {
        Vec::from_iter((1..=255).map(|row| format!("\"{:.13}\"", value(f64::from(row) / 7.0))))
            .join(",")
    };
    let lists = format!(
        "[lists]\nfile1-list1 = [{}]\nfile1-list2 = [{}]",
        list(|x| x),
        list(|x| x.sqrt() + x.sin())
    );
    // The results, and then DRAW with the points.
    let models = ["F1", "F2", "F3", "F4", "F5", "F6 F1", "F6 F2", "F6 F3"];
    let fits = models.map(|model| time_of(&lists, "2 F2 F3", &format!("{model} F6"), "X^4"));
    println!("a fit of 255 points and its graph, for each model: {fits:.1?}");

    let formulas =
        ["\\sin X", "\\ln X", "\\e^x(X/9)", "X^1.5", "\\sqrtX", "X^3-2X"].into_iter().zip(1..);
    let functions = String::from_iter(
        formulas.map(|(formula, slot)| format!("functions.{slot}.formulas = ['{formula}', '']\n")),
    );
    let range = "[variables]\nf-start = '1'\nf-end = '255'\nf-pitch = '1'";
    println!(
        "a table of 255 rows and six functions: {:.1?}",
        time_of(&(functions + range), "7", "F6", "G·PL")
    );

    let dyna = "functions.1.formulas = ['A\\sin (AX)', '']\n[variables]\nd-start = '0.1'\nd-end = '5'\nd-pitch = '0.1'";
    println!("50 frames of DYNA: {:.1?}", time_of(dyna, "6 F4", "F6", "A=0.1"));
}

/// Each formula is stored as Y1 and worked out in RUN or searched by G-Solv. Beside it is what the
/// screen must then show.
fn calculus() {
    let in_run = [
        ("\\d/dx(X^X\\sin X,2)", "4.493710152"),
        ("\\Solve(\\cos X=X,0)", "0.7390851332"),
        ("\\Solve(X^5-5X^4+10X^3-10X^2+5X-1,7)+0.5", "1.5"),
        ("\\Solve((4X+3)/(X-47)=4,0)", "No root"),
        ("\\Integral(\\sqrt(1-X^2),-1,1)", "1.570796327"),
        ("\\Integral(\\ln X/\\sqrtX,0,1)", "-4"),
        ("\\Integral(3+\\e^x(-((X-47)/0.05)^2),0,100)", "300.0886227"),
        ("\\Sum \\FMin((X-4)^8+3,-3,47)+0.5", "7.5"),
        ("\\Solve(\\Integral(\\e^x(-X^2),0,X)=0.5,1)", "0.5510394276"),
        ("\\Integral(\\sin X,0,10000)", "1.952155368"),
        ("\\Integral(\\sin (1/X),0,1)", "Gave up"),
        ("\\Solve(\\sin X+\\cos X=1.5,0)", "Gave up"),
    ];
    let roots = [("X^3-0.01X", "ROOT →"), ("\\tan X-X", "ROOT →"), ("\\sin (1/X)", "ROOT →")];
    let cases = in_run.map(|case| (case, "1 VARS F4 F1 1", "EXE"));
    for ((formula, end), opening, last_keys) in
        cases.into_iter().chain(roots.map(|case| (case, "5 F1", "F6 F5 F1")))
    {
        let data = format!("functions.1.formulas = ['{formula}', '']");
        println!(
            "{}, {end}: {:.1?}",
            formula.replace('\\', ""),
            time_of(&data, opening, last_keys, end)
        );
    }
}
