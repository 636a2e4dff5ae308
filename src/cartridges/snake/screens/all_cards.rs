//! All of a snake's cards on one screen, each with the share of the turns that it decided.

use super::Go;
use super::card_view::Grid;
use crate::hardware::{Key, Pen, Press};
use crate::parts::{Question, Screen, Services};
use crate::snake::rules::{CARD_SIZE, Card, Placement, Point, Spot};
use crate::snake::series::Series;
use crate::ui::{Canvas, LEFT_RIGHT, Rect, SoftKey, SoftKeys, Style, steps};

const COLUMNS: usize = 3;
const SELECTED: Grid = Grid { origin: Point::new(87, 0), pitch: Point::new(6, 6) };

pub(super) struct AllCards {
    series: Series,
    selected: usize,
}

fn soft_keys() -> SoftKeys<()> {
    SoftKeys([None, None, None, None, None, SoftKey::action("EDIT", ())])
}

/// Draws a card at two pixels a cell, with a block for the head and a dot for each test.
fn draw_thumbnail(canvas: &mut Canvas, card: &Card, corner: Point) {
    for place in Point::square(CARD_SIZE) {
        let art = match card.spot(place) {
            Spot::Any => "",
            Spot::Head => "## ##",
            Spot::Test(_) => "o",
        };
        canvas.art(corner.x + 2 * place.x, corner.y + 2 * place.y, art);
    }
}

impl AllCards {
    pub fn new(series: Series, selected: usize) -> Self {
        Self { series, selected }
    }

    /// Formats a share of the turns in at most three characters. Only a count of 0 shows as 0%.
    fn share(&self, count: u32) -> String {
        match 100 * u64::from(count) / u64::from(self.series.turn_count().max(1)) {
            0 if count > 0 => "<1%".to_owned(),
            percent => format!("{}%", percent.min(99)),
        }
    }
}

impl Question for AllCards {
    /// The index of the card to edit.
    type Answer = usize;
}

impl Screen<Services> for AllCards {
    fn press(&mut self, press: Press, _: &mut Services) -> Go {
        let wanted = match press.key {
            Key::Exit | Key::Ac => return Go::Close,
            key if key == Key::Exe || soft_keys().command(key).is_some() => {
                return Self::answer(self.selected);
            }
            Key::Left => self.selected.checked_sub(1),
            Key::Right => Some(self.selected + 1),
            Key::Up => self.selected.checked_sub(COLUMNS),
            Key::Down => Some(self.selected + COLUMNS),
            _ => press.digit().and_then(|digit| usize::from(digit).checked_sub(1)),
        };
        self.selected =
            wanted.filter(|&index| index < self.series.fired().len()).unwrap_or(self.selected);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        let (cards, fired) = (&self.series.challenger().cards, self.series.fired());
        for (index, (card, &count)) in cards.iter().zip(fired).enumerate() {
            let (x, y) = (29 * (index % COLUMNS) as i32, 18 * (index / COLUMNS) as i32);
            canvas.outline(Rect::new(x, y, 16, 17), Pen::Green);
            draw_thumbnail(canvas, card, Point::new(x + 1, y + 2));
            canvas.text(x + 18, y + 1, &(index + 1).to_string(), Style::SMALL);
            canvas.text(x + 17, y + 10, &self.share(count), Style::SMALL);
            let area = Rect::new(x, y, 28, 17);
            canvas.clickable(area, steps(self.selected, index, LEFT_RIGHT));
            if index == self.selected {
                canvas.invert(Rect::new(x + 16, y, 7, 7), Pen::Blue);
                canvas.clickable(area, [Key::Exe]);
            }
        }
        SELECTED.draw_card(canvas, &cards[self.selected], Placement::UPRIGHT);
        canvas.text(107, 43, "FIRED", Style::SMALL.centred());
        canvas.text(107, 49, &format!("{}×", fired[self.selected]), Style::SMALL.centred());
        let by_chance = self.share(self.series.turn_count() - fired.iter().sum::<u32>());
        canvas.text(
            0,
            58,
            &format!("NO CARD IN {by_chance} OF TURNS"),
            Style::SMALL.pen(Pen::Green),
        );
        soft_keys().draw(canvas);
    }
}
