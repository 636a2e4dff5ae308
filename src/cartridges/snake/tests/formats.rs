use super::*;
use crate::snake::End;
use crate::snake::files::Recording;
use crate::snake::library::BUILT_IN;

const SAMPLE: &str = include_str!("../../../../tests/formats/v1/SAMPLE.snake");

fn read(text: &str) -> Result<Snake, String> {
    Snake::from_file("FILE.snake", text.as_bytes()).map_err(|error| error.to_string())
}

proptest! {
    #![proptest_config(seeded(1992, 128))]

    #[test]
    fn both_formats_hold_any_snake(mut snake in any_snake()) {
        prop_assert_eq!(&read(&snake.to_string()).unwrap(), &snake);
        prop_assert_eq!(snake.to_snk().is_err(), snake.cards.iter().any(|card| card.stays));
        snake.cards.iter_mut().for_each(|card| card.stays = false);
        prop_assert_eq!(Snake::from_file("misnamed", &snake.to_snk().unwrap()).unwrap(), snake);
    }
}

#[test]
fn version_1_opens_and_is_written_back_whole() {
    let snake = read(SAMPLE).unwrap();
    assert_eq!(
        (snake.name(), snake.cards.len(), snake.passport.rating.points),
        ("SAMPLE", 2, 1012)
    );
    assert_eq!(snake.to_string(), SAMPLE);
}

#[test]
fn a_passport_goes_through_snk_in_cp866() {
    let mut snake = read(SAMPLE).unwrap();
    snake.cards.pop();
    let back = Snake::from_file("a.snk", &snake.to_snk().unwrap()).unwrap();
    snake.passport.other_lines.clear();
    snake.passport.comments = vec!["Змея with every kind".to_owned(), "of line".to_owned()];
    assert_eq!(back.passport, snake.passport);
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let saved =
        SAMPLE.replace("card grey", " CARD  Gray ").replace("ty", "tY").replace('\n', " \r\n\r\n");
    assert_eq!(read(&format!("\u{feff}{saved}")), read(SAMPLE));
}

#[test]
fn a_name_comes_from_the_file_if_need_be_and_is_never_an_escape() {
    assert_eq!(read(&SAMPLE.replace("name SAMPLE", "")).unwrap().name, "FILE");
    assert_eq!(read(&SAMPLE.replace("SAMPLE", "A\x1b[2JB")).unwrap().name, "A [2JB");
}

#[test]
fn a_broken_file_names_its_line_and_cause() {
    let card = &SAMPLE[SAMPLE.rfind("card green").unwrap()..];
    for (text, message) in [
        (String::new(), "line 1: the file ends without a card"),
        ("format 2".to_owned(), "line 1: format 2 is from a newer cfx"),
        ("\ncard pink".to_owned(), "line 2: \"pink\" is none of"),
        ("card grey\n. . .".to_owned(), "line 2: a row has 7 cells, but this one has 3"),
        ("card grey\n. . . . . . .".to_owned(), "line 1: this card has only 1 of its 7 rows"),
        ("card grey\n. . . tx . . .".to_owned(), "line 2: \"tx\" is not"),
        (". . . @ . . .".to_owned(), "line 1: \".\" is no passport line"),
        (card.replace('@', "."), "line 8: the card from line 1 has 0 heads"),
        (format!("{card}. . . . . . ."), "line 9: a card has 7 rows"),
        (card.repeat(10), "line 73: a snake has at most 9 cards"),
        (" ".repeat(70_000), "it is larger than 64 KB"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
}

/// Builds a `.REC` of a duel, and returns it with its outcomes. Round 2 is stopped after a few turns.
pub(crate) fn recorded_duel() -> (Vec<u8>, Vec<crate::snake::Outcome>) {
    let snakes = [Some(BUILT_IN[23].clone()), None, Some(BUILT_IN[0].clone()), None];
    let mut stored = vec![1];
    let mut chain = |plain: u8| stored.push(plain ^ stored[stored.len() - 1]);
    for slot in [0, 2] {
        chain(slot);
        let snk = snakes[usize::from(slot)].as_ref().unwrap().to_snk().unwrap();
        snk.windows(2).take(105).for_each(|pair| chain(pair[0] ^ pair[1]));
    }
    chain(0x0c);

    let (mut nibbles, mut outcomes, mut chance) = (Vec::new(), Vec::new(), Chance::new(3));
    for limit in [u16::MAX, 3] {
        let mut last = None;
        play_plainly(&snakes, &mut chance, |turn, round| {
            if round.steps() <= limit {
                nibbles.push(turn.slot as u8);
                nibbles.extend(turn.direction.map(|direction| direction as u8));
                last = Some(round.outcome());
            }
        });
        outcomes.extend(last);
        nibbles.extend([0xe, 0, 0, 0, 0, 0, 0, 0, 0]);
    }
    nibbles.extend([0xd; 3]);
    stored.extend(nibbles.chunks_exact(2).map(|pair| pair[0] << 4 | pair[1]));
    (stored, outcomes)
}

#[test]
fn a_recording_is_replayed_round_by_round() {
    let (stored, outcomes) = recorded_duel();
    // The browser's tests drop this file on the page.
    assert_eq!(stored, std::fs::read("tests/data/DUEL.REC").unwrap());
    let recording = Recording::read(&stored).unwrap();
    assert_eq!(recording.names[0].as_deref(), Some("CHAMPION"));
    assert_eq!(Vec::from_iter(recording.rounds.iter().map(|round| round.outcome)), outcomes);
    assert_eq!(outcomes[1].end, End::Stopped);
    for length in 0..stored.len() - 2 {
        assert!(Recording::read(&stored[..length]).is_err(), "cut at {length}");
    }
}
