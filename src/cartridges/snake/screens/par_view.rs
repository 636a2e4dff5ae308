//! The two lines that set a snake's size beside the player's best and par.

use crate::hardware::Pen;
use crate::snake::Snake;
use crate::snake::lessons::Size;
use crate::snake::par::{PenRecords, original_of, par};
use crate::ui::{Canvas, Style};

const ROWS: [i32; 2] = [44, 50];

/// Draws the sizes, or else says why the snake earns nothing.
pub(super) fn draw(canvas: &mut Canvas, snake: &Snake, pen: u8, records: &PenRecords) {
    if let Some(original) = original_of(snake) {
        let style = Style::SMALL.pen(Pen::Orange).centred();
        canvas.text(64, ROWS[0], &format!("AN UNEDITED COPY OF {}", original.name), style);
        canvas.text(64, ROWS[1], "EARNS NOTHING. EDIT IT FIRST.", style);
        return;
    }
    for (labels, size, left, right) in [
        (["CARDS", "CELLS"], Some(Size::of(&snake.cards)), 1, 35),
        (["YOUR BEST"; 2], records.best(pen), 42, 93),
        (["PAR"; 2], Some(par(pen)), 100, 127),
    ] {
        let counts = [size.map(|size| size.cards), size.map(|size| size.cells)];
        for ((label, count), y) in labels.into_iter().zip(counts).zip(ROWS) {
            canvas.text(left, y, label, Style::SMALL.pen(Pen::Green));
            let count = count.map_or("-".to_owned(), |count| count.to_string());
            canvas.text(right, y, &count, Style::SMALL.right());
        }
    }
}
