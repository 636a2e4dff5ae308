//! Tests on the snakes and recordings of the 1992 game, which have no licence and so are not here.
//! `CFX_SNAKE_ORIGINALS` names a folder with `snakes/`, `dos/`, `rounds/` and `battles.jsonl`.

use std::path::PathBuf;

use super::*;
use crate::snake::files::Recording;
use crate::snake::rules::{ARENA_SIZE, Part};
use crate::snake::{Brain, Lineup};

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(PathBuf::from(std::env::var_os("CFX_SNAKE_ORIGINALS").unwrap()).join(name))
        .unwrap()
}

fn text(name: &str) -> String {
    crate::support::text::decode(&bytes(name))
}

fn snake(name: &str) -> Option<Snake> {
    (name != "-").then(|| text(&format!("snakes/{name}.snake")).parse().unwrap())
}

/// The indented lines under `key`, without white space.
fn block(text: &str, key: &str) -> String {
    let lines = text.lines().skip_while(|line| !line.starts_with(key)).skip(1);
    lines.take_while(|line| line.starts_with(' ')).flat_map(str::split_whitespace).collect()
}

fn tokens(turn: &Turn) -> String {
    let direction = turn.direction.map(|direction| (direction as u8).to_string());
    format!("{}{}", turn.slot, direction.unwrap_or_default())
}

#[test]
#[ignore = "needs the original game's files"]
fn the_recorded_rounds_are_reproduced_turn_for_turn() {
    for name in ["SS", "ANTONY", "JOKER"] {
        let expected = text(&format!("rounds/{name}.round"));
        let snakes =
            Vec::from_iter(field(&expected, "slots").split(' ').map(snake)).try_into().unwrap();
        let (mut turns, mut trace) = (String::new(), Vec::new());
        let mut chance = Chance::new(field(&expected, "seed").parse().unwrap());
        let round = play_plainly(&snakes, &mut chance, |turn, round| {
            turns += &tokens(&turn);
            let (Some(decision), Some(direction)) = (turn.decision, turn.direction) else { return };
            let card = decision.card.map_or("-".to_owned(), |index| (index + 1).to_string());
            let [candidates, taken] = [decision.candidates, Set(1 << direction as u8)].map(letters);
            trace.push(format!("{} {} {card} {candidates} {taken}", round.steps(), turn.slot));
        });
        assert_eq!(turns, block(&expected, "tokens"));
        assert_eq!(trace, Vec::from_iter(text(&format!("rounds/{name}.trace")).lines().skip(1)));
        assert_eq!(serde_json::json!(round.outcome().end), field(&expected, "end"));
        let picture = Point::square(ARENA_SIZE).map(|cell| match round.board().occupant(cell) {
            None => b'.',
            Some((slot, Part::Head)) => b'A' + slot as u8,
            Some((slot, Part::Body)) => b'a' + slot as u8,
            Some((slot, Part::Tail)) => b'0' + slot as u8,
        });
        assert_eq!(String::from_iter(picture.map(char::from)), block(&expected, "final_board"));
    }
}

#[test]
#[ignore = "needs the original game's files"]
fn the_reference_battles_are_reproduced() {
    let battles = text("battles.jsonl");
    assert_eq!(battles.lines().count(), 3);
    for line in battles.lines() {
        let battle: serde_json::Value = serde_json::from_str(line).unwrap();
        let brain =
            |slot| snake(battle["slots"][slot].as_str().unwrap()).map(|snake| Brain::new(&snake));
        let brains: [_; SLOTS] = std::array::from_fn(brain);
        let lineup = Lineup::new(brains.each_ref().map(Option::as_ref));
        let mut chance = Chance::new(battle["seed"].as_u64().unwrap() as u32);
        assert_eq!(
            serde_json::json!([(); 10].map(|()| lineup.play_round(&mut chance))),
            battle["rounds"]
        );
    }
}

#[test]
#[ignore = "needs the original game's files"]
fn the_original_files_are_read() {
    for name in ["ANTONY", "HANTER", "JOKER", "REMBO", "SS-20"] {
        let read = Snake::from_file("a.SNK", &bytes(&format!("dos/{name}.SNK"))).unwrap();
        assert_eq!((read.name(), &read.cards), (name, &snake(name).unwrap().cards));
        assert_eq!(Snake::from_file("a.SNK", &read.to_snk().unwrap()), Ok(read));
    }
    let recording = Recording::read(&bytes("dos/SS.REC")).unwrap();
    let turns = String::from_iter(recording.rounds[0].turns.iter().map(tokens));
    assert_eq!(turns, block(&text("rounds/SS.round"), "tokens"));
}
