use crate::snake::comparison::{Change, TEST_ROUNDS};
use crate::snake::ladder::{Verdict, judge, typical_round};
use crate::snake::library::{BUILT_IN, Entry, Library};
use crate::snake::progress::PENS;
use crate::snake::series::{CHALLENGER, Series};
use crate::snake::{Brain, SLOTS, Snake, tournament};

fn built_in(name: &str) -> Snake {
    let library =
        Library { entries: BUILT_IN.iter().map(Entry::built_in).collect(), broken: Vec::new() };
    library.find(name).unwrap().snake.clone()
}

fn zed() -> Snake {
    include_str!("../../../../tests/data/ZED.snake").parse().unwrap()
}

fn with_cards(mut snake: Snake, count: usize) -> Snake {
    snake.cards.truncate(count);
    snake
}

#[test]
fn each_pen_is_the_last_that_some_snake_wins() {
    let climbers = [
        built_in("DRIFTER"),
        with_cards(zed(), 1),
        built_in("SKIRTER"),
        zed(),
        built_in("BOA"),
        built_in("HAWK"),
        with_cards(built_in("MAMBA"), 5),
        built_in("CHAMPION"),
        include_str!("../../../../tests/data/SUMMIT.snake").parse().unwrap(),
    ];
    let pens = crate::support::parallel::map(&climbers, |snake| {
        (1..=PENS).take_while(|&pen| Verdict::of(&judge(snake, pen)).is_won()).count()
    });
    assert_eq!(pens, Vec::from_iter(0..=usize::from(PENS)));
}

#[test]
fn a_copy_of_the_best_resident_ties_with_it_and_does_not_win() {
    let verdict = Verdict::of(&judge(&built_in("HOUND"), 4));
    assert_eq!((verdict.margin(), verdict.is_won()), (0.0, false));
}

#[test]
fn the_typical_round_is_one_of_the_pens_and_has_its_winner() {
    let series = judge(&zed(), 4);
    let mut battle = typical_round(&series);
    while battle.play_turn() {}
    let slot_of = |snake: &Snake| (0..SLOTS).find(|&slot| battle.name(slot) == snake.name).unwrap();
    let slots: [usize; SLOTS] = std::array::from_fn(|entrant| slot_of(&series.entrants[entrant]));
    assert!(series.lengths().contains(&slots.map(|slot| battle.outcomes()[0].lengths[slot])));
    assert_eq!(
        (slots[CHALLENGER], battle.winner()),
        (0, Some(slots[Verdict::of(&series).rival()]))
    );
}

#[test]
fn a_test_tells_a_gain_from_noise_and_foretells_the_verdict() {
    let [one, eight, nine] = [1, 8, 9].map(|count| {
        let mut series = Series::new(&with_cards(zed(), count), 3, TEST_ROUNDS);
        series.play(TEST_ROUNDS);
        series
    });
    assert!(matches!(Change::between(&one, &nine), Change::Better(5.0..)));
    assert!(matches!(Change::between(&nine, &one), Change::Worse(5.0..)));
    assert!(matches!(Change::between(&eight, &nine), Change::Noise { limit: 0.3..1.5 }));
    assert_eq!(Change::between(&nine, &nine), Change::None);
    assert_eq!(Verdict::of(&nine), Verdict::of(&judge(&zed(), 3)));
}

#[test]
fn the_listed_strengths_are_what_a_tournament_measures() {
    let brains = Vec::from_iter(BUILT_IN.iter().map(Brain::new));
    let scores =
        tournament::play(&brains, &tournament::schedule(brains.len(), SLOTS, 960, 1), || ());
    for (snake, score) in BUILT_IN.iter().zip(scores) {
        let listed = Entry::built_in(snake).strength().unwrap();
        assert!(
            (listed - score.mean).abs() < 4.0 * score.standard_error,
            "{}: {score:?}",
            snake.name
        );
    }
}

#[test]
fn a_series_is_fair_to_any_number_of_opponents() {
    for count in 1..=3 {
        let hound = built_in("HOUND");
        let mut series = Series::against(&hound, &vec![hound.clone(); count], 960);
        series.play(960);
        let verdict = Verdict::of(&series);
        assert_eq!((verdict.margin(), verdict.standings().len()), (0.0, count + 1));
        assert_eq!(typical_round(&series).present().len(), count + 1);
    }
}
