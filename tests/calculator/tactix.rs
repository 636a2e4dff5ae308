use cfx9850g::tactix::{Game, Level, Line};

use crate::Unit;

impl Unit {
    /// The game in memory.
    pub fn saved_game(&self) -> Option<Game> {
        let saved = self.item("tactix-game.toml")?;
        let mut game = Game::new(saved["field"].as_str().unwrap().parse().unwrap());
        for number in saved["moves"].as_array().unwrap() {
            game.play(Line::new(number.as_integer().unwrap() as u8).unwrap()).unwrap();
        }
        Some(game)
    }

    fn lines_picked(&self) -> Vec<u8> {
        self.saved_game().unwrap().moves().iter().map(|made| made.line().number()).collect()
    }

    /// Plays the open game to its evaluation with level 3's moves.
    pub fn finish_game(&mut self) -> &mut Self {
        while let Some(game) = self.wait(4000).saved_game() {
            let line = Level::THREE.choose(game.position()).unwrap();
            self.keys(&(line.number() % 10).to_string());
        }
        self
    }
}

#[test]
fn every_size_shows_all_its_numbers_and_keys() {
    for (height, width) in (1..=5).flat_map(|h| (1..=5).map(move |w| (2 * h, 2 * w))) {
        for range in [9, 99] {
            let options =
                format!("size = '{height}x{width}'\nrange = {range}\nplayers = 2\nblinks = 0");
            let mut unit = Unit::in_tactix(3, &options);
            let field = unit.keys("EXE").saved_game().unwrap().position().to_string();
            let rows = Vec::from_iter(field.split(' ').next().unwrap().split('/'));
            for (row, number) in rows.iter().zip(1..) {
                unit.shows(&format!("{} {}", number % 10, row.replace(',', " ")));
            }
            let keys = Vec::from_iter((2..=width).map(|number| (number % 10).to_string()));
            unit.keys("1").shows(&keys.join(" "));
            for row in &rows[1..] {
                unit.shows(&row.replace(',', " "));
            }
        }
    }
}

#[test]
fn zero_is_line_ten_and_the_cursor_keys_pass_over_taken_numbers() {
    let mut unit = Unit::in_tactix(1, "size = '10x10'\nplayers = 2");
    unit.keys("EXE 0 0 UP EXE DOWN RIGHT EXE EXE");
    assert_eq!(unit.lines_picked(), [10, 10, 9, 3, 1]);
}

#[test]
fn an_impossible_pick_gets_a_hint_and_costs_nothing() {
    let mut unit = Unit::in_tactix(1, "players = 2");
    unit.keys("EXE 7").shows("ONLY 1-6").keys("2 1").shows("TAKEN");
    assert_eq!(unit.wait(2000).lines_picked(), [2]);
    unit.keys("2").wait(2000).shows("KEY 1-6");
}

#[test]
fn a_letter_is_not_the_digit_of_its_key() {
    assert_eq!(Unit::in_tactix(1, "").keys("EXE ALPHA 1").lines_picked(), [0; 0]);
}

#[test]
fn digits_pressed_during_the_computers_turn_are_not_played() {
    let mut unit = Unit::in_tactix(1, "");
    unit.keys("EXE 3").keys("1 2 4 5 6 1 2 4 5 6 1 2").wait(10_000);
    assert_eq!(unit.lines_picked().len(), 2);
}

#[test]
fn the_computer_begins_if_the_person_plays_rows() {
    let mut unit = Unit::in_tactix(1, "side = 'rows'");
    assert_eq!(unit.keys("EXE").wait(10_000).lines_picked().len(), 1);
}

#[test]
fn a_number_blinks_as_often_as_the_option_says() {
    for blinks in [0, 1, 5] {
        let mut unit = Unit::in_tactix(1, &format!("players = 2\nblinks = {blinks}"));
        unit.keys("EXE").calculator.press(cfx9850g::Key::One);
        let mut frames = Vec::from_iter((0..300).map(|_| unit.wait(10).calculator.lcd()));
        frames.dedup();
        assert_eq!(frames.len(), 2 * blinks + 1);
    }
}

#[test]
fn a_key_stops_the_demo_and_the_open_game_survives_it() {
    let mut unit = Unit::in_tactix(1, "players = 2");
    unit.keys("EXE 3 EXIT F5").wait(5000).shows("LAST").keys("SIN").shows("EXE: Continue 1:0");
    assert_eq!(unit.lines_picked(), [3]);
}

#[test]
fn the_clock_runs_only_while_the_game_is_on_screen() {
    let mut unit = Unit::in_tactix(1, "size = '2x2'\nplayers = 2\nblinks = 0");
    unit.keys("EXE").wait(60_000).keys("1 MENU").wait(30_000).keys("EXE SHIFT AC").wait(30_000);
    unit.keys("AC EXIT").wait(30_000);
    let mut unit = unit.restarted();
    unit.keys("EXE EXE 2 2 1").wait(30_000).shows("TIME 1:00 SEC/MOVE 15.2\n");
}

#[test]
fn options_are_set_by_arrows_digits_and_soft_keys() {
    let mut unit = Unit::in_tactix(1, "");
    unit.keys("F2 1 5 DOWN 0 DOWN LEFT 3 DOWN DOWN F6 DOWN RIGHT DOWN F2 DOWN RIGHT");
    let mut unit = unit.restarted();
    unit.keys("EXE").shows("10×4 1-15 STUFE 3").keys("F2").shows("OHNE HIGHSCORE");
    unit.keys("UP UP").shows("Blinken :9").shows("Du spielst :Zeile");
}

#[test]
fn the_rules_fit_their_pages_in_both_languages() {
    for (language, endings) in [
        ("english", ["7.", "9.", "PLAYER!", "3.", "PLACE.", "KEPT."]),
        ("german", ["7.", "9.", "ANBIETET!", "3.", "PUNKTEDIFFERENZ.", "BLEIBT."]),
    ] {
        let mut unit = Unit::in_tactix(1, &format!("language = '{language}'"));
        unit.keys("F3");
        for ending in endings {
            unit.shows(&format!("{ending}\n")).keys("EXE");
        }
        unit.shows("KACHE");
    }
}
