//! The built-in Casio BASIC program TACTIX, played by its keys and held to the native engine.

use std::cmp::Reverse;

use cfx9850g::tactix::{Cell, Game, Level, Line, Position, Side};
use cfx9850g::{Key, RamStore};

use crate::Unit;

/// Short enough to see every state that lasts as long as one `Text` command and its statement.
const GLANCE: u64 = 70;
const PATIENCE: u64 = 120_000;
const OPTION_NAMES: [&str; 6] = ["PLAYERS", "LEVEL", "HEIGHT", "WIDTH", "BLINKS", "RANGE"];

#[derive(Debug, Clone, Copy)]
struct Options {
    players: u8,
    level: u8,
    size: (u8, u8),
    blinks: u8,
    range: u8,
}

const DEFAULTS: Options = Options { players: 1, level: 2, size: (6, 6), blinks: 2, range: 9 };
const QUICK: Options = Options { blinks: 0, ..DEFAULTS };

impl Options {
    fn values(self) -> [u8; 6] {
        [self.players, self.level, self.size.0, self.size.1, self.blinks, self.range]
    }

    fn is_person(self, side: Side) -> bool {
        self.players > u8::from(side == Side::Rows)
    }

    /// The move that the program has to make.
    fn computers_move(self, position: &Position) -> Line {
        if self.level == 3 && position.numbers_left() > 12 {
            let rank = |&line: &Line| {
                Reverse((value_of(*position, line, 4), position.number(position.cell(line))))
            };
            return position.moves().min_by_key(rank).unwrap();
        }
        Level::new(self.level).unwrap().choose(position).unwrap()
    }
}

/// Plain minimax, for the depth that no native level has.
fn value_of(mut position: Position, line: Line, plies: u32) -> i32 {
    let gain = i32::from(position.play(line).unwrap());
    let replies = position.moves().filter(|_| plies > 1);
    gain - replies.map(|reply| value_of(position, reply, plies - 1)).max().unwrap_or(0)
}

fn key_for(line: Line) -> Key {
    (line.number() % 10).to_string().parse().unwrap()
}

/// The field's rows, with `.` for a number that has been taken.
type Field = Vec<Vec<String>>;

fn field_of(position: &Position, (height, width): (u8, u8)) -> Field {
    let lines = |count| (1..=count).filter_map(Line::new);
    let text = |cell| position.number(cell).map_or(".".to_owned(), |number| number.to_string());
    lines(height)
        .map(|row| lines(width).map(|column| text(Cell { row, column })).collect())
        .collect()
}

/// The field, if all of it is there. A row starts with its key, and the panel's words may follow.
fn field_on(screen: &str, (height, width): (u8, u8)) -> Option<Field> {
    let is_cell = |word: &String| word == "." || word.parse::<u8>().is_ok();
    let rows = screen.lines().filter_map(|line| {
        let mut words = line.split(' ').map(str::to_owned);
        let (key, cells) = (words.next()?, Vec::from_iter(words.take(width.into())));
        (cells.len() == usize::from(width) && cells.iter().all(is_cell)).then_some((key, cells))
    });
    // The columns' keys may look like one more row.
    let rows = Vec::from_iter(rows);
    let (keys, field): (Vec<_>, Field) =
        rows[rows.len().checked_sub(height.into())?..].iter().cloned().unzip();
    keys.into_iter().eq((1..=height).map(|row| (row % 10).to_string())).then_some(field)
}

impl Unit {
    fn at_basic_title(seed: u64, store: &RamStore) -> Self {
        let mut unit = Self::with_store(seed, store.clone());
        unit.strike(Key::Log).strike(Key::Exe).awaits(">");
        unit
    }

    fn in_basic(seed: u64, options: Options) -> Self {
        let mut unit = Self::at_basic_title(seed, &RamStore::default());
        unit.set(options);
        unit
    }

    /// Unlike a tap it does not wait afterwards, so that no state is missed.
    fn strike(&mut self, key: Key) -> &mut Self {
        self.calculator.press(key);
        self.wait(50);
        self.calculator.release(key);
        self
    }

    fn slow_keys(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.strike(name.parse().unwrap()).wait(500);
        }
        self
    }

    #[track_caller]
    fn until<T>(&mut self, what: &str, find: impl Fn(&str) -> Option<T>) -> T {
        for _ in 0..PATIENCE / GLANCE {
            if let Some(found) = find(&self.calculator.text()) {
                return found;
            }
            self.wait(GLANCE);
        }
        panic!("no {what} in\n{}{}", self.calculator.text(), self.calculator.lcd());
    }

    #[track_caller]
    fn awaits(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contains(text).then_some(()));
        self
    }

    fn option(&self, name: &str) -> u8 {
        let screen = self.calculator.text();
        let mut words = screen.split_whitespace().skip_while(|&word| word != name);
        words.nth(1).unwrap().parse().unwrap()
    }

    fn set(&mut self, options: Options) {
        for (name, value) in OPTION_NAMES.into_iter().zip(options.values()) {
            for _ in 0..20 {
                match i32::from(value) - i32::from(self.option(name)) {
                    0 => break,
                    10.. => self.slow_keys("F2"),
                    1.. => self.slow_keys("RIGHT"),
                    _ => self.slow_keys("LEFT"),
                };
            }
            assert_eq!(self.option(name), value);
            self.slow_keys("DOWN");
        }
    }

    fn start(&mut self, options: Options) -> Game {
        self.strike(Key::Exe).wait(500);
        // The last number is whole once the first turn is marked.
        self.awaits(">");
        let field = self.until("field", |screen| field_on(screen, options.size));
        let is_in_range = |cell: &String| (1..=options.range).contains(&cell.parse().unwrap());
        assert!(field.iter().flatten().all(is_in_range), "{field:?}");
        let rows = Vec::from_iter(field.iter().map(|row| row.join(",")));
        Game::new(format!("{} c1", rows.join("/")).parse().unwrap())
    }

    /// Plays a whole game beside the native engine. `person` makes the people's moves.
    fn play(&mut self, options: Options, person: Level) -> Game {
        let mut game = self.start(options);
        let names = if options.players == 1 { ["YOU", "CPU"] } else { ["P1", "P2"] };
        while !game.position().is_over() {
            let (before, mover) = (*game.position(), game.position().mover());
            self.awaits(&format!(">{}", names[mover as usize]));
            if let Some(jump) = game.moves().last().and_then(|made| made.jump) {
                let [from, to] = [jump.from, jump.to].map(|line| line.number() % 10);
                self.awaits(&format!("{from}→{to}")).shows("SKIP");
            }
            let line = if options.is_person(mover) {
                let line = person.choose(&before).unwrap();
                self.awaits("KEY?").strike(key_for(line));
                line
            } else {
                options.computers_move(&before)
            };
            game.play(line).unwrap();
            if game.position().is_over() {
                break;
            }

            let score = game.score(mover).to_string();
            self.until(&format!("score of {score} after {line:?} in {before}"), |screen| {
                let mut lines = screen.lines();
                lines.find(|line| line.ends_with(names[mover as usize]))?;
                lines.take(2).any(|line| line.rsplit(' ').next() == Some(&score)).then_some(())
            });
            self.awaits(&format!(">{}", names[mover.other() as usize]));
            let expected = Some(field_of(game.position(), options.size));
            let shown = field_on(&self.calculator.text(), options.size);
            assert_eq!(shown, expected, "{options:?} should pick {line:?} in {before}");
        }
        self.check_evaluation(options, &game);
        game
    }

    fn check_evaluation(&mut self, options: Options, game: &Game) {
        let (names, verdicts) = match options.players {
            1 => (["YOU", "CPU"], ["YOU WIN!", "THE CPU WINS"]),
            _ => (["PLAYER 1", "PLAYER 2"], ["PLAYER 1 WINS", "PLAYER 2 WINS"]),
        };
        self.awaits("EXE:AGAIN");
        self.shows(game.leader().map_or("A DRAW", |side| verdicts[side as usize]));
        for (side, name) in Side::BOTH.into_iter().zip(names) {
            self.shows(&format!("{name} {}\n", game.score(side)));
        }
        self.shows(&format!("DIFFERENCE {}\n", game.difference()));
    }
}

fn play_demos(level: u8, fields: &[((u8, u8), u8)]) {
    for (&(size, range), seed) in fields.iter().zip(1..) {
        let options = Options { players: 0, level, size, range, ..QUICK };
        Unit::in_basic(seed, options).play(options, Level::ONE);
    }
}

#[test]
fn level_1_makes_the_native_moves() {
    play_demos(1, &[((2, 2), 2), ((4, 8), 3), ((10, 4), 99), ((6, 6), 9)]);
}

#[test]
fn level_2_makes_the_native_moves() {
    play_demos(2, &[((2, 2), 9), ((2, 10), 4), ((8, 2), 20), ((6, 6), 2), ((8, 8), 5)]);
}

#[test]
fn level_2_makes_the_native_moves_on_the_largest_field() {
    play_demos(2, &[((10, 10), 99)]);
}

#[test]
fn level_3_looks_four_plies_ahead_and_is_the_native_level_3_at_the_end() {
    play_demos(3, &[((2, 2), 9), ((4, 4), 3), ((2, 8), 99), ((8, 4), 30), ((6, 6), 9)]);
}

#[test]
fn two_people_reach_row_and_column_10_with_the_key_0() {
    let options = Options { players: 2, size: (10, 10), ..QUICK };
    let game = Unit::in_basic(1, options).play(options, Level::ONE);
    for side in Side::BOTH {
        assert!(game.moves().iter().any(|made| made.side == side && made.line().number() == 10));
    }
}

#[test]
fn keys_for_no_number_are_ignored_and_exit_leaves() {
    let options = Options { players: 2, size: (2, 4), ..QUICK };
    let mut unit = Unit::in_basic(1, options);
    let mut game = unit.start(options);
    unit.awaits("KEY?").slow_keys("3 5 0 EXE DOT DEL F1 ADD 1").awaits(">P2");
    unit.awaits("KEY?").slow_keys("1 5").wait(3000).shows(">P2").shows("KEY?");
    game.play(Line::new(1).unwrap()).unwrap();
    let shown = field_on(&unit.calculator.text(), options.size);
    assert_eq!(shown, Some(field_of(game.position(), options.size)));
    unit.slow_keys("EXIT").awaits("EXIT:QUIT").slow_keys("EXIT").awaits("THANKS FOR PLAYING");
}

#[test]
fn exit_stops_a_demo() {
    let options = Options { players: 0, ..DEFAULTS };
    let mut unit = Unit::in_basic(1, options);
    unit.start(options);
    unit.slow_keys("EXIT").wait(8000).shows("EXIT:QUIT");
}

#[test]
fn a_chosen_number_blinks_as_often_as_set() {
    for blinks in [0, 1, 3] {
        let options = Options { players: 2, size: (2, 2), blinks, ..DEFAULTS };
        let mut unit = Unit::in_basic(1, options);
        let whole = Some(field_of(unit.start(options).position(), options.size));
        unit.awaits("KEY?").strike(key_for(Line::new(2).unwrap()));
        let mut is_whole = Vec::from_iter(
            (0..100).map(|_| field_on(&unit.wait(30).calculator.text(), options.size) == whole),
        );
        is_whole.dedup();
        assert_eq!(is_whole, [true, false].repeat(usize::from(blinks) + 1));
    }
}

#[test]
fn options_start_as_the_native_defaults_and_keep_to_their_limits() {
    let mut unit = Unit::at_basic_title(1, &RamStore::default());
    assert_eq!(OPTION_NAMES.map(|name| unit.option(name)), DEFAULTS.values());
    unit.shows("HIGHSCORE 0");
    assert_eq!(unit.slow_keys("RIGHT RIGHT").option("PLAYERS"), 0);
    assert_eq!(unit.slow_keys("F1").option("RANGE"), 2);
    assert_eq!(unit.slow_keys("LEFT F2").option("RANGE"), 99);
    assert_eq!(unit.slow_keys("UP UP LEFT LEFT LEFT").option("WIDTH"), 10);
}

#[test]
fn the_highscore_and_the_options_survive_a_restart() {
    let (store, options) = (RamStore::default(), Options { range: 50, ..QUICK });
    let mut unit = Unit::at_basic_title(1, &store);
    unit.set(options);
    let mut highscore = 0;
    for person in [Level::FOUR, Level::ONE, Level::FOUR] {
        let game = unit.play(options, person);
        let is_record = game.leader() == Some(Side::Columns) && game.difference() > highscore;
        if is_record {
            highscore = game.difference();
        }
        let title = if is_record { "NEW HIGHSCORE!" } else { "\nHIGHSCORE" };
        unit.shows(&format!("{title} {highscore}\n"));
    }
    assert!(highscore > 0);
    unit.calculator.save();

    let mut unit = Unit::at_basic_title(2, &store);
    unit.shows(&format!("HIGHSCORE {highscore}\n"));
    assert_eq!(OPTION_NAMES.map(|name| unit.option(name)), options.values());
}

#[test]
fn other_wins_are_no_highscore() {
    let ranked = Options { range: 50, ..QUICK };
    for options in [
        Options { level: 1, ..ranked },
        Options { size: (4, 6), ..ranked },
        Options { size: (6, 4), ..ranked },
        Options { players: 2, ..ranked },
    ] {
        let mut unit = Unit::in_basic(1, options);
        assert_eq!(unit.play(options, Level::FOUR).leader(), Some(Side::Columns), "{options:?}");
        unit.shows("\nHIGHSCORE 0\n");
    }
}

#[test]
#[cfg(feature = "host")]
fn the_export_fits_8_kb_and_has_only_this_models_commands() {
    let folder = tempfile::tempdir().unwrap();
    let cfx = |arguments: [&str; 3]| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_cfx"));
        command.current_dir(&folder).env("CFX_DATA_DIR", folder.path()).args(arguments);
        command.assert().success().stdout("").stderr("");
    };
    cfx(["export", "TACTIX", "tactix.cat"]);
    cfx(["convert", "tactix.cat", "tactix.txt"]);
    let file = std::fs::read_to_string(folder.path().join("tactix.cat")).unwrap();
    let capacities = file.lines().filter_map(|line| line.strip_prefix("Capacity:"));
    let bytes: usize = capacities.map(|number| number.parse::<usize>().unwrap()).sum();
    assert!((1..=8192).contains(&bytes), "{bytes} bytes");
}

#[test]
fn a_whole_demo_at_level_2_takes_a_few_seconds_a_move() {
    let options = Options { players: 0, ..QUICK };
    let mut unit = Unit::in_basic(1, options);
    let began = unit.calculator.now();
    let moves = unit.play(options, Level::ONE).moves().len() as u64;
    assert!((unit.calculator.now() - began).0 < moves * 5000);
}

/// Copies of TACTIX as `cfx export` writes them, which share the user's memory.
#[cfg(feature = "host")]
mod exported {
    use cfx9850g::Store;

    use super::*;

    impl Unit {
        /// Receives the file, runs `lines` in RUN, and starts the program.
        fn with_export(seed: u64, name: &str, lines: &str) -> Self {
            let folder = tempfile::tempdir().unwrap();
            let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_cfx"));
            command.current_dir(&folder).env("CFX_DATA_DIR", folder.path());
            command.args(["export", "TACTIX", name]).assert().success();
            let mut file = std::fs::read(folder.path().join(name)).unwrap();
            // Another name keeps it apart from the built-in program, and puts it first.
            let at = file.windows(6).position(|word| word == b"TACTIX").unwrap();
            file[at] = b'A';
            let mut unit = Self::new(seed);
            unit.store.link_folder().write(name, &file).unwrap();
            unit.keys("LN F2 EXE").shows("Received").keys("MENU 1");
            for line in lines.lines() {
                unit.calculator.paste(line).unwrap();
                unit.wait(2000).keys("EXE AC AC");
            }
            unit.keys("MENU LOG").shows("AACTIX").strike(Key::Exe).awaits(">");
            unit
        }

        fn ink(&self) -> Vec<bool> {
            let lcd = self.calculator.lcd();
            let blank = lcd.pixels()[0];
            lcd.pixels().iter().map(|&pen| pen != blank).collect()
        }

        fn lists_and_matrices(&mut self) -> Vec<Option<toml::Value>> {
            self.calculator.save();
            let mut memory = self.item("calculator.toml").unwrap();
            vec![memory.remove("lists"), memory.remove("matrices")]
        }
    }

    #[test]
    fn the_title_warns_and_can_be_left_with_all_lists_and_matrices_whole() {
        let lists = (1..=6).map(|list| format!("{{{list},7}}→List {list}\n"));
        let lines = String::from_iter(lists) + "[[1,2][3,4]]→Mat A\n[[5,6]]→Mat B";
        for name in ["t.cat", "t.g1m"] {
            let mut unit = Unit::with_export(1, name, &lines);
            unit.shows("OVERWRITES LISTS 1-6,").shows("MAT A AND B").shows("A-Z");
            let at_title = unit.lists_and_matrices();
            let expected = [
                Vec::from_iter((1..=6).map(|list| format!("[\"{list}\", \"7\"]"))),
                vec!["[\"3\", \"4\"]".to_owned(), "[\"5\", \"6\"]".to_owned()],
            ];
            for (saved, expected) in at_title.iter().zip(expected) {
                let saved = saved.as_ref().unwrap().to_string();
                assert!(expected.iter().all(|cells| saved.contains(cells)), "{saved}");
            }
            unit.set(Options { players: 2, level: 3, size: (4, 8), blinks: 0, range: 30 });
            unit.slow_keys("EXIT").awaits("THANKS FOR PLAYING");
            assert_eq!(unit.lists_and_matrices(), at_title);

            unit.keys("AC MENU LOG").strike(Key::Exe).awaits("RANGE 30").awaits(">");
            unit.slow_keys("EXE").awaits("KEY?");
            assert_ne!(unit.lists_and_matrices(), at_title);
        }
    }

    #[test]
    fn the_g1m_shows_the_same_monochrome_screens() {
        let games = [
            (1, 3, (4, 6), 9),
            (2, 1, (8, 8), 99),
            (2, 1, (10, 10), 99),
            (1, 2, (10, 4), 20),
            (2, 1, (2, 10), 99),
        ];
        for ((players, level, size, range), seed) in games.into_iter().zip(1..) {
            let options = Options { players, level, size, range, blinks: 1 };
            let mut units = ["t.cat", "t.g1m"].map(|name| Unit::with_export(seed, name, ""));
            let compare = |[ours, theirs]: &[Unit; 2]| {
                let screens = [ours, theirs].map(|unit| unit.calculator.lcd());
                assert!(ours.ink() == theirs.ink(), "{options:?}\n{}\n{}", screens[0], screens[1]);
            };
            units.iter_mut().for_each(|unit| unit.set(options));
            compare(&units);
            let [mut game, _] = units.each_mut().map(|unit| unit.start(options));
            while !game.position().is_over() {
                let position = *game.position();
                if !options.is_person(position.mover()) {
                    game.play(options.computers_move(&position)).unwrap();
                    continue;
                }
                let line = Level::ONE.choose(&position).unwrap();
                units.iter_mut().for_each(|unit| _ = unit.awaits("KEY?").wait(300));
                compare(&units);
                units.iter_mut().for_each(|unit| _ = unit.strike(key_for(line)).awaits("WAIT"));
                game.play(line).unwrap();
            }
            units.iter_mut().for_each(|unit| unit.check_evaluation(options, &game));
            compare(&units);
        }
    }
}
