//! Puzzles, the daily field, the last games, the records and challenges.

use cfx9850g::tactix::{Game, Line, Position, Solver};
use cfx9850g::{Key, Layer, Store};

use crate::Unit;
use crate::tactix_review::values;

const FILES: [&str; 4] =
    ["tactix-history.toml", "tactix-records.toml", "tactix-puzzles.toml", "tactix-daily.toml"];

impl Unit {
    fn on_day(&mut self, day: u32) -> &mut Self {
        assert!(self.calculator.set_date(2026, 12, day));
        self
    }

    /// Takes the first number of each line until the evaluation shows.
    pub fn play_carelessly(&mut self) -> &mut Self {
        while !self.wait(3000).calculator.text().contains("SEC/MOVE") {
            self.keys("EXE");
        }
        self
    }

    pub fn type_code(&mut self, code: &str) -> &mut Self {
        for character in code.chars().filter(|&c| c != '-').map(String::from) {
            let on = |layer| Key::ALL.into_iter().find(|key| key.legend(layer) == Some(&character));
            match on(Layer::Alpha) {
                Some(key) => self.keys("ALPHA").tap(key),
                None => _ = self.keys(&character),
            }
        }
        self
    }

    fn first_attempt(&self, date: &str) -> (Game, i64) {
        let day = &self.item("tactix-daily.toml").unwrap()[date];
        let mut game = Game::new(day["field"].as_str().unwrap().parse().unwrap());
        for number in day["moves"].as_array().unwrap() {
            game.play(Line::new(number.as_integer().unwrap() as u8).unwrap()).unwrap();
        }
        (game, day["par"].as_integer().unwrap())
    }
}

#[test]
fn only_a_first_game_says_what_to_do() {
    for (options, ending) in [
        ("", "SUM WINS."),
        ("side = 'rows'", "SUM WINS."),
        ("language = 'german'", "SIEGEN."),
        ("language = 'german'\nside = 'rows'", "SIEGEN."),
        ("size = '10x10'\nrange = 99", "0-9"),
        ("size = '10x10'\nrange = 99\nlanguage = 'german'", "0-9"),
    ] {
        Unit::in_tactix(1, options).keys("EXE").wait(2000).shows(ending);
    }
    let mut unit = Unit::in_tactix(1, "size = '2x2'");
    unit.keys("EXE").shows("PICK A").keys("1").wait(2000).shows("YOU PICK.");
    unit.play_carelessly().keys("F1").shows("COMPUTER");
}

#[test]
fn each_option_has_a_line_that_fits() {
    for language in ["english", "german"] {
        let mut unit = Unit::in_tactix(1, &format!("language = '{language}'"));
        unit.keys("F2");
        for _ in 0..7 {
            for _ in 0..4 {
                let lcd = unit.keys("RIGHT").calculator.lcd().to_string();
                let line = Vec::from_iter(lcd.lines().skip(49).take(5));
                assert!(
                    line.concat().contains('#') && line.iter().all(|row| row.ends_with('.')),
                    "{lcd}"
                );
            }
            unit.keys("DOWN");
        }
    }
}

#[test]
fn a_wrong_move_in_a_puzzle_is_played_out_and_can_be_taken_back() {
    let mut unit = Unit::in_tactix(1, "");
    unit.keys("1")
        .shows("PUZZLE 1")
        .keys("1")
        .wait(300)
        .shows("WRONG MOVE")
        .wait(5000)
        .shows("LOSES\nBY 5");
    unit.keys("EXE 2")
        .wait(2000)
        .keys("EXE")
        .wait(2000)
        .shows("Solved!")
        .keys("EXE")
        .shows("PUZZLE 2");
    unit.restarted()
        .keys("EXE")
        .shows("PUZZLE 2")
        .keys("1")
        .shows("PUZZLE 2")
        .keys("F4")
        .shows("1: 4 numbers OK");
}

#[test]
fn the_hints_solve_puzzles_of_every_kind_and_the_lessons_fit_in_both_languages() {
    for language in ["english", "german"] {
        let mut unit = Unit::in_tactix(1, &format!("language = '{language}'\nblinks = 0"));
        unit.keys("1 F5 F5");
        for solved in 1..=10 {
            let screen = unit.calculator.text();
            assert!(
                screen.lines().rev().skip(1).take(4).any(|line| line.ends_with('.')),
                "{screen}"
            );
            while !unit.calculator.text().contains('!') {
                unit.keys("F1").wait(500).keys("EXE").wait(2000);
            }
            assert_eq!(
                unit.item("tactix-puzzles.toml").unwrap()["solved"].as_array().unwrap().len(),
                solved
            );
            unit.keys("EXE");
        }
    }
}

#[test]
fn the_daily_field_is_won_by_its_par_with_perfect_play() {
    let mut unit = Unit::in_tactix(1, "level = 1\nsize = '2x2'\nplayers = 2");
    unit.on_day(25).keys("2 EXE").wait(20_000);
    let par = unit.first_attempt("2026-12-25").1;
    while let Ok(solution) =
        Solver::new(1).solve(unit.first_attempt("2026-12-25").0.position(), |_| true)
    {
        unit.keys("F1 F2").keys(&solution.best.number().to_string()).wait(8000);
    }
    unit.shows(&format!("You win by {par}!"))
        .shows("A PERFECT GAME")
        .keys("EXE")
        .shows("DAYS IN A ROW 1 WON 1/1");
}

#[test]
fn only_the_first_attempt_counts_also_across_restarts_and_windows() {
    let mut unit = Unit::in_tactix(1, "blinks = 0");
    unit.on_day(24).keys("2 EXE").wait(20_000).keys("1").wait(5000);
    let mut other = unit.restarted();
    other.on_day(24).keys("EXE 2").shows("EXE: Continue").keys("EXE");
    unit.play_carelessly().shows("YOUR RESULT:");
    let first = unit.first_attempt("2026-12-24");
    other.keys("UP").play_carelessly().shows("PRACTICE:");
    unit.keys("EXE").shows("EXE: Practise").keys("EXE 2").wait(5000).shows("F1 HINT");
    assert_eq!(unit.first_attempt("2026-12-24"), first);
    unit.on_day(25)
        .keys("EXIT")
        .shows("DAYS IN A ROW 1")
        .on_day(26)
        .keys("EXIT 2")
        .shows("DAYS IN A ROW 0");
    unit.keys("F2").shows("2026-12-24").shows(&format!("PAR +{}", first.1));
}

#[test]
fn without_a_date_the_daily_field_says_so() {
    let mut unit = Unit::in_tactix(1, "");
    assert!(!unit.calculator.set_date(2026, 2, 30));
    unit.keys("2").shows("THE DATE");
}

#[test]
fn the_last_50_games_are_kept_counted_and_can_be_played_again() {
    let mut unit = Unit::in_tactix(1, "size = '2x2'\nblinks = 0");
    let mut fields = Vec::<Position>::new();
    for _ in 0..52 {
        fields.push(*unit.keys("EXE").saved_game().unwrap().opening());
        unit.play_carelessly().keys("EXE");
    }
    let margins = fields.iter().map(|field| values(field)[0].1.signum());
    let [wins, draws, losses] =
        [1, 0, -1].map(|sign| margins.clone().filter(|&margin| margin == sign).count());
    let mut unit = unit.restarted();
    unit.keys("EXE F4 F5").shows(&format!("LEVEL 2 {wins} {draws} {losses}\n"));
    unit.keys("EXIT 3 UP F5")
        .wait(500)
        .shows("ACCURACY")
        .keys("EXIT EXE")
        .shows("SEC/MOVE")
        .keys("F2");
    assert_eq!(*unit.saved_game().unwrap().opening(), fields[2]);
}

#[test]
fn a_win_that_range_99_has_buried_is_signed_and_found_in_its_own_list() {
    let mut unit = Unit::in_tactix(1, "");
    let entry = |id| {
        format!(
            "[[entry]]\nid = {id}\nname = 'BIG'\ndifference = 200\nsize = '6x6'\nrange = 99\nlevel = 2\n"
        )
    };
    let file = "version = 1\n".to_owned() + &String::from_iter((1..=10).map(entry));
    unit.store.write("tactix-highscores.toml", file.as_bytes()).unwrap();
    unit.keys("EXE")
        .finish_game()
        .shows("BEST TEN ON 6×6 1-9!")
        .keys("SUB XTT EXE")
        .shows("6×6 1-9")
        .shows("1 A ");
    unit.keys("F4")
        .shows("6×6 1-99")
        .shows("1 BIG")
        .keys("F4 UP")
        .shows("Highscores")
        .shows("10 BIG");
}

#[test]
fn a_code_gives_a_friend_the_same_game_and_a_mistyped_one_says_so() {
    for options in ["level = 3\nside = 'rows'", "size = '10x10'\nrange = 99\nblinks = 0"] {
        let mut unit = Unit::in_tactix(1, options);
        let field = *unit.keys("EXE").saved_game().unwrap().opening();
        let headline = unit.play_carelessly().calculator.text().lines().next().unwrap().to_owned();
        assert_eq!(unit.calculator.text_to_copy(), None);
        let code = unit.keys("ADD").calculator.text_to_copy().unwrap();
        assert!(
            unit.calculator.text().replace([' ', '-', '\n'], "").contains(&code.replace('-', ""))
        );

        let mut friend = Unit::in_tactix(2, "");
        let (start, last) = code.split_at(code.len() - 1);
        friend
            .keys("4")
            .type_code(start)
            .type_code(if last == "7" { "8" } else { "7" })
            .keys("EXE")
            .shows("MISTYPED");
        friend.keys("AC").type_code(&code).keys("EXE").shows("beat that?").keys("F1");
        assert_eq!(*friend.saved_game().unwrap().opening(), field);
        friend
            .restarted()
            .keys("EXE EXE")
            .play_carelessly()
            .shows(&headline)
            .shows("YOU ARE LEVEL");
    }
}

#[test]
fn the_samples_of_the_new_formats_open() {
    let mut unit = Unit::new(1);
    for name in FILES.into_iter().chain(["tactix-game.toml"]) {
        unit.store
            .write(name, &std::fs::read(format!("tests/formats/added/{name}")).unwrap())
            .unwrap();
    }
    unit.on_day(25)
        .keys("EXE")
        .shows("PUZZLE 2")
        .shows("PERFECT")
        .keys("1 F6 F6 F6 F6 F6")
        .shows("PUZZLE 7 OK")
        .keys("EXIT 3")
        .shows("2×2 1-9\nLost 5 LEVEL 3");
    unit.keys("EXIT F4 F5")
        .shows("LEVEL 3 4 5 6")
        .keys("EXIT 2")
        .shows("DAYS IN A ROW 1")
        .keys("F2")
        .shows("2026-12-24 +5 PAR +5");
    unit.keys("EXIT EXIT EXE").play_carelessly().shows("FRIEND +3");
    assert_eq!(unit.calculator.take_warnings(), [""; 0]);
}
