//! A lesson's picture, and the words beside it.

use super::{LessonScreen, Phase, texts};
use crate::hardware::Pen;
use crate::snake::lessons::{Goal, PUPIL, SCENE_SIZE, Size};
use crate::snake::rules::Point;
use crate::snake::screens::arena_view::{ArenaView, LARGE_CELL};
use crate::ui::{Canvas, Font, Rect, Style};

const PICTURE: Rect = Rect::new(0, 0, LARGE_CELL * SCENE_SIZE + 1, LARGE_CELL * SCENE_SIZE + 1);
const TEXT: Rect = Rect::new(58, 10, 70, 45);
const FLAG: &str = ".ooo. .oooo .oo.. .#... .#...";

impl LessonScreen {
    pub fn draw_picture(&self, canvas: &mut Canvas) {
        let scene = &self.lesson().scenes[self.scene];
        let corner = Point::new(LARGE_CELL * scene.corner.x + 1, LARGE_CELL * scene.corner.y + 1);
        let (view, board) =
            (ArenaView { area: PICTURE, cell: LARGE_CELL, corner }, self.battle.round().board());
        view.draw(canvas, &self.battle);
        if let Goal::Flag(flag) = scene.goal
            && board.occupant(flag).is_none()
        {
            view.draw_sign(canvas, flag, FLAG);
        }
        if let Phase::Failed(_, mistake) = self.phase
            && let Some(way) = mistake.turn.direction
        {
            view.draw_sign(
                canvas,
                board.body(PUPIL)[0] + way.offset(),
                "o...o .o.o. ..o.. .o.o. o...o",
            );
        }
        canvas.fill(Rect::new(PICTURE.right(), 0, 1, PICTURE.height), Pen::Green);
    }

    pub fn draw_words(&self, canvas: &mut Canvas) {
        let (lesson, small, green) =
            (self.lesson(), Style::SMALL.tight(), Style::SMALL.pen(Pen::Green));
        let (scene, count) = (&lesson.scenes[self.scene], lesson.scenes.len());
        let title = format!("{} {}", self.index + 1, lesson.title);
        let (heading, text) = match self.phase {
            Phase::Task => (title, lesson.task.clone()),
            Phase::Running(_) => (title, format!("\nSTEP {}", self.battle.round().steps())),
            Phase::Failed(failure, mistake) => {
                let (heading, text) = texts::failure(failure, mistake, &self.cards());
                (heading.to_owned(), text)
            }
            Phase::Passed => ("Passed!".to_owned(), lesson.learned.clone()),
        };
        let (font, heading) = match Font::Large.width(&heading) < TEXT.width {
            true => (Font::Large, heading),
            false => (Font::Small, heading.to_uppercase()),
        };
        canvas.text(TEXT.middle_x(), 4 - font.height() / 2, &heading, Style::of(font).centred());
        canvas.invert(Rect::new(TEXT.x - 2, 0, TEXT.width + 2, 9), Pen::Blue);
        canvas.paragraph(TEXT, &text, small);
        if let Phase::Passed = self.phase {
            let (own, ours) = (Size::of(&self.cards()), lesson.our_best());
            canvas.text(106, 37, "CARDS", green.right());
            canvas.text(128, 37, "CELLS", green.right());
            for (who, size, y) in [("YOU", own, 43), ("OUR BEST", ours, 49)] {
                canvas.text(TEXT.x, y, who, small);
                canvas.number(100, y, size.cards, small);
                canvas.number(121, y, size.cells, small);
            }
            return;
        }
        if count > 1 {
            canvas.text(TEXT.x, 43, &format!("SCENE {} OF {count}:", self.scene + 1), green);
        }
        canvas.text(TEXT.x, 49, &texts::goal(scene), green);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snake::lessons::LESSONS;

    #[test]
    fn every_text_has_room() {
        let lines = |text: &str| Font::Small.wrap(text, TEXT.width).len();
        for lesson in LESSONS.iter() {
            assert!(lines(&lesson.task) <= 5 && lines(&lesson.learned) <= 4, "{}", lesson.id);
            assert!(Font::Small.wrap(&lesson.hint, 126).len() <= 6, "{}", lesson.id);
            for (index, scene) in lesson.scenes.iter().enumerate() {
                assert_eq!(lines(&texts::goal(scene)), 1, "{}", lesson.id);
                if let Some((failure, mistake)) = lesson.attempt(index, &lesson.start).failure {
                    let (_, text) = texts::failure(failure, mistake, &lesson.start);
                    assert!(lines(&text) <= 5, "{text}");
                }
            }
        }
    }
}
