use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::highscores::{self, Highscores, Unranked};
use super::history::History;
use super::matches::Match;
use super::matches::Opponent;
use super::records::Records;
use super::*;
use crate::memory::Item;

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn line(number: u8) -> Line {
    Line::new(number).unwrap()
}

fn random_field(size: Size, range: u8, seed: u64) -> Position {
    Position::random(size, range, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
}

#[test]
fn a_move_takes_a_number_and_hands_its_line_over() {
    for (before, pick, taken, after) in [
        ("1,2/3,9 c1", 2, 3, "1,2/-,9 r2"),
        ("1,2/-,9 r2", 2, 9, "1,2/-,- c2"),
        // An empty line is jumped, by the same player, and the last wraps to the first.
        ("1,-,-,4/-,6,-,8 r2", 2, 6, "1,-,-,4/-,-,-,8 c4"),
        ("1,-,3,-/-,-,7,8 r2", 4, 8, "1,-,3,-/-,-,7,- c1"),
    ] {
        let mut played = position(before);
        assert_eq!(played.play(line(pick)), Ok(taken), "{before}");
        assert_eq!(played.to_string(), after);
    }
}

#[test]
fn an_impossible_pick_changes_nothing() {
    let mut game = Game::new(position("-,2/3,9 c1"));
    let before = game.clone();
    assert_eq!(game.play(line(1)), Err(IllegalMove::Taken));
    assert_eq!(game.play(line(3)), Err(IllegalMove::OffTheField));
    assert_eq!(game, before);
}

#[test]
fn the_levels_give_the_moves_in_the_tables() {
    let levels = include_str!("../../../tests/data/levels.tsv");
    let solved = include_str!("../../../tests/data/solved.tsv");
    let rows = Vec::from_iter(levels.lines().chain(solved.lines()).filter(|r| !r.starts_with('#')));
    assert_eq!(rows.len(), 120 + 192);
    for row in rows {
        let cells: Vec<&str> = row.split('\t').collect();
        let chosen = [Level::ONE, Level::TWO, Level::THREE]
            .map(|level| level.choose(&position(cells[0])).unwrap().number().to_string());
        assert_eq!(chosen, cells[1..4], "{}", cells[0]);
    }
}

#[test]
fn a_seed_always_gives_the_same_field() {
    let size = Size::new(2, 4).unwrap();
    assert_eq!(random_field(size, 9, 1).to_string(), "8,7,1,7/2,6,9,5 c1");
    assert_eq!(random_field(size, 99, 9850).to_string(), "44,13,20,39/35,5,36,4 c1");
}

#[test]
fn positions_are_read_as_people_type_them() {
    assert_eq!(position("  1, 2 / -, 9 \t R2\r"), position("1,2/-,9 r2"));
    assert_eq!(position("-,2/-,9 c1"), position("-,2/-,9 c2"));
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "lacks a field"),
        ("1,2/3,9", "the line to take from"),
        ("1,2/3 c1", "row 2 has 1"),
        ("1,2/3,x c1", "row 2, column 2: \"x\""),
        ("0,2/3,4 c1", "from 1 to 99"),
        ("100,2/3,4 c1", "from 1 to 99"),
        ("1,2,3/4,5,6 c1", "\"2x3\""),
        ("1,2/3,4 c3", "no column \"3\""),
        ("1,2/3,4 r0", "no row \"0\""),
        ("1,2/3,4 ü1", "such as c1"),
        (&"1,".repeat(5000), "at most 4096"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(crate::support::seeded::seeded(9850, 256))]

    #[test]
    fn any_game_shares_the_field_evenly_and_only_columns_jump(
        (height, width, range) in (1..=5_u8, 1..=5_u8, 2..=99_u8),
        seed: u64,
        picks in prop::collection::vec(0..2520_usize, 100),
    ) {
        let size = Size::new(2 * height, 2 * width).unwrap();
        let mut game = Game::new(random_field(size, range, seed));
        let total: u32 = size.cells().map(|cell| u32::from(game.position().number(cell).unwrap())).sum();
        for (pick, side) in picks.into_iter().zip(Side::BOTH.into_iter().cycle()).take(size.cells().count()) {
            let moves: Vec<Line> = game.position().moves().collect();
            let made = game.play(moves[pick % moves.len()]).unwrap();
            prop_assert_eq!(made.side, side);
            prop_assert!((1..=range).contains(&made.number));
            prop_assert!(made.jump.is_none() || side.other() == Side::Columns);
            prop_assert_eq!(&position(&game.position().to_string()), game.position());
        }
        prop_assert!(game.position().is_over());
        prop_assert_eq!(game.score(Side::Columns) + game.score(Side::Rows), total);
    }
}

/// A finished game under `options`, written as TOML, which the columns win by 5 unless it is `drawn`.
fn finished(options: &str, drawn: bool) -> Match {
    let mut game = Game::new(position(if drawn { "1,1/1,1 c1" } else { "1,2/3,9 c1" }));
    while let Some(line) = Level::THREE.choose(game.position()) {
        game.play(line).unwrap();
    }
    let options = toml::from_str(options).unwrap();
    Match {
        game: game.clone(),
        options,
        known_field: false,
        ..Match::on_known_field(options, *game.opening())
    }
}

#[test]
fn each_highscore_condition_counts_both_ways() {
    for (options, verdict) in [
        ("players = 1", Ok(())),
        ("players = 0", Err(Unranked::NotAgainstComputer)),
        ("players = 2", Err(Unranked::NotAgainstComputer)),
        ("level = 1", Err(Unranked::LevelTooLow)),
        ("level = 2", Ok(())),
        ("level = 3", Ok(())),
        ("level = 4", Ok(())),
        ("size = '6x6'", Ok(())),
        ("size = '10x8'", Ok(())),
        ("size = '4x10'", Err(Unranked::FieldTooSmall)),
        ("size = '10x4'", Err(Unranked::FieldTooSmall)),
        ("side = 'rows'", Err(Unranked::NotWon)),
    ] {
        assert_eq!(highscores::check_game(&finished(options, false)), verdict, "{options}");
    }
    assert_eq!(highscores::check_game(&finished("", true)), Err(Unranked::NotWon));
    let given = Match { known_field: true, ..finished("", false) };
    assert_eq!(highscores::check_game(&given), Err(Unranked::KnownField));
    let helped = Match { assisted: true, ..finished("", false) };
    assert_eq!(highscores::check_game(&helped), Err(Unranked::Assisted));
}

#[test]
fn the_list_has_ten_places_and_an_earlier_entry_stays_ahead() {
    let mut list = Highscores::default();
    let mut enter = |difference| {
        let id = list.enter(difference, &Options::default())?;
        list.find(id).map(|(_, index)| index + 1)
    };
    let places = [5, 9, 5, 2, 2, 2, 2, 2, 2, 2, 2, 1, 3].map(&mut enter);
    assert_eq!(places.map(|place| place.unwrap_or(0)), [1, 1, 3, 4, 5, 6, 7, 8, 9, 10, 0, 0, 4]);
    assert_eq!(list.list(None).len(), 10);
}

#[test]
fn wins_on_a_large_range_do_not_push_others_out_of_their_own_list() {
    let (mut list, usual) = (Highscores::default(), Options::default());
    let large = Options { range: Range::nearest(99), ..usual };
    let small_win = list.enter(5, &usual).unwrap();
    for difference in 100..120 {
        list.enter(difference, &large);
    }
    assert_eq!(list.find(small_win), Some((Some((usual.size, usual.range)), 0)));
    assert_eq!(
        list.kinds().into_iter().map(|kind| list.list(Some(kind)).len()).collect::<Vec<_>>(),
        [1, 10]
    );
    assert!(list.list(None).iter().all(|entry| entry.difference >= 110));
}

#[test]
fn merges_keep_the_games_and_the_counts_of_both_windows() {
    let [won, drawn] = [false, true].map(|drawn| finished("", drawn));
    let (mut history, mut records) = (History::default(), Records::default());
    history.add(won.clone(), None);
    records.count(Opponent::Perfect, 1);
    let [ours, theirs] = [won, drawn].map(|game| {
        let (mut history, mut records) = (history.clone(), records.clone());
        records.count(Opponent::Perfect, game.margin());
        history.add(Match { clock: crate::Millis(1), ..game }, None);
        (history, records)
    });
    let history = History::merge(&history, &ours.0, &theirs.0, &mut Vec::new());
    assert_eq!(Vec::from_iter(history.newest_first().map(Match::margin)), [5, 0, 5]);
    let tally =
        Records::merge(&records, &ours.1, &theirs.1, &mut Vec::new()).against(Opponent::Perfect);
    assert_eq!((tally.wins, tally.draws, tally.losses), (2, 1, 0));
}
