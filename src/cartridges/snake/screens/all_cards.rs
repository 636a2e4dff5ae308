//! All of a snake's cards on one screen, each with the share of the turns that it decided.

use std::cmp::Reverse;

use itertools::Itertools;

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
}

/// Formats counts as whole percentages that add up to 100. Only a count of 0 shows as 0%.
fn shares(counts: &[u32]) -> Vec<String> {
    let total = counts.iter().copied().map(u64::from).sum::<u64>().max(1);
    let scaled = |index: usize| 100 * u64::from(counts[index]);
    let mut percents = Vec::from_iter((0..counts.len()).map(|index| scaled(index) / total));
    // The points that rounding down has lost go to the largest remainders.
    let lost = 100 - percents.iter().sum::<u64>();
    let used = (0..counts.len()).filter(|&index| counts[index] > 0);
    for index in used.sorted_by_key(|&index| Reverse(scaled(index) % total)).take(lost as usize) {
        percents[index] += 1;
    }
    let text = |(percent, &count)| match percent {
        0 if count > 0 => "<1%".to_owned(),
        _ => format!("{percent}%"),
    };
    percents.into_iter().zip(counts).map(text).collect()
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
        let by_chance = self.series.turn_count() - fired.iter().sum::<u32>();
        let shares = shares(&[fired, &[by_chance]].concat());
        for (index, (card, share)) in cards.iter().zip(&shares).enumerate() {
            let (x, y) = (29 * (index % COLUMNS) as i32, 18 * (index / COLUMNS) as i32);
            canvas.outline(Rect::new(x, y, 16, 17), Pen::Green);
            draw_thumbnail(canvas, card, Point::new(x + 1, y + 2));
            canvas.text(x + 18, y + 1, &(index + 1).to_string(), Style::SMALL);
            // There is room for three characters, so 100 goes without its sign.
            canvas.text(x + 17, y + 10, &share[..share.len().min(3)], Style::SMALL);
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
        canvas.text(
            0,
            58,
            &format!("NO CARD IN {} OF TURNS", shares[cards.len()]),
            Style::SMALL.pen(Pen::Green),
        );
        soft_keys().draw(canvas);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_add_up_to_100() {
        assert_eq!(shares(&[1, 1, 1, 0]), ["34%", "33%", "33%", "0%"]);
        assert_eq!(shares(&[598, 297, 104, 1]), ["60%", "30%", "10%", "<1%"]);
        assert_eq!(shares(&[7, 0]), ["100%", "0%"]);
        assert_eq!(shares(&[0, 0]), ["0%", "0%"]);
    }
}
