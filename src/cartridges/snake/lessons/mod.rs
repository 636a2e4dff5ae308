//! The lessons: small fixed scenes, each of which needs one idea. Their files are in `files/`.

mod attempt;
mod record;
mod scene;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub(super) use attempt::{Attempt, Mistake, Move};
pub(super) use record::LessonRecords;
pub(crate) use record::Size;
pub(super) use scene::{Failure, Goal, PUPIL, SCENE_SIZE, Scene};
use serde::{Deserialize, Deserializer};

use super::Snake;
use super::rules::Card;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lesson {
    /// The file's name. Progress is stored under it, so it must not change.
    #[serde(skip)]
    pub id: &'static str,
    pub title: String,
    pub task: String,
    pub hint: String,
    /// The text that is shown once the lesson is passed.
    pub learned: String,
    /// What the editor says to press while the card is blank.
    pub first_key: Option<String>,
    pub most_cards: usize,
    /// Whether the editor has its PRO tools.
    #[serde(default)]
    pub pro: bool,
    /// The page of soft keys that the editor opens on, from 0.
    #[serde(default)]
    pub tool_page: usize,
    #[serde(deserialize_with = "cards")]
    pub start: Vec<Card>,
    /// The solution that the hint leads to.
    #[serde(deserialize_with = "cards")]
    pub answer: Vec<Card>,
    /// A smaller solution than the answer, if we know one. It is left for the player to find.
    #[serde(default, deserialize_with = "cards")]
    best: Vec<Card>,
    #[serde(rename = "scene")]
    pub scenes: Vec<Scene>,
}

fn cards<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Card>, D::Error> {
    let snake = String::deserialize(input)?.parse::<Snake>();
    Ok(snake.map_err(serde::de::Error::custom)?.cards)
}

macro_rules! files {
    ($($id:literal)*) => {
        [$(($id, include_str!(concat!("files/", $id, ".toml")))),*]
    };
}

pub(super) static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let files = files! {
        "bite" "turning" "follow" "mirror" "order" "walls" "straight" "both"
        "not" "any" "more" "groups" "frame" "head" "guard" "wait"
    };
    let read = |(id, text)| Lesson { id, ..toml::from_str(text).expect("the lessons are valid") };
    files.map(read).into()
});

impl Lesson {
    pub fn our_best(&self) -> Size {
        Size::of(if self.best.is_empty() { &self.answer } else { &self.best })
    }

    pub fn is_passed_by(&self, cards: &[Card]) -> bool {
        self.scenes.iter().all(|scene| attempt::passes(scene, cards))
    }

    pub fn attempt(&self, scene: usize, cards: &[Card]) -> Attempt {
        let may_wait = self.answer.iter().any(|card| card.stays);
        attempt::attempt(&self.scenes[scene], cards, may_wait)
    }
}
