//! Everything that was public, with its exact type. If this file compiles, so do the users' programs.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::str::FromStr;

use cfx9850g::snake::{Brain, Chance, End, FileError, Lineup, Outcome, Snake};
use cfx9850g::tactix::{
    Cell, Game, IllegalMove, Jump, Level, Line, Move, ParseError, Position, Side, Size, Solution,
    Solver, Unsolved,
};
use cfx9850g::{
    Calculator, Key, Layer, Lcd, MatrixPosition, Millis, Modifiers, Pen, RamStore, Store,
    UnknownKey,
};

macro_rules! signatures {
    ($($item:path: $type:ty;)*) => { $(const _: $type = $item;)* };
}

macro_rules! traits {
    ($($type:ty: $($bound:path),+;)*) => {
        $(const _: () = {
            const fn has<T: $($bound +)+ Send + Sync>() {}
            has::<$type>()
        };)*
    };
}

signatures! {
    cfx9850g::cfx_main: fn() -> std::process::ExitCode;
    Calculator::new: fn(u64, RamStore) -> Calculator;
    Calculator::press: fn(&mut Calculator, Key);
    Calculator::release: fn(&mut Calculator, Key);
    Calculator::advance: fn(&mut Calculator, Millis);
    Calculator::now: fn(&Calculator) -> Millis;
    Calculator::lcd: fn(&Calculator) -> Lcd;
    Calculator::text: fn(&Calculator) -> String;
    Calculator::is_down: fn(&Calculator, Key) -> bool;
    Calculator::modifiers: fn(&Calculator) -> Modifiers;
    Calculator::save: fn(&mut Calculator);
    Calculator::take_warnings: fn(&mut Calculator) -> Vec<String>;
    Key::ALL: [Key; 50];
    Key::name: fn(Key) -> &'static str;
    Key::legend: fn(Key, Layer) -> Option<&'static str>;
    Key::matrix: fn(Key) -> MatrixPosition;
    Key::getkey_code: fn(Key) -> Option<u8>;
    Lcd::WIDTH: usize;
    Lcd::HEIGHT: usize;
    Lcd::pixel: fn(&Lcd, i32, i32) -> Option<Pen>;
    Lcd::pixels: fn(&Lcd) -> &[Pen];
    Millis: fn(u64) -> Millis;
    Millis::ZERO: Millis;
    Modifiers::layer: fn(Modifiers) -> Layer;
    Modifiers::is_locked: fn(Modifiers) -> bool;

    Side::BOTH: [Side; 2];
    Side::other: fn(Side) -> Side;
    Line::new: fn(u8) -> Option<Line>;
    Line::number: fn(Line) -> u8;
    Size::new: fn(u8, u8) -> Option<Size>;
    Size::height: fn(Size) -> u8;
    Size::width: fn(Size) -> u8;
    Position::size: fn(&Position) -> Size;
    Position::mover: fn(&Position) -> Side;
    Position::line: fn(&Position) -> Line;
    Position::number: fn(&Position, Cell) -> Option<u8>;
    Position::numbers_left: fn(&Position) -> usize;
    Position::is_over: fn(&Position) -> bool;
    Position::cell: fn(&Position, Line) -> Cell;
    Position::play: fn(&mut Position, Line) -> Result<u8, IllegalMove>;
    Game::new: fn(Position) -> Game;
    Game::opening: fn(&Game) -> &Position;
    Game::position: fn(&Game) -> &Position;
    Game::moves: fn(&Game) -> &[Move];
    Game::play: fn(&mut Game, Line) -> Result<Move, IllegalMove>;
    Game::take_back_to: fn(&mut Game, usize);
    Game::score: fn(&Game, Side) -> u32;
    Game::difference: fn(&Game) -> u32;
    Game::leader: fn(&Game) -> Option<Side>;
    Move::line: fn(&Move) -> Line;
    Level::new: fn(u8) -> Option<Level>;
    Level::number: fn(Level) -> u8;
    Level::choose: fn(Level, &Position) -> Option<Line>;
    Solver::new: fn(usize) -> Solver;

    Snake::name: fn(&Snake) -> &str;
    Snake::from_file: fn(&str, &[u8]) -> Result<Snake, FileError>;
    Snake::to_snk: fn(&Snake) -> Result<Vec<u8>, FileError>;
    Brain::new: fn(&Snake) -> Brain;
    Chance::new: fn(u32) -> Chance;
    Outcome::totals: fn(&[Outcome]) -> [u32; 4];
}

traits! {
    Key: Debug, Copy, Ord, Hash, Display, FromStr<Err = UnknownKey>;
    Key: serde::Serialize, serde::de::DeserializeOwned;
    UnknownKey: Error, Clone, Eq;
    Layer: Debug, Copy, Eq, Hash;
    MatrixPosition: Debug, Copy, Eq, Hash;
    Modifiers: Debug, Copy, Default, Eq;
    Pen: Debug, Copy, Default, Eq, Hash;
    Lcd: Debug, Display, Clone, Eq;
    Millis: Debug, Copy, Default, Ord, Hash;
    Millis: std::ops::Add, std::ops::AddAssign, std::ops::Sub, std::ops::Mul<u64>;
    Side: Debug, Copy, Eq, Hash, Display, FromStr;
    Line: Debug, Copy, Ord, Hash;
    Cell: Debug, Copy, Eq, Hash;
    Size: Debug, Copy, Eq, Hash, Display, FromStr;
    Position: Debug, Copy, Eq, Hash, Display, FromStr<Err = ParseError>;
    Level: Debug, Copy, Ord, Hash, FromStr, serde::Serialize, serde::de::DeserializeOwned;
    Game: Debug, Clone, Eq;
    Move: Debug, Copy, Eq;
    Jump: Debug, Copy, Eq;
    IllegalMove: Error, Copy, Eq;
    ParseError: Error, Clone, Eq;
    Solver: Debug, Copy;
    Solution: Debug, Copy, Eq;
    Unsolved: Error, Copy, Eq;
    Snake: Debug, Clone, Eq, Display, FromStr<Err = FileError>;
    FileError: Error, Clone, Eq;
    Chance: Debug, Copy, Eq;
    Lineup<'static>: Copy;
    End: Debug, Copy, Eq, serde::Serialize;
    Outcome: Debug, Copy, Eq, serde::Serialize;
}

/// A user's store, with only the methods that were required.
struct OwnStore(RamStore);

impl Store for OwnStore {
    fn names(&self) -> io::Result<Vec<String>> {
        self.0.names()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.write(name, bytes)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        self.0.set_aside(name)
    }
}

#[test]
fn a_users_store_keeps_the_memory() {
    let items = RamStore::default();
    let mut store = OwnStore(items.clone());
    let _: (Box<dyn std::any::Any>, Box<dyn Store>) = (store.lock().unwrap(), store.link_folder());
    assert_eq!(store.describe("a"), "a");
    let mut calculator = Calculator::new(1, store);
    for key in [Key::One, Key::Seven, Key::Exe] {
        calculator.press(key);
        calculator.release(key);
    }
    calculator.save();
    assert!(items.read("calculator.toml").unwrap().is_some());
}

#[test]
fn the_keys_keep_their_names_and_order() {
    use Key::*;
    #[rustfmt::skip]
    let keys = [
        F1, F2, F3, F4, F5, F6, Shift, Optn, Vars, Menu, Left, Up, Alpha, Square, Power, Exit, Down,
        Right, Xtt, Log, Ln, Sin, Cos, Tan, Frac, Fd, LParen, RParen, Comma, Store, Seven, Eight,
        Nine, Del, Ac, Four, Five, Six, Mul, Div, One, Two, Three, Add, Sub, Zero, Dot, Exp, Neg, Exe,
    ];
    let names = "F1 F2 F3 F4 F5 F6 SHIFT OPTN VARS MENU LEFT UP ALPHA SQUARE POWER EXIT DOWN RIGHT \
                 XTT LOG LN SIN COS TAN FRAC FD LPAREN RPAREN COMMA STORE 7 8 9 DEL AC 4 5 6 MUL \
                 DIV 1 2 3 ADD SUB 0 DOT EXP NEG EXE";
    assert_eq!((keys, keys.map(Key::name).join(" ").as_str()), (Key::ALL, names));
    assert_eq!(Exe.matrix(), MatrixPosition { ko: 2, ki: 3 });
}

/// Users may match these without a wildcard, so they can gain no variant.
const _: fn(Layer, Pen, Side, IllegalMove) = |layer, pen, side, illegal| {
    let (Layer::Plain | Layer::Shift | Layer::Alpha) = layer;
    let (Pen::Clear | Pen::Blue | Pen::Green | Pen::Orange) = pen;
    let (Side::Columns | Side::Rows) = side;
    let (IllegalMove::OffTheField | IllegalMove::Taken) = illegal;
};

#[test]
fn a_game_of_tactix_is_played_and_solved() {
    let opening: Position = "1,2/3,9 c1".parse().unwrap();
    let Solution { value, best, .. } = Solver::new(1).solve(&opening, |_: u64| true).unwrap();
    assert_eq!((value, best.number()), (5, 1));
    assert_eq!((opening.moves().count(), opening.size().cells().count()), (2, 4));
    for level in [Level::ONE, Level::TWO, Level::THREE, Level::FOUR] {
        assert!(opening.moves().any(|line| Some(line) == level.choose(&opening)));
    }
    let Move { side, cell, number, jump, .. } = Game::new(opening).play(best).unwrap();
    assert_eq!((side, cell, number), (Side::Columns, Cell { row: best, column: best }, 1));
    assert_eq!(jump.map(|Jump { from, to }| [from, to]), None);
    let refusals = [Unsolved::Empty, Unsolved::TooLarge(60), Unsolved::Stopped];
    assert!(refusals.iter().all(|refusal| !refusal.to_string().is_empty()));
}

#[test]
fn a_seed_gives_the_same_round_of_snake_battle() {
    let snake: Snake = include_str!("../formats/v1/SAMPLE.snake").parse().unwrap();
    let brain = Brain::new(&snake);
    let duel = Lineup::new([Some(&brain), None, Some(&brain), None]);
    let Outcome { steps, end, lengths, .. } = duel.play_round(&mut Chance::new(1));
    assert_eq!((steps, end, lengths), (39_u16, End::Stuck, [10_u8, 0, 10, 0]));
    assert!(![End::Last, End::Time, End::Stopped].contains(&end));
}
