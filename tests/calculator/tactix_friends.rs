//! Games by link, between calculators that share nothing but the codes.

use cfx9850g::Store;

use crate::Unit;

impl Unit {
    fn called(name: &str, seed: u64) -> Self {
        let mut unit = Self::new(seed);
        let file = format!("version = 1\nname = '{name}'");
        unit.store.write("tactix-friends.toml", file.as_bytes()).unwrap();
        unit.calculator.set_date(2026, 12, 24);
        unit
    }

    /// Starts a 4×4 game from the main menu.
    fn invite(&mut self) -> &mut Self {
        self.keys("EXE 4 F2").shows(":4").keys("EXE").wait(2000)
    }

    fn open(&mut self, code: &str) -> &mut Self {
        self.calculator.paste(&format!("https://example.org/#{code}.")).unwrap();
        self
    }

    /// Takes numbers until the turn is over, and returns the code to send, unless the friend has ended the game.
    fn answer(&mut self, steps: &str) -> Option<String> {
        loop {
            self.wait(20_000);
            if self.calculator.text_to_copy().is_some() || self.calculator.text().contains("SO FAR")
            {
                return self.calculator.text_to_copy();
            }
            self.keys(steps).keys("EXE");
        }
    }

    fn friend_games(&self) -> Vec<toml::Value> {
        let file = self.item("tactix-friends.toml").unwrap();
        file.get("game").and_then(|games| games.as_array().cloned()).unwrap_or_default()
    }
}

/// Plays from `code` to the end, and returns all the codes.
fn play_on(mut code: String, mut players: [&mut Unit; 2]) -> Vec<String> {
    let mut codes = vec![code.clone()];
    while let Some(answer) = players[0].open(&code).answer("DOWN") {
        codes.push(answer.clone());
        code = answer;
        players.reverse();
    }
    codes
}

#[test]
fn a_whole_game_ends_alike_for_both_counts_once_and_leads_to_a_rematch() {
    let (mut anna, mut ben) = (Unit::called("ANNA", 1), Unit::called("BEN", 2));
    let first = anna.invite().answer("DOWN").unwrap();
    let codes = play_on(first, [&mut ben, &mut anna]);
    assert!((3..=10).contains(&codes.len()), "{codes:?}");
    assert_eq!(anna.friend_games()[0]["code"], ben.friend_games()[0]["code"]);
    for unit in [&mut anna, &mut ben] {
        for code in &codes {
            unit.open(code).shows("THE GAME IS OVER.");
        }
        assert_eq!(unit.item("tactix-history.toml").unwrap()["game"].as_array().unwrap().len(), 1);
        unit.keys("EXE").wait(20_000).shows("SO FAR");
    }
    let anna_has_won = anna.calculator.text().contains("You win");
    let (winner, loser) = if anna_has_won { (&mut anna, &mut ben) } else { (&mut ben, &mut anna) };
    winner.shows("WON 1 DRAWN 0 LOST 0").keys("EXIT 4").shows("WON 1, LOST 0").keys("EXIT");
    loser.shows("WON 0 DRAWN 0 LOST 1").keys("EXIT");

    anna.keys("3").shows("BEN DEC 24").keys("F5").wait(2000).shows("ACCURACY: YOU").keys("EXIT F2");
    let rematch = anna.wait(3000).shows("Send this to BEN").calculator.text_to_copy().unwrap();
    play_on(rematch, [&mut ben, &mut anna]);
    let sides = |unit: &Unit| {
        Vec::from_iter(unit.friend_games().iter().map(|game| game["side"].to_string()))
    };
    assert_eq!(sides(&anna), ["\"columns\"", "\"rows\""]);
    assert_eq!(sides(&ben), ["\"rows\"", "\"columns\""]);
}

#[test]
fn a_newcomer_is_asked_their_name_once_and_sees_the_move_being_made() {
    let mut anna = Unit::called("ANNA", 1);
    let first = anna.invite().answer("DOWN").unwrap();
    let mut ben = Unit::new(2);
    ben.open(&first).shows("Tactix with ANNA").keys("LOG COS 8 EXE").shows("ANNA");
    let before = ben.calculator.lcd();
    ben.keys("1 F2");
    assert_eq!((ben.calculator.lcd(), ben.friend_games()), (before, vec![]));
    let second = ben.wait(3000).shows("PICK A\nCOLUMN").answer("DOWN").unwrap();
    anna.open(&second).keys("EXIT").shows("BEN WAITS FOR YOU").keys("4").shows("BEN YOUR MOVE");
    let another = anna.keys("F2 EXE").answer("DOWN").unwrap();
    ben.open(&another).wait(3000).keys("EXIT").shows("Keep this game").keys("F1 4");
    let list = ben.calculator.text();
    assert!(list.find("ANNA YOUR MOVE").unwrap() < list.find("ANNA THEIR MOVE").unwrap(), "{list}");
}

#[test]
fn a_link_that_brings_nothing_new_says_what_it_is_and_changes_nothing() {
    let (mut anna, mut ben) = (Unit::called("ANNA", 1), Unit::called("BEN", 2));
    let first = anna.invite().answer("DOWN").unwrap();
    anna.open(&first).shows("Your own link").shows("SEND IT");
    let second = ben.open(&first).answer("DOWN").unwrap();
    let other_second = Unit::called("BEN", 3).open(&first).answer("UP").unwrap();
    let games = anna.open(&second).friend_games();
    anna.open(&second).shows("Nothing new").shows("YOUR MOVE");
    anna.open(&first).shows("An old link");
    anna.open(&other_second).shows("MOVE 2 IN THIS LINK IS NOT");
    assert_eq!(anna.friend_games(), games);
    Unit::called("BEN", 4).open(&second).shows("Your own link");
    Unit::called("ANNA", 5)
        .open(&first)
        .shows("Who sent this link?")
        .keys("DOWN EXE")
        .wait(3000)
        .shows("PICK A");
}

#[test]
fn a_game_goes_on_on_a_new_device_and_the_old_one_asks_before_it_follows() {
    let (mut anna, mut ben) = (Unit::called("ANNA", 1), Unit::called("BEN", 2));
    let second = ben.open(&anna.invite().answer("DOWN").unwrap()).answer("DOWN").unwrap();
    let third = Unit::new(3).open(&second).answer("DOWN").unwrap();
    let fourth = ben.open(&third).answer("DOWN").unwrap();
    let games = anna.open(&fourth).shows("they yours?").keys("F6").friend_games();
    assert_ne!(games[0]["code"].as_str(), Some(&*fourth));
    assert_eq!(anna.open(&fourth).keys("F1").friend_games()[0]["code"].as_str(), Some(&*fourth));
}

#[test]
fn a_code_in_a_message_opens_from_a_mode_too_and_one_exe_makes_no_move() {
    let code = Unit::called("ANNA", 1).invite().answer("DOWN").unwrap();
    let mut ben = Unit::called("BEN", 2);
    ben.keys("4").calculator.paste(&format!("Hi Ben, here: {code} have fun")).unwrap();
    assert_eq!(ben.wait(3000).keys("EXE").shows("AGAIN EXE").friend_games(), []);
    assert_eq!(ben.keys("EXE").friend_games().len(), 1);
}

#[test]
fn a_second_window_cannot_make_the_same_move_another_way() {
    let mut anna = Unit::called("ANNA", 1);
    anna.invite();
    let mut other = anna.restarted();
    other.keys("EXE 4 EXE").wait(2000);
    let games = anna.keys("1").friend_games();
    other.calculator.press("2".parse().unwrap());
    assert_eq!(other.shows("Moved already").friend_games(), games);
}

#[test]
fn a_code_can_be_typed_on_the_keys_or_clicked_and_a_slip_is_pointed_at() {
    let code = Unit::called("ANNA", 1).invite().answer("DOWN").unwrap().replace('-', "");
    let mut ben = Unit::called("BEN", 2);
    ben.keys("EXE 4").type_code(&code[..12]).type_code("U").type_code(&code[13..]).keys("EXE");
    ben.shows("CHECK AT THE CURSOR")
        .type_code(&code[12..13])
        .keys("EXE")
        .wait(3000)
        .shows("PICK A");

    let mut carl = Unit::called("CARL", 3);
    carl.keys("EXE 4 F3");
    for character in code.chars() {
        let index = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".find(character).unwrap() as i32;
        for key in carl.calculator.keys_for_click(7 * (index % 16) + 3, 50 + 9 * (index / 16)) {
            carl.tap(key);
        }
    }
    carl.keys("EXE").wait(3000).shows("PICK A");
}

#[test]
fn the_samples_of_the_new_formats_open() {
    let mut unit = Unit::new(1);
    for name in
        ["friends", "history", "puzzles", "training"].map(|name| format!("tactix-{name}.toml"))
    {
        unit.store
            .write(&name, &std::fs::read(format!("tests/formats/next/{name}")).unwrap())
            .unwrap();
    }
    unit.keys("EXE")
        .shows("BEN WAITS FOR YOU")
        .keys("4")
        .shows("YOU: ANNA")
        .shows("BEN WON 0, LOST 1");
    unit.keys("EXIT 3").shows("BEN DEC 24").shows("DAILY DEC 24").shows("PRACTICE DEC 24");
    unit.keys("EXIT 1 F4").shows("1: 4 numbers ★OK").shows("2: 6 numbers OK");
    unit.keys("EXIT EXIT 6")
        .shows("BEST 7")
        .keys("EXIT 5")
        .wait(5000)
        .keys("F6")
        .wait(1000)
        .shows("RATING 940");
    assert_eq!(unit.calculator.take_warnings(), [""; 0]);
}
