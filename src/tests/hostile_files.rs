//! Cut and mutated files for every parser: each is read or refused, and none panics.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::basic::files::code::tests as program_code;
use crate::basic::files::{self, Archive, Format};
use crate::host::backups;
use crate::host::front::Settings;
use crate::host::keymap::{self, Keymap};
use crate::host::script::Script;
use crate::host::skin::Skin;
use crate::memory::Backup;
use crate::snake::code::SnakeCode;
use crate::snake::files::Recording;
use crate::snake::{Brain, Chance, Lineup, Snake};
use crate::support::code;
use crate::support::text::decode;
use crate::tactix::{Level, Position};
use crate::{Calculator, Millis, RamStore, Store};

const CHALLENGE: &str = "T8JH3-YM7W5-ZEWSY-C5B7P-0VR9Y-VP2GB-8AS";
const GAME_BY_LINK: &str = "T7PTJ-J1KXC-NNPJP-V88EZ-RZG1P-1REGG-H0B";
/// The spellings of programs that are published as text.
const PUBLISHED_LISTING: &str = "'ProgramMode:RUN\n==A==\n// c\nLbl th\n[sqrt] 1|2🡪th↲\n\
    \"_#E6A6_\\\"\nB\"⦟\n@@ Prog \"B\" ( )";

/// Reads a file and uses what it holds. Returns whether it was accepted.
type Parser = Box<dyn Fn(&[u8]) -> bool + Sync>;

fn snake(name: &str, bytes: &[u8]) -> bool {
    let Ok(snake) = Snake::from_file(name, bytes) else { return false };
    assert_eq!(snake.to_string().parse::<Snake>().unwrap().cards, snake.cards);
    let brain = Brain::new(&snake);
    Lineup::new([Some(&brain), None, Some(&brain), None]).play_round(&mut Chance::new(1));
    true
}

/// What is accepted must come back from CAT and text, be readable as G1M, and is run for a second.
fn program_file(bytes: &[u8]) -> bool {
    let Ok(archive) = files::read("a", bytes) else { return false };
    for format in [Format::Cat, Format::Text] {
        let written = Archive::of(archive.items.clone()).write(format);
        assert!(files::read("a", &written).unwrap().programs().eq(archive.programs()));
    }
    if archive.programs().next().is_some() {
        let later = files::read("a", &archive.write(Format::G1m)).unwrap();
        assert_eq!(later.programs().count(), archive.programs().count());
    }
    let store = RamStore::default();
    store.link_folder().write("a", bytes).unwrap();
    play(&mut Calculator::new(1, store), "LN F2 EXE MENU LOG EXE 1 EXE EXE LEFT");
    true
}

/// `|` parts the files.
fn several_files(bytes: &[u8]) -> bool {
    let names = ["MAIN.txt", "B.txt", "C.txt"].map(String::from);
    let files = names.into_iter().zip(bytes.split(|&byte| byte == b'|').map(Vec::from));
    opened(|calculator| calculator.open_files(files.collect()))
}

fn link(target: &str) -> bool {
    opened(|calculator| calculator.open_link(target))
}

fn opened(open: impl FnOnce(&mut Calculator) -> Result<(), String>) -> bool {
    let mut calculator = Calculator::new(1, RamStore::default());
    let is_accepted = open(&mut calculator).is_ok();
    play(&mut calculator, "F1 EXE");
    is_accepted
}

fn backup(bytes: &[u8]) -> bool {
    let Ok(backup) = backups::read(bytes) else { return false };
    let mut store = RamStore::default();
    backup.plan(&store).unwrap().carry_out(&mut store).unwrap();
    let saved = Backup::of(&store, backups::holds).unwrap().to_bytes();
    assert!(Backup::looks_like_one(&saved));
    backups::read(&saved).unwrap().plan(&store).unwrap().before().is_none()
}

fn play(calculator: &mut Calculator, keys: &str) {
    for key in keys.split_whitespace().map(|name| name.parse().unwrap()) {
        calculator.press(key);
        calculator.release(key);
        calculator.advance(Millis(if calculator.status().is_busy { 200 } else { 10 }));
        calculator.text();
    }
}

/// Puts the file in memory, and goes through the screens that show it.
fn remembered(name: &str, bytes: &[u8], keys: &str) -> bool {
    let mut store = RamStore::default();
    store.write(name, bytes).unwrap();
    let mut calculator = Calculator::new(1, store);
    calculator.set_date(2026, 12, 25);
    let settings = calculator.memory().load::<Settings>().unwrap_or_default();
    play(&mut calculator, keys);
    calculator.take_warnings().is_empty() && (settings != Settings::default()) == keys.is_empty()
}

fn case(parser: impl Fn(&[u8]) -> bool + Sync + 'static, sample: Vec<u8>) -> (Parser, Vec<u8>) {
    (Box::new(parser), sample)
}

fn parsers() -> Vec<(Parser, Vec<u8>)> {
    let sample = |name: &str| std::fs::read(format!("tests/formats/v1/{name}")).unwrap();
    let stored = |folder: &str, name: &'static str, keys: &'static str| {
        let sample = std::fs::read(format!("tests/formats/{folder}/{name}")).unwrap();
        case(move |bytes| remembered(name, bytes, keys), sample)
    };
    let later_programs = files::read("", files::tests::LATER_LISTING.as_bytes()).unwrap();
    let snake_code = SnakeCode(crate::snake::library::BUILT_IN[23].clone()).to_string();
    vec![
        case(|bytes| snake("a.snake", bytes), sample("SAMPLE.snake")),
        case(|bytes| snake("a.snk", bytes), crate::snake::library::BUILT_IN[23].to_snk().unwrap()),
        case(|bytes| Recording::read(bytes).is_ok(), crate::snake::tests::recorded_duel().0),
        case(
            |bytes| decode(bytes).parse::<Position>().map(|at| Level::THREE.choose(&at)).is_ok(),
            b"3,-,1,6/-,2,99,4 r2".to_vec(),
        ),
        case(
            |bytes| Script::default().append(&decode(bytes)).is_ok(),
            b"seed:1 EXE # a\ndown:UP wait:90 up:UP shot:a click:3,4 type:a1 date:2026-12-25"
                .to_vec(),
        ),
        case(
            |bytes| Keymap::with_overrides(&decode(bytes)).map(|map| map.table()).is_ok(),
            keymap::TEMPLATE.into(),
        ),
        case(|bytes| Skin::parse(&decode(bytes)).map(Skin::draw_once).is_ok(), sample("skin.toml")),
        stored("v1", "window.toml", ""),
        stored("next", "window.toml", ""),
        stored("v1", "tactix-options.toml", "TAN F2 UP EXIT EXE 1"),
        stored("v1", "tactix-game.toml", "TAN EXE F2 1 2 EXIT"),
        stored("v1", "tactix-highscores.toml", "TAN F4 UP"),
        stored("v1", "snake-progress.toml", "FRAC F3 EXIT F4 EXIT F2 EXE EXIT"),
        stored("added", "tactix-game.toml", "TAN EXE F1 1 2 EXIT"),
        stored("added", "tactix-history.toml", "TAN 3 EXE ADD EXIT F5 EXE F5"),
        stored("added", "tactix-records.toml", "TAN F4 F5"),
        stored("added", "tactix-puzzles.toml", "TAN 1 F4"),
        stored("added", "tactix-daily.toml", "TAN 2 F2 EXE EXIT EXIT EXE 1"),
        stored("added", "snake-lessons.toml", "FRAC 1 F5 EXE F4 UP EXE F5 EXE F1"),
        stored("added", "snake-options.toml", "FRAC EXE F2 F3"),
        case(program_file, sample("SAMPLE.txt")),
        case(program_file, files::tests::LATER_LISTING.into()),
        case(program_file, PUBLISHED_LISTING.into()),
        case(program_file, later_programs.write(Format::Cat)),
        case(program_file, files::tests::cat_sample()),
        case(several_files, b"Prog \"B.txt\"\nProg \"C\"|'ProgramMode:RUN\n1->A|==C==\nA".to_vec()),
        case(backup, std::fs::read("tests/formats/added/cfx-memory.toml").unwrap()),
        case(backup, std::fs::read("tests/formats/next/cfx-memory.toml").unwrap()),
        stored("next", "tactix-game.toml", "TAN 3 EXE 1 EXIT 3 DOWN EXE F2 EXIT EXE"),
        stored("next", "tactix-friends.toml", "TAN 4 EXE 1 EXIT DOWN EXE F5 F5 EXIT EXIT F1"),
        stored(
            "next",
            "tactix-history.toml",
            "TAN 3 EXE EXIT DOWN F2 EXIT 3 UP EXE ADD EXIT F5 F5",
        ),
        stored("next", "tactix-puzzles.toml", "TAN 1 1 F4"),
        stored("next", "tactix-training.toml", "TAN 5 1 F1 F6 EXIT 6 EXE"),
        stored("next", "earlier-states.toml", "COS F4 EXE"),
        stored("next", "tactix-basic.toml", "LOG EXE"),
        stored("next", "snake-pens.toml", "FRAC F4 EXE EXE 5 EXIT"),
        stored("next", "snake-undo.toml", "FRAC F3 F2 EXE 5 EXIT EXE F3 F3"),
        case(|bytes| link(&decode(bytes)), format!("https://a.example/#{snake_code}").into()),
        // A mutated code would get no further than its checksum.
        case(|bytes| link(&code::encode('S', bytes)), code::decode('S', &snake_code).unwrap()),
        case(|bytes| link(&code::encode('T', bytes)), code::decode('T', CHALLENGE).unwrap()),
        case(|bytes| link(&code::encode('T', bytes)), code::decode('T', GAME_BY_LINK).unwrap()),
        case(program_file, program_code::SAMPLE.into()),
        case(
            |bytes| link(&program_code::packed(bytes)),
            program_code::unpacked(program_code::SAMPLE),
        ),
        case(|bytes| pasted("4", bytes), b"x\ty\r\n1,5\t-2E3\r\n1/3\t1.200".to_vec()),
        case(|bytes| pasted("3", bytes), b"x,y\n1,200\n3,4".to_vec()),
        case(|bytes| pasted("1", bytes), "Hex:ff->a:\"ä\":sin⁻¹ 10⁻³x².e^2 // 5".into()),
        case(program_file, files::tests::cas_sample()),
        case(program_file, files::tests::g1m_sample()),
        stored("v1", "calculator.toml", "5 F6 F1 RIGHT F2 F5 F3 F5 F1 MENU COS DOWN DOWN EXE"),
        stored(
            "v2",
            "calculator.toml",
            "2 F1 F4 F6 SHIFT F1 RIGHT MENU 3 EXE MENU XTT F1 EXE F1 MENU 7 F6 F6 MENU 8 F6 F4 EXE EXE \
             MENU 6 F6 UP MENU 5 F6 F5 F1 MENU 1 2 OPTN F5 F2 EXE VARS F6 F1 F4 EXE MENU COS UP EXE",
        ),
        stored("v1", "programs.toml", "LOG EXE AC AC F2 F2 MENU LN F1 F2"),
        stored("v1", "display.toml", "SIN"),
    ]
}

/// Types the text into a mode, takes some of it back, and pastes it.
fn pasted(mode: &str, bytes: &[u8]) -> bool {
    let (mut calculator, text) = (Calculator::new(1, RamStore::default()), decode(bytes));
    calculator.press(mode.parse().unwrap());
    let is_taken = calculator.paste(&text).is_ok();
    for character in text.chars().chain("\u{8}".repeat(9).chars()) {
        calculator.type_character(character);
    }
    is_taken
}

fn mutated(sample: &[u8], rng: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let awkward = [
        "-",
        "0",
        "99999999999999999999",
        "255",
        "nan",
        "\"",
        "[",
        "\n",
        "\0",
        "\x1b",
        "ä",
        "../",
        " ",
    ];
    let mut bytes = sample.to_vec();
    for _ in 0..rng.random_range(1..=3) {
        let start = rng.random_range(0..=bytes.len());
        let end = (start + rng.random_range(0..4)).min(bytes.len());
        let replacement = match rng.random_range(0..4) {
            0 => Vec::new(),
            1 => vec![rng.random(); end - start],
            2 => bytes[start..end].repeat(rng.random_range(2..40)),
            _ => awkward.choose(rng).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(start..end, replacement);
    }
    bytes
}

#[test]
fn no_cut_or_mutated_file_makes_a_parser_panic() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(9850);
    let rounds = std::env::var("CFX_FUZZ_ROUNDS").map_or(500, |rounds| rounds.parse().unwrap());
    for (index, (parse, sample)) in parsers().into_iter().enumerate() {
        assert!(parse(&sample), "parser {index} refuses its sample");
        let cuts = (0..sample.len())
            .step_by(sample.len().div_ceil(200))
            .map(|length| sample[..length].to_vec());
        let files = Vec::from_iter(cuts.chain((0..rounds).map(|_| mutated(&sample, &mut rng))));
        let accepted = files.par_iter().filter(|file| parse(file)).count();
        assert!(accepted < files.len(), "parser {index} accepts anything");
    }
}
