//! A battle's picture: the arena in one of three views, a caption, and the panel with the lengths.

use super::arena_view::{self, ArenaView, LARGE_CELL, SMALL_CELL};
use super::camera::Camera;
use super::{fit, overview};
use crate::hardware::{Key, Millis, Pen, TICK};
use crate::snake::battle::Battle;
use crate::snake::pace::seconds_for;
use crate::snake::rules::{MAX_STEPS, Point};
use crate::ui::{Canvas, Font, Rect, Style, UP_DOWN, steps};

const ARENA: Rect = Rect::new(0, 0, ArenaView::side(SMALL_CELL), 55);
const CAPTION_HEIGHT: i32 = 7;
/// How long the overview shows a newly chosen snake alone.
const SPOTLIGHT: Millis = Millis(700);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum View {
    Usual,
    Zoom,
    Overview,
}

pub(super) struct Caption {
    pub text: String,
    /// The key that a click on the caption presses.
    pub key: Option<Key>,
}

pub(super) struct Stage {
    pub view: View,
    camera: Camera,
    /// The snake that the panel marks, and that ZOOM and WHY are about.
    pub chosen: usize,
    /// Whether the usual view follows the chosen snake rather than the action.
    is_following: bool,
    spotlight_left: Millis,
}

pub(super) fn usual_camera() -> Camera {
    Camera::new(ARENA, SMALL_CELL, CAPTION_HEIGHT)
}

impl Stage {
    pub fn new(battle: &Battle, followed: Option<usize>) -> Self {
        let chosen = followed.or(battle.present().members().next()).unwrap_or(0);
        let (view, camera, is_following) = (View::Usual, usual_camera(), followed.is_some());
        let mut stage = Self { view, camera, chosen, is_following, spotlight_left: Millis::ZERO };
        stage.cut(battle);
        stage
    }

    fn followed(&self) -> Option<usize> {
        (self.is_following || self.view == View::Zoom).then_some(self.chosen)
    }

    /// Follows the snake in `slot`, or the action if `slot` is `None`.
    pub fn follow(&mut self, slot: Option<usize>) {
        (self.chosen, self.is_following) = (slot.unwrap_or(self.chosen), slot.is_some());
        self.spotlight_left = if slot.is_some() { SPOTLIGHT } else { Millis::ZERO };
    }

    /// Moves the camera without gliding, which is needed after the battle has jumped in time.
    pub fn cut(&mut self, battle: &Battle) {
        self.camera.jump(battle, self.followed());
    }

    pub fn show(&mut self, view: View, battle: &Battle) {
        self.view = view;
        self.camera.view.cell = if view == View::Zoom { LARGE_CELL } else { SMALL_CELL };
        self.cut(battle);
    }

    pub fn tick(&mut self, battle: &Battle) {
        self.spotlight_left = self.spotlight_left - TICK;
        self.camera.tick(battle, self.followed());
    }

    pub fn draw(&self, canvas: &mut Canvas, battle: &Battle, caption: Option<Caption>) {
        if self.view == View::Overview {
            overview::draw(
                canvas,
                battle,
                (self.spotlight_left > Millis::ZERO).then_some(self.chosen),
            );
            self.draw_panel(canvas, battle, overview::AREA.right() + 2);
            // The overview has no rows to spare, so a caption shows only where no snake is.
            if let Some(caption) = caption.filter(|_| {
                canvas.is_clear(Rect::new(1, 1, overview::AREA.width - 2, CAPTION_HEIGHT))
            }) {
                draw_caption(canvas, &caption, overview::AREA.width);
            }
            return;
        }
        let view = self.camera.view.cut_at_top(if caption.is_some() { CAPTION_HEIGHT } else { 0 });
        view.draw(canvas, battle);
        draw_edge_marks(canvas, view, battle);
        self.draw_position(canvas);
        if let Some(caption) = caption {
            draw_caption(canvas, &caption, ARENA.width);
        }
        self.draw_panel(canvas, battle, ARENA.right() + 3);
    }

    /// Draws the right wall like a scroll bar, thick along the part of the arena that is in view.
    fn draw_position(&self, canvas: &mut Canvas) {
        let ArenaView { cell, corner, .. } = self.camera.view;
        let scaled =
            |pixels: i32| (pixels * ARENA.height / ArenaView::side(cell)).clamp(0, ARENA.height);
        let (top, bottom) = (scaled(corner.y), scaled(corner.y + ARENA.height));
        canvas.fill(Rect::new(ARENA.right(), top, 1, bottom - top), Pen::Green);
        canvas.fill(Rect::new(ARENA.right() - 1, 0, 1, ARENA.height), Pen::Green);
    }

    fn draw_panel(&self, canvas: &mut Canvas, battle: &Battle, left: i32) {
        let (round, right) = (battle.round(), Canvas::AREA.right());
        let chosen_row = battle.present().members().take_while(|&slot| slot != self.chosen).count();
        for (row, slot) in battle.present().members().enumerate() {
            let (top, area) =
                (12 * row as i32, Rect::new(left - 1, 12 * row as i32, right - left + 1, 12));
            canvas.clickable(area, steps(chosen_row, row, UP_DOWN));
            canvas.text(left, top + 1, &fit(battle.name(slot), right - left), Style::SMALL);
            if self.followed() == Some(slot) {
                canvas.invert(Rect { height: 7, ..area }, Pen::Blue);
                canvas.clickable(area, [Key::Zero]);
            } else if slot == self.chosen {
                canvas.clickable(area, [Key::Up, Key::Down]);
            }
            let length = round.board().lengths()[slot];
            canvas.number(right, top + 7, length, Style::SMALL);
            match self.view {
                _ if length < 2 => {
                    _ = canvas.text(left, top + 7, "OUT", Style::SMALL.pen(Pen::Orange))
                }
                View::Overview => overview::draw_sample(canvas, slot, left, top + 7),
                _ => arena_view::draw_sample(canvas, slot, left, top + 7),
            }
        }

        let green = Style::SMALL.pen(Pen::Green);
        let clock = canvas.text(
            right,
            50,
            &format!("{}s", seconds_for(MAX_STEPS - round.steps())),
            green.right(),
        );
        let (number, count) = (battle.round_index() + 1, battle.round_count);
        let both = format!("{number}/{count}");
        let has_room = left + Font::Small.width(&both) + 2 < clock.x;
        canvas.text(left, 50, &if has_room { both } else { format!("R{number}") }, green);
    }
}

fn draw_caption(canvas: &mut Canvas, caption: &Caption, width: i32) {
    let (area, text) =
        (Rect::new(0, 0, width, CAPTION_HEIGHT), Font::Small.condense(&caption.text, width - 2));
    canvas.fill(area, Pen::Orange);
    canvas.text(
        area.middle_x(),
        1,
        &Font::Small.fit(&text, width - 2),
        Style::SMALL.pen(Pen::Clear).centred(),
    );
    canvas.clickable(area, caption.key);
}

/// Marks each snake that is wholly out of view with an arrow and short name, at the nearest free spot.
fn draw_edge_marks(canvas: &mut Canvas, view: ArenaView, battle: &Battle) {
    let (board, inside) = (battle.round().board(), view.area.grown(-1));
    let mut marks: Vec<Rect> = Vec::new();
    for slot in board.movers().members() {
        if board.body(slot).iter().any(|&cell| view.shows(cell, 0)) {
            continue;
        }
        let head = view.on_lcd(view.middle(board.body(slot)[0]));
        let arrow = match head {
            Point { y, .. } if y < view.area.y => '↑',
            Point { y, .. } if y >= view.area.bottom() => '↓',
            Point { x, .. } if x < view.area.x => '←',
            _ => '→',
        };
        let text = format!("{arrow}{}", fit(battle.name(slot), 22));
        let width = Font::Small.width(&text);
        let place = |shift: i32| {
            let (across, down) = if "↑↓".contains(arrow) { (shift, 0) } else { (0, shift) };
            let x = (head.x - 2 + across).clamp(inside.x + 1, inside.right() - width - 1);
            Rect::new(x, (head.y - 2 + down).clamp(inside.y, inside.bottom() - 5), width, 5)
        };
        let mut places = (0..inside.width).flat_map(|shift| [shift, -shift]).map(place);
        // A mark may cover the floor's dots, but nothing else.
        let ink = |area: &Rect| {
            area.grown(1).points().filter(|&(x, y)| !canvas.is_clear(Rect::new(x, y, 1, 1))).count()
        };
        let is_apart = |area: &Rect| marks.iter().all(|mark| !mark.grown(3).overlaps(*area));
        if let Some(area) = places.find(|area| is_apart(area) && ink(area) <= 4) {
            marks.push(area);
            canvas.fill(area.grown(1), Pen::Clear);
            canvas.text(area.x, area.y, &text, Style::SMALL.pen(Pen::Green));
        }
    }
}
