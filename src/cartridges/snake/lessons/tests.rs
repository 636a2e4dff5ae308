use proptest::prelude::*;

use super::*;
use crate::memory::Item;
use crate::snake::rules::{Direction, SLOTS};
use crate::snake::tests::any_snake;
use crate::support::seeded::seeded;

#[test]
fn each_lesson_is_passed_by_our_cards_and_failed_by_its_starting_ones() {
    assert!(LESSONS.len() >= 12);
    for lesson in LESSONS.iter() {
        assert!(!lesson.is_passed_by(&lesson.start), "{}", lesson.id);
        for cards in [&lesson.answer, &lesson.best].into_iter().filter(|cards| !cards.is_empty()) {
            assert!(lesson.is_passed_by(cards), "{}", lesson.id);
            assert!(lesson.our_best() <= Size::of(cards), "{}", lesson.id);
            assert!(cards.len() <= lesson.most_cards, "{}", lesson.id);
        }
    }
}

#[test]
fn every_arrow_of_a_picture_is_part_of_a_snake() {
    for lesson in LESSONS.iter() {
        let text = std::fs::read_to_string(format!(
            "src/cartridges/snake/lessons/files/{}.toml",
            lesson.id
        ))
        .unwrap();
        let file: toml::Table = text.parse().unwrap();
        for (scene, written) in lesson.scenes.iter().zip(file["scene"].as_array().unwrap()) {
            let drawn = written["picture"].as_str().unwrap().matches(|c| "^>v<@Hht".contains(c));
            let cells: usize = (0..SLOTS).map(|slot| scene.start.body(slot).len()).sum();
            assert_eq!(cells, drawn.count(), "{}", lesson.id);
        }
    }
}

#[test]
fn a_failure_names_the_move_that_lost() {
    let walls = LESSONS.iter().find(|lesson| lesson.id == "walls").unwrap();
    let (failure, mistake) = walls.attempt(0, &walls.start).failure.unwrap();
    assert_eq!((failure, mistake.step), (Failure::OutOfSteps, 5));
    assert_eq!(
        (mistake.turn.direction, mistake.better),
        (Some(Direction::Down), Some(Direction::Right))
    );
}

#[test]
fn a_merge_keeps_the_smaller_solution_and_the_cards_of_both_windows() {
    let [first, second] = [&LESSONS[0], &LESSONS[1]];
    let [base, mut ours, mut theirs] = [(); 3].map(|()| LessonRecords::default());
    ours.note_solution(first.id, Size { cards: 1, cells: 4 });
    ours.keep_cards(first, &first.answer);
    theirs.note_solution(first.id, Size { cards: 1, cells: 2 });
    theirs.keep_cards(second, &second.answer);
    let merged = LessonRecords::merge(&base, &ours, &theirs, &mut Vec::new());
    assert_eq!(merged.best(first), Some(Size { cards: 1, cells: 2 }));
    assert_eq!(
        [merged.cards(first), merged.cards(second)],
        [first.answer.clone(), second.answer.clone()]
    );
}

proptest! {
    #![proptest_config(seeded(1992, 12))]

    #[test]
    fn any_cards_fail_with_a_reason_or_pass_by_legal_moves(snake in any_snake()) {
        for lesson in LESSONS.iter() {
            for (index, scene) in lesson.scenes.iter().enumerate() {
                let attempt = lesson.attempt(index, &snake.cards);
                prop_assert_eq!(attempt.failure.is_none(), attempt::passes(scene, &snake.cards));
                let mut battle = attempt.battle;
                while let Some(turn) = battle.upcoming() {
                    let legal = battle.round().board().legal_moves(turn.slot);
                    prop_assert!(turn.direction.is_none_or(|way| legal.contains(way as usize)));
                    battle.play_turn();
                }
            }
        }
    }
}
